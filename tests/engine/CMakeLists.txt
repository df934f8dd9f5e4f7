find_package(Threads REQUIRED)

add_library(engine_world STATIC world.c)
ayna_strict(engine_world)
ayna_reflect(engine_world MODULE world HEADERS world.h)

foreach(name IN ITEMS names handles references files delegates threads)
  ayna_test(engine_${name} ${name}.c)
  target_link_libraries(test_engine_${name} PRIVATE engine_world Threads::Threads)
endforeach()
set_tests_properties(engine_threads PROPERTIES LABELS threads)

ayna_test(engine_classes classes.cpp HEADERS classes.hpp)
ayna_test(engine_containers containers.c)

if(TARGET ecs_example)
  ayna_script_test(engine_ecs ecs.sh $<TARGET_FILE:ecs_example>)
endif()
