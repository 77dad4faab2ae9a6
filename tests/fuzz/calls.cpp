// Any sequence of calls, with any arguments, leaves a world whose searches agree with each other.

#include <array>

#include "tests/fuzz/arguments.hpp"

namespace gridwend::fuzz {
namespace {

class Game {
 public:
  Game(Arguments& any, World& world)
      : any_(any),
        world_(world),
        movers_{world.default_mover()},
        mover_(value_or(world.add_mover(any.mover()), movers_[0])),
        field_(world, mover_),
        derived_(world, mover_),
        finder_(world, mover_),
        landmarks_(world, mover_),
        sight_(world),
        hunts_(world) {
    movers_.push_back(mover_);
  }

  void play() {
    constexpr void (Game::*calls[])() = {&Game::edit,      &Game::edit,       &Game::rebuild,
                                         &Game::use_field, &Game::use_finder, &Game::use_sight,
                                         &Game::use_hunts, &Game::use_tree,   &Game::compare};
    while (any_.has_more()) (this->*calls[any_.below(std::size(calls))])();
    compare();
  }

 private:
  static MoverId value_or(const Result<MoverId>& id, MoverId other) { return id ? *id : other; }

  void edit() {
    const Cell cell = any_.cell();
    const Cell beside = world_.contains(cell)
                            ? world_.grid().shift(cell, world_.grid().directions()[any_.below(4)])
                            : any_.cell();
    switch (any_.below(6)) {
      case 0: return attempt(world_.set_terrain(cell, any_.terrain()));
      case 1: return attempt(world_.fill(any_.rect(), any_.terrain(), cell.floor));
      case 2: return attempt(world_.set_edge(cell, beside, Edge(any_.below(3))));
      case 3: return attempt(world_.set_edge_opacity(cell, beside, Opacity(any_.below(3))));
      case 4: return attempt(world_.would_cut_off(cell, mover_));
      default:
        return remember(world_.add_way({cell, any_.cell(), WayKind(any_.below(3)), any_.number(4),
                                        any_.below(2) == 1}),
                        ways_);
    }
  }

  void rebuild() {
    switch (any_.below(6)) {
      case 0: return attempt(world_.add_floor(any_.rect(), any_.terrain()));
      case 1: kept_.reset(); return attempt(world_.remove_floor(any_.number(3)));
      case 2: return attempt(world_.remove_way(any_.any_of(ways_)));
      case 3: return attempt(world_.remove_mover(any_.any_of(movers_)));
      case 4: return world_.set_terrain_opaque(any_.terrain(), any_.below(2) == 1);
      default:
        return attempt(world_.set_cost(any_.any_of(movers_), any_.terrain(), any_.number(9)));
    }
  }

  Overlay overlay() {
    if (any_.below(2) == 0) return {};
    return {{any_.cell()}, {{any_.cell(), any_.number(9)}}};
  }

  void use_field() {
    const Cell cell = any_.cell();
    const Overlay changes = overlay();
    switch (any_.below(6)) {
      case 0:
        return attempt(
            field_.compute(cell, {Flow(any_.below(2)), any_.max_cost(), &changes, any_.budget()}));
      case 1: return attempt(field_.add_goal(cell, any_.number(200)));
      case 2: return attempt(field_.remove_goal(cell));
      case 3: return attempt(field_.update(any_.budget()));
      case 4: attempt(derived_.flee_from(field_, {any_.number(8), any_.number(8)})); break;
      default: attempt(derived_.blend(std::array{Desire{&field_, any_.number(9)}}));
    }
    for (const Field* field : {&field_, &derived_}) {
      field->route(cell, cells_);
      const std::optional<Cell> step = field->next(cell);
      require(!step || world_.contains(*step), "a step stays on the map");
    }
  }

