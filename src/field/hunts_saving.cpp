// These are the members of Hunts that save, load and copy it.

#include "base/errors.hpp"
#include "field/hunt_state.hpp"
#include "grid/serializing.hpp"

namespace gridwend {
namespace detail {

void Creature::serialize(Archive& archive) {
  archive(at, mover, target, has_changed, last_step, last_cost);
}

void HuntState::serialize_hunt(Archive& archive, Hunt& hunt) {
  const MoveLayer* layer = world->find_layer(hunt.kind);
  bool is_level = hunt.is_level(layer);
  bool has_map = hunt.map.has_value();
  archive(is_level, has_map, hunt.hunters_changed, hunt.goal);
  if (archive.is_loading()) hunt.set_level(layer, is_level);
  if (!has_map) return;
  if (archive.is_loading()) add_map(hunt);
  archive(UpTo{hunt.bytes, GoalMap::most_bytes}, *hunt.map);
  if (archive.is_loading()) counters.bytes += hunt.bytes;
}

void HuntState::serialize(Archive& archive) {
  if (!serialize_world_mark(archive, *world)) return;
  // A limit that is past all memory means the same on a machine of 32 bits.
  std::uint64_t max_bytes = options.max_bytes != SIZE_MAX ? options.max_bytes : UINT64_MAX;
  archive(options.max_steps, max_bytes, counters.computed, counters.repaired, counters.evicted,
          counters.work, creatures);
  for (const std::int64_t count :
       {counters.computed, counters.repaired, counters.evicted, counters.work})
    archive.require(count >= 0 && count <= no_budget / 2, "a counter is out of range");
  if (!archive.ok()) return;
  if (archive.is_loading()) {
    options.max_bytes = std::size_t(std::min<std::uint64_t>(max_bytes, SIZE_MAX));
    creatures.for_each([&](CreatureId, Creature& hunter) {
      if (hunter.target) hunter.hunt = &hunts.join(hunter.target, hunter.mover);
    });
  }
  hunts.for_each([&](Hunt& hunt) {
    if (archive.ok()) archive.nest([&] { serialize_hunt(archive, hunt); });
  });
}

void HuntState::copy_from(const HuntState& other) {
  Rollback rollback([this] {
    creatures = {};
    hunts.clear();
    counters = {};
  });
  const bool has_same_limit = options.max_steps == other.options.max_steps;
  options = other.options;
  held.clear();
  creatures.for_each([&](CreatureId, const Creature& hunter) { held.push_back(hunter.hunt); });
  creatures = other.creatures;
  creatures.for_each([&](CreatureId, Creature& hunter) {
    if (hunter.target) hunter.hunt = &hunts.join(hunter.target, hunter.mover);
  });
  for (Hunt* hunt : held) hunts.leave(hunt);

  // Both now have the same hunts, in the same order.
  held.clear();
  hunts.for_each([&](Hunt& hunt) { held.push_back(&hunt); });
  auto next = held.begin();
  other.hunts.for_each([&](const Hunt& theirs) {
    Hunt& hunt = **next++;
    if (!theirs.map || !has_same_limit) hunt.map.reset();
    if (theirs.map && !hunt.map) add_map(hunt);
    if (theirs.map) hunt.map->copy_from(*theirs.map);
    hunt.set_level(world->find_layer(hunt.kind),
                   theirs.is_level(other.world->find_layer(hunt.kind)));
    hunt.bytes = theirs.bytes;
    hunt.goal = theirs.goal;
    hunt.hunters_changed = theirs.hunters_changed;
  });
  counters = other.counters;
  rollback.commit();
}

}  // namespace detail

using namespace detail;

Result<std::vector<std::uint8_t>> Hunts::to_bytes() const {
  GW_TRY(state_->world->check_alive());
  return or_out_of_memory("the save", [&]() -> Result<std::vector<std::uint8_t>> {
    return write_save(SaveKind::hunts, [&](Archive& archive) { state_->serialize(archive); });
  });
}

Result<Hunts> Hunts::from_bytes(const World& world, std::span<const std::uint8_t> bytes) {
  return or_out_of_memory("the hunts", [&]() -> Result<Hunts> {
    Hunts loaded(world);
    GW_TRY(read_save(SaveKind::hunts, bytes,
                     [&](Archive& archive) { loaded.state_->serialize(archive); }));
    return loaded;
  });
}

Result<Hunts> Hunts::clone(const World& world) const {
  return or_out_of_memory("the hunts", [&]() -> Result<Hunts> {
    Hunts copy(world);
    GW_TRY(copy.copy_from(*this));
    return copy;
  });
}

Result<void> Hunts::copy_from(const Hunts& other) {
  GW_TRY(check_level(*state_->world, *other.state_->world));
  if (this == &other) return {};
  const std::size_t theirs = other.counters().bytes;
  if (theirs > counters().bytes) GW_TRY(check_memory("the hunts", theirs - counters().bytes));
  return or_out_of_memory("the hunts", [&]() -> Result<void> {
    state_->copy_from(*other.state_);
    return {};
  });
}

}  // namespace gridwend
