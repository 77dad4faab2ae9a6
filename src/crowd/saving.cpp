// A roster in a save. The reservation table, the members of groups and all else that follows from
// the agents is derived on loading, which is also where a forged save is found out.

#include "crowd/saving.hpp"

#include "crowd/exchange.hpp"
#include "grid/serializing.hpp"
#include "path/route_search.hpp"
#include "world/serializing.hpp"

namespace gridwend::detail {
namespace {

// No game comes near these, and sums and products of values within them do not overflow.
constexpr Ticks latest_tick = Ticks{1} << 61;
constexpr Ticks longest_stride = Ticks{1} << 50;
constexpr std::int64_t largest_count = std::int64_t{1} << 48;
constexpr int largest_offset = 1 << 24;

bool is_modest(Offset offset, int most = largest_offset) {
  return is_between(offset.x, -most, most) && is_between(offset.y, -most, most);
}

}  // namespace

void RosterArchive::transfer() {
  Roster& roster = roster_;
  archive_(roster.ids, roster.turn, roster.now, roster.last_seniority, roster.last_ticket,
           roster.changes, roster.changes_before, roster.changed_in, roster.edits,
           roster.search_credit, roster.is_search_waiting, roster.allowance.spent);
  archive_.require(is_between(roster.now, 0, latest_tick) &&
                       is_between(roster.search_credit, -largest_count, largest_count) &&
                       is_between(roster.allowance.spent, 0, no_budget / 2),
                   "a crowd's clock or counter is out of range");
  roster.serialize_cursor(archive_);
  transfer_groups();
  transfer_plans();
  transfer_agents();
  transfer_manoeuvres();
  transfer_ranking();
  transfer_paused_search();
  if (!archive_.is_loading() || !archive_.ok()) return;
  check_groups();
  for (Plan* plan : plans_) {
    archive_.require(plan->users > 1, "a plan has no agent");
    roster.leave_plan(plan);
  }
}

void RosterArchive::transfer_position(CellId& cell_id) {
  CellId stored = cell_id + 1;  // The usual `no_cell_id` becomes the shortest number.
  archive_(stored);
  if (archive_.is_loading() &&
      archive_.require(stored == 0 || atlas_.holds(stored - 1), "a cell is off the map"))
    cell_id = stored - 1;
}

const MoveLayer* RosterArchive::transfer_mover(MoverId& mover) {
  archive_(mover);
  if (!mover) return nullptr;
  if (archive_.is_loading() && rename_) mover = (*rename_)(mover);
  const MoveLayer* layer = roster_.world.find_layer(mover);
  archive_.require(layer != nullptr, "a mover is not in the world");
  return layer;
}

void RosterArchive::transfer_groups() {
  Vector<Group>& groups = roster_.groups;
  archive_.list(groups.size() - 1, [&](std::size_t i) {
    Group& group = archive_.is_loading() ? groups.emplace_back() : groups[i + 1];
    archive_.nest([&] {
      archive_(group.size);
      if (group.size == 0) return;
      group.place.serialize(archive_, fields);
      archive_(group.room, group.reach, group.version, group.needs_area, group.area_revision,
               group.heading, group.builder, group.lead, group.centre, group.wishes);
      transfer_position(group.origin);
      serialize_cells(archive_, atlas_, group.area);
      archive_.require(group.place.kind == Order::Kind::go_to &&
                           is_between(group.room, 0, largest_count) &&
                           is_modest(group.centre, max_coordinate) && is_modest(group.heading) &&
                           is_modest(group.wishes),
                       "a group is out of range");
    });
  });
  archive_(roster_.vacant_groups);
}

void RosterArchive::check_groups() {
  Vector<Group>& groups = roster_.groups;
  for (const AgentState& agent : roster_.agents) {
    if (const std::uint32_t number = Roster::group_of(agent))
      groups[number].members.push_back(agent.index());
  }
  Vector<std::uint32_t> vacant;
  for (std::uint32_t number = 1; number < groups.size(); ++number) {
    const Group& group = groups[number];
    archive_.require(group.size == std::ssize(group.members) && group.lead < roster_.agents.size(),
                     "a group has other members than it says");
    if (group.size == 0) vacant.push_back(number);
  }
  Vector<std::uint32_t> listed = roster_.vacant_groups;
  std::ranges::sort(listed);
  archive_.require(listed == vacant, "the vacant groups are not those that are listed");
}

// Plans are numbered in the order of their first agents. While loading, the list holds each once.
void RosterArchive::transfer_plans() {
  for (const AgentState& agent : roster_.agents) {
    if (agent.plan != nullptr && numbers_.emplace(agent.plan, plans_.size() + 1).second)
      plans_.push_back(agent.plan);
  }
  archive_.list(plans_.size(), [&](std::size_t i) {
    archive_.nest([&] {
      Order order = archive_.is_loading() ? Order() : *plans_[i]->order;
      MoverId mover = archive_.is_loading() ? MoverId() : plans_[i]->mover_id;
      order.serialize(archive_, fields);
      const MoveLayer* layer = transfer_mover(mover);
      const bool has_group = order.kind != Order::Kind::gather ||
                             (order.group != 0 && order.group < roster_.groups.size());
      if (!archive_.require(layer != nullptr && has_group, "a plan has no mover or no group"))
        return;
      if (archive_.is_loading()) {
        plans_.push_back(&roster_.join_plan(order, mover));
        if (!archive_.require(plans_[i]->users == 1, "a plan is listed twice")) return;
      }
      plans_[i]->serialize(archive_, *layer, roster_.keeps_maps);
    });
  });
}

void RosterArchive::transfer_plan(Plan*& plan) {
  std::size_t number = plan != nullptr ? numbers_.at(plan) : 0;
  archive_(UpTo{number, plans_.size()});
  if (archive_.is_loading() && number != 0) plan = plans_[number - 1];
}

void RosterArchive::transfer_agents() {
  Vector<AgentState>& agents = roster_.agents;
  archive_.list(agents.size() - 1, [&](std::size_t i) {
    if (archive_.is_loading()) roster_.add_slot();
    AgentState& agent = agents[i + 1];
    archive_.nest([&] {
      archive_(agent.id);
      if (agent.id && archive_.require(agent.id.slot == i && roster_.ids.find(agent.id) != nullptr,
                                       "an agent is not in the slot of its id"))
        transfer_agent(agent);
    });
  });
  if (!archive_.is_loading()) return;
  std::size_t ids = 0;
  roster_.ids.for_each([&](AgentId, std::monostate) { ++ids; });
  const auto has_blocker = [&](const AgentState& one) {
    return one.intent.blocker < agents.size();
  };
  archive_.require(ids == roster_.size && std::ranges::all_of(agents, has_blocker),
                   "an id or a blocker has no agent");
}

void RosterArchive::transfer_agent(AgentState& agent) {
  MoverId mover = agent.mover != nullptr ? agent.mover->id : MoverId();
  bool is_point = agent.mover != nullptr && agent.mover->is_point;
  bool is_still = agent.mover != nullptr && agent.is_still();
  std::vector<LayerWeight> layers;
  if (agent.mover != nullptr) layers = agent.mover->overlay.layers;
  transfer_mover(mover);
  archive_(layers);
  transfer_plan(agent.plan);
  transfer_position(agent.at);
  transfer_position(agent.from);
  if (agent.at == no_cell_id) archive_(agent.cell);
  if (agent.at == no_cell_id && roster_.world.atlas.has_endless_floor()) archive_(agent.is_parked);
  if (agent.is_parked && roster_.world.atlas.has_endless_floor()) archive_(agent.floor_born);
  if (archive_.is_loading()) roster_.has_parked_agents |= agent.is_parked;
  archive_(is_point, is_still, agent.is_ghost, agent.agent.priority, agent.agent.speed,
           agent.agent.team, agent.agent.pushable, UpTo{agent.status, AgentStatus::off_map},
           agent.intent.blocker, agent.place, agent.claim.ticket, agent.claim.farthest,
           agent.claim.upsets, UpTo{agent.claim.setbacks, BudgetClaim::most_setbacks});
  archive_.nest([&] { archive_(agent.move_start, agent.move_end, agent.wakes_at, agent.stride); });
  transfer_history(agent.history);
  if (!archive_.ok()) return;

  if (archive_.is_loading()) {
    ++roster_.size;
    if (agent.plan != nullptr) ++agent.plan->users;
    agent.mover = roster_.join_mover(mover, is_point, layers);
    agent.is_large = agent.mover != nullptr && agent.mover->is_large;
    if (agent.mover != nullptr) agent.set_still(is_still);
    if (!check_agent(agent) || agent.at == no_cell_id) return;
    roster_.note_cell(agent);
    if (!archive_.require(agent.is_ghost || roster_.table.first_under(agent, agent.at) == no_agent,
                          "two agents overlap"))
      return;
    roster_.occupy(agent);
  }
  transfer_leaving(agent);
}

bool RosterArchive::check_agent(const AgentState& agent) {
  const bool is_placed = agent.at != no_cell_id;
  const bool has_sound_plan =
      agent.plan == nullptr ||
      (agent.mover != nullptr && agent.plan->mover_id == agent.mover->id &&
       agent.plan->quarry != agent.id &&
       (!agent.plan->is_own ||
        std::ranges::equal(agent.plan->order->layers, agent.mover->overlay.layers)));
  const bool has_sound_times =
      is_between(agent.stride, 1, longest_stride) && is_between(agent.move_start, 0, roster_.now) &&
      is_between(agent.move_end, 0, 2 * latest_tick) &&
      (!roster_.is_under_way(agent) || roster_.now - agent.move_start <= 4 * longest_stride);
  return archive_.require(is_placed == (agent.from != no_cell_id) &&
                              (!is_placed || agent.mover != nullptr) && is_modest(agent.place),
                          "an agent has no sound place") &&
         archive_.require(has_sound_plan, "an agent has a plan that is not for it") &&
         archive_.require(has_sound_times, "an agent's times are out of range");
}

void RosterArchive::transfer_history(History& history) {
  archive_(history.seniority, history.setback, history.stall, history.search_at,
           UpTo{history.phase, Phase::blocked}, UpTo{history.hold, Hold::contested});
  archive_.require(is_between(history.setback, 0, largest_count), "a setback is out of range");
  if (history.phase != Phase::detouring) return archive_(history.detail);
  Trails& trails = roster_.trails;
  Vector<CellId> cells;
  trails.for_each(history.detail, [&](CellId cell_id) { cells.push_back(cell_id); });
  serialize_cells(archive_, atlas_, cells);
  if (!archive_.is_loading() || !archive_.require(!cells.empty(), "a detour is empty")) return;
  std::for_each(cells.rbegin(), cells.rend(),
                [&](CellId cell_id) { trails.push_front(history.detail, cell_id); });
}

// Another agent may have been put on a cell that this one is leaving, and have left it since.
void RosterArchive::transfer_leaving(const AgentState& agent) {
  if (!roster_.is_under_way(agent)) return;
  agent.mover->for_each_cell(agent.from, [&](CellId cell) {
    bool is_last = roster_.table.leaver(cell) == agent.index();
    archive_(is_last);
    if (archive_.is_loading() && is_last) roster_.table.leaver(cell) = agent.index();
  });
}

void RosterArchive::transfer_manoeuvres() {
  Vector<Manoeuvre>& all = roster_.manoeuvres;
  std::size_t count = all.size();
  while (count > 0 && all[count - 1].agents.empty()) --count;
  archive_.list(count, [&](std::size_t number) {
    if (!archive_.require(number < most_manoeuvres, "there are too many manoeuvres")) return;
    Manoeuvre& manoeuvre = archive_.is_loading() ? all.emplace_back() : all[number];
    archive_.nest([&] { transfer_manoeuvre(manoeuvre); });
  });
  if (!archive_.is_loading()) return;
  const auto has_part = [&](const AgentState& agent) {
    const History& history = agent.history;
    return history.phase != Phase::manoeuvring ||
           (history.detail < all.size() && agent.at != no_cell_id && !agent.is_ghost &&
            std::ranges::count(all[history.detail].agents, agent.index()) == 1);
  };
  if (archive_.require(std::ranges::all_of(roster_.agents, has_part),
                       "an agent is not in its manoeuvre"))
    roster_.mark_locked(true);
}

void RosterArchive::transfer_manoeuvre(Manoeuvre& manoeuvre) {
  const Vector<AgentIndex>& team = manoeuvre.agents;
  const auto is_slot = [&](AgentIndex index) {
    return index != no_agent && index < roster_.agents.size();
  };
  archive_(manoeuvre.agents);
  if (team.empty() || !archive_.require(is_between(std::ssize(team), 2, Puzzle::most_cells) &&
                                            std::ranges::all_of(team, is_slot),
                                        "a manoeuvre has no sound team"))
    return;
  archive_(manoeuvre.last_turn);
  serialize_cells(archive_, atlas_, manoeuvre.locked);
  archive_.list(manoeuvre.steps.size(), [&](std::size_t i) {
    Manoeuvre::Step& step =
        archive_.is_loading() ? manoeuvre.steps.emplace_back() : manoeuvre.steps[i];
    archive_.nest([&] { archive_(step.agent, step.to); });
    archive_.require(atlas_.holds(step.to) && std::ranges::count(team, step.agent) == 1,
                     "a step is not one of its manoeuvre");
  });
}

void RosterArchive::transfer_ranking() {
  Vector<AgentState>& agents = roster_.agents;
  Vector<AgentIndex> ranking = roster_.ranking;
  std::erase_if(ranking, [&](AgentIndex index) { return !agents[index].is_ranked; });
  archive_(Packed{ranking});
  if (!archive_.is_loading()) return;
  for (const AgentIndex index : ranking) {
    if (!archive_.require(index < agents.size() && agents[index].id && !agents[index].is_ranked,
                          "the ranking is not one of the agents"))
      return;
    agents[index].is_ranked = true;
  }
  roster_.ranking = ranking;
}

void RosterArchive::transfer_paused_search() {
  transfer_plan(roster_.paused_plan);
  if (roster_.paused_plan == nullptr) return;
  const Vector<AgentState>& agents = roster_.agents;
  auto user = std::size_t(std::ranges::find(agents, roster_.paused_mover, &AgentState::mover) -
                          agents.begin());
  archive_(UpTo{user, agents.size() - 1});
  if (!archive_.require(agents[user].mover != nullptr && roster_.paused_plan->may_have_route() &&
                            roster_.keeps_maps,
                        "a search is for no route"))
    return;
  if (archive_.is_loading()) roster_.paused_mover = agents[user].mover;
  archive_(roster_.paused_mover->search());
}

}  // namespace gridwend::detail
