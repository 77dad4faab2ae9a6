#pragma once

#include <vector>

#include "cli/command.hpp"
#include "gridwend/field/field.hpp"

namespace gridwend::cli {

/// Prints one floor of a field, and draws it if a picture is asked for.
Result<void> report_field(const World& world, const Field& field, const std::vector<Cell>& goals,
                          int floor, const OutputOptions& output, Console& console);

}  // namespace gridwend::cli
