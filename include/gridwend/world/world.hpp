#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "gridwend/base/result.hpp"
#include "gridwend/grid/grid.hpp"
#include "gridwend/world/cost.hpp"
#include "gridwend/world/mover.hpp"
#include "gridwend/world/terrain.hpp"
#include "gridwend/world/way.hpp"

namespace gridwend {

namespace detail {
struct WorldState;
}

/// Larger input is refused before any memory is taken for it.
struct WorldLimits {
  int max_side = 65'536;  ///< It can be raised to 524,288.
  /// This counts all floors, each rounded up to 16x16 blocks. It can be raised to 2^31.
  std::int64_t max_cells = 1LL << 28;
  int max_floors = 4'096;  ///< It can be raised to 65,536.

  bool operator==(const WorldLimits&) const = default;
};

/// `World::from_bytes` refuses a world that may take more bytes than this, unless it is told more.
inline constexpr std::int64_t default_max_memory = 1LL << 32;

struct WorldOptions {
  Grid grid = {};
  Mover mover = {};  ///< The default mover.
  WorldLimits limits = {};
  Measures measures = {};
};

/// The side that two cells share.
enum class Edge : std::uint8_t {
  open,
  wall,
  one_way,  ///< It can be crossed only from the first cell named to the second.
};

/// Whether one cell or edge blocks sight.
enum class Opacity : std::uint8_t {
  usual,  ///< A cell follows its terrain. An edge blocks sight if it is an `Edge::wall`.
  clear,
  opaque,
};

struct TerrainEdit {
  Cell cell;
  Terrain terrain = Terrain::floor;
};

struct EdgeEdit {
  Cell from;
  Cell to;
  Edge edge = Edge::wall;
};

struct SideCost {
  Cell from;
  Cell to;
  int steps = 0;
};

/// Floors of terrain, the ways between them, and who may move where.
///
/// Any number of threads may read a world while none edits it. A refused edit changes nothing, and
/// a callback of a search may edit nothing but opacity. Moving a world leaves its fields and
/// finders valid. Once it is destroyed or assigned over, they answer with `stale_id` or with
/// nothing.
class World {
 public:
  /// Makes a world whose floor 0 is all `Terrain::floor`.
  static Result<World> create(int width, int height, const WorldOptions& options = {});
  /// Makes a world whose floor 0 is a copy of the game's array. Unused doubled positions are
  /// skipped.
  static Result<World> from_array(TerrainArray terrain, int width, int height,
                                  const WorldOptions& options = {});
  /// Makes a world whose floor 0 is endless, as by `add_endless_floor`.
  static Result<World> endless(const WorldOptions& options = {});
  /// Makes a world with no floors yet.
  static Result<World> empty(const WorldOptions& options = {});

  World(World&&) noexcept;
  World& operator=(World&&) noexcept;
  ~World();

  // Saves and copies. Every id keeps its meaning in them, and later calls give the same ids too.

  /// Returns a save of all that the world holds. It is the same on every CPU.
  Result<std::vector<std::uint8_t>> to_bytes() const;
  /// Loads a save. One that is cut short, altered, unsound or too new gives `bad_format`.
  static Result<World> from_bytes(std::span<const std::uint8_t> bytes,
                                  std::int64_t max_memory = default_max_memory);
  /// Returns an independent copy.
  World clone() const;
  /// Becomes equal to a world with the same grid, measures and limits, in time for what differs.
  /// Whatever lives on this world sees the change as edits. If memory runs out, the world is left
  /// with no floors until a later call succeeds.
  Result<void> copy_from(const World& other);

  const Grid& grid() const;
  const WorldLimits& limits() const;
  const Measures& measures() const;

  /// Returns the cost of `count` straight steps on plain floor, clamped to the range of `Cost`.
  Cost steps(int count) const;
  /// Returns the same for a mover with lengths of its own, or 0 for a stale id.
  Cost steps(int count, MoverId mover) const;

  // Floors

