/* The public life cycle. */
#include "object/root.h"

#include <ayna/object.h>

#include "core/context.h"
#include "core/registry.h"
#include "object/compare.h"
#include "object/copy.h"
#include "object/life.h"
#include "object/relink.h"
#include "object/scalar.h"

typedef struct header {
    const ayna_type *type;
    void *block;
    ayna_arena arena;
    void *next_immortal;
} header;

static header *header_of(void *root) {
    return (header *)root - 1;
}

ayna_result ayna_root_allocate(const ayna_type *type, void **root, ayna_error *error) {
    AYNA_TRY(ayna_plan_require(type, error));
    if (type->kind == AYNA_KIND_LIST && type->storage >= AYNA_STORAGE_INLINE)
        return ayna_fail(error, AYNA_UNSUPPORTED,
                         "'%s' cannot stand alone: its count is in the struct that holds it",
                         type->name);
    size_t align = type->align > _Alignof(header) ? type->align : _Alignof(header);
    size_t lead = (sizeof(header) + align - 1) & ~(align - 1);
    char *block = ayna_alloc(lead + type->size, align);
    if (!block)
        return ayna_fail_memory(error);
    *root = block + lead;
    *header_of(*root) = (header){.type = type, .block = block};
    return AYNA_OK;
}

void ayna_root_release(void *root) {
    ayna_arena_fini(&header_of(root)->arena);
    ayna_free(header_of(root)->block);
}

ayna_arena *ayna_root_arena(void *root) {
    return &header_of(root)->arena;
}

void ayna_destroy(void *root) {
    if (!root)
        return;
    /* Removing any module drops all plans. Without memory for a new one, leaking is all that is
     * safe. */
    const ayna_type *type = header_of(root)->type;
    if (ayna_plan_require(type, NULL) != AYNA_OK)
        return;
    ayna_untrack_deeply(ayna_place_of(type, root));
    ayna_destruct(type, root, 1);
    ayna_root_release(root);
}

static ayna_result require_type(const ayna_type *type, ayna_error *error) {
    return type ? ayna_plan_require(type, error)
                : ayna_fail(error, AYNA_BAD_ARGUMENT, "the type is NULL");
}

ayna_result ayna_create(const ayna_type *type, ayna_ref *root, ayna_error *error) {
    void *object = NULL;
    AYNA_TRY(require_type(type, error));
    AYNA_TRY(ayna_root_allocate(type, &object, error));
    ayna_result result = ayna_construct(type, object, 1, error);
    if (result == AYNA_OK)
        *root = ayna_place_ref(ayna_place_of(type, object), AYNA_VIEW_EXACT);
    else
        ayna_root_release(object);
    return result;
}

ayna_result ayna_create_named(const ayna_registry *registry, const char *name, ayna_ref *root,
                              ayna_error *error) {
    const ayna_type *type = NULL;
    AYNA_TRY(ayna_registry_require(registry, name, &type, error));
    return ayna_create(type, root, error);
}

static bool is_packed(ayna_place value) {
    return value.field && value.field->desc->packing;
}

ayna_result ayna_clone(ayna_ref source, ayna_ref *root, ayna_error *error) {
    ayna_place from;
    void *object = NULL;
    AYNA_TRY(ayna_ref_open_whole(source, &from, error));
    AYNA_TRY(ayna_check_stands_alone(from, error));
    AYNA_TRY(ayna_root_allocate(from.type, &object, error));
    ayna_place to = ayna_place_of(from.type, object);
    ayna_result result = AYNA_OK;
    if (is_packed(from))
        ayna_scalar_store(to, ayna_scalar_load(from));
    else
        result = ayna_copy_construct(to, from.data, ayna_root_arena(object), error);
    if (result == AYNA_OK)
        *root = ayna_place_ref(to, AYNA_VIEW_EXACT);
    else
        ayna_root_release(object);
    return result;
}

ayna_result ayna_init(const ayna_type *type, void *storage, ayna_error *error) {
    AYNA_TRY(require_type(type, error));
    return ayna_construct(type, storage, 1, error);
}

ayna_result ayna_fini(ayna_ref object, ayna_error *error) {
    ayna_place value;
    AYNA_TRY(ayna_ref_open_whole(object, &value, error));
    AYNA_TRY(ayna_ref_check_write(object, error));
    ayna_untrack_deeply(value);
    ayna_strip(value);
    ayna_run_destructors(value.type, value.data, 1);
    return AYNA_OK;
}

static void release_default(void *root) {
    ayna_root_release(root);
}

/* One that owns memory is kept for good; the others go with the registry's cache. */
static bool keep_default(const ayna_type *type, void *root) {
    if (!ayna_has_trait(type, AYNA_TRAIT_HEAP_ONLY))
        return ayna_arena_on_end(&type->registry->cache, release_default, root);
    header_of(root)->next_immortal =
        atomic_exchange(&ayna_context_get()->immortals, header_of(root)->block);
    return true;
}

ayna_result ayna_default(const ayna_type *type, ayna_ref *out, ayna_error *error) {
    AYNA_TRY(require_type(type, error));
    void *object = atomic_load_explicit(&type->default_object, memory_order_acquire);
    if (!object) {
        ayna_ref made;
        AYNA_TRY(ayna_create(type, &made, error));
        ayna_lock_acquire(&type->registry->lock);
        if (!type->default_object && keep_default(type, made.data))
            ((ayna_type *)type)->default_object = made.data;
        object = type->default_object;
        ayna_lock_release(&type->registry->lock);
        if (object != made.data)
            ayna_destroy(made.data);
    }
    *out = ayna_place_ref(ayna_place_of(type, object), AYNA_VIEW_CONST | AYNA_VIEW_EXACT);
    return object ? AYNA_OK : ayna_fail_memory(error);
}

/* A number that is packed into its holder, moved out to where it is like any other. */
static void unpack(ayna_place *value, uint64_t *storage) {
    if (!is_packed(*value))
        return;
    ayna_place plain = ayna_place_of(value->type, storage);
    ayna_scalar_store(plain, ayna_scalar_load(*value));
    *value = plain;
}

ayna_result ayna_equal(ayna_ref a, ayna_ref b, bool *equal, ayna_error *error) {
    ayna_place left;
    ayna_place right;
    uint64_t storage[2];
    AYNA_TRY(ayna_ref_open_whole(a, &left, error));
    AYNA_TRY(ayna_ref_open_whole(b, &right, error));
    if (left.type != right.type) {
        *equal = false;
        return AYNA_OK;
    }
    if (ayna_controls_of(left.field) != ayna_controls_of(right.field)) {
        AYNA_TRY(ayna_check_stands_alone(left, error));
        AYNA_TRY(ayna_check_stands_alone(right, error));
    }
    unpack(&left, &storage[0]);
    unpack(&right, &storage[1]);
    return ayna_places_equal(left, right, equal, error);
}

ayna_result ayna_hash(ayna_ref object, uint64_t *hash, ayna_error *error) {
    ayna_place value;
    uint64_t storage;
    AYNA_TRY(ayna_ref_open_whole(object, &value, error));
    unpack(&value, &storage);
    if (!ayna_needs_siblings(value))
        value.field = NULL;
    return ayna_place_hash(value, hash, error);
}
