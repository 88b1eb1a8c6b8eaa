// What the lane code offers to the rest of this folder.
#pragma once

#include "math/lane_width.h"
#include "render/lens.h"
#include "render/probe.h"
#include "render/render.h"

enum {
    PACKET_WIDTH = 4, // a packet covers a small block of pixels, so that its rays travel together
    STRIP_HEIGHT = WIDEST_LANES / PACKET_WIDTH,
};

// Traces the STRIP_HEIGHT rows of `band` that start at `row`; the band's first row is the picture's
// row `top`. Returns how many points were lit.
typedef long TraceStrip(const Stage *stage, const Lens *lens, RenderOptions options, int top,
                        int row, Image *band);
LANES_DECLARE(TraceStrip, trace_strip);

typedef void ExplainRay(const Stage *stage, Vec3 origin, Vec3 direction, float pixel_angle,
                        Probe *probe);
LANES_DECLARE(ExplainRay, explain_ray);

typedef void ExplainPoint(const Stage *stage, ProbePoint point, Probe *probe);
LANES_DECLARE(ExplainPoint, explain_point);
