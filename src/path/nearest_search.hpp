#pragma once

#include "base/min_heap.hpp"
#include "base/visited_set.hpp"
#include "path/goal_store.hpp"
#include "path/guided_search.hpp"

namespace gridwend::detail {

/// Finds the nearest of a set of goals, and looks only at those that could be.
///
/// It is the A* of a single route, from the goals back to the start. A goal joins that search only
/// when the frontier gets to the goal's estimate, so a far one takes no time. The goals come in the
/// order of their estimates from a best-first walk of each floor's quadtree, which starts again
/// from the far end of each way that the heuristic follows. This is the incremental Euclidean
/// restriction of Papadias, Zhang, Mamoulis and Tao, "Query Processing in Spatial Network
/// Databases" (2003), with one search for all the candidates.
///
/// Where many goals would join, it first tries a plain search outward from the start.
class NearestSearch {
 public:
  explicit NearestSearch(GuidedSearch& guided) : guided_(guided) {}

  /// The graph of the guided search must have been set, and `store` must outlast the search. If the
  /// caller `needs_costs_to_goals`, it takes no short cut that would leave the guided search empty.
  void begin(const GoalStore& store, CellId start, Cost limit, bool keeps_to_floor,
             bool needs_costs_to_goals);

  /// Works until it has the nearest goal or knows that there is none. Returns false if the budget,
  /// which it draws on, runs out first.
  bool run(Work& budget);
  /// Goes on after that, until every route that costs at most `most` is known.
  bool run_past(Cost most, Work& budget);

  /// Returns false if the regions and the blocked cells have ruled every goal out.
  bool has_searched() const { return stage_ != Stage::looking; }
  /// Returns the cost of the best route so far, or `no_way`.
  Cost cost() const {
    if (stage_ == Stage::from_goals) return std::min(straight_, guided_.cost());
    return stage_ == Stage::outward ? outward_.cost : no_way;
  }
  /// After a search that found nothing, returns whether only overflow kept the goals unreached.
  bool has_overflowed() const { return stage_ == Stage::from_goals && guided_.has_overflowed(); }
  /// Returns false if a change that the search has followed has spoilt the route that it found.
  bool list_cells(Vector<Cell>& cells) const;
  /// These are the positions at which a route may end, of the goals that have joined the search.
  std::span<const CellId> ends() const { return ends_; }
  /// Returns the goal that one of those is for.
  CellId goal_at(CellId end) const { return goals_[std::ranges::find(ends_, end) - ends_.begin()]; }

  bool has_set_changed() const { return revision_ != store_->revision(); }
  /// Takes in the changes to the set and the unread edits, and adds that work to `work`. Returns
  /// false if the search must start again. The caller has refreshed the graph, and found no way to
  /// be new.
  bool follow_changes(const MoveCursor& cursor, Work& work);

 private:
  enum class Stage {
    looking,  ///< Look through the goals for one that the regions allow.
    outward,
    from_goals,
  };

  /// The goals of a floor are estimated from each of its outposts.
  struct Outpost {
    Heuristic::Origin origin;
    bool is_everywhere = false;  ///< It stands for the ways that the heuristic has no room for.
  };

  /// A node of the quadtree of an outpost's floor, as a range of that floor's goals.
  struct Node {
    std::uint32_t outpost;
    std::uint32_t first;
    std::uint32_t last;
  };

  const Graph& graph() const { return guided_.block_search().graph(); }
  int margin() const;
  Work list_ends(CellId goal);
  bool look_for_any(Work& budget);
  void note_ends(CellId goal);
  Work begin_from_goals();
  void forget_ends();
  Work list_again();
  bool work_below(std::int64_t bound, bool stops_at_best, Work& budget);
  Work follow_way();
  Work add_outpost(Outpost outpost);
  Work enqueue(Node node, const Floor& floor, std::span<const Morton> codes);
  Work enqueue_root(std::uint32_t outpost);
  Work open_first_node();
  Work join(CellId goal);
  void try_straight(CellId end);

  // These are in nearest_outward.cpp.
  bool begin_outward();
  bool run_outward(Work& budget);
  Work check_reached_ends();
  Work list_ends_in(BlockId id);
  void list_outward_cells(Vector<Cell>& cells) const;

  GuidedSearch& guided_;
  const GoalStore* store_ = nullptr;
  std::uint64_t revision_ = 0;
  CellId start_ = no_cell_id;
  Cost limit_ = unlimited;
  bool keeps_to_floor_ = false;
  bool needs_costs_to_goals_ = false;
  Reachable reachable_;

  Stage stage_ = Stage::looking;
  /// The look through the goals has come this far.
  int next_floor_ = 0;
  std::size_t next_goal_ = 0;

  struct {
    Work allowance = 0;  ///< It goes on for this long, and then while `dear_cells` is above 0.
    std::int64_t dear_cells = 0;
    std::size_t blocks_seen = 0;
    Vector<const CostBlock*> blank_blocks;  ///< It has seen these, but not listed their ends.
    Work unchecked_work = 0;
    CellId end = no_cell_id;  ///< This is the cheapest end so far.
    Cost cost = no_way;
  } outward_;

  bool has_all_outposts_ = false;
  Vector<Outpost> outposts_;
  Vector<Node> nodes_;
  MinHeap queue_;    ///< It has indices of `nodes_`, by their least estimates.
  Cost level_ = -1;  ///< No node that has been opened had a higher estimate.
  VisitedSet joined_;
  Vector<CellId> ends_;
  Vector<CellId> goals_;  ///< It has the goal of each of `ends_`.
  Cost straight_ = no_way;
  Vector<Cell> straight_line_;

  // These are scratch.
  Vector<CellId> positions_;
  Vector<CellId> earlier_ends_;
};

}  // namespace gridwend::detail
