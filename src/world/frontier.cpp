#include "world/frontier.hpp"

#include <bitset>

namespace gridwend::detail {
namespace {

/// Returns the cells of a block that have one that is not loaded within `margin` rows and columns.
BitRows exposed_cells(const Land& land, Coords place, int margin) {
  Word rows[3 * block_side] = {};
  for (int y = -1; y <= 1; ++y) {
    for (int x = -1; x <= 1; ++x) {
      const BitRows& loaded = land[land.slot_at(place + Offset{x, y})].loaded;
      for (int row = 0; row < block_side; ++row)
        rows[(y + 1) * block_side + row] |= Word{loaded[row] ^ 0xFFFFU} << (x + 1) * block_side;
    }
  }
  BitRows exposed{};
  for (int row = 0; row < block_side; ++row) {
    Word bits = 0;
    for (int y = -margin; y <= margin; ++y) bits |= rows[block_side + row + y];
    for (int x = 0; x < margin && bits != 0; ++x) bits |= bits << 1 | bits >> 1;
    exposed[row] = std::uint16_t(bits >> block_side);
  }
  return exposed;
}

}  // namespace

unsigned moves_to_unloaded(const MoveLayer& layer, CellId cell_id, Sense sense) {
  const Floor& floor = layer.atlas().floor_of(cell_id);
  const Lattice& lattice = floor.lattice;
  const Rules& rules = layer.rules();
  const Coords coords = layer.atlas().coords(cell_id);
  const int index = index_of(cell_id);
  unsigned missing =
      layer.pattern(floor.number)[index] & ~layer.block(block_of(cell_id)).moves[sense][index];
  // A diagonal that cuts no corner needs the sides beside it, which have moves of their own.
  if (rules.grid.is_eight_way() && rules.grid.corners != Corners::always) missing &= 0x55;
  if (missing != 0) missing &= ~barriers_of_body(floor, rules, coords)[sense];
  for (const int direction : Bits(missing)) {
    const Coords position = coords + compass[direction];
    bool lacks_land = false;
    bool is_blocked = false;
    for (const Offset part : rules.footprint) {
      const Coords cell = position + lattice.displacement(lattice.parity(position), part);
      const bool is_loaded = lattice.contains(cell) && floor.is_loaded(cell);
      lacks_land |= !is_loaded;
      is_blocked |= is_loaded ? rules.cost_of(floor, cell) == 0 : !lattice.contains(cell);
    }
    if (!lacks_land || is_blocked) missing &= ~bit(direction);
  }
  return missing;
}

bool Frontier::is_reached_from(const Graph& graph, CellId start) {
  catch_up(graph.layer());
  const Regions& regions = graph.layer().regions();
  graph.start_reachable(start, reachable_);
  return std::ranges::any_of(
      cells_, [&](CellId cell_id) { return reachable_.includes(regions, regions.at(cell_id)); });
}

bool Frontier::leads_to(const Graph& graph, CellId goal) {
  catch_up(graph.layer());
  const Regions& regions = graph.layer().regions();
  reachable_.clear();
  for (const CellId cell_id : cells_) reachable_.add_start(regions.at(cell_id));
  return reachable_.includes(regions, regions.at(goal));
}

void Frontier::catch_up(const MoveLayer& layer) {
  if (revision_ == layer.log().stamp()) return;
  revision_.reset();
  cells_.clear();
  layer.atlas().for_each_floor([&](const Floor& floor) {
    if (floor.is_endless()) list_floor(layer, floor);
  });
  revision_ = layer.log().stamp();
}

void Frontier::list_floor(const MoveLayer& layer, const Floor& floor) {
  const int margin = std::min(layer.rules().reach + 1, block_side);
  floor.for_each_slot([&](Slot slot, Coords) {
    const BlockId id = floor.land[slot].id;
    const MoveBlock& block = layer.block(id);
    // The far end of a way that comes out on land that is not loaded is at the edge too.
    for (const Link& link : layer.links_in(id)) {
      if (!floor.land.is_loaded(slot, link.index) && layer.entry(link.other) != 0)
        cells_.push_back(link.other);
    }
    if (block.dearest == 0) return;
    const BitRows exposed = exposed_cells(floor.land, floor.land[slot].place, margin);
    std::bitset<block_cells> is_listed;
    for (int row = 0; row < block_side; ++row) {
      for (const int column : Bits(unsigned(exposed[row] & block.open[row]))) {
        const int index = index_at(column, row);
        const int label = layer.regions().pieces_of(id).label(index);
        const CellId cell_id = cell_id_in(id, index);
        if (is_listed[label] || (moves_to_unloaded(layer, cell_id, outgoing) |
                                 moves_to_unloaded(layer, cell_id, incoming)) == 0)
          continue;
        cells_.push_back(cell_id);
        is_listed[label] = true;
      }
    }
  });
}

}  // namespace gridwend::detail
