#include "support/likeness.h"
#include "support/screen.h"
#include "support/test.h"

#include <jansson.h>

static const char *scene(void) {
    return test_file("scene.yaml",
                     "title: \"A \\\"short\\\" day\"\n"
                     "objects: [{shape: plane}, {shape: torus, position: [1, 1, 0], color: red}]\n"
                     "day: {length: 2, start: \"06:00\", clouds: 0}\n");
}

static void run(const char *const *arguments, int status, const char *message) {
    g_autoptr(Screen) screen = screen_start((ScreenOptions){200, 5, arguments});
    ck_assert_int_eq(screen_wait_exit(screen), status);
    assert_contains(screen_text(screen), message);
}

static char *contents_of(const char *path, size_t *size) {
    char *contents = NULL;
    ck_assert(g_file_get_contents(path, &contents, size, NULL));
    return contents;
}

// Plays the events up to `until`, and returns the time of the file's last.
static double play(const char *path, Emulator *emulator, double until) {
    g_autofree char *contents = contents_of(path, NULL);
    g_auto(GStrv) lines = g_strsplit(g_strchomp(contents), "\n", -1);
    double last = 0;
    for (char **line = lines + 1; *line != NULL; line++) {
        json_t *event = json_loads(*line, 0, NULL);
        double seconds = 0;
        const char *kind = NULL;
        const char *text = NULL;
        ck_assert_int_eq(json_unpack(event, "[Fss!]", &seconds, &kind, &text), 0);
        ck_assert_str_eq(kind, "o");
        ck_assert_double_ge(seconds, last);
        if (seconds <= until) {
            emulator_write(emulator, text, strlen(text), NULL);
        }
        last = seconds;
        json_decref(event);
    }
    return last;
}

static double error_against_render(Emulator *emulator, const char *time) {
    g_autoptr(Screen) printed = screen_run(60, 21, "render", scene(), "--size", "60x20", "--glyphs",
                                           "blocks", "--color", "truecolor", "--time", time);
    ck_assert_int_eq(screen_wait_exit(printed), 0);
    return likeness_error(emulator_grid(emulator), screen_grid(printed));
}

TEST(a_cast_plays_one_day_as_render_draws_it) {
    const char *path = test_path("day.cast");
    run(SCREEN_LIST("record", scene(), "-o", path, "--size", "60x20", "--glyphs", "blocks",
                    "--no-hud"),
        0, "");
    g_autofree char *contents = contents_of(path, NULL);
    ck_assert(g_str_has_prefix(contents, "{\"version\": 2, \"width\": 60, \"height\": 20, "
                                         "\"title\": \"A \\\"short\\\" day\""));
    const char *times[] = {"06:00", "12:00", "18:00"};
    for (size_t i = 0; i < G_N_ELEMENTS(times); i++) {
        g_autoptr(Emulator) emulator = emulator_new(60, 20);
        assert_near(play(path, emulator, (double)i * 0.5), 2, 1e-6);
        ck_assert_double_ge(likeness_decibels(error_against_render(emulator, times[i])), 40);
    }
}

TEST(a_paused_cast_is_exact_and_gives_the_cursor_back) {
    const char *path = test_path("still.cast");
    run(SCREEN_LIST("record", scene(), "-o", path, "--size", "60x20", "--glyphs", "blocks",
                    "--no-hud", "--paused", "--time", "09:00", "--seconds", "0.1"),
        0, "");
    g_autoptr(Emulator) emulator = emulator_new(60, 20);
    assert_near(play(path, emulator, INFINITY), 0.1, 1e-6);
    assert_near(error_against_render(emulator, "09:00"), 0, 0);
    ck_assert(!emulator_modes(emulator).cursor_hidden);
}

TEST_LOOP(a_recording_is_the_same_on_every_run, 2) {
    const char *path = test_path(_i == 0 ? "day.cast" : "day.gif");
    g_autoptr(GBytes) first = NULL;
    for (int threads = 1; threads <= 2; threads++) {
        run(SCREEN_LIST("record", scene(), "-o", path, "--size", "48x16", "--orbit", "35", "--fps",
                        "5", "--threads", threads == 1 ? "1" : "2"),
            0, "");
        size_t size = 0;
        char *contents = contents_of(path, &size);
        ck_assert(g_str_has_prefix(contents, _i == 0 ? "{" : "GIF89a\x30"));
        g_autoptr(GBytes) bytes = g_bytes_new_take(contents, size);
        first = first != NULL ? first : g_bytes_ref(bytes);
        ck_assert(g_bytes_equal(first, bytes));
    }
}

TEST(a_recording_that_cannot_be_made_says_why) {
    run(SCREEN_LIST("record"), 2, "-o FILE");
    run(SCREEN_LIST("record", "-o", test_path("day.mp4")), 2, ".cast or .gif");
    run(SCREEN_LIST("record", "-o", test_path("day.gif"), "--fps", "60"), 2, "--fps 50");
    run(SCREEN_LIST("record", "-o", test_path("day.cast"), "--seconds", "0"), 2, "--seconds");
    run(SCREEN_LIST("record", "-o", "/dev/full"), 1, "No space left");
    ck_assert(!g_file_test(test_path("day.gif"), G_FILE_TEST_EXISTS));
}
