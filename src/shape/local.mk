include src/shape/mesh.mk
sources += src/shape/box.h src/shape/cone.h src/shape/cylinder.h src/shape/intersect.h \
	src/shape/plane.h src/shape/ray.h src/shape/shape.h src/shape/solid.c src/shape/solid.h \
	src/shape/sphere.h src/shape/torus.h
