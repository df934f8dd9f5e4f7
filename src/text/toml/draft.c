/* Spelling keys and values as TOML 1.0. */
#include "text/toml/draft.h"

#include <string.h>

static AYNA_COLD void run_out(ayna_emitter *emitter) {
    if (emitter->result == AYNA_OK)
        emitter->result = ayna_fail_memory(emitter->error);
}

static AYNA_INLINE void put(ayna_emitter *emitter, const char *bytes, size_t length) {
    ayna_draft *draft = emitter->state;
    if (AYNA_UNLIKELY(length > draft->text.capacity - draft->text.count) &&
        !AYNA_ARRAY_RESERVE(&draft->text, draft->text.count + length)) {
        run_out(emitter);
        return;
    }
    memcpy(draft->text.data + draft->text.count, bytes, length);
    draft->text.count += length;
}

static AYNA_INLINE void put_text(ayna_emitter *emitter, const char *text) {
    put(emitter, text, strlen(text));
}

static void put_escape(ayna_emitter *emitter, char byte) {
    static const char meanings[7] = {'"', '\\', '\b', '\f', '\n', '\r', '\t'};
    static const char hex[] = "0123456789ABCDEF";
    const char *meaning = memchr(meanings, byte, sizeof meanings);
    if (meaning)
        put(emitter, (char[]){'\\', "\"\\bfnrt"[meaning - meanings]}, 2);
    else
        put(emitter, (char[]){'\\', 'u', '0', '0', hex[byte >> 4], hex[byte & 15]}, 6);
}

static bool needs_escape(char byte) {
    return (unsigned char)byte < ' ' || byte == 0x7F || byte == '"' || byte == '\\';
}

/* In three quotes, a line break stays one unless it follows a space, which editors strip. */
static bool may_stay(const char *text, size_t length, size_t at) {
    if (text[at] == '\n')
        return at == 0 || text[at - 1] != ' ';
    return text[at] == '"' && at + 1 < length && text[at + 1] != '"';
}

static void put_escaped(ayna_emitter *emitter, const char *text, size_t length, bool is_multiline) {
    size_t done = 0;
    put_text(emitter, is_multiline ? "\"\"\"\n" : "\"");
    for (size_t at = 0; at < length; at++) {
        if (!needs_escape(text[at]) || (is_multiline && may_stay(text, length, at)))
            continue;
        put(emitter, text + done, at - done);
        put_escape(emitter, text[at]);
        done = at + 1;
    }
    put(emitter, text + done, length - done);
    put_text(emitter, is_multiline ? "\"\"\"" : "\"");
}

static void put_between(ayna_emitter *emitter, char quote, const char *text, size_t length) {
    put(emitter, &quote, 1);
    put(emitter, text, length);
    put(emitter, &quote, 1);
}

static void put_string(ayna_emitter *emitter, const char *text, size_t length, bool may_break) {
    size_t at = 0;
    while (at < length && !needs_escape(text[at]))
        at++;
    /* Double quotes would make a large integer of it. */
    if (at == length && !ayna_toml_is_large(text, length)) {
        put_between(emitter, '"', text, length);
        return;
    }
    for (at = 0; at < length && (unsigned char)text[at] >= ' '; at++)
        if (text[at] == '\'' || text[at] == 0x7F)
            break;
    if (at == length)
        put_between(emitter, '\'', text, length);
    else
        put_escaped(emitter, text, length, may_break && memchr(text, '\n', length - 1));
}

static void put_key(ayna_emitter *emitter, const char *key, size_t length) {
    size_t bare = 0;
    while (bare < length && ayna_toml_is_bare(key[bare]))
        bare++;
    if (bare == length && length > 0) {
        put(emitter, key, length);
    } else if (ayna_toml_reserved_dollars(key, length)) {
        put_text(emitter, "\"$");
        put(emitter, key, length);
        put_text(emitter, "\"");
    } else {
        put_string(emitter, key, length, false);
    }
}

static ayna_draft_entry *last_entry(const ayna_draft *draft) {
    return &draft->entries.data[draft->entries.count - 1];
}

static bool add_entry(ayna_emitter *emitter, size_t start) {
    ayna_draft *draft = emitter->state;
    size_t key_length = draft->text.count - start;
    if (key_length <= UINT32_MAX &&
        AYNA_ARRAY_PUSH(
            &draft->entries,
            (ayna_draft_entry){.start = start, .size = 1, .key_length = (uint32_t)key_length}))
        return true;
    run_out(emitter);
    return false;
}

