/* A member that only the real build sees changes its struct's size, unless it fits into padding.
 * So the conditions under which the scan passed over members are tested again in the real build. */
#include "generator/scan/describe.h"

enum { MAX_DEPTH = 16 };

/* One `#if` with its `#elif` and `#else`. */
typedef struct group {
    words earlier;       /* The negations of the branches before this one. */
    const char *current; /* This branch's own condition; NULL for `#else`. */
    const char *start;   /* Of its text. */
} group;

static bool is_directive(const char *line, const char *name, const char **rest) {
    size_t length = strlen(name);
    *rest = line + MIN(length, strlen(line));
    return g_str_has_prefix(line, name) && !g_ascii_isalnum(**rest);
}

static const char *without_comment(scanner *s, const char *text) {
    const char *line = strstr(text, "//");
    const char *block = strstr(text, "/*");
    size_t length = MIN(line ? (size_t)(line - text) : strlen(text),
                        block ? (size_t)(block - text) : strlen(text));
    return g_strstrip(pool_text(s->memory, text, length));
}

/* The compiler's own macros differ rightly between the two, and so may those that a file undoes. */
static bool is_dependable(const char *condition, const char *file) {
    return !g_regex_match_simple("\\b_|AYNA_GENERATOR|\\\\", condition, 0, 0) &&
           !strstr(file, "undef ");
}

/* Whether a branch seems to declare a data member, and the scan saw nothing in it. */
static bool hides_member(scanner *s, CXCursor record, const char *file, const char *start,
                         const char *end) {
    FOR_EACH(node, child, cursor_children(s, record)) {
        size_t offset;
        if (source_at(s, clang_getCursorLocation(child->cursor), &offset) == file &&
            file + offset >= start && file + offset < end)
            return false;
    }
    return g_regex_match_simple("^\\s*(AYNA\\(.*\\)\\s*)?(?!static|using|typedef|friend|return)\\w["
                                "^();{}]*[\\s*]\\w+[^();{}]*;",
                                pool_text(s->memory, start, (size_t)(end - start)),
                                G_REGEX_MULTILINE | G_REGEX_RAW, 0);
}

static const char *condition_of(scanner *s, const group *groups, unsigned depth) {
    words terms = {0};
    for (unsigned i = 0; i < depth; i++) {
        FOR_EACH(word, term, groups[i].earlier) {
            words_add(s->memory, &terms, term->text);
        }
        if (groups[i].current)
            words_add(s->memory, &terms, groups[i].current);
    }
    return words_join(s->memory, terms, " && ");
}

static const char *opening_condition(scanner *s, const char *line) {
    const char *rest;
    if (is_directive(line, "ifdef", &rest))
        return pool_format(s->memory, "defined(%s)", without_comment(s, rest));
    if (is_directive(line, "ifndef", &rest))
        return pool_format(s->memory, "!defined(%s)", without_comment(s, rest));
    return is_directive(line, "if", &rest)
               ? pool_format(s->memory, "(%s)", without_comment(s, rest))
               : NULL;
}

void describe_conditions(scanner *s, job *work) {
    CXCursor body = cursor_body(s, work->record);
    size_t begin, end;
    const char *file = source_at(s, clang_getRangeStart(clang_getCursorExtent(body)), &begin);
    if (!file || file != source_at(s, clang_getRangeEnd(clang_getCursorExtent(body)), &end))
        return;
    group groups[MAX_DEPTH];
    unsigned depth = 0;
    for (const char *at = file + begin; at < file + end; at += strcspn(at, "\n") + 1) {
        at += strspn(at, " \t");
        if (*at != '#')
            continue;
        const char *line = g_strstrip(pool_text(s->memory, at + 1, strcspn(at + 1, "\n")));
        const char *opening = opening_condition(s, line);
        const char *rest;
        if (opening && depth == MAX_DEPTH)
            return;
        if (opening)
            groups[depth++] = (group){.current = opening, .start = at};
        if (opening || !depth ||
            (!g_str_has_prefix(line, "el") && !g_str_has_prefix(line, "endif")))
            continue;
        group *open = &groups[depth - 1];
        const char *condition = condition_of(s, groups, depth);
        if (is_dependable(condition, file) && hides_member(s, body, file, open->start, at))
            words_add(s->memory, &work->type->unseen_if, condition);
        if (open->current)
            words_add(s->memory, &open->earlier, pool_format(s->memory, "!%s", open->current));
        open->current = is_directive(line, "elif", &rest)
                            ? pool_format(s->memory, "(%s)", without_comment(s, rest))
                            : NULL;
        open->start = at;
        if (g_str_has_prefix(line, "endif"))
            depth--;
        if (g_str_has_prefix(line, "elifdef") || g_str_has_prefix(line, "elifndef"))
            return;
    }
}
