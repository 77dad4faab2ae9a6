#pragma once

#include <memory>
#include <optional>

#include "gridwend/world/world.hpp"

namespace gridwend {

namespace detail {
class HierarchyBuilder;
}

/// A coarse picture of the world for one mover, with which a `Finder` gives long routes that are
/// nearly the cheapest, in time that grows about as their length. It never makes a route illegal,
/// and never loses one. Any number of finders may share it while nobody calls `update`.
class Hierarchy {
 public:
  /// Finders ignore it until `update` has finished once.
  explicit Hierarchy(const World& world, std::optional<MoverId> mover = {});
  Hierarchy(Hierarchy&&) noexcept;
  Hierarchy& operator=(Hierarchy&&) noexcept;
  ~Hierarchy();

  /// Redoes what edits have touched, and the result equals a new hierarchy's. Until then routes may
  /// be dearer and slower. If a floor has come or gone, it starts again from nothing.
  Result<void> update(Work budget = no_budget);

  /// Keeps the coarse picture of an area that is about to be unloaded, so that `Finder::estimate`
  /// and `Finder::outline` can cross it. It does an `update` first.
  Result<void> remember(Rect area, int floor = 0);
  /// Drops what it remembers of an area. Both work on whole squares of 16x16 cells.
  Result<void> forget(Rect area, int floor = 0);

  /// A save holds the mover and what is remembered. The rest comes back with `update`.
  Result<std::vector<std::uint8_t>> to_bytes() const;
  static Result<Hierarchy> from_bytes(const World& world, std::span<const std::uint8_t> bytes);

  /// Whether `update` has nothing to do.
  bool is_current() const;

  /// All the work that `update` has ever done.
  Work work_done() const;
  std::size_t memory_bytes() const;

 private:
  friend class detail::HierarchyBuilder;
  Hierarchy(const detail::WorldState& world, std::optional<MoverId> mover);

  std::shared_ptr<detail::HierarchyBuilder> builder_;
};

}  // namespace gridwend
