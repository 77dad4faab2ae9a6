#include "gridwend/capi/crowd.h"

#include "capi/field.hpp"
#include "gridwend/crowd/crowd.hpp"

using namespace gridwend;
using namespace gridwend::capi;

/// A base, so that the fields outlive the crowd that follows them.
struct FollowedFields {
  std::vector<std::shared_ptr<void>> by_slot;
};

struct gw_crowd : FollowedFields, Tenant<Crowd> {
  using Tenant::Tenant;

  /// Changes an agent's order, and keeps its field if it has one.
  template <class... Parameters, class... Arguments>
  void order(gw_id id, const gw_field* field, Result<void> (Crowd::*give)(AgentId, Parameters...),
             const Arguments&... arguments) {
    const auto agent = id_of<AgentId>(id);
    checked((object.*give)(agent, arguments...));
    if (agent.slot >= by_slot.size()) by_slot.resize(agent.slot + 1);
    by_slot[agent.slot] = hold(field);
  }
};

namespace {

Agent agent_of(const gw_agent* agent) {
  return agent != nullptr ? Agent{agent->priority, agent->speed, agent->team, agent->pushable != 0}
                          : Agent{};
}

gw_agent agent_to_c(const Agent& agent) {
  return {agent.priority, agent.speed, agent.team, agent.pushable};
}

gw_agent_move move_to_c(const AgentMove& move) {
  return {to_c(move.agent), to_c(move.blocker), to_c(move.way),  to_c(move.from),
          to_c(move.to),    to_c(move.exit),    int(move.status)};
}

}  // namespace

static_assert(GW_AGENT_OFF_MAP == int(AgentStatus::off_map));

void gw_agent_defaults(gw_agent* agent) {
  if (agent != nullptr) *agent = agent_to_c({});
}

void gw_crowd_options_defaults(gw_crowd_options* options) {
  const CrowdOptions usual;
  if (options != nullptr)
    *options = {usual.crowding,    usual.patience,   usual.top_speed,
                usual.allies_swap, usual.max_agents, usual.budget};
}

gw_status gw_crowd_create(const gw_world* world, gw_crowd** crowd) {
  return guarded([&] { create(crowd, world); });
}

void gw_crowd_free(gw_crowd* crowd) { release(crowd); }

gw_status gw_crowd_set_options(gw_crowd* crowd, const gw_crowd_options* options) {
  return guarded([&] {
    const gw_crowd_options wish = given(options, gw_crowd_options_defaults);
    checked(GW_AT(crowd).object.set_options({wish.crowding, wish.patience, wish.top_speed,
                                             wish.allies_swap != 0, wish.max_agents, wish.budget}));
  });
}

gw_status gw_crowd_add(gw_crowd* crowd, gw_cell cell, const gw_agent* agent, gw_id mover,
                       gw_id* id) {
  return guarded([&] {
    gw_id& added = GW_AT(id);
    added = to_c(checked(GW_AT(crowd).object.add(from_c(cell), agent_of(agent), mover_of(mover))));
  });
}

gw_status gw_crowd_remove(gw_crowd* crowd, gw_id id) {
  return guarded([&] { GW_AT(crowd).order(id, nullptr, &Crowd::remove); });
}

gw_status gw_crowd_replace(gw_crowd* crowd, gw_id id, const gw_agent* agent) {
  return guarded(
      [&] { checked(GW_AT(crowd).object.replace(id_of<AgentId>(id), agent_of(agent))); });
}

gw_status gw_crowd_place(gw_crowd* crowd, gw_id id, gw_cell cell) {
  return guarded([&] { checked(GW_AT(crowd).object.place(id_of<AgentId>(id), from_c(cell))); });
}

gw_status gw_crowd_withdraw(gw_crowd* crowd, gw_id id) {
  return guarded([&] { checked(GW_AT(crowd).object.withdraw(id_of<AgentId>(id))); });
}

gw_status gw_crowd_go_to(gw_crowd* crowd, gw_id id, gw_cell goal) {
  return guarded([&] { GW_AT(crowd).order(id, nullptr, &Crowd::go_to, from_c(goal)); });
}

gw_status gw_crowd_go_next_to(gw_crowd* crowd, gw_id id, gw_cell target) {
  return guarded([&] { GW_AT(crowd).order(id, nullptr, &Crowd::go_next_to, from_c(target)); });
}

gw_status gw_crowd_hunt(gw_crowd* crowd, gw_id id, gw_id target) {
  return guarded([&] { GW_AT(crowd).order(id, nullptr, &Crowd::hunt, id_of<AgentId>(target)); });
}

gw_status gw_crowd_follow(gw_crowd* crowd, gw_id id, const gw_field* field) {
  return guarded([&] { GW_AT(crowd).order(id, field, &Crowd::follow, GW_AT(field).object); });
}

gw_status gw_crowd_stop(gw_crowd* crowd, gw_id id) {
  return guarded([&] { GW_AT(crowd).order(id, nullptr, &Crowd::stop); });
}

gw_status gw_crowd_step(gw_crowd* crowd, gw_id id, gw_agent_move* out, size_t capacity,
                        size_t* count) {
  return guarded([&] {
    Crowd& agents = GW_AT(crowd).object;
    const Buffer moves(out, capacity, count);
    moves.require(agents.size());
    moves.fill(id == 0 ? agents.step() : checked(agents.step(id_of<AgentId>(id))), move_to_c);
  });
}

gw_status gw_crowd_agents(const gw_crowd* crowd, gw_id* out, size_t capacity, size_t* count) {
  return guarded([&] { Buffer(out, capacity, count).fill(GW_AT(crowd).object.agents(), id_to_c); });
}

gw_status gw_crowd_agent(const gw_crowd* crowd, gw_id id, gw_agent* agent, gw_cell* cell) {
  return guarded([&] {
    const Crowd& agents = GW_AT(crowd).object;
    GW_AT(agent) =
        agent_to_c(present(agents.agent(id_of<AgentId>(id)), ErrorCode::stale_id, "agent ", id));
    GW_AT(cell) = to_c(agents.cell(id_of<AgentId>(id)));
  });
}

gw_status gw_crowd_agent_at(const gw_crowd* crowd, gw_cell cell, gw_id* id) {
  return guarded([&] { GW_AT(id) = to_c(GW_AT(crowd).object.agent_at(from_c(cell))); });
}

gw_status gw_crowd_work_done(const gw_crowd* crowd, int64_t* work) {
  return guarded([&] { GW_AT(work) = GW_AT(crowd).object.work_done(); });
}
