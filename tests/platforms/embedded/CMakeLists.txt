# A game that builds gridwend as part of itself, from a folder or a git URL.
cmake_minimum_required(VERSION 3.25)
project(game LANGUAGES C CXX)

if(GIT_URL)
  include(FetchContent)
  FetchContent_Declare(gridwend GIT_REPOSITORY ${GIT_URL} GIT_TAG main)
  FetchContent_MakeAvailable(gridwend)
else()
  add_subdirectory(${SOURCE} gridwend)
endif()

add_executable(hash ../hash.cpp ${SOURCE}/tests/determinism/workload.cpp)
target_include_directories(hash PRIVATE ${SOURCE})
target_link_libraries(hash PRIVATE gridwend::gridwend)

if(TARGET gridwend::c)
  add_executable(hash_c ${SOURCE}/tests/determinism/workload.c)
  target_link_libraries(hash_c PRIVATE gridwend::c)
endif()

if(TARGET gridwend::c AND TARGET gridwend::io)
  add_executable(allocator_c ${SOURCE}/tests/capi/allocator.c)
  target_link_libraries(allocator_c PRIVATE gridwend::c)
endif()

if(TARGET gridwend::io)
  add_executable(readers EXCLUDE_FROM_ALL ../readers.cpp)
  target_link_libraries(readers PRIVATE gridwend::io)
endif()
