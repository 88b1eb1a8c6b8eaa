// The solids of a world, handed to Embree in the forms that it has built in.
#pragma once

#include "shape/world.h"

#include <embree3/rtcore.h>

// The world may hold round spheres, planes and meshes. A plane becomes a very large square.
RTCScene embree_scene_new(RTCDevice device, const World *world);
