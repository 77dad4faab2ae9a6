// The members of Crowd: they check their input, and leave the work to the roster and the stepper.

#include "gridwend/crowd/crowd.hpp"

#include "base/errors.hpp"
#include "crowd/stepper.hpp"

namespace gridwend {

using namespace detail;

namespace {

constexpr int highest_crowd_option = 1'000'000;

Error stale_agent() {
  return fail(ErrorCode::stale_id, "the agent is null, removed, or from another crowd");
}

Result<void> check_speed(const Agent& agent, const CrowdOptions& options) {
  if (agent.speed >= 0 && agent.speed <= options.top_speed) return {};
  return fail(ErrorCode::invalid_argument, "speed ", agent.speed,
              " is not between 0 and the crowd's top_speed, ", options.top_speed);
}

/// A cell where `self`, of this breed, fits and meets nobody else.
Result<Spot> locate_free(const Roster& roster, const Breed& breed, Cell cell, Who self) {
  const Atlas& atlas = roster.world.atlas;
  GW_TRY(roster.world.locate_layer(breed.mover));
  Result<Spot> spot = atlas.locate(cell, "the agent's cell");
  if (!spot) return spot;
  if (breed.graph.entry(*spot) == 0) {
    return fail(ErrorCode::invalid_argument, "the agent cannot stand at ", cell,
                breed.footprint.size() > 1 ? ": its footprint does not fit" : ": it is blocked");
  }
  for (const Offset offset : breed.footprint) {
    const Spot covered = spot_at_offset(atlas, *spot, offset);
    const Who occupant = roster.seating[covered].occupant;
    if (occupant != nobody && occupant != self) {
      return fail(ErrorCode::invalid_argument, "the agent cannot stand at ", cell,
                  ": another agent covers ", atlas.cell(covered));
    }
  }
  return spot;
}

}  // namespace

std::string_view to_string(AgentStatus status) {
  constexpr std::string_view names[] = {"idle",    "moved",   "arrived",  "gave_way", "resting",
                                        "waiting", "blocked", "planning", "at_way",   "no_route",
                                        "too_far", "in_wall", "off_map"};
  return std::size_t(status) < std::size(names) ? names[std::size_t(status)] : "unknown";
}

struct Crowd::State {
  explicit State(const WorldState& world) : roster(world) {}

  /// Calls `edit(member)` on a roster that is level with the world.
  template <class Edit>
  Result<void> with(AgentId id, Edit&& edit) {
    Member* member = roster.find(id);
    if (member == nullptr) return stale_agent();
    roster.catch_up();
    if constexpr (std::is_void_v<decltype(edit(*member))>) {
      edit(*member);
      return {};
    } else {
      return edit(*member);
    }
  }

  Result<void> give(AgentId id, const Order& order) {
    return with(id, [&](Member& member) -> Result<void> {
      GW_TRY(roster.world.locate_layer(member.breed->mover));
      roster.give_order(member, &order);
      return {};
    });
  }

