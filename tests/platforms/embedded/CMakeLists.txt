# A game that builds gridwend as part of itself, from a folder or a git URL.
cmake_minimum_required(VERSION 3.25)
project(game LANGUAGES C CXX)

# Debian has no Highway for the cross compilers, but its headers serve one fixed instruction set.
if(CMAKE_CROSSCOMPILING)
  file(COPY /usr/include/hwy DESTINATION highway)
  add_library(hwy::hwy INTERFACE IMPORTED)
  target_include_directories(hwy::hwy INTERFACE ${CMAKE_BINARY_DIR}/highway)
  target_compile_definitions(hwy::hwy INTERFACE HWY_COMPILE_ONLY_STATIC)
endif()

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

if(TARGET gridwend::io)
  add_executable(readers EXCLUDE_FROM_ALL ../readers.cpp)
  target_link_libraries(readers PRIVATE gridwend::io)
endif()
