#pragma once

#include <optional>
#include <span>
#include <vector>

#include "gridwend/base/storage.hpp"
#include "gridwend/field/field.hpp"
#include "gridwend/pursuit/pursuit_state.hpp"

namespace gridwend {

namespace detail::chasing {
class Chase;
}

inline constexpr int max_hunters = 1 << 20;
inline constexpr Milliseconds max_time_step = 3'600'000;

/// Times are milliseconds.
struct PursuitOptions {
  int call_interval = 2'000;    ///< Between a hunter's calls, while the car refuses.
  int boarding_time = 3'000;    ///< The first rider waits at most this long for others.
  int lift_patience = 40'000;   ///< From the party's arrival until hunters give a lift up.
  int crawl_patience = 40'000;  ///< At the mouth of a crawl, until a hunter gives up.
  int ambush_reach = 0;         ///< The party is below a vent within this many cells of its mouth.
  int longest_slice = 100;      ///< A longer step is cut into slices; at most 1,000.
  int searches_per_slice = 8;   ///< For ways home. Other hunters stand until it is their turn.

  bool operator==(const PursuitOptions&) const = default;
};

/// Monsters that follow one party from floor to floor, each by the ways that it fits.
///
/// Say where the party is, call `step`, then read `orders` and `events`. Hunters move as a crowd
/// does, so those that the library moves never overlap. The same calls give the same chase on every
/// machine. A refused call changes nothing.
class Pursuit {
 public:
  /// `world` may be edited between steps, and a step edits it when a hunter opens a hatch. If it
  /// goes first, calls fail with `stale_id`. This fails if a way has its mouth in a wall.
  static Result<Pursuit> create(World& world, const PursuitOptions& options = {});
  /// A saved chase, as after `restore`. Mouths may have been walled up since it began.
  static Result<Pursuit> from_save(World& world, const PursuitState& state,
                                   const PursuitOptions& options = {});

  /// A copy has the same world and ids. With the hatches and grates as they were, it goes on
  /// exactly as the original did. Assigning keeps the fields of the target, so it is the cheap way
  /// back.
  Pursuit(const Pursuit& other);
  Pursuit& operator=(const Pursuit& other);
  Pursuit(Pursuit&&) noexcept;
  Pursuit& operator=(Pursuit&&) noexcept;
  ~Pursuit();

  const PursuitOptions& options() const;

  // The party

  /// Puts the party on a cell, and out of any car, whose doors must be open. On a change of floor,
  /// `by` is the way that it took; by default, one with its mouths on or beside the two cells.
  Result<void> move_party(Cell to, WayId by = {});
  /// In a car, the stop that the car last reached. Empty until the party is first placed.
  std::optional<Cell> party() const;

  // Hunters

  /// If the cell is taken, the next step puts the hunter on the nearest free one.
  Result<HunterId> add(const Hunter& hunter);
  /// Wherever it is. The last of `orders` takes its place.
  Result<void> remove(HunterId hunter);
  bool contains(HunterId hunter) const;
  /// Reports where the game has put a hunter. Fails for one that is in a way.
  Result<void> move(HunterId hunter, Cell to);

  /// A hunter that is in a way comes out first.
  Result<void> hunt(HunterId hunter);
  Result<void> go_home(HunterId hunter);
  /// Down the game's own field, as in `Crowd::follow`, and through the ways that it leads into. The
  /// hunter rests once the field is destroyed or assigned to.
  Result<void> follow(HunterId hunter, const Field& field);
  /// Puts a hunter into a ceiling vent that it fits. When the party is below and the grate is open,
  /// it drops onto the lower mouth or beside it, hunting.
  Result<void> lie_in_wait(HunterId hunter, WayId vent);

  // Stepping

  /// Takes time for the number of hunters, and allocates nothing once its fields are there. If
  /// memory runs out, the chase has gone on by part of the time, and can be stepped again.
  Result<void> step(Milliseconds elapsed);
  Milliseconds time() const;

  /// One for each hunter. Spans last until the next call that is not const.
  std::span<const HunterOrder> orders() const;
  Result<HunterOrder> order(HunterId hunter) const;
  /// As `add` would take it now. Its mover is null if that has been removed.
  Result<Hunter> hunter(HunterId hunter) const;
  /// The hunter whose footprint covers a cell, or else one that is moving onto it; null if none.
  HunterId hunter_at(Cell cell) const;
  /// Those of the last step, in order.
  std::span<const ChaseEvent> events() const;

  // Lifts. `false` means that the car refused.

  /// The panel of a stop. It is refused unless the car stands idle and empty, or is bound there.
  Result<bool> call(LiftId lift, int floor);
  /// The party steps in. It is refused unless the car stands open on the party's floor.
  Result<bool> enter_car(LiftId lift);
  /// The party presses a button in the car. It is refused while monsters ride.
  Result<bool> press(LiftId lift, int floor);
  /// Reports a body in the shaft that the chase does not know of.
  Result<void> set_obstructed(LiftId lift, bool obstructed);

  Result<bool> is_obstructed(LiftId lift) const;
  Result<Car> car(LiftId lift) const;
  /// From the back of the car to its door.
  Result<std::span<const HunterId>> riders(LiftId lift) const;

  // Saving and copying. The result has the same ids, and goes on exactly as the original would,
  // rides included. A hunter that followed a field stands until `follow` gives it the loaded or
  // copied one, as in `Crowd`.

  /// For these four the world must be as the original's is, so load or copy that first.
  Result<std::vector<std::uint8_t>> to_bytes() const;
  static Result<Pursuit> from_bytes(World& world, std::span<const std::uint8_t> bytes);
  Result<Pursuit> clone(World& world) const;
  /// Takes time for the hunters and the lifts. If memory runs out, this chase is left empty.
  Result<void> copy_from(const Pursuit& other);

  /// For a game that builds its world again instead of saving it. It takes time for the whole
  /// world, which it fingerprints.
  PursuitState save() const;
  /// Replaces the chase, but not its options, and sets the hatches and grates.
  Result<void> restore(const PursuitState& state);

 private:
  explicit Pursuit(detail::Owned<detail::chasing::Chase> chase);

  detail::Owned<detail::chasing::Chase> chase_;
};

}  // namespace gridwend
