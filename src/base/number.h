// Numbers as text. The decimal mark is a point in every locale: main sets LC_CTYPE alone.
#pragma once

#include <stdbool.h>

// A short text returned by value, so that it can be used inside a printf call.
typedef struct {
    char text[32];
} NumberText;

// True if the whole of `text` is one finite decimal number.
bool number_parse(const char *text, double *number);

// The shortest text that reads back as exactly this float.
NumberText number_exact(float number);

// Seven significant digits, about all that a float holds.
NumberText number_brief(float number);

// Rounded to at most `decimals` places, without trailing zeros or "-0".
NumberText number_rounded(double number, int decimals);
