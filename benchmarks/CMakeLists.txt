# scripts/bench builds and runs these. docs/performance.md has the method.
if(NOT CMAKE_SYSTEM_NAME STREQUAL Linux)
  ayna_leave_out("the benchmarks" "they need Linux")
  return()
endif()

set(AYNA_BENCH_PEERS "" CACHE PATH "A prefix that holds the peers from conda-forge")
find_package(EnTT 3.16 QUIET CONFIG HINTS ${AYNA_BENCH_PEERS})
find_package(simdjson QUIET CONFIG HINTS ${AYNA_BENCH_PEERS})
find_package(RTTR QUIET CONFIG)
find_program(AYNA_CASTXML castxml)
set(castxml_FOUND ${AYNA_CASTXML})
if(simdjson_VERSION VERSION_LESS 4)
  set(simdjson_FOUND FALSE)
endif()

# Peers, and the rows that call them, are compiled at their best. Ayna and its modules are not.
set(at_their_best -O3 -march=native)

set(work_folder ${CMAKE_CURRENT_BINARY_DIR}/work)
include(workloads/many_types.cmake)
write_many_types(${work_folder})

# bench_module(<module> <header>): the library bench_<module>, which describes the header.
add_custom_target(bench_modules)
function(bench_module module header)
  add_library(bench_${module} STATIC EXCLUDE_FROM_ALL)
  target_link_libraries(bench_${module} PUBLIC ayna::ayna)
  target_compile_features(bench_${module} PUBLIC cxx_std_17)
  ayna_reflect(bench_${module} MODULE ${module} HEADERS ${header})
  add_dependencies(bench_modules bench_${module})
endfunction()

bench_module(c_scene workloads/scene.h)
bench_module(cpp_scene workloads/scene.hpp)
bench_module(calls workloads/calls.hpp)
bench_module(many_types ${work_folder}/many_types.h)
bench_module(components ${work_folder}/components.h)

add_library(bench_harness STATIC EXCLUDE_FROM_ALL harness/main.cpp harness/race.cpp workloads/make.cpp)
ayna_strict(bench_harness)
target_include_directories(bench_harness PUBLIC .)
target_link_libraries(bench_harness PUBLIC ayna::ayna PRIVATE bench_c_scene bench_cpp_scene)

# ayna_benchmark(<prefix> PEER <package> [LINK <library>...] [DEFINE <macro>...] [NEEDS <target>...])
# A program for the rows whose names start with <prefix>: rows/wide_json.cpp for wide.json.
# --filter builds only the programs that it matches, so a slow compile deserves one of its own.
set(program_list ${CMAKE_CURRENT_BINARY_DIR}/programs.txt)
file(WRITE ${program_list} "")
function(ayna_benchmark prefix)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" PEER "LINK;DEFINE;NEEDS")
  if(NOT ${arg_PEER}_FOUND)
    ayna_leave_out("the ${prefix} benchmarks" "it did not find ${arg_PEER}")
    return()
  endif()
  string(REPLACE . _ name ${prefix})
  add_executable(bench_${name} EXCLUDE_FROM_ALL rows/${name}.cpp)
  ayna_strict(bench_${name})
  target_compile_options(bench_${name} PRIVATE ${at_their_best})
  target_compile_definitions(bench_${name} PRIVATE ${arg_DEFINE})
  target_link_libraries(bench_${name} PRIVATE bench_harness ${arg_LINK})
  add_dependencies(bench_${name} bench_harness ${arg_NEEDS})
  file(APPEND ${program_list} "${prefix} bench_${name}\n")
endfunction()

# The peers' descriptions of the large sets of types take about a minute each to compile.
if(RTTR_FOUND)
  add_library(bench_many_types_rttr STATIC EXCLUDE_FROM_ALL ${work_folder}/many_types_rttr.cpp)
  target_compile_options(bench_many_types_rttr PRIVATE ${at_their_best})
  target_link_libraries(bench_many_types_rttr PRIVATE ayna::ayna PUBLIC RTTR::Core)
endif()
if(EnTT_FOUND)
  add_library(bench_components_entt STATIC EXCLUDE_FROM_ALL ${work_folder}/components_entt.cpp)
  target_compile_options(bench_components_entt PRIVATE ${at_their_best})
  target_link_libraries(bench_components_entt PRIVATE ayna::ayna PUBLIC EnTT::EnTT)
  get_target_property(entt_include EnTT::EnTT INTERFACE_INCLUDE_DIRECTORIES)

  # Each description alone in a stripped library, with hidden symbols and at -O2 to keep it small.
  add_library(bench_sized_entt MODULE EXCLUDE_FROM_ALL ${work_folder}/components_entt.cpp)
  add_library(bench_sized_ayna MODULE EXCLUDE_FROM_ALL)
  target_link_libraries(bench_sized_entt PRIVATE EnTT::EnTT)
  foreach(library bench_sized_entt bench_sized_ayna)
    target_link_libraries(${library} PRIVATE ayna::ayna)
    target_compile_options(${library} PRIVATE -O2 -fvisibility=hidden)
    target_link_options(${library} PRIVATE -s)
  endforeach()
  ayna_reflect(bench_sized_ayna MODULE sized HEADERS ${work_folder}/components.h)
endif()

set(compiler_FOUND TRUE)
set(paths
  WORK_FOLDER="${work_folder}" AYNA_GEN="$<TARGET_FILE:ayna::gen>"
  AYNA_INCLUDE="${PROJECT_SOURCE_DIR}/include")

ayna_benchmark(type PEER RTTR LINK bench_many_types bench_many_types_rttr)
ayna_benchmark(field PEER EnTT LINK EnTT::EnTT)
ayna_benchmark(call PEER EnTT LINK EnTT::EnTT bench_calls)
ayna_benchmark(any PEER EnTT LINK EnTT::EnTT bench_calls)
ayna_benchmark(enum PEER RTTR LINK RTTR::Core)
ayna_benchmark(object PEER compiler)
ayna_benchmark(container PEER compiler)
ayna_benchmark(edit PEER compiler)
ayna_benchmark(module.add PEER EnTT LINK bench_components bench_components_entt)
ayna_benchmark(module.compile PEER EnTT DEFINE ${paths} ENTT_INCLUDE="${entt_include}"
  C_COMPILER="${CMAKE_C_COMPILER}" CXX_COMPILER="${CMAKE_CXX_COMPILER}")
ayna_benchmark(module.size PEER EnTT NEEDS bench_sized_ayna bench_sized_entt DEFINE
  AYNA_LIBRARY="$<TARGET_FILE:bench_sized_ayna>" ENTT_LIBRARY="$<TARGET_FILE:bench_sized_entt>")
ayna_benchmark(gen PEER castxml DEFINE ${paths} CASTXML="${AYNA_CASTXML}")
ayna_benchmark(json PEER simdjson LINK simdjson::simdjson)
ayna_benchmark(wide.json PEER simdjson LINK simdjson::simdjson)

find_package(tomlplusplus QUIET CONFIG)
pkg_check_modules(libcyaml QUIET IMPORTED_TARGET libcyaml)
if(libcyaml_FOUND)
  add_library(bench_cyaml_scene STATIC EXCLUDE_FROM_ALL peers/cyaml_scene.c)
  target_link_libraries(bench_cyaml_scene PUBLIC bench_harness PkgConfig::libcyaml)
endif()
ayna_benchmark(yaml PEER libcyaml LINK ayna::yaml ayna::libyaml bench_cyaml_scene)
# Its headers alone, so that it too is compiled at its best.
ayna_benchmark(toml PEER tomlplusplus)
