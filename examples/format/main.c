/* Loads and saves in a format of its own. Defaults, old names, enums, links and errors all work,
 * though braces.c knows nothing of them. */
#include <stdio.h>
#include <string.h>

#include "braces.h"
#include "shop.ayna.h"
#include "shop.h"

static const char typed[] = "{ on_sale { $ref 1 }\n"
                            "  wares [ { name rope  cost 4 }\n"
                            "          { $id 1  name \"lamp oil\"  price 90  rarity rare } ] }";

static bool run(ayna_registry *registry, ayna_error *error) {
    const ayna_type *type;
    ayna_ref shop;
    if (ayna_registry_add(registry, shop_module(), NULL, error) != AYNA_OK ||
        ayna_registry_require(registry, "Shop", &type, error) != AYNA_OK ||
        ayna_read(&braces, type, typed, strlen(typed), NULL, &shop, error) != AYNA_OK)
        return false;
    printf("on sale: %s\n", ayna_string_text(&((Shop *)shop.data)->on_sale->name));
    ayna_result result = ayna_write_sink(&braces, shop, NULL, ayna_sink_of(stdout), error);
    ayna_destroy(shop.data);
    return result == AYNA_OK;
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
