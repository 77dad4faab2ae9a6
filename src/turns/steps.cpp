// The full rules of one move, which the loops of the search call for all but ordinary steps.

#include "base/assert.hpp"
#include "base/errors.hpp"
#include "turns/label_search.hpp"

namespace gridwend::detail {
namespace {

/// The cells are neighbours on a grid of squares, perhaps across a seam.
bool are_diagonal(Coords from, Coords to) { return from.x != to.x && from.y != to.y; }

}  // namespace

/// Makes a label, for `enqueue` to queue.
void LabelSearch::add(LabelBlock& block, int index, Clock clock, std::int64_t extra_cost,
                      LabelId parent, bool may_wait, bool is_odd) {
  GW_ASSERT(clock.in_hand >= 0 && clock.in_hand <= max_move_rate && clock.spare_turns >= 0);
  if (!make_room(1)) return;
  Label& label = labels_[label_count_++];
  label = Label::make(cell_id_in(block.number, index), clock, extra_cost, parent, may_wait);
  label.is_odd = is_odd;
}

int LabelSearch::price_of(const Departure& from, LabelBlock& block, int index,
                          std::optional<int> way_steps) {
  const TileRules& to = block.tiles[index];
  if (to.price < 0 || to.behaviour == Behaviour::dont_enter) return forbidden;
  int price = to.price;
  if (way_steps) {
    price = int(std::min<std::int64_t>(std::int64_t{*way_steps} * options_->rules.whole_move,
                                       TurnArithmetic::unbounded));
  } else if (reader_.has_tolls() && !is_target(block, index)) {
    const int toll = reader_.toll(from.block->cell_id(from.index), block.cell_id(index));
    price = int(std::min<std::int64_t>(std::int64_t{price} + toll, INT_MAX));
  }
  if (options_->step) {
    price = options_->step(from.block->sources.cell(from.index), block.sources.cell(index), price);
  }
  if (price >= 0 && price < options_->least_price.value_or(0) && !way_steps) {
    refuse(fail(ErrorCode::invalid_argument, "the step into ", block.sources.cell(index), " costs ",
                price, ", which is below least_price ", options_->least_price.value_or(0)));
  }
  return price;
}

/// Makes the labels of one step: at once, and after a wait if that can do better.
void LabelSearch::offer(const Departure& from, LabelBlock& block, int index,
                        std::optional<int> way_steps, bool is_attack) {
  const TileRules& to = tile(block, index);
  // Only `attack` leads to a target, except that an attack that is a step may also take a way.
  if (!is_attack && is_target(block, index) &&
      !(way_steps && may_stop(from.id) && !reader_.attacks_after_move() &&
        wants_attack(block.sources.cell(index))))
    return;
  // While only time counts, nothing improves on a tile's first label if that may wait.
  if (!compares_extras_ && labels_[block.last[index]].may_wait) return;
  if (!std::exchange(block.has_offers, true)) std::ranges::fill(block.offered, Score::none());
  const std::int64_t extra_cost = from.extra_cost + to.extra_cost;
  const auto is_beaten = [&](Score score) {
    return !score.beats(block.offered[index]) && !score.is_none();
  };
  if (is_beaten(arithmetic_.score(from.clock, extra_cost))) return;
  const int price = price_of(from, block, index, way_steps);
  if (price < 0) return;

  const bool enters_zone = to.zone != Zone::free;
  const bool crosses_zone = enters_zone && from.block->tiles[from.index].zone != Zone::free;
  if (zones_ == ZoneRule::bars_crossing && crosses_zone && to.zone != Zone::occupied) return;
  may_forfeit_moves_ |= to.behaviour == Behaviour::stop_ends_turn;
  const bool ends_turn =
      to.behaviour == Behaviour::entry_ends_turn ||
      (zones_ == ZoneRule::ends_on_entry && enters_zone) ||
      (zones_ == ZoneRule::ends_on_crossing && crosses_zone &&
       reader_.share_controller(from.block->cell_id(from.index), block.cell_id(index)));
  const bool can_stop = !to.dangerous && to.behaviour != Behaviour::dont_stop;
  const bool is_counted =
      arithmetic_.alternates() && !way_steps && !is_attack &&
      are_diagonal(from.block->sources.coords(from.index), block.sources.coords(index));

  bool is_odd = labels_[from.id].is_odd;
  for (Clock clock = from.clock; arithmetic_.can_move(clock); clock = arithmetic_.after(clock, 1)) {
    const int due = is_counted && is_odd ? 2 * std::min(price, max_move_rate) : price;
    const Clock arrival = TurnArithmetic::paying(clock, ends_turn ? clock.in_hand : due);
    const bool arrives_odd = is_odd != is_counted && arrival.in_hand > 0;
    const bool is_legal =
        (due <= clock.in_hand || options_->rules.shortfall == Shortfall::forgiven) &&
        (can_stop || arrival.in_hand > 0) && arithmetic_.keeps_reserve(arrival, to.reserve);
    if (is_legal && can_stop && !is_counted) {
      // To wait first would gain nothing, since the unit can wait there.
      const Score score = arithmetic_.score(arrival, extra_cost);
      if (is_beaten(score)) return;
      block.offered[index] = score;
      return add(block, index, arrival, extra_cost, from.id, true, arrives_odd);
    }
    if (is_legal) add(block, index, arrival, extra_cost, from.id, can_stop, arrives_odd);
    if (!from.may_wait || (clock.in_hand >= arithmetic_.rate && !is_odd)) return;
    is_odd = false;
  }
}

/// The unit may stop where it is, and it is beside the target.
void LabelSearch::attack(const Departure& from, LabelBlock& block, int index) {
  const TileRules& target = tile(block, index);
  const Cell cell = block.sources.cell(index);
  if (!is_target(block, index) || !wants_attack(cell)) return;
  if (!reader_.attacks_after_move()) return offer(from, block, index, std::nullopt, true);
  const Cell origin = from.block->sources.cell(from.index);
  if (target.price < 0 || (options_->step && options_->step(origin, cell, target.price) < 0))
    return;
  // `from` may have begun a new turn already, but the attack belongs to that of the arrival.
  add(block, index, labels_[from.id].clock(), from.extra_cost + target.extra_cost, from.id, true);
}

/// Applies what the tile left does to a departure. False if the unit cannot leave.
bool LabelSearch::can_leave(Departure& from) {
  const TileRules& here = from.block->tiles[from.index];
  if (here.behaviour == Behaviour::dont_leave || arithmetic_.rate == 0) return false;
  if (arithmetic_.burn != 0 && here.reserve == 0 && from.may_wait) {
    const Clock arrival = labels_[from.id].clock();
    const Clock refilled = arithmetic_.refilled(arrival);
    if (arrival.in_hand == 0) {
      from.clock = refilled;
      from.score = arithmetic_.score(refilled, from.extra_cost);
    } else if (arithmetic_.can_move(refilled)) {
      add(*from.block, from.index, refilled, from.extra_cost, from.id, true);
      from.may_wait = false;  // That label does the waiting.
    }
  }
  if (here.zone != Zone::free) from.may_claim = false;
  return arithmetic_.can_move(from.clock);
}

/// Offers the attacks, ways and other moves that the move masks do not hold, if they lead to a
/// position that `is_wanted`. False if the unit cannot leave.
template <class Filter>
bool LabelSearch::offer_other_moves(Departure& from, Filter&& is_wanted) {
  const LabelBlock& here = *from.block;
  const CellId position = here.cell_id(from.index);
  const bool leaves = can_leave(from);
  if (!here.sources.has_other_moves && here.sources.move_block->entry[from.index] != 0)
    return leaves;
  if (reader_.has_attacks() && (leaves || reader_.attacks_after_move()) && may_stop(from.id) &&
      !is_target(here, from.index)) {
    reader_.for_each_target(position, [&](CellId target) {
      if (is_wanted(target)) attack(from, block_at(block_of(target)), index_of(target));
    });
  }
  if (!leaves) return false;
  reader_.for_each_other_move(position, outgoing, [&](CellId to, std::optional<int> way_steps) {
    if (is_wanted(to)) offer(from, block_at(block_of(to)), index_of(to), way_steps);
  });
  return true;
}

/// Offers all other moves, and returns the directions of the steps that the caller should take.
unsigned LabelSearch::leave_irregularly(Departure& from) {
  if (!offer_other_moves(from, [](CellId) { return true; })) return 0;
  return from.block->sources.move_block->moves[outgoing][from.index];
}

LabelId LabelSearch::follow(LabelId id, CellId to) {
  Departure from;
  prepare(arithmetic_, id, from);
  const LabelId before = label_count_;
  if (offer_other_moves(from, [to](CellId other) { return other == to; })) {
    for (const int direction : Bits(from.block->sources.move_block->moves[outgoing][from.index])) {
      if (world_.atlas.beside(from.block->cell_id(from.index), direction) == to)
        offer(from, block_at(block_of(to)), index_of(to));
    }
  }
  // The new labels may include a wait for fuel, and several moves may lead to the tile.
  LabelId best = no_label;
  const auto cost_of = [&](LabelId one) { return arithmetic_.move_cost(labels_[one].clock()); };
  for (LabelId made = before; made < label_count_; ++made) {
    if (labels_[made].node != labels_[id].node &&
        (best == no_label || cost_of(made) < cost_of(best)))
      best = made;
  }
  return best;
}

}  // namespace gridwend::detail
