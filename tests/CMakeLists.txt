gridwend_require(GTest google/googletest release-1.12.1 INSTALL_GTEST=OFF)
include(GoogleTest)

gridwend_sources(support_sources support)
add_library(gridwend_test_support OBJECT ${support_sources})
gridwend_configure(gridwend_test_support)
target_include_directories(gridwend_test_support PUBLIC ${PROJECT_SOURCE_DIR})
target_compile_definitions(gridwend_test_support PUBLIC GRIDWEND_SOURCE="${PROJECT_SOURCE_DIR}")
target_link_libraries(gridwend_test_support PUBLIC gridwend::io hwy::hwy GTest::gtest_main)

# One program per room.
foreach(room base grid spatial world sight field path turns crowd pursuit io cli)
  gridwend_sources(sources ${room})
  if(NOT sources)
    continue()
  endif()
  add_executable(${room}_tests ${sources})
  gridwend_configure(${room}_tests)
  target_link_libraries(${room}_tests PRIVATE gridwend_test_support)
  if(room STREQUAL cli)
    target_link_libraries(cli_tests PRIVATE gridwend_commands)
  endif()
  gtest_discover_tests(${room}_tests DISCOVERY_MODE PRE_TEST PROPERTIES TIMEOUT 600)
endforeach()

# Installs this build, and builds and runs the first example against it.
if(CMAKE_BUILD_TYPE STREQUAL Release)
  set(prefix ${CMAKE_CURRENT_BINARY_DIR}/prefix)
  add_test(NAME package.install COMMAND ${CMAKE_COMMAND} --install ${PROJECT_BINARY_DIR} --prefix ${prefix})
  add_test(NAME package.find
           COMMAND ${CMAKE_CTEST_COMMAND} --build-and-test ${CMAKE_CURRENT_SOURCE_DIR}/package
                   ${CMAKE_CURRENT_BINARY_DIR}/game --build-generator ${CMAKE_GENERATOR}
                   --build-run-dir ${PROJECT_SOURCE_DIR}/examples
                   --build-options -DCMAKE_PREFIX_PATH=${prefix}
                                   -DGAME_SOURCE=${PROJECT_SOURCE_DIR}/examples/first.cpp
                   --test-command ${CMAKE_CURRENT_BINARY_DIR}/game/game)
  set_tests_properties(package.install PROPERTIES FIXTURES_SETUP installed)
  set_tests_properties(package.find PROPERTIES FIXTURES_REQUIRED installed)
endif()
