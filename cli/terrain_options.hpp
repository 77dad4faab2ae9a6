#pragma once

#include "cli/command.hpp"
#include "gridwend/io/map_file.hpp"

// The options that say what is a wall and what costs what.

namespace gridwend::cli {

/// Declares --legend, for text maps.
void add_legend_option(CLI::App& command, MapOptions& options);

/// Declares --wall, --cost and the like, in a group of their own.
void add_rule_options(CLI::App& command, MapOptions& options);

}  // namespace gridwend::cli
