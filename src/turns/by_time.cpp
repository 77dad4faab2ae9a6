// The search in order of time, for a unit with no fuel and no goal to head for. The labels of one
// move cost fill one bucket and share a clock. So they differ only in extra cost, and their
// arithmetic is done once. An earlier label can wait for a later one, so a label is kept only if it
// has less extra cost than all before it on its tile. As in by_cost.cpp, the loops advance by their
// outcomes instead of branching on them.

#include <algorithm>
#include <climits>
#include <tuple>

#include "base/bits.hpp"
#include "turns/label_search.hpp"

namespace gridwend::detail {
namespace {

/// For each 3x3 square of bits, in rows: the directions whose bit is clear.
constexpr std::array<std::uint8_t, 512> clear_directions = [] {
  std::array<std::uint8_t, 512> masks{};
  for (unsigned square = 0; square < 512; ++square) {
    for (int d = 0; d < 8; ++d) {
      if ((square & bit(4 + 3 * compass[d].y + compass[d].x)) == 0) masks[square] |= bit(d);
    }
  }
  return masks;
}();

/// Those of `moves` that lead to an untried tile. If `claims`, they count as tried from now on.
unsigned take_untried(LabelBlock& block, int index, unsigned moves, bool claims) {
  std::uint32_t* rows = block.tried + row_of(index);
  const int column = column_of(index);
  const unsigned untried =
      moves & clear_directions[(rows[0] >> column & 7) | (rows[1] >> column & 7) << 3 |
                               (rows[2] >> column & 7) << 6];
  const DirectionSet& claimed = direction_sets[moves & mask_if<unsigned>(claims)];
  for (int row = 0; row < 3; ++row) rows[row] |= std::uint32_t{claimed.rows[row]} << column;
  return untried;
}

/// The directions of the tiles that were tried only with a greater extra cost.
unsigned undercut_around(const LabelBlock& block, int index, std::int64_t extra_cost) {
  const std::int64_t* tried = block.tried_extra + LabelBlock::padded_index(index);
  unsigned undercut = 0;
  for (int d = 7; d >= 0; --d)
    undercut = 2 * undercut + unsigned(extra_cost < tried[padded_step(d)]);
  return undercut;
}

}  // namespace

/// None of the labels that a tile has kept up to `last` is its best any more.
void LabelSearch::demote(LabelId last) {
  for (; last != no_label; last = labels_[last].earlier) labels_[last].is_best = false;
}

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
  Label* labels = labels_.data();
  LabelBlock* const* blocks = blocks_.entries().data();
  LabelId id = label_count_;
  // Of two steps into one tile the later had to undercut the earlier, so it is looked at first.
  for (std::size_t i = 0; i < arrivals.size(); ++i) {
    auto [node, parent, extra_cost] = arrivals[Extra ? arrivals.size() - 1 - i : i];
    Label& label = labels[id];
    label = Label::make(node, clock, extra_cost, parent, true);
    if (parent == no_label) [[unlikely]]
      node = (label = labels[node]).node;
    LabelBlock& block = *blocks[block_of(node)];
    const std::size_t index = index_of(node);
    const LabelId earlier = block.last[index];
    bool keeps = earlier == no_label;
    if constexpr (Extra) {
      auto& [least_extra, least_cost] = block.time_records[index];
      const std::int64_t cost = time_cost + extra_cost * extra_weight;
      keeps = int(extra_cost < least_extra) & int(cost - nearly_a_turn < least_cost);
      label.is_best = cost < least_cost;
      least_extra = std::min(least_extra, extra_cost);
      least_cost = std::min(least_cost, cost);
      if (const LabelId beaten = earlier & mask_if<LabelId>(label.is_best)) [[unlikely]]
        demote(beaten);
    } else {
      label.is_best = keeps;
    }
    if (parent == no_label && !label.may_wait) [[unlikely]]
      keeps = !is_dominated(label, earlier);
    label.earlier = earlier;
    block.last[index] = earlier ^ ((earlier ^ id) & mask_if<LabelId>(keeps));
    id += LabelId{keeps};
  }
  bucket_ = {arithmetic_.after(clock, clock.in_hand == 0), std::exchange(label_count_, id), id};
  if (time_cost >= cost_limit) refuse_overflow(labels[bucket_.first]);
  return !error_;
}

/// Applies the full rules to a departure. Returns the directions that are left to take, and whether
/// it may claim their tiles.
std::pair<unsigned, bool> LabelSearch::leave_by_the_rules(LabelId id) {
  Departure from;
  prepare(arithmetic_, id, from);
  const LabelId first_new = label_count_;
  const unsigned moves = leave_irregularly(from);
  enqueue(first_new);
  return {moves, from.may_claim};
}

