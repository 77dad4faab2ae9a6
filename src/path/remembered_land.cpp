#include "path/remembered_land.hpp"

#include "base/hash.hpp"
#include "base/min_heap.hpp"
#include "base/sorting.hpp"
#include "grid/serializing.hpp"
#include "world/frontier.hpp"

namespace gridwend::detail {
namespace {

/// This is in the units of `Work`, and follows the measured times.
constexpr Work work_per_remembered_node = 256;

std::uint32_t hash_of_floors(const Atlas& atlas, Cell from, Cell to) {
  return std::uint32_t(hashed(atlas.floor(from.floor)->born, atlas.floor(to.floor)->born));
}

/// Returns the least that a route between two cells can cost with no way.
std::int64_t straight_cost(const MoveLayer& layer, Cell from, Cell to) {
  const Grid& grid = layer.rules().grid;
  return std::int64_t{grid.distance(from, to)} *
         std::min(grid.lengths.straight, grid.lengths.diagonal);
}

/// Returns the node of an open cell's piece. For a piece with none it gives the nearest around it
/// in the same region.
std::optional<Cell> node_of(const MoveLayer& layer, const ClusterLevel& level, Cell cell) {
  const Atlas& atlas = layer.atlas();
  if (!atlas.is_loaded(cell) || layer.entry(atlas.find(cell)) == 0) return std::nullopt;
  const CellId own = atlas.find(cell);
  const Regions& regions = layer.regions();
  for (const ClusterNode& node : level.nodes[block_of(own)]) {
    if (regions.piece_at(own).label == regions.piece_at(node.centre).label)
      return atlas.cell(node.centre);
  }
  std::optional<std::pair<std::int64_t, Cell>> nearest;
  const Coords coords = atlas.coords(own);
  atlas.floor_of(own).for_each_block(
      coords + Offset{-block_side, -block_side}, coords + Offset{block_side, block_side},
      [&](BlockId id, auto, auto) {
        for (const ClusterNode& node : level.nodes[id]) {
          const Cell centre = atlas.cell(node.centre);
          const std::pair rank(straight_cost(layer, cell, centre), centre);
          if (regions.at(node.centre) == regions.at(own) && (!nearest || rank < *nearest))
            nearest = rank;
        }
      });
  return nearest ? std::optional(nearest->second) : std::nullopt;
}

/// Returns whether the loaded end of an arc still leads onto a cell that `was_open`, in the blocks
/// between it and the other end. For an arc that comes in, the sense is `incoming`.
bool is_open_towards(const MoveLayer& layer, Cell loaded, Cell other, Sense sense,
                     FunctionRef<bool(Cell)> was_open) {
  const Atlas& atlas = layer.atlas();
  const CellId end = atlas.find(loaded);
  if (layer.entry(end) == 0) return false;
  const Floor& floor = atlas.floor_of(end);
  const Coords own = atlas.coords(end);
  const Coords theirs = other.floor == loaded.floor ? floor.lattice.to_coords(other) : own;
  const bool is_by_way = other.floor != loaded.floor || std::abs(own.x / 16 - theirs.x / 16) > 1 ||
                         std::abs(own.y / 16 - theirs.y / 16) > 1;
  bool is_open = is_by_way;
  const auto look_into = [&](BlockId id, auto, auto) {
    for (int index = 0; index < block_cells && !is_open; ++index) {
      const CellId cell_id = cell_id_in(id, index);
      if (layer.entry(cell_id) == 0 || layer.regions().at(cell_id) != layer.regions().at(end))
        continue;
      for (const int direction : Bits(moves_to_unloaded(layer, cell_id, sense)))
        is_open |= was_open(
            floor.lattice.to_cell(atlas.coords(cell_id) + compass[direction], floor.number));
    }
  };
  if (!is_open) {
    const int margin = layer.rules().reach + 1;
    floor.for_each_block({std::min(own.x, theirs.x) - margin, std::min(own.y, theirs.y) - margin},
                         {std::max(own.x, theirs.x) + margin, std::max(own.y, theirs.y) + margin},
                         look_into);
  }
  return is_open;
}

}  // namespace

/// A* over cells, each of which is an end of the route, a node, or the end of a remembered arc.
class RememberedLand::Search {
 public:
  Search(const RememberedLand& land, const MoveLayer& layer, const ClusterLevel& level, Cell from,
         Cell to)
      : land_(land), layer_(layer), atlas_(layer.atlas()), level_(level), from_(from), to_(to) {}

