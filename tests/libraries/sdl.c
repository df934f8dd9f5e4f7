/* SDL's events survive by their tag. */
#include <SDL_events.h>

#include "library_sdl.ayna.h"
#include "survive.h"

static void a_key_event_saves_only_its_arm(void **state) {
    (void)state;
    SDL_Event event = {.key = {.type = SDL_KEYUP,
                               .timestamp = 7,
                               .keysym = {SDL_SCANCODE_A, 'a', KMOD_LSHIFT, 0}}};
    SDL_Event *copy = survivor("SDL_Event", &event).data;
    assert_contains(saved, "\"type\": \"SDL_KEYUP\"");
    assert_contains(saved, "\"SDL_SCANCODE_A\"");
    assert_null(strstr(saved, "motion"));
    assert_memory_equal(&copy->key, &event.key, sizeof event.key);
    ayna_destroy(copy);
}

static void every_event_type_has_an_arm(void **state) {
    (void)state;
    const ayna_type *types = type_named("SDL_EventType");
    assert_true(ayna_enum_count(types) > 55);
    for (size_t i = 0; i < ayna_enum_count(types); i++) {
        SDL_Event event;
        ayna_ref arm;
        memset(&event, 0, sizeof event);
        event.common = (SDL_CommonEvent){(Uint32)ayna_enum_at(types, i)->value, 99};
        ayna_ref copy = survivor("SDL_Event", &event);
        assert_ok(ayna_ref_target(copy, &arm, &error));
        assert_int_equal(int_at(arm, "timestamp"), 99);
        assert_int_equal(strcmp(ayna_field_name(ayna_ref_field(arm)), "user") == 0,
                         event.type >= SDL_USEREVENT);
        ayna_destroy(copy.data);
    }
}

static void a_user_event_keeps_its_number(void **state) {
    (void)state;
    SDL_Event event = {.user = {.type = SDL_USEREVENT + 5, .code = -3}};
    SDL_Event *copy = survivor("SDL_Event", &event).data;
    assert_true(copy->type == SDL_USEREVENT + 5 && copy->user.code == -3);
    ayna_destroy(copy);
}

static void a_dropped_file_is_sdl_s_to_free(void **state) {
    (void)state;
    char file[] = "level.json";
    SDL_Event event = {.drop = {.type = SDL_DROPFILE, .file = file}};
    int before = SDL_GetNumAllocations();
    SDL_Event *copy = survivor("SDL_Event", &event).data;
    assert_string_equal(copy->drop.file, file);
    assert_int_equal(SDL_GetNumAllocations(), before + 1);
    ayna_destroy(copy);
    assert_int_equal(SDL_GetNumAllocations(), before);
}

static int start(void **state) {
    (void)state;
    return fixture_start(library_sdl_module());
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_key_event_saves_only_its_arm),
        cmocka_unit_test(every_event_type_has_an_arm),
        cmocka_unit_test(a_user_event_keeps_its_number),
        cmocka_unit_test(a_dropped_file_is_sdl_s_to_free),
    };
    return cmocka_run_group_tests(tests, start, fixture_stop);
}
