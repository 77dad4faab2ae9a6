#include "world/regions.hpp"

#include <algorithm>
#include <cstring>

#include "base/assert.hpp"
#include "base/bits.hpp"
#include "world/move_layer.hpp"

namespace gridwend::detail {

namespace {

/// Returns the cells on the facing side of the next block that two-way moves lead to from `cells`
/// on this block's `side`. Both are masks with a bit for each cell along the side. A diagonal move
/// shifts its bit by one; one that leaves through a corner drops out.
unsigned cells_entered(const MoveBlock& block, int side, unsigned cells) {
  const auto with_move = [&](int direction) {
    unsigned found = 0;
    for (int half = 0; half < block_side; half += 8) {
      std::uint64_t moves[2] = {};
      for (const Sense sense : {outgoing, incoming})
        std::memcpy(&moves[sense], block.border_moves(sense, side) + half, sizeof moves[0]);
      const std::uint64_t flags = (moves[0] & moves[1]) >> direction & 0x0101'0101'0101'0101;
      found |= unsigned(flags * 0x0102'0408'1020'4080 >> 56) << half;  // Gathered in the top byte.
    }
    return found & cells;
  };
  // Turning by `onwards` gives the diagonal that leads towards the higher bits.
  const int onwards = side == east || side == north ? 1 : -1;
  return (with_move(side) | with_move(turned(side, onwards)) << 1 |
          with_move(turned(side, -onwards)) >> 1) &
         0xFFFF;
}

}  // namespace

template <class Visit>
void Regions::for_each_across_sides(PieceRef from, Visit&& visit) const {
  const MoveBlock& block = layer_->block(from.block);
  const Atlas& atlas = layer_->atlas();
  const std::uint64_t border = pieces_in(from.block)[from.label].border;
  const Pieces& own = blocks_[from.block];

  // North and south come first because `flood_fill` continues from the last piece that it is given.
  // It then runs along rows of blocks, which lie together in memory.
  for (const int side : {north, south, west, east}) {
    if ((block.exits[outgoing] & bit(side)) == 0) continue;
    const int corner = corner_index(side + 1);
    if ((block.moves[outgoing][corner] & block.moves[incoming][corner] & bit(side + 1)) != 0 &&
        own.label(corner) == from.label) {
      visit(piece_at(atlas.beside(cell_id_in(from.block, corner), side + 1)));
    }
    const BlockId beyond = atlas.block_beside(from.block, side);
    const unsigned entered = cells_entered(block, side, std::uint16_t(border >> 8 * side));
    if (entered == 0) continue;
    const Pieces& theirs = blocks_[beyond];
    int last = -1;
    for (const int along : Bits(theirs.is_whole() ? 1 : entered)) {
      const int label = theirs.label(border_index(opposite(side), along));
      if (std::exchange(last, label) != label) visit(PieceRef{beyond, label});
    }
  }
}

template <class Visit>
void Regions::for_each_across_links(PieceRef from, std::span<const Link> links,
                                    Visit&& visit) const {
  const Pieces& own = blocks_[from.block];
  for (const Link& link : links) {
    if (link.sense == outgoing && link.is_two_way && own.is_open(link.index) &&
        own.label(link.index) == from.label && is_open(link.other)) {
      visit(piece_at(link.other));
    }
  }
}

void Regions::for_each_joined(PieceRef from, FunctionRef<void(PieceRef)> visit) const {
  for_each_across_sides(from, visit);
  for_each_across_links(from, layer_->links_in(from.block), visit);
}

RegionId Regions::new_region() {
  if (vacant_.empty()) {
    vacant_.push_back(RegionId(sizes_.size()));
    sizes_.emplace_back();
  }
  const RegionId region = vacant_.back();
  vacant_.pop_back();
  sizes_[region] = 0;
  return region;
}

void Regions::assign(PieceRef ref, RegionId region) {
  GW_ASSERT(region == unassigned || sizes_[region] != unassigned);
  Piece& target = piece(ref);
  if (!is_two_way()) count_arcs(ref, -1);
  if (target.region != unassigned && --sizes_[target.region] == 0)
    emptied_.push_back(target.region);
  if (region != unassigned) ++sizes_[region];
  target.region = region;
  if (!is_two_way()) count_arcs(ref, 1);
}

void Regions::flood_fill(PieceRef start, RegionId region) {
  const auto fill = [&](PieceRef ref) {
    if (piece(ref).region == region) return;
    assign(ref, region);
    to_fill_.push_back(ref);
  };
  for (fill(start); !to_fill_.empty();) {
    const PieceRef next = to_fill_.back();
    to_fill_.pop_back();
    for_each_across_sides(next, fill);
    for_each_across_links(next, layer_->links_in(next.block), fill);
  }
}

RegionId Regions::largest() const {
  RegionId best = unassigned;
  for (RegionId region = 0; region < sizes_.size(); ++region) {
    if (sizes_[region] != unassigned && (best == unassigned || sizes_[region] > sizes_[best]))
      best = region;
  }
  return best;
}

void Regions::add_blocks(BlockId first, BlockId count) {
  blocks_.resize(layer_->atlas().block_count());
  for (BlockId id = first; id < first + count; ++id) {
    blocks_[id] = Pieces(layer_->block(id), spares_);
    list_one_way_moves(id);
  }
}

void Regions::settle(BlockId first, BlockId count) {
  for (BlockId id = first; id < first + count; ++id) {
    for (int label = 0; label < int(pieces_in(id).size()); ++label) {
      if (piece({id, label}).region == unassigned) flood_fill({id, label}, new_region());
    }
  }
  finish();
}

void Regions::remove_blocks(BlockId first, BlockId count) {
  for (BlockId id = first; id < first + count; ++id) {
    for (int label = 0; label < int(pieces_in(id).size()); ++label) assign({id, label}, unassigned);
    blocks_[id] = {};
    one_way_moves_.erase(id);
  }
  finish();
}

void Regions::add_way(CellId from, CellId to, bool is_two_way) {
  if (!is_two_way) {
    one_way_moves_[block_of(from)].push_back({from, to, outgoing});
    one_way_moves_[block_of(to)].push_back({to, from, incoming});
    return count_arc({from, to, outgoing}, 1);
  }
  if (!is_open(from) || !is_open(to)) return;
  // The smaller region takes the id of the larger, so that fewer pieces are written.
  if (sizes_[at(from)] > sizes_[at(to)]) std::swap(from, to);
  flood_fill(piece_at(from), at(to));
  finish();
}

void Regions::remove_way(CellId from, CellId to, bool is_two_way) {
  if (is_two_way) {
    if (!is_open(from) || !is_open(to)) return;
    seeds_ = {{from, at(from)}, {to, at(to)}};
    return search(0);
  }
  count_arc({from, to, outgoing}, -1);
  for (const OneWayMove move : {OneWayMove{from, to, outgoing}, {to, from, incoming}}) {
    Vector<OneWayMove>& listed = one_way_moves_[block_of(move.own)];
    GW_ASSERT(std::ranges::find(listed, move) != listed.end());
    *std::ranges::find(listed, move) = listed.back();
    listed.pop_back();
    if (listed.empty()) one_way_moves_.erase(block_of(move.own));
  }
}

void Regions::renew(std::span<const Change> changes) {
  seeds_.clear();
  for (const Change& change : changes) seed_far_ends(change);
  // All the old pieces leave their regions first, while the lists of one-way moves still agree with
  // each other. Each keeps its region in `group`, where `recut` looks for it.
  for (const Change& change : changes) {
    for (int label = 0; label < int(pieces_in(change.block).size()); ++label) {
      Piece& old = piece({change.block, label});
      old.group = old.region;
      assign({change.block, label}, unassigned);
    }
  }
  for (const Change& change : changes) recut(change);
  search(found_.size());
}

// Gives every piece the right region after moves have changed, without visiting whole regions.
//
// A move that comes or goes changes the cells at its ends. So every part that a region has broken
// into holds a seed, and every new join touches a changed piece. One breadth-first search runs from
// all of those at once. Each starts a group, and groups that meet are merged in a union-find.
//
// A group with nothing left to explore is a whole component. The search stops when no two groups
// that are still growing have seeds from the same old region: whatever is unexplored of that region
// must then be connected to its one growing group. The groups grow in turn, so the time is that for
// the smaller parts, and most edits are decided after one round. This extends to many seeds the two
// interleaved searches by which Even and Shiloach (1981) follow the deletion of an edge.
//
// The first `explored_whole` pieces of `found_` are the changed ones. They may have new joins, so
// all their links are followed in the first round.
void Regions::search(std::size_t explored_whole) {
  std::erase_if(seeds_, [&](const Seed& seed) { return !is_open(seed.cell_id); });
  for (Seed& seed : seeds_) seed.group = group_of(piece_at(seed.cell_id));
  const auto key = [](const Seed& seed) { return std::pair(seed.region, seed.group); };
  const auto same = [&](const Seed& a, const Seed& b) { return key(a) == key(b); };
  seeds_.erase(std::unique(seeds_.begin(), seeds_.end(), same), seeds_.end());
  std::sort(seeds_.begin(), seeds_.end(),
            [&](const Seed& a, const Seed& b) { return key(a) < key(b); });

  // Testing for the end takes time for every seed, so each round goes a quarter further than the
  // last.
  std::size_t next = 0;
  for (std::size_t stop = found_.size(); next < found_.size(); stop += stop / 4 + 1) {
    for (; next < std::min(stop, found_.size()); ++next)
      explore(found_[next], next < explored_whole);
    if (is_decided()) break;
  }
  share_out_regions();
  for (const PieceRef ref : found_) flood_fill(ref, groups_[root(piece(ref).group)].region);
  for (const PieceRef ref : found_) piece(ref).group = unassigned;
  groups_.clear();
  found_.clear();
  finish();
}

void Regions::seed_far_ends(const Change& change) {
  for (const Link& link : layer_->links_in(change.block)) {
    if (link.is_two_way && change.covers(link.index) && is_open(link.other))
      seeds_.push_back({link.other, at(link.other)});
  }
}

// Cuts a changed block into pieces again. A piece with no changed cell is the same as an old one,
// and gets its region back. The others start groups of the search, and their changed cells are
// seeds.
void Regions::recut(const Change& change) {
  Pieces& pieces = blocks_[change.block];
  Pieces old = std::exchange(pieces, Pieces(layer_->block(change.block), spares_));
  list_one_way_moves(change.block);
  std::pair last(-1, -1);
  change.for_each_cell([&](CellId cell_id) {
    const int index = index_of(cell_id);
    if (!pieces.is_open(index)) return;
    // A cell that is in the same pieces as the last, before and after, adds nothing.
    const std::pair labels(old.is_open(index) ? old.label(index) : -1, pieces.label(index));
    if (std::exchange(last, labels) == labels) return;
    group_of({change.block, labels.second});
    if (labels.first >= 0) seeds_.push_back({cell_id, old.all()[labels.first].group});
  });
  for (int label = 0; label < int(pieces.all().size()); ++label) {
    if (pieces.all()[label].group == unassigned)
      assign({change.block, label}, old.all()[old.label(pieces.cell_of(label))].group);
  }
  std::move(old).give_up(spares_);
}

std::uint32_t Regions::group_of(PieceRef ref) {
  std::uint32_t& group = piece(ref).group;
  if (group == unassigned) {
    group = std::uint32_t(groups_.size());
    groups_.push_back({group, 1});
    found_.push_back(ref);
  }
  return group;
}

std::uint32_t Regions::root(std::uint32_t group) {
  while (groups_[group].parent != group)
    group = groups_[group].parent = groups_[groups_[group].parent].parent;
  return group;
}

// Adds the piece's neighbours to its group, and merges the groups that it meets. Unless `is_whole`,
// a piece with many links follows a few and queues again, so that a hub does not slow every search
// that meets it.
void Regions::explore(PieceRef from, bool is_whole) {
  constexpr std::size_t links_a_turn = 32;
  const std::uint32_t own = root(piece(from).group);
  GW_ASSERT(groups_[own].waiting > 0);
  const auto meet = [&](PieceRef ref) {
    std::uint32_t& group = piece(ref).group;
    if (group == unassigned) {
      group = own;
      ++groups_[own].waiting;
      found_.push_back(ref);
    } else if (const std::uint32_t other = root(group); other != own) {
      groups_[other].parent = own;
      groups_[own].waiting += groups_[other].waiting;
    }
  };
  if (from.first_link == 0) for_each_across_sides(from, meet);
  const std::span<const Link> links = layer_->links_in(from.block).subspan(from.first_link);
  const std::size_t count = is_whole ? links.size() : std::min(links.size(), links_a_turn);
  for_each_across_links(from, links.first(count), meet);
  if (count == links.size()) {
    --groups_[own].waiting;
  } else {
    found_.push_back({from.block, from.label, std::uint32_t(from.first_link + count)});
  }
}

// Returns whether each old region has at most one group that is still growing. The seeds are sorted
// by region, so it is enough to compare neighbours.
bool Regions::is_decided() {
  const Seed* previous = nullptr;
  for (Seed& seed : seeds_) {
    seed.group = root(seed.group);
    if (groups_[seed.group].waiting == 0) continue;
    if (previous != nullptr && previous->region == seed.region && previous->group != seed.group)
      return false;
    previous = &seed;
  }
  return true;
}

// Each old region's id is offered to one of its groups: the growing one if there is one, because
// the unexplored pieces still carry that id. Each group takes the largest region that it is
// offered, so that the fewest pieces are relabelled. A group that is offered none gets a new id.
void Regions::share_out_regions() {
  for (auto first = seeds_.begin(); first != seeds_.end();) {
    const RegionId region = first->region;
    const auto last =
        std::find_if(first, seeds_.end(), [&](const Seed& seed) { return seed.region != region; });
    const auto growing = std::find_if(
        first, last, [&](const Seed& seed) { return groups_[root(seed.group)].waiting > 0; });
    RegionId& taken = groups_[root((growing != last ? growing : first)->group)].region;
    if (taken == unassigned || sizes_[region] > sizes_[taken]) taken = region;
    first = last;
  }
  for (std::uint32_t group = 0; group < groups_.size(); ++group) {
    if (groups_[group].parent == group && groups_[group].region == unassigned)
      groups_[group].region = new_region();
  }
}

void Regions::list_one_way_moves(BlockId id) {
  const MoveBlock& block = layer_->block(id);
  Vector<OneWayMove> moves;
  if (std::memcmp(block.moves[outgoing], block.moves[incoming], block_cells) != 0) {
    for (int index = 0; index < block_cells; ++index) {
      const CellId cell_id = cell_id_in(id, index);
      const unsigned out = block.moves[outgoing][index];
      for (const int direction : Bits(out ^ block.moves[incoming][index])) {
        moves.push_back({cell_id, layer_->atlas().beside(cell_id, direction),
                         (out & bit(direction)) != 0 ? outgoing : incoming});
      }
    }
  }
  for (const Link& link : layer_->links_in(id)) {
    if (!link.is_two_way) moves.push_back({cell_id_in(id, link.index), link.other, link.sense});
  }
  if (!moves.empty()) {
    one_way_moves_[id] = std::move(moves);
  } else if (!is_two_way()) {
    one_way_moves_.erase(id);
  }
}

void Regions::count_arc(const OneWayMove& move, int times) {
  if (!is_open(move.own) || !is_open(move.other)) return;
  const RegionId own = at(move.own);
  const RegionId other = at(move.other);
  if (own == other || own == unassigned || other == unassigned) return;
  const auto arc = move.sense == outgoing ? std::pair(own, other) : std::pair(other, own);
  GW_ASSERT(times > 0 || arcs_.contains(arc));
  if ((arcs_[arc] += times) == 0) arcs_.erase(arc);
}

void Regions::count_arcs(PieceRef ref, int times) {
  const auto listed = one_way_moves_.find(ref.block);
  if (listed == one_way_moves_.end() || piece(ref).region == unassigned) return;
  for (const OneWayMove& move : listed->second) {
    if (blocks_[ref.block].label(index_of(move.own)) == ref.label) count_arc(move, times);
  }
}

void Regions::finish() {
  for (const RegionId region : emptied_) {
    if (sizes_[region] != 0) continue;
    sizes_[region] = unassigned;
    vacant_.push_back(region);
  }
  emptied_.clear();
}

bool Regions::search_arcs(RegionId from, RegionId to) const {
  Reachable reachable;
  reachable.add_start(from);
  return reachable.includes(*this, to);
}

bool Reachable::includes(const Regions& regions, RegionId region) {
  for (; !found_.contains(region); ++expanded_) {
    if (expanded_ == found_.nodes().size()) return false;
    const RegionId from = found_.nodes()[expanded_];
    for (auto arc = regions.arcs_.lower_bound({from, 0});
         arc != regions.arcs_.end() && arc->first.first == from; ++arc)
      found_.insert(arc->first.second);
  }
  return true;
}

}  // namespace gridwend::detail
