// Moves many positions down a field in one call.
//
// A position heads for the centre of the cell after the one that it is in. That line stays within
// the cells that the move is allowed to touch, so no position enters a wall that a walker would
// not.

#include <array>
#include <cmath>

#include "addon.hpp"
#include "call.hpp"
#include "gridwend/grid/grid.hpp"

namespace gridwend::godot {
namespace {

/// As `Transform2D`.
struct Transform {
  Vector2 x, y, origin;

  Vector2 operator()(Vector2 at) const {
    return {x.x * at.x + y.x * at.y + origin.x, x.y * at.x + y.y * at.y + origin.y};
  }
  float determinant() const { return x.x * y.y - x.y * y.x; }
  Transform inverse() const {
    const float scale = 1 / determinant();
    Transform back{{y.y * scale, -x.y * scale}, {-y.x * scale, x.x * scale}, {}};
    back.origin = back({-origin.x, -origin.y});
    return back;
  }
};

/// Rounds a number that is within the limit of coordinates, with no call of the C library.
int nearest(float value) {
  const float raised = value + 0.5F;
  return int(raised) - int(float(int(raised)) > raised);
}

/// Converts between pixels and cells. Every layout is a linear map of its axial coordinates.
struct Lattice {
  Grid grid;
  Transform to_pixels;
  Transform to_axial = to_pixels.inverse();
  int floor;

  Hex hex_of(gw_cell cell) const {
    return grid.layout == Layout::square ? Hex{cell.x, cell.y} : grid.to_hex({cell.x, cell.y});
  }
  gw_cell cell_of(Hex hex) const {
    const Cell cell = grid.layout == Layout::square ? Cell{hex.q, hex.r} : grid.to_cell(hex);
    return {cell.x, cell.y, floor};
  }
  Vector2 centre(Hex hex) const { return to_pixels({float(hex.q), float(hex.r)}); }

