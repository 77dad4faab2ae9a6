// The members of Field that write out a whole floor.

#include <cstring>

#include "base/errors.hpp"
#include "field/field_state.hpp"
#include "field/tile_math.hpp"

namespace gridwend {

using namespace detail;

namespace {

Result<const Floor*> floor_for(const FieldState& state, int number, std::size_t size) {
  GW_TRY(state.world.locate_layer(state.mover));
  Result<const Floor*> floor = state.world.atlas.locate_floor(number);
  if (!floor) return floor;
  const Rect bounds = (*floor)->lattice.bounds();
  if (size == std::size_t(bounds.width) * bounds.height) return floor;
  return fail(ErrorCode::invalid_argument, "the array has ", size, " elements, but floor ", number,
              " is ", bounds);
}

/// Writes the part of a block that is on the floor to the floor's array.
template <class T>
void scatter(const Floor& floor, Site corner, const T* block, std::span<T> out) {
  const Lattice& lattice = floor.lattice;
  for (int y = corner.y; y < std::min(corner.y + block_side, lattice.height()); ++y) {
    const T* row = block + index_at(0, y - corner.y);
    auto [x, end] = lattice.row_span(y);
    x = std::max(x, corner.x);
    end = std::min(end, corner.x + block_side);
    if (lattice.is_verbatim()) {
      std::copy_n(row, end - x, &out[floor.offset({x, y})]);
    } else {
      for (; x < end; ++x) out[lattice.array_index({x, y})] = row[x - corner.x];
    }
  }
}

/// Writes a floor's array block by block. `fill(tile, corner, values, pitch)` gives a block's 16
/// rows; blocks with no tile get `missing`.
template <class T, class Fill>
void write_floor(const FieldState& state, const Floor& floor, std::span<T> out, T missing,
                 Fill&& fill) {
  const Lattice& lattice = floor.lattice;
  const bool is_readable = state.readable_floor(floor.number) != nullptr;
  if (lattice.grid().is_doubled()) std::ranges::fill(out, missing);
  for (BlockId id = floor.first_block; id < floor.first_block + floor.block_count(); ++id) {
    const Site corner = state.world.atlas.site(spot_in(id, 0));
    const bool is_direct = lattice.is_verbatim() && lattice.contains(corner + Offset{15, 15});
    T spare[block_cells];
    T* values = is_direct ? &out[floor.offset(corner)] : spare;
    const std::size_t pitch = is_direct ? lattice.width() : block_side;
    if (const Tile* tile = is_readable ? state.wave.tiles().find(id) : nullptr) {
      fill(*tile, corner, values, pitch);
    } else {
      for (int row = 0; row < block_side; ++row)
        std::fill_n(values + row * pitch, block_side, missing);
    }
    if (!is_direct) scatter(floor, corner, spare, out);
  }
}

/// Where no move leads, the ring keeps what it had.
void gather(const FieldState& state, const Tile& tile, Sense sense, Surround& around) {
  const Graph& graph = state.wave.graph();
  const MoveBlock& block = graph.block(tile.id);
  copy_rows({tile, state.final_below}, &around.cost[1][1], Surround::side);
  for (int row = 0; row < block_side; ++row) {
    std::memcpy(&around.entry[row + 1][1], block.entry + index_at(0, row),
                block_side * sizeof(std::uint16_t));
  }
  for (const int direction : Bits(block.exits[sense])) {
    const BlockId id = block_beside(tile.id, direction, graph.atlas().place(tile.id).stride);
    const Tile* other = state.wave.tiles().find(id);
    const std::uint16_t* entry = graph.block(id).entry;
    for (int along = 0; along < (is_diagonal(direction) ? 1 : block_side); ++along) {
      const int own =
          is_diagonal(direction) ? corner_index(direction) : border_index(direction, along);
      const int x = column_of(own) + compass[direction].x;
      const int y = row_of(own) + compass[direction].y;
      const int index = index_at(x & 15, y & 15);
      around.cost[y + 1][x + 1] = other != nullptr ? other->cost[index] : no_way;
      around.entry[y + 1][x + 1] = entry[index];
    }
  }
}

/// The arrow of each compass direction, by the parity of the cell that it starts from.
struct ArrowTable {
  explicit ArrowTable(const Lattice& lattice) {
    for (const int parity : {0, 1}) {
      const Site from = lattice.site_with_parity(parity);
      const Cell start = lattice.to_cell(from, 0);
      for (int direction = 0; direction < 8; ++direction) {
        const Cell end = lattice.to_cell(from + compass[direction], 0);
        arrows[parity][direction] = {std::int8_t(end.x - start.x), std::int8_t(end.y - start.y)};
      }
    }
  }

