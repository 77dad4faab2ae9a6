// This file has the members of Graph that apply an overlay to copies of a mover's blocks, and keep
// those as a cache.

#include "world/graph.hpp"

namespace gridwend::detail {

void Graph::drop_patches() const {
  for (const Patch* each : patches_.entries()) {
    if (each->copy != nullptr) copies_.give_back(each->copy);
  }
  patches_.clear();
}

void Graph::follow_edits() const {
  if (cursor_.is_lost(logs())) {
    drop_patches();
  } else {
    cursor_.for_each_unread(logs(), [&](const Change& change) {
      if (Patch* changed = patches_.find(change.block)) changed->state = Patch::unknown;
    });
  }
  cursor_.skip_to_end(logs());
  revision_ = revision();
}

const MoveBlock* Graph::cached_block(BlockId id) const {
  if (layers_.empty() && overrides_.find(id) == nullptr) return &layer_->block(id);
  const Patch* found = patches_.find(id);
  if (found == nullptr || found->state == Patch::unknown ||
      (revision_ != revision() && !cursor_.is_at_end(logs())))
    return nullptr;
  return found->state == Patch::copied ? found->copy : &layer_->block(id);
}

const MoveBlock& Graph::patched_block(BlockId id) const {
  if (layers_.empty() && overrides_.find(id) == nullptr) return layer_->block(id);
  if (revision_ != revision()) follow_edits();
  Patch* found = patches_.find(id);
  if (found == nullptr) {
    found = patches_.add(id, atlas().block_count());
    *found = {id, Patch::unknown, nullptr};
  }
  if (found->state == Patch::unknown) patch(*found);
  return found->state == Patch::copied ? *found->copy : layer_->block(id);
}

void Graph::patch(Patch& target) const {
  const BlockId id = target.id;
  const MoveBlock& own = layer_->block(id);
  const Rules& rules = layer_->rules();
  const LayerSum named{&atlas(), {}, layers_};
  const Overrides* overrides = overrides_.find(id);
  LayerSum::Effect effect;
  if (own.kind != BlockKind::solid && !named.empty()) effect = named.around(id, rules.reach + 1);
  // For a body of one cell, only the bars of other blocks matter.
  const bool only_adds = rules.reach == 0 && !effect.has_bars;
  if (only_adds && effect.has_costs) effect = named.around(id, 0);
  if (own.kind == BlockKind::solid || (!effect.has_costs && overrides == nullptr)) {
    target.state = Patch::unchanged;
    return;
  }

  if (target.copy == nullptr) target.copy = copies_.take();
  MoveBlock& copy = *target.copy = own;
  target.state = Patch::copied;
  const Floor& floor = atlas().floor_of(cell_id_in(id, 0));
  const MovePattern& pattern = layer_->pattern(floor.number);
  if (only_adds) {
    named.add_to(cell_id_in(id, 0), block_cells, copy.entry);
  } else if (named.bars_all_of(id)) {
    copy = solid_block;
    copy.links = own.links;
    return;
  } else if (effect.has_costs) {
    MaskBuilder(floor, rules, atlas().coords(cell_id_in(id, 0)), layer_->layers(layers_))
        .fill_in(pattern, copy);
    copy.drop_moves_of_blocked_cells();
    // The mover's own masks leave out the moves across seams.
    for (const Sense sense : {outgoing, incoming}) {
      for (int i = 0; i < block_cells; ++i) copy.moves[sense][i] &= own.moves[sense][i];
    }
    copy.dearest_toll = own.dearest_toll;
    copy.is_wide = own.is_wide;
  }
  if (overrides != nullptr) apply(*overrides, copy);
  copy.note_sums();
  only_adds&& overrides == nullptr ? copy.summarise_costs(pattern.data())
                                   : copy.summarise(pattern.data());
}

// A blocked position loses its moves, and its neighbours those to and from it. Diagonals that only
// pass it are kept.
void Graph::apply(const Overrides& overrides, MoveBlock& block) {
  for (int i = 0; i < block_cells; ++i) {
    const int sum = block.entry[i] + std::min(overrides.extra[i], max_entry_cost);
    block.entry[i] = std::uint16_t(block.entry[i] != 0 ? std::min(sum, max_entry_cost) : 0);
  }
  const auto is_inside = [](int x, int y) { return unsigned(x | y) < block_side; };
  for (int y = -1; y <= block_side; ++y) {
    for (const int column : Bits(overrides.blocked[y + 1])) {
      const int x = column - 1;
      if (is_inside(x, y)) {
        const int index = index_at(x, y);
        block.entry[index] = block.moves[outgoing][index] = block.moves[incoming][index] = 0;
      }
      for (int direction = 0; direction < 8; ++direction) {
        const auto [dx, dy] = compass[direction];
        if (!is_inside(x + dx, y + dy)) continue;
        for (std::uint8_t* moves : block.moves)
          moves[index_at(x + dx, y + dy)] &= ~bit(opposite(direction));
      }
    }
  }
}

}  // namespace gridwend::detail
