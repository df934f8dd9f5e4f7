#include "generator/pool.h"

void *pool_alloc(pool *memory, size_t size) {
    void *block = ayna_arena_take(memory, size, _Alignof(max_align_t));
    if (!block)
        g_error("out of memory");
    return memset(block, 0, size);
}

char *pool_text(pool *memory, const char *text, size_t length) {
    return memcpy(pool_alloc(memory, length + 1), text, length);
}

static void *end_with(pool *memory, void (*end)(void *), void *object) {
    if (!ayna_arena_on_end(memory, end, object))
        g_error("out of memory");
    return object;
}

char *pool_keep(pool *memory, char *text) {
    return end_with(memory, g_free, text);
}

char *pool_format(pool *memory, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    return pool_keep(memory, text);
}

static void end_table(void *table) {
    g_hash_table_unref(table);
}

GHashTable *pool_table_by(pool *memory, GHashFunc hash, GEqualFunc equal) {
    return end_with(memory, end_table, g_hash_table_new(hash, equal));
}

GHashTable *pool_table(pool *memory) {
    return pool_table_by(memory, g_str_hash, g_str_equal);
}

word *words_add(pool *memory, words *list, const char *text) {
    word *added = POOL_NEW(memory, word);
    added->text = text;
    return LIST_APPEND(*list, added);
}

const char *words_join(pool *memory, words list, const char *separator) {
    GString *joined = g_string_new("");
    FOR_EACH(word, item, list) {
        g_string_append(joined, item->text);
        g_string_append(joined, item->next ? separator : "");
    }
    return pool_keep(memory, g_string_free(joined, false));
}
