#pragma once

#include <cstdint>
#include <limits>
#include <optional>
#include <span>
#include <vector>

#include "gridwend/base/storage.hpp"
#include "gridwend/world/world.hpp"

namespace gridwend {

namespace detail {
struct SightState;
}

inline constexpr int any_radius = (std::numeric_limits<int>::max)();
/// The most that `eye_height` and `opaque_height` may be.
inline constexpr int max_sight_height = 65'535;

/// How a distance is measured. A cell at exactly the radius is within it.
enum class Measure : std::uint8_t {
  moves,     ///< `Grid::distance`: a square on 8-way grids, a diamond on 4-way ones, or a hexagon.
  straight,  ///< From centre to centre: a circle.
};

struct SightOptions {
  int radius = any_radius;
  Measure measure = Measure::moves;
  /// Also shows an opaque cell whose centre is hidden but whose face is not, so that the walls of a
  /// room are drawn whole. Such a cell does not see back.
  bool light_walls = false;
  /// If above 0, only cells within this straight-line distance are seen, whatever `radius` and
  /// `measure` allow. It is rounded up to a multiple of 1/1024.
  double straight_radius = 0;
  /// The middle of the cone: any offset but (0,0), in the axes of `Grid::directions`.
  Offset facing = {};
  /// In degrees. Only cells whose centres are in the cone or on its sides are seen. 0 and 360 see
  /// all round.
  int cone_width = 0;
  /// Sight does not pass between two opaque cells that touch only at a corner.
  bool block_diagonal_gaps = false;
  /// If above 0, heights count. A line then runs between points this far above the ground of its
  /// two cells, and is stopped by whatever rises above it.
  int eye_height = 0;
  /// With `eye_height`, how far opaque cells and edges rise above the ground. With 0 nobody sees
  /// over them.
  int opaque_height = 0;
};

struct VantageOptions {
  int min_radius = 1;
  int max_radius = any_radius;
  Measure measure = Measure::moves;
  std::optional<MoverId> mover = {};  ///< Who must be able to stand there, if not the default.
  // These are as in `SightOptions`.
  double straight_radius = 0;
  bool block_diagonal_gaps = false;
  int eye_height = 0;
  int opaque_height = 0;
};

/// Field of view and line of sight, on one floor of any grid.
///
/// Two cells see each other if a line between them, leaning left or right, passes no opaque cell
/// and no opaque edge. The two ends may be opaque themselves. On a wrapped floor sight crosses the
/// seams and goes half way round.
///
/// It keeps its memory, so it allocates only when a view outgrows all earlier ones, and takes time
/// in proportion to the cells seen. Const calls may run on any number of threads. A call that fails
/// changes nothing.
class Sight {
 public:
  /// The view is empty until `compute` is called.
  explicit Sight(const World& world);
  Sight(Sight&&) noexcept;
  Sight& operator=(Sight&&) noexcept;
  ~Sight();

  /// Replaces the view with what `eye` sees now, itself included. Later edits do not change it.
  Result<void> compute(Cell eye, const SightOptions& options = {});

  /// Whether the view holds `cell`, in constant time.
  bool is_visible(Cell cell) const;
  /// Replaces `cells` with the view, each cell once, in an order that only the query decides.
  void visible_cells(std::vector<Cell>& cells) const;
  /// Writes 1 for a cell in view and 0 for others, row by row over the bounds of the eye's floor.
  Result<void> copy_mask(std::span<std::uint8_t> out) const;

  /// Whether a view computed from `from` would hold `to`. Cells on different floors never see each
  /// other.
  Result<bool> sees(Cell from, Cell to, const SightOptions& options = {}) const;

  /// Replaces `cells` with a line by which `from` sees `to`, both ends included, for drawing a
  /// shot. It is empty exactly when `sees` is false. No cell between its ends is opaque, unless
  /// heights let the line pass over it.
  Result<void> line(Cell from, Cell to, const SightOptions& options,
                    std::vector<Cell>& cells) const;

  /// Replaces `cells` with the places to stand that are in range of `target` and see it: the goals
  /// of an archer's field, path or turn. A large mover shoots from any of its cells, and none of
  /// them may be nearer than `min_radius`. There may be no such place. The view stays as it is.
  Result<void> vantage_cells(Cell target, const VantageOptions& options, std::vector<Cell>& cells);

 private:
  detail::Owned<detail::SightState> state_;
};

}  // namespace gridwend
