#include "shading/formula/functions.h"

#include "math/vec3.h"

static Value plus(Value a, Value b) {
    return value_binary(OP_ADD, a, b);
}

static Value minus(Value a, Value b) {
    return value_binary(OP_SUBTRACT, a, b);
}

static Value times(Value a, Value b) {
    return value_binary(OP_MULTIPLY, a, b);
}

static Value over(Value a, Value b) {
    return value_binary(OP_DIVIDE, a, b);
}

static Value scaled(Value a, float factor) {
    return value_with_number(OP_MULTIPLY, a, factor);
}

static Value one(Value like) {
    return value_of(like.graph, graph_constant(like.graph, 1));
}

static Value build_greater(const Value *x) {
    return value_binary(OP_LESS, x[1], x[0]);
}

static Value build_at_least(const Value *x) {
    return value_binary(OP_AT_MOST, x[1], x[0]);
}

static Value build_unequal(const Value *x) {
    return value_not(value_binary(OP_EQUAL, x[0], x[1]));
}

static Value build_and(const Value *x) {
    return times(value_truth(x[0]), value_truth(x[1]));
}

static Value build_or(const Value *x) {
    return value_not(times(value_not(x[0]), value_not(x[1])));
}

static Value build_dot(const Value *x) {
    return value_dot(x[0], x[1]);
}

static Value turned(Value v, int by) {
    return (Value){v.graph, 3, {v.parts[by], v.parts[(by + 1) % 3], v.parts[(by + 2) % 3]}};
}

static Value build_cross(const Value *x) {
    return minus(times(turned(x[0], 1), turned(x[1], 2)), times(turned(x[0], 2), turned(x[1], 1)));
}

static Value build_length(const Value *x) {
    return value_unary(OP_SQRT, value_dot(x[0], x[0]));
}

static Value build_distance(const Value *x) {
    const Value between = minus(x[0], x[1]);
    return build_length(&between);
}

// The zero vector gives 0 times infinity, which is NaN.
static Value build_normalize(const Value *x) {
    return times(x[0], value_unary(OP_RSQRT, value_dot(x[0], x[0])));
}

static Value build_reflect(const Value *x) {
    return plus(times(x[1], scaled(value_dot(x[1], x[0]), -2)), x[0]);
}

static Value build_clamp(const Value *x) {
    return value_binary(OP_MIN, value_binary(OP_MAX, x[0], x[1]), x[2]);
}

static Value build_lerp(const Value *x) {
    return plus(times(minus(x[1], x[0]), x[2]), x[0]);
}

static Value build_smoothstep(const Value *x) {
    const Value t = value_unary(OP_SATURATE, over(minus(x[2], x[0]), minus(x[1], x[0])));
    return times(times(t, t), value_with_number(OP_ADD, scaled(t, -2), 3));
}

static Value build_ceil(const Value *x) {
    return value_negate(value_unary(OP_FLOOR, value_negate(x[0])));
}

static Value build_frac(const Value *x) {
    return minus(x[0], value_unary(OP_FLOOR, x[0]));
}

// GLSL's remainder has the sign of the divisor, and HLSL's that of the dividend.
static Value build_mod(const Value *x) {
    return minus(x[0], times(x[1], value_unary(OP_FLOOR, over(x[0], x[1]))));
}

static Value build_fmod(const Value *x) {
    const Value size = build_mod((Value[]){value_unary(OP_ABS, x[0]), value_unary(OP_ABS, x[1])});
    return value_choose(value_with_number(OP_LESS, x[0], 0), value_negate(size), size);
}

// A half goes to the even neighbour.
static Value build_round(const Value *x) {
    const Value up = value_unary(OP_FLOOR, value_with_number(OP_ADD, x[0], 0.5f));
    const Value tie = value_with_number(OP_EQUAL, minus(up, x[0]), 0.5f);
    return value_choose(tie, scaled(value_unary(OP_FLOOR, scaled(up, 0.5f)), 2), up);
}

static Value build_sign(const Value *x) {
    return minus(value_with_number(OP_LESS, value_negate(x[0]), 0),
                 value_with_number(OP_LESS, x[0], 0));
}

static Value build_exp(const Value *x) {
    return value_unary(OP_EXP2, scaled(x[0], (float)M_LOG2E));
}

static Value build_log(const Value *x) {
    return scaled(value_unary(OP_LOG2, x[0]), (float)M_LN2);
}

static Value build_tan(const Value *x) {
    return over(value_unary(OP_SIN, x[0]), value_unary(OP_COS, x[0]));
}