  /// Returns the new floor's number: the lowest that is not in use.
  Result<int> add_floor(Rect bounds, Terrain fill = Terrain::floor);
  Result<int> add_floor(Rect bounds, TerrainArray terrain);
  /// Adds a floor that spans every coordinate, and has no land until chunks are loaded. Land that
  /// is not loaded takes no memory, blocks every mover and hides what is behind it.
  Result<int> add_endless_floor();
  /// Returns what `add_floor` would answer for these bounds, without taking any memory.
  Result<int> check_floor(Rect bounds) const;
  /// Removes the floor and the ways that end on it. A lift loses only that stop, if two remain.
  Result<void> remove_floor(int floor);
  /// Returns the floor numbers in use, in order.
  std::vector<int> floors() const;
  bool is_endless(int floor = 0) const;
  /// An endless floor has none.
  std::optional<Rect> bounds(int floor = 0) const;
  /// Returns false for a cell that is not loaded, too.
  bool contains(Cell cell) const;
  /// Returns whether a mover, way, lift or cost layer is still in this world. It is a template so
  /// that a cell in braces, as in `contains({3, 4})`, is never taken for an id.
  template <class Tag>
  bool contains(Id<Tag> id) const;
  /// Returns the floor's height in millimetres. At first floor `n` lies `n` floor heights below 0.
  std::optional<int> elevation(int floor) const;
  Result<void> set_elevation(int floor, int elevation);

  // Chunks of an endless floor. A chunk is any rectangle, and to a search its coming or going is an
  // edit like any other.

  /// Loads an area, with this terrain. Cells that were loaded already only change their terrain.
  Result<void> load_chunk(Rect area, TerrainArray terrain, int floor = 0);
  /// Does the same with one terrain, and takes next to no memory for it.
  Result<void> fill_chunk(Rect area, Terrain terrain, int floor = 0);
  /// Forgets the loaded cells of an area and all that they had, but for what lies on a side that
  /// they share with loaded land. Ways stay, and can be taken again when their ends are back.
  Result<void> unload_chunk(Rect area, int floor = 0);

  // Terrain. An edit takes time for the 16x16 blocks that it touches, once for each mover.

  std::optional<Terrain> terrain(Cell cell) const;
  Result<void> set_terrain(Cell cell, Terrain terrain);
  Result<void> set_terrain(std::span<const TerrainEdit> edits);
  Result<void> fill(Rect area, Terrain terrain, int floor = 0);
  Result<void> paste(Rect area, TerrainArray terrain, int floor = 0);
  /// Copies an area out, as the reverse of `paste`. The unused positions of a doubled map get
  /// walls.
  Result<void> copy_terrain(Rect area, std::span<std::uint16_t> out, int floor = 0) const;

  /// Sets the side that two cells share. No diagonal passes the end of an edge that bars it.
  Result<void> set_edge(Cell from, Cell to, Edge edge);
  /// Sets many edges, in order, faster than one by one. One bad edit refuses them all.
  Result<void> set_edges(std::span<const EdgeEdit> edits);
  /// Returns whether a thin wall or a one-way edge forbids crossing from one cell to the other.
  bool is_barred(Cell from, Cell to) const;

  /// A crawl is a cell with a low roof, whatever its terrain.
  Result<void> set_crawl(Cell cell, bool crawl);
  Result<void> fill_crawl(Rect area, bool crawl, int floor = 0);
  bool is_crawl(Cell cell) const;

  // Heights and sides. A mover's `Climbing` says what they mean to it. Ways ignore them.

  /// At first every height is 0.
  std::optional<int> height(Cell cell) const;
  Result<void> set_height(Cell cell, int height);
  Result<void> fill_height(Rect area, int height, int floor = 0);
  /// Copies an array that covers the area, row by row.
  Result<void> paste_heights(Rect area, std::span<const int> heights, int floor = 0);

  /// Crossing the side that two cells share, either way, then costs as much more as `steps`
  /// straight steps, up to 65,535. A diagonal pays for the dearer way round its corner, and a large
  /// body for the dearest crossing of its cells.
  Result<void> set_side_cost(Cell from, Cell to, int steps);
  /// Sets many sides, in order, faster than one by one. One bad side refuses them all.
  Result<void> set_side_costs(std::span<const SideCost> sides);
  Result<int> side_cost(Cell from, Cell to) const;

  /// Returns the ids of its `CostLayer`s.
  std::vector<CostLayerId> cost_layers() const;

  // Opacity. It has no bearing on movement.

