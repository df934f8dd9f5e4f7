/* Prints each type's name and id, then loads a drawing from standard input and saves it.
 * It names no type that the drawing holds. */
#include <inttypes.h>
#include <stdio.h>

#include <ayna/ayna.h>

#include "shapes.ayna.h"

int main(void) {
    ayna_error error;
    ayna_ref drawing = {0};
    ayna_registry *registry = ayna_registry_create();
    bool worked =
        ayna_registry_add(registry, shapes_module(), NULL, &error) == AYNA_OK &&
        ayna_read_stream(ayna_json(), ayna_registry_find(registry, "Drawing"), stdin, NULL,
                         &drawing, &error) == AYNA_OK &&
        ayna_write_sink(ayna_json(), drawing, NULL, ayna_sink_of(stdout), &error) == AYNA_OK;
    if (!worked)
        ayna_error_print(&error);
    for (const ayna_type *type = NULL; worked && (type = ayna_registry_next(registry, type));)
        (void)fprintf(stderr, "%s %" PRIx64 "\n", ayna_type_name(type), ayna_type_id(type));
    ayna_destroy(drawing.data);
    ayna_registry_destroy(registry);
    return worked ? 0 : 1;
}
