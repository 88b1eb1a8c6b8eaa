sources += src/light/area.h src/light/arrival.h src/light/directional.h src/light/falloff.h \
	src/light/lamp.c src/light/lamp.h src/light/light.h src/light/point.h src/light/spot.h
unit_tests += tests/light/light_test.c
