#include "crowd/stepper.hpp"

namespace gridwend::detail {
namespace {

constexpr int longest_stall = 60'000;
/// An agent is blocked once it has stalled this long while nobody else got on either.
constexpr std::uint32_t hopeless_stall = 512;
/// Or this long against an agent that it may not push.
constexpr int longest_stand_off = 32;
/// So one whose manoeuvres lead nowhere comes to rest too.
constexpr int stall_per_manoeuvre = 8;
constexpr int widen_after = 8;
constexpr int longest_pause = 32;

/// Searches for remedies earn this much work in each step, and save up no more than the most.
constexpr Work search_credit_per_step = 4 << 10;
constexpr Work search_credit_per_agent = 8;
constexpr Work most_search_credit = 256 << 10;
constexpr Work most_search_debt = 128 << 10;
constexpr Work least_search = 16 << 10;
constexpr Work largest_search = 4 << 20;

// With a map for each agent a step waits mostly on memory. So an agent is loaded well ahead of its
// turn, then its plan, and then what `prefetch` knows that it will read.
template <class Prefetch, class Visit>
void for_each_prefetched(Vector<AgentState>& agents, std::span<const AgentIndex> order,
                         Prefetch&& prefetch, Visit&& visit) {
  constexpr std::size_t lead = 4;
  constexpr std::size_t fewest_for_prefetch = 256;
  const auto ahead = [&](std::size_t place) -> AgentState& {
    return agents[order[std::min(place, order.size() - 1)]];
  };
  for (std::size_t place = 0; place < order.size(); ++place) {
    if (order.size() >= fewest_for_prefetch) {
      const AgentState& last = ahead(place + 3 * lead);
      for (const auto* part : {&last.at, &last.from, &last.floor_born}) hwy::Prefetch(part);
      hwy::Prefetch(&last.plan);
      if (const Plan* plan = ahead(place + 2 * lead).plan) {
        hwy::Prefetch(plan);
        hwy::Prefetch(&plan->map);
      }
      prefetch(ahead(place + lead));
    }
    visit(agents[order[place]]);
  }
}

void prefetch_map(const AgentState& agent) {
  if (agent.plan == nullptr || agent.at == no_cell_id) return;
  if (agent.plan->is_own) agent.plan->map.reader().prefetch();
  agent.intent.nearby.prefetch(agent.at);
}

// A stall stands still while its search is overdue, so nobody gives up for want of a search.
void prolong_stall(History& history) {
  constexpr int most_overdue = 32;
  history.stall += int(history.stall < std::min(history.search_at + most_overdue, longest_stall));
}

// A long wait in a queue says nothing about how hopeless a conflict is.
void note_hold(History& history, Hold hold) {
  constexpr std::uint16_t longest_carried_over = 32;
  const Hold before = std::exchange(history.hold, hold);
  if (hold == before || before == Hold::none || before == Hold::contested || hold == Hold::settled)
    return;
  history.stall = std::min(history.stall, longest_carried_over);
  history.search_at =
      std::min<std::uint16_t>(history.search_at, history.stall + longest_carried_over / 2);
}

/// Whether an agent's wish was barred in this turn, so that it may look for a remedy.
bool is_due_for_remedy(const AgentState& agent) {
  const History& history = agent.history;
  return history.stall >= history.search_at && agent.intent.blocker != no_agent &&
         (agent.intent.status == AgentStatus::waiting || agent.status == AgentStatus::gave_way) &&
         Roster::guide(agent) != nullptr &&
         (history.phase == Phase::travelling || history.phase == Phase::blocked);
}

}  // namespace

void Stepper::reserve() {
  roster.reserve_slot();
  const std::size_t count = roster.agents.capacity();
  for (Vector<AgentIndex>* list : {&roster.ranking, &awake_, &newcomers_, &merged_})
    list->reserve(count);
  planner.reserve(count);
  pibt_.reserve(count);
  detours_.reserve();
  manoeuvres_.reserve(roster.size + 1);
  roster.trails.reserve();
  roster.vacant_groups.reserve(roster.groups.capacity());
}

// There is nothing to decide between timed moves, nor for one at rest in a world that has not
// changed. One at a way must look each time where the way now leads.
bool Stepper::is_dormant(const AgentState& agent) const {
  return agent.is_still() ||
         (roster.options.timed_moves && std::max(agent.move_end, agent.wakes_at) >= roster.until &&
          agent.status != AgentStatus::at_way);
}

void Stepper::step_all(Ticks elapsed, Timing timing) {
  bool is_decided = false;
  Rollback rollback([&] { abandon_turn(is_decided); });
  begin_turn(no_agent, elapsed);
  Vector<AgentState>& agents = roster.agents;
  awake_.clear();
  for (const AgentState& agent : agents) {
    if (agent.id && !is_dormant(agent)) awake_.push_back(agent.index());
  }
  for_each_prefetched(agents, awake_, prefetch_map, [&](AgentState& agent) {
    planner.briefed(agent.index());
    if (agent.history.phase == Phase::resting) {
      agent.is_ranked = false;
    } else if (!agent.is_ranked) {
      newcomers_.push_back(agent.index());
    }
  });
  rank();
  manoeuvres_.advance();
  const auto prefetch_ground = [&](const AgentState& agent) {
    if (agent.at == no_cell_id) return;
    agent.intent.nearby.prefetch(agent.at);
    hwy::Prefetch(&roster.table[agent.intent.wish != no_cell_id ? agent.intent.wish : agent.at]);
  };
  for_each_prefetched(agents, roster.ranking, prefetch_ground, [&](AgentState& agent) {
    if (agent.intent.turn == roster.turn) pibt_.decide(agent);
  });
  time_moves(timing);
  is_decided = true;
  for (const AgentIndex index : planner.briefed())
    agents[index].intent.stance == Stance::moving ? make_move(agents[index]) : stay(agents[index]);
  concluded_ = planner.briefed().size();
  stretch_moves();
  manoeuvres_.end_turn();
  if (has_stalled_) {
    const auto seek_if_due = [&](AgentState& agent) {
      if (agent.intent.turn == roster.turn && is_due_for_remedy(agent)) seek_remedy(agent);
    };
    for (const AgentIndex index : roster.ranking) seek_if_due(agents[index]);
    // A member that has just been pushed out of its area has no rank yet, but may lack room.
    for (const AgentIndex index : pibt_.movers()) {
      if (!agents[index].is_ranked && Roster::group_of(agents[index]) != 0)
        seek_if_due(agents[index]);
    }
  }
  roster.now = roster.until;
  rollback.commit();
}

// Memory ran out. Moves that were decided are all made, since one alone could end on another agent.
// The rest of what the turn touched is dropped, as when a floor goes.
void Stepper::abandon_turn(bool is_decided) {
  for (const AgentIndex index : is_decided ? pibt_.movers() : std::span<const AgentIndex>())
    roster.seat(roster.agents[index], roster.agents[index].intent.to);
  roster.now = std::max(roster.now, roster.until);
  newcomers_.clear();
  roster.upset();
}

std::span<const AgentIndex> Stepper::step_one(AgentState& agent) {
  bool is_decided = false;
  Rollback rollback([&] { abandon_turn(is_decided); });
  begin_turn(agent.index(), 0);
  planner.briefed(agent.index());
  if (agent.history.phase != Phase::resting && agent.history.seniority == 0)
    agent.history.seniority = ++roster.last_seniority;
  manoeuvres_.advance();
  pibt_.decide(agent);
  is_decided = true;
  if (agent.intent.stance != Stance::moving) stay(agent);
  for (const AgentIndex index : pibt_.movers()) {
    AgentState& mover = roster.agents[index];
    if (roster.options.timed_moves) mover.move_end = std::min(mover.move_end, roster.now);
    make_move(mover);
  }
  manoeuvres_.end_turn();
  if (is_due_for_remedy(agent)) seek_remedy(agent);
  rollback.commit();
  return pibt_.movers();
}

void Stepper::begin_reading() {
  roster.catch_up();
  roster.unpark();
  if (++roster.turn == 0) ++roster.turn;
}

void Stepper::begin_turn(AgentIndex soloist, Ticks elapsed) {
  roster.soloist = soloist;
  roster.until = roster.now + elapsed;
  begin_reading();
  if (std::exchange(roster.is_edited, false)) {
    ++roster.edits;
    ++roster.changes;
  }
  const auto size = Work(std::max<std::size_t>(roster.size, 1));
  const Work earned = search_credit_per_step + search_credit_per_agent * size;
  roster.search_credit =
      std::min(roster.search_credit + (soloist != no_agent ? earned / size : earned),
               most_search_credit + earned);
  has_stalled_ = false;
  if (std::exchange(roster.changes_before, roster.changes) != roster.changes)
    roster.changed_in = roster.turn;
  planner.begin_turn();
  roster.is_search_waiting = false;
  pibt_.begin_turn();
}

std::uint32_t Stepper::steps_without_change() const {
  return (roster.turn - roster.changed_in) /
         std::uint32_t(roster.soloist != no_agent ? roster.size : 1);
}

// Of those who set out in the same step the farthest goes first. Cells break ties, and never slots.
void Stepper::rank() {
  Vector<AgentState>& agents = roster.agents;
  Vector<AgentIndex>& ranking = roster.ranking;
  std::erase_if(ranking, [&](AgentIndex index) { return !agents[index].is_ranked; });
  if (newcomers_.empty()) return;
  std::ranges::sort(newcomers_, {}, [&](AgentIndex index) {
    return std::pair(-std::int64_t{agents[index].intent.cost}, agents[index].at);
  });
  for (const AgentIndex index : newcomers_) {
    std::uint64_t& seniority = agents[index].history.seniority;
    if (seniority == 0) seniority = ++roster.last_seniority;
    agents[index].is_ranked = true;
  }
  const auto by_rank = [&](AgentIndex a, AgentIndex b) { return outranks(agents[a], agents[b]); };
  if (!std::ranges::is_sorted(newcomers_, by_rank)) std::ranges::sort(newcomers_, by_rank);
  merged_.resize(ranking.size() + newcomers_.size());
  std::ranges::merge(ranking, newcomers_, merged_.begin(), by_rank);
  ranking.swap(merged_);
  newcomers_.clear();
}

// Time

// A move begins when the last one ended, so that no time is lost between steps.
void Stepper::time_moves(Timing timing) {
  for (const AgentIndex index : pibt_.movers()) {
    AgentState& agent = roster.agents[index];
    agent.from = agent.at;
    agent.move_start = std::max(agent.move_end, roster.now);
    agent.move_end = agent.move_start + timing(agent, agent.intent.to);
    if (roster.options.timed_moves)
      agent.mover->for_each_cell(agent.at, [&](CellId cell) { roster.table.leaver(cell) = index; });
  }
}

// Movers come after those whom they pushed, so only a ring of them needs a second pass.
void Stepper::stretch_moves() {
  for (bool has_changed = roster.options.timed_moves; std::exchange(has_changed, false);) {
    for (const AgentIndex index : pibt_.movers())
      has_changed |= wait_for_leavers(roster.agents[index]);
  }
}

// An agent does not finish entering a cell before the one ahead has finished leaving it.
bool Stepper::wait_for_leavers(AgentState& agent) {
  const Ticks planned = agent.move_end;
  agent.mover->for_each_cell(agent.at, [&](CellId cell) {
    if (const AgentState* leaver = roster.leaver_of(cell))
      agent.move_end = std::max(agent.move_end, leaver->move_end);
  });
  return agent.move_end != planned;
}

void Stepper::start_move(AgentState& agent, CellId to, Ticks duration) {
  const CellId from = agent.at;
  roster.put(agent, to);
  agent.from = from;
  agent.move_start = roster.now;
  agent.move_end = roster.now + duration;
  agent.mover->for_each_cell(from, [&](CellId cell) { roster.table.leaver(cell) = agent.index(); });
}

void Stepper::cut_move_short(AgentState& agent) {
  if (agent.mover->graph.entry(agent.from) != 0 && roster.is_free(agent, agent.from))
    return roster.put(agent, agent.from);
  agent.move_end = roster.now;
  for (merged_.assign(1, agent.index()); !merged_.empty();) {
    const AgentState& finished = roster.agents[merged_.back()];
    merged_.pop_back();
    finished.mover->for_each_cell(finished.at, [&](CellId cell) {
      const AgentState* leaver = roster.leaver_of(cell);
      if (leaver == nullptr) return;
      merged_.push_back(leaver->index());
      roster.agents[leaver->index()].move_end = roster.now;
    });
  }
}

// History

void Stepper::make_move(AgentState& agent) {
  const Intent& intent = agent.intent;
  History& history = agent.history;
  const bool is_wished = intent.to == intent.wish;
  agent.from = agent.at;
  agent.wakes_at = 0;
  agent.still_at = 0;
  roster.seat(agent, intent.to);
  const Plan* plan = Roster::guide(agent);
  if (plan == nullptr) {
    agent.status = AgentStatus::gave_way;
    return;
  }

  if (history.phase == Phase::resting && plan->group != 0) history.phase = Phase::travelling;
  const Cost there = roster.cost(agent, agent.at);
  const std::int64_t gain = there != no_way ? std::int64_t{intent.cost} - there : 0;
  history.setback -= gain;
  if (history.setback < 0 || (history.setback == 0 && gain == 0 && is_wished)) {
    history.setback = history.stall = 0;
    history.search_at = History::first_search;
    history.hold = Hold::none;
    ++roster.changes;
  } else if (history.phase == Phase::travelling || history.phase == Phase::blocked ||
             (history.phase == Phase::detouring && !is_wished)) {
    prolong_stall(history);
    if (intent.hold != Hold::none || is_wished) note_hold(history, intent.hold);
    has_stalled_ |= history.stall >= history.search_at;
  }
  if (history.phase == Phase::detouring && is_wished) roster.trails.pop_front(history.detail);
  if ((history.phase == Phase::detouring && (!is_wished || history.detail == 0)) ||
      (history.phase == Phase::blocked && gain > 0))
    roster.set_phase(agent, Phase::travelling);

  const bool is_done = plan->ends_at(agent.at, there) && Roster::group_of(agent) == 0;
  agent.status = is_done                                    ? AgentStatus::arrived
                 : intent.yields && gain <= 0 && !is_wished ? AgentStatus::gave_way
                                                            : AgentStatus::moved;
}

void Stepper::stay(AgentState& agent) {
  const Intent& intent = agent.intent;
  History& history = agent.history;
  const bool is_solo = roster.soloist != no_agent;
  const bool is_busy = !is_solo && agent.move_end >= roster.until;
  if (is_busy && roster.options.timed_moves && intent.status < AgentStatus::in_wall) return;
  const bool is_awake = is_solo || agent.wakes_at < roster.until;
  if (intent.status != AgentStatus::waiting) {
    agent.status = intent.status;
    if (intent.status != AgentStatus::resting && history.phase != Phase::manoeuvring && is_awake)
      rest(agent);
    return;
  }
  if (history.phase == Phase::manoeuvring || !is_awake) {
    if (intent.blocker == no_agent) agent.status = AgentStatus::resting;
    if (history.phase == Phase::manoeuvring) agent.status = AgentStatus::waiting;
    return;
  }

  const AgentState& blocker = roster.agents[intent.blocker];
  if (blocker.history.phase != Phase::manoeuvring) prolong_stall(history);
  has_stalled_ |= history.stall >= history.search_at;
  if (intent.hold != Hold::none) note_hold(history, intent.hold);
  if (history.phase == Phase::detouring &&
      (history.stall >= history.search_at || intent.hold == Hold::settled))
    roster.set_phase(agent, Phase::travelling);
  if (!is_solo) {
    agent.wakes_at = roster.now + agent.stride / 2;
    if (blocker.move_end >= roster.until)
      agent.wakes_at = std::min(agent.wakes_at, blocker.move_end);
  }
  const bool meets_obstacle = intent.blocker != no_agent && Roster::is_obstacle(agent, blocker);
  const int patience = meets_obstacle ? 0 : roster.options.patience;
  const bool is_at_dead_end = history.phase == Phase::blocked ||
                              (history.hold == Hold::settled &&
                               history.stall > std::max<int>(patience, History::first_search));
  agent.status = intent.blocker == no_agent ? AgentStatus::resting
                 : is_at_dead_end           ? AgentStatus::blocked
                                            : AgentStatus::waiting;
}

// A stall is forgotten slowly, and only while others get on. Or agents that push each other off
// their goals in turn would never find out.
void Stepper::rest(AgentState& agent) {
  History& history = agent.history;
  history.setback = 0;
  if (steps_without_change() == 0) history.stall -= (history.stall + 15) / 16;
  if (roster.soloist == no_agent) agent.wakes_at = roster.now + agent.stride / 2;
  if (history.stall > 0) return;
  history = {.seniority = history.seniority, .phase = history.phase};
  const bool has_fixed_goal =
      agent.plan != nullptr && agent.plan->order->kind == Order::Kind::go_to;
  if (agent.status == AgentStatus::idle || (agent.status == AgentStatus::arrived && has_fixed_goal))
    agent.set_still(true);
}

// Remedies

// Searches are made ever more rarely as a stall goes on, and may do ever more work.
void Stepper::seek_remedy(AgentState& agent) {
  History& history = agent.history;
  if (history.phase == Phase::blocked && history.detail == roster.changes) {
    // A group's area can still come to a member that cannot get into it.
    if (Roster::group_of(agent) != 0)
      groups.widen_for(agent, planner.briefed(agent.intent.blocker));
    return;
  }
  if (roster.search_credit <= 0 ||
      roster.agents[agent.intent.blocker].history.phase == Phase::manoeuvring)
    return;
  if (roster.allowance.is_spent()) {
    roster.is_search_waiting = true;
    return;
  }
  const int stall = history.stall;
  history.search_at =
      std::uint16_t(std::min(stall + std::min(2 + stall / 2, longest_pause), longest_stall));
  AgentState& blocker = planner.briefed(agent.intent.blocker);
  const Work wanted = std::min(least_search + Work{stall} * stall * 1024, largest_search);
  // Only a long stall passes the budget, and then by more the longer it lasts.
  const int standstill = int(std::min<std::uint32_t>(stall, steps_without_change()));
  const int doublings = std::min(
      (roster.options.budget < least_search ? stall / 16 : std::max(stall / 256, standstill / 32)) -
          1,
      24);
  const Work loan = doublings > 0 ? std::min(roster.options.budget, wanted) << doublings : 0;
  const Work most = std::min(wanted, std::max(roster.allowance.left, loan));
  Work work = 0;

  if (Roster::group_of(agent) != 0 && stall >= widen_after) groups.widen_for(agent, blocker);
  // One that has just been moved off its goal will be back before a detour is over.
  const bool will_return = blocker.status == AgentStatus::gave_way && blocker.history.setback > 0;
  const bool is_standing =
      history.hold != Hold::contested || (blocker.history.phase == Phase::resting && !will_return);
  if (is_standing && agent.plan->reader.slope_is_cost() && detours_.has_exit(agent)) {
    work += detours_.search(agent, std::min(most, std::max(roster.allowance.left, least_search)));
    if (history.phase == Phase::detouring)
      history.search_at = std::uint16_t(std::min(stall + 3, longest_stall));
    if (stall > roster.options.patience &&
        agent.intent.cost <= 2 * std::int64_t{agent.plan->handover})
      Planner::lengthen_leg(*agent.plan);
    if (stall > roster.options.patience) Planner::widen_leg(*agent.plan);
  }
  if (history.phase == Phase::blocked ||
      (history.phase == Phase::travelling && history.hold == Hold::contested))
    seek_manoeuvre(agent, blocker, most - work, work);
  roster.search_credit = std::max(roster.search_credit - work, -most_search_debt);
  roster.allowance.charge(work);
}

// Most conflicts in the open sort themselves out, and a manoeuvre would hold others up.
bool Stepper::is_ripe_for_manoeuvre(const AgentState& agent, const AgentState& blocker) const {
  const Intent& own = agent.intent;
  const Intent& theirs = blocker.intent;
  const bool is_at_odds =
      theirs.wish == no_cell_id || theirs.yields || own.yields || roster.faces(blocker, agent);
  const bool is_standstill = own.stance != Stance::moving && theirs.stance != Stance::moving;
  const bool is_narrow = agent.is_in_corridor() || blocker.is_in_corridor();
  const int ripe_at = !is_at_odds ? 32 : is_narrow ? 2 : is_standstill ? 4 : 12;
  return agent.history.stall >= ripe_at && !Roster::is_obstacle(agent, blocker) &&
         !agent.plan->ends_at(agent.at);
}

void Stepper::seek_manoeuvre(AgentState& agent, AgentState& blocker, Work most, Work& work) {
  History& history = agent.history;
  const bool meets_obstacle = Roster::is_obstacle(agent, blocker);
  if (history.phase == Phase::blocked) {
    if (meets_obstacle) history.stall = History::first_search;
    history.search_at = std::uint16_t(std::min(history.stall + 8, longest_stall));
    roster.set_phase(agent, Phase::travelling);
  }
  const bool is_hopeless =
      meets_obstacle
          ? history.stall >= longest_stand_off
          : std::min<std::uint32_t>(history.stall, steps_without_change()) >= hopeless_stall;
  using Outcome = Manoeuvres::Outcome;
  const Outcome outcome = is_hopeless ? Outcome::dead_end
                          : is_ripe_for_manoeuvre(agent, blocker)
                              ? manoeuvres_.search(agent, blocker, most, work)
                              : Outcome::unknown;
  if (outcome == Outcome::unknown || (outcome == Outcome::too_hard && most < largest_search / 2))
    return;
  if (outcome != Outcome::started) roster.set_phase(agent, Phase::blocked, roster.changes);
  if (outcome == Outcome::started)
    history.stall = std::uint16_t(std::min(history.stall + stall_per_manoeuvre, longest_stall));
  history.search_at = std::uint16_t(std::min(history.stall + History::first_search, longest_stall));
}

}  // namespace gridwend::detail
