sources += src/render/culling.h src/render/explain.h src/render/image.c src/render/image.h \
	src/render/lens.c src/render/lens.h src/render/lighting.h src/render/packet.h \
	src/render/probe.c src/render/probe.h src/render/probe_terms.c \
	src/render/probe_terms.h src/render/render.c src/render/render.h \
	src/render/shadow.h src/render/site_cache.c src/render/site_cache.h src/render/sites.h \
	src/render/stage.c src/render/stage.h src/render/surface.h src/render/term_colors.h \
	src/render/terms.h src/render/tile.h src/render/trace.h src/render/vicinity.h \
	src/render/viewing.h
lanes_sources += src/render/culling.c src/render/explain.c src/render/packet.c src/render/sites.c \
	src/render/surface.c src/render/tile.c src/render/trace.c
