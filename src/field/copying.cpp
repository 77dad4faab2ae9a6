// These are the members of Field that write out a whole floor.

#include <bitset>
#include <cstring>

#include "base/errors.hpp"
#include "base/memory.hpp"
#include "field/cost_block_math.hpp"
#include "field/field_state.hpp"

namespace gridwend {

using namespace detail;

namespace {

Result<const Floor*> floor_for(const FieldState& state, int number, std::size_t size) {
  GW_TRY(state.world.locate_layer(state.mover));
  Result<const Floor*> floor = state.world.atlas.locate_bounded_floor(number);
  if (!floor) return floor;
  const Rect bounds = (*floor)->lattice.bounds();
  if (size == std::size_t(bounds.width) * bounds.height) return floor;
  return fail(ErrorCode::invalid_argument, "the array has ", size, " elements, but floor ", number,
              " is ", bounds);
}

/// Writes the part of a block that is on the floor to the floor's array.
template <class T>
void scatter(const Floor& floor, Coords corner, const T* block, std::span<T> out) {
  const Lattice& lattice = floor.lattice;
  for (int y = corner.y; y < std::min(corner.y + block_side, lattice.height()); ++y) {
    const T* row = block + index_at(0, y - corner.y);
    auto [x, end] = lattice.row_span(y);
    x = std::max(x, corner.x);
    end = std::min(end, corner.x + block_side);
    if (lattice.is_verbatim()) {
      std::copy_n(row, end - x, &out[floor.row_major({x, y})]);
    } else {
      for (; x < end; ++x) out[lattice.array_index({x, y})] = row[x - corner.x];
    }
  }
}

/// Writes a floor's array block by block. `fill(cost_block, corner, values, pitch)` gives a block's
/// 16 rows, and blocks that the search has not touched get `missing`.
template <class T, class Fill>
void write_floor(const FieldState& state, const Floor& floor, std::span<T> out, T missing,
                 Fill&& fill) {
  const Lattice& lattice = floor.lattice;
  const bool is_readable = state.readable_floor(floor.number) != nullptr;
  if (lattice.grid().is_doubled()) std::ranges::fill(out, missing);
  for (BlockId id = floor.first_block; id < floor.first_block + floor.slot_count(); ++id) {
    const Coords corner = state.world.atlas.coords(cell_id_in(id, 0));
    const bool is_direct = lattice.is_verbatim() && lattice.contains(corner + Offset{15, 15});
    T spare[block_cells];
    T* values = is_direct ? &out[floor.row_major(corner)] : spare;
    const std::size_t pitch = is_direct ? lattice.width() : block_side;
    if (const CostBlock* cost_block =
            is_readable ? state.block_search.cost_blocks().find(id) : nullptr) {
      fill(*cost_block, corner, values, pitch);
    } else {
      for (int row = 0; row < block_side; ++row)
        std::fill_n(values + row * pitch, block_side, missing);
    }
    if (!is_direct) scatter(floor, corner, spare, out);
  }
}

/// Copies a block and the ring of cells around it. Where no move leads, the ring keeps what it had.
/// Returns false if their costs do not give the prices of all moves, or are not at hand.
bool gather(const FieldState& state, const CostBlock& cost_block, Sense sense, Surround& around) {
  const Graph& graph = state.block_search.graph();
  const auto is_even = [&](BlockId id) {
    return graph.ready_block(id) != nullptr && !graph.ready_block(id)->is_uneven();
  };
  if (!is_even(cost_block.id)) return false;
  const MoveBlock& block = *graph.ready_block(cost_block.id);
  copy_rows({cost_block, state.final_below}, &around.cost[1][1], Surround::side);
  for (int row = 0; row < block_side; ++row) {
    std::memcpy(&around.entry[row + 1][1], block.entry + index_at(0, row),
                block_side * sizeof(std::uint16_t));
  }
  for (const int direction : Bits(block.exits[sense])) {
    const BlockId id = graph.atlas().block_beside(cost_block.id, direction);
    const CostBlock* other = state.block_search.cost_blocks().find(id);
    if (!is_even(id)) return false;
    const std::uint16_t* entry = graph.ready_block(id)->entry;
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
  return true;
}

/// Holds the arrow of each compass direction, by the parity of the cell that it starts from.
struct ArrowTable {
  explicit ArrowTable(const Lattice& lattice) {
    for (const int parity : {0, 1}) {
      const Coords from = lattice.coords_with_parity(parity);
      const Cell start = lattice.to_cell(from, 0);
      for (int direction = 0; direction < 8; ++direction) {
        const Cell end = lattice.to_cell(from + compass[direction], 0);
        arrows[parity][direction] = {std::int8_t(end.x - start.x), std::int8_t(end.y - start.y)};
      }
    }
  }

  Arrow arrows[2][8];
};

/// Returns the direction of `next`, or -1 if it makes no move or takes a way.
int direction_of_next(const Descent& descent, const Floor& floor, CellId cell_id, Coords coords) {
  const CellId to =
      descent.block_search.graph().entry(cell_id) != 0 ? descent.next(cell_id) : no_cell_id;
  Move best{to, no_way, along_way};
  // A floor may be so narrow that several directions lead to one cell.
  unsigned directions = 0;
  descent.block_search.graph().for_each_move(cell_id, reversed(descent.block_search.sense()),
                                             [&](const Move& move) {
                                               if (move.other != to || move.cost > best.cost)
                                                 return;
                                               if (move.cost < best.cost) directions = 0;
                                               best = move;
                                               directions |= bit(move.direction) & 0xFF;
                                             });
  return directions != 0 ? descent.prefer(floor, coords, directions) : -1;
}

/// Writes a cost in steps, to a tenth, so that it ends at `end`. Returns where it starts.
char* write_steps(Cost cost, Cost unit, char* end) {
  const auto size = unsigned(std::abs(cost));
  const unsigned rest = size % unit;
  const auto tenths = unsigned((std::uint64_t{rest} * 20 + unit) / (2 * std::uint64_t(unit)));
  if (rest != 0) {
    *--end = char('0' + tenths % 10);
    *--end = '.';
  }
  unsigned whole = size / unit + tenths / 10;
  do *--end = char('0' + whole % 10);
  while ((whole /= 10) != 0);
  if (cost < 0) *--end = '-';
  return end;
}

/// Returns the length of the longest text. It is that of the least or the greatest cost, either
/// among all costs or among those with a fraction.
std::size_t widest_steps(std::span<const Cost> costs, Cost unit) {
  Cost extremes[2][2] = {};
  for (const Cost cost : costs) {
    if (cost == no_way) continue;
    Cost& extreme = extremes[int(cost < 0)][int(cost % unit != 0)];
    if (std::abs(cost) > std::abs(extreme)) extreme = cost;
  }
  char text[16];
  const char* start = std::end(text);
  for (const auto& pair : extremes) {
    for (const Cost cost : pair)
      start = std::min<const char*>(start, write_steps(cost, unit, std::end(text)));
  }
  return std::end(text) - start;
}

}  // namespace

Result<void> Field::copy_costs(std::span<Cost> out, int floor) const {
  const Result<const Floor*> found = floor_for(*state_, floor, out.size());
  if (!found) return found.error();
  write_floor(*state_, **found, out, no_way,
              [&](const CostBlock& cost_block, Coords, Cost* costs, std::size_t pitch) {
                copy_rows({cost_block, state_->final_below}, costs, pitch);
              });
  return {};
}

Result<void> Field::copy_arrows(std::span<Arrow> out, int floor) const {
  const Result<const Floor*> found = floor_for(*state_, floor, out.size());
  if (!found) return found.error();
  const Floor& on = **found;
  const Graph& graph = state_->block_search.graph();
  const Descent descent = state_->lenient_descent();
  const Sense sense = reversed(state_->block_search.sense());
  const ArrowTable table(on.lattice);
  const bool is_plain = descent.pays_for_steps && descent.final_below == state_->final_below &&
                        state_->stale_costs.is_empty() && state_->cursor.is_at_end(graph.logs());
  Surround around{};
  write_floor(
      *state_, on, out, Arrow{},
      [&](const CostBlock& cost_block, Coords corner, Arrow* arrows, std::size_t pitch) {
        std::uint8_t descents[block_cells];
        const bool is_gathered = is_plain && gather(*state_, cost_block, sense, around);
        if (is_gathered) {
          find_descents(around, graph.ready_block(cost_block.id)->moves[sense], sense,
                        {graph.length(east), graph.length(south_east)}, descents);
        }
        std::bitset<block_cells> is_linked;
        for (const Link& link : graph.links_in(cost_block.id)) is_linked[link.index] = true;
        for (int index = 0; index < block_cells; ++index) {
          const CellId cell_id = cell_id_in(cost_block.id, index);
          const Coords coords = corner + Offset{column_of(index), row_of(index)};
          int direction = -1;
          if (!is_gathered || is_linked[index]) {
            direction = direction_of_next(state_->descent_from(cell_id), on, cell_id, coords);
          } else if (descents[index] != 0 && !state_->sources.holds_own(cost_block, cell_id)) {
            direction = descent.prefer(on, coords, descents[index]);
          }
          arrows[row_of(index) * pitch + column_of(index)] =
              direction < 0 ? Arrow{} : table.arrows[on.lattice.parity(coords)][direction];
        }
      });
  return {};
}

Result<std::string> Field::to_text(int floor) const {
  return or_out_of_memory("the text", [&]() -> Result<std::string> {
    const Result<const Floor*> found = state_->world.atlas.locate_bounded_floor(floor);
    if (!found) return found.error();
    const Floor& on = **found;
    const Rect bounds = on.lattice.bounds();
    Vector<Cost> costs(std::size_t(bounds.width) * bounds.height);
    GW_TRY(copy_costs(costs, floor));

    const Cost step = step_cost();
    const std::size_t pitch = widest_steps(costs, step) + 1;
    const MoveLayer& layer = *state_->layer();
    std::string text;
    text.reserve(costs.size() * pitch);
    const Cost* cost = costs.data();
    for (int y = bounds.y; y < bounds.y + bounds.height; ++y) {
      const std::size_t start = text.size();
      text.append(bounds.width * pitch - 1, ' ');
      for (int x = 0; x < bounds.width; ++x, ++cost) {
        char* end = text.data() + start + (x + 1) * pitch - 1;
        const Cell cell{bounds.x + x, y};
        if (*cost != no_way) {
          write_steps(*cost, step, end);
        } else if (on.lattice.contains(cell)) {
          end[-1] = layer.entry(on.cell_id(on.lattice.to_coords(cell))) == 0 ? '#' : '.';
        }
      }
      text.erase(text.find_last_not_of(' ') + 1) += '\n';
    }
    return text;
  });
}

}  // namespace gridwend
