#include "world/mask_builder.hpp"

#include <algorithm>
#include <cstring>

#include "base/assert.hpp"
#include "base/bits.hpp"
#include "base/compiler.hpp"
#include "world/relief.hpp"

namespace gridwend::detail {
namespace {

/// A window needs this many cells a side, with room around it for the greatest `Rules::reach`.
constexpr int widest_window =
    block_side + 2 + 2 * (max_footprint_reach + (max_footprint_reach + 1) / 2);

bool crawls_matter(const Floor& floor, const Rules& rules) {
  return rules.crawl_pace != full_pace && !floor.crawls.empty();
}

void bar(MoveBlock& block, int index, Sense sense, unsigned directions) {
  std::uint8_t& moves = block.moves[sense][index];
  block.has_ledges |= int((moves & directions) != 0) & int(block.entry[index] != 0);
  moves &= ~directions;
}

/// Calls `visit(heading)` for each direction that a barrier can lie in.
template <class Visit>
void for_each_heading(Grid grid, Visit&& visit) {
  grid.neighbourhood = Neighbourhood::eight;
  for (const Offset heading : grid.directions()) visit(heading);
}

}  // namespace

MovePattern move_pattern(const Lattice& lattice, const Rules& rules) {
  unsigned by_parity[2] = {};
  for (const Offset heading : rules.grid.directions()) {
    for (const int parity : {0, 1}) by_parity[parity] |= bit(lattice.direction(parity, heading));
  }
  MovePattern pattern;
  for (int i = 0; i < block_cells; ++i) {
    pattern[i] = std::uint8_t(by_parity[lattice.parity({column_of(i), row_of(i)})]);
  }
  return pattern;
}

Barriers barriers_of_body(const Floor& floor, const Rules& rules, Coords position,
                          const HiddenCells* hidden) {
  if (rules.reach == 0 || floor.barriers.empty()) return floor.barriers_at(position, hidden);
  const Lattice& lattice = floor.lattice;
  const int parity = lattice.parity(position);
  Barriers all{};
  for (const Offset part : rules.footprint) {
    const auto coords = lattice.wrapped(position + lattice.displacement(parity, part));
    const Barriers own = coords ? floor.barriers_at(*coords, hidden) : Barriers{};
    if (own == Barriers{} || !floor.is_loaded(*coords)) continue;
    for_each_heading(rules.grid, [&](Offset heading) {
      const unsigned theirs = bit(lattice.direction(lattice.parity(*coords), heading));
      for (const Sense sense : {outgoing, incoming}) {
        if ((own[sense] & theirs) != 0) all[sense] |= bit(lattice.direction(parity, heading));
      }
    });
  }
  return all;
}

// Writes the costs of `count` single cells to `out`, from `start` eastwards and across seams. It
// leaves the elements for positions off the floor as they were.
GW_ALWAYS_INLINE void MaskBuilder::read_costs(Coords start, int count, std::uint16_t* out) const {
  const Lattice& lattice = floor_.lattice;
  const std::uint16_t* costs = rules_.costs.data();
  const std::size_t listed = rules_.costs.size();
  const int y = rules_.grid.wraps_y() ? modulo(start.y, lattice.height()) : start.y;
  const auto [first, width] =
      y >= 0 && y < lattice.height() ? lattice.row_span(y) : std::pair(0, 0);
  for (int done = 0; done < count;) {
    const int x =
        rules_.grid.wraps_x() && width > 0 ? modulo(start.x + done, width) : start.x + done;
    if (x < first || x >= width) {
      done += x < first ? first - x : count;
      continue;
    }
    const int run = std::min({count - done, width - x, floor_.is_paged() ? 16 - (x & 15) : count});
    const Terrain* terrain = &floor_.terrain[floor_.offset({x, y})];
    if (listed == 0) {
      std::memcpy(out + done, terrain, run * sizeof(Terrain));
    } else {
      for (int i = 0; i < run; ++i) {
        const auto id = std::uint16_t(terrain[i]);
        out[done + i] = id < listed ? costs[id] : id;
      }
    }
    if (crawls_matter(floor_, rules_)) {
      const std::uint8_t* crawls = &floor_.crawls[floor_.offset({x, y})];
      for (int i = 0; i < run; ++i) {
        if (crawls[i] != 0) out[done + i] = rules_.crawl_cost(out[done + i]);
      }
    }
    for (int i = 0; hidden_ != nullptr && i < run; ++i) {
      if ((*hidden_)(floor_.cell_id({x + i, y}))) out[done + i] = 1;
    }
    if (floor_.is_endless()) {
      const unsigned loaded = floor_.land[floor_.slot_of({x, y})].loaded[y & 15] >> (x & 15);
      for (const int i : Bits(~loaded & (bit(run) - 1))) out[done + i] = 0;
    }
    for (int i = 0; i < run && !layers_.empty();) {
      const int in_block = std::min(run - i, block_side - (x + i) % block_side);
      layers_.add_to(floor_.cell_id({x + i, y}), in_block, out + done + i);
      i += in_block;
    }
    done += run;
  }
}

MaskBuilder::MaskBuilder(const Floor& floor, const Rules& rules, Coords corner,
                         const LayerSum& layers, const HiddenCells* hidden)
    : floor_(floor),
      rules_(rules),
      layers_(layers),
      hidden_(hidden),
      corner_(corner),
      has_barriers_(has_barriers_in_reach()) {
  if (rules.reach > 0) {
    cover_footprint();
    if (has_barriers_) block_straddled_walls();
    return;
  }
  // Away from the edges, and where terrain numbers are the costs, the window is a plain copy.
  const Coords first = corner + compass[north_west];
  if (rules.costs.empty() && layers.empty() && hidden == nullptr && !crawls_matter(floor, rules) &&
      floor.lattice.surrounds(first, first + Offset{span - 1, span - 1})) {
    if (floor.is_paged()) {
      copy_pages();
      return;
    }
    const Terrain* terrain = &floor.terrain[floor.offset(first)];
    const std::size_t width = floor.lattice.width();
    for (int row = 0; row < span; ++row)
      std::memcpy(entry_[row], terrain + row * width, span * sizeof(Terrain));
    return;
  }
  for (int row = 0; row < span; ++row) {
    std::ranges::fill(entry_[row], 0);
    read_costs(first + Offset{0, row}, span, entry_[row]);
  }
}

// Land that is not loaded is stored as wall, which blocks this mover.
void MaskBuilder::copy_pages() {
  int row = 0;
  for (const auto& [down, rows] : {std::pair(-1, 1), {0, block_side}, {block_side, 1}}) {
    const auto cells_at = [&, y = down](int x) {
      return &floor_.terrain[floor_.offset(corner_ + Offset{x, y})];
    };
    const Terrain* left = cells_at(-1);
    const Terrain* middle = cells_at(0);
    const Terrain* right = cells_at(block_side);
    for (int start = 0; start < rows * block_side; start += block_side, ++row) {
      entry_[row][0] = std::uint16_t(left[start]);
      std::memcpy(&entry_[row][1], middle + start, block_side * sizeof(Terrain));
      entry_[row][span - 1] = std::uint16_t(right[start]);
    }
  }
}

bool MaskBuilder::has_barriers_in_reach() const {
  if (floor_.barriers.empty() || rules_.reach == 0) return !floor_.barriers.empty();
  const int margin = rules_.reach + 1;
  for (int y = -margin; y < block_side + margin; ++y) {
    for (int x = -margin; x < block_side + margin; ++x) {
      const std::optional<Coords> coords = floor_.lattice.wrapped(corner_ + Offset{x, y});
      if (coords && floor_.barriers_at(*coords) != Barriers{}) return true;
    }
  }
  return false;
}

// Gives each position of the window the highest cost that the footprint covers there, or 0 if it
// covers a blocked cell. Each part of the footprint is one shifted copy of the cells' costs, so the
// work is a maximum over whole rows, which compilers vectorise. On hexes the shift depends on the
// parity of the position, so there is a pass for each parity.
void MaskBuilder::cover_footprint() {
  const int reach = rules_.reach;
  const Coords first = corner_ + compass[north_west];
  constexpr int padded = 24;  // A row of whole vectors.
  GW_ASSERT(span + 2 * reach <= widest_window);
  std::uint16_t costs[widest_window][widest_window + padded - span];
  for (int row = 0; row < span + 2 * reach; ++row) {
    std::ranges::fill(costs[row], 0);
    read_costs(first + Offset{-reach, row - reach}, padded + 2 * reach, costs[row]);
  }
  for (int parity = 0; parity <= int(rules_.grid.is_hex()); ++parity) {
    // Subtracting the bias keeps the order of costs as signed numbers, but wraps a blocked cell's 0
    // round to the highest. One maximum then finds both the dearest cell and any blocked one.
    constexpr int bias = 0x8001;
    std::int16_t dearest[span][padded];
    for (auto& row : dearest) std::ranges::fill(row, INT16_MIN);
    for (const Offset part : rules_.footprint) {
      const Offset shift = floor_.lattice.displacement(parity, part);
      for (int row = 0; row < span; ++row) {
        const std::uint16_t* covered = &costs[row + reach + shift.y][reach + shift.x];
        for (int x = 0; x < padded; ++x)
          dearest[row][x] = std::max(dearest[row][x], std::int16_t(covered[x] - bias));
      }
    }
    for (int row = 0; row < span; ++row) {
      for (int x = 0; x < padded; ++x) {
        if (parity == 0 || floor_.lattice.parity(first + Offset{x, row}) == 1)
          entry_[row][x] = std::uint16_t(dearest[row][x] + bias);
      }
    }
  }
}

// Blocks each position at which a thin wall would run between two cells of the footprint. A one-way
// edge does not count.
void MaskBuilder::block_straddled_walls() {
  const Lattice& lattice = floor_.lattice;
  const Footprint& body = rules_.footprint;
  const auto straddles = [&](Coords position, Offset part) {
    const Coords coords =
        *lattice.wrapped(position + lattice.displacement(lattice.parity(position), part));
    const Barriers barriers = floor_.barriers_at(coords, hidden_);
    const unsigned walls = barriers[outgoing] & barriers[incoming];
    bool found = false;
    if (walls == 0) return found;
    Grid sides = rules_.grid;
    sides.neighbourhood = Neighbourhood::four;
    for (const Offset side : sides.directions()) {
      found |=
          (walls & bit(lattice.direction(lattice.parity(coords), side))) != 0 &&
          std::binary_search(body.begin(), body.end(), Offset{part.x + side.x, part.y + side.y});
    }
    return found;
  };
  for (int row = 0; row < span; ++row) {
    for (int x = 0; x < span; ++x) {
      const Coords position = corner_ + Offset{x - 1, row - 1};
      for (const Offset part : body) {
        if (entry_[row][x] != 0 && straddles(position, part)) entry_[row][x] = 0;
      }
    }
  }
}

bool MaskBuilder::is_solid() const { return is_blocked_inside(entry_); }

void MaskBuilder::bar_steep_moves(MoveBlock& block) const {
  const Relief relief(floor_, rules_, corner_, block_side, hidden_);
  if (!relief.is_steep()) return;
  for (int index = 0; index < block_cells; ++index) {
    const Offset at{column_of(index), row_of(index)};
    unsigned open = 0;
    for (int side = 0; side < 8; side += 2)
      open |= unsigned(entry_[at.y + 1 + compass[side].y][at.x + 1 + compass[side].x] != 0) << side;
    for (const Sense sense : {outgoing, incoming})
      bar(block, index, sense, ~relief.allowed(at, sense, open));
  }
}

void MaskBuilder::fill_in(const MovePattern& pattern, MoveBlock& block) const {
  find_moves(entry_, rules_.grid.corners, pattern.data(), block);
  block.dearest_toll = 0;
  block.is_wide = block.has_ledges = false;
  const Lattice& lattice = floor_.lattice;
  const bool is_plain = !has_barriers_ && lattice.surrounds(corner_, corner_ + Offset{15, 15});
  for (int row = 0; row < block_side && !is_plain; ++row) {
    const int y = corner_.y + row;
    const int used = y < lattice.height()
                         ? std::clamp(lattice.row_span(y).second - corner_.x, 0, block_side)
                         : 0;
    // Past a seam the window repeats the floor, but the padding of the block must stay blocked.
    std::fill_n(block.entry + index_at(0, row) + used, block_side - used, 0);
    for (int x = 0; x < used && has_barriers_; ++x) {
      const Coords position{corner_.x + x, y};
      const Barriers barred = rules_.reach > 0 ? barriers_of_body(floor_, rules_, position, hidden_)
                                               : floor_.barriers_at(position, hidden_);
      for (const Sense sense : {outgoing, incoming})
        bar(block, index_at(x, row), sense, barred[sense]);
    }
  }
  if (!floor_.heights.empty() && rules_.feels_heights()) bar_steep_moves(block);
  if (!layers_.empty()) block.note_sums();
}

}  // namespace gridwend::detail
