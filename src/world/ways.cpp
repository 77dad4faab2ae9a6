// This file has the members of World that read and change ways, lifts and the elevations of floors.

#include <algorithm>

#include "base/errors.hpp"
#include "base/memory.hpp"
#include "world/world_state.hpp"

namespace gridwend {

using namespace detail;

namespace {

Result<void> check_lift(const Lift& lift, const Atlas& atlas) {
  GW_TRY(check_bounds("a lift's ", {{"number of stops", std::ssize(lift.stops), 2, max_lift_stops},
                                    {"speed", lift.speed},
                                    {"door_time", lift.door_time, 0},
                                    {"door_width", lift.door_width},
                                    {"car_length", lift.car_length},
                                    {"rider_gap", lift.rider_gap, 0, lift.car_length - 1LL},
                                    {"steps", lift.steps, 0, max_way_steps}}));
  for (const Cell cell : lift.shaft) GW_TRY(atlas.locate(cell, "the lift's shaft"));
  for (const Cell stop : lift.stops) {
    GW_TRY(atlas.locate(stop, "the lift's stop"));
    if (std::count_if(lift.stops.begin(), lift.stops.end(),
                      [&](Cell other) { return other.floor == stop.floor; }) > 1) {
      return fail(ErrorCode::invalid_argument, "the lift has two stops on floor ", stop.floor);
    }
    if (std::count(lift.shaft.begin(), lift.shaft.end(), stop) > 0) {
      return fail(ErrorCode::invalid_argument, "the lift's stop ", stop,
                  " is in its shaft; a stop is the cell outside the door");
    }
  }
  return {};
}

/// Returns the lift of two stops that a way of the kind `lift` stands for.
Lift lift_of(const Way& way) {
  Lift pair{.stops = {way.from, way.to}, .steps = way.steps};
  if (way.opening != 0) pair.door_width = way.opening;
  return pair;
}

Result<void> check_way(const Way& way, const Atlas& atlas) {
  GW_TRY(atlas.locate(way.from, "the way's mouth"));
  GW_TRY(atlas.locate(way.to, "the way's mouth"));
  if (way.steps < 0 || way.steps > max_way_steps) {
    return fail(ErrorCode::invalid_argument, "the way from ", way.from, " takes ", way.steps,
                " steps; that is not between 0 and ", max_way_steps);
  }
  GW_TRY(check_bounds("a way's ", {{"kind", int(way.kind), 0, int(WayKind::lift)},
                                   {"cover", int(way.cover), 0, int(Cover::shut)},
                                   {"opening", way.opening, 0},
                                   {"length", way.length, 0, max_distance}}));
  if (way.kind == WayKind::lift && (way.one_way || way.cover != Cover::none || way.length != 0)) {
    return fail(ErrorCode::invalid_argument, "the lift from ", way.from,
                " cannot be one-way, or have a cover or a length");
  }
  return way.kind == WayKind::lift ? check_lift(lift_of(way), atlas) : Result<void>();
}

void link_ways(WorldState& state, std::span<const WayId> ids) {
  state.layers.for_each([&](MoverId, auto& layer) { layer->renew_ways(ids); });
}

/// Adds ways and lifts to the atlas, and can take them out again.
class WayBatch {
 public:
  explicit WayBatch(Atlas& atlas) : atlas_(atlas) {}

  /// Returns the way, or for a lift the last of its ways.
  WayId add(Way way) {
    if (way.kind == WayKind::lift) return add(lift_of(way));
    way.one_way |= way.kind == WayKind::pit;
    way.lift = {};
    return add_as_it_is(way);
  }

