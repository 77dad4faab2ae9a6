#pragma once

#include <cstdint>

#include "grid/wedge.hpp"
#include "world/bit_plane.hpp"

namespace gridwend::detail {

/// A cone of view holds the offsets that are at most half its width from its facing. Each of its
/// two sides bounds a half-plane. Up to 180 degrees it is their intersection, and beyond that their
/// union. All of it is in integers, so every CPU agrees on the cells at its sides.
class Cone {
 public:
  /// This one is the whole circle.
  Cone() = default;
  /// `facing` is not (0,0), and `degrees` is from 1 to 359.
  Cone(const Grid& grid, Offset facing, int degrees);

  bool is_whole() const { return is_whole_; }

  bool holds(Offset offset) const {
    if (is_whole()) return true;
    const bool left = left_.at(offset) >= 0;
    const bool right = right_.at(offset) >= 0;
    return is_reflex_ ? left || right : left && right;
  }

  /// Returns `holds` for 64 offsets. Bit `i` is for `first` plus `i` times `step`.
  Word holds_each(Offset first, Offset step) const;

  /// Whether any ray of the wedge is in the cone.
  bool meets(Wedge wedge) const {
    return holds(wedge.at(1, 0)) || holds(wedge.at(1, 1)) || wedge.holds(facing_);
  }

 private:
  /// It holds the offsets at which `at` is not negative.
  struct HalfPlane {
    std::int64_t at(Offset offset) const { return x * offset.x + y * offset.y; }

    std::int64_t x = 0;
    std::int64_t y = 0;
  };

  Offset facing_;
  HalfPlane left_;
  HalfPlane right_;
  bool is_whole_ = true;
  bool is_reflex_ = false;
};

}  // namespace gridwend::detail
