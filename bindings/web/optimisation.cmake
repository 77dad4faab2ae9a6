# How hard each source is optimised. The kernels and the route search get -O2, code that a game
# seldom runs gets -Oz, and the rest, like any new file, gets -Os.

# Takes sources out of a library, by a pattern for their paths under src/, and sets `variable` to
# lines that include them. Highway's files are left, since they cannot share a unit.
function(take_sources variable target)
  list(JOIN ARGN "|" pattern)
  get_target_property(sources ${target} SOURCES)
  list(FILTER sources INCLUDE REGEX "/src/(${pattern})\\.cpp$")
  set(lines)
  foreach(source ${sources})
    get_source_file_property(unit ${source} TARGET_DIRECTORY ${target} UNITY_GROUP)
    get_source_file_property(is_taken ${source} TARGET_DIRECTORY ${target} HEADER_FILE_ONLY)
    if(unit AND NOT is_taken)
      set_property(SOURCE ${source} TARGET_DIRECTORY ${target} PROPERTY HEADER_FILE_ONLY ON)
      string(APPEND lines "#include \"${source}\"\n")
    endif()
  endforeach()
  set(${variable} "${lines}" PARENT_SCOPE)
endfunction()

# Compiles such sources of the library `from` as one unit of the library `to`.
function(move_sources name from to options)
  take_sources(lines ${from} ${ARGN})
  set(unit ${CMAKE_BINARY_DIR}/${name}.cpp)
  file(CONFIGURE OUTPUT ${unit} CONTENT "${lines}")
  target_sources(${to} PRIVATE ${unit})
  set_property(SOURCE ${unit} TARGET_DIRECTORY ${to} PROPERTY COMPILE_OPTIONS "${options}")
endfunction()

# stand_ins/reals.cpp takes the place of these.
take_sources(replaced gridwend base/real_text)
take_sources(replaced gridwend_io io/real_number)

foreach(library gridwend gridwend_io gridwend_c)
  target_compile_options(${library} PRIVATE -Os)
endforeach()

get_target_property(sources gridwend SOURCES)
foreach(source ${sources})
  get_source_file_property(unit ${source} TARGET_DIRECTORY gridwend UNITY_GROUP)
  if(NOT unit)
    set_property(SOURCE ${source} TARGET_DIRECTORY gridwend PROPERTY COMPILE_OPTIONS -O2)
  endif()
endforeach()

# -Oz inlines nothing, and the linker keeps the first copy of an inline function that it meets. So
# this library is linked last, and its slow copies serve only itself.
add_library(cold OBJECT)
foreach(property INCLUDE_DIRECTORIES COMPILE_DEFINITIONS COMPILE_OPTIONS)
  set_property(TARGET cold PROPERTY ${property} $<TARGET_PROPERTY:gridwend,${property}>
                                                $<TARGET_PROPERTY:gridwend_io,${property}>)
endforeach()
target_compile_features(cold PRIVATE cxx_std_20)

move_sources(cold_world gridwend cold -Oz
  "world/(bodies|level_check|levelling|rules|[a-z_]*saving|serializing|way_checks)")
move_sources(cold_field gridwend cold -Oz "field/[a-z_]*saving")
move_sources(cold_path gridwend cold -Oz "path/(goal_set|paused_route|[a-z_]*saving)")
move_sources(cold_io gridwend_io cold -Oz
  "io/(known_names|ldtk_project|ldtk_things|map_load|meaning|name_pattern|pick|rules_file|sides)"
  "io/(chase_scene|turn_scene|tiled/classes|tiled/tilesets)")

# LLVM's own limits on inlining are 225 at -O2 and 50 at -Os. Lower ones make the code smaller.
# They would slow edits and repairs by up to 7%, so world/ and field/ keep LLVM's.
function(inlining variable limit)
  set(${variable} -mllvm=-inline-threshold=${limit} -mllvm=-inlinehint-threshold=${limit}
      PARENT_SCOPE)
endfunction()
inlining(fast 150)
inlining(small 44)
move_sources(route_search gridwend gridwend "-O2;-fno-unroll-loops;${fast}" "path/[a-z_0-9]*")
move_sources(base_unit gridwend gridwend "${small}" "base/[a-z_0-9]*")
target_compile_options(gridwend_c PRIVATE ${small})
