#pragma once

#include <memory>

#include "base/callback_scope.hpp"
#include "base/memory.hpp"
#include "base/rollback.hpp"
#include "world/block_table.hpp"
#include "world/edit_stamps.hpp"
#include "world/move_layer.hpp"
#include "world/page_edit.hpp"

namespace gridwend::detail {

/// Returns the patch of a single cell, which must be on the map.
inline Patch patch_at(const Atlas& atlas, Cell cell) {
  const Coords coords = atlas.floor(cell.floor)->lattice.to_coords(cell);
  return {cell.floor, coords, coords};
}

/// Returns the box round the cells of a change.
inline Patch patch_at(const Atlas& atlas, const Change& change) {
  const Coords corner = atlas.coords(cell_id_in(change.block, 0));
  return {atlas.place(change.block).floor, corner + change.first(), corner + change.last()};
}

/// Names a kind of edit in a world's history. The numbers reach saves, so new ones go at the end.
enum class Edit : std::uint8_t {
  terrain,
  area,
  edge,
  opacity,
  side_opacity,
  terrain_opacity,
  add_floor,
  remove_floor,
  elevation,
  add_way,
  remove_way,
  cover,
  add_mover,
  remove_mover,
  cost,
  failure,
  height,
  side_cost,
  add_cost_layer,
  remove_cost_layer,
  clear_cost_layer,
  layer_block,
  opacity_area,
  opacity_tile,
  bind,
  renumber,
  unload,
  layer_cleaned,
};

struct WorldState;

/// Fields, finders and the rest hold their world by this. If the `World` goes first, they are left
/// with a state that has no floors, ways or movers, in which every look-up fails with `stale_id`.
using WorldRef = std::shared_ptr<const WorldState>;

/// Holds all that a `World` owns. It stays at one address when the `World` is moved.
struct WorldState : std::enable_shared_from_this<WorldState> {
  explicit WorldState(Atlas floors) : atlas(std::move(floors)) {}

  static const WorldState& of(const World& world) { return *world.state_; }
  static WorldRef share(const World& world) { return world.state_; }
  static std::shared_ptr<WorldState> share_for_edits(World& world) { return world.state_; }

  /// Gives a second `World` on the same state, which stays valid when the first is moved.
  /// Destroying the handle does not end the world.
  class Handle {
   public:
    explicit Handle(World& world) : world_(world.state_) {}
    Handle(const Handle& other) : Handle(*other) {}
    Handle& operator=(const Handle&) = delete;
    ~Handle() { world_.state_.reset(); }

    World& operator*() const { return world_; }
    World* operator->() const { return &world_; }

   private:
    mutable World world_;
  };

  /// Returns the layers for their ids and rules, which hold while the world is suspended too.
  const Slots<Mover, MoveLayer*>& movers() const {
    return atlas.status() == Atlas::Status::suspended ? suspended_layers : layers;
  }

  /// Fails once the `World` has gone, and while it is suspended.
  Result<void> check_alive() const { return atlas.check_alive(); }
  /// Fails once the `World` has gone, and while a search that has marked this state with a
  /// `CallbackScope` is running. It first tries to rebuild a world that is suspended.
  Result<void> check_editable();
  /// Returns the `Result` of a public call's `body`, if the world may be edited and memory lasts.
  template <class Body>
  auto if_editable(Body&& body) -> decltype(body()) {
    GW_TRY(check_editable());
    return or_out_of_memory("the edit", body);
  }
  /// Frees what the state holds, for when its `World` goes.
  void abandon();

  /// Returns the mover's layer, the default mover's if `mover` is empty, or null for a stale id.
  const MoveLayer* find_layer(std::optional<MoverId> mover) const {
    const auto* layer = layers.find(mover.value_or(default_mover));
    return layer != nullptr ? *layer : nullptr;
  }
  Result<const MoveLayer*> locate_layer(std::optional<MoverId> mover) const;

  /// Returns the directions in which `to` lies across a side of `from`, or an error if there is
  /// none. It is enough that one of the two is loaded.
  Result<unsigned> locate_sides(Cell from, Cell to) const;

  /// Fails if some mover's `tiles` leave out this terrain, or one in an area of a floor.
  Result<void> check_tiles(Terrain terrain, Cell cell) const;
  Result<void> check_tiles(const Floor& floor, Rect area) const;
  /// Fails unless an array covers an area with terrain that every mover knows.
  Result<void> check_terrain(Rect area, TerrainArray terrain, int floor) const;
  /// Fails unless there is memory for so many more blocks, and for each mover's copy of them.
  Result<void> check_memory_for(const char* what, std::uint64_t blocks) const;

