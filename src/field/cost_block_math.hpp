#pragma once

#include "field/cost_block.hpp"
#include "world/move_block.hpp"

// These functions do vector arithmetic on whole blocks of costs.

namespace gridwend::detail {

/// Sets every cost and border to `no_way`.
void blank_cost_block(CostBlock& cost_block);

struct CostSpan {
  Cost least;
  Cost most;
};

/// Returns the range of the reached cells' costs. If there are none, `least` is `no_way`.
CostSpan span_of(const CostBlock& cost_block);

/// Makes the costs from `threshold` up unreached.
void drop_from(CostBlock& cost_block, Cost threshold);

/// One side of a block whose costs are about to be dropped from `threshold` up, and the block
/// beyond it. Neither block is uneven.
struct Frontage {
  const CostBlock& own;
  const CostBlock& beyond;
  const MoveBlock& own_moves;
  const MoveBlock& moves_beyond;
  int side;
  Cost threshold;
};

/// Returns the least cost beyond the side that a dropped one may support, or `no_way`.
Cost least_supported(const Frontage& frontage, Sense sense, StepLengths lengths);

/// A block, of which only the costs below `end` count as reached.
struct Operand {
  const CostBlock& cost_block;
  Cost end;
};

/// Sets `out` to 0 where `block` is open, and to `no_way` elsewhere.
void zero_where_open(CostBlock& out, const MoveBlock& block);

/// Adds `factor` times `in` to `out`. A cell is reached afterwards only if both reached it. The
/// caller has made sure that the sums fit.
void add_multiple(CostBlock& out, Operand in, Cost factor);

/// Writes the costs row by row, `pitch` apart, with `no_way` for the cells that are not reached.
void copy_rows(Operand in, Cost* out, std::size_t pitch);

/// A block's costs with the ring of cells around them.
struct Surround {
  static constexpr int side = block_side + 2;
  Cost cost[side][side];
  std::uint16_t entry[side][side];
};

/// Writes, for each cell, the directions of those `moves` that lead down by at least their own
/// cost. This is the vector form of `Descent::next`, for whole floors.
void find_descents(const Surround& around, const std::uint8_t* moves, Sense sense,
                   StepLengths lengths, std::uint8_t* descents);

}  // namespace gridwend::detail
