cmake_minimum_required(VERSION 3.21)
project(cpp_example CXX)

if(NOT TARGET ayna::ayna)
  find_package(ayna 0.1 REQUIRED)
endif()

add_executable(cpp_example main.cpp)
target_compile_features(cpp_example PRIVATE cxx_std_17)
target_link_libraries(cpp_example PRIVATE ayna::ayna)
ayna_reflect(cpp_example MODULE game HEADERS entity.hpp)
