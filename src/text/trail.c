#include "text/trail.h"

#include <stdio.h>
#include <string.h>

#include "core/fail.h"

void ayna_trail_locate(const ayna_trail *trail, ayna_error *error) {
    for (; trail; trail = trail->outer) {
        switch (trail->kind) {
        case AYNA_TRAIL_FIELD: ayna_error_in_path(error, trail->text, trail->length); break;
        case AYNA_TRAIL_INDEX: ayna_error_in_index(error, trail->length); break;
        case AYNA_TRAIL_KEY: ayna_error_in_key(error, trail->text, trail->length); break;
        }
    }
}

static bool add(ayna_string *path, const char *text) {
    return ayna_string_append(path, text, strlen(text));
}

static bool add_quoted(ayna_string *path, const char *key, size_t length) {
    for (size_t i = 0; i < length; i++) {
        unsigned char byte = (unsigned char)key[i];
        bool is_special = byte == '"' || byte == '\\';
        char piece[8];
        (void)snprintf(piece, sizeof piece,
                       byte < ' '   ? "\\u%04x"
                       : is_special ? "\\%c"
                                    : "%c",
                       byte);
        if (!add(path, piece))
            return false;
    }
    return true;
}

bool ayna_trail_spell(const ayna_trail *trail, const ayna_trail *start, ayna_string *path) {
    if (trail == start)
        return true;
    if (!ayna_trail_spell(trail->outer, start, path))
        return false;
    char index[32];
    switch (trail->kind) {
    case AYNA_TRAIL_FIELD:
        return (trail->outer == start || add(path, ".")) &&
               ayna_string_append(path, trail->text, trail->length);
    case AYNA_TRAIL_KEY:
        return add(path, "[\"") && add_quoted(path, trail->text, trail->length) && add(path, "\"]");
    default: (void)snprintf(index, sizeof index, "[%zu]", trail->length); return add(path, index);
    }
}

bool ayna_trail_keep(ayna_trail *trail, ayna_arena *arena) {
    if (!trail || trail->kept)
        return true;
    ayna_trail *copy = AYNA_ARENA_NEW(arena, ayna_trail, 1);
    if (!copy || !ayna_trail_keep(trail->outer, arena))
        return false;
    *copy = *trail;
    copy->outer = trail->outer ? trail->outer->kept : NULL;
    if (trail->kind != AYNA_TRAIL_INDEX &&
        !(copy->text = ayna_arena_text(arena, trail->text, trail->length)))
        return false;
    trail->kept = copy;
    return true;
}
