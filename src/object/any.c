#include "object/any.h"

#include <ayna/object.h>

#include "object/copy.h"
#include "object/life.h"
#include "object/root.h"

static AYNA_INLINE bool is_small(const ayna_type *type) {
    return type->size <= AYNA_ANY_LOCAL_SIZE && type->align <= _Alignof(ayna_any);
}

static bool is_link(const ayna_type *type) {
    return type->storage == AYNA_STORAGE_LINK && !ayna_has_trait(type, AYNA_TRAIT_NATIVE);
}

static AYNA_INLINE bool is_only_bytes(const ayna_type *type) {
    return !ayna_has_trait(type, AYNA_TRAIT_NATIVE | AYNA_TRAIT_OWNS | AYNA_TRAIT_REPAIRS) ||
           is_link(type);
}

/* A link could lead into the value itself, which would then be tied to its address. */
static bool fits_locally(const ayna_type *type) {
    return is_small(type) && !ayna_has_trait(type, AYNA_TRAIT_NATIVE) &&
           (type->kind == AYNA_KIND_POINTER || !ayna_has_trait(type, AYNA_TRAIT_LINKS));
}

ayna_result ayna_any_reserve(const ayna_type *type, ayna_any *any, void **storage,
                             ayna_error *error) {
    *any = (ayna_any){0};
    AYNA_TRY(ayna_plan_require(type, error));
    *storage = any->as.bytes;
    if (fits_locally(type))
        return AYNA_OK;
    AYNA_TRY(ayna_root_allocate(type, storage, error));
    memset(*storage, 0, type->size);
    return AYNA_OK;
}

static ayna_any owner_of_root(const ayna_type *type, void *root) {
    return (ayna_any){{.pointer = root}, (uintptr_t)type | AYNA_VIEW_EXACT, AYNA_ANY_ROOT};
}

ayna_result ayna_any_commit(const ayna_type *type, ayna_any *any, void *storage,
                            ayna_result result) {
    if (storage != any->as.bytes && result != AYNA_OK) {
        ayna_root_release(storage);
    } else if (storage != any->as.bytes) {
        *any = owner_of_root(type, storage);
    } else if (result == AYNA_OK) {
        any->view = (uintptr_t)type | AYNA_VIEW_EXACT;
        any->mode = is_only_bytes(type) ? AYNA_ANY_PLAIN : AYNA_ANY_LOCAL;
    }
    return result;
}

void ayna_any_free_with(ayna_any *any, void (*release)(void *)) {
    memcpy(any->as.bytes + sizeof(void *), &release, sizeof release);
    any->mode = AYNA_ANY_FOREIGN;
}

ayna_result ayna_any_create(const ayna_type *type, ayna_any *any, ayna_error *error) {
    void *storage = NULL;
    *any = (ayna_any){0};
    if (!type)
        return ayna_fail(error, AYNA_BAD_ARGUMENT, "the type is NULL");
    AYNA_TRY(ayna_any_reserve(type, any, &storage, error));
    return ayna_any_commit(type, any, storage, ayna_construct(type, storage, 1, error));
}

static AYNA_NOINLINE ayna_result clone_slowly(ayna_ref value, ayna_any *any, ayna_error *error) {
    ayna_place from;
    *any = (ayna_any){0};
    if (!value.data)
        return AYNA_OK;
    AYNA_TRY(ayna_ref_open_whole(value, &from, error));
    /* This fails for a value with borrowed members, which need a root's storage. */
    if (fits_locally(from.type) && !ayna_needs_siblings(from) &&
        !(from.field && from.field->desc->packing) &&
        ayna_copy_construct(ayna_place_of(from.type, any->as.bytes), from.data, NULL, NULL) ==
            AYNA_OK)
        return ayna_any_commit(from.type, any, any->as.bytes, AYNA_OK);
    *any = (ayna_any){0};
    AYNA_TRY(ayna_clone(value, &value, error));
    *any = owner_of_root(from.type, value.data);
    return AYNA_OK;
}

