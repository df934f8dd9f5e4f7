/* Short ways to build and read a dynamic value. Running out of memory ends the program. */
#ifndef AYNA_CLI_TREE_H
#define AYNA_CLI_TREE_H

#include <ayna/value.h>

/* A new null, under `key` in a map or at the end of a list where `key` is NULL. */
ayna_value *cli_tree_add(ayna_value *parent, const char *key);

ayna_value *cli_tree_add_list(ayna_value *parent, const char *key);
void cli_tree_add_bool(ayna_value *parent, const char *key, bool value);
void cli_tree_add_int(ayna_value *parent, const char *key, int64_t value);
void cli_tree_add_uint(ayna_value *parent, const char *key, uint64_t value);
/* Adds nothing for NULL. */
void cli_tree_add_text(ayna_value *parent, const char *key, const char *text);

/* These give null, an empty list, zero or "" for a key that is absent. */
const ayna_value *cli_tree_find(const ayna_value *map, const char *key);
ayna_value_list cli_tree_list(const ayna_value *map, const char *key);
size_t cli_tree_size(const ayna_value *map, const char *key);
const char *cli_tree_text(const ayna_value *map, const char *key);

#endif
