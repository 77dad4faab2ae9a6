# The C++ side of `scripts/bench dotnet`, which the C# program loads.
add_library(gridwend_bench_twin MODULE EXCLUDE_FROM_ALL twin.cpp ../maps.cpp)
gridwend_configure(gridwend_bench_twin)
set_target_properties(gridwend_bench_twin PROPERTIES UNITY_BUILD OFF CXX_VISIBILITY_PRESET hidden)
target_include_directories(gridwend_bench_twin PRIVATE ${PROJECT_SOURCE_DIR})
target_link_libraries(gridwend_bench_twin PRIVATE gridwend::io hwy::hwy)
# Its calls into the library are then direct, as they are in a game that links it statically.
target_link_options(gridwend_bench_twin PRIVATE LINKER:--exclude-libs,ALL)
