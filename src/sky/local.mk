sources += src/sky/calendar.c src/sky/calendar.h src/sky/day.c src/sky/day.h src/sky/ephemeris.c \
	src/sky/ephemeris.h src/sky/sky.c src/sky/sky.h src/sky/sky_lanes.h
