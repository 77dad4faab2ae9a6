// The members of World that read and change ways, lifts and the elevations of floors.

#include <algorithm>

#include "base/errors.hpp"
#include "world/world_state.hpp"

namespace gridwend {

using namespace detail;

namespace {

Error stale(std::string_view what) {
  return fail(ErrorCode::stale_id, "the ", what, " is null, removed, or from another world");
}

void renew_cells(WorldState& state, std::span<const Cell> cells) {
  std::vector<Patch> patches;
  for (const Cell cell : cells) patches.push_back(patch_at(state.atlas, cell));
  state.renew(patches);
}

void renew_mouths(WorldState& state, const Way& way) {
  state.renew(std::array{patch_at(state.atlas, way.from), patch_at(state.atlas, way.to)});
}

template <class Test>
void remove_ways_if(WorldState& state, Test&& is_doomed) {
  std::vector<Cell> mouths;
  state.atlas.ways().for_each([&](WayId id, const Way& way) {
    if (!is_doomed(way)) return;
    mouths.insert(mouths.end(), {way.from, way.to});
    state.atlas.remove_way(id);
  });
  renew_cells(state, mouths);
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
  return {};
}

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

/// Returns the last of its ways.
Result<WayId> install_lift(WorldState& state, const Lift& lift) {
  GW_TRY(check_lift(lift, state.atlas));
  Way ride{.kind = WayKind::lift,
           .steps = lift.steps,
           .opening = std::min(lift.door_width, lift.car_length - lift.rider_gap),
           .lift = state.atlas.edit_lifts().add(lift)};
  WayId last;
  for (std::size_t to = 1; to < lift.stops.size(); ++to) {
    for (std::size_t from = 0; from < to; ++from) {
      ride.from = lift.stops[from];
      ride.to = lift.stops[to];
      last = state.atlas.add_way(ride);
    }
  }
  renew_cells(state, lift.stops);
  return last;
}

}  // namespace

std::string_view to_string(WayKind kind) {
  constexpr std::string_view names[] = {"stairs", "pit",  "portal", "ladder",
                                        "spiral", "duct", "vent",   "lift"};
  return names[int(kind)];
}

void WorldState::remove_ways_to(int floor) {
  remove_ways_if(*this,
                 [&](const Way& way) { return way.from.floor == floor || way.to.floor == floor; });
  const auto is_there = [&](Cell cell) { return cell.floor == floor; };
  atlas.edit_lifts().for_each([&](LiftId id, Lift& lift) {
    std::erase_if(lift.shaft, is_there);
    std::erase_if(lift.stops, is_there);
    if (lift.stops.size() < 2) atlas.edit_lifts().remove(id);
  });
}

Result<WayId> World::add_way(const Way& way) {
  GW_TRY(check_way(way, state_->atlas));
  if (way.kind == WayKind::lift) {
    Lift pair{.stops = {way.from, way.to}, .steps = way.steps};
    if (way.opening != 0) pair.door_width = way.opening;
    return install_lift(*state_, pair);
  }
  Way settled = way;
  settled.one_way |= way.kind == WayKind::pit;
  settled.lift = {};
  const WayId id = state_->atlas.add_way(settled);
  renew_mouths(*state_, way);
  return id;
}

Result<void> World::remove_way(WayId id) {
  const std::optional<Way> old = way(id);
  if (!old) return stale("way");
  if (old->lift) return remove_lift(old->lift);
  state_->atlas.remove_way(id);
  renew_mouths(*state_, *old);
  return {};
}

std::optional<Way> World::way(WayId id) const {
  const Way* found = state_->atlas.ways().find(id);
  return found != nullptr ? std::optional(*found) : std::nullopt;
}

std::vector<WayId> World::ways() const { return state_->atlas.ways().ids(); }

Result<void> World::set_open(WayId id, bool open) {
  const std::optional<Way> old = way(id);
  if (!old) return stale("way");
  if (old->cover == Cover::none) {
    return fail(ErrorCode::invalid_argument, "the ", old->kind, " from ", old->from,
                " has no hatch or grate");
  }
  const Cover cover = open ? Cover::open : Cover::shut;
  if (cover == old->cover) return {};
  state_->atlas.set_cover(id, cover);
  renew_mouths(*state_, *old);
  return {};
}

Result<LiftId> World::add_lift(const Lift& lift) {
  const Result<WayId> ride = install_lift(*state_, lift);
  if (!ride) return ride.error();
  return way(*ride)->lift;
}

Result<void> World::remove_lift(LiftId id) {
  if (state_->atlas.lifts().find(id) == nullptr) return stale("lift");
  remove_ways_if(*state_, [&](const Way& way) { return way.lift == id; });
  state_->atlas.edit_lifts().remove(id);
  return {};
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
  GW_TRY(state_->atlas.locate_floor(floor));
  GW_TRY(check_bounds("a floor's ", {{"elevation", elevation, -max_distance, max_distance}}));
  state_->atlas.set_elevation(floor, elevation);
  std::vector<Cell> mouths;
  state_->atlas.ways().for_each([&](WayId, const Way& way) {
    if (way.from.floor == floor || way.to.floor == floor)
      mouths.insert(mouths.end(), {way.from, way.to});
  });
  renew_cells(*state_, mouths);
  return {};
}

}  // namespace gridwend
