#include "astar_grid.hpp"

#include <atomic>
#include <cmath>

#include "addon.hpp"
#include "call.hpp"

namespace gridwend::godot {
namespace {

constexpr std::int64_t most_cells = std::int64_t{1} << 28;
constexpr int longest_side = 524'288;

/// As Godot's `is_equal_approx`.
bool is_near(float a, float b) {
  return a == b || std::abs(a - b) < std::max(1e-5F * std::abs(a), 1e-5F);
}

void check_size(Vector2i size) {
  if (size.x < 0 || size.y < 0) throw Refusal{"the size " + Variant(size).text() + " is negative"};
}

[[noreturn]] void refuse_weight(double weight) {
  throw Refusal{"the weight scale " + Variant(weight).text() + " is less than 0"};
}

float checked_weight(double weight) {
  if (float(weight) < 0) refuse_weight(weight);
  return float(weight);
}

}  // namespace

AStarGrid::Turn::Turn(AStarGrid& grid) : grid_(grid), lock_(grid.mutex_) {
  if (std::exchange(grid.is_busy_, true))
    throw Refusal{"it cannot be called from _compute_cost or _estimate_cost"};
}

void AStarGrid::set_region(Rect2i region) {
  check_size(region.size);
  const Turn turn(*this);
  is_dirty_ |= std::exchange(region_, region) != region;
}

void AStarGrid::set_size(Vector2i size) {
  static std::atomic_flag has_warned;
  if (!has_warned.test_and_set()) push_warning("`size` is deprecated; set `region` instead");
  set_region({region_.position, size});
}

template <Vector2 AStarGrid::*Member>
void AStarGrid::set_vector(Vector2 value) {
  if (is_near((this->*Member).x, value.x) && is_near((this->*Member).y, value.y)) return;
  this->*Member = value;
  is_dirty_ = true;
}

template <std::int64_t AStarGrid::*Member, int Count>
void AStarGrid::set_choice(std::int64_t value) {
  if (value < 0 || value >= Count)
    throw Refusal{std::to_string(value) + " is not from 0 to " + std::to_string(Count - 1)};
  is_dirty_ |= std::exchange(this->*Member, value) != value && Member == &AStarGrid::cell_shape_;
}

void AStarGrid::update() {
  if (!is_dirty_) return;
  const Turn turn(*this);
  const auto [position, size] = region_;
  if (std::int64_t{size.x} * size.y > most_cells || std::max(size.x, size.y) > longest_side ||
      position.x > INT32_MAX - size.x || position.y > INT32_MAX - size.y) {
    throw Refusal{"the region " + Variant(region_).text() + " is too large: it may have " +
                  std::to_string(most_cells) + " cells, and " + std::to_string(longest_side) +
                  " along a side, and must end within the range of a Vector2i"};
  }
  cells_ = WeightedGrid(size.x, size.y);
  engine_grid_ = {};
  is_dirty_ = false;
}

void AStarGrid::clear() {
  const Turn turn(*this);
  region_ = {};
  cells_ = WeightedGrid(0, 0);
  engine_grid_ = {};
}

bool AStarGrid::contains(Vector2i id) const {
  return std::uint64_t(std::int64_t{id.x} - region_.position.x) < std::uint64_t(region_.size.x) &&
         std::uint64_t(std::int64_t{id.y} - region_.position.y) < std::uint64_t(region_.size.y);
}

void AStarGrid::refuse_point(Vector2i id) const {
  if (is_dirty_) throw Refusal{"the grid is not initialized; call update()"};
  throw Refusal{"the point " + Variant(id).text() + " is out of bounds " + Variant(region_).text()};
}

Cell AStarGrid::cell_of(Vector2i id) const {
  if (is_dirty_ || !contains(id)) refuse_point(id);
  return {id.x - region_.position.x, id.y - region_.position.y};
}

Rect AStarGrid::area_of(Rect2i region) const {
  if (is_dirty_) refuse_point({});
  check_size(region.size);
  const auto clip = [](std::int64_t start, int length, int size) {
    const auto inside = [&](std::int64_t at) { return int(std::clamp<std::int64_t>(at, 0, size)); };
    return std::pair(inside(start), inside(start + length) - inside(start));
  };
  const auto [x, width] =
      clip(std::int64_t{region.position.x} - region_.position.x, region.size.x, region_.size.x);
  const auto [y, height] =
      clip(std::int64_t{region.position.y} - region_.position.y, region.size.y, region_.size.y);
  return width > 0 && height > 0 ? Rect{x, y, width, height} : Rect{};
}

void AStarGrid::set_point_solid(Vector2i id, bool solid) { cells_.set_solid(cell_of(id), solid); }

bool AStarGrid::is_point_solid(Vector2i id) const { return cells_.is_solid(cell_of(id)); }

void AStarGrid::set_point_weight_scale(Vector2i id, double weight) {
  cells_.set_weight(cell_of(id), checked_weight(weight));
}

double AStarGrid::get_point_weight_scale(Vector2i id) const { return cells_.weight(cell_of(id)); }

void AStarGrid::fill_solid_region(Rect2i region, bool solid) {
  cells_.fill_solid(area_of(region), solid);
}

void AStarGrid::fill_weight_scale_region(Rect2i region, double weight) {
  cells_.fill_weight(area_of(region), checked_weight(weight));
}

Vector2 AStarGrid::position_of(Vector2i id) const {
  const std::int64_t x = id.x, y = id.y;
  if (cell_shape_ == square)
    return {offset_.x + float(x) * cell_size_.x, offset_.y + float(y) * cell_size_.y};
  const Vector2 half{cell_size_.x / 2, cell_size_.y / 2};
  const auto across = float(cell_shape_ == isometric_right ? x + y : x - y);
  const auto down = float(cell_shape_ == isometric_right ? y - x : x + y);
  return {offset_.x + (half.x + across * half.x), offset_.y + (half.y + down * half.y)};
}

Vector2 AStarGrid::get_point_position(Vector2i id) const { return position_of(id_of(cell_of(id))); }

Variant AStarGrid::get_point_data_in_region(Rect2i region) const {
  const Rect area = area_of(region);
  Variant points = Variant::array(Type::dictionary, std::size_t(area.width) * area.height);
  for (int i = 0; Variant & point : points.items()) {
    const Cell cell{area.x + i % area.width, area.y + i / area.width};
    point = named_results({{"id", id_of(cell)},
                           {"position", position_of(id_of(cell))},
                           {"solid", cells_.is_solid(cell)},
                           {"weight_scale", double{cells_.weight(cell)}}});
    ++i;
  }
  return points;
}

void AStarGrid::declare() {
  using Self = AStarGrid;
  Class& made = declare_class(
      "GridwendAStarGrid2D", "RefCounted",
      "A faster [AStarGrid2D], with the same members.\n"
      "Its routes are cheapest ones whatever the estimate heuristic, so they may differ from the "
      "engine's.\n"
      "Weights are exact if they are all whole, or all multiples of a common fraction such as 1/2, "
      "1/3, 1/10 or 1/100. Others are rounded by at most 1 part in 1,000.\n"
      "If a weight is 0, if the weights are too far apart to round, or if a script overrides "
      "[method _compute_cost], the engine's own class finds the route, and a warning says so.");
  made.make = [](const Class&) -> std::unique_ptr<Instance> { return std::make_unique<Self>(); };
  made.enumeration("Heuristic", "heuristic", "euclidean,manhattan,octile,chebyshev,max");
  made.enumeration("DiagonalMode", "diagonal_mode",
                   "always,never,at_least_one_walkable,only_if_no_obstacles,max");
  made.enumeration("CellShape", "cell_shape", "square,isometric_right,isometric_down,max");

  // A choice is a plain int, so that the constants of AStarGrid2D serve as well as these.
  const auto property = [&](const std::string& name, const std::string& type, Body get, Body set,
                            const char* choices = "") {
    const std::string getter = (type == "bool" ? "is_" : "get_") + name;
    made.method(getter + "() -> " + type, get);
    made.method("set_" + name + "(value: " + type + ')', set);
    made.property(name, getter, "set_" + name, "As [member AStarGrid2D." + name + "].", choices);
  };
  const char* estimates = "Euclidean,Manhattan,Octile,Chebyshev";
  property("region", "Rect2i", bound<&Self::get<&Self::region_>>, bound<&Self::set_region>);
  property("size", "Vector2i", bound<&Self::get_size>, bound<&Self::set_size>);
  property("offset", "Vector2", bound<&Self::get<&Self::offset_>>,
           bound<&Self::set_vector<&Self::offset_>>);
  property("cell_size", "Vector2", bound<&Self::get<&Self::cell_size_>>,
           bound<&Self::set_vector<&Self::cell_size_>>);
  property("cell_shape", "int", bound<&Self::get<&Self::cell_shape_>>,
           bound<&Self::set_choice<&Self::cell_shape_, cell_shapes>>,
           "Square,IsometricRight,IsometricDown");
  property("jumping_enabled", "bool", bound<&Self::get<&Self::is_jumping_>>,
           bound<&Self::set_jumping>);
  property("default_compute_heuristic", "int", bound<&Self::get<&Self::compute_heuristic_>>,
           bound<&Self::set_choice<&Self::compute_heuristic_, heuristics>>, estimates);
  property("default_estimate_heuristic", "int", bound<&Self::get<&Self::estimate_heuristic_>>,
           bound<&Self::set_choice<&Self::estimate_heuristic_, heuristics>>, estimates);
  property("diagonal_mode", "int", bound<&Self::get<&Self::diagonal_mode_>>,
           bound<&Self::set_choice<&Self::diagonal_mode_, diagonal_modes>>,
           "Always,Never,At Least One Walkable,Only If No Obstacles");

  const auto method = [&](const std::string& declaration, Body body) {
    Method& added = made.method(declaration, body);
    added.doc = "As [method AStarGrid2D." + added.name + "].";
  };
  const std::string ends = "(from_id: Vector2i, to_id: Vector2i, allow_partial_path: bool = false)";
  method("_compute_cost(from_id: Vector2i, to_id: Vector2i) -> float", {});
  method("_estimate_cost(from_id: Vector2i, end_id: Vector2i) -> float", {});
  method("clear()", bound<&Self::clear>);
  method("fill_solid_region(region: Rect2i, solid: bool = true)", bound<&Self::fill_solid_region>);
  method("fill_weight_scale_region(region: Rect2i, weight_scale: float)",
         bound<&Self::fill_weight_scale_region>);
  method("get_id_path" + ends + " -> Array[Vector2i]", bound<&Self::get_id_path>);
  method("get_point_data_in_region(region: Rect2i) -> Array[Dictionary]",
         bound<&Self::get_point_data_in_region>);
  method("get_point_path" + ends + " -> PackedVector2Array", bound<&Self::get_point_path>);
  method("get_point_position(id: Vector2i) -> Vector2", bound<&Self::get_point_position>);
  method("get_point_weight_scale(id: Vector2i) -> float", bound<&Self::get_point_weight_scale>);
  method("is_dirty() -> bool", bound<&Self::get<&Self::is_dirty_>>);
  method("is_in_bounds(x: int, y: int) -> bool", bound<&Self::is_in_bounds>);
  method("is_in_boundsv(id: Vector2i) -> bool", bound<&Self::contains>);
  method("is_point_solid(id: Vector2i) -> bool", bound<&Self::is_point_solid>);
  method("set_point_solid(id: Vector2i, solid: bool = true)", bound<&Self::set_point_solid>);
  method("set_point_weight_scale(id: Vector2i, weight_scale: float)",
         bound<&Self::set_point_weight_scale>);
  method("update()", bound<&Self::update>);
  made.method("prepare_landmarks()", bound<&Self::prepare_landmarks>,
              "Builds a table that makes long routes faster to find. [AStarGrid2D] has no such "
              "method. The table is ignored once a point is opened or made cheaper, or a setting "
              "changes, until this is called again.");
}

void declare_astar_grid() { AStarGrid::declare(); }

}  // namespace gridwend::godot
