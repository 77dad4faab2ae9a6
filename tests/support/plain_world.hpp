#pragma once

#include <cstdint>
#include <map>
#include <set>
#include <vector>

#include "gridwend/gridwend.hpp"

// The oracle: the rules of the manual, one cell at a time, and a textbook Dijkstra over them. It
// takes plain structs from the library and none of its logic.

namespace gridwend::test {

inline constexpr std::int64_t never = std::int64_t{1} << 60;

struct PlainMove {
  Cell to;
  std::int64_t length = 0;  ///< 0 for a way.
  std::int64_t cost = 0;
  Offset step = {};
  std::int64_t toll = 0;  ///< So many straight steps of the cost are for heights and sides.
};

struct PlainWorld {
  struct Floor {
    Rect bounds;
    std::vector<int> terrain;
  };

  Grid grid;
  Mover mover;
  Overlay overlay;
  std::map<int, Floor> floors;
  bool is_endless = false;  ///< The bounds of its floors are then only where their land lies.
  std::set<Cell> unloaded;  ///< These cells count as off the map.
  std::set<std::pair<Cell, Cell>> barred;
  std::map<WayId, Way> ways;
  std::set<Cell> crawls;
  std::map<int, int> elevations;  ///< Of the floors that have been raised or lowered.
  std::map<Cell, int> heights;
  std::map<std::pair<Cell, Cell>, int> side_costs;  ///< Each is listed both ways.
  std::set<Cell> unknown;  ///< A move from or to these cells meets no height and no side cost.
  struct Layer {
    int elsewhere = 0;
    std::map<Cell, int> cells;
  };
  std::map<CostLayerId, Layer> cost_layers;

  bool has(Cell cell) const;
  int& terrain(Cell cell);
  std::vector<Cell> cells() const;
  StepLengths lengths() const;

  /// The cell that a displacement leads to, across seams. It may be off the map.
  Cell moved(Cell cell, Offset offset) const;
  /// The displacements to the cells that share a side.
  std::vector<Offset> sides() const;

  /// Under the overlay; 0 if the mover cannot stand there.
  int entry(Cell cell) const;
  /// From a blocked cell too. With `into_blocked`, also onto blocked cells, at a cost of 1.
  std::vector<PlainMove> moves(Cell from, bool into_blocked = false) const;

  /// What the layers of the mover and the overlay add to a cell, or `forbidden`.
  std::int64_t layer_cost(Cell cell) const;

  /// The cells of the map that the mover covers from `position`.
  std::vector<Cell> covered(Cell position) const;
  /// Whether the mover covers none of `target`, and a lone cell that it does cover could step onto
  /// the target if both were open.
  bool is_beside(Cell position, const std::vector<Cell>& target) const;
  /// The fewest moves from a covered cell to a cell of `target`, with no walls; `never` if none.
  std::int64_t distance(Cell position, const std::vector<Cell>& target) const;

  /// What the mover pays for a way, at the default measures; empty if it may not take it.
  std::optional<std::int64_t> steps_through(const Way& way) const;

 private:
  /// 1 at full pace, 2 crouched, and 0 if the mover does not fit.
  int crawl_factor() const;
  std::int64_t length_of(const Way& way) const;
  int cell_cost(Cell cell) const;
  int own_entry(Cell cell) const;
  int height(Cell position) const;
  int crossing(Cell from, Offset step) const;
  std::vector<Offset> steps() const;
  bool passes_corner(int open_sides) const;
  bool covers(Cell position, Cell cell) const;
  bool is_cell_barred(Cell from, Offset step) const;
  bool is_barred(Cell position, Offset step) const;
};

/// A cost for each cell of a world.
class PlainCosts {
 public:
  explicit PlainCosts(const PlainWorld& world);
  std::int64_t& operator[](Cell cell) { return costs_[index(cell)]; }
  std::int64_t operator[](Cell cell) const { return costs_[index(cell)]; }
  std::size_t index(Cell cell) const;
  std::size_t size() const { return costs_.size(); }

 private:
  std::map<int, std::pair<Rect, std::size_t>> floors_;
  std::vector<std::int64_t> costs_;
};

/// Step costs are multiplied by `scale`.
PlainCosts plain_dijkstra(const PlainWorld& world, const std::vector<Goal>& goals, Flow flow,
                          int scale = 1);

}  // namespace gridwend::test
