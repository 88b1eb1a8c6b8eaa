#include "shading/formula/formula.h"

#include "shading/formula/parser.h"

#include <math.h>

static void refuse_unset(Lexer *lexer, Vector color) {
    for (int i = 0; i < color.size; i++) {
        if (color.parts[i]->kind == GRAPH_UNSET) {
            lexer_fail(lexer, color.parts[i]->declared_at,
                       "this variable, or a part of it, is used before it has a value");
        }
    }
}

Formula *formula_compile(const char *source, FormulaError *error) {
    g_autoptr(Graph) graph = graph_new();
    Parser parser = {.graph = graph, .variables = g_array_new(false, false, sizeof(Variable))};
    lexer_init(&parser.lexer, source, error);

    const Vector color = statement_read_formula(&parser);
    refuse_unset(&parser.lexer, color);
    Formula *formula = parser.lexer.failed ? NULL : program_from_graph(color.parts);
    if (formula == NULL) {
        lexer_fail(&parser.lexer, 0, "a formula may hold at most %d numbers at once",
                   REGISTER_COUNT - REGISTER_FIRST_CONSTANT);
    }

    g_array_unref(parser.variables);
    lexer_clear(&parser.lexer);
    return formula;
}

void formula_free(Formula *formula) {
    if (formula != NULL) {
        g_free(formula->instructions);
        g_free(formula);
    }
}

bool formula_calculate(const char *source, float *number, FormulaError *error) {
    g_autoptr(Formula) formula = formula_compile(source, error);
    if (formula == NULL) {
        return false;
    }
    *number = formula->constants[0];
    if (formula->instructions[0].operation == OP_END && isfinite(*number) &&
        formula->result[0] == REGISTER_FIRST_CONSTANT && formula->result[1] == formula->result[0] &&
        formula->result[2] == formula->result[0]) {
        return true;
    }
    *error = (FormulaError){0, 1, 1, "this does not work out to one plain number"};
    return false;
}
