#include "turns/frontier.hpp"

#include "base/errors.hpp"
#include "turns/checks.hpp"

namespace gridwend::detail {

void Frontier::start(const Unit& unit, const TurnOptions& options, const Errand& errand) {
  const MoveLayer& mover = *world_.find_layer(unit.mover);
  options_ = &options;
  mover_ = unit.mover;
  revision_ = revision_of(mover);
  board_.reset(mover, unit, options, errand);
  estimate_.reset(board_, errand.goals, unit.move_rate);

  const Clock clock{0, unit.moves_left.value_or(unit.move_rate),
                    std::max(unit.fuel_left.value_or(unit.fuel) - 1, 0)};
  calendar_ = {.rate = unit.move_rate,
               .first_moves = clock.in_hand,
               .tank = unit.fuel,
               .burn = int(unit.fuel > 0),
               .max_turns = errand.is_walk ? 1 : options.max_turns.value_or(errand.default_turns),
               .turn_factor = options.rules.turn_factor,
               .extra_weight = unit.move_rate * std::max(unit.fuel, 1)};
  zones_ = unit.ignores_zones ? ZoneRule::off : options.rules.zones;
  reports_passing_ = errand.reports_passing;
  error_.reset();
  begin(unit.cell, clock);
}

void Frontier::begin(Cell cell, Clock clock) {
  choose_order();
  pages_.clear();
  label_count_ = start_label;
  queue_.reset(estimate_.is_on());
  kept_count_ = 0;
  // A guided label takes the time of five in order of time, which would cover a square of twice
  // the distance. Starting again would call the game's callbacks twice for a tile.
  const std::int64_t steps = estimate_.is_on() ? estimate_.steps_from(cell) : 0;
  const bool may_give_up = estimate_.is_on() && may_go_by_time() && !options_->tile;
  patience_ = may_give_up ? steps * steps / 4 + 1'024 : too_dear;

  const Spot spot = world_.atlas.find(cell);
  Page& home = page(block_of(spot));
  const bool is_safe = !tile(home, index_of(spot)).dangerous;
  make_room(1);
  add(home, index_of(spot), clock, 0, no_label, is_safe || clock.in_hand == 0);
  goes_by_time_ ? begin_first_tick(home, index_of(spot)) : enqueue(start_label);
}

bool Frontier::may_go_by_time() const {
  // A tile keeps every label that is early but dear, so extra costs must be slight.
  constexpr int slight = 128;
  constexpr int most_ticks = 2'048;  // Empty ones are passed one by one.
  const std::int64_t most_extra = board_.most_extra_cost() * calendar_.extra_weight;
  return calendar_.tank == 0 && calendar_.longest_step() < most_ticks &&
         (most_extra == 0 || (calendar_.turn_factor >= LabelQueue::bucket_width &&
                              most_extra * slight <= calendar_.turn_factor));
}

void Frontier::choose_order() {
  goes_by_time_ = !estimate_.is_on() && may_go_by_time();
  weighs_ = !goes_by_time_ || board_.most_extra_cost() > 0;
  steps_leave_bucket_ = !goes_by_time_ && !estimate_.is_on() && !board_.fog().is_on() &&
                        calendar_.turn_factor >= LabelQueue::bucket_width &&
                        board_.least_price() > 0 && !world_.atlas.has_free_way();
}

/// For an estimate that has proved too weak to pay for itself.
std::span<const TurnPosition> Frontier::settle_unguided() {
  estimate_.turn_off();
  begin(cell_of(labels_[start_label]), labels_[start_label].clock());
  return settle();
}

std::span<const TurnPosition> Frontier::settle() {
  if (!goes_by_time_) return settle_by_cost();
  return weighs_ ? settle_by_time_and_extra() : settle_by_time();
}

Page& Frontier::page(BlockId id) {
  if (Page* known = pages_.find(id)) return *known;
  Page& fresh = *pages_.add(id, world_.atlas.block_count());
  fresh.number = std::uint32_t(pages_.entries().size() - 1);
  fresh.sector = board_.sector(id);
  fresh.rows_read = 0;
  std::ranges::fill(fresh.around, nullptr);
  std::ranges::fill(fresh.tried, 0);
  std::ranges::fill(fresh.last, no_label);
  if (goes_by_time_) std::ranges::fill(fresh.prices, 0);
  if (weighs_ && goes_by_time_) std::ranges::fill(fresh.tried_extra, too_dear);
  if (!goes_by_time_) std::ranges::fill(fresh.tried_with, Score::none());
  fresh.has_offers = false;
  return fresh;
}

void Frontier::read_row(Page& page, int row) {
  const int first = index_at(0, row);
  page.rows_read |= bit(row);
  const std::span<TileRules> tiles = board_.read_row(page.sector, row, page.tiles + first);
  if (weighs_ && goes_by_time_)
    std::fill_n(page.standings + first, block_side, Page::Standing{too_dear, too_dear});
  if (!goes_by_time_)
    std::fill_n(page.records + first, block_side, Page::Record{Score::none(), too_dear});
  for (std::size_t i = 0; i < tiles.size() && options_->tile; ++i) {
    const Result<void> checked = check_tile(tiles[i]);
    if (checked) continue;
    refuse(fail(checked.error().code, "at ", page.sector.cell(first + int(i)), ", ",
                checked.error().message));
    tiles[i].price = forbidden;
  }
  if (!goes_by_time_) return;
  for (std::uint32_t* price = page.prices + first; const TileRules& tile : tiles)
    *price++ = std::max(tile.price, 0) & -int(is_ordinary(tile));
}

void Frontier::refuse(Error error) {
  if (!error_) error_ = std::move(error);
}

void Frontier::refuse_overflow(const Label& label) {
  refuse(
      fail(ErrorCode::overflow, "the combined cost of reaching ", cell_of(label), " passes 2^62"));
}

bool Frontier::make_room(std::size_t labels) {
  constexpr std::size_t max_labels = std::size_t{1} << 30;
  const std::size_t needed = label_count_ + labels;
  if (needed > max_labels) {
    refuse(fail(ErrorCode::too_large, "the search needs over ", max_labels, " labels"));
    return false;
  }
  if (needed > labels_.size()) labels_.resize(needed + needed / 2);
  return true;
}

/// Queues the labels from `first` on.
void Frontier::enqueue(LabelId first) {
  const Calendar calendar = calendar_;
  const Label* labels = labels_.data();
  const bool is_guided = estimate_.is_on();
  for (LabelId id = first, end = label_count_; id < end; ++id) {
    const Label& label = labels[id];
    if (goes_by_time_) {
      ticks_.list(calendar.move_cost(label.clock())).push_back({id, no_label, label.extra_cost});
      continue;
    }
    std::int64_t key = calendar.combined_cost(label.clock(), label.extra_cost);
    if (is_guided) key += calendar.turn_factor * estimate_.move_cost(cell_of(label), label.in_hand);
    if (key >= too_dear) [[unlikely]]
      return refuse_overflow(label);
    queue_.push(key, id);
  }
}

}  // namespace gridwend::detail
