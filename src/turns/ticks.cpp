// The search in order of time, for a unit with no fuel and no goal to head for. The labels of one
// move cost, a tick, share a clock. So they differ only in extra cost, and their arithmetic is done
// once. As in batch.cpp, the loops advance by their outcomes instead of branching on them.

#include <algorithm>
#include <climits>
#include <tuple>

#include "turns/frontier.hpp"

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
unsigned take_untried(Page& page, int index, unsigned moves, bool claims) {
  std::uint32_t* rows = page.tried + row_of(index);
  const int column = column_of(index);
  const unsigned untried =
      moves & clear_directions[(rows[0] >> column & 7) | (rows[1] >> column & 7) << 3 |
                               (rows[2] >> column & 7) << 6];
  const DirectionSet& claimed = direction_sets[moves & -unsigned(claims)];
  for (int row = 0; row < 3; ++row) rows[row] |= std::uint32_t{claimed.rows[row]} << column;
  return untried;
}

/// The directions of the tiles that were tried only with a greater extra cost.
unsigned undercut_around(const Page& page, int index, std::int64_t extra_cost) {
  const std::int64_t* tried = page.tried_extra + Page::rimmed_index(index);
  unsigned undercut = 0;
  for (int d = 7; d >= 0; --d)
    undercut = 2 * undercut + unsigned(extra_cost < tried[rimmed_step(d)]);
  return undercut;
}

}  // namespace

/// None of the labels that a tile has kept up to `last` is its best any more.
void Frontier::demote(LabelId last) {
  for (; last != no_label; last = labels_[last].earlier) labels_[last].is_best = false;
}

/// Makes labels of the earliest arrivals that nothing dominates. False if there are no arrivals.
template <bool Extra>
bool Frontier::begin_tick() {
  const std::span<const Arrival> arrivals = ticks_.take();
  if (arrivals.empty() || !make_room(arrivals.size())) return false;
  const Clock clock = calendar_.clock_at(ticks_.now());
  const std::int64_t time_cost = ticks_.now() * calendar_.turn_factor;
  const std::int64_t extra_weight = calendar_.extra_weight;
  const std::int64_t nearly_a_turn =
      calendar_.turn_factor * (std::max(calendar_.rate, calendar_.first_moves) - 1);
  Label* labels = labels_.data();
  Page* const* pages = pages_.entries().data();
  LabelId id = label_count_;
  // Of two steps into one tile the later had to undercut the earlier, so it is looked at first.
  for (std::size_t i = 0; i < arrivals.size(); ++i) {
    auto [node, parent, extra_cost] = arrivals[Extra ? arrivals.size() - 1 - i : i];
    Label& label = labels[id];
    label = Label::make(node, clock, extra_cost, parent, true);
    if (parent == no_label) [[unlikely]]
      node = (label = labels[node]).node;
    Page& page = *pages[block_of(node)];
    const std::size_t index = index_of(node);
    const LabelId earlier = page.last[index];
    bool keeps = earlier == no_label;
    if constexpr (Extra) {
      auto& [least_extra, least_cost] = page.standings[index];
      const std::int64_t cost = time_cost + extra_cost * extra_weight;
      keeps = int(extra_cost < least_extra) & int(cost - nearly_a_turn < least_cost);
      label.is_best = cost < least_cost;
      least_extra = std::min(least_extra, extra_cost);
      least_cost = std::min(least_cost, cost);
      if (const LabelId beaten = earlier & -LabelId{label.is_best}) [[unlikely]]
        demote(beaten);
    } else {
      label.is_best = keeps;
    }
    if (parent == no_label && !label.may_wait) [[unlikely]]
      keeps = !is_dominated(label, earlier);
    label.earlier = earlier;
    page.last[index] = earlier ^ ((earlier ^ id) & -LabelId{keeps});
    id += LabelId{keeps};
  }
  tick_ = {calendar_.after(clock, clock.in_hand == 0), std::exchange(label_count_, id), id};
  if (time_cost >= too_dear) refuse_overflow(labels[tick_.first]);
  return !error_;
}

/// The full rules for a departure: the directions that are left to take, and whether it speaks for
/// others.
std::pair<unsigned, bool> Frontier::leave_by_the_rules(LabelId id) {
  Departure from;
  prepare(calendar_, id, from);
  const LabelId first_new = label_count_;
  const unsigned moves = leave_irregularly(from);
  enqueue(first_new);
  return {moves, from.speaks_for_others};
}

