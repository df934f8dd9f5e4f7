#include "text/toml/tables.h"

#include "core/hash.h"

enum { FIRST_BUCKETS = 16, LONGEST_QUOTED = 80 };

static ayna_result out_of_memory(const ayna_toml_tables *tables) {
    return ayna_fail_memory(tables->parser->error);
}

ayna_result ayna_toml_deepen(ayna_toml_tables *tables, size_t offset) {
    /* The reader holds the exact limit. The tables around a root and a null do not count there. */
    size_t most = tables->parser->max_depth;
    if (++tables->depth > most && tables->depth - most > 2)
        return ayna_parser_fail(tables->parser, offset, AYNA_OVER_LIMIT,
                                "lists and tables are nested more than %zu deep", most);
    return AYNA_OK;
}

static ayna_result open_part(ayna_toml_tables *tables, uint32_t index, ayna_toml_form form,
                             uint32_t start) {
    AYNA_TRY(ayna_toml_deepen(tables, start));
    if (!AYNA_ARRAY_PUSH(&tables->open, index))
        return out_of_memory(tables);
    tables->known.data[index].part = (uint32_t)tables->outline->pieces.count;
    uint8_t kind = form == AYNA_TOML_ARRAY ? AYNA_TOKEN_LIST : AYNA_TOKEN_MAP;
    return ayna_outline_add(tables->parser, (ayna_piece){start, start, 0, kind, 0, (uint16_t)form});
}

static ayna_result open_new(ayna_toml_tables *tables, ayna_toml_table table, ayna_toml_form form,
                            uint32_t start) {
    table.opening = (uint32_t)tables->outline->pieces.count;
    /* NOLINTNEXTLINE(clang-analyzer-core.NullDereference): growing sets `data` by memcpy. */
    if (!AYNA_ARRAY_PUSH(&tables->known, table))
        return out_of_memory(tables);
    return open_part(tables, (uint32_t)tables->known.count - 1, form, start);
}

/* Makes a table the one that is open at `level`, unless it already is. */
static ayna_result reopen(ayna_toml_tables *tables, uint32_t index, size_t level, uint32_t start) {
    if (level < tables->open.count && tables->open.data[level] == index)
        return AYNA_OK;
    AYNA_TRY(ayna_toml_close_to(tables, level));
    ayna_piece *part = &tables->outline->pieces.data[tables->known.data[index].part];
    part[part->link].link = (uint32_t)tables->outline->pieces.count;
    tables->needs_arranging = true;
    return open_part(tables, index, AYNA_TOML_MORE, start);
}

ayna_result ayna_toml_close_last(ayna_toml_tables *tables) {
    uint32_t part = tables->known.data[tables->open.data[--tables->open.count]].part;
    tables->depth--;
    return ayna_outline_close(tables->parser, part, tables->content_end, tables->content_end);
}

static uint32_t *bucket_of(const ayna_toml_tables *tables, uint32_t hash) {
    return &tables->buckets.data[hash & (tables->buckets.count - 1)];
}

static void put_in_bucket(ayna_toml_tables *tables, uint32_t index) {
    uint32_t *bucket = bucket_of(tables, tables->known.data[index].hash);
    tables->known.data[index].same_bucket = *bucket;
    *bucket = index;
}

static ayna_result add_buckets(ayna_toml_tables *tables) {
    size_t count = tables->buckets.count ? 4 * tables->buckets.count : FIRST_BUCKETS;
    AYNA_ARRAY_FINI(&tables->buckets);
    if (!AYNA_ARRAY_INSERT(&tables->buckets, 0, count))
        return out_of_memory(tables);
    for (uint32_t i = 1; i < tables->known.count; i++)
        if (tables->known.data[i].hash)
            put_in_bucket(tables, i);
    return AYNA_OK;
}

static uint32_t find(const ayna_toml_tables *tables, uint32_t outer, const ayna_token *key,
                     uint32_t hash) {
    uint32_t index = *bucket_of(tables, hash);
    for (; index; index = tables->known.data[index].same_bucket) {
        const ayna_toml_table *table = &tables->known.data[index];
        if (table->hash != hash || table->outer != outer)
            continue;
        ayna_token name =
            ayna_outline_token(tables->parser, &tables->outline->pieces.data[table->opening - 1]);
        if (name.length == key->length && memcmp(name.text, key->text, key->length) == 0)
            break;
    }
    return index;
}