/// Takes a batch of the bucket's labels as departures, and lists the best of them in `to_report_`.
template <bool Extra>
std::span<Step> LabelSearch::choose_timed_steps() {
  const std::size_t count = std::min<std::size_t>(bucket_.end - bucket_.first, batch_size);
  const LabelId start =
      Extra ? (bucket_.end -= count) + count - 1 : (bucket_.first += count) - count;
  const bool all_are_irregular = buckets_.now() == 0;
  const bool prices_depend_on_origin = options_->step || reader_.has_tolls();
  const unsigned allowed = mask_if<unsigned>(arithmetic_.can_move(bucket_.clock));
  Step* out = steps_.data();
  LabelId* best = to_report_.data();
  for (std::size_t i = 0; i < count; ++i) {
    const LabelId id = Extra ? start - i : start + i;
    const Label& label = labels_[id];
    LabelBlock& block = block_holding(label);
    const int index = index_of(label.node);
    const std::int64_t extra_cost = Extra ? label.extra_cost : 0;
    *best = id;
    best += int(label.is_best);
    unsigned moves = block.sources.move_block->moves[outgoing][index] & allowed;
    bool claims = true;
    if (all_are_irregular || block.sources.has_other_moves || block.prices[index] == 0)
        [[unlikely]] {
      std::tie(moves, claims) = leave_by_the_rules(id);
    }
    if (prices_depend_on_origin && std::exchange(claims, false))
      block.mark_tried(index, extra_cost, Extra);
    timed_departures_[i] = {&block, extra_cost, claims ? extra_cost : cost_limit, id,
                            unsigned(index)};
    out = append_steps(out, i,
                       Extra ? moves & undercut_around(block, index, extra_cost)
                             : take_untried(block, index, moves, claims));
  }
  report_count_ = best - to_report_.data();
  return {steps_.data(), out};
}

/// Of the steps of a batch into one tile, keeps those that undercut the ones before them.
std::span<Step> LabelSearch::claim_by_extra_cost(std::span<Step> steps) {
  Step* kept = steps.data();
  for (const std::size_t step : steps) {
    const TimedDeparture& from = timed_departures_[step / 8];
    std::int64_t& tried = from.block->tried_extra[padded_landings[from.index][step % 8]];
    const std::int64_t before = std::exchange(tried, std::min(tried, from.claim));
    const bool undercuts = from.extra_cost < before;
    *kept = Step(step);
    kept += int(undercuts);
  }
  return {steps.data(), kept};
}

void LabelSearch::step_by_the_rules(LabelId id, LabelBlock& block, int index) {
  Departure from;
  prepare(arithmetic_, id, from);
  const LabelId first_new = label_count_;
  offer(from, block, index);
  enqueue(first_new);
}

template <bool Extra>
void LabelSearch::take_timed_steps(std::span<const Step> steps) {
  const std::int64_t now = buckets_.now();
  const unsigned in_hand = bucket_.clock.in_hand;
  const bool needs_full_rules = options_->least_price || reader_.has_tolls();
  const bool asks_the_game = options_->step && !reader_.has_tolls();
  const unsigned dearest = needs_full_rules                                  ? 0
                           : options_->rules.shortfall == Shortfall::refused ? in_hand
                                                                             : INT_MAX;
  for (const std::size_t step : steps) {
    const TimedDeparture& from = timed_departures_[step / 8];
    const auto [block, index] = landing_of(*from.block, from.index, step % 8);
    unsigned price = block.prices[index];
    if (price == 0) [[unlikely]] {
      if (tile(block, index).price < 0) continue;
      price = block.prices[index];
    }
    if (asks_the_game && price != 0) {
      price = options_->step(from.block->sources.cell(int(from.index)), block.sources.cell(index),
                             int(price));
    }
    // The subtraction wraps round for a price of 0 or less, so one comparison finds those too.
    if (price - 1 >= dearest) [[unlikely]] {
      step_by_the_rules(from.id, block, index);
      continue;
    }
    buckets_.list(now + std::min(price, in_hand))
        .push_back({cell_id_in(block.number, index), from.id,
                    Extra ? from.extra_cost + block.tiles[index].extra_cost : 0});
  }
}

std::span<const TurnPosition> LabelSearch::settle_by_time() {
  while (!error_) {
    if (is_at_checkpoint()) return stop_at_checkpoint();
    if (bucket_.first == bucket_.end && !open_bucket<false>()) break;
    take_timed_steps<false>(choose_timed_steps<false>());
    const std::span<const TurnPosition> tiles = report();
    if (!tiles.empty() && !error_) return tiles;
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
      for (const LabelId id : std::span(to_report_).first(report_count_))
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
