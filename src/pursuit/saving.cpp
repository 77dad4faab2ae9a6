// A chase in a save, exactly. Loading checks all that the rest of the chase takes for granted.

#include "crowd/saving.hpp"

#include "grid/serializing.hpp"
#include "pursuit/chase.hpp"
#include "pursuit/renaming.hpp"

namespace gridwend::detail::chasing {
namespace {

/// No hunter is higher or lower, and the difference of two such heights fits an `int`.
constexpr int highest_hunter = (1 << 30) - 1;

/// How much has happened since a hunter's last plan. Only this matters of its epoch.
enum class Staleness : std::uint8_t { world_changed, party_moved, none };

class ChaseArchive {
 public:
  ChaseArchive(Archive& archive, ChaseState& state, Roster& roster, const Renaming& rename)
      : archive_(archive),
        state_(state),
        roster_(roster),
        atlas_(roster.world.atlas),
        rename_(rename),
        crowd_(archive, roster, RosterArchive::Rename(rename)) {}

  void transfer() {
    crowd_.transfer();
    transfer_clock();
    transfer_each(state_.trail, [&](Departure& departure) {
      transfer_id(departure.way);
      archive_(departure.number);
    });
    transfer_cars();
    archive_(state_.party, state_.party_agent, state_.indices);
    transfer_each(state_.orders, [&](HunterOrder& order) { transfer_order(order); });
    transfer_each(state_.minds, [&](Mind& mind) { transfer_mind(mind); });
    transfer_each(state_.events, [&](ChaseEvent& event) {
      archive_(event.time, event.hunter, UpTo{event.kind, ChaseEventKind::stranded}, event.cell,
               event.riders, event.tag);
      transfer_id(event.way);
    });
    if (!archive_.is_loading() || !archive_.ok()) return;
    check_party();
    link_hunters();
    if (archive_.ok()) check_riders();
  }

 private:
  template <class Item, class Transfer>
  void transfer_each(Vector<Item>& items, Transfer&& transfer_one) {
    archive_.list(items.size(), [&](std::size_t i) {
      Item& item = archive_.is_loading() ? items.emplace_back() : items[i];
      archive_.nest([&] { transfer_one(item); });
    });
  }

  template <class Tag>
  void transfer_id(Id<Tag>& id) {
    archive_(id);
    if (archive_.is_loading()) id = rename_(id);
  }

  void transfer_clock() {
    bool is_edited = state_.history != roster_.world.history;
    bool has_party_moved = state_.epoch != state_.world_epoch;
    archive_(state_.now, state_.shortest_stride, state_.departures, is_edited, has_party_moved);
    archive_.require(is_between(state_.now, 0, latest_moment) && state_.shortest_stride >= 1 &&
                         is_between(state_.departures, 0, latest_moment),
                     "a chase's clock is out of range");
    if (!archive_.is_loading()) return;
    state_.history = roster_.world.history + std::uint64_t(is_edited);
    state_.epoch = state_.world_epoch + std::uint64_t(has_party_moved);
  }

  void transfer_cars() {
    Vector<LiftId> lifts;
    for (const LiftCar& car : state_.cars) {
      if (car.lift()) lifts.push_back(car.lift());
    }
    transfer_each(lifts, [&](LiftId& lift) {
      transfer_id(lift);
      if (archive_.is_loading()) {
        if (!archive_.require(atlas_.lifts().find(lift) != nullptr, "a car has no lift")) return;
        state_.cars.resize(std::max<std::size_t>(state_.cars.size(), lift.slot + 1));
        state_.cars[lift.slot] = LiftCar(atlas_, lift);
      }
      state_.cars[lift.slot].serialize(archive_, atlas_);
    });
  }

  void transfer_order(HunterOrder& order) {
    archive_(order.hunter, UpTo{order.aim, Aim::following}, UpTo{order.activity, Activity::riding},
             order.provoked, order.cell, order.next, order.pace, order.progress, order.length,
             order.height, order.tag);
    transfer_id(order.way);
  }

  void transfer_mind(Mind& mind) {
    Staleness staleness = mind.seen == state_.epoch         ? Staleness::none
                          : mind.seen >= state_.world_epoch ? Staleness::party_moved
                                                            : Staleness::world_changed;
    LiftId lift = mind.car != no_car ? state_.cars[mind.car].lift() : LiftId();
    archive_(UpTo{staleness, Staleness::none}, mind.agent, mind.wanted_height, mind.moved_by_game,
             mind.is_crowded_out, mind.is_at_door, mind.approaches_crawl, mind.has_balked,
             mind.lurks, mind.drops, mind.turned_back, mind.share, mind.far_floor, mind.duration,
             mind.start_height, mind.climb_speed, mind.home, mind.mouth, mind.trail_taken);
    archive_.nest([&] { archive_(mind.sets_off_at, mind.until); });
    // A hunter whose mover has gone is about to be stranded, and cannot be given its field again.
    FollowedField none;
    const bool has_mover = archive_.is_loading() || roster_.agents[mind.agent].mover != nullptr;
    crowd_.fields.serialize(archive_, has_mover ? mind.field : none);
    transfer_id(lift);
    if (!archive_.is_loading()) return;
    mind.seen = std::array{std::uint64_t{0}, state_.world_epoch, state_.epoch}[int(staleness)];
    if (lift &&
        archive_.require(lift.slot < state_.cars.size() && state_.cars[lift.slot].lift() == lift,
                         "a hunter makes for no car"))
      mind.car = int(lift.slot);
  }

