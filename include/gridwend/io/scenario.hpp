#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <vector>

#include "gridwend/world/world.hpp"

namespace gridwend {

/// A line of a Moving AI scenario.
struct ScenarioQuery {
  Cell from;
  Cell to;
  double length = 0;  ///< In steps, with diagonals of the square root of 2 and no corner cutting.
  Rect map_bounds;
  std::size_t line = 0;
};

struct Scenario {
  std::string name;           ///< Of the file, for messages.
  std::filesystem::path map;  ///< The map that it names, looked for beside the scenario first.
  std::vector<ScenarioQuery> queries;
};

Result<Scenario> read_scenario(const std::filesystem::path& path,
                               std::uint64_t max_file_bytes = std::uint64_t{1} << 30);

/// The same from memory, as if the text were the file at `path`.
Result<Scenario> parse_scenario(std::string_view text, const std::filesystem::path& path);

/// Fails at the first line that is for a map of another size, or has an end off the map.
Result<void> check_scenario(const Scenario& scenario, const World& world);

}  // namespace gridwend