  Roster roster;
  Stepper stepper{roster};
};

Crowd::Crowd(const World& world) : state_(std::make_unique<State>(WorldState::of(world))) {}
Crowd::Crowd(Crowd&&) noexcept = default;
Crowd& Crowd::operator=(Crowd&&) noexcept = default;
Crowd::~Crowd() = default;

Result<void> Crowd::set_options(const CrowdOptions& options) {
  Roster& roster = state_->roster;
  GW_TRY(check_between("crowding", options.crowding, 0, highest_crowd_option));
  GW_TRY(check_between("patience", options.patience, 0, highest_crowd_option));
  GW_TRY(check_between("top_speed", options.top_speed, 1, highest_crowd_option));
  GW_TRY(check_between("max_agents", options.max_agents, int(roster.size), 1 << 28));
  GW_TRY(check_budget(options.budget));
  for (const Member& member : roster.members) {
    if (member.id) GW_TRY(check_speed(member.agent, options));
  }
  for (Member& member : roster.members)
    member.energy = int(std::int64_t{member.energy} * options.top_speed / roster.options.top_speed);
  roster.options = options;
  ++roster.news;
  return {};
}

const CrowdOptions& Crowd::options() const { return state_->roster.options; }

Result<AgentId> Crowd::add(Cell cell, const Agent& agent, std::optional<MoverId> mover) {
  Roster& roster = state_->roster;
  GW_TRY(roster.world.locate_layer(mover));
  GW_TRY(check_speed(agent, roster.options));
  if (roster.size == std::size_t(roster.options.max_agents)) {
    return fail(ErrorCode::too_large, "the crowd is full at ", roster.size,
                " agents; raise CrowdOptions::max_agents");
  }
  roster.catch_up();
  Breed& breed = roster.breed_of(mover.value_or(roster.world.default_mover));
  const Result<Spot> spot = locate_free(roster, breed, cell, nobody);
  if (!spot) return spot.error();
  Member& member = roster.enrol(agent, breed);
  roster.seat(member, *spot);
  state_->stepper.reserve();
  return member.id;
}

Result<void> Crowd::remove(AgentId id) {
  return state_->with(id, [&](Member& member) { state_->roster.dismiss(member); });
}

Result<void> Crowd::replace(AgentId id, const Agent& agent) {
  GW_TRY(check_speed(agent, options()));
  return state_->with(id, [&](Member& member) {
    if (std::exchange(member.agent, agent) == agent) return;
    member.progress.is_ranked = false;
    ++state_->roster.news;
  });
}

Result<void> Crowd::place(AgentId id, Cell cell) {
  Roster& roster = state_->roster;
  return state_->with(id, [&](Member& member) -> Result<void> {
    const Result<Spot> spot = locate_free(roster, *member.breed, cell, Roster::who(member));
    if (!spot) return spot.error();
    if (*spot == member.at) return {};
    roster.seat(member, *spot);
    roster.restart(member);
    if (member.errand != nullptr) member.errand->forget_route();
    return {};
  });
}

Result<void> Crowd::withdraw(AgentId id) {
  return state_->with(id, [&](Member& member) {
    state_->roster.seat(member, no_spot);
    state_->roster.restart(member);
  });
}

Result<void> Crowd::go_to(AgentId id, Cell goal) {
  GW_TRY(state_->roster.world.atlas.locate(goal, "goal"));
  return state_->give(id, {.kind = Order::Kind::go_to, .cell = goal});
}

Result<void> Crowd::go_next_to(AgentId id, Cell target) {
  GW_TRY(state_->roster.world.atlas.locate(target, "target"));
  return state_->give(id, {.kind = Order::Kind::go_next_to, .cell = target});
}

Result<void> Crowd::hunt(AgentId id, AgentId target) {
  if (!agent(target))
    return fail(ErrorCode::stale_id, "the target is null, removed, or from another crowd");
  if (id == target) return fail(ErrorCode::invalid_argument, "an agent cannot hunt itself");
  return state_->give(id, {.kind = Order::Kind::hunt, .target = target});
}

Result<void> Crowd::follow(AgentId id, const Field& field) {
  const WorldState& world = state_->roster.world;
  const FieldState& map = FieldState::of(field);
  const Member* member = state_->roster.find(id);
  if (member == nullptr) return stale_agent();
  if (&map.world != &world)
    return fail(ErrorCode::invalid_argument, "the field is of another world than the crowd");
  if (map.mover.value_or(world.default_mover) != member->breed->mover)
    return fail(ErrorCode::invalid_argument, "the field is for another mover than the agent's");
  if (map.plan.spread != incoming)
    return fail(ErrorCode::invalid_argument, "an outward field leads to no goal");
  return state_->give(id, {.kind = Order::Kind::follow, .field = &map});
}

Result<void> Crowd::stop(AgentId id) {
  return state_->with(id, [&](Member& member) {
    if (member.errand != nullptr) state_->roster.give_order(member, nullptr);
  });
}

std::span<const AgentMove> Crowd::step() { return state_->stepper.step_all(); }

Result<std::span<const AgentMove>> Crowd::step(AgentId id) {
  Member* member = state_->roster.find(id);
  if (member == nullptr) return stale_agent();
  return state_->stepper.step_one(*member);
}

std::size_t Crowd::size() const { return state_->roster.size; }

std::vector<AgentId> Crowd::agents() const { return state_->roster.ids.ids(); }

std::optional<Agent> Crowd::agent(AgentId id) const {
  const Member* member = state_->roster.find(id);
  return member != nullptr ? std::optional(member->agent) : std::nullopt;
}

std::optional<Cell> Crowd::cell(AgentId id) const {
  const Member* member = state_->roster.find(id);
  return member != nullptr && state_->roster.is_on_map(*member) ? std::optional(member->cell)
                                                                : std::nullopt;
}

AgentId Crowd::agent_at(Cell cell) const {
  const Roster& roster = state_->roster;
  const Spot spot = roster.world.atlas.find(cell);
  if (spot == no_spot || !roster.seating.has_seat(spot)) return {};
  const Member& member = roster.members[roster.seating[spot].occupant];
  return roster.is_on_map(member) ? member.id : AgentId{};
}

Work Crowd::work_done() const { return state_->roster.errands.allowance.spent; }

}  // namespace gridwend
