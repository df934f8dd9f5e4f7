/* What a patch is made of.
 *
 * Changes apply in order, and each is undone by exchanging its two sides. No value in a patch has
 * a link or a second owner of a shared object: those are cut before the other changes, and made
 * after them. */
#ifndef AYNA_EDIT_CHANGE_H
#define AYNA_EDIT_CHANGE_H

#include <ayna/patch.h>

#include "object/place.h"

/* The old or the new side of a change. All zeroes is no value, or a null link. */
typedef struct ayna_side {
    size_t count;
    const ayna_type *type;   /* Of the objects at `data`; NULL if there are none. */
    void *data;              /* For a link: its target, if that is outside the object. */
    const ayna_value *saved; /* Values from a file, in place of objects. */
    const char *target;      /* The path that a link leads to. */
    bool is_any;             /* An old side that is not checked. The change cannot be undone. */
} ayna_side;

typedef struct ayna_change {
    ayna_operation operation;
    const char *path; /* To insert or remove: that of the first element, or of the key. */
    ayna_side before, after;
    bool is_transient;
    size_t rank, number; /* The order in which a difference's changes must come. */
} ayna_change;

struct ayna_patch {
    const ayna_registry *registry;
    const char *type_name;
    AYNA_ARRAY(ayna_change) changes;
    ayna_arena arena; /* For paths and values. */
    void *file;       /* The root that `saved` values are in. */
};

ayna_result ayna_patch_create(const ayna_registry *registry, ayna_patch **patch, ayna_error *error);

/* A new change at the end, whose address lasts until the next. The patch ends its objects. */
ayna_result ayna_patch_add(ayna_patch *patch, ayna_operation operation, const char *path,
                           ayna_change **change, ayna_error *error);

ayna_change ayna_change_reversed(ayna_change change);

const char *ayna_operation_name(ayna_operation operation);

/* Makes a root, a dynamic value, that is the patch's file. It borrows from the patch. */
ayna_result ayna_patch_describe(const ayna_patch *patch, ayna_ref *file, ayna_error *error);

/* The type of dynamic values. */
const ayna_type *ayna_value_type(const ayna_registry *registry);

/* Makes a root of `type` that is read from the text which `value` is written as. */
ayna_result ayna_read_back(ayna_ref value, const ayna_type *type, ayna_ref *root,
                           ayna_error *error);

/* Runs `after_change` along the paths of a patch that has been applied. */
void ayna_patch_notify(const ayna_patch *patch, ayna_ref object, bool is_reversed);

static inline ayna_change ayna_patch_change(const ayna_patch *patch, size_t index, bool reverse) {
    return reverse ? ayna_change_reversed(patch->changes.data[patch->changes.count - 1 - index])
                   : patch->changes.data[index];
}

#endif
