/* Printing a type's description as a table. */
#include <glib.h>
#include <string.h>

#include <ayna/json.h>
#include <ayna/registry.h>

#include "cli/describe/describe.h"
#include "cli/describe/tree.h"
#include "cli/support/keep.h"
#include "cli/support/list.h"

/* Wider cells push their own row out, and leave the others alone. */
enum { COLUMNS = 4, WIDEST_COLUMN = 32 };

typedef struct row {
    const char *cells[COLUMNS];
    const char *notes;
    const char *doc;
} row;

static const char *json_of(const ayna_registry *registry, const ayna_value *value) {
    ayna_string text = {0};
    ayna_json_write(ayna_ref_of_const(ayna_registry_find(registry, "ayna_value"), value), NULL,
                    &text, NULL);
    const char *json = g_strchomp(cli_keep(g_strdup(ayna_string_text(&text))));
    ayna_string_fini(&text);
    return json;
}

static const char *join(cli_list list) {
    return list.count ? cli_keep(g_strjoinv(", ", (char **)list.items)) : "";
}

/* Spells an attribute as a header does. */
static void spell_attribute(const ayna_registry *registry, const char *name,
                            const ayna_value *value, cli_list *spellings) {
    static const char *const take_fields[] = {"count", "capacity", "tag", "live_if", NULL};
    cli_list arguments = {0};
    if (strcmp(name, "meta") == 0) {
        for (size_t i = 0; i < value->as.map.count; i++) {
            const ayna_value_entry *entry = &value->as.map.data[i];
            cli_list_add(spellings, cli_format("meta(%s, %s)", ayna_string_text(&entry->key),
                                               json_of(registry, &entry->value)));
        }
        return;
    }
    if (strcmp(name, "default") != 0 && value->kind == AYNA_VALUE_BOOL) {
        cli_list_add(spellings, name);
        return;
    }
    if (g_strv_contains(take_fields, name))
        cli_list_add(&arguments, ayna_string_text(&value->as.string));
    else if (strcmp(name, "default") != 0 && value->kind == AYNA_VALUE_LIST)
        for (size_t i = 0; i < value->as.list.count; i++)
            cli_list_add(&arguments, json_of(registry, &value->as.list.data[i]));
    else
        cli_list_add(&arguments, json_of(registry, value));
    cli_list_add(spellings, cli_format("%s(%s)", name, join(arguments)));
}

static const char *notes_of(const ayna_registry *registry, const ayna_value *description) {
    cli_list notes = {0};
    const ayna_value *attributes = cli_tree_find(description, "attributes");
    for (size_t i = 0; attributes->kind == AYNA_VALUE_MAP && i < attributes->as.map.count; i++) {
        const ayna_value_entry *entry = &attributes->as.map.data[i];
        spell_attribute(registry, ayna_string_text(&entry->key), &entry->value, &notes);
    }
    if (cli_tree_text(description, "owner")[0])
        cli_list_add(&notes, cli_format("from %s", cli_tree_text(description, "owner")));
    return join(notes);
}

static void print_doc(const char *doc, int indent) {
    while (*doc) {
        size_t length = strcspn(doc, "\n");
        printf("%*s//%s%.*s\n", indent, "", length ? " " : "", (int)length, doc);
        doc += length + (doc[length] == '\n');
    }
}

/* The first `numeric` columns are aligned to the right. Docs go under the column after them. */
static void print_rows(const GArray *table, int numeric) {
    const row *rows = (const row *)(const void *)table->data;
    int widths[COLUMNS] = {0};
    for (size_t i = 0; i < table->len; i++)
        for (int column = 0; column < COLUMNS && rows[i].cells[column]; column++)
            if (strlen(rows[i].cells[column]) <= WIDEST_COLUMN)
                widths[column] = MAX(widths[column], (int)strlen(rows[i].cells[column]));
    int indent = 4;
    for (int column = 0; column < numeric; column++)
        indent += widths[column] + 2;

    for (size_t i = 0; i < table->len; i++) {
        g_autoptr(GString) line = g_string_new("  ");
        for (int column = 0; column < COLUMNS && rows[i].cells[column]; column++)
            g_string_append_printf(line, "%*s  ",
                                   column < numeric ? widths[column] : -widths[column],
                                   rows[i].cells[column]);
        g_string_append(line, rows[i].notes);
        puts(g_strchomp(line->str));
        print_doc(rows[i].doc, indent);
    }
}

