/* Declarations that a registry would accept, but that would lose data or memory. */
#include <inttypes.h>

#include "builder/build.h"

/* Whether a value has memory that the runtime frees, unless a destructor around it does. */
static bool needs_freeing(ayna_build *b, ayna_type_index index, const ayna_entry *asker) {
    if (!index)
        return false;
    const ayna_type_desc *type = ayna_build_desc(b, index);
    if ((type->hooks && type->hooks->destroy) ||
        (type->storage == AYNA_STORAGE_AYNA && type->kind != AYNA_KIND_OPTIONAL) ||
        (type->storage == AYNA_STORAGE_OWNED &&
         !(type->container && type->container->pointer && type->container->pointer->frees_target)))
        return true;
    if (index < AYNA_FIRST_TYPE)
        return type->kind == AYNA_KIND_VALUE;
    ayna_entry *entry = b->entries.data[index - AYNA_FIRST_TYPE];
    if (entry->seen_by == asker || (type->flags & AYNA_TYPE_CUSTOM_DESTROY) ||
        type->storage == AYNA_STORAGE_BORROWED || type->storage >= AYNA_STORAGE_LINK)
        return false;
    entry->seen_by = asker;
    bool needs = type->kind != AYNA_KIND_STRUCT && needs_freeing(b, type->element, asker);
    for (uint32_t i = 0; i < type->field_count; i++)
        needs = needs || needs_freeing(b, type->fields[i].type, asker);
    for (uint32_t i = 0; i < type->alternative_count; i++)
        needs = needs || needs_freeing(b, type->alternatives[i], asker);
    for (uint32_t i = 0; entry != asker && i < type->base_count; i++)
        needs = needs || needs_freeing(b, type->bases[i].type, asker);
    return needs;
}

/* No template can tell who wrote a destructor, so where that matters a mark must. */
static ayna_result check_destructor(ayna_build *b, const ayna_entry *entry) {
    const ayna_decl *decl = entry->decl;
    const ayna_class_ops *ops = decl->of_type.desc.class_ops;
    if (!ops || !ops->destruct || entry->desc.kind != AYNA_KIND_STRUCT ||
        (decl->marks.choices & AYNA_MARKED_DEFAULT_DESTROY) ||
        (entry->desc.hooks && entry->desc.hooks->destroy) || !needs_freeing(b, entry->index, entry))
        return AYNA_OK;
    return ayna_fail(b->error, AYNA_BAD_MODULE,
                     "it has a destructor, and members that are owned; mark it "
                     "'custom_destroy' if you wrote that destructor and it frees "
                     "them, or else 'default_destroy'");
}

static const ayna_attributes *attributes_or_none(const ayna_attributes *attributes) {
    static const ayna_attributes none;
    return attributes ? attributes : &none;
}

/* Refuses a tag value that `rival`, which is called `name`, has too. */
static ayna_result check_rival(const ayna_build *b, const ayna_attributes *own,
                               const ayna_attributes *rival, const char *name) {
    for (size_t i = 0; own && rival && i < own->when_count; i++)
        for (size_t j = 0; j < rival->when_count; j++)
            if (own->when[i] == rival->when[j])
                return ayna_fail(b->error, AYNA_CONFLICT,
                                 "the tag value %" PRId64 " already selects '%s'", own->when[i],
                                 name);
    return AYNA_OK;
}

/* The nearest of a struct and its first bases that has a `tag`, or NULL. */
static const ayna_type_desc *tagged_root(const ayna_build *b, const ayna_type_desc *type) {
    while (type && !attributes_or_none(type->attributes)->tag)
        type = type->base_count ? ayna_build_desc(b, type->bases[0].type) : NULL;
    return type;
}

