sources += src/display/export.h src/display/grid.c src/display/grid.h src/display/look.c \
	src/display/look.h src/display/picture.h
