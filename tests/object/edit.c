/* Changing the shape of C objects. */
#include "c_types.ayna.h"
#include "c_types.h"
#include "support/fixture.h"

static void a_tag_switches_the_arm(void **state) {
    (void)state;
    ayna_ref ref = create("Event");
    Event *event = ref.data;
    assert_fails(ayna_set_string(ref, "text", "early", &error), AYNA_NOT_FOUND, "not the arm");
    assert_ok(ayna_set_string(ref, "kind", "EVENT_TEXT", &error));
    assert_ok(ayna_set_string(ref, "text", "freed by the switch", &error));
    assert_ok(ayna_set_int(ref, "kind", EVENT_MOVE, &error));
    assert_true(event->move.x == 1 && event->move.z == 3);
    assert_fails(ayna_set_string(ref, "text", "late", &error), AYNA_NOT_FOUND, "not the arm");

    event->move.x = 9;
    assert_ok(ayna_set_int(ref, "kind", EVENT_DRAG, &error));
    assert_true(event->kind == EVENT_DRAG && event->move.x == 9);
    ayna_ref copy = cloned(ref);
    assert_true(are_equal(ref, copy));
    ayna_destroy(copy.data);
    ayna_destroy(event);
}

static void a_tag_inside_the_union_is_guarded(void **state) {
    (void)state;
    Packet packet = {0};
    ayna_ref ref = ayna_ref_of(type_named("Packet"), &packet);
    assert_fails(ayna_set_int(ref, "key.code", 1, &error), AYNA_NOT_FOUND, "not the arm");
    assert_ok(ayna_set_int(ref, "type", 1, &error));
    assert_ok(ayna_set_int(ref, "key.code", 32, &error));
    assert_fails(ayna_set_int(ref, "key.type", 2, &error), AYNA_READ_ONLY, "tag");
    assert_fails(ayna_set_int(at(ref, "key"), "type", 2, &error), AYNA_READ_ONLY, "tag");
    assert_true(packet.type == 1 && packet.key.code == 32);
}

static void counts_change_only_by_resizing(void **state) {
    (void)state;
    ayna_ref ref = create("Lists");
    Lists *lists = ref.data;
    assert_fails(ayna_set_int(ref, "item_count", 3, &error), AYNA_READ_ONLY, "resize");
    assert_fails(ayna_set_int(ref, "item_capacity", 3, &error), AYNA_READ_ONLY, "resize");
    assert_fails(ayna_resize(ref, "positions", 3, &error), AYNA_READ_ONLY, "shared");
    assert_fails(ayna_resize(ref, "views", 3, &error), AYNA_READ_ONLY, "`owned`");
    assert_fails(ayna_resize(ref, "slots", 5, &error), AYNA_OUT_OF_RANGE, "at most 4");
    assert_fails(ayna_resize(ref, "items", 256, &error), AYNA_OUT_OF_RANGE, "'item_count'");
    assert_fails(ayna_remove(ref, "items", 0, 1, &error), AYNA_OUT_OF_RANGE, "past the end");
    assert_fails(ayna_insert(ref, "texts", 0, SIZE_MAX, &error), AYNA_NO_MEMORY, "memory");

    for (int i = 0; i < 255; i++) {
        assert_ok(ayna_insert(ref, "items", 0, 1, &error));
        lists->items[0] = i;
        /* The game may use all of the capacity. */
        memset(lists->items + lists->item_count, 0,
               (size_t)(lists->item_capacity - lists->item_count) * sizeof(int));
    }
    assert_ok(ayna_remove(ref, "items", 1, 253, &error));
    assert_true(lists->item_count == 2 && lists->items[0] == 254 && lists->items[1] == 0);
    ayna_ref copy = cloned(ref);
    assert_int_equal(((Lists *)copy.data)->item_capacity, 2);
    assert_true(are_equal(ref, copy));
    ayna_destroy(copy.data);
    ayna_destroy(lists);
}

