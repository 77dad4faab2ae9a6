#pragma once

#include "cli/command.hpp"
#include "cli/steps.hpp"

namespace gridwend::cli {

/// Prints a JSON object, or as text and CSV a line for each value that is not a list.
void print_record(const Json& record, Format format, Console& console);

}  // namespace gridwend::cli