  /// A cell may be on a floor that has gone, but the trail still has a place for that floor.
  bool was_on_map(Cell cell) const {
    return is_between(cell.floor, 0, std::ssize(state_.trail) - 1) &&
           is_between(cell.x, -max_coordinate, max_coordinate) &&
           is_between(cell.y, -max_coordinate, max_coordinate);
  }

  void check_party() {
    const AgentState* party = roster_.find(state_.party_agent);
    archive_.require(party != nullptr && party->agent == party_agent && party->plan == nullptr &&
                         party->mover != nullptr && party->mover->is_point &&
                         (!state_.party || was_on_map(*state_.party)),
                     "the party is not sound");
    for (const LiftCar& car : state_.cars) {
      if (!car.car().holds_party) continue;
      archive_.require(state_.party && state_.party_car == no_car, "a car holds no party");
      state_.party_car = int(car.lift().slot);
    }
  }

  void link_hunters() {
    const std::size_t count = state_.orders.size();
    std::size_t ids = 0;
    state_.indices.for_each([&](HunterId, std::uint32_t) { ++ids; });
    archive_.require(count <= max_hunters && ids == count && state_.minds.size() == count &&
                         roster_.size == count + 1,
                     "the lists of hunters differ in length");
    state_.hunters.resize(roster_.agents.size());
    for (std::size_t i = 0; i < count && archive_.ok(); ++i) {
      const HunterOrder& order = state_.orders[i];
      Mind& mind = state_.minds[i];
      const std::uint32_t* index = state_.indices.find(order.hunter);
      const AgentState& agent = roster_.agents[mind.agent < state_.hunters.size() ? mind.agent : 0];
      if (!archive_.require(index != nullptr && *index == i && agent.id &&
                                !state_.hunters[mind.agent] &&
                                agent.agent == (mind.moved_by_game ? steered_agent : Agent{}),
                            "a hunter has no id or no agent of its own"))
        return;
      state_.hunters[mind.agent] = order.hunter;
      if (agent.mover != nullptr) mind.mover = agent.mover->id;
      check_numbers(order, mind);
      if (archive_.ok()) check_whereabouts(order, mind, agent);
    }
  }

  void check_numbers(const HunterOrder& order, const Mind& mind) {
    const auto is_height = [](int height) {
      return is_between(height, -highest_hunter, highest_hunter);
    };
    const bool is_moving = mind.sets_off_at != no_move;
    archive_.require(is_height(order.height) && is_height(mind.wanted_height) &&
                         is_height(mind.start_height) && order.length >= 0 &&
                         (!is_moving || order.length <= 2 * max_measure) && mind.duration >= 0 &&
                         is_between(mind.sets_off_at, no_move, Ticks{1} << 62) &&
                         is_between(mind.until, 0, 2 * latest_moment) &&
                         is_between(mind.share, 0, 2 * max_measure) &&
                         is_between(mind.climb_speed, int(bool(mind.mover)), max_measure),
                     "a hunter's measures are out of range");
  }

  void check_whereabouts(const HunterOrder& order, const Mind& mind, const AgentState& agent) {
    const bool is_placed = agent.at != no_cell_id;
    const bool has_body = agent.mover == nullptr ||
                          (agent.mover->graph.layer().rules().body && !agent.mover->is_point);
    const bool has_cells =
        (!(is_placed || order.is_in_way()) || (was_on_map(order.cell) && was_on_map(order.next))) &&
        (!is_placed ||
         (atlas_.find(order.cell) != no_cell_id && order.cell.floor == agent.cell.floor)) &&
        (mind.car == no_car || was_on_map(mind.mouth));
    const bool is_climbing =
        order.is_in_way() && order.activity != Activity::held && mind.car == no_car && !mind.lurks;
    archive_.require(has_body, "a hunter has no body");
    archive_.require(has_cells, "a hunter's cell is off the map");
    archive_.require((!order.is_in_way() || (!is_placed && mind.sets_off_at == no_move)) &&
                         (!mind.lurks || (order.is_in_way() && mind.car == no_car)) &&
                         (!mind.is_at_door || mind.car != no_car) &&
                         (!is_climbing || mind.until <= state_.now + mind.duration),
                     "a hunter is in two places");
  }

  void check_riders() {
    Vector<bool> is_listed(state_.orders.size());
    for (const LiftCar& car : state_.cars) {
      for (const HunterId rider : car.riders()) {
        const std::uint32_t* index = state_.indices.find(rider);
        if (!archive_.require(index != nullptr && !is_listed[*index] &&
                                  state_.minds[*index].car == int(car.lift().slot),
                              "a car lists a hunter that is not in it"))
          return;
        is_listed[*index] = true;
      }
    }
    for (std::size_t i = 0; i < is_listed.size(); ++i) {
      archive_.require(
          is_listed[i] == (state_.orders[i].is_in_way() && state_.minds[i].car != no_car),
          "a rider is not in its car");
    }
  }

  Archive& archive_;
  ChaseState& state_;
  Roster& roster_;
  const Atlas& atlas_;
  const Renaming& rename_;
  RosterArchive crowd_;
};

}  // namespace

void Chase::serialize(Archive& archive, const Renaming& rename) {
  if (!archive.ok()) return;
  if (archive.is_loading()) {
    if (!archive.require(check_room())) return;
    roster_.catch_up();
  }
  ChaseArchive(archive, state_, roster_, rename).transfer();
  if (!archive.is_loading() || !archive.ok()) return;
  crowd_.reserve();
  follow_layout();
}

}  // namespace gridwend::detail::chasing