  std::optional<Cost> run(std::vector<Cell>& cells, Work& work) {
    const std::optional<Cell> exit = node_near(to_);
    const std::optional<Cell> entrance = node_near(from_);
    if (!entrance || !exit) return std::nullopt;
    if (entrance == exit) {
      cells = {from_, to_};
      return Cost(straight(from_, to_));
    }
    offer(*entrance, straight(from_, *entrance));
    while (!queue_.empty()) {
      current_ = queue_.top().item;
      queue_.pop();
      if (std::exchange(visits_[current_].is_closed, true)) continue;
      work += work_per_remembered_node;
      const Cell cell = visits_[current_].cell;
      if (cell != *exit) {
        expand(cell, visits_[current_].cost);
        continue;
      }
      cells.push_back(to_);
      for (auto at = current_; at != none; at = visits_[at].parent)
        cells.push_back(visits_[at].cell);
      cells.push_back(from_);
      std::ranges::reverse(cells);
      return Cost(
          std::min<std::int64_t>(visits_[current_].cost + straight(cell, to_), highest_cost));
    }
    return std::nullopt;
  }

 private:
  static constexpr std::uint32_t none = ~std::uint32_t{0};

  struct Visit {
    Cell cell;
    std::int64_t cost;
    std::uint32_t parent;
    bool is_closed = false;
  };

  std::int64_t straight(Cell from, Cell to) const { return straight_cost(layer_, from, to); }

  /// Returns the node that stands for a cell, or stood for it when it was last loaded.
  std::optional<Cell> node_near(Cell cell) const {
    return atlas_.is_loaded(cell) ? node_of(layer_, level_, cell) : remembered_node(cell);
  }

  std::optional<Cell> remembered_node(Cell cell) const {
    const Coords coords = atlas_.floor(cell.floor)->lattice.to_coords(cell);
    for (const Piece& piece : land_.block_at(place_of(atlas_, cell)).pieces) {
      if (is_live(atlas_, piece) && (piece.cells[coords.y & 15] & bit(coords.x & 15)) != 0)
        return piece.node;
    }
    return std::nullopt;
  }

  void offer(Cell cell, std::int64_t cost) {
    const auto [entry, is_new] = indices_.try_emplace(cell, std::uint32_t(visits_.size()));
    if (is_new) visits_.push_back({cell, std::numeric_limits<std::int64_t>::max(), none});
    Visit& visit = visits_[entry->second];
    if (visit.is_closed || cost >= visit.cost) return;
    visit = {cell, cost, current_};
    // A way may beat the straight line, so with ways there is no estimate.
    const std::int64_t rest = atlas_.has_ways() ? 0 : straight(cell, to_);
    queue_.push(Cost(std::min<std::int64_t>(cost + rest, highest_cost)), entry->second);
  }

  void expand(Cell cell, std::int64_t cost) {
    const bool is_loaded = atlas_.is_loaded(cell);
    const auto was_open = [&](Cell other) { return remembered_node(other).has_value(); };
    for (const Arc& arc : land_.block_at(place_of(atlas_, cell)).arcs) {
      if (!is_live(atlas_, arc)) continue;
      const bool starts_loaded = atlas_.is_loaded(arc.from);
      const bool ends_loaded = atlas_.is_loaded(arc.to);
      const bool is_own =
          arc.from == cell || (starts_loaded && is_loaded && node_near(arc.from) == cell);
      if (!is_own || (starts_loaded && ends_loaded) ||
          (starts_loaded && !is_open_towards(layer_, arc.from, arc.to, outgoing, was_open)) ||
          (ends_loaded && !is_open_towards(layer_, arc.to, arc.from, incoming, was_open)))
        continue;
      offer(arc.to, cost + straight(cell, arc.from) + arc.cost);
    }
    if (!is_loaded) return;
    if (const std::optional<Cell> node = node_near(cell))
      offer(*node, cost + straight(cell, *node));
    level_.for_each_node(block_of(atlas_.find(cell)), [&](NodeId id, const ClusterNode& node) {
      if (atlas_.cell(node.centre) != cell) return;
      for (const ClusterArc& arc : level_.arcs[id])
        offer(atlas_.cell(level_.nodes.value(arc.to).centre), cost + arc.cost);
    });
  }