static row field_row(const ayna_registry *registry, const ayna_value *field) {
    row result = {{cli_format("%zu", cli_tree_size(field, "offset")),
                   cli_format("%zu", cli_tree_size(field, "size")), cli_tree_text(field, "name"),
                   cli_tree_text(field, "type")},
                  notes_of(registry, field),
                  cli_tree_text(field, "doc")};
    if (cli_tree_size(field, "bit_width")) {
        result.cells[0] = cli_format("%s:%zu", result.cells[0], cli_tree_size(field, "bit_offset"));
        result.cells[1] = cli_format(":%zu", cli_tree_size(field, "bit_width"));
    }
    if (cli_tree_find(field, "offset")->kind == AYNA_VALUE_NULL)
        result.cells[0] = "virtual";
    return result;
}

static row hole_row(const ayna_value *hole) {
    return (row){{cli_format("%zu", cli_tree_size(hole, "offset")),
                  cli_format("%zu", cli_tree_size(hole, "size")), "(hole)"},
                 "",
                 ""};
}

static void print_fields(const ayna_registry *registry, ayna_value_list fields,
                         ayna_value_list holes) {
    g_autoptr(GArray) table = g_array_new(FALSE, FALSE, sizeof(row));
    g_array_append_vals(table, &(row){{"offset", "size", "name", "type"}, "", ""}, 1);
    for (size_t field = 0, hole = 0; field < fields.count || hole < holes.count;) {
        bool is_hole = field == fields.count ||
                       (hole < holes.count && cli_tree_size(&holes.data[hole], "offset") <
                                                  cli_tree_size(&fields.data[field], "offset"));
        row next =
            is_hole ? hole_row(&holes.data[hole++]) : field_row(registry, &fields.data[field++]);
        g_array_append_val(table, next);
    }
    print_rows(table, 2);
}

static void print_enumerators(const ayna_registry *registry, ayna_value_list enumerators) {
    g_autoptr(GArray) table = g_array_new(FALSE, FALSE, sizeof(row));
    g_array_append_vals(table, &(row){{"value", "name"}, "", ""}, 1);
    for (size_t i = 0; i < enumerators.count; i++) {
        const ayna_value *entry = &enumerators.data[i];
        row next = {
            {json_of(registry, cli_tree_find(entry, "value")), cli_tree_text(entry, "name")},
            notes_of(registry, entry),
            cli_tree_text(entry, "doc")};
        g_array_append_val(table, next);
    }
    print_rows(table, 1);
}

void cli_print_functions(const ayna_registry *registry, const ayna_value *description) {
    g_autoptr(GArray) table = g_array_new(FALSE, FALSE, sizeof(row));
    ayna_value_list functions = cli_tree_list(description, "functions");
    for (size_t i = 0; i < functions.count; i++) {
        const ayna_value *entry = &functions.data[i];
        row next = {{cli_tree_text(entry, "kind"), cli_tree_text(entry, "declaration")},
                    notes_of(registry, entry),
                    cli_tree_text(entry, "doc")};
        g_array_append_val(table, next);
    }
    print_rows(table, 1);
}

void cli_print_description(const ayna_registry *registry, const ayna_value *description) {
    cli_list bases = {0};
    ayna_value_list base_names = cli_tree_list(description, "bases");
    for (size_t i = 0; i < base_names.count; i++)
        cli_list_add(&bases, ayna_string_text(&base_names.data[i].as.string));
    if (cli_tree_text(description, "underlying")[0])
        cli_list_add(&bases, cli_tree_text(description, "underlying"));
    const char *notes = notes_of(registry, description);
    printf("%s %s%s%s  (size %zu, align %zu)%s%s\n", cli_tree_text(description, "kind"),
           cli_tree_text(description, "name"), bases.count ? " : " : "", join(bases),
           cli_tree_size(description, "size"), cli_tree_size(description, "align"),
           notes[0] ? "  " : "", notes);
    print_doc(cli_tree_text(description, "doc"), 2);

    if (cli_tree_list(description, "fields").count)
        print_fields(registry, cli_tree_list(description, "fields"),
                     cli_tree_list(description, "holes"));
    if (cli_tree_list(description, "enumerators").count)
        print_enumerators(registry, cli_tree_list(description, "enumerators"));
    cli_print_functions(registry, description);
}
