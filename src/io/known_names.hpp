#pragma once

#include <string_view>

// The names that game makers commonly give to walls and costs. Letter case, punctuation, digits and
// a final "layer" or "s" make no difference, so "Collision_Layer 2" is "collision".

namespace gridwend::detail {

enum class Known {
  wall,           ///< A layer, class or IntGrid value that blocks.
  ground,         ///< A layer outside which there is no map.
  open_value,     ///< An IntGrid value that does not block, though it is on a layer of walls.
  blocking_flag,  ///< A property that blocks when it is true.
  walking_flag,   ///< A property that blocks when it is false.
  cost,           ///< A property that holds an entry cost.
};

bool is_known(std::string_view name, Known meaning);

}  // namespace gridwend::detail
