// What the lane code offers to the probe.
#pragma once

#include "math/lane_width.h"
#include "render/probe.h"
#include "render/viewing.h"

typedef void ExplainRay(const Viewing *viewing, Vec3 direction, Probe *probe);
LANES_DECLARE(ExplainRay, explain_ray);

typedef void ExplainPoint(const Viewing *viewing, ProbePoint point, Probe *probe);
LANES_DECLARE(ExplainPoint, explain_point);
