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
  return detail::or_out_of_memory("the tree", [&]() -> Result<KdTree> {
    detail::Vector<Point> wrapped;
    if (wraps(space)) {
      GW_TRY(detail::check_memory("the tree", points.size_bytes()));
      wrapped.reserve(points.size());
      for (const Point point : points) wrapped.push_back(onto_map(space, point));
    }
    KdTree built(space);
    GW_TRY(built.lay_out(wraps(space) ? wrapped : points, teams));
    return built;
  });
}

Result<void> KdTree::lay_out(std::span<const Point> points, std::span<const Teams> teams) {
  if (points.empty()) return {};
  GW_TRY(detail::check_memory("the tree", std::uint64_t{bytes_to_lay_out} * points.size()));
  const Source source{.points = points, .teams = teams};
  Tree& tree = trees_.emplace_back(blank_tree(source, points.size()));
  detail::spatial::lay_out(tree, 0, source);
  trim_tables(tree);
  origin_ = detail::make_counted<char>();
  return {};
}

void KdTree::list_objects(std::span<Object> objects) const {
  for (std::uint32_t entry = 0; entry < objects.size(); ++entry)
    objects[trees_[0].labels[entry]] = trees_[0].object(entry);
}

std::vector<Point> KdTree::points() const {
  detail::Vector<Object> objects(size());
  list_objects(objects);
  std::vector<Point> all(size());
  std::ranges::transform(objects, all.begin(), &Object::at);
  return all;
}

std::vector<Teams> KdTree::teams() const {
  detail::Vector<Object> objects(size());
  list_objects(objects);
  std::vector<Teams> all(size());
  std::ranges::transform(objects, all.begin(), &Object::teams);
  return all;
}

}  // namespace gridwend
