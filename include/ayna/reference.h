/** Members that refer to an object, an asset or a type without owning it.
 *
 *      AYNA_WEAK(Enemy) target;
 *      AYNA_WEAK_SET(&turret->target, enemy_type, enemy, &error);
 *      Enemy *found = AYNA_WEAK_GET(&turret->target);
 *
 *  All zeroes is null, and each is only bytes. Files hold each as a string, and `ayna_set_string`
 *  takes the same one. A macro's `type` is the registry's record of the member's own argument.
 *  Threads: as for any plain struct. See docs/engine-types.md. */
#ifndef AYNA_REFERENCE_H
#define AYNA_REFERENCE_H

#include <ayna/function.h>
#include <ayna/handle.h>
#include <ayna/name.h>

AYNA_BEGIN_C

/** What the references hold. The members are for reading only. */
typedef struct ayna_weak {
    ayna_handle handle;
    const ayna_type *type;
} ayna_weak;

typedef struct ayna_lazy {
    ayna_guid guid;
    const ayna_type *type;
} ayna_lazy;

typedef struct ayna_soft {
    ayna_name path;
    const ayna_type *type;
} ayna_soft;

typedef struct ayna_subtype {
    const ayna_type *type;
} ayna_subtype;

/* The names are long because they hide those of the target's fields in paths. */
#define AYNA_STATE(State) AYNA(hidden, noscript, readonly) State ayna_state
/* NOLINTNEXTLINE(bugprone-macro-parentheses): never read; it gives the macros below their type. */
#define AYNA_TYPED(Type) AYNA(skip) Type *ayna_typed

/** A tracked object. It turns null when that is gone. It is saved as the object's GUID, and saving
 *  fails if a live object has none. */
#define AYNA_WEAK(Type)                                                                            \
    struct AYNA(instance("ayna_weak", Type), handle(ayna_weak_get), equal(ayna_weak_equal),        \
                hash(ayna_weak_hash), saved_as(ayna_string, ayna_weak_save, ayna_weak_load)) {     \
        AYNA_STATE(ayna_weak);                                                                     \
        AYNA_TYPED(Type);                                                                          \
    }

/** The same for an object of any type that implements an interface. */
#define AYNA_INTERFACE(Interface)                                                                  \
    struct AYNA(instance("ayna_interface", Interface), handle(ayna_weak_get),                      \
                equal(ayna_weak_equal), hash(ayna_weak_hash),                                      \
                saved_as(ayna_string, ayna_weak_save, ayna_weak_load)) {                           \
        AYNA_STATE(ayna_weak);                                                                     \
    }

/** Whichever object has a GUID now. It works again when that object is loaded again. */
#define AYNA_LAZY(Type)                                                                            \
    struct AYNA(instance("ayna_lazy", Type), handle(ayna_lazy_get),                                \
                saved_as(ayna_string, ayna_lazy_save, ayna_lazy_load)) {                           \
        AYNA_STATE(ayna_lazy);                                                                     \
        AYNA_TYPED(Type);                                                                          \
    }

/** An asset by its path, which the engine's resolver loads on demand. */
#define AYNA_SOFT(Type)                                                                            \
    struct AYNA(instance("ayna_soft", Type), handle(ayna_soft_get),                                \
                saved_as(ayna_string, ayna_soft_save, ayna_soft_load)) {                           \
        AYNA_STATE(ayna_soft);                                                                     \
        AYNA_TYPED(Type);                                                                          \
    }

/** `Base` or a subtype by its name or path, which need not be loaded yet. */
#define AYNA_SOFT_TYPE(Base)                                                                       \
    struct AYNA(instance("ayna_soft_type", Base),                                                  \
                saved_as(ayna_string, ayna_soft_save, ayna_soft_load)) {                           \
        AYNA_STATE(ayna_soft);                                                                     \
    }

/** `Base`, or a loaded type that derives from it or implements it. */
#define AYNA_SUBTYPE(Base)                                                                         \
    struct AYNA(instance("ayna_subtype", Base),                                                    \
                saved_as(ayna_string, ayna_subtype_save, ayna_subtype_load)) {                     \
        AYNA_STATE(ayna_subtype);                                                                  \
    }

