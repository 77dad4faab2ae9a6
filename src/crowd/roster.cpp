#include "crowd/roster.hpp"

#include "base/assert.hpp"

namespace gridwend::detail {

Roster::Roster(const WorldState& owner)
    : world(owner),
      table(owner.atlas),
      keep_alive_(owner.shared_from_this()),
      plans_(owner, MapCache<Order, Plan>::Memory::shared) {}

void Roster::assign(const Roster& other) {
  const Vector<AgentState> old = std::exchange(agents, {});
  static_cast<CrowdState&>(*this) = other;
  for (AgentState& agent : agents) {
    if (agent.mover != nullptr) agent.mover = join_mover(agent.mover->id, agent.mover->is_point);
    agent.intent = {};
    if (const Plan* theirs = agent.plan) {
      agent.plan = &join_plan(*theirs->order, theirs->mover_id);
      agent.plan->state = theirs->state;
    }
  }
  for (const AgentState& agent : old) {
    leave_plan(agent.plan);
    leave_mover(agent.mover);
  }
  plans_.for_each([](Plan& plan) {
    plan.turn = 0;
    plan.reviewed_at = 0;
    plan.needs_aim = plan.is_own;
  });
  paused_plan = nullptr;
  if (other.is_upset()) drop_the_lost();
  reseat();
}

MoverData* Roster::join_mover(MoverId mover, bool is_point) {
  if (world.find_layer(mover) == nullptr) return nullptr;
  MoverData& data = movers_.try_emplace({mover, is_point}, world, mover, is_point).first->second;
  ++data.users;
  return &data;
}

void Roster::leave_mover(MoverData* mover) {
  if (mover == nullptr || --mover->users > 0) return;
  if (paused_mover == mover) paused_plan = nullptr;
  movers_.erase({mover->id, mover->is_point});
}

void Roster::leave_plan(Plan* plan) {
  if (plan != nullptr && plan == paused_plan && plan->users == 1) paused_plan = nullptr;
  plans_.leave(plan);
}

AgentState& Roster::enrol(const Agent& agent, MoverId mover, bool is_point) {
  constexpr std::size_t least_trail_cells = 4096;
  trails.reserve(least_trail_cells + 8 * size);
  if (agents.size() == size + 1) agents.emplace_back();
  MoverData* data = join_mover(mover, is_point);
  const AgentId id = ids.add({}, mover.generation);
  ++size;
  AgentState& added = agents[id.slot + 1] = {.mover = data, .agent = agent, .id = id};
  added.is_large = data != nullptr && data->is_large;
  return added;
}

void Roster::dismiss(AgentState& agent) {
  put(agent, no_cell_id);
  give_order(agent, nullptr);
  leave_mover(agent.mover);
  ids.remove(agent.id);
  agent = {};
  --size;
}

void Roster::give_order(AgentState& agent, const Order* order) {
  if (order != nullptr ? agent.plan != nullptr && *agent.plan->order == *order
                       : agent.plan == nullptr)
    return;
  Plan* plan = order != nullptr ? &join_plan(*order, agent.mover->id) : nullptr;
  if (const std::uint32_t group = group_of(agent); group != 0 && --groups[group].size == 0)
    vacant_groups.push_back(group);
  leave_plan(std::exchange(agent.plan, plan));
  restart(agent);
}

void Roster::vacate(AgentState& agent) {
  if (agent.at == no_cell_id || agent.is_ghost) return;
  agent.mover->for_each_cell(agent.at, [&](CellId cell) {
    if (table[cell].occupant == agent.index()) table[cell].occupant = no_agent;
  });
}

void Roster::seat(AgentState& agent, CellId cell_id) {
  vacate(agent);
  agent.at = cell_id;
  agent.mover->for_each_cell(cell_id, [&](CellId cell) {
    table[cell] = {agent.index(), no_agent};
  });
  const Floor& floor = world.atlas.floor_of(cell_id);
  agent.cell = floor.lattice.to_cell(world.atlas.coords(cell_id), floor.number);
  agent.floor_born = std::uint32_t(floor.born);
}

void Roster::put(AgentState& agent, CellId cell_id, bool as_ghost) {
  vacate(agent);
  agent.at = agent.from = cell_id;
  agent.is_ghost = as_ghost;
  if (options.timed_moves) agent.move_end = std::min(agent.move_end, now);
  restart(agent);
  if (cell_id == no_cell_id) return;
  agent.cell = world.atlas.cell(cell_id);
  agent.floor_born = std::uint32_t(world.atlas.floor_of(cell_id).born);
  if (as_ghost) return;
  agent.mover->for_each_cell(cell_id, [&](CellId cell) {
    GW_ASSERT(table[cell].occupant == no_agent);
    table[cell].occupant = agent.index();
  });
}

void Roster::set_phase(AgentState& agent, Phase phase, std::uint32_t detail) {
  History& history = agent.history;
  if (history.phase == Phase::detouring) trails.clear(history.detail);
  history.phase = phase;
  history.detail = detail;
}

void Roster::restart(AgentState& agent) {
  set_phase(agent, Phase::resting);
  agent.history = {};
  agent.is_ranked = false;
  agent.claim = {};
  agent.wakes_at = 0;
  agent.still_at = 0;
  agent.status = agent.plan != nullptr ? AgentStatus::waiting : AgentStatus::idle;
  ++changes;
}

bool Roster::is_on_map(const AgentState& agent) const {
  const Floor* floor = world.atlas.floor(agent.cell.floor);
  return agent.at != no_cell_id && floor != nullptr &&
         std::uint32_t(floor->born) == agent.floor_born && agent.mover != nullptr &&
         world.find_layer(agent.mover->id) != nullptr;
}

bool Roster::is_free(const AgentState& agent, CellId position) {
  bool is_taken = false;
  agent.mover->for_each_cell(position, [&](CellId cell) {
    const AgentState* leaver = leaver_of(cell);
    is_taken |= (table[cell].occupant != no_agent && table[cell].occupant != agent.index()) ||
                table[cell].claimant != no_agent || (leaver != nullptr && leaver != &agent);
  });
  return !is_taken;
}

const AgentState* Roster::leaver_of(CellId cell) const {
  const AgentState& leaver = agents[table.leaver(cell)];
  bool covers = false;
  if (is_under_way(leaver))
    leaver.mover->for_each_cell(leaver.from, [&](CellId own) { covers |= own == cell; });
  return covers ? &leaver : nullptr;
}

const AgentState* Roster::agent_at(Cell cell) const {
  const CellId cell_id = world.atlas.find(cell);
  if (cell_id == no_cell_id || !table.has_cell(cell_id)) return nullptr;
  const AgentState& agent = agents[table[cell_id].occupant];
  return is_on_map(agent) ? &agent : nullptr;
}

// Removing a floor is one of the edits that the log cannot describe.
bool Roster::is_upset() const {
  const MoveLayer* layer = world.find_layer({});
  const auto is_gone = [&](const auto& entry) {
    return world.find_layer(entry.second.id) == nullptr;
  };
  return (layer != nullptr && (!layer->log().reaches_back_to(revision_) || !table.fits_world())) ||
         (movers_removed_ != world.movers_removed && std::ranges::any_of(movers_, is_gone));
}

void Roster::catch_up() {
  if (is_upset()) {
    drop_the_lost();
    reseat();
  }
  note_world();
}

void Roster::note_world() {
  if (const MoveLayer* layer = world.find_layer({})) revision_ = layer->log().revision();
  movers_removed_ = world.movers_removed;
}

// Whatever lists cells may list some of a floor that has gone.
void Roster::drop_the_lost() {
  for (AgentState& agent : agents) {
    if (agent.at != no_cell_id && !is_on_map(agent)) {
      agent.at = no_cell_id;
      put(agent, no_cell_id);
    }
    if (agent.history.phase == Phase::detouring || agent.history.phase == Phase::manoeuvring)
      set_phase(agent, Phase::travelling);
    if (agent.mover != nullptr && world.find_layer(agent.mover->id) != nullptr) continue;
    agent.still_at = 0;
    give_order(agent, nullptr);
    leave_mover(std::exchange(agent.mover, nullptr));
  }
  for (Manoeuvre& manoeuvre : manoeuvres) manoeuvre = {};
  for (Group& group : groups) {
    group.area.clear();
    group.needs_area = true;
  }
  paused_plan = nullptr;
}

void Roster::reseat() {
  table.clear();
  if (options.timed_moves) table.keep_leavers();
  note_world();
  for (AgentState& agent : agents) {
    if (agent.at == no_cell_id || agent.is_ghost) continue;
    const AgentIndex index = agent.index();
    agent.mover->for_each_cell(agent.at, [&](CellId cell) { table[cell].occupant = index; });
    if (!is_under_way(agent)) continue;
    const bool is_there =
        table.has_cell(agent.from) && world.atlas.place(block_of(agent.from)).stride != 0 &&
        world.atlas.floor_of(agent.from).lattice.contains(world.atlas.coords(agent.from));
    if (!is_there) agent.from = agent.at;
    agent.mover->for_each_cell(agent.from, [&](CellId cell) { table.leaver(cell) = index; });
  }
  for (const Manoeuvre& manoeuvre : manoeuvres) {
    for (const CellId cell : manoeuvre.locked) table[cell].claimant = manoeuvre.agents[0];
  }
}

}  // namespace gridwend::detail
