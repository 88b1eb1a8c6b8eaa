# `make bench` prints the goals beside POV-Ray and Embree; `make bench-survey` times everything else.
# They need povray, libembree-dev and python3, which no other target does.
speed_programs = bench/to-povray bench/rays4 bench/rays8 bench/rays16
EXTRA_PROGRAMS += $(speed_programs)
CLEANFILES += $(speed_programs)
EXTRA_DIST += bench/scenes bench/goals.py bench/inputs.py bench/live.py bench/measure.py \
	bench/survey.py bench/sky.py bench/against_pyephem.py

bench_to_povray_SOURCES = bench/to_povray.c tests/support/povray.c
bench_to_povray_CPPFLAGS = $(AM_CPPFLAGS) -I$(srcdir)/tests

rays_sources = bench/rays.c bench/embree_scene.c bench/embree_scene.h
bench_rays4_SOURCES = $(rays_sources)
bench_rays4_CFLAGS = $(lanes4_flags)
bench_rays4_LDADD = $(LDADD) -lembree3
bench_rays8_SOURCES = $(rays_sources)
bench_rays8_CFLAGS = $(lanes8_flags)
bench_rays8_LDADD = $(LDADD) -lembree3
bench_rays16_SOURCES = $(rays_sources)
bench_rays16_CFLAGS = $(lanes16_flags)
bench_rays16_LDADD = $(LDADD) -lembree3

.PHONY: bench bench-survey
bench: halflight $(speed_programs)
	python3 -B $(srcdir)/bench/goals.py .

bench-survey: halflight
	python3 -B $(srcdir)/bench/survey.py .
