#include "cli/describe/tree.h"

#include <glib.h>
#include <stdlib.h>
#include <string.h>

#include "cli/support/report.h"

static _Noreturn void run_out_of_memory(void) {
    exit((int)cli_fail(CLI_FAILED, "out of memory"));
}

ayna_value *cli_tree_add(ayna_value *parent, const char *key) {
    ayna_value *value = key ? ayna_value_put(parent, key, strlen(key)) : ayna_value_push(parent);
    if (!value)
        run_out_of_memory();
    return value;
}

ayna_value *cli_tree_add_list(ayna_value *parent, const char *key) {
    ayna_value *list = cli_tree_add(parent, key);
    list->kind = AYNA_VALUE_LIST;
    return list;
}

void cli_tree_add_bool(ayna_value *parent, const char *key, bool value) {
    *cli_tree_add(parent, key) = (ayna_value){AYNA_VALUE_BOOL, {.boolean = value}};
}

void cli_tree_add_int(ayna_value *parent, const char *key, int64_t value) {
    *cli_tree_add(parent, key) = (ayna_value){AYNA_VALUE_INT, {.integer = value}};
}

void cli_tree_add_uint(ayna_value *parent, const char *key, uint64_t value) {
    if (value > INT64_MAX)
        *cli_tree_add(parent, key) = (ayna_value){AYNA_VALUE_UINT, {.large = value}};
    else
        cli_tree_add_int(parent, key, (int64_t)value);
}

void cli_tree_add_text(ayna_value *parent, const char *key, const char *text) {
    if (!text)
        return;
    /* A header need not be in UTF-8, and JSON must. */
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    ayna_value *value = cli_tree_add(parent, key);
    value->kind = AYNA_VALUE_STRING;
    if (!ayna_string_set(&value->as.string, valid))
        run_out_of_memory();
}

const ayna_value *cli_tree_find(const ayna_value *map, const char *key) {
    static const ayna_value null;
    const ayna_value *value = ayna_value_find(map, key, strlen(key));
    return value ? value : &null;
}

ayna_value_list cli_tree_list(const ayna_value *map, const char *key) {
    const ayna_value *value = cli_tree_find(map, key);
    return value->kind == AYNA_VALUE_LIST ? value->as.list : (ayna_value_list){0};
}

size_t cli_tree_size(const ayna_value *map, const char *key) {
    const ayna_value *value = cli_tree_find(map, key);
    return value->kind == AYNA_VALUE_INT ? (size_t)value->as.integer : 0;
}

const char *cli_tree_text(const ayna_value *map, const char *key) {
    const ayna_value *value = cli_tree_find(map, key);
    return value->kind == AYNA_VALUE_STRING ? ayna_string_text(&value->as.string) : "";
}
