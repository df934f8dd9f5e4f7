# An entity system whose components move in memory, reached by its own ids.
add_executable(ecs_example main.c ecs.c)
target_link_libraries(ecs_example PRIVATE ayna::ayna)
ayna_reflect(ecs_example MODULE ecs HEADERS ecs.h)
