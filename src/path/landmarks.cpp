#include "gridwend/path/landmarks.hpp"

#include <cstring>

#include "base/errors.hpp"
#include "path/landmark_table.hpp"

namespace gridwend {

using namespace detail;

namespace {

void keep_border(const Tile& tile, int field, LandmarkBlock& block) {
  Cost costs[4 * block_side];
  for (const int side : {east, south, west, north}) {
    for (int along = 0; along < block_side; ++along)
      costs[side / 2 * block_side + along] = tile.cost[border_index(side, along)];
  }
  Cost least = no_way;
  Cost most = 0;
  for (const Cost cost : costs) {
    least = std::min(least, cost);
    most = std::max(most, cost == no_way ? 0 : cost);
  }
  if (least == no_way) return;
  const int shift = int(std::bit_width(unsigned(most - least) / LandmarkBlock::unreached));
  block.base[field] = least;
  block.shift[field] = std::uint8_t(shift);
  for (int i = 0; i < 4 * block_side; ++i) {
    block.values[field][i / block_side][i % block_side] =
        costs[i] == no_way ? LandmarkBlock::unreached : std::uint16_t((costs[i] - least) >> shift);
  }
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
  nearest.assign(world.atlas.block_count(), no_way);
  count = 0;
  is_symmetric = layer.cheapest() == layer.dearest() && layer.regions().is_two_way();
  is_finished = false;
  revision = layer.log().revision();
  ++version;
  field = FieldState::make_field(world, mover);
  landmark.reset();
}

std::optional<Cell> LandmarkTable::pick(const MoveLayer& layer) const {
  const Regions& regions = layer.regions();
  const RegionId home = regions.largest();
  BlockId best = block_of(no_spot);
  for (BlockId id = 0; id < nearest.size(); ++id) {
    const std::span<const Piece> pieces = regions.pieces_in(id);
    const bool is_home = std::any_of(pieces.begin(), pieces.end(),
                                     [&](const Piece& piece) { return piece.region == home; });
    if (is_home && (best == block_of(no_spot) || nearest[id] > nearest[best])) best = id;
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
  for (const Tile* tile : FieldState::of(*field).wave.tiles().entries()) {
    if (blocks[tile->id] == nullptr) {
      LandmarkBlock* fresh = pool.take();
      std::memset(fresh->values, 0xFF, sizeof fresh->values);
      std::fill_n(fresh->base, LandmarkBlock::most_fields, 0);
      std::fill_n(fresh->shift, LandmarkBlock::most_fields, 0);
      blocks[tile->id] = fresh;
    }
    auto& block = const_cast<LandmarkBlock&>(*blocks[tile->id]);
    keep_border(*tile, count, block);
    nearest[tile->id] = std::min(nearest[tile->id], block.base[count]);
  }
  ++count;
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
      table.landmark =
          table.count < LandmarkBlock::most_fields ? table.pick(**layer) : std::nullopt;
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
    table.nearest = {};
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
         (table_->field ? table_->field->memory_bytes() : 0);
}

}  // namespace gridwend
