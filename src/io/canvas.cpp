#include "io/canvas.hpp"

#include <algorithm>
#include <bit>

namespace gridwend::detail {

void Extent::add(double x, double y, double width, double height) {
  left_ = std::min(left_, x);
  top_ = std::min(top_, y);
  right_ = std::max(right_, x + width);
  bottom_ = std::max(bottom_, y + height);
}

Result<Rect> Extent::bounds(const World& world, const WorldLimits& limits) const {
  const auto width = std::int64_t(right_ - left_);
  const auto height = std::int64_t(bottom_ - top_);
  if (std::max(width, height) > limits.max_side) {
    return fail(ErrorCode::too_large, "the map spans ", width, 'x', height,
                " cells, past the limit of ", limits.max_side, " a side (raise max_side)");
  }
  if (std::max({-left_, -top_, right_, bottom_}) > max_coordinate)
    return fail(ErrorCode::too_large, "the map lies more than ", max_coordinate, " cells from 0");
  const Rect box{int(left_), int(top_), int(width), int(height)};
  GW_TRY(world.check_floor(box));
  return box;
}

Result<Canvas> Canvas::create(Rect bounds) {
  Canvas canvas;
  canvas.bounds_ = bounds;
  canvas.row_.resize(bounds.width);
  Result<Zeroed<Terrain>> terrain = zeroed<Terrain>(canvas.size());
  if (!terrain) return terrain.error();
  Result<Zeroed<Strength>> strength = zeroed<Strength>(canvas.size());
  if (!strength) return strength.error();
  canvas.terrain_ = *std::move(terrain);
  canvas.strength_ = *std::move(strength);
  return canvas;
}

// Without branches, so that it becomes vector code.
void Canvas::lay(Cell start, std::span<const Paint> row) {
  const std::size_t at = std::size_t(start.y - bounds_.y) * bounds_.width + (start.x - bounds_.x);
  Terrain* const terrain = &terrain_[at];
  Strength* const strength = &strength_[at];
  for (std::size_t i = 0; i < row.size(); ++i) {
    const auto bits = std::bit_cast<std::uint32_t>(row[i]);  // One load in place of two.
    const auto laid = Strength(bits >> 16 & 0xFF);
    const Strength found = strength[i];
    const Terrain below = terrain[i];
    terrain[i] = laid < found ? below : Terrain(bits & 0xFFFF);
    strength[i] = laid < found ? found : laid;
  }
}

std::span<const Terrain> Canvas::finish(Terrain bare) {
  const std::span<Terrain> terrain(terrain_.get(), size());
  const Zeroed<Strength> strength = std::move(strength_);
  if (bare == Terrain::wall) return terrain;
  std::transform(
      terrain.begin(), terrain.end(), strength.get(), terrain.begin(),
      [bare](Terrain own, Strength laid) { return laid == Strength::nothing ? bare : own; });
  return terrain;
}

}  // namespace gridwend::detail
