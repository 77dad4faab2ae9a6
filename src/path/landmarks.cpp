#include "gridwend/path/landmarks.hpp"

#include <cstring>

#include "base/errors.hpp"
#include "field/tile_math.hpp"
#include "path/jump_search.hpp"
#include "path/landmark_table.hpp"
#include "world/block_math.hpp"

namespace gridwend {

using namespace detail;

namespace {

/// The cells from which a diagonal is barred though the steps on both sides of it are not.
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

/// About 256 log2(cost + 1). Whole numbers keep the choice of landmarks alike on every machine.
int logarithm(Cost cost) {
  const auto value = std::uint64_t(cost) + 1;
  const int exponent = int(std::bit_width(value)) - 1;
  return 256 * exponent + int(value << 8 >> exponent) - 256;
}

}  // namespace

bool LandmarkTable::is_safe() const {
  const MoveLayer* layer = world.find_layer(mover);
  return layer != nullptr && count > 0 && layer->log().last_eased() <= revision;
}

void LandmarkTable::begin(const MoveLayer& layer) {
  for (const LandmarkBlock* block : blocks) {
    if (block != nullptr) pool.give_back(const_cast<LandmarkBlock*>(block));
  }
  blocks.assign(world.atlas.block_count(), nullptr);
  crowding.assign(world.atlas.block_count(), 0);
  count = 0;
  // With steps of one length, a route and its reverse differ only by the entry costs of their ends.
  const auto [straight, diagonal] = layer.rules().grid.lengths;
  const int spread = layer.dearest() - layer.cheapest();
  is_symmetric = layer.regions().is_two_way() &&
                 (spread == 0 || (straight == diagonal && spread <= 16 * layer.cheapest() &&
                                  !world.atlas.has_ways()));
  cheapest = layer.cheapest();
  entry_length = is_symmetric && spread > 0 ? straight : 0;
  is_finished = false;
  revision = layer.log().revision();
  ++version;
  field = FieldState::make_field(world, mover);
  landmark.reset();
  corner_index.clear();
  corners.clear();
  world.atlas.for_each_floor([&](const Floor& floor) {
    if (is_symmetric && JumpSearch::suits(layer, floor)) list_corners(layer, floor);
  });
}

void LandmarkTable::list_corners(const MoveLayer& layer, const Floor& floor) {
  corner_index.resize(blocks.size());
  auto total = std::uint32_t(corners.size());
  for (BlockId id = floor.first_block; id < floor.first_block + floor.block_count(); ++id) {
    CornerIndex& index = corner_index[id] = corners_of(layer.block(id));
    for (int quarter = 0; quarter < 4; ++quarter) {
      index.first[quarter] = total;
      total += std::popcount(index.cells[quarter]);
    }
  }
  CellMarks unreached;
  std::fill_n(unreached.marks, most_landmarks, farthest_mark);
  corners.resize(total, unreached);
}

std::optional<Cell> LandmarkTable::pick(const MoveLayer& layer) const {
  const Regions& regions = layer.regions();
  const RegionId home = regions.largest();
  BlockId best = block_of(no_spot);
  for (BlockId id = 0; id < crowding.size(); ++id) {
    const std::span<const Piece> pieces = regions.pieces_in(id);
    const bool is_home = std::any_of(pieces.begin(), pieces.end(),
                                     [&](const Piece& piece) { return piece.region == home; });
    if (is_home && (best == block_of(no_spot) || crowding[id] < crowding[best])) best = id;
  }
  if (best == block_of(no_spot)) return std::nullopt;

  const Wave& last = FieldState::of(*field).wave;
  Spot farthest = no_spot;
  for (Spot spot = spot_in(best, 0); block_of(spot) == best; ++spot) {
    if (layer.entry(spot) == 0 || regions.at(spot) != home) continue;
    if (farthest == no_spot || last.cost(spot) > last.cost(farthest)) farthest = spot;
  }
  return world.atlas.cell(farthest);
}

void LandmarkTable::keep_field() {
  const auto tiles = FieldState::of(*field).wave.tiles().entries();
  if (count == 0) {
    // Where moves go both ways, no cost is more than twice the highest from any one cell.
    Cost most = 0;
    for (const Tile* tile : tiles) most = std::max(most, span_of(*tile).most);
    shift = int(std::bit_width(unsigned(std::min(2 * most, landmark_range)) >> 16));
  }
  for (const Tile* tile : tiles) keep_tile(*tile);
  ++count;
}

void LandmarkTable::keep_tile(const Tile& tile) {
  if (blocks[tile.id] == nullptr) {
    LandmarkBlock* fresh = pool.take();
    std::memset(fresh->marks, 0xFF, sizeof fresh->marks);
    blocks[tile.id] = fresh;
  }
  auto& marks = const_cast<LandmarkBlock*>(blocks[tile.id])->marks;
  for (const int side : {east, south, west, north}) {
    for (int along = 0; along < block_side; ++along)
      marks[side / 2][count][along] = mark_of(tile.cost[border_index(side, along)]);
  }
  crowding[tile.id] += logarithm(no_way) - logarithm(span_of(tile).least);
  if (corner_index.empty()) return;
  CellMarks* corner = corners.data() + corner_index[tile.id].first[0];
  for (int quarter = 0; quarter < 4; ++quarter) {
    for (const int cell : Bits(corner_index[tile.id].cells[quarter]))
      (corner++)->marks[count] = mark_of(tile.cost[64 * quarter + cell]);
  }
}

Landmarks::Landmarks(const World& world, std::optional<MoverId> mover)
    : table_(new LandmarkTable{WorldState::of(world), mover}) {}
Landmarks::Landmarks(Landmarks&&) noexcept = default;
Landmarks& Landmarks::operator=(Landmarks&&) noexcept = default;
Landmarks::~Landmarks() = default;

Result<void> Landmarks::update(Work budget) {
  LandmarkTable& table = *table_;
  const Result<const MoveLayer*> layer = table.world.locate_layer(table.mover);
  if (!layer) return layer.error();
  GW_TRY(check_budget(budget));
  if (is_current()) return {};
  if (!table.field || (*layer)->log().revision() != table.revision ||
      table.blocks.size() != table.world.atlas.block_count()) {
    table.begin(**layer);
  }

  Field& field = *table.field;
  for (const Work start = field.work_done(); field.work_done() - start < budget;) {
    if (!table.landmark) {
      table.landmark = table.count < most_landmarks ? table.pick(**layer) : std::nullopt;
      table.is_finished = !table.landmark;
      if (table.is_finished) break;
      GW_TRY(field.compute(*table.landmark,
                           {table.is_towards(table.count) ? Flow::towards : Flow::outward,
                            landmark_range, nullptr, 0}));
    }
    GW_TRY(field.update(budget - (field.work_done() - start)));
    if (!field.is_current()) break;

    table.keep_field();
    table.landmark.reset();
  }
  if (table.is_finished) {
    table.field.reset();
    table.crowding = {};
  }
  return {};
}

bool Landmarks::is_current() const {
  const MoveLayer* layer = table_->world.find_layer(table_->mover);
  return layer != nullptr && table_->is_finished && table_->revision == layer->log().revision();
}

bool Landmarks::is_safe() const { return table_->is_safe(); }

std::size_t Landmarks::memory_bytes() const {
  return table_->pool.bytes() + table_->blocks.capacity() * sizeof(void*) +
         table_->corner_index.capacity() * sizeof(CornerIndex) +
         table_->corners.capacity() * sizeof(CellMarks) +
         (table_->field ? table_->field->memory_bytes() : 0);
}

}  // namespace gridwend
