#include "gridwend/path/finder.hpp"

#include "base/errors.hpp"
#include "base/memory.hpp"
#include "path/route_search.hpp"
#include "path/stored_route.hpp"
#include "path/straight_line.hpp"

namespace gridwend {

using namespace detail;

Finder::Finder(const World& world, std::optional<MoverId> mover)
    : Finder(WorldState::of(world), mover) {}
Finder::Finder(const WorldState& world, std::optional<MoverId> mover)
    : search_(make_owned<RouteSearch>(world, mover)) {}
Finder::Finder(Finder&&) noexcept = default;
Finder& Finder::operator=(Finder&&) noexcept = default;
Finder::~Finder() = default;

Result<Path> Finder::find(Cell from, Cell to, const PathOptions& options) {
  return find(from, Destination(to), options);
}

Result<Path> Finder::find(Cell from, const Destination& to, const PathOptions& options) {
  Path path;
  GW_TRY(find(from, to, options, path));
  return path;
}

Result<void> Finder::find(Cell from, const Destination& to, const PathOptions& options,
                          Path& path) {
  return or_out_of_memory("the route", [&]() -> Result<void> {
    GW_TRY(search_->check(options));
    GW_TRY(search_->check(from, to));
    search_->prepare(options);
    Result<void> outcome = search_->find(from, to, path);
    search_->keep_if_paused(to);
    return outcome;
  });
}

Result<Path> Finder::find_nearest(Cell from, const GoalSet& goals, const PathOptions& options) {
  Path path;
  GW_TRY(find_nearest(from, goals, options, path));
  return path;
}

Result<void> Finder::find_nearest(Cell from, const GoalSet& goals, const PathOptions& options,
                                  Path& path) {
  return or_out_of_memory("the route", [&]() -> Result<void> {
    GW_TRY(search_->check(options));
    GW_TRY(search_->check(from, goals));
    search_->prepare(options, &goals);
    Result<void> outcome = search_->find(from, from, path);
    search_->keep_if_paused(from, &goals);
    return outcome;
  });
}

Result<std::optional<Cost>> Finder::estimate(Cell from, Cell to, const Hierarchy& hierarchy) {
  return or_out_of_memory("the route", [&] { return search_->estimate(from, to, hierarchy); });
}

Result<void> Finder::outline(Cell from, Cell to, const Hierarchy& hierarchy, int spacing,
                             std::vector<Cell>& out) {
  return or_out_of_memory("the route", [&]() -> Result<void> {
    GW_TRY(check_between("spacing", spacing, 1, {}));
    GW_TRY(search_->estimate(from, to, hierarchy));
    search_->list_stops(spacing, out);
    return {};
  });
}

Result<void> Finder::find_each(std::span<const PathQuery> queries, std::span<Path> paths,
                               const PathOptions& options) {
  return or_out_of_memory("the routes", [&]() -> Result<void> {
    if (queries.size() != paths.size()) {
      return fail(ErrorCode::invalid_argument, "there are ", queries.size(),
                  " queries but room for ", paths.size(), " paths");
    }
    GW_TRY(search_->check(options));
    const auto for_each_query = [&](auto&& call) -> Result<void> {
      for (std::size_t i = 0; i < queries.size(); ++i) {
        if (const Result<void> outcome = call(i); !outcome)
          return fail(outcome.error().code, "query ", i, ": ", outcome.error().message);
      }
      return {};
    };
    GW_TRY(for_each_query(
        [&](std::size_t i) { return search_->check(queries[i].from, queries[i].to); }));
    search_->prepare(options);
    Result<void> outcome = for_each_query(
        [&](std::size_t i) { return search_->find(queries[i].from, queries[i].to, paths[i]); });
    search_->forget();
    return outcome;
  });
}

Result<void> Finder::resume(Path& path, Work budget) {
  return or_out_of_memory("the route", [&] { return search_->resume(path, budget); });
}

Work Finder::work_done() const { return search_->work_done(); }

Result<std::optional<std::size_t>> Finder::first_broken_step(Path& path) const {
  const Result<const MoveLayer*> layer = search_->layer();
  if (!layer) return layer.error();
  return check_stored_route(**layer, search_->mover(), path);
}

Result<bool> Finder::can_walk_straight(Cell from, Cell to) const {
  const Result<const MoveLayer*> layer = search_->layer();
  if (!layer) return layer.error();
  const Atlas& atlas = (*layer)->atlas();
  GW_TRY(atlas.locate(from, "start"));
  GW_TRY(atlas.locate(to, "end"));
  return is_walkable_segment(Graph(**layer), atlas.find(from), atlas.find(to));
}

}  // namespace gridwend
