#include "pursuit/checks.hpp"

#include <algorithm>

#include "base/errors.hpp"
#include "pursuit/network.hpp"
#include "world/traveller.hpp"
#include "world/world_state.hpp"

namespace gridwend::detail::chasing {
namespace {

/// Twice this is still exact as a JSON number.
constexpr std::int64_t latest_time = 1'000'000'000'000'000;
constexpr int longest_wait = 1'000'000'000;

Result<void> check_hunting_mover(const World& world, MoverId mover) {
  GW_TRY(WorldState::of(world).locate_layer(mover));
  if (world.body(mover)) return {};
  return fail(ErrorCode::invalid_argument, "a hunter's mover needs a body");
}

/// The parts of a save, checked against one world.
struct SaveCheck {
  const World& world;
  const Inventory& inventory;
  std::vector<MoverId> movers = world.movers();
  const Atlas& atlas = WorldState::of(world).atlas;
  std::int64_t last_way = std::ssize(inventory.ways) - 1;

  Result<void> operator()(const SavedHunter& hunter, std::size_t) const {
    const bool is_stranded = hunter.aim == Aim::stranded;
    GW_TRY(check_bounds("", {{"aim", int(hunter.aim), 0, int(Aim::stranded)},
                             {"mover", hunter.mover, is_stranded ? -1 : 0, std::ssize(movers) - 1},
                             {"vent", hunter.vent, hunter.aim == Aim::ambushing ? 0 : -1, last_way},
                             {"trail_taken", hunter.trail_taken, 0, latest_time},
                             {"x", hunter.cell.x, -max_coordinate, max_coordinate},
                             {"y", hunter.cell.y, -max_coordinate, max_coordinate},
                             {"floor", hunter.cell.floor, 0, 65'535}}));
    if (!is_stranded) GW_TRY(atlas.locate(hunter.cell, "cell"));
    if (hunter.home) GW_TRY(atlas.check_spans(*hunter.home, "home"));
    if (hunter.mover < 0) return check_between("vent", hunter.vent, -1, -1);
    GW_TRY(check_hunting_mover(world, movers[hunter.mover]));
    if (hunter.vent < 0) return {};
    return check_vent(world, inventory.ways[hunter.vent], movers[hunter.mover]);
  }

  Result<void> operator()(const SavedCar& saved, std::size_t index) const {
    const Lift& lift = *atlas.lifts().find(inventory.lifts[index]);
    const Car& car = saved.car;
    GW_TRY(check_stop(lift, car.floor));
    GW_TRY(check_stop(lift, car.bound_for));
    if (car.floor != car.bound_for &&
        (car.phase == CarPhase::open || car.phase == CarPhase::opening))
      return fail(ErrorCode::invalid_argument, "it is bound for another floor with its doors open");
    return check_bounds("", {{"phase", int(car.phase), 0, int(CarPhase::opening)},
                             {"height", car.height, -max_distance, max_distance},
                             {"door_left", car.door_left, 0, lift.door_time},
                             {"patience_ends", saved.patience_ends, 0, 2 * latest_time}});
  }

  Result<void> operator()(const SavedDeparture& departure, std::size_t) const {
    GW_TRY(atlas.locate_floor(departure.floor));
    return check_bounds(
        "", {{"way", departure.way, -1, last_way}, {"number", departure.number, 1, latest_time}});
  }

  Result<void> operator()(int shut, std::size_t) const {
    GW_TRY(check_between("way", shut, 0, last_way));
    if (atlas.ways().find(inventory.ways[shut])->cover != Cover::none) return {};
    return fail(ErrorCode::invalid_argument, "way ", shut, " has no hatch or grate");
  }

  template <class Part>
  Result<void> each(std::string_view name, const std::vector<Part>& parts) const {
    for (std::size_t i = 0; i < parts.size(); ++i) {
      const Result<void> outcome = (*this)(parts[i], i);
      if (outcome) continue;
      return fail(outcome.error().code, "the save's ", name, "[", i,
                  "]: ", outcome.error().message);
    }
    return {};
  }
};

}  // namespace

Result<void> check_options(const PursuitOptions& options) {
  return check_bounds("the option ",
                      {{"call_interval", options.call_interval, 1, longest_wait},
                       {"boarding_time", options.boarding_time, 0, longest_wait},
                       {"lift_patience", options.lift_patience, 0, longest_wait},
                       {"crawl_patience", options.crawl_patience, 0, longest_wait},
                       {"ambush_reach", options.ambush_reach, 0, max_coordinate},
                       {"longest_slice", options.longest_slice, 1, 1'000},
                       {"searches_per_slice", options.searches_per_slice, 1, max_hunters}});
}

Result<void> check_mouths(const World& world) {
  const std::vector<MoverId> movers = world.movers();
  for (const WayId id : world.ways()) {
    const Way way = *world.way(id);
    for (const Cell mouth : {way.from, way.to}) {
      if (std::any_of(movers.begin(), movers.end(),
                      [&](MoverId mover) { return world.entry_cost(mouth, mover); })) {
        continue;
      }
      return fail(ErrorCode::invalid_argument, "the ", way.kind, " from ", way.from, " to ", way.to,
                  " has its mouth ", mouth, " in a wall");
    }
  }
  return {};
}

Result<void> check_hunter(const World& world, const Hunter& hunter) {
  GW_TRY(check_hunting_mover(world, hunter.mover));
  for (const auto& [cell, role] : {std::pair(hunter.cell, "the hunter's cell"),
                                   {hunter.home.value_or(hunter.cell), "the hunter's home"}}) {
    GW_TRY(WorldState::of(world).atlas.locate(cell, role));
    if (world.entry_cost(cell, hunter.mover)) continue;
    return fail(ErrorCode::invalid_argument, role, ' ', cell, " is a wall, or too small for it");
  }
  return {};
}

Result<void> check_stop(const Lift& lift, int floor) {
  if (find_stop(lift, floor)) return {};
  return fail(ErrorCode::out_of_bounds, "the lift has no stop on floor ", floor);
}

Result<void> check_vent(const World& world, WayId vent, MoverId mover) {
  const std::optional<Way> way = world.way(vent);
  if (!way) return fail(ErrorCode::stale_id, "the vent is null, removed, or from another world");
  if (way->kind != WayKind::vent)
    return fail(ErrorCode::invalid_argument, "the ", way->kind, " from ", way->from, " is no vent");
  const WorldState& state = WorldState::of(world);
  if (Traveller{state.atlas, state.find_layer(mover)->rules()}.fits_when_open(*way)) return {};
  return fail(ErrorCode::invalid_argument, "the hunter does not fit the vent from ", way->from);
}

Result<void> check_save(const World& world, const Inventory& inventory, const PursuitState& saved) {
  const SaveCheck check{world, inventory};
  if (saved.fingerprint != fingerprint(check.atlas, inventory)) {
    return fail(ErrorCode::invalid_argument,
                "the save is of another world: its floors or ways differ from this one's");
  }
  const std::int64_t lifts = std::ssize(inventory.lifts);
  const std::int64_t holders =
      std::count_if(saved.cars.begin(), saved.cars.end(),
                    [](const SavedCar& one) { return one.car.holds_party; });
  GW_TRY(check_bounds("the save's ",
                      {{"time", saved.time, 0, latest_time},
                       {"number of hunters", std::ssize(saved.hunters), 0, max_hunters},
                       {"number of cars", std::ssize(saved.cars), lifts, lifts},
                       {"number of cars that hold the party", holders, 0, saved.party ? 1 : 0}}));
  if (saved.party) GW_TRY(check.atlas.check_spans(*saved.party, "the save's party"));
  GW_TRY(check.each("hunters", saved.hunters));
  GW_TRY(check.each("cars", saved.cars));
  GW_TRY(check.each("trail", saved.trail));
  return check.each("shut", saved.shut);
}

}  // namespace gridwend::detail::chasing
