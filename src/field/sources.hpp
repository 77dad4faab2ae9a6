#pragma once

#include <vector>

#include "field/wave.hpp"

namespace gridwend::detail {

/// A cell that costs no more than `start`, whatever its neighbours cost.
struct Source {
  Spot spot = no_spot;  ///< `no_spot` in a vacant record.
  Spot goal = no_spot;  ///< `spot` itself, or the blocked goal that it stands beside.
  Cost start = 0;
  std::uint32_t floor_born = 0;  ///< Tells its floor from a later one in the same blocks.
  std::uint32_t next = no_source;
};

/// False for a vacant record, a cell beside a blocked goal, and a goal whose floor has gone.
bool is_live_goal(const Atlas& atlas, const Source& source);

/// A field's goals. Each tile of the wave heads a list of its own, so no call sorts or hashes.
class Sources {
 public:
  void clear();
  void reserve(std::size_t count) {
    records_.reserve(count);
    for (auto* list : {&vacant_, &blocked_, &beside_blocked_}) list->reserve(count);
  }

  /// Records a goal for the next `plant_all`.
  void note_goal(const Atlas& atlas, Spot spot, Cost start);

  /// Starts an empty wave from the goals, less those whose floors have gone.
  void plant_all(Wave& wave);

  // These leave the costs to a repair, and append the cells that it must look at to `touched`.

  void add_goal(Wave& wave, Spot spot, Cost start, std::vector<Spot>& touched);
  /// Returns whether there was one.
  bool remove_goals(Wave& wave, Spot spot, std::vector<Spot>& touched);
  /// Works out again what blocked goals give their neighbours.
  void renew_blocked(Wave& wave, std::vector<Spot>& touched);

  /// Makes `renew_blocked` look at the goals of an edited tile.
  void recheck(const Wave& wave, const Tile& tile);

  /// Offers each of a tile's sources its start again.
  void replant(Wave& wave, const Tile& tile) const;

  /// The source on a cell with the least start, and of those the least goal; null if none.
  const Source* best_at(const Tile& tile, Spot spot) const;

  /// Whether the cell has its cost from a source on it.
  bool holds_own(const Tile& tile, Spot spot) const {
    if (tile.first_source == no_source || tile.cost[index_of(spot)] > highest_start_) return false;
    const Source* source = best_at(tile, spot);
    return source != nullptr && source->start == tile.cost[index_of(spot)];
  }

  /// The goal, if there is exactly one; else `no_spot`.
  Spot only_goal() const { return goal_count_ == 1 ? goal_parity_ : no_spot; }

  template <class Visit>
  void for_each_goal(const Atlas& atlas, Visit&& visit) const {
    for (const Source& source : records_) {
      if (is_live_goal(atlas, source)) visit(source.spot);
    }
  }

  std::size_t bytes() const;

 private:
  void link(Wave& wave, Source source);
  void attach(Wave& wave, std::uint32_t index);
  template <class Unwanted>
  bool unlink(Tile& tile, Unwanted&& unwanted);
  void surround_blocked(Wave& wave);

  std::vector<Source> records_;
  std::vector<std::uint32_t> vacant_;
  std::vector<std::uint32_t> blocked_;  ///< Records that are, or may be, of blocked goals.
  std::vector<Spot> beside_blocked_;
  Cost highest_start_ = lowest_cost;
  std::uint32_t goal_count_ = 0;
  Spot goal_parity_ = 0;  ///< All the goals' spots, exclusive-ored.
};

}  // namespace gridwend::detail
