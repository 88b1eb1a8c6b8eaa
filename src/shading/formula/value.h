// Floats and vectors while a formula is being compiled, with HLSL's rules for mixing their sizes.
#pragma once

#include "shading/formula/graph.h"

typedef struct {
    Graph *graph;
    int size; // 1 to 4
    const Node *parts[4];
} Value;

Value value_of(Graph *graph, const Node *node);
// The first `size` parts of a vector, or a float repeated. A vector cannot grow.
Value value_resize(Value value, int size);
Value value_part(Value value, int index);
Value value_append(Value value, const Node *part);

// These work part by part. A float stands for a vector of any size, and of two vectors the longer
// is cut to fit.
Value value_unary(Operation operation, Value a);
Value value_binary(Operation operation, Value a, Value b);
Value value_with_number(Operation operation, Value a, float b);
Value value_choose(Value condition, Value yes, Value no);
Value value_negate(Value a);
Value value_not(Value a);
Value value_truth(Value a);

Value value_dot(Value a, Value b);
