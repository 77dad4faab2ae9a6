#include "gridwend/field/hunts.hpp"

#include "base/errors.hpp"
#include "field/field_state.hpp"

namespace gridwend {
namespace detail {
namespace {

/// The hunt of one target by one kind of mover.
struct Chase {
  MoverId mover;
  std::optional<Field> map;
  std::optional<Cell> goal;  ///< Where the target stood at the last update.
  std::uint64_t revision = 0;
  std::uint64_t last_used = 0;
  std::size_t bytes = 0;
  std::vector<CreatureId> hunters;  ///< Listed anew by each update.
  bool hunters_changed = false;
};

struct Creature {
  Cell at;
  MoverId mover;
  CreatureId target;
  bool has_changed = true;  ///< Its place or its target, since the last update.
  std::vector<Chase> chases;

  // Kept when its map is evicted.
  std::optional<Cell> last_step;
  std::optional<Cost> last_cost;
};

Error stale_creature() {
  return fail(ErrorCode::stale_id, "the creature is null, removed, or from another Hunts");
}

template <class Chases>
auto* find_chase(Chases& chases, MoverId mover) {
  const auto found = std::find_if(chases.begin(), chases.end(),
                                  [&](const Chase& chase) { return chase.mover == mover; });
  return found != chases.end() ? &*found : nullptr;
}

}  // namespace

struct HuntState {
  const Chase* chase_of(const Creature& hunter) const {
    const Creature* target = creatures.find(hunter.target);
    return target != nullptr ? find_chase(target->chases, hunter.mover) : nullptr;
  }

  void enlist(CreatureId id, Creature& hunter);
  void reach_hunters(FieldState& field, const MoveLayer& layer, Spot goal,
                     const Chase& chase) const;
  Result<void> follow(Cell target, Chase& chase);
  void drop_map(Chase& chase);
  void evict(Chase& chase);
  void evict_idle_maps();

