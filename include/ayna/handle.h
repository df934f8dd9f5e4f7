/** Handles: the safe way for a script, an inspector or another object to keep an engine's object.
 *
 *  A handle is tracked until the host says that its object is gone, lent for one call, or stands
 *  for the engine's own id. Once it has ended it never works again, whatever reuses the address.
 *  Threads: any. Resolving takes no lock and allocates nothing, but a handle keeps nothing alive:
 *  no thread may destroy an object that another is using. See docs/engine-types.md. */
#ifndef AYNA_HANDLE_H
#define AYNA_HANDLE_H

#include <ayna/annotate.h>
#include <ayna/hooks.h>
#include <ayna/ref.h>

AYNA_BEGIN_C

/** `{0}` is null. It means nothing outside its process. */
typedef struct ayna_handle {
    uint32_t slot;
    uint32_t generation;
} ayna_handle;

enum { AYNA_MAX_ID_SIZE = 16 };

/** Tracks an object, as its dynamic type, or finds that it already is. `handle` may be NULL. */
AYNA_API ayna_result ayna_track(ayna_ref object, ayna_handle *handle, ayna_error *error);

/** Says that these bytes are gone: ends every handle to an object that starts within them. */
AYNA_API void ayna_untrack(const void *object, size_t size);

/** Says that these bytes have moved, as by `memmove` or `realloc`: handles to the objects wholly
 *  within them follow. Untrack whatever they overwrite first. */
AYNA_API void ayna_track_move(const void *from, void *to, size_t size);

/** A new handle to an object that is only known to last for now. End it when the call returns. */
AYNA_API ayna_result ayna_lend(ayna_ref object, ayna_handle *handle, ayna_error *error);

/** A new handle that keeps a copy of `id`, and resolves it on every access. The id's type has
 *  `handle(resolve)` and is plain data of at most AYNA_MAX_ID_SIZE bytes. End it after use. */
AYNA_API ayna_result ayna_handle_from_id(ayna_ref id, ayna_handle *handle, ayna_error *error);

/** Ends one handle, and leaves its object alone. One that is null or has ended is allowed. */
AYNA_API void ayna_handle_end(ayna_handle handle);

/** The object, where it is now. AYNA_STALE if the handle is null or its object is gone. */
AYNA_API ayna_result ayna_handle_resolve(ayna_handle handle, ayna_ref *out, ayna_error *error);

/** The handle that `ayna_track` gave for this object; AYNA_NOT_FOUND if it is not tracked. */
AYNA_API ayna_result ayna_handle_find(ayna_ref object, ayna_handle *handle, ayna_error *error);

/** Aims a tracked or lent handle at the object that replaces its own. */
AYNA_API ayna_result ayna_handle_aim(ayna_handle handle, ayna_ref object, ayna_error *error);

/** Lists the handles of all tracked objects. Null starts and ends. */
AYNA_API ayna_handle ayna_handle_next(ayna_handle previous);

static inline bool ayna_handle_is_null(ayna_handle handle) {
    return handle.slot == 0;
}

/** The hooks of `ayna_guid`. */
AYNA_API ayna_result ayna_guid_save(const void *guid, void *saved,
                                    const ayna_hook_context *context);
AYNA_API ayna_result ayna_guid_load(void *guid, const void *saved,
                                    const ayna_hook_context *context);

/** An identity that lasts between runs. All zeroes is null, which files hold as "". */
typedef struct AYNA(saved_as(ayna_string, ayna_guid_save, ayna_guid_load)) ayna_guid {
    uint8_t bytes[16]; /**< In the order of its text. */
} ayna_guid;

enum { AYNA_GUID_TEXT_SIZE = 37 };

/** Reads 32 hex digits in either case, with or without the usual hyphens and braces; or "". */
AYNA_API ayna_result ayna_guid_parse(const char *text, ayna_guid *guid, ayna_error *error);

/** Writes text like "123e4567-e89b-12d3-a456-426614174000". */
AYNA_API void ayna_guid_format(ayna_guid guid, char text[AYNA_GUID_TEXT_SIZE]);

AYNA_API bool ayna_guid_is_null(ayna_guid guid);

/** Gives a tracked object the GUID by which references find it, until it is gone.
 *  AYNA_CONFLICT if it has another, or another object has this one. */
AYNA_API ayna_result ayna_handle_set_guid(ayna_handle tracked, ayna_guid guid, ayna_error *error);

/** Null if its object has none, or is gone. */
AYNA_API ayna_guid ayna_handle_guid(ayna_handle handle);

/** The tracked object that has this GUID now; else null. */
AYNA_API ayna_handle ayna_handle_find_guid(ayna_guid guid);

/** Frees the process's names and handles, for a clean exit or before `ayna_set_allocator`.
 *  None made before may be used again. Threads: not while another thread uses Ayna. */
AYNA_API void ayna_context_clear(void);

AYNA_END_C

#endif
