#include <cstring>

#include "turns/frontier.hpp"

// Each loop here writes its result whatever the outcome, and advances by the outcome. Conditions
// are joined with & and |, since each is a coin toss and && would branch on it.

namespace gridwend::detail {
namespace {

/// For each set of directions: its members, straight ones first, and what it covers of a 3x3
/// square.
struct DirectionSet {
  std::array<std::uint8_t, 8> members{};
  std::uint8_t size = 0;
  std::array<std::uint8_t, 3> rows{};
};

constexpr std::array<DirectionSet, 256> direction_sets = [] {
  std::array<DirectionSet, 256> sets{};
  for (unsigned mask = 0; mask < 256; ++mask) {
    for (const int direction :
         {east, south, west, north, south_east, south_west, north_west, north_east}) {
      if ((mask & bit(direction)) == 0) continue;
      sets[mask].members[sets[mask].size++] = std::uint8_t(direction);
      sets[mask].rows[compass[direction].y + 1] |= bit(compass[direction].x + 1);
    }
  }
  return sets;
}();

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

/// Where a step leads: which of the pages around, and the index there.
struct Landing {
  std::uint8_t page;
  std::uint8_t index;
};

constexpr std::array<std::array<Landing, 8>, block_cells> landings = [] {
  std::array<std::array<Landing, 8>, block_cells> all{};
  for (int index = 0; index < block_cells; ++index) {
    for (int d = 0; d < 8; ++d) {
      const Site to = Site{column_of(index), row_of(index)} + compass[d];
      all[index][d] = {std::uint8_t(4 + 3 * (to.y >> 4) + (to.x >> 4)),
                       std::uint8_t(index_at(to.x & 15, to.y & 15))};
    }
  }
  return all;
}();

constexpr int rimmed_step(int direction) {
  return compass[direction].y * Page::rimmed_side + compass[direction].x;
}

/// Whether the tile has no behaviour, zone or danger.
bool is_ordinary(const TileRules& tile) {
  return (int(tile.behaviour) | int(tile.zone) | int(tile.dangerous)) == 0;
}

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
template <bool Weighs>
void Frontier::keep_undominated(std::span<const LabelId> popped) {
  const Calendar calendar = Weighs ? calendar_ : Calendar();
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
    const bool is_first = earlier == no_label;
    bool keeps = is_first;
    bool is_sure = label.may_wait;
    if constexpr (Weighs) {
      Page::Record& record = page.records[index];
      const Score score = calendar.score(label.clock(), label.extra_cost);
      const std::int64_t cost = calendar.combined_cost(label.clock(), label.extra_cost);
      is_sure = is_sure && !score.is_none() && label.in_hand <= calendar.rate;
      const Score thriftiest = record.thriftiest;
      keeps = int(score.beats(thriftiest)) & int(cost < record.expiry);
      if (can_expire && is_sure) record.expiry = std::min(record.expiry, cost + nearly_a_turn);
      is_sure &= int(!keeps) | int(score.outsaves(thriftiest));
      record.thriftiest = Score::pick(int(keeps) & int(is_sure), score, thriftiest);
    }
    if (!is_sure) [[unlikely]]
      keeps = !is_dominated(label, earlier);
    label.earlier = earlier;
    page.last[index] = earlier ^ ((earlier ^ id) & -LabelId{keeps});
    kept_[kept] = firsts_[firsts] = id;
    kept += std::size_t{keeps};
    firsts += std::size_t{is_first};
  }
  kept_count_ = kept;
  first_count_ = firsts;
}

std::span<const TurnPosition> Frontier::report() {
  const Calendar calendar = calendar_;
  const bool reports_passing = reports_passing_;
  const bool is_guided = estimate_.is_on();
  Label* labels = labels_.data();
  Page* const* pages = pages_.entries().data();
  TurnPosition* out = positions_.data();
  for (const LabelId id : std::span(firsts_).first(first_count_)) {
    Label& label = labels[id];
    out->cell = pages[block_of(label.node)]->sector.cell(index_of(label.node));
    calendar.describe(label, *out);
    if (id == start_label) [[unlikely]]
      *out = position(id);
    const bool is_best = !is_guided || estimate_.move_cost(out->cell, label.in_hand) == 0;
    label.is_reported = int(is_best) & (int(reports_passing) | int(out->may_stop));
    out += int(label.is_reported);
  }
  return {positions_.data(), out};
}

template <bool Weighs>
std::span<Frontier::Step> Frontier::choose_steps() {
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
    if (prices_depend_on_origin) {
      from.speaks_for_others = false;
      // It can still vouch for its own tile.
      page.tried[row_of(index) + 1] |= std::uint32_t{from.may_wait} << (column_of(index) + 1);
    }
    if constexpr (Weighs) from.score = calendar.score(from.clock, from.extra_cost);
    unsigned moves =
        page.sector.block->moves[outgoing][index] & -unsigned(calendar.can_move(from.clock));
    if (from.id == start_label || has_fog || page.sector.block->links != nullptr ||
        (int(here.behaviour) | int(here.zone)) != 0 || (Weighs && here.reserve == 0)) [[unlikely]] {
      moves = leave_irregularly(from);
    }
    moves = Weighs ? moves & beaten_around(page, index, from.score)
                   : take_untried(page, index, moves, from.speaks_for_others);

    std::uint64_t members = 0;
    std::memcpy(&members, direction_sets[moves].members.data(), sizeof members);
    members += i * 0x0808'0808'0808'0808;
    std::memcpy(out, &members, sizeof members);
    out += direction_sets[moves].size;
  }
  return {steps_.data(), out};
}

