#pragma once

#include <initializer_list>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "gridwend/base/function_ref.hpp"
#include "gridwend/world/overlay.hpp"
#include "gridwend/world/world.hpp"

namespace gridwend {

namespace detail {
struct FieldState;
}
class Field;

/// No goal starts farther from 0 than this.
inline constexpr Cost max_start = 1'000'000'000;

struct Goal {
  Cell cell;
  Cost start = 0;  ///< The goal's own cost. Lower is more wanted.
};

enum class Flow : std::uint8_t {
  towards,  ///< The cost of getting from each cell to a goal.
  outward,  ///< The cost of getting from a goal to each cell, for ranges and sound.
};

struct FieldOptions {
  Flow flow = Flow::towards;
  Cost max_cost = unlimited;         ///< Dearer cells are left unreached. See `World::steps`.
  const Overlay* overlay = nullptr;  ///< Copied, so it need not outlive the call.
  Work budget = no_budget;           ///< Stop after about this much; `update` goes on.
};

struct FleeOptions {
  /// Costs are multiplied by minus this fraction. More makes distant exits pull harder.
  int numerator = 6;
  int denominator = 5;
  bool avoid_threats = true;  ///< Block the cells of the threats themselves.
  const Overlay* overlay = nullptr;
};

/// How much a creature cares for what a field leads to. For an aversion, use a flee field.
struct Desire {
  const Field* field = nullptr;
  int weight = 1;  ///< From 0, which is skipped, to 65,535.
};

/// One move, as the change in a cell's coordinates before any wrapping.
struct Arrow {
  std::int8_t x = 0;
  std::int8_t y = 0;

  bool operator==(const Arrow&) const = default;
};

/// A Dijkstra map: for every cell, the exact cost of getting to the nearest goal.
///
/// It keeps its memory, so computing again allocates only to cover more blocks than before. Time
/// and memory follow the cells reached, not the size of the map. Const calls may run on any number
/// of threads. A call that fails leaves the field as it was.
class Field {
 public:
  /// An empty field for a mover, or for the default one.
  explicit Field(const World& world, std::optional<MoverId> mover = {});
  Field(Field&&) noexcept;
  Field& operator=(Field&&) noexcept;
  ~Field();

  // Computing

  /// Replaces the goals and computes. A goal on a blocked cell spreads as if that cell cost 1.
  /// After an `overflow` error the field has its earlier goals again, or none if it was derived.
  Result<void> compute(Cell goal, const FieldOptions& options = {});
  Result<void> compute(std::span<const Cell> goals, const FieldOptions& options = {});
  Result<void> compute(std::initializer_list<Cell> goals, const FieldOptions& options = {});
  Result<void> compute(std::span<const Goal> goals, const FieldOptions& options = {});

  /// Replaces the goals with a start value for each position of a floor's bounds, row by row, and
  /// computes. `no_way` marks a cell that is no goal. The array may go on over the floors with the
  /// next numbers. Unlike a listed goal, a value counts only while the mover can stand on its cell.
  Result<void> compute_from_array(std::span<const Cost> starts, int floor = 0,
                                  const FieldOptions& options = {});

  /// These take effect in the next `update`. Removing drops every goal on the cell.
  Result<void> add_goal(Cell cell, Cost start = 0);
  Result<void> remove_goal(Cell cell);

  /// Catches up with the world's edits and the changes of goals, by repairing only what they
  /// affect, and goes on with work that a budget cut short. The result equals a fresh `compute`.
  Result<void> update(Work budget = no_budget);

  /// Whether `update` has nothing to do.
  bool is_current() const;
  /// False for a cell that work cut short by a budget has not settled: it has no `cost`. An edit
  /// unsettles no cell that is nearer a goal than the edit is, and one that it does unsettle keeps
  /// a legal `next` until the repair gets to it.
  bool is_final(Cell cell) const;

  // Deriving. A derived field has no goals, and follows edits only by being derived again.

