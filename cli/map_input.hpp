#pragma once

#include <string>
#include <vector>

#include "cli/command.hpp"
#include "gridwend/io/map_file.hpp"

namespace CLI {
class Option;
}

namespace gridwend::cli {

/// A map, and how the command line says to read it.
struct MapInput {
  std::string path;
  MapOptions options{.grid = Grid{}};
  bool is_grid_given = false;
};

/// Declares the path as a required argument.
void add_map_argument(CLI::App& command, MapInput& input);

/// Declares --grid, --legend and the like.
void add_map_options(CLI::App& command, MapInput& input);

/// Makes an option take X,Y[,FLOOR] or the name of a place.
CLI::Option* expect_cells(CLI::Option* option);

/// Makes an option take a number of steps, from 0 up.
CLI::Option* expect_steps(CLI::Option* option);

Result<MapFile> read_input(const MapInput& input, Console& console);

/// The same, and says on stderr what was taken for walls in an editor's map.
Result<MapFile> read_input_aloud(const MapInput& input, Console& console);

/// The cell that `text` spells, or those of the places that it names.
Result<std::vector<Cell>> find_cells(const MapFile& map, const std::string& text);

/// The grid as --grid names it.
std::string grid_name(const Grid& grid);

/// A number of steps as a cost, rounded down.
Cost cost_of_steps(const World& world, double steps);

}  // namespace gridwend::cli
