#include "cli/support/list.h"

#include <glib.h>
#include <stdlib.h>
#include <string.h>

#include "cli/support/keep.h"

void cli_list_add(cli_list *list, const char *item) {
    /* Room doubles whenever the count is a power of two. */
    if ((list->count & (list->count - 1)) == 0) {
        const char **items = cli_keep(g_malloc0_n(2 * list->count + 2, sizeof *items));
        for (size_t i = 0; i < list->count; i++)
            items[i] = list->items[i];
        list->items = items;
    }
    list->items[list->count++] = item;
}

void cli_list_add_all(cli_list *list, const char *const *items) {
    for (; items && *items; items++)
        cli_list_add(list, *items);
}

static int compare_items(const void *a, const void *b) {
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

void cli_list_sort(cli_list *list) {
    if (!list->count)
        return;
    qsort(list->items, list->count, sizeof *list->items, compare_items);
    cli_list distinct = {0};
    for (size_t i = 0; i < list->count; i++)
        if (i == 0 || strcmp(list->items[i - 1], list->items[i]) != 0)
            cli_list_add(&distinct, list->items[i]);
    *list = distinct;
}

const char *cli_list_digest(cli_list list) {
    g_autoptr(GChecksum) sum = g_checksum_new(G_CHECKSUM_SHA256);
    for (size_t i = 0; i < list.count; i++)
        g_checksum_update(sum, (const guchar *)list.items[i], (gssize)strlen(list.items[i]) + 1);
    return cli_format("%s", g_checksum_get_string(sum));
}
