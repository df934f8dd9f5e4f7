/* A list of strings that lasts until the program ends. All zeroes is an empty one. */
#ifndef AYNA_CLI_LIST_H
#define AYNA_CLI_LIST_H

#include <stddef.h>

typedef struct cli_list {
    const char **items; /* Ends with NULL, or is NULL while the list is empty. */
    size_t count;
} cli_list;

void cli_list_add(cli_list *list, const char *item);

/* `items` ends with NULL, and may be NULL. */
void cli_list_add_all(cli_list *list, const char *const *items);

/* Also drops repeated items. */
void cli_list_sort(cli_list *list);

/* The SHA-256 of the items, in hexadecimal. */
const char *cli_list_digest(cli_list list);

#endif
