#pragma once

#include <vector>

#include "cli/command.hpp"
#include "cli/image.hpp"
#include "gridwend/field/field.hpp"

namespace gridwend::cli {

/// A heat map of one floor.
Result<Image> draw_field(const World& world, const Field& field, int floor);

/// Prints one floor of a field, and draws it if a picture is asked for.
Result<void> report_field(const World& world, const Field& field, const std::vector<Cell>& goals,
                          int floor, const OutputOptions& output, Console& console);

}  // namespace gridwend::cli
