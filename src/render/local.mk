sources += src/render/area_culling.h src/render/culling.h src/render/explain.h \
	src/render/image.c src/render/image.h src/render/lens.c src/render/lens.h \
	src/render/lighting.h src/render/packet.h src/render/probe.c src/render/probe.h \
	src/render/probe_terms.c src/render/probe_terms.h src/render/render.c src/render/render.h \
	src/render/shadow.h src/render/site_cache.c src/render/site_cache.h src/render/sites.h \
	src/render/stage.c src/render/stage.h src/render/surface.h src/render/term_colors.h \
	src/render/terms.h src/render/threads.h src/render/tile.h src/render/trace.h \
	src/render/vicinity.h src/render/viewing.h
lanes_sources += src/render/culling.c src/render/explain.c src/render/packet.c \
	src/render/sites.c src/render/surface.c src/render/tile.c src/render/trace.c
unit_tests += tests/render/render_test.c tests/render/shadow_test.c \
	tests/render/sites_test.c

# A program of its own, which is skipped where POV-Ray is not installed.
EXTRA_PROGRAMS += tests/povray-tests
CLEANFILES += tests/povray-tests tests/povray-tests.log
tests_povray_tests_SOURCES = tests/render/povray_test.c
tests_povray_tests_CPPFLAGS = $(test_cppflags)
tests_povray_tests_LDADD = $(test_libraries)

if HAVE_TEST_LIBRARIES
check-local: check-povray
endif

.PHONY: check-povray
check-povray: tests/povray-tests
	@if ! command -v povray >/dev/null; then echo "SKIP: $< (povray is not installed)"; \
	elif $< >$<.log 2>&1; then echo "PASS: $<"; \
	else cat $<.log; echo "FAIL: $<"; false; fi
