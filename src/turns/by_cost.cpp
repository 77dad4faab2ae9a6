// The search in order of combined cost, which can serve every query. Each round pops a batch of
// labels, keeps those that nothing dominates, lists their steps, drops the steps into tiles that a
// better departure has claimed, and queues the labels that the rest make.

#include "base/assert.hpp"
#include "base/bits.hpp"
#include "turns/label_search.hpp"

// Each loop here writes its result whatever the outcome, and advances by the outcome. Conditions
// are joined with & and |, since each is a coin toss and && would branch on it.

namespace gridwend::detail {
namespace {

/// The directions of the tiles that were tried only with a score that this one beats.
unsigned beaten_around(const LabelBlock& block, int index, Score score) {
  const Score* tried = block.tried_with + LabelBlock::padded_index(index);
  unsigned beaten = 0;
  for (int d = 7; d >= 0; --d) beaten = 2 * beaten + unsigned(score.beats(tried[padded_step(d)]));
  return score.is_none() ? 255 : beaten;
}

}  // namespace

/// Whether `by`, or a label that its tile kept before it, dominates `label`.
bool LabelSearch::is_dominated(const Label& label, LabelId by) const {
  // With fuel a tile keeps many labels, in order of cost. Each has more fuel than all that are a
  // turn cheaper, or they would have dominated it. So once a label that is a turn cheaper than this
  // one proves to have too little fuel, those that are a turn cheaper again need no look.
  const bool may_end_early = arithmetic_.burn != 0 &&
                             arithmetic_.max_turns == TurnArithmetic::unbounded &&
                             !arithmetic_.alternates();
  const std::int64_t a_turn = arithmetic_.turn_factor * arithmetic_.rate;
  const std::int64_t own_cost = arithmetic_.combined_cost(label.clock(), label.extra_cost);
  std::int64_t least_cost = 0;
  for (; by != no_label; by = labels_[by].earlier) {
    const Label& kept = labels_[by];
    if (arithmetic_.dominates(kept, label)) return true;
    if (!may_end_early) continue;
    const std::int64_t cost = arithmetic_.combined_cost(kept.clock(), kept.extra_cost);
    if (cost < least_cost) break;
    if (kept.may_wait && cost + a_turn <= own_cost)
      least_cost = std::max(least_cost, cost - a_turn);
  }
  return false;
}

/// The same, with two short cuts for a unit with fuel. A label with a greater range than the tile
/// has seen is kept, and one with no greater range that is a whole turn dearer is not.
bool LabelSearch::is_dominated(const Label& label, LabelId by, std::int64_t cost,
                               LabelBlock::CostRecord& record) const {
  if (arithmetic_.burn != 0 && label.may_wait && label.in_hand <= arithmetic_.rate &&
      !arithmetic_.alternates()) {
    const int range = arithmetic_.fuel_range(label.clock());
    if (range > record.range) {
      record.range = range;
      record.range_expiry = cost + arithmetic_.turn_factor * arithmetic_.rate;
      return false;
    }
    if (cost >= record.range_expiry && arithmetic_.max_turns == TurnArithmetic::unbounded)
      return true;
  }
  return is_dominated(label, by);
}

/// Most labels are judged by their tile's record, and only the rest against each of its labels.
void LabelSearch::keep_undominated(std::span<const LabelId> popped) {
  const TurnArithmetic arithmetic = arithmetic_;
  const bool can_expire = arithmetic.burn == 0 && arithmetic.max_turns == TurnArithmetic::unbounded;
  const std::int64_t nearly_a_turn = arithmetic.turn_factor * (arithmetic.rate - 1);
  Label* labels = labels_.data();
  LabelBlock* const* blocks = blocks_.entries().data();
  std::size_t kept = 0;
  std::size_t firsts = 0;
  for (const LabelId id : popped) {
    Label& label = labels[id];
    LabelBlock& block = *blocks[block_of(label.node)];
    const int index = index_of(label.node);
    const LabelId earlier = block.last[index];
    LabelBlock::CostRecord& record = block.cost_records[index];
    const Score score = arithmetic.score(label.clock(), label.extra_cost);
    const std::int64_t cost = arithmetic.combined_cost(label.clock(), label.extra_cost);
    bool is_sure = label.may_wait && !score.is_none() && label.in_hand <= arithmetic.rate;
    const Score best_score = record.best_score;
    bool keeps = int(score.beats(best_score)) & int(cost < record.expiry);
    if (can_expire && is_sure) record.expiry = std::min(record.expiry, cost + nearly_a_turn);
    is_sure &= int(!keeps) | int(score.uses_less_than(best_score));
    record.best_score = Score::pick(int(keeps) & int(is_sure), score, best_score);
    if (!is_sure) [[unlikely]]
      keeps = !is_dominated(label, earlier, cost, record);
    label.earlier = earlier;
    block.last[index] = earlier ^ ((earlier ^ id) & mask_if<LabelId>(keeps));
    kept_[kept] = to_report_[firsts] = id;
    kept += std::size_t{keeps};
    firsts += std::size_t{earlier == no_label};
  }
  kept_count_ = kept;
  report_count_ = firsts;
}

std::span<Step> LabelSearch::choose_steps() {
  const TurnArithmetic arithmetic = arithmetic_;
  const bool prices_depend_on_origin = options_->step || reader_.has_tolls();
  Step* out = steps_.data();
  for (std::size_t i = 0, count = kept_count_; i < count; ++i) {
    Departure& from = departures_[i];
    prepare(arithmetic, kept_[i], from);
    LabelBlock& block = *from.block;
    const int index = from.index;
    const TileRules& here = block.tiles[index];
    from.may_claim &= !prices_depend_on_origin;
    from.score = arithmetic.score(from.clock, from.extra_cost);
    unsigned moves = block.sources.move_block->moves[outgoing][index] &
                     -unsigned(arithmetic.can_move(from.clock));
    if (from.id == start_label || block.sources.has_other_moves ||
        (int(here.behaviour) | int(here.zone)) != 0 || here.reserve == 0) [[unlikely]] {
      moves = leave_irregularly(from);
    }
    out = append_steps(out, i * next_departure, moves & beaten_around(block, index, from.score));
  }
  return {steps_.data(), out};
}

/// Notes the scores with which tiles are tried, and drops the steps that others of the batch beat.
std::span<Step> LabelSearch::claim_tiles(std::span<Step> steps) {
  std::size_t count = 0;
  for (const Step step : steps) {
    const Departure& from = departures_[step / 8];
    Score& tried = from.block->tried_with[padded_landings[from.index][step % 8]];
    const bool beats = from.score.beats(tried);
    tried = Score::pick(int(beats) & int(from.may_claim), from.score, tried);
    steps[count] = step;
    count += std::size_t(int(beats) | int(from.score.is_none()));
  }
  return steps.first(count);
}

void LabelSearch::take_steps(std::span<const Step> steps) {
  // A step adds at most two labels. With room for them all, `add` cannot move them under this loop.
  if (!make_room(2 * steps.size() + 1)) return;
  const TurnArithmetic arithmetic = arithmetic_;
  const bool needs_full_rules =
      options_->step || options_->least_price || arithmetic.alternates() || reader_.has_tolls();
  const int refuses = -int(options_->rules.shortfall == Shortfall::refused);
  Label* labels = labels_.data();
  LabelId count = label_count_;
  for (const Step step : steps) {
    const Departure& from = departures_[step / 8];
    const auto [block, index] = landing_of(*from.block, from.index, step % 8);
    const TileRules& to = tile(block, index);
    if (needs_full_rules || flags_of(to) != 0 || (to.price & refuses) > from.clock.in_hand)
        [[unlikely]] {
      label_count_ = count;
      offer(from, block, index);
      count = label_count_;
      continue;
    }
    const Clock arrival = TurnArithmetic::paying(from.clock, std::max(to.price, 0));
    const bool is_legal = int(to.price >= 0) & int(arithmetic.keeps_reserve(arrival, to.reserve));

    labels[count] = Label::make(cell_id_in(block.number, index), arrival,
                                from.extra_cost + to.extra_cost, from.id, true);
    count += LabelId{is_legal};
  }
  GW_ASSERT(labels == labels_.data());
  label_count_ = count;
}

std::span<const TurnPosition> LabelSearch::settle_by_cost() {
  // A guided search looks again after each label, since the next may be nearer to the goal.
  std::array<LabelId, batch_size> popped;
  const std::span<LabelId> room = std::span(popped).first(heuristic_.is_on() ? 1 : batch_size);
  while (!error_) {
    if (is_at_checkpoint()) return stop_at_checkpoint();
    const LabelId first_new = label_count_;
    const std::span<Step> steps = choose_steps();
    // A guided queue gives the newest of equal labels first, and straight steps should win.
    if (heuristic_.is_on()) std::ranges::reverse(steps);
    take_steps(claim_tiles(steps));
    enqueue(first_new);

    const std::size_t count = error_ ? 0 : queue_.pop(room, steps_leave_bucket_);
    work_ += Work(count);
    keep_undominated(room.first(count));
    const std::span<const TurnPosition> reported = report();
    if (count == 0 || !reported.empty()) return reported;
  }
  return {};
}

}  // namespace gridwend::detail
