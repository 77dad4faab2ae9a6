#include "sight/endless_view.hpp"

#include "base/errors.hpp"

namespace gridwend::detail {

// Light passes from one loaded cell to another, so it keeps to blocks that a flood fill finds, and
// ends in those beside them.
Result<void> LoadedWindow::fit(const Viewpoint& viewpoint, Rect& window) {
  constexpr int short_view = 512;
  if (viewpoint.max_depth() <= short_view) return {};
  const Floor& floor = viewpoint.floor();
  const Coords window_end{window.x + window.width, window.y + window.height};
  Coords first = viewpoint.eye();
  Coords end = first;
  slots_.clear();
  slots_.insert(floor.slot_of(viewpoint.eye()));
  for (std::size_t next = 0; next < slots_.nodes().size(); ++next) {
    const Slot slot = slots_.nodes()[next];
    const Coords corner = floor.corner_of(slot);
    if (slot == 0 || corner.x + block_side <= window.x || corner.x >= window_end.x ||
        corner.y + block_side <= window.y || corner.y >= window_end.y)
      continue;
    first = {std::min(first.x, corner.x), std::min(first.y, corner.y)};
    end = {std::max(end.x, corner.x + block_side), std::max(end.y, corner.y + block_side)};
    if (floor.land[slot].loaded == BitRows{}) continue;
    for (const Offset step : compass)
      slots_.insert(floor.land.slot_at(floor.land[slot].place + step));
  }
  first = {std::max(first.x, window.x), std::max(first.y, window.y)};
  window = {first.x, first.y, std::min(end.x, window_end.x) - first.x,
            std::min(end.y, window_end.y) - first.y};
  if (std::int64_t{window.width} * window.height <= WorldLimits().max_cells) return {};
  return fail(ErrorCode::too_large, "the loaded land in range of the eye spreads over ",
              window.width, " by ", window.height, " cells; give the view a shorter radius");
}

void hide_unloaded(const Floor& floor, Rect window, View& view) {
  // A long view is not worth the look, which would take longer than the view itself.
  bool is_all_loaded = std::max(window.width, window.height) <= 8 * block_side;
  for (int y = window.y >> 4; is_all_loaded && y * block_side < window.y + window.height; ++y) {
    for (int x = window.x >> 4; x * block_side < window.x + window.width; ++x)
      is_all_loaded &= floor.land[floor.land.slot_at({x, y})].is_whole;
  }
  if (is_all_loaded) return;
  view.keep_only([&](Coords first, Offset step) {
    Word mask = 0;
    for (int done = 0; done < word_bits; done += block_side) {
      const BitRows& loaded =
          floor.land[floor.slot_of(first + Offset{done * step.x, done * step.y})].loaded;
      unsigned bits = step.x != 0 ? loaded[first.y & 15] : 0;
      for (int row = 0; step.y != 0 && row < block_side; ++row)
        bits |= (loaded[row] >> (first.x & 15) & 1U) << row;
      mask |= Word{bits} << done;
    }
    return mask;
  });
}

}  // namespace gridwend::detail