/* Applies TOML's rules on which mentions of one table may follow which. */
static ayna_result mention_again(ayna_toml_tables *tables, ayna_piece *opening,
                                 const ayna_token *key, ayna_toml_form form, uint32_t start) {
    if (form == AYNA_TOML_IMPLIED || (form == opening->form && form != AYNA_TOML_HEADER))
        return AYNA_OK;
    if (opening->form == AYNA_TOML_IMPLIED && form != AYNA_TOML_ARRAY) {
        opening->form = (uint16_t)form;
        opening->start = opening->end = start;
        return AYNA_OK;
    }
    const char *reason = opening->form == AYNA_TOML_ARRAY    ? "is an array of tables, under [[ ]]"
                         : form == AYNA_TOML_ARRAY           ? "is a table, not an array of tables"
                         : opening->form == AYNA_TOML_DOTTED ? "was made by dotted keys"
                                                             : "has a header";
    return ayna_parser_fail(
        tables->parser, key->offset, AYNA_BAD_SYNTAX, "'%.*s' is defined twice: it already %s",
        key->length < LONGEST_QUOTED ? (int)key->length : LONGEST_QUOTED, key->text, reason);
}

/* In an array of tables, a header of its own adds an element and any other means the last. */
static ayna_result enter_element(ayna_toml_tables *tables, uint32_t array, bool is_new,
                                 uint32_t start, size_t level) {
    if (!is_new)
        return reopen(tables, tables->known.data[array].element, level, start);
    AYNA_TRY(ayna_toml_close_to(tables, level));
    tables->known.data[array].element = (uint32_t)tables->known.count;
    return open_new(tables, (ayna_toml_table){0}, AYNA_TOML_HEADER, start);
}

ayna_result ayna_toml_enter(ayna_toml_tables *tables, const ayna_piece *key, ayna_toml_form form,
                            uint32_t start, size_t *level, uint32_t *outer) {
    if (tables->known.count > tables->buckets.count)
        AYNA_TRY(add_buckets(tables));
    ayna_token name = ayna_outline_token(tables->parser, key);
    /* Seeded by an address, so that a file cannot choose keys that collide. Never zero. */
    uint64_t seed = ayna_hash_word((uintptr_t)tables->outline, *outer);
    uint32_t hash = (uint32_t)ayna_hash_bytes(seed, name.text, name.length) | UINT32_C(1) << 31;
    uint32_t index = find(tables, *outer, &name, hash);
    if (index) {
        ayna_piece *opening = &tables->outline->pieces.data[tables->known.data[index].opening];
        AYNA_TRY(mention_again(tables, opening, &name, form, start));
        AYNA_TRY(reopen(tables, index, *level, start));
    } else {
        index = (uint32_t)tables->known.count;
        AYNA_TRY(ayna_toml_close_to(tables, *level));
        AYNA_TRY(ayna_outline_add(tables->parser, *key));
        AYNA_TRY(open_new(tables, (ayna_toml_table){.outer = *outer, .hash = hash}, form, start));
        put_in_bucket(tables, index);
    }
    ++*level;
    if (form == AYNA_TOML_ARRAY || tables->known.data[index].element) {
        AYNA_TRY(enter_element(tables, index, form == AYNA_TOML_ARRAY, start, (*level)++));
        index = tables->known.data[index].element;
    }
    *outer = tables->known.data[index].opening;
    return AYNA_OK;
}

ayna_result ayna_toml_tables_start(ayna_toml_tables *tables, ayna_parser *parser) {
    *tables = (ayna_toml_tables){.parser = parser, .outline = parser->state};
    return open_new(tables, (ayna_toml_table){0}, AYNA_TOML_HEADER, 0);
}

void ayna_toml_tables_fini(ayna_toml_tables *tables) {
    AYNA_ARRAY_FINI(&tables->known);
    AYNA_ARRAY_FINI(&tables->buckets);
    AYNA_ARRAY_FINI(&tables->open);
}
