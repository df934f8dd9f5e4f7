/* The table of a declaration's attributes, with its constants in the types that they are for. */
#include <float.h>
#include <inttypes.h>
#include <math.h>
#include <stdio.h>

#include "builder/build.h"
#include "core/number.h"

/* Where a constant goes. */
typedef struct slot {
    ayna_type_index type, stored_as;
    unsigned bit_width;
    char *data;
} slot;

static ayna_kind scalar_of(const ayna_build *b, slot to) {
    const ayna_type_desc *type = ayna_build_desc(b, to.stored_as ? to.stored_as : to.type);
    return type->kind == AYNA_KIND_ENUM ? ayna_build_desc(b, type->element)->kind : type->kind;
}

static ayna_result refuse(const ayna_build *b, ayna_result code, slot to) {
    return ayna_fail(b->error, code, "a constant %s a '%s'%s",
                     code == AYNA_WRONG_TYPE ? "is not" : "does not fit",
                     ayna_build_desc(b, to.type)->name, to.bit_width ? " of that width" : "");
}

static double real_of(ayna_arg value) {
    if (value.view == AYNA_ARG_FLOAT)
        return value.as.real;
    return value.view == AYNA_ARG_INT ? (double)(int64_t)value.as.bits : (double)value.as.bits;
}

static ayna_result store_number(const ayna_build *b, ayna_arg value, slot to) {
    ayna_kind kind = scalar_of(b, to);
    if (value.view == AYNA_ARG_NULL || value.view > AYNA_ARG_FLOAT || kind > AYNA_KIND_DOUBLE)
        return refuse(b, AYNA_WRONG_TYPE, to);
    double real = real_of(value);
    if (kind == AYNA_KIND_DOUBLE) {
        memcpy(to.data, &real, sizeof real);
        return AYNA_OK;
    }
    if (kind == AYNA_KIND_FLOAT) {
        if (isfinite(real) && fabs(real) >= (double)FLT_MAX * (1 + 0x1p-25))
            return refuse(b, AYNA_OUT_OF_RANGE, to);
        memcpy(to.data, &(float){(float)real}, sizeof(float));
        return AYNA_OK;
    }
    unsigned width = to.bit_width ? to.bit_width : 8 * ayna_scalar_size(kind);
    bool is_negative = value.view == AYNA_ARG_INT && (int64_t)value.as.bits < 0;
    if (value.view == AYNA_ARG_FLOAT ||
        !ayna_integer_fits(ayna_kind_is_signed(kind), kind == AYNA_KIND_BOOL ? 1 : width,
                           is_negative, value.as.bits))
        return refuse(b, AYNA_OUT_OF_RANGE, to);
    ayna_store_integer(kind, to.data, value.as.bits);
    return AYNA_OK;
}

static ayna_result read_operand(ayna_build *b, ayna_scan *text, ayna_type_index type,
                                ayna_arg *value) {
    if (ayna_scan_number(text, value))
        return AYNA_OK;
    bool is_negative = ayna_scan_accept(text, '-');
    ayna_scan name = ayna_scan_name(text);
    if (ayna_scan_is(name, "INFINITY"))
        *value = ayna_arg_float(is_negative ? -HUGE_VAL : HUGE_VAL);
    else if (name.at == name.end || is_negative)
        return ayna_fail(b->error, AYNA_BAD_SYNTAX, "expected a constant at '%.*s'",
                         AYNA_SHOWN(((ayna_scan){name.at, text->end})));
    else if (ayna_scan_is(name, "true") || ayna_scan_is(name, "false"))
        *value = ayna_arg_bool(*name.at == 't');
    else
        return ayna_build_enumerator(b, type, name, value);
    return AYNA_OK;
}

/* A string, a number, or integers and enumerators joined by `|`. */
static ayna_result read_literal(ayna_build *b, ayna_scan *text, ayna_type_index type,
                                ayna_arg *value) {
    if (ayna_scan_peek(text) == '"') {
        const char *string;
        AYNA_TRY(ayna_scan_string(text, b->arena, &string, b->error));
        *value = ayna_arg_string(string);
        return AYNA_OK;
    }
    AYNA_TRY(read_operand(b, text, type, value));
    while (value->view != AYNA_ARG_FLOAT && ayna_scan_accept(text, '|')) {
        ayna_arg more;
        AYNA_TRY(read_operand(b, text, type, &more));
        if (more.view == AYNA_ARG_FLOAT)
            return ayna_fail(b->error, AYNA_WRONG_TYPE, "'|' is for integers");
        value->view = more.view == AYNA_ARG_INT ? more.view : value->view;
        value->as.bits |= more.as.bits;
    }
    return AYNA_OK;
}

