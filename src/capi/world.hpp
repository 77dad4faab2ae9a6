#pragma once

#include <utility>

#include "capi/grid.hpp"
#include "gridwend/capi/world.h"
#include "gridwend/world/overlay.hpp"
#include "gridwend/world/world.hpp"

struct gw_world {
  std::shared_ptr<gridwend::World> shared;
};

namespace gridwend::capi {

/// The base of a handle to something that reads a world, which it keeps alive.
template <class T>
struct Tenant {
  template <class... Arguments>
  explicit Tenant(const gw_world& home, Arguments&&... arguments)
      : world(home.shared), object(*world, std::forward<Arguments>(arguments)...) {}

  std::shared_ptr<World> world;
  T object;
  std::shared_ptr<void> self;  ///< The caller's hold on the handle. Other handles may copy it.
};

template <class Handle, class... Arguments>
void create(Handle** handle, const gw_world* world, Arguments&&... arguments) {
  Handle*& made = GW_AT(handle);
  const auto shared = std::make_shared<Handle>(GW_AT(world), std::forward<Arguments>(arguments)...);
  shared->self = shared;
  made = shared.get();
}

template <class T>
void release(Tenant<T>* handle) {
  if (handle != nullptr) std::exchange(handle->self, nullptr);
}

/// Keeps a handle, if there is one, alive.
template <class T>
std::shared_ptr<void> hold(const Tenant<T>* handle) {
  return handle != nullptr ? handle->self : nullptr;
}

inline std::optional<MoverId> mover_of(gw_id mover) {
  return mover == 0 ? std::nullopt : std::optional(id_of<MoverId>(mover));
}

Terrain terrain_of(int terrain);
Mover from_c(const gw_mover& mover);
WorldLimits from_c(const gw_world_limits& limits);
gw_world_limits to_c(const WorldLimits& limits);
WorldOptions world_options(const gw_world_options* options);

inline World& world_at(const gw_world* world) { return *GW_AT(world).shared; }
/// Refuses a stale id.
MoverId live_mover(const World& world, gw_id mover);
void hand_over(World world, gw_world** handle);

/// Fills `room` and returns it; null for null.
const Overlay* overlay_of(const gw_overlay* overlay, Overlay& room);

}  // namespace gridwend::capi