// The sine of the angle with this cosine, or the other way about.
static Value other_side(Value side) {
    return value_unary(OP_SQRT, times(minus(one(side), side), plus(one(side), side)));
}

static Value build_asin(const Value *x) {
    return value_binary(OP_ATAN2, x[0], other_side(x[0]));
}

static Value build_acos(const Value *x) {
    return value_binary(OP_ATAN2, other_side(x[0]), x[0]);
}

static Value build_atan(const Value *x) {
    return value_with_number(OP_ATAN2, x[0], 1);
}

static Value build_radians(const Value *x) {
    return scaled(x[0], radians(1));
}

static Value build_degrees(const Value *x) {
    return scaled(x[0], degrees(1));
}

static const Function functions[] = {
    {"+", "a, b", OP_ADD},
    {"-", "a, b", OP_SUBTRACT},
    {"*", "a, b", OP_MULTIPLY},
    {"/", "a, b", OP_DIVIDE},
    {"%", "a, b", .build = build_fmod},
    {"<", "a, b", OP_LESS},
    {"<=", "a, b", OP_AT_MOST},
    {">", "a, b", .build = build_greater},
    {">=", "a, b", .build = build_at_least},
    {"==", "a, b", OP_EQUAL},
    {"!=", "a, b", .build = build_unequal},
    {"&&", "a, b", .build = build_and},
    {"||", "a, b", .build = build_or},

    {"dot", "a, b", .build = build_dot},
    {"cross", "a, b", .build = build_cross, .needs_vectors = true},
    {"normalize", "v", .build = build_normalize},
    {"length", "v", .build = build_length},
    {"distance", "a, b", .build = build_distance},
    {"reflect", "incoming, normal", .build = build_reflect},

    {"saturate", "x", OP_SATURATE},
    {"clamp", "x, low, high", .build = build_clamp},
    {"min", "a, b", OP_MIN},
    {"max", "a, b", OP_MAX},
    {"abs", "x", OP_ABS},
    {"sign", "x", .build = build_sign},
    {"step", "edge, x", OP_AT_MOST},
    {"smoothstep", "from, to, x", .build = build_smoothstep},
    {"lerp", "from, to, t", .build = build_lerp},
    {"mix", "from, to, t", .build = build_lerp},

    {"floor", "x", OP_FLOOR},
    {"ceil", "x", .build = build_ceil},
    {"round", "x", .build = build_round},
    {"frac", "x", .build = build_frac},
    {"fract", "x", .build = build_frac},
    {"fmod", "x, divisor", .build = build_fmod},
    {"mod", "x, divisor", .build = build_mod},

    {"pow", "base, exponent", OP_POW},
    {"sqrt", "x", OP_SQRT},
    {"rsqrt", "x", OP_RSQRT},
    {"inversesqrt", "x", OP_RSQRT},
    {"exp", "x", .build = build_exp},
    {"exp2", "x", OP_EXP2},
    {"log", "x", .build = build_log},
    {"log2", "x", OP_LOG2},

    {"sin", "radians", OP_SIN},
    {"cos", "radians", OP_COS},
    {"tan", "radians", .build = build_tan},
    {"asin", "x", .build = build_asin},
    {"acos", "x", .build = build_acos},
    {"atan", "x", .build = build_atan},
    {"atan", "y, x", OP_ATAN2},
    {"atan2", "y, x", OP_ATAN2},
    {"radians", "degrees", .build = build_radians},
    {"degrees", "radians", .build = build_degrees},
};

int function_argument_count(const Function *function) {
    int count = 1;
    for (const char *at = function->parameters; *at != '\0'; at++) {
        count += *at == ',';
    }
    return count;
}

const Function *function_find(const char *name, int argument_count) {
    const Function *found = NULL;
    for (size_t i = 0; i < G_N_ELEMENTS(functions); i++) {
        if (strcmp(functions[i].name, name) == 0 &&
            (found == NULL || function_argument_count(&functions[i]) == argument_count)) {
            found = &functions[i];
        }
    }
    return found;
}

Value function_call(const Function *function, const Value *arguments) {
    if (function->build != NULL) {
        return function->build(arguments);
    }
    return function_argument_count(function) == 1
               ? value_unary(function->operation, arguments[0])
               : value_binary(function->operation, arguments[0], arguments[1]);
}

void function_add_names(GPtrArray *names) {
    for (size_t i = 0; i < G_N_ELEMENTS(functions); i++) {
        if (g_ascii_isalpha(functions[i].name[0])) {
            g_ptr_array_add(names, (char *)functions[i].name);
        }
    }
}
