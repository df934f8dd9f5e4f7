/** Tables through which Ayna works on classes and containers whose insides it cannot see.
 *
 *  <ayna/ayna.hpp> fills them for C++. No function here may throw or `longjmp`: one that can fail
 *  returns false or NULL and leaves its object valid. See docs/adapters.md. */
#ifndef AYNA_ADAPTER_H
#define AYNA_ADAPTER_H

#include <ayna/api.h>

AYNA_BEGIN_C

enum {
    AYNA_CLASS_NO_DEFAULT = 1 << 0, /**< Abstract, or without a default constructor. */
    AYNA_CLASS_NO_COPY = 1 << 1     /**< Without a usable copy constructor. */
};

/** The special members of a C++ class or an adapted container. NULL means trivial or absent. */
typedef struct ayna_class_ops {
    uint32_t flags;
    /** Default-initialises storage that the runtime has zeroed. */
    bool (*construct)(void *storage);
    bool (*copy)(void *storage, const void *from);
    void (*destruct)(void *object);
    /** The class's own `operator new` and `operator delete`. */
    void *(*allocate)(void);
    void (*deallocate)(void *storage);
    /** With virtual functions: the most derived object that `object` is part of. */
    void *(*complete)(const void *object);
    /** With virtual functions and RTTI: `typeid(*object).name()`, or the class's own for NULL. */
    const char *(*rtti_name)(const void *object);
    /** With a virtual destructor: `delete object`, for a subtype that is not reflected. */
    void (*delete_object)(void *object);
} ayna_class_ops;

typedef struct ayna_string_ops {
    /** The bytes, followed by a terminator. */
    const char *(*view)(const void *string, size_t *length);
    /** `text` may point into the string itself. */
    bool (*assign)(void *string, const char *text, size_t length);
} ayna_string_ops;

/** A sequence. It gives `data` if contiguous, else `at`; one of packed bools gives the bit pair. */
typedef struct ayna_list_ops {
    size_t (*size)(const void *list);
    void *(*data)(const void *list);
    void *(*at)(const void *list, size_t index);
    bool (*get_bit)(const void *list, size_t index);
    void (*set_bit)(void *list, size_t index, bool value);
    /** Inserts value-initialised elements before `index`, moving the others. Appending takes
     *  amortised constant time. NULL if elements cannot be made. */
    bool (*insert)(void *list, size_t index, size_t count);
    bool (*erase)(void *list, size_t index, size_t count);
    /** Its elements cannot move, so those two are only ever asked about its end. */
    bool changes_only_at_end;
} ayna_list_ops;

/** Where an owned member's storage comes from, such as C++'s `operator new`. */
typedef struct ayna_heap_ops {
    void *(*allocate)(size_t size, size_t align);
    void (*release)(void *block, size_t align);
} ayna_heap_ops;

/** `new T[n]` and `delete[]`, for an owned pointer-plus-count whose elements are C++ classes. */
typedef struct ayna_block_ops {
    void *(*create)(size_t count);
    void (*destroy)(void *block);
    /** Move-assigns one element. */
    bool (*move)(void *to, void *from);
} ayna_block_ops;

/** Sees one entry of a map; returns false to stop. In a set, `value` is the key again. */
typedef bool (*ayna_entry_fn)(void *user, const void *key, void *value);

/** A map or a set. Where a map gives a value, a set gives its key. */
typedef struct ayna_map_ops {
    /** Equal maps list their entries in the same order. */
    bool is_ordered;
    size_t (*size)(const void *map);
    /** Returns false if `visit` did. */
    bool (*each)(const void *map, ayna_entry_fn visit, void *user);
    void *(*find)(const void *map, const void *key);
    /** The value under `key`, value-initialised if the key is new. Other entries stay where they
     *  are in memory. NULL if values cannot be made. */
    void *(*insert)(void *map, const void *key, bool *added);
    void (*erase)(void *map, const void *key);
    void (*clear)(void *map);
} ayna_map_ops;

/** A variant, or an optional: that has index 0 when empty and 1 when full. */
typedef struct ayna_choice_ops {
    /** SIZE_MAX for a variant that holds nothing. */
    size_t (*index)(const void *choice);
    /** The live value, or NULL. */
    void *(*get)(const void *choice);
    /** Replaces the live value by a value-initialised alternative. */
    bool (*emplace)(void *choice, size_t index);
} ayna_choice_ops;

typedef struct ayna_pointer_ops ayna_pointer_ops;

/** A smart pointer. Targets are passed as pointers to its element type. */
struct ayna_pointer_ops {
    /** Its own destructor frees an owned target. If not, Ayna does, as for a raw pointer. */
    bool frees_target;
    /** For a shared pointer that counts nothing: its targets live in their root's storage. */
    bool borrows_target;
    void *(*get)(const void *pointer);
    /** Aims an empty pointer at `target`, whose dynamic type is `type`. An owned or shared pointer
     *  takes over an object made as by `new`; on failure the object stays with the caller. */
    bool (*set)(void *pointer, void *target, const ayna_type *type);
    /** Empties the pointer. An owned target is not freed; a shared one loses this owner. */
    void (*detach)(void *pointer);
    /** Optional: the name of the target's dynamic type, qualified or short. */
    const char *(*type_name)(const void *pointer);
    /** Shared pointers: how many own the target. */
    size_t (*use_count)(const void *pointer);
    /** Shared and weak pointers: aims at `target` and joins the ownership of `other`, a shared
     *  pointer to the same object that may have another element type. */
    bool (*share)(void *pointer, void *target, const void *other,
                  const ayna_pointer_ops *other_ops);
    /** For `share` to call on `other`: stores its owner in `*owner` if both are of `family`. */
    bool (*lend_owner)(const void *pointer, const char *family, void *owner);
};

AYNA_END_C

#endif
