/* Finding types and enumerators by the names that declarations use for them. */
#include "builder/build.h"
#include "core/number.h"
#include "core/suggest.h"

typedef struct finding {
    const ayna_decl *decl;
    const ayna_type *type;
} finding;

static bool find_exactly(const ayna_build *b, const char *name, finding *found) {
    found->decl = ayna_builder_find(b->builder, name);
    if (!found->decl && b->registry)
        found->type = ayna_registry_find_declared(b->registry, name);
    return found->decl || found->type;
}

/* As in C++: inside the type being read, then in each scope around it. */
static ayna_result find_in_scope(ayna_build *b, const char *name, finding *found) {
    size_t stem = b->scope ? strlen(b->scope) : 0;
    size_t length = strlen(name);
    char *qualified = ayna_arena_take(&b->scratch, stem + length + sizeof "::", 1);
    if (!qualified)
        return ayna_fail_memory(b->error);
    for (; stem > 0; stem--) {
        if (b->scope[stem] && strncmp(b->scope + stem, "::", 2) != 0)
            continue;
        memcpy(qualified, b->scope, stem);
        qualified[stem] = qualified[stem + 1] = ':';
        memcpy(qualified + stem + 2, name, length + 1);
        found->decl = ayna_builder_find(b->builder, qualified);
        const ayna_type *type = b->registry ? ayna_registry_find(b->registry, qualified) : NULL;
        found->type = found->decl ? NULL : type;
        if (found->decl || found->type)
            break;
    }
    return AYNA_OK;
}

static bool ends_in(const char *qualified, const char *name) {
    size_t extra = strlen(qualified) - strlen(name);
    return strlen(qualified) > strlen(name) + 2 && strcmp(qualified + extra, name) == 0 &&
           qualified[extra - 1] == ':';
}

static ayna_result find_by_short_name(ayna_build *b, const char *name, finding *found) {
    AYNA_EACH_DECL(decl, b->builder->types) {
        if (ends_in(decl->name, name) && found->decl)
            return ayna_fail(b->error, AYNA_CONFLICT, "'%s' is ambiguous; write '%s' or '%s'", name,
                             found->decl->name, decl->name);
        if (ends_in(decl->name, name))
            found->decl = decl;
    }
    if (!found->decl && b->registry)
        found->type = ayna_registry_find(b->registry, name);
    return AYNA_OK;
}

static ayna_result fail_no_type(const ayna_build *b, const char *name) {
    ayna_suggestion suggestion = ayna_suggest(name, strlen(name));
    AYNA_EACH_DECL(decl, b->builder->types) {
        ayna_suggest_offer(&suggestion, decl->name);
    }
    const ayna_type *type = NULL;
    while (b->registry && (type = ayna_registry_next(b->registry, type)) != NULL) {
        if (ends_in(type->name, name))
            suggestion = (ayna_suggestion){name, strlen(name), type->name, 0};
        ayna_suggest_offer(&suggestion, type->name);
    }
    ayna_error_set(b->error, AYNA_NOT_FOUND, "there is no type '%.160s'", name);
    ayna_suggest_append(&suggestion, b->error);
    if (!suggestion.best)
        ayna_error_append(b->error, "; describe it, or add its module to the registry first");
    return AYNA_NOT_FOUND;
}

ayna_result ayna_build_lookup(ayna_build *b, const char *name, const ayna_decl **alias,
                              ayna_type_index *index) {
    bool is_exact = strncmp(name, "::", 2) == 0;
    name += is_exact ? 2 : 0;
    finding found = {0};
    *alias = NULL;
    if (!is_exact)
        AYNA_TRY(find_in_scope(b, name, &found));
    if (!found.decl && !found.type) {
        const ayna_entry *known = ayna_build_entry(b, name);
        *index = known ? known->index : AYNA_TYPE_NONE;
        if (!known && !ayna_builder_find(b->builder, name))
            AYNA_TRY(ayna_build_engine_type(b, name, index));
        if (*index)
            return AYNA_OK;
        if (!find_exactly(b, name, &found) && !is_exact)
            AYNA_TRY(find_by_short_name(b, name, &found));
    }
    if (found.type)
        return ayna_build_import(b, found.type->module, found.type->desc, index);
    if (!found.decl)
        return fail_no_type(b, name);
    if (found.decl->sort == AYNA_DECL_TYPE)
        return ayna_build_declare(b, found.decl, index);
    *alias = found.decl;
    return AYNA_OK;
}

