# The library of the Godot add-on. scripts/build-godot builds it and lays the add-on out.
find_path(GRIDWEND_GODOT_HEADERS gdextension_interface.h REQUIRED NO_CMAKE_FIND_ROOT_PATH
          DOC "The folder in which `godot --dump-gdextension-interface` was run")

gridwend_sources(sources src generated)
add_library(gridwend_godot SHARED ${sources})
gridwend_configure(gridwend_godot)
target_include_directories(gridwend_godot PRIVATE . src)
target_include_directories(gridwend_godot SYSTEM PRIVATE ${GRIDWEND_GODOT_HEADERS})
target_link_libraries(gridwend_godot PRIVATE gridwend::c gridwend::gridwend)
set_target_properties(gridwend_godot PROPERTIES PREFIX "" SUFFIX .so CXX_VISIBILITY_PRESET hidden
                                                VISIBILITY_INLINES_HIDDEN ON)
if(NOT MSVC)
  # The time is spent in the library. More would only lengthen the build.
  target_compile_options(gridwend_godot PRIVATE $<$<CONFIG:Release>:-O2>)
endif()
if(NOT WIN32 AND NOT APPLE)
  # Godot unloads the library before it exits, and Zig leaves its static destructors registered.
  target_link_options(gridwend_godot PRIVATE -Wl,-z,nodelete
    -Wl,--version-script=${CMAKE_CURRENT_SOURCE_DIR}/exports.map)
endif()
