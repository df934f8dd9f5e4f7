#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "marked.h"

hook_counts counted;
Enemy *resolved;

static void *allocate(size_t size, size_t align) {
    (void)align;
    counted.blocks++;
    return malloc(size);
}

static void release(void *block, size_t align) {
    (void)align;
    counted.blocks--;
    free(block);
}

const ayna_heap_ops counting_heap = {allocate, release};

void buffer_init(Buffer *buffer) {
    *buffer = (Buffer){7, malloc(1)};
    counted.buffers++;
}

void buffer_copy(Buffer *storage, const Buffer *from) {
    buffer_init(storage);
    storage->value = from->value;
    counted.copies++;
}

void buffer_destroy(Buffer *buffer) {
    free(buffer->block);
    counted.buffers--;
}

/* Only the last digit counts. */
bool buffer_equal(const Buffer *a, const Buffer *b) {
    return buffer_hash(a) == buffer_hash(b);
}

uint64_t buffer_hash(const Buffer *buffer) {
    return (uint64_t)buffer->value % 10;
}

bool buffer_print(const Buffer *buffer, ayna_string *text) {
    (void)buffer;
    return ayna_string_append(text, "a buffer", strlen("a buffer"));
}

Color color_default(void) {
    return (Color){{0x10, 0x20, 0x30}};
}

void color_save(const Color *color, ayna_string *saved) {
    char text[sizeof "#102030"];
    snprintf(text, sizeof text, "#%02x%02x%02x", color->rgb[0], color->rgb[1], color->rgb[2]);
    ayna_string_set(saved, text);
}

ayna_result color_load(Color *color, const ayna_string *saved, const ayna_hook_context *context) {
    const char *text = ayna_string_text(saved);
    if (*text != '#')
        return ayna_error_raise(context->error, AYNA_BAD_DATA, "a colour starts with #");
    unsigned long bits = strtoul(text + 1, NULL, 16);
    *color =
        (Color){{(unsigned char)(bits >> 16), (unsigned char)(bits >> 8), (unsigned char)bits}};
    return AYNA_OK;
}

/* Version 0 counted minutes. */
ayna_result level_migrate(ayna_value *data, uint32_t version) {
    ayna_value *limit = ayna_value_find(data, "limit", strlen("limit"));
    if (version == 0 && limit && limit->kind == AYNA_VALUE_INT)
        limit->as.integer *= 60;
    return AYNA_OK;
}

ayna_result level_loaded(Level *level, const ayna_hook_context *context) {
    counted.loads++;
    return level->boss.number == 13 ? ayna_error_raise(context->error, AYNA_BAD_DATA, "unlucky")
                                    : AYNA_OK;
}

void enemy_changed(Enemy *enemy, const ayna_field *field) {
    counted.changes++;
    if (field && strcmp(ayna_field_name(field), "health") == 0)
        enemy->is_alive = enemy->m_health > 0;
}

Enemy *enemy_resolve(const EnemyId *id) {
    return id->number == 1 ? resolved : NULL;
}
