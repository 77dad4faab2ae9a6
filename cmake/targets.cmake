# Lists the sources of the given folders, so that adding a file needs no edit to the build.
function(gridwend_sources variable)
  set(all)
  foreach(folder ${ARGN})
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
    list(APPEND all ${sources})
    # Under CMAKE_UNITY_BUILD a folder is one unit. Clang's analyzer looks into the files that a
    # unit includes only if the unit has this prefix. Highway's files include themselves.
    string(MAKE_C_IDENTIFIER UnifiedSource_${folder} unit)
    foreach(source ${sources})
      file(STRINGS ${source} per_target REGEX "hwy/foreach_target.h" LIMIT_COUNT 1)
      if(NOT per_target)
        set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${unit})
      endif()
    endforeach()
  endforeach()
  set(${variable} ${all} PARENT_SCOPE)
endfunction()

# The flags of all our own code. None of them reaches a user's targets.
function(gridwend_configure target)
  target_compile_features(${target} PUBLIC cxx_std_20)
  target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR}/src)
  set_target_properties(${target} PROPERTIES COMPILE_WARNING_AS_ERROR ${GRIDWEND_STRICT}
                                             UNITY_BUILD_MODE GROUP)
  if(MSVC)
    target_compile_options(${target} PRIVATE /W3 /utf-8 /fp:precise)
  else()
    # Fused multiply-add would make floating-point answers depend on the CPU.
    target_compile_options(${target} PRIVATE -Wall -Wextra -Wshadow -ffp-contract=off
                                             -Wno-missing-field-initializers)
  endif()
endfunction()

function(gridwend_library target exported_name)
  add_library(${target} ${ARGN})
  add_library(gridwend::${exported_name} ALIAS ${target})
  gridwend_configure(${target})
  set_target_properties(${target} PROPERTIES EXPORT_NAME ${exported_name}
                                             POSITION_INDEPENDENT_CODE ON)
  target_include_directories(${target} PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
                                              $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
  if(NOT MSVC)
    target_compile_options(${target} PRIVATE -fno-exceptions -fno-rtti -fno-semantic-interposition)
  endif()
  install(TARGETS ${target} EXPORT gridwend-targets)
endfunction()
