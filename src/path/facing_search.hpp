#pragma once

#include <array>

#include "field/block_search.hpp"
#include "gridwend/base/function_ref.hpp"
#include "gridwend/path/finder.hpp"

namespace gridwend::detail {

/// Fails if the cost of a turn is negative, or the mover has no move in the direction it faces.
Result<void> check_facing(const PathOptions& options, const Grid& grid);

/// Finds the route with the least cost, turns included, and of those the one with the fewest bends.
///
/// It is A* from the start over pairs of a cell and a heading. Its heuristic is the exact cost to
/// the goals with free turns, which a block search from the goals supplies. That search is taken
/// only as far as the turns make necessary, as in the Reverse Resumable A* of Silver, "Cooperative
/// Pathfinding" (2005). If turns are free, only the cells of cheapest routes are ever visited.
class FacingSearch {
 public:
  /// It makes the block search know every route that costs at most so much. It returns false if the
  /// budget runs out first.
  using Widen = FunctionRef<bool(Cost most, Work& budget)>;
  using IsGoal = FunctionRef<bool(CellId)>;

  explicit FacingSearch(const BlockSearch& guide) : guide_(guide) {}

  /// Starts a search, after the guide has found that the best route with free turns costs `least`.
  /// With no `least` it does not read the guide's costs, and visits all that is within the limit.
  void begin(CellId start, const PathOptions& options, std::optional<Cost> least);
  /// Returns false if the budget, which it draws on, runs out before the search is over.
  bool run(Widen widen, IsGoal is_goal, Work& budget);

  /// Returns the cost of the route that it has found, or `no_way`.
  Cost cost() const { return found_ != none ? Cost(labels_[found_].score >> 32) : no_way; }
  void list_cells(Vector<Cell>& cells) const;

  bool has_reached_block(BlockId id) const { return visited_.find(id) != nullptr; }
  bool has_reached(CellId cell_id) const {
    const VisitedBlock* block = visited_.find(block_of(cell_id));
    return block != nullptr && block->scores[index_of(cell_id)] != none;
  }

 private:
  /// A heading is an index of the grid's `directions`, or this before the first step.
  static constexpr int no_heading = 8;
  static constexpr std::uint32_t none = ~std::uint32_t{0};

  /// The cost is in the upper half and the number of bends in the lower, so less is better.
  using Score = std::uint64_t;
  using Scores = std::array<Score, no_heading + 1>;

  /// One way of arriving on a cell.
  struct Label {
    Score score;
    CellId cell_id;
    std::uint32_t parent;
    int heading;
  };

  struct VisitedBlock {
    BlockId id;
    std::uint32_t scores[block_cells];  ///< These are indices of `scores_`.
  };

  Scores& scores_at(CellId cell_id);
  void add(Label label, Cost estimate);
  void expand(std::uint32_t index);
  void learn_headings(const Floor& floor);

  const BlockSearch& guide_;
  bool is_guided_ = false;
  Cost limit_ = 0;
  Cost least_ = 0;
  Cost turn_cost_ = 0;
  int heading_count_ = 0;
  /// This says what it adds to a score to go from one heading to another.
  std::array<Scores, no_heading + 1> turns_{};
  /// These are the headings of the compass directions on one floor, by parity.
  std::array<std::array<std::uint8_t, 8>, 2> headings_{};
  int headings_floor_ = -1;

  Cost known_ = 0;  ///< The guide's costs are exact on every route that costs at most this.
  bool is_widening_ = false;
  std::uint32_t found_ = none;
  Vector<Label> labels_;
  BlockTable<VisitedBlock> visited_;
  Vector<Scores> scores_;  ///< These are the best for each heading on a cell.
  /// It is a heap of the least score of a whole route, and then the estimate and the label's index.
  Vector<std::pair<Score, std::uint64_t>> queue_;
  Vector<std::uint32_t> put_off_;  ///< These labels have moves that lead past `known_`.
  Vector<std::uint32_t> to_expand_again_;
};

}  // namespace gridwend::detail
