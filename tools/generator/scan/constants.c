/* `default`, `range` and `when`. The real compiler makes their values; they are tried here so that
 * a mistake is reported at its own line. */
#include <float.h>
#include <math.h>

#include "generator/scan/describe.h"
#include "generator/scan/lookup.h"
#include "generator/scan/questions.h"

static bool is_scalar(const model_type *type) {
    return type->kind <= AYNA_KIND_ENUM;
}

static bool fits(const control *member, number value) {
    const model_field *field = member->field;
    const model_type *type = field->stored_as ? field->stored_as : field->type;
    if (type->kind == AYNA_KIND_FLOAT)
        return !isfinite(value.real) || fabs(value.real) < (double)FLT_MAX * (1 + 0x1p-25);
    if (type->kind == AYNA_KIND_DOUBLE)
        return true;
    if (value.is_real)
        return false;
    unsigned width = field->bit_width ? field->bit_width : 8 * type->size;
    if (type->kind == AYNA_KIND_BOOL)
        width = 1;
    return number_fits(value, width, !type_is_unsigned(member->declared));
}

static void add_constant(scanner *s, words *list, const char *text, const char *code) {
    words_add(s->memory, list, text)->value = code;
}

static bool add_scalar(scanner *s, const control *member, const attribute *mark, const char *text,
                       words *list, number *value) {
    const char *why;
    const char *name = attribute_kinds[mark->id].name;
    const model_field *field = member->field;
    if (!lookup_number(s, member->holder->record, text, value, &why))
        return scan_error(s, mark->at, "cannot use '%s' in '%s': %s", text, name, why);
    if (!fits(member, *value))
        return scan_error(s, mark->at, "'%s' in '%s' does not fit the field '%s'", text, name,
                          field->member);
    add_constant(s, list, text, lookup_for_code(s, member->holder->record, text));
    return true;
}

static bool add_default(scanner *s, const control *member, const attribute *mark) {
    const char *text = mark->arguments.first->text;
    model_field *field = member->field;
    const model_type *type = field->type;
    words *list = &field->attributes.default_value;
    if (is_scalar(type))
        return add_scalar(s, member, mark, text, list, &(number){0});
    bool is_text = type->kind == AYNA_KIND_STRING;
    if ((!is_text && type->kind > AYNA_KIND_ARRAY) || !field->declared.text)
        return scan_error(s, mark->at,
                          "'default' is for numbers, enums, strings, structs and fixed arrays");
    const char *literal = is_text ? syntax_string(s->memory, text) : NULL;
    const char *asked = lookup_for_question(s, member->holder->record, text);
    const char *why = "it is too long for the field";
    bool is_good =
        literal || ask_constant(s, is_text ? "const char *" : field->declared.text, asked, &why);
    if (is_good && is_text && type->storage == AYNA_STORAGE_INLINE) {
        number length = {.bits = literal ? strlen(literal) : 0};
        const char *ignored;
        is_good = (literal || ask_number(s, pool_format(s->memory, "__builtin_strlen(%s)", asked),
                                         &length, &ignored)) &&
                  length.bits < type->length;
    }
    if (!is_good)
        return scan_error(s, mark->at, "cannot use '%s' in 'default': %s", text, why);
    add_constant(s, list, text, lookup_for_code(s, member->holder->record, text));
    return true;
}

static bool is_less(number a, number b) {
    if (a.is_real || b.is_real)
        return a.real < b.real;
    return a.is_negative == b.is_negative ? a.bits < b.bits : a.is_negative;
}

static bool add_range(scanner *s, const control *member, const attribute *mark) {
    model_attributes *attributes = &member->field->attributes;
    if (!is_scalar(member->field->type))
        return scan_error(s, mark->at, "'range' is for numbers and enums");
    number low, high, usual;
    if (!add_scalar(s, member, mark, mark->arguments.first->text, &attributes->range, &low) ||
        !add_scalar(s, member, mark, mark->arguments.last->text, &attributes->range, &high))
        return false;
    if (is_less(high, low))
        return scan_error(s, mark->at, "this range is empty; its lowest value comes first");
    const word *given = attributes->default_value.first;
    const char *why;
    if (given && lookup_number(s, member->holder->record, given->text, &usual, &why) &&
        (is_less(usual, low) || is_less(high, usual)))
        return scan_error(s, mark->at, "the default, %s, is outside this range", given->text);
    return true;
}

static void add_when(scanner *s, const control *member, const attribute *mark) {
    model_attributes *attributes =
        member->field ? &member->field->attributes : &member->lister->attributes;
    FOR_EACH(word, argument, mark->arguments) {
        number value;
        const char *why = "it is not an integer";
        if (lookup_number(s, member->holder->record, argument->text, &value, &why) &&
            !value.is_real)
            add_constant(s, &attributes->when, number_text(s->memory, value),
                         lookup_for_code(s, member->holder->record, argument->text));
        else
            scan_error(s, mark->at, "cannot use '%s' in 'when': %s", argument->text, why);
    }
}

void describe_constants(scanner *s, const control *member) {
    const attribute *const *of = member->marks.of;
    if (of[MARK_DEFAULT])
        add_default(s, member, of[MARK_DEFAULT]);
    if (of[MARK_RANGE])
        add_range(s, member, of[MARK_RANGE]);
    if (of[MARK_WHEN])
        add_when(s, member, of[MARK_WHEN]);
}
