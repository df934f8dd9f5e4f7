ayna_test(schema_stand_ins stand_ins.c)
target_link_libraries(test_schema_stand_ins PRIVATE object_c_types object_cpp_types)

if(AYNA_HAS_TOOLS)
  ayna_script_test(schema_changes changes.sh)
  ayna_script_test(schema_versions versions.sh)
  ayna_script_test(schema_json_schema json_schema.sh)
  ayna_schema_test(schema_in_cmake SCHEMA versions/2.schema.json TYPES versions/3.h)
endif()
