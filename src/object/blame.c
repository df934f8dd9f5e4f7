#include "object/blame.h"

#include <inttypes.h>
#include <stdio.h>

#include "object/plan.h"
#include "object/scalar.h"
#include "object/strings.h"

typedef struct search {
    ayna_place culprit;
    ayna_error *error;
    unsigned depth;
    size_t budget; /* Shared objects may be met again and again. */
    bool is_found;
} search;

static bool find(search *s, ayna_ref value);

static bool find_in_entry(void *user, ayna_ref key, ayna_ref value) {
    search *s = user;
    if (!find(s, value))
        return true;
    ayna_place name = ayna_ref_place(key);
    char step[32] = "[...]";
    if (ayna_kind_is_integer(name.type->scalar))
        (void)snprintf(step, sizeof step,
                       ayna_kind_is_signed(name.type->scalar) ? "[%" PRId64 "]" : "[%" PRIu64 "]",
                       ayna_scalar_load(name).bits);
    if (name.type->kind == AYNA_KIND_STRING)
        ayna_error_in_key(s->error, ayna_text_get(name).text, ayna_text_get(name).length);
    else
        ayna_error_in_field(s->error, step);
    return false;
}

static void find_inside(search *s, ayna_ref value) {
    const ayna_type *type = ayna_ref_type(value);
    ayna_ref part;
    for (size_t i = 0; i < ayna_type_field_count(type) && !s->is_found; i++)
        if (ayna_ref_member(value, &type->fields[i], &part, NULL) == AYNA_OK && find(s, part))
            ayna_error_in_field(s->error, type->fields[i].name);
    if (type->kind == AYNA_KIND_ARRAY || type->kind == AYNA_KIND_LIST) {
        for (size_t i = 0;
             s->budget && !s->is_found && ayna_ref_element(value, i, &part, NULL) == AYNA_OK; i++)
            if (find(s, part))
                ayna_error_in_index(s->error, i);
    } else if (type->kind == AYNA_KIND_MAP) {
        (void)ayna_ref_each(value, find_in_entry, s, NULL);
    } else if (type->kind >= AYNA_KIND_OPTIONAL && type->kind <= AYNA_KIND_POINTER &&
               type->storage != AYNA_STORAGE_LINK && type->storage != AYNA_STORAGE_WEAK &&
               ayna_ref_target(value, &part, NULL) == AYNA_OK && part.data) {
        find(s, part);
    }
}

static bool find(search *s, ayna_ref value) {
    s->is_found = value.data == s->culprit.data && ayna_ref_type(value) == s->culprit.type;
    if (s->is_found || s->budget == 0 || s->depth > 2 * AYNA_WALK_DEPTH)
        return s->is_found;
    s->budget--;
    s->depth++;
    find_inside(s, value);
    s->depth--;
    return s->is_found;
}

void ayna_blame(ayna_place root, ayna_place culprit, ayna_error *error) {
    search s = {culprit, error, 0, (size_t)1 << 24, false};
    if (error && !find(&s, ayna_place_ref(root, AYNA_VIEW_EXACT)) && culprit.field)
        ayna_error_in_field(error, culprit.field->name);
}
