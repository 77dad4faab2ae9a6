set(CURSES_NEED_NCURSES ON)
find_package(Curses REQUIRED)

add_executable(roguelike game.cpp main.cpp)
gridwend_configure(roguelike)
target_include_directories(roguelike SYSTEM PRIVATE ${CURSES_INCLUDE_DIRS})
target_link_libraries(roguelike PRIVATE gridwend::gridwend ${CURSES_LIBRARIES})

if(GRIDWEND_BUILD_TESTS)
  add_test(NAME Roguelike.PlaysInTmux
           COMMAND ${PROJECT_SOURCE_DIR}/tests/game/play.sh $<TARGET_FILE:roguelike>)
endif()
