/* Creating, copying, comparing and destroying C objects. */
#include <math.h>

#include "c_types.ayna.h"
#include "c_types.h"
#include "support/fixture.h"
#include "support/small_stack.h"

static void defaults_come_in_order(void **state) {
    (void)state;
    ayna_ref ref = create("Sound");
    const Sound *sound = ref.data;
    assert_true(sound->settings.health == 75);
    assert_int_equal(sound->settings.i8, 75); /* `init` saw the member's default... */
    assert_int_equal(sound->priority, 3);     /* ...and the type's own came after it. */
    ayna_destroy(ref.data);
    assert_int_equal(sounds_alive, 0);

    Circle circle;
    memset(&circle, 0xCD, sizeof circle);
    assert_ok(ayna_init(type_named("Circle"), &circle, &error));
    assert_true(circle.shape.kind == SHAPE_CIRCLE && circle.shape.depth == 0 && circle.radius == 2);
    assert_fails(ayna_create_named(registry, "Cirlce", &ref, &error), AYNA_NOT_FOUND, "'Circle'");
}

static void the_default_object_is_const_and_shared(void **state) {
    (void)state;
    ayna_ref first;
    ayna_ref second;
    assert_ok(ayna_default(type_named("Texts"), &first, &error));
    assert_ok(ayna_default(type_named("Texts"), &second, &error));
    assert_ptr_equal(first.data, second.data);
    assert_string_equal(text_at(first, "name"), "nobody");
    assert_fails(ayna_set_string(first, "name", "x", &error), AYNA_READ_ONLY, "const");
}

static void a_clone_owns_what_the_source_borrowed(void **state) {
    (void)state;
    char buffer[] = "on the stack";
    Texts views[2] = {{.literal = buffer, .name = buffer}, {.label = ayna_string_borrow(buffer)}};
    Lists lists = {.views = views, .view_count = 2, .cache = buffer};
    ayna_ref source = ayna_ref_of(type_named("Lists"), &lists);
    ayna_ref copy = cloned(source);
    assert_true(are_equal(source, copy));
    assert_ok(ayna_fini(source, &error));
    assert_ptr_equal(views[0].name, buffer);
    buffer[0] = 'X';
    assert_string_equal(text_at(copy, "views[0].literal"), "on the stack");
    assert_string_equal(text_at(copy, "views[0].name"), "on the stack");
    assert_string_equal(text_at(copy, "views[1].label"), "on the stack");
    assert_ptr_equal(((Lists *)copy.data)->cache, buffer);
    ayna_destroy(copy.data);
}

static void counts_are_expressions(void **state) {
    (void)state;
    Vec3 positions[2] = {{1, 2, 3}, {4, 5, 6}};
    float uvs[4] = {1, 2, 3, 4};
    Lists lists = {.positions = positions, .uvs = uvs, .vertex_count = 2};
    ayna_ref source = ayna_ref_of(type_named("Lists"), &lists);
    ayna_ref copy = cloned(source);
    assert_int_equal(int_at(copy, "uvs[3]"), 4);
    ayna_destroy(copy.data);

    lists.uvs = NULL;
    copy = cloned(source);
    assert_null(((Lists *)copy.data)->uvs);
    assert_true(are_equal(source, copy));
    ayna_destroy(copy.data);

    lists.used = 5;
    assert_fails(ayna_ref_at(source, "slots[4]", &copy, &error), AYNA_BAD_DATA, "holds only 4");
    lists.used = 0;
    lists.vertex_count = -1;
    assert_fails(ayna_clone(source, &copy, &error), AYNA_BAD_DATA, "negative");
    assert_string_equal(error.path, "positions");
}

