#include "turns/label_search.hpp"

#include "base/assert.hpp"
#include "base/errors.hpp"
#include "turns/checks.hpp"

namespace gridwend::detail {

void LabelSearch::start(const Unit& unit, const TurnOptions& options, const TurnQuery& query) {
  GW_ASSERT(std::ranges::is_sorted(query.goals));
  options_ = &options;
  goals_ = query.goals;
  heuristic_.reset(reader_, query.goals, unit.move_rate);

  const Clock clock{0, unit.moves_left.value_or(unit.move_rate),
                    std::max(unit.fuel_left.value_or(unit.fuel) - 1, 0)};
  const bool alternates =
      options.rules.alternating_diagonals && reader_.mover().rules().grid.is_eight_way();
  starts_odd_ = alternates && unit.diagonals_taken % 2 != 0 && clock.in_hand > 0;
  arithmetic_ = {.rate = unit.move_rate,
                 .first_moves = clock.in_hand,
                 .tank = unit.fuel,
                 .burn = int(unit.fuel > 0),
                 .max_turns = query.is_walk ? 1 : options.max_turns.value_or(query.default_turns),
                 .score_bias = alternates ? Score::too_late : 0,
                 .turn_factor = options.rules.turn_factor,
                 .extra_weight = unit.move_rate * std::max(unit.fuel, 1)};
  zones_ = unit.ignores_zones ? ZoneRule::off : options.rules.zones;
  reports_passing_ = query.reports_passing;
  may_forfeit_moves_ = reader_.attacks_after_move();
  are_verbatim_ = true;
  is_paused_ = is_exhausted_ = has_goal_bounds_ = false;
  bound_allowance_ = 0;
  goal_bounds_.clear();
  bound_queue_.clear();
  error_.reset();
  blocks_.clear();
  begin(unit.cell, clock);
}

void LabelSearch::begin(Cell cell, Clock clock) {
  choose_order();
  label_count_ = start_label;
  queue_.reset(heuristic_.is_on());
  kept_count_ = 0;
  review_at_ = cost_limit;
  if (heuristic_.is_on() && may_go_by_time()) {
    // A guided label takes as long as five in the search by time, which would cover a square of
    // twice the distance. So past this count, giving up the heuristic is the better bet.
    const std::int64_t steps = heuristic_.steps_from(cell);
    review_at_ = steps * steps / 4 + 1'024;
  } else if (!goals_.empty() && !goes_by_time_ && !has_goal_bounds_) {
    // A search of up to ten milliseconds is not worth the game's callbacks for more of the map.
    review_at_ = 1 << 17;
  }
  label_checkpoint_ = std::min(review_at_, label_limit());

  const CellId cell_id = world_.atlas.find(cell);
  LabelBlock& home = block_at(block_of(cell_id));
  const bool is_safe = !tile(home, index_of(cell_id)).dangerous;
  make_room(1);
  add(home, index_of(cell_id), clock, 0, no_label, is_safe || clock.in_hand == 0, starts_odd_);
  goes_by_time_ ? open_first_bucket(home, index_of(cell_id)) : enqueue(start_label);
}

bool LabelSearch::may_go_by_time() const {
  // In order of time a tile keeps every label that is early but dear, so extra costs must be
  // slight.
  constexpr int slight = 128;
  constexpr int most_buckets = 2'048;  // The queue passes empty buckets one by one.
  const std::int64_t most_extra = reader_.most_extra_cost() * arithmetic_.extra_weight;
  return arithmetic_.tank == 0 && !arithmetic_.alternates() &&
         arithmetic_.longest_step() < most_buckets &&
         (most_extra == 0 || (arithmetic_.turn_factor >= LabelQueue::bucket_width &&
                              most_extra * slight <= arithmetic_.turn_factor));
}

void LabelSearch::choose_order() {
  goes_by_time_ = !heuristic_.is_on() && may_go_by_time();
  compares_extras_ = !goes_by_time_ || reader_.most_extra_cost() > 0;
  steps_leave_bucket_ = !goes_by_time_ && !heuristic_.is_on() && !has_goal_bounds_ &&
                        !reader_.attacks_after_move() && !reader_.fog().is_on() &&
                        arithmetic_.turn_factor >= LabelQueue::bucket_width &&
                        reader_.least_price() > 0 && !world_.atlas.has_free_way();
}

void LabelSearch::restart() {
  const Label first = labels_[start_label];
  const Cell cell = cell_of(first);
  heuristic_.turn_off();
  // The search by cost keeps the rules that it has read, so no `tile` callback is asked twice.
  if (may_go_by_time()) blocks_.clear();
  for (LabelBlock* block : blocks_.entries()) {
    clear_labels(*block);
    std::ranges::fill(block->cost_records,
                      LabelBlock::CostRecord{Score::none(), cost_limit, cost_limit, -1});
  }
  begin(cell, first.clock());
}

std::int64_t LabelSearch::label_limit() const {
  if (options_->max_labels) return *options_->max_labels;
  return (1 << 24) + 16 * tiles_touched();
}

/// Does what falls due between batches. False if the search cannot go on in this call.
bool LabelSearch::pass_checkpoint() {
  if (label_count_ > label_limit()) {
    refuse(fail(ErrorCode::too_large, "the search needs more than ", label_limit(),
                " labels (raise max_labels)"));
    return false;
  }
  if (label_count_ > review_at_) may_go_by_time() ? restart() : seek_goal_bounds();
  label_checkpoint_ = std::min(review_at_, label_limit());
  return !error_ && work_ < work_end_;
}

std::span<const TurnPosition> LabelSearch::settle(Batch out) {
  positions_ = out.data();
  std::span<const TurnPosition> tiles;
  do {
    is_paused_ = false;
    tiles = !goes_by_time_     ? settle_by_cost()
            : compares_extras_ ? settle_by_time_and_extra()
                               : settle_by_time();
  } while (is_paused_ && pass_checkpoint());
  is_paused_ = is_paused_ && !error_;
  is_exhausted_ = tiles.empty() && !is_paused_ && !error_;
  return tiles;
}

void LabelSearch::clear_labels(LabelBlock& block) const {
  std::ranges::fill(block.tried, 0);
  std::ranges::fill(block.last, no_label);
  if (compares_extras_ && goes_by_time_) std::ranges::fill(block.tried_extra, cost_limit);
  if (!goes_by_time_) std::ranges::fill(block.tried_with, Score::none());
  block.has_offers = false;
}

LabelBlock& LabelSearch::block_at(BlockId id) {
  if (LabelBlock* known = blocks_.find(id)) return *known;
  LabelBlock& fresh = *blocks_.add(id, world_.atlas.block_count());
  fresh.number = std::uint32_t(blocks_.entries().size() - 1);
  fresh.sources = reader_.sources(id);
  fresh.rows_read = fresh.rows_priced = 0;
  std::ranges::fill(fresh.around, nullptr);
  fresh.around[4] = &fresh;
  are_verbatim_ &= fresh.sources.is_verbatim;
  if (goes_by_time_) std::ranges::fill(fresh.prices, 0);
  clear_labels(fresh);
  if (constexpr LabelId grown = 512; goes_by_time_ && label_count_ >= grown) read_ahead(fresh);
  return fresh;
}

/// A search that has grown will use most of a new block. So the block is joined to its neighbours
/// and read at once, and the loops need not stop for each part.
void LabelSearch::read_ahead(LabelBlock& block) {
  const BlockSources& sources = block.sources;
  for (const int direction : Bits(unsigned{sources.move_block->exits[outgoing]})) {
    const int place = 4 + 3 * compass[direction].y + compass[direction].x;
    block.around[place] = blocks_.find(world_.atlas.block_beside(block.id, direction));
    if (block.around[place] != nullptr) block.around[place]->around[8 - place] = &block;
  }
  for (int row = 0; row < block_side && sources.is_finished; ++row) {
    if (sources.move_block->open[row] != 0 && !price_row(block, row)) read_row(block, row);
  }
}

/// Fills a row of `prices` alone. False if that has been done, or its steps need more.
bool LabelSearch::price_row(LabelBlock& block, int row) {
  if (compares_extras_ || !block.sources.is_bare() || (block.rows_priced & bit(row)) != 0)
    return false;
  block.rows_priced |= bit(row);
  reader_.price_row(block.sources, row, block.prices + index_at(0, row));
  return true;
}

void LabelSearch::read_row(LabelBlock& block, int row) {
  const int first = index_at(0, row);
  block.rows_read |= bit(row);
  const std::span<TileRules> tiles = reader_.read_row(block.sources, row, block.tiles + first);
  if (compares_extras_ && goes_by_time_)
    std::fill_n(block.time_records + first, block_side,
                LabelBlock::TimeRecord{cost_limit, cost_limit});
  if (!goes_by_time_)
    std::fill_n(block.cost_records + first, block_side,
                LabelBlock::CostRecord{Score::none(), cost_limit, cost_limit, -1});
  for (std::size_t i = 0; i < tiles.size() && options_->tile; ++i) {
    const Result<void> checked = check_tile(tiles[i]);
    if (checked) continue;
    refuse(fail(checked.error().code, "at ", block.sources.cell(first + int(i)), ", ",
                checked.error().message));
    tiles[i].price = forbidden;
  }
  if (const std::optional<Cell> cell = reader_.overflowed())
    refuse(fail(ErrorCode::overflow, "the price of ", *cell, " with its surcharges passes 2^31"));
  if (!goes_by_time_) return;
  block.rows_priced |= bit(row);
  std::ranges::transform(tiles, block.prices + first, quick_price);
}

void LabelSearch::refuse(Error error) {
  if (!error_) error_ = std::move(error);
}

void LabelSearch::refuse_overflow(const Label& label) {
  refuse(
      fail(ErrorCode::overflow, "the combined cost of reaching ", cell_of(label), " passes 2^62"));
}

bool LabelSearch::grow_labels(std::size_t needed) {
  if (needed > std::size_t{most_labels}) {
    refuse(fail(ErrorCode::too_large, "the search needs over ", most_labels, " labels"));
    return false;
  }
  const std::size_t size = std::min<std::size_t>(needed + needed / 2, most_labels);
  if (const Result<void> room = check_memory("the search", std::uint64_t{size} * sizeof(Label));
      !room) {
    refuse(room.error());
    return false;
  }
  labels_.resize(size);
  return true;
}

/// Queues the labels from `first` on.
void LabelSearch::enqueue(LabelId first) {
  const TurnArithmetic arithmetic = arithmetic_;
  const Label* labels = labels_.data();
  const bool is_guided = heuristic_.is_on();
  for (LabelId id = first, end = label_count_; id < end; ++id) {
    const Label& label = labels[id];
    if (goes_by_time_) {
      const std::int64_t wait = arithmetic.move_cost(label.clock()) - buckets_.now();
      GW_ASSERT(wait >= 0 && wait <= arithmetic.longest_step());
      buckets_.ahead()[wait]->push({label.extra_cost, id, no_label});
      continue;
    }
    std::int64_t key = arithmetic.combined_cost(label.clock(), label.extra_cost);
    if (is_guided)
      key += arithmetic.turn_factor * heuristic_.move_cost(cell_of(label), label.in_hand);
    if (has_goal_bounds_) key += goal_bound(label);
    if (key >= cost_limit) [[unlikely]]
      return refuse_overflow(label);
    queue_.push(key, id);
  }
}

}  // namespace gridwend::detail
