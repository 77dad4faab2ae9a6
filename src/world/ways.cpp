// This file has the members of World that read and change ways, lifts and the elevations of floors.

#include <algorithm>

#include "base/errors.hpp"
#include "base/memory.hpp"
#include "world/serializing.hpp"
#include "world/way_checks.hpp"
#include "world/world_state.hpp"

namespace gridwend {

using namespace detail;

namespace {

/// Adds ways and lifts to the atlas, and can take them out again.
class WayBatch {
 public:
  explicit WayBatch(WorldState& state) : atlas_(state.atlas), history_(state.history) {}

  /// Returns the way, or for a lift the last of its ways.
  WayId add(Way way) {
    if (way.kind == WayKind::lift) return add(lift_of(way));
    way.one_way |= way.kind == WayKind::pit;
    way.lift = {};
    return add_as_it_is(way);
  }

  WayId add(const Lift& lift) {
    reserve_more(lifts_);
    const LiftId id = lifts_.emplace_back(atlas_.edit_lifts().add(lift, history_ + hash_of(lift)));
    for (std::size_t to = 1; to < lift.stops.size(); ++to) {
      for (std::size_t from = 0; from < to; ++from)
        add_as_it_is(ride_of(lift, id, lift.stops[from], lift.stops[to]));
    }
    return ways_.back();
  }

  std::span<const WayId> ways() const { return ways_; }

  void undo() {
    for (const WayId id : ways_) atlas_.remove_way(id);
    for (const LiftId id : lifts_) atlas_.edit_lifts().remove(id);
  }

 private:
  WayId add_as_it_is(const Way& way) {
    reserve_more(ways_);
    return ways_.emplace_back(atlas_.add_way(way, history_ + hash_of(way)));
  }

