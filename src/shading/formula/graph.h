// A formula as sums on single numbers. Asking twice for the same sum gives the same node, and a sum
// of constants is worked out at once.
#pragma once

#include "shading/formula/program.h"

enum {
    NODE_MAX_OPERANDS = 6,
};

typedef enum {
    NODE_INPUT,
    NODE_CONSTANT,
    NODE_OPERATION,
    NODE_UNSET, // a variable that was never given a value, or anything worked out from one
} NodeKind;

typedef struct Node Node;
struct Node {
    NodeKind kind;
    union {
        int input; // its register
        float constant;
        Operation operation;
        int declared_at; // an unset variable's place in the source
    };
    const Node *operands[NODE_MAX_OPERANDS]; // NULL after the last
};

// Owns its nodes.
typedef GHashTable Graph;
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Graph, g_hash_table_unref)

Graph *graph_new(void);

const Node *graph_input(Graph *graph, int input);
const Node *graph_constant(Graph *graph, float constant);
const Node *graph_unset(Graph *graph, int declared_at);
// Operands that the operation does not take are NULL.
const Node *graph_apply(Graph *graph, Operation operation, const Node *a, const Node *b,
                        const Node *c);
const Node *graph_dot(Graph *graph, const Node *const a[3], const Node *const b[3]);

bool graph_is_constant(const Node *node, float constant);

// The instructions for three nodes and no others. NULL if the registers cannot hold their work.
Formula *program_from_graph(const Node *const result[3]);
