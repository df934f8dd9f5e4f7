/* Building a dynamic value without checking each step: after a failed allocation every call does
 * nothing, and `ayna_tree_finish` reports it. A pointer into the value lasts until its parent
 * grows. */
#ifndef AYNA_SCHEMA_TREE_H
#define AYNA_SCHEMA_TREE_H

#include <ayna/value.h>

#include "object/scalar.h"

typedef struct ayna_tree {
    ayna_ref root;
    ayna_result result;
    ayna_error *error;
} ayna_tree;

/* The root value, or NULL. */
ayna_value *ayna_tree_start(ayna_tree *tree, const ayna_registry *registry, ayna_error *error);
ayna_result ayna_tree_finish(ayna_tree *tree, ayna_ref *root);

/* The value under `key` or, if that is NULL, a new one at the end of a list. */
ayna_value *ayna_tree_add(ayna_tree *tree, ayna_value *parent, const char *key);

/* The same, and sets it. NULL text adds nothing. */
void ayna_tree_text(ayna_tree *tree, ayna_value *parent, const char *key, const char *text);
void ayna_tree_number(ayna_tree *tree, ayna_value *parent, const char *key, ayna_number number);
void ayna_tree_size(ayna_tree *tree, ayna_value *parent, const char *key, size_t size);

/* The same for an object, as files spell it. Adds nothing if it cannot be saved. */
void ayna_tree_object(ayna_tree *tree, ayna_value *parent, const char *key, ayna_ref object);

/* Reads one object as another type, by way of its text. */
ayna_result ayna_reread(ayna_ref object, const ayna_type *type, ayna_ref *root, ayna_error *error);

#endif
