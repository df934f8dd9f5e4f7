/* Declared types: what all of them have, and enums. */
#include "builder/build.h"
#include "core/number.h"

const char *ayna_decl_reflected_name(const ayna_decl *decl) {
    if (decl->marks.name)
        return decl->marks.name;
    bool is_member = decl->sort & (AYNA_DECL_FIELD | AYNA_DECL_ENUMERATOR);
    for (size_t i = 0; is_member && i < decl->parent->marks.prefix_count; i++) {
        const char *prefix = decl->parent->marks.prefixes[i];
        size_t length = strlen(prefix);
        if (strncmp(decl->name, prefix, length) == 0 && decl->name[length])
            return decl->name + length;
    }
    return decl->name;
}

ayna_result ayna_build_claim_name(ayna_build *b, const ayna_decl *member) {
    const char *name = ayna_decl_reflected_name(member);
    uint64_t *id = AYNA_ARENA_NEW(&b->scratch, uint64_t, 1);
    if (!id || !ayna_ids_reserve(&b->members, &b->scratch, 1))
        return ayna_fail_memory(b->error);
    *id = ayna_hash_bytes(member->parent->id, name, strlen(name));
    if (ayna_ids_find(&b->members, *id, 0))
        return ayna_fail(b->error, AYNA_CONFLICT, "two members are called '%s'", name);
    ayna_ids_put(&b->members, id);
    return AYNA_OK;
}

/* A type that `name` renames stays in its scope, unless the new name has one. */
static ayna_result type_name(ayna_build *b, const ayna_decl *decl, const char **name) {
    *name = ayna_decl_reflected_name(decl);
    size_t scope = (size_t)(ayna_short_name(decl->name, strlen(decl->name)) - decl->name);
    if (!decl->marks.name || !scope || strstr(*name, "::"))
        return AYNA_OK;
    const char *start = ayna_arena_text(&b->scratch, decl->name, scope);
    return start ? AYNA_BUILD_JOIN(b, name, start, *name) : ayna_fail_memory(b->error);
}

ayna_result ayna_build_declare(ayna_build *b, const ayna_decl *decl, ayna_type_index *index) {
    ayna_entry entry = {.state = AYNA_ENTRY_DECLARED, .decl = decl, .desc = decl->of_type.desc};
    AYNA_TRY(type_name(b, decl, &entry.desc.name));
    entry.desc.flags = decl->marks.flags;
    entry.desc.doc = decl->marks.doc;
    entry.desc.hooks = decl->of_type.hooks;
    const ayna_entry *known = ayna_build_entry(b, entry.desc.name);
    if (!*entry.desc.name || (known && known->decl != decl))
        return ayna_fail(b->error, AYNA_CONFLICT, "the name '%s' is taken", entry.desc.name);
    return ayna_build_add(b, entry, index);
}

static ayna_result build_enumerator(ayna_build *b, const ayna_decl *decl, ayna_kind kind,
                                    ayna_enumerator *enumerator) {
    bool is_negative = decl->value < 0 && kind != AYNA_KIND_UINT64;
    if (!ayna_integer_fits(ayna_kind_is_signed(kind), 8 * ayna_scalar_size(kind), is_negative,
                           (uint64_t)decl->value))
        return ayna_fail(b->error, AYNA_OUT_OF_RANGE, "its value does not fit the enum's integer");
    *enumerator = (ayna_enumerator){ayna_decl_reflected_name(decl), decl->value, decl->marks.flags,
                                    decl->marks.doc, NULL};
    AYNA_TRY(ayna_build_claim_name(b, decl));
    return ayna_build_attributes(b, decl, NULL, 0, &enumerator->attributes);
}

static ayna_result build_enum(ayna_build *b, const ayna_decl *decl, ayna_type_desc *desc) {
    const ayna_type_desc *integer = desc->element ? ayna_build_desc(b, desc->element) : desc;
    if (!ayna_kind_is_integer(integer->kind) && integer->kind != AYNA_KIND_BOOL)
        return ayna_fail(b->error, AYNA_WRONG_TYPE, "an enum's type must be an integer");
    desc->size = integer->size;
    desc->align = integer->align;
    ayna_enumerator *all;
    AYNA_TRY(AYNA_BUILD_NEW(b, all, decl->members.count));
    desc->enumerators = all;
    AYNA_EACH_DECL(member, decl->members) {
        if (member->sort != AYNA_DECL_ENUMERATOR || (member->marks.choices & AYNA_MARKED_SKIP))
            continue;
        AYNA_TRY(ayna_build_at(
            b, member, build_enumerator(b, member, integer->kind, &all[desc->enumerator_count])));
        desc->enumerator_count++;
    }
    return AYNA_OK;
}

static ayna_result list_types(ayna_build *b, const ayna_decl *decl, ayna_decl_sort sort,
                              const ayna_type_index **list, uint32_t *count) {
    ayna_type_index *indices = NULL;
    AYNA_EACH_DECL(member, decl->members) {
        if (member->sort != sort)
            continue;
        if (!indices)
            AYNA_TRY(AYNA_BUILD_NEW(b, indices, decl->members.count));
        AYNA_TRY(ayna_build_type(b, member->type, &indices[(*count)++]));
    }
    *list = indices;
    return AYNA_OK;
}

static ayna_result optional_type(ayna_build *b, const char *type, ayna_type_index *index) {
    return type ? ayna_build_type(b, type, index) : AYNA_OK;
}

ayna_result ayna_build_complete_declared(ayna_build *b, ayna_entry *entry) {
    const ayna_decl *decl = entry->decl;
    ayna_type_desc *desc = &entry->desc;
    AYNA_TRY(optional_type(b, decl->type ? decl->type : decl->marks.target, &desc->element));
    AYNA_TRY(optional_type(b, decl->of_type.key, &desc->key));
    AYNA_TRY(
        list_types(b, decl, AYNA_DECL_ALTERNATIVE, &desc->alternatives, &desc->alternative_count));
    AYNA_TRY(list_types(b, decl, AYNA_DECL_INTERFACE, &desc->interfaces, &desc->interface_count));
    if (desc->kind == AYNA_KIND_ENUM)
        AYNA_TRY(build_enum(b, decl, desc));
    if (desc->kind == AYNA_KIND_STRUCT || desc->kind == AYNA_KIND_UNION)
        AYNA_TRY(ayna_build_record(b, decl, desc));
    AYNA_TRY(optional_type(b, decl->marks.saved_as, &desc->saved_as));
    if (desc->hooks && (desc->hooks->save || desc->hooks->load) && !desc->saved_as)
        return ayna_fail(b->error, AYNA_BAD_ARGUMENT,
                         "its hooks 'save' and 'load' need the mark 'saved_as(Type)'");
    return ayna_build_attributes(b, decl, NULL, 0, &desc->attributes);
}
