# ayna_reflect(<target> MODULE <name> HEADERS <files>...
#              [LANGUAGE C|CXX] [SCAN_FLAGS <flags>...] [TEMPLATES <files>...])
#
# Generates the module <name> from the headers, compiles it into the target, and links ayna::ayna.
# Call it in the directory that makes the target. See docs/generator.md.
include_guard(GLOBAL)
cmake_policy(PUSH)
cmake_policy(VERSION 3.21)

# A header that ends in .h is C, unless the target has C++ sources and none in C.
function(_ayna_choose_language result target headers)
  get_property(languages GLOBAL PROPERTY ENABLED_LANGUAGES)
  get_target_property(sources ${target} SOURCES)
  list(FILTER sources EXCLUDE REGEX "\\.ayna\\.c(pp)?$")
  list(FILTER headers EXCLUDE REGEX "\\.[hc]$")
  if(headers OR NOT "C" IN_LIST languages OR
     ("${sources};" MATCHES "\\.(cpp|cc|cxx|mm);" AND NOT "${sources};" MATCHES "\\.c;"))
    set(${result} CXX PARENT_SCOPE)
  else()
    set(${result} C PARENT_SCOPE)
  endif()
endfunction()

# One -std flag for each standard that the target asks for, oldest first, since the last one wins.
function(_ayna_standard_flags result target language)
  if(language STREQUAL "C")
    set(feature c_std)
    set(standards 11 17 23)
    set(plus "")
  else()
    set(feature cxx_std)
    set(standards 17 20 23 26)
    set(plus "++")
  endif()
  set(chosen "$<TARGET_PROPERTY:${target},${language}_STANDARD>")
  set(chosen "$<IF:$<BOOL:${chosen}>,${chosen},${CMAKE_${language}_STANDARD_DEFAULT}>")
  set(extensions "$<TARGET_PROPERTY:${target},${language}_EXTENSIONS>")
  set(dialect "$<IF:$<OR:$<STREQUAL:${extensions},>,$<BOOL:${extensions}>>,gnu,c>${plus}")
  list(POP_FRONT standards oldest)
  set(flags "-std=${dialect}${oldest}\n")
  foreach(standard IN LISTS standards)
    set(required "$<IN_LIST:${feature}_${standard},$<TARGET_PROPERTY:${target},COMPILE_FEATURES>>")
    string(APPEND flags
      "$<$<OR:$<STREQUAL:${chosen},${standard}>,${required}>:-std=${dialect}${standard}>\n")
  endforeach()
  set(${result} "${flags}" PARENT_SCOPE)
endfunction()

# What a cross compiler knows without being told: its target, and where that target's headers are.
function(_ayna_cross_flags result language)
  set(triple "${CMAKE_${language}_COMPILER_TARGET}")
  if(NOT triple AND CMAKE_CROSSCOMPILING)
    execute_process(COMMAND ${CMAKE_${language}_COMPILER} -dumpmachine
      OUTPUT_VARIABLE triple OUTPUT_STRIP_TRAILING_WHITESPACE ERROR_QUIET)
  endif()
  set(flags "")
  if(triple)
    string(APPEND flags "--target=${triple}\n")
  endif()
  if(CMAKE_SYSROOT)
    string(APPEND flags "--sysroot=${CMAKE_SYSROOT}\n")
  endif()
  if(CMAKE_OSX_SYSROOT AND IS_DIRECTORY "${CMAKE_OSX_SYSROOT}")
    string(APPEND flags "-isysroot${CMAKE_OSX_SYSROOT}\n")
  endif()
  if(CMAKE_CROSSCOMPILING)
    foreach(folder IN LISTS CMAKE_${language}_IMPLICIT_INCLUDE_DIRECTORIES)
      # A compiler's own stdarg.h and intrinsics are not for libclang, which has its own.
      if(folder MATCHES "/c\\+\\+")
        string(APPEND flags "-nostdinc++\n-isystem${folder}\n")
      elseif(EXISTS "${folder}/stdio.h" OR NOT EXISTS "${folder}/stdarg.h")
        string(APPEND flags "-idirafter${folder}\n")
      endif()
    endforeach()
  endif()
  set(${result} "${flags}" PARENT_SCOPE)
endfunction()

# Writes the target's flags to a file, one on each line, where no shell can misread them.
function(_ayna_write_flags file target language)
  _ayna_cross_flags(flags ${language})
  _ayna_standard_flags(standard ${target} ${language})
  string(APPEND flags "SHELL:${CMAKE_${language}_FLAGS}\n")
  foreach(config IN LISTS CMAKE_CONFIGURATION_TYPES CMAKE_BUILD_TYPE)
    string(TOUPPER ${config} upper)
    string(REPLACE ">" "$<ANGLE-R>" more "${CMAKE_${language}_FLAGS_${upper}}")
    string(APPEND flags "SHELL:$<$<CONFIG:${config}>:${more}>\n")
  endforeach()
  string(APPEND flags "${standard}")
  set(properties COMPILE_DEFINITIONS INCLUDE_DIRECTORIES)
  set(prefixes -D -I)
  foreach(property prefix IN ZIP_LISTS properties prefixes)
    set(values "$<TARGET_PROPERTY:${target},${property}>")
    string(APPEND flags "$<$<BOOL:${values}>:${prefix}$<JOIN:${values},\n${prefix}>>\n")
  endforeach()
  string(APPEND flags "$<JOIN:$<TARGET_PROPERTY:${target},COMPILE_OPTIONS>,\n>\n")
  file(GENERATE OUTPUT "${file}" CONTENT "${flags}"
    CONDITION $<COMPILE_LANGUAGE:${language}> TARGET ${target})
