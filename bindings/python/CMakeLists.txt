find_package(Python 3.11 REQUIRED COMPONENTS Interpreter Development.Module)
find_package(nanobind CONFIG REQUIRED)

gridwend_sources(sources native)
nanobind_add_module(gridwend_python NB_SUPPRESS_WARNINGS ${sources})
gridwend_configure(gridwend_python)
target_link_libraries(gridwend_python PRIVATE gridwend_commands)
target_compile_definitions(gridwend_python PRIVATE GRIDWEND_VERSION="${PROJECT_VERSION}")
set_target_properties(gridwend_python PROPERTIES OUTPUT_NAME _native)
# Most of the time to compile a file goes to the headers and templates that they all share.
set_target_properties(gridwend_python nanobind-static PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
if(NOT MSVC)
  # The rest is built for size.
  set_source_files_properties(native/next.cpp native/steps.cpp PROPERTIES
                              COMPILE_OPTIONS "-O3;-fno-trapping-math;-fno-plt")
endif()

# The stubs are read from a copy of the whole package, so that an installed one is not imported.
file(COPY gridwend DESTINATION staged)
set_target_properties(gridwend_python PROPERTIES LIBRARY_OUTPUT_DIRECTORY $<1:staged/gridwend>)
nanobind_add_stub(gridwend_python_stub MODULE gridwend._native OUTPUT _native.pyi
                  PYTHON_PATH ${CMAKE_CURRENT_BINARY_DIR}/staged DEPENDS gridwend_python
                  PATTERN_FILE ${CMAKE_CURRENT_SOURCE_DIR}/stub.patterns)
install(TARGETS gridwend_python LIBRARY DESTINATION gridwend COMPONENT python)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/_native.pyi DESTINATION gridwend COMPONENT python)

if(LINUX)
  target_link_options(gridwend_python PRIVATE LINKER:--exclude-libs,ALL)
  find_program(PATCHELF patchelf REQUIRED NO_CACHE)
  install(CODE "set(built [[$<TARGET_FILE:gridwend_python>]])
                set(patchelf [[${PATCHELF}]])" COMPONENT python)
  install(SCRIPT bundle.cmake COMPONENT python)
endif()
