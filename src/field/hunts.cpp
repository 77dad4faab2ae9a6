#include "gridwend/field/hunts.hpp"

#include "base/errors.hpp"
#include "base/memory.hpp"
#include "field/hunt_state.hpp"
#include "world/proximity.hpp"

namespace gridwend {
namespace detail {
namespace {

Error stale_creature() { return stale_id("creature", "Hunts"); }

}  // namespace

void HuntState::set_hunt(Creature& hunter, Hunt* hunt) {
  Hunt* old = std::exchange(hunter.hunt, hunt);
  hunter.target = hunt != nullptr ? hunt->target : CreatureId();
  hunter.has_changed |= old != hunt;
  if (old != nullptr && old->users == 1) drop_map(*old);
  hunts.leave(old);
}

void HuntState::list_body(const Creature* creature) {
  body.clear();
  const bool is_there = creature != nullptr && world->atlas.is_loaded(creature->at);
  const CellId cell_id = is_there ? world->atlas.find(creature->at) : no_cell_id;
  const MoveLayer* layer = cell_id != no_cell_id ? world->find_layer(creature->mover) : nullptr;
  if (layer != nullptr) Proximity(*layer).list_covered(cell_id, body);
}

void HuntState::add_map(Hunt& hunt) {
  const MoveLayer* layer = world->find_layer(hunt.mover());
  const std::int64_t limit = std::int64_t{options.max_steps.value_or(unlimited)} *
                             (layer != nullptr ? layer->rules().grid.lengths.straight : 1);
  hunt.map.emplace(*world, nullptr)
      .reset(hunt.mover(), {.max_cost = Cost(std::clamp<std::int64_t>(limit, -1, unlimited)),
                            .most_postponed = 0});
  ++counters.maps;
}

// A map grows just until each of its hunters has a move.
Result<void> HuntState::follow(Hunt& hunt) {
  const MoveLayer* layer = world->find_layer(hunt.mover());
  list_body(layer != nullptr ? creatures.find(hunt.target) : nullptr);
  const bool has_moved = hunt.goal != body;
  hunt.goal = body;
  if (body.empty()) {
    drop_map(hunt);
    return {};
  }
  const bool is_edited = !hunt.is_level(layer);
  if (!hunt.hunters_changed && !has_moved && !is_edited) return {};
  // If memory runs out, the next update starts this map afresh.
  Rollback rollback([&] {
    drop_map(hunt);
    hunt.hunters_changed = true;
  });
  hunt.hunters_changed = false;
  hunt.set_level(layer, true);

  if (!hunt.map) add_map(hunt);
  GoalMap& map = *hunt.map;
  const std::uint32_t restarts = map.restarts();
  Allowance allowance;
  map.aim({Target::Kind::attack, body});
  map.cover(body[0], allowance);
  for (const CreatureId id : hunt.hunters) {
    const CellId cell_id = world->atlas.find(creatures.find(id)->at);
    if (cell_id != no_cell_id && map.lacks(cell_id)) map.cover(cell_id, allowance);
  }
  counters.computed += map.restarts() - restarts;
  counters.repaired += int(is_edited && map.restarts() == restarts);
  counters.work += allowance.spent;
  counters.bytes -= std::exchange(hunt.bytes, std::max(hunt.bytes, map.nominal_bytes()));
  counters.bytes += hunt.bytes;
  rollback.commit();
  return map.check_overflow();
}

void HuntState::drop_map(Hunt& hunt) {
  counters.maps -= hunt.map ? 1 : 0;
  counters.bytes -= std::exchange(hunt.bytes, 0);
  hunt.map.reset();
}

void HuntState::evict(Hunt& hunt) {
  for (const CreatureId id : hunt.hunters) {
    Creature& hunter = *creatures.find(id);
    hunter.last_step = hunt.map->field().next(hunter.at);
    hunter.last_cost = hunt.map->field().cost(hunter.at);
  }
  drop_map(hunt);
  ++counters.evicted;
}

Result<void> HuntState::update() {
  hunts.for_each([](Hunt& hunt) { hunt.hunters.clear(); });
  creatures.for_each([&](CreatureId id, Creature& hunter) {
    if (hunter.hunt == nullptr) return;
    hunter.hunt->hunters.push_back(id);
    hunter.hunt->hunters_changed |= std::exchange(hunter.has_changed, false);
  });
  Result<void> outcome;
  hunts.for_each([&](Hunt& hunt) {
    if (Result<void> followed = follow(hunt); !followed) outcome = std::move(followed);
    if (hunt.map && counters.bytes > options.max_bytes) evict(hunt);
  });
  return outcome;
}

}  // namespace detail

using namespace detail;

Hunts::Hunts(const World& world, const HuntOptions& options)
    : state_(make_owned<HuntState>(WorldState::share(world), options)) {}
Hunts::Hunts(Hunts&&) noexcept = default;
Hunts& Hunts::operator=(Hunts&&) noexcept = default;
Hunts::~Hunts() = default;

Result<CreatureId> Hunts::add(Cell at, std::optional<MoverId> mover) {
  GW_TRY(state_->world->locate_layer(mover));
  GW_TRY(state_->world->atlas.locate(at, "the creature's cell"));
  return or_out_of_memory("the creature", [&]() -> Result<CreatureId> {
    const MoverId kind = mover.value_or(state_->world->default_mover);
    return state_->creatures.add({at, kind}, hashed(at.x, at.y, at.floor, kind.generation));
  });
}

Result<void> Hunts::move(CreatureId creature, Cell to) {
  Creature* found = state_->creatures.find(creature);
  if (found == nullptr) return stale_creature();
  if (!state_->world->atlas.is_loaded(to))
    return state_->world->atlas.locate(to, "the creature's cell").error();
  found->has_changed |= std::exchange(found->at, to) != to;
  return {};
}

Result<void> Hunts::remove(CreatureId creature) {
  GW_TRY(stop(creature));
  state_->hunts.for_each_with(creature, [&](Hunt& hunt) { state_->drop_map(hunt); });
  state_->creatures.remove(creature);
  return {};
}

bool Hunts::contains(CreatureId creature) const {
  return state_->creatures.find(creature) != nullptr;
}

Result<void> Hunts::hunt(CreatureId hunter, CreatureId target) {
  Creature* found = state_->creatures.find(hunter);
  if (found == nullptr || state_->creatures.find(target) == nullptr) return stale_creature();
  if (found->target == target) return {};
  return or_out_of_memory("the hunt", [&]() -> Result<void> {
    state_->set_hunt(*found, &state_->hunts.join(target, found->mover));
    return {};
  });
}

Result<void> Hunts::stop(CreatureId hunter) {
  Creature* found = state_->creatures.find(hunter);
  if (found == nullptr) return stale_creature();
  state_->set_hunt(*found, nullptr);
  return {};
}

Result<void> Hunts::update() {
  GW_TRY(state_->world->check_alive());
  return or_out_of_memory("the hunts", [&] { return state_->update(); });
}

Result<std::optional<Cell>> Hunts::next(CreatureId hunter) const {
  const Creature* found = state_->creatures.find(hunter);
  if (found == nullptr) return stale_creature();
  if (const Field* field = map(hunter)) return field->next(found->at);
  const Atlas& atlas = state_->world->atlas;
  const MoveLayer* layer = state_->world->find_layer(found->mover);
  const bool is_kept =
      state_->live_hunt(*found) != nullptr && !found->has_changed && found->last_step &&
      layer != nullptr &&
      Graph(*layer).move_cost(atlas.find(found->at), atlas.find(*found->last_step));
  return is_kept ? found->last_step : std::nullopt;
}

Result<std::optional<Cost>> Hunts::cost(CreatureId hunter) const {
  const Creature* found = state_->creatures.find(hunter);
  if (found == nullptr) return stale_creature();
  if (const Field* field = map(hunter)) return field->cost(found->at);
  const bool is_kept = state_->live_hunt(*found) != nullptr && !found->has_changed;
  return is_kept ? found->last_cost : std::nullopt;
}

const Field* Hunts::map(CreatureId hunter) const {
  const Creature* found = state_->creatures.find(hunter);
  const bool has_map = found != nullptr && found->hunt != nullptr && found->hunt->map;
  return has_map ? &found->hunt->map->field() : nullptr;
}

const HuntOptions& Hunts::options() const { return state_->options; }

std::vector<CreatureId> Hunts::creatures() const { return state_->creatures.ids(); }

std::optional<Cell> Hunts::cell(CreatureId creature) const {
  const Creature* found = state_->creatures.find(creature);
  return found != nullptr ? std::optional(found->at) : std::nullopt;
}

std::optional<MoverId> Hunts::mover(CreatureId creature) const {
  const Creature* found = state_->creatures.find(creature);
  const bool has_mover = found != nullptr && state_->world->find_layer(found->mover) != nullptr;
  return has_mover ? std::optional(found->mover) : std::nullopt;
}

CreatureId Hunts::target(CreatureId hunter) const {
  const Creature* found = state_->creatures.find(hunter);
  return found != nullptr && contains(found->target) ? found->target : CreatureId();
}

HuntCounters Hunts::counters() const { return state_->counters; }

}  // namespace gridwend
