if(NOT AYNA_HAS_TOOLS)
  return()
endif()

foreach(name usage show data bad_input cxx cache libraries)
  ayna_script_test(cli_${name} ${name}.sh)
endforeach()
