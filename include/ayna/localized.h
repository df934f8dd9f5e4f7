/** Text for players to read: a source string, and the namespace and key of its translations.
 *
 *  All zeroes is empty, and it may be moved as bytes. Files hold its three fields, never a
 *  translation. Threads: as for any plain struct. */
#ifndef AYNA_LOCALIZED_H
#define AYNA_LOCALIZED_H

#include <ayna/name.h>
#include <ayna/string.h>

AYNA_BEGIN_C

typedef struct ayna_text {
    AYNA(name("namespace")) ayna_name space;
    ayna_name key;
    ayna_string source;
} ayna_text;

/** Replaces all three parts by copies. False, with nothing changed, when out of memory. */
AYNA_API bool ayna_text_assign(ayna_text *text, const char *space, const char *key,
                               const char *source);

/** Frees the source and leaves the text empty. */
AYNA_API void ayna_text_fini(ayna_text *text);

/** The translation or, if there is none or the key is empty, the source. Never NULL. */
AYNA_API const char *ayna_text_display(const ayna_text *text);

/** The engine's translations. `translate` gives a string that the engine keeps, or NULL. It is
 *  asked every time, so a change of language shows at once. */
typedef struct ayna_translator {
    const char *(*translate)(void *user, const ayna_text *text);
    void *user;
} ayna_translator;

/** Replaces the process's translator; NULL removes it.
 *  Threads: not while another thread uses Ayna. */
AYNA_API void ayna_set_translator(const ayna_translator *translator);

AYNA_END_C

#endif
