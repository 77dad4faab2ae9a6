// Checks the arguments of a Pursuit, and hands them to its Chase.

#include "gridwend/pursuit/pursuit.hpp"

#include "base/errors.hpp"
#include "base/memory.hpp"
#include "pursuit/chase.hpp"
#include "pursuit/checks.hpp"

namespace gridwend {

using namespace detail;
using namespace detail::chasing;

namespace {

Result<void> check_id(const Chase& chase, HunterId hunter) {
  if (chase.state().indices.find(hunter) != nullptr) return {};
  return fail(ErrorCode::stale_id, "the hunter is null, removed, or from another chase");
}

Result<void> check_id(const Chase& chase, LiftId lift) {
  if (chase.atlas().lifts().find(lift) != nullptr) return {};
  return fail(ErrorCode::stale_id, "the lift is null, removed, or from another world");
}

/// Follows the world and then calls `edit`. A lack of memory becomes an error.
template <class Edit>
auto change(Chase& chase, Edit&& edit) -> decltype(edit()) {
  GW_TRY(chase.atlas().check_alive());
  return or_out_of_memory("the chase", [&]() -> decltype(edit()) {
    GW_TRY(chase.check_room());
    chase.catch_up();
    return edit();
  });
}

Result<void> prepare(Chase& chase) {
  return change(chase, [] { return Result<void>(); });
}

template <class Tag>
Result<void> prepare(Chase& chase, Id<Tag> id) {
  GW_TRY(chase.atlas().check_alive());
  GW_TRY(check_id(chase, id));
  return prepare(chase);
}

Result<void> prepare_stop(Chase& chase, LiftId lift, int floor) {
  GW_TRY(prepare(chase, lift));
  return check_stop(*chase.atlas().lifts().find(lift), floor);
}

Result<void> prepare_on_floor(Chase& chase, HunterId hunter) {
  GW_TRY(prepare(chase, hunter));
  const HunterOrder& order = chase.pursuer(hunter).order;
  if (!order.is_in_way()) return {};
  return fail(ErrorCode::invalid_argument, "the hunter is in a way at ", order.cell,
              ", and cannot be moved until it comes out");
}

Result<void> check_party_is_free(const ChaseState& state) {
  if (state.party_car == no_car || state.cars[state.party_car].car().phase == CarPhase::open)
    return {};
  return fail(ErrorCode::invalid_argument, "the party is in a car whose doors are not open");
}

/// How many moves the two cells are from the way's mouths; empty if it does not lead that way.
std::optional<int> detour_by(const Way& way, Cell from, Cell to, const Atlas& atlas) {
  const bool is_back = !way.one_way && way.to.floor == from.floor;
  const Cell entry = is_back ? way.to : way.from;
  const Cell exit = is_back ? way.from : way.to;
  if (entry.floor != from.floor || exit.floor != to.floor) return std::nullopt;
  const auto moves = [&](Cell mouth, Cell cell) {
    return atlas.grid().distance(mouth, cell, atlas.floor(mouth.floor)->lattice.bounds());
  };
  return std::max(moves(entry, from), moves(exit, to));
}

/// The nearest of the ways whose mouths are on or beside the two cells; an open one comes first.
WayId way_between(Cell from, Cell to, const Atlas& atlas) {
  WayId nearest;
  std::pair<int, bool> least{2, false};
  const Floor* floor = atlas.floor(from.floor);
  if (floor == nullptr) return nearest;
  for (const WayId id : floor->ways) {
    const Way& way = *atlas.ways().find(id);
    const std::pair rank(detour_by(way, from, to, atlas).value_or(2), way.cover == Cover::shut);
    if (rank >= least) continue;
    least = rank;
    nearest = id;
  }
  return nearest;
}

/// Null if the lift is newer than the chase's last change.
const LiftCar* find_car(const ChaseState& state, LiftId lift) {
  const bool is_known = lift.slot < state.cars.size() && state.cars[lift.slot].lift() == lift;
  return is_known ? &state.cars[lift.slot] : nullptr;
}

Owned<Chase> new_chase(World& world, const PursuitOptions& options) {
  return make_owned<Chase>(WorldState::Handle(world), options);
}

void serialize_options(Archive& archive, PursuitOptions& options) {
  archive(options.call_interval, options.boarding_time, options.lift_patience,
          options.crawl_patience, options.ambush_reach, options.longest_slice,
          options.searches_per_slice);
}

/// A chase whose floors, ways or movers have changed is read by way of a copy that has followed
/// them.
template <class Read>
auto with_layout_followed(const Chase& chase, Read&& read) {
  if (chase.has_followed_layout()) return read(chase);
  const Owned<Chase> copy = make_owned<Chase>(chase.handle(), chase.state().options);
  copy->assign(chase);
  copy->follow_layout();
  return read(*copy);
}

}  // namespace

Pursuit::Pursuit(Owned<Chase> chase) : chase_(std::move(chase)) {}
Pursuit::Pursuit(const Pursuit& other)
    : chase_(make_owned<Chase>(other.chase_->handle(), other.chase_->state().options)) {
  chase_->assign(*other.chase_);
}
Pursuit::Pursuit(Pursuit&&) noexcept = default;
Pursuit& Pursuit::operator=(Pursuit&&) noexcept = default;
Pursuit::~Pursuit() = default;

Pursuit& Pursuit::operator=(const Pursuit& other) {
  if (this == &other) return *this;
  if (chase_ == nullptr || &chase_->atlas() != &other.chase_->atlas())
    return *this = Pursuit(other);
  chase_->assign(*other.chase_);
  return *this;
}

Result<Pursuit> Pursuit::create(World& world, const PursuitOptions& options) {
  GW_TRY(check_options(options));
  return or_out_of_memory("the chase", [&]() -> Result<Pursuit> {
    GW_TRY(check_mouths(world));
    Pursuit pursuit(new_chase(world, options));
    GW_TRY(prepare(*pursuit.chase_));
    return pursuit;
  });
}

Result<Pursuit> Pursuit::from_save(World& world, const PursuitState& state,
                                   const PursuitOptions& options) {
  GW_TRY(check_options(options));
  return or_out_of_memory("the chase", [&]() -> Result<Pursuit> {
    Pursuit pursuit(new_chase(world, options));
    GW_TRY(pursuit.restore(state));
    return pursuit;
  });
}

const PursuitOptions& Pursuit::options() const { return chase_->state().options; }

Result<void> Pursuit::move_party(Cell to, WayId by) {
  const Atlas& atlas = chase_->atlas();
  GW_TRY(atlas.locate(to, "the party's cell"));
  const Way* way = atlas.ways().find(by);
  if (by && way == nullptr)
    return fail(ErrorCode::stale_id, "the party's way is removed, or from another world");
  GW_TRY(prepare(*chase_));
  GW_TRY(check_party_is_free(chase_->state()));
  if (const std::optional<Cell> from = party(); from && from->floor != to.floor) {
    if (by && !detour_by(*way, *from, to, atlas)) {
      return fail(ErrorCode::invalid_argument, "the ", way->kind, " from ", way->from,
                  " does not lead from floor ", from->floor, " to floor ", to.floor);
    }
    if (!by) by = way_between(*from, to, atlas);
  }
  chase_->release_party();
  chase_->move_party(to, by);
  return {};
}

std::optional<Cell> Pursuit::party() const { return chase_->state().party; }

Result<HunterId> Pursuit::add(const Hunter& hunter) {
  GW_TRY(check_hunter(chase_->world(), hunter));
  if (orders().size() == max_hunters)
    return fail(ErrorCode::too_large, "the chase already has its limit of ", max_hunters,
                " hunters");
  return change(*chase_, [&]() -> Result<HunterId> { return chase_->add(hunter); });
}

Result<void> Pursuit::remove(HunterId hunter) {
  GW_TRY(prepare(*chase_, hunter));
  chase_->remove(hunter);
  return {};
}

bool Pursuit::contains(HunterId hunter) const {
  return chase_->state().indices.find(hunter) != nullptr;
}

Result<void> Pursuit::move(HunterId hunter, Cell to) {
  GW_TRY(prepare_on_floor(*chase_, hunter));
  const Pursuer pursuer = chase_->pursuer(hunter);
  if (to == pursuer.order.cell) return {};
  GW_TRY(chase_->atlas().locate(to, "the hunter's cell"));
  chase_->put(pursuer, to);
  return {};
}

Result<void> Pursuit::hunt(HunterId hunter) {
  GW_TRY(prepare(*chase_, hunter));
  chase_->set_aim(chase_->pursuer(hunter), Aim::hunting);
  return {};
}

Result<void> Pursuit::go_home(HunterId hunter) {
  GW_TRY(prepare(*chase_, hunter));
  chase_->set_aim(chase_->pursuer(hunter), Aim::going_home);
  return {};
}

Result<void> Pursuit::follow(HunterId hunter, const Field& field) {
  GW_TRY(chase_->atlas().check_alive());
  GW_TRY(check_id(*chase_, hunter));
  const Pursuer pursuer = chase_->pursuer(hunter);
  // Reconnecting a hunter changes nothing else.
  if (pursuer.order.aim != Aim::following) GW_TRY(prepare(*chase_));
  const Result<Order> order =
      order_to_follow(WorldState::of(chase_->world()), field, pursuer.mind.mover);
  if (!order) return order.error();
  return or_out_of_memory("the chase", [&]() -> Result<void> {
    chase_->follow(pursuer, order->field);
    return {};
  });
}

Result<void> Pursuit::lie_in_wait(HunterId hunter, WayId vent) {
  GW_TRY(prepare_on_floor(*chase_, hunter));
  const Pursuer pursuer = chase_->pursuer(hunter);
  GW_TRY(WorldState::of(chase_->world()).locate_layer(pursuer.mind.mover));
  GW_TRY(check_vent(chase_->world(), vent, pursuer.mind.mover));
  chase_->hide(pursuer, vent);
  return {};
}

Result<void> Pursuit::step(Milliseconds elapsed) {
  if (elapsed < 0)
    return fail(ErrorCode::invalid_argument, "the time step is negative: ", elapsed, " ms");
  if (elapsed > max_time_step) {
    return fail(ErrorCode::too_large, "a time step of ", elapsed, " ms is past the limit of ",
                max_time_step, "; take several");
  }
  return change(*chase_, [&]() -> Result<void> {
    chase_->step(elapsed);
    return {};
  });
}

Milliseconds Pursuit::time() const { return chase_->state().now; }

std::span<const HunterOrder> Pursuit::orders() const { return chase_->state().orders; }

Result<HunterOrder> Pursuit::order(HunterId hunter) const {
  GW_TRY(check_id(*chase_, hunter));
  return orders()[*chase_->state().indices.find(hunter)];
}

Result<Hunter> Pursuit::hunter(HunterId hunter) const {
  GW_TRY(check_id(*chase_, hunter));
  const std::uint32_t index = *chase_->state().indices.find(hunter);
  const HunterOrder& order = orders()[index];
  const Mind& mind = chase_->state().minds[index];
  const MoverId mover = chase_->world().contains(mind.mover) ? mind.mover : MoverId();
  const std::optional<Cell> home = mind.home != nowhere ? std::optional(mind.home) : std::nullopt;
  return Hunter{order.cell, mover, home, order.aim == Aim::hunting, mind.moved_by_game, order.tag};
}

HunterId Pursuit::hunter_at(Cell cell) const { return chase_->hunter_at(cell); }

std::span<const ChaseEvent> Pursuit::events() const { return chase_->state().events; }

Result<bool> Pursuit::call(LiftId lift, int floor) {
  GW_TRY(prepare_stop(*chase_, lift, floor));
  return chase_->car(lift).call(chase_->atlas(), floor, time());
}

Result<bool> Pursuit::enter_car(LiftId lift) {
  GW_TRY(prepare(*chase_, lift));
  if (!party()) return fail(ErrorCode::invalid_argument, "the party has not been placed");
  GW_TRY(check_party_is_free(chase_->state()));
  return chase_->admit_party(chase_->car(lift));
}

Result<bool> Pursuit::press(LiftId lift, int floor) {
  GW_TRY(prepare_stop(*chase_, lift, floor));
  LiftCar& car = chase_->car(lift);
  if (!car.car().holds_party)
    return fail(ErrorCode::invalid_argument, "the party is not in the car");
  return car.press(chase_->atlas(), floor);
}

Result<void> Pursuit::set_obstructed(LiftId lift, bool obstructed) {
  GW_TRY(prepare(*chase_, lift));
  chase_->car(lift).is_obstructed = obstructed;
  return {};
}

Result<Car> Pursuit::car(LiftId lift) const {
  GW_TRY(check_id(*chase_, lift));
  const LiftCar* car = find_car(chase_->state(), lift);
  return car != nullptr ? car->car() : LiftCar(chase_->atlas(), lift).car();
}

Result<std::span<const HunterId>> Pursuit::riders(LiftId lift) const {
  GW_TRY(check_id(*chase_, lift));
  const LiftCar* car = find_car(chase_->state(), lift);
  return car != nullptr ? car->riders() : std::span<const HunterId>();
}

Result<bool> Pursuit::is_obstructed(LiftId lift) const {
  GW_TRY(check_id(*chase_, lift));
  const LiftCar* car = find_car(chase_->state(), lift);
  return car != nullptr && car->is_obstructed;
}

PursuitState Pursuit::save() const {
  return with_layout_followed(*chase_, [](const Chase& chase) { return chase.save(); });
}

Result<void> Pursuit::restore(const PursuitState& state) {
  GW_TRY(chase_->atlas().check_alive());
  return or_out_of_memory("the chase", [&]() -> Result<void> {
    Result<Owned<Chase>> restored = chase_->restored(state);
    if (!restored) return restored.error();
    chase_ = *std::move(restored);
    return {};
  });
}

Result<std::vector<std::uint8_t>> Pursuit::to_bytes() const {
  GW_TRY(chase_->atlas().check_alive());
  return or_out_of_memory("the save", [&]() -> Result<std::vector<std::uint8_t>> {
    return with_layout_followed(*chase_, [](const Chase& chase) {
      return write_save(SaveKind::chase, [&](Archive& archive) {
        serialize_world_mark(archive, WorldState::of(chase.world()));
        serialize_options(archive, for_saving(chase.state().options));
        for_saving(chase).serialize(archive, {});
      });
    });
  });
}

Result<Pursuit> Pursuit::from_bytes(World& world, std::span<const std::uint8_t> bytes) {
  Owned<Chase> chase;
  GW_TRY(read_save(SaveKind::chase, bytes, [&](Archive& archive) {
    PursuitOptions options;
    serialize_world_mark(archive, WorldState::of(world));
    serialize_options(archive, options);
    if (!archive.require(check_options(options))) return;
    chase = new_chase(world, options);
    chase->serialize(archive, {});
  }));
  return Pursuit(std::move(chase));
}

Result<Pursuit> Pursuit::clone(World& world) const {
  return or_out_of_memory("the chase", [&]() -> Result<Pursuit> {
    Pursuit copy(new_chase(world, options()));
    GW_TRY(copy.copy_from(*this));
    return copy;
  });
}

Result<void> Pursuit::copy_from(const Pursuit& other) {
  GW_TRY(check_level(WorldState::of(chase_->world()), WorldState::of(other.chase_->world())));
  if (this == &other) return {};
  GW_TRY(chase_->check_room());
  return or_out_of_memory("the chase", [&]() -> Result<void> {
    chase_->assign(*other.chase_);
    return {};
  });
}

}  // namespace gridwend
