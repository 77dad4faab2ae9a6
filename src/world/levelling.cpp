// This file brings one world level with another. The stamps name the blocks and ways that may
// differ, and each real difference is then made as an ordinary edit. So the edit logs only go
// forward, and whatever reads them repairs itself as it would after the game's own edits.

#include <cstring>

#include "base/errors.hpp"
#include "base/sorting.hpp"
#include "world/world_state.hpp"

namespace gridwend {

using namespace detail;

namespace {

bool is_same_floor(const Floor* own, const Floor* theirs) {
  return own != nullptr && theirs != nullptr && own->born == theirs->born &&
         own->first_block == theirs->first_block &&
         own->lattice.bounds() == theirs->lattice.bounds() && own->land.leads_to(theirs->land);
}

/// Copies a block of one of a floor's arrays, and adds the cells that differed to `change`. An
/// empty array stands for one of zeros.
template <class Plane>
void copy_block(Floor& floor, const Floor& other, Coords corner, Plane&& plane_of, Change& change) {
  auto& own = plane_of(floor);
  const auto& theirs = plane_of(other);
  if (own.empty() && theirs.empty()) return;
  own.resize(floor.terrain.size());
  using Value = std::decay_t<decltype(own[0])>;
  static constexpr Value zeros[block_side] = {};
  const int width = std::min(block_side, floor.lattice.width() - corner.x);
  for (int row = 0; row < std::min(block_side, floor.lattice.height() - corner.y); ++row) {
    const Coords first = corner + Offset{0, row};
    const Value* wanted = theirs.empty() ? zeros : &theirs[other.offset(first)];
    if (std::memcmp(&own[floor.offset(first)], wanted, width * sizeof(Value)) == 0) continue;
    change.rows |= bit(row);
    const std::size_t start = floor.own(first);
    for (int column = 0; column < width; ++column)
      change.columns |=
          unsigned(std::exchange(own[start + column], wanted[column]) != wanted[column]) << column;
  }
}

class Leveller {
 public:
  Leveller(WorldState& state, const WorldState& other)
      : state_(state), atlas_(state.atlas), other_(other), theirs_(other.atlas) {}

  void run() {
    drop_movers();
    theirs_.for_each_floor([&](const Floor& floor) {
      floors_differ_ |= !is_same_floor(atlas_.floor(floor.number), &floor);
    });
    floors_differ_ |= atlas_.floor_count() != theirs_.floor_count();
    drop_ways();
    if (floors_differ_) drop_floors();
    copy_cost_layers();
    if (floors_differ_) copy_floors();
    // Readers know of a new floor by this count, so they would miss one that brings it back up.
    if (theirs_.floors_born() < atlas_.floors_born())
      state_.layers.for_each([](MoverId, MoveLayer* layer) { layer->forget_edits(); });
    atlas_.set_counters(theirs_.floors_born(), theirs_.longest_side(), theirs_.block_count());
    if (atlas_.has_endless_floor()) bind_slots();
    copy_cells();
    copy_ways();
    copy_movers();
    state_.history = other_.history;
  }

 private:
  /// Movers that will not stay go first, so that no time is spent on keeping them current.
  void drop_movers() {
    state_.layers.for_each([&](MoverId id, const MoveLayer* layer) {
      const MoveLayer* kept = other_.find_layer(id);
      if (kept == nullptr || !layer->rules().has_same_shape(kept->rules())) state_.remove_layer(id);
    });
  }

  void copy_movers() {
    state_.layers.for_each([&](MoverId id, MoveLayer* own) {
      const Rules& wanted = other_.find_layer(id)->rules();
      if (own->rules().mover == wanted.mover) return;
      own->edit_rules() = Rules(wanted);  // The copy is whole before the old rules go.
      own->renew_all();
    });
    if (!state_.layers.has_same_ids(other_.movers())) {
      state_.layers = other_.movers().converted([&](MoverId id, const MoveLayer* theirs) {
        MoveLayer* const* own = state_.layers.find(id);
        return own != nullptr ? *own : &state_.build_layer(id.slot, theirs->rules());
      });
    }
    state_.default_mover = other_.default_mover;
  }

