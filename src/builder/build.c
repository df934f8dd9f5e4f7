/* The module's list of types, and the order of a build. */
#include "builder/build.h"

/* Types within types by value, and aliases of aliases. */
enum { MAX_DEPTH = 128 };

ayna_result ayna_build_take(ayna_build *b, size_t count, size_t size, void *block) {
    void *taken = size && count > SIZE_MAX / size
                      ? NULL
                      : ayna_arena_take(b->arena, count * size, _Alignof(ayna_decl));
    memcpy(block, &taken, sizeof taken);
    if (!taken)
        return ayna_fail_memory(b->error);
    memset(taken, 0, count * size);
    return AYNA_OK;
}

ayna_result ayna_build_join(ayna_build *b, const char *const *parts, const char **text) {
    size_t length = 0;
    for (const char *const *part = parts; *part; part++)
        length += strlen(*part);
    char *at;
    AYNA_TRY(AYNA_BUILD_NEW(b, at, length + 1));
    *text = at;
    for (; *parts; at += strlen(*parts++))
        memcpy(at, *parts, strlen(*parts) + 1);
    return AYNA_OK;
}

ayna_entry *ayna_build_entry(const ayna_build *b, const char *name) {
    ayna_entry *entry =
        ayna_ids_find(&b->by_name, ayna_hash_name(name, strlen(name)), offsetof(ayna_entry, id));
    return entry && strcmp(entry->desc.name, name) == 0 ? entry : NULL;
}

const ayna_type_desc *ayna_build_desc(const ayna_build *b, ayna_type_index index) {
    return index < AYNA_FIRST_TYPE ? ayna_module_type(NULL, index)
                                   : &b->entries.data[index - AYNA_FIRST_TYPE]->desc;
}

ayna_result ayna_build_add(ayna_build *b, ayna_entry entry, ayna_type_index *index) {
    const ayna_entry *known = ayna_build_entry(b, entry.desc.name);
    if (known) {
        *index = known->index;
        return AYNA_OK;
    }
    ayna_entry *added = AYNA_ARENA_NEW(&b->scratch, ayna_entry, 1);
    if (!added || !ayna_ids_reserve(&b->by_name, &b->scratch, 1))
        return ayna_fail_memory(b->error);
    *added = entry;
    added->id = ayna_hash_name(entry.desc.name, strlen(entry.desc.name));
    if (!added->index) {
        added->index = AYNA_FIRST_TYPE + (ayna_type_index)b->entries.count;
        if (!AYNA_ARRAY_PUSH(&b->entries, added))
            return ayna_fail_memory(b->error);
    }
    ayna_ids_put(&b->by_name, &added->id);
    *index = added->index;
    return AYNA_OK;
}

ayna_result ayna_build_complete(ayna_build *b, ayna_type_index index) {
    ayna_entry *entry = index < AYNA_FIRST_TYPE ? NULL : b->entries.data[index - AYNA_FIRST_TYPE];
    if (!entry || entry->state == AYNA_ENTRY_COMPLETE)
        return AYNA_OK;
    if (entry->state == AYNA_ENTRY_COMPLETING)
        return ayna_fail(b->error, AYNA_BAD_MODULE, "'%s' contains itself", entry->desc.name);
    if (b->depth >= MAX_DEPTH)
        return ayna_fail(b->error, AYNA_OVER_LIMIT, "types are nested more than %d deep",
                         MAX_DEPTH);
    const char *outer = b->scope;
    b->scope = entry->decl ? entry->decl->name : outer;
    b->depth++;
    entry->state = AYNA_ENTRY_COMPLETING;
    AYNA_TRY(entry->decl ? ayna_build_at(b, entry->decl, ayna_build_complete_declared(b, entry))
                         : ayna_build_complete_import(b, entry));
    entry->state = AYNA_ENTRY_COMPLETE;
    b->depth--;
    b->scope = outer;
    return AYNA_OK;
}

static ayna_result build_functions(ayna_build *b, ayna_module *module) {
    ayna_function_desc *functions;
    AYNA_TRY(AYNA_BUILD_NEW(b, functions, b->builder->functions.count));
    module->functions = functions;
    AYNA_EACH_DECL(decl, b->builder->functions) {
        b->scope = decl->parent ? decl->parent->name : decl->name;
        if (!(decl->marks.choices & AYNA_MARKED_SKIP))
            AYNA_TRY(ayna_build_at(
                b, decl, ayna_build_function(b, decl, &functions[module->function_count++])));
    }
    return AYNA_OK;
}

static ayna_result build_types(ayna_build *b, ayna_module *module) {
    for (ayna_type_index i = 0; i < b->entries.count; i++)
        AYNA_TRY(ayna_build_complete(b, AYNA_FIRST_TYPE + i));
    for (size_t i = 0; i < b->entries.count; i++) {
        const ayna_entry *entry = b->entries.data[i];
        if (entry->decl)
            AYNA_TRY(ayna_build_at(b, entry->decl, ayna_build_check(b, entry)));
    }
    ayna_type_desc *types;
    AYNA_TRY(AYNA_BUILD_NEW(b, types, b->entries.count));
    for (size_t i = 0; i < b->entries.count; i++)
        types[module->type_count++] = b->entries.data[i]->desc;
    module->types = types;
    return AYNA_OK;
}

static ayna_result build_module(ayna_build *b, const ayna_module **built) {
    ayna_module *module;
    AYNA_TRY(AYNA_BUILD_NEW(b, module, 1));
    *module = (ayna_module){.table_version = AYNA_TABLE_VERSION, .name = b->builder->name};
    if (!ayna_ids_reserve(&b->by_name, &b->scratch, AYNA_BUILTIN_END + b->builder->types.count))
        return ayna_fail_memory(b->error);
    ayna_type_index index;
    for (ayna_type_index i = 1; i < AYNA_BUILTIN_END; i++)
        AYNA_TRY(
            ayna_build_add(b, (ayna_entry){.index = i, .desc = *ayna_build_desc(b, i)}, &index));
    AYNA_EACH_DECL(decl, b->builder->types) {
        if (decl->sort == AYNA_DECL_TYPE)
            AYNA_TRY(ayna_build_at(b, decl, ayna_build_declare(b, decl, &index)));
    }
    AYNA_TRY(build_functions(b, module));
    AYNA_TRY(build_types(b, module));
    AYNA_TRY(ayna_module_check(module, b->error));
    *built = module;
    return AYNA_OK;
}

ayna_result ayna_builder_build(ayna_builder *builder, const ayna_registry *registry,
                               const ayna_module **module, ayna_error *error) {
    if (!builder)
        return ayna_fail_memory(error);
    /* A look-up that may miss leaves an error behind, which the caller must not see. */
    ayna_error failure = builder->error;
    ayna_arena mark = *builder->arena;
    ayna_build b = {builder, registry, builder->arena, .error = &failure};
    ayna_result result = failure.code ? failure.code : build_module(&b, module);
    AYNA_ARRAY_FINI(&b.entries);
    ayna_arena_fini(&b.scratch);
    if (result != AYNA_OK)
        ayna_arena_rewind(builder->arena, &mark);
    if (result != AYNA_OK && error)
        *error = failure;
    return result;
}

ayna_result ayna_builder_finish(ayna_builder *builder, ayna_registry *registry, ayna_module_id *id,
                                ayna_error *error) {
    const ayna_module *module = NULL;
    ayna_result result = ayna_builder_build(builder, registry, &module, error);
    if (result == AYNA_OK)
        result = ayna_registry_adopt(registry, module, builder->arena, id, error);
    if (result != AYNA_OK)
        ayna_builder_destroy(builder);
    return result;
}
