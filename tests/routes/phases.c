/* Modules that register themselves, in the program and in a library that comes and goes. */
#include <dlfcn.h>

#include "mixed.h"
#include "support/fixture.h"

const ayna_module *routes_phases_module(void);

#define ALBUM(X) X(FIELD, Track, first)
AYNA_STRUCT(Album, ALBUM);

AYNA_MODULE(albums) {
    AYNA_DESCRIBE(builder, Album);
}

AYNA_MODULE(spans) {
    AYNA_DESCRIBE(builder, Span);
}

/* The first needs the second. */
AYNA_BUILD_AT_PHASE(albums, "gameplay")
AYNA_AT_PHASE(routes_phases, "gameplay")
AYNA_BUILD_AT_PHASE(spans, "core")

static void phases_run_in_the_hosts_order(void **state) {
    (void)state;
    assert_null(ayna_registry_find(registry, "Span"));
    assert_ok(ayna_phase_run(registry, "core", &error));
    assert_int_equal(ayna_type_size(type_named("Span")), 2 * sizeof(int));
    assert_null(ayna_registry_find(registry, "Track"));
    assert_fails(ayna_phase_check(registry, &error), AYNA_NOT_FOUND, "'gameplay'");
    assert_ok(ayna_phase_run(registry, "gameplay", &error));
    assert_ok(ayna_phase_check(registry, &error));
    ayna_ref album = create("Album");
    assert_int_equal(int_at(album, "first.span.to"), 9);
    ayna_destroy(album.data);
}

static ayna_result add_broken(ayna_registry *to, ayna_module_id *id, ayna_error *why) {
    ayna_builder *builder = ayna_builder_create("broken");
    ayna_builder_enum(builder, "Broken", "float");
    return ayna_builder_finish(builder, to, id, why);
}

static void keep_warning(void *user, const ayna_error *warning) {
    *(ayna_error *)user = *warning;
}

static void failures_are_reported_and_spare_the_rest(void **state) {
    (void)state;
    ayna_phased broken = {"gameplay", add_broken, NULL};
    ayna_error warning = {0};
    assert_ok(ayna_phase_run(registry, "gameplay", &error));
    ayna_set_warning_hook(&(ayna_warning_hook){keep_warning, &warning});
    ayna_phase_enlist(&broken);
    ayna_set_warning_hook(NULL);
    assert_contains(warning.message, "must be an integer");

    ayna_registry *second = ayna_registry_create();
    assert_fails(ayna_phase_run(second, "gameplay", &error), AYNA_WRONG_TYPE, "must be an integer");
    assert_non_null(ayna_registry_find(second, "Album"));
    ayna_phase_withdraw(&broken);
    assert_ok(ayna_phase_run(second, "gameplay", &error));
    ayna_registry_destroy(second);
}

static void a_late_library_registers_at_once_and_leaves_when_unloaded(void **state) {
    (void)state;
    assert_ok(ayna_phase_run(registry, "gameplay", &error));
    for (int round = 0; round < 2; round++) {
        void *library = dlopen(PLUGIN, RTLD_NOW);
        assert_non_null(library);
        /* A library with its own copy of the runtime joins when it adopts the host's context. */
        void *symbol = dlsym(library, "ayna_builder_entry_songs");
        ayna_builder *(*entry)(ayna_context *, ayna_error *) = NULL;
        memcpy((void *)&entry, (void *)&symbol, sizeof entry);
        ayna_builder_destroy(entry(ayna_context_get(), &error));

        ayna_ref song = create("Song");
        assert_int_equal(int_at(song, "tracks[1].span.to"), 9);
        assert_string_equal(text_at(song, "title"), "untitled");
        ayna_destroy(song.data);
        ayna_builder *builder = ayna_builder_create("covers");
        ayna_decl_field(ayna_builder_struct(builder, "Cover", 0, 0), "song", "Song", NULL);
        assert_ok(ayna_builder_finish(builder, registry, NULL, &error));

        assert_int_equal(dlclose(library), 0);
        assert_null(ayna_registry_find(registry, "Song"));
        assert_null(ayna_registry_find(registry, "Cover"));
        assert_non_null(ayna_registry_find(registry, "Track"));
    }
}

static int start(void **state) {
    (void)state;
    registry = ayna_registry_create();
    return !registry;
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(phases_run_in_the_hosts_order, start, fixture_stop),
        cmocka_unit_test_setup_teardown(failures_are_reported_and_spare_the_rest, start,
                                        fixture_stop),
        cmocka_unit_test_setup_teardown(a_late_library_registers_at_once_and_leaves_when_unloaded,
                                        start, fixture_stop),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
