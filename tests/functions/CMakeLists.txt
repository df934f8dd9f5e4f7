ayna_test(functions_c c_calls.c c_api.c HEADERS c_api.h)
ayna_test(functions_cpp cpp_calls.cpp HEADERS cpp_api.hpp)
ayna_test(functions_lifetimes lifetimes.cpp HEADERS lifetimes.hpp)
