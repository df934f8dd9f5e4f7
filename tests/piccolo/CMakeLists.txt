ayna_test(piccolo piccolo.cpp audit.cpp contents.cpp HEADERS engine.hpp)
