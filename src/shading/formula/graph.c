#include "shading/formula/graph.h"

#include <stdalign.h>

static guint node_hash(gconstpointer key) {
    const Node *node = key;
    guint hash = node->kind * 31U + (guint)node->input;
    for (int i = 0; i < NODE_MAX_OPERANDS; i++) {
        hash = hash * 31 + g_direct_hash(node->operands[i]);
    }
    return hash;
}

static gboolean node_equal(gconstpointer first, gconstpointer second) {
    const Node *a = first;
    const Node *b = second;
    return a->kind == b->kind && a->input == b->input &&
           memcmp(a->operands, b->operands, sizeof a->operands) == 0;
}

Graph *graph_new(void) {
    return g_hash_table_new_full(node_hash, node_equal, g_free, NULL);
}

static const Node *intern(Graph *graph, Node wanted) {
    Node *node = g_hash_table_lookup(graph, &wanted);
    if (node == NULL) {
        node = g_memdup2(&wanted, sizeof wanted);
        g_hash_table_add(graph, node);
    }
    return node;
}

const Node *graph_input(Graph *graph, int input) {
    return intern(graph, (Node){NODE_INPUT, .input = input});
}

const Node *graph_constant(Graph *graph, float constant) {
    return intern(graph, (Node){NODE_CONSTANT, .constant = constant});
}

const Node *graph_unset(Graph *graph, int declared_at) {
    return intern(graph, (Node){NODE_UNSET, .declared_at = declared_at});
}

bool graph_is_constant(const Node *node, float constant) {
    return node->kind == NODE_CONSTANT && node->constant == constant;
}

// The machine itself works constants out, so that they cannot differ from what it would give later.
static float fold(const Node *node) {
    alignas(4 * sizeof(float)) float registers[NODE_MAX_OPERANDS][4] = {{0}};
    Instruction program[] = {{node->operation, 1}, {OP_END}};
    for (int i = 0; i < NODE_MAX_OPERANDS && node->operands[i] != NULL; i++) {
        registers[i][0] = node->operands[i]->constant;
        *instruction_operand(&program[0], 0, i) = (Address)(i * ADDRESS_STEP);
    }
    formula_execute_4(program, registers);
    return registers[0][0];
}

static const Node *add_operation(Graph *graph, Node node) {
    bool constant = true;
    for (int i = 0; i < NODE_MAX_OPERANDS && node.operands[i] != NULL; i++) {
        if (node.operands[i]->kind == NODE_UNSET) {
            return node.operands[i];
        }
        constant = constant && node.operands[i]->kind == NODE_CONSTANT;
    }
    return constant ? graph_constant(graph, fold(&node)) : intern(graph, node);
}

// `a` plus or times `b` in fewer instructions, or NULL. x * 0 is left alone: x may be NaN.
static const Node *shorten(Graph *graph, Operation operation, const Node *a, const Node *b) {
    if (graph_is_constant(b, operation == OP_ADD ? 0 : 1)) {
        return a;
    }
    if (a->kind == NODE_OPERATION && a->operation == OP_MULTIPLY) {
        const Operation fused = operation == OP_ADD ? OP_MULTIPLY_ADD : OP_PRODUCT;
        return graph_apply(graph, fused, a->operands[0], a->operands[1], b);
    }
    return NULL;
}

const Node *graph_apply(Graph *graph, Operation operation, const Node *a, const Node *b,
                        const Node *c) {
    if (operation == OP_CHOOSE && (a->kind == NODE_CONSTANT || b == c)) {
        return graph_is_constant(a, 0) ? c : b;
    }
    if (operation == OP_ADD || operation == OP_MULTIPLY) {
        const Node *shorter = shorten(graph, operation, a, b);
        shorter = shorter != NULL ? shorter : shorten(graph, operation, b, a);
        if (shorter != NULL) {
            return shorter;
        }
    }
    return add_operation(graph, (Node){NODE_OPERATION, .operation = operation, {a, b, c}});
}

// The k of a vector that is v * k, or NULL.
static const Node *common_factor(const Node *const vector[3]) {
    for (int i = 0; i < 3; i++) {
        if (vector[i]->kind != NODE_OPERATION || vector[i]->operation != OP_MULTIPLY ||
            vector[i]->operands[1] != vector[0]->operands[1]) {
            return NULL;
        }
    }
    return vector[0]->operands[1];
}

// dot(a, v * k) is dot(a, v) * k, in which the dot need not wait for a normalize's square root.
const Node *graph_dot(Graph *graph, const Node *const a[3], const Node *const b[3]) {
    const Node *factor = common_factor(b);
    if (factor != NULL && factor->kind == NODE_OPERATION && factor->operation == OP_RSQRT) {
        const Node *const v[3] = {b[0]->operands[0], b[1]->operands[0], b[2]->operands[0]};
        return graph_apply(graph, OP_MULTIPLY, graph_dot(graph, a, v), factor, NULL);
    }
    return add_operation(
        graph, (Node){NODE_OPERATION, .operation = OP_DOT, {a[0], a[1], a[2], b[0], b[1], b[2]}});
}
