/* Doc comments. */
#include "generator/scan/scanner.h"

static const char *skip_blanks_back(const char *start, const char *end) {
    while (end > start && g_ascii_isspace(end[-1]))
        end--;
    return end;
}

static bool opens_doc(const char *text) {
    bool is_doc = g_str_has_prefix(text, "///") || g_str_has_prefix(text, "//!") ||
                  g_str_has_prefix(text, "/**") || g_str_has_prefix(text, "/*!");
    return is_doc && text[3] != '<';
}

/* The start of the doc comment that ends at `end`; `end` itself if there is none. */
static const char *doc_start(const char *file, const char *end) {
    if (end - file >= 2 && g_str_has_prefix(end - 2, "*/")) {
        const char *start = g_strrstr_len(file, end - 2 - file, "/*");
        return start && opens_doc(start) ? start : end;
    }
    for (;;) {
        const char *line = skip_blanks_back(file, end);
        while (line > file && line[-1] != '\n')
            line--;
        line += strspn(line, " \t");
        if (line >= end || !opens_doc(line) || line[1] != '/')
            return end;
        end = line;
    }
}

/* Clang drops a comment if a brace or `#` lies between it and the name, as one may in a mark. */
static const char *comment_before_mark(scanner *s, CXCursor cursor) {
    node *first = clang_Cursor_hasAttrs(cursor) ? cursor_children(s, cursor).first : NULL;
    if (!first || cursor.kind != CXCursor_FieldDecl)
        return "";
    size_t mark, start;
    const char *file = source_at(s, clang_getCursorLocation(first->cursor), &mark);
    if (!file || file != source_at(s, clang_getRangeStart(clang_getCursorExtent(cursor)), &start))
        return "";
    const char *end = skip_blanks_back(file, file + MIN(mark, start));
    const char *comment = doc_start(file, end);
    return pool_text(s->memory, comment, (size_t)(end - comment));
}

/* Gives what is left of a line without its comment markers and the space after them. */
static char *strip_line(char *line) {
    g_strstrip(line);
    if (g_str_has_suffix(line, "*/")) {
        size_t length = strlen(line) - 2;
        while (length && line[length - 1] == '*')
            length--;
        line[length] = '\0';
        g_strchomp(line);
    }
    if (*line == '/' && (line[1] == '/' || line[1] == '*' || !line[1])) {
        line += 1 + strspn(line + 1, line[1] == '/' ? "/" : "*");
        line += *line == '!';
        line += *line == '<';
    } else if (*line == '*' && (line[1] == ' ' || !line[1])) {
        line++;
    }
    return line + (*line == ' ');
}

const char *cursor_doc(scanner *s, CXCursor cursor) {
    const char *raw = scan_keep(s, clang_Cursor_getRawCommentText(cursor));
    if (!*raw)
        raw = comment_before_mark(s, cursor);
    if (!*raw)
        return NULL;
    /* Docs end up in JSON, so they must be UTF-8 whatever the header is. */
    char **lines = g_strsplit(pool_keep(s->memory, g_utf8_make_valid(raw, -1)), "\n", -1);
    GString *doc = g_string_new("");
    for (char **line = lines; *line; line++)
        g_string_append_printf(doc, "%s\n", strip_line(*line));
    g_strfreev(lines);
    const char *text = g_strstrip(pool_keep(s->memory, g_string_free(doc, false)));
    return *text ? text : NULL;
}
