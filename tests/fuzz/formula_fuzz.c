// Any text either compiles and runs, or is refused with a cause and a place inside it.
#include "shading/formula/run.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    g_autofree char *source = g_strndup((const char *)data, size);
    FormulaError error = {0};
    g_autoptr(Formula) formula = formula_compile(source != NULL ? source : "", &error);
    if (formula == NULL) {
        g_assert(error.offset >= 0 && (size_t)error.offset <= size);
        g_assert(error.line >= 1 && error.column >= 1);
        g_assert(error.cause[0] != '\0' && g_utf8_validate(error.cause, -1, NULL));
        return 0;
    }
    const FormulaInputs inputs = {
        .N = splat3(vec3(0, 1, 0)),
        .L = splat3(vec3(0.6f, 0.8f, 0)),
        .V = splat3(vec3(0, 0.6f, 0.8f)),
        .albedo = grey(splat(0.5f)),
        .light = grey(splat(2)),
        .atten = to_floats(lane_numbers()),
    };
    formula_run(formula, &inputs);
    return 0;
}
