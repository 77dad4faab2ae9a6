#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "gridwend/sight/sight.hpp"
#include "gridwend/turns/layers.hpp"
#include "gridwend/turns/rules.hpp"
#include "gridwend/world/overlay.hpp"

namespace gridwend {

inline constexpr int max_move_rate = 65'535;
inline constexpr int max_fuel = 1'000;
inline constexpr int max_attack_range = 64;

/// What one terrain means to one type of unit. It cannot open what is a wall to the mover.
struct TerrainRules {
  Terrain terrain = Terrain::floor;
  /// Defaults to the mover's entry cost.
  /// 0 is a free step here, and `forbidden` blocks; in `Mover::costs` it is 0 that blocks.
  std::optional<int> price = {};
  int extra_cost = 0;
  Behaviour behaviour = Behaviour::normal;
  bool dangerous = false;
  bool no_zone = false;  ///< Is never controlled, and enemies on it control nothing.
};

struct Unit {
  Cell cell;
  int move_rate = 1;                   ///< Fragments a turn. With 0 it reaches only its own tile.
  std::optional<int> moves_left = {};  ///< Now; defaults to the rate, and may be above it.
  int fuel = 0;                        ///< The tank, in turns; 0 if it needs no fuel.
  std::optional<int> fuel_left = {};   ///< Counting this turn; defaults to a full tank.
  std::optional<MoverId> mover = {};   ///< Gives its walls, footprint and neighbourhood.
  std::vector<TerrainRules> terrain = {};
  bool ignores_zones = false;
  int attack_range = 1;  ///< For `threats` and `strikes`, as are the last two fields.
  /// The diagonal steps that it has made this turn, for `TurnRules::alternating_diagonals`.
  int diagonals_taken = 0;
  /// It cannot strike a tile that is fewer moves than this from any cell of its body.
  int min_attack_range = 0;
  /// With this, it strikes only tiles that it would see with these options, on the map as the
  /// player believes it to be.
  std::optional<SightOptions> attack_sight = {};
};

enum class Side : std::uint8_t { friendly, enemy };

/// Another unit, or a city. A unit has no effect while all its cells are unknown or unseen.
struct Occupant {
  Cell cell;
  Side side = Side::enemy;
  bool has_zone = true;  ///< As an enemy, it controls the cells that it covers or is beside.
  std::optional<MoverId> mover = {};  ///< Gives its footprint; without one it covers one cell.
  /// A city is remembered on an unseen tile, and a friendly one is no obstacle. Under
  /// `ZoneRule::bars_crossing` its tile is never controlled.
  bool is_city = false;
  /// Only `walk` meets it. Under `ZoneRule::ends_on_entry` a hidden enemy ambushes any unit that
  /// comes beside it, even one that ignores zones.
  bool is_hidden = false;
};

/// Where a unit must be to have reached a goal.
enum class Approach : std::uint8_t {
  onto,    ///< Its position is the goal.
  cover,   ///< Any cell of its footprint is on the goal.
  beside,  ///< It is next to the goal, with no thin wall between. The goal may be solid.
};

/// The state of play. A tile's rules come from the mover, then the unit's terrain table, the
/// layers, the occupants and the `tile` callback, each overriding those before it. A large unit
/// obeys the rules of every cell that it covers.
struct TurnOptions {
  TurnRules rules = {};
  TurnLayersRef layers = {};
  std::vector<Occupant> occupants = {};
  Overlay overlay = {};

  /// With this, a path may end in an attack, whose step names a cell of the enemy. It is the price
  /// of an attack that needs moves.
  std::optional<int> attack_price = {};
  /// A tile's reserve defaults to one whole move for each step to the nearest of these.
  std::vector<Cell> refuel_points = {};
  /// Only arrivals in the first so many turns count; 1 is this turn.
  std::optional<int> max_turns = {};

  /// Makes every tile known and seen, whatever `is_known`, `is_seen` and the layers say.
  bool omniscient = false;
  std::function<bool(Cell)> is_known = {};
  std::optional<int> unknown_price = {};  ///< Overrides `rules.unknown`.
  /// Extra cost, reserve, behaviour and danger are read from the layers for unknown tiles too.
  bool layers_show_through_fog = false;

  /// Adjusts a tile's rules. Called at most once a search for each tile, in or near its reach
  /// or on the way back from a goal.
  std::function<void(Cell, TileRules&)> tile = {};
  /// The price of one step, given that of the tile entered: for roads and rivers.
  std::function<int(Cell from, Cell to, int price)> step = {};
  /// A promise that no step between neighbours costs less, which speeds up a search for a known
  /// goal. A search that meets a cheaper step fails.
  std::optional<int> least_price = {};

  /// False where the player knows the terrain but cannot see the units. The `unseen` layer adds to
  /// it.
  std::function<bool(Cell)> is_seen = {};
  /// For the goals of `path`, `position` and `arrivals`.
  Approach approach = Approach::onto;
  /// A query stops after about this much work, which counts 1 for each arrival on a tile that it
  /// examines. `path` can then be resumed, and the other queries fail with `too_large`.
  Work budget = no_budget;
  /// A search that needs more labels, of 32 bytes each, fails with `too_large`. The default is
  /// 2^24, plus 16 for each tile in the blocks that the search has touched.
  std::optional<int> max_labels = {};
};

}  // namespace gridwend