/// Takes a batch of the tick's labels as the leavers, and lists the best of them in `firsts_`.
template <bool Extra>
std::span<Step> Frontier::choose_leavers_steps() {
  const std::size_t count = std::min<std::size_t>(tick_.end - tick_.first, batch_size);
  const LabelId start = Extra ? (tick_.end -= count) + count - 1 : (tick_.first += count) - count;
  const bool all_are_irregular = ticks_.now() == 0 || board_.fog().is_on();
  const bool prices_depend_on_origin = bool(options_->step);
  const unsigned allowed = -unsigned(calendar_.can_move(tick_.clock));
  Step* out = steps_.data();
  LabelId* best = firsts_.data();
  for (std::size_t i = 0; i < count; ++i) {
    const LabelId id = Extra ? start - i : start + i;
    const Label& label = labels_[id];
    Page& page = page_of(label);
    const int index = index_of(label.node);
    const std::int64_t extra_cost = Extra ? label.extra_cost : 0;
    *best = id;
    best += int(label.is_best);
    unsigned moves = page.sector.block->moves[outgoing][index] & allowed;
    bool claims = true;
    if (all_are_irregular || page.sector.block->links != nullptr || page.prices[index] == 0)
        [[unlikely]] {
      std::tie(moves, claims) = leave_by_the_rules(id);
    }
    if (prices_depend_on_origin && std::exchange(claims, false))
      page.vouch_for(index, extra_cost, Extra);
    leavers_[i] = {&page, extra_cost, claims ? extra_cost : too_dear, id, unsigned(index)};
    out = append_steps(out, i,
                       Extra ? moves & undercut_around(page, index, extra_cost)
                             : take_untried(page, index, moves, claims));
  }
  first_count_ = best - firsts_.data();
  return {steps_.data(), out};
}

/// Of the steps of a batch into one tile, keeps those that undercut the ones before them.
std::span<Step> Frontier::claim_by_extra_cost(std::span<Step> steps) {
  Step* kept = steps.data();
  for (const std::size_t step : steps) {
    const Leaver& from = leavers_[step / 8];
    std::int64_t& tried = from.page->tried_extra[rimmed_landings[from.index][step % 8]];
    const std::int64_t before = std::exchange(tried, std::min(tried, from.claim));
    const bool undercuts = from.extra_cost < before;
    *kept = Step(step);
    kept += int(undercuts);
  }
  return {steps.data(), kept};
}

void Frontier::step_by_the_rules(LabelId id, Page& page, int index) {
  Departure from;
  prepare(calendar_, id, from);
  const LabelId first_new = label_count_;
  offer(from, page, index);
  enqueue(first_new);
}

template <bool Extra>
void Frontier::take_leavers_steps(std::span<const Step> steps) {
  const std::int64_t now = ticks_.now();
  const unsigned in_hand = tick_.clock.in_hand;
  const bool prices_depend_on_origin = bool(options_->step);
  const unsigned dearest = options_->least_price                             ? 0
                           : options_->rules.shortfall == Shortfall::refused ? in_hand
                                                                             : INT_MAX;
  for (const std::size_t step : steps) {
    const Leaver& from = leavers_[step / 8];
    const auto [page, index] = landing_of(*from.page, from.index, step % 8);
    unsigned price = page.prices[index];
    if (price == 0) [[unlikely]] {
      if (tile(page, index).price < 0) continue;
      price = page.prices[index];
    }
    if (prices_depend_on_origin && price != 0) {
      price = options_->step(from.page->sector.cell(int(from.index)), page.sector.cell(index),
                             int(price));
    }
    // A price of 0 or less wraps round.
    if (price - 1 >= dearest) [[unlikely]] {
      step_by_the_rules(from.id, page, index);
      continue;
    }
    ticks_.list(now + std::min(price, in_hand))
        .push_back({spot_in(page.number, index), from.id,
                    Extra ? from.extra_cost + page.tiles[index].extra_cost : 0});
  }
}

std::span<const TurnPosition> Frontier::settle_by_time() {
  while (!error_ && (tick_.first != tick_.end || begin_tick<false>())) {
    take_leavers_steps<false>(choose_leavers_steps<false>());
    const std::span<const TurnPosition> tiles = report();
    if (!tiles.empty() && !error_) return tiles;
  }
  return {};
}

// A tile's best label waits among the candidates until no later tick can beat it.
std::span<const TurnPosition> Frontier::settle_by_time_and_extra() {
  for (;;) {
    const bool is_over = tick_.first == tick_.end && !begin_tick<true>();
    if (error_) return {};
    const std::int64_t time_cost = is_over ? too_dear : ticks_.now() * calendar_.turn_factor;
    while (const std::size_t count = queue_.pop_below(time_cost, firsts_)) {
      first_count_ = 0;
      for (const LabelId id : std::span(firsts_).first(count)) {
        firsts_[first_count_] = id;
        first_count_ += std::size_t{labels_[id].is_best};
      }
      if (const std::span<const TurnPosition> tiles = report(); !tiles.empty()) return tiles;
    }
    if (is_over) return {};
    while (tick_.first != tick_.end) {
      take_leavers_steps<true>(claim_by_extra_cost(choose_leavers_steps<true>()));
      for (const LabelId id : std::span(firsts_).first(first_count_))
        queue_.push(time_cost + labels_[id].extra_cost * calendar_.extra_weight, id);
    }
  }
}

/// The start is the first tick's only label.
void Frontier::begin_first_tick(Page& home, int index) {
  ticks_.reset(calendar_.longest_step());
  home.last[index] = start_label;
  if (weighs_) home.standings[index] = {0, 0};
  Label& label = labels_[start_label];
  label.is_best = true;
  tick_ = {calendar_.after(label.clock(), label.in_hand == 0), start_label, label_count_};
}

}  // namespace gridwend::detail
