# Writes two large sets of types into `folder`, each with a peer's description of it:
#   many_types.h  1,000 types            many_types_rttr.cpp
#   components.h  200 types of 10 fields components_entt.cpp
function(write_many_types folder)
  set(names "")
  foreach(first Static Skinned Local Remote Editor Physics Audio Ui Network Procedural)
    foreach(second Mesh Light Camera Terrain Particle Vehicle Path Cloth Decal Animation)
      foreach(third Component Asset Settings State Event Node Proxy Handle Desc Controller)
        list(APPEND names ${first}${second}${third})
      endforeach()
    endforeach()
  endforeach()

  set(includes "#include <stdbool.h>\n#include <stdint.h>\n\n#include <ayna/annotate.h>\n\n")
  set(types "")
  set(calls "")
  foreach(name IN LISTS names)
    string(APPEND types "typedef struct AYNA() ${name} { float value; } ${name};\n")
    string(APPEND calls "    rttr::type::get<${name}>();\n")
  endforeach()
  file(CONFIGURE OUTPUT ${folder}/many_types.h CONTENT "${includes}${types}")
  file(CONFIGURE OUTPUT ${folder}/many_types_rttr.cpp CONTENT [[
#include <rttr/type>

#include "many_types.h"

void describe_many_types_to_rttr() {
${calls}}
]])

  set(field_types float int32_t bool double uint32_t float uint64_t float uint8_t int16_t)
  set(field_names weight count enabled time flags radius id max_speed layer priority)
  set(types "")
  set(calls "")
  foreach(index RANGE 0 999 5)
    list(GET names ${index} name)
    string(APPEND types "typedef struct AYNA() ${name} {\n")
    string(APPEND calls "    entt::meta_factory<${name}>(context).type(\"${name}\")")
    foreach(type field IN ZIP_LISTS field_types field_names)
      string(APPEND types "    ${type} ${field};\n")
      string(APPEND calls "\n        .data<&${name}::${field}>(\"${field}\")")
    endforeach()
    string(APPEND types "} ${name};\n\n")
    string(APPEND calls ";\n")
    # So that the types differ in more than their names.
    list(POP_FRONT field_types moved)
    list(APPEND field_types ${moved})
  endforeach()
  file(CONFIGURE OUTPUT ${folder}/components.h CONTENT "${includes}${types}")
  file(CONFIGURE OUTPUT ${folder}/components_entt.cpp CONTENT [[
#include <entt/meta/factory.hpp>

#include "components.h"

__attribute__((visibility("default")))
void describe_components_to_entt(entt::meta_ctx &context) {
${calls}}
]])
endfunction()
