# A game, in C or in C++, that knows gridwend only as an installed package.
cmake_minimum_required(VERSION 3.25)
project(game LANGUAGES ${LANGUAGE})

find_package(gridwend 0.1 REQUIRED)
add_executable(game ${GAME})
target_link_libraries(game PRIVATE ${LIBRARY})