  WayId add(const Lift& lift) {
    reserve_more(lifts_);
    Way ride{.kind = WayKind::lift,
             .steps = lift.steps,
             .opening = std::min(lift.door_width, lift.car_length - lift.rider_gap),
             .lift = lifts_.emplace_back(atlas_.edit_lifts().add(lift))};
    for (std::size_t to = 1; to < lift.stops.size(); ++to) {
      for (std::size_t from = 0; from < to; ++from) {
        ride.from = lift.stops[from];
        ride.to = lift.stops[to];
        add_as_it_is(ride);
      }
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
    return ways_.emplace_back(atlas_.add_way(way));
  }

  Atlas& atlas_;
  Vector<WayId> ways_;
  Vector<LiftId> lifts_;
};

/// Adds checked ways or lifts, and writes the id of each one's last way to `ids`.
template <class Item>
void install(WorldState& state, std::span<const Item> items, WayId* ids) {
  WayBatch batch(state.atlas);
  state.edit(
      [&] {
        for (const Item& item : items) *ids++ = batch.add(item);
        link_ways(state, batch.ways());
      },
      [&] { batch.undo(); });
}

}  // namespace

std::string_view to_string(WayKind kind) {
  constexpr std::string_view names[] = {"stairs", "pit",  "portal", "ladder",
                                        "spiral", "duct", "vent",   "lift"};
  return names[int(kind)];
}

void WorldState::unlink_ways(std::span<const WayId> ids) {
  layers.for_each([&](MoverId, auto& layer) {
    for (const WayId id : ids) layer->remove_way(id);
  });
}

Result<WayId> World::add_way(const Way& way) {
  GW_TRY(state_->check_editable());
  GW_TRY(check_way(way, state_->atlas));
  WayId id;
  install(*state_, std::span(&way, 1), &id);
  return id;
}

Result<std::vector<WayId>> World::add_ways(std::span<const Way> ways) {
  GW_TRY(state_->check_editable());
  for (std::size_t i = 0; i < ways.size(); ++i) {
    if (const Result<void> outcome = check_way(ways[i], state_->atlas); !outcome)
      return fail(outcome.error().code, "way ", i, ": ", outcome.error().message);
  }
  std::vector<WayId> ids(ways.size());
  install(*state_, ways, ids.data());
  return ids;
}

Result<void> World::remove_way(WayId id) { return remove_ways({&id, 1}); }

Result<void> World::remove_ways(std::span<const WayId> ids) {
  GW_TRY(state_->check_editable());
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
  // The atlas changes only after the movers have dropped their links, so there is nothing to undo.
  state_->edit([&] { state_->unlink_ways(doomed); }, [] {});
  for (const WayId id : doomed) {
    if (atlas.ways().find(id) != nullptr) atlas.remove_way(id);
  }
  for (const LiftId id : lifts) atlas.edit_lifts().remove(id);
  return {};
}

std::optional<Way> World::way(WayId id) const {
  const Way* found = state_->atlas.ways().find(id);
  return found != nullptr ? std::optional(*found) : std::nullopt;
}

std::vector<WayId> World::ways() const { return state_->atlas.ways().ids(); }

Result<void> World::set_open(WayId id, bool open) {
  GW_TRY(state_->check_editable());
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
        link_ways(*state_, {&id, 1});
      },
      [&] { state_->atlas.set_cover(id, old->cover); });
  return {};
}

Result<LiftId> World::add_lift(const Lift& lift) {
  GW_TRY(state_->check_editable());
  GW_TRY(check_lift(lift, state_->atlas));
  WayId ride;
  install(*state_, std::span(&lift, 1), &ride);
  return way(ride)->lift;
}

Result<void> World::remove_lift(LiftId id) {
  if (state_->atlas.lifts().find(id) == nullptr) return stale_id("lift", "world");
  return remove_way(state_->atlas.rides(id)[0]);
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
  GW_TRY(state_->check_editable());
  GW_TRY(state_->atlas.locate_floor(floor));
  GW_TRY(check_bounds("a floor's ", {{"elevation", elevation, -max_distance, max_distance}}));
  const Floor& moved = *state_->atlas.floor(floor);
  const int old = moved.elevation;
  state_->atlas.set_elevation(floor, elevation);
  state_->edit([&] { link_ways(*state_, moved.ways); },
               [&] { state_->atlas.set_elevation(floor, old); });
  return {};
}

}  // namespace gridwend