  /// At first only `Terrain::wall` is opaque. A change takes time for the whole world.
  void set_terrain_opaque(Terrain terrain, bool opaque);
  bool is_terrain_opaque(Terrain terrain) const;
  /// Overrides the terrain of one cell, as for smoke, until it is set to `usual` again.
  Result<void> set_opacity(Cell cell, Opacity opacity);
  Result<void> fill_opacity(Rect area, Opacity opacity, int floor = 0);
  /// Overrides every cell of an area, row by row: 0 is `clear`, and any other value `opaque`. It
  /// only compares the parts that stay as they were, so a game may paste its whole map each turn.
  Result<void> paste_opacity(Rect area, std::span<const std::uint8_t> is_opaque, int floor = 0);
  Result<Opacity> opacity(Cell cell) const;
  /// Overrides the side that two cells share, as for a window or a curtain. It holds both ways.
  Result<void> set_edge_opacity(Cell from, Cell to, Opacity opacity);
  Result<Opacity> edge_opacity(Cell from, Cell to) const;
  /// Returns true for a cell off the map, too.
  bool is_opaque(Cell cell) const;

  // Ways

  /// A way of the kind `lift` makes a lift of two stops, with `opening` as its door if that is set.
  Result<WayId> add_way(const Way& way);
  /// Adds many ways, faster than one by one. One bad way refuses them all.
  Result<std::vector<WayId>> add_ways(std::span<const Way> ways);
  /// Removing a lift's way removes the lift.
  Result<void> remove_way(WayId id);
  /// One stale id refuses them all.
  Result<void> remove_ways(std::span<const WayId> ids);
  std::optional<Way> way(WayId id) const;
  std::vector<WayId> ways() const;
  /// Opens or shuts a way's hatch or grate.
  Result<void> set_open(WayId id, bool open);

  /// Adds the lift, and a way for each pair of its stops.
  Result<LiftId> add_lift(const Lift& lift);
  Result<void> remove_lift(LiftId id);
  std::optional<Lift> lift(LiftId id) const;
  std::vector<LiftId> lifts() const;

  // Movers

  MoverId default_mover() const;
  Result<MoverId> add_mover(const Mover& mover);
  /// The default mover cannot be removed.
  Result<void> remove_mover(MoverId id);
  std::vector<MoverId> movers() const;
  /// Returns the mover as it was given, with the changes of `set_cost`.
  std::optional<Mover> mover(MoverId id) const;
  std::optional<Body> body(MoverId mover) const;
  /// Changes what a terrain costs a mover, as in its `costs` or `tiles`. It takes time for the
  /// whole world.
  Result<void> set_cost(MoverId mover, Terrain terrain, int cost);

  /// Returns what the mover pays per unit of length to enter `cell`, or nothing if it cannot stand
  /// there.
  std::optional<int> entry_cost(Cell cell, std::optional<MoverId> mover = {}) const;
  /// Returns the cost of the cheapest single move between two cells, or nothing if there is none.
  std::optional<Cost> move_cost(Cell from, Cell to, std::optional<MoverId> mover = {}) const;

  // Fit and pace. Moves, searches and the chase go by the same two rules.

  /// These also return `no` for a blocked cell, a cell off the map, a shunned kind of way and a
  /// stale id.
  Fit fit_on(Cell cell, MoverId mover) const;
  Fit fit_through(WayId id, MoverId mover) const;
  /// Returns the movers that would fit through a way if its hatch or grate were open.
  std::vector<MoverId> movers_that_fit(WayId id) const;

  /// These return millimetres a second, or nothing if the mover has no body or does not fit.
  std::optional<int> pace_on(Cell cell, MoverId mover) const;
  std::optional<int> pace_through(WayId id, MoverId mover) const;
  /// The time includes opening a shut hatch or working a lift's doors, but no waiting.
  std::optional<Milliseconds> time_through(WayId id, MoverId mover) const;

  // Regions. They follow every edit, so none of these searches cells.

  /// Returns whether the mover has a route. It may step off a blocked start, but not onto a blocked
  /// goal.
  Result<bool> is_reachable(Cell from, Cell to, std::optional<MoverId> mover = {}) const;
  /// Counts the sets of cells that two-way moves join. A connected level has one.
  Result<std::size_t> region_count(std::optional<MoverId> mover = {}) const;
  /// Returns whether a wall on `cell` would end a route between two cells that it leaves open. It
  /// tries the wall and takes it back: fields see no change, but for threads it counts as an edit.
  Result<bool> would_cut_off(Cell cell, std::optional<MoverId> mover = {});

 private:
  friend struct detail::WorldState;
  explicit World(std::shared_ptr<detail::WorldState> state);

  std::shared_ptr<detail::WorldState> state_;
};

}  // namespace gridwend
