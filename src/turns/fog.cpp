#include "turns/fog.hpp"

#include <cstring>

#include "base/assert.hpp"
#include "base/bits.hpp"

namespace gridwend::detail {

void Fog::reset(const Atlas& atlas, const TurnOptions& options, const LayerStore* layers,
                bool is_lifted) {
  atlas_ = &atlas;
  options_ = &options;
  layers_ = layers;
  has_unknown_ = !options.omniscient &&
                 (options.is_known || (layers != nullptr && layers->has(TurnLayer::unknown)));
  is_on_ = has_unknown_ && !is_lifted;
  answers_.clear();
}

void Fog::set_mover(const MoveLayer& mover, std::span<const LayerWeight> cost_layers) {
  cost_layers_ = mover.layers(cost_layers);
  mover_ = &mover;
  blocks_.clear();
}

bool Fog::is_flagged(TurnLayer layer, CellId cell) const {
  if (layers_ == nullptr || !layers_->has(layer)) return false;
  const Floor& floor = atlas_->floor_of(cell);
  const FloorLayers* layers = layers_->find(floor);
  return layers != nullptr && layers->at(layer, layers->offset(floor, atlas_->coords(cell))) == 1;
}

bool Fog::operator()(CellId cell) {
  Answers* answers = answers_.find(block_of(cell));
  if (answers == nullptr) {
    answers = answers_.add(block_of(cell), atlas_->block_count());
    answers->asked.reset();
  }
  const int index = index_of(cell);
  if (!answers->asked[index]) {
    answers->unknown[index] = atlas_->floor_of(cell).is_loaded(atlas_->coords(cell)) &&
                              (is_flagged(TurnLayer::unknown, cell) ||
                               (options_->is_known && !options_->is_known(atlas_->cell(cell))));
    answers->asked[index] = true;
  }
  return answers->unknown[index];
}

bool Fog::is_seen(CellId cell) {
  return options_->omniscient || (is_remembered(cell) && !is_flagged(TurnLayer::unseen, cell) &&
                                  (!options_->is_seen || options_->is_seen(atlas_->cell(cell))));
}

const BelievedBlock& Fog::block(BlockId id) {
  GW_ASSERT(is_on_);
  if (const BelievedBlock* known = blocks_.find(id)) return *known;
  BelievedBlock& fresh = *blocks_.add(id, atlas_->block_count());
  const Floor& floor = atlas_->floor_of(cell_id_in(id, 0));
  const Coords corner = atlas_->coords(cell_id_in(id, 0));
  MaskBuilder(floor, mover_->rules(), corner, cost_layers_, &hidden_)
      .fill_in(mover_->pattern(floor.number), fresh.block);
  std::memset(fresh.seams, 0, sizeof fresh.seams);
  if (atlas_->grid().wrap == Wrap::none) return fresh;
  for (int index = 0; index < block_cells; ++index) {
    const Coords coords = corner + Offset{column_of(index), row_of(index)};
    for (const Sense sense : {outgoing, incoming}) {
      for (const int direction : Bits(fresh.block.moves[sense][index])) {
        if (!floor.lattice.contains(coords + compass[direction]))
          fresh.seams[sense][index] |= bit(direction);
      }
      fresh.block.moves[sense][index] &= ~fresh.seams[sense][index];
    }
  }
  return fresh;
}

}  // namespace gridwend::detail
