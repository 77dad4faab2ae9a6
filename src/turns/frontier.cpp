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
  weighs_ = unit.fuel > 0 || estimate_.is_on() || board_.may_cost_extra();
  steps_leave_bucket_ = weighs_ && !estimate_.is_on() && !board_.fog().is_on() &&
                        calendar_.turn_factor >= LabelQueue::bucket_width &&
                        board_.least_price() > 0 && !board_.has_free_way();

  pages_.clear();
  label_count_ = start_label;
  queue_.reset(estimate_.is_on());
  kept_count_ = 0;
  error_.reset();

  const Spot spot = world_.atlas.find(unit.cell);
  Page& home = page(block_of(spot));
  const bool is_safe = !tile(home, index_of(spot)).dangerous;
  make_room(1);
  add(home, index_of(spot), clock, 0, no_label, is_safe || clock.in_hand == 0);
  enqueue(start_label);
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
  if (weighs_) std::ranges::fill(fresh.tried_with, Score::none());
  fresh.has_offers = false;
  return fresh;
}

void Frontier::read_row(Page& page, int row) {
  const int first = index_at(0, row);
  page.rows_read |= bit(row);
  const std::span<TileRules> tiles = board_.read_row(page.sector, row, page.tiles + first);
  if (weighs_) std::fill_n(page.records + first, block_side, Page::Record{Score::none(), too_dear});
  for (std::size_t i = 0; i < tiles.size() && options_->tile; ++i) {
    const Result<void> checked = check_tile(tiles[i]);
    if (checked) continue;
    refuse(fail(checked.error().code, "at ", page.sector.cell(first + int(i)), ", ",
                checked.error().message));
    tiles[i].price = forbidden;
  }
}

void Frontier::refuse(Error error) {
  if (!error_) error_ = std::move(error);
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
    std::int64_t key = calendar.combined_cost(label.clock(), label.extra_cost);
    if (is_guided) key += calendar.turn_factor * estimate_.move_cost(cell_of(label), label.in_hand);
    if (key >= too_dear) [[unlikely]] {
      return refuse(fail(ErrorCode::overflow, "the combined cost of reaching ", cell_of(label),
                         " passes 2^62"));
    }
    queue_.push(key, id);
  }
}

}  // namespace gridwend::detail
