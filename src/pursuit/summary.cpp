// A chase to a `PursuitState`, and back. The state's members are a summary that a game can read and
// change. Its `details` are the exact chase, and are used only if they agree with that summary.

#include <algorithm>

#include "base/errors.hpp"
#include "base/memory.hpp"
#include "pursuit/chase.hpp"
#include "pursuit/checks.hpp"

namespace gridwend::detail::chasing {
namespace {

/// Gives the index of an id in a list, or -1.
template <class Tag, class Memory>
auto ranking_of(const std::vector<Id<Tag>, Memory>& ids) {
  Map<Id<Tag>, int> ranks;
  for (const Id<Tag> id : ids) ranks.emplace(id, int(ranks.size()));
  return [ranks = std::move(ranks)](Id<Tag> id) { return ranks.contains(id) ? ranks.at(id) : -1; };
}

std::optional<Cell> if_on_map(const World& world, std::optional<Cell> cell) {
  return cell && world.contains(*cell) ? cell : std::nullopt;
}

/// Returns whether it has changed any.
bool set_covers(World& world, const Inventory& inventory, std::span<const int> shut) {
  Vector<bool> is_shut(inventory.ways.size());
  for (const int way : shut) is_shut[way] = true;
  bool has_changed = false;
  for (std::size_t i = 0; i < is_shut.size(); ++i) {
    if (world.way(inventory.ways[i])->cover != (is_shut[i] ? Cover::open : Cover::shut)) continue;
    world.set_open(inventory.ways[i], !is_shut[i]).value();
    has_changed = true;
  }
  return has_changed;
}

}  // namespace

Cell Chase::resting_place(const HunterOrder& order, const Mind& mind) const {
  if (!order.is_in_way()) return order.cell;
  if (mind.car != no_car)
    return state_.cars[mind.car].nearest_stop(
        atlas(), [&](Cell stop) { return can_stand(mind.mover, stop); });
  const bool is_past_half = order.activity == Activity::held || order.progress > order.length / 2;
  const bool may_come_out = can_stand(mind.mover, order.next) && !is_shut_in(order, mind);
  return may_come_out && (is_past_half || !can_stand(mind.mover, order.cell)) ? order.next
                                                                              : order.cell;
}

SavedHunter Chase::save_hunter(const HunterOrder& order, const Mind& mind, int mover,
                               int vent) const {
  SavedHunter hunter{.tag = order.tag,
                     .mover = mover,
                     .cell = resting_place(order, mind),
                     .home = if_on_map(*world_, mind.home),
                     .aim = order.aim,
                     .provoked = order.provoked,
                     .moved_by_game = mind.moved_by_game,
                     .vent = vent,
                     .trail_taken = mind.trail_taken};
  if (hunter.aim == Aim::following) hunter.aim = Aim::resting;
  if (hunter.aim == Aim::ambushing && vent < 0) hunter.aim = Aim::going_home;
  if (mover < 0 || !world_->contains(hunter.cell)) hunter.aim = Aim::stranded;
  hunter.provoked |= order.is_in_way() && !mind.lurks && hunter.aim == Aim::hunting;
  return hunter;
}

PursuitState Chase::save() const {
  const Inventory inventory(atlas());
  PursuitState saved = summarise(inventory);
  saved.details = write_save(SaveKind::chase, [&](Archive& archive) {
    Renaming renaming;
    renaming.serialize(archive, world_state_, inventory);
    for_saving(*this).serialize(archive, renaming);
  });
  return saved;
}

PursuitState Chase::summarise(const Inventory& inventory) const {
  const auto rank_of_way = ranking_of(inventory.ways);
  const auto rank_of_mover = ranking_of(world_->movers());
  PursuitState saved{fingerprint(atlas(), inventory), state_.now, if_on_map(*world_, state_.party)};

  for (int floor = 0; floor < std::ssize(state_.trail); ++floor) {
    const auto [way, number] = state_.trail[floor];
    if (number != 0 && atlas().floor(floor) != nullptr)
      saved.trail.push_back({floor, rank_of_way(way), number});
  }
  for (const LiftId lift : inventory.lifts) {
    const LiftCar& each = state_.cars[lift.slot];
    saved.cars.push_back(each.save());
    if (each.car().holds_party && !saved.party) saved.party = each.nearest_stop(atlas());
  }
  for (const WayId way : inventory.ways) {
    if (world_->way(way)->cover == Cover::shut) saved.shut.push_back(rank_of_way(way));
  }
  saved.hunters.reserve(state_.orders.size());
  for (std::size_t i = 0; i < state_.orders.size(); ++i) {
    const HunterOrder& order = state_.orders[i];
    const Mind& mind = state_.minds[i];
    const int mover = rank_of_mover(mind.mover);
    const int vent = mind.lurks && mover >= 0 ? rank_of_way(order.way) : -1;
    saved.hunters.push_back(save_hunter(order, mind, mover, vent));
  }
  return saved;
}

// It returns false, and leaves this chase unfit for use, if only the summary will do.
Result<bool> Chase::load_details(const PursuitState& saved, const Inventory& inventory) {
  if (saved.details.empty()) return false;
  bool fits_world = true;
  const Result<void> outcome = read_save(SaveKind::chase, saved.details, [&](Archive& archive) {
    Renaming renaming;
    fits_world = renaming.serialize(archive, world_state_, inventory) || !archive.ok();
    if (fits_world) serialize(archive, renaming);
  });
  if (!fits_world) return false;
  if (!outcome) return outcome.error();
  const PursuitState own = summarise(inventory);
  return std::tie(own.time, own.party, own.trail, own.hunters, own.cars) ==
         std::tie(saved.time, saved.party, saved.trail, saved.hunters, saved.cars);
}

// The details are tried before the world is touched, so that a refused save changes nothing. They
// are loaded again if hatches had to be set, which the chase must not take for edits.
Result<Owned<Chase>> Chase::restored(const PursuitState& saved) const {
  const Inventory inventory(atlas());
  GW_TRY(check_save(*world_, inventory, saved));
  Owned<Chase> chase;
  const auto start = [&] { chase = make_owned<Chase>(world_, state_.options); };
  start();
  Result<bool> is_exact = chase->load_details(saved, inventory);
  if (!is_exact.ok()) return is_exact.error();
  if (set_covers(*world_, inventory, saved.shut) && *is_exact) {
    start();
    is_exact = chase->load_details(saved, inventory);
  }
  if (is_exact.ok() && *is_exact) return chase;
  start();
  chase->rebuild(saved, inventory);
  return chase;
}

void Chase::rebuild(const PursuitState& saved, const Inventory& inventory) {
  catch_up();
  state_.now = saved.time;
  state_.party = saved.party;
  for (const auto& [floor, way, number] : saved.trail) {
    state_.trail[floor] = {way >= 0 ? inventory.ways[way] : WayId{}, number};
    state_.departures = std::max(state_.departures, number);
  }
  const std::vector<MoverId> movers = world_->movers();
  for (const SavedHunter& one : saved.hunters) {
    const Pursuer hunter =
        pursuer(add({one.cell, one.mover >= 0 ? movers[one.mover] : MoverId{},
                     one.home.value_or(nowhere), false, one.moved_by_game, one.tag}));
    if (one.vent >= 0) hide(hunter, inventory.ways[one.vent]);
    hunter.order.aim = one.aim;
    hunter.order.provoked = one.provoked;
    hunter.mind.trail_taken = one.trail_taken;
    state_.departures = std::max(state_.departures, one.trail_taken);
  }
  for (std::size_t i = 0; i < saved.cars.size(); ++i) {
    car(inventory.lifts[i]).restore(atlas(), saved.cars[i]);
    if (saved.cars[i].car.holds_party) state_.party_car = int(inventory.lifts[i].slot);
  }
  seat_party();
}

}  // namespace gridwend::detail::chasing
