#include "render/probe.h"

#include "render/explain.h"

static Probe probe_new(const Stage *stage) {
    return (Probe){.object = NO_OBJECT, .lights = g_new0(ProbeLight, stage->lamp_count)};
}

Probe probe_ray(const Stage *stage, Vec3 origin, Vec3 direction, float pixel_angle) {
    g_auto(SiteCache) sites = {0};
    const Viewing viewing = viewing_from(stage, origin, pixel_angle, &sites);
    Probe probe = probe_new(stage);
    LANES_PICK(explain_ray)(&viewing, direction, &probe);
    return probe;
}

Probe probe_point(const Stage *stage, ProbePoint point) {
    g_auto(SiteCache) sites = {0};
    const Viewing viewing = viewing_from(stage, point.eye, 0.01f, &sites);
    Probe probe = probe_new(stage);
    LANES_PICK(explain_point)(&viewing, point, &probe);
    return probe;
}

void probe_clear(Probe *probe) {
    g_free(probe->lights);
    *probe = (Probe){0};
}

const ProbeLight *probe_light(const Probe *probe, const char *name) {
    for (int i = 0; i < probe->light_count; i++) {
        if (strcmp(probe->lights[i].lamp->name, name) == 0) {
            return &probe->lights[i];
        }
    }
    return NULL;
}
