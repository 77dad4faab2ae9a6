// The members of Crowd: they check their input, and leave the work to the roster and the stepper.

#include "gridwend/crowd/crowd.hpp"

#include "base/errors.hpp"
#include "base/memory.hpp"
#include "crowd/saving.hpp"
#include "crowd/stepper.hpp"
#include "path/goals.hpp"

namespace gridwend {

using namespace detail;

namespace {

constexpr int highest_crowd_option = 1'000'000;

Error stale_agent() { return stale_id("agent", "crowd"); }

Result<void> check_speed(const Agent& agent, const CrowdOptions& options) {
  if (agent.speed >= 0 && agent.speed <= options.top_speed) return {};
  return fail(ErrorCode::invalid_argument, "speed ", agent.speed,
              " is not between 0 and the crowd's top_speed, ", options.top_speed);
}

/// A cell where `self`, of this mover, fits and meets nobody else.
Result<CellId> locate_free(const Roster& roster, MoverId mover, Cell cell, AgentIndex self) {
  const Atlas& atlas = roster.world.atlas;
  const Result<const MoveLayer*> layer = roster.world.locate_layer(mover);
  if (!layer) return layer.error();
  Result<CellId> cell_id = atlas.locate(cell, "the agent's cell");
  if (!cell_id) return cell_id;
  const Proximity body(**layer);
  if ((*layer)->entry(*cell_id) == 0) {
    return fail(ErrorCode::invalid_argument, "the agent cannot stand at ", cell,
                body.is_single_cell() ? ": it is blocked" : ": its footprint does not fit");
  }
  CellId taken = no_cell_id;
  body.for_each_covered(*cell_id, [&](CellId covered) {
    const AgentIndex occupant = roster.table[covered].occupant;
    if (taken == no_cell_id && occupant != no_agent && occupant != self) taken = covered;
  });
  if (taken == no_cell_id) return cell_id;
  return fail(ErrorCode::invalid_argument, "the agent cannot stand at ", cell,
              ": another agent covers ", atlas.cell(taken));
}

/// It is null if the mover has gone.
MoverId mover_of(const AgentState& agent) {
  return agent.mover != nullptr ? agent.mover->id : MoverId{};
}

Order order_for(const Destination& goal) {
  switch (goal.kind) {
    case Destination::Kind::cell: break;
    case Destination::Kind::next_to: return {.shape = Target::Kind::beside, .cell = goal.cell};
    case Destination::Kind::within:
      return {.shape = Target::Kind::within, .cell = goal.cell, .radius = goal.radius};
    case Destination::Kind::any_of:
      return {.shape = Target::Kind::any_of, .cells = {goal.cells.begin(), goal.cells.end()}};
  }
  return {.cell = goal.cell};
}

AgentOrder describe(OrderKind kind, const Order& place) {
  if (place.shape == Target::Kind::any_of)
    return {.kind = kind, .any_of = {place.cells.begin(), place.cells.end()}};
  return {
      .kind = kind,
      .cell = place.cell,
      .next_to = place.shape == Target::Kind::beside,
      .within = place.shape == Target::Kind::within ? std::optional(place.radius) : std::nullopt};
}

Result<void> check_crowd_options(const CrowdOptions& options, std::size_t agents) {
  GW_TRY(check_between("crowding", options.crowding, 0, highest_crowd_option));
  GW_TRY(check_between("patience", options.patience, 0, highest_crowd_option));
  GW_TRY(check_between("top_speed", options.top_speed, 1, highest_crowd_option));
  GW_TRY(check_between("max_agents", options.max_agents, std::int64_t(agents), 1 << 28));
  GW_TRY(check_between("harm", options.harm, 1, highest_crowd_option));
  return check_budget(options.budget);
}

/// It is rounded up, so that no agent ever gains a move.
Ticks stride_of(const Agent& agent, const CrowdOptions& options) {
  const int speed = std::max(agent.speed, 1);
  return (ticks_per_step * options.top_speed + speed - 1) / speed;
}

}  // namespace

std::string_view to_string(AgentStatus status) {
  constexpr std::string_view names[] = {"idle",    "moved",   "arrived",  "gave_way", "resting",
                                        "waiting", "blocked", "planning", "at_way",   "no_route",
                                        "too_far", "in_wall", "off_map"};
  return std::size_t(status) < std::size(names) ? names[std::size_t(status)] : "unknown";
}

struct Crowd::State {
  explicit State(const WorldState& world) : stepper(world) {}

