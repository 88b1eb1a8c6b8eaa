#include "shading/formula/value.h"

Value value_of(Graph *graph, const Node *node) {
    return (Value){graph, 1, {node}};
}

Value value_resize(Value value, int size) {
    Value resized = {value.graph, size};
    for (int i = 0; i < size; i++) {
        resized.parts[i] = value.parts[value.size == 1 ? 0 : i];
    }
    return resized;
}

Value value_part(Value value, int index) {
    return value_of(value.graph, value.parts[index]);
}

Value value_append(Value value, const Node *part) {
    value.parts[value.size++] = part;
    return value;
}

static int common_size(int a, int b) {
    return a == 1 || b == 1 ? MAX(a, b) : MIN(a, b);
}

static Value apply(Operation operation, Value a, Value b, Value c) {
    const int size = common_size(common_size(a.size, b.size), c.size);
    a = value_resize(a, size);
    b = value_resize(b, size);
    c = value_resize(c, size);
    for (int i = 0; i < size; i++) {
        a.parts[i] = graph_apply(a.graph, operation, a.parts[i], b.parts[i], c.parts[i]);
    }
    return a;
}

static const Value no_operand = {.size = 1};

Value value_unary(Operation operation, Value a) {
    return apply(operation, a, no_operand, no_operand);
}

Value value_binary(Operation operation, Value a, Value b) {
    return apply(operation, a, b, no_operand);
}

Value value_with_number(Operation operation, Value a, float b) {
    return value_binary(operation, a, value_of(a.graph, graph_constant(a.graph, b)));
}

Value value_choose(Value condition, Value yes, Value no) {
    return apply(OP_CHOOSE, condition, yes, no);
}

Value value_negate(Value a) {
    return value_with_number(OP_MULTIPLY, a, -1);
}

Value value_not(Value a) {
    return value_with_number(OP_EQUAL, a, 0);
}

Value value_truth(Value a) {
    return value_not(value_not(a));
}

Value value_dot(Value a, Value b) {
    const int size = common_size(a.size, b.size);
    a = value_resize(a, size);
    b = value_resize(b, size);
    const int at_once = size >= 3 ? 3 : 0;
    Value sum = value_of(a.graph, at_once > 0 ? graph_dot(a.graph, a.parts, b.parts)
                                              : graph_constant(a.graph, 0));
    for (int i = at_once; i < size; i++) {
        const Value product = value_binary(OP_MULTIPLY, value_part(a, i), value_part(b, i));
        sum = value_binary(OP_ADD, product, sum);
    }
    return sum;
}
