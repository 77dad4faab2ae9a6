#pragma once

#include "turns/errand.hpp"
#include "turns/fog.hpp"
#include "world/graph.hpp"

namespace gridwend::detail {

/// What the occupants do to the positions of one block.
struct Presence {
  enum Mark : std::uint8_t { has_friend = 1, has_enemy = 2, controlled = 4, controller = 8 };

  BlockId id;
  std::uint8_t marks[block_cells];
};

/// Where the facts about one block are kept.
struct Sector {
  Site site(int index) const { return corner + Offset{column_of(index), row_of(index)}; }
  Cell cell(int index) const { return floor->lattice.to_cell(site(index), floor->number); }

  const Floor* floor;
  Site corner;
  const MoveBlock* block;
  const FloorLayers* layers;  ///< May be null.
  const Presence* presence;   ///< May be null.
};

/// The map as one unit sees it. It gathers every source of rules into one `TileRules` a tile.
class Board {
 public:
  /// The arguments are checked and outlive the search.
  void reset(const MoveLayer& mover, const Unit& unit, const TurnOptions& options, const Errand& errand);

  const Graph& graph() const { return graph_; }
  const Atlas& atlas() const { return graph_.atlas(); }
  const Fog& fog() const { return fog_; }

  Sector sector(BlockId id) const;

  void read(const Sector& sector, int index, TileRules& tile) const {
    const int entry = sector.block->entry[index];
    tile = {.price = entry != 0 ? entry : forbidden};
    if (is_bare_) return;
    const std::size_t offset = sector.floor->offset(sector.site(index));
    if (fog_.is_on() && fog_.hides_position(sector.cell(index))) {
      guess(sector.cell(index), tile);
    } else if (const TerrainRules* rules = rules_of(sector.floor->terrain[offset])) {
      if (rules->price && entry != 0) tile.price = *rules->price + surcharge(sector, index);
      tile.extra_cost = rules->extra_cost;
      tile.behaviour = rules->behaviour;
      tile.dangerous = rules->dangerous;
    }
    if (has_details_) add_details(sector, index, offset, tile);
  }

  /// Whether one enemy controls both tiles. Zones that no occupant explains count as one enemy's.
  bool share_controller(Cell from, Cell to) const;

  /// No step between neighbours costs less. It does not depend on what fog hides.
  int least_price() const;

 private:
  const TerrainRules* rules_of(Terrain terrain) const {
    const std::size_t row = std::size_t(terrain) < rows_.size() ? rows_[int(terrain)] : 0;
    return row != 0 ? &table_[row - 1] : nullptr;
  }
  int surcharge(const Sector& sector, int index) const {
    return graph_.is_patched() ? overlay_surcharge(sector, index) : 0;
  }

  void index_terrain(const Unit& unit);
  int guess_price() const;
  void place(const Occupant& occupant, Side enemy);
  void mark_positions_over(Cell cell, unsigned marks);
  void mark(Cell cell, unsigned marks);
  unsigned marks_at(Cell cell) const;
  bool is_zoneless(Cell cell) const;
  ShortList<Cell, 8> neighbours(Cell cell) const;
  int overlay_surcharge(const Sector& sector, int index) const;
  int default_reserve(Cell cell) const;
  void guess(Cell cell, TileRules& tile) const;
  void add_details(const Sector& sector, int index, std::size_t offset, TileRules& tile) const;
  void add_occupants(unsigned marks, TileRules& tile) const;

  Graph graph_;
  Fog fog_;
  const TurnOptions* options_ = nullptr;
  const LayerStore* layers_ = nullptr;
  std::vector<TerrainRules> table_;
  std::vector<std::uint32_t> rows_;  ///< By terrain: its row of `table_` from 1, or 0.
  BlockTable<Presence> presence_;
  std::vector<Cell> refuel_points_;  ///< The known ones.
  bool derives_reserve_ = false;
  int unknown_price_ = 0;
  std::optional<int> attack_price_;
  bool has_details_ = false;  ///< More than the terrain matters.
  bool is_bare_ = false;      ///< Only the mover's entry costs matter.
};

}  // namespace gridwend::detail
