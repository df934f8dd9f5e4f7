/* Loads a scene, prints it, edits it by path and saves it. */
#include <stdio.h>

#include <ayna/ayna.h>

#include "dungeon.ayna.h"
#include "dungeon.h"

/* What Ayna loads is the game's own struct. */
static void list_enemies(const Scene *scene) {
    for (uint32_t i = 0; i < scene->enemy_count; i++) {
        const Enemy *enemy = &scene->enemies[i];
        printf("  %-14s health %3g, follows %s\n", enemy->name, (double)enemy->health,
               enemy->leader ? enemy->leader->name : "nobody");
    }
}

static bool edit(ayna_ref scene, ayna_error *error) {
    puts("\nEditing by path: wound the chief and wake him, then insert a bat before him");
    if (ayna_set_float(scene, "enemies[0].health", 35.5, error) != AYNA_OK ||
        ayna_set_string(scene, "enemies[0].mood", "HUNTING", error) != AYNA_OK ||
        ayna_insert(scene, "enemies", 0, 1, error) != AYNA_OK ||
        ayna_set_string(scene, "enemies[0].name", "Bat", error) != AYNA_OK)
        return false;
    list_enemies(scene.data);

    puts("\nA wrong edit is refused, and changes nothing");
    if (ayna_set_float(scene, "enemies[0].health", 250, error) != AYNA_OK)
        printf("  %s: %s\n", error->path, error->message);
    return true;
}

static bool run(ayna_registry *registry, const char *input, const char *output, ayna_error *error) {
    const ayna_type *type;
    ayna_ref scene;
    if (ayna_registry_add(registry, dungeon_module(), NULL, error) != AYNA_OK ||
        ayna_registry_require(registry, "Scene", &type, error) != AYNA_OK ||
        ayna_json_read_file(type, input, NULL, &scene, error) != AYNA_OK)
        return false;
    printf("Loaded %s\n", input);
    list_enemies(scene.data);

    puts("\nThe whole scene, with defaults filled in");
    bool saved = ayna_print(scene, error) == AYNA_OK && edit(scene, error) &&
                 ayna_json_write_file(scene, NULL, output, error) == AYNA_OK;
    if (saved)
        printf("\nSaved %s\n", output);
    ayna_destroy(scene.data);
    return saved;
}

int main(int argc, char **argv) {
    if (argc != 3) {
        fprintf(stderr, "Usage: %s SCENE OUTPUT\n", argv[0]);
        return 2;
    }
    ayna_registry *registry = ayna_registry_create();
    if (!registry)
        return 1;
    ayna_error error;
    bool succeeded = run(registry, argv[1], argv[2], &error);
    if (!succeeded)
        ayna_error_print(&error);
    ayna_registry_destroy(registry);
    return succeeded ? 0 : 1;
}
