#pragma once

#include "base/compiler.hpp"
#include "field/sources.hpp"
#include "field/stale_costs.hpp"
#include "gridwend/base/function_ref.hpp"

namespace gridwend::detail {

/// Reads moves out of a search's costs. The best move from a cell is one for which the cost of the
/// move plus the cost of the cell that it leads to is least. No parents are stored.
struct Descent {
  const BlockSearch& block_search;
  /// A walk ends on a cell that has its cost from one of these.
  const Sources* sources = nullptr;
  Cost final_below = no_way;
  CellId aim = no_cell_id;     ///< Ties are settled towards this cell.
  bool pays_for_steps = true;  ///< It is false on a sum of fields, whose slope is not a cost.

  /// A route's search gives these instead of `sources`. They all start at 0.
  std::span<const CellId> goals = {};
  const StaleCosts* stale = nullptr;  ///< If this is set, its costs stand in for the search's.

  /// Returns the move that `Field::next` describes, or `no_cell_id`.
  CellId next(CellId from) const;

  /// Calls `visit(cell_id)` for each best move, `next` first.
  void for_each_best(CellId from, FunctionRef<void(CellId)> visit) const;

  /// Returns the best move that leads lower and that `is_allowed`, or `no_cell_id`.
  CellId next_among(CellId from, FunctionRef<bool(CellId)> is_allowed) const;

  /// Returns the direction that looks best, of some that are all equally cheap.
  int prefer(const Floor& floor, Coords from, unsigned directions) const {
    const unsigned straight = directions & 0x55;
    if (straight != 0 && !floor.lattice.grid().is_hex()) directions = straight;
    if ((directions & (directions - 1)) == 0 || aim == no_cell_id)
      return std::countr_zero(directions);
    return nearest_to_aim(floor, from, directions);
  }

 private:
  /// Collects the moves that tie for the least total. `total` starts as the most that is accepted.
  struct Choice {
    std::int64_t total = no_way;
    unsigned directions = 0;  ///< Bit `along_way` stands for any way.
    CellId way = no_cell_id;  ///< This is the least far end of those ways.

    void offer(std::int64_t sum, int direction) {
      directions = (sum < total ? 0 : directions) | unsigned(sum <= total) << direction;
      total = std::min(total, sum);
    }
  };

  Cost cost(CellId cell_id) const {
    const Cost known =
        stale != nullptr ? stale->cost(block_search, cell_id) : block_search.cost(cell_id);
    return known < final_below ? known : no_way;
  }
  std::int64_t total(const Move& move) const {
    return cost(move.other) + (pays_for_steps ? move.cost : 0);
  }

  template <class Allowed>
  Choice cheapest(CellId from, std::int64_t most, Allowed&& is_allowed) const;
  Choice best(CellId from) const;
  bool is_at_source(CellId cell_id) const;
  CellId pick(CellId from, const Choice& choice) const;
  GW_NOINLINE CellId next_in_general(CellId from) const;
  CellId free_hop(CellId from) const;
  GW_NOINLINE int nearest_to_aim(const Floor& floor, Coords from, unsigned directions) const;
};

}  // namespace gridwend::detail
