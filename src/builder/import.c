/* A module describes all that it reaches, so a type from the registry is copied in. The copy has
 * this module's indices, and borrows the rest from its origin. */
#include "builder/build.h"

ayna_result ayna_build_import(ayna_build *b, const ayna_module *module, const ayna_type_desc *desc,
                              ayna_type_index *index) {
    ayna_entry entry = {.state = AYNA_ENTRY_DECLARED, .origin = module, .desc = *desc};
    entry.desc.flags &= ~(uint32_t)AYNA_TYPE_MARKED;
    /* The table of engine types has no name. It is in no registry, and never goes away. */
    entry.desc.origin = module->name ? module : NULL;
    return ayna_build_add(b, entry, index);
}

static ayna_result translate(ayna_build *b, const ayna_module *origin, ayna_type_index *index) {
    return *index < AYNA_FIRST_TYPE
               ? AYNA_OK
               : ayna_build_import(b, origin, ayna_module_type(origin, *index), index);
}

/* Replaces a table by a copy in which the index at `offset` of each row is translated. */
static ayna_result copy_table(ayna_build *b, const ayna_module *origin, void *table, size_t count,
                              size_t size, size_t offset) {
    char *rows;
    char *copy;
    memcpy(&rows, table, sizeof rows);
    if (count == 0)
        return AYNA_OK;
    AYNA_TRY(ayna_build_take(b, count, size, &copy));
    memcpy(copy, rows, count * size);
    memcpy(table, &copy, sizeof copy);
    for (size_t i = 0; i < count; i++)
        AYNA_TRY(translate(b, origin, (void *)(copy + i * size + offset)));
    return AYNA_OK;
}

#define COPY(table, count, offset)                                                                 \
    AYNA_TRY(copy_table(b, entry->origin, (void *)&(table), count, sizeof *(table), offset))

ayna_result ayna_build_complete_import(ayna_build *b, ayna_entry *entry) {
    ayna_type_desc *desc = &entry->desc;
    AYNA_TRY(translate(b, entry->origin, &desc->element));
    AYNA_TRY(translate(b, entry->origin, &desc->key));
    AYNA_TRY(translate(b, entry->origin, &desc->saved_as));
    COPY(desc->fields, desc->field_count, offsetof(ayna_field_desc, type));
    COPY(desc->bases, desc->base_count, offsetof(ayna_base_desc, type));
    COPY(desc->alternatives, desc->alternative_count, 0);
    COPY(desc->interfaces, desc->interface_count, 0);
    if (desc->kind == AYNA_KIND_ARRAY || desc->kind == AYNA_KIND_OPTIONAL ||
        (desc->kind == AYNA_KIND_LIST && desc->storage == AYNA_STORAGE_INLINE))
        return ayna_build_complete(b, desc->element);
    if (!desc->signature)
        return AYNA_OK;
    COPY(desc->signature, 1, offsetof(ayna_function_desc, result.type));
    ayna_function_desc *signature = (ayna_function_desc *)desc->signature;
    COPY(signature->params, signature->param_count, offsetof(ayna_param_desc, type));
    return translate(b, entry->origin, &signature->owner);
}
