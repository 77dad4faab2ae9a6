#include "path/landmark_builder.hpp"

#include <cstring>

#include "field/cost_block_math.hpp"
#include "path/jump_search.hpp"
#include "world/block_math.hpp"

namespace gridwend::detail {
namespace {

// These are in the units of `Work`, and follow the measured times.
constexpr Work work_per_glance = 8;
constexpr Work work_per_scan = 64;
constexpr Work work_per_copy = 128;
constexpr Work work_per_new_block = 1024;

/// Returns the cells from which a diagonal is barred though the steps on both sides of it are not.
CornerIndex corners_of(const MoveBlock& block) {
  std::uint8_t is_corner[block_cells];
  for (int i = 0; i < block_cells; ++i) {
    const std::uint8_t moves = block.moves[outgoing][i];
    const auto beside = std::uint8_t(moves << 1 & (moves >> 1 | moves << 7));
    is_corner[i] = std::uint8_t((beside & ~moves & 0xAA) != 0);
  }
  CornerIndex index;
  std::memcpy(index.cells, odd_cells(is_corner).data(), sizeof index.cells);
  return index;
}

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
  // If memory runs out, the fields that are whole stay in use, and the next call starts again.
  Rollback rollback([this] { stage_ = Stage::unprepared; });
  if (needs_restart(layer, budget)) restart(layer);
  if (stage_ == Stage::done) begin_pass(layer);
  for (const Work start = work_; work_ - start < budget && stage_ != Stage::done;) {
    switch (stage_) {
      case Stage::index: work_ += index(layer); break;
      case Stage::pick: work_ += pick(layer); break;
      case Stage::release: work_ += release(layer); break;
      case Stage::solve: work_ += solve(); break;
      case Stage::measure: work_ += measure(layer); break;
      default: work_ += keep(); break;
    }
  }
  if (is_current(layer)) {
    block_search_ = BlockSearch();
    crowding_ = Vector<int>();
  }
  rollback.commit();
}

// With no budget nobody can look in between, and with no usable field there is nothing to lose, so
// then the table may as well be a fresh one. A new floor is not in the log, but may be cheaper.
bool LandmarkBuilder::needs_restart(const MoveLayer& layer, Work budget) const {
  const bool has_new_floors = floors_born_ != layer.atlas().floors_born();
  return stage_ == Stage::unprepared || layer.log().last_eased() > table_.safe_since ||
         layer.cheapest() < table_.cheapest ||
         (table_.is_symmetric && symmetry_of(layer) != table_.entry_length) ||
         (has_new_floors && (budget == no_budget || table_.usable == 0)) ||
         (budget == no_budget && pass_revision_ != layer.log().revision());
}

void LandmarkBuilder::restart(const MoveLayer& layer) {
  table_.usable = 0;
  ++table_.version;
  table_.safe_since = layer.log().revision();
  floors_born_ = layer.atlas().floors_born();
  table_.is_symmetric = symmetry_of(layer).has_value();
  table_.entry_length = symmetry_of(layer).value_or(0);
  table_.cheapest = layer.cheapest();
  table_.blocks.resize(layer.atlas().block_count());
  table_.corner_index.clear();
  table_.corners.clear();
  corner_count_ = 0;
  lists_corners_ = false;
  layer.atlas().for_each_floor([&](const Floor& floor) {
    lists_corners_ |= table_.is_symmetric && JumpSearch::suits(layer, floor);
  });
  if (lists_corners_) table_.corner_index.reserve(table_.blocks.size());
  begin_pass(layer);
  enter(Stage::index);
}

void LandmarkBuilder::begin_pass(const MoveLayer& layer) {
  pass_revision_ = layer.log().revision();
  crowding_.assign(table_.blocks.size(), 0);
  field_ = 0;
  enter(Stage::pick);
}

void LandmarkBuilder::enter(Stage stage) {
  stage_ = stage;
  cursor_ = 0;
}

Work LandmarkBuilder::index(const MoveLayer& layer) {
  if (cursor_ == table_.blocks.size()) {
    table_.corners.reserve(corner_count_);
    enter(Stage::pick);
    return 0;
  }
  const BlockId id = cursor_++;
  if (const LandmarkBlock* old = std::exchange(table_.blocks[id], nullptr))
    table_.pool.give_back(const_cast<LandmarkBlock*>(old));
  if (!lists_corners_) return work_per_glance;

  const BlockPlace& place = layer.atlas().place(id);
  const bool is_jumped =
      place.stride != 0 && JumpSearch::suits(layer, *layer.atlas().floor(place.floor));
  CornerIndex& index =
      table_.corner_index.emplace_back(is_jumped ? corners_of(layer.block(id)) : CornerIndex());
  for (int quarter = 0; quarter < 4; ++quarter) {
    index.first[quarter] = corner_count_;
    corner_count_ += std::popcount(index.cells[quarter]);
  }
  return work_per_scan;
}

// The next landmark goes where the product of the costs to the others is greatest, which spreads
// them round the rim of the largest region.
Work LandmarkBuilder::pick(const MoveLayer& layer) {
  if (cursor_ == 0) {
    home_ = layer.regions().largest();
    landmark_ = no_cell_id;
  }
  if (cursor_ < crowding_.size()) {
    const BlockId id = cursor_++;
    if ((landmark_ == no_cell_id || crowding_[id] < crowding_[block_of(landmark_)]) &&
        std::ranges::count(layer.regions().pieces_in(id), home_, &Piece::region) > 0)
      landmark_ = cell_id_in(id, 0);
    return work_per_glance;
  }
  if (landmark_ == no_cell_id) {
    enter(home_ == layer.regions().largest() ? Stage::done : Stage::pick);
    return 0;
  }
  landmark_ = farthest_in(layer, block_of(landmark_));
  enter(landmark_ != no_cell_id ? Stage::release
                                // An edit may have filled the block since it was looked at.
                                : Stage::pick);
  return block_cells;
}

/// Returns the cell of the block and of the largest region that was dearest in the last field.
CellId LandmarkBuilder::farthest_in(const MoveLayer& layer, BlockId id) const {
  CellId farthest = no_cell_id;
  for (CellId cell_id = cell_id_in(id, 0); block_of(cell_id) == id; ++cell_id) {
    if (layer.entry(cell_id) == 0 || layer.regions().at(cell_id) != home_) continue;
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
  block_search_.reset(table_.is_towards(field_) ? incoming : outgoing, landmark_range);
  block_search_.graph().reset(layer);
  block_search_.lower(landmark_, 0);
  highest_ = 0;
  enter(Stage::solve);
  return 0;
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
  if (table_.usable == 0) table_.shift = shift;
  enter(Stage::keep);
  if (shift > table_.shift + 1) restart(layer);  // Routes have outgrown the landmark costs.
  return 0;
}

Work LandmarkBuilder::keep() {
  if (table_.is_usable(field_)) {
    table_.usable &= ~bit(field_);
    ++table_.version;
  }
  if (cursor_ == table_.blocks.size()) {
    table_.usable |= bit(field_++);
    enter(field_ < most_landmarks ? Stage::pick : Stage::done);
    return 0;
  }
  const BlockId id = cursor_++;
  const CostBlock* cost_block = block_search_.cost_blocks().find(id);
  const bool is_new = cost_block != nullptr && table_.blocks[id] == nullptr;
  if (is_new) {
    LandmarkBlock* fresh = table_.pool.take();
    std::memset(fresh->landmark_costs, 0xFF, sizeof fresh->landmark_costs);
    table_.blocks[id] = fresh;
  }
  if (cost_block != nullptr)
    crowding_[id] += logarithm(no_way) - logarithm(span_of(*cost_block).least);
  keep_costs(id, cost_block);
  return is_new                         ? work_per_new_block
         : table_.blocks[id] != nullptr ? work_per_copy
                                        : work_per_glance;
}

/// `cost_block` is null where the field does not reach. An older field's landmark costs are
/// overwritten there too.
void LandmarkBuilder::keep_costs(BlockId id, const CostBlock* cost_block) {
  const auto cost_at = [&](int index) {
    return cost_block != nullptr ? table_.to_landmark_cost(cost_block->cost[index])
                                 : highest_landmark_cost;
  };
  if (auto* block = const_cast<LandmarkBlock*>(table_.blocks[id])) {
    for (const int side : {east, south, west, north}) {
      for (int along = 0; along < block_side; ++along)
        block->landmark_costs[side / 2][field_][along] = cost_at(border_index(side, along));
    }
  }
  if (!lists_corners_) return;
  std::uint32_t corner = table_.corner_index[id].first[0];
  for (int quarter = 0; quarter < 4; ++quarter) {
    for (const int cell : Bits(table_.corner_index[id].cells[quarter])) {
      if (corner == table_.corners.size())
        std::ranges::fill(table_.corners.emplace_back().landmark_costs, highest_landmark_cost);
      table_.corners[corner++].landmark_costs[field_] = cost_at(64 * quarter + cell);
    }
  }
}

std::size_t LandmarkBuilder::bytes() const {
  return table_.pool.bytes() + table_.blocks.capacity() * sizeof(void*) +
         table_.corner_index.capacity() * sizeof(CornerIndex) +
         table_.corners.capacity() * sizeof(CellLandmarkCosts) + block_search_.bytes();
}

}  // namespace gridwend::detail
