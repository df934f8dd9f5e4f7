#include "core/expression.h"

#include "core/fail.h"
#include "core/number.h"

enum { MAX_TERMS = 64 };

/* Name, spelling and precedence. Longer spellings come first, so that they match first. */
/* clang-format off */
#define BINARY_OPERATIONS(X)                                                                       \
    X(OR, "||", 1) X(AND, "&&", 2) X(EQUAL, "==", 6) X(UNEQUAL, "!=", 6) X(AT_MOST, "<=", 7)       \
    X(AT_LEAST, ">=", 7) X(SHIFT_LEFT, "<<", 8) X(SHIFT_RIGHT, ">>", 8) X(BIT_OR, "|", 3)          \
    X(BIT_XOR, "^", 4) X(BIT_AND, "&", 5) X(LESS, "<", 7) X(GREATER, ">", 7) X(ADD, "+", 9)        \
    X(SUBTRACT, "-", 9) X(MULTIPLY, "*", 10) X(DIVIDE, "/", 10) X(REMAINDER, "%", 10)
/* clang-format on */

#define OPERATION_NAME(name, spelling, precedence) name,
enum { BINARY_OPERATIONS(OPERATION_NAME) CONSTANT, SIBLING, SELECT };

#define OPERATION_SYNTAX(name, spelling, precedence) {spelling, precedence},
static const struct {
    char spelling[3];
    int precedence;
} syntax[] = {BINARY_OPERATIONS(OPERATION_SYNTAX)};

typedef struct parser {
    const char *text, *at;
    ayna_resolve_fn resolve;
    void *user;
    ayna_error *error;
    size_t count, depth;
    ayna_term terms[MAX_TERMS];
} parser;

static ayna_result refuse(const parser *p) {
    return ayna_fail(p->error, AYNA_BAD_MODULE, "cannot read the expression '%s' at '%s'", p->text,
                     p->at);
}

static ayna_result emit(parser *p, uint8_t operation, int64_t constant) {
    if (p->count == MAX_TERMS)
        return refuse(p);
    p->terms[p->count++] = (ayna_term){.operation = operation, .constant = constant};
    return AYNA_OK;
}

static bool accept(parser *p, char symbol) {
    p->at += strspn(p->at, " ");
    if (*p->at != symbol)
        return false;
    p->at++;
    return true;
}

static bool is_digit(char symbol) {
    return symbol >= '0' && symbol <= '9';
}

static ayna_result parse_atom(parser *p) {
    size_t length = strcspn(p->at, " ()?:|&=!<>^+-*/%~");
    const char *start = p->at;
    if (length == 0)
        return refuse(p);
    if (!is_digit(*start)) {
        p->at += length;
        AYNA_TRY(emit(p, SIBLING, 0));
        return p->resolve(p->user, start, length, &p->terms[p->count - 1].sibling, p->error);
    }
    int64_t value = 0;
    for (; p->at < start + length; p->at++) {
        if (!is_digit(*p->at) || value > (INT64_MAX - (*p->at - '0')) / 10)
            return refuse(p);
        value = value * 10 + (*p->at - '0');
    }
    return emit(p, CONSTANT, value);
}

static ayna_result parse_conditional(parser *p);
static ayna_result parse_operand(parser *p);

/* A unary operator is a binary one with a constant on its left. */
static ayna_result parse_unary(parser *p, int64_t constant, uint8_t operation) {
    AYNA_TRY(emit(p, CONSTANT, constant));
    AYNA_TRY(parse_operand(p));
    return emit(p, operation, 0);
}

static ayna_result parse_operand(parser *p) {
    if (accept(p, '-'))
        return parse_unary(p, 0, SUBTRACT);
    if (accept(p, '!'))
        return parse_unary(p, 0, EQUAL);
    if (accept(p, '~'))
        return parse_unary(p, -1, BIT_XOR);
    if (!accept(p, '('))
        return parse_atom(p);
    if (++p->depth > MAX_TERMS)
        return refuse(p);
    AYNA_TRY(parse_conditional(p));
    return accept(p, ')') ? AYNA_OK : refuse(p);
}

static uint8_t peek_operation(parser *p) {
    p->at += strspn(p->at, " ");
    uint8_t operation = 0;
    while (operation < CONSTANT &&
           strncmp(p->at, syntax[operation].spelling, strlen(syntax[operation].spelling)) != 0)
        operation++;
    return operation;
}

