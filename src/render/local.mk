sources += src/render/image.c src/render/image.h
