find_package(PkgConfig REQUIRED)
pkg_check_modules(libtcod REQUIRED IMPORTED_TARGET libtcod)

gridwend_sources(sources . survey)
add_executable(gridwend_bench ${sources})
gridwend_configure(gridwend_bench)
set_target_properties(gridwend_bench PROPERTIES UNITY_BUILD OFF)
target_include_directories(gridwend_bench PRIVATE ${PROJECT_SOURCE_DIR})
# The readers' peer calls these libraries directly.
find_library(GRIDWEND_b64_LIBRARY b64 REQUIRED)
target_link_libraries(gridwend_bench PRIVATE gridwend::c gridwend_commands PkgConfig::libtcod
                                             ${GRIDWEND_b64_LIBRARY})
gridwend_depend(gridwend_bench PRIVATE hwy expat deflate zstd)
# The peers get the best code for this CPU. The library is the ordinary portable build.
target_compile_options(gridwend_bench PRIVATE -O3 -march=native)
# Highway must still list the instruction sets of that portable build.
target_compile_definitions(gridwend_bench PRIVATE HWY_BASELINE_TARGETS=HWY_BASELINE_SCALAR)

add_executable(survey_worlds survey/print/main.cpp survey/worlds.cpp maps.cpp)
gridwend_configure(survey_worlds)
set_target_properties(survey_worlds PROPERTIES UNITY_BUILD OFF)
target_include_directories(survey_worlds PRIVATE ${PROJECT_SOURCE_DIR})
target_link_libraries(survey_worlds PRIVATE gridwend::io)
gridwend_depend(survey_worlds PRIVATE hwy)

add_subdirectory(dotnet)
