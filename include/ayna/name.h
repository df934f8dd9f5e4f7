/** Names: text that is stored once in the process, and so is compared in constant time.
 *
 *  All zeroes is the empty name. A name is only bytes: copy it freely, or use it as a map's key.
 *  To paths, calls and files it is a string. Letter case counts.
 *  Threads: any. Only making a name that is new takes a lock and allocates. */
#ifndef AYNA_NAME_H
#define AYNA_NAME_H

#include <ayna/annotate.h>
#include <ayna/descriptor.h>

AYNA_BEGIN_C

/** How reflection reads and writes a name. */
AYNA_API const char *ayna_name_view(const void *name, size_t *length);
AYNA_API bool ayna_name_assign(void *name, const char *text, size_t length);
static const ayna_string_ops ayna_name_string_ops = {ayna_name_view, ayna_name_assign};
static const ayna_container_ops ayna_name_ops = {
    &ayna_name_string_ops, NULL, NULL, NULL, NULL, NULL, NULL, NULL};

typedef struct AYNA(adapter(string, ayna_name_ops)) ayna_name {
    const char *interned; /**< Private. */
} ayna_name;

/** NULL is the empty name. False, with nothing changed, when out of memory. */
AYNA_API bool ayna_name_set(ayna_name *name, const char *text);

/** Gives the name with this text only if it has been made before, so it never uses memory. */
AYNA_API bool ayna_name_find(const char *text, ayna_name *name);

/** Terminated and never NULL. It lasts until `ayna_context_clear`. */
static inline const char *ayna_name_text(ayna_name name) {
    return name.interned ? name.interned : "";
}

static inline bool ayna_name_equal(ayna_name a, ayna_name b) {
    return a.interned == b.interned;
}

AYNA_END_C

#endif
