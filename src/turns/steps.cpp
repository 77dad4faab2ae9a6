#include "base/errors.hpp"
#include "turns/frontier.hpp"

namespace gridwend::detail {

/// Makes a label, for `enqueue` to queue.
void Frontier::add(Page& page, int index, Clock clock, std::int64_t extra_cost, LabelId parent,
                   bool may_wait) {
  if (label_count_ >= labels_.size() && !make_room(1)) return;
  labels_[label_count_++] =
      Label::make(spot_in(page.number, index), clock, extra_cost, parent, may_wait);
}

int Frontier::price_of(const Departure& from, Page& page, int index, std::optional<int> way_steps) {
  const TileRules& to = page.tiles[index];
  if (to.price < 0 || to.behaviour == Behaviour::dont_enter) return forbidden;
  int price = to.price;
  if (way_steps) {
    price = int(std::min<std::int64_t>(std::int64_t{*way_steps} * options_->rules.whole_move,
                                       Calendar::unbounded));
  }
  if (options_->step) {
    price = options_->step(from.page->sector.cell(from.index), page.sector.cell(index), price);
  }
  if (price >= 0 && price < options_->least_price.value_or(0) && !way_steps) {
    refuse(fail(ErrorCode::invalid_argument, "the step into ", page.sector.cell(index), " costs ",
                price, ", which is below least_price ", options_->least_price.value_or(0)));
  }
  return price;
}

/// One step under the full rules.
void Frontier::offer(const Departure& from, Page& page, int index, std::optional<int> way_steps) {
  const TileRules& to = tile(page, index);
  // While only time counts, nothing improves on a tile's first label if that may wait.
  if (!weighs_ && labels_[page.last[index]].may_wait) return;
  if (!std::exchange(page.has_offers, true)) std::ranges::fill(page.offered, Score::none());
  const std::int64_t extra_cost = from.extra_cost + to.extra_cost;
  const auto is_beaten = [&](Score score) {
    return !score.beats(page.offered[index]) && !score.is_none();
  };
  if (is_beaten(calendar_.score(from.clock, extra_cost))) return;
  const int price = price_of(from, page, index, way_steps);
  if (price < 0) return;

  const bool enters_zone = to.zone != Zone::free;
  const bool crosses_zone = enters_zone && from.page->tiles[from.index].zone != Zone::free;
  if (zones_ == ZoneRule::bars_crossing && crosses_zone && to.zone != Zone::occupied) return;
  const bool ends_turn =
      (zones_ == ZoneRule::ends_on_entry && enters_zone) ||
      (zones_ == ZoneRule::ends_on_crossing && crosses_zone &&
       board_.share_controller(from.page->sector.cell(from.index), page.sector.cell(index)));
  const bool can_stop = !to.dangerous && to.behaviour != Behaviour::dont_stop;

  for (Clock clock = from.clock; calendar_.can_move(clock); clock = calendar_.after(clock, 1)) {
    const Clock arrival = Calendar::paying(clock, ends_turn ? clock.in_hand : price);
    const bool is_legal =
        (price <= clock.in_hand || options_->rules.shortfall == Shortfall::forgiven) &&
        (can_stop || arrival.in_hand > 0) && calendar_.keeps_reserve(arrival, to.reserve);
    if (is_legal && can_stop) {
      // To wait first would gain nothing, since the unit can wait there.
      const Score score = calendar_.score(arrival, extra_cost);
      if (is_beaten(score)) return;
      page.offered[index] = score;
      return add(page, index, arrival, extra_cost, from.id, true);
    }
    if (is_legal) add(page, index, arrival, extra_cost, from.id, false);
    if (!from.may_wait || clock.in_hand >= calendar_.rate) return;
  }
}

/// Calls `visit(spot, way_steps)` for seams and ways, and for all other steps if `with_steps`.
template <class Visit>
void Frontier::for_each_move(const Departure& from, bool with_steps, Visit&& visit) {
  const Graph& graph = board_.graph();
  const Fog& fog = board_.fog();
  const Spot spot = spot_in(from.page->id, from.index);
  const Cell cell = from.page->sector.cell(from.index);
  const bool is_guessing = with_steps && fog.is_on() && fog.is_near(cell);
  const auto take = [&](const Move& move) {
    if (move.direction != along_way) {
      if (!is_guessing) visit(move.other, std::nullopt);
    } else if (!fog.hides_position(cell) && !fog.hides_position(world_.atlas.cell(move.other))) {
      visit(move.other, int(move.cost / graph.length(east)));
    }
  };
  if (is_guessing) {
    for (const Cell other : fog.steps_from(cell)) visit(world_.atlas.find(other), std::nullopt);
  }
  if (with_steps && !is_guessing) return graph.for_each_move_or_escape(spot, outgoing, take);
  graph.for_each_link(spot, outgoing, take);
}

/// Applies what the tile left does to a departure. False if the unit cannot leave.
bool Frontier::can_leave(Departure& from) {
  const TileRules& here = from.page->tiles[from.index];
  if (here.behaviour == Behaviour::dont_leave || calendar_.rate == 0) return false;
  if (calendar_.burn != 0 && here.reserve == 0 && from.may_wait) {
    const Clock arrival = labels_[from.id].clock();
    const Clock refilled = calendar_.refilled(arrival);
    if (arrival.in_hand == 0) {
      from.clock = refilled;
      from.score = calendar_.score(refilled, from.extra_cost);
    } else if (calendar_.can_move(refilled)) {
      add(*from.page, from.index, refilled, from.extra_cost, from.id, true);
      from.may_wait = false;  // That label does the waiting.
    }
  }
  if (here.zone != Zone::free) from.speaks_for_others = false;
  return calendar_.can_move(from.clock);
}

/// Offers the moves that the bytes of a block do not hold, and returns the directions that they do.
unsigned Frontier::leave_irregularly(Departure& from) {
  if (!can_leave(from)) return 0;
  const Sector& sector = from.page->sector;
  const Fog& fog = board_.fog();
  const bool trusts_block = sector.block->entry[from.index] != 0 &&
                            !(fog.is_on() && fog.is_near(sector.cell(from.index)));
  if (!trusts_block || sector.block->links != nullptr) {
    for_each_move(from, !trusts_block, [&](Spot to, std::optional<int> way_steps) {
      offer(from, page(block_of(to)), index_of(to), way_steps);
    });
  }
  return trusts_block ? sector.block->moves[outgoing][from.index] : 0;
}

LabelId Frontier::follow(LabelId id, Spot to) {
  Departure from;
  prepare(calendar_, id, from);
  if (!can_leave(from)) return no_label;
  const LabelId before = label_count_;
  for_each_move(from, true, [&](Spot other, std::optional<int> way_steps) {
    if (other == to) offer(from, page(block_of(to)), index_of(to), way_steps);
  });
  return label_count_ > before ? label_count_ - 1 : no_label;
}

}  // namespace gridwend::detail
