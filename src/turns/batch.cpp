// The search in order of combined cost, which serves every query.

#include "turns/frontier.hpp"

// Each loop here writes its result whatever the outcome, and advances by the outcome. Conditions
// are joined with & and |, since each is a coin toss and && would branch on it.

namespace gridwend::detail {
namespace {

/// The directions of the tiles that were tried only with a score that this one beats.
unsigned beaten_around(const Page& page, int index, Score score) {
  const Score* tried = page.tried_with + Page::rimmed_index(index);
  unsigned beaten = 0;
  for (int d = 7; d >= 0; --d) beaten = 2 * beaten + unsigned(score.beats(tried[rimmed_step(d)]));
  return score.is_none() ? 255 : beaten;
}

}  // namespace

bool Frontier::is_dominated(const Label& label, LabelId by) const {
  while (by != no_label && !calendar_.dominates(labels_[by], label)) by = labels_[by].earlier;
  return by != no_label;
}

/// Most labels are judged by their tile's record, and only the rest against each of its labels.
void Frontier::keep_undominated(std::span<const LabelId> popped) {
  const Calendar calendar = calendar_;
  const bool can_expire = calendar.burn == 0 && calendar.max_turns == Calendar::unbounded;
  const std::int64_t nearly_a_turn = calendar.turn_factor * (calendar.rate - 1);
  Label* labels = labels_.data();
  Page* const* pages = pages_.entries().data();
  std::size_t kept = 0;
  std::size_t firsts = 0;
  for (const LabelId id : popped) {
    Label& label = labels[id];
    Page& page = *pages[block_of(label.node)];
    const int index = index_of(label.node);
    const LabelId earlier = page.last[index];
    Page::Record& record = page.records[index];
    const Score score = calendar.score(label.clock(), label.extra_cost);
    const std::int64_t cost = calendar.combined_cost(label.clock(), label.extra_cost);
    bool is_sure = label.may_wait && !score.is_none() && label.in_hand <= calendar.rate;
    const Score thriftiest = record.thriftiest;
    bool keeps = int(score.beats(thriftiest)) & int(cost < record.expiry);
    if (can_expire && is_sure) record.expiry = std::min(record.expiry, cost + nearly_a_turn);
    is_sure &= int(!keeps) | int(score.outsaves(thriftiest));
    record.thriftiest = Score::pick(int(keeps) & int(is_sure), score, thriftiest);
    if (!is_sure) [[unlikely]]
      keeps = !is_dominated(label, earlier);
    label.earlier = earlier;
    page.last[index] = earlier ^ ((earlier ^ id) & -LabelId{keeps});
    kept_[kept] = firsts_[firsts] = id;
    kept += std::size_t{keeps};
    firsts += std::size_t{earlier == no_label};
  }
  kept_count_ = kept;
  first_count_ = firsts;
}

std::span<Step> Frontier::choose_steps() {
  const Calendar calendar = calendar_;
  const bool has_fog = board_.fog().is_on();
  const bool prices_depend_on_origin = bool(options_->step);
  Step* out = steps_.data();
  for (std::size_t i = 0, count = kept_count_; i < count; ++i) {
    Departure& from = departures_[i];
    prepare(calendar, kept_[i], from);
    Page& page = *from.page;
    const int index = from.index;
    const TileRules& here = page.tiles[index];
    from.speaks_for_others &= !prices_depend_on_origin;
    from.score = calendar.score(from.clock, from.extra_cost);
    unsigned moves =
        page.sector.block->moves[outgoing][index] & -unsigned(calendar.can_move(from.clock));
    if (from.id == start_label || has_fog || page.sector.block->links != nullptr ||
        (int(here.behaviour) | int(here.zone)) != 0 || here.reserve == 0) [[unlikely]] {
      moves = leave_irregularly(from);
    }
    out = append_steps(out, i, moves & beaten_around(page, index, from.score));
  }
  return {steps_.data(), out};
}

/// Notes the scores with which tiles are tried, and drops the steps that others of the batch beat.
std::span<Step> Frontier::claim_tiles(std::span<Step> steps) {
  std::size_t count = 0;
  for (const Step step : steps) {
    const Departure& from = departures_[step / 8];
    Score& tried = from.page->tried_with[rimmed_landings[from.index][step % 8]];
    const bool beats = from.score.beats(tried);
    tried = Score::pick(int(beats) & int(from.speaks_for_others), from.score, tried);
    steps[count] = step;
    count += std::size_t(int(beats) | int(from.score.is_none()));
  }
  return steps.first(count);
}

void Frontier::take_steps(std::span<const Step> steps) {
  // An irregular step may add two labels, so `add` never moves them while this loop runs.
  if (!make_room(2 * steps.size() + 1)) return;
  const Calendar calendar = calendar_;
  const bool needs_full_rules = options_->step || options_->least_price;
  const int refuses = -int(options_->rules.shortfall == Shortfall::refused);
  Label* labels = labels_.data();
  LabelId count = label_count_;
  for (const Step step : steps) {
    const Departure& from = departures_[step / 8];
    const auto [page, index] = landing_of(*from.page, from.index, step % 8);
    const TileRules& to = tile(page, index);
    if (needs_full_rules || !is_ordinary(to) || (to.price & refuses) > from.clock.in_hand)
        [[unlikely]] {
      label_count_ = count;
      offer(from, page, index);
      count = label_count_;
      continue;
    }
    const Clock arrival = Calendar::paying(from.clock, std::max(to.price, 0));
    const bool is_legal = int(to.price >= 0) & int(calendar.keeps_reserve(arrival, to.reserve));

    labels[count] = Label::make(spot_in(page.number, index), arrival,
                                from.extra_cost + to.extra_cost, from.id, true);
    count += LabelId{is_legal};
  }
  label_count_ = count;
}

std::span<const TurnPosition> Frontier::settle_by_cost() {
  // A guided search looks again after each label, since the next may be nearer to the goal.
  std::array<LabelId, batch_size> popped;
  const std::span<LabelId> room = std::span(popped).first(estimate_.is_on() ? 1 : batch_size);
  while (!error_) {
    if (label_count_ > patience_) return settle_unguided();
    const LabelId first_new = label_count_;
    const std::span<Step> steps = choose_steps();
    if (estimate_.is_on()) std::ranges::reverse(steps);  // It takes the newest of equals first.
    take_steps(claim_tiles(steps));
    enqueue(first_new);

    const std::size_t count = error_ ? 0 : queue_.pop(room, steps_leave_bucket_);
    keep_undominated(room.first(count));
    const std::span<const TurnPosition> reported = report();
    if (count == 0 || !reported.empty()) return reported;
  }
  return {};
}

}  // namespace gridwend::detail
