#pragma once

#include <optional>
#include <vector>

#include "field/field_state.hpp"
#include "gridwend/path/landmarks.hpp"

namespace gridwend::detail {

/// Sums of a few such costs are still estimates.
inline constexpr Cost landmark_range = highest_estimate / 4;

/// What `Landmarks` owns: the borders of its fields. The method is that of Goldberg and Harrelson,
/// "Computing the Shortest Path: A* Search Meets Graph Theory" (2005).
struct LandmarkTable {
  static const LandmarkTable& of(const Landmarks& landmarks) { return *landmarks.table_; }

  bool is_safe() const;

  /// Whether a field holds costs towards its landmark, or from it. If every move costs the same
  /// both ways, each holds both.
  bool is_towards(int number) const { return is_symmetric || number % 2 == 0; }
  bool is_outward(int number) const { return is_symmetric || number % 2 == 1; }

  void begin(const MoveLayer& layer);
  /// The next landmark: as far from the others as can be. Empty if there is no cell to be one.
  std::optional<Cell> pick(const MoveLayer& layer) const;
  /// Keeps the borders of the finished field.
  void keep_field();

  const WorldState& world;
  std::optional<MoverId> mover;
  std::vector<const LandmarkBlock*> blocks;  ///< Null where no field reaches.
  Pool<LandmarkBlock> pool;
  int count = 0;
  bool is_symmetric = false;
  bool is_finished = false;
  std::uint64_t revision = 0;
  std::uint64_t version = 0;  ///< Grows whenever the fields start afresh.

  std::optional<Field> field;    ///< The one being computed.
  std::optional<Cell> landmark;  ///< Its goal, once it has one.
  std::vector<Cost> nearest;     ///< By block: its least cost in any field so far.
};

}  // namespace gridwend::detail
