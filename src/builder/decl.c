/* Recording declarations. */
#include "builder/decl.h"

#include <stdio.h>

#include "core/hash.h"

ayna_builder *ayna_builder_create(const char *module_name) {
    ayna_arena *arena = ayna_arena_create();
    ayna_builder *builder = arena ? AYNA_ARENA_NEW(arena, ayna_builder, 1) : NULL;
    if (builder)
        *builder = (ayna_builder){.arena = arena};
    if (!builder || !ayna_ids_reserve(&builder->by_name, arena, 1)) {
        ayna_arena_destroy(arena);
        return NULL;
    }
    if (module_name)
        builder->name = ayna_builder_text(builder, module_name, strlen(module_name));
    return builder;
}

void ayna_builder_destroy(ayna_builder *builder) {
    if (builder)
        ayna_arena_destroy(builder->arena);
}

static void *checked(ayna_builder *builder, void *block) {
    if (!block && !builder->error.code)
        (void)ayna_fail_memory(&builder->error);
    return block;
}

void *ayna_builder_take(ayna_builder *builder, size_t size) {
    void *block = ayna_arena_take(builder->arena, size, _Alignof(ayna_decl));
    return checked(builder, block) ? memset(block, 0, size) : NULL;
}

char *ayna_builder_text(ayna_builder *builder, const char *text, size_t length) {
    return checked(builder, ayna_arena_text(builder->arena, text, length));
}

static const char *kept(ayna_builder *builder, const char *text) {
    return text ? ayna_builder_text(builder, text, strlen(text)) : NULL;
}

void ayna_decl_locate(const ayna_decl *decl, ayna_error *error) {
    if (!error || error->path[0])
        return;
    for (; decl; decl = decl->parent)
        if (decl->name && *decl->name)
            ayna_error_in_field(error, decl->name);
}

void ayna_decl_fail(const ayna_decl *decl, ayna_error *error) {
    ayna_decl_locate(decl, error);
    if (!decl->builder->error.code)
        decl->builder->error = *error;
}

static ayna_decl *refuse(const ayna_decl *decl, const char *why) {
    ayna_error error;
    ayna_error_set(&error, AYNA_BAD_ARGUMENT, "%s", why);
    ayna_decl_fail(decl, &error);
    return NULL;
}

static ayna_decl *append(ayna_builder *builder, ayna_decl_list *list, ayna_decl given) {
    ayna_decl *decl = builder->error.code ? NULL : ayna_builder_take(builder, sizeof *decl);
    if (!decl)
        return NULL;
    *decl = given;
    decl->builder = builder;
    decl->name = kept(builder, given.name);
    decl->type = kept(builder, given.type);
    if (!decl->name)
        return refuse(decl, "a declaration has no name");
    if (list) {
        *(list->last ? &list->last->next : &list->first) = decl;
        list->last = decl;
        list->count++;
    }
    return decl;
}

ayna_decl *ayna_decl_add(ayna_decl *parent, ayna_decl_sort sort, const char *name,
                         const char *type) {
    return append(parent->builder, sort == AYNA_DECL_ELEMENT ? NULL : &parent->members,
                  (ayna_decl){.sort = sort, .parent = parent, .name = name, .type = type});
}

ayna_decl *ayna_builder_find(const ayna_builder *builder, const char *name) {
    if (!builder || !name)
        return NULL;
    ayna_decl *found = ayna_ids_find(&builder->by_name, ayna_hash_name(name, strlen(name)),
                                     offsetof(ayna_decl, id));
    return found && strcmp(found->name, name) == 0 ? found : NULL;
}

static ayna_decl *add_named(ayna_builder *builder, ayna_decl given) {
    ayna_decl *decl = builder ? append(builder, &builder->types, given) : NULL;
    if (!decl)
        return NULL;
    if (!*decl->name)
        return refuse(decl, "a type has no name");
    if (ayna_builder_find(builder, decl->name))
        return refuse(decl, "this name is declared twice");
    if (!ayna_ids_reserve(&builder->by_name, builder->arena, 1))
        return checked(builder, NULL);
    decl->id = ayna_hash_name(decl->name, strlen(decl->name));
    ayna_ids_put(&builder->by_name, &decl->id);
    return decl;
}