static ayna_result expect_end(const ayna_build *b, ayna_scan text) {
    return ayna_scan_peek(&text)
               ? ayna_fail(b->error, AYNA_BAD_SYNTAX, "a constant cannot go on with '%.*s'",
                           AYNA_SHOWN(text))
               : AYNA_OK;
}

static ayna_result literal_of(ayna_build *b, const ayna_constant *constant, ayna_type_index type,
                              ayna_arg *value) {
    *value = constant->literal;
    if (!constant->source)
        return AYNA_OK;
    ayna_scan text = ayna_scan_of(constant->source);
    AYNA_TRY(read_literal(b, &text, type, value));
    return expect_end(b, text);
}

static ayna_result check_text(const ayna_build *b, ayna_arg value, slot to) {
    const ayna_type_desc *type = ayna_build_desc(b, to.type);
    if (value.view != AYNA_ARG_STRING)
        return refuse(b, AYNA_WRONG_TYPE, to);
    bool fits = type->storage != AYNA_STORAGE_INLINE || strlen(value.as.pointer) < type->size;
    return fits ? AYNA_OK : refuse(b, AYNA_OUT_OF_RANGE, to);
}

static ayna_result store_literal(ayna_build *b, ayna_arg value, slot to) {
    const ayna_type_desc *type = ayna_build_desc(b, to.type);
    if (type->kind == AYNA_KIND_ENUM && value.view == AYNA_ARG_STRING)
        AYNA_TRY(ayna_build_enumerator(b, to.type, ayna_scan_of(value.as.pointer), &value));
    if (type->kind != AYNA_KIND_STRING)
        return store_number(b, value, to);
    AYNA_TRY(check_text(b, value, to));
    if (type->storage == AYNA_STORAGE_INLINE)
        memcpy(to.data, value.as.pointer, strlen(value.as.pointer) + 1);
    else if (type->storage == AYNA_STORAGE_BORROWED)
        memcpy(to.data, &value.as.pointer, sizeof value.as.pointer);
    else
        return ayna_fail(b->error, AYNA_UNSUPPORTED, "a constant cannot hold a '%s'", type->name);
    return AYNA_OK;
}

static ayna_result read_value(ayna_build *b, ayna_scan *text, slot to);

static ayna_result read_field(ayna_build *b, ayna_scan *text, const ayna_field_desc *field,
                              char *holder) {
    ayna_packing packing = field->packing ? *field->packing : (ayna_packing){0};
    uint64_t bits = 0;
    slot to = {field->type, packing.stored_as, packing.bit_width,
               packing.bit_width ? (char *)&bits : holder + field->offset};
    AYNA_TRY(read_value(b, text, to));
    if (packing.bit_width)
        ayna_store_bits(holder + field->offset, packing.bit_offset, packing.bit_width,
                        ayna_load_integer(scalar_of(b, to), &bits));
    return AYNA_OK;
}

/* Moves `*index` to the part that `.name =` picks, if that comes next. Bases count as parts. */
static void read_designator(ayna_scan *text, const ayna_type_desc *type, uint32_t *index) {
    ayna_scan rest = *text;
    ayna_scan name = ayna_scan_accept(&rest, '.') ? ayna_scan_name(&rest) : (ayna_scan){0};
    if (name.at == name.end || !ayna_scan_accept(&rest, '='))
        return;
    for (uint32_t i = 0; i < type->field_count; i++)
        if (ayna_scan_is(name, type->fields[i].name)) {
            *index = type->base_count + i;
            *text = rest;
        }
}

static ayna_result read_part(ayna_build *b, ayna_scan *text, slot whole, uint32_t index) {
    const ayna_type_desc *type = ayna_build_desc(b, whole.type);
    if (type->kind == AYNA_KIND_ARRAY && index < type->length)
        return read_value(b, text,
                          (slot){type->element,
                                 .data = whole.data + (size_t)index * (type->size / type->length)});
    if (index < type->base_count && !type->bases[index].cast)
        return read_value(b, text, (slot){type->bases[index].type, .data = whole.data});
    if (index >= type->base_count && index - type->base_count < type->field_count)
        return read_field(b, text, &type->fields[index - type->base_count], whole.data);
    return refuse(b, AYNA_OUT_OF_RANGE, whole);
}

