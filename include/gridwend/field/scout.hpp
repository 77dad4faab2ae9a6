#pragma once

#include <optional>
#include <span>
#include <vector>

#include "gridwend/base/storage.hpp"
#include "gridwend/spatial/kd_tree.hpp"
#include "gridwend/spatial/quadtree.hpp"
#include "gridwend/world/overlay.hpp"
#include "gridwend/world/world.hpp"

namespace gridwend {

namespace detail {
struct Scouting;
}

struct ScoutOptions {
  std::size_t count = 1;      ///< How many to find.
  Cost max_cost = unlimited;  ///< Nothing dearer is looked for. See `World::steps`.
  const Overlay* overlay = nullptr;
};

struct ReachedCell {
  Cell cell;
  Cost cost = 0;

  bool operator==(const ReachedCell&) const = default;
};

/// An object, and the cost of walking to it.
template <class Key>
struct Reached {
  Key id;
  Cell cell;
  Cost cost = 0;

  bool operator==(const Reached&) const = default;
};

/// Finds what is nearest by walking cost, searching no farther than it must. Results replace the
/// contents of `found`: nearest first, and of equals the least cell, then id. It owns scratch
/// memory, so keep one for each thread.
class Scout {
 public:
  explicit Scout(const World& world, std::optional<MoverId> mover = {});
  Scout(Scout&&) noexcept;
  Scout& operator=(Scout&&) noexcept;
  ~Scout();

  /// `is_wanted` is asked at most once about each open cell near the search, in no special order.
  Result<void> nearest_cells(Cell from, FunctionRef<bool(Cell)> is_wanted,
                             std::vector<ReachedCell>& found, const ScoutOptions& options = {});

  /// `floors[n]` indexes floor `n`, or is null; it has each object within 1 of its cell's (x, y),
  /// or on hex maps its (q, r). `cell_of(floor, id)` gives an object's cell, or nothing to pass
  /// it over.
  Result<void> nearest_objects(Cell from, std::span<const KdTree* const> floors,
                               FunctionRef<std::optional<Cell>(int, std::uint32_t)> cell_of,
                               std::vector<Reached<std::uint32_t>>& found,
                               const ScoutOptions& options = {});
  Result<void> nearest_objects(Cell from, std::span<const Quadtree* const> floors,
                               FunctionRef<std::optional<Cell>(int, ObjectId)> cell_of,
                               std::vector<Reached<ObjectId>>& found,
                               const ScoutOptions& options = {});

 private:
  detail::Owned<detail::Scouting> state_;
};

}  // namespace gridwend
