# Each example runs as a test, and must print exactly what its .out file holds.
file(GLOB examples CONFIGURE_DEPENDS *.cpp)
foreach(source ${examples})
  cmake_path(GET source STEM name)
  add_executable(example_${name} ${source})
  gridwend_configure(example_${name})
  target_link_libraries(example_${name} PRIVATE gridwend::io)
  add_test(NAME example.${name}
           COMMAND ${CMAKE_COMMAND} -DPROGRAM=$<TARGET_FILE:example_${name}> -DEXPECTED=${name}.out
                   -P ${PROJECT_SOURCE_DIR}/cmake/expect-output.cmake
           WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
endforeach()
