/* Telling objects what a patch did to them, once all of it is done. */
#include <stdlib.h>

#include "core/registry.h"
#include "edit/change.h"
#include "edit/locate.h"
#include "object/property.h"

static bool is_splice(const ayna_change *change) {
    return change->operation == AYNA_OPERATION_INSERT || change->operation == AYNA_OPERATION_REMOVE;
}

/* The length of the path of the list that an insertion or a removal is in. */
static size_t list_length(const ayna_change *splice) {
    return (size_t)(strrchr(splice->path, '[') - splice->path);
}

/* Makes a path follow its element across an insertion or a removal. */
static bool follow(ayna_string *path, const ayna_change *splice) {
    const char *text = ayna_string_text(path);
    size_t length = list_length(splice);
    if (strncmp(text, splice->path, length + 1) != 0)
        return true;
    char *rest = NULL;
    unsigned long long index = strtoull(text + length + 1, &rest, 10);
    unsigned long long start = strtoull(splice->path + length + 1, NULL, 10);
    if (index < start)
        return true;
    if (index - start < splice->before.count)
        return ayna_string_assign(path, text, length);
    char digits[32];
    (void)snprintf(digits, sizeof digits, "%llu",
                   index - splice->before.count + splice->after.count);
    ayna_string moved = {0};
    bool has_room = ayna_string_assign(&moved, text, length + 1) &&
                    ayna_string_append(&moved, digits, strlen(digits)) &&
                    ayna_string_append(&moved, rest, strlen(rest));
    ayna_string_fini(path);
    *path = moved;
    return has_room;
}

typedef struct listener {
    ayna_place object;
    const ayna_field *field;
} listener;

/* Tells each object on a path, innermost first. A path may be far longer than a stack is deep. */
static void notify_along(ayna_ref ref, const char *path) {
    AYNA_ARRAY(listener) outer = {0};
    ayna_path_step step;
    bool is_reached = true;
    for (const char *rest = path; *rest && is_reached;) {
        ayna_ref holder = {0};
        is_reached = ayna_path_next(&rest, rest == path, &step, NULL) == AYNA_OK &&
                     ayna_path_take(&ref, step, &holder, NULL) == AYNA_OK;
        listener next = {ayna_ref_place(holder), is_reached ? ayna_ref_field(ref) : NULL};
        if (holder.data && !AYNA_ARRAY_PUSH(&outer, next))
            ayna_notify(next.object, next.field);
    }
    ayna_place last = ayna_ref_place(ref);
    if (is_reached && ayna_settle(&last, NULL) == AYNA_OK && last.type->kind == AYNA_KIND_STRUCT)
        ayna_notify(last, NULL);
    for (size_t i = outer.count; i-- > 0;)
        ayna_notify(outer.data[i].object, outer.data[i].field);
    AYNA_ARRAY_FINI(&outer);
}

void ayna_patch_notify(const ayna_patch *patch, ayna_ref object, bool is_reversed) {
    if (!atomic_load_explicit(&ayna_ref_type(object)->registry->has_watched_edits,
                              memory_order_relaxed))
        return;
    size_t end = 0; /* Of the insertions and removals. */
    for (size_t i = 0; i < patch->changes.count; i++) {
        ayna_change change = ayna_patch_change(patch, i, is_reversed);
        end = is_splice(&change) ? i + 1 : end;
    }
    for (size_t i = 0; i < patch->changes.count; i++) {
        ayna_change change = ayna_patch_change(patch, i, is_reversed);
        ayna_string path = ayna_string_borrow(change.path);
        bool has_path =
            !is_splice(&change) || ayna_string_assign(&path, change.path, list_length(&change));
        for (size_t later = i + 1; later < end && has_path; later++) {
            ayna_change splice = ayna_patch_change(patch, later, is_reversed);
            has_path = !is_splice(&splice) || follow(&path, &splice);
        }
        notify_along(object, has_path ? ayna_string_text(&path) : "");
        ayna_string_fini(&path);
    }
}
