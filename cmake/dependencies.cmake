include(FetchContent)

# Uses the installed package if there is one, else downloads the pinned release from GitHub.
# Further arguments are NAME=VALUE options for the downloaded project's own build.
macro(gridwend_require package repository tag)
  find_package(${package} CONFIG QUIET GLOBAL)
  if(NOT ${package}_FOUND)
    message(STATUS "gridwend: ${package} is not installed; downloading ${repository} ${tag}")
    set(CMAKE_POLICY_DEFAULT_CMP0077 NEW)
    set(CMAKE_POLICY_VERSION_MINIMUM 3.5)
    foreach(setting ${ARGN})
      string(REPLACE "=" ";" setting ${setting})
      set(${setting})
    endforeach()
    FetchContent_Declare(${package} SYSTEM
                         URL https://github.com/${repository}/archive/refs/tags/${tag}.tar.gz)
    FetchContent_MakeAvailable(${package})
  endif()
endmacro()

# Links an installed C library, by its static archive if it has one, so that a game or a wheel
# needs no copy of it at run time.
function(gridwend_link_archive target name header)
  find_path(GRIDWEND_${name}_INCLUDE_DIR ${header} REQUIRED)
  find_library(GRIDWEND_${name}_LIBRARY NAMES lib${name}.a ${name} REQUIRED)
  target_include_directories(${target} SYSTEM PRIVATE ${GRIDWEND_${name}_INCLUDE_DIR})
  target_link_libraries(${target} PRIVATE ${GRIDWEND_${name}_LIBRARY})
  set_property(TARGET ${target} APPEND PROPERTY GRIDWEND_ARCHIVES ${name})
endfunction()