  const WorldState& world;
  HuntOptions options;
  Slots<CreatureTag, Creature> creatures;
  HuntCounters counters;
  std::uint64_t frame = 0;
  std::vector<Chase*> idle;  ///< Kept maps that nobody follows; the longest unused last.
};

void HuntState::enlist(CreatureId id, Creature& hunter) {
  Creature* target = creatures.find(hunter.target);
  if (target == nullptr) return;
  Chase* chase = find_chase(target->chases, hunter.mover);
  if (chase == nullptr) chase = &target->chases.emplace_back(Chase{hunter.mover});
  if (std::exchange(chase->last_used, frame) != frame) chase->hunters.clear();
  chase->hunters.push_back(id);
  chase->hunters_changed |= std::exchange(hunter.has_changed, false);
}

/// Grows a map just until each of its hunters has a move.
void HuntState::reach_hunters(FieldState& field, const MoveLayer& layer, Spot goal,
                              const Chase& chase) const {
  // A hunter with no route would make the map cover all that it can reach.
  const Graph& graph = field.wave.graph();
  field.work_on(layer, no_budget, lowest_cost - 1);
  for (const CreatureId id : chase.hunters) {
    const Spot spot = world.atlas.find(creatures.find(id)->at);
    if (spot == no_spot || field.cost(spot) != no_way) continue;
    if (spot == goal || graph.may_reach_goal(spot, goal)) field.settle(spot);
  }
}

Result<void> HuntState::follow(Cell target, Chase& chase) {
  const MoveLayer* layer = world.find_layer(chase.mover);
  const Spot goal = world.atlas.find(target);
  if (layer == nullptr || goal == no_spot) {
    drop_map(chase);
    chase.goal.reset();
    return {};
  }
  const std::uint64_t revision = layer->log().revision() + world.atlas.floors_born();
  const bool has_moved = std::exchange(chase.goal, target) != target;
  const bool is_edited = std::exchange(chase.revision, revision) != revision;
  if (!std::exchange(chase.hunters_changed, false) && !has_moved && !is_edited) return {};

  const bool is_new = !chase.map;
  if (is_new) {
    chase.map = FieldState::make_field(world, chase.mover);
    ++counters.maps;
  }
  FieldState& field = FieldState::of(*chase.map);
  const Work work_before = field.work;
  if (!is_new && !has_moved && is_edited) {
    field.catch_up(*layer);
    ++counters.repaired;
  }
  // Removing a floor takes the goal with it, even if another floor has come in its place.
  if (is_new || has_moved || field.aim == no_spot) {
    const std::int64_t limit =
        std::int64_t{options.max_steps.value_or(unlimited)} * layer->rules().grid.lengths.straight;
    chase.map
        ->compute(target,
                  {.max_cost = Cost(std::clamp<std::int64_t>(limit, -1, unlimited)), .budget = 0})
        .value();
    ++counters.computed;
  }

  reach_hunters(field, *layer, goal, chase);
  counters.work += field.work - work_before;
  counters.bytes -= std::exchange(chase.bytes, chase.map->memory_bytes());
  counters.bytes += chase.bytes;
  return field.check_overflow();
}

void HuntState::drop_map(Chase& chase) {
  counters.maps -= chase.map ? 1 : 0;
  counters.bytes -= std::exchange(chase.bytes, 0);
  chase.map.reset();
}

void HuntState::evict(Chase& chase) {
  if (chase.last_used == frame) {
    for (const CreatureId id : chase.hunters) {
      Creature& hunter = *creatures.find(id);
      hunter.last_step = chase.map->next(hunter.at);
      hunter.last_cost = chase.map->cost(hunter.at);
    }
  }
  drop_map(chase);
  ++counters.evicted;
}

void HuntState::evict_idle_maps() {
  for (; counters.bytes > options.max_bytes && !idle.empty(); idle.pop_back()) evict(*idle.back());
}

}  // namespace detail

using namespace detail;

Hunts::Hunts(const World& world, const HuntOptions& options)
    : state_(new HuntState{WorldState::of(world), options}) {}
Hunts::Hunts(Hunts&&) noexcept = default;
Hunts& Hunts::operator=(Hunts&&) noexcept = default;
Hunts::~Hunts() = default;

Result<CreatureId> Hunts::add(Cell at, std::optional<MoverId> mover) {
  GW_TRY(state_->world.locate_layer(mover));
  GW_TRY(state_->world.atlas.locate(at, "the creature's cell"));
  return state_->creatures.add({at, mover.value_or(state_->world.default_mover)});
}

Result<void> Hunts::move(CreatureId creature, Cell to) {
  Creature* found = state_->creatures.find(creature);
  if (found == nullptr) return stale_creature();
  if (state_->world.atlas.find(to) == no_spot)
    return state_->world.atlas.locate(to, "the creature's cell").error();
  found->has_changed |= std::exchange(found->at, to) != to;
  return {};
}

Result<void> Hunts::remove(CreatureId creature) {
  Creature* found = state_->creatures.find(creature);
  if (found == nullptr) return stale_creature();
  for (Chase& chase : found->chases) state_->drop_map(chase);
  state_->creatures.remove(creature);
  return {};
}

Result<void> Hunts::hunt(CreatureId hunter, CreatureId target) {
  Creature* found = state_->creatures.find(hunter);
  if (found == nullptr || state_->creatures.find(target) == nullptr) return stale_creature();
  found->has_changed |= std::exchange(found->target, target) != target;
  return {};
}

Result<void> Hunts::stop(CreatureId hunter) {
  Creature* found = state_->creatures.find(hunter);
  if (found == nullptr) return stale_creature();
  found->target = {};
  return {};
}

Result<void> Hunts::update() {
  HuntState& state = *state_;
  ++state.frame;
  state.creatures.for_each([&](CreatureId id, Creature& creature) { state.enlist(id, creature); });

  state.idle.clear();
  state.creatures.for_each([&](CreatureId, Creature& target) {
    for (Chase& chase : target.chases) {
      if (chase.map && chase.last_used != state.frame) state.idle.push_back(&chase);
    }
  });
  bool is_sorted = false;
  Result<void> outcome;
  state.creatures.for_each([&](CreatureId, Creature& target) {
    for (Chase& chase : target.chases) {
      if (chase.last_used != state.frame) continue;
      if (Result<void> followed = state.follow(target.at, chase); !followed)
        outcome = std::move(followed);
      if (state.counters.bytes <= state.options.max_bytes) continue;
      if (!std::exchange(is_sorted, true)) {
        std::stable_sort(state.idle.begin(), state.idle.end(),
                         [](Chase* a, Chase* b) { return a->last_used > b->last_used; });
      }
      state.evict_idle_maps();
      if (state.counters.bytes > state.options.max_bytes && chase.map) state.evict(chase);
    }
  });
  return outcome;
}

Result<std::optional<Cell>> Hunts::next(CreatureId hunter) const {
  const Creature* found = state_->creatures.find(hunter);
  if (found == nullptr) return stale_creature();
  const Chase* chase = state_->chase_of(*found);
  if (chase != nullptr && chase->map) return chase->map->next(found->at);
  const MoveLayer* layer = state_->world.find_layer(found->mover);
  const bool is_kept = chase != nullptr && chase->goal && !found->has_changed && found->last_step &&
                       layer != nullptr &&
                       Graph(*layer).move_cost(state_->world.atlas.find(found->at),
                                               state_->world.atlas.find(*found->last_step));
  return is_kept ? found->last_step : std::nullopt;
}

Result<std::optional<Cost>> Hunts::cost(CreatureId hunter) const {
  const Creature* found = state_->creatures.find(hunter);
  if (found == nullptr) return stale_creature();
  const Chase* chase = state_->chase_of(*found);
  if (chase != nullptr && chase->map) return chase->map->cost(found->at);
  return chase != nullptr && chase->goal && !found->has_changed ? found->last_cost : std::nullopt;
}

const Field* Hunts::map(CreatureId hunter) const {
  const Creature* found = state_->creatures.find(hunter);
  const Chase* chase = found != nullptr ? state_->chase_of(*found) : nullptr;
  return chase != nullptr && chase->map ? &*chase->map : nullptr;
}

HuntCounters Hunts::counters() const { return state_->counters; }

}  // namespace gridwend
