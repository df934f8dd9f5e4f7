/* Describing functions, properties and variables. */
#include <glib.h>

#include <ayna/function.h>

#include "cli/describe/describe.h"
#include "cli/describe/tree.h"

static const char *kind_of(const ayna_function *function) {
    uint32_t flags = ayna_function_flags(function);
    if (flags & AYNA_FUNCTION_CONSTRUCTOR)
        return "constructor";
    if (flags & AYNA_FUNCTION_GETTER)
        return "getter";
    if (flags & AYNA_FUNCTION_SETTER)
        return "setter";
    if (flags & AYNA_FUNCTION_VARIABLE)
        return "variable";
    if (flags & AYNA_FUNCTION_METHOD)
        return "method";
    return "function";
}

static void describe_function(const ayna_function *function, ayna_value *description) {
    const ayna_function_desc *desc = ayna_function_describe(function);
    size_t size = ayna_function_format(function, NULL, 0) + 1;
    g_autofree char *declaration = g_malloc(size);
    ayna_function_format(function, declaration, size);
    if (desc->name[0])
        cli_tree_add_text(description, "name", desc->name);
    cli_tree_add_text(description, "kind", kind_of(function));
    cli_tree_add_text(description, "declaration", declaration);
    cli_describe_attributes(desc->attributes, desc->flags, NULL, description);
    cli_describe_doc(desc->doc, description);
}

void cli_describe_functions(const ayna_registry *registry, const ayna_type *owner,
                            ayna_value *description) {
    const ayna_function *function = NULL;
    while ((function = ayna_registry_next_function(registry, owner, function)))
        describe_function(function, cli_tree_add(cli_tree_add(description, "functions"), NULL));
}