  /// Empty for a position that no map can hold.
  std::optional<Hex> hex_at(Vector2 position) const {
    const auto [q, r] = to_axial(position);
    if (!(std::abs(q) + std::abs(r) < float{max_coordinate} / 4)) return {};
    Hex hex{nearest(q), nearest(r)};
    if (!grid.is_hex()) return hex;
    // Of the three cube coordinates, the one that moved most is made to agree with the others.
    const int s = nearest(-q - r);
    const float dq = std::abs(hex.q - q), dr = std::abs(hex.r - r), ds = std::abs(s + q + r);
    if (dq > dr && dq > ds) return Hex{-hex.r - s, hex.r};
    return dr > ds ? Hex{hex.q, -hex.q - s} : hex;
  }
};

struct Walker {
  Vector2* position;
  float left;  ///< How far it has still to go in this call.
  Hex hex;
};

/// Returns whether the walker has reached the next cell's centre and may go farther.
bool advance(Walker& walker, gw_cell next, const Lattice& lattice) {
  const bool has_move = next.floor == lattice.floor;
  const Hex to = has_move ? lattice.hex_of(next) : walker.hex;
  const Vector2 target = lattice.centre(to);
  Vector2& at = *walker.position;
  const float dx = target.x - at.x, dy = target.y - at.y, gap = std::sqrt(dx * dx + dy * dy);
  const Hex move = to - walker.hex;
  const bool is_leap = std::max(std::abs(move.q), std::abs(move.r)) > 1;
  if (gap > walker.left && !is_leap) {
    at = {at.x + dx * (walker.left / gap), at.y + dy * (walker.left / gap)};
    return false;
  }
  walker = {&(at = target), walker.left - gap, to};
  return has_move && !is_leap;
}

void move_all(Call& call, const Lattice& lattice, std::span<Vector2> positions, float distance) {
  // A field that is out of date may lead in a circle, and a call must end.
  constexpr int most_moves = 4096;
  constexpr std::size_t batch = 256;
  std::array<Walker, batch> walkers;
  std::array<gw_cell, batch> cells, nexts;
  for (std::size_t first = 0; first < positions.size(); first += batch) {
    std::size_t count = 0;
    for (Vector2& each : positions.subspan(first, std::min(batch, positions.size() - first))) {
      if (const auto hex = lattice.hex_at(each)) walkers[count++] = {&each, distance, *hex};
    }
    for (int round = 0; count > 0 && round < most_moves; ++round) {
      for (std::size_t i = 0; i < count; ++i) cells[i] = lattice.cell_of(walkers[i].hex);
      call.check(gw_field_next(call.self<gw_field>(), cells.data(), count, nexts.data()));
      for (std::size_t i = 0, all = std::exchange(count, 0); i < all; ++i) {
        if (advance(walkers[i], nexts[i], lattice)) walkers[count++] = walkers[i];
      }
    }
  }
}

/// Gives each instance its position. It keeps their colours and custom data.
void place_instances(const Variant& mesh, std::span<const Vector2> positions) {
  constexpr std::size_t transform_size = 8;
  const std::size_t stride = transform_size + 4 * (mesh.get({"use_colors"}).is_true() +
                                                   mesh.get({"use_custom_data"}).is_true());
  const Packed buffer(Type::float32s, stride * positions.size());
  float* instance = buffer.items<float>().data();
  if (stride > transform_size) {
    const Packed before(mesh.call("get_buffer"_name));
    const std::span kept = before.items<float>();
    std::copy_n(kept.data(), std::min(kept.size(), stride * positions.size()), instance);
  }
  for (const Vector2 at : positions) {
    std::ranges::copy(std::array<float, transform_size>{1, 0, 0, at.x, 0, 1, 0, at.y}, instance);
    instance += stride;
  }
  if (!positions.empty()) mesh.call("set_buffer"_name, {buffer.share()});
}

Variant move_along(const Invocation& invocation) {
  Call call(invocation);
  const Packed given(invocation[0]);
  const auto distance = float(invocation[1].as<double>());
  Transform transform;
  invocation[2].copy_to(&transform);
  const Variant& mesh = invocation[3];
  const std::span before = given.items<Vector2>();
  if (!(distance >= 0)) call.refuse("0 or more", call.argument(1));
  if (!std::isnormal(transform.determinant())) call.refuse("invertible", call.argument(2));
  const bool is_mesh = mesh.object() && mesh.call("is_class"_name, {{"MultiMesh"}}).is_true();
  if (!mesh.is_nil() && (!is_mesh || mesh.get({"transform_format"}).is_true() ||
                         mesh.get({"instance_count"}).as<std::int64_t>() != std::ssize(before)))
    call.refuse("a 2D MultiMesh with an instance for each position", call.argument(3));

  gw_grid grid{};
  call.check(gw_world_grid(call.world(), &grid));
  const int floor = int(std::clamp<std::int64_t>(invocation[4].as<std::int64_t>(), -1, INT32_MAX));
  call.floor_area(floor);  // This refuses a floor that the world lacks.
  const Packed moved(Type::vector2s, before.size());
  std::ranges::copy(before, moved.items<Vector2>().begin());
  if (distance > 0) {
    move_all(call, {.grid = {Layout(grid.layout)}, .to_pixels = transform, .floor = floor},
             moved.items<Vector2>(), distance);
  }
  if (is_mesh) place_instances(mesh, moved.items<Vector2>());
  return moved.share();
}

}  // namespace

void declare_steering() {
  class_named("GridwendField")
      .method(
          "move_along(positions: PackedVector2Array, distance: float, to_pixels: Transform2D, "
          "multimesh: Variant = null, floor: int = 0) -> PackedVector2Array",
          {move_along},
          "Moves each position `distance` pixels down the field, and returns the new positions. "
          "One "
          "that has no move settles on the centre of its cell, and one whose move is a way on the "
          "same floor leaps.\n"
          "[param to_pixels] takes a cell to its centre. On hexes and staggered grids it takes the "
          "axial coordinates of [method Gridwend.grid_to_hex].\n"
          "A 2D [MultiMesh], if one is given, gets the positions as its instances' transforms.");
}

}  // namespace gridwend::godot
