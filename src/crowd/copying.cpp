// Bringing one roster level with another. The plain data is assigned. Whatever points into the
// other roster is then pointed into this one, and the reservation table is patched where agents
// differ.

#include "crowd/roster.hpp"
#include "path/route_search.hpp"

namespace gridwend::detail {
namespace {

bool are_alike(const MoverData* mine, const MoverData* theirs) {
  return mine != nullptr && theirs != nullptr && mine->id == theirs->id &&
         mine->is_point == theirs->is_point && mine->overlay.layers == theirs->overlay.layers;
}

/// Marks a plan that has yet to be copied. A review would come before it is read as a turn.
constexpr std::uint32_t not_copied = 1;

}  // namespace

void Roster::assign(const Roster& other) {
  const bool patches_table = !is_upset() && !other.is_upset();
  if (other.options.timed_moves) table.keep_leavers();
  held_.clear();
  for (AgentIndex index = 0; index < agents.size(); ++index) {
    AgentState& mine = agents[index];
    const AgentState& theirs = other.agents[index < other.agents.size() ? index : no_agent];
    const bool stays = mine.at == theirs.at && mine.is_ghost == theirs.is_ghost &&
                       are_alike(mine.mover, theirs.mover);
    held_.push_back({mine.plan, mine.mover, stays});
    if (patches_table && !stays) vacate(mine);
  }
  if (patches_table) mark_locked(false);
  plans_.for_each([](Plan& plan) { plan.turn = not_copied; });

  static_cast<CrowdState&>(*this) = other;
  until = now;
  paused_plan = nullptr;
  paused_mover = nullptr;
  held_.resize(std::max(held_.size(), agents.size()));
  for (AgentIndex index = 1; index < agents.size(); ++index) {
    AgentState& agent = agents[index];
    adopt(agent, held_[index], other);
    if (patches_table && !held_[index].stays) occupy(agent);
  }
  for (const Held& held : held_) {
    leave_plan(held.plan);
    leave_mover(held.mover);
  }
  plans_.for_each([](Plan& plan) {
    if (plan.turn == not_copied) plan.distrust_map();
  });

  if (other.is_upset()) drop_the_lost();
  patches_table ? mark_locked(true) : reseat();
  if (!other.is_upset() && options.timed_moves) copy_leavers(other);
  if (paused_plan != nullptr) {
    paused_mover = std::ranges::find_if(agents, [&](const AgentState& agent) {
                     return are_alike(agent.mover, other.paused_mover);
                   })->mover;
    paused_mover->search().copy_from(other.paused_mover->search());
  }
  follow_log_of(other);
}

// What the agent goes on using is taken out of `held`, and the caller lets go of the rest.
void Roster::adopt(AgentState& agent, Held& held, const Roster& other) {
  const Plan* their_plan = std::exchange(agent.plan, nullptr);
  const MoverData* their_mover = std::exchange(agent.mover, nullptr);
  agent.intent = {.blocker = agent.intent.blocker};
  if (their_mover == nullptr) return;
  const MoverId mover = their_mover->id;
  if (other.world.find_layer(mover) == nullptr || world.find_layer(mover) == nullptr) {
    // This is what `drop_the_lost` is about to do to the original.
    if (their_plan == nullptr) return;
    leave_group(their_plan->group);
    return restart(agent);
  }
  agent.mover = are_alike(held.mover, their_mover)
                    ? std::exchange(held.mover, nullptr)
                    : join_mover(mover, their_mover->is_point, their_mover->overlay.layers);
  if (agent.still_at != 0) agent.set_still(other.agents[agent.index()].is_still());
  if (their_plan == nullptr) return;

  const Order* order = their_plan->order;
  Order followed{.kind = Order::Kind::follow};
  if (!their_plan->is_own) {
    followed.field = counterparts.translate(order->field, other.counterparts, world);
    order = &followed;
  }
  const bool is_kept =
      held.plan != nullptr && held.plan->mover_id == mover && *held.plan->order == *order;
  Plan& plan = is_kept ? *std::exchange(held.plan, nullptr) : join_plan(*order, mover);
  agent.plan = &plan;
  if (plan.turn != not_copied && plan.users > 1) return;
  plan.copy_from(*their_plan, agent.mover->graph.layer(), their_mover->graph.layer(), keeps_maps);
  if (their_plan == other.paused_plan) paused_plan = &plan;
}

void Roster::copy_leavers(const Roster& other) {
  for (const AgentState& agent : agents) {
    if (!is_under_way(agent)) continue;
    agent.mover->for_each_cell(agent.from,
                               [&](CellId cell) { table.leaver(cell) = other.table.leaver(cell); });
  }
}

void Roster::follow_log_of(const Roster& other) {
  movers_removed_ = world.movers_removed;
  const MoveLayer* layer = world.find_layer({});
  const MoveLayer* their_layer = other.world.find_layer({});
  if (layer == nullptr || their_layer == nullptr) return;
  is_edited |= other.has_unseen_edits();
  layers_revision_ = world.atlas.cost_layers().revision;
  // The original has yet to drop what it has lost. The copy does so again then, to stay the same.
  if (other.is_upset()) {
    cursor_ = {};
    return;
  }
  cursor_.copy_from(other.cursor_, their_layer->log(), layer->log());
}

void Roster::clear() {
  agents.resize(1);
  groups.resize(1);
  ids = {};
  size = 0;
  ranking.clear();
  vacant_groups.clear();
  manoeuvres.clear();
  trails.clear_all();
  paused_plan = nullptr;
  plans_.clear();
  movers_.clear();
  table.release();
  floors_born_.reset();
}

}  // namespace gridwend::detail