/* Makes the draft, with an entry for the root to go in. */
static AYNA_COLD void start(ayna_emitter *emitter, bool is_table) {
    enum { FIRST_TEXT = 1024, FIRST_ENTRIES = 64 };
    ayna_draft *draft = emitter->state = ayna_alloc(sizeof *draft, _Alignof(ayna_draft));
    if (draft)
        memset(draft, 0, sizeof *draft);
    if (!draft || !AYNA_ARRAY_RESERVE(&draft->text, FIRST_TEXT) ||
        !AYNA_ARRAY_RESERVE(&draft->entries, FIRST_ENTRIES)) {
        run_out(emitter);
        return;
    }
    (void)add_entry(emitter, 0);
    if (is_table)
        return;
    put_text(emitter, "\"" AYNA_TOML_ROOT "\"");
    (void)add_entry(emitter, 0);
    put_text(emitter, " = ");
}

/* NULL once anything has failed. */
static AYNA_INLINE ayna_draft *draft_of(ayna_emitter *emitter, bool is_table) {
    if (AYNA_UNLIKELY(!emitter->state) && emitter->result == AYNA_OK)
        start(emitter, is_table);
    return emitter->result == AYNA_OK ? emitter->state : NULL;
}

void ayna_toml_write_scalar(ayna_emitter *emitter, const ayna_token *token) {
    ayna_draft *draft = draft_of(emitter, false);
    if (!draft)
        return;
    if (token->kind == AYNA_TOKEN_STRING) {
        put_string(emitter, token->text, token->length,
                   !draft->inline_depth && !emitter->is_compact);
    } else if (token->kind == AYNA_TOKEN_NULL) {
        put_text(emitter, "{ " AYNA_TOML_NULL_PAIR " }");
        if (!draft->inline_depth)
            last_entry(draft)->kind = AYNA_DRAFT_NULL;
    } else if (token->length >= 19 && ayna_toml_is_large(token->text, token->length)) {
        put_between(emitter, '"', token->text, token->length);
    } else {
        put(emitter, token->text, token->length);
    }
}

void ayna_toml_write_open(ayna_emitter *emitter) {
    const ayna_nest *nest = emitter->nest;
    ayna_draft *draft = draft_of(emitter, nest->is_map);
    if (!draft)
        return;
    /* A small table in a list may yet get a header, if another element needs one. */
    bool may_be_section = nest->is_map && (!nest->outer || !nest->outer->is_map);
    bool is_root_table = nest->is_map && !nest->outer;
    if (draft->inline_depth || (emitter->is_compact && !is_root_table) ||
        (nest->is_short && !may_be_section)) {
        draft->inline_depth++;
        put(emitter, nest->is_map ? "{" : "[", 1);
        return;
    }
    last_entry(draft)->kind = nest->is_map ? AYNA_DRAFT_TABLE : AYNA_DRAFT_LIST;
    if (!AYNA_ARRAY_PUSH(&draft->open, draft->entries.count - 1))
        run_out(emitter);
}

void ayna_toml_write_item(ayna_emitter *emitter, const char *key, size_t length) {
    ayna_draft *draft = draft_of(emitter, false);
    if (!draft)
        return;
    if (draft->inline_depth && emitter->nest->count)
        put_text(emitter, ", ");
    else if (draft->inline_depth && key)
        put_text(emitter, " ");
    size_t start = draft->text.count;
    if (key)
        put_key(emitter, key, length);
    if (!draft->inline_depth)
        (void)add_entry(emitter, start);
    if (key)
        put_text(emitter, " = ");
}

static bool is_array_of_tables(const ayna_draft_entry *list) {
    bool has_section = false;
    for (const ayna_draft_entry *at = list + 1; at < list + list->size; at += at->size) {
        if (at->kind != AYNA_DRAFT_TABLE && at->kind != AYNA_DRAFT_NULL)
            return false;
        has_section |= at->is_section;
    }
    return has_section;
}

void ayna_toml_write_close(ayna_emitter *emitter) {
    const ayna_nest *nest = emitter->nest;
    ayna_draft *draft = draft_of(emitter, false);
    if (!draft)
        return;
    if (draft->inline_depth) {
        draft->inline_depth--;
        if (nest->is_map && nest->count)
            put_text(emitter, " }");
        else
            put(emitter, nest->is_map ? "}" : "]", 1);
        return;
    }
    size_t index = draft->open.data[--draft->open.count];
    ayna_draft_entry *entry = &draft->entries.data[index];
    entry->size = draft->entries.count - index;
    entry->keeps_order = nest->keeps_order;
    entry->is_section = nest->is_map ? nest->count && !nest->is_short : is_array_of_tables(entry);
}

void ayna_toml_write_end(ayna_emitter *emitter) {
    ayna_draft *draft = emitter->state;
    if (!draft)
        return;
    if (emitter->result == AYNA_OK && add_entry(emitter, draft->text.count)) {
        draft->entries.data[0].size = draft->entries.count - 1;
        ayna_toml_lay_out(emitter, draft);
    }
    AYNA_ARRAY_FINI(&draft->text);
    AYNA_ARRAY_FINI(&draft->entries);
    AYNA_ARRAY_FINI(&draft->open);
    ayna_free(draft);
    emitter->state = NULL;
}
