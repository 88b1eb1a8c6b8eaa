// Homework from end to end, through the real program.
#include "lesson/fixture.h"
#include "support/screen.h"
#include "support/test.h"

#include <signal.h>
#include <unistd.h>

// What the program prints, on both streams.
static char *run(int expected_status, const char *const *arguments) {
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    g_strv_builder_add(builder, HALFLIGHT);
    g_strv_builder_addv(builder, (const char **)arguments);
    g_auto(GStrv) words = g_strv_builder_end(builder);
    g_autofree char *out = NULL;
    g_autofree char *errors = NULL;
    int status = 0;
    ck_assert(
        g_spawn_sync(NULL, words, NULL, G_SPAWN_DEFAULT, NULL, NULL, &out, &errors, &status, NULL));
    ck_assert_msg(WIFEXITED(status) && WEXITSTATUS(status) == expected_status, "%s", errors);
    return g_strconcat(out, errors, NULL);
}

static void say(Screen *screen, const char *keys, const char *then_shown) {
    screen_send(screen, keys);
    screen_wait_text(screen, then_shown);
}

TEST(a_student_takes_a_lesson_from_the_menu) {
    g_autoptr(Screen) screen = screen_run(80, 24, "lesson", "--color", "none");
    screen_wait_text(screen, "The ramp and gamma");
    say(screen, "jj\r", "Lambert, 1 of 3");
    say(screen, "a\r", "Not yet.");
    say(screen, "b\r", "Right: b) The same");
    say(screen, "\r", "2 of 3");
    say(screen, "0.88\r", "That is the value without N.L.");
    say(screen, "0,8 * 1,1 * cos(60)\r", "Right: 0.44");
    say(screen, "n", "3 of 3");
    say(screen, "\t", "The answer: 0");
    say(screen, "n", "2 of 3 right");
    say(screen, "\r", "Half-Lambert, 1 of");
    screen_quit(screen);
}

TEST_LOOP(answers_outlive_a_dropped_connection_and_a_crash, 2) {
    const char *lesson = test_file("quiz.yaml", fixture_text);
    const char *folder = test_path("work/");
    g_autoptr(Screen) first =
        screen_run(80, 24, "lesson", lesson, "--student", "민수", "--seed", "", "--save", folder);
    screen_wait_text(first, "1 of 3");
    say(first, "0.4\r", "Right: 0.4");
    if (_i == 0) {
        screen_hang_up(first);
    } else {
        screen_signal(first, SIGKILL);
    }
    screen_wait_exit(first);

    g_autoptr(Screen) second =
        screen_run(80, 24, "lesson", lesson, "--student", "민수", "--seed", "", "--save", folder);
    screen_wait_text(second, "2 of 3");
    say(second, "a\rb\r", "Right: b) Darker");
    screen_quit(second);

    g_autofree char *marks = run(0, SCREEN_LIST("mark", folder, "--lesson", lesson));
    assert_contains(marks, "quiz-민수.answers.yaml,민수,,quiz.yaml,3,2,1,");
}

TEST(answers_that_cannot_be_saved_are_handed_back_at_the_end) {
    const char *lesson = test_file("quiz.yaml", fixture_text);
    g_autofree char *temporary = g_strconcat("TMPDIR=", test_path(""), NULL);
    g_autoptr(Screen) screen = screen_start(
        (ScreenOptions){80, 24, SCREEN_LIST("lesson", lesson, "--save", test_path("gone/")),
                        SCREEN_LIST(temporary)});
    screen_wait_text(screen, "1 of 3");
    ck_assert(unlink(test_path("gone/quiz.answers.yaml")) == 0 && rmdir(test_path("gone")) == 0);
    say(screen, "0.4\r", "Not saved yet");
    screen_send(screen, "q");
    ck_assert_int_eq(screen_wait_exit(screen), 1);
    assert_contains(screen_output(screen)->str, ".answers.yaml instead");
    assert_contains(screen_text(screen), "{question: 1, typed: \"0.4\"}");
}

TEST(a_worksheet_and_its_key_have_the_same_numbers) {
    const char *lesson = test_file("quiz.yaml", fixture_text);
    g_autofree char *sheet = run(0, SCREEN_LIST("worksheet", lesson, "--student", "Mina"));
    g_autofree char *key = run(0, SCREEN_LIST("worksheet", lesson, "--student", "Mina", "--key"));
    const char *stated = strstr(sheet, "intensity is ");
    const char *answer = strstr(key, "Answer: ");
    ck_assert(stated != NULL && answer != NULL);
    assert_near(g_ascii_strtod(answer + strlen("Answer: "), NULL),
                g_ascii_strtod(stated + strlen("intensity is "), NULL) * 0.5 * 0.8 / 25, 1e-3);
    assert_contains(sheet, "b) Darker");
    assert_contains(sheet, "[X]");
    ck_assert_ptr_null(strstr(sheet, "It is "));
}

TEST(wrong_use_is_refused_before_the_screen_opens) {
    const char *broken = test_file("broken.yaml", FIXTURE_SCENE "steps:\n- txet: Hi\n");
    g_autofree char *checked = run(1, SCREEN_LIST("check", broken));
    assert_contains(checked, "broken.yaml:5:3: a step has no key 'txet'; did you mean 'text'?");
    g_autofree char *unknown = run(1, SCREEN_LIST("lesson", "lambrt"));
    assert_contains(unknown, "did you mean 'lambert'?");
    g_autofree char *kiosk = run(2, SCREEN_LIST("lesson", "--kiosk", "--save", test_path("x")));
    assert_contains(kiosk, "--kiosk");
    g_autofree char *taken = run(1, SCREEN_LIST("lesson", "lambert", "--save", broken));
    assert_contains(taken, "not an answers file");
    g_autofree char *marked = run(1, SCREEN_LIST("mark", broken));
    assert_contains(marked, "1 of 1 files could not be marked");
}
