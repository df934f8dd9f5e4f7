/* Memory that lasts until its pool ends. Like the rest of GLib, it aborts when there is none. */
#ifndef AYNA_GENERATOR_POOL_H
#define AYNA_GENERATOR_POOL_H

#include <stdbool.h>
#include <string.h>

#include <glib.h>

#include "core/arena.h"

typedef ayna_arena pool;

/* A zeroed object. */
#define POOL_NEW(memory, Type) ((Type *)pool_alloc((memory), sizeof(Type)))

void *pool_alloc(pool *memory, size_t size);
char *pool_text(pool *memory, const char *text, size_t length);
char *pool_format(pool *memory, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* Takes over text that GLib allocated. NULL stays NULL. */
char *pool_keep(pool *memory, char *text);

/* Keys that are texts, or that `hash` and `equal` understand. */
GHashTable *pool_table(pool *memory);
GHashTable *pool_table_by(pool *memory, GHashFunc hash, GEqualFunc equal);

/* A list of items that have a `next`. It may grow while it is walked. */
/* NOLINTBEGIN(bugprone-macro-parentheses): the arguments are types and names. */
#define LIST(Item)                                                                                 \
    struct {                                                                                       \
        Item *first, *last;                                                                        \
        unsigned count;                                                                            \
    }
#define LIST_APPEND(list, item)                                                                    \
    ((list).last = *((list).count++ ? &(list).last->next : &(list).first) = (item))
#define FOR_EACH(Item, item, list) for (Item *item = (list).first; item; item = item->next)
/* NOLINTEND(bugprone-macro-parentheses) */

typedef struct word {
    struct word *next;
    const char *text;
    const char *value; /* Where the list holds pairs. */
} word;

typedef LIST(word) words;

word *words_add(pool *memory, words *list, const char *text);
const char *words_join(pool *memory, words list, const char *separator);

/* NULL equals nothing. */
static inline bool text_is(const char *text, const char *other) {
    return text && other && strcmp(text, other) == 0;
}

#endif
