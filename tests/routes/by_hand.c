/* The types of marked.h, by the builder: with the compiler's layouts, or from text alone. */
#include "marked.h"

static bool is_computed;

static ayna_decl *add(ayna_decl *holder, const char *name, size_t offset, size_t size,
                      const char *type, const char *marks) {
    return is_computed ? ayna_decl_field(holder, name, type, marks)
                       : ayna_decl_member(holder, name, offset, size, type, marks);
}

#define LAYOUT(Type) #Type, is_computed ? 0 : sizeof(Type), is_computed ? 0 : _Alignof(Type)

static void init_buffer(void *buffer) {
    buffer_init(buffer);
}
static void copy_buffer(void *storage, const void *from) {
    buffer_copy(storage, from);
}
static void destroy_buffer(void *buffer) {
    buffer_destroy(buffer);
}
static bool compare_buffers(const void *a, const void *b) {
    return buffer_equal(a, b);
}
static uint64_t hash_buffer(const void *buffer) {
    return buffer_hash(buffer);
}
static bool print_buffer(const void *buffer, ayna_string *text) {
    return buffer_print(buffer, text);
}
static void init_color(void *color) {
    *(Color *)color = color_default();
}
static ayna_result save_color(const void *color, void *saved, const ayna_hook_context *context) {
    (void)context;
    color_save(color, saved);
    return AYNA_OK;
}
static ayna_result load_color(void *color, const void *saved, const ayna_hook_context *context) {
    return color_load(color, saved, context);
}
static ayna_result migrate(ayna_value *data, uint32_t version, const ayna_hook_context *context) {
    (void)context;
    return level_migrate(data, version);
}
static ayna_result after_load(void *level, const ayna_hook_context *context) {
    return level_loaded(level, context);
}
static void after_change(void *enemy, const ayna_field *field) {
    enemy_changed(enemy, field);
}
static void *resolve(const void *id) {
    return enemy_resolve(id);
}

static void describe_level(ayna_builder *builder) {
    ayna_decl *it = ayna_decl_mark(ayna_builder_struct(builder, LAYOUT(Level)), "version(1)");
    ayna_decl_hooks(it, &(ayna_hooks){.migrate = migrate, .after_load = after_load});
    add(it, AYNA_MEMBER(Level, heading), "ayna_string", "name(\"title\"), default(\"untitled\")");
    add(it, AYNA_MEMBER(Level, enemies), "AYNA_ARRAY(Enemy)", NULL);
    add(it, AYNA_MEMBER(Level, shapes), "ayna_array<Shape*>", "each(owned)");
    add(it, AYNA_MEMBER(Level, scores), "AYNA_MAP(ayna_string, signed int)", NULL);
    add(it, AYNA_MEMBER(Level, seen), "AYNA_SET(enum Kind)", NULL);
    add(it, AYNA_MEMBER(Level, limit), "AYNA_OPTIONAL(double)", NULL);
    ayna_decl_allocator(
        add(it, AYNA_MEMBER(Level, data), "uint8_t *", "owned, count(pairs * 0x2u), bytes"),
        "counting_heap", &counting_heap);
    add(it, AYNA_MEMBER(Level, pairs), "int", NULL);
    add(it, AYNA_MEMBER(Level, source), "char const *", "live_if(pairs > KIND_GRUNT)");
    add(it, AYNA_MEMBER(Level, buffer), "struct Buffer", NULL);
    add(it, AYNA_MEMBER(Level, sky), "Color", NULL);
    add(it, AYNA_MEMBER(Level, boss), "EnemyId", NULL);
    add(it, AYNA_MEMBER(Level, zone), "ayna_name", NULL);
    add(it, AYNA_MEMBER(Level, greeting), "ayna_text", NULL);
    add(it, AYNA_MEMBER(Level, hunted), "AYNA_WEAK(Enemy)", NULL);
    add(it, AYNA_MEMBER(Level, rival), "AYNA_LAZY(Enemy)", NULL);
    add(it, AYNA_MEMBER(Level, next), "AYNA_SOFT(Level)", NULL);
    add(it, AYNA_MEMBER(Level, tool), "AYNA_SUBTYPE(Shape)", NULL);
    add(it, AYNA_MEMBER(Level, on_hit), "AYNA_MULTICAST(void (*)(Enemy *, float))", NULL);
    add(it, "timer", offsetof(Level, timer), sizeof(void *), "struct Timer *", "transient");
}

static void describe_bits(ayna_decl *enemy) {
    ayna_decl *is_alive = ayna_decl_bits(enemy, "is_alive", "unsigned", 1, "default(1)");
    ayna_decl *mood = ayna_decl_bits(enemy, "mood", "int", 5, "range(-8, 7)");
    Enemy *sample = is_computed ? NULL : ayna_decl_sample(is_alive);
    if (sample)
        sample->is_alive = 1;
    if (sample && (sample = ayna_decl_sample(mood)) != NULL)
        sample->mood = 1;
}

