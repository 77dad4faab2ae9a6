// Any sequence of calls to a crowd and a chase, while their world is edited under them.

#include <set>

#include "tests/fuzz/arguments.hpp"

namespace gridwend::fuzz {
namespace {

class Dungeon {
 public:
  Dungeon(Arguments& any, World& world)
      : any_(any), world_(world), crowd_(world), pursuit_(Pursuit::create(world).value()) {
    for (const Body& body : {Body{.climbs = true, .opens_hatches = true, .drops = true},
                             Body{.width = 400, .height = 400, .flies = true}}) {
      movers_.push_back(world.add_mover({.body = body}).value());
    }
    remember(world.add_mover({.footprint = square_footprint(2)}), movers_);
    remember(world.add_lift({{{1, 1, 0}, {1, 1, 1}}}), lifts_);
  }

  void play() {
    constexpr void (Dungeon::*calls[])() = {&Dungeon::edit, &Dungeon::order_agent,
                                            &Dungeon::step_crowd, &Dungeon::order_hunter,
                                            &Dungeon::step_chase};
    while (any_.has_more()) (this->*calls[any_.below(std::size(calls))])();
  }

 private:
  Cell spot() { return {any_.number(8), any_.number(8), any_.number(2)}; }

  void edit() {
    switch (any_.below(12)) {
      case 0: return attempt(world_.remove_way(any_.any_of(world_.ways())));
      case 1: return attempt(world_.set_open(any_.any_of(world_.ways()), any_.below(2) == 1));
      case 2: return remember(world_.add_lift({{spot(), spot()}, {}, any_.number(248)}), lifts_);
      case 3: return attempt(world_.remove_lift(any_.any_of(lifts_)));
      case 4: return attempt(world_.remove_floor(any_.number(3)));
      case 5: return attempt(world_.add_floor({0, 0, 8, 8}));
      case 6: return attempt(world_.remove_mover(any_.any_of(movers_)));
      case 7:
      case 8:
        return attempt(world_.add_way({spot(), spot(), WayKind(any_.below(8)), any_.number(3),
                                       any_.below(4) == 3, Cover(any_.below(3))}));
      default: return attempt(world_.set_terrain(spot(), any_.terrain()));
    }
  }

  void order_agent() {
    const AgentId agent = any_.any_of(agents_);
    switch (any_.below(9)) {
      case 0: return attempt(crowd_.remove(agent));
      case 1: return attempt(crowd_.place(agent, spot()));
      case 2: return attempt(crowd_.withdraw(agent));
      case 3: return attempt(crowd_.go_to(agent, spot()));
      case 4: return attempt(crowd_.go_next_to(agent, spot()));
      case 5: return attempt(crowd_.hunt(agent, any_.any_of(agents_)));
      case 6:
        return attempt(
            crowd_.set_options({.allies_swap = any_.below(2) == 1, .budget = any_.budget()}));
      default:

        return remember(crowd_.add(spot(), {any_.number(3), any_.number(101), any_.number(2)},
                                   any_.any_of(movers_)),
                        agents_);
    }
  }

  void step_crowd() {
    crowd_.step();
    std::set<Cell> taken;
    for (const AgentId agent : crowd_.agents()) {
      const std::optional<Cell> cell = crowd_.cell(agent);
      require(!cell || taken.insert(*cell).second, "no two agents share a cell");
    }
  }

  void order_hunter() {
    const HunterId hunter = any_.any_of(hunters_);
    switch (any_.below(10)) {
      case 0: return attempt(pursuit_.remove(hunter));
      case 1: return attempt(pursuit_.move(hunter, spot()));
      case 2: return attempt(any_.below(2) == 0 ? pursuit_.hunt(hunter) : pursuit_.go_home(hunter));
      case 3: return attempt(pursuit_.lie_in_wait(hunter, any_.any_of(world_.ways())));
      case 4: return attempt(pursuit_.call(any_.any_of(lifts_), any_.number(2)));
      case 5: return attempt(pursuit_.enter_car(any_.any_of(lifts_)));
      case 6: return attempt(pursuit_.press(any_.any_of(lifts_), any_.number(2)));
      case 7: return attempt(pursuit_.move_party(spot(), any_.any_of(world_.ways())));
      default: return remember(pursuit_.add({spot(), any_.any_of(movers_)}), hunters_);
    }
  }

  void step_chase() {
    attempt(pursuit_.step(Milliseconds{any_.below(40) - 1} * 100));
    if (any_.below(8) != 7) return;
    const Result<void> restored = pursuit_.restore(pursuit_.save());
    require(bool(restored), restored ? "" : restored.error().message);
  }

  Arguments& any_;
  World& world_;
  Crowd crowd_;
  Pursuit pursuit_;
  std::vector<MoverId> movers_;
  std::vector<LiftId> lifts_;
  std::vector<AgentId> agents_;
  std::vector<HunterId> hunters_;
};

void make_agent_calls(std::string_view input) {
  Arguments any(input);
  Result<World> world = World::create(8, 8, {any.grid(), {}, {.max_floors = 3}});
  if (world && world->add_floor({0, 0, 8, 8})) Dungeon(any, *world).play();
}

const Target agent_calls_target("agent_calls", make_agent_calls);

}  // namespace
}  // namespace gridwend::fuzz
