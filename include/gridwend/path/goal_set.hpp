#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "gridwend/world/world.hpp"

namespace gridwend {

namespace detail {
class GoalStore;
}

/// How near a route must come to a goal. With neither, it ends on the goal's cell.
struct GoalSetOptions {
  bool next_to = false;            ///< End beside it, as `Destination::next_to` does.
  std::optional<int> within = {};  ///< End so many moves from it, as `Destination::within` does.
};

/// The cells of all the things of one kind, for `Finder::find_nearest`. It serves every mover, and
/// needs no update after an edit. Any number of finders may read it while nothing changes it.
///
/// A cell may hold several goals, and stays in the set until each has been removed. A floor's goals
/// lapse when the floor is removed.
class GoalSet {
 public:
  static Result<GoalSet> create(const World& world, const GoalSetOptions& options = {});
  GoalSet(GoalSet&&) noexcept;
  GoalSet& operator=(GoalSet&&) noexcept;
  ~GoalSet();

  /// The cell may be blocked.
  Result<void> add(Cell cell);
  /// Adds many goals, faster than one by one. One bad cell refuses them all.
  Result<void> add_each(std::span<const Cell> cells);
  /// Removes one goal, and fails if the cell has none.
  Result<void> remove(Cell cell);
  void clear();

  /// Returns the number of goals on one cell, which is 0 off the map.
  std::size_t count(Cell cell) const;
  std::size_t size() const;
  /// Returns the cell of each goal, in `Cell` order.
  std::vector<Cell> cells() const;
  GoalSetOptions options() const;

  // Saves and copies. `world` must be level with the set's own, so load or copy that first.

  Result<std::vector<std::uint8_t>> to_bytes() const;
  static Result<GoalSet> from_bytes(const World& world, std::span<const std::uint8_t> bytes);
  Result<GoalSet> clone(const World& world) const;
  /// Takes time for the goals of the floors on which the two sets differ.
  Result<void> copy_from(const GoalSet& other);

 private:
  friend class detail::GoalStore;
  explicit GoalSet(std::shared_ptr<detail::GoalStore> store);

  std::shared_ptr<detail::GoalStore> store_;
};

}  // namespace gridwend
