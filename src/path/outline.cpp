// These members of RouteSearch answer from the hierarchy's nodes alone. Where those cannot be
// trusted, or would not help, the whole route is found instead.

#include "base/errors.hpp"
#include "path/route_search.hpp"

namespace gridwend::detail {

Result<std::optional<Cost>> RouteSearch::estimate(Cell from, Cell to, const Hierarchy& hierarchy) {
  const PathOptions options{.hierarchy = &hierarchy};
  GW_TRY(check(options));
  GW_TRY(world_.atlas.check_spans(from, "start"));
  GW_TRY(check_destination(world_.atlas, to));
  prepare(options);
  const auto by_memory = [&]() -> Result<std::optional<Cost>> {
    sketch_.cells.clear();
    cells_per_stop_ = block_side;
    if (hierarchy_->remembered.empty()) return std::optional<Cost>();
    if (!hierarchy_->is_current()) {
      return fail(ErrorCode::invalid_argument, "the way from ", from, " to ", to,
                  " may cross remembered land, which needs the hierarchy's `update` first");
    }
    return hierarchy_->remembered.find(graph().layer(), hierarchy_->usable_levels()[0], from, to,
                                       sketch_.cells, work_done_);
  };
  if (!world_.atlas.is_loaded(from)) return by_memory();
  from_ = from;
  start_ = world_.atlas.find(from);
  list_open_goals(to, goals_);
  if (reason_ == PathReason::unloaded) return by_memory();
  Work left = no_budget;
  const bool is_coarse =
      !goals_.empty() && hierarchy_->is_current() &&
      corridor_.find(graph().layer(), hierarchy_->usable_levels(), start_, goals_, left);
  work_done_ += no_budget - left;
  cells_per_stop_ = is_coarse ? block_side : 1;
  if (!is_coarse) {
    GW_TRY(find(from, to, sketch_));
    return sketch_.cells.empty() ? std::nullopt : std::optional(sketch_.cost);
  }
  sketch_.cells.assign(1, from);
  for (const CellId centre : corridor_.centres())
    sketch_.cells.push_back(world_.atlas.cell(centre));
  sketch_.cells.push_back(to);
  return std::optional(corridor_.cost());
}

// The last stretch takes up a short remainder, so that no stop lies just before the goal.
void RouteSearch::list_stops(int spacing, std::vector<Cell>& stops) const {
  const std::vector<Cell>& cells = sketch_.cells;
  const std::int64_t pitch = std::max(spacing / cells_per_stop_, 1);
  stops.clear();
  for (std::int64_t i = pitch; i + pitch / 2 + 1 < std::ssize(cells); i += pitch)
    stops.push_back(cells[std::size_t(i)]);
  if (!cells.empty()) stops.push_back(cells.back());
}

}  // namespace gridwend::detail