/** These return an `ayna_result`. The object is tracked, or null. */
#define AYNA_WEAK_SET(weak, type, object, error)                                                   \
    ayna_weak_set(&(weak)->ayna_state, (type),                                                     \
                  ayna_ref_of((type), 1 ? (object) : (weak)->ayna_typed), (error))
#define AYNA_INTERFACE_SET(reference, type, object_ref, error)                                     \
    ayna_weak_set(&(reference)->ayna_state, (type), (object_ref), (error))
#define AYNA_LAZY_SET(lazy, type, guid, error)                                                     \
    ayna_lazy_set(&(lazy)->ayna_state, (type), (guid), (error))
#define AYNA_SOFT_SET(soft, type, path, error)                                                     \
    ayna_soft_set(&(soft)->ayna_state, (type), (path), (error))
#define AYNA_SOFT_TYPE_SET AYNA_SOFT_SET
#define AYNA_SUBTYPE_SET(reference, type, subtype, error)                                          \
    ayna_subtype_set(&(reference)->ayna_state, (type), (subtype), (error))

/** These give a `Type *`: NULL if the target is gone, not loaded or of another type. */
#define AYNA_WEAK_GET(weak) AYNA_AS_TARGET(weak, ayna_weak_get(&(weak)->ayna_state))
#define AYNA_LAZY_GET(lazy) AYNA_AS_TARGET(lazy, ayna_lazy_get(&(lazy)->ayna_state))
#define AYNA_SOFT_GET(soft) AYNA_AS_TARGET(soft, ayna_soft_get(&(soft)->ayna_state))

/** These give a `const ayna_type *`, or NULL. */
#define AYNA_SOFT_TYPE_GET(soft) ayna_soft_type_get(&(soft)->ayna_state)
#define AYNA_SUBTYPE_GET(reference) ayna_subtype_get(&(reference)->ayna_state)

/** The same after loading the target if need be. With NULL, `error` says why. */
#define AYNA_SOFT_REQUIRE(soft, error)                                                             \
    AYNA_AS_TARGET(soft, ayna_soft_require(&(soft)->ayna_state, (error)))
#define AYNA_SOFT_TYPE_REQUIRE(soft, error) ayna_soft_type_require(&(soft)->ayna_state, (error))

/** An `ayna_ref` to the whole object, or a null one. */
#define AYNA_INTERFACE_GET(reference) ayna_weak_object(&(reference)->ayna_state)

/** Calls a method of the interface: `name, arguments, count, result, error`, as for a method. */
#define AYNA_INTERFACE_CALL(reference, ...) ayna_weak_call(&(reference)->ayna_state, __VA_ARGS__)

#if defined(__cplusplus)
#define AYNA_AS_TARGET(reference, pointer) static_cast<decltype((reference)->ayna_typed)>(pointer)
#else
#define AYNA_AS_TARGET(reference, pointer) ((__typeof__((reference)->ayna_typed))(pointer))
#endif

/** The engine's assets. Ayna keeps no cache, so it asks every time. Any function may be NULL. */
typedef struct ayna_resolver {
    /** The asset if it is in memory; else null. */
    ayna_ref (*find)(void *user, ayna_name path);
    /** Loads one that `find` did not give, and keeps it. `type` is what the reference expects. */
    ayna_result (*load)(void *user, ayna_name path, const ayna_type *type, ayna_ref *asset,
                        ayna_error *error);
    /** The same two for types whose path is not simply their name in the registry. */
    const ayna_type *(*find_type)(void *user, ayna_name path);
    ayna_result (*load_type)(void *user, ayna_name path, const ayna_type *base,
                             const ayna_type **type, ayna_error *error);
    void *user;
} ayna_resolver;

/** Replaces the process's resolver; NULL removes it. Threads: not while another uses Ayna. */
AYNA_API void ayna_set_resolver(const ayna_resolver *resolver);

#define AYNA_ENGINE_KINDS(X)                                                                       \
    X(NAME, "ayna_name")                                                                           \
    X(TEXT, "ayna_text")                                                                           \
    X(WEAK, "ayna_weak")                                                                           \
    X(INTERFACE, "ayna_interface")                                                                 \
    X(LAZY, "ayna_lazy")                                                                           \
    X(SOFT, "ayna_soft")                                                                           \
    X(SOFT_TYPE, "ayna_soft_type")                                                                 \
    X(SUBTYPE, "ayna_subtype")                                                                     \
    X(DELEGATE, "ayna_delegate")                                                                   \
    X(MULTICAST, "ayna_multicast")