endfunction()

function(ayna_reflect target)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "MODULE;LANGUAGE" "HEADERS;SCAN_FLAGS;TEMPLATES")
  if(NOT TARGET ${target} OR NOT arg_MODULE OR NOT arg_HEADERS OR arg_UNPARSED_ARGUMENTS OR
     NOT "${arg_LANGUAGE}" MATCHES "^(C|CXX)?$")
    message(FATAL_ERROR "Write ayna_reflect(<target> MODULE <name> HEADERS <files>... "
      "[LANGUAGE C|CXX] [SCAN_FLAGS <flags>...] [TEMPLATES <files>...])")
  endif()
  if(NOT TARGET ayna::gen)
    message(FATAL_ERROR "ayna_reflect() needs the program ayna-gen, which this Ayna was built "
      "without. Its configuration says which package was missing.")
  endif()
  get_target_property(target_dir ${target} SOURCE_DIR)
  if(NOT target_dir STREQUAL CMAKE_CURRENT_SOURCE_DIR)
    message(FATAL_ERROR "Call ayna_reflect() in ${target_dir}, where ${target} is made.")
  endif()

  if(NOT arg_LANGUAGE)
    _ayna_choose_language(arg_LANGUAGE ${target} "${arg_HEADERS}")
  endif()
  get_property(languages GLOBAL PROPERTY ENABLED_LANGUAGES)
  if(NOT arg_LANGUAGE IN_LIST languages)
    message(FATAL_ERROR "The module ${arg_MODULE} needs ${arg_LANGUAGE} in project(LANGUAGES).")
  endif()

  set(folder "${CMAKE_CURRENT_BINARY_DIR}/ayna_modules/${target}")
  get_property(has_configs GLOBAL PROPERTY GENERATOR_IS_MULTI_CONFIG)
  if(has_configs)
    string(APPEND folder "/$<CONFIG>")
  endif()
  set(stem "${folder}/${arg_MODULE}")
  if(arg_LANGUAGE STREQUAL "C")
    set(source "${stem}.ayna.c")
    set(arguments --lang c)
    target_compile_features(${target} PRIVATE c_std_11)
  else()
    set(source "${stem}.ayna.cpp")
    set(arguments --lang c++)
    target_compile_features(${target} PRIVATE cxx_std_17)
  endif()

  set(outputs "${source}" "${stem}.ayna.h")
  foreach(header IN LISTS arg_HEADERS)
    cmake_path(ABSOLUTE_PATH header NORMALIZE)
    list(APPEND arguments "${header}")
    get_property(is_generated SOURCE "${header}" PROPERTY GENERATED)
    if(is_generated)
      list(APPEND generated_headers "${header}")
    endif()
  endforeach()
  foreach(template IN LISTS arg_TEMPLATES)
    cmake_path(ABSOLUTE_PATH template NORMALIZE)
    cmake_path(GET template FILENAME ending)
    string(REGEX REPLACE "\\.mustache$" "" ending "${ending}")
    list(APPEND arguments --template "${template}")
    list(APPEND outputs "${stem}.${ending}")
  endforeach()
  list(TRANSFORM arg_SCAN_FLAGS PREPEND --scan-flag=)

  # The stamp is the rule's output, so that files which come out the same keep their times.
  _ayna_write_flags("${stem}.flags" ${target} ${arg_LANGUAGE})
  add_custom_command(
    OUTPUT "${stem}.stamp"
    BYPRODUCTS ${outputs}
    COMMAND ayna::gen ${arguments} ${arg_SCAN_FLAGS} --module ${arg_MODULE} -o "${folder}"
      --depfile "${stem}.d" --stamp "${stem}.stamp" -- "@${stem}.flags"
    DEPENDS ayna::gen "${stem}.flags" ${generated_headers}
    DEPFILE "${stem}.d"
    COMMENT "Reflecting the module ${arg_MODULE}"
    VERBATIM)
  set_source_files_properties("${source}" PROPERTIES
    SKIP_UNITY_BUILD_INCLUSION ON SKIP_LINTING ON)
  target_sources(${target} PRIVATE "${stem}.stamp" "${source}")
  target_include_directories(${target} PUBLIC "$<BUILD_INTERFACE:${folder}>")

  # As properties, so that the target may use either form of target_link_libraries().
  set_property(TARGET ${target} APPEND PROPERTY LINK_LIBRARIES ayna::ayna)
  set_property(TARGET ${target} APPEND PROPERTY INTERFACE_LINK_LIBRARIES ayna::ayna)
endfunction()

cmake_policy(POP)
