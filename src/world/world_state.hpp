#pragma once

#include <memory>

#include "base/callback_scope.hpp"
#include "base/memory.hpp"
#include "base/rollback.hpp"
#include "world/move_layer.hpp"

namespace gridwend::detail {

/// Returns the patch of a single cell, which must be on the map.
inline Patch patch_at(const Atlas& atlas, Cell cell) {
  const Coords coords = atlas.floor(cell.floor)->lattice.to_coords(cell);
  return {cell.floor, coords, coords};
}

struct WorldState;

/// Fields, finders and the rest hold their world by this. If the `World` goes first, they are left
/// with a state that has no floors, ways or movers, in which every look-up fails with `stale_id`.
using WorldRef = std::shared_ptr<const WorldState>;

/// Holds all that a `World` owns. It stays at one address when the `World` is moved.
struct WorldState : std::enable_shared_from_this<WorldState> {
  explicit WorldState(Atlas floors) : atlas(std::move(floors)) {}

  static const WorldState& of(const World& world) { return *world.state_; }
  static WorldRef share(const World& world) { return world.state_; }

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

  /// Fails once the `World` has gone.
  Result<void> check_alive() const { return atlas.check_alive(); }
  /// Fails once the `World` has gone, and while a search that has marked this state with a
  /// `CallbackScope` is running.
  Result<void> check_editable() const;
  /// Frees what the state holds, for when its `World` goes.
  void abandon();

  /// Returns the mover's layer, the default mover's if `mover` is empty, or null for a stale id.
  const MoveLayer* find_layer(std::optional<MoverId> mover) const {
    const auto* layer = layers.find(mover.value_or(default_mover));
    return layer != nullptr ? layer->get() : nullptr;
  }
  Result<const MoveLayer*> locate_layer(std::optional<MoverId> mover) const;

  /// Returns the directions in which `to` lies across a side of `from`, or an error if there is
  /// none.
  Result<unsigned> locate_sides(Cell from, Cell to) const;

  /// Fails if some mover's `tiles` leave out this terrain, or one in an area of a floor.
  Result<void> check_tiles(Terrain terrain, Cell cell) const;
  Result<void> check_tiles(const Floor& floor, Rect area) const;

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

  /// Tells every mover of an edit to cells, and renews opacity.
  void renew(std::span<const Patch> edited);
  /// Takes ways out of every mover's links. They stay in the atlas.
  void unlink_ways(std::span<const WayId> ids);

  Atlas atlas;
  Slots<Mover, Owned<MoveLayer>> layers;
  MoverId default_mover;
  OpaqueTerrain opaque_terrain;
  std::uint64_t edit_count = 0;      ///< It grows with every edit but those of opacity.
  std::uint64_t movers_removed = 0;  ///< It also grows when the `World` goes.

  // These are scratch space, kept so that edits need not allocate.
  Vector<Patch> patches = {};
  Vector<std::uint16_t> replaced = {};  ///< It holds what an edit overwrote, for its undo.
  // `would_cut_off` keeps its lists here.
  struct {
    Vector<std::pair<RegionId, CellId>> members;
    Vector<std::pair<RegionId, RegionId>> routes;
  } trial = {};
};

}  // namespace gridwend::detail
