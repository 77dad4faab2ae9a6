#include "world/move_layer.hpp"

#include <algorithm>
#include <cstring>

#include "base/assert.hpp"
#include "base/bits.hpp"
#include "base/sorting.hpp"
#include "world/relief.hpp"

namespace gridwend::detail {
namespace {

/// A layer shares no more open blocks than this, which keeps the search for a match short.
constexpr std::size_t most_shared_blocks = 8;

/// Returns a change that covers every cell whose entry cost or move masks differ.
Change difference(BlockId id, const MoveBlock& old, const MoveBlock& fresh) {
  std::uint8_t differs[block_cells];
  for (int i = 0; i < block_cells; ++i) {
    differs[i] = std::uint8_t(old.entry[i] != fresh.entry[i]) |
                 (old.moves[outgoing][i] ^ fresh.moves[outgoing][i]) |
                 (old.moves[incoming][i] ^ fresh.moves[incoming][i]);
  }
  Change change{id};
  std::uint64_t columns[2] = {};
  for (int row = 0; row < block_side; ++row) {
    std::uint64_t halves[2];
    std::memcpy(halves, differs + index_at(0, row), sizeof halves);
    change.rows |= unsigned((halves[0] | halves[1]) != 0) << row;
    columns[0] |= halves[0];
    columns[1] |= halves[1];
  }
  std::memcpy(differs, columns, sizeof columns);
  for (int column = 0; column < block_side; ++column)
    change.columns |= unsigned(differs[column] != 0) << column;
  return change;
}

/// Returns whether the block has a new move or a lower cost. Subtracting 1 makes a blocked cell's 0
/// the highest cost.
bool eases(const MoveBlock& old, const MoveBlock& fresh) {
  std::uint8_t any = 0;
  for (int i = 0; i < block_cells; ++i) {
    any |= std::uint8_t(std::uint16_t(fresh.entry[i] - 1) < std::uint16_t(old.entry[i] - 1)) |
           (fresh.moves[outgoing][i] & ~old.moves[outgoing][i]);
  }
  return any != 0;
}

/// Returns whether the blocks differ only in what their open cells cost.
bool has_same_moves(const MoveBlock& old, const MoveBlock& fresh) {
  std::uint8_t differs = 0;
  for (int i = 0; i < block_cells; ++i)
    differs |= std::uint8_t((old.entry[i] == 0) != (fresh.entry[i] == 0));
  return differs == 0 && std::memcmp(old.moves, fresh.moves, sizeof old.moves) == 0;
}

/// Adds the cells whose tolls differ to a change, and returns whether any toll has fallen.
bool add_toll_changes(const Tolls* old, const Tolls* fresh, Change& change) {
  bool has_fallen = false;
  if (old != nullptr && fresh != nullptr && old->wide == fresh->wide &&
      std::memcmp(old->planes, fresh->planes, sizeof old->planes) == 0)
    return has_fallen;
  for (int index = 0; index < block_cells && old != fresh; ++index) {
    for (int direction = 0; direction < 8; ++direction) {
      const std::uint32_t before = old != nullptr ? old->at(index, direction) : 0;
      const std::uint32_t after = fresh != nullptr ? fresh->at(index, direction) : 0;
      change.columns |= unsigned(before != after) << column_of(index);
      change.rows |= unsigned(before != after) << row_of(index);
      has_fallen |= after < before;
    }
  }
  return has_fallen;
}

/// Returns whether jump point search finds cheapest routes on this grid.
bool suits_jumping(const Grid& grid) {
  const auto [straight, diagonal] = grid.lengths;
  return grid.is_eight_way() && grid.corners == Corners::never && grid.wrap == Wrap::none &&
         straight < diagonal && diagonal < 2 * straight;
}

/// Adds the cells whose links differ between two lists that are sorted by index.
void add_link_changes(std::span<const Link> old, std::span<const Link> fresh, Change& change) {
  const auto mark = [&](const Link& link) {
    change.columns |= bit(column_of(link.index));
    change.rows |= bit(row_of(link.index));
  };
  auto before = old.begin();
  auto after = fresh.begin();
  while (before != old.end() || after != fresh.end()) {
    if (after == fresh.end() || (before != old.end() && before->index < after->index)) {
      mark(*before++);
    } else if (before == old.end() || *before != *after) {
      mark(*after++);
    } else {
      ++before;
      ++after;
    }
  }
}

}  // namespace

MoveLayer::MoveLayer(const Atlas& atlas, Rules rules) : atlas_(atlas), rules_(std::move(rules)) {
  build();
}

void MoveLayer::clear() {
  blocks_ = Vector<const MoveBlock*>();
  owned_ = Vector<MoveBlock*>();
  shared_blocks_.clear();
  links_.clear();
  pool_ = {};
  tolls_.clear();
  uneven_blocks_ = 0;
  summaries_.clear();
  extremes_.clear();
  regions_ = Regions(*this);
  log_.forget();
}

void MoveLayer::build() {
  add_block_ids();  // Blocks that belong to no floor any more may still be asked about.
  list_all_way_links();
  atlas_.for_each_floor([this](const Floor& floor) { build(floor); });
  atlas_.for_each_floor([this](const Floor& floor) { settle(floor); });
}

void MoveLayer::add_floor(const Floor& floor) {
  build(floor);
  settle(floor);
}

void MoveLayer::settle(const Floor& floor) {
  floor.for_each_id_range([&](BlockId first, BlockId count) { regions_.settle(first, count); });
}

// The slots that were freed or added are solid, so no mask or region changes.
void MoveLayer::renumber(const Floor& floor) {
  log_.forget();
  add_block_ids();
  summaries_[floor.number] = FloorSummary(floor, suits_jumping(rules_.grid));
  floor.for_each_slot([&](Slot slot, Coords corner) {
    summaries_[floor.number].replace(corner, solid_block, block(floor.block_at(slot)));
  });
}

void MoveLayer::add_block_ids() {
  blocks_.resize(atlas_.block_count(), &solid_block);
  owned_.resize(atlas_.block_count());
  regions_.add_blocks(0, 0);
}

void MoveLayer::build(const Floor& floor) {
  add_block_ids();
  patterns_.resize(std::max<std::size_t>(patterns_.size(), floor.number + 1));
  summaries_.resize(patterns_.size());
  patterns_[floor.number] = move_pattern(floor.lattice, rules_);
  summaries_[floor.number] = FloorSummary(floor, suits_jumping(rules_.grid));
  MoveBlock fresh;
  floor.for_each_slot([&](Slot slot, Coords) {
    if (build_masks(floor, floor.block_at(slot), fresh))
      replace(floor, floor.block_at(slot), fresh);
  });
  floor.for_each_id_range([&](BlockId first, BlockId count) { regions_.add_blocks(first, count); });
}

void MoveLayer::remove_floor(const Floor& floor) {
  floor.for_each_id_range([&](BlockId first, BlockId count) {
    for (BlockId id = first; id < first + count; ++id) {
      count_costs(block(id), -1);
      release(id);
      links_.erase(id);
      if (id < tolls_.size()) tolls_[id].reset();
    }
  });
  summaries_[floor.number] = {};
  floor.for_each_id_range(
      [&](BlockId first, BlockId count) { regions_.remove_blocks(first, count); });
  log_.forget();
}

void MoveLayer::renew_all() {
  stale_.clear();
  for (BlockId id = 0; id < atlas_.block_count(); ++id) {
    if (atlas_.place(id).stride != 0) stale_.push_back(id);
  }
  renew_blocks(stale_, Logging::on);
  if (hides_edits()) log_.forget();
}

// Under a cost layer, an edit that leaves the mover's own blocks as they were may still matter. The
// dearest cell of a body may be another one, and so may the corner that lets a diagonal pass.
bool MoveLayer::hides_edits() const {
  return (rules_.reach > 0 || rules_.feels_heights()) && !atlas_.cost_layers().empty();
}

void MoveLayer::touch(std::span<const Patch> patches) {
  const int reach = rules_.reach + 1;
  changes_.clear();
  for (const auto& [number, first, last] : patches) {
    atlas_.floor(number)->for_each_block(first + Offset{-reach, -reach},
                                         last + Offset{reach, reach},
                                         [&](BlockId id, auto columns, auto rows) {
                                           changes_.push_back({id, columns, rows});
                                         });
  }
  log_.record_by_block(changes_, false);
}

void MoveLayer::renew(std::span<const Patch> patches, Logging logging) {
  // A cell affects the positions whose footprint covers it, and the moves of their neighbours.
  const int reach = rules_.reach + 1;
  stale_.clear();
  for (const auto& [number, first, last] : patches) {
    atlas_.floor(number)->for_each_block(first + Offset{-reach, -reach},
                                         last + Offset{reach, reach}, [&](BlockId id, auto, auto) {
                                           if (stale_.empty() || stale_.back() != id)
                                             stale_.push_back(id);
                                         });
  }
  keep_each_once(stale_);
  const bool may_be_scattered = patches.size() > 1 && rules_.grid.wrap == Wrap::none &&
                                stale_.size() <= atlas_.block_count() / 16;
  may_be_scattered ? renew_apart(logging) : renew_blocks(stale_, logging);
  if (logging == Logging::on && hides_edits()) touch(patches);
}

// The regions settle an edit by searching until its seeds meet, so edits far apart would make them
// search all that lies between. Blocks that do not touch share no move, so each clump of stale
// blocks can be renewed by itself.
void MoveLayer::renew_apart(Logging logging) {
  is_renewed_.assign(stale_.size(), false);
  const auto gather = [&](BlockId id) {
    const auto found = std::ranges::lower_bound(stale_, id);
    if (found == stale_.end() || *found != id || is_renewed_[found - stale_.begin()]) return;
    is_renewed_[found - stale_.begin()] = true;
    clump_.push_back(id);
  };
  for (const BlockId first : stale_) {
    clump_.clear();
    gather(first);
    for (std::size_t next = 0; next < clump_.size();) {
      const BlockId id = clump_[next++];
      for (int direction = 0; direction < 8; ++direction)
        gather(atlas_.block_beside(id, direction));
    }
    std::ranges::sort(clump_);
    renew_blocks(clump_, logging);
  }
}

// Builds each block again and compares it with the old one. Only real differences reach
// the log, and only those that change a move or open or block a cell reach the regions.
void MoveLayer::renew_blocks(std::span<const BlockId> ids, Logging logging) {
  changes_.clear();
  MoveBlock fresh;
  for (const BlockId id : ids) {
    const Floor& floor = atlas_.floor_of(cell_id_in(id, 0));
    if (!build_masks(floor, id, fresh)) continue;
    Change change = difference(id, block(id), fresh);
    // Of the links, only the moves across seams depend on the cells.
    const std::span<const Link> old_links =
        rules_.grid.wrap != Wrap::none ? links_in(id) : std::span<const Link>();
    add_link_changes(old_links, fresh_links_, change);
    bool is_eased =
        add_toll_changes(tolls(id), fresh.dearest_toll != 0 ? fresh_tolls_.get() : nullptr, change);
    // Sums that the block cannot show may have changed either way.
    if (fresh.is_wide && !rules_.mover.layers.empty()) {
      change = {id, 0xFFFF, 0xFFFF};
      is_eased = true;
    }
    if (change.rows == 0 && fresh.has_ledges == block(id).has_ledges) continue;
    if (logging == Logging::on && change.rows != 0) {
      const bool gains_link =
          !std::includes(old_links.begin(), old_links.end(), fresh_links_.begin(),
                         fresh_links_.end(), comes_before);
      log_.record(change, gains_link || is_eased || eases(block(id), fresh));
    }
    const bool keeps_regions =
        std::ranges::equal(old_links, fresh_links_) && has_same_moves(block(id), fresh);
    replace(floor, id, fresh);
    if (!keeps_regions) changes_.push_back(change);
  }
  if (!changes_.empty()) regions_.renew(changes_);
}

unsigned MoveLayer::moves_among(CellId cell_id, Sense sense,
                                FunctionRef<bool(CellId)> is_open) const {
  const Floor& floor = atlas_.floor_of(cell_id);
  const Coords coords = atlas_.coords(cell_id);
  // A block at the edge of a floor has cells that are off it.
  if (!floor.lattice.contains(coords)) return 0;
  unsigned open = 0;
  for (int direction = 0; direction < 8; ++direction) {
    const std::optional<Coords> other = floor.lattice.wrapped(coords + compass[direction]);
    if (other && is_open(floor.cell_id(*other))) open |= bit(direction);
  }
  const unsigned allowed = Relief::matters(floor, rules_)
                               ? Relief(floor, rules_, coords, 1).allowed({}, sense, open)
                               : passing_corners(open, rules_.grid.corners);
  return patterns_[floor.number][index_of(cell_id)] & open & allowed &
         ~barriers_of_body(floor, rules_, coords)[sense];
}

// Fills in `fresh`, any `fresh_tolls_`, and on a wrapped floor `fresh_links_`. Returns false
// instead if the block was solid, still is and has no links.
bool MoveLayer::build_masks(const Floor& floor, BlockId id, MoveBlock& fresh) {
  const Coords corner = atlas_.coords(cell_id_in(id, 0));
  const MaskBuilder builder(floor, rules_, corner, layers());
  if (blocks_[id] == &solid_block && builder.is_solid() && find_links(id) == nullptr) return false;
  builder.fill_in(patterns_[floor.number], fresh);
  fresh.drop_moves_of_blocked_cells();
  if (Relief::matters(floor, rules_)) {
    if (fresh_tolls_ == nullptr) fresh_tolls_ = make_owned<Tolls>();
    const std::uint32_t dearest =
        Relief(floor, rules_, corner, block_side).list_tolls(fresh, *fresh_tolls_);
    fresh.dearest_toll = std::uint8_t(std::min(dearest, Tolls::narrow));
    fresh.is_wide |= dearest > Tolls::narrow;
  }
  if (rules_.grid.wrap == Wrap::none) return true;
  fresh_links_.clear();
  move_seams_to_links(floor, id, fresh);
  if (const LinkList* old = find_links(id))
    std::ranges::copy_if(*old, std::back_inserter(fresh_links_),
                         [](const Link& link) { return bool(link.way); });
  std::sort(fresh_links_.begin(), fresh_links_.end(), comes_before);
  return true;
}

void MoveLayer::replace(const Floor& floor, BlockId id, MoveBlock& fresh) {
  const MoveBlock& old = block(id);
  if (rules_.grid.wrap != Wrap::none && (old.links != nullptr || !fresh_links_.empty()))
    links_[id] = fresh_links_;
  fresh.links = find_links(id);
  fresh.summarise(patterns_[floor.number].data());
  if (fresh.dearest_toll != 0) {
    if (id >= tolls_.size()) tolls_.resize(id + 1);
    std::swap(tolls_[id], fresh_tolls_);
  } else if (old.dearest_toll != 0) {
    tolls_[id].reset();
  }
  count_costs(fresh, 1);
  count_costs(old, -1);
  summaries_[floor.number].replace(atlas_.coords(cell_id_in(id, 0)), old, fresh);
  store(id, fresh);
}

void MoveLayer::count_costs(const MoveBlock& counted, int times) {
  if (counted.dearest == 0) return;
  uneven_blocks_ += times * int(counted.is_uneven());
  GW_ASSERT(times > 0 ||
            (extremes_.contains(counted.cheapest) && extremes_.contains(counted.dearest)));
  for (const int cost : {counted.cheapest, counted.dearest}) {
    if ((extremes_[cost] += times) == 0) extremes_.erase(cost);
  }
}

// Takes the moves that cross a seam out of the masks, and appends them to `fresh_links_`. A search
// can then follow any bit of a mask by plain arithmetic on the cell's id.
void MoveLayer::move_seams_to_links(const Floor& floor, BlockId id, MoveBlock& block) {
  const Lattice& lattice = floor.lattice;
  const Coords corner = atlas_.coords(cell_id_in(id, 0));
  if (lattice.contains(corner + compass[north_west]) &&
      lattice.contains(corner + Offset{block_side, block_side}))
    return;
  for (int index = 0; index < block_cells; ++index) {
    const Coords coords = corner + Offset{column_of(index), row_of(index)};
    if (lattice.contains(coords + compass[north_west]) &&
        lattice.contains(coords + compass[south_east]))
      continue;
    const unsigned mutual = block.moves[outgoing][index] & block.moves[incoming][index];
    for (const Sense sense : {outgoing, incoming}) {
      for (const int direction : Bits(block.moves[sense][index])) {
        if (lattice.contains(coords + compass[direction])) continue;
        block.moves[sense][index] &= ~bit(direction);
        const Coords other = *lattice.wrapped(coords + compass[direction]);
        if (other == coords) continue;
        fresh_links_.push_back({std::uint8_t(index),
                                std::uint8_t(direction),
                                sense,
                                floor.cell_id(other),
                                {},
                                0,
                                (mutual & bit(direction)) != 0});
      }
    }
  }
}

// Makes `fresh` the block with this id. Where it can, it points at a shared block and keeps no
// copy.
void MoveLayer::store(BlockId id, const MoveBlock& fresh) {
  // A solid block that has links keeps them, because a way that ends there is usable again as soon
  // as its cell opens.
  if (fresh.kind == BlockKind::solid && fresh.links == nullptr) return release(id);
  const MovePattern& pattern = patterns_[atlas_.place(id).floor];
  const auto has_moves = [&](const std::uint8_t* moves) {
    return std::memcmp(moves, pattern.data(), block_cells) == 0;
  };
  if (fresh.kind == BlockKind::open && fresh.links == nullptr && !fresh.has_ledges &&
      has_moves(fresh.moves[outgoing]) && has_moves(fresh.moves[incoming])) {
    auto match =
        std::find_if(shared_blocks_.begin(), shared_blocks_.end(), [&](const MoveBlock* shared) {
          return shared->dearest == fresh.dearest && has_moves(shared->moves[outgoing]);
        });
    if (match == shared_blocks_.end() && shared_blocks_.size() < most_shared_blocks)
      match = shared_blocks_.insert(match, &(*pool_.take() = fresh));
    if (match != shared_blocks_.end()) {
      release(id);
      blocks_[id] = *match;
      return;
    }
  }
  if (owned_[id] == nullptr) blocks_[id] = owned_[id] = pool_.take();
  *owned_[id] = fresh;
}

void MoveLayer::release(BlockId id) {
  if (owned_[id] != nullptr) pool_.give_back(std::exchange(owned_[id], nullptr));
  blocks_[id] = &solid_block;
}

}  // namespace gridwend::detail