/* The word at `offset` of a value whose size is a multiple of 4. */
static AYNA_INLINE uint64_t word_at(const char *value, size_t size, size_t offset) {
    uint64_t word = 0;
    if (size >= offset + 8)
        memcpy(&word, value + offset, 8);
    else if (size > offset)
        memcpy(&word, value + offset, 4);
    return word;
}

ayna_result ayna_any_clone(ayna_ref value, ayna_any *any, ayna_error *error) {
    const ayna_type *type = ayna_ref_place(value).type;
    if (!type || (value.view & AYNA_VIEW_FIELD) ||
        !atomic_load_explicit(&type->has_plan, memory_order_acquire) || !is_small(type) ||
        ayna_has_trait(type, AYNA_TRAIT_INDIRECT) || type->size % 4)
        return clone_slowly(value, any, error);
    /* Stored whole, since a copy that follows would wait for stores of several sizes. */
    size_t size = type->size;
    *any = (ayna_any){{.words = {word_at(value.data, size, 0), word_at(value.data, size, 8),
                                 word_at(value.data, size, 16)}},
                      (uintptr_t)type | AYNA_VIEW_EXACT,
                      AYNA_ANY_PLAIN};
    return AYNA_OK;
}

ayna_any ayna_any_borrow(ayna_ref value) {
    return (ayna_any){
        {.pointer = value.data}, value.view, value.data ? AYNA_ANY_BORROWED : AYNA_ANY_EMPTY};
}

ayna_result ayna_any_copy_owned(const ayna_any *from, ayna_any *to, ayna_error *error) {
    if (from->mode != AYNA_ANY_FOREIGN)
        return clone_slowly(ayna_any_ref(from), to, error);
    *to = (ayna_any){0};
    return ayna_fail(error, AYNA_UNSUPPORTED,
                     "this '%s' is freed by a function of its own, so it can only be moved",
                     ayna_any_type(from)->name);
}

ayna_any ayna_any_move(ayna_any *from) {
    ayna_any moved = *from;
    *from = (ayna_any){0};
    return moved;
}

void ayna_any_release_owned(ayna_any *any) {
    void (*release)(void *);
    if (any->mode == AYNA_ANY_ROOT) {
        ayna_destroy(any->as.pointer);
    } else if (any->mode == AYNA_ANY_LOCAL) {
        (void)ayna_fini(ayna_any_ref(any), NULL);
    } else if (any->as.pointer) {
        memcpy(&release, any->as.bytes + sizeof(void *), sizeof release);
        release(any->as.pointer);
    }
}

ayna_ref ayna_any_ref(const ayna_any *any) {
    if (any->mode == AYNA_ANY_EMPTY)
        return (ayna_ref){0};
    bool is_elsewhere = any->mode == AYNA_ANY_BORROWED || any->mode == AYNA_ANY_ROOT;
    return (ayna_ref){is_elsewhere ? any->as.pointer : (void *)any->as.bytes, any->view};
}

const ayna_type *ayna_any_type(const ayna_any *any) {
    return ayna_ref_type(ayna_any_ref(any));
}
bool ayna_any_is_owner(const ayna_any *any) {
    return any->mode > AYNA_ANY_BORROWED;
}

ayna_result ayna_any_cast_slowly(const ayna_any *any, const ayna_type *type, const void **out,
                                 ayna_error *error) {
    ayna_ref value = ayna_any_ref(any);
    const ayna_field *field = ayna_ref_field(value);
    if (!value.data)
        return ayna_fail(error, AYNA_NOT_FOUND, "the any is empty");
    if (field && field->desc->packing)
        return ayna_fail(error, AYNA_UNSUPPORTED, "'%s' is packed, so it has no address",
                         field->name);
    AYNA_TRY(ayna_ref_cast(value, type, &value, error));
    *out = value.data;
    return AYNA_OK;
}

ayna_result ayna_any_cast(ayna_any *any, const ayna_type *type, void **out, ayna_error *error) {
    const void *address = NULL;
    AYNA_TRY(ayna_any_cast_const(any, type, &address, error));
    AYNA_TRY(ayna_ref_check_write(ayna_any_ref(any), error));
    *out = (void *)address;
    return AYNA_OK;
}
