sources += src/shape/bvh.c src/shape/bvh.h src/shape/bvh_bounds.h \
	src/shape/import.c src/shape/import.h src/shape/import_assimp.c src/shape/import_child.c \
	src/shape/import_files.c src/shape/import_files.h src/shape/import_ply.c \
	src/shape/mesh.c src/shape/mesh.h src/shape/mesh_data.h src/shape/mesh_weld.c \
	src/shape/mesh_weld.h
unit_tests += tests/shape/import_test.c
