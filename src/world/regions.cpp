#include "world/regions.hpp"

#include <algorithm>
#include <cstring>

#include "base/bits.hpp"
#include "world/move_layer.hpp"

namespace gridwend::detail {

namespace {

/// The cells of the facing side of the next block that two-way moves lead to from `cells` of a
/// side.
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
  const int onwards = side == east || side == north ? 1 : -1;
  return (with_move(side) | with_move(turned(side, onwards)) << 1 |
          with_move(turned(side, -onwards)) >> 1) &
         0xFFFF;
}

}  // namespace

template <class Visit>
void Regions::for_each_adjacent(PieceRef from, Visit&& visit) {
  const MoveBlock& block = layer_.block(from.block);
  const int stride = layer_.atlas().place(from.block).stride;
  const std::uint64_t border = piece(from).border;
  const Pieces& own = blocks_[from.block];

  // `paint` goes on with the last that it is given, and blocks lie in memory row by row.
  for (const int side : {north, south, west, east}) {
    if ((block.exits[outgoing] & bit(side)) == 0) continue;
    const int corner = corner_index(side + 1);
    if ((block.moves[outgoing][corner] & block.moves[incoming][corner] & bit(side + 1)) != 0 &&
        own.label(corner) == from.label) {
      visit(piece_at(spot_beside(spot_in(from.block, corner), side + 1, stride)));
    }
    const BlockId beyond = block_beside(from.block, side, stride);
    const unsigned entered = cells_entered(block, side, std::uint16_t(border >> 8 * side));
    if (entered == 0) continue;
    const Pieces& theirs = blocks_[beyond];
    int last = -1;
    for (const int along : Bits(theirs.is_whole() ? 1 : entered)) {
      const int label = theirs.label(border_index(opposite(side), along));
      if (std::exchange(last, label) != label) visit(PieceRef{beyond, label});
    }
  }
  for (const Link& link : layer_.links_in(from.block)) {
    if (link.sense == outgoing && link.is_two_way && own.is_open(link.index) &&
        own.label(link.index) == from.label && is_open(link.other)) {
      visit(piece_at(link.other));
    }
  }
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

void Regions::assign(Piece& target, RegionId region) {
  if (target.region != unassigned && --sizes_[target.region] == 0)
    emptied_.push_back(target.region);
  if (region != unassigned) ++sizes_[region];
  target.region = region;
}

void Regions::paint(PieceRef start, RegionId region) {
  const auto wet = [&](PieceRef ref) {
    Piece& target = piece(ref);
    if (target.region == region) return;
    arcs_are_stale_ |= target.region != unassigned;
    assign(target, region);
    wet_.push_back(ref);
  };
  for (wet(start); !wet_.empty();) {
    const PieceRef next = wet_.back();
    wet_.pop_back();
    for_each_adjacent(next, wet);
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
  blocks_.resize(layer_.atlas().block_count());
  for (BlockId id = first; id < first + count; ++id) {
    blocks_[id] = Pieces(layer_.block(id), spares_);
    list_one_way_moves(id);
  }
}

void Regions::settle(BlockId first, BlockId count) {
  for (BlockId id = first; id < first + count; ++id) {
    for (int label = 0; label < int(pieces_in(id).size()); ++label) {
      if (piece({id, label}).region == unassigned) paint({id, label}, new_region());
    }
  }
  arcs_are_stale_ = true;
  finish();
}

void Regions::remove_blocks(BlockId first, BlockId count) {
  for (BlockId id = first; id < first + count; ++id) {
    for (Piece& old : blocks_[id].all()) assign(old, unassigned);
    blocks_[id] = {};
    arcs_are_stale_ |= one_way_moves_.erase(id) > 0;
  }
  finish();
}

// Every part that a region has broken into holds a changed cell, and so does every new join. One
// search runs from all those cells at once, until no two groups that are still growing come from
// the same region. That takes time for the smaller parts, and for most edits one step.
void Regions::renew(std::span<const Change> changes) {
  claims_.clear();
  groups_.clear();
  found_.clear();
  for (const Change& change : changes) collect_claims(change);
  for (const Change& change : changes) recut(change);
  std::erase_if(claims_, [&](const Claim& claim) { return !is_open(claim.spot); });
  for (Claim& claim : claims_) claim.group = group_of(piece_at(claim.spot));
  const auto key = [](const Claim& claim) { return std::pair(claim.region, claim.group); };
  const auto same = [&](const Claim& a, const Claim& b) { return key(a) == key(b); };
  claims_.erase(std::unique(claims_.begin(), claims_.end(), same), claims_.end());
  std::sort(claims_.begin(), claims_.end(),
            [&](const Claim& a, const Claim& b) { return key(a) < key(b); });

  std::size_t next = 0;
  for (std::size_t stop = found_.size(); next < found_.size(); stop += stop / 4 + 1) {
    for (; next < std::min(stop, found_.size()); ++next) explore(found_[next]);
    if (is_decided()) break;
  }
  share_out_regions();
  for (const Claim& claim : claims_)
    arcs_are_stale_ |= groups_[root(claim.group)].region != claim.region;
  for (const PieceRef ref : found_) paint(ref, groups_[root(piece(ref).group)].region);
  for (const PieceRef ref : found_) piece(ref).group = unassigned;
  finish();
}

void Regions::collect_claims(const Change& change) {
  const auto claim = [&](Spot spot) {
    if (is_open(spot)) claims_.push_back({spot, at(spot)});
  };
  for (const int row : Bits(change.rows)) {
    for (const int column : Bits(change.columns))
      claim(spot_in(change.block, index_at(column, row)));
  }
  for (const Link& link : layer_.links_in(change.block)) {
    if (!change.covers(link.index)) continue;
    claim(link.other);
    arcs_are_stale_ = true;
  }
}

// A piece with no changed cell is one of the old ones; the others start the search.
void Regions::recut(const Change& change) {
  Pieces& pieces = blocks_[change.block];
  Pieces old = std::exchange(pieces, Pieces(layer_.block(change.block), spares_));
  for (const int row : Bits(change.rows)) {
    for (const int column : Bits(change.columns)) {
      if (pieces.is_open(index_at(column, row)))
        group_of(piece_at(spot_in(change.block, index_at(column, row))));
    }
  }
  for (int label = 0; label < int(pieces.all().size()); ++label) {
    Piece& fresh = pieces.all()[label];
    if (fresh.group == unassigned)
      assign(fresh, old.all()[old.label(pieces.cell_of(label))].region);
  }
  for (Piece& gone : old.all()) assign(gone, unassigned);
  std::move(old).give_up(spares_);
  list_one_way_moves(change.block);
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

void Regions::explore(PieceRef from) {
  const std::uint32_t own = root(piece(from).group);
  for_each_adjacent(from, [&](PieceRef ref) {
    std::uint32_t& group = piece(ref).group;
    if (group == unassigned) {
      group = own;
      ++groups_[own].waiting;
      found_.push_back(ref);
    } else if (const std::uint32_t other = root(group); other != own) {
      groups_[other].parent = own;
      groups_[own].waiting += groups_[other].waiting;
    }
  });
  --groups_[own].waiting;
}

bool Regions::is_decided() {
  const Claim* previous = nullptr;
  for (Claim& claim : claims_) {
    claim.group = root(claim.group);
    if (groups_[claim.group].waiting == 0) continue;
    if (previous != nullptr && previous->region == claim.region && previous->group != claim.group)
      return false;
    previous = &claim;
  }
  return true;
}

// Each region is offered to one group, a growing one if there is any; each group takes the largest
// that it is offered, so that the fewest pieces are painted again.
void Regions::share_out_regions() {
  for (auto first = claims_.begin(); first != claims_.end();) {
    const RegionId region = first->region;
    const auto last = std::find_if(first, claims_.end(),
                                   [&](const Claim& claim) { return claim.region != region; });
    const auto growing = std::find_if(
        first, last, [&](const Claim& claim) { return groups_[root(claim.group)].waiting > 0; });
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
  const MoveBlock& block = layer_.block(id);
  std::vector<std::pair<Spot, Spot>> moves;
  if (std::memcmp(block.moves[outgoing], block.moves[incoming], block_cells) != 0) {
    for (int index = 0; index < block_cells; ++index) {
      for (const int direction :
           Bits(unsigned(block.moves[outgoing][index] & ~block.moves[incoming][index]))) {
        moves.emplace_back(spot_in(id, index),
                           layer_.atlas().beside(spot_in(id, index), direction));
      }
    }
  }
  for (const Link& link : layer_.links_in(id)) {
    if (link.sense == outgoing && !link.is_two_way)
      moves.emplace_back(spot_in(id, link.index), link.other);
  }
  arcs_are_stale_ |= one_way_moves_.erase(id) > 0 || !moves.empty();
  if (!moves.empty()) one_way_moves_[id] = std::move(moves);
}

void Regions::finish() {
  for (const RegionId region : emptied_) {
    if (sizes_[region] != 0) continue;
    sizes_[region] = unassigned;
    vacant_.push_back(region);
    arcs_are_stale_ = true;
  }
  emptied_.clear();
  if (!std::exchange(arcs_are_stale_, false)) return;
  arcs_.clear();
  for (const auto& [id, moves] : one_way_moves_) {
    for (const auto& [from, to] : moves) {
      if (is_open(from) && is_open(to) && at(from) != at(to)) arcs_.emplace_back(at(from), at(to));
    }
  }
  std::sort(arcs_.begin(), arcs_.end());
  arcs_.erase(std::unique(arcs_.begin(), arcs_.end()), arcs_.end());
}

bool Regions::search_arcs(RegionId from, RegionId to) const {
  thread_local std::vector<RegionId> reached;
  thread_local std::vector<bool> left;  // By the first arc out of each region.
  reached.assign(1, from);
  left.assign(arcs_.size(), false);
  while (!reached.empty()) {
    const RegionId region = reached.back();
    reached.pop_back();
    if (region == to) return true;
    auto arc = std::lower_bound(arcs_.begin(), arcs_.end(), std::pair(region, RegionId{0}));
    if (arc == arcs_.end() || arc->first != region || left[arc - arcs_.begin()]) continue;
    left[arc - arcs_.begin()] = true;
    for (; arc != arcs_.end() && arc->first == region; ++arc) reached.push_back(arc->second);
  }
  return false;
}

}  // namespace gridwend::detail
