# Unity files lie in the build folder, where clang-tidy looks for their settings.
configure_file(.clang-tidy .clang-tidy COPYONLY)

include(GoogleTest)

# Another system's tests are there to run the optimised library, and are quicker to build like this.
if(CMAKE_CROSSCOMPILING)
  add_compile_options(-O1)
endif()

gridwend_sources(support_sources support)
add_library(gridwend_test_support OBJECT ${support_sources})
gridwend_configure(gridwend_test_support)
target_include_directories(gridwend_test_support PUBLIC ${PROJECT_SOURCE_DIR})
target_compile_definitions(gridwend_test_support PUBLIC GRIDWEND_SOURCE="${PROJECT_SOURCE_DIR}")
target_link_libraries(gridwend_test_support PUBLIC gridwend::io)
gridwend_depend(gridwend_test_support PUBLIC hwy json gtest)

# One program per module.
foreach(module base grid spatial world sight field path turns crowd pursuit io capi determinism cli stress)
  gridwend_sources(sources ${module})
  if(module STREQUAL cli AND NOT GRIDWEND_BUILD_CLI)
    continue()
  endif()
  add_executable(${module}_tests ${sources})
  gridwend_configure(${module}_tests)
  target_link_libraries(${module}_tests PRIVATE gridwend_test_support)
  if(module STREQUAL cli)
    target_link_libraries(cli_tests PRIVATE gridwend_commands)
  elseif(module STREQUAL capi)
    target_link_libraries(capi_tests PRIVATE gridwend::c)
  endif()
  gtest_discover_tests(${module}_tests DISCOVERY_MODE PRE_TEST PROPERTIES TIMEOUT 600)
endforeach()

add_subdirectory(fuzz)

foreach(source determinism/workload.c capi/allocator.c)
  cmake_path(GET source STEM name)
  add_executable(${name}_in_c ${source})
  gridwend_configure(${name}_in_c)
  target_link_libraries(${name}_in_c PRIVATE gridwend::c)
endforeach()
gridwend_expect_output(Workload.HasTheSameHashInC workload_in_c determinism/hash.out)
add_test(NAME C.SurvivesEachFailedAllocation COMMAND allocator_in_c)
add_test(NAME C.SurvivesEachFailedLargeAllocation COMMAND allocator_in_c large)

# scripts/platforms builds these in projects of their own. They are listed here to be linted.
add_library(platform_programs OBJECT EXCLUDE_FROM_ALL platforms/hash.cpp platforms/readers.cpp)
gridwend_configure(platform_programs)
target_link_libraries(platform_programs PRIVATE gridwend_test_support)
