#include "cyaml_scene.h"

#include "workloads/scene.h"

typedef struct PlainEntity {
    uint64_t id;
    char *name;
    bool active;
    Kind kind;
    Transform transform;
    char **tags;
    unsigned tags_count;
    Body body;
    uint32_t *children;
    unsigned children_count;
} PlainEntity;

typedef struct PlainScene {
    PlainEntity *entities;
    unsigned entities_count;
} PlainScene;

#define REAL(Type, name) CYAML_FIELD_FLOAT(#name, CYAML_FLAG_DEFAULT, Type, name)
#define PART(Type, name, flags, fields) CYAML_FIELD_MAPPING(#name, flags, Type, name, fields)
#define LIST(Type, name, flags, element)                                                           \
    CYAML_FIELD_SEQUENCE(#name, CYAML_FLAG_POINTER | (flags), Type, name, element, 0,              \
                         CYAML_UNLIMITED)

static const cyaml_schema_field_t vec3[] = {REAL(Vec3, x), REAL(Vec3, y), REAL(Vec3, z),
                                            CYAML_FIELD_END};
static const cyaml_schema_field_t quat[] = {REAL(Quat, x), REAL(Quat, y), REAL(Quat, z),
                                            REAL(Quat, w), CYAML_FIELD_END};
static const cyaml_schema_field_t transform[] = {
    PART(Transform, position, CYAML_FLAG_FLOW, vec3),
    PART(Transform, rotation, CYAML_FLAG_FLOW, quat),
    PART(Transform, scale, CYAML_FLAG_FLOW, vec3),
    CYAML_FIELD_END,
};
static const cyaml_schema_field_t body[] = {
    REAL(Body, mass),
    PART(Body, velocity, CYAML_FLAG_FLOW, vec3),
    CYAML_FIELD_BOOL("kinematic", CYAML_FLAG_DEFAULT, Body, kinematic),
    CYAML_FIELD_END,
};
static const cyaml_strval_t kinds[] = {
    {"Prop", Prop},     {"Player", Player},   {"Enemy", Enemy},     {"Light", Light},
    {"Camera", Camera}, {"Trigger", Trigger}, {"Vehicle", Vehicle}, {"Emitter", Emitter},
};
static const cyaml_schema_value_t tag = {
    CYAML_VALUE_STRING(CYAML_FLAG_POINTER, char, 0, CYAML_UNLIMITED)};
static const cyaml_schema_value_t child = {CYAML_VALUE_UINT(CYAML_FLAG_DEFAULT, uint32_t)};
static const cyaml_schema_field_t entity_fields[] = {
    CYAML_FIELD_UINT("id", CYAML_FLAG_DEFAULT, PlainEntity, id),
    CYAML_FIELD_STRING_PTR("name", CYAML_FLAG_POINTER, PlainEntity, name, 0, CYAML_UNLIMITED),
    CYAML_FIELD_BOOL("active", CYAML_FLAG_DEFAULT, PlainEntity, active),
    CYAML_FIELD_ENUM("kind", CYAML_FLAG_DEFAULT, PlainEntity, kind, kinds, CYAML_ARRAY_LEN(kinds)),
    PART(PlainEntity, transform, CYAML_FLAG_DEFAULT, transform),
    LIST(PlainEntity, tags, CYAML_FLAG_FLOW | CYAML_FLAG_OPTIONAL, &tag),
    PART(PlainEntity, body, CYAML_FLAG_DEFAULT, body),
    LIST(PlainEntity, children, CYAML_FLAG_FLOW | CYAML_FLAG_OPTIONAL, &child),
    CYAML_FIELD_END,
};
static const cyaml_schema_value_t entity = {
    CYAML_VALUE_MAPPING(CYAML_FLAG_DEFAULT, PlainEntity, entity_fields)};
static const cyaml_schema_field_t scene_fields[] = {
    LIST(PlainScene, entities, CYAML_FLAG_DEFAULT, &entity), CYAML_FIELD_END};

const cyaml_schema_value_t cyaml_scene = {
    CYAML_VALUE_MAPPING(CYAML_FLAG_POINTER, PlainScene, scene_fields)};
