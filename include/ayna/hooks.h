/** The functions that a type can supply, each named by the attribute that it comes from.
 *
 *  A marked function has the signature below, with the type's own pointer in place of `void *`.
 *  It may leave out a trailing `context` or `field`, and return nothing if it cannot fail.
 *  None may throw or `longjmp`. See docs/hooks.md. */
#ifndef AYNA_HOOKS_H
#define AYNA_HOOKS_H

#include <ayna/error.h>
#include <ayna/value.h>

AYNA_BEGIN_C

typedef struct ayna_hook_context {
    const ayna_type *type; /**< The type that has the hook. */
    void *user;            /**< From the options of the read or write; else NULL. */
    ayna_error *error;     /**< For `ayna_error_raise`. May be NULL. */
} ayna_hook_context;

typedef struct ayna_hooks {
    /** Runs on an object that already has its members' defaults. */
    void (*init)(void *object);
    /** Fills uninitialised storage. For types that the compiler could copy as bytes. */
    void (*copy)(void *storage, const void *from);
    /** Replaces member-wise freeing. */
    void (*destroy)(void *object);
    /** Replaces member-wise comparison. Without `hash`, all its objects then hash alike. */
    bool (*equal)(const void *a, const void *b);
    uint64_t (*hash)(const void *object);
    /** Appends a form for people to `text`; false when out of memory. */
    bool (*print)(const void *object, ayna_string *text);
    /** `saved_as(Type, save, load)`. `saved` is a default `Type` to fill, or one to read. */
    ayna_result (*save)(const void *object, void *saved, const ayna_hook_context *context);
    ayna_result (*load)(void *object, const void *saved, const ayna_hook_context *context);
    /** Turns data saved at `version` into data of the next one. */
    ayna_result (*migrate)(ayna_value *data, uint32_t version, const ayna_hook_context *context);
    /** Runs once a read has resolved its links, children first. A failure rejects the read. */
    ayna_result (*after_load)(void *object, const ayna_hook_context *context);
    /** Runs after an edit to, or inside, one of its fields; NULL if all of it was replaced. */
    void (*after_change)(void *object, const ayna_field *field);
    /** `handle(resolve)`: the object that an engine's id stands for now, or NULL. */
    void *(*resolve)(const void *id);
} ayna_hooks;

AYNA_END_C

#endif
