// This file has the members of Graph that take an overlay, and that apply it to a single cell.
// patching.cpp applies it to whole blocks.

#include "base/errors.hpp"
#include "world/graph.hpp"
#include "world/proximity.hpp"

namespace gridwend::detail {

Result<void> check_overlay(const Overlay& overlay, const Atlas& atlas) {
  for (const Cell cell : overlay.blocked) GW_TRY(atlas.check_spans(cell, "overlay cell"));
  for (const auto& [cell, extra] : overlay.dearer) {
    GW_TRY(atlas.check_spans(cell, "overlay cell"));
    if (extra < 0 || extra > max_entry_cost) {
      return fail(ErrorCode::invalid_argument, "surcharge ", extra, " at ", cell,
                  " is not between 0 and ", max_entry_cost);
    }
  }
  for (const WayId way : overlay.closed_ways) {
    if (atlas.ways().find(way) == nullptr) {
      return fail(ErrorCode::stale_id, "the overlay closes a way that this world does not have");
    }
  }
  if (overlay.only_floor) GW_TRY(atlas.locate_floor(*overlay.only_floor));
  return check_layers(overlay.layers, &atlas.cost_layers());
}

void Graph::reset(const MoveLayer& layer, const Overlay* overlay, int scale) {
  // A search that names the same layers as the last one, and no cells, finds its patches ready.
  const bool keeps_patches = is_patched_ && overlay != nullptr && &layer == layer_ &&
                             overrides_.empty() && overlay->blocked.empty() &&
                             overlay->dearer.empty() &&
                             std::ranges::equal(layers_, overlay->layers);
  if (!keeps_patches) {
    drop_patches();
    overrides_.clear();
    layers_.clear();
    is_patched_ = false;
  }
  layer_ = &layer;
  land_revision_.reset();
  lengths_[0] = layer.rules().grid.lengths.straight * scale;
  lengths_[1] = layer.rules().grid.lengths.diagonal * scale;
  closed_ways_.clear();
  only_floor_.reset();
  if (overlay == nullptr) return;

  only_floor_ = overlay->only_floor;
  closed_ways_.assign(overlay->closed_ways.begin(), overlay->closed_ways.end());
  std::sort(closed_ways_.begin(), closed_ways_.end());
  if (keeps_patches) return;
  layers_.assign(overlay->layers.begin(), overlay->layers.end());
  if (!overlay->blocked.empty() || !overlay->dearer.empty())
    land_revision_ = atlas().land_revision();
  for (const Cell cell : overlay->blocked) add_overrides(cell, std::nullopt);
  for (const auto& [cell, extra] : overlay->dearer) add_overrides(cell, extra);
  if (layers_.empty() && overrides_.empty()) return;
  cursor_.skip_to_end(logs());
  revision_ = revision();
  is_patched_ = true;
}

void Graph::copy_from(const Graph& other, const MoveLayer& layer) {
  reset(layer);
  std::ranges::copy(other.lengths_, lengths_);
  closed_ways_ = other.closed_ways_;
  only_floor_ = other.only_floor_;
  if (other.land_revision_) land_revision_ = atlas().land_revision() - int(other.misses_land());
  if (!other.is_patched_) return;
  layers_ = other.layers_;
  for (const Overrides* theirs : other.overrides_.entries()) {
    if (theirs->id < atlas().block_count()) overrides_of(theirs->id) = *theirs;
  }
  cursor_.skip_to_end(logs());
  revision_ = revision();
  is_patched_ = true;
}

Graph::Overrides& Graph::overrides_of(BlockId id) {
  if (Overrides* found = overrides_.find(id)) return *found;
  return *overrides_.add(id, atlas().block_count()) = {id, {}, {}};
}

// With no `extra`, the cell is blocked.
void Graph::add_overrides(Cell cell, std::optional<int> extra) {
  const CellId cell_id = atlas().find(cell);
  if (cell_id == no_cell_id) return;
  const Floor& floor = atlas().floor_of(cell_id);
  Proximity(*layer_).for_each_position_over(cell_id, [&](CellId position) {
    if (!atlas().holds(position)) return;
    if (extra) {
      int& sum = overrides_of(block_of(position)).extra[index_of(position)];
      sum = int(std::min<std::int64_t>(std::int64_t{sum} + *extra, no_way));
      return;
    }
    const Coords coords = atlas().coords(position);
    const auto mark_in = [&](BlockId id) {
      const Coords corner = atlas().coords(cell_id_in(id, 0));
      overrides_of(id).blocked[coords.y - corner.y + 1] |= bit(coords.x - corner.x + 1);
    };
    mark_in(block_of(position));
    for (const int direction : Bits(leaving[index_of(position)])) {
      const Coords beyond = coords + compass[direction];
      if (floor.lattice.contains(beyond)) mark_in(block_of(floor.cell_id(beyond)));
    }
  });
}

// Returns the entry cost under the layers alone. A body pays for its dearest cell.
int Graph::layered_entry(CellId cell_id) const {
  const int own = layer_->entry(cell_id);
  const LayerSum sum = layer_->layers(layers_);
  if (own == 0 || sum.empty()) return own;
  const Proximity body(*layer_);
  const bool is_plain = body.is_single_cell() && sum.own.empty();
  std::int64_t dearest = 0;
  bool is_barred = false;
  body.for_each_covered(cell_id, [&](CellId cell) {
    const std::int64_t extra = sum.at(cell);
    const int cost =
        is_plain ? own : layer_->rules().cost_of(atlas().floor_of(cell), atlas().coords(cell));
    is_barred |= extra == LayerSum::barred;
    dearest = std::max(dearest, cost + extra);
  });
  return is_barred ? 0 : int(std::min<std::int64_t>(dearest, no_way));
}

int Graph::summed_entry(CellId cell_id) const {
  const int index = index_of(cell_id);
  const MoveBlock* seen = ready_block(block_of(cell_id));
  if (seen != nullptr && seen->entry[index] < max_entry_cost) return seen->entry[index];
  const int layered = layered_entry(cell_id);
  const Overrides* overrides = overrides_.find(block_of(cell_id));
  if (layered == 0 || overrides == nullptr) return layered;
  if (overrides->blocks(index)) return 0;
  return int(std::min<std::int64_t>(std::int64_t{layered} + overrides->extra[index], no_way));
}

// A cell that a layer bars is a wall, so it may stop a diagonal. One that the overlay lists does
// not.
unsigned Graph::moves_if_open(CellId cell_id, Sense sense) const {
  if (layers_.empty()) return layer_->moves_if_open(cell_id, sense);
  return layer_->moves_among(cell_id, sense,
                             [this](CellId other) { return layered_entry(other) != 0; });
}

bool Graph::may_bar_corners() const {
  const Grid& grid = layer_->rules().grid;
  return !layers_.empty() && grid.is_eight_way() && grid.corners != Corners::always;
}

bool Graph::may_pass_bars(CellId cell_id, Sense sense, int direction) const {
  return !may_bar_corners() || (moves_if_open(cell_id, sense) & bit(direction)) != 0;
}

// Returns the move mask that `block` would give the cell.
unsigned Graph::moves_of(CellId cell_id, Sense sense) const {
  const int index = index_of(cell_id);
  unsigned moves = entry(cell_id) != 0 ? layer_->block(block_of(cell_id)).moves[sense][index] : 0;
  unsigned lost = 0;
  for (const int direction : Bits(moves))
    lost |= unsigned(entry(atlas().beside(cell_id, direction)) == 0) << direction;
  // A corner is one of the cell's moves too, unless something else bars that one.
  const bool has_clear_corners = lost == 0 && (moves & 0x55) == 0x55;
  if (moves != 0 && !has_clear_corners && may_bar_corners()) moves &= moves_if_open(cell_id, sense);
  return moves & ~lost;
}

}  // namespace gridwend::detail
