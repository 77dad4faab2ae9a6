#pragma once

#include <optional>
#include <span>

#include "gridwend/base/storage.hpp"
#include "gridwend/path/goal_set.hpp"
#include "gridwend/path/hierarchy.hpp"
#include "gridwend/path/landmarks.hpp"
#include "gridwend/path/path.hpp"
#include "gridwend/world/overlay.hpp"

namespace gridwend {

namespace detail {
struct MoverData;
class RouteSearch;
}  // namespace detail

enum class Waypoints : std::uint8_t {
  none,
  bends,      ///< Where the direction changes, and both ends of a way or a seam.
  any_angle,  ///< Joined by straight lines that touch no wall and no dearer ground.
};

struct PathOptions {
  Cost max_cost = unlimited;  ///< Dearer routes are not looked for. See `World::steps`.
  bool closest = false;       ///< If the goal cannot be reached, end as near to it as possible.
  Waypoints waypoints = Waypoints::none;
  const Overlay* overlay = nullptr;
  const Landmarks* landmarks = nullptr;  ///< Of this world and mover.
  Work budget = no_budget;               ///< Stop after about this much; `resume` goes on.
  /// Of this world and mover. With one, a long route may be a little dearer than the cheapest.
  const Hierarchy* hierarchy = nullptr;
  bool fewest_bends = false;  ///< Of the cheapest routes, take one with the fewest bends.
  /// What it costs to turn from one of the mover's directions to the next: by 90 degrees on a 4-way
  /// grid, 60 on hexes and 45 on an 8-way grid. Any cost implies `fewest_bends`.
  Cost turn_cost = 0;
  /// The one of the mover's `Grid::directions` that it starts in. With (0, 0) it may start in any.
  Offset facing = {};
};

struct PathQuery {
  Cell from;
  Destination to;
};

/// Finds cheapest routes on the world as it is now. It owns scratch memory and allocates only when
/// a query outgrows all earlier ones; keep one for each thread.
class Finder {
 public:
  explicit Finder(const World& world, std::optional<MoverId> mover = {});
  Finder(Finder&&) noexcept;
  Finder& operator=(Finder&&) noexcept;
  ~Finder();

  /// Fails only on bad input or overflow; `status` says whether there is a route. A blocked start
  /// may be left. If the straight line between the ends is among the cheapest routes, it wins.
  Result<Path> find(Cell from, Cell to, const PathOptions& options = {});
  Result<Path> find(Cell from, const Destination& to, const PathOptions& options = {});
  /// The same into `path`, whose memory is used again.
  Result<void> find(Cell from, const Destination& to, const PathOptions& options, Path& path);

  /// Finds a cheapest route to any of a set's goals, and names that one in `Path::goal`. If the
  /// regions rule every goal out, it searches nothing. It ignores `closest`, `landmarks` and
  /// `hierarchy`. The set may change while the search is paused.
  Result<Path> find_nearest(Cell from, const GoalSet& goals, const PathOptions& options = {});
  Result<void> find_nearest(Cell from, const GoalSet& goals, const PathOptions& options,
                            Path& path);

  /// The cost of some route, and so no less than that of the cheapest; empty if there is no route.
  /// For a long one it asks only the hierarchy, if that is current. It cancels a paused search.
  /// If the loaded land has no route, it goes by what a current hierarchy remembers, as that was.
  Result<std::optional<Cost>> estimate(Cell from, Cell to, const Hierarchy& hierarchy);
  /// Replaces `out` with stops along that route, about `spacing` cells apart, so that a traveller
  /// need only `find` the stretch to the next. The last is `to`. There are none without a route.
  Result<void> outline(Cell from, Cell to, const Hierarchy& hierarchy, int spacing,
                       std::vector<Cell>& out);

  /// Answers `queries[i]` into `paths[i]`. To spread a batch over threads, give each a finder and a
  /// slice. One bad query refuses them all. A search that spends its budget cannot be resumed.
  Result<void> find_each(std::span<const PathQuery> queries, std::span<Path> paths,
                         const PathOptions& options = {});

  /// Goes on with the last search, which spent its budget, and answers for the world as it is now.
  /// An edit across the route that it was about to find makes it start again. So that it always
  /// ends, every such setback after the first doubles the budget. A new search cancels it.
  Result<void> resume(Path& path, Work budget = no_budget);
  /// The work that this finder has ever done. All of a search with a budget counts. A search
  /// without one may use a method that is not counted.
  Work work_done() const;

  /// The index in `path.cells` of the first cell that can no longer be reached from the one before
  /// it, or of the first waypoint that cannot be walked to straight; empty if the route is whole.
  /// The route may come from any world. Edits outside its bounds cost next to nothing. Cells may
  /// have been removed from the ends of the route, but not added.
  Result<std::optional<std::size_t>> first_broken_step(Path& path) const;

  /// Whether the mover can go in a straight line from the centre of one cell to that of another:
  /// the line touches no blocked cell, not even at a corner, and crosses no barred edge. A line
  /// along one of the mover's own directions goes by its corner rule. Costs play no part, and no
  /// line crosses a seam or leaves the floor.
  Result<bool> can_walk_straight(Cell from, Cell to) const;

 private:
  friend struct detail::MoverData;
  Finder(const detail::WorldState& world, std::optional<MoverId> mover);

  detail::Owned<detail::RouteSearch> search_;
};

}  // namespace gridwend
