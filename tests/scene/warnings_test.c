#include "scene/read.h"
#include "scene/warnings.h"
#include "support/test.h"

static const struct {
    const char *scene;
    const char *warning; // NULL for none
} cases[] = {
    {"day: {}", NULL},
    {"day: {horizon: false, sky: atmosphere, sun: {intensity: 1}}", NULL},
    {"day: {ambient: [[0, 0], [0.5, 0.01], [0.6, 1], [1, 0]]}", NULL},
    {"day:\n  moon:\n    intensity: [[0, 0.2], [0.3, 0], [1, 0]]",
     "s:3:16: warning: day.moon.intensity jumps at midnight, from 0 to 0.2"},
    {"day.ambient: [[0, 0], [0.5, -0.25], [1, 0]]",
     "s:1:14: warning: day.ambient goes negative, to -0.25 at 12:00"},
    {"day: {reflection: [[0, 0, 0, -1], [1, 0, 1, 0]]}", "goes negative, to -0.25 at 12:00"},
    {"day: {moon.color: [[0, red], [1, blue]]}",
     "s:1:19: warning: day.moon.color jumps at midnight, from #0000ff to #ff0000"},
    {"day: {horizon: false, sun: {intensity: 1}}", "day.sun.color jumps"},
    {"objects: [{shape: box}]\nlights:\n- {name: street, curve: [[0.7, 0], [0.8, 1]]}",
     "s:3:25: warning: lights.street.curve jumps at midnight, from 1 to 0"},
    {"day: {date: 2024-06-21}", "a date changes nothing without a place"},
    {"objects:\n- {name: a}\n- {name: a}", "s:3:3: warning: an earlier one has this name"},
    {"{objects: [{}], lights: [{falloff: unity}]}", "the unity falloff needs a range"},
    {"ambient: 1", "there is nothing to see"},
};

TEST_LOOP(what_is_legal_but_unlikely_to_be_meant_is_named, G_N_ELEMENTS(cases)) {
    const char *text = cases[_i].scene;
    g_autoptr(Document) document = document_parse("s", text, strlen(text), NULL);
    g_autoptr(Scene) scene = scene_read(document_root(document), (FileAccess){0}, NULL);
    ck_assert_ptr_nonnull(scene);
    g_autoptr(GPtrArray) warnings = scene_warnings(scene, document_root(document));
    ck_assert_int_eq(warnings->len, cases[_i].warning != NULL);
    if (cases[_i].warning != NULL) {
        assert_contains((const char *)warnings->pdata[0], cases[_i].warning);
    }
}
