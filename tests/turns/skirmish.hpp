#pragma once

#include "tests/support/scene.hpp"
#include "tests/turns/oracle.hpp"

namespace gridwend::test {

/// A random unit and state of play on a random world, held by the library and by the oracle. It
/// mixes every layout with footprints, thin walls, fog, layers, overlays and large occupants.
class Skirmish {
 public:
  Skirmish(std::uint64_t seed, const TurnRules& rules);

  /// The oracle for a unit like `unit` that fights the side `enemy`.
  PlainTurns oracle(const Unit& mover, Side enemy, bool may_attack) const;
  bool has_reached(Cell position, const std::vector<Cell>& goals, Approach approach) const;
  /// For each tile that the enemy can strike: the stops from which it can, and their costs.
  std::map<Cell, std::map<Cell, std::int64_t>> threatened_by(
      const Unit& enemy, FunctionRef<bool(Cell, Cell)> can_hit) const;
  bool hides_anything() const { return !unseen_.empty() || has_ambushers_; }
  /// There is at least one occupant.
  Cell nearest_occupant() const;

  Scene scene;
  Unit unit;
  TurnOptions options;

 private:
  /// What the occupants that the player knows of do to single cells.
  struct Presence {
    std::set<Cell> friends;
    std::set<Cell> enemies;
    std::set<Cell> cities;
    std::vector<std::set<Cell>> zones;
  };

  Random& random() { return scene.random; }
  void add_thin_walls();
  void add_fog();
  void add_terrain();
  template <class Field>
  void scatter(TurnLayer layer, Field TileRules::*field, int percent,
               std::initializer_list<int> values);
  void add_layers();
  void add_fuel();
  void add_occupants();

  bool attack_needs_moves() const;
  std::vector<Cell> around(Cell cell) const;
  Presence presence(const Unit& mover, Side enemy) const;
  TileRules rules_of(const std::vector<Cell>& body, const Presence& presence) const;

  TurnLayers layers_;
  std::vector<Cell> cells_;
  PlainWorld known_;  ///< The world as the player believes it to be.
  PlainWorld lone_;   ///< The same for one cell of the unit, with no overlay and no corner rule.
  PlainWorld other_;  ///< The same for an occupant of one cell.
  Footprint large_occupant_;
  std::set<Cell> unknown_;
  std::set<Cell> unseen_;  ///< It includes the unknown cells.
  std::set<Cell> zoneless_;
  std::map<Cell, TileRules> cell_rules_;
  std::set<Cell> targets_;
  bool has_ambushers_ = false;
};

}  // namespace gridwend::test