  Arrow arrows[2][8];
};

/// The direction of `next`, or -1.
int direction_of_next(const Descent& descent, const Floor& floor, Spot spot, Site site) {
  const Spot to = descent.wave.graph().entry(spot) != 0 ? descent.next(spot) : no_spot;
  Move best{to, no_way, along_way};
  unsigned directions = 0;  // Several, on a floor so narrow that both seams lead to one cell.
  descent.wave.graph().for_each_move(spot, reversed(descent.wave.sense()), [&](const Move& move) {
    if (move.other != to || move.cost > best.cost) return;
    if (move.cost < best.cost) directions = 0;
    best = move;
    directions |= bit(move.direction) & 0xFF;
  });
  return directions != 0 ? descent.prefer(floor, site, directions) : -1;
}

std::string steps_text(Cost cost, Cost unit) {
  const std::int64_t tenths = (std::abs(std::int64_t{cost}) * 20 + unit) / (2 * unit);
  return concat(cost < 0 ? "-" : "", tenths / 10, cost % unit == 0 ? "" : concat('.', tenths % 10));
}

}  // namespace

Result<void> Field::copy_costs(std::span<Cost> out, int floor) const {
  const Result<const Floor*> found = floor_for(*state_, floor, out.size());
  if (!found) return found.error();
  write_floor(*state_, **found, out, no_way,
              [&](const Tile& tile, Site, Cost* costs, std::size_t pitch) {
                copy_rows({tile, state_->final_below}, costs, pitch);
              });
  return {};
}

Result<void> Field::copy_arrows(std::span<Arrow> out, int floor) const {
  const Result<const Floor*> found = floor_for(*state_, floor, out.size());
  if (!found) return found.error();
  const Floor& on = **found;
  const Graph& graph = state_->wave.graph();
  const Descent descent = state_->descent();
  const Sense sense = reversed(state_->wave.sense());
  const ArrowTable table(on.lattice);
  const bool is_plain =
      descent.pays_for_steps && state_->revision == graph.layer().log().revision();
  Surround around{};
  write_floor(*state_, on, out, Arrow{},
              [&](const Tile& tile, Site corner, Arrow* arrows, std::size_t pitch) {
                const MoveBlock& block = graph.block(tile.id);
                const bool by_vector = is_plain && block.links == nullptr;
                std::uint8_t descents[block_cells];
                if (by_vector) {
                  gather(*state_, tile, sense, around);
                  find_descents(around, block.moves[sense], sense,
                                {graph.length(east), graph.length(south_east)}, descents);
                }
                for (int index = 0; index < block_cells; ++index) {
                  const Spot spot = spot_in(tile.id, index);
                  const Site site = corner + Offset{column_of(index), row_of(index)};
                  int direction = -1;
                  if (!by_vector) {
                    direction = direction_of_next(descent, on, spot, site);
                  } else if (descents[index] != 0 && !state_->sources.holds_own(tile, spot)) {
                    direction = descent.prefer(on, site, descents[index]);
                  }
                  arrows[row_of(index) * pitch + column_of(index)] =
                      direction < 0 ? Arrow{} : table.arrows[on.lattice.parity(site)][direction];
                }
              });
  return {};
}

Result<std::string> Field::to_text(int floor) const {
  const Result<const Floor*> found = state_->world.atlas.locate_floor(floor);
  if (!found) return found.error();
  const Floor& on = **found;
  const Rect bounds = on.lattice.bounds();
  std::vector<Cost> costs(std::size_t(bounds.width) * bounds.height);
  GW_TRY(copy_costs(costs, floor));

  const auto word_at = [&](int x, int y) -> std::string {
    const Cell cell{bounds.x + x, bounds.y + y, floor};
    const Cost cost = costs[std::size_t(y) * bounds.width + x];
    if (cost != no_way) return steps_text(cost, unit());
    if (!on.lattice.contains(cell)) return "";
    return state_->layer()->entry(on.spot(on.lattice.to_site(cell))) == 0 ? "#" : ".";
  };
  std::size_t width = 1;
  for (const Cost cost : costs)
    width = cost != no_way ? std::max(width, steps_text(cost, unit()).size()) : width;
  std::string text;
  for (int y = 0; y < bounds.height; ++y) {
    for (int x = 0; x < bounds.width; ++x) {
      const std::string word = word_at(x, y);
      text.append(width - word.size() + (x > 0 ? 1 : 0), ' ').append(word);
    }
    while (!text.empty() && text.back() == ' ') text.pop_back();
    text += '\n';
  }
  return text;
}

}  // namespace gridwend
