// The search in order of time, for a unit with no fuel and no goal to head for. The labels of one
// move cost fill one bucket and share a clock. So they differ only in extra cost, and their
// arithmetic is done once. An earlier label can wait for a later one, so a label is kept only if it
// has less extra cost than all before it on its tile. As in by_cost.cpp, the loops advance by their
// outcomes instead of branching on them.

#include <algorithm>
#include <climits>
#include <type_traits>

#include "base/bits.hpp"
#include "turns/label_search.hpp"

namespace gridwend::detail {
namespace {

/// The directions of the tiles that were tried only with a greater extra cost.
unsigned undercut_around(const LabelBlock& block, int index, std::int64_t extra_cost) {
  const std::int64_t* tried = block.tried_extra + LabelBlock::padded_index(index);
  std::uint64_t signs = 0;
  for (int d = 0; d < 8; ++d)
    signs = signs >> 1 | (std::uint64_t(extra_cost - tried[padded_step(d)]) & 1ULL << 63);
  return unsigned(signs >> 56);
}

/// None of the labels that a tile has kept up to `last` is its best any more.
void demote(Label* labels, LabelId last) {
  for (; last != no_label; last = labels[last].earlier) labels[last].is_best = false;
}

}  // namespace

/// Makes labels of the earliest arrivals that nothing dominates. False if there are no arrivals.
template <bool Extra>
bool LabelSearch::open_bucket() {
  const std::span<const Arrival> arrivals = buckets_.take();
  if (arrivals.empty() || !make_room(arrivals.size())) return false;
  work_ += std::ssize(arrivals);
  const Clock clock = arithmetic_.clock_at(buckets_.now());
  const std::int64_t time_cost = buckets_.now() * arithmetic_.turn_factor;
  const std::int64_t extra_weight = arithmetic_.extra_weight;
  const std::int64_t nearly_a_turn =
      arithmetic_.turn_factor * (std::max(arithmetic_.rate, arithmetic_.first_moves) - 1);
  Label* const labels = labels_.data();
  LabelBlock* const* const blocks = blocks_.entries().data();
  std::size_t id = label_count_;
  // The label of an ordinary arrival is made as its tile's best and first.
  const auto judge = [&](Label& label, std::size_t node, std::int64_t extra_cost,
                         bool is_ordinary) {
    LabelBlock& block = *blocks[node / block_cells];
    const std::size_t index = node % block_cells;
    const LabelId earlier = block.last[index];
    bool keeps = earlier == no_label;
    if (Extra || !is_ordinary) label.earlier = earlier;
    if constexpr (Extra) {
      auto& [least_extra, least_cost] = block.time_records[index];
      const std::int64_t cost = time_cost + extra_cost * extra_weight;
      const std::int64_t saving = least_cost - cost;
      keeps = int(extra_cost < least_extra) & int(saving > -nearly_a_turn);
      least_extra = std::min(least_extra, extra_cost);
      least_cost = std::min(least_cost, cost);
      label.is_best = saving > 0;
      if (const LabelId beaten = earlier & mask_if<LabelId>(saving > 0)) [[unlikely]]
        demote(labels, beaten);
    } else if (!is_ordinary) {
      label.is_best = keeps;
    }
    if (!is_ordinary && !label.may_wait)
      keeps = earlier == no_label || !is_dominated(label, earlier);
    // Labels count up, so the greater id is the later.
    const auto kept = mask_if<std::size_t>(keeps);
    block.last[index] = std::max(earlier, LabelId(id & kept));
    id -= kept;
  };

  // Of two steps into one tile the later had to undercut the earlier, so it is looked at first.
  const auto [first, end] = [&] {
    if constexpr (Extra) {
      return std::pair(arrivals.rbegin(), arrivals.rend());
    } else {
      return std::pair(arrivals.begin(), arrivals.end());
    }
  }();
  Label blank = Label::make(0, clock, 0, no_label, true);
  blank.is_best = true;
  bool is_uniform = true;
  for (auto next = first; next != end;) {
    for (; next != end && next->parent != no_label; ++next) {
      Label& label = labels[id];
      label.fill(*next, blank);
      judge(label, next->node, next->extra_cost, true);
    }
    for (; next != end && next->parent == no_label; ++next) {
      Label& label = labels[id] = labels[next->node];
      judge(label, label.node, label.extra_cost, false);
      is_uniform = false;
    }
  }
  bucket_ = {arithmetic_.after(clock, clock.in_hand == 0), label_count_, LabelId(id), is_uniform};
  label_count_ = LabelId(id);
  if (time_cost >= cost_limit) refuse_overflow(labels[bucket_.first]);
  return !error_;
}

/// Prepares a departure for the full rules, which read its tile.
LabelSearch::Departure LabelSearch::departure_of(LabelId id) {
  Departure from;
  prepare(arithmetic_, id, from);
  tile(*from.block, from.index);
  return from;
}

/// Takes a batch of the bucket's labels as departures, and lists their steps.
template <bool Extra>
std::span<Step> LabelSearch::choose_timed_steps() {
  const std::size_t count = std::min<std::size_t>(bucket_.end - bucket_.first, batch_size);
  timed_.first = Extra ? (bucket_.end -= count) + count - 1 : (bucket_.first += count) - count;
  timed_.count = count;
  const bool prices_depend_on_origin = options_->step || reader_.has_tolls();
  const bool can_move = arithmetic_.can_move(bucket_.clock);
  Step* out = steps_.data();
  std::size_t i = 0;
  const auto depart = [&](const Label& label, LabelBlock& block, std::size_t index,
                          std::size_t moves, bool claims) {
    timed_.blocks[i] = &block;
    timed_.indices[i] = unsigned(index);
    if constexpr (Extra) {
      timed_.extra_costs[i] = label.extra_cost;
      timed_.claims[i] = claims ? label.extra_cost : cost_limit;
      moves &= undercut_around(block, int(index), label.extra_cost);
    } else {
      const std::uint64_t claimed = direction_sets.squares[moves] & mask_if<std::uint64_t>(claims);
      moves &= direction_sets.outside[block.try_square(index, claimed)];
    }
    out = append_steps(out, i++ * next_departure, moves);
  };
  const auto is_regular = [](const LabelBlock& block, std::size_t index) {
    return !block.sources.has_other_moves && block.prices[index] != 0;
  };
  // This loop makes no calls, so that it stays in registers.
  const auto depart_regulars = [&](auto is_uniform) {
    LabelBlock* const* const blocks = blocks_.entries().data();
    for (const Label* label = &labels_[timed_id<Extra>(i)]; i < count; label += Extra ? -1 : 1) {
      const std::size_t node = label->node;
      LabelBlock& block = *blocks[node / block_cells];
      const std::size_t index = node % block_cells;
      if (is_uniform ? block.sources.has_other_moves : !is_regular(block, index)) break;
      depart(*label, block, index, block.sources.move_block->moves[outgoing][index],
             is_uniform || label->may_wait);
    }
  };

  const bool is_start = buckets_.now() == 0;
  while (i < count) {
    if (!is_start && !prices_depend_on_origin && can_move)
      bucket_.is_uniform ? depart_regulars(std::true_type()) : depart_regulars(std::false_type());
    if (i == count) break;
    const LabelId id = timed_id<Extra>(i);
    LabelBlock& block = block_holding(labels_[id]);
    const int index = index_of(labels_[id].node);
    unsigned moves = can_move ? block.sources.move_block->moves[outgoing][index] : 0;
    bool claims = labels_[id].may_wait;
    if (is_start || !is_regular(block, index)) {
      Departure from = departure_of(id);
      const LabelId first_new = label_count_;
      moves = leave_irregularly(from);
      claims = from.may_claim;
      enqueue(first_new);
    }
    if (prices_depend_on_origin && claims) block.mark_tried(index, labels_[id].extra_cost, Extra);
    depart(labels_[id], block, index, moves, claims && !prices_depend_on_origin);
  }
  return {steps_.data(), out};
}

/// Lists in `to_report_` the departures that are their tiles' best.
template <bool Extra>
std::span<const LabelId> LabelSearch::list_best_departures() {
  LabelId* best = to_report_.data();
  for (std::size_t i = 0; i < timed_.count; ++i) {
    *best = timed_id<Extra>(i);
    best += int(labels_[*best].is_best);
  }
  report_count_ = best - to_report_.data();
  return {to_report_.data(), best};
}

/// Of the steps of a batch into one tile, keeps those that undercut the ones before them.
std::span<Step> LabelSearch::claim_by_extra_cost(std::span<Step> steps) {
  Step* kept = steps.data();
  for (const std::size_t step : steps) {
    const std::size_t from = step / 8;
    std::int64_t& tried =
        timed_.blocks[from]->tried_extra[padded_landings[timed_.indices[from]][step % 8]];
    const std::int64_t before = std::exchange(tried, std::min(tried, timed_.claims[from]));
    const bool undercuts = timed_.extra_costs[from] < before;
    *kept = Step(step);
    kept += int(undercuts);
  }
  return {steps.data(), kept};
}

/// Whether a label of the open bucket can wait for a turn in which it has more in hand.
bool LabelSearch::may_wait_for_more(LabelId id) const {
  return labels_[id].may_wait && bucket_.clock.in_hand < arithmetic_.rate &&
         arithmetic_.can_move(arithmetic_.after(bucket_.clock, 1));
}

/// Steps into a tile where no turn may end: at once, and after a wait if that leaves more in hand.
void LabelSearch::step_through(LabelId id, LabelBlock& block, int index) {
  const TileRules& to = tile(block, index);
  const std::int64_t extra_cost = labels_[id].extra_cost + to.extra_cost;
  const Clock clock = bucket_.clock;
  if (!make_room(2)) return;
  const auto arrive = [&](Clock start, int waited) {
    if (to.price >= start.in_hand) return;
    labels_[label_count_] =
        Label::make(cell_id_in(block.number, index), TurnArithmetic::paying(start, to.price),
                    extra_cost, id, false);
    buckets_.ahead()[waited + to.price]->push({extra_cost, label_count_++, no_label});
  };
  arrive(clock, 0);
  if (may_wait_for_more(id)) arrive(arithmetic_.after(clock, 1), clock.in_hand);
}

/// Takes steps until one needs a new block, a new row, more room or more rules, and returns that
/// one. It makes no calls, so that it stays in registers.
template <bool Extra>
GW_NOINLINE const Step* LabelSearch::take_quick_steps(const Step* next, const Step* end,
                                                      unsigned dearest) {
  TimeBuckets::List* const* const lists = buckets_.ahead();
  const unsigned in_hand = bucket_.clock.in_hand;
  const Landing* const table = landings[0].data();
  for (; next != end; ++next) {
    const std::size_t step = *next;
    const std::size_t from = step / 8;
    const Landing& landing = table[timed_.indices[from] * std::size_t{8} + step % 8];
    const LabelBlock* block = timed_.blocks[from]->around[landing.block];
    if (block == nullptr) break;
    const std::size_t index = landing.index;
    // The subtraction wraps round for a price of 0 or less, so one comparison finds those too.
    const unsigned price = block->prices[index];
    if (price - 1 >= dearest) break;
    TimeBuckets::List& list = *lists[std::min(price, in_hand)];
    if (list.end == list.room) break;
    *list.end++ = timed_arrival<Extra>(from, *block, int(index));
  }
  return next;
}

template <bool Extra>
void LabelSearch::take_timed_steps(std::span<const Step> steps) {
  const unsigned in_hand = bucket_.clock.in_hand;
  const bool needs_full_rules = options_->least_price || reader_.has_tolls();
  const bool asks_the_game = options_->step && !reader_.has_tolls();
  const unsigned dearest = needs_full_rules                                  ? 0
                           : options_->rules.shortfall == Shortfall::refused ? in_hand
                                                                             : INT_MAX;
  const bool has_quick_steps = !needs_full_rules && !asks_the_game;
  const Step* const end = steps.data() + steps.size();
  for (const Step* next = steps.data(); next != end; ++next) {
    if (has_quick_steps && (next = take_quick_steps<Extra>(next, end, dearest)) == end) return;
    const std::size_t from = *next / 8U;
    const LabelId id = timed_id<Extra>(from);
    LabelBlock& origin = *timed_.blocks[from];
    const auto [block, index] = landing_of(origin, timed_.indices[from], *next % 8U);
    if (!Extra && block.prices[index] == 0) price_row(block, row_of(index));
    if (block.prices[index] == 0 && tile(block, index).price < 0) continue;
    int price = block.prices[index];
    if (asks_the_game && price > 0) {
      price = options_->step(origin.sources.cell(int(timed_.indices[from])),
                             block.sources.cell(index), price);
    }
    const Arrival arrival = timed_arrival<Extra>(from, block, index);
    if (unsigned(price) - 1 < dearest) {
      buckets_.ahead()[std::min(unsigned(price), in_hand)]->push(arrival);
    } else if (has_quick_steps && price > 0 && !Extra) {
      // The price is refused in this turn.
      if (price <= arithmetic_.rate && block.last[index] == no_label && may_wait_for_more(id))
        buckets_.ahead()[in_hand + price]->push(arrival);
    } else if (has_quick_steps && price == only_dangerous) {
      step_through(id, block, index);
    } else {
      const LabelId first_new = label_count_;
      offer(departure_of(id), block, index);
      enqueue(first_new);
    }
  }
}

std::span<const TurnPosition> LabelSearch::settle_by_time() {
  while (!error_) {
    if (is_at_checkpoint()) return stop_at_checkpoint();
    if (bucket_.first == bucket_.end && !open_bucket<false>()) break;
    take_timed_steps<false>(choose_timed_steps<false>());
    if (error_ || timed_.count == 0) continue;
    if (bucket_.is_uniform && are_verbatim_) return report_departures(timed_.count);
    list_best_departures<false>();
    if (const std::span<const TurnPosition> tiles = report(); !tiles.empty()) return tiles;
  }
  return {};
}

/// A tile's best label waits in `queue_` until no later bucket can beat it.
std::span<const TurnPosition> LabelSearch::settle_by_time_and_extra() {
  for (;;) {
    if (is_at_checkpoint()) return stop_at_checkpoint();
    const bool is_over = bucket_.first == bucket_.end && !open_bucket<true>();
    if (error_) return {};
    const std::int64_t time_cost = is_over ? cost_limit : buckets_.now() * arithmetic_.turn_factor;
    while (const std::size_t count = queue_.pop_below(time_cost, to_report_)) {
      report_count_ = 0;
      for (const LabelId id : std::span(to_report_).first(count)) {
        to_report_[report_count_] = id;
        report_count_ += std::size_t{labels_[id].is_best};
      }
      if (const std::span<const TurnPosition> tiles = report(); !tiles.empty()) return tiles;
    }
    if (is_over) return {};
    while (bucket_.first != bucket_.end) {
      take_timed_steps<true>(claim_by_extra_cost(choose_timed_steps<true>()));
      for (const LabelId id : list_best_departures<true>())
        queue_.push(time_cost + labels_[id].extra_cost * arithmetic_.extra_weight, id);
    }
  }
}

/// The start is the first bucket's only label.
void LabelSearch::open_first_bucket(LabelBlock& home, int index) {
  buckets_.reset(arithmetic_.longest_step());
  home.last[index] = start_label;
  if (compares_extras_) home.time_records[index] = {0, 0};
  Label& label = labels_[start_label];
  label.is_best = true;
  bucket_ = {arithmetic_.after(label.clock(), label.in_hand == 0), start_label, label_count_};
}

}  // namespace gridwend::detail