  /// Calls `edit(agent)` on a roster that is level with the world.
  template <class Edit>
  Result<void> with(AgentId id, Edit&& edit) {
    AgentState* agent = roster.find(id);
    if (agent == nullptr) return stale_agent();
    return change([&] { return edit(*agent); });
  }

  /// Calls `edit()` on such a roster, and turns a lack of memory into an error.
  template <class Edit>
  Result<void> change(Edit&& edit) {
    return or_out_of_memory("the crowd", [&]() -> Result<void> {
      if (roster.is_upset()) GW_TRY(check_memory("the crowd", roster.table.bytes_needed()));
      roster.catch_up();
      if constexpr (std::is_void_v<decltype(edit())>) {
        edit();
        return {};
      } else {
        return edit();
      }
    });
  }

  Result<void> give(AgentId id, const Order& order) {
    return with(id, [&](AgentState& agent) -> Result<void> {
      GW_TRY(roster.world.locate_layer(mover_of(agent)));
      roster.give_order(agent, &order);
      return {};
    });
  }

  void serialize(Archive& archive);
  Ticks duration(const AgentState& agent, CellId to) const;
  void report(const AgentState& agent, AgentMove& move) const;
  /// Makes room for one more agent, and for the next result without moving the last one.
  void reserve() {
    stepper.reserve();
    if (moves.capacity() < roster.agents.capacity()) next_moves.reserve(roster.agents.capacity());
  }
  void begin_reports(std::size_t count) {
    if (next_moves.capacity() > moves.capacity()) moves = std::exchange(next_moves, {});
    moves.resize(count);
  }