static ayna_result read_value(ayna_build *b, ayna_scan *text, slot to) {
    AYNA_TRY(ayna_build_complete(b, to.type));
    if (!ayna_scan_accept(text, '{')) {
        ayna_arg value;
        AYNA_TRY(read_literal(b, text, to.type, &value));
        return store_literal(b, value, to);
    }
    for (uint32_t index = 0; !ayna_scan_accept(text, '}'); index++) {
        read_designator(text, ayna_build_desc(b, to.type), &index);
        AYNA_TRY(read_part(b, text, to, index));
        if (!ayna_scan_accept(text, ',') && ayna_scan_peek(text) != '}')
            return ayna_fail(b->error, AYNA_BAD_SYNTAX, "expected ',' or '}' at '%.*s'",
                             AYNA_SHOWN(*text));
    }
    return AYNA_OK;
}

static size_t size_of(const ayna_build *b, slot to) {
    return ayna_build_desc(b, to.stored_as ? to.stored_as : to.type)->size;
}

static ayna_result store(ayna_build *b, const ayna_constant *constant, slot to) {
    if (constant->bytes && constant->size != size_of(b, to))
        return refuse(b, AYNA_WRONG_TYPE, to);
    if (constant->bytes) {
        memcpy(to.data, constant->bytes, constant->size);
        return AYNA_OK;
    }
    if (!constant->source)
        return store_literal(b, constant->literal, to);
    ayna_scan text = ayna_scan_of(constant->source);
    AYNA_TRY(read_value(b, &text, to));
    return expect_end(b, text);
}

static ayna_result build_default(ayna_build *b, const ayna_constant *constant, slot to,
                                 const void **value) {
    const ayna_type_desc *type = ayna_build_desc(b, to.type);
    if (type->kind == AYNA_KIND_STRING) {
        ayna_arg text;
        AYNA_TRY(literal_of(b, constant, to.type, &text));
        *value = text.as.pointer;
        return check_text(b, text, to);
    }
    if (type->kind > AYNA_KIND_ARRAY)
        return ayna_fail(b->error, AYNA_UNSUPPORTED,
                         "'default' is for numbers, enums, strings, structs and fixed arrays");
    to.data = ayna_arena_take(b->arena, size_of(b, to), type->align > 8 ? type->align : 8);
    if (!to.data)
        return ayna_fail_memory(b->error);
    *value = memset(to.data, 0, size_of(b, to));
    return store(b, constant, to);
}

static bool is_at_most(ayna_kind kind, const void *a, const void *b) {
    if (ayna_kind_is_real(kind))
        return ayna_load_real(kind, a) <= ayna_load_real(kind, b);
    uint64_t bias = ayna_kind_is_signed(kind) ? UINT64_C(1) << 63 : 0;
    return (ayna_load_integer(kind, a) ^ bias) <= (ayna_load_integer(kind, b) ^ bias);
}

static ayna_result build_range(ayna_build *b, const ayna_marks *marks, slot lowest,
                               ayna_attributes *made) {
    ayna_kind kind = scalar_of(b, lowest);
    if (kind > AYNA_KIND_DOUBLE)
        return ayna_fail(b->error, AYNA_UNSUPPORTED, "'range' is for numbers and enums");
    AYNA_TRY(ayna_build_take(b, 2, size_of(b, lowest), &lowest.data));
    slot highest = lowest;
    highest.data += size_of(b, lowest);
    AYNA_TRY(store(b, marks->lowest, lowest));
    AYNA_TRY(store(b, marks->highest, highest));
    made->range = lowest.data;
    if (!is_at_most(kind, lowest.data, highest.data))
        return ayna_fail(b->error, AYNA_OUT_OF_RANGE, "its 'range' is empty");
    const void *usual = made->default_value;
    if (usual && !(is_at_most(kind, lowest.data, usual) && is_at_most(kind, usual, highest.data)))
        return ayna_fail(b->error, AYNA_OUT_OF_RANGE, "its 'default' is outside its 'range'");
    return AYNA_OK;
}

