#pragma once

// The helpers of api/path.api, and of the routes of a `World`.

#include "generated.hpp"

namespace gridwend::python {

/// A goal, or several of which the cheapest is meant.
struct Ends {
  Cells cells;
};

template <>
struct Convert<Ends> {
  static constexpr auto annotation =
      const_name("gridwend.records.CellLike | gridwend.records.CellsLike");
  static Ends from(nb::handle source) { return {one_or_many_cells(source)}; }
};

/// Goals, and the two keywords that say how near to end.
struct Target {
  std::span<const Cell> goals;
  bool next_to = false;
  std::optional<int> within;
};

inline Destination destination_of(const Target& target) {
  const auto& [goals, next_to, within] = target;
  if (!next_to && !within) return goals.size() == 1 ? goals[0] : Destination::any_of(goals);
  if (goals.size() != 1 || (next_to && within))
    refuse({ErrorCode::invalid_argument, "give `next_to` or `within`, and with one goal"});
  return within ? Destination::within(goals[0], *within) : Destination::next_to(goals[0]);
}

/// Notes what it takes to make a search again, if it had a budget.
inline BoundPath first_answer(BoundFinder& finder, Path path, Cell start, const Target& target,
                              const PathOptions& options, const GoalSet* goal_set = nullptr) {
  finder.paused.reset();
  if (options.budget != no_budget) {
    const auto& [goals, next_to, within] = target;
    finder.paused = {start, {goals.begin(), goals.end()}, next_to, within, options};
    if (options.overlay != nullptr) finder.paused->overlay = *options.overlay;
    finder.paused->goal_set = goal_set;
    finder.paused->has_ended = path.status != PathStatus::budget_spent;
  }
  return {finder.home, std::move(path), finder.mover};
}

inline BoundPath find_with(BoundFinder& finder, Cell start, const Target& target,
                           const PathOptions& options) {
  return first_answer(finder, take(finder.value.find(start, destination_of(target), options)),
                      start, target, options);
}

inline BoundPath find_nearest_with(BoundFinder& finder, Cell start, const GoalSet& goals,
                                   const PathOptions& options) {
  return first_answer(finder, take(finder.value.find_nearest(start, goals, options)), start, {},
                      options, &goals);
}

/// The search is a copy, since `first_answer` replaces the finder's own.
inline BoundPath begin_search(BoundFinder& finder, BoundFinder::Paused search, Work budget) {
  search.options.budget = budget;
  search.options.overlay = search.overlay ? &*search.overlay : nullptr;
  if (search.goal_set != nullptr)
    return find_nearest_with(finder, search.start, *search.goal_set, search.options);
  return find_with(finder, search.start, {search.goals, search.next_to, search.within},
                   search.options);
}

/// Passes on the outcome of a call that has cancelled any paused search, unless it was refused.
template <class T>
Result<T> unpaused(BoundFinder& finder, Result<T> outcome) {
  if (outcome.ok()) finder.paused.reset();
  return outcome;
}

inline BoundPath resume_search(BoundFinder& finder, Work budget) {
  if (finder.paused && finder.paused->budgets.empty())
    return begin_search(finder, *finder.paused, budget);
  Path path;
  take(finder.value.resume(path, budget));
  if (path.status != PathStatus::budget_spent) finder.paused.reset();
  if (finder.paused) finder.paused->budgets.push_back(budget);
  return {finder.home, std::move(path), finder.mover};
}

/// Lends `use` a warm finder, so that each thread has its own and none is made for each call.
template <class Borrower>
auto with_finder(const BoundWorld& world, std::optional<MoverId> mover, Borrower&& use) {
  constexpr std::size_t most_idle = 16;
  auto& [guard, idle] = *world.idle_finders;
  std::unique_ptr<BoundFinder> finder;
  std::unique_lock lock(guard);
  if (const auto kept = std::ranges::find(idle, mover, &BoundFinder::mover); kept != idle.end()) {
    finder = std::move(*kept);
    idle.erase(kept);
  }
  lock.unlock();
  if (!finder) {
    check_mover(world.value, mover);
    finder = std::make_unique<BoundFinder>(world.home, Finder(world.value, mover), mover);
  }
  auto result = use(*finder);
  lock.lock();
  if (idle.size() == most_idle) idle.erase(idle.begin());
  idle.push_back(std::move(finder));
  return result;
}

inline BoundPath find_in(const BoundWorld& world, std::optional<MoverId> mover, Cell start,
                         const Target& target, const PathOptions& options) {
  return with_finder(
      world, mover, [&](BoundFinder& finder) { return find_with(finder, start, target, options); });
}

/// Its paths move into Python's objects, and so are converted only once.
struct Paths {
  mutable std::vector<BoundPath> list;
  Spelling spelling = Spelling::unknown;
};

template <>
struct Convert<Paths> {
  static constexpr auto annotation =
      const_name("list[") + const_name<BoundPath>() + const_name("]");
  static nb::object to(const Paths& paths, bool) {
    nb::list list;
    for (BoundPath& path : paths.list) {
      path.spelling = paths.spelling;
      list.append(nb::cast(std::move(path)));
    }
    return list;
  }
};

inline Paths find_each_in(const BoundWorld& world, std::optional<MoverId> mover,
                          const Cells& starts, const Target& target, const PathOptions& options) {
  check_pairs(starts.size(), target.goals.size(), "goals");
  std::vector<PathQuery> queries;
  queries.reserve(starts.size());
  for (std::size_t i = 0; i < starts.size(); ++i) {
    queries.push_back(
        {starts[i], destination_of({target.goals.subspan(i, 1), target.next_to, target.within})});
  }
  return with_finder(world, mover, [&](BoundFinder& finder) {
    std::vector<Path> paths(queries.size());
    take(finder.value.find_each(queries, paths, options));
    Paths found;
    found.list.reserve(paths.size());
    for (Path& path : paths) found.list.emplace_back(world.home, std::move(path), mover);
    return found;
  });
}

}  // namespace gridwend::python