  Stepper stepper;
  Roster& roster = stepper.roster;
  Vector<AgentMove> moves;
  Vector<AgentMove> next_moves;
  Vector<AgentIndex> members;  ///< Scratch.
};

Ticks Crowd::State::duration(const AgentState& agent, CellId to) const {
  if (!roster.options.timed_moves) return agent.stride;
  // An overlay steers an agent, but only the ground slows it.
  const Graph& graph = agent.mover->graph;
  const std::int64_t straight = graph.length(east);
  constexpr Ticks longest = Ticks{1} << 48;
  const std::int64_t cost = std::max(step_cost(graph, agent.at, to, roster.ways), straight);
  return cost > longest / agent.stride ? longest / straight : cost * agent.stride / straight;
}

void Crowd::State::report(const AgentState& agent, AgentMove& move) const {
  const Intent& intent = agent.intent;
  const Atlas& atlas = roster.world.atlas;
  move = {agent.id, agent.cell, agent.cell, agent.status};
  const bool has_moved = intent.turn == roster.turn && intent.stance == Stance::moving;
  const bool is_timed =
      roster.options.timed_moves && roster.soloist == no_agent && agent.from != agent.at;
  if (has_moved || (is_timed && agent.move_end > roster.now - ticks_per_step))
    move.from = atlas.cell(agent.from);
  if (is_timed && agent.move_end > roster.now) {
    move.progress =
        int((roster.now - agent.move_start) * full_progress / (agent.move_end - agent.move_start));
    if (move.status == AgentStatus::arrived) move.status = AgentStatus::moved;
  }
  if (move.status == AgentStatus::waiting || move.status == AgentStatus::blocked) {
    move.blocker = roster.agents[intent.blocker].id;
  } else if (move.status == AgentStatus::at_way) {
    if (intent.turn != roster.turn || intent.status != AgentStatus::at_way) {
      move.status = AgentStatus::resting;  // It has been given no turn since the way led elsewhere.
      return;
    }
    const CellId exit = intent.exit;
    move.way = untaken_way(agent.plan->reader.graph(), agent.at, exit, roster.ways);
    move.exit = atlas.cell(exit);
  }
}

void Crowd::State::serialize(Archive& archive) {
  CrowdOptions& options = roster.options;
  serialize_world_mark(archive, roster.world);
  unsigned flags = unsigned(roster.keeps_maps) | unsigned(options.use_hierarchy) << 1;
  archive(options.crowding, options.patience, options.top_speed, options.allies_swap,
          options.max_agents, options.budget, options.timed_moves, options.harm, UpTo{flags, 3});
  if (archive.is_loading()) {
    roster.keeps_maps = (flags & 1) != 0;
    options.use_hierarchy = (flags & 2) != 0;
  }
  if (archive.is_loading() && (!archive.ok() || !archive.require(change([] {})))) return;
  RosterArchive(archive, roster).transfer();
  if (!archive.is_loading() || !archive.require(check_crowd_options(options, roster.size))) return;
  const auto is_plain = [&](const AgentState& agent) {
    return !agent.id ||
           (!agent.is_ghost && (agent.mover == nullptr || !agent.mover->is_point) &&
            check_speed(agent.agent, options) && agent.stride == stride_of(agent.agent, options));
  };
  archive.require(std::ranges::all_of(roster.agents, is_plain), "an agent is not one of a crowd");
  archive.require(roster.keeps_maps || options.budget == no_budget, "a budget has no maps");
  reserve();
}

Crowd::Crowd(const World& world) : state_(make_owned<State>(WorldState::of(world))) {}
Crowd::Crowd(Crowd&&) noexcept = default;
Crowd& Crowd::operator=(Crowd&&) noexcept = default;
Crowd::~Crowd() = default;

Result<void> Crowd::set_options(const CrowdOptions& options) {
  Roster& roster = state_->roster;
  GW_TRY(check_crowd_options(options, roster.size));
  for (const AgentState& agent : roster.agents) {
    if (agent.id) GW_TRY(check_speed(agent.agent, options));
  }
  if (options.timed_moves && !roster.options.timed_moves) {
    GW_TRY(check_memory("the crowd", roster.table.bytes_needed()));
    GW_TRY(state_->change([&] { roster.table.keep_leavers(); }));
  }
  if (options.budget != no_budget) roster.keep_maps();
  for (AgentState& agent : roster.agents) {
    agent.stride = stride_of(agent.agent, options);
    if (options.timed_moves == roster.options.timed_moves) continue;
    agent.from = agent.at;
    agent.move_end = std::min(agent.move_end, roster.now);
  }
  roster.options = options;
  ++roster.changes;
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
  AgentId id;
  GW_TRY(state_->change([&]() -> Result<void> {
    const MoverId kind = mover.value_or(roster.world.default_mover);
    const Result<CellId> cell_id = locate_free(roster, kind, cell, no_agent);
    if (!cell_id) return cell_id.error();
    state_->reserve();
    AgentState& added =
        roster.enrol(agent, kind, hashed(kind.generation, cell.x, cell.y, cell.floor));
    added.stride = stride_of(agent, roster.options);
    // A slow agent rests before its first move as before every other.
    added.move_end = roster.now + (agent.speed > 0 ? added.stride - ticks_per_step : 0);
    roster.put(added, *cell_id);
    id = added.id;
    return {};
  }));
  return id;
}

Result<void> Crowd::remove(AgentId id) {
  return state_->with(id, [&](AgentState& agent) { state_->roster.dismiss(agent); });
}

Result<void> Crowd::replace(AgentId id, const Agent& agent) {
  GW_TRY(check_speed(agent, options()));
  Roster& roster = state_->roster;
  return state_->with(id, [&](AgentState& replaced) {
    if (std::exchange(replaced.agent, agent) == agent) return;
    replaced.stride = stride_of(agent, roster.options);
    const Ticks rested = roster.now + (agent.speed > 0 ? replaced.stride - ticks_per_step : 0);
    if (!roster.options.timed_moves && (replaced.from == replaced.at || rested < replaced.move_end))
      replaced.move_end = rested;
    replaced.wakes_at = 0;
    replaced.is_ranked = false;
    ++roster.changes;
  });
}

Result<void> Crowd::set_layers(AgentId id, std::span<const LayerWeight> layers) {
  Roster& roster = state_->roster;
  return state_->with(id, [&](AgentState& agent) -> Result<void> {
    GW_TRY(roster.world.locate_layer(mover_of(agent)));
    GW_TRY(check_layers(layers, &roster.world.atlas.cost_layers()));
    roster.set_layers(agent, layers);
    return {};
  });
}

std::vector<LayerWeight> Crowd::layers(AgentId id) const {
  const AgentState* agent = state_->roster.find(id);
  return agent != nullptr && agent->mover != nullptr ? agent->mover->overlay.layers
                                                     : std::vector<LayerWeight>();
}

Result<void> Crowd::place(AgentId id, Cell cell) {
  Roster& roster = state_->roster;
  return state_->with(id, [&](AgentState& agent) -> Result<void> {
    const Result<CellId> cell_id = locate_free(roster, mover_of(agent), cell, agent.index());
    if (!cell_id) return cell_id.error();
    if (*cell_id == agent.at) return {};
    roster.put(agent, *cell_id);
    if (agent.plan != nullptr && agent.plan->users == 1)
      state_->stepper.planner.forget_route(*agent.plan);
    return {};
  });
}

Result<void> Crowd::withdraw(AgentId id) {
  return state_->with(id, [&](AgentState& agent) { state_->roster.put(agent, no_cell_id); });
}

Result<void> Crowd::go_to(AgentId id, Cell goal) { return go_to(id, Destination(goal)); }

Result<void> Crowd::go_to(AgentId id, const Destination& goal) {
  GW_TRY(check_destination(state_->roster.world.atlas, goal));
  return or_out_of_memory("the order", [&] { return state_->give(id, order_for(goal)); });
}

Result<void> Crowd::go_next_to(AgentId id, Cell target) {
  GW_TRY(state_->roster.world.atlas.check_spans(target, "target"));
  return go_to(id, Destination::next_to(target));
}

Result<void> Crowd::hunt(AgentId id, AgentId target) {
  if (!agent(target))
    return fail(ErrorCode::stale_id, "the target is null, removed, or from another crowd");
  if (id == target) return fail(ErrorCode::invalid_argument, "an agent cannot hunt itself");
  return state_->give(id, {.kind = Order::Kind::hunt, .target = target});
}

// It does not follow the world, so that reconnecting an agent changes nothing else.
Result<void> Crowd::follow(AgentId id, const Field& field) {
  Roster& roster = state_->roster;
  AgentState* agent = roster.find(id);
  if (agent == nullptr) return stale_agent();
  const Result<Order> order = order_to_follow(roster.world, field, mover_of(*agent));
  if (!order) return order.error();
  return or_out_of_memory("the order", [&]() -> Result<void> {
    if (agent->plan != nullptr) roster.counterparts.add(agent->plan->order->field, order->field);
    roster.give_order(*agent, &*order);
    return {};
  });
}

Result<void> Crowd::send_group(std::span<const AgentId> ids, Cell place) {
  return send_group(ids, Destination(place));
}

Result<void> Crowd::send_group(std::span<const AgentId> ids, const Destination& place) {
  Roster& roster = state_->roster;
  GW_TRY(check_destination(roster.world.atlas, place));
  return state_->change([&]() -> Result<void> {
    Vector<AgentIndex>& members = state_->members;
    members.clear();
    for (const AgentId id : ids) {
      const AgentState* agent = roster.find(id);
      if (agent == nullptr) {
        return fail(ErrorCode::stale_id, "agent ", members.size(),
                    " of the group is null, removed, or from another crowd");
      }
      GW_TRY(roster.world.locate_layer(mover_of(*agent)));
      members.push_back(agent->index());
    }
    std::ranges::sort(members);
    members.erase(std::unique(members.begin(), members.end()), members.end());
    state_->stepper.groups.send(members, order_for(place));
    return {};
  });
}

Result<void> Crowd::stop(AgentId id) {
  return state_->with(id, [&](AgentState& agent) { state_->roster.give_order(agent, nullptr); });
}

std::span<const AgentMove> Crowd::step() {
  State& state = *state_;
  state.stepper.step_all(ticks_per_step, [&](const AgentState& agent, CellId to) {
    return state.duration(agent, to);
  });
  state.begin_reports(state.roster.size);
  AgentMove* move = state.moves.data();
  for (const AgentState& agent : state.roster.agents) {
    if (agent.id) state.report(agent, *move++);
  }
  return state.moves;
}

Result<std::span<const AgentMove>> Crowd::step(AgentId id) {
  State& state = *state_;
  AgentState* agent = state.roster.find(id);
  if (agent == nullptr) return stale_agent();
  std::span<const AgentIndex> movers;
  GW_TRY(state.change([&] { movers = state.stepper.step_one(*agent); }));
  state.begin_reports(1);
  state.report(*agent, state.moves[0]);
  for (const AgentIndex other : movers) {
    if (other != agent->index())
      state.report(state.roster.agents[other], state.moves.emplace_back());
  }
  return std::span<const AgentMove>(state.moves);
}

bool Crowd::contains(AgentId id) const { return state_->roster.find(id) != nullptr; }

std::size_t Crowd::size() const { return state_->roster.size; }

std::vector<AgentId> Crowd::agents() const { return state_->roster.ids.ids(); }

void Crowd::agents(std::vector<AgentId>& ids) const {
  ids.clear();
  state_->roster.ids.for_each([&](AgentId id, std::monostate) { ids.push_back(id); });
}

std::optional<Agent> Crowd::agent(AgentId id) const {
  const AgentState* agent = state_->roster.find(id);
  return agent != nullptr ? std::optional(agent->agent) : std::nullopt;
}

std::optional<Cell> Crowd::cell(AgentId id) const {
  const AgentState* agent = state_->roster.find(id);
  const bool is_on_map = agent != nullptr && state_->roster.is_on_map(*agent);
  return is_on_map ? std::optional(agent->cell) : std::nullopt;
}

std::optional<MoverId> Crowd::mover(AgentId id) const {
  const AgentState* agent = state_->roster.find(id);
  const bool has_mover =
      agent != nullptr && state_->roster.world.find_layer(mover_of(*agent)) != nullptr;
  return has_mover ? std::optional(agent->mover->id) : std::nullopt;
}

std::optional<AgentOrder> Crowd::order(AgentId id) const {
  const Roster& roster = state_->roster;
  const AgentState* agent = roster.find(id);
  if (agent == nullptr) return std::nullopt;
  if (agent->plan == nullptr || !mover(id)) return AgentOrder{};
  const Order& given = *agent->plan->order;
  switch (given.kind) {
    case Order::Kind::go_to: return describe(OrderKind::go_to, given);
    case Order::Kind::gather: return describe(OrderKind::group, roster.groups[given.group].place);
    case Order::Kind::hunt:
      if (contains(given.target))
        return AgentOrder{.kind = OrderKind::hunt, .target = given.target};
      break;
    case Order::Kind::follow:
      if (!given.field.has_gone()) return AgentOrder{OrderKind::follow};
      break;
  }
  return AgentOrder{};
}

bool Crowd::is_following(AgentId id) const {
  return order(id).value_or(AgentOrder{}).kind == OrderKind::follow;
}

AgentId Crowd::agent_at(Cell cell) const {
  const AgentState* agent = state_->roster.agent_at(cell);
  return agent != nullptr ? agent->id : AgentId{};
}

Work Crowd::work_done() const { return state_->roster.allowance.spent; }

// A crowd whose floors or movers have gone is saved by way of a copy, which has let go of them.
Result<std::vector<std::uint8_t>> Crowd::to_bytes() const {
  GW_TRY(state_->roster.world.check_alive());
  return or_out_of_memory("the save", [&]() -> Result<std::vector<std::uint8_t>> {
    const auto write = [](const State& state) {
      return write_save(SaveKind::crowd,
                        [&](Archive& archive) { for_saving(state).serialize(archive); });
    };
    if (!state_->roster.is_upset()) return write(*state_);
    const Owned<State> copy = make_owned<State>(state_->roster.world);
    copy->roster.assign(state_->roster);
    return write(*copy);
  });
}

Result<Crowd> Crowd::from_bytes(const World& world, std::span<const std::uint8_t> bytes) {
  return or_out_of_memory("the crowd", [&]() -> Result<Crowd> {
    Crowd loaded(world);
    GW_TRY(read_save(SaveKind::crowd, bytes,
                     [&](Archive& archive) { loaded.state_->serialize(archive); }));
    return loaded;
  });
}

Result<Crowd> Crowd::clone(const World& world) const {
  return or_out_of_memory("the crowd", [&]() -> Result<Crowd> {
    Crowd copy(world);
    GW_TRY(copy.copy_from(*this));
    return copy;
  });
}

Result<void> Crowd::copy_from(const Crowd& other) {
  Roster& roster = state_->roster;
  const Roster& theirs = other.state_->roster;
  GW_TRY(check_level(roster.world, theirs.world));
  if (this == &other) return {};
  if (roster.is_upset() || theirs.is_upset())
    GW_TRY(check_memory("the crowd", roster.table.bytes_needed()));
  return or_out_of_memory("the crowd", [&]() -> Result<void> {
    Rollback rollback([&] { roster.clear(); });
    roster.assign(theirs);
    state_->reserve();
    rollback.commit();
    return {};
  });
}

}  // namespace gridwend
