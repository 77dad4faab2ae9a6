#include "gridwend/world/cost_layer.hpp"

#include "world/area_edit.hpp"

namespace gridwend {

using namespace detail;

namespace {

/// The drafts of an edit are kept for the next one only if there are no more than this.
constexpr std::size_t most_kept_drafts = 4096;

Result<void> check_extra(int extra) {
  if (extra >= forbidden && extra <= max_layer_cost) return {};
  return fail(ErrorCode::invalid_argument, "a layer's cost of ", extra, " is not between 0 and ",
              max_layer_cost, ", or `forbidden`");
}

/// Makes one edit to a layer. It drafts the new values first, and then changes all or nothing.
class LayerEdit {
 public:
  LayerEdit(WorldState& state, CostLayerId id)
      : state_(state), drafts_(state.layer_drafts), id_(id) {}
  LayerEdit(const LayerEdit&) = delete;
  ~LayerEdit() {
    if (drafts_.entries().size() > most_kept_drafts) drafts_ = {};
    drafts_.clear();
  }

  /// Returns the draft of a cell, after which come those of the rest of its block.
  std::uint16_t* draft(CellId cell_id) {
    WorldState::LayerDraft* found = drafts_.find(block_of(cell_id));
    if (found == nullptr) {
      found = drafts_.add(block_of(cell_id), state_.atlas.block_count());
      found->values = state_.atlas.cost_layers().find(id_)->values(block_of(cell_id));
    }
    return &found->values[index_of(cell_id)];
  }

  /// Gives each cell of an area the `value(index)` of its place in the area's array.
  template <class Value>
  void draft_area(const Floor& floor, Rect area, Value&& value) {
    floor.lattice.for_each_run(area, [&](Lattice::Run run) {
      for (int done = 0; done < run.count;) {
        const CellId first = floor.cell_id(run.first + Offset{done, 0});
        std::uint16_t* values = draft(first);
        const int count = std::min(run.count - done, block_side - column_of(first));
        for (int i = 0; i < count; ++i, ++done)
          values[i] = std::uint16_t(value(run.index + std::size_t(done) * run.spacing));
      }
    });
  }

  void commit() {
    LayerCosts& layer = state_.atlas.edit_cost_layers().by_slot[id_.slot];
    const std::span<WorldState::LayerDraft* const> drafts = drafts_.entries();
    Vector<Patch>& patches = state_.patches;
    patches.clear();
    patches.reserve(drafts.size());
    state_.layer_changes.clear();
    std::size_t begun = 0;
    state_.edit(
        [&] {
          while (begun < drafts.size()) {
            auto& [block, values] = *drafts[begun];
            const Change change = state_.swap_layer_block(layer, block, values);
            ++begun;
            if (change.rows != 0) patches.push_back(patch_at(state_.atlas, change));
          }
          layer.log.record_by_block(state_.layer_changes, true);
          state_.for_each_mover_under(id_, [&](MoveLayer& mover) { mover.renew(patches); });
        },
        [&] {
          while (begun-- > 0) layer.write(drafts[begun]->id, drafts[begun]->values);
          layer.log.forget();
        });
    for (const Patch& patch : patches) {
      const BlockId block = block_of(state_.atlas.floor(patch.floor)->cell_id(patch.first));
      const LayerCosts::Values values = layer.values(block);
      state_.record(Edit::layer_block, id_.slot, block,
                    hashed_bytes(0, std::as_bytes(std::span(values))));
      state_.block_stamps.set(block, layer.edited_at = state_.history);
    }
  }

