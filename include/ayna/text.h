/** Objects to and from text, in any format. <ayna/json.h> has the short calls for JSON.
 *
 *  One reader and one writer hold the rules, which docs/json.md lists; a format only supplies
 *  syntax. Whatever is saved loads again: what could not fails the save. Options may be NULL.
 *  Threads: as for the objects. The first use of a type takes the registry's lock. */
#ifndef AYNA_TEXT_H
#define AYNA_TEXT_H

#include <stdio.h>

#include <ayna/memory.h>
#include <ayna/ref.h>
#include <ayna/value.h>

AYNA_BEGIN_C

/** A text format, such as `ayna_json()`. <ayna/syntax.h> shows how to add one. */
typedef struct ayna_syntax ayna_syntax;

/** How many lists and objects may be open at once, unless the options say otherwise. */
#define AYNA_DEFAULT_MAX_DEPTH 512

/** The memory that one read may take is this, plus AYNA_DEFAULT_MEMORY_PER_BYTE for each byte of
 *  its input, unless the options say otherwise. */
#define AYNA_DEFAULT_MAX_MEMORY ((size_t)1 << 30)
#define AYNA_DEFAULT_MEMORY_PER_BYTE 64

/** The keys that a read found no field for, with their values, each tied to the object that it
 *  was in. A write of the same root puts them back. They are tied by address, so they are lost
 *  from list elements that move in between. */
typedef struct ayna_unknown_keys ayna_unknown_keys;

/** An empty collection, or NULL when out of memory. */
AYNA_API ayna_unknown_keys *ayna_unknown_keys_create(void);
/** NULL is allowed. */
AYNA_API void ayna_unknown_keys_destroy(ayna_unknown_keys *keys);
/** How many keys it holds, over all objects. */
AYNA_API size_t ayna_unknown_keys_count(const ayna_unknown_keys *keys);
/** One object's keys as a map, or NULL. It lasts until `keys` is read into again or destroyed. */
AYNA_API const ayna_value *ayna_unknown_keys_of(const ayna_unknown_keys *keys, ayna_ref object);

typedef struct ayna_read_options {
    /** Puts the result here. It is then const, ends with the arena, and is not given to
     *  `ayna_destroy`. A failed read leaves the arena as it was. */
    ayna_arena *arena;
    /** The name of the text in errors and warnings. For a file, the default is its path. */
    const char *name;
    size_t max_depth;
    /** Bytes for the elements, strings and objects of the result. */
    size_t max_memory;
    /** Gets unknown keys and values outside their `range`, in place of the process's hook. */
    ayna_warning_hook warnings;
    /** Makes a value outside its `range` an error rather than a warning. */
    bool strict_ranges;
    /** Collects unknown keys, which are still warned about. A successful read replaces what it
     *  held before. */
    ayna_unknown_keys *unknown_keys;
    /** An owning pointer whose `"$type"` is not in the registry stays null, with a warning. So do
     *  links into such an object, or into the value of an unknown key. */
    bool skips_unknown_types;
    /** For the hooks `load`, `migrate` and `after_load`. */
    void *user;
} ayna_read_options;

/** How an object's dynamic type is spelled. Both are always read. */
typedef enum ayna_style {
    AYNA_STYLE_AYNA,   /**< `"$type"` beside the fields. */
    AYNA_STYLE_PICCOLO /**< `{"$typeName": ..., "$context": {...}}`. */
} ayna_style;

typedef struct ayna_write_options {
    /** No spaces or line breaks, not even at the end. */
    bool compact;
    ayna_style style;
    size_t max_depth;
    /** From the read that made the object. */
    const ayna_unknown_keys *unknown_keys;
    /** For the hook `save`. */
    void *user;
} ayna_write_options;

/** Takes text piece by piece. `write` returns false to stop, which fails the call with AYNA_IO. */
typedef struct ayna_sink {
    bool (*write)(void *user, const char *bytes, size_t length);
    void *user;
} ayna_sink;

/** A sink that writes to an open stream, and does not flush it. */
AYNA_API ayna_sink ayna_sink_of(FILE *stream);

/** Makes a root of `type`, or of the subtype that the text names. The text needs no terminator or
 *  padding, and is not referred to afterwards. A failed read leaves no object. */
AYNA_API ayna_result ayna_read(const ayna_syntax *syntax, const ayna_type *type, const char *text,
                               size_t length, const ayna_read_options *options, ayna_ref *root,
                               ayna_error *error);

/** The same for a file, whose path is UTF-8. */
AYNA_API ayna_result ayna_read_file(const ayna_syntax *syntax, const ayna_type *type,
                                    const char *path, const ayna_read_options *options,
                                    ayna_ref *root, ayna_error *error);

/** The same for the rest of an open stream, such as standard input. */
AYNA_API ayna_result ayna_read_stream(const ayna_syntax *syntax, const ayna_type *type,
                                      FILE *stream, const ayna_read_options *options,
                                      ayna_ref *root, ayna_error *error);

/** Appends the object to `text`. `ayna_string_set(text, "")` empties one and keeps its memory. */
AYNA_API ayna_result ayna_write(const ayna_syntax *syntax, ayna_ref object,
                                const ayna_write_options *options, ayna_string *text,
                                ayna_error *error);

/** Creates or replaces a file, whose path is UTF-8, streaming it in every format but TOML.
 *  The old file stays whole until the new one is, and passes on its permissions. A symbolic link
 *  is followed. A failure leaves no new file behind. */
AYNA_API ayna_result ayna_write_file(const ayna_syntax *syntax, ayna_ref object,
                                     const ayna_write_options *options, const char *path,
                                     ayna_error *error);

/** Streams the object to `sink`, which may already have part of the text when the call fails. */
AYNA_API ayna_result ayna_write_sink(const ayna_syntax *syntax, ayna_ref object,
                                     const ayna_write_options *options, ayna_sink sink,
                                     ayna_error *error);

/** Shows any object to people, as indented JSON with its `transient` members too. What could not
 *  be saved is described in angle brackets. Only memory or the sink can make it fail. */
AYNA_API ayna_result ayna_print_sink(ayna_ref object, ayna_sink sink, ayna_error *error);

/** The same, on standard output. */
AYNA_API ayna_result ayna_print(ayna_ref object, ayna_error *error);

AYNA_END_C

#endif
