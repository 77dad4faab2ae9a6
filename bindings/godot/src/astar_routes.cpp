// The routes of GridwendAStarGrid2D.

#include <array>
#include <cmath>

#include "astar_grid.hpp"

namespace gridwend::godot {
namespace {

/// Versions of Godot differ on this, so the engine is asked.
bool may_leave_solid_points() {
  static const bool answer = [] {
    Variant grid = new_object("AStarGrid2D"_name);
    grid.set({"region"}, Rect2i{{0, 0}, {2, 1}});
    grid.call("update"_name);
    grid.call("set_point_solid"_name, {Vector2i{0, 0}});
    return grid.call("get_id_path"_name, {Vector2i{0, 0}, Vector2i{1, 0}}).is_true();
  }();
  return answer;
}

/// The source of a subclass's method that asks the script of the grid with this id.
std::string forwarder(const std::string& method, const Variant& id) {
  return "func " + method + "(a: Vector2i, b: Vector2i) -> float:\n\treturn type_convert(" +
         "instance_from_id(" + id.text() + ")." + method + "(a, b), TYPE_FLOAT)\n";
}

}  // namespace

bool AStarGrid::overrides(const Name& method) const {
  return engine.object_has_script_method(object, method.pointer()) != 0;
}

Grid AStarGrid::rules() const {
  constexpr std::array corners{Corners::always, Corners::never, Corners::one, Corners::never};
  if (diagonal_mode_ == never) return {.neighbourhood = Neighbourhood::four};
  const StepLengths lengths = compute_heuristic_ == manhattan   ? StepLengths{1, 2}
                              : compute_heuristic_ == chebyshev ? equal_diagonals
                                                                : StepLengths{};
  return {.corners = corners[diagonal_mode_], .lengths = lengths};
}

/// The reachable cells that the estimate heuristic puts nearest to `to`. None is nearer as the crow
/// flies than the one that is given, and none is farther along an axis than that one's estimate.
std::vector<Cell> AStarGrid::nearest_cells(Cell from, Cell to, Cell as_the_crow_flies) const {
  const auto squared = [&](Cell cell) {
    return std::int64_t{cell.x - to.x} * (cell.x - to.x) +
           std::int64_t{cell.y - to.y} * (cell.y - to.y);
  };
  const auto estimate = [&](Cell cell) {
    const int across = std::abs(cell.x - to.x), down = std::abs(cell.y - to.y);
    const double share = estimate_heuristic_ == manhattan ? 1
                         : estimate_heuristic_ == octile  ? std::sqrt(2.0) - 1
                                                          : 0;
    return std::max(across, down) + share * std::min(across, down);
  };
  double least = estimate(as_the_crow_flies);
  const int reach = int(least);
  std::vector<Cell> nearest;
  for (int y = std::max(to.y - reach, 0); y <= std::min(to.y + reach, region_.size.y - 1); ++y) {
    for (int x = std::max(to.x - reach, 0); x <= std::min(to.x + reach, region_.size.x - 1); ++x) {
      const Cell cell{x, y};
      if (squared(cell) < squared(as_the_crow_flies) || estimate(cell) > least) continue;
      if (cell != from && !checked(cells_.world().is_reachable(from, cell))) continue;
      if (std::exchange(least, estimate(cell)) > estimate(cell)) nearest.clear();
      nearest.push_back(cell);
    }
  }
  return nearest;
}

const char* AStarGrid::find_here(Cell from, Cell to, bool allow_partial_path) {
  if (overrides("_compute_cost"_name)) return "a script overrides _compute_cost";
  // The engine ignores weights while it jumps, and lists only some of the cells.
  Finder* finder = cells_.finder(rules(), !is_jumping_);
  if (finder == nullptr) return "a weight scale is 0, or they are too far apart to be rounded";
  const PathOptions options{.closest = allow_partial_path,
                            .waypoints = is_jumping_ ? Waypoints::bends : Waypoints::none,
                            .landmarks = cells_.landmarks()};
  Result<void> outcome = finder->find(from, to, options, path_);
  if (outcome.ok() && path_.status == PathStatus::closest) {
    if (overrides("_estimate_cost"_name)) return "a partial path depends on _estimate_cost";
    if (estimate_heuristic_ != euclidean) {
      const std::vector nearest = nearest_cells(from, to, path_.cells.back());
      outcome = finder->find(from, Destination::any_of(nearest), options, path_);
    }
  }
  if (!outcome.ok() && outcome.error().code == ErrorCode::overflow)
    return "the cost of a route is too large to add up";
  checked(std::move(outcome));
  if (is_jumping_) path_.cells.swap(path_.waypoints);
  return nullptr;
}

void AStarGrid::find_in_engine(Vector2i from, Vector2i to, bool allow_partial_path) {
  const Variant id = Variant::of_object(object).call("get_instance_id"_name);
  std::string source = "extends AStarGrid2D\n";
  if (overrides("_compute_cost"_name)) source += forwarder("_compute_cost", id);
  if (overrides("_estimate_cost"_name)) source += forwarder("_estimate_cost", id);
  if (engine_grid_.is_nil()) {
    engine_grid_ = new_object("AStarGrid2D"_name);
    engine_grid_.set({"region"}, region_);
    engine_grid_.call("update"_name);
    engine_source_ = "extends AStarGrid2D\n";
  }
  if (std::exchange(engine_source_, source) != source) {
    Variant script = new_object("GDScript"_name);
    script.set({"source_code"}, {source});
    script.call("reload"_name);
    engine_grid_.call("set_script"_name, {script});
  }
  cells_.take_edits([&](Rect area) {
    for (int i = 0; i < area.width * area.height; ++i) {
      const Cell cell{area.x + i % area.width, area.y + i / area.width};
      engine_grid_.call("set_point_solid"_name, {id_of(cell), cells_.is_solid(cell)});
      engine_grid_.call("set_point_weight_scale"_name, {id_of(cell), double{cells_.weight(cell)}});
    }
  });
  engine_grid_.call("set_diagonal_mode"_name, {diagonal_mode_});
  engine_grid_.call("set_jumping_enabled"_name, {is_jumping_});
  engine_grid_.call("set_default_compute_heuristic"_name, {compute_heuristic_});
  engine_grid_.call("set_default_estimate_heuristic"_name, {estimate_heuristic_});
  Variant ids = engine_grid_.call("get_id_path"_name, {from, to, allow_partial_path});
  path_.cells.clear();
  for (const Variant& each : ids.items()) path_.cells.push_back(cell_of(each.as<Vector2i>()));
}

void AStarGrid::find(Vector2i from, Vector2i to, bool allow_partial_path) {
  const Cell start = cell_of(from), goal = cell_of(to);
  path_.cells.clear();
  if (cells_.is_solid(start) && !may_leave_solid_points()) return;
  if (start == goal) return path_.cells.push_back(start);
  const char* reason = find_here(start, goal, allow_partial_path);
  if (reason == nullptr) return;
  if (!std::exchange(has_warned_, true)) {
    push_warning(std::string("GridwendAStarGrid2D is using the engine's slower search, since ") +
                 reason);
  }
  find_in_engine(from, to, allow_partial_path);
}

void AStarGrid::prepare_landmarks() {
  const Turn turn(*this);
  if (area_of(region_) != Rect{} && cells_.finder(rules(), !is_jumping_))
    cells_.prepare_landmarks();
}

Variant AStarGrid::get_id_path(Vector2i from, Vector2i to, bool allow_partial_path) {
  // A script's costs may drop the last reference to the grid.
  const Variant self = Variant::of_object(object);
  const Turn turn(*this);
  find(from, to, allow_partial_path);
  Variant ids = Variant::array(Type::vector2i, path_.cells.size());
  for (const Cell* cell = path_.cells.data(); Variant & id : ids.items())
    std::construct_at(&id, id_of(*cell++));
  return ids;
}

Variant AStarGrid::get_point_path(Vector2i from, Vector2i to, bool allow_partial_path) {
  const Variant self = Variant::of_object(object);
  const Turn turn(*this);
  find(from, to, allow_partial_path);
  const Packed points(Type::vector2s, path_.cells.size());
  std::ranges::transform(path_.cells, points.items<Vector2>().begin(),
                         [&](Cell cell) { return position_of(id_of(cell)); });
  return points.share();
}

}  // namespace gridwend::godot
