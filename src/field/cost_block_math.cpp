#include "field/cost_block_math.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "field/cost_block_math.cpp"
#include <hwy/foreach_target.h>

#include "field/slack-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace gridwend::detail::HWY_NAMESPACE {

using Costs = Row<Cost>;

/// Returns `values` where `mask` is all ones, and `no_way` elsewhere.
HWY_INLINE Costs or_no_way(const Costs& values, const Costs& mask) {
  return ((values ^ Costs::all(no_way)) & mask) ^ Costs::all(no_way);
}

HWY_INLINE Costs keep_below(const Cost* costs, Cost end) {
  const Costs row = Costs::load(costs);
  return or_no_way(row, less(row, Costs::all(end)));
}

void blank_cost_block(CostBlock& cost_block) { blank(cost_block); }

CostSpan span_of(const CostBlock& cost_block) {
  Costs least = Costs::all(no_way);
  Costs end = Costs::all(lowest_cost);
  for (int start = 0; start < block_cells; start += block_side) {
    least = min(least, Costs::load(cost_block.cost + start));
    end = max(end, past(cost_block.cost + start));
  }
  return {lowest(least), highest(end) - 1};
}

void drop_from(CostBlock& cost_block, Cost threshold) {
  for (int start = 0; start < block_cells; start += block_side) {
    keep_below(cost_block.cost + start, threshold).store(cost_block.cost + start);
  }
  for (Cost* border : cost_block.borders) keep_below(border, threshold).store(border);
}

Cost least_supported(const Frontage& frontage, Sense sense, StepLengths lengths) {
  const int side = frontage.side;
  const int stride = border_index(side, 1) - border_index(side, 0);
  const Cost* own_side = frontage.own.cost + border_index(side, 0);
  const Cost* facing = frontage.beyond.cost + border_index(opposite(side), 0);
  // The cells past each end are in other blocks, so they count as unreached.
  Cost own_costs[block_side];
  Cost costs[block_side + 2];
  std::uint16_t entry[block_side + 2] = {};
  costs[0] = costs[block_side + 1] = no_way;
  for (int along = 0; along < block_side; ++along) {
    own_costs[along] = own_side[along * stride];
    costs[along + 1] = facing[along * stride];
  }
  if (sense == outgoing)
    std::copy_n(frontage.moves_beyond.border_entry(opposite(side)), block_side, entry + 1);

  const Costs own = Costs::load(own_costs);
  const Costs lost =
      without(less(own, Costs::all(no_way)), less(own, Costs::all(frontage.threshold)));
  const Costs moves = Costs::load(frontage.own_moves.border_moves(sense, side)) & lost;
  Costs least = Costs::all(no_way);
  for (const int direction : {turned(side, -1), side, turned(side, 1)}) {
    const int first = 1 + (stride == 1 ? compass[direction].x : compass[direction].y);
    const Costs theirs = Costs::load(costs + first);
    const Costs step =
        Costs::load(sense == outgoing ? entry + first : frontage.own_moves.border_entry(side)) *
        Costs::all(direction == side ? lengths.straight : lengths.diagonal);
    const Costs flag = Costs::all(Cost(bit(direction)));
    least =
        min(least, or_no_way(theirs, without(equal(moves & flag, flag), less(theirs - step, own))));
  }
  return lowest(least);
}

void zero_where_open(CostBlock& out, const MoveBlock& block) {
  for (int start = 0; start < block_cells; start += block_side) {
    or_no_way(Costs::all(0), less(Costs::all(0), Costs::load(block.entry + start)))
        .store(out.cost + start);
  }
}

void add_multiple(CostBlock& out, Operand in, Cost factor) {
  for (int start = 0; start < block_cells; start += block_side) {
    const Costs sum = Costs::load(out.cost + start);
    const Costs term = Costs::load(in.cost_block.cost + start);
    const Costs reached = less(sum, Costs::all(no_way)) & less(term, Costs::all(in.end));
    or_no_way(sum + (term & reached) * Costs::all(factor), reached).store(out.cost + start);
  }
}

void copy_rows(Operand in, Cost* out, std::size_t pitch) {
  for (int row = 0; row < block_side; ++row)
    keep_below(in.cost_block.cost + index_at(0, row), in.end).store(out + row * pitch);
}

void find_descents(const Surround& around, const std::uint8_t* moves, Sense sense,
                   StepLengths lengths, std::uint8_t* descents) {
  for (int row = 0; row < block_side; ++row) {
    const Costs own = Costs::load(&around.cost[row + 1][1]);
    const Costs own_entry = Costs::load(&around.entry[row + 1][1]);
    Costs found = Costs::all(0);
    HWY_UNROLL(8)
    for (int direction = 0; direction < 8; ++direction) {
      const auto [x, y] = compass[direction];
      const Costs entry =
          sense == outgoing ? Costs::load(&around.entry[row + 1 + y][1 + x]) : own_entry;
      const Costs step =
          entry * Costs::all(is_diagonal(direction) ? lengths.diagonal : lengths.straight);
      const Costs descends =
          less(Costs::load(&around.cost[row + 1 + y][1 + x]), own - step + Costs::all(1));
      found = found | (descends & Costs::all(Cost(bit(direction))));
    }
    found = found & Costs::load(moves + index_at(0, row)) & less(own, Costs::all(no_way));
    const hn::Rebind<std::uint8_t, Costs::Tag> bytes;
    for (int i = 0; i < Costs::parts; ++i) {
      hn::StoreU(hn::DemoteTo(bytes, found.part[i]), bytes,
                 descents + index_at(i * Costs::lanes, row));
    }
  }
}

}  // namespace gridwend::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace gridwend::detail {

HWY_EXPORT(blank_cost_block);
HWY_EXPORT(span_of);
HWY_EXPORT(drop_from);
HWY_EXPORT(least_supported);
HWY_EXPORT(zero_where_open);
HWY_EXPORT(add_multiple);
HWY_EXPORT(copy_rows);
HWY_EXPORT(find_descents);

void blank_cost_block(CostBlock& cost_block) { HWY_DYNAMIC_DISPATCH(blank_cost_block)(cost_block); }
CostSpan span_of(const CostBlock& cost_block) { return HWY_DYNAMIC_DISPATCH(span_of)(cost_block); }
void drop_from(CostBlock& cost_block, Cost threshold) {
  HWY_DYNAMIC_DISPATCH(drop_from)(cost_block, threshold);
}
Cost least_supported(const Frontage& frontage, Sense sense, StepLengths lengths) {
  return HWY_DYNAMIC_DISPATCH(least_supported)(frontage, sense, lengths);
}
void zero_where_open(CostBlock& out, const MoveBlock& block) {
  HWY_DYNAMIC_DISPATCH(zero_where_open)(out, block);
}
void add_multiple(CostBlock& out, Operand in, Cost factor) {
  HWY_DYNAMIC_DISPATCH(add_multiple)(out, in, factor);
}
void copy_rows(Operand in, Cost* out, std::size_t pitch) {
  HWY_DYNAMIC_DISPATCH(copy_rows)(in, out, pitch);
}
void find_descents(const Surround& around, const std::uint8_t* moves, Sense sense,
                   StepLengths lengths, std::uint8_t* descents) {
  HWY_DYNAMIC_DISPATCH(find_descents)(around, moves, sense, lengths, descents);
}

}  // namespace gridwend::detail
#endif
