sources += src/base/output.c src/base/output.h src/base/progress.c src/base/progress.h \
	src/display/bands.c src/display/bands.h src/display/export.h src/display/export_pfm.c \
	src/display/export_png.c src/display/export_text.c src/display/gif.h \
	src/display/grid.c src/display/grid.h src/display/look.c src/display/look.h \
	src/display/picture.c src/display/picture.h src/display/sgr.c src/display/sgr.h \
	src/display/srgb.c src/display/srgb.h src/display/tone_lanes.h
lanes_sources += src/display/srgb_lanes.c
