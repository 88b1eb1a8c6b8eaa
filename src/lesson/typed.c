#include "lesson/typed.h"

#include "base/name.h"
#include "base/number.h"
#include "shading/formula/formula.h"

enum {
    LONGEST_SUM = 200,
};

// East Asian input methods type ASCII's characters in a wide form.
static gunichar narrowed(gunichar character) {
    if (character >= U'！' && character <= U'～') {
        return character - U'！' + '!';
    }
    return g_unichar_isspace(character) ? ' ' : character;
}

static char *tidied(const char *typed) {
    g_autofree char *valid = g_utf8_make_valid(typed, -1);
    GString *text = g_string_new(NULL);
    for (const char *at = valid; *at != '\0'; at = g_utf8_next_char(at)) {
        g_string_append_unichar(text, narrowed(g_utf8_get_char(at)));
    }
    return g_strstrip(g_string_free(text, false));
}

static bool rewrite(char **text, const char *pattern, const char *replacement) {
    g_autoptr(GRegex) regex = g_regex_new(pattern, 0, 0, NULL);
    char *after = g_regex_replace(regex, *text, -1, 0, replacement, 0, NULL);
    if (after == NULL) {
        return false;
    }
    g_autofree char *before = *text;
    *text = after;
    return strcmp(before, after) != 0;
}

// Brackets with all that they hold, as a pattern's first group. The rest name it as (?1).
#define BRACKETS "(?(DEFINE)(\\((?:[^()]++|(?1))*+\\)))"
#define OPERAND "(?:[0-9.]++|[a-z]*+(?1))"

// From how a sum is written on paper to how the formula language wants it. Each is applied until it
// changes nothing, so a finished function's name is put in capitals, out of its way.
static const char *const rewrites[][2] = {
    {"^(?:=|≈|~|about) *", ""},
    {" *(?:°|deg(?:rees?)?\\b)", ""},
    {"[−–]", "-"},
    {"(?<!\\b0)(?<=[0-9 )])x(?=[0-9 (.])|(?<=\\.0)x|[×·]", "*"},
    {"÷", "/"},
    {"²", "^2"},
    {"\\*\\*", "^"},
    {"(?<=[0-9]) *%$", " / 100"},
    {"(\\.[0-9]+)\\.$", "\\1"},
    {"\\b(sin|cos|tan) *([0-9.]+)", "\\1(\\2)"},
    {"(?<![a-z])([0-9)]) *(?=\\(|sin|cos|tan|sqrt)", "\\1*"},
    // pow gives NaN for a negative base, but a square on paper does not.
    {BRACKETS "(?<![a-z0-9.])(" OPERAND ") *\\^ *2(?![0-9.^])", "pow(abs(\\2), 2)"},
    {BRACKETS "(?<![a-z0-9.])(" OPERAND ") *\\^ *(-?" OPERAND ")(?! *\\^)", "pow(\\2, \\3)"},
    {BRACKETS "\\b(sin|cos|tan) *((?1))", "\\U\\2\\E(radians\\3)"},
    {BRACKETS "\\b(asin|acos|atan) *((?1))", "degrees(\\U\\2\\E\\3)"},
};

static bool as_formula(char **text, GError **error) {
    // Between a function's brackets a comma parts the arguments.
    if (!g_regex_match_simple("pow|min|max|clamp|step|lerp", *text, 0, 0)) {
        if (g_regex_match_simple("(?<![0-9.,])[1-9][0-9]{0,2},[0-9]{3}(?![0-9])", *text, 0, 0)) {
            return fail(error, "That comma could mark decimals or thousands. Use a point for "
                               "decimals, and nothing for thousands.");
        }
        rewrite(text, "(?<=[0-9]),(?=[0-9])", ".");
    }
    for (size_t i = 0; i < G_N_ELEMENTS(rewrites); i++) {
        while (strlen(*text) <= FORMULA_MAX_BYTES &&
               rewrite(text, rewrites[i][0], rewrites[i][1])) {
        }
    }
    for (char *at = *text; *at != '\0'; at++) {
        *at = g_ascii_tolower(*at);
    }
    return true;
}

bool typed_number(const char *typed, double *number, GError **error) {
    g_autofree char *tidy = tidied(typed);
    if (number_parse(tidy, number)) {
        return true;
    }
    if (strlen(tidy) > LONGEST_SUM) {
        return fail(error, "A sum may have at most %d characters.", LONGEST_SUM);
    }
    g_autofree char *text = g_ascii_strdown(tidy, -1);
    if (!as_formula(&text, error)) {
        return false;
    }
    FormulaError wrong;
    float result = 0;
    if (strstr(text, "0x") != NULL || !formula_calculate(text, &result, &wrong)) {
        return fail(error, "Type one number, such as 0.25, or a sum, such as 1/4.");
    }
    *number = result;
    return true;
}

bool typed_choice(const char *typed, const char *const *choices, int *index, GError **error) {
    const int count = (int)g_strv_length((char **)choices);
    g_autofree char *text = tidied(typed);
    g_autofree char *label = g_ascii_strdown(text, -1);
    rewrite(&label, "^\\(? *(.) *[).]?$", "\\1");
    const bool is_label = strlen(label) == 1;
    if (is_label && label[0] >= 'a' && label[0] < 'a' + count) {
        *index = label[0] - 'a';
        return true;
    }
    *index = name_index(text, choices);
    for (int i = 0; i < count; i++) {
        g_autofree char *as_shown = g_strdup_printf("%c) %s", 'a' + i, choices[i]);
        *index = name_equal(text, as_shown) ? i : *index;
    }
    // Among choices such as "2 times" and "4 times", a 2 does not mean the second.
    bool numbers_are_free = true;
    for (int i = 0; i < count; i++) {
        numbers_are_free = numbers_are_free && strpbrk(choices[i], "0123456789") == NULL;
    }
    if (*index < 0 && is_label && numbers_are_free && label[0] >= '1' && label[0] < '1' + count) {
        *index = label[0] - '1';
    }
    return *index >= 0 || fail(error, "Type a letter from a to %c.", 'a' + count - 1);
}
