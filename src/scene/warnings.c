#include "scene/warnings.h"

#include "scene/clock_text.h"
#include "scene/tracks.h"
#include "sky/calendar.h"

#define UNNOTICED 1e-4f // a jump or a dip this small is rounding

enum {
    SAMPLES_BETWEEN_KEYS = 32,
};

// The value at `path`, whether its keys nest or are joined by dots; NULL if the file has none.
static const Node *node_at(const Node *map, const char *path) {
    for (const char *dot = path; (dot = strchr(dot, '.')) != NULL; dot++) {
        g_autofree char *section = g_strndup(path, (gsize)(dot - path));
        const Node *inner = node_find(map, section);
        const Node *found = inner != NULL ? node_at(inner, dot + 1) : NULL;
        if (found != NULL) {
            return found;
        }
    }
    return node_find(map, path);
}

static Origin track_origin(const Node *root, Track track, const char *path) {
    const Node *node = node_at(root, path);
    const Node *lights = node_find(root, list_names[LIST_LIGHTS]);
    if (node == NULL && track.light != TRACK_OF_DAY && lights != NULL &&
        track.light < lights->count) {
        node = node_find(lights->items[track.light], track.property->path);
    }
    return (node != NULL ? node : root)->origin;
}

// Explicit tangents can take a curve below all of its keys.
static float time_of_lowest(const Curve *curve) {
    float lowest = curve->keys[0].time;
    float lowest_value = curve->keys[0].value;
    for (const CurveKey *key = curve->keys + 1; key < curve->keys + curve->count; key++) {
        for (int sample = 0; sample < SAMPLES_BETWEEN_KEYS; sample++) {
            const float time =
                key->time - (key->time - key[-1].time) * sample / SAMPLES_BETWEEN_KEYS;
            const float value = curve_at(curve, time);
            if (value < lowest_value) {
                lowest = time;
                lowest_value = value;
            }
        }
    }
    return lowest;
}

static char *curve_goes_negative(const Curve *curve) {
    const float time = time_of_lowest(curve);
    const float value = curve_at(curve, time);
    return value < -UNNOTICED
               ? g_strdup_printf("goes negative, to %s at %s; the light there is 0",
                                 number_rounded(value, 4).text, clock_text(time, false).text)
               : NULL;
}

static char *curve_jumps(const Curve *curve) {
    const float start = curve_at(curve, 0);
    const float end = curve_at(curve, 1);
    return fabsf(end - start) > UNNOTICED
               ? g_strdup_printf("jumps at midnight, from %s to %s; end it as it starts",
                                 number_rounded(end, 4).text, number_rounded(start, 4).text)
               : NULL;
}

// The sun's colour may go from dusk's to dawn's as it likes, while the sun is off.
static char *gradient_jumps(const Day *day, const Gradient *gradient) {
    const bool is_sun = gradient == &day->sun.color;
    const Curve *intensity = is_sun ? &day->sun.intensity : &day->moon.intensity;
    const bool can_shine = !is_sun || (!day->horizon && day->sky == SKY_GRADIENT);
    const Rgb start = gradient_at(gradient, 0);
    const Rgb end = gradient_at(gradient, 1);
    if (!can_shine || fmaxf(curve_at(intensity, 0), curve_at(intensity, 1)) <= 0 ||
        vec3_length(vec3_sub(end, start)) <= UNNOTICED) {
        return NULL;
    }
    return g_strdup_printf("jumps at midnight, from #%06x to #%06x; end it as it starts",
                           color_to_hex(end), color_to_hex(start));
}

static void warn(GPtrArray *warnings, Origin origin, const char *cause) {
    g_autofree char *warning = g_strconcat("warning: ", cause, NULL);
    g_ptr_array_add(warnings, error_locate(origin, warning));
}

static void check_track(GPtrArray *warnings, const Scene *scene, const Node *root, Track track) {
    const void *keys = slot_field(track_slot(scene, track));
    char *faults[2] = {NULL, NULL};
    if (track.property->type == TYPE_CURVE) {
        faults[0] = curve_jumps(keys);
        faults[1] = curve_goes_negative(keys);
    } else if (track_runs_on_time(track)) {
        faults[0] = gradient_jumps(&scene->day, keys);
    }
    for (size_t i = 0; i < G_N_ELEMENTS(faults); i++) {
        g_autofree char *fault = faults[i];
        if (fault != NULL) {
            g_autofree char *path = track_path(scene, track);
            g_autofree char *cause = g_strjoin(" ", path, fault, NULL);
            warn(warnings, track_origin(root, track, path), cause);
        }
    }
}

static void check_items(GPtrArray *warnings, const Scene *scene, const Node *root, ListKind list) {
    const Node *nodes = node_find(root, list_names[list]);
    g_autoptr(GHashTable) names = g_hash_table_new(g_str_hash, g_str_equal);
    for (int i = 0; i < scene_count(scene, list); i++) {
        const Origin origin = (nodes != NULL && i < nodes->count ? nodes->items[i] : root)->origin;
        const Light *light = list == LIST_LIGHTS ? scene_light(scene, i) : NULL;
        if (!g_hash_table_add(names, (void *)*scene_item(scene, list, i).name)) {
            warn(warnings, origin, "an earlier one has this name, so no path can use it");
        }
        if (light != NULL && light->falloff == FALLOFF_UNITY && isinf(light->range)) {
            warn(warnings, origin, "the unity falloff needs a range; without one it never weakens");
        }
    }
}

const char *scene_calendar_warning(const Scene *scene) {
    const Day *day = &scene->day;
    if (day->date.month != 0 && !day->place.known) {
        return "a date changes nothing without a place";
    }
    return (day->place.known || day->real_clock) && !calendar_zone_is_known()
               ? "TZ names no time zone that this machine knows, so times are in UTC"
               : NULL;
}

GPtrArray *scene_warnings(const Scene *scene, const Node *root) {
    GPtrArray *warnings = g_ptr_array_new_with_free_func(g_free);
    if (scene->objects->len == 0 && !scene->has_day) {
        warn(warnings, root->origin, "there is nothing to see");
    }
    if (scene_calendar_warning(scene) != NULL) {
        warn(warnings, root->origin, scene_calendar_warning(scene));
    }
    check_items(warnings, scene, root, LIST_OBJECTS);
    check_items(warnings, scene, root, LIST_LIGHTS);
    g_autoptr(GArray) tracks = tracks_of(scene);
    for (guint i = 0; i < tracks->len; i++) {
        check_track(warnings, scene, root, g_array_index(tracks, Track, i));
    }
    return warnings;
}
