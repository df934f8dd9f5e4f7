/* Ayna's own containers, laid out as their macros lay them out. */
#include <ayna/map.h>

#include "builder/build.h"

static ayna_result lay_out_optional(ayna_build *b, ayna_type_desc *desc) {
    AYNA_TRY(ayna_build_complete(b, desc->element));
    const ayna_type_desc *value = ayna_build_desc(b, desc->element);
    uint64_t size = ayna_round_up(sizeof(bool), value->align) + value->size;
    desc->size = (uint32_t)size;
    desc->align = value->align;
    return size > UINT32_MAX ? ayna_fail(b->error, AYNA_OVER_LIMIT, "it is larger than 4 GiB")
                             : AYNA_OK;
}

#define CONTAINER(text, sort, Layout)                                                              \
    {.name = (text),                                                                               \
     .kind = (sort),                                                                               \
     .storage = AYNA_STORAGE_AYNA,                                                                 \
     .size = sizeof(Layout),                                                                       \
     .align = _Alignof(Layout)}

static const ayna_type_desc containers[] = {
    CONTAINER("ayna_array", AYNA_KIND_LIST, ayna_array),
    CONTAINER("ayna_map", AYNA_KIND_MAP, ayna_map),
    CONTAINER("ayna_set", AYNA_KIND_SET, ayna_map),
    CONTAINER("ayna_optional", AYNA_KIND_OPTIONAL, bool),
};

ayna_result ayna_build_generic(ayna_build *b, const char *generic, ayna_type_index key,
                               ayna_type_index element, ayna_type_index *index) {
    ayna_type_desc desc = {0};
    for (size_t i = 0; i < AYNA_COUNT_OF(containers); i++)
        if (strcmp(containers[i].name, generic) == 0)
            desc = containers[i];
    if ((desc.kind == AYNA_KIND_MAP) != (key != AYNA_TYPE_NONE))
        return ayna_fail(b->error, AYNA_BAD_SYNTAX, "'%s' takes %s", generic,
                         key ? "one type" : "a key and a value");
    desc.key = key;
    desc.element = element;
    AYNA_TRY(AYNA_BUILD_JOIN(b, &desc.name, generic, "<", key ? ayna_build_desc(b, key)->name : "",
                             key ? ", " : "", ayna_build_desc(b, element)->name, ">"));
    if (!desc.kind)
        return ayna_build_engine_generic(b, generic, desc, index);
    if (desc.kind == AYNA_KIND_OPTIONAL)
        AYNA_TRY(lay_out_optional(b, &desc));
    return ayna_build_add(b, (ayna_entry){.desc = desc}, index);
}
