#include "base/number.h"

#include <float.h>
#include <glib.h>
#include <math.h>
#include <stdio.h>

bool number_parse(const char *text, double *number) {
    char *end = NULL;
    *number = g_ascii_strtod(text, &end);
    const bool decimal = text[strspn(text, "0123456789+-.eE \t")] == '\0';
    return decimal && end != text && end[strspn(end, " \t")] == '\0' && isfinite(*number);
}

NumberText number_exact(float number) {
    NumberText result;
    // From FLT_DIG digits on, %g has no need of an exponent for everyday sizes.
    for (int digits = FLT_DIG; digits <= FLT_DECIMAL_DIG; digits++) {
        snprintf(result.text, sizeof result.text, "%.*g", digits, number + 0.0);
        if ((float)g_ascii_strtod(result.text, NULL) == number) {
            break;
        }
    }
    return result;
}

NumberText number_brief(float number) {
    NumberText result;
    // Whole numbers are most of a sweep, and far quicker to print as such.
    if (fabsf(number) < 1e7f && number == (float)(int)number) {
        snprintf(result.text, sizeof result.text, "%d", (int)number);
    } else {
        snprintf(result.text, sizeof result.text, "%.7g", number);
    }
    return result;
}

NumberText number_rounded(double number, int decimals) {
    NumberText result;
    const double unit = pow(10, decimals);
    snprintf(result.text, sizeof result.text, "%.12g", round(number * unit) / unit + 0.0);
    if (strstr(result.text, "e-") != NULL) {
        snprintf(result.text, sizeof result.text, "%.*f", decimals, number);
    }
    return result;
}