static ayna_result build_when(ayna_build *b, const ayna_constant *last, ayna_attributes *made) {
    for (const ayna_constant *constant = last; constant; constant = constant->previous)
        made->when_count++;
    int64_t *values;
    AYNA_TRY(AYNA_BUILD_NEW(b, values, made->when_count));
    made->when = values;
    for (size_t i = made->when_count; last; last = last->previous) {
        ayna_arg value;
        AYNA_TRY(literal_of(b, last, AYNA_TYPE_NONE, &value));
        if (value.view >= AYNA_ARG_FLOAT)
            return ayna_fail(b->error, AYNA_WRONG_TYPE, "'when' takes integers and enumerators");
        values[--i] = (int64_t)value.as.bits;
    }
    return AYNA_OK;
}

static bool is_sibling(const ayna_decl *decl, ayna_scan name) {
    AYNA_EACH_DECL(other, decl->parent->members) {
        if (ayna_scan_is(name, other->name) || ayna_scan_is(name, ayna_decl_reflected_name(other)))
            return true;
    }
    return false;
}

/* Writes an expression's numbers and enumerators in decimal, which is all that a registry reads. */
static ayna_result fold(ayna_build *b, const ayna_decl *decl, const char **expression) {
    if (!*expression || !decl->parent)
        return AYNA_OK;
    ayna_string folded = {0};
    ayna_result result = AYNA_OK;
    char before = ' ';
    for (ayna_scan text = ayna_scan_of(*expression); !result && text.at < text.end;) {
        ayna_scan token = {text.at, text.at + 1};
        ayna_arg value = {0};
        if (strchr(" +-.", *token.at) || !ayna_scan_number(&text, &value)) {
            ayna_scan name = *token.at == ' ' ? (ayna_scan){0} : ayna_scan_name(&text);
            text.at = token.end = name.at == name.end ? token.end : name.end;
            /* An inherited field is not a sibling here, and is left for the registry to find. */
            if (name.at != name.end && before != '.' && !is_sibling(decl, name) &&
                ayna_build_enumerator(b, AYNA_TYPE_NONE, name, &value) != AYNA_OK)
                result = b->error->code == AYNA_NOT_FOUND && !b->error->path[0] ? AYNA_OK
                                                                                : b->error->code;
        }
        char digits[sizeof "-9223372036854775808"];
        if (value.view == AYNA_ARG_FLOAT)
            result = ayna_fail(b->error, AYNA_WRONG_TYPE, "'%s' is not over integers", *expression);
        if (value.view)
            token = (ayna_scan){digits, digits + snprintf(digits, sizeof digits, "%" PRId64,
                                                          (int64_t)value.as.bits)};
        if (!ayna_string_append(&folded, token.at, ayna_scan_length(token)))
            result = ayna_fail_memory(b->error);
        before = text.at[-1];
    }
    if (result == AYNA_OK)
        result = AYNA_BUILD_JOIN(b, expression, ayna_string_text(&folded));
    ayna_string_fini(&folded);
    return result;
}

static bool is_empty(const ayna_attributes *a) {
    return !(a->source_name || a->was || a->widget || a->meta || a->default_value || a->range ||
             a->count || a->capacity || a->tag || a->when || a->live_if || a->user_data ||
             a->version);
}

ayna_result ayna_build_attributes(ayna_build *b, const ayna_decl *decl, const ayna_lowered *value,
                                  unsigned bit_width, const ayna_attributes **attributes) {
    const ayna_marks *marks = value ? &value->marks : &decl->marks;
    ayna_attributes made = marks->attributes;
    if (strcmp(ayna_decl_reflected_name(decl), decl->name) != 0)
        made.source_name = decl->name;
    if (!value && (marks->initial || marks->lowest))
        return ayna_fail(b->error, AYNA_BAD_ARGUMENT, "'default' and 'range' do not apply here");
    slot to = {value ? value->type : 0, value ? value->stored_as : 0, bit_width, NULL};
    if (marks->initial)
        AYNA_TRY(build_default(b, marks->initial, to, &made.default_value));
    if (marks->lowest)
        AYNA_TRY(build_range(b, marks, to, &made));
    if (marks->when)
        AYNA_TRY(build_when(b, marks->when, &made));
    AYNA_TRY(fold(b, decl, &made.count));
    AYNA_TRY(fold(b, decl, &made.live_if));
    ayna_attributes *kept = NULL;
    if (!is_empty(&made)) {
        AYNA_TRY(AYNA_BUILD_NEW(b, kept, 1));
        *kept = made;
    }
    *attributes = kept;
    return AYNA_OK;
}
