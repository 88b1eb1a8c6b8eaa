sources += src/display/wire/dialect.h src/display/wire/encoder.c src/display/wire/encoder.h \
	src/display/wire/plain.c src/display/wire/plain.h src/display/wire/printer.c \
	src/display/wire/printer.h
