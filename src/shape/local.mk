include src/shape/mesh.mk
