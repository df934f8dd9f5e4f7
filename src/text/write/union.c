/* Whether one arm of an untagged union says everything. That is found by rebuilding the union's
 * bytes as a reader would, from zero. */
#include <math.h>

#include "object/choice.h"
#include "object/scalar.h"
#include "object/strings.h"
#include "text/encoding.h"
#include "text/write/writer.h"

static void rebuild(ayna_place value, char *to);

static void rebuild_member(const ayna_field *field, void *holder, char *to) {
    if (!(field->flags & AYNA_FIELD_TRANSIENT) && !field->roles)
        rebuild(ayna_member_place(field, holder), to + field->offset);
}

/* Every NaN reads back as the same one, and every bool as 0 or 1. */
static void rebuild_scalar(ayna_place value, char *to) {
    ayna_number number = ayna_scalar_load(value);
    if (number.kind == AYNA_KIND_DOUBLE && isnan(number.real))
        number.real = (double)NAN;
    ayna_scalar_store((ayna_place){value.type, value.field, to}, number);
}

/* What is not handled here is left zero, so it is only enough if that is what it was. */
static void rebuild(ayna_place value, char *to) {
    const ayna_type *type = value.type;
    if (type->saved_as)
        return;
    if (type->scalar) {
        rebuild_scalar(value, to);
    } else if (type->kind == AYNA_KIND_STRING) {
        ayna_text_view text = ayna_text_get(value);
        if (text.length < type->size &&
            ayna_utf8_valid_length(text.text, text.length) == text.length)
            memcpy(to, text.text, text.length);
    } else if (type->kind == AYNA_KIND_ARRAY) {
        for (size_t at = 0; at < type->size; at += type->element->size)
            rebuild(ayna_place_of(type->element, (char *)value.data + at), to + at);
    } else if (type->kind == AYNA_KIND_UNION && !ayna_union_tag(type, value.field).field) {
        /* It has its own "$bytes" to fall back on. */
        memcpy(to, value.data, type->size);
    } else if (type->kind == AYNA_KIND_STRUCT) {
        for (uint32_t i = 0; i < type->field_count; i++)
            if (!type->fields[i].group)
                rebuild_member(&type->fields[i], value.data, to);
        for (uint32_t i = 0; i < type->own_count; i++)
            if (type->own[i].flags & AYNA_ANONYMOUS)
                rebuild_member(&type->own[i], value.data, to);
    }
}

ayna_result ayna_arm_is_enough(ayna_writer *w, ayna_place choice, const ayna_field *arm,
                               bool *is_enough) {
    size_t size = choice.type->size;
    ayna_arena mark = w->scratch;
    char *rebuilt = ayna_arena_take(&w->scratch, size, 1);
    if (!rebuilt)
        return ayna_fail_memory(w->error);
    memset(rebuilt, 0, size);
    if (arm)
        rebuild_member(arm, choice.data, rebuilt);
    *is_enough = memcmp(rebuilt, choice.data, size) == 0;
    ayna_scratch_release(&w->scratch, &mark);
    return AYNA_OK;
}
