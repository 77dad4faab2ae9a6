#pragma once

#include <span>

#include "gridwend/path/goal_set.hpp"
#include "world/world_state.hpp"

namespace gridwend::detail {

/// A Morton code has the bits of a cell's column and row in turn. In a sorted list of them, the
/// cells of each node of a quadtree lie together, so the list is the tree: a linear quadtree.
using Morton = std::uint64_t;

constexpr Morton to_morton(Coords coords) {
  const auto spread = [](Morton bits) {
    bits = (bits | bits << 16) & 0x0000'FFFF'0000'FFFF;
    bits = (bits | bits << 8) & 0x00FF'00FF'00FF'00FF;
    bits = (bits | bits << 4) & 0x0F0F'0F0F'0F0F'0F0F;
    bits = (bits | bits << 2) & 0x3333'3333'3333'3333;
    return (bits | bits << 1) & 0x5555'5555'5555'5555;
  };
  return spread(Morton(coords.x)) | spread(Morton(coords.y)) << 1;
}

constexpr Coords from_morton(Morton code) {
  const auto gather = [](Morton bits) {
    bits &= 0x5555'5555'5555'5555;
    bits = (bits | bits >> 1) & 0x3333'3333'3333'3333;
    bits = (bits | bits >> 2) & 0x0F0F'0F0F'0F0F'0F0F;
    bits = (bits | bits >> 4) & 0x00FF'00FF'00FF'00FF;
    bits = (bits | bits >> 8) & 0x0000'FFFF'0000'FFFF;
    return int(std::uint32_t(bits | bits >> 16));
  };
  return {gather(code), gather(code >> 1)};
}

/// What a `GoalSet` owns. Equal sets are stored alike, whatever the order of their changes.
class GoalStore {
 public:
  GoalStore(WorldRef world, const GoalSetOptions& options)
      : world_(std::move(world)), options_(options) {}
  /// It is null if the set has been moved from.
  static const std::shared_ptr<GoalStore>& share(const GoalSet& goals) { return goals.store_; }

  const WorldState& world() const { return *world_; }
  const GoalSetOptions& options() const { return options_; }
  /// It grows with every change.
  std::uint64_t revision() const { return revision_; }

  /// No floor from this number up has goals.
  int floor_count() const { return int(floors_.size()); }
  /// Returns a floor's goals in order. There are none if the world has no such floor.
  std::span<const Morton> on(int floor) const {
    const bool is_live = unsigned(floor) < floors_.size() && is_of(floors_[floor], floor);
    return is_live ? floors_[floor].codes : std::span<const Morton>();
  }
  std::size_t count(Cell cell) const;
  std::size_t size() const {
    std::size_t total = 0;
    for (int floor = 0; floor < floor_count(); ++floor) total += on(floor).size();
    return total;
  }

  /// The cells must be on the map. If memory runs out, nothing changes.
  void add(std::span<const Cell> cells);
  /// The cell must have a goal.
  void remove(Cell cell);
  void clear();

  /// If memory runs out, nothing changes.
  void copy_from(const GoalStore& other);

 private:
  struct FloorGoals {
    std::uint64_t born = 0;  ///< This and `bounds` are of the floor that they were added on.
    Rect bounds;
    std::uint64_t hash = 0;  ///< It is the sum of a hash of each code.
    Vector<Morton> codes;
    std::size_t arriving = 0;  ///< `add` counts the new codes here.
  };

  /// A rollback of the world can give one birth to two floors, so the bounds count too.
  bool is_of(const FloorGoals& goals, int number) const {
    const Floor* floor = world_->atlas.floor(number);
    return floor != nullptr && goals.born == floor->born && goals.bounds == floor->lattice.bounds();
  }
  Morton code_of(Cell cell) const {
    return to_morton(world_->atlas.floor(cell.floor)->lattice.to_coords(cell));
  }
  FloorGoals& edit_floor(int number);

  WorldRef world_;
  GoalSetOptions options_;
  Vector<FloorGoals> floors_;
  std::uint64_t revision_ = 0;
};

/// Fails if the set has been moved from, or its world has gone.
Result<void> check_usable(const GoalStore* store);

}  // namespace gridwend::detail
