/** A document is a file with its object. Saving changes only the text of what changed, so the file
 *  keeps its comments, layout, ids, unknown keys, and objects of unknown types.
 *
 *  Change the object in any way: directly, by path, or through the calls here, which can also
 *  replace and resize borrowed members. Options may be NULL. Threads: as for the object. */
#ifndef AYNA_DOCUMENT_H
#define AYNA_DOCUMENT_H

#include <ayna/patch.h>

AYNA_BEGIN_C

typedef struct ayna_document ayna_document;

/** Loads a file. A pointer to an object of an unknown type is null, with a warning. The options'
 *  `arena` and `unknown_keys` are not used, and their `user` must outlast the document. */
AYNA_API ayna_result ayna_document_open(const ayna_syntax *syntax, const ayna_type *type,
                                        const char *path, const ayna_read_options *options,
                                        ayna_document **document, ayna_error *error);

/** The same for text, which is copied. The document then has no file. */
AYNA_API ayna_result ayna_document_read(const ayna_syntax *syntax, const ayna_type *type,
                                        const char *text, size_t length,
                                        const ayna_read_options *options, ayna_document **document,
                                        ayna_error *error);

/** Destroys the object too. NULL is allowed. */
AYNA_API void ayna_document_destroy(ayna_document *document);

/** The object, which belongs to the document and never moves. */
AYNA_API ayna_ref ayna_document_root(const ayna_document *document);

/** Storage that lasts as long as the object, for its borrowed members. */
AYNA_API ayna_arena *ayna_document_arena(ayna_document *document);

/** `ayna_patch_apply` on the object, with the document's arena. */
AYNA_API ayna_result ayna_document_apply(ayna_document *document, const ayna_patch *patch,
                                         const ayna_apply_options *options, ayna_error *error);

/** Sets the value at a path to what the JSON says, as a checked write. The path may end in a new
 *  key, or in the index just past a list. A link takes null, or its target's path as a string. */
AYNA_API ayna_result ayna_document_set(ayna_document *document, const char *path, const char *json,
                                       ayna_error *error);

/** Appends the file's text, brought up to date with the object, to `text`. To find the changes and
 *  to check the result, it loads the old text and the new, so `after_load` hooks run on those.
 *  AYNA_UNSUPPORTED if the text cannot be changed without loss; `ayna_write` then starts afresh. */
AYNA_API ayna_result ayna_document_write(const ayna_document *document, ayna_string *text,
                                         ayna_error *error);

/** Saves that text, as `ayna_write_file` would, and makes `path` the document's file. With NULL it
 *  saves over the document's file, and leaves that untouched if nothing changed. Unless it is
 *  named, a file that someone else has changed is not overwritten: that is AYNA_CONFLICT. */
AYNA_API ayna_result ayna_document_save(ayna_document *document, const char *path,
                                        ayna_error *error);

typedef struct ayna_conversion {
    const ayna_syntax *from, *to;
    ayna_read_options read;
    ayna_write_options write;
} ayna_conversion;

/** Loads a text and appends it to `out` as `ayna_write` would, but with its ids, its unknown keys
 *  and its objects of unknown types. Comments are not kept. */
AYNA_API ayna_result ayna_convert_text(const ayna_conversion *conversion, const ayna_type *type,
                                       const char *text, size_t length, ayna_string *out,
                                       ayna_error *error);

AYNA_END_C

#endif
