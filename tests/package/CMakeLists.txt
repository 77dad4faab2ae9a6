# A user's project: it knows gridwend only as an installed package.
cmake_minimum_required(VERSION 3.25)
project(game LANGUAGES CXX)

find_package(gridwend 0.1 REQUIRED)
add_executable(game ${GAME_SOURCE})
target_link_libraries(game PRIVATE gridwend::gridwend gridwend::io)
