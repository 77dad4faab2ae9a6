# Lists the sources of the given folders, so that adding a file needs no edit to the build.
function(gridwend_sources variable)
  list(TRANSFORM ARGN APPEND "/*.cpp" OUTPUT_VARIABLE patterns)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${patterns})
  set(${variable} ${sources} PARENT_SCOPE)
endfunction()

# The flags of all our own code. None of them reaches a user's targets.
function(gridwend_configure target)
  target_compile_features(${target} PUBLIC cxx_std_20)
  target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR}/src)
  set_target_properties(${target} PROPERTIES COMPILE_WARNING_AS_ERROR ${GRIDWEND_STRICT})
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
