#pragma once

#include <map>

#include "crowd/errand.hpp"

namespace gridwend::detail {

/// The errands that agents are on. Finished ones are used again, and all share one pool of tiles.
class Errands {
 public:
  explicit Errands(const WorldState& world) : world_(world) { tiles_.grow_boldly(); }

  Errand* join(const Order& order, Breed& breed);
  /// `errand` may be null.
  void leave(Errand* errand);

  Allowance allowance;

 private:
  using Table = std::map<std::pair<Order, MoverId>, Errand>;

  void add_spares();

  const WorldState& world_;
  Pool<Tile> tiles_;
  Table errands_;
  std::vector<Table::node_type> spares_;
};

}  // namespace gridwend::detail
