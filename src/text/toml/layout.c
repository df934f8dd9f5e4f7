/* Laying a draft out in lines and sections. It recurses as deep as the writer did. */
#include <string.h>

#include "text/toml/draft.h"

typedef const ayna_draft_entry entry;

typedef struct page {
    ayna_emitter *emitter;
    const char *text;
    bool has_lines;
} page;

/* The keys that lead to a table, from the innermost. */
typedef struct path {
    const struct path *outer;
    entry *last;
} path;

static AYNA_INLINE void put(const page *p, const char *text) {
    ayna_emit(p->emitter, text, strlen(text));
}

static void put_own_text(const page *p, entry *e) {
    ayna_emit(p->emitter, p->text + e->start, e[1].start - e->start);
}

static void put_path(const page *p, const path *keys) {
    if (keys->outer) {
        put_path(p, keys->outer);
        put(p, ".");
    }
    ayna_emit(p->emitter, p->text + keys->last->start, keys->last->key_length);
}

static void put_inline(const page *p, entry *e) {
    put_own_text(p, e);
    if (e->kind < AYNA_DRAFT_LIST)
        return;
    bool is_table = e->kind == AYNA_DRAFT_TABLE;
    put(p, !is_table ? "[" : e->size > 1 ? "{ " : "{");
    for (entry *at = e + 1; at < e + e->size; at += at->size) {
        if (at > e + 1)
            put(p, ", ");
        put_inline(p, at);
    }
    put(p, !is_table ? "]" : e->size > 1 ? " }" : "}");
}

static void indent(const page *p, size_t depth) {
    for (; depth > 0; depth--)
        put(p, "  ");
}

/* A list has a line for each element. A table cannot, in TOML 1.0. */
static void put_value(const page *p, entry *e, size_t depth) {
    if (e->kind != AYNA_DRAFT_LIST || e->size == 1) {
        put_inline(p, e);
        return;
    }
    put_own_text(p, e);
    put(p, "[\n");
    for (entry *at = e + 1; at < e + e->size; at += at->size) {
        indent(p, depth + 1);
        put_value(p, at, depth + 1);
        put(p, ",\n");
    }
    indent(p, depth);
    put(p, "]");
}

/* A table that cannot have a header, because it must stay before a plain key, gets dotted keys. */
static void put_pair(page *p, entry *e, const path *dotted) {
    if (e->kind == AYNA_DRAFT_TABLE && e->is_section) {
        for (entry *at = e + 1; at < e + e->size; at += at->size)
            put_pair(p, at, &(path){dotted, e});
        return;
    }
    if (dotted) {
        put_path(p, dotted);
        put(p, ".");
    }
    put_value(p, e, 0);
    put(p, "\n");
    p->has_lines = true;
}

static void put_header(page *p, const path *keys, bool is_element) {
    if (p->has_lines)
        put(p, "\n");
    ayna_emit(p->emitter, "[[", 1 + (size_t)is_element);
    put_path(p, keys);
    put(p, is_element ? "]]\n" : "]\n");
    p->has_lines = true;
}

static void put_table(page *p, entry *table, const path *keys, bool needs_header);

static void put_section(page *p, entry *section, const path *outer) {
    path keys = {outer, section};
    if (section->kind == AYNA_DRAFT_TABLE) {
        put_table(p, section, &keys, true);
        return;
    }
    for (entry *at = section + 1; at < section + section->size; at += at->size) {
        put_header(p, &keys, true);
        if (at->kind == AYNA_DRAFT_NULL)
            put(p, AYNA_TOML_NULL_PAIR "\n");
        else
            put_table(p, at, &keys, false);
    }
}

static void put_table(page *p, entry *table, const path *keys, bool needs_header) {
    entry *end = table + table->size;
    entry *plain_end = table + 1;
    for (entry *at = table + 1; at < end; at += at->size)
        if (!at->is_section)
            plain_end = at + at->size;
    if (needs_header && plain_end > table + 1)
        put_header(p, keys, false);
    for (entry *at = table + 1; at < plain_end; at += at->size)
        if (!at->is_section || table->keeps_order)
            put_pair(p, at, NULL);
    for (entry *at = table->keeps_order ? plain_end : table + 1; at < end; at += at->size)
        if (at->is_section)
            put_section(p, at, keys);
}

void ayna_toml_lay_out(ayna_emitter *emitter, const ayna_draft *draft) {
    put_table(&(page){emitter, draft->text.data, false}, draft->entries.data, NULL, false);
}
