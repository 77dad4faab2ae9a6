#include "world/way_checks.hpp"

#include <algorithm>

#include "base/errors.hpp"
#include "world/fit.hpp"

namespace gridwend::detail {

namespace {

/// A way keeps the blocks at its ends bound, so an end that has them need not be loaded.
Result<void> check_end(const Atlas& atlas, Cell cell, std::string_view role, Ends ends) {
  const Floor* floor = atlas.floor(cell.floor);
  if (ends == Ends::pinned && atlas.spans(cell) && floor->is_endless()) {
    const Coords coords = floor->lattice.to_coords(cell);
    if (floor->land.has_all_needed_at({coords.x / block_side, coords.y / block_side})) return {};
  }
  GW_TRY(atlas.locate(cell, role));
  return {};
}

}  // namespace

Result<void> check_lift(const Lift& lift, const Atlas& atlas, Ends ends) {
  GW_TRY(check_bounds("a lift's ", {{"number of stops", std::ssize(lift.stops), 2, max_lift_stops},
                                    {"speed", lift.speed},
                                    {"door_time", lift.door_time, 0},
                                    {"door_width", lift.door_width},
                                    {"car_length", lift.car_length},
                                    {"rider_gap", lift.rider_gap, 0, lift.car_length - 1LL},
                                    {"steps", lift.steps, 0, max_way_steps}}));
  for (const Cell cell : lift.shaft) GW_TRY(check_end(atlas, cell, "the lift's shaft", ends));
  for (const Cell stop : lift.stops) {
    GW_TRY(check_end(atlas, stop, "the lift's stop", ends));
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

Lift lift_of(const Way& way) {
  Lift pair{.stops = {way.from, way.to}, .steps = way.steps};
  if (way.opening != 0) pair.door_width = way.opening;
  return pair;
}

Result<void> check_way(const Way& way, const Atlas& atlas, Ends ends) {
  GW_TRY(check_end(atlas, way.from, "the way's mouth", ends));
  GW_TRY(check_end(atlas, way.to, "the way's mouth", ends));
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
  return way.kind == WayKind::lift ? check_lift(lift_of(way), atlas, ends) : Result<void>();
}

Way ride_of(const Lift& lift, LiftId id, Cell from, Cell to) {
  return {.from = from,
          .to = to,
          .kind = WayKind::lift,
          .steps = lift.steps,
          .opening = std::min(lift.door_width, lift.car_length - lift.rider_gap),
          .lift = id};
}

Result<void> check_ways(const Slots<Way, Way>& ways, const Slots<Lift, Lift>& lifts,
                        const Atlas& atlas) {
  std::size_t ride_count = 0;
  for (const LiftId id : lifts.ids()) {
    const Lift& lift = *lifts.find(id);
    GW_TRY(check_lift(lift, atlas, Ends::pinned));
    ride_count += lift.stops.size() * (lift.stops.size() - 1) / 2;
  }
  OrderedSet<std::tuple<LiftId, Cell, Cell>> rides;
  const auto is_new_ride = [&](const Way& way) {
    const Lift* lift = lifts.find(way.lift);
    if (lift == nullptr) return false;
    const auto to = std::ranges::find(lift->stops, way.to);
    return to != lift->stops.end() && std::ranges::find(lift->stops, way.from) < to &&
           way == ride_of(*lift, way.lift, way.from, way.to) &&
           rides.emplace(way.lift, way.from, way.to).second;
  };
  for (const WayId id : ways.ids()) {
    const Way& way = *ways.find(id);
    if (way.kind != WayKind::lift) GW_TRY(check_way(way, atlas, Ends::pinned));
    const bool is_sound = way.kind == WayKind::lift
                              ? is_new_ride(way)
                              : way.lift == LiftId() && (way.one_way || way.kind != WayKind::pit);
    if (!is_sound) return fail(ErrorCode::bad_format, "no such way can lead from ", way.from);
  }
  if (rides.size() == ride_count) return {};
  return fail(ErrorCode::bad_format, "a lift lacks a way between two of its stops");
}

}  // namespace gridwend::detail
