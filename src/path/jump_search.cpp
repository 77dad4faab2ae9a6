#include "path/jump_search.hpp"

#include <cstring>

#include "base/bits.hpp"

namespace gridwend::detail {
namespace {

/// Corners a block, below which jumping is faster than the wave.
constexpr double few_corners = 5;
constexpr double few_corners_with_landmarks = 1;

/// A diagonal scan is put off once routes along it are this many steps longer than the best hope.
constexpr int patience = 16;

constexpr int cells_a_word = 56;
constexpr int stamp_shift = 40;

/// The cells of a line from `at` on: upwards from bit 0, or backwards, downwards from bit 63.
template <bool Forwards>
std::uint64_t cells_from(const std::uint8_t* line, int at) {
  std::uint64_t word = 0;
  std::memcpy(&word, line + (at >> 3) - (Forwards ? 0 : 7), sizeof word);
  return Forwards ? word >> (at & 7) : word << (7 - (at & 7));
}

}  // namespace

bool JumpSearch::suits(const MoveLayer& layer, const Floor& floor, bool has_landmarks) {
  const Outline& outline = layer.outline(floor.number);
  const Outline::Census& census = outline.census();
  return outline.has_lines() && layer.cheapest() == layer.dearest() && floor.barriers.empty() &&
         census.linked == 0 &&
         std::int64_t{floor.lattice.width() + floor.lattice.height()} *
                 layer.rules().grid.lengths.diagonal <
             longest &&
         census.corners <=
             census.blocks * (has_landmarks ? few_corners_with_landmarks : few_corners);
}

Cost JumpSearch::estimate(Site site) const {
  const int across = std::abs(site.x - goal_.x);
  const int down = std::abs(site.y - goal_.y);
  return lengths_.straight * std::max(across, down) +
         (lengths_.diagonal - lengths_.straight) * std::min(across, down);
}

void JumpSearch::push(Site site, Cost length, unsigned directions) {
  const Cost hope = length + estimate(site);
  if (hope >= best_) return;
  queue_.push(hope,
              ~std::uint32_t(nodes_.size()));  // Of equals the newest, which has come farthest.
  nodes_.push_back({site, length, current_, std::uint8_t(directions)});
}

JumpSearch::Seen& JumpSearch::seen(Site site) {
  const std::uint64_t place = std::uint64_t(site.y) << 20 | unsigned(site.x);
  const std::uint64_t key = stamp_ << stamp_shift | place;
  for (std::size_t slot = place * 0x9E3779B97F4A7C15 >> 36;; ++slot) {
    Seen& entry = seen_[slot & (seen_.size() - 1)];
    if (entry.key == key) return entry;
    if (entry.key >> stamp_shift != stamp_) return entry = {key, no_way};
  }
}

void JumpSearch::reach_jump_point(Site site, Cost length, unsigned directions) {
  if (length + estimate(site) >= best_) return;
  Cost& known = seen(site).length;
  if (length >= known) return;
  known = length;
  push(site, length, directions);
  nodes_.back().is_jump_point = true;
  if (2 * nodes_.size() < seen_.size()) return;
  std::vector<Seen> old(4 * std::bit_ceil(nodes_.size()));
  old.swap(seen_);
  for (const auto& [key, best] : old) {
    if (key >> stamp_shift == stamp_)
      seen({int(key & 0xFFFFF), int(key >> 20 & 0xFFFFF)}).length = best;
  }
}

template <int Direction>
[[gnu::always_inline]] inline void JumpSearch::scan_straight(Site from, Cost length) {
  constexpr bool is_across = (Direction & 2) == 0;
  constexpr bool forwards = Direction < west;
  const BitLines& lines = is_across ? outline_->rows() : outline_->columns();
  const int number = is_across ? from.y : from.x;
  const int start = is_across ? from.x : from.y;
  const std::uint8_t* line = lines.line(number);

  // A route may have to turn where a cell beside the line is open and the one before it is not.
  const auto openings = [](std::uint64_t beside) {
    return beside & (forwards ? ~beside << 1 : ~beside >> 1);
  };
  int distance = 0;
  unsigned directions = bit(Direction);
  bool is_open = true;
  for (;; distance += cells_a_word) {
    if (distance >= scan_limit_) break;
    const int at = forwards ? start + distance : start - distance;
    const std::uint64_t own = cells_from<forwards>(line, at);
    const std::uint64_t before = openings(cells_from<forwards>(line - lines.pitch(), at));
    const std::uint64_t after = openings(cells_from<forwards>(line + lines.pitch(), at));
    constexpr std::uint64_t sentinel = std::uint64_t{1}
                                       << (forwards ? cells_a_word + 1 : 62 - cells_a_word);
    const std::uint64_t stops = ~own | before | after | sentinel;
    const int steps = forwards ? std::countr_zero(stops) : std::countl_zero(stops);
    if (steps > cells_a_word) continue;
    const int position = forwards ? steps : 63 - steps;
    constexpr int turn =
        Direction == east || Direction == north ? 1 : -1;  // Towards the line after.
    constexpr unsigned to_after = bit(turned(Direction, turn)) | bit(turned(Direction, 2 * turn));
    constexpr unsigned to_before =
        bit(turned(Direction, -turn)) | bit(turned(Direction, -2 * turn));
    directions |= (after >> position & 1) * to_after | (before >> position & 1) * to_before;
    is_open = (own >> position & 1) != 0;
    distance += steps;
    break;
  }

  if (number == (is_across ? goal_.y : goal_.x)) {
    const int to_goal = ((is_across ? goal_.x : goal_.y) - start) * (forwards ? 1 : -1);
    if (to_goal >= 0 && to_goal <= distance) {
      if (length + to_goal * lengths_.straight < best_) best_parent_ = current_;
      best_ = std::min(best_, length + to_goal * lengths_.straight);
      return;
    }
  }
  if (!is_open) return;
  const Site end = from + Offset{compass[Direction].x * distance, compass[Direction].y * distance};
  length += distance * lengths_.straight;
  directions == bit(Direction) ? push(end, length, directions)
                               : reach_jump_point(end, length, directions);
}

template <int Direction>
void JumpSearch::scan_diagonal(Site from, Cost length) {
  constexpr Offset step = compass[Direction];
  const BitLines& rows = outline_->rows();
  for (;;) {
    const int left = from.x + std::min(step.x, 0);
    const std::uint8_t* line = rows.line(from.y);
    if ((cells_from<true>(line, left) & cells_from<true>(line + step.y * rows.pitch(), left) & 3) !=
        3)
      return;
    from = from + step;
    length += lengths_.diagonal;
    if (length + estimate(from) > put_off_above_) return push(from, length, fan(Direction));
    scan_straight<turned(Direction, -1)>(from, length);
    scan_straight<turned(Direction, 1)>(from, length);
  }
}

void JumpSearch::expand(const Node& node) {
  for (const int direction : Bits(node.directions)) {
    switch (direction) {
      case east: scan_straight<east>(node.site, node.length); break;
      case south: scan_straight<south>(node.site, node.length); break;
      case west: scan_straight<west>(node.site, node.length); break;
      case north: scan_straight<north>(node.site, node.length); break;
      case south_east: scan_diagonal<south_east>(node.site, node.length); break;
      case south_west: scan_diagonal<south_west>(node.site, node.length); break;
      case north_west: scan_diagonal<north_west>(node.site, node.length); break;
      default: scan_diagonal<north_east>(node.site, node.length); break;
    }
  }
}

Cost JumpSearch::run(const MoveLayer& layer, const Floor& floor, Site from, Site to, Cost limit,
                     std::vector<Cell>& cells) {
  outline_ = &layer.outline(floor.number);
  lengths_ = layer.rules().grid.lengths;
  goal_ = to;
  scan_limit_ = cells_a_word + 2 * std::max(std::abs(from.x - to.x), std::abs(from.y - to.y));
  best_ = limit + 1;
  current_ = 0;
  nodes_.clear();
  queue_.clear();
  if (++stamp_ >> (64 - stamp_shift) != 0) {
    std::fill(seen_.begin(), seen_.end(), Seen{});
    stamp_ = 1;
  }

  push(from, 0, 0xFF);
  while (!queue_.empty() && queue_.top().priority < best_) {
    put_off_above_ = std::min(queue_.top().priority + patience * lengths_.straight, best_);
    current_ = ~queue_.top().item;
    queue_.pop();
    const Node node = nodes_[current_];
    if (!node.is_jump_point || node.length == seen(node.site).length) expand(node);
  }
  if (best_ > limit) return no_way;
  list_cells(floor, cells);
  return best_;
}

// From its parent a node is reached by diagonal steps and then straight ones.
void JumpSearch::list_cells(const Floor& floor, std::vector<Cell>& cells) const {
  const auto for_each_leg = [&](auto&& visit) {
    Site end = goal_;
    for (std::uint32_t node = best_parent_;; node = nodes_[node].parent) {
      visit(nodes_[node].site, end);
      end = nodes_[node].site;
      if (node == 0) return;
    }
  };
  std::size_t count = 1;
  for_each_leg([&](Site from, Site to) {
    count += std::max(std::abs(to.x - from.x), std::abs(to.y - from.y));
  });
  cells.resize(count);
  cells.back() = floor.lattice.to_cell(goal_, floor.number);
  Cell* out = &cells.back();
  for_each_leg([&](Site from, Site to) {
    const Cell first = floor.lattice.to_cell(from, floor.number);
    const Offset sign{to.x < from.x ? -1 : 1, to.y < from.y ? -1 : 1};
    const Offset size{std::abs(to.x - from.x), std::abs(to.y - from.y)};
    const int steps = std::max(size.x, size.y);
    out -= steps;
    for (int i = 0; i < steps; ++i)
      out[i] = {first.x + sign.x * std::min(i, size.x), first.y + sign.y * std::min(i, size.y),
                first.floor};
  });
}

}  // namespace gridwend::detail
