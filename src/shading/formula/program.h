// A compiled formula: instructions for a small machine whose registers each hold one packet.
#pragma once

#include "math/lane_width.h"
#include "shading/formula/formula.h"

#include <stdint.h>

// The inputs fill the first registers, and the formula's constants the next.
typedef enum {
    REGISTER_N = 0,
    REGISTER_L = 3,
    REGISTER_V = 6,
    REGISTER_ALBEDO = 9,
    REGISTER_LIGHT = 12,
    REGISTER_SPECULAR = 15,
    REGISTER_SHININESS,
    REGISTER_ATTEN,
    REGISTER_DISTANCE,
    REGISTER_TIME,
    REGISTER_FIRST_CONSTANT,
    REGISTER_COUNT = 256,
} Register;

// What an instruction does with its operands a, b and c. Truth is 1 and falsehood 0.
typedef enum {
    OP_END,
    OP_SQRT,
    OP_ABS,
    OP_SATURATE,
    OP_FLOOR,
    OP_SIN,
    OP_COS,
    OP_EXP2,
    OP_LOG2,

    OP_ADD,
    OP_SUBTRACT,
    OP_MULTIPLY,
    OP_DIVIDE,
    OP_MIN,
    OP_MAX,
    OP_POW,
    OP_ATAN2,
    OP_LESS,
    OP_AT_MOST,
    OP_EQUAL,

    OP_MULTIPLY_ADD, // a * b + c
    OP_PRODUCT,      // a * b * c
    OP_CHOOSE,       // a ? b : c

    OP_DOT, // a * b, summed over three components into the first one's target
} Operation;

typedef struct {
    uint8_t target;
    uint8_t operands[3];
} Component;

// One instruction works on up to three components, so that a colour costs little more than a float.
typedef struct {
    uint16_t operation;
    uint16_t count;
    Component components[3];
} Instruction;

struct Formula {
    Instruction *instructions; // the last is OP_END
    uint8_t result[3];
    int constant_count;
    float constants[REGISTER_COUNT];
};

// `registers` is an array of packets.
typedef void FormulaExecute(const Instruction *instructions, void *registers);
LANES_DECLARE(FormulaExecute, formula_execute);