static void describe_enemy(ayna_builder *builder) {
    ayna_decl *it = ayna_builder_struct(builder, LAYOUT(Enemy));
    ayna_decl_hooks(ayna_decl_mark(it, "strip_prefix(\"m_\")"),
                    &(ayna_hooks){.after_change = after_change});
    add(it, AYNA_MEMBER(Enemy, name), "char *", "owned");
    ayna_decl_doc(add(it, AYNA_MEMBER(Enemy, m_health), "float",
                      "range(0, 1e2f), default(100), was(\"hp\"), meta(unit, \"points\")"),
                  "Hit points left.");
    add(it, AYNA_MEMBER(Enemy, kind), "Kind", "default(BOSS)");
    add(it, AYNA_MEMBER(Enemy, power), "Power", "tag(kind)");
    describe_bits(it);
    add(it, AYNA_MEMBER(Enemy, traits), "uint8_t", "as(Traits), default(FLIES | SWIMS)");
    add(it, AYNA_MEMBER(Enemy, label), "char[8]", "default(\"none\")");
    add(it, AYNA_MEMBER(Enemy, scale), "Vec3", "default({1, .z = -3, .y = 2.0})");
    add(it, AYNA_MEMBER(Enemy, basis), "float[3][2]", NULL);
    add(it, "waypoints", offsetof(Enemy, waypoints), sizeof(void *), "Vec3 *",
        "owned, count(waypoint_count)");
    add(it, AYNA_MEMBER(Enemy, waypoint_count), "uint32_t", NULL);
    add(it, AYNA_MEMBER(Enemy, slots), "short int[3]", "count(used)");
    add(it, AYNA_MEMBER(Enemy, used), "unsigned char", NULL);
    add(it, "target", offsetof(Enemy, target), sizeof(void *), "Enemy *", NULL);
    add(it, AYNA_MEMBER(Enemy, armour), "Ratio", NULL);
    add(it, AYNA_MEMBER(Enemy, note), "ayna_string", "editor_only");
    add(it, AYNA_MEMBER(Enemy, cache), "void *", "transient");
}

static void describe_parts(ayna_builder *builder) {
    ayna_decl *it = ayna_builder_struct(builder, LAYOUT(Vec3));
    add(it, AYNA_MEMBER(Vec3, x), "float", NULL);
    add(it, AYNA_MEMBER(Vec3, y), "float", NULL);
    add(it, AYNA_MEMBER(Vec3, z), "float", NULL);

    it = ayna_builder_struct(builder, LAYOUT(Buffer));
    ayna_decl_hooks(it, &(ayna_hooks){.init = init_buffer, .copy = copy_buffer});
    ayna_decl_hooks(it, &(ayna_hooks){.destroy = destroy_buffer, .print = print_buffer});
    ayna_decl_hooks(it, &(ayna_hooks){.equal = compare_buffers, .hash = hash_buffer});
    add(it, AYNA_MEMBER(Buffer, value), "int", NULL);
    add(it, AYNA_MEMBER(Buffer, block), "void *", "skip");

    it = ayna_decl_mark(ayna_builder_struct(builder, LAYOUT(Color)), "saved_as(ayna_string)");
    ayna_decl_hooks(it, &(ayna_hooks){.init = init_color, .save = save_color, .load = load_color});
    add(it, AYNA_MEMBER(Color, rgb), "unsigned char[3]", NULL);

    it = ayna_decl_mark(ayna_builder_struct(builder, LAYOUT(EnemyId)), "handle(Enemy)");
    add(ayna_decl_hooks(it, &(ayna_hooks){.resolve = resolve}), AYNA_MEMBER(EnemyId, number),
        "uint32_t", NULL);

    it = ayna_builder_union(builder, LAYOUT(Power));
    add(it, AYNA_MEMBER(Power, magic), "double", "when(KIND_BOSS, Kind::GHOST)");
    add(it, AYNA_MEMBER(Power, muscle), "short", "otherwise");

    it = ayna_decl_mark(ayna_builder_struct(builder, LAYOUT(Shape)), "tag(sort), when(0)");
    add(it, AYNA_MEMBER(Shape, sort), "int", NULL);

    it = ayna_decl_mark(ayna_builder_struct(builder, LAYOUT(Circle)), "base(Shape), when(1)");
    add(it, AYNA_MEMBER(Circle, radius), "float", "default(.5)");
}

static void describe_numbers(ayna_builder *builder) {
    const char *integer = _Generic((Kind)0, unsigned: "unsigned", default: "int");
    ayna_decl *it = ayna_builder_enum(builder, "Kind", integer);
    ayna_decl_enumerator(ayna_decl_mark(it, "strip_prefix(\"KIND_\")"), "KIND_GRUNT", 0, NULL);
    ayna_decl_enumerator(it, "KIND_BOSS", 5, "was(\"CHIEF\")");
    ayna_decl_enumerator(it, "KIND_GHOST", 6, NULL);

    it = ayna_decl_mark(ayna_builder_enum(builder, "Traits", integer), "flags");
    ayna_decl_enumerator(it, "FLIES", 1, NULL);
    ayna_decl_enumerator(it, "SWIMS", 2, NULL);

    ayna_decl_mark(ayna_builder_alias(builder, "Ratio", "float"),
                   "range(0, 1), widget(\"slider\")");
}

ayna_builder *by_hand_builder(bool computes_layouts) {
    ayna_builder *builder = ayna_builder_create("by_hand");
    is_computed = computes_layouts;
    describe_level(builder);
    describe_enemy(builder);
    describe_parts(builder);
    describe_numbers(builder);
    return builder;
}