  /// Lists the slots whose ways differ, and takes those ways out of the movers' links. If the
  /// floors differ, every way is made again.
  void drop_ways() {
    const Slots<Way, Way>& own = atlas_.ways();
    const Slots<Way, Way>& wanted = theirs_.ways();
    Vector<std::uint32_t>& slots = state_.levelling.way_slots;
    slots.clear();
    state_.way_stamps.copy_from(other_.way_stamps, [&](std::uint32_t slot) {
      if (!floors_differ_) slots.push_back(slot);
    });
    for (std::uint32_t slot = 0;
         floors_differ_ && slot < std::max(own.slot_count(), wanted.slot_count()); ++slot)
      slots.push_back(slot);

    for (const std::uint32_t slot : slots) {
      const WayId id = own.id_in(slot);
      const Way* kept = floors_differ_ ? nullptr : wanted.find(id);
      if (!id || (kept != nullptr && *kept == *own.find(id))) continue;
      state_.unlink_ways({&id, 1});
      atlas_.remove_way(id);
    }
  }

  void copy_ways() {
    const std::span<const std::uint32_t> slots = state_.levelling.way_slots;
    Vector<WayId>& changed = state_.levelling.ways;
    changed.clear();
    atlas_.copy_ways(theirs_, slots, changed);
    theirs_.for_each_floor([&](const Floor& floor) {
      if (atlas_.floor(floor.number)->elevation == floor.elevation) return;
      atlas_.set_elevation(floor.number, floor.elevation);
      changed.insert(changed.end(), floor.ways.begin(), floor.ways.end());
    });
    keep_each_once(changed);
    if (!changed.empty()) state_.link_ways(changed);
  }

  /// Copies the layers that differ as a whole, and lists those that differ in stamped blocks.
  void copy_cost_layers() {
    const CostLayers& wanted = theirs_.cost_layers();
    Vector<CostLayerId>& edited = state_.levelling.edited_layers;
    Vector<CostLayerId>& replaced = state_.levelling.replaced_layers;
    edited.clear();
    replaced.clear();
    wanted.ids.for_each([&](CostLayerId id, std::monostate) {
      const LayerCosts* own = atlas_.cost_layers().find(id);
      const LayerCosts& theirs = *wanted.find(id);
      if (floors_differ_ || own == nullptr || own->cleared_at != theirs.cleared_at) {
        replaced.push_back(id);
      } else if (own->edited_at != theirs.edited_at) {
        edited.push_back(id);
      }
    });
    if (edited.empty() && replaced.empty() && atlas_.cost_layers().ids.has_same_ids(wanted.ids))
      return;
    CostLayers& layers = atlas_.edit_cost_layers();
    layers.ids.for_each([&](CostLayerId id, std::monostate) {
      if (wanted.find(id) == nullptr) layers.by_slot[id.slot].clear(0);
    });
    layers.by_slot.resize(std::max(layers.by_slot.size(), wanted.by_slot.size()));
    layers.ids = wanted.ids;
    for (const CostLayerId id : replaced) layers.by_slot[id.slot].copy_from(*wanted.find(id));
    for (const CostLayerId id : edited)
      layers.by_slot[id.slot].edited_at = wanted.find(id)->edited_at;
  }

  /// The movers are renewed only once all the blocks are level, along with the cells.
  void copy_layer_blocks(BlockId block) {
    for (const CostLayerId id : state_.levelling.edited_layers) {
      LayerCosts::Values values = theirs_.cost_layers().find(id)->values(block);
      LayerCosts& layer = atlas_.edit_cost_layers().by_slot[id.slot];
      state_.layer_changes.clear();
      const Change change = state_.swap_layer_block(layer, block, values);
      layer.log.record_by_block(state_.layer_changes, true);
      bool is_named = false;
      state_.for_each_mover_under(id, [&](const MoveLayer&) { is_named = true; });
      if (is_named && change.rows != 0) state_.patches.push_back(patch_at(atlas_, change));
    }
  }

  void drop_floors() {
    atlas_.for_each_floor([&](const Floor& floor) {
      if (is_same_floor(&floor, theirs_.floor(floor.number))) return;
      state_.layers.for_each([&](MoverId, MoveLayer* layer) { layer->remove_floor(floor); });
      atlas_.remove_floor(floor.number);
    });
  }

  void copy_floors() {
    theirs_.for_each_floor([&](const Floor& floor) {
      if (atlas_.floor(floor.number) != nullptr) return;
      Floor copy = floor;
      copy.ways.clear();
      const Floor& added = atlas_.place_floor(std::move(copy));
      state_.levelling.new_floors.push_back(added.number);
      state_.layers.for_each([&](MoverId, MoveLayer* layer) {
        layer->add_floor(added);
        // Readers know a new floor by its birth, so they would miss one that comes back.
        if (added.born < atlas_.floors_born()) layer->forget_edits();
      });
    });
  }