/// Notes the scores with which tiles are tried, and drops the steps that others of the batch beat.
std::span<Frontier::Step> Frontier::claim_tiles(std::span<Step> steps) {
  std::size_t count = 0;
  for (const Step step : steps) {
    const Departure& from = departures_[step / 8];
    Score& tried = from.page->tried_with[Page::rimmed_index(from.index) + rimmed_step(step % 8)];
    const bool beats = from.score.beats(tried);
    tried = Score::pick(int(beats) & int(from.speaks_for_others), from.score, tried);
    steps[count] = step;
    count += std::size_t(int(beats) | int(from.score.is_none()));
  }
  return steps.first(count);
}

template <bool Weighs>
void Frontier::take_steps(std::span<const Step> steps) {
  // An irregular step may add two labels, so `add` never moves them while this loop runs.
  if (!make_room(2 * steps.size() + 1)) return;
  const Calendar calendar = Weighs ? calendar_ : Calendar();
  const bool needs_full_rules = options_->step || options_->least_price;
  const int refuses = -int(options_->rules.shortfall == Shortfall::refused);
  Label* labels = labels_.data();
  LabelId count = label_count_;
  for (const Step step : steps) {
    const Departure& from = departures_[step / 8];
    const auto [beside, index] = landings[from.index][step % 8];
    Page*& known = from.page->around[beside];
    if (known == nullptr) [[unlikely]] {
      known = &page(block_of(world_.atlas.beside(spot_in(from.page->id, from.index), step % 8)));
    }
    Page& page = *known;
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
    const bool is_new = Weighs || page.last[index] == no_label;
    labels[count] = Label::make(spot_in(page.number, index), arrival,
                                Weighs ? from.extra_cost + to.extra_cost : 0, from.id, true);
    count += LabelId(int(is_legal) & int(is_new));
  }
  label_count_ = count;
}

template <bool Weighs>
std::span<const TurnPosition> Frontier::settle_batches() {
  // A guided search looks again after each label, since the next may be nearer to the goal.
  std::array<LabelId, batch_size> popped;
  const std::span<LabelId> room = std::span(popped).first(estimate_.is_on() ? 1 : batch_size);
  while (!error_) {
    const LabelId first_new = label_count_;
    const std::span<Step> steps = choose_steps<Weighs>();
    if (estimate_.is_on()) std::ranges::reverse(steps);  // It takes the newest of equals first.
    take_steps<Weighs>(Weighs ? claim_tiles(steps) : steps);
    enqueue(first_new);

    const std::size_t count = error_ ? 0 : queue_.pop(room, steps_leave_bucket_);
    keep_undominated<Weighs>(room.first(count));
    const std::span<const TurnPosition> reported = report();
    if (count == 0 || !reported.empty()) return reported;
  }
  return {};
}

std::span<const TurnPosition> Frontier::settle() {
  return weighs_ ? settle_batches<true>() : settle_batches<false>();
}

}  // namespace gridwend::detail
