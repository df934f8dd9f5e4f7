/* Lists a struct's fields, sets one by name, and prints the struct as JSON. */
#include <stdio.h>

#include <ayna/ayna.h>

#include "door.h"
#include "game.ayna.h"

static bool run(ayna_registry *registry, ayna_error *error) {
    const ayna_type *type;
    if (ayna_registry_add(registry, game_module(), NULL, error) != AYNA_OK ||
        ayna_registry_require(registry, "Door", &type, error) != AYNA_OK)
        return false;

    for (size_t i = 0; i < ayna_type_field_count(type); i++) {
        const ayna_field *field = ayna_type_field(type, i);
        printf("%s: %s\n", ayna_field_name(field), ayna_type_name(ayna_field_type(field)));
    }

    Door door = {.label = "cellar"};
    ayna_ref object = ayna_ref_of(type, &door);
    return ayna_set_float(object, "angle", 90, error) == AYNA_OK &&
           ayna_print(object, error) == AYNA_OK;
}

int main(void) {
    ayna_registry *registry = ayna_registry_create();
    if (!registry)
        return 1;
    ayna_error error;
    bool succeeded = run(registry, &error);
    if (!succeeded)
        ayna_error_print(&error);
    ayna_registry_destroy(registry);
    return succeeded ? 0 : 1;
}
