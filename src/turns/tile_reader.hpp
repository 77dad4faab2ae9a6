#pragma once

#include <cstring>

#include "base/bits.hpp"
#include "base/memory.hpp"
#include "turns/occupants.hpp"
#include "turns/refuel_index.hpp"
#include "world/graph.hpp"
#include "world/proximity.hpp"

namespace gridwend::detail {

/// The tile's behaviour, zone and danger, in the low three bytes. An ordinary tile has none.
inline std::uint32_t flags_of(const TileRules& tile) {
  static_assert(offsetof(TileRules, known) == offsetof(TileRules, behaviour) + 3);
  std::uint32_t flags = 0;
  std::memcpy(&flags, reinterpret_cast<const char*>(&tile) + offsetof(TileRules, behaviour),
              sizeof flags);
  return flags & 0xFF'FFFF;
}

/// The quick price of a tile that would have one but for its danger.
inline constexpr int only_dangerous = -1;

/// The price of a tile that is ordinary and not free. With 0, a step into it needs the full rules.
inline constexpr auto quick_price = [](const TileRules& tile) {
  const int price = (tile.price & mask_if<int>(flags_of(tile) == 0)) |
                    (only_dangerous & mask_if<int>(flags_of(tile) == 1 << 16));
  return price & mask_if<int>(tile.price > 0);
};

/// Where the facts about one block are kept.
struct BlockSources {
  Coords coords(int index) const { return corner + Offset{column_of(index), row_of(index)}; }
  Cell cell(int index) const {
    return is_verbatim ? verbatim_cell(index) : floor->lattice.to_cell(coords(index), first.floor);
  }
  Cell verbatim_cell(int index) const {
    return {first.x + column_of(index), first.y + row_of(index), first.floor};
  }

  /// Whether the terrain alone gives the tiles their rules.
  bool is_bare() const { return is_finished && layers == nullptr; }

  const Floor* floor;
  Coords corner;
  const MoveBlock* move_block;  ///< Under fog, that of the believed map.
  const FloorLayers* layers;    ///< May be null.
  Cell first;
  bool is_verbatim;
  bool is_finished;      ///< The terrain and the layers alone give its tiles their rules.
  bool has_other_moves;  ///< A seam, a way or an attack may start in the block.
};

/// The map as one unit sees it. It gathers every source of rules into one `TileRules` a position.
///
/// No body may overlap an enemy, so the position named by an enemy's cell is free to stand for an
/// attack on that cell. Such a position is called a target.
class TileReader {
 public:
  explicit TileReader(const WorldState& world) : world_(world) {}

  /// Indexes the lists of a query. The options are checked, and they last as long as the query.
  void set_options(const TurnOptions& options, const TurnQuery& query);
  /// Comes after `set_options`, once for each unit of the query.
  void set_unit(const Unit& unit);

  const Atlas& atlas() const { return world_.atlas; }
  const MoveLayer& mover() const { return graph_.layer(); }
  /// Null if the query has no layers.
  const LayerStore* layers() const { return layers_.get(); }
  Fog& fog() { return fog_; }
  const Fog& fog() const { return fog_; }
  /// The unit's proximity on the believed map.
  Proximity proximity(std::optional<Corners> corners = {}) const {
    return Proximity(mover(), corners, fog_.hidden());
  }

  /// Whether some step may pay for a height or a side.
  bool has_tolls() const { return has_tolls_; }
  /// Returns what a step between two neighbours pays for those. Under fog it pays for none unless
  /// both are known.
  int toll(CellId from, CellId to);

  BlockSources sources(BlockId id);
  /// Fills the part of a row of a block that is on the floor.
  std::span<TileRules> read_row(const BlockSources& sources, int row, TileRules* tiles);
  /// Writes only the `quick_price` of those tiles, for the ones that can be stepped into. The block
  /// must be `is_bare`.
  void price_row(const BlockSources& sources, int row, int* prices) const;
  /// The last position whose price and surcharges passed what a callback can be given, if any.
  std::optional<Cell> overflowed() const { return overflowed_; }