  void copy_cells() {
    Vector<int>& new_floors = state_.levelling.new_floors;
    state_.patches.clear();
    state_.block_stamps.copy_from(other_.block_stamps, [&](BlockId id) {
      if (atlas_.holds_block(id) && !std::ranges::binary_search(new_floors, atlas_.place(id).floor))
        copy_cells_of(id);
    });
    new_floors.clear();
    const bool has_same_opacity = state_.opaque_terrain == other_.opaque_terrain;
    if (!has_same_opacity) state_.opaque_terrain = other_.opaque_terrain;
    land_differs_ ? state_.renew_land(state_.patches) : state_.renew(state_.patches);
    if (!has_same_opacity) state_.renew_all_opacity();
    for (const CostLayerId id : state_.levelling.replaced_layers)
      state_.for_each_mover_under(id, [](MoveLayer& mover) { mover.renew_all(); });
  }

  void copy_cells_of(BlockId id) {
    const Coords corner = atlas_.coords(cell_id_in(id, 0));
    Floor& floor = atlas_.edit_floor(atlas_.place(id).floor);
    const Floor& wanted = *theirs_.floor(floor.number);
    if (!Rect{0, 0, floor.lattice.width(), floor.lattice.height()}.contains({corner.x, corner.y}))
      return;  // The slot is vacant in both, or just off the floor.
    const auto copy = [&](auto&& plane_of, Change& change) {
      copy_block(floor, wanted, corner, plane_of, change);
    };
    Change edges{id};
    copy(
        [](auto& on) -> auto& { return on.barriers; }, edges);
    copy(
        [](auto& on) -> auto& { return on.heights; }, edges);
    copy(
        [](auto& on) -> auto& { return on.side_costs; }, edges);
    // Between blocked cells these change no move mask, but they decide how one may step off them.
    if (edges.rows != 0) state_.layers.for_each([&](MoverId, auto* layer) { layer->touch(edges); });
    copy(
        [](auto& on) -> auto& { return on.opacity.sides; }, edges);
    edges.for_each_cell([&](CellId cell_id) {
      const Coords coords = atlas_.coords(cell_id);
      if (floor.opaque_sides(coords) != 0) note_edge(floor, coords);
    });

    Change change = edges;
    copy(
        [](auto& on) -> auto& { return on.terrain; }, change);
    copy(
        [](auto& on) -> auto& { return on.crawls; }, change);
    copy(
        [](auto& on) -> auto& { return on.opacity.cells; }, change);
    if (change.rows != 0) state_.patches.push_back(patch_at(atlas_, change));
    if (floor.is_paged()) copy_land(floor, wanted, floor.slot_of(corner));
    copy_layer_blocks(id);
  }

  void copy_land(Floor& floor, const Floor& wanted, Slot slot) {
    floor.share_if_uniform(slot);
    if (floor.loaded_cells(slot) == wanted.loaded_cells(slot)) return;
    floor.land.set_loaded(slot, wanted.loaded_cells(slot));
    land_differs_ = true;
    state_.patches.push_back(patch_at(atlas_, Change{floor.block_at(slot), 0xFFFF, 0xFFFF}));
  }

  /// Binds the slots that the other world has bound since the two were level.
  void bind_slots() {
    theirs_.for_each_floor([&](const Floor& wanted) {
      const Land& own = atlas_.floor(wanted.number)->land;
      for (Slot slot = 1; own.vacant_count() != wanted.land.vacant_count(); ++slot) {
        if (own[slot].place != wanted.land[slot].place)
          atlas_.bind(wanted.number, slot, wanted.land[slot].place);
      }
    });
  }

  WorldState& state_;
  Atlas& atlas_;
  const WorldState& other_;
  const Atlas& theirs_;
  bool floors_differ_ = false;
  bool land_differs_ = false;
};

}  // namespace

World World::clone() const {
  auto copy = make_counted<WorldState>(Atlas(state_->atlas.options()));
  Leveller(*copy, *state_).run();
  return World(std::move(copy));
}

Result<void> World::copy_from(const World& other) {
  WorldState& state = *state_;
  const WorldState& source = *other.state_;
  GW_TRY(state.check_editable());
  GW_TRY(source.check_alive());
  if (state.history == source.history) return {};
  if (grid() != other.grid() || measures() != other.measures() || limits() != other.limits()) {
    return fail(ErrorCode::invalid_argument,
                "the two worlds were made with different grids, measures or limits");
  }
  return or_out_of_memory("the copy of the world", [&]() -> Result<void> {
    state.edit([&] { Leveller(state, source).run(); },
               [&] {
                 // What was overwritten is gone, so no floor is better than half of each world.
                 state.atlas.clear();
                 state.levelling.new_floors.clear();
                 state.history = hashed(state.history, ~source.history);
                 state.block_stamps.set_all(state.history);
                 state.way_stamps.set_all(state.history);
               });
    return {};
  });
}

}  // namespace gridwend
