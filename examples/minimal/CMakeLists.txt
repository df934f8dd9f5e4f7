cmake_minimum_required(VERSION 3.21)
project(minimal_example C)

set(AYNA_GIT_URL "" CACHE STRING "Fetch Ayna from here, rather than use an installed one")
set(AYNA_GIT_TAG main CACHE STRING "The revision to fetch")

if(AYNA_GIT_URL)
  include(FetchContent)
  FetchContent_Declare(ayna GIT_REPOSITORY ${AYNA_GIT_URL} GIT_TAG ${AYNA_GIT_TAG})
  FetchContent_MakeAvailable(ayna)
elseif(NOT TARGET ayna::ayna)
  find_package(ayna 0.1 REQUIRED)
endif()

add_executable(minimal_example main.c)
target_link_libraries(minimal_example PRIVATE ayna::ayna)
ayna_reflect(minimal_example MODULE game HEADERS door.h)
