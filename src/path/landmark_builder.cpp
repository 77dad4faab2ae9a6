#include "path/landmark_builder.hpp"

#include "field/cost_block_math.hpp"
#include "path/jump_search.hpp"

namespace gridwend::detail {
namespace {

// These are in the units of `Work`, and follow the measured times.
constexpr Work work_per_glance = 8;
constexpr Work work_per_scan = 64;
constexpr Work work_per_copy = 128;
constexpr Work work_per_new_block = 1024;

/// A region of fewer pieces gets no landmarks, unless it is the largest.
constexpr std::size_t least_region = 8;

/// Each field is computed again this often in the time in which each block has one edit.
constexpr std::uint64_t renewals_per_edit_of_all = 2;

/// Returns about 256 log2(cost + 1). Whole numbers keep the choice of landmarks alike on every
/// machine.
int logarithm(Cost cost) {
  const auto value = std::uint64_t(cost) + 1;
  const int exponent = int(std::bit_width(value)) - 1;
  return 256 * exponent + int(value << 8 >> exponent) - 256;
}

/// Returns the `entry_length` if one field can serve routes in both directions. With steps of one
/// length, a route and its reverse differ only by the entry costs of their ends.
std::optional<int> symmetry_of(const MoveLayer& layer) {
  const auto [straight, diagonal] = layer.rules().grid.lengths;
  const int spread = layer.dearest() - layer.cheapest();
  if (!layer.regions().is_two_way() || layer.is_uneven()) return std::nullopt;
  if (spread == 0) return 0;
  const bool is_even =
      straight == diagonal && spread <= 16 * layer.cheapest() && !layer.atlas().has_ways();
  return is_even ? std::optional(straight) : std::nullopt;
}

}  // namespace

void LandmarkBuilder::update(const MoveLayer& layer, Work budget) {
  // If memory runs out, the fields that are usable stay in use, and the next call starts again.
  Rollback rollback([this] { stage_ = Stage::unprepared; });
  note_wear(layer);
  needs_restart(layer, budget) ? restart(layer) : note_edits(layer);
  if (stage_ == Stage::done && fields_due_ > 0) begin_field();
  for (const Work start = work_; work_ - start < budget && !is_idle();) {
    work_ += repair_.is_idle() ? build(layer) : repair_.advance(layer, table_);
    table_.usable = repair_.current_fields();
  }
  if (is_idle()) block_search_ = BlockSearch();
  rollback.commit();
}

void LandmarkBuilder::note_wear(const MoveLayer& layer) {
  const std::uint64_t blocks = std::max<BlockId>(layer.atlas().block_count(), 1);
  wear_ += (layer.log().revision() - table_.safe_since) * renewals_per_edit_of_all * most_landmarks;
  fields_due_ = int(std::min<std::uint64_t>(fields_due_ + wear_ / blocks, most_landmarks));
  wear_ %= blocks;
  // A new floor is not in the log, and a world with no open cell has no fields to repair.
  const std::uint64_t born = layer.atlas().floors_born();
  if (std::exchange(floors_born_, born) != born || !repair_.has_fields())
    fields_due_ = most_landmarks;
}

// With no budget nobody can look in between, so if every field is due the table may as well be a
// fresh one.
bool LandmarkBuilder::needs_restart(const MoveLayer& layer, Work budget) const {
  const EditLog& log = layer.log();
  return stage_ == Stage::unprepared || repair_.is_swamped() ||
         (log.last_eased() > table_.safe_since && !log.reaches_back_to(table_.safe_since)) ||
         (table_.entry_length != 0 && layer.cheapest() < table_.cheapest) ||
         (table_.is_symmetric && symmetry_of(layer) != table_.entry_length) ||
         (fields_due_ == most_landmarks && budget == no_budget);
}

void LandmarkBuilder::restart(const MoveLayer& layer) {
  table_.usable = 0;
  ++table_.version;
  table_.safe_since = layer.log().revision();
  table_.is_symmetric = symmetry_of(layer).has_value();
  table_.entry_length = symmetry_of(layer).value_or(0);
  table_.cheapest = layer.cheapest();
  table_.link_ends.clear();
  table_.corner_index.clear();
  table_.lists_corners = false;
  layer.atlas().for_each_floor([&](const Floor& floor) {
    table_.lists_corners |= table_.is_symmetric && JumpSearch::suits(layer, floor);
  });
  table_.grow_to(layer.atlas().block_count());
  repair_.clear();
  wear_ = 0;
  fields_due_ = most_landmarks;
  field_ = 0;
  enter(Stage::index);
}

void LandmarkBuilder::note_edits(const MoveLayer& layer) {
  const EditLog& log = layer.log();
  table_.grow_to(layer.atlas().block_count());
  if (log.last_eased() > table_.safe_since) {
    table_.usable = 0;
    ++table_.version;
    log.for_each_since(table_.safe_since, [&](const Change& change) {
      table_.list_corners(layer, change.block);
      repair_.note(change);
    });
  }
  table_.safe_since = log.revision();
  repair_.drop_read_edits();
}

void LandmarkBuilder::begin_field() {
  if (field_ == 0) crowding_.clear();
  homes_.clear();
  landmarks_.clear();
  enter(Stage::pick);
}

void LandmarkBuilder::enter(Stage stage) {
  stage_ = stage;
  cursor_ = 0;
}

Work LandmarkBuilder::build(const MoveLayer& layer) {
  crowding_.resize(table_.blocks.size());
  switch (stage_) {
    case Stage::index: return index(layer);
    case Stage::pick: return pick(layer);
    case Stage::place: return place(layer);
    case Stage::release: return release(layer);
    case Stage::solve: return solve();
    case Stage::measure: return measure(layer);
    default: return keep(layer);
  }
}

Work LandmarkBuilder::index(const MoveLayer& layer) {
  if (cursor_ == table_.blocks.size()) {
    begin_field();
    return 0;
  }
  table_.forget_block(cursor_);
  table_.list_corners(layer, cursor_++);
  return table_.lists_corners ? work_per_scan : work_per_glance;
}

// A region's next landmark goes where the product of the costs to the others is greatest, which
// spreads them round its rim. No route joins the regions, so one field serves them all.
Work LandmarkBuilder::pick(const MoveLayer& layer) {
  const Regions& regions = layer.regions();
  if (cursor_ == 0) largest_ = regions.largest();
  if (cursor_ >= layer.atlas().block_count()) {
    enter(Stage::place);
    return 0;
  }
  const BlockId id = cursor_++;
  for (const Piece& piece : regions.pieces_in(id)) {
    if (piece.region != largest_ && regions.size_of(piece.region) < least_region) continue;
    BlockId& home = homes_.try_emplace(piece.region, id).first->second;
    if (crowding_[id] < crowding_[home]) home = id;
  }
  return work_per_glance;
}

// A region that one-way moves join to the largest has no landmark of its own, which would hide the
// largest's.
Work LandmarkBuilder::place(const MoveLayer& layer) {
  const Regions& regions = layer.regions();
  if (homes_.empty()) {
    if (!landmarks_.empty()) {
      enter(Stage::release);
    } else if (regions.count() != 0) {
      begin_field();  // Edits have filled the blocks since they were looked at.
    } else {
      fields_due_ = 0;
      enter(Stage::done);
    }
    return work_per_glance;
  }
  const auto [region, home] = *homes_.begin();
  homes_.erase(homes_.begin());
  const CellId landmark = farthest_in(layer, home, region);
  const bool is_joined =
      landmark != no_cell_id && region != largest_ && !regions.is_two_way() &&
      (regions.leads_to(region, regions.largest()) || regions.leads_to(regions.largest(), region));
  if (landmark != no_cell_id && !is_joined) landmarks_.push_back(landmark);
  return block_cells;
}

/// Returns the cell of the block and the region that was dearest in the last field.
CellId LandmarkBuilder::farthest_in(const MoveLayer& layer, BlockId id, RegionId region) const {
  CellId farthest = no_cell_id;
  for (CellId cell_id = cell_id_in(id, 0); block_of(cell_id) == id; ++cell_id) {
    if (layer.entry(cell_id) == 0 || layer.regions().at(cell_id) != region) continue;
    if (farthest == no_cell_id ||
        (field_ > 0 && block_search_.cost(cell_id) > block_search_.cost(farthest)))
      farthest = cell_id;
  }
  return farthest;
}

Work LandmarkBuilder::release(const MoveLayer& layer) {
  if (!block_search_.cost_blocks().empty()) {
    block_search_.release_cost_block();
    return work_per_glance;
  }
  block_search_.reset(table_.sense_of(field_), landmark_range);
  block_search_.graph().reset(layer);
  for (const CellId landmark : landmarks_) block_search_.lower(landmark, 0);
  repair_.begin_field();
  highest_ = 0;
  enter(Stage::solve);
  return std::ssize(landmarks_) * work_per_copy;
}

Work LandmarkBuilder::solve() {
  if (block_search_.frontier() != no_way) return block_search_.advance();
  enter(field_ == 0 ? Stage::measure : Stage::keep);
  return 0;
}

Work LandmarkBuilder::measure(const MoveLayer& layer) {
  if (cursor_ < block_search_.cost_blocks().entries().size()) {
    highest_ = std::max(highest_, span_of(*block_search_.cost_blocks().entries()[cursor_++]).most);
    return work_per_scan;
  }
  // Where moves go both ways, no cost is more than twice the highest from any one cell.
  const int shift = int(std::bit_width(unsigned(std::min(2 * highest_, landmark_range)) >> 16));
  if (!repair_.has_fields()) table_.shift = shift;
  enter(Stage::keep);
  if (shift > table_.shift + 1) restart(layer);  // Routes have outgrown the landmark costs.
  return 0;
}

Work LandmarkBuilder::keep(const MoveLayer& layer) {
  if (table_.is_usable(field_)) ++table_.version;
  table_.usable &= ~bit(field_);
  repair_.drop_field(field_);
  if (cursor_ >= layer.atlas().block_count()) {
    repair_.finish_field(field_);
    field_ = (field_ + 1) % most_landmarks;
    --fields_due_ > 0 ? begin_field() : enter(Stage::done);
    return 0;
  }
  const BlockId id = cursor_++;
  const CostBlock* cost_block = block_search_.cost_blocks().find(id);
  const bool is_new = cost_block != nullptr && table_.blocks[id] == nullptr;
  if (cost_block != nullptr)
    crowding_[id] += logarithm(no_way) - logarithm(span_of(*cost_block).least);
  table_.store(layer, id, field_, cost_block);
  return is_new                         ? work_per_new_block
         : table_.blocks[id] != nullptr ? work_per_copy
                                        : work_per_glance;
}

std::size_t LandmarkBuilder::bytes() const {
  return table_.bytes() + repair_.bytes() + block_search_.bytes() +
         crowding_.capacity() * sizeof(int);
}

}  // namespace gridwend::detail
