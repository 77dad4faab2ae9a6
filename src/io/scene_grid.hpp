#pragma once

#include "gridwend/grid/grid.hpp"
#include "io/json_value.hpp"

namespace gridwend::detail {

/// The grid that a scene names; 8-way if it names none.
inline Grid read_scene_grid(const JsonValue& json) {
  // From "hex-odd-r" on, these are in the order of `Layout`.
  const std::size_t kind =
      json.choice({"8", "4", "hex-odd-r", "hex-even-r", "hex-odd-q", "hex-even-q"});
  return {kind > 1 ? Layout(kind - 1) : Layout::square,
          kind == 1 ? Neighbourhood::four : Neighbourhood::eight};
}

}  // namespace gridwend::detail
