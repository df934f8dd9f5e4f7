ayna_test(generator_plain plain.c HEADERS plain.h)
ayna_reflect(test_generator_plain MODULE plain_as_cxx HEADERS plain.h LANGUAGE CXX)
ayna_test(generator_classes classes.cpp HEADERS classes.hpp)

if(AYNA_HAS_TOOLS)
  foreach(script IN ITEMS mistakes names outputs simd builds)
    ayna_script_test(generator_${script} ${script}.sh)
  endforeach()
endif()