ayna_decl *ayna_builder_type(ayna_builder *builder, const ayna_type_desc *desc, const char *element,
                             const char *key) {
    ayna_decl *type = add_named(
        builder, (ayna_decl){.sort = AYNA_DECL_TYPE, .name = desc->name, .type = element});
    if (!type)
        return NULL;
    type->of_type.key = kept(builder, key);
    type->of_type.desc = (ayna_type_desc){.kind = desc->kind,
                                          .storage = desc->storage,
                                          .size = desc->size,
                                          .align = desc->align,
                                          .length = desc->length,
                                          .class_ops = desc->class_ops,
                                          .container = desc->container};
    type->marks.flags = desc->flags;
    return desc->hooks ? ayna_decl_hooks(type, desc->hooks) : type;
}

static ayna_decl *add_record(ayna_builder *builder, const char *name, ayna_kind kind, size_t size,
                             size_t align) {
    ayna_type_desc desc = {.name = name,
                           .kind = kind,
                           .flags = AYNA_TYPE_MARKED,
                           .size = (uint32_t)size,
                           .align = (uint32_t)align};
    ayna_decl *type = ayna_builder_type(builder, &desc, NULL, NULL);
    if (type && (desc.size != size || desc.align != align || (align & (align - 1)) ||
                 (align ? size % align : size)))
        return refuse(type, "a size is under 4 GiB, and a multiple of an alignment that is a power "
                            "of two");
    return type;
}

ayna_decl *ayna_builder_struct(ayna_builder *builder, const char *name, size_t size, size_t align) {
    return add_record(builder, name, AYNA_KIND_STRUCT, size, align);
}

ayna_decl *ayna_builder_union(ayna_builder *builder, const char *name, size_t size, size_t align) {
    return add_record(builder, name, AYNA_KIND_UNION, size, align);
}

ayna_decl *ayna_builder_enum(ayna_builder *builder, const char *name, const char *integer) {
    ayna_type_desc desc = {.name = name, .kind = AYNA_KIND_ENUM, .flags = AYNA_TYPE_MARKED};
    return ayna_builder_type(builder, &desc, integer ? integer : "int", NULL);
}

ayna_decl *ayna_builder_alias(ayna_builder *builder, const char *name, const char *type) {
    return add_named(builder, (ayna_decl){.sort = AYNA_DECL_ALIAS, .name = name, .type = type});
}

static bool is_kind(const ayna_decl *decl, ayna_kind kind) {
    return decl->sort == AYNA_DECL_TYPE && decl->of_type.desc.kind == kind;
}

static ayna_decl *add_field(ayna_decl *holder, const char *name, const char *type, bool is_placed,
                            const char *marks) {
    ayna_decl *field = holder ? ayna_decl_add(holder, AYNA_DECL_FIELD, name, type) : NULL;
    if (!field)
        return NULL;
    if (!is_kind(holder, AYNA_KIND_STRUCT) && !is_kind(holder, AYNA_KIND_UNION))
        return refuse(field, "only a struct or a union has fields");
    if (is_placed != (holder->of_type.desc.align != 0))
        return refuse(field, is_placed ? "its holder's layout is computed, so it cannot be placed"
                                       : "its holder has a layout of its own, so it needs a place");

    return ayna_decl_mark(field, marks);
}

ayna_decl *ayna_decl_member(ayna_decl *holder, const char *name, size_t offset, size_t size,
                            const char *type, const char *marks) {
    ayna_decl *field = add_field(holder, name, type, true, marks);
    if (field) {
        field->of_field.offset = offset;
        field->of_field.size = size;
    }
    return field;
}

ayna_decl *ayna_decl_field(ayna_decl *holder, const char *name, const char *type,
                           const char *marks) {
    return add_field(holder, name, type, false, marks);
}

ayna_decl *ayna_decl_length(ayna_decl *field, size_t length) {
    if (!field || !field->type || length == 0)
        return field;
    size_t size = strlen(field->type) + sizeof "[18446744073709551615]";
    char *longer = ayna_builder_take(field->builder, size);
    if (longer)
        (void)snprintf(longer, size, "%s[%zu]", field->type, length);
    field->type = longer;
    return field;
}

ayna_decl *ayna_decl_bits(ayna_decl *holder, const char *name, const char *type, unsigned width,
                          const char *marks) {
    bool is_placed = holder && holder->sort == AYNA_DECL_TYPE && holder->of_type.desc.align;
    ayna_decl *field = add_field(holder, name, type, is_placed, marks);
    if (!field)
        return NULL;
    field->of_field.bit_width = width;
    return width ? field : refuse(field, "a bit-field needs a width");
}

