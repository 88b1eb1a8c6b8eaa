#include "lesson/fixture.h"

#include "support/test.h"

const char fixture_text[] =
    "title: Quiz\n"
    "numbers: {power: {from: 25, to: 50, step: 0.5}}\n" FIXTURE_SCENE "steps:\n"
    "  - text: The lamp's intensity is $power.\n"
    "    set: {lights.lamp.intensity: $power}\n"
    "    pin: [0, 0, 0]\n"
    "    question:\n"
    "      ask: How bright is the mark?\n"
    "      measure: linear\n"
    "      hint: Multiply.\n"
    "      mistakes: [{value: $power * 0.4 / 5, say: Square the distance.}]\n"
    "    reveal: {text: It is $answer.}\n"
    "  - question:\n"
    "      ask: And when the lamp rises?\n"
    "      measure: linear\n"
    "      choices: [{text: Brighter, right: rises, say: It is further.}, {text: Darker, right: "
    "falls}]\n"
    "    reveal: {set: {lights.lamp.position.y: 8}}\n"
    "  - question:\n"
    "      ask: Write Lambert.\n"
    "      formula: albedo * light * atten * max(0, dot(N, L))\n";

Lesson *fixture_read(const char *text, const char *seed, GError **error) {
    g_autoptr(Document) document = document_parse("quiz.yaml", text, strlen(text), error);
    return document != NULL ? lesson_read(document_root(document), NULL, seed, error) : NULL;
}

Lesson *fixture_lesson(const char *seed) {
    g_autoptr(GError) error = NULL;
    Lesson *lesson = fixture_read(fixture_text, seed, &error);
    ck_assert_msg(lesson != NULL, "%s", error->message);
    return lesson;
}
