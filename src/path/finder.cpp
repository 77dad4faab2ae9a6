#include "gridwend/path/finder.hpp"

#include "base/errors.hpp"
#include "path/route_search.hpp"

namespace gridwend {

using namespace detail;

namespace {

void measure_bounds(Path& path) {
  Cell& low = path.check.low = path.cells[0];
  Cell& high = path.check.high = path.cells[0];
  for (const auto [x, y, floor] : path.cells) {
    low = {std::min(low.x, x), std::min(low.y, y), std::min(low.floor, floor)};
    high = {std::max(high.x, x), std::max(high.y, y), std::max(high.floor, floor)};
  }
}

/// Whether the log shows that no cell within the route's bounds has changed since its check.
bool is_untouched(const MoveLayer& layer, const Path& path) {
  const EditLog& log = layer.log();
  const auto& [mover, since, low, high] = path.check;
  if (since > log.revision() || !log.reaches_back_to(since) ||
      log.revision() - since > path.cells.size())
    return false;
  for (std::uint64_t revision = since; revision != log.revision(); ++revision) {
    const auto [block, columns, rows] = log.after(revision);
    const auto corner = [&, id = block](int column, int row) {
      return layer.atlas().cell(spot_in(id, index_at(column, row)));
    };
    const int left = std::countr_zero(columns);
    const int right = 15 - std::countl_zero(columns);
    const int top = std::countr_zero(rows);
    const int bottom = 15 - std::countl_zero(rows);
    // These four corners are the outermost on a turned floor too. The margins allow for staggered
    // rows, and for the near end of a step into a new wall.
    const Cell first = corner(left, top);
    if (first.floor >= low.floor && first.floor <= high.floor && first.y - 2 <= high.y &&
        corner(right, bottom).y + 2 >= low.y && corner(left, bottom).x - 3 <= high.x &&
        corner(right, top).x + 3 >= low.x) {
      return false;
    }
  }
  return true;
}

}  // namespace

Finder::Finder(const World& world, std::optional<MoverId> mover)
    : Finder(WorldState::of(world), mover) {}
Finder::Finder(const WorldState& world, std::optional<MoverId> mover)
    : search_(std::make_unique<RouteSearch>(world, mover)) {}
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
  GW_TRY(search_->check(options));
  GW_TRY(search_->check(from, to));
  return search_->find(from, to, options, path);
}

Result<void> Finder::find_each(std::span<const PathQuery> queries, std::span<Path> paths,
                               const PathOptions& options) {
  if (queries.size() != paths.size()) {
    return fail(ErrorCode::invalid_argument, "there are ", queries.size(), " queries but room for ",
                paths.size(), " paths");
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
  Result<void> outcome = for_each_query([&](std::size_t i) {
    return search_->find(queries[i].from, queries[i].to, options, paths[i]);
  });
  search_->forget();
  return outcome;
}

Result<void> Finder::resume(Path& path, Work budget) { return search_->resume(path, budget); }

Work Finder::work_done() const { return search_->work_done(); }

Result<std::optional<std::size_t>> Finder::first_broken_step(Path& path) const {
  const Result<const MoveLayer*> layer = search_->layer();
  if (!layer) return layer.error();
  const Graph graph(**layer);
  const Atlas& atlas = graph.atlas();
  const std::optional<std::size_t> whole;
  if (path.cells.size() < 2) return whole;
  if (path.check.low.x > path.check.high.x) measure_bounds(path);

  const Spot start = atlas.find(path.cells[0]);
  const bool may_skip =
      path.check.mover == search_->mover() && start != no_spot && graph.entry(start) != 0;
  if (!may_skip || !is_untouched(**layer, path)) {
    for (std::size_t i = 1; i < path.cells.size(); ++i) {
      if (!graph.move_cost(atlas.find(path.cells[i - 1]), atlas.find(path.cells[i])))
        return std::optional(i);
    }
    measure_bounds(path);
  }
  path.check.mover = search_->mover();
  path.check.revision = (*layer)->log().revision();
  return whole;
}

}  // namespace gridwend
