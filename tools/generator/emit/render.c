/* In Mustache a line that holds only a section's tag, or a comment, leaves no trace. The library
 * keeps some such lines and drops some blank ones, so lines are settled here, and it sees none. */
#include "generator/emit/emit.h"

#define LINE_END '\x1F'

typedef struct delimiters {
    const char *open, *close;
} delimiters;

/* Whether a trimmed line is one tag that prints nothing. That may change the delimiters. */
static bool is_standalone(pool *memory, const char *line, delimiters *now) {
    if (!g_str_has_prefix(line, now->open))
        return false;
    const char *inside = line + strlen(now->open);
    const char *end = strstr(inside, now->close);
    if (!end || end[strlen(now->close)] || !strchr("#^/!=", *inside))
        return false;
    if (*inside == '=' && end - inside > 2) {
        char *open = g_strstrip(pool_text(memory, inside + 1, (size_t)(end - inside) - 2));
        char *space = strchr(open, ' ');
        if (space) {
            *space = '\0';
            *now = (delimiters){open, g_strchug(space + 1)};
        }
    }
    return true;
}

bool emit_render(pool *memory, const view *root, const char *mustache, const char **text) {
    delimiters now = {"{{", "}}"};
    GString *joined = g_string_new("");
    while (*mustache) {
        size_t length = strcspn(mustache, "\n");
        const char *trimmed = g_strstrip(pool_text(memory, mustache, length));
        bool has_end = mustache[length] == '\n';
        if (is_standalone(memory, trimmed, &now)) {
            g_string_append(joined, trimmed);
        } else {
            g_string_append_len(joined, mustache, (gssize)length);
            if (has_end)
                g_string_append_c(joined, LINE_END);
        }
        mustache += length + has_end;
    }
    char *rendered;
    bool is_valid = view_render(root, pool_keep(memory, g_string_free(joined, false)), &rendered);
    *text = pool_keep(memory, g_strdelimit(rendered, (const char[]){LINE_END, '\0'}, '\n'));
    return is_valid;
}
