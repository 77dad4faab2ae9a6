#pragma once

#include <span>
#include <vector>

#include "path/heuristic_builder.hpp"

namespace gridwend::detail {

/// Finds a route by A* over blocks, from the goals back to the start. It serves every grid, mover
/// and option. The route is then read from the start by going downhill.
class GuidedSearch {
 public:
  BlockSearch& block_search() { return block_search_; }
  const BlockSearch& block_search() const { return block_search_; }

  /// Starts a search, and draws on the budget for its heuristic. The graph must have been set, and
  /// the goals must be open and outlast the search.
  void begin(CellId start, std::span<const CellId> goals, Cost limit,
             const LandmarkTable* landmarks, Work& budget);

  /// Starts a rough search that keeps to these blocks. In a narrow corridor a heuristic gains
  /// nothing.
  void begin_within(std::span<const BlockId> blocks, CellId start, std::span<const CellId> goals,
                    Cost limit);

  /// Starts a search whose caller extends the heuristic, and lowers each goal in the block search
  /// before the frontier passes the goal's estimate. Returns the work done.
  Work begin_without_goals(CellId start, Cost limit);
  HeuristicBuilder& heuristic_builder() { return heuristic_builder_; }
  void set_goals(std::span<const CellId> goals) { goals_ = goals; }

  /// Works until it has a cheapest route or knows that none costs less than `bound`. Returns false
  /// if the budget, which it draws on, runs out first.
  bool run(Cost bound, Work& budget);

  /// Goes on until every route that costs at most `most` is known.
  bool run_past(Cost most, Work& budget);

  /// Returns the cost of the best route so far, or `no_way`.
  Cost cost() const { return Cost(best_end().second); }
  /// Returns the route's cost, which in a corridor may be less than `cost`. Returns `no_way` if an
  /// edit that the search has followed lies across the route that it found.
  Cost list_cells(Vector<Cell>& cells) const;

  /// After a search that found nothing, returns whether only overflow kept the start unreached.
  bool has_overflowed() const;

  /// Takes in the unread edits, and returns false if the search must start again. The caller has
  /// refreshed the graph, and found the goals to be the same and no way to be new.
  bool follow_edits(const MoveCursor& cursor);
  /// Says that some costs may be too low, as they are after some edits.
  void doubt_costs() { has_followed_edits_ = true; }
  bool doubts_costs() const { return has_followed_edits_; }

  /// These two are for a search that has begun, with no landmarks and no limit. The graph must have
  /// been set, and `goals` must outlast the search.
  void copy_from(const GuidedSearch& other, std::span<const CellId> goals);
  void serialize(Archive& archive, CellId start, std::span<const CellId> goals, bool is_fenced);

 private:
  void take_up(bool is_fenced);
  int advance_in_corridor();
  void set_ends(CellId start, std::span<const CellId> goals, Cost limit);
  std::int64_t descend(Vector<Cell>& cells) const;
  ShortList<Move, 8> ends_now() const;
  std::pair<CellId, std::int64_t> best_end() const;

  BlockSearch block_search_;
  HeuristicBuilder heuristic_builder_;
  CellId start_ = no_cell_id;
  std::span<const CellId> goals_;
  Cost limit_ = unlimited;
  int cheapest_ = 0;
  std::size_t prefetched_ = 0;
  bool has_followed_edits_ = false;
  /// The search ends at the start, or at the steps off it if it is blocked.
  ShortList<Move, 8> ends_;
};

}  // namespace gridwend::detail