#define AYNA_ENGINE_ENUMERATOR(kind, text) AYNA_ENGINE_##kind,
typedef enum ayna_engine_kind {
    AYNA_ENGINE_NONE,
    AYNA_ENGINE_KINDS(AYNA_ENGINE_ENUMERATOR)
} ayna_engine_kind;
#undef AYNA_ENGINE_ENUMERATOR

/** Which engine type this is, for bindings and editors. `ayna_type_element` is its argument. */
AYNA_API ayna_engine_kind ayna_type_engine_kind(const ayna_type *type);

/** Through reflection: aims a weak, interface or lazy reference at a handle's object, or at null.
 *  A lazy one needs the object to have a GUID. */
AYNA_API ayna_result ayna_reference_set(ayna_ref reference, ayna_handle target, ayna_error *error);

/** The object of a weak, interface, lazy or soft reference, which it loads if need be.
 *  AYNA_STALE if there is none. */
AYNA_API ayna_result ayna_reference_object(ayna_ref reference, ayna_ref *out, ayna_error *error);

/** The same for the type of a subtype or soft type reference. */
AYNA_API ayna_result ayna_reference_type(ayna_ref reference, const ayna_type **out,
                                         ayna_error *error);

/** What the macros call. */
AYNA_API ayna_result ayna_weak_set(ayna_weak *weak, const ayna_type *type, ayna_ref object,
                                   ayna_error *error);
AYNA_API ayna_ref ayna_weak_object(const ayna_weak *weak);
AYNA_API ayna_result ayna_weak_call(const ayna_weak *weak, const char *name,
                                    const ayna_arg *arguments, size_t count, ayna_any *result,
                                    ayna_error *error);
AYNA_API ayna_result ayna_lazy_set(ayna_lazy *lazy, const ayna_type *type, ayna_guid guid,
                                   ayna_error *error);
AYNA_API ayna_result ayna_soft_set(ayna_soft *soft, const ayna_type *type, const char *path,
                                   ayna_error *error);
AYNA_API void *ayna_soft_require(const ayna_soft *soft, ayna_error *error);
AYNA_API const ayna_type *ayna_soft_type_get(const ayna_soft *soft);
AYNA_API const ayna_type *ayna_soft_type_require(const ayna_soft *soft, ayna_error *error);
AYNA_API ayna_result ayna_subtype_set(ayna_subtype *reference, const ayna_type *base,
                                      const ayna_type *subtype, ayna_error *error);
AYNA_API const ayna_type *ayna_subtype_get(const ayna_subtype *reference);

/** Their hooks. */
AYNA_API void *ayna_weak_get(const void *weak);
AYNA_API void *ayna_lazy_get(const void *lazy);
AYNA_API void *ayna_soft_get(const void *soft);
AYNA_API bool ayna_weak_equal(const void *a, const void *b);
AYNA_API uint64_t ayna_weak_hash(const void *weak);
AYNA_API ayna_result ayna_weak_save(const void *weak, void *saved,
                                    const ayna_hook_context *context);
AYNA_API ayna_result ayna_weak_load(void *weak, const void *saved,
                                    const ayna_hook_context *context);
AYNA_API ayna_result ayna_lazy_save(const void *lazy, void *saved,
                                    const ayna_hook_context *context);
AYNA_API ayna_result ayna_lazy_load(void *lazy, const void *saved,
                                    const ayna_hook_context *context);
AYNA_API ayna_result ayna_soft_save(const void *soft, void *saved,
                                    const ayna_hook_context *context);
AYNA_API ayna_result ayna_soft_load(void *soft, const void *saved,
                                    const ayna_hook_context *context);
AYNA_API ayna_result ayna_subtype_save(const void *reference, void *saved,
                                       const ayna_hook_context *context);
AYNA_API ayna_result ayna_subtype_load(void *reference, const void *saved,
                                       const ayna_hook_context *context);

AYNA_END_C

#endif
