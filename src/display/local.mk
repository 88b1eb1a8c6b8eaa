sources += src/display/ascii.c src/display/bands.c src/display/bands.h src/display/blocks.c \
	src/display/braille.c src/display/braille.h src/display/bytes_lanes.h src/display/cell_row.c \
	src/display/cell_row.h src/display/dither.h src/display/dots.h src/display/drawing.h \
	src/display/edges.c src/display/edges.h src/display/export.h src/display/export_pfm.c \
	src/display/export_png.c src/display/export_text.c src/display/gif.c src/display/gif.h \
	src/display/grid.c src/display/grid.h src/display/hue.h src/display/look.c \
	src/display/look.h src/display/oklab.h src/display/outline.c src/display/outline.h \
	src/display/palette.c src/display/palette.h src/display/palette16.c src/display/palette16.h \
	src/display/palette256.c src/display/palette256.h src/display/picture.c \
	src/display/picture.h src/display/quantize.c src/display/quantize.h src/display/ramp.c \
	src/display/ramp.h src/display/sgr.c src/display/sgr.h src/display/srgb.c src/display/srgb.h \
	src/display/stars.c src/display/stars.h src/display/tone_lanes.h
lanes_sources += src/display/cell_mix_lanes.c src/display/cell_read_lanes.c \
	src/display/dots_lanes.c src/display/edges_lanes.c src/display/srgb_lanes.c
test_support += tests/display/canvas.c tests/display/canvas.h
unit_tests += tests/display/ascii_test.c tests/display/export_test.c \
	tests/display/palette_test.c tests/display/quantize_test.c tests/display/sgr_test.c
lanes_tests += tests/display/picture_lanes_test.c tests/display/tone_lanes_test.c
