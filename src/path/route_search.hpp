#pragma once

#include "base/memory.hpp"
#include "gridwend/path/finder.hpp"
#include "path/corridor.hpp"
#include "path/facing_search.hpp"
#include "path/goals.hpp"
#include "path/guided_search.hpp"
#include "path/hierarchy_builder.hpp"
#include "path/jump_search.hpp"
#include "path/nearest_search.hpp"
#include "world/frontier.hpp"

namespace gridwend::detail {

/// Takes one query from its checked input to its answer, and can be paused. It tries the straight
/// line, then jump point search if the floor suits it, and then the corridor that a hierarchy
/// gives, or A* over blocks. If turns matter, a search over headings follows that. If the goal
/// cannot be reached it can fall back on the closest cell.
class RouteSearch {
 public:
  RouteSearch(const WorldState& world, std::optional<MoverId> mover)
      : world_(world), mover_(mover.value_or(world.default_mover)) {}

  Result<const MoveLayer*> layer() const { return world_.locate_layer(mover_); }
  MoverId mover() const { return mover_; }
  Work work_done() const { return work_done_; }

  Result<void> check(const PathOptions& options) const;
  Result<void> check(Cell from, const Destination& to) const;
  Result<void> check(Cell from, const GoalSet& goals) const;

  /// Takes checked options for the queries that follow, and lays their overlay over the world. A
  /// set of goals stands in for their destinations.
  void prepare(const PathOptions& options, const GoalSet* goals = nullptr);
  /// Answers a query that has been checked. The world must not have been edited since `prepare`.
  Result<void> find(Cell from, const Destination& to, Path& path);
  /// Keeps copies of the arguments of a search that its budget has cut short.
  void keep_if_paused(const Destination& to, const GoalSet* goals = nullptr);
  Result<void> resume(Path& path, Work budget);
  void forget() { stage_ = Stage::idle; }

  /// Works as `Finder::estimate`, after which `list_stops` gives the outline of the same route.
  Result<std::optional<Cost>> estimate(Cell from, Cell to, const Hierarchy& hierarchy);
  void list_stops(int spacing, std::vector<Cell>& stops) const;

  /// These are for a paused search of the kind that a crowd makes: to a cell or any of several,
  /// with no option but a budget, layers and a hierarchy. The worlds are level. A copy or a save
  /// has no hierarchy, so the crowd names its own before each `resume`.
  void set_hierarchy(const Hierarchy* hierarchy);
  void copy_from(const RouteSearch& other);
  void serialize(Archive& archive);

 private:
  /// The stages are tried in this order.
  enum class Stage {
    idle,
    goals,    ///< Look for a route to a goal.
    nearest,  ///< Look for one to the cells nearest the goal that the regions allow.
    explore,  ///< The overlay or the limit barred those, so find all that can be reached.
    reached,  ///< Look for a route to the nearest of those.
  };

  void begin(const Destination& to);
  void begin_route(Work& budget);
  void search_in(std::optional<Corridor::Width> width, Work& budget);
  bool search(Cost straight, Work& budget);
  void begin_next_stage();
  void start_again();
  bool list_nearest(Work& budget);
  void list_open_goals(const Destination& to, Vector<CellId>& goals);
  bool awaits_land(std::span<const CellId> goals, const Destination& to);
  Result<void> work_within(Path& path, Work budget);
  Result<void> work(Path& path, Work& budget);
  Result<void> work_on_set(Path& path, Work& budget);
  bool minds_turns() const { return options_.fewest_bends || options_.turn_cost > 0; }
  bool explores_with_turns() const {
    return options_.turn_cost > 0 && options_.max_cost != unlimited;
  }
  bool search_with_turns(Cost least, Work& budget);
  Result<void> conclude_with_route(Path& path, Cost cost);
  Error too_dear();
  bool try_jumping(Path& path);
  Result<void> conclude(Path& path, PathStatus status);
  bool can_follow_edits() const;
  bool follow_edits(Work& work);
  void take_up_paused(Work budget);
  const LandmarkTable* safe_landmarks() const;
  const Graph& graph() const { return guided_search_.block_search().graph(); }

  const WorldState& world_;
  WorldRef keep_alive_ = world_.shared_from_this();
  MoverId mover_;
  GuidedSearch guided_search_;
  JumpSearch jumps_;
  Corridor corridor_;
  NearestCells nearest_;
  Frontier frontier_;
  NearestSearch set_search_{guided_search_};
  FacingSearch facing_search_{guided_search_.block_search()};
  Reachable reachable_;  ///< These are the regions that the start leads to.

  Work work_done_ = 0;
  Stage stage_ = Stage::idle;
  PathReason reason_ = PathReason::none;
  bool search_has_begun_ = false;
  bool is_listing_nearest_ = false;
  bool is_turning_ = false;  ///< The search over headings has begun.
  Cell from_;
  CellId start_ = no_cell_id;
  std::optional<Cell> anchor_;  ///< The closest cell is the one that is nearest to this.
  Vector<CellId> goals_;
  PathOptions options_;
  const LandmarkTable* landmarks_ = nullptr;
  const HierarchyBuilder* hierarchy_ = nullptr;
  const GoalStore* goal_set_ = nullptr;
  std::optional<Corridor::Width> width_;  ///< It is empty while the search is exact.
  Vector<Cell> route_;  ///< The caller's path is untouched until there is an answer.
  Path sketch_;         ///< This has the whole route, or only the stops, of the last `estimate`.
  int cells_per_stop_ = 1;

  // These copies let a paused search outlive its arguments.
  Destination destination_{Cell{}};
  Vector<Cell> destination_cells_;
  Overlay overlay_;
  std::shared_ptr<const LandmarkTable> kept_landmarks_;
  std::shared_ptr<const HierarchyBuilder> kept_hierarchy_;
  std::shared_ptr<const GoalStore> kept_goal_set_;
  MoveCursor cursor_;
  std::uint64_t revision_ = 0;  ///< The search knows of the ways that the mover had gained by this.
  std::uint64_t land_revision_ = 0;
  std::uint64_t landmarks_version_ = 0;
  int setbacks_ = 0;  ///< Edits have undone the search's progress this often.
  Work work_at_setback_ = 0;
  Vector<CellId> goals_now_;  ///< This is scratch.
};

}  // namespace gridwend::detail
