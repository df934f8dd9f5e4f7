# Finds libyaml as the target ayna::libyaml, and sets AYNA_LIBYAML_FOUND.
find_path(AYNA_LIBYAML_INCLUDE_DIR yaml.h)
find_library(AYNA_LIBYAML_LIBRARY yaml)
if(NOT AYNA_LIBYAML_INCLUDE_DIR OR NOT AYNA_LIBYAML_LIBRARY)
  set(AYNA_LIBYAML_FOUND FALSE)
  return()
endif()

set(AYNA_LIBYAML_FOUND TRUE)
if(NOT TARGET ayna::libyaml)
  add_library(ayna::libyaml UNKNOWN IMPORTED)
  set_target_properties(ayna::libyaml PROPERTIES
    IMPORTED_LOCATION ${AYNA_LIBYAML_LIBRARY}
    INTERFACE_INCLUDE_DIRECTORIES ${AYNA_LIBYAML_INCLUDE_DIR})
endif()
