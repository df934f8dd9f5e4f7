/* A patch for people: `~` changes a value, `+` adds one, `-` removes one and `&` aims a link. */
#include <stdlib.h>

#include <ayna/json.h>
#include <ayna/object.h>

#include "edit/change.h"

typedef struct printer {
    const ayna_type *dynamic;
    ayna_string line;
    ayna_sink sink;
    ayna_error *error;
} printer;

static ayna_result add(printer *p, const char *text, size_t length) {
    return ayna_string_append(&p->line, text, length) ? AYNA_OK : ayna_fail_memory(p->error);
}

static ayna_result say(printer *p, const char *text) {
    return add(p, text, strlen(text));
}

static ayna_result say_value(printer *p, const char *lead, const ayna_value *value, bool is_path) {
    if (!value)
        return AYNA_OK;
    AYNA_TRY(say(p, lead));
    if (is_path && value->kind == AYNA_VALUE_STRING)
        return say(p, ayna_string_length(&value->as.string) ? ayna_string_text(&value->as.string)
                                                            : "(root)");
    return ayna_json_write(ayna_ref_of_const(p->dynamic, value),
                           &(ayna_write_options){.compact = true}, &p->line, p->error);
}

static ayna_result end_line(printer *p) {
    AYNA_TRY(say(p, "\n"));
    if (!p->sink.write(p->sink.user, ayna_string_text(&p->line), ayna_string_length(&p->line)))
        return ayna_fail(p->error, AYNA_IO, "the output took no more text");
    return ayna_string_set(&p->line, "") ? AYNA_OK : ayna_fail_memory(p->error);
}

static ayna_result print_range(printer *p, const char *sign, const char *path,
                               const ayna_value_list *values) {
    const char *bracket = strrchr(path, '[');
    for (size_t i = 0; i < values->count; i++) {
        char index[32] = "";
        if (bracket)
            (void)snprintf(index, sizeof index, "[%llu]", strtoull(bracket + 1, NULL, 10) + i);
        AYNA_TRY(say(p, sign));
        AYNA_TRY(add(p, path, bracket ? (size_t)(bracket - path) : strlen(path)));
        AYNA_TRY(say(p, index));
        AYNA_TRY(say_value(p, ": ", &values->data[i], false));
        AYNA_TRY(end_line(p));
    }
    return AYNA_OK;
}

static ayna_result print_change(printer *p, const ayna_change *change, const ayna_value *entry) {
    static const char *const signs[] = {"~ ", "~ ", "+ ", "- ", "+ ", "- ", "& "};
    const ayna_value *old = ayna_value_find(entry, "old", 3);
    const ayna_value *now = ayna_value_find(entry, "new", 3);
    const ayna_value *either = old ? old : now;
    ayna_operation operation = change->operation;
    if (operation == AYNA_OPERATION_INSERT || operation == AYNA_OPERATION_REMOVE)
        return either ? print_range(p, signs[operation], change->path, &either->as.list) : AYNA_OK;
    AYNA_TRY(say(p, signs[operation]));
    AYNA_TRY(say(p, *change->path ? change->path : "(root)"));
    AYNA_TRY(say_value(p, ": ", old, operation == AYNA_OPERATION_LINK));
    AYNA_TRY(say_value(p, old ? " -> " : ": ", now, operation == AYNA_OPERATION_LINK));
    return end_line(p);
}

ayna_result ayna_patch_print(const ayna_patch *patch, ayna_sink sink, ayna_error *error) {
    printer p = {.dynamic = ayna_value_type(patch->registry), .sink = sink, .error = error};
    ayna_ref file;
    AYNA_TRY(ayna_patch_describe(patch, &file, error));
    const ayna_value *entry =
        ayna_value_find(file.data, "changes", strlen("changes"))->as.list.data;
    ayna_result result = AYNA_OK;
    for (size_t i = 0; i < patch->changes.count && result == AYNA_OK; i++)
        if (!patch->changes.data[i].is_transient)
            result = print_change(&p, &patch->changes.data[i], entry++);
    ayna_string_fini(&p.line);
    ayna_destroy(file.data);
    return result;
}
