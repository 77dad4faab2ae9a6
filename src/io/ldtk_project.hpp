#pragma once

#include "io/map_load.hpp"

namespace gridwend::detail {

struct LdtkLevel {
  const Node* node = nullptr;
  std::string_view name;
  int x = 0, y = 0;  ///< In pixels, on its floor.
  int width = 0, height = 0;
  int floor = 0;
  std::vector<const Node*> layers;  ///< From the top down.
};

/// The levels that the options ask for, in the file's order, and the floors that they lie on.
struct LdtkProject {
  std::vector<LdtkLevel> levels;
  std::vector<std::string> floor_names;
};

LdtkProject read_ldtk_project(MapLoad& load, const Node& root);

}  // namespace gridwend::detail