void *ayna_decl_sample(ayna_decl *bit_field) {
    if (!bit_field)
        return NULL;
    if (bit_field->sort != AYNA_DECL_FIELD || !bit_field->parent->of_type.desc.align)
        return refuse(bit_field, "a sample is for a bit-field in a layout that is not computed");
    const ayna_type_desc *holder = &bit_field->parent->of_type.desc;
    void *sample = ayna_arena_take(bit_field->builder->arena, holder->size, holder->align);
    bit_field->of_field.sample = sample;
    return checked(bit_field->builder, sample) ? memset(sample, 0, holder->size) : NULL;
}

void ayna_decl_base(ayna_decl *type, const char *base, void *(*cast)(void *derived),
                    bool is_virtual) {
    ayna_decl *added = type ? ayna_decl_add(type, AYNA_DECL_BASE, "", base) : NULL;
    if (added && !is_kind(type, AYNA_KIND_STRUCT))
        refuse(type, "only a struct has bases");
    else if (added)
        added->of_base = (ayna_base_desc){.is_virtual = is_virtual, .cast = cast};
}

ayna_decl *ayna_decl_enumerator(ayna_decl *type, const char *name, int64_t value,
                                const char *marks) {
    ayna_decl *added = type ? ayna_decl_add(type, AYNA_DECL_ENUMERATOR, name, NULL) : NULL;
    if (!added)
        return NULL;
    added->value = value;
    return is_kind(type, AYNA_KIND_ENUM) ? ayna_decl_mark(added, marks)
                                         : refuse(added, "only an enum has enumerators");
}

void ayna_decl_alternative(ayna_decl *variant, const char *type) {
    if (variant && ayna_decl_add(variant, AYNA_DECL_ALTERNATIVE, "", type) &&
        !is_kind(variant, AYNA_KIND_VARIANT))
        refuse(variant, "only a variant has alternatives");
}

static ayna_decl *add_function(ayna_builder *builder, ayna_decl given, uint32_t flags,
                               ayna_thunk thunk, void *user) {
    given.sort = AYNA_DECL_FUNCTION;
    given.marks.flags = flags;
    given.of_function.thunk = thunk;
    given.of_function.user = user;
    return builder ? append(builder, &builder->functions, given) : NULL;
}

ayna_decl *ayna_builder_function(ayna_builder *builder, const char *name, const char *result,
                                 ayna_thunk thunk, void *user) {
    return add_function(builder, (ayna_decl){.name = name, .type = result}, 0, thunk, user);
}

ayna_decl *ayna_decl_function(ayna_decl *owner, const char *name, const char *result,
                              uint32_t flags, ayna_thunk thunk, void *user) {
    if (owner && owner->sort != AYNA_DECL_TYPE)
        return refuse(owner, "only a type has functions");
    return add_function(owner ? owner->builder : NULL,
                        (ayna_decl){.parent = owner, .name = name, .type = result}, flags, thunk,
                        user);
}

ayna_decl *ayna_decl_param(ayna_decl *function, const char *name, const char *type,
                           const char *marks) {
    if (!function)
        return NULL;
    if (function->sort != AYNA_DECL_FUNCTION)
        return refuse(function, "only a function has parameters");
    if (function->members.count == AYNA_MAX_PARAMS)
        return refuse(function, "it has more parameters than AYNA_MAX_PARAMS");
    return ayna_decl_mark(ayna_decl_add(function, AYNA_DECL_PARAM, name, type), marks);
}

ayna_decl *ayna_decl_property(ayna_decl *owner, const char *name, const char *type, ayna_thunk get,
                              ayna_thunk set, void *user) {
    enum { GETTER = AYNA_FUNCTION_METHOD | AYNA_FUNCTION_CONST | AYNA_FUNCTION_GETTER };
    ayna_decl *getter = ayna_decl_function(owner, name, type, GETTER, get, user);
    if (set)
        ayna_decl_param(ayna_decl_function(owner, name, NULL,
                                           AYNA_FUNCTION_METHOD | AYNA_FUNCTION_SETTER, set, user),
                        "value", type, NULL);
    return getter;
}
