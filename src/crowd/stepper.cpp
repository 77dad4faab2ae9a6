#include "crowd/stepper.hpp"

#include "crowd/fetch.hpp"
#include "crowd/steps.hpp"

namespace gridwend::detail {
namespace {

/// An agent gives up after turning back this often without getting nearer than before.
constexpr int most_reversals = 6;
/// It tries again after a nap; after the free tries, only if there is news.
constexpr int free_tries = 2;

constexpr int longest_stand = 1 << 20;
constexpr int most_lag = 8;

}  // namespace

void Stepper::reserve() {
  const std::size_t count = roster_.members.capacity();
  for (std::vector<Who>* list : {&ranking_, &newcomers_, &unranked_, &merged_, &roster_.queue})
    list->reserve(count);
  if (moves_.capacity() < count) next_moves_.reserve(count);
  jostle_.reserve(count);
  knots_.reserve(roster_.size);
}

// Ranks are given in the order of cells, so this walks the maps in order however agents are stored.
// Each member is fetched early, and then what it will read.
template <class Fetch, class Visit>
void Stepper::for_each_ranked(Fetch&& fetch_for, Visit&& visit) {
  constexpr std::size_t lead = 10;
  const auto ranked = [&](std::size_t place) -> Member& {
    return roster_.members[ranking_[std::min(place, ranking_.size() - 1)]];
  };
  for (std::size_t place = 0; place < ranking_.size(); ++place) {
    fetch_whole(ranked(place + 2 * lead));
    if (const Member& soon = ranked(place + lead); soon.at != no_spot) fetch_for(soon);
    visit(ranked(place));
  }
}

std::span<const AgentMove> Stepper::step_all() {
  begin_turn(nobody);
  brief_all();
  rank_newcomers();
  knots_.begin_turn();
  const auto fetch_for_look = [&](const Member& member) { fetch_view(roster_, member); };
  for_each_ranked(fetch_for_look, [&](Member& member) {
    detours_.consider(member);
    knots_.consider(member);
  });
  const auto fetch_for_bid = [&](const Member& member) { fetch_seats(roster_, member); };
  for_each_ranked(fetch_for_bid, [&](Member& member) { jostle_.decide(member); });

  planner_.close();
  moves_.resize(roster_.size);
  const auto report = [&](Member& member) { conclude(member, moves_[member.report]); };
  const auto fetch_for_report = [&](const Member& member) {
    fetch_seats(roster_, member);
    fetch_whole(moves_[member.report]);
    if (member.errand != nullptr) fetch_goals(member, member.intent.to);
  };
  for_each_ranked(fetch_for_report, report);
  for (const Who index : unranked_) report(roster_.members[index]);
  return end_turn();
}

void Stepper::brief_all() {
  merged_.clear();
  const auto fetch_for_wish = [](const Member& member) { fetch_descent(member, member.at); };
  for_each_ranked(fetch_for_wish, [&](Member& member) {
    if (member.progress.is_ranked && needs_rank(member)) merged_.push_back(Roster::who(member));
  });
  ranking_.swap(merged_);
  unranked_.clear();
  std::uint32_t reports = 0;
  roster_.ids.for_each([&](AgentId id, std::monostate) {
    Member& member = roster_.members[id.slot + 1];
    member.report = reports++;
    if (!member.progress.is_ranked)
      (needs_rank(member) ? newcomers_ : unranked_).push_back(Roster::who(member));
  });
}

std::span<const AgentMove> Stepper::step_one(Member& member) {
  const Who self = Roster::who(member);
  begin_turn(self);
  if (needs_rank(member) && member.progress.seniority == 0)
    member.progress.seniority = ++last_seniority_;
  knots_.begin_turn();
  detours_.consider(member);
  knots_.consider(member);
  jostle_.decide(member);
  moves_.clear();
  conclude(member, moves_.emplace_back());
  for (const Who other : jostle_.movers()) {
    if (other != self) conclude(roster_.members[other], moves_.emplace_back());
  }
  return end_turn();
}

void Stepper::begin_turn(Who only) {
  roster_.begin_turn(only);
  planner_.begin_turn();
  detours_.begin_turn();
  jostle_.begin_turn();
  if (next_moves_.capacity() > moves_.capacity()) moves_ = std::exchange(next_moves_, {});
}

std::span<const AgentMove> Stepper::end_turn() {
  roster_.news += std::uint32_t(std::exchange(has_news_, false));
  return moves_;
}

// Briefs a member. One with nowhere to go needs no rank, and loses the one that it had.
bool Stepper::needs_rank(Member& member) {
  Progress& progress = roster_.briefed(Roster::who(member)).progress;
  if (member.intent.wish != no_spot) return true;
  progress.seniority = 0;
  progress.is_ranked = false;
  return false;
}

// Those who set out in the same step are told apart by their cells, not by their slots.
void Stepper::rank_newcomers() {
  std::vector<Member>& members = roster_.members;
  if (newcomers_.empty()) return;
  std::sort(newcomers_.begin(), newcomers_.end(),
            [&](Who a, Who b) { return members[a].at < members[b].at; });
  for (const Who index : newcomers_) {
    Progress& progress = members[index].progress;
    if (progress.seniority == 0) progress.seniority = ++last_seniority_;
    progress.is_ranked = true;
  }
  const auto by_rank = [&](Who a, Who b) { return outranks(members[a], members[b]); };
  std::sort(newcomers_.begin(), newcomers_.end(), by_rank);
  merged_.resize(ranking_.size() + newcomers_.size());
  std::merge(ranking_.begin(), ranking_.end(), newcomers_.begin(), newcomers_.end(),
             merged_.begin(), by_rank);
  ranking_.swap(merged_);
  newcomers_.clear();
}

void Stepper::conclude(Member& member, AgentMove& move) {
  const Intent& intent = member.intent;
  Progress& progress = member.progress;
  move = {member.id, member.cell};
  member.status = intent.stance == Stance::moving ? make_move(member) : stay(member);
  move.to = member.cell;
  move.status = member.status;
  if (move.status == AgentStatus::waiting || move.status == AgentStatus::blocked) {
    move.blocker = roster_.members[intent.blocker].id;
  } else if (move.status == AgentStatus::at_way) {
    const Spot exit = member.errand->next(member.at);
    move.way = timed_way(member.errand->graph(), member.at, exit);
    move.exit = roster_.world.atlas.cell(exit);
  }

  progress.look_in -= int(progress.look_in > 0);
  progress.plan_in -= int(progress.plan_in > 0);
  if (!progress.has_given_up || intent.is_scripted || move.status == AgentStatus::gave_way) return;
  progress.nap -= int(progress.nap > 0);
  if (progress.nap == 0 && (progress.give_ups <= free_tries || progress.news != roster_.news))
    progress.has_given_up = progress.is_ranked = false;
}

AgentStatus Stepper::make_move(Member& member) {
  const Intent& intent = member.intent;
  Errand* errand = Roster::guide(member);
  if (errand != nullptr) track_progress(member);
  if (member.detour != 0) {
    intent.to == intent.wish ? roster_.trails.pop_front(member.detour)
                             : roster_.trails.clear(member.detour);
  }
  if (roster_.soloist == nobody) member.energy -= roster_.options.top_speed;
  member.progress.stood = 0;
  member.progress.lag -= int(member.progress.lag > 0);
  member.progress.towing = intent.pulled;
  if (intent.pulled != nobody) roster_.members[intent.pulled].tower = Roster::who(member);
  roster_.seat(member, intent.to);

  if (errand != nullptr && errand->ends_at(member.at)) return AgentStatus::arrived;
  const bool is_on_its_way =
      !(intent.yields || intent.is_scripted) ||
      (errand != nullptr && (intent.to == intent.wish || member.progress.was_gaining));
  return is_on_its_way ? AgentStatus::moved : AgentStatus::gave_way;
}

AgentStatus Stepper::stay(Member& member) {
  const Intent& intent = member.intent;
  Progress& progress = member.progress;
  if (intent.status == AgentStatus::resting) return intent.status;
  const Member& blocker = roster_.members[intent.blocker];
  const bool is_kept_by_speed = intent.blocker != nobody && roster_.soloist == nobody &&
                                blocker.intent.is_resting && blocker.agent.speed > 0;
  if (!is_kept_by_speed) {
    const bool is_planning = intent.status == AgentStatus::planning;  // That tries no patience.
    progress.stood = std::min(progress.stood + 1, is_planning ? jammed_after : longest_stand);
    progress.lag = intent.wish != no_spot ? std::min(progress.lag + 2, most_lag) : 0;
  }
  if (progress.stood >= jammed_after) progress.towing = nobody;
  if (intent.has_cornered && intent.wish != no_spot && progress.stood == jammed_after)
    roster_.give_up(member);
  const bool has_waited_long = progress.stood > roster_.options.patience;
  if (intent.status == AgentStatus::arrived && has_waited_long && !intent.is_scripted) {
    progress.setback = progress.reversals = 0;
    if (progress.news != roster_.news) progress.give_ups = progress.exchanges = 0;
  }
  if (intent.status != AgentStatus::waiting || intent.is_scripted) return intent.status;

  const bool meets_obstacle = intent.blocker != nobody && Roster::is_obstacle(member, blocker) &&
                              blocker.intent.stance != Stance::moving;
  return meets_obstacle || has_waited_long || progress.has_given_up ? AgentStatus::blocked
                                                                    : AgentStatus::waiting;
}

void Stepper::track_progress(Member& member) {
  const Intent& intent = member.intent;
  Progress& progress = member.progress;
  std::int64_t gain = 1;
  if (intent.to != intent.wish || member.detour != 0 || progress.setback != 0) {
    const Cost before = member.errand->cost(member.at);
    const Cost after = member.errand->cost(intent.to);
    gain = before != no_way && after != no_way ? std::int64_t{before} - after : 0;
  }
  const bool turns_back = std::exchange(progress.was_gaining, gain > 0) && gain <= 0;
  progress.setback -= gain;
  if (progress.setback < 0) {
    progress.setback = progress.reversals = progress.give_ups = progress.exchanges = 0;
    has_news_ = true;
  } else if (turns_back && !intent.is_scripted && !progress.has_given_up &&
             ++progress.reversals >= most_reversals) {
    roster_.give_up(member);
  }
}

}  // namespace gridwend::detail
