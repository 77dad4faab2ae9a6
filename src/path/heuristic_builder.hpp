#pragma once

#include "base/memory.hpp"
#include "field/block_search.hpp"
#include "path/landmark_table.hpp"

namespace gridwend::detail {

/// Returns a cost that no route between the two cells can beat.
Cost least_possible_cost(const MoveLayer& layer, CellId from, CellId to);

/// Works out the heuristic of each search.
class HeuristicBuilder {
 public:
  /// Sets the heuristic up by distance alone, allowing for ways. Returns the work done, and settles
  /// for a weaker heuristic where a better one would take much more than the budget.
  Work aim(const MoveLayer& layer, CellId start, CellId goal, Work budget);

  // A search that does not know its goal yet follows the ways one at a time, as it needs them.

  /// Sets the heuristic up with the start as its only origin, and returns the work done.
  Work begin(const MoveLayer& layer, CellId start);
  /// Returns the least cost of a route by a way that has not been followed, or `no_way`.
  Cost beyond_origins() const {
    return heuristic_.beyond_origins < highest_estimate ? heuristic_.beyond_origins : no_way;
  }
  bool can_extend() const;
  /// Raises `beyond_origins`, and returns the work done. The last origin is then a new one.
  Work extend(const MoveLayer& layer, CellId start);
  /// Says about what the route will cost, which settles how ties are ranked.
  void expect(Cost cost) { heuristic_.rank_shift = int(std::bit_width(unsigned(cost) >> 8)); }

  /// Adds the landmarks that give the highest bounds for this pair. It uses `block_search`, whose
  /// graph must be set, as scratch.
  void activate_landmarks(const LandmarkTable& table, BlockSearch& block_search, CellId start,
                          CellId goal);

  const Heuristic& heuristic() const { return heuristic_; }

  /// These two are for a heuristic with no landmarks.
  void copy_from(const HeuristicBuilder& other, const Atlas& atlas);
  void serialize(Archive& archive, const Atlas& atlas);

 private:
  /// One direction of a way, with lower bounds on the cost of getting to its far end.
  struct Crossing {
    Heuristic::Origin in;
    Heuristic::Origin out;
    CellId exit = no_cell_id;
    std::int64_t price = 0;
    Cost by_way = no_way;
    Cost on_foot = no_way;  ///< This is the bound for walking there from an origin.
  };

  Cost cost_between(const Heuristic::Origin& from, const Heuristic::Origin& to) const;
  void add_crossing(CellId in, CellId out, std::int64_t price);
  void list_ways_of(const MoveLayer& layer, const Floor& floor);
  bool list_ways_near(const MoveLayer& layer, CellId origin, Cost allowance);
  void reset(const MoveLayer& layer, CellId start);
  std::int64_t first_horizon() const;
  void begin_ways(const MoveLayer& layer, CellId start, std::int64_t horizon);
  void cross_from(const MoveLayer& layer, CellId newest);
  void take_next_way(const MoveLayer& layer);
  void follow_ways(const MoveLayer& layer, CellId start, Cost far_enough, Cost horizon);

  Heuristic heuristic_;
  Work work_ = 0;

  // These are the state of the search over the ways.
  Vector<Crossing> crossings_;
  const Crossing* next_ = nullptr;  ///< This is the cheapest that beats walking, if any does.
  Cost horizon_ = 0;
  bool is_cut_short_ = false;  ///< Ways that cost more than the horizon to get to are left out.
  /// All the ways of these floors are among the crossings.
  SmallVector<int, 16> listed_floors_;
};

}  // namespace gridwend::detail
