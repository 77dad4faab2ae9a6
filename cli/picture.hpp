#pragma once

#include "cli/console.hpp"
#include "draw/field_view.hpp"
#include "draw/terrain_view.hpp"

namespace gridwend::cli {

using namespace draw;

/// In colour if the console has it, and scaled down to fit a terminal.
void print_picture(Console& console, const MapView& view);

}  // namespace gridwend::cli
