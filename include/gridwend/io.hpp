#pragma once

// Readers of map, scenario and point files. Link gridwend::io.

#include "gridwend/io/map_file.hpp"
#include "gridwend/io/points.hpp"
#include "gridwend/io/scenario.hpp"
#include "gridwend/io/stagger.hpp"
#include "gridwend/io/turn_scene.hpp"
