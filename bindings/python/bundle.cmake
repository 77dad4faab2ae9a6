# Copies the shared libraries that the module `built` needs, other than the C and C++ runtimes, next
# to the installed module. They get names of their own, so that no other package is given our copy.
file(GET_RUNTIME_DEPENDENCIES MODULES ${built} RESOLVED_DEPENDENCIES_VAR libraries
     PRE_EXCLUDE_REGEXES "^(ld-|lib(c|m|dl|rt|pthread|gcc_s|stdc\\+\\+|c\\+\\+|c\\+\\+abi)\\.)")

set(package ${CMAKE_INSTALL_PREFIX}/gridwend)
cmake_path(GET built FILENAME module)
set(binaries ${package}/${module})
set(renames)
foreach(library ${libraries})
  cmake_path(GET library FILENAME name)
  set(copy ${package}/gridwend-${name})
  file(COPY_FILE ${library} ${copy})
  execute_process(COMMAND ${patchelf} --set-soname gridwend-${name} ${copy} COMMAND_ERROR_IS_FATAL ANY)
  list(APPEND binaries ${copy})
  list(APPEND renames --replace-needed ${name} gridwend-${name})
endforeach()

if(libraries)
  execute_process(COMMAND ${patchelf} ${renames} ${binaries} COMMAND_ERROR_IS_FATAL ANY)
  execute_process(COMMAND ${patchelf} --set-rpath $ORIGIN ${binaries} COMMAND_ERROR_IS_FATAL ANY)
endif()
