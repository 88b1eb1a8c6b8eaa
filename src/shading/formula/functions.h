// The functions and the operators that a formula can use.
#pragma once

#include "shading/formula/vector.h"

typedef struct {
    const char *name;
    const char *parameters; // as a message shows them: "a, b"
    Operation operation;    // the one instruction that does it, unless there is a `build`
    bool needs_vectors;     // of at least three parts
    Vector (*build)(const Vector *arguments);
} Function;

// By its name or, for an operator with two sides, its symbol. Of two with one name, the one that
// takes `argument_count`, if either does. NULL if there is none.
const Function *function_find(const char *name, int argument_count);
int function_argument_count(const Function *function);
Vector function_call(const Function *function, const Vector *arguments);

void function_add_names(GPtrArray *names);