  const RememberedLand& land_;
  const MoveLayer& layer_;
  const Atlas& atlas_;
  const ClusterLevel& level_;
  Cell from_;
  Cell to_;
  Vector<Visit> visits_;
  HashMap<Cell, std::uint32_t> indices_;
  MinHeap queue_;
  std::uint32_t current_ = none;
};

RememberedLand::Place RememberedLand::place_of(const Atlas& atlas, Cell cell) {
  const Coords coords = atlas.floor(cell.floor)->lattice.to_coords(cell);
  return {cell.floor, coords.y / block_side, coords.x / block_side};
}

bool RememberedLand::is_live(const Atlas& atlas, const Arc& arc) {
  return atlas.spans(arc.from) && atlas.spans(arc.to) &&
         arc.floors_born == hash_of_floors(atlas, arc.from, arc.to);
}

bool RememberedLand::is_live(const Atlas& atlas, const Piece& piece) {
  return is_live(atlas, Arc{piece.member, piece.node, 0, piece.floors_born});
}

const RememberedLand::Block& RememberedLand::block_at(Place place) const {
  static const Block nothing;
  const auto found = blocks_.find(place);
  return found != blocks_.end() ? found->second : nothing;
}

// A large body is blocked beside land that has gone, so there an older piece keeps its cells.
void RememberedLand::list_pieces(const MoveLayer& layer, const ClusterLevel& level, BlockId id,
                                 Vector<Piece>& pieces) {
  const Atlas& atlas = layer.atlas();
  const Floor& floor = atlas.floor_of(cell_id_in(id, 0));
  if (!floor.is_endless()) return;
  const BitRows& open = layer.block(id).open;
  const BitRows known = layer.rules().reach > 0
                            ? open
                            : floor.loaded_cells(floor.slot_of(atlas.coords(cell_id_in(id, 0))));
  for (Piece& piece : pieces) {
    for (int row = 0; row < block_side; ++row) piece.cells[row] &= ~known[row];
  }
  std::erase_if(pieces,
                [&](const Piece& old) { return old.cells == BitRows{} || !is_live(atlas, old); });
  const Pieces& live = layer.regions().pieces_of(id);
  for (int label = 0; label < std::ssize(live.all()); ++label) {
    const Cell member = atlas.cell(cell_id_in(id, live.cell_of(label)));
    const std::optional<Cell> node = node_of(layer, level, member);
    if (!node) continue;
    Piece& piece =
        pieces.emplace_back(Piece{*node, member, {}, hash_of_floors(atlas, member, *node)});
    for (int row = 0; row < block_side; ++row) {
      for (const int column : Bits(open[row]))
        piece.cells[row] |= unsigned(live.label(index_at(column, row)) == label) << column;
    }
  }
}

// All the lists are drawn up first, so that nothing changes if memory runs out.
void RememberedLand::remember(const MoveLayer& layer, const ClusterLevel& level,
                              const Patch& patch) {
  const Atlas& atlas = layer.atlas();
  Vector<BlockId> inside;
  Vector<BlockId> around;
  atlas.floor(patch.floor)->for_each_block(patch.first, patch.last, [&](BlockId id, auto, auto) {
    inside.push_back(id);
    Clusters(layer, 0).append_around(id, around);
  });
  std::ranges::sort(inside);
  keep_each_once(around);
  const auto touches_patch = [&](CellId from, CellId to) {
    return std::ranges::binary_search(inside, block_of(from)) ||
           std::ranges::binary_search(inside, block_of(to));
  };
  const auto is_outdated = [&](const Arc& arc) {
    return !is_live(atlas, arc) || (atlas.is_loaded(arc.from) && atlas.is_loaded(arc.to) &&
                                    touches_patch(atlas.find(arc.from), atlas.find(arc.to)));
  };
  Map<Place, Block> drafts;
  const auto draft_at = [&](Place place) -> Block& {
    const auto [entry, is_new] = drafts.try_emplace(place);
    if (is_new) entry->second = block_at(place);
    if (is_new) std::erase_if(entry->second.arcs, is_outdated);
    return entry->second;
  };
  const auto add = [&](Cell from, Cell to, std::int64_t cost) {
    draft_at(place_of(atlas, from))
        .arcs.push_back({from, to, Cost(cost), hash_of_floors(atlas, from, to)});
  };
  // What an older arc or piece names may be no node any more, and must not become a dead end.
  const auto join_to_node = [&](Cell end) {
    const std::optional<Cell> node = node_of(layer, level, end);
    if (!node || *node == end) return;
    add(end, *node, straight_cost(layer, end, *node));
    add(*node, end, straight_cost(layer, end, *node));
  };
  for (const BlockId id : around) {
    const Place place{atlas.place(id).floor, atlas.place(id).row, atlas.place(id).column};
    Vector<Piece>& pieces = draft_at(place).pieces;
    list_pieces(layer, level, id, pieces);
    for (const Piece& piece : pieces) join_to_node(piece.node);
    for (const Arc& arc : block_at(place).arcs) {
      if (is_outdated(arc)) continue;
      join_to_node(arc.from);
      join_to_node(arc.to);
    }
    level.for_each_node(id, [&](NodeId node_id, const ClusterNode& node) {
      for (const ClusterArc& arc : level.arcs[node_id]) {
        const CellId end = level.nodes.value(arc.to).centre;
        if (touches_patch(node.centre, end))
          add(atlas.cell(node.centre), atlas.cell(end), arc.cost);
      }
    });
  }
  for (auto& [place, block] : drafts) {
    keep_each_once(block.arcs);
    block.arcs.shrink_to_fit();
  }
  for (const auto& [place, block] : drafts) blocks_.erase(place);
  std::erase_if(drafts, [](const auto& entry) {
    return entry.second.arcs.empty() && entry.second.pieces.empty();
  });
  blocks_.merge(drafts);
}

void RememberedLand::forget(const Patch& patch) {
  const Place last{patch.floor, patch.last.y / block_side, patch.last.x / block_side};
  const int left = patch.first.x / block_side;
  auto entry = blocks_.lower_bound({patch.floor, patch.first.y / block_side, left});
  while (entry != blocks_.end() && entry->first <= last) {
    const auto [floor, row, column] = entry->first;
    entry = column < left      ? blocks_.lower_bound({floor, row, left})
            : column > last[2] ? blocks_.lower_bound({floor, row + 1, left})
                               : blocks_.erase(entry);
  }
}

std::optional<Cost> RememberedLand::find(const MoveLayer& layer, const ClusterLevel& level,
                                         Cell from, Cell to, std::vector<Cell>& cells,
                                         Work& work) const {
  cells.clear();
  return Search(*this, layer, level, from, to).run(cells, work);
}

void RememberedLand::Arc::serialize(Archive& archive) { archive(from, to, cost, floors_born); }

void RememberedLand::Piece::serialize(Archive& archive) {
  archive(node, member, cells, floors_born);
}

void RememberedLand::serialize(Archive& archive, const Atlas& atlas) {
  const auto is_sound = [&](const auto& item) { return is_live(atlas, item); };
  Block all;
  for (const auto& [place, block] : blocks_) {
    std::ranges::copy_if(block.arcs, std::back_inserter(all.arcs), is_sound);
    std::ranges::copy_if(block.pieces, std::back_inserter(all.pieces), is_sound);
  }
  archive(all.arcs, all.pieces);
  const auto has_sound_cost = [](const Arc& arc) { return arc.cost >= 0; };
  if (!archive.is_loading() || !archive.require(std::ranges::all_of(all.arcs, is_sound) &&
                                                    std::ranges::all_of(all.pieces, is_sound) &&
                                                    std::ranges::all_of(all.arcs, has_sound_cost),
                                                "the hierarchy remembers land of another world"))
    return;
  for (const Arc& arc : all.arcs) blocks_[place_of(atlas, arc.from)].arcs.push_back(arc);
  for (const Piece& piece : all.pieces)
    blocks_[place_of(atlas, piece.member)].pieces.push_back(piece);
}

std::size_t RememberedLand::bytes() const {
  constexpr std::size_t per_entry = 48 + sizeof(Block);
  std::size_t total = 0;
  for (const auto& [place, block] : blocks_)
    total +=
        per_entry + block.arcs.capacity() * sizeof(Arc) + block.pieces.capacity() * sizeof(Piece);
  return total;
}

}  // namespace gridwend::detail
