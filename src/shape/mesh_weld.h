// Joins loose triangles into a surface whose faces share vertices.
#pragma once

#include "shape/mesh_data.h"

// Three corners make a triangle; those without area are dropped. A corner whose normal is zero gets
// the average of the faces that meet there at less than `crease` degrees to its own.
MeshSurface mesh_weld(const MeshVertex *corners, int corner_count, float crease);