 private:
  WorldState& state_;
  BlockTable<WorldState::LayerDraft>& drafts_;
  CostLayerId id_;
};

/// Returns the `Result` of `body`, if the layer may be edited and memory lasts.
template <class Body>
Result<void> if_live(WorldState* state, CostLayerId id, Body&& body) {
  if (state == nullptr) return stale_id("cost layer", "world");
  return state->if_editable([&]() -> Result<void> {
    if (state->atlas.cost_layers().find(id) == nullptr) return stale_id("cost layer", "world");
    return body();
  });
}

}  // namespace

Change WorldState::swap_layer_block(LayerCosts& layer, BlockId id, LayerCosts::Values& values) {
  const LayerCosts::Values old = layer.values(id);
  Change costs{id};
  Change bars{id};
  for (int row = 0; row < block_side; ++row) {
    const int first = index_at(0, row);
    if (std::memcmp(&old[first], &values[first], block_side * sizeof old[0]) == 0) continue;
    for (int column = 0; column < block_side; ++column) {
      const auto [least, most] = std::minmax(old[first + column], values[first + column]);
      const bool moves_bar = least != most && most == LayerCosts::barred;
      costs.columns |= unsigned(least != most) << column;
      bars.columns |= unsigned(moves_bar) << column;
      bars.rows |= unsigned(moves_bar) << row;
    }
    costs.rows |= bit(row);
  }
  if (costs.rows == 0) return costs;
  if (costs != bars) layer_changes.push_back(costs);
  if (bars.rows != 0) {
    const auto [floor, first, last] = patch_at(atlas, bars);
    atlas.floor(floor)->for_each_block(first + compass[north_west], last + compass[south_east],
                                       [&](BlockId nearby, auto columns, auto rows) {
                                         layer_changes.push_back({nearby, columns, rows});
                                       });
  }
  layer.write(id, values);
  values = old;
  return costs;
}

std::vector<CostLayerId> World::cost_layers() const {
  return state_->atlas.cost_layers().ids.ids();
}

CostLayer::CostLayer(World& world, CostLayerId id)
    : world_(WorldState::share_for_edits(world)), id_(id) {}

CostLayer::CostLayer(World& world) : CostLayer(world, {}) {
  if (const Result<CostLayer> made = create(world)) id_ = made->id_;
}

Result<CostLayer> CostLayer::create(World& world) {
  CostLayer added(world, {});
  WorldState& state = *added.world_;
  GW_TRY(state.if_editable([&]() -> Result<void> {
    CostLayers& layers = state.atlas.edit_cost_layers();
    layers.by_slot.resize(std::max<std::size_t>(layers.by_slot.size(), layers.ids.next_slot() + 1));
    added.id_ = layers.ids.add({}, state.history);
    state.record(Edit::add_cost_layer, added.id_.slot);
    LayerCosts& layer = layers.by_slot[added.id_.slot];
    layer.clear(0);
    layer.edited_at = layer.cleared_at = state.history;
    return {};
  }));
  return added;
}

Result<CostLayer> CostLayer::of(World& world, CostLayerId id) {
  GW_TRY(WorldState::of(world).check_alive());
  if (!world.contains(id)) return stale_id("cost layer", "world");
  return CostLayer(world, id);
}

Result<int> CostLayer::at(Cell cell) const {
  const LayerCosts* layer = world_ != nullptr ? world_->atlas.cost_layers().find(id_) : nullptr;
  if (layer == nullptr) return stale_id("cost layer", "world");
  const Result<CellId> cell_id = world_->atlas.locate(cell, "cell");
  if (!cell_id) return cell_id.error();
  return layer->at(*cell_id) != LayerCosts::barred ? int{layer->at(*cell_id)} : forbidden;
}

Result<void> CostLayer::set(Cell cell, int extra) {
  return set(std::array{Surcharge{cell, extra}});
}

Result<void> CostLayer::set(std::span<const Surcharge> cells) {
  return if_live(world_.get(), id_, [&]() -> Result<void> {
    LayerEdit edit(*world_, id_);
    for (const auto& [cell, extra] : cells) {
      if (!world_->atlas.is_loaded(cell)) return world_->atlas.locate(cell, "cell").error();
      if (const Result<void> checked = check_extra(extra); !checked)
        return fail(ErrorCode::invalid_argument, "at ", cell, ", ", checked.error().message);
      *edit.draft(world_->atlas.find(cell)) = std::uint16_t(extra);
    }
    edit.commit();
    return {};
  });
}

Result<void> CostLayer::fill(Rect area, int extra, int floor) {
  return if_live(world_.get(), id_, [&]() -> Result<void> {
    GW_TRY(patch_over(world_->atlas, area, floor));
    GW_TRY(check_extra(extra));
    LayerEdit edit(*world_, id_);
    edit.draft_area(*world_->atlas.floor(floor), area, [extra](std::size_t) { return extra; });
    edit.commit();
    return {};
  });
}

Result<void> CostLayer::paste(Rect area, std::span<const int> extras, int floor) {
  return if_live(world_.get(), id_, [&]() -> Result<void> {
    GW_TRY(patch_over(world_->atlas, area, floor));
    const Floor& on = *world_->atlas.floor(floor);
    GW_TRY(check_array(on, area, extras, "the layer's cost", forbidden, max_layer_cost));
    LayerEdit edit(*world_, id_);
    edit.draft_area(on, area, [extras](std::size_t index) { return extras[index]; });
    edit.commit();
    return {};
  });
}

Result<void> CostLayer::assign(std::span<const int> extras, int floor) {
  const Floor* on = world_ != nullptr ? world_->atlas.floor(floor) : nullptr;
  if (on != nullptr && on->is_endless()) return no_array_covers(floor);
  return paste(on != nullptr ? on->lattice.bounds() : Rect(), extras, floor);
}

Result<void> CostLayer::clear(int extra) {
  return if_live(world_.get(), id_, [&]() -> Result<void> {
    GW_TRY(check_extra(extra));
    WorldState& state = *world_;
    LayerCosts& layer = state.atlas.edit_cost_layers().by_slot[id_.slot];
    LayerCosts old = std::exchange(layer, {});
    layer.log = std::move(old.log);
    layer.clear(std::uint16_t(extra));
    state.edit(
        [&] { state.for_each_mover_under(id_, [](MoveLayer& mover) { mover.renew_all(); }); },
        [&] {
          old.log = std::move(layer.log);
          layer = std::move(old);
        });
    state.record(Edit::clear_cost_layer, id_.slot, extra);
    layer.edited_at = layer.cleared_at = state.history;
    return {};
  });
}

Result<void> CostLayer::remove() {
  return if_live(world_.get(), id_, [&]() -> Result<void> {
    WorldState& state = *world_;
    bool is_named = false;
    state.for_each_mover_under(id_, [&](const MoveLayer&) { is_named = true; });
    if (is_named)
      return fail(ErrorCode::invalid_argument, "a mover names the cost layer; remove that first");
    CostLayers& layers = state.atlas.edit_cost_layers();
    layers.by_slot[id_.slot].clear(0);
    layers.ids.remove(id_);
    ++state.edit_count;
    state.record(Edit::remove_cost_layer, id_.slot);
    return {};
  });
}

}  // namespace gridwend
