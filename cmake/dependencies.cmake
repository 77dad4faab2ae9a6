# Each dependency comes from the first place that has it: a target that the game has made, an
# installed package, or the pinned source archive of pins.cmake, which is then built here.

include(FetchContent)
include(${CMAKE_CURRENT_LIST_DIR}/pins.cmake)

# Unpacks an archive and returns its folder. Debian's pool has it until the next release replaces
# it, and Debian's snapshot of the day that the hash was pinned has it for good.
function(gridwend_fetch name archive hash folder_variable)
  message(STATUS "gridwend: building ${name} from ${archive}")
  set(urls https://deb.debian.org/debian/pool/main/${archive}
           https://snapshot.debian.org/archive/debian/${gridwend_pinned_on}/pool/main/${archive})
  cmake_path(GET archive FILENAME file)
  if(EXISTS "${GRIDWEND_ARCHIVES}/${file}")
    set(urls ${GRIDWEND_ARCHIVES}/${file})
  endif()
  # The archive's own build is not run. It would add options, tests and install rules to the game's.
  FetchContent_Declare(gridwend_${name} URL ${urls} URL_HASH SHA256=${hash} SOURCE_SUBDIR none)
  FetchContent_MakeAvailable(gridwend_${name})
  set(${folder_variable} ${gridwend_${name}_SOURCE_DIR} PARENT_SCOPE)
endfunction()

# Makes the target `gridwend_NAME` from the archive. It reads the `pin_` variables of its caller.
function(gridwend_build_dependency name)
  gridwend_fetch(${name} ${pin_ARCHIVE} ${pin_SHA256} folder)
  configure_file(${folder}/${pin_LICENCE} ${PROJECT_BINARY_DIR}/licences/${name}.txt COPYONLY)
  list(TRANSFORM pin_INCLUDE PREPEND ${folder}/)
  set(target gridwend_${name})
  if(NOT pin_SOURCES)
    add_library(${target} INTERFACE IMPORTED GLOBAL)
    target_include_directories(${target} INTERFACE ${pin_INCLUDE})
    return()
  endif()
  list(TRANSFORM pin_SOURCES PREPEND ${folder}/)
  file(GLOB sources ${pin_SOURCES})
  add_library(${target} STATIC ${sources})
  set_target_properties(${target} PROPERTIES
    POSITION_INDEPENDENT_CODE ON C_VISIBILITY_PRESET hidden CXX_VISIBILITY_PRESET hidden
    CXX_STANDARD 20 UNITY_BUILD OFF)
  target_include_directories(${target} SYSTEM PUBLIC "$<BUILD_INTERFACE:${pin_INCLUDE}>")
  target_compile_definitions(${target} PUBLIC "$<BUILD_INTERFACE:${pin_DEFINE}>")
  target_compile_options(${target} PRIVATE -w $<$<CXX_COMPILER_ID:MSVC>:/utf-8>)
  if(COMMAND gridwend_finish_${name})
    cmake_language(CALL gridwend_finish_${name} ${target} ${folder})
  endif()
endfunction()

# Sets the global property GRIDWEND_DEPENDENCY_name to the target that stands for a dependency.
function(gridwend_resolve name)
  cmake_parse_arguments(pin "" "PACKAGE;HEADER;ARCHIVE;SHA256;LICENCE"
                        "TARGETS;LIBRARY;INCLUDE;SOURCES;DEFINE" ${gridwend_pin_${name}})
  macro(use_if_present)
    foreach(candidate ${ARGN})
      if(TARGET ${candidate})
        set_property(GLOBAL PROPERTY GRIDWEND_DEPENDENCY_${name} ${candidate})
        return()
      endif()
    endforeach()
  endmacro()

  use_if_present(${pin_TARGETS})
  if(NOT GRIDWEND_FETCH_ALL AND pin_PACKAGE)
    find_package(${pin_PACKAGE} QUIET GLOBAL)
    use_if_present(${pin_TARGETS})
  elseif(NOT GRIDWEND_FETCH_ALL)
    find_path(GRIDWEND_${name}_INCLUDE_DIR ${pin_HEADER})
    if(pin_LIBRARY)
      find_library(GRIDWEND_${name}_LIBRARY NAMES ${pin_LIBRARY})
    endif()
    if(GRIDWEND_${name}_INCLUDE_DIR AND (GRIDWEND_${name}_LIBRARY OR NOT pin_LIBRARY))
      add_library(gridwend_${name} INTERFACE)
      target_include_directories(gridwend_${name} SYSTEM INTERFACE
                                 $<BUILD_INTERFACE:${GRIDWEND_${name}_INCLUDE_DIR}>)
      target_link_libraries(gridwend_${name} INTERFACE ${GRIDWEND_${name}_LIBRARY})
      use_if_present(gridwend_${name})
    endif()
  endif()
  gridwend_build_dependency(${name})
  use_if_present(gridwend_${name})
endfunction()

# gridwend_depend(TARGET PRIVATE|PUBLIC NAME...) links dependencies by their names in pins.cmake.
# The target's property GRIDWEND_LINKED lists those that are more than headers.
function(gridwend_depend target scope)
  foreach(name ${ARGN})
    get_property(is_resolved GLOBAL PROPERTY GRIDWEND_DEPENDENCY_${name} SET)
    if(NOT is_resolved)
      gridwend_resolve(${name})
    endif()
    get_property(dependency GLOBAL PROPERTY GRIDWEND_DEPENDENCY_${name})
    if(SOURCES IN_LIST gridwend_pin_${name})
      target_link_libraries(${target} ${scope} ${dependency})
      set_property(TARGET ${target} APPEND PROPERTY GRIDWEND_LINKED ${name})
    else()
      target_link_libraries(${target} ${scope} $<BUILD_INTERFACE:${dependency}>)
    endif()
  endforeach()
endfunction()
