#include "ecs.h"

typedef struct Record {
    uint32_t generation; /* Odd while the entity lives. */
    size_t row;
} Record;

typedef struct Row {
    Body body;
    uint32_t entity;
} Row;

static AYNA_ARRAY(Record) records;
static AYNA_ARRAY(Row) rows;

void body_hurt(Body *body, float amount) {
    body->health = amount < body->health ? body->health - amount : 0;
}

Body *entity_body(const Entity *entity) {
    if (entity->index >= records.count || entity->generation % 2 == 0)
        return NULL;
    Record record = records.data[entity->index];
    return record.generation == entity->generation ? &rows.data[record.row].body : NULL;
}

Entity entity_spawn(const char *name) {
    Row row = {.body.health = 100};
    while (row.entity < records.count && records.data[row.entity].generation % 2)
        row.entity++;
    if (!ayna_name_set(&row.body.name, name) ||
        (row.entity == records.count && !AYNA_ARRAY_PUSH(&records, (Record){0})) ||
        !AYNA_ARRAY_PUSH(&rows, row))
        return (Entity){0};
    records.data[row.entity].row = rows.count - 1;
    return (Entity){row.entity, ++records.data[row.entity].generation};
}

/* The last row fills the hole. */
void entity_despawn(Entity entity) {
    if (!entity_body(&entity))
        return;
    Record *record = &records.data[entity.index];
    Row last = rows.data[--rows.count];
    rows.data[record->row] = last;
    records.data[last.entity].row = record->row;
    record->generation++;
}

void entities_fini(void) {
    AYNA_ARRAY_FINI(&records);
    AYNA_ARRAY_FINI(&rows);
}
