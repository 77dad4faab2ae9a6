#pragma once

#include "base/memory.hpp"
#include "base/min_heap.hpp"
#include "crowd/stepper.hpp"
#include "pursuit/network.hpp"
#include "world/traveller.hpp"

namespace gridwend::detail::chasing {

/// The first part of a route.
struct Heading {
  Cost cost = no_way;  ///< Of the whole route.
  int leg = no_leg;    ///< None if the route stays on the floor.
};

/// Routes for one kind of hunter, over the graph of the ways. It reads the costs of walking from
/// the crowd's own maps: one for each mouth and one for the party, each on its own floor. All of it
/// follows from the world, so it is never copied or saved.
class Router {
 public:
  Router(Stepper& crowd, MoverId mover, const Network& network);
  Router(const Router&) = delete;
  ~Router();

  MoverId mover() const { return mover_; }
  const Graph& graph() const { return graph_; }
  const Rules& rules() const { return graph_.layer().rules(); }
  Traveller traveller() const { return {graph_.atlas(), rules()}; }

  /// Follows a change of the network, and keeps the maps that still serve.
  void rewire(const Network& earlier);
  /// Follows the world's edits. `rewire` comes first.
  void catch_up();
  /// For when the epochs of another chase take over.
  void forget_aim() { aimed_epoch_ = 0; }

  Plan& to_mouth(int mouth);
  /// To the places beside a mouth.
  Plan& to_door(int mouth);
  /// To the places beside the party.
  Plan& to_party(const AgentState& party);
  /// Whether the mover may take a leg, and can walk to it.
  bool can_take(int leg, CellId from);

  /// Finds the cheapest routes to the party, which is on the map. It does nothing if `epoch` is
  /// that of the last call.
  void aim_at(const AgentState& party, FunctionRef<bool(LiftId)> is_given_up, std::uint64_t epoch);
  /// By the last aim. Of equal routes, one that stays on the floor wins.
  Heading best_heading(CellId from, const AgentState& party);

 private:
  struct Maps {
    Plan* onto = nullptr;
    Plan* beside = nullptr;
  };

  Plan& hold(Plan*& plan, const Order& order);
  void release(const Maps& maps);
  void read_prices();
  Cost walk_to_party(CellId from, const AgentState& party);
  void offer_walk(int mouth, Cost walk, Cost rest);
  void offer_arrivals(int mouth, FunctionRef<bool(LiftId)> is_given_up);

  Stepper& crowd_;
  MoverId mover_;
  const Network& network_;
  Graph graph_;
  std::uint64_t revision_;
  Vector<Cost> prices_;  ///< By leg; `no_way` if it may not be taken.
  Vector<Maps> maps_;    ///< By mouth, joined when first needed.
  Plan* party_map_ = nullptr;

  std::uint64_t aimed_epoch_ = 0;
  Vector<Cost> onward_;     ///< By mouth: to the party from there.
  Vector<Heading> inward_;  ///< By mouth: the same, going into a way at once.
  MinHeap queue_;           ///< Of twice a mouth, plus 1 for its inward cost.
};

}  // namespace gridwend::detail::chasing