  /// Runs `apply`, which changes the atlas and tells the movers. If an allocation throws on the
  /// way, `undo` puts the atlas back without allocating, and the movers' data is derived afresh.
  template <class Apply, class Undo>
  void edit(Apply&& apply, Undo&& undo) {
    Rollback rollback([&] {
      undo();
      rebuild();
    });
    ++edit_count;
    apply();
    rollback.commit();
  }
  void rebuild();

  /// Adds an edit that has been made to the history. The parts must say all that it did. The caller
  /// then stamps the blocks and ways that it changed.
  template <class... Parts>
  void record(Edit kind, Parts... parts) {
    history = hashed(history + std::uint64_t(kind), parts...);
  }
  /// Stamps the blocks within `margin` cells of a patch.
  void stamp(const Patch& patch, int margin = 0);
  /// Takes on the history of a save, and stamps everything with it.
  void set_history(std::uint64_t loaded);

  /// Derives a mover's layer for a slot of `layers`, but leaves it to the caller to put it there.
  MoveLayer& build_layer(std::uint32_t slot, Rules rules);
  void remove_layer(MoverId id);

  /// Tells every mover of an edit to cells, and renews opacity.
  void renew(std::span<const Patch> edited);
  /// Does the same for cells that have been loaded or unloaded.
  void renew_land(std::span<const Patch> edited);
  void renew_all_opacity();
  /// Swaps a block of a cost layer with `values`, and appends what its log must record to
  /// `layer_changes`. Returns the cells that differ, for the movers that name the layer.
  Change swap_layer_block(LayerCosts& layer, BlockId id, LayerCosts::Values& values);
  /// Calls `visit(MoveLayer&)` for each mover that names a cost layer.
  template <class Visit>
  void for_each_mover_under(CostLayerId id, Visit&& visit) {
    layers.for_each([&](MoverId, MoveLayer* mover) {
      if (std::ranges::count(mover->rules().mover.layers, id, &LayerWeight::layer) > 0)
        visit(*mover);
    });
  }
  /// Brings every mover's links in line with ways that are new or have changed.
  void link_ways(std::span<const WayId> ids);
  /// Takes ways out of every mover's links. They stay in the atlas.
  void unlink_ways(std::span<const WayId> ids);
  /// Takes an unlinked way out of the atlas.
  void remove_way(WayId id);

  Atlas atlas;
  Slots<Mover, MoveLayer*> layers;
  Slots<Mover, MoveLayer*> suspended_layers = {};  ///< They are here while `layers` cannot be read.
  /// This owns the layer of each slot. One whose mover is removed is emptied but kept, because a
  /// rollback can bring the mover back while searches still point at it.
  Vector<Owned<MoveLayer>> layer_store = {};
  MoverId default_mover;
  OpaqueTerrain opaque_terrain;
  /// This is a hash of how the world was made and edited. Worlds that agree in it are level: they
  /// are the same in everything, ids included. It is saved and copied; the counters below are not.
  std::uint64_t history = 0;
  EditStamps block_stamps = {};
  EditStamps way_stamps = {};
  std::uint64_t edit_count = 0;      ///< It grows with every edit but those of opacity.
  std::uint64_t movers_removed = 0;  ///< It also grows when the `World` goes.

  // These are scratch space, kept so that edits need not allocate.
  Vector<Patch> patches = {};
  Vector<std::uint16_t> replaced = {};  ///< It holds what an edit overwrote, for its undo.
  Vector<PageEdit::Earlier> earlier_pages = {};
  /// An edit to a cost layer gathers the new values of its blocks here.
  struct LayerDraft {
    BlockId id;
    LayerCosts::Values values;
  };
  BlockTable<LayerDraft> layer_drafts = {};
  Vector<Change> layer_changes = {};
  // `would_cut_off` keeps its lists here.
  struct {
    Vector<std::pair<RegionId, CellId>> members;
    Vector<std::pair<RegionId, RegionId>> routes;
  } trial = {};
  // `copy_from` keeps its lists here.
  struct {
    Vector<std::uint32_t> way_slots;
    Vector<WayId> ways;
    Vector<int> new_floors;
    Vector<CostLayerId> edited_layers;
    Vector<CostLayerId> replaced_layers;
  } levelling = {};
};

/// Checks all but the default mover.
Result<void> check_options(const WorldOptions& options);

/// These return about the most bytes that so many blocks, floors and ways take in the atlas, and in
/// one mover's layer.
std::uint64_t memory_for_floors(std::uint64_t blocks, std::uint64_t floors);
std::uint64_t memory_for_mover(std::uint64_t blocks, std::uint64_t floors, std::uint64_t ways);

/// Fails unless what lives on `original` can be copied onto `world`.
Result<void> check_level(const WorldState& world, const WorldState& original);

/// Starts the save of something that lives on a world. It refuses to load onto a world that is not
/// level with the one that it was saved on, and returns `archive.ok()`.
bool serialize_world_mark(Archive& archive, const WorldState& world);

}  // namespace gridwend::detail
