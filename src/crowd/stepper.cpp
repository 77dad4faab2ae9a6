#include "crowd/stepper.hpp"

#include "crowd/steps.hpp"

namespace gridwend::detail {
namespace {

/// An agent gives up after turning back this often without getting nearer than before.
constexpr int most_reversals = 6;
/// It tries again after a nap that doubles each time; after the free tries, only if there is news.
constexpr int free_tries = 2;
constexpr int first_nap = 4;
constexpr int most_doublings = 6;

constexpr int longest_stand = 1 << 20;

}  // namespace

void Stepper::reserve() {
  const std::size_t count = roster_.members.capacity();
  for (std::vector<Who>* list : {&ranking_, &newcomers_, &merged_}) list->reserve(count);
  moves_.reserve(count);
  jostle_.reserve(count);
}

std::span<const AgentMove> Stepper::step_all() {
  std::vector<Member>& members = roster_.members;
  roster_.begin_turn(nobody);
  detours_.begin_turn(roster_.size);
  for (Member& member : members) {
    if (!member.id) continue;
    Progress& progress = roster_.briefed(Roster::who(member)).progress;
    if (member.intent.wish == no_spot) {
      progress.seniority = 0;
      progress.is_ranked = false;
    } else if (!progress.is_ranked) {
      newcomers_.push_back(Roster::who(member));
    }
  }
  rank_newcomers();
  for (const Who index : ranking_) detours_.consider(members[index]);
  for (const Who index : ranking_) jostle_.decide(members[index]);

  moves_.clear();
  for (Member& member : members) {
    if (member.id) conclude(member);
  }
  roster_.news += std::uint32_t(std::exchange(has_news_, false));
  return moves_;
}

std::span<const AgentMove> Stepper::step_one(Member& member) {
  const Who self = Roster::who(member);
  roster_.begin_turn(self);
  detours_.begin_turn(1);
  Progress& progress = roster_.briefed(self).progress;
  if (member.intent.wish == no_spot) {
    progress.seniority = 0;
    progress.is_ranked = false;
  } else if (progress.seniority == 0) {
    progress.seniority = ++last_seniority_;
  }
  detours_.consider(member);
  jostle_.decide(member);

  moves_.clear();
  conclude(member);
  for (const Who other : jostle_.movers()) {
    if (other != self) conclude(roster_.members[other]);
  }
  roster_.news += std::uint32_t(std::exchange(has_news_, false));
  return moves_;
}

// Those who set out in the same step are told apart by their cells, not by their slots.
void Stepper::rank_newcomers() {
  std::vector<Member>& members = roster_.members;
  std::erase_if(ranking_, [&](Who index) { return !members[index].progress.is_ranked; });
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

void Stepper::conclude(Member& member) {
  const Intent& intent = member.intent;
  Progress& progress = member.progress;
  AgentMove& move = moves_.emplace_back(AgentMove{member.id, member.cell});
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
  if (!progress.has_given_up) return;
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
  member.progress.towing = intent.pulled;
  if (intent.pulled != nobody) roster_.members[intent.pulled].tower = Roster::who(member);
  roster_.seat(member, intent.to);

  if (errand != nullptr && errand->ends_at(member.at)) return AgentStatus::arrived;
  const bool is_on_its_way =
      !intent.yields ||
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
  if (!is_kept_by_speed) progress.stood = std::min(progress.stood + 1, longest_stand);
  if (progress.stood >= jammed_after) progress.towing = nobody;
  const bool has_waited_long = progress.stood > roster_.options.patience;
  if (intent.status == AgentStatus::arrived && has_waited_long)
    progress = {.stood = progress.stood};
  if (intent.status != AgentStatus::waiting) return intent.status;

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
    progress.setback = progress.reversals = progress.give_ups = 0;
    has_news_ = true;
  } else if (turns_back && !progress.has_given_up && ++progress.reversals >= most_reversals) {
    progress.nap = first_nap << std::min<int>(progress.give_ups, most_doublings);
    progress.give_ups += int(progress.give_ups < most_doublings);
    progress.reversals = 0;
    progress.news = roster_.news;
    progress.has_given_up = true;
    progress.is_ranked = false;
    roster_.trails.clear(member.detour);
  }
}

}  // namespace gridwend::detail
