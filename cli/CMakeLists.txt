gridwend_require(CLI11 CLIUtils/CLI11 v2.1.2)
gridwend_require(fmt fmtlib/fmt 9.1.0)
gridwend_require(nlohmann_json nlohmann/json v3.11.2)
find_package(PNG REQUIRED GLOBAL)

# An object library: commands register themselves, and the tests and Python call them in process.
gridwend_sources(sources .)
list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
add_library(gridwend_commands OBJECT ${sources})
gridwend_configure(gridwend_commands)
set_target_properties(gridwend_commands PROPERTIES POSITION_INDEPENDENT_CODE ON)
target_include_directories(gridwend_commands PUBLIC ${PROJECT_SOURCE_DIR})
target_compile_definitions(gridwend_commands PRIVATE GRIDWEND_VERSION="${PROJECT_VERSION}")
target_link_libraries(gridwend_commands PUBLIC gridwend::io CLI11::CLI11 fmt::fmt
                                               nlohmann_json::nlohmann_json PNG::PNG)

add_executable(gridwend_cli main.cpp)
gridwend_configure(gridwend_cli)
target_link_libraries(gridwend_cli PRIVATE gridwend_commands)
set_target_properties(gridwend_cli PROPERTIES OUTPUT_NAME gridwend)
install(TARGETS gridwend_cli)
