#include "turns/frontier.hpp"

#include "base/errors.hpp"

namespace gridwend::detail {
namespace {

constexpr std::int64_t max_combined_cost = std::int64_t{1} << 62;
constexpr std::size_t max_labels = std::size_t{1} << 30;
constexpr int unbounded = std::numeric_limits<int>::max();
/// A price that takes whatever is in hand, and is never refused for that.
constexpr int whole_turn = -1;

constexpr std::array<int, 8> gate_step = [] {
  std::array<int, 8> steps{};
  for (int d = 0; d < 8; ++d) steps[d] = compass[d].y * Page::gate_side + compass[d].x;
  return steps;
}();

bool allows_stop(const TileRules& tile) {
  return !tile.dangerous && tile.behaviour != Behaviour::dont_stop;
}

}  // namespace

void Frontier::start(const Unit& unit, const TurnOptions& options, const Errand& errand) {
  const MoveLayer& mover = *world_.find_layer(unit.mover);
  options_ = &options;
  mover_ = unit.mover;
  revision_ = mover.log().revision();
  board_.reset(mover, unit, options, errand);
  estimate_.reset(board_, errand.goals, unit.move_rate);

  const Clock clock{0, unit.moves_left.value_or(unit.move_rate),
                    std::max(unit.fuel_left.value_or(unit.fuel) - 1, 0)};
  rate_ = unit.move_rate;
  first_moves_ = clock.in_hand;
  tank_ = unit.fuel;
  burn_ = int(tank_ > 0);
  max_turns_ = errand.is_walk ? 1 : options.max_turns.value_or(errand.default_turns);
  least_price_ = options.least_price.value_or(0);
  turn_factor_ = options.rules.turn_factor;
  extra_weight_ = std::int64_t{rate_} * std::max(tank_, 1);
  longest_range_ = std::max(fuel_range(clock), extra_weight_);
  zones_ = unit.ignores_zones ? ZoneRule::off : options.rules.zones;
  is_strict_ = options.rules.shortfall == Shortfall::refused;
  reports_passing_ = errand.reports_passing;

  pages_.clear();
  label_count_ = start_label;
  queue_.reset(estimate_.is_on());
  unexpanded_ = no_label;
  error_.reset();

  const Spot spot = world_.atlas.find(unit.cell);
  Page& home = page(block_of(spot));
  const bool is_safe = !tile(home, index_of(spot)).dangerous;
  add(home, index_of(spot), clock, 0, no_label, is_safe || clock.in_hand == 0);
}

Page& Frontier::page(BlockId id) {
  if (Page* known = pages_.find(id)) return *known;
  Page& fresh = *pages_.add(id, world_.atlas.block_count());
  fresh.number = std::uint32_t(pages_.entries().size() - 1);
  fresh.sector = board_.sector(id);
  std::fill_n(fresh.around, 9, nullptr);
  std::fill_n(fresh.progress, block_cells, Page::unread);
  std::fill(std::begin(fresh.gates), std::end(fresh.gates), Gate::open());
  return fresh;
}

[[gnu::cold, gnu::noinline]] void Frontier::refuse(Error error) {
  if (!error_) error_ = std::move(error);
}

[[gnu::always_inline]] inline const TileRules& Frontier::tile(Page& page, int index) {
  TileRules& tile = page.tiles[index];
  if (page.progress[index] != Page::unread) return tile;
  page.progress[index] = Page::read;
  page.first[index] = no_label;
  board_.read(page.sector, index, tile);
  if (tile.extra_cost < 0) [[unlikely]] {
    refuse(fail(ErrorCode::invalid_argument, "extra_cost at ", page.sector.cell(index),
                " must be 0 or more, not ", tile.extra_cost));
    tile.price = forbidden;
  }
  return tile;
}

/// Whether `label` can match whatever `other` goes on to do, at no more cost. More in hand is never
/// worse, since a unit can wait wherever another ends its turn. With less, it has to wait here.
[[gnu::always_inline]] inline bool Frontier::dominates(const Label& label,
                                                       const Label& other) const {
  const int waits = int(label.in_hand < other.in_hand);
  const std::int64_t turns_ahead = other.turn - label.turn - waits;
  const std::int64_t lead =
      turns_ahead * rate_ * turn_factor_ + (other.extra_cost - label.extra_cost) * extra_weight_;
  // No branches: each of these tests is a coin toss.
  return (int(lead >= 0) & int(label.spare_turns - waits * burn_ >= other.spare_turns) &
          int(waits <= (int(label.may_wait) & int(other.in_hand <= rate_))) &
          (int(turns_ahead >= 0) | int(max_turns_ == unbounded))) != 0;
}

[[gnu::always_inline]] inline void Frontier::add(Page& page, int index, Clock clock,
                                                 std::int64_t extra_cost, LabelId parent,
                                                 bool may_wait) {
  if (label_count_ >= labels_.size()) [[unlikely]] {
    if (label_count_ >= max_labels) {
      return refuse(fail(ErrorCode::too_large, "the search needs over ", max_labels, " labels"));
    }
    labels_.resize(std::max<std::size_t>(256, 2 * labels_.size()));
  }
  Label* labels = labels_.data();
  Label fresh{extra_cost,
              spot_in(page.number, index),
              parent,
              no_label,
              clock.turn,
              std::uint16_t(clock.in_hand),
              std::uint16_t(clock.spare_turns),
              may_wait};
  for (LabelId id = page.first[index]; id != no_label; id = labels[id].next) {
    if (dominates(labels[id], fresh)) return;
    labels[id].is_dominated |= dominates(fresh, labels[id]);
  }
  std::int64_t moves = move_cost(clock);
  if (estimate_.is_on()) moves += estimate_.move_cost(page.sector.cell(index), clock.in_hand);
  const std::int64_t key = moves * turn_factor_ + extra_cost * extra_weight_;
  if (key >= max_combined_cost) [[unlikely]] {
    return refuse(fail(ErrorCode::overflow, "the combined cost of reaching ",
                       page.sector.cell(index), " passes 2^62"));
  }
  const LabelId id = label_count_++;
  fresh.next = std::exchange(page.first[index], id);
  labels[id] = fresh;
  queue_.push(key, id);
}

[[gnu::always_inline]] inline bool Frontier::begin_next_turn(Clock& clock) const {
  clock = {clock.turn + 1, rate_, clock.spare_turns - burn_};
  return clock.turn < max_turns_ && clock.spare_turns >= 0;
}

/// Takes a step at this time, if the rules allow it.
[[gnu::always_inline]] inline bool Frontier::arrive(const Departure& from, Clock clock, int price,
                                                    Page& page, int index) {
  const TileRules& to = page.tiles[index];
  const bool can_stop = allows_stop(to);
  clock.in_hand = price == whole_turn ? 0 : std::max(clock.in_hand - price, 0);
  if (!can_stop && clock.in_hand == 0) return false;
  if (burn_ != 0 && (to.reserve < 0 || fuel_range(clock) < to.reserve)) return false;
  add(page, index, clock, from.extra_cost + to.extra_cost, from.id, can_stop);
  return true;
}

/// Returns false if the same step from another tile might turn out better.
[[gnu::always_inline]] inline bool Frontier::offer(const Departure& from, Page& page, int index,
                                                   std::optional<int> way_steps) {
  const TileRules& to = tile(page, index);
  int price = to.price;
  if (price < 0 || to.behaviour == Behaviour::ignore) return true;
  if (way_steps) {
    price = int(std::min<std::int64_t>(std::int64_t{*way_steps} * options_->rules.whole_move,
                                       unbounded));
  }
  bool is_typical = true;
  if (options_->step) {
    is_typical = false;
    price = options_->step(from.page->sector.cell(from.index), page.sector.cell(index), price);
    if (price < 0) return false;
  }
  if (price < least_price_ && !way_steps) [[unlikely]] {
    refuse(fail(ErrorCode::invalid_argument, "the step into ", page.sector.cell(index), " costs ",
                price, ", which is below least_price ", least_price_));
    return false;
  }

  int charge = price;
  if (to.zone != Zone::free) {
    if (zones_ == ZoneRule::ends_on_entry) charge = whole_turn;
    if (from.is_in_zone && zones_ == ZoneRule::bars_crossing && to.zone != Zone::occupied) {
      return false;
    }
    if (from.is_in_zone && zones_ == ZoneRule::ends_on_crossing &&
        board_.share_controller(from.page->sector.cell(from.index), page.sector.cell(index))) {
      charge = whole_turn;
      is_typical = false;
    }
  }

  // Waiting first is of use only if the unit cannot take the step now and wait after it.
  for (Clock clock = from.clock;;) {
    const bool is_affordable = !is_strict_ || price <= clock.in_hand;
    if (is_affordable && arrive(from, clock, charge, page, index) && allows_stop(to)) break;
    if (!from.may_wait || clock.in_hand >= rate_ || !begin_next_turn(clock)) break;
  }
  return is_typical;
}

[[gnu::noinline]] void Frontier::offer_move(const Departure& from, Spot to,
                                            std::optional<int> way_steps) {
  offer(from, page(block_of(to)), index_of(to), way_steps);
}

[[gnu::always_inline]] inline Gate Frontier::gate(Clock clock, std::int64_t extra_cost) const {
  return Gate(move_cost(clock), extra_cost, burn_ * (longest_range_ - fuel_range(clock)));
}

/// A step's outcome depends on the tile entered and not on the tile left, as a rule. So once a
/// departure has tried a tile, those that are no better need not: each tile is tried about once.
[[gnu::always_inline]] inline void Frontier::expand_in_block(const Departure& from,
                                                             unsigned moves) {
  Page& home = *from.page;
  const int column = column_of(from.index);
  const int row = row_of(from.index);
  Gate* gates = home.gates + (row + 1) * Page::gate_side + column + 1;
  const Gate departure = gate(from.clock, from.extra_cost);
  if (!departure.is_open()) {
    unsigned admitted = 0;
#pragma GCC unroll 8
    for (int d = 7; d >= 0; --d) {
      admitted = 2 * admitted + unsigned(gates[gate_step[d]].admits(departure));
    }
    moves &= admitted;
  }
  for (const int direction : Bits(moves)) {
    const int x = column + compass[direction].x;
    const int y = row + compass[direction].y;
    Page*& beside = home.around[4 + 3 * (y >> 4) + (x >> 4)];
    if (beside == nullptr) beside = &page(home.id + (y >> 4) * home.sector.floor->stride + (x >> 4));
    if (offer(from, *beside, index_at(x & 15, y & 15), std::nullopt) && from.may_wait) {
      gates[gate_step[direction]] = departure;
    }
  }
}

/// Calls `visit(spot, way_steps)` for seams and ways, and for all other steps if `with_steps`.
template <class Visit>
void Frontier::for_each_other_move(const Departure& from, bool with_steps, Visit&& visit) {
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

[[gnu::always_inline]] inline std::optional<Frontier::Departure> Frontier::depart(LabelId id) {
  const Label& label = labels_[id];
  Page& home = page_of(label);
  const int index = index_of(label.node);
  const TileRules& here = home.tiles[index];
  if (here.behaviour == Behaviour::dont_leave || rate_ == 0) return std::nullopt;
  // Arithmetic, since whether the turn is spent cannot be predicted.
  const int is_spent = int(label.in_hand == 0);
  const Clock clock{label.turn + is_spent, label.in_hand + is_spent * rate_,
                    label.spare_turns - is_spent * burn_};
  Departure from{
      id, &home, index, clock, label.extra_cost, label.may_wait, here.zone != Zone::free};

  if (burn_ != 0 && here.reserve == 0 && label.may_wait && label.turn + 1 < max_turns_) {
    const Clock refilled{label.turn + 1, rate_, tank_ - 1};
    if (is_spent != 0) {
      from.clock = refilled;
    } else {
      add(home, index, refilled, from.extra_cost, id, true);
    }
  }
  if (from.clock.turn >= max_turns_ || from.clock.spare_turns < 0) return std::nullopt;
  return from;
}

[[gnu::always_inline]] inline void Frontier::expand(LabelId id) {
  const std::optional<Departure> from = depart(id);
  if (!from) return;
  const Sector& sector = from->page->sector;
  const bool is_ordinary = sector.block->entry[from->index] != 0 &&
                           !(board_.fog().is_on() && board_.fog().is_near(sector.cell(from->index)));
  if (is_ordinary) expand_in_block(*from, sector.block->moves[outgoing][from->index]);
  if (is_ordinary && sector.block->links == nullptr) return;
  const Departure copy = *from;  // So that the original can stay in registers.
  for_each_other_move(copy, !is_ordinary,
                      [&](Spot to, std::optional<int> steps) { offer_move(copy, to, steps); });
}

[[gnu::always_inline]] inline void Frontier::describe(Cell cell, Clock clock,
                                                      std::int64_t extra_cost,
                                                      TurnPosition& position) const {
  position.cell = cell;
  position.turn = clock.turn + int(clock.in_hand == 0);
  position.arrival_turn = clock.turn + 1;
  // A free step at the start of a turn leaves the clock where the turn before ended.
  position.moves_left = clock.in_hand == rate_ && clock.turn > 0 ? 0 : clock.in_hand;
  position.fuel_left = burn_ != 0 && rate_ != 0 ? int(fuel_range(clock) / rate_) : 0;
  position.move_cost = move_cost(clock);
  position.extra_cost = extra_cost;
  position.combined_cost = position.move_cost * turn_factor_ + extra_cost * extra_weight_;
}

[[gnu::always_inline]] inline void Frontier::describe(LabelId id, TurnPosition& position) const {
  const Label& label = labels_[id];
  describe(page_of(label).sector.cell(index_of(label.node)), label.clock(), label.extra_cost,
           position);
  position.may_stop = label.may_wait;
  if (id != start_label) return;
  position.turn = 0;
  position.fuel_left = label.spare_turns + burn_;
  position.may_stop = true;
}

TurnPosition Frontier::position(LabelId id) const {
  TurnPosition position;
  describe(id, position);
  return position;
}

TurnStep Frontier::wait_after(LabelId id) const {
  const Label& label = labels_[id];
  TurnStep wait{{}, true, true};
  describe(position(id).cell, {label.turn, 0, label.spare_turns}, label.extra_cost, wait);
  return wait;
}

std::span<TurnPosition> Frontier::settle(std::span<TurnPosition> out) {
  std::size_t count = 0;
  for (LabelId id = std::exchange(unexpanded_, no_label);;) {
    if (id != no_label) expand(id);
    do {
      id = error_ ? no_label : queue_.pop();
      if (id == no_label) return out.first(count);
    } while (labels_[id].is_dominated);

    Label& label = labels_[id];
    Page::Progress& progress = page_of(label).progress[index_of(label.node)];
    if (progress == Page::settled || !(reports_passing_ || may_stop(id))) continue;
    progress = Page::settled;
    label.is_best = true;
    describe(id, out[count]);
    if (++count < out.size()) continue;
    unexpanded_ = id;
    return out;
  }
}

LabelId Frontier::follow(LabelId from, Spot to) {
  const std::optional<Departure> departure = depart(from);
  if (!departure) return no_label;
  const LabelId before = label_count_;
  for_each_other_move(*departure, true, [&](Spot other, std::optional<int> steps) {
    if (other == to) offer_move(*departure, to, steps);
  });
  return label_count_ > before ? label_count_ - 1 : no_label;
}

}  // namespace gridwend::detail