  /// Becomes a map that leads away from the goals of `threats`: to exits, not into corners. It
  /// covers the cells that `threats` reaches.
  Result<void> flee_from(const Field& threats, const FleeOptions& options = {});

  /// Becomes the weighted sum of other fields, on the cells that they all reach. `next` then takes
  /// the lowest neighbour. A sum can have false minima.
  Result<void> blend(std::span<const Desire> desires);

  // Reading. A cell off the map reads as unreached.

  /// Empty if there is no way. Of blocked cells, only goals have a cost.
  std::optional<Cost> cost(Cell cell) const;
  /// The cost of one straight step on plain floor. A derived field's is more than its world's.
  Cost step_cost() const;

  /// The first move of a cheapest route; empty at a goal, beside a blocked one, or with no way.
  /// Among equals: straight before diagonal before ways; then, if there is one goal, the nearest
  /// to it; then clockwise from east. It is a legal move even if the field is out of date, and a
  /// mover on a blocked cell is led off it. In an outward field it is the cell before this one.
  std::optional<Cell> next(Cell from) const;

  /// The best move to a cell that `is_free` accepts and that is nearer a goal. Empty means stay.
  std::optional<Cell> next(Cell from, FunctionRef<bool(Cell)> is_free) const;

  /// Replaces `steps` with every move that ties for best, `next` first.
  void best_steps(Cell from, std::vector<Cell>& steps) const;

  /// Replaces `cells` with `from` and each `next` after it; leaves it empty if there is no way.
  void route(Cell from, std::vector<Cell>& cells) const;

  /// The goal that following `next` leads to. It takes time for the length of the route.
  std::optional<Cell> nearest_goal(Cell from) const;

  /// The reached cell with the highest cost; of equals, the least `Cell`.
  std::optional<Cell> farthest() const;

  /// Replaces `cells` with those that cost from `least` to `most`, both included, in `Cell` order.
  void cells_between(Cost least, Cost most, std::vector<Cell>& cells) const;

  // Whole floors, row by row. `out` has one element for each position of the floor's bounds.

  /// `no_way` stands for an empty `cost`.
  Result<void> copy_costs(std::span<Cost> out, int floor = 0) const;
  /// The move that `next` makes from each open cell; (0, 0) if it makes none or takes a way.
  Result<void> copy_arrows(std::span<Arrow> out, int floor = 0) const;
  /// The costs in steps, in columns: `#` is blocked and `.` unreached.
  Result<std::string> to_text(int floor = 0) const;

  // What the field was given.

  MoverId mover() const;
  /// In `Cell` order, each with its least start.
  std::vector<Goal> goals() const;
  Flow flow() const;
  Cost max_cost() const;
  const Overlay& overlay() const;

  // Saves and copies. They go on exactly as the original would, even with unfinished work or unread
  // edits. `world` must be level with the field's own: a copy of it, or loaded from a save of it
  // that was made at the same moment.

  Result<std::vector<std::uint8_t>> to_bytes() const;
  static Result<Field> from_bytes(const World& world, std::span<const std::uint8_t> bytes);
  Result<Field> clone(const World& world) const;
  /// Becomes equal to a field for the same mover. If one of the two was last copied from the other,
  /// only the blocks that have changed since are copied.
  Result<void> copy_from(const Field& other);

  /// All the work that this field has ever done.
  Work work_done() const;
  std::size_t memory_bytes() const;

 private:
  friend struct detail::FieldState;
  explicit Field(std::shared_ptr<detail::FieldState> state);

  std::shared_ptr<detail::FieldState> state_;
};

/// One creature's move under its own weights, with no summed field: the neighbour with the least
/// weighted sum, or empty to stay. Fields that do not reach `from` are skipped; the moves are those
/// of the first that does.
Result<std::optional<Cell>> most_desired_step(std::span<const Desire> desires, Cell from);

}  // namespace gridwend
