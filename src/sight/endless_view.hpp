#pragma once

// On an endless floor, land that is not loaded stops light as a wall does, but is never seen.

#include "base/visited_set.hpp"
#include "sight/view.hpp"
#include "sight/viewpoint.hpp"

namespace gridwend::detail {

/// Narrows the window of a long view to the land that light can reach, since the window takes
/// memory.
class LoadedWindow {
 public:
  /// Fails if the window is still as large as no floor with edges is by default.
  Result<void> fit(const Viewpoint& viewpoint, Rect& window);

 private:
  VisitedSet slots_;
};

void hide_unloaded(const Floor& floor, Rect window, View& view);

}  // namespace gridwend::detail
