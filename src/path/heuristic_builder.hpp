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
  bool follow_ways(const MoveLayer& layer, CellId start, Cost far_enough, Cost horizon);

  Heuristic heuristic_;
  Work work_ = 0;

  // These are scratch.
  Vector<Crossing> crossings_;
  /// All the ways of these floors are among the crossings.
  ShortList<int, 16> listed_floors_;
};

}  // namespace gridwend::detail
