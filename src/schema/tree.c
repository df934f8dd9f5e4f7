#include "schema/tree.h"

#include <ayna/json.h>
#include <ayna/object.h>

#include "core/registry.h"
#include "object/write.h"

ayna_value *ayna_tree_start(ayna_tree *tree, const ayna_registry *registry, ayna_error *error) {
    *tree = (ayna_tree){.error = error};
    tree->result = ayna_create(registry->builtins[AYNA_TYPE_VALUE], &tree->root, error);
    return tree->root.data;
}

ayna_result ayna_tree_finish(ayna_tree *tree, ayna_ref *root) {
    if (tree->result == AYNA_OK)
        *root = tree->root;
    else
        ayna_destroy(tree->root.data);
    return tree->result;
}

ayna_value *ayna_tree_add(ayna_tree *tree, ayna_value *parent, const char *key) {
    if (tree->result != AYNA_OK)
        return NULL;
    ayna_value *added = key ? ayna_value_put(parent, key, strlen(key)) : ayna_value_push(parent);
    if (!added)
        tree->result = ayna_fail_memory(tree->error);
    return added;
}

static void add_input(ayna_tree *tree, ayna_value *parent, const char *key, ayna_input input) {
    ayna_ref added = ayna_ref_of(ayna_ref_type(tree->root), ayna_tree_add(tree, parent, key));
    if (added.data)
        tree->result = ayna_write_checked(added, added, input, tree->error);
}

void ayna_tree_text(ayna_tree *tree, ayna_value *parent, const char *key, const char *text) {
    if (text)
        add_input(tree, parent, key,
                  (ayna_input){.number.kind = AYNA_KIND_STRING, .text = {text, strlen(text)}});
}

void ayna_tree_number(ayna_tree *tree, ayna_value *parent, const char *key, ayna_number number) {
    add_input(tree, parent, key, (ayna_input){.number = number});
}

void ayna_tree_size(ayna_tree *tree, ayna_value *parent, const char *key, size_t size) {
    ayna_tree_number(tree, parent, key, ayna_number_uint(size));
}

static void ignore(void *user, const ayna_error *warning) {
    (void)user;
    (void)warning;
}

ayna_result ayna_reread(ayna_ref object, const ayna_type *type, ayna_ref *root, ayna_error *error) {
    ayna_string text = {0};
    ayna_result result =
        ayna_json_write(object, &(ayna_write_options){.compact = true}, &text, error);
    if (result == AYNA_OK)
        result = ayna_json_read(type, ayna_string_text(&text), ayna_string_length(&text),
                                &(ayna_read_options){.warnings.warn = ignore}, root, error);
    ayna_string_fini(&text);
    return result;
}

void ayna_tree_object(ayna_tree *tree, ayna_value *parent, const char *key, ayna_ref object) {
    ayna_ref value;
    ayna_result result = tree->result == AYNA_OK
                             ? ayna_reread(object, ayna_ref_type(tree->root), &value, NULL)
                             : tree->result;
    if (result == AYNA_NO_MEMORY && tree->result == AYNA_OK)
        tree->result = ayna_fail_memory(tree->error);
    if (result != AYNA_OK)
        return;
    ayna_value *added = ayna_tree_add(tree, parent, key);
    if (added) {
        *added = *(ayna_value *)value.data;
        *(ayna_value *)value.data = (ayna_value){0};
    }
    ayna_destroy(value.data);
}
