#pragma once

#include <memory>

#include <libtcod/fov.h>
#include <libtcod/path.h>

#include "bench/maps.hpp"

namespace gridwend::bench {

/// libtcod on its own map type, which is its fastest way. Its diagonals always cut corners.
class TcodField {
 public:
  explicit TcodField(const Map& map)
      : map_(TCOD_map_new(map.width, map.height), TCOD_map_delete),
        field_(TCOD_dijkstra_new(map_.get(), 1.41F), TCOD_dijkstra_delete) {
    for (int y = 0; y < map.height; ++y) {
      for (int x = 0; x < map.width; ++x)
        TCOD_map_set_properties(map_.get(), x, y, true, map.at(x, y) != 0);
    }
  }

  /// The grid on which gridwend gives the same answers.
  static constexpr Grid grid{.corners = Corners::always, .lengths = {100, 141}};

  void compute(Cell goal) { TCOD_dijkstra_compute(field_.get(), goal.x, goal.y); }
  /// Negative if there is no way.
  float steps(Cell cell) const { return TCOD_dijkstra_get_distance(field_.get(), cell.x, cell.y); }

 private:
  std::unique_ptr<TCOD_Map, void (*)(TCOD_Map*)> map_;
  std::unique_ptr<TCOD_Dijkstra, void (*)(TCOD_Dijkstra*)> field_;
};

}  // namespace gridwend::bench
