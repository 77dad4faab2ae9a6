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
  Cell cell(int index) const {
    if (!is_verbatim) return floor->lattice.to_cell(site(index), first.floor);
    return {first.x + column_of(index), first.y + row_of(index), first.floor};
  }

  const Floor* floor;
  Site corner;
  const MoveBlock* block;
  const FloorLayers* layers;  ///< May be null.
  const Presence* presence;   ///< May be null.
  Cell first;
  bool is_verbatim;
};

/// The map as one unit sees it. It gathers every source of rules into one `TileRules` a tile.
class Board {
 public:
  /// The arguments are checked and outlive the search.
  void reset(const MoveLayer& mover, const Unit& unit, const TurnOptions& options,
             const Errand& errand);

  const Graph& graph() const { return graph_; }
  const Atlas& atlas() const { return graph_.atlas(); }
  const Fog& fog() const { return fog_; }

  Sector sector(BlockId id) const;

  /// Fills the part of a row of a block that is on the floor.
  std::span<TileRules> read_row(const Sector& sector, int row, TileRules* tiles) const;

  /// Whether one enemy controls both tiles. Zones that no occupant explains count as one enemy's.
  bool share_controller(Cell from, Cell to) const;

  /// No step between neighbours costs less. It does not depend on what fog hides.
  int least_price() const;
  /// No tile has a greater extra cost. It does not depend on that either.
  int most_extra_cost() const;

 private:
  /// What a terrain gives its tiles.
  struct Ground {
    TileRules rules;
    int keeps_entry = ~0;  ///< A mask: the price is the mover's entry cost.
    bool no_zone = false;
  };

  const Ground& ground(Terrain terrain) const {
    return grounds_[rows_[std::min(std::size_t(terrain), rows_.size() - 1)]];
  }

  void index_terrain(const Unit& unit);
  int guess_price() const;
  void place(const Occupant& occupant, Side enemy);
  void mark_positions_over(Cell cell, unsigned marks);
  void mark(Cell cell, unsigned marks);
  unsigned marks_at(Cell cell) const;
  bool is_zoneless(Cell cell) const;
  ShortList<Cell, 8> neighbours(Cell cell) const;
  int default_reserve(Cell cell) const;
  void read_layers(const Sector& sector, int row, std::span<TileRules> tiles) const;
  void add_details(const Sector& sector, int index, TileRules& tile) const;
  void guess(const Sector& sector, int index, TileRules& tile) const;
  void add_occupants(unsigned marks, TileRules& tile) const;

  Graph graph_;
  Fog fog_;
  const TurnOptions* options_ = nullptr;
  const LayerStore* layers_ = nullptr;
  std::vector<TerrainRules> table_;
  std::vector<Ground> grounds_;      ///< One for unlisted terrain, then one for each of `table_`.
  std::vector<std::uint32_t> rows_;  ///< By terrain: its place in `grounds_`. The last is 0.
  BlockTable<Presence> presence_;
  std::vector<Cell> refuel_points_;  ///< The known ones.
  bool derives_reserve_ = false;
  int unknown_price_ = 0;
  std::optional<int> attack_price_;
};

}  // namespace gridwend::detail
