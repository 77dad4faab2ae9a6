#include "gridwend/spatial/kd_tree.hpp"

#include "base/memory.hpp"
#include "spatial/checks.hpp"
#include "spatial/layout.hpp"
#include "spatial/wrap.hpp"

namespace gridwend {

using namespace detail::spatial;

Result<KdTree> KdTree::build(std::span<const Point> points, const Space& space,
                             std::span<const Teams> teams) {
  GW_TRY(check_space(space));
  GW_TRY(check_size(points.size()));
  GW_TRY(check_points("point", points));
  if (!teams.empty() && teams.size() != points.size()) {
    return detail::fail(ErrorCode::invalid_argument, "there are ", points.size(), " points but ",
                        teams.size(), " team masks");
  }
  KdTree built(space);
  if (points.empty()) return built;

  detail::Vector<Point> wrapped;
  if (wraps(space)) {
    wrapped.reserve(points.size());
    for (const Point point : points) wrapped.push_back(onto_map(space, point));
    points = wrapped;
  }
  const Source source{.points = points, .teams = teams};
  Tree& tree = built.trees_.emplace_back(blank_tree(source, points.size()));
  lay_out(tree, 0, source);
  trim_tables(tree);
  return built;
}

}  // namespace gridwend
