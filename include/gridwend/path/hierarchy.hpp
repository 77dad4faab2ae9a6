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
