/* Describing a type's layout and members. */
#include <glib.h>
#include <stdlib.h>

#include "cli/describe/describe.h"
#include "cli/describe/tree.h"

typedef struct extent {
    size_t begin, end;
} extent;

void cli_describe_doc(const char *doc, ayna_value *description) {
    if (doc && doc[0])
        cli_tree_add_text(description, "doc", doc);
}

static void describe_field(const ayna_type *type, const ayna_field *field,
                           ayna_value *description) {
    cli_tree_add_text(description, "name", ayna_field_name(field));
    cli_tree_add_text(description, "type", ayna_type_name(ayna_field_type(field)));
    if (ayna_field_owner(field) != type)
        cli_tree_add_text(description, "owner", ayna_type_name(ayna_field_owner(field)));
    if (ayna_field_offset(field) != SIZE_MAX)
        cli_tree_add_uint(description, "offset", ayna_field_offset(field));
    cli_tree_add_uint(description, "size", ayna_field_size(field));
    if (ayna_field_bit_width(field)) {
        cli_tree_add_uint(description, "bit_offset", ayna_field_bit_offset(field));
        cli_tree_add_uint(description, "bit_width", ayna_field_bit_width(field));
    }
    cli_describe_attributes(ayna_field_attributes(field), ayna_field_flags(field), field,
                            description);
    cli_describe_doc(ayna_field_doc(field), description);
}

static int compare_extents(const void *a, const void *b) {
    const extent *first = a, *second = b;
    return (first->begin > second->begin) - (first->begin < second->begin);
}

/* The bytes that no reflected field is known to occupy. */
static void describe_holes(const ayna_type *type, ayna_value *holes) {
    size_t count = ayna_type_field_count(type);
    g_autofree extent *used = g_new(extent, count + 1);
    size_t known = 0;
    for (size_t i = 0; i < count; i++) {
        const ayna_field *field = ayna_type_field(type, i);
        size_t offset = ayna_field_offset(field);
        if (offset != SIZE_MAX)
            used[known++] = (extent){offset, offset + ayna_field_size(field)};
    }
    qsort(used, known, sizeof *used, compare_extents);
    used[known] = (extent){ayna_type_size(type), ayna_type_size(type)};

    size_t end = 0;
    for (size_t i = 0; i <= known; i++) {
        if (used[i].begin > end) {
            ayna_value *hole = cli_tree_add(holes, NULL);
            cli_tree_add_uint(hole, "offset", end);
            cli_tree_add_uint(hole, "size", used[i].begin - end);
        }
        end = MAX(end, used[i].end);
    }
}

static void describe_record(const ayna_type *type, ayna_value *description) {
    ayna_value *bases = cli_tree_add_list(description, "bases");
    for (size_t i = 0; ayna_type_base(type, i); i++)
        cli_tree_add_text(bases, NULL, ayna_type_name(ayna_type_base(type, i)));
    ayna_value *fields = cli_tree_add_list(description, "fields");
    for (size_t i = 0; i < ayna_type_field_count(type); i++)
        describe_field(type, ayna_type_field(type, i), cli_tree_add(fields, NULL));
    describe_holes(type, cli_tree_add_list(description, "holes"));
}

static void describe_enum(const ayna_type *type, ayna_value *description) {
    const ayna_type *integer = ayna_type_element(type);
    cli_tree_add_text(description, "underlying", ayna_type_name(integer));
    ayna_value *enumerators = cli_tree_add_list(description, "enumerators");
    for (size_t i = 0; i < ayna_enum_count(type); i++) {
        const ayna_enumerator *enumerator = ayna_enum_at(type, i);
        ayna_value *entry = cli_tree_add(enumerators, NULL);
        cli_tree_add_text(entry, "name", enumerator->name);
        if (ayna_type_kind(integer) == AYNA_KIND_UINT64)
            cli_tree_add_uint(entry, "value", (uint64_t)enumerator->value);
        else
            cli_tree_add_int(entry, "value", enumerator->value);
        cli_describe_attributes(enumerator->attributes, enumerator->flags, NULL, entry);
        cli_describe_doc(enumerator->doc, entry);
    }
}

void cli_describe_type(const ayna_type *type, ayna_value *description) {
    ayna_kind kind = ayna_type_kind(type);
    cli_tree_add_text(description, "name", ayna_type_name(type));
    cli_tree_add_text(description, "kind", ayna_kind_text(kind));
    cli_tree_add_uint(description, "size", ayna_type_size(type));
    cli_tree_add_uint(description, "align", ayna_type_align(type));
    cli_describe_attributes(ayna_type_attributes(type), ayna_type_flags(type), NULL, description);
    cli_describe_doc(ayna_type_doc(type), description);
    if (kind == AYNA_KIND_ENUM)
        describe_enum(type, description);
    else if (kind == AYNA_KIND_STRUCT || kind == AYNA_KIND_UNION)
        describe_record(type, description);
    cli_describe_functions(ayna_type_registry(type), type, description);
}
