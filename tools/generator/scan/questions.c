#include "generator/scan/questions.h"

/* Declares something between `before` and `after`, and gives its cursor once it is parsed. */
static bool ask(scanner *s, const char *before, const char *after, CXCursor *answer,
                const char **why) {
    questions *all = s->questions;
    const char *text = pool_format(s->memory, "%s @%s", before, after);
    question *asked = g_hash_table_lookup(all->by_text, text);
    if (!asked) {
        asked = POOL_NEW(all->memory, question);
        asked->name = pool_format(all->memory, "ayna_question_%u", all->list.count);
        asked->source = pool_format(all->memory, "%s %s%s;", before, asked->name, after);
        g_hash_table_insert(all->by_text, pool_text(all->memory, text, strlen(text)), asked);
        LIST_APPEND(all->list, asked);
    }
    const nodes *found = g_hash_table_lookup(s->values, asked->name);
    if (!found)
        found = g_hash_table_lookup(s->types, asked->name);
    if (!found || asked->error) {
        *why = asked->error ? asked->error : "the compiler gave no answer";
        return false;
    }
    *answer = found->first->cursor;
    return true;
}

bool evaluate_variable(CXCursor variable, number *value) {
    CXEvalResult result = clang_Cursor_Evaluate(variable);
    CXEvalResultKind kind = result ? clang_EvalResult_getKind(result) : CXEval_UnExposed;
    if (kind == CXEval_Float) {
        double real = clang_EvalResult_getAsDouble(result);
        *value = (number){.is_real = true, .is_negative = real < 0, .real = real};
    } else if (kind == CXEval_Int && clang_EvalResult_isUnsignedInt(result)) {
        uint64_t bits = clang_EvalResult_getAsUnsigned(result);
        *value = (number){.bits = bits, .real = (double)bits};
    } else if (kind == CXEval_Int) {
        int64_t integer = clang_EvalResult_getAsLongLong(result);
        *value = (number){false, integer < 0, (uint64_t)integer, (double)integer};
    }
    if (result)
        clang_EvalResult_dispose(result);
    return kind == CXEval_Float || kind == CXEval_Int;
}

bool ask_number(scanner *s, const char *expression, number *value, const char **why) {
    CXCursor variable;
    if (!ask(s, s->is_cxx ? "constexpr auto" : "static const __auto_type",
             pool_format(s->memory, " = (%s)", expression), &variable, why))
        return false;
    if (evaluate_variable(variable, value))
        return true;
    *why = "it is not a number";
    return false;
}

bool ask_type(scanner *s, const char *text, CXType *type, const char **why) {
    CXCursor alias;
    if (!ask(s, pool_format(s->memory, "typedef __typeof__(%s)", text), "", &alias, why))
        return false;
    *type = clang_getCanonicalType(clang_getTypedefDeclUnderlyingType(alias));
    return true;
}

bool ask_constant(scanner *s, const char *type, const char *value, const char **why) {
    CXCursor variable;
    const char *storage = s->is_cxx ? "constexpr" : "static const";
    return ask(s, pool_format(s->memory, "%s __typeof__(%s)", storage, type),
               pool_format(s->memory, " = %s", value), &variable, why);
}

bool ask_to_complete(scanner *s, const char *type, const char **why) {
    number size;
    return ask_number(s, pool_format(s->memory, "sizeof(%s)", type), &size, why);
}
