#pragma once

#include "base/min_heap.hpp"
#include "gridwend/field/field.hpp"
#include "gridwend/path/finder.hpp"
#include "pursuit/network.hpp"
#include "world/graph.hpp"
#include "world/traveller.hpp"

namespace gridwend::detail::chasing {

/// The first part of a route.
struct Heading {
  Cost cost = no_way;  ///< Of the whole route.
  int leg = no_leg;    ///< None if the route stays on the floor.
};

/// The start of a way home: the first way on it, or else its first moves.
struct HomeRoute {
  int leg = no_leg;
  std::uint64_t moves = 0;  ///< Four bits each, lowest first: 8 plus a direction.
};

/// Routes for one kind of hunter: a field for each mouth and one for the party, each on its own
/// floor, and the graph of the ways between. All of it follows from the world, so it is never
/// copied or saved.
class Router {
 public:
  Router(const World& world, MoverId mover, const Network& network);

  MoverId mover() const { return mover_; }
  const Graph& graph() const { return graph_; }
  const Rules& rules() const { return graph_.layer().rules(); }
  Traveller traveller() const { return {graph_.atlas(), rules()}; }

  /// Follows a change of the network, and keeps the fields that still serve.
  void rewire(const Network& earlier);
  /// Follows the world's edits; returns whether there were any. `rewire` comes first.
  bool catch_up();

  const Field& to_mouth(int mouth);
  /// The party is on the map.
  const Field& to_party(Cell party);
  /// Whether the mover may take a leg, and can walk to it.
  bool can_take(int leg, Cell from);

  /// Finds the cheapest routes to the party. It does nothing if `epoch` is that of the last call.
  void aim_at(Cell party, FunctionRef<bool(LiftId)> is_given_up, std::uint64_t epoch);
  /// By the last aim. Of equal routes, one that stays on the floor wins.
  Heading best_heading(Cell from) const;

  std::optional<HomeRoute> search(Cell from, Cell home);

 private:
  void follow_edits();
  void read_prices();
  void compute(Field& field, Cell goal) const;
  void offer_walk(int mouth, std::optional<Cost> walk, Cost rest);
  void offer_arrivals(int mouth, FunctionRef<bool(LiftId)> is_given_up);
  int leg_between(Spot from, Spot to) const;

  const World& world_;
  MoverId mover_;
  const Network& network_;
  Graph graph_;
  std::uint64_t revision_;
  std::vector<Cost> prices_;                  ///< By leg; `no_way` if it may not be taken.
  std::vector<std::optional<Field>> fields_;  ///< By mouth, made when first needed.

  Field party_field_;
  std::optional<Cell> party_;
  std::uint64_t aimed_epoch_ = 0;
  std::vector<Cost> onward_;     ///< By mouth: to the party from there.
  std::vector<Heading> inward_;  ///< By mouth: the same, going into a way at once.
  MinHeap queue_;                ///< Of twice a mouth, plus 1 for its inward cost.

  Finder finder_;
  Path path_;
};

}  // namespace gridwend::detail::chasing