static ayna_result check_subtype(const ayna_build *b, const ayna_type_desc *type) {
    const ayna_type_desc *root = tagged_root(b, type);
    if (!root)
        return ayna_fail(b->error, AYNA_BAD_MODULE, "'when' needs a base that has a 'tag(field)'");
    for (size_t i = 0; i < b->entries.count; i++) {
        const ayna_type_desc *other = &b->entries.data[i]->desc;
        if (other != type && tagged_root(b, other) == root)
            AYNA_TRY(check_rival(b, type->attributes, other->attributes, other->name));
    }
    const ayna_type *base =
        b->registry ? ayna_registry_find_declared(b->registry, root->name) : NULL;
    for (const ayna_type *other = NULL; base && (other = ayna_type_next_subtype(base, other));)
        if (!ayna_build_entry(b, other->name))
            AYNA_TRY(check_rival(b, type->attributes, other->desc->attributes, other->name));
    return AYNA_OK;
}

static ayna_result check_arms(const ayna_build *b, const ayna_type_desc *type, bool has_outer_tag) {
    bool has_otherwise = false;
    for (const ayna_field_desc *arm = type->fields; arm < type->fields + type->field_count; arm++) {
        bool is_otherwise = arm->flags & AYNA_FIELD_OTHERWISE;
        if (is_otherwise && has_otherwise)
            return ayna_fail(b->error, AYNA_CONFLICT, "only one arm of a union can be 'otherwise'");
        has_otherwise |= is_otherwise;
        if (has_outer_tag && !is_otherwise && !attributes_or_none(arm->attributes)->when_count)
            return ayna_fail(b->error, AYNA_BAD_MODULE,
                             "no value of the tag selects '%s', so it would never be saved; give "
                             "it 'when(...)', 'otherwise' or 'skip'",
                             arm->name);
        for (const ayna_field_desc *earlier = type->fields; earlier < arm; earlier++)
            AYNA_TRY(check_rival(b, arm->attributes, earlier->attributes, earlier->name));
    }
    return AYNA_OK;
}

static bool holds_bytes(const ayna_build *b, const ayna_type_desc *type) {
    if (type->kind != AYNA_KIND_LIST && type->kind != AYNA_KIND_ARRAY)
        return false;
    ayna_kind kind = ayna_build_desc(b, type->element)->kind;
    return kind == AYNA_KIND_INT8 || kind == AYNA_KIND_UINT8;
}

static ayna_result check_field(const ayna_build *b, const ayna_type_desc *holder,
                               const ayna_field_desc *field) {
    const ayna_type_desc *type = ayna_build_desc(b, field->type);
    const ayna_attributes *attributes = attributes_or_none(field->attributes);
    const char *fault = NULL;
    if (holder->kind != AYNA_KIND_UNION &&
        (attributes->when || (field->flags & AYNA_FIELD_OTHERWISE)))
        fault = "'when' and 'otherwise' are for the arms of a union";
    if (attributes->tag &&
        (type->kind != AYNA_KIND_UNION || attributes_or_none(type->attributes)->tag))
        fault = "'tag' is for a union without a tag of its own";
    if ((field->flags & AYNA_FIELD_BYTES) && !holds_bytes(b, type))
        fault = "'bytes' is for an array or list of one-byte integers";
    if (fault)
        return ayna_fail(b->error, AYNA_BAD_MODULE, "%s", fault);
    return attributes->tag ? check_arms(b, type, true) : AYNA_OK;
}

ayna_result ayna_build_check(ayna_build *b, const ayna_entry *entry) {
    const ayna_type_desc *type = &entry->desc;
    for (uint32_t i = 0; i < type->field_count; i++) {
        ayna_decl located = {.parent = entry->decl, .name = type->fields[i].name};
        AYNA_TRY(ayna_build_at(b, &located, check_field(b, type, &type->fields[i])));
    }
    if (type->kind == AYNA_KIND_UNION)
        AYNA_TRY(check_arms(b, type, false));
    if (attributes_or_none(type->attributes)->when)
        AYNA_TRY(check_subtype(b, type));
    return check_destructor(b, entry);
}
