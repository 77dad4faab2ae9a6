// This file has the members of Graph that lay an overlay over a mover's blocks. The overlay's cells
// become overrides of the positions whose footprint covers them, listed by block. Applying a
// block's list to a fresh copy of the mover's block gives the patched block, and can be repeated
// after an edit.

#include <cstring>

#include "base/errors.hpp"
#include "world/graph.hpp"
#include "world/proximity.hpp"

namespace gridwend::detail {

Result<void> check_overlay(const Overlay& overlay, const Atlas& atlas) {
  for (const Cell cell : overlay.blocked) GW_TRY(atlas.locate(cell, "overlay cell"));
  for (const auto& [cell, extra] : overlay.dearer) {
    GW_TRY(atlas.locate(cell, "overlay cell"));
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
  return {};
}

void Graph::reset(const MoveLayer& layer, const Overlay* overlay, int scale) {
  layer_ = &layer;
  lengths_[0] = layer.rules().grid.lengths.straight * scale;
  lengths_[1] = layer.rules().grid.lengths.diagonal * scale;
  if (is_patched()) {
    patched_.clear();
    overrides_.clear();
    wide_entries_.clear();
    diverted_links_.clear();
  }
  closed_ways_.clear();
  only_floor_.reset();
  if (overlay == nullptr) return;

  only_floor_ = overlay->only_floor;
  closed_ways_.assign(overlay->closed_ways.begin(), overlay->closed_ways.end());
  std::sort(closed_ways_.begin(), closed_ways_.end());
  for (const Cell cell : overlay->blocked) add_overrides(cell, Override::blocks);
  for (const auto& [cell, extra] : overlay->dearer) add_overrides(cell, extra);
  if (is_patched()) apply_all_overrides();
}

void Graph::refresh(const LogCursor& cursor) {
  if (!is_patched()) return;
  bool has_changed = false;
  cursor.for_each_unread(layer_->log(), [&](const Change& change) {
    Patched* target = patched_.find(change.block);
    has_changed |= target != nullptr;
    if (target == nullptr || !wide_entries_.empty()) return;
    apply_overrides(*target);
    target->block.summarise(layer_->pattern(atlas().place(target->id).floor).data());
  });
  // Diverted moves tie blocks together, so then all of them are patched again.
  if (has_changed && !wide_entries_.empty()) apply_all_overrides();
}

void Graph::copy_from(const Graph& other, const MoveLayer& layer) {
  reset(layer);
  std::ranges::copy(other.lengths_, lengths_);
  closed_ways_ = other.closed_ways_;
  only_floor_ = other.only_floor_;
  if (!other.is_patched()) return;
  for (const Patched* theirs : other.patched_.entries())
    *patched_.add(theirs->id, atlas().block_count()) = *theirs;
  overrides_ = other.overrides_;
  wide_entries_ = other.wide_entries_;
  diverted_links_ = other.diverted_links_;
}

void Graph::serialize_outdated_blocks(Archive& archive, const Overlay& overlay, int scale,
                                      const LogCursor& cursor) {
  const EditLog& log = layer_->log();
  Vector<BlockId> outdated;
  if (!archive.is_loading() && is_patched() && !cursor.is_at_end(log)) {
    Graph fresh;
    fresh.reset(*layer_, &overlay, scale);
    for (const Patched* own : patched_.entries()) {
      const Patched* now = fresh.patched_.find(own->id);
      if (now != nullptr &&
          (std::memcmp(own->block.moves, now->block.moves, sizeof own->block.moves) != 0 ||
           !std::ranges::equal(own->block.entry, now->block.entry)))
        outdated.push_back(own->id);
    }
  }
  archive(outdated);
  if (outdated.empty()) return;

  // The kernel trusts a block's moves, so a loaded one must be sure to be patched again first.
  const bool will_restart = cursor.is_lost(log);
  OrderedSet<BlockId> changed;
  if (!will_restart)
    cursor.for_each_unread(log, [&](Change change) { changed.insert(change.block); });
  for (const BlockId id : outdated) {
    const bool will_be_patched =
        will_restart || changed.contains(id) ||
        (!wide_entries_.empty() && std::ranges::any_of(changed, [&](BlockId other) {
          return patched_.find(other) != nullptr;
        }));
    archive.require(atlas().holds_block(id) && patched_.find(id) != nullptr && will_be_patched,
                    "a block of the overlay is out of date for no reason");
  }
  archive.packed(outdated.size() * block_cells,
                 [&](std::size_t first, std::span<std::uint32_t> cells) {
                   MoveBlock& block = patched_.find(outdated[first / block_cells])->block;
                   for (int i = 0; i < block_cells; ++i) {
                     std::uint32_t& cell = cells[i];
                     if (!archive.is_loading()) {
                       cell = std::uint32_t{block.entry[i]} << 16 | block.moves[incoming][i] << 8 |
                              block.moves[outgoing][i];
                       continue;
                     }
                     block.entry[i] = std::uint16_t(cell >> 16);
                     block.moves[incoming][i] = std::uint8_t(cell >> 8);
                     block.moves[outgoing][i] = std::uint8_t(cell);
                   }
                 });
}

Graph::Patched& Graph::patched(BlockId id) {
  if (Patched* found = patched_.find(id)) return *found;
  Patched& added = *patched_.add(id, atlas().block_count());
  added.block = layer_->block(id);
  added.first_override = Override::none;
  return added;
}

void Graph::add_overrides(Cell cell, int extra) {
  const CellId cell_id = atlas().find(cell);
  if (cell_id == no_cell_id) return;
  const Floor& floor = atlas().floor_of(cell_id);
  Proximity(*layer_).for_each_position_over(cell_id, [&](CellId position) {
    const auto list_in = [&](BlockId id) {
      Patched& target = patched(id);
      // Several directions may lead into the same block, which needs the position only once.
      if (target.first_override != Override::none && extra == Override::blocks &&
          overrides_[target.first_override].position == position)
        return;
      overrides_.push_back({position, extra, target.first_override});
      target.first_override = std::uint32_t(overrides_.size() - 1);
    };
    list_in(block_of(position));
    for (const int direction : Bits(extra == Override::blocks ? leaving[index_of(position)] : 0U)) {
      const Coords beyond = atlas().coords(position) + compass[direction];
      if (floor.lattice.contains(beyond)) list_in(block_of(floor.cell_id(beyond)));
    }
  });
}

void Graph::apply_overrides(Patched& target) {
  MoveBlock& block = target.block = layer_->block(target.id);
  const Coords corner = atlas().coords(cell_id_in(target.id, 0));
  for (std::uint32_t next = target.first_override; next != Override::none;
       next = overrides_[next].next) {
    const Override& change = overrides_[next];
    const int index = index_of(change.position);
    if (change.extra != Override::blocks) {
      if (block.entry[index] == 0) continue;
      const std::int64_t sum = std::int64_t{entry(change.position)} + change.extra;
      block.entry[index] = std::uint16_t(std::min<std::int64_t>(sum, max_entry_cost));
      // A single step that costs `no_way` already overflows, so capping the sum there changes no
      // answer.
      if (sum > max_entry_cost)
        wide_entries_[change.position] = int(std::min<std::int64_t>(sum, no_way));
      continue;
    }
    if (block_of(change.position) == target.id)
      block.entry[index] = block.moves[outgoing][index] = block.moves[incoming][index] = 0;
    // The neighbours in this block lose their moves to and from the position. Diagonals that only
    // pass it are kept.
    const Coords coords = atlas().coords(change.position);
    for (int direction = 0; direction < 8; ++direction) {
      const int column = coords.x + compass[direction].x - corner.x;
      const int row = coords.y + compass[direction].y - corner.y;
      if (unsigned(column | row) >= block_side) continue;
      for (std::uint8_t* moves : block.moves)
        moves[index_at(column, row)] &= ~bit(opposite(direction));
    }
  }
}

void Graph::apply_all_overrides() {
  wide_entries_.clear();
  for (Patched* target : patched_.entries()) apply_overrides(*target);
  diverted_links_.clear();
  for (const auto& [cell_id, cost] : wide_entries_) divert_moves_into(cell_id);
  for (auto& [id, links] : diverted_links_) {
    links.insert(links.end(), layer_->links_in(id).begin(), layer_->links_in(id).end());
    patched(id).block.links = &links;
  }
  for (Patched* target : patched_.entries())
    target->block.summarise(layer_->pattern(atlas().place(target->id).floor).data());
}

void Graph::divert_moves_into(CellId cell_id) {
  std::uint8_t& moves = patched(block_of(cell_id)).block.moves[incoming][index_of(cell_id)];
  for (const int direction : Bits(std::exchange(moves, 0))) {
    const CellId other = atlas().beside(cell_id, direction);
    const auto back = std::uint8_t(opposite(direction));
    patched(block_of(other)).block.moves[outgoing][index_of(other)] &= ~bit(back);
    diverted_links_[block_of(cell_id)].push_back(
        {std::uint8_t(index_of(cell_id)), std::uint8_t(direction), incoming, other});
    diverted_links_[block_of(other)].push_back(
        {std::uint8_t(index_of(other)), back, outgoing, cell_id});
  }
}

int Graph::wide_entry(CellId cell_id) const {
  const auto found = wide_entries_.find(cell_id);
  return found != wide_entries_.end() ? found->second : max_entry_cost;
}

// The moves are read from the mover's own masks, so that they are legal after an edit too.
ShortList<Move, 8> Graph::diverted_moves(CellId cell_id, Sense sense) const {
  ShortList<Move, 8> moves;
  if (!diverted_links_.contains(block_of(cell_id)) || entry(cell_id) == 0) return moves;
  for (const int direction :
       Bits(layer_->block(block_of(cell_id)).moves[sense][index_of(cell_id)])) {
    const CellId other = atlas().beside(cell_id, direction);
    const int entered = entry(sense == outgoing ? other : cell_id);
    if (entered > max_entry_cost && entry(other) != 0)
      moves.push_back({other, std::int64_t{length(direction)} * entered, direction});
  }
  return moves;
}

std::span<const Link> Graph::links_in(BlockId id) const {
  const auto diverted = diverted_links_.find(id);
  return diverted != diverted_links_.end() ? diverted->second : layer_->links_in(id);
}

}  // namespace gridwend::detail
