// Loads an entity whose components keep their classes, edits private members by path, and prints
// it.
#include <iostream>
#include <string_view>

#include <ayna/ayna.hpp>

#include "entity.hpp"
#include "game.ayna.h"

constexpr std::string_view saved = R"({
  "name": "Miner",
  "components": [
    {"$type": "game::Light"},
    {"$type": "game::Inventory", "items": {"coal": 3, "rope": 1}}
  ]
})";

static bool run(ayna_registry *registry, ayna_error *error) {
    const ayna_type *type = nullptr;
    ayna::root entity;
    if (ayna_registry_add(registry, game_module(), nullptr, error) != AYNA_OK ||
        ayna_registry_require(registry, "game::Entity", &type, error) != AYNA_OK ||
        ayna_json_read(type, saved.data(), saved.size(), nullptr, entity.out(), error) != AYNA_OK ||
        ayna_set_int(entity, "components[0].lumens", 1200, error) != AYNA_OK ||
        ayna_set_int(entity, R"(components[1].items["coal"])", 4, error) != AYNA_OK)
        return false;

    const game::Entity *miner = entity.as<game::Entity>(type);
    for (const auto &component : miner->components)
        std::cout << miner->name << " has " << component->describe() << '\n';
    return ayna_print(entity, error) == AYNA_OK;
}

int main() {
    ayna::registry_ptr registry(ayna_registry_create());
    if (!registry)
        return 1;
    ayna_error error;
    if (!run(registry.get(), &error)) {
        ayna_error_print(&error);
        return 1;
    }
}