  /// Calls `visit(position, way_steps)` for each move from (or into) a position that the move masks
  /// of `sources` do not hold. `way_steps` is empty unless the move is along a way.
  void for_each_other_move(CellId position, Sense sense,
                           FunctionRef<void(CellId, std::optional<int>)> visit);

  bool has_attacks() const { return attack_price_.has_value(); }
  bool attacks_after_move() const { return attacks_after_move_; }
  bool is_target(CellId position) const {
    return has_attacks() && (occupants_.marks(position) & OccupantIndex::attackable) != 0;
  }
  /// An attack that is a step obeys the corner rule, and one that follows a move does not.
  Proximity attack_proximity() const {
    return proximity(attacks_after_move() ? std::optional(Corners::always) : std::nullopt);
  }
  /// Calls `visit(target)` for each cell of an enemy that the unit is beside, perhaps repeatedly.
  void for_each_target(CellId position, FunctionRef<void(CellId)> visit) const;

  /// Whether one enemy controls both positions. Zones that no occupant explains count as one
  /// enemy's.
  bool share_controller(CellId from, CellId to);

  /// No step between neighbours costs less. It does not depend on what fog hides.
  int least_price() const;
  /// No tile has a greater extra cost. It does not depend on what fog hides either.
  int most_extra_cost() const;

 private:
  /// What a terrain gives its tiles.
  struct TerrainEntry {
    TileRules rules;
    int keeps_entry = ~0;  ///< All ones if the price is the mover's entry cost, and otherwise 0.
    int quick_price = 0;   ///< Likewise, the entry cost is added if `adds_entry` is all ones.
    int adds_entry = ~0;
    bool no_zone = false;
  };

  /// What the occupants and the overlay do to the cells of one body.
  struct Marks {
    unsigned bits = 0;
    std::int64_t surcharge = 0;
  };

  const TerrainEntry& entry_of(Terrain terrain) const {
    return entries_[entry_numbers_[std::min(std::size_t(terrain), entry_numbers_.size() - 1)]];
  }

  void index_terrain(const Unit& unit);
  int guess_price() const;
  bool is_zoneless(CellId cell);
  bool covers_unknown(CellId position);
  bool needs_finishing(const BlockSources& sources) const;
  /// The terrain of the part of a row of a block that is on the floor.
  static std::span<const Terrain> terrain_of(const BlockSources& sources, int row);
  bool is_overlay_blocked(CellId position) const;
  TileRules read_cell(CellId cell) const;
  void finish_cell(CellId cell, TileRules& tile, Marks& marks);
  void finish_position(const BlockSources& sources, CellId position, TileRules& tile);
  void add_marks(CellId position, Marks marks, TileRules& tile);

  const WorldState& world_;
  const TurnOptions* options_ = nullptr;  ///< Reading a finished search must not use it.
  std::shared_ptr<const LayerStore> layers_;
  Fog fog_;
  OccupantIndex occupants_;
  std::optional<int> attack_price_;
  bool attacks_after_move_ = false;
  std::optional<Cell> overflowed_;

  // These depend on the mover, and are kept while the units of a query share one.
  const MoveLayer* indexed_mover_ = nullptr;
  Overlay way_overlay_;  ///< The part of the overlay that closes ways and names layers.
  LayerSum cost_layers_;
  bool has_tolls_ = false;
  Graph graph_;
  RefuelIndex refuel_index_;
  bool has_refuel_index_ = false;
  Vector<Cell> known_refuel_points_;

  CellId start_ = no_cell_id;
  bool is_large_ = false;
  bool derives_reserve_ = false;
  int unknown_price_ = 0;
  Vector<TerrainRules> table_;
  Vector<TerrainEntry> entries_;  ///< One for unlisted terrain, then one for each of `table_`.
  Vector<std::uint32_t> entry_numbers_ = {0};  ///< By terrain. The last is always 0.
};

}  // namespace gridwend::detail
