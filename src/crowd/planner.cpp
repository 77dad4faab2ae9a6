#include "crowd/planner.hpp"

namespace gridwend::detail {

void Planner::begin_turn() {
  std::vector<Member>& members = roster_.members;
  std::vector<Who>& queue = roster_.queue;
  const Work budget = allowance_.left = roster_.options.budget;
  allowance_.reserved = budget == no_budget ? 0 : queue.empty() ? budget / 2 : no_budget / 2;
  if (budget == no_budget) return;

  if (roster_.soloist == nobody) {
    const auto waiting = std::ptrdiff_t(queue.size());
    for (Member& member : members) enqueue(member);
    std::sort(queue.begin() + waiting, queue.end(),
              [&](Who a, Who b) { return members[a].at < members[b].at; });
    return serve_queue();
  }
  // A turn of its own has a budget of its own, but only one search can be paused.
  Member& soloist = members[roster_.soloist];
  if (!is_due(soloist)) return;
  if (soloist.errand->needs_route()) {
    enqueue(soloist);
    serve_queue();
  } else {
    serve(soloist);
  }
}

bool Planner::is_due(const Member& member) {
  const Errand* errand = roster_.reviewed_errand(member);
  return errand != nullptr && errand->is_due(member.at);
}

void Planner::enqueue(Member& member) {
  if (is_due(member) && !std::exchange(member.is_queued, true))
    roster_.queue.push_back(Roster::who(member));
}

void Planner::serve_queue() {
  std::vector<Who>& queue = roster_.queue;
  auto first = queue.begin();
  for (; first != queue.end() && allowance_.left > 0 && serve(roster_.members[*first]); ++first)
    roster_.members[*first].is_queued = false;
  queue.erase(queue.begin(), first);
}

// Steady edits, or a target that keeps moving, would undo a map as fast as a fixed budget made it.
bool Planner::serve(Member& member) {
  constexpr int most_stalls = 30;
  Progress& progress = member.progress;
  const Work loan = std::min(roster_.options.budget, Work{1} << 30) * ((1 << progress.stalls) - 1);
  const Work before = allowance_.spent;
  const Work left = allowance_.left;
  allowance_.left = std::min(left, no_budget / 2) + loan;
  const bool is_done = !is_due(member) || member.errand->plan(member.at);
  allowance_.left = left - (allowance_.spent - before);

  if (is_done) {
    progress.stalls = 0;
    progress.furthest = Progress().furthest;
  } else if (const Errand* errand = Roster::guide(member)) {
    const bool was_upset = std::exchange(progress.upsets, errand->upsets()) != errand->upsets();
    if (was_upset && errand->final_below() <= progress.furthest && progress.stalls < most_stalls)
      ++progress.stalls;
    progress.furthest = std::max(progress.furthest, errand->final_below());
  }
  return is_done;
}

}  // namespace gridwend::detail
