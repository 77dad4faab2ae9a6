#include "crowd/planner.hpp"

#include "path/route_search.hpp"

namespace gridwend::detail {
namespace {

bool wants_route(const Plan& plan, const Roster& roster) {
  return roster.blocks_in_use > small_world && plan.may_have_route() &&
         (plan.group != 0 || plan.users == 1);
}

void drop_route(Plan& plan) {
  plan.state.route.cells.clear();
  plan.state.route.is_needed = false;
  plan.needs_aim = true;
}

}  // namespace

// Briefing

void Planner::brief(AgentState& agent) {
  Intent& intent = agent.intent = {.turn = roster_.turn};
  History& history = agent.history;
  briefed_.push_back(agent.index());
  intent.status = find_wish(agent);
  if (history.phase == Phase::manoeuvring) {
    intent.stance = Stance::fixed;
  } else if (intent.wish == no_cell_id) {
    if (history.phase != Phase::resting) roster_.set_phase(agent, Phase::resting);
    history.seniority = 0;
  } else if (history.phase == Phase::resting) {
    history.phase = Phase::travelling;
  }

  const bool is_solo = roster_.soloist != no_agent;
  const bool is_busy =
      !is_solo && (agent.move_end >= roster_.until || agent.agent.speed == 0 || agent.is_ghost);
  const bool is_asleep =
      is_solo ? roster_.soloist != agent.index() : agent.wakes_at >= roster_.until;
  // One that has come to a way says so once, before anybody pushes it off the mouth.
  const bool is_new_at_way = intent.status == AgentStatus::at_way &&
                             agent.status != AgentStatus::at_way &&
                             (!is_solo || roster_.soloist == agent.index());
  if (is_busy || is_new_at_way || intent.status >= AgentStatus::in_wall) {
    intent.stance = Stance::fixed;
    if (intent.status == AgentStatus::waiting) intent.status = AgentStatus::resting;
  } else if (is_asleep && intent.wish != no_cell_id && intent.stance == Stance::open) {
    intent.stance = Stance::held;
    intent.hold = history.hold;
  }
  intent.is_active = intent.stance == Stance::open && intent.wish != no_cell_id &&
                     intent.status != AgentStatus::resting;
}

AgentStatus Planner::find_wish(AgentState& agent) {
  if (agent.at == no_cell_id) return AgentStatus::off_map;
  if (agent.mover->graph.entry(agent.at) == 0)
    return roster_.world.atlas.is_loaded(agent.cell) ? AgentStatus::in_wall : AgentStatus::off_map;
  Plan* plan = reviewed_plan(agent);
  if (plan == nullptr) return AgentStatus::idle;
  bool is_waiting = is_due(*plan, agent);
  if (is_waiting && roster_.options.budget == no_budget) is_waiting = !prepare(*plan, agent);

  Intent& intent = agent.intent;
  const FieldReader& map = plan->reader;
  CellId next = no_cell_id;
  if (plan->is_readable && (plan->is_own || map.leads_on(agent.cell.floor))) {
    if (!plan->is_own || plan->map.is_settled()) intent.nearby = map.costs_in(block_of(agent.at));
    intent.cost = map.cost(agent.at);
    if (plan->ends_at(agent.at, intent.cost) && !plan->needs_aim) {
      if (plan->group != 0) intent.wish = groups_.settling_move(agent);
      return AgentStatus::arrived;
    }
    next = is_waiting || !plan->is_own ? map.likely_next(agent.at) : map.next(agent.at);
    is_waiting |= !plan->is_own && !map.is_complete() && intent.cost == no_way;
  }
  if (next == no_cell_id) {
    if (is_waiting || plan->order->field.is_awaited) return AgentStatus::planning;
    const bool is_too_far = plan->is_own && plan->map.is_too_far(agent.at);
    return is_too_far ? AgentStatus::too_far : AgentStatus::no_route;
  }
  // An agent on a cell that its field's overlay blocks is led off it.
  if (intent.cost == no_way) intent.cost = highest_cost;

  if (agent.history.phase == Phase::detouring) {
    intent.wish = roster_.trails.front(agent.history.detail);
    if (step_cost(Roster::graph(agent), agent.at, intent.wish, roster_.ways) != no_way)
      return AgentStatus::waiting;
    intent.wish = no_cell_id;
    roster_.set_phase(agent, Phase::travelling);
  }
  if (untaken_way(map.graph(), agent.at, next, roster_.ways)) {
    intent.exit = next;
    return AgentStatus::at_way;
  }
  intent.wish = next;
  return plan->group != 0 ? groups_.keep_formation(agent) : AgentStatus::waiting;
}

Cost Planner::exact_cost(Plan& plan, CellId cell_id) {
  if (plan.turn != roster_.turn) review(plan);
  if (plan.needs_aim) aim(plan);
  Allowance unlimited_work;
  if (plan.map.lacks(cell_id)) plan.map.cover(cell_id, unlimited_work);
  plan.reader = plan.map.reader();
  plan.is_readable = true;
  return plan.reader.cost(cell_id);
}

// Following the world

Plan* Planner::reviewed_plan(AgentState& agent) {
  Plan* plan = agent.plan;
  if (plan == nullptr || plan->turn == roster_.turn) return plan;
  const std::uint64_t version = agent.mover->revision() + roster_.world.atlas.layout_revision();
  if (plan->reviewed_at == version && plan->users == 1) return plan;
  const Order& order = *plan->order;
  if (order.kind == Order::Kind::hunt     ? roster_.find(order.target) == nullptr
      : order.kind == Order::Kind::follow ? order.field.has_gone()
                                          : false) {
    roster_.give_order(agent, nullptr);
    return nullptr;
  }
  review(*plan);
  plan->reviewed_at = order.kind == Order::Kind::go_to && plan->users == 1 ? version : 0;
  return plan;
}

namespace {

/// Returns a number that changes when one of an order's cells is loaded or unloaded.
std::uint32_t loaded_goals(const Atlas& atlas, const Order& order) {
  std::uint32_t hash = no_cell_id;
  if (!atlas.has_endless_floor()) return hash;
  for (const Cell cell : order.cells.empty() ? std::span(&order.cell, 1) : std::span(order.cells))
    hash = std::uint32_t(hashed(hash, int(atlas.is_loaded(cell))));
  return hash;
}

}  // namespace

void Planner::review(Plan& plan) {
  const Order& order = *plan.order;
  PlanState& state = plan.state;
  if (!plan.is_own) {
    plan.turn = roster_.turn;
    if (order.field.is_awaited) return;
    plan.reader = FieldReader(*order.field.state.lock());
    plan.is_readable = plan.is_last_leg = true;
    return;
  }
  const Atlas& atlas = roster_.world.atlas;
  const MoveLayer& layer = *roster_.world.find_layer(plan.mover_id);
  if (plan.is_outdated(layer)) {
    plan.renew();
    state.floors_born = atlas.floors_born();
    state.edits.skip_to_end(plan.logs(layer));
    forget_route(plan);
  } else if (!state.edits.is_at_end(plan.logs(layer)) || order.is_on_foot) {
    follow_edits(plan, layer);
  }
  plan.turn = roster_.turn;
  const std::uint32_t anchor = order.kind == Order::Kind::hunt
                                   ? roster_.agents[order.target.slot + 1].at
                               : order.group != 0 ? roster_.groups[order.group].version
                                                  : loaded_goals(atlas, order);
  plan.needs_aim |= std::exchange(state.anchor, anchor) != anchor;
  if ((state.route.is_needed || !state.route.cells.empty()) && !wants_route(plan, roster_)) {
    if (roster_.paused_plan == &plan) roster_.paused_plan = nullptr;
    drop_route(plan);
  }
}

const Graph& Planner::graph_of(const Plan& plan, const MoveLayer& layer) {
  overlay_.layers.assign(plan.order->layers.begin(), plan.order->layers.end());
  graph_.reset(layer, &overlay_);
  return graph_;
}

void Planner::follow_edits(Plan& plan, const MoveLayer& layer) {
  Route& route = plan.state.route;
  const MoveLogs logs = plan.logs(layer);
  const Graph& graph = graph_of(plan, layer);
  route.is_eased |= !plan.state.edits.has_read_layers(logs);
  const auto breaks_route = [&](BlockId block) {
    if (route.cells.empty() || !route.blocks[Route::hash_of_block(block)]) return false;
    for (std::size_t i = route.leg_start + 1; i < route.cells.size(); ++i) {
      if ((block_of(route.cells[i - 1]) == block || block_of(route.cells[i]) == block) &&
          !graph.move_cost(route.cells[i - 1], route.cells[i]))
        return true;
    }
    return false;
  };
  plan.state.edits.for_each_unread(logs, [&](const Change& change) {
    if (!route.is_needed && breaks_route(change.block)) forget_route(plan);
  });
  plan.state.edits.skip_to_end(logs);
  if (!plan.needs_aim) plan.map.follow_edits();
}

void Planner::forget_route(Plan& plan) {
  if (roster_.paused_plan == &plan) roster_.paused_plan = nullptr;
  if (!wants_route(plan, roster_)) return;
  drop_route(plan);
  plan.is_readable = false;
  plan.state.route.is_needed = true;
  plan.state.route.is_for_own_mover = false;
}

void Planner::lengthen_leg(Plan& plan) {
  Route& route = plan.state.route;
  if (route.cells.empty() || plan.needs_aim) return;
  route.leg_end += plan.leg_size().margin;
  route.leg_floors = {};
  if (route.leg_end + 1 >= route.cells.size()) route.cells.clear();
  plan.needs_aim = true;
}

void Planner::widen_leg(Plan& plan) {
  Route& route = plan.state.route;
  if (!route.cells.empty() && std::exchange(route.leg_floors, {}) != FloorRange{})
    plan.needs_aim = true;
}

// The budget

void Planner::begin_turn() {
  const Work budget = roster_.allowance.left = roster_.options.budget;
  const auto enlist = [&](AgentState& agent) {
    const bool can_act = agent.at != no_cell_id && agent.mover->graph.entry(agent.at) != 0;
    Plan* plan = can_act ? reviewed_plan(agent) : nullptr;
    if (plan != nullptr && is_due(*plan, agent) && (budget != no_budget || !is_met(*plan, agent))) {
      waiting_.push_back(agent.index());
    } else {
      agent.claim = {};
    }
  };
  // Half of a budget is kept back if a search for a detour or a manoeuvre has had to wait.
  const Work kept = budget != no_budget && roster_.is_search_waiting ? (budget + 1) / 2 : 0;
  roster_.allowance.left -= kept;
  roster_.update_hierarchies();
  groups_.begin_turn();
  briefed_.clear();
  waiting_.clear();
  if (roster_.soloist != no_agent) {
    enlist(roster_.agents[roster_.soloist]);
  } else if (budget != no_budget) {
    for (AgentState& agent : roster_.agents) enlist(agent);
  } else {
    // A group shares its legs, so they must be settled before any member reads them.
    for (const Group& group : roster_.groups) {
      for (const AgentIndex member : group.members) enlist(roster_.agents[member]);
    }
  }
  std::ranges::sort(waiting_, {}, [&](AgentIndex index) {
    return std::pair(roster_.agents[index].claim.ticket - 1,
                     roster_.agents[index].at);  // 0 comes last.
  });
  for (const AgentIndex index : waiting_) {
    AgentState& agent = roster_.agents[index];
    if (budget == no_budget) {
      agent.claim = {};
      if (is_due(*agent.plan, agent)) prepare(*agent.plan, agent);
      continue;
    }
    if (agent.claim.ticket == 0) agent.claim.ticket = ++roster_.last_ticket;
    if (!roster_.allowance.is_spent()) serve(agent);
  }
  roster_.allowance.left += kept;
}

bool Planner::is_due(Plan& plan, const AgentState& agent) {
  if (!plan.is_own) return false;
  if (plan.needs_aim || !plan.map.is_current()) return true;
  const Cost here = plan.reader.cost(agent.at);
  if (here != no_way) return here <= plan.handover;
  return plan.map.lacks(agent.at) || (!plan.is_last_leg && groups_.may_arrive(agent));
}

// Without a budget a map is only a cache. So it is brought up to date before the agent is judged,
// or how far it happened to reach would decide the order in which agents change the route.
bool Planner::is_met(Plan& plan, const AgentState& agent) {
  if (plan.state.route.is_needed || awaits_area(plan)) return false;
  cover_leg(plan, agent);
  return !is_due(plan, agent);
}

// Without a budget the old area serves until the group's next turn.
bool Planner::awaits_area(const Plan& plan) const {
  const Group& group = roster_.groups[plan.group];
  return plan.group != 0 && group.needs_area &&
         (roster_.options.budget != no_budget || group.area.empty());
}

// Steady edits, or a target that keeps moving, would undo a map as fast as a fixed budget made it.
void Planner::serve(AgentState& agent) {
  Plan& plan = *agent.plan;
  Allowance& allowance = roster_.allowance;
  BudgetClaim& claim = agent.claim;
  const Work lent =
      std::min(std::min(roster_.options.budget, Work{1} << 30) *
                   ((Work{1} << claim.setbacks / BudgetClaim::setbacks_per_doubling) - 1),
               no_budget - allowance.left);
  allowance.left += lent;
  const bool is_done = !is_due(plan, agent) || prepare(plan, agent);
  allowance.left -= lent;
  if (is_done) {
    claim = {};
    return;
  }
  const auto upsets = std::uint16_t(plan.map.upsets());
  const Cost frontier = plan.map.reader().final_below();
  const bool was_upset = std::exchange(claim.upsets, upsets) != upsets;
  claim.setbacks +=
      int(was_upset && frontier <= claim.farthest && claim.setbacks < BudgetClaim::most_setbacks);
  claim.farthest = std::max(claim.farthest, frontier);
}

// Making maps and routes

// It returns false if the allowance ran out first. Another call goes on from there.
bool Planner::prepare(Plan& plan, const AgentState& agent) {
  Route& route = plan.state.route;
  if (awaits_area(plan)) return false;
  for (bool is_fresh = false;;) {
    for (; route.is_needed; is_fresh = true) {
      if (!find_route(plan, agent)) return false;
    }
    if (!cover_leg(plan, agent)) return false;
    if (plan.is_last_leg) return true;

    const Cost here = plan.reader.cost(agent.at);
    if (here != no_way) {
      if (here > plan.handover) return true;
      begin_next_leg(plan, agent);
    } else if (!groups_.may_arrive(agent)) {
      return true;
    } else if (is_fresh || plan.users > 1) {
      drop_route(plan);  // A map of the whole way serves everyone, and tells of an overflow.
    } else {
      forget_route(plan);
    }
  }
}

// It returns false if the allowance ran out first.
bool Planner::cover_leg(Plan& plan, const AgentState& agent) {
  if (plan.needs_aim) aim(plan);
  const Route& route = plan.state.route;
  const CellId mark =
      plan.is_last_leg ? agent.at : route.cells[route.leg_end - plan.leg_size().margin];
  Allowance& allowance = roster_.map_allowance();
  const bool is_covered = plan.map.cover(agent.at, allowance) && plan.map.cover(mark, allowance);
  plan.reader = plan.map.reader();
  plan.is_readable = plan.map.is_readable() && plan.map.is_current();
  plan.handover = plan.is_last_leg ? -1 : is_covered ? plan.reader.cost(mark) : highest_cost;
  return is_covered;
}

Target Planner::final_target(const Plan& plan) {
  const Order& order = *plan.order;
  const Atlas& atlas = roster_.world.atlas;
  if (order.group != 0) return groups_.target(roster_.groups[order.group], plan.mover_id, target_);
  if (order.kind == Order::Kind::go_to) return list_target(atlas, order, target_);
  const AgentState& quarry = *roster_.find(order.target);
  target_.clear();
  if (quarry.at != no_cell_id)
    quarry.mover->for_each_cell(quarry.at, [&](CellId cell) { target_.push_back(cell); });
  return {Target::Kind::beside, target_};
}

void Planner::aim(Plan& plan) {
  const Route& route = plan.state.route;
  plan.is_last_leg = route.cells.empty();
  // A group's members may be anywhere, and a world with no ways has nothing to leave out.
  const bool is_confined = !plan.is_last_leg && plan.group == 0 && roster_.world.atlas.has_ways();
  plan.map.keep_to(is_confined ? route.leg_floors : FloorRange{});
  plan.map.aim(plan.is_last_leg ? final_target(plan)
                                : Target{Target::Kind::any_of, {&route.cells[route.leg_end], 1}});
  plan.needs_aim = false;
  plan.handover = plan.is_last_leg ? -1 : highest_cost;
  plan.is_readable &= plan.map.is_current();
  if (plan.group == 0) return;
  // Members that have been briefed already must not read the costs of the last leg.
  for (const AgentIndex index : briefed_) {
    if (roster_.agents[index].plan == &plan) roster_.agents[index].intent.nearby = {};
  }
}

// All the movers of a group try the route of the largest first, so that they keep together.
bool Planner::find_route(Plan& plan, const AgentState& agent, std::int64_t to_beat) {
  if (roster_.allowance.is_spent()) return false;
  if (roster_.paused_plan != nullptr) {
    // A search that an edit has undone doubles what it is given.
    Finder& finder = *roster_.paused_mover->finder;
    const Work before = finder.work_done();
    const Work left = roster_.allowance.left;
    roster_.paused_mover->search().set_hierarchy(roster_.hierarchy_for(*roster_.paused_mover));
    finish_search(finder.resume(found_, left == no_budget ? left : left / 2 + 1), before);
    return true;
  }
  const Atlas& atlas = roster_.world.atlas;
  const Group* group = plan.order->group != 0 ? &roster_.groups[plan.order->group] : nullptr;
  const bool follows_lead = group != nullptr && !plan.state.route.is_for_own_mover &&
                            plan.order->straggler == no_agent &&
                            roster_.agents[group->lead].at != no_cell_id;
  const AgentState& first = follows_lead ? roster_.agents[group->lead] : agent;
  Target target =
      group != nullptr ? groups_.target(*group, first.mover->id, target_) : final_target(plan);
  target.layers = first.mover->overlay.layers;
  list_target_goals(first.mover->graph.layer(), target, goals_);
  if (group != nullptr) goals_.resize(std::min<std::size_t>(goals_.size(), 1));
  goal_cells_.clear();
  for (const CellId goal : goals_) goal_cells_.push_back(atlas.cell(goal));
  const auto is_close = [&](Cell goal) {
    return goal.floor == first.cell.floor &&
           atlas.grid().distance(first.cell, goal) <= int(plan.leg_size().length);
  };
  if (goals_.empty() || std::ranges::any_of(goal_cells_, is_close)) {
    drop_route(plan);
    return true;
  }
  plan.state.route.is_for_own_mover = first.mover == agent.mover;
  roster_.paused_plan = &plan;
  roster_.paused_mover = first.mover;
  Finder& finder = *first.mover->finder;
  const Work before = finder.work_done();
  const Destination to = goals_.size() == 1 ? goal_cells_[0] : Destination::any_of(goal_cells_);
  atlas.cost_layers().list_live(target.layers, overlay_.layers);
  const PathOptions options{.overlay = overlay_.layers.empty() ? nullptr : &overlay_,
                            .budget = roster_.allowance.left,
                            .hierarchy = roster_.hierarchy_for(*first.mover)};
  finish_search(finder.find(first.cell, to, options, found_), before, to_beat);
  return true;
}

void Planner::finish_search(const Result<void>& outcome, Work work_before, std::int64_t to_beat) {
  if (!outcome) found_.cells.clear();
  roster_.allowance.charge(roster_.paused_mover->finder->work_done() - work_before +
                           Work(found_.cells.size()) + 1);
  if (outcome && found_.status == PathStatus::budget_spent) return;

  Plan& plan = *std::exchange(roster_.paused_plan, nullptr);
  Route& route = plan.state.route;
  const MoveLayer& layer = *roster_.world.find_layer(plan.mover_id);
  if (!found_.cells.empty() && found_.cost >= to_beat) return route.set_eased(false, layer.log());
  drop_route(plan);
  for (const Cell cell : found_.cells) route.cells.push_back(layer.atlas().find(cell));
  route.list_blocks();
  if (!route.is_for_own_mover) {
    const Graph& graph = graph_of(plan, layer);
    const auto is_unfit = [&](CellId from, CellId to) { return !graph.move_cost(from, to); };
    route.is_needed = route.is_for_own_mover =
        route.cells.empty() ||
        std::ranges::adjacent_find(route.cells, is_unfit) != route.cells.end();
  }
  route.set_eased(false, layer.log());
  route.leg_start = 0;
  route.leg_end = plan.leg_size().length;
  // With no route, or an overflow, a map of the whole way tells which.
  if (route.is_needed || route.leg_end + 1 >= route.cells.size()) return route.cells.clear();
  route.leg_floors = {found_.cells[0].floor, found_.cells[0].floor};
  include_floors(route, 0);
}

void Planner::include_floors(Route& route, std::uint32_t from) const {
  for (std::size_t i = from; i <= route.leg_end && i < route.cells.size(); ++i)
    route.leg_floors.include(roster_.world.atlas.place(block_of(route.cells[i])).floor);
}

std::int64_t Planner::cost_by_route(const Plan& plan, const AgentState& agent,
                                    std::uint32_t leg_end) {
  const Vector<CellId>& cells = plan.state.route.cells;
  std::int64_t total = plan.reader.cost(agent.at);
  for (std::size_t i = leg_end + 1; i < cells.size(); ++i)
    total += agent.mover->graph.move_cost(cells[i - 1], cells[i]).value_or(no_way);
  return total;
}

// A short cut is looked for only if an edit may have opened one, and nobody waits for the budget. A
// route from a hierarchy must be cheaper than the old one, or the agent could go to and fro for
// ever.
void Planner::begin_next_leg(Plan& plan, const AgentState& agent) {
  Route& route = plan.state.route;
  const auto [length, margin] = plan.leg_size();
  const bool has_spare_work =
      roster_.paused_plan == nullptr && roster_.allowance.left >= roster_.options.budget / 2;
  const bool may_be_shorter = route.may_be_shorter(agent.mover->graph.layer().log());
  const std::uint32_t last_end = route.leg_end;
  route.leg_start = route.leg_end - margin;
  route.leg_end = route.leg_start + length;
  // The agent need not be on the route. It comes back to it by the map of the leg that ends here.
  route.leg_floors = {agent.cell.floor, agent.cell.floor};
  const Atlas& atlas = roster_.world.atlas;
  for (CellId at = agent.at; at != no_cell_id && atlas.has_ways(); at = plan.reader.next(at))
    route.leg_floors.include(atlas.place(block_of(at)).floor);
  include_floors(route, route.leg_start);
  if (route.leg_end + 1 >= route.cells.size()) route.cells.clear();
  plan.needs_aim = true;
  if (!may_be_shorter || !has_spare_work || route.cells.empty() || plan.order->group != 0) return;
  const bool is_exact = roster_.hierarchy_for(*agent.mover) == nullptr;
  find_route(plan, agent, is_exact ? no_way : cost_by_route(plan, agent, last_end));
  roster_.paused_plan = nullptr;  // If the budget ran out, the old route still serves.
}

}  // namespace gridwend::detail
