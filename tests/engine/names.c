/* Names, text and GUIDs. */
#include <stdio.h>

#include "setup.h"

static ayna_name name_of(const char *text) {
    ayna_name name;
    assert_true(ayna_name_set(&name, text));
    return name;
}

static void equal_text_is_one_name(void **state) {
    (void)state;
    char text[] = "fire";
    ayna_name fire = name_of(text);
    text[0] = 'F';
    assert_string_equal(ayna_name_text(fire), "fire");
    assert_true(ayna_name_equal(fire, name_of("fire")));
    assert_false(ayna_name_equal(fire, name_of(text)));
    assert_true(ayna_name_equal((ayna_name){0}, name_of("")));
    assert_true(ayna_name_equal((ayna_name){0}, name_of(NULL)));
    assert_string_equal(ayna_name_text((ayna_name){0}), "");
}

static void finding_a_name_makes_none(void **state) {
    (void)state;
    ayna_name found = {0};
    assert_false(ayna_name_find("ice", &found));
    ayna_name ice = name_of("ice");
    long before = memory.total;
    assert_false(ayna_name_find("icy", &found));
    assert_true(ayna_name_find("ice", &found));
    assert_true(ayna_name_equal(found, ice));
    assert_int_equal(memory.total, before);
}

static void names_survive_growth_and_failed_allocations(void **state) {
    (void)state;
    static ayna_name names[5000];
    char text[32];
    int failures = 0;
    for (int i = 0; i < 5000; i++) {
        snprintf(text, sizeof text, "name %d", i);
        memory.countdown = 1;
        if (ayna_name_set(&names[i], text))
            continue;
        failures++;
        assert_string_equal(ayna_name_text(names[i]), "");
        names[i] = name_of(text);
    }
    memory.countdown = 0;
    assert_true(failures > 3);
    for (int i = 0; i < 5000; i++) {
        snprintf(text, sizeof text, "name %d", i);
        assert_string_equal(ayna_name_text(names[i]), text);
        assert_true(ayna_name_equal(names[i], name_of(text)));
    }
}

static void clearing_the_context_frees_names_and_handles(void **state) {
    (void)state;
    Enemy enemy = {0};
    long before = memory.live;
    name_of("fire");
    track(enemy_ref(&enemy));
    assert_true(memory.live > before);
    ayna_context_clear();
    assert_int_equal(memory.live, before);
    assert_false(ayna_name_find("fire", &(ayna_name){0}));
}

static void a_name_is_a_string_and_a_key_in_paths(void **state) {
    (void)state;
    ayna_ref root = create("Turret");
    Turret *turret = root.data;
    assert_ok(ayna_set_string(root, "name", "north", &error));
    assert_true(ayna_name_equal(turret->name, name_of("north")));
    assert_string_equal(text_at(root, "name"), "north");

    ayna_name shells = name_of("shells");
    *(int *)AYNA_MAP_PUT(&turret->ammo, &shells) = 12;
    assert_int_equal(int_at(root, "ammo[\"shells\"]"), 12);
    assert_ok(ayna_insert_key(root, "ammo[\"flares\"]", &error));
    ayna_name flares = name_of("flares");
    assert_true(AYNA_MAP_HAS(&turret->ammo, &flares));

    ayna_ref copy = cloned(root);
    assert_true(are_equal(root, copy));
    assert_ok(ayna_set_string(copy, "name", "south", &error));
    assert_false(are_equal(root, copy));
    ayna_destroy(copy.data);
    ayna_destroy(turret);
}

static const char *into_french(void *user, const ayna_text *text) {
    ++*(int *)user;
    return ayna_name_equal(text->space, name_of("menu")) &&
                   ayna_name_equal(text->key, name_of("quit"))
               ? "Quitter"
               : NULL;
}

static void text_shows_its_translation_or_its_source(void **state) {
    (void)state;
    ayna_text text = {0};
    int asked = 0;
    assert_string_equal(ayna_text_display(&text), "");
    assert_true(ayna_text_assign(&text, "menu", "quit", "Leave the game and lose progress"));
    assert_string_equal(ayna_text_display(&text), "Leave the game and lose progress");
    ayna_set_translator(&(ayna_translator){into_french, &asked});
    assert_string_equal(ayna_text_display(&text), "Quitter");
    assert_true(ayna_text_assign(&text, "hud", "quit", "Quit"));
    assert_string_equal(ayna_text_display(&text), "Quit");
    assert_true(ayna_text_assign(&text, NULL, NULL, "Ada"));
    assert_string_equal(ayna_text_display(&text), "Ada");
    assert_int_equal(asked, 2);
    ayna_set_translator(NULL);
    ayna_text_fini(&text);
}

static void guids_read_as_people_write_them(void **state) {
    (void)state;
    static const char *const good[] = {"123e4567-e89b-12d3-a456-426614174000",
                                       "123E4567E89B12D3A456426614174000",
                                       "{123E4567-E89B-12D3-A456-426614174000}"};
    static const char *const bad[] = {"123e4567", "{}", "123e4567-e89b-12d3-a456-42661417400g",
                                      "123e4567e-89b-12d3-a456-426614174000",
                                      "123e4567-e89b-12d3-a456-4266141740000"};
    ayna_guid guid;
    char text[AYNA_GUID_TEXT_SIZE];
    for (size_t i = 0; i < sizeof good / sizeof *good; i++) {
        assert_ok(ayna_guid_parse(good[i], &guid, &error));
        ayna_guid_format(guid, text);
        assert_string_equal(text, good[0]);
    }
    for (size_t i = 0; i < sizeof bad / sizeof *bad; i++)
        assert_fails(ayna_guid_parse(bad[i], &guid, &error), AYNA_BAD_DATA, "expected a GUID");
    assert_int_equal(guid.bytes[0], 0x12);
    assert_ok(ayna_guid_parse("", &guid, &error));
    assert_true(ayna_guid_is_null(guid));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        WORLD_TEST(equal_text_is_one_name),
        WORLD_TEST(finding_a_name_makes_none),
        WORLD_TEST(names_survive_growth_and_failed_allocations),
        WORLD_TEST(clearing_the_context_frees_names_and_handles),
        WORLD_TEST(a_name_is_a_string_and_a_key_in_paths),
        WORLD_TEST(text_shows_its_translation_or_its_source),
        WORLD_TEST(guids_read_as_people_write_them),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