/* A search for an enumerator, which several enums may answer. */
typedef struct search {
    ayna_scan scope, name;
    ayna_arg value;
    bool is_found, is_ambiguous;
} search;

static bool is_called(const ayna_enumerator *enumerator, ayna_scan name) {
    const char *source = enumerator->attributes ? enumerator->attributes->source_name : NULL;
    return ayna_scan_is(name, enumerator->name) || (source && ayna_scan_is(name, source));
}

static bool is_in_scope(const char *type, ayna_scan scope) {
    size_t length = ayna_scan_length(scope);
    size_t extra = strlen(type) - length;
    return length == 0 || (strlen(type) >= length && memcmp(type + extra, scope.at, length) == 0 &&
                           (extra == 0 || type[extra - 1] == ':'));
}

static void search_in(search *s, const ayna_type_desc *type) {
    for (uint32_t i = 0; i < type->enumerator_count && is_in_scope(type->name, s->scope); i++) {
        if (!is_called(&type->enumerators[i], s->name))
            continue;
        ayna_arg value = ayna_arg_int(type->enumerators[i].value);
        if (type->element == AYNA_TYPE_UINT64)
            value.view = AYNA_ARG_UINT;
        s->is_ambiguous |= s->is_found && s->value.as.bits != value.as.bits;
        s->is_found = true;
        s->value = value;
    }
}

static ayna_result search_everywhere(ayna_build *b, search *s) {
    for (ayna_type_index i = 0; i < b->entries.count; i++) {
        const ayna_entry *entry = b->entries.data[i];
        if (entry->desc.kind == AYNA_KIND_ENUM && entry->state == AYNA_ENTRY_DECLARED)
            AYNA_TRY(ayna_build_complete(b, entry->index));
        search_in(s, &entry->desc);
    }
    if (s->is_found || !b->registry)
        return AYNA_OK;
    for (const ayna_type *type = NULL; (type = ayna_registry_next(b->registry, type)) != NULL;)
        search_in(s, type->desc);
    return AYNA_OK;
}

ayna_result ayna_build_enumerator(ayna_build *b, ayna_type_index expected, ayna_scan name,
                                  ayna_arg *value) {
    search s = {.scope = {name.at, name.at}, .name = name};
    for (const char *at = name.at; at + 1 < name.end; at++)
        if (at[0] == ':' && at[1] == ':') {
            s.scope.end = at;
            s.name.at = at + 2;
        }
    const ayna_type_desc *type = expected ? ayna_build_desc(b, expected) : NULL;
    bool is_enum = type && type->kind == AYNA_KIND_ENUM;
    if (is_enum)
        search_in(&s, type);
    else
        AYNA_TRY(search_everywhere(b, &s));
    *value = s.value;
    if (s.is_ambiguous)
        return ayna_fail(b->error, AYNA_CONFLICT,
                         "several enums have a '%.*s'; write the enum's name and '::' before it",
                         AYNA_SHOWN(name));
    if (s.is_found)
        return AYNA_OK;
    ayna_suggestion suggestion = ayna_suggest(s.name.at, ayna_scan_length(s.name));
    for (uint32_t i = 0; is_enum && i < type->enumerator_count; i++)
        ayna_suggest_offer(&suggestion, type->enumerators[i].name);
    ayna_error_set(b->error, AYNA_NOT_FOUND, "'%.*s' is not a value of %s", AYNA_SHOWN(name),
                   is_enum ? type->name : "any reflected enum");
    ayna_suggest_append(&suggestion, b->error);
    return AYNA_NOT_FOUND;
}
