# The game that scripts/demo shows.
add_executable(dungeon_example main.c)
target_link_libraries(dungeon_example PRIVATE ayna::ayna)
ayna_reflect(dungeon_example MODULE dungeon HEADERS dungeon.h)
