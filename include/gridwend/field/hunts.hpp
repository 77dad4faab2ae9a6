#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "gridwend/base/storage.hpp"
#include "gridwend/field/field.hpp"

namespace gridwend {

namespace detail {
struct HuntState;
}

using CreatureId = Id<struct CreatureTag>;

struct HuntOptions {
  std::optional<int> max_steps = {};              ///< A hunter farther than this has no move.
  std::size_t max_bytes = std::size_t{64} << 20;  ///< For the maps that are kept between updates.
};

struct HuntCounters {
  std::int64_t computed = 0;  ///< Maps started afresh.
  std::int64_t repaired = 0;  ///< Maps told of edits to the world.
  std::int64_t evicted = 0;   ///< Maps dropped to stay under `max_bytes`.
  Work work = 0;
  std::size_t maps = 0;   ///< Kept now.
  std::size_t bytes = 0;  ///< Reckoned from the cells of the maps, so the same on every machine.

  bool operator==(const HuntCounters&) const = default;
};

/// Creatures that hunt each other, with one shared Dijkstra map for each target and mover.
///
/// Say what has moved, call `update` once a frame, then read from any number of threads. A map
/// reaches only as far as its hunters, and costs nothing while they and its target stand still.
class Hunts {
 public:
  /// If `world` goes first, calls fail with `stale_id` and nobody has a move.
  explicit Hunts(const World& world, const HuntOptions& options = {});
  Hunts(Hunts&&) noexcept;
  Hunts& operator=(Hunts&&) noexcept;
  ~Hunts();

  /// Any creature can be hunted. `mover` gives its footprint, and how it travels when it hunts.
  Result<CreatureId> add(Cell at, std::optional<MoverId> mover = {});
  Result<void> move(CreatureId creature, Cell to);
  /// Drops its maps; its hunters stop.
  Result<void> remove(CreatureId creature);
  bool contains(CreatureId creature) const;

  Result<void> hunt(CreatureId hunter, CreatureId target);
  Result<void> stop(CreatureId hunter);

  /// Brings every map that is needed up to date. A creature whose floor or mover has gone neither
  /// hunts nor draws hunters. After an `overflow` error the other maps are still updated.
  Result<void> update();

  /// As `Field::next` and `Field::cost`, for where the hunter stands. Empty if it hunts nobody, or
  /// has no route within `max_steps`. A stale id is an error. A hunter of one cell is led onto any
  /// cell of its target. A larger one stops beside it, where its cost is one step.
  Result<std::optional<Cell>> next(CreatureId hunter) const;
  Result<std::optional<Cost>> cost(CreatureId hunter) const;

  /// The map that a hunter follows, until the next change to this; null if none is kept.
  const Field* map(CreatureId hunter) const;

  HuntCounters counters() const;

  const HuntOptions& options() const;
  /// In the order of their slots.
  std::vector<CreatureId> creatures() const;
  /// These are empty or null for a stale id, a mover that has been removed, or no target.
  std::optional<Cell> cell(CreatureId creature) const;
  std::optional<MoverId> mover(CreatureId creature) const;
  CreatureId target(CreatureId hunter) const;

  // Saving and copying. The result has the same ids, and goes on exactly as the original would. Its
  // world must be as the original's is, so load or copy that first.

  Result<std::vector<std::uint8_t>> to_bytes() const;
  static Result<Hunts> from_bytes(const World& world, std::span<const std::uint8_t> bytes);
  Result<Hunts> clone(const World& world) const;
  /// Takes time for the creatures, and for the parts of their maps that differ. If memory runs out,
  /// this is left with no creatures.
  Result<void> copy_from(const Hunts& other);

 private:
  detail::Owned<detail::HuntState> state_;
};

}  // namespace gridwend
