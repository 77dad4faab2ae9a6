#include "world/region_tracker.hpp"

#include "base/hash.hpp"
#include "base/sorting.hpp"

namespace gridwend::detail {
namespace {

/// Calls `visit(label, columns)` to cover the open cells in one row of a block.
template <class Visit>
void for_each_labelled(const MoveLayer& layer, BlockId id, int row, Visit&& visit) {
  const Pieces& pieces = layer.regions().pieces_of(id);
  for (unsigned open = layer.block(id).open[row]; open != 0;) {
    const int label = pieces.label(index_at(std::countr_zero(open), row));
    unsigned columns = open;
    for (const int column : Bits(pieces.is_whole() ? 0 : open))
      columns &= ~(unsigned(pieces.label(index_at(column, row)) != label) << column);
    visit(label, columns);
    open &= ~columns;
  }
}

}  // namespace

void RegionTracker::Extent::include(const Extent& other) {
  for (std::size_t i = 0; i < least.size(); ++i) least[i] = std::min(least[i], other.least[i]);
}

void RegionTracker::Extent::include(CellId cell_id, Cell cell) {
  Extent point;
  point.least = {int(cell_id), cell.x, cell.y, cell.floor, -cell.x, -cell.y, -cell.floor};
  include(point);
}

void RegionTracker::catch_up(const MoveLayer& layer) {
  const Atlas& atlas = layer.atlas();
  const bool is_lost = cursor_.is_lost(layer.log()) || floors_born_ != atlas.floors_born();
  if (!is_lost && cursor_.is_at_end(layer.log())) return;
  layer_ = &layer;
  blocks_.clear();
  const LogCursor unread = std::exchange(cursor_, {});
  if (is_lost) {
    forget();
    for (BlockId id = 0; id < atlas.block_count(); ++id) {
      if (atlas.holds_block(id)) blocks_.push_back(id);
    }
  } else {
    unread.for_each_unread(layer.log(),
                           [&](const Change& change) { blocks_.push_back(change.block); });
    keep_each_once(blocks_);
  }
  for (const BlockId id : blocks_) measure(id);
  list_seeds();
  settle_claims();
  for (const PieceRef seed : seeds_) flood_fill(seed);
  for (const PieceRef seed : seeds_) heirs_[region_of(seed)] = none;
  for (const std::uint32_t index : opened_) close(index);
  for (const int name : doubtful_) {
    const auto entry = earlier_.find(name);
    if (entry != earlier_.end() && entry->second == fingerprint_of(name)) earlier_.erase(entry);
  }
  opened_.clear();
  doubtful_.clear();
  floors_born_ = atlas.floors_born();
  cursor_.skip_to_end(layer.log());
}

std::uint64_t RegionTracker::fingerprint_of(int name) const {
  const auto entry = named_.find(name);
  return entry != named_.end() ? entry->second.fingerprint : 0;
}

/// Drops all but the baseline.
void RegionTracker::forget() {
  for (const auto& [name, named] : named_) earlier_.emplace(name, named.fingerprint);
  named_.clear();
  doubtful_.clear();
  for (const auto& [name, fingerprint] : earlier_) doubtful_.push_back(name);
  parts_.clear();
  parts_.resize(layer_->atlas().block_count());
  wholes_.clear();
  vacant_.clear();
  heirs_.clear();
  opened_.clear();
  to_fill_.clear();
}

/// Replaces a block's parts with ones that belong to no whole.
void RegionTracker::measure(BlockId id) {
  Vector<Part>& parts = parts_[id];
  for (int label = 0; label < std::ssize(parts); ++label) assign({id, label}, none);
  parts.assign(layer_->regions().pieces_in(id).size(), {});
  for (int row = 0; row < block_side; ++row) {
    for_each_labelled(*layer_, id, row, [&](int label, unsigned columns) {
      parts[label].size += std::popcount(columns);
      parts[label].hash += columns * hashed(0, cell_id_in(id, index_at(0, row)));
      // On every layout, x and y each go only one way along a stored row.
      for (const int column : {std::countr_zero(columns), int(std::bit_width(columns)) - 1}) {
        const CellId end = cell_id_in(id, index_at(column, row));
        parts[label].extent.include(end, layer_->atlas().cell(end));
      }
    });
  }
}

// A move that comes or goes changes the blocks at both of its ends, unless it is a link. So each
// region that has changed holds a seed, and so does each stretch of unchanged pieces in it.
void RegionTracker::list_seeds() {
  const Regions& regions = layer_->regions();
  seeds_.clear();
  for (const BlockId id : blocks_) {
    for (int label = 0; label < std::ssize(parts_[id]); ++label) {
      seeds_.push_back({id, label});
      regions.for_each_joined({id, label}, [&](PieceRef other) {
        if (part(other).whole != none) seeds_.push_back(other);
      });
    }
    for (const Link& link : layer_->links_in(id)) {
      if (layer_->entry(link.other) != 0) seeds_.push_back(regions.piece_at(link.other));
    }
  }
}

// Each region inherits at most one whole, and each whole goes to at most one region. The pairs with
// the most in common go first, so only the smaller parts of splits and joins have to be filled.
void RegionTracker::settle_claims() {
  claims_.clear();
  for (const PieceRef seed : seeds_) {
    const RegionId region = region_of(seed);
    if (region >= heirs_.size()) heirs_.resize(region + 1, none);
    const std::uint32_t whole = part(seed).whole;
    if (whole == none) continue;
    const std::size_t pieces = layer_->regions().size_of(region);
    claims_.push_back({std::min(open(whole).pieces.size(), pieces), region, whole});
  }
  std::ranges::sort(claims_, std::greater(), &Claim::shared);
  for (const auto& [shared, region, whole] : claims_) {
    if (heirs_[region] == none && !std::exchange(wholes_[whole].is_claimed, true))
      heirs_[region] = whole;
  }
}

/// Takes a whole's name away, so that it can be changed.
RegionTracker::Whole& RegionTracker::open(std::uint32_t index) {
  Whole& whole = wholes_[index];
  if (std::exchange(whole.is_open, true)) return whole;
  opened_.push_back(index);
  if (whole.pieces.empty()) return whole;
  earlier_.emplace(whole.name(), fingerprint_of(whole.name()));
  doubtful_.push_back(whole.name());
  named_.erase(whole.name());
  return whole;
}

void RegionTracker::assign(PieceRef ref, std::uint32_t index) {
  Part& moved = part(ref);
  if (moved.whole != none) {
    Whole& old = open(moved.whole);
    old.size -= moved.size;
    old.hash -= moved.hash;
    old.lost.include(moved.extent);
    part(old.pieces[moved.place] = old.pieces.back()).place = moved.place;
    old.pieces.pop_back();
  }
  moved.whole = index;
  if (index == none) return;
  Whole& whole = open(index);
  whole.size += moved.size;
  whole.hash += moved.hash;
  whole.gained.include(moved.extent);
  moved.place = std::uint32_t(whole.pieces.size());
  whole.pieces.push_back(ref);
}

void RegionTracker::flood_fill(PieceRef start) {
  std::uint32_t& heir = heirs_[region_of(start)];
  if (heir == none) {
    if (vacant_.empty()) {
      vacant_.push_back(std::uint32_t(wholes_.size()));
      wholes_.emplace_back();
    }
    heir = vacant_.back();
    vacant_.pop_back();
  }
  const auto fill = [&](PieceRef ref) {
    if (part(ref).whole == heir) return;
    assign(ref, heir);
    to_fill_.push_back(ref);
  };
  for (fill(start); !to_fill_.empty();) {
    const PieceRef next = to_fill_.back();
    to_fill_.pop_back();
    layer_->regions().for_each_joined(next, fill);
  }
}

/// Brings a whole's extent up to date, and names it.
void RegionTracker::close(std::uint32_t index) {
  Whole& whole = wholes_[index];
  // All the pieces are read only if one that was outermost has gone, and no other took its place.
  bool has_shrunk = false;
  for (std::size_t i = 0; i < whole.extent.least.size(); ++i) {
    has_shrunk = has_shrunk || (whole.lost.least[i] == whole.extent.least[i] &&
                                whole.gained.least[i] > whole.extent.least[i]);
  }
  whole.extent.include(whole.gained);
  if (has_shrunk) {
    whole.extent = {};
    for (const PieceRef ref : whole.pieces) whole.extent.include(part(ref).extent);
  }
  whole.gained = whole.lost = {};
  whole.is_open = whole.is_claimed = false;
  if (whole.pieces.empty()) return vacant_.push_back(index);
  earlier_.emplace(whole.name(), 0);
  doubtful_.push_back(whole.name());
  named_[whole.name()] = {index, whole.hash | 1};
}

int RegionTracker::name_at(CellId cell_id) const {
  if (layer_->entry(cell_id) == 0) return no_region;
  const PieceRef ref = layer_->regions().piece_at(cell_id);
  return wholes_[parts_[ref.block][ref.label].whole].name();
}

void RegionTracker::list_names(std::vector<int>& names) const {
  for (const auto& [name, named] : named_) names.push_back(name);
}

void RegionTracker::list_changed(std::vector<int>& names) const {
  for (const auto& [name, fingerprint] : earlier_) names.push_back(name);
}

Region RegionTracker::region(int name) const {
  const Whole& whole = wholes_[named_.find(name)->second.whole];
  const auto [first, x, y, floor, minus_x, minus_y, minus_floor] = whole.extent.least;
  return {name,
          whole.size,
          layer_->atlas().cell(CellId(first)),
          {x, y, 1 - minus_x - x, 1 - minus_y - y},
          floor,
          -minus_floor};
}

void RegionTracker::list_cells(int name, std::vector<Cell>& cells) const {
  const Whole& whole = wholes_[named_.find(name)->second.whole];
  cells.reserve(std::size_t(whole.size));
  for (const PieceRef ref : whole.pieces) {
    for (int row = 0; row < block_side; ++row) {
      for_each_labelled(*layer_, ref.block, row, [&](int label, unsigned columns) {
        for (const int column : Bits(label == ref.label ? columns : 0))
          cells.push_back(layer_->atlas().cell(cell_id_in(ref.block, index_at(column, row))));
      });
    }
  }
  std::ranges::sort(cells);
}

void RegionTracker::copy_labels(const Floor& floor, std::span<int> out) const {
  std::ranges::fill(out, no_region);
  for (BlockId id = floor.first_block; id < floor.first_block + floor.slot_count(); ++id) {
    const Coords corner = layer_->atlas().coords(cell_id_in(id, 0));
    for (int row = 0; row < block_side; ++row) {
      for_each_labelled(*layer_, id, row, [&](int label, unsigned columns) {
        const int name = wholes_[parts_[id][label].whole].name();
        for (const int column : Bits(columns))
          out[floor.lattice.array_index(corner + Offset{column, row})] = name;
      });
    }
  }
}

RegionTracker::Fingerprints RegionTracker::baseline() const {
  Fingerprints all;
  for (const auto& [name, named] : named_) {
    if (!earlier_.contains(name)) all.emplace_back(name, named.fingerprint);
  }
  for (const auto& [name, fingerprint] : earlier_) {
    if (fingerprint != 0) all.emplace_back(name, fingerprint);
  }
  std::ranges::sort(all);
  return all;
}

void RegionTracker::set_baseline(const Fingerprints& baseline) {
  Map<int, std::uint64_t> differing;
  for (const auto& [name, fingerprint] : baseline) {
    if (fingerprint != fingerprint_of(name)) differing.emplace(name, fingerprint);
  }
  for (const auto& [name, named] : named_) {
    if (!std::ranges::binary_search(baseline, name, {}, &Fingerprints::value_type::first))
      differing.emplace(name, 0);
  }
  earlier_.swap(differing);
}

}  // namespace gridwend::detail
