#include "ui/arrows.h"

#include "math/matrix.h"
#include "ui/overlay.h"

enum {
    RIM_POINTS = 32,
};

static const float arrow_length = 0.3f; // in heights of the picture, seen side on

static float arrow_reach(const Pane *pane, Vec3 from) {
    return arrow_length * 2 * vec3_length(pane->lens.up) * fabsf(lens_project(&pane->lens, from).z);
}

// Where the label goes: at the tip, or beside the start if the arrow points at the eye.
static Sighting tip_of(const Pane *pane, Vec3 from, Vec3 direction) {
    const Sighting start = overlay_sight(pane, from);
    const Sighting tip = overlay_sight(pane, vec3_along(from, direction, arrow_reach(pane, from)));
    const bool on_cursor =
        floorf(tip.y) == floorf(start.y) && fabsf(floorf(tip.x) - floorf(start.x)) < 2;
    return on_cursor ? (Sighting){tip.ahead, start.x, start.y + 1} : tip;
}

void arrows_draw_one(const Canvas *screen, const Pane *pane, Vec3 from, Vec3 direction, Role role,
                     const char *label) {
    overlay_line(screen, pane, from, vec3_along(from, direction, arrow_reach(pane, from)), role, 0);
    overlay_label(screen, pane, tip_of(pane, from, direction), role, label);
}

// A cone is drawn where it lands, or in the air where it meets nothing near.
static Vec3 rim_point(const Pane *pane, const Lamp *spot, float cos_angle, float around,
                      float longest) {
    const Matrix facing = matrix_facing(spot->axis);
    const Vec3 outward = vec3_along(vec3_scale(facing.x, cosf(around)), facing.y, sinf(around));
    const Vec3 direction = vec3_along(vec3_scale(spot->axis, cos_angle), outward,
                                      sqrtf(fmaxf(1 - cos_angle * cos_angle, 0)));
    g_auto(Probe) landing = probe_ray(pane->stage, spot->position, direction, 0.01f);
    const float distance =
        landing.on_surface ? vec3_length(vec3_sub(landing.P, spot->position)) : INFINITY;
    return vec3_along(spot->position, direction, fminf(distance, longest));
}

static void draw_cone(const Canvas *screen, const Pane *pane, const Lamp *spot, float cos_angle,
                      bool is_outer) {
    const float longest =
        fminf(spot->range, 2 * vec3_length(vec3_sub(spot->position, pane->lens.eye)));
    const Role role = is_outer ? ROLE_PLAIN : ROLE_OF_L;
    Vec3 sides[2] = {spot->position, spot->position};
    for (int i = 0; i < RIM_POINTS; i++) {
        const Vec3 point = rim_point(pane, spot, cos_angle, 2 * PI * i / RIM_POINTS, longest);
        const Sighting at = overlay_sight(pane, point);
        if (!overlay_is_hidden(pane, point)) {
            overlay_stroke(screen, pane, at, role, is_outer ? '.' : ':');
        }
        sides[0] = i == 0 || at.x < overlay_sight(pane, sides[0]).x ? point : sides[0];
        sides[1] = i == 0 || at.x > overlay_sight(pane, sides[1]).x ? point : sides[1];
    }
    for (size_t i = 0; i < G_N_ELEMENTS(sides) && is_outer; i++) {
        overlay_line(screen, pane, spot->position, sides[i], role, '.');
    }
    Sighting label = overlay_sight(pane, sides[!is_outer]);
    label.x -= is_outer ? (float)strlen("outer") : 0;
    label.y += 1;
    overlay_label(screen, pane, label, role, is_outer ? "outer" : "inner");
}

void arrows_draw_cones(const Canvas *screen, const Pane *pane, const Lamp *spot) {
    draw_cone(screen, pane, spot, spot->cos_outer, true);
    draw_cone(screen, pane, spot, spot->cos_outer + 1 / spot->cone_sharpness, false);
}

void arrows_draw(const Canvas *screen, const Study *study) {
    const Probe *probe = &study->probe;
    const ProbeLight *light = study->light;
    if (!probe->on_surface) {
        return;
    }
    const bool shows_h = arrows_show_h(study->pane->stage->scene->shading.model);
    const struct {
        Vec3 direction;
        Role role;
        const char *label;
    } arrows[] = {
        {probe->N, ROLE_OF_N, "N"},
        {probe->V, ROLE_OF_V, "V"},
        {light != NULL ? light->L : probe->N, ROLE_OF_L, "L"},
        {light == NULL ? probe->N
         : shows_h     ? light->H
                       : light->R,
         ROLE_OF_MIRROR, shows_h ? "H" : "R"},
    };
    const int count = light != NULL ? 4 : 2;
    if (light != NULL && light->lamp->type == LIGHT_SPOT) {
        arrows_draw_cones(screen, study->pane, light->lamp);
    }
    for (int i = count - 1; i >= 0; i--) {
        arrows_draw_one(screen, study->pane, probe->P, arrows[i].direction, arrows[i].role, "");
    }
    // Labels go on last, and step aside for one another.
    Sighting tips[G_N_ELEMENTS(arrows)];
    for (int i = 0; i < count; i++) {
        tips[i] = tip_of(study->pane, probe->P, arrows[i].direction);
        for (int j = 0; j < i; j++) {
            tips[i].x +=
                floorf(tips[i].x) == floorf(tips[j].x) && floorf(tips[i].y) == floorf(tips[j].y);
        }
        overlay_label(screen, study->pane, tips[i], arrows[i].role, arrows[i].label);
    }
}