static void links_follow_their_elements(void **state) {
    (void)state;
    ayna_ref ref = create("World");
    World *world = ref.data;
    assert_ok(ayna_resize(ref, "nodes", 3, &error));
    assert_ok(ayna_emplace(ref, "nodes[1].next", type_named("Node"), &error));
    assert_ok(ayna_link(ref, "nodes[0].peer", at(ref, "nodes[2]"), &error));
    assert_ok(ayna_link(ref, "nodes[2].peer", at(ref, "nodes[1]"), &error));
    world->focus = world->nodes.data[1].next;
    world->counter = &world->nodes.data[2].value;

    assert_ok(ayna_insert(ref, "nodes", 0, 1, &error));
    assert_ptr_equal(world->nodes.data[1].peer, &world->nodes.data[3]);
    assert_ptr_equal(world->nodes.data[3].peer, &world->nodes.data[2]);
    assert_ptr_equal(world->counter, &world->nodes.data[3].value);
    assert_ptr_equal(world->focus, world->nodes.data[2].next);

    assert_ok(ayna_remove(ref, "nodes", 2, 1, &error));
    assert_ptr_equal(world->nodes.data[1].peer, &world->nodes.data[2]);
    assert_null(world->nodes.data[2].peer);
    assert_null(world->focus);
    assert_ok(ayna_reset(ref, "nodes", &error));
    assert_null(world->counter);
    assert_fails(ayna_link(ref, "focus", ref, &error), AYNA_WRONG_TYPE, "not a 'Node'");
    assert_fails(ayna_link(ref, "counter", at(ref, "numbers.narrow"), &error), AYNA_UNSUPPORTED,
                 "no address");
    ayna_destroy(world);
}

static void setting_works_in_place(void **state) {
    (void)state;
    ayna_ref ref = create("World");
    ayna_ref source = create("World");
    World *world = ref.data;
    world->lists.cache = world;
    assert_ok(ayna_resize(source, "lists.texts", 2, &error));
    assert_ok(ayna_resize(source, "nodes", 1, &error));
    ((World *)source.data)->counter = &((World *)source.data)->numbers.grid[0][1];
    assert_ok(ayna_set(ref, "", source, &error));
    assert_true(are_equal(ref, source));
    assert_ptr_equal(world->counter, &world->numbers.grid[0][1]);
    assert_ptr_equal(world->lists.cache, world);

    /* The value may be part of what it replaces. */
    assert_ok(ayna_emplace(ref, "nodes[0].next", type_named("Node"), &error));
    assert_ok(ayna_set_int(ref, "nodes[0].next.value", 5, &error));
    assert_ok(ayna_set(ref, "nodes[0]", ayna_ref_of(type_named("Node"), world->nodes.data[0].next),
                       &error));
    assert_true(world->nodes.data[0].value == 5 && !world->nodes.data[0].next);

    assert_ok(ayna_set_float(ref, "numbers.health", 1, &error));
    assert_ok(ayna_reset(ref, "numbers.health", &error));
    assert_int_equal(int_at(ref, "numbers.health"), 75);
    ayna_destroy(source.data);
    ayna_destroy(world);
}

static void setting_keeps_borrowed_members_or_fails_whole(void **state) {
    (void)state;
    char same[] = "kept";
    Texts target = {.fixed = "old", .literal = "kept"};
    Texts value = {.fixed = "new", .literal = "other"};
    const char *literal = target.literal;
    ayna_ref to = ayna_ref_of(type_named("Texts"), &target);
    ayna_ref from = ayna_ref_of(type_named("Texts"), &value);
    assert_fails(ayna_set(to, "", from, &error), AYNA_READ_ONLY, "`owned`");
    assert_string_equal(error.path, "literal");
    assert_string_equal(target.fixed, "old");
    World world = {.lists.texts = {(Texts[]){{.fixed = "a"}, value}, 2, 0}};
    ayna_ref other = create("World");
    assert_fails(ayna_set(other, "", ayna_ref_of(type_named("World"), &world), &error),
                 AYNA_READ_ONLY, "`owned`");
    assert_string_equal(error.path, "lists.texts[1].literal");
    ayna_destroy(other.data);
    value.literal = same;
    assert_ok(ayna_set(to, "", from, &error));
    assert_string_equal(target.fixed, "new");
    assert_ptr_equal(target.literal, literal);
}

static void setting_a_c_base_keeps_the_subtype(void **state) {
    (void)state;
    Circle circle = {{SHAPE_CIRCLE, 1}, 5};
    Label label = {SHAPE_LABEL, 7, NULL};
    assert_ok(ayna_set(ayna_ref_of(type_named("Shape"), &circle), "",
                       ayna_ref_of(type_named("Label"), &label), &error));
    assert_true(circle.shape.kind == SHAPE_CIRCLE && circle.shape.depth == 7 && circle.radius == 5);
}

static int start(void **state) {
    (void)state;
    return fixture_start(c_types_module());
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_tag_switches_the_arm),
        cmocka_unit_test(a_tag_inside_the_union_is_guarded),
        cmocka_unit_test(counts_change_only_by_resizing),
        cmocka_unit_test(links_follow_their_elements),
        cmocka_unit_test(setting_works_in_place),
        cmocka_unit_test(setting_keeps_borrowed_members_or_fails_whole),
        cmocka_unit_test(setting_a_c_base_keeps_the_subtype),
    };
    return cmocka_run_group_tests(tests, start, fixture_stop);
}