  void use_finder() {
    const Overlay changes = overlay();
    const Destination to =
        any_.below(2) == 0 ? any_.cell() : Destination::within(any_.cell(), any_.number(4));
    switch (any_.below(4)) {
      case 0: return attempt(landmarks_.update(any_.budget()));
      case 1: return attempt(finder_.resume(path_, any_.budget()));
      case 2: return attempt(finder_.first_broken_step(path_));
      default:
        attempt(finder_.find(any_.cell(), to,
                             {any_.max_cost(), any_.below(2) == 1, Waypoints(any_.below(3)),
                              &changes, &landmarks_, any_.budget()},
                             path_));
    }
  }

  void use_sight() {
    const Cell eye = any_.cell();
    const Cell target = any_.cell();
    const SightOptions options{any_.number(30), Measure(any_.below(2))};
    const Result<bool> sees = sight_.sees(eye, target, options);
    if (sight_.compute(eye, options) && sees.ok())
      require(*sees == sight_.is_visible(target), "a view and a line of sight agree");
    attempt(sight_.vantage_cells(target, {any_.number(3), any_.number(9)}, cells_));
  }

  void use_hunts() {
    const CreatureId one = any_.any_of(creatures_);
    switch (any_.below(5)) {
      case 0: return remember(hunts_.add(any_.cell(), any_.any_of(movers_)), creatures_);
      case 1: return attempt(hunts_.move(one, any_.cell()));
      case 2: return attempt(hunts_.remove(one));
      case 3: attempt(hunts_.hunt(one, any_.any_of(creatures_))); break;
      default: attempt(hunts_.update());
    }
    attempt(hunts_.next(one));
  }

  void use_tree() {
    std::vector<Quadtree::Hit> hits;
    switch (any_.below(4)) {
      case 0: return remember(tree_.add({any_.point(), any_.real()}), objects_);
      case 1: return attempt(tree_.move(any_.any_of(objects_), any_.point()));
      case 2: return attempt(tree_.remove(any_.any_of(objects_)));
      default:
        if (tree_.nearest(any_.point(), SIZE_MAX, hits))
          require(hits.size() == tree_.size(), "every object is found");
    }
  }

  /// The used finder, a fresh field, a repaired one and the regions give one answer.
  void compare() {
    const Cell from = any_.cell();
    const Cell to = any_.cell();
    Field fresh(world_, mover_);
    if (!world_.entry_cost(from, mover_) || !world_.entry_cost(to, mover_) || !fresh.compute(to))
      return;
    const Path path = finder_.find(from, to, {.landmarks = &landmarks_}).value();
    require(path.cells.empty() ? !fresh.cost(from) : fresh.cost(from) == path.cost,
            "a route costs what a field says");
    require(world_.is_reachable(from, to, mover_).value() == !path.cells.empty(),
            "regions know what is reachable");
    if (kept_ && kept_->update()) {
      if (fresh.compute(kept_goal_))
        require(kept_->cost(from) == fresh.cost(from), "a repaired field equals a fresh one");
    }
    kept_.emplace(world_, mover_);
    kept_goal_ = to;
    kept_->compute(to).value();
  }

  Arguments& any_;
  World& world_;
  std::vector<MoverId> movers_;
  MoverId mover_;
  Field field_;
  Field derived_;
  Finder finder_;
  Landmarks landmarks_;
  Sight sight_;
  Hunts hunts_;
  Quadtree tree_;
  std::optional<Field> kept_;
  Cell kept_goal_;
  Path path_;
  std::vector<Cell> cells_;
  std::vector<WayId> ways_;
  std::vector<CreatureId> creatures_;
  std::vector<ObjectId> objects_;
};

void make_calls(std::string_view input) {
  Arguments any(input);
  const WorldOptions options{any.grid(), {}, {.max_side = 64, .max_cells = 1 << 13}};
  const Rect size{0, 0, 20 - any.below(20), 20 - any.below(20)};
  Result<World> world = World::create(size.width, size.height, options);
  if (world) Game(any, *world).play();
}

const Target calls_target("calls", make_calls);

}  // namespace
}  // namespace gridwend::fuzz