static void links_are_remapped_and_compared_by_position(void **state) {
    (void)state;
    Node outside = {0};
    ayna_ref ref = create("World");
    World *world = ref.data;
    assert_ok(ayna_resize(ref, "nodes", 3, &error));
    world->focus = &world->nodes.data[2];
    world->counter = &world->numbers.grid[1][1];
    world->nodes.data[0].peer = &world->nodes.data[0];
    world->nodes.data[1].peer = &outside;

    ayna_ref other = cloned(ref);
    World *copy = other.data;
    assert_ptr_equal(copy->focus, &copy->nodes.data[2]);
    assert_ptr_equal(copy->counter, &copy->numbers.grid[1][1]);
    assert_ptr_equal(copy->nodes.data[0].peer, &copy->nodes.data[0]);
    assert_ptr_equal(copy->nodes.data[1].peer, &outside);
    assert_true(are_equal(ref, other));
    copy->focus = &copy->nodes.data[1];
    assert_false(are_equal(ref, other));
    copy->focus = world->focus;
    assert_false(are_equal(ref, other));
    assert_false(are_equal(other, ref));
    ayna_destroy(copy);
    ayna_destroy(world);
}

static void floats_compare_by_bits_and_padding_does_not_count(void **state) {
    (void)state;
    Numbers a;
    Numbers b;
    ayna_ref left = ayna_ref_of(type_named("Numbers"), &a);
    ayna_ref right = ayna_ref_of(type_named("Numbers"), &b);
    memset(&a, 0, sizeof a);
    memset(&b, 0xFF, sizeof b);
    assert_ok(ayna_set(right, "", left, &error));
    assert_memory_not_equal(&a, &b, sizeof a);
    assert_true(are_equal(left, right));
    a.wide = NAN;
    b.wide = -NAN;
    assert_true(are_equal(left, right));
    b.position.y = -0.0F;
    assert_false(are_equal(left, right));
}

static void an_owned_pointer_keeps_its_dynamic_type(void **state) {
    (void)state;
    ayna_ref world = create("World");
    assert_ok(ayna_emplace(world, "shape", type_named("Label"), &error));
    assert_ok(ayna_set_string(world, "shape.text", "hello", &error));
    ayna_ref copy = cloned(world);
    assert_string_equal(((Label *)((World *)copy.data)->shape)->text, "hello");
    assert_true(are_equal(world, copy));
    assert_ok(ayna_emplace(copy, "shape", type_named("Circle"), &error));
    assert_false(are_equal(world, copy));
    assert_fails(ayna_emplace(copy, "shape", type_named("Vec3"), &error), AYNA_WRONG_TYPE,
                 "derive");
    assert_int_equal(int_at(copy, "shape.radius"), 2);
    ayna_destroy(copy.data);
    ayna_destroy(world.data);
}

static void a_destroy_hook_replaces_freeing(void **state) {
    (void)state;
    ayna_ref world = create("World");
    assert_ok(ayna_resize(world, "sounds", 2, &error));
    assert_ok(ayna_set_string(world, "sounds[1].file", "step.wav", &error));
    ayna_ref copy = cloned(world);
    assert_int_equal(sounds_alive, 4);
    assert_string_equal(text_at(copy, "sounds[1].file"), "step.wav");
    assert_ptr_not_equal(((World *)copy.data)->sounds.data[1].samples,
                         ((World *)world.data)->sounds.data[1].samples);
    ayna_destroy(world.data);
    ayna_destroy(copy.data);
    assert_int_equal(sounds_alive, 0);
}

static void a_million_nodes_need_no_stack(void **state) {
    (void)state;
    ayna_ref head = create("Node");
    Node *last = head.data;
    for (int i = 0; i < 1000000; i++, last = last->next) {
        last->next = malloc(sizeof *last);
        assert_non_null(last->next);
        *last->next = (Node){.value = i, .peer = last};
    }
    assert_non_null(on_small_stack(copy_compare_destroy, &head));
}

static int start(void **state) {
    (void)state;
    return fixture_start(c_types_module());
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(defaults_come_in_order),
        cmocka_unit_test(the_default_object_is_const_and_shared),
        cmocka_unit_test(a_clone_owns_what_the_source_borrowed),
        cmocka_unit_test(counts_are_expressions),
        cmocka_unit_test(links_are_remapped_and_compared_by_position),
        cmocka_unit_test(floats_compare_by_bits_and_padding_does_not_count),
        cmocka_unit_test(an_owned_pointer_keeps_its_dynamic_type),
        cmocka_unit_test(a_destroy_hook_replaces_freeing),
        cmocka_unit_test(a_million_nodes_need_no_stack),
    };
    return cmocka_run_group_tests(tests, start, fixture_stop);
}
