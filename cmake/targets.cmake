# Lists the sources of the given folders, so that adding a file needs no edit to the build.
function(gridwend_sources variable)
  set(all)
  foreach(folder ${ARGN})
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
    list(APPEND all ${sources})
    # Under GRIDWEND_UNITY a folder is one unit. Clang's analyzer looks into the files that a
    # unit includes only if the unit has this prefix. Highway's files include themselves.
    string(MAKE_C_IDENTIFIER UnifiedSource_${folder} unit)
    foreach(source ${sources})
      file(STRINGS ${source} per_target REGEX "hwy/foreach_target.h" LIMIT_COUNT 1)
      if(NOT per_target)
        set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${unit})
      endif()
    endforeach()
  endforeach()
  set(${variable} ${all} PARENT_SCOPE)
endfunction()

# The flags of all our own code. None of them reaches a user's targets.
function(gridwend_configure target)
  target_compile_features(${target} PUBLIC cxx_std_20)
  target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR}/src)
  set_target_properties(${target} PROPERTIES COMPILE_WARNING_AS_ERROR ${GRIDWEND_STRICT}
                                             UNITY_BUILD ${GRIDWEND_UNITY} UNITY_BUILD_MODE GROUP)
  if(MSVC)
    target_compile_options(${target} PRIVATE /W3 /utf-8 /fp:precise /bigobj
                                             /D_CRT_SECURE_NO_WARNINGS)
  else()
    # Fused multiply-add would make floating-point answers depend on the CPU.
    target_compile_options(${target} PRIVATE -Wall -Wextra -Wshadow -ffp-contract=off
                                             -Wno-missing-field-initializers)
  endif()
  # From 13 on, GCC takes a span of static data for a reference into the temporary that gave it.
  if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_GREATER_EQUAL 13)
    target_compile_options(${target} PRIVATE $<$<COMPILE_LANGUAGE:CXX>:-Wno-dangling-reference>)
  endif()
  # GCC takes the sources in a unity file for headers.
  if(GRIDWEND_UNITY)
    target_compile_options(${target} PRIVATE $<$<COMPILE_LANG_AND_ID:CXX,GNU>:-Wno-subobject-linkage>)
  endif()
endfunction()

function(gridwend_library target exported_name)
  add_library(${target} ${ARGN})
  add_library(gridwend::${exported_name} ALIAS ${target})
  gridwend_configure(${target})
  set_target_properties(${target} PROPERTIES
    EXPORT_NAME ${exported_name} POSITION_INDEPENDENT_CODE ON VISIBILITY_INLINES_HIDDEN ON
    VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR}.${PROJECT_VERSION_MINOR}
    INSTALL_RPATH $<IF:$<PLATFORM_ID:Darwin>,@loader_path,$ORIGIN> WINDOWS_EXPORT_ALL_SYMBOLS ON)
  get_target_property(type ${target} TYPE)
  if(type STREQUAL SHARED_LIBRARY AND CMAKE_EXECUTABLE_FORMAT STREQUAL ELF)
    target_link_options(${target} PRIVATE
      -Wl,--version-script=${PROJECT_SOURCE_DIR}/cmake/exports.map)
  endif()
  target_include_directories(${target} PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
                                              $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
  # The libraries throw nothing, but must clean up when an allocation or a game's callback does.
  # They use no RTTI either, but a game's UBSan needs it in the shared pointers that they make.
  if(EMSCRIPTEN)
    target_compile_options(${target} PRIVATE -fno-exceptions -fno-rtti)
  elseif(CMAKE_EXECUTABLE_FORMAT STREQUAL ELF)
    target_compile_options(${target} PRIVATE -fno-semantic-interposition)
  endif()
  # GCC does not align the stack of 64-bit Windows for AVX.
  if(MINGW AND CMAKE_CXX_COMPILER_ID STREQUAL GNU)
    target_compile_options(${target} PRIVATE -Wa,-muse-unaligned-vector-move)
  endif()
  if(GRIDWEND_INSTALL)
    install(TARGETS ${target} EXPORT gridwend-targets)
  endif()
endfunction()

# What a C program must add to link C++ code.
set(gridwend_cxx_runtime ${CMAKE_CXX_IMPLICIT_LINK_LIBRARIES})
list(REMOVE_ITEM gridwend_cxx_runtime "" ${CMAKE_C_IMPLICIT_LINK_LIBRARIES})

# A test that runs a program in the current source folder, and compares what it prints with a file.
function(gridwend_expect_output name program expected)
  add_test(NAME ${name}
           COMMAND ${CMAKE_COMMAND} -DPROGRAM=$<TARGET_FILE:${program}> -DEXPECTED=${expected}
                   -DEMULATOR=${CMAKE_CROSSCOMPILING_EMULATOR}
                   -P ${PROJECT_SOURCE_DIR}/cmake/expect-output.cmake
           WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
endfunction()
