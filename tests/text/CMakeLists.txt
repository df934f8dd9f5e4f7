add_library(text_kinds STATIC kinds.h)
target_link_libraries(text_kinds PUBLIC ayna::ayna)
ayna_strict(text_kinds)
ayna_reflect(text_kinds MODULE kinds HEADERS kinds.h)

foreach(name rules syntax limits properties files suite)
  ayna_test(text_${name} ${name}.c)
  target_link_libraries(test_text_${name} PRIVATE text_kinds)
endforeach()
find_package(Threads REQUIRED)
target_link_libraries(test_text_limits PRIVATE Threads::Threads)
set_tests_properties(text_limits PROPERTIES LABELS threads)

ayna_test(text_classes classes.cpp HEADERS classes.hpp)