  Atlas& atlas_;
  std::uint64_t history_;
  Vector<WayId> ways_;
  Vector<LiftId> lifts_;
};

/// Adds checked ways or lifts, and writes the id of each one's last way to `ids`.
template <class Item>
void install(WorldState& state, std::span<const Item> items, WayId* ids) {
  WayBatch batch(state);
  state.edit(
      [&] {
        for (const Item& item : items) *ids++ = batch.add(item);
        state.way_stamps.reserve(state.atlas.ways().slot_count());
        state.link_ways(batch.ways());
      },
      [&] {
        batch.undo();
        // The ways are gone, but they have used up ids.
        state.record(Edit::failure, batch.ways().size());
        state.way_stamps.set_all(state.history);
      });
  for (const Item& item : items) state.record(Edit::add_way, hash_of(item));
  for (const WayId id : batch.ways()) state.way_stamps.set(id.slot, state.history);
}

}  // namespace

std::string_view to_string(WayKind kind) {
  constexpr std::string_view names[] = {"stairs", "pit",  "portal", "ladder",
                                        "spiral", "duct", "vent",   "lift"};
  return names[int(kind)];
}

void WorldState::link_ways(std::span<const WayId> ids) {
  layers.for_each([&](MoverId, auto& layer) { layer->renew_ways(ids); });
}

void WorldState::remove_way(WayId id) {
  atlas.remove_way(id);
  record(Edit::remove_way, id.slot);
  way_stamps.set(id.slot, history);
}

void WorldState::unlink_ways(std::span<const WayId> ids) {
  layers.for_each([&](MoverId, auto& layer) {
    for (const WayId id : ids) layer->remove_way(id);
  });
}

Result<WayId> World::add_way(const Way& way) {
  return state_->if_editable([&]() -> Result<WayId> {
    GW_TRY(check_way(way, state_->atlas));
    WayId id;
    install(*state_, std::span(&way, 1), &id);
    return id;
  });
}

Result<std::vector<WayId>> World::add_ways(std::span<const Way> ways) {
  return state_->if_editable([&]() -> Result<std::vector<WayId>> {
    for (std::size_t i = 0; i < ways.size(); ++i) {
      if (const Result<void> outcome = check_way(ways[i], state_->atlas); !outcome)
        return fail(outcome.error().code, "way ", i, ": ", outcome.error().message);
    }
    std::vector<WayId> ids(ways.size());
    install(*state_, ways, ids.data());
    return ids;
  });
}

Result<void> World::remove_way(WayId id) { return remove_ways({&id, 1}); }

Result<void> World::remove_ways(std::span<const WayId> ids) {
  return state_->if_editable([&]() -> Result<void> {
    Atlas& atlas = state_->atlas;
    Vector<WayId> doomed;
    OrderedSet<LiftId> lifts;
    for (const WayId id : ids) {
      const Way* way = atlas.ways().find(id);
      if (way == nullptr) return stale_id("way", "world");
      if (!way->lift) {
        doomed.push_back(id);
      } else if (lifts.insert(way->lift).second) {
        doomed.insert(doomed.end(), atlas.rides(way->lift).begin(), atlas.rides(way->lift).end());
      }
    }
    // The atlas changes only after the movers have dropped their links, so there is nothing to
    // undo.
    state_->edit([&] { state_->unlink_ways(doomed); }, [] {});
    for (const WayId id : doomed) {
      if (atlas.ways().find(id) != nullptr) state_->remove_way(id);
    }
    for (const LiftId id : lifts) atlas.edit_lifts().remove(id);
    return {};
  });
}

std::optional<Way> World::way(WayId id) const {
  const Way* found = state_->atlas.ways().find(id);
  return found != nullptr ? std::optional(*found) : std::nullopt;
}

std::vector<WayId> World::ways() const { return state_->atlas.ways().ids(); }

Result<void> World::set_open(WayId id, bool open) {
  return state_->if_editable([&]() -> Result<void> {
    const std::optional<Way> old = way(id);
    if (!old) return stale_id("way", "world");
    if (old->cover == Cover::none) {
      return fail(ErrorCode::invalid_argument, "the ", old->kind, " from ", old->from,
                  " has no hatch or grate");
    }
    const Cover cover = open ? Cover::open : Cover::shut;
    if (cover == old->cover) return {};
    state_->atlas.set_cover(id, cover);
    state_->edit(
        [&] {
          state_->link_ways({&id, 1});
        },
        [&] { state_->atlas.set_cover(id, old->cover); });
    state_->record(Edit::cover, id.slot);
    state_->way_stamps.set(id.slot, state_->history);
    return {};
  });
}

Result<LiftId> World::add_lift(const Lift& lift) {
  return state_->if_editable([&]() -> Result<LiftId> {
    GW_TRY(check_lift(lift, state_->atlas));
    WayId ride;
    install(*state_, std::span(&lift, 1), &ride);
    return way(ride)->lift;
  });
}

Result<void> World::remove_lift(LiftId id) {
  if (state_->atlas.lifts().find(id) == nullptr) return stale_id("lift", "world");
  return remove_way(*state_->atlas.rides(id).begin());
}

std::optional<Lift> World::lift(LiftId id) const {
  const Lift* found = state_->atlas.lifts().find(id);
  return found != nullptr ? std::optional(*found) : std::nullopt;
}

std::vector<LiftId> World::lifts() const { return state_->atlas.lifts().ids(); }

std::optional<int> World::elevation(int floor) const {
  const Floor* found = state_->atlas.floor(floor);
  return found != nullptr ? std::optional(found->elevation) : std::nullopt;
}

Result<void> World::set_elevation(int floor, int elevation) {
  return state_->if_editable([&]() -> Result<void> {
    GW_TRY(state_->atlas.locate_floor(floor));
    GW_TRY(check_bounds("a floor's ", {{"elevation", elevation, -max_distance, max_distance}}));
    const Floor& moved = *state_->atlas.floor(floor);
    const int old = moved.elevation;
    const Vector<WayId> ways(moved.ways.begin(), moved.ways.end());
    state_->atlas.set_elevation(floor, elevation);
    state_->edit([&] { state_->link_ways(ways); },
                 [&] { state_->atlas.set_elevation(floor, old); });
    state_->record(Edit::elevation, floor, elevation);
    return {};
  });
}

}  // namespace gridwend
