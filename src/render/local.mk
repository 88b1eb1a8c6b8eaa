sources += src/render/image.c src/render/image.h src/render/kernel.h src/render/lens.c \
	src/render/lens.h src/render/lighting.h src/render/probe.c src/render/probe.h \
	src/render/probe_terms.c src/render/probe_terms.h \
	src/render/render.c src/render/render.h src/render/shadow.h src/render/stage.c \
	src/render/stage.h src/render/surface.h src/render/term_colors.h src/render/terms.h \
	src/render/trace.h
lanes_sources += src/render/explain.c src/render/trace_strip.c
