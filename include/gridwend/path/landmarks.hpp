#pragma once

#include <memory>
#include <optional>

#include "gridwend/world/world.hpp"

namespace gridwend {

namespace detail {
class LandmarkBuilder;
struct LandmarkTable;
}  // namespace detail

/// Fields from a few far-apart cells of each sizeable region, which tell a `Finder` how far a goal
/// really is. They make long routes faster, never dearer, and may change which of several equal
/// routes comes back. Any number of finders may share them while nobody calls `update`.
class Landmarks {
 public:
  /// Empty until the first `update`.
  explicit Landmarks(const World& world, std::optional<MoverId> mover = {});
  Landmarks(Landmarks&&) noexcept;
  Landmarks& operator=(Landmarks&&) noexcept;
  ~Landmarks();

  /// The first call takes the time of 32 fields. Later ones repair what edits have made cheaper,
  /// and as edits add up they compute one field after another again. A budget spreads the work over
  /// calls, and the fields that are ready are used at once.
  Result<void> update(Work budget = no_budget);

  /// Whether `update` has nothing to do.
  bool is_current() const;
  /// New walls and dearer ground leave them safe. After any other edit finders ignore them, until
  /// `update` has repaired a field.
  bool is_safe() const;

  /// All the work that `update` has ever done.
  Work work_done() const;
  std::size_t memory_bytes() const;

 private:
  friend struct detail::LandmarkTable;
  std::shared_ptr<detail::LandmarkBuilder> builder_;
};

}  // namespace gridwend