static ayna_result parse_binary(parser *p, int lowest) {
    AYNA_TRY(parse_operand(p));
    for (;;) {
        uint8_t operation = peek_operation(p);
        if (operation == CONSTANT || syntax[operation].precedence < lowest)
            return AYNA_OK;
        p->at += strlen(syntax[operation].spelling);
        AYNA_TRY(parse_binary(p, syntax[operation].precedence + 1));
        AYNA_TRY(emit(p, operation, 0));
    }
}

static ayna_result parse_conditional(parser *p) {
    AYNA_TRY(parse_binary(p, 1));
    if (!accept(p, '?'))
        return AYNA_OK;
    AYNA_TRY(parse_conditional(p));
    if (!accept(p, ':'))
        return refuse(p);
    AYNA_TRY(parse_conditional(p));
    return emit(p, SELECT, 0);
}

ayna_result ayna_expression_parse(const char *text, ayna_resolve_fn resolve, void *user,
                                  ayna_arena *arena, const ayna_expression **expression,
                                  ayna_error *error) {
    parser p = {.text = text, .at = text, .resolve = resolve, .user = user, .error = error};
    AYNA_TRY(parse_conditional(&p));
    if (!accept(&p, '\0'))
        return refuse(&p);
    size_t bytes = p.count * sizeof(ayna_term);
    ayna_expression *made = ayna_arena_take(arena, sizeof *made + bytes, _Alignof(ayna_expression));
    if (!made)
        return ayna_fail_memory(error);
    made->count = p.count;
    memcpy(made->terms, p.terms, bytes);
    *expression = made;
    return AYNA_OK;
}

/* The result of overflow or division by zero. It spreads, except from a branch not taken. */
#define UNDEFINED INT64_MIN

static int64_t add(int64_t a, int64_t b) {
    return (b > 0 ? a > INT64_MAX - b : a < -INT64_MAX - b) ? UNDEFINED : a + b;
}

static int64_t multiply(int64_t a, int64_t b) {
    int64_t limit = b == 0 ? INT64_MAX : INT64_MAX / (b < 0 ? -b : b);
    return a > limit || a < -limit ? UNDEFINED : a * b;
}

static int64_t apply(uint8_t operation, int64_t a, int64_t b) {
    if (a != UNDEFINED && operation == (a ? OR : AND))
        return a != 0;
    if (a == UNDEFINED || b == UNDEFINED)
        return UNDEFINED;
    switch (operation) {
    case OR:
    case AND: return b != 0;
    case EQUAL: return a == b;
    case UNEQUAL: return a != b;
    case AT_MOST: return a <= b;
    case AT_LEAST: return a >= b;
    case LESS: return a < b;
    case GREATER: return a > b;
    case SHIFT_LEFT: return b < 0 || b > 62 ? UNDEFINED : multiply(a, INT64_C(1) << b);
    case SHIFT_RIGHT: return b < 0 || b > 63 ? UNDEFINED : a >> b;
    case BIT_OR: return a | b;
    case BIT_XOR: return a ^ b;
    case BIT_AND: return a & b;
    case ADD: return add(a, b);
    case SUBTRACT: return add(a, -b);
    case MULTIPLY: return multiply(a, b);
    case DIVIDE: return b == 0 ? UNDEFINED : a / b;
    default: return b == 0 ? UNDEFINED : a % b;
    }
}

/* Evaluates the subexpression that ends just before `*end`, and moves `*end` to its start. */
static int64_t evaluate(const ayna_term **end, const void *data) {
    const ayna_term *term = --*end;
    if (term->operation == CONSTANT)
        return term->constant;
    if (term->operation == SIBLING) {
        int64_t value = (int64_t)ayna_sibling_load(term->sibling, data);
        return value < 0 && !ayna_kind_is_signed(term->sibling.field->scalar) ? UNDEFINED : value;
    }
    int64_t right = evaluate(end, data);
    int64_t left = evaluate(end, data);
    if (term->operation != SELECT)
        return apply(term->operation, left, right);
    int64_t condition = evaluate(end, data);
    if (condition == UNDEFINED)
        return UNDEFINED;
    return condition ? left : right;
}

bool ayna_expression_evaluate(const ayna_expression *expression, const void *data,
                              int64_t *result) {
    const ayna_term *end = expression->terms + expression->count;
    *result = evaluate(&end, data);
    return *result != UNDEFINED;
}
