// Forged saves of crowds, chases, hunts, turn layers and trees. Chance finds no good checksum, so
// the input picks a game, says which bytes of its save to change, and the save is then sealed
// again.

#include <map>

#include "tests/fuzz/arguments.hpp"
#include "tests/support/agent_games.hpp"

namespace gridwend::fuzz {
namespace {

using test::Bytes;
using test::Random;

Bytes altered(Bytes save, Arguments& any) {
  while (any.has_more()) {
    std::size_t place = 0;
    for (int part = 0; part < 3; ++part) place = place << 8 | std::size_t(any.below(256));
    save[place % save.size()] ^= std::uint8_t(any.below(256));
  }
  return test::resealed(std::move(save));
}

template <class Owner>
void play_forged_game(Arguments& any) {
  using Game = test::AgentGame<Owner>;
  struct Saved {
    World world;
    Bytes bytes;
  };
  static std::map<int, Saved> saves;
  const int seed = any.below(32);
  if (!saves.contains(seed)) {
    Game game = Game::begin(seed);
    for (int tick = 0; tick < 5 + 3 * seed; ++tick) game.play_tick(Random(seed * 1000 + tick));
    saves.emplace(seed, Saved{game.world.clone(), game.owner.to_bytes().value()});
  }
  Random random(any.below(256));
  Saved& saved = saves.at(seed);
  const Bytes bytes = altered(saved.bytes, any);
  const Result<Owner> owner = Owner::from_bytes(saved.world, bytes);
  attempt(owner);
  if (!owner) return;
  Game game = Game::load(saved.world.clone(), bytes).value();
  for (int tick = 0; tick < 12; ++tick) game.play_tick(Random(random.next()));
  attempt(game.clone().owner.to_bytes());
}

template <class Tree>
void query_forged_tree(const Tree& tree) {
  std::vector<typename Tree::Hit> hits;
  tree.nearest({5, 5}, tree.size() + 1, hits).value();
  require(hits.size() <= tree.size(), "no object is found twice");
  attempt(tree.count_in_box({{0, 0}, {20, 20}}));
  require(Tree::from_bytes(tree.to_bytes().value()).ok(), "a loaded tree can be saved and loaded");
}

void edit_forged_trees(Arguments& any) {
  Random random(any.below(8));
  const auto any_point = [&] {
    const double reach = random.pick({0.01, 30.0});
    return Point{float(random.fraction() * reach), float(random.fraction() * reach)};
  };
  const Space space{Metric(random.below(4)), random.pick({0.F, 30.F})};
  std::vector<Point> points(200);
  std::ranges::generate(points, any_point);
  if (any.below(4) == 0) {
    const Result<KdTree> tree =
        KdTree::from_bytes(altered(*KdTree::build(points, space)->to_bytes(), any));
    return tree ? query_forged_tree(*tree) : attempt(tree);
  }
  Quadtree grown = Quadtree::create(space).value();
  for (const Point point : points) grown.add({point, random.pick({0.F, 0.F, 0.F, 1.F})}).value();
  grown.remove(grown.ids()[7]).value();
  Result<Quadtree> tree = Quadtree::from_bytes(altered(grown.to_bytes().value(), any));
  if (!tree) return attempt(tree);
  query_forged_tree(*tree);
  for (const ObjectId id : tree->ids()) {
    (random.percent(30) ? tree->remove(id) : tree->move(id, any_point())).value();
    if (random.percent(30)) tree->add({any_point()}).value();
  }
  query_forged_tree(*tree);
}

void load_forged_agents(std::string_view input) {
  Arguments any(input);
  constexpr void (*kinds[])(Arguments&) = {play_forged_game<Crowd>,   play_forged_game<Crowd>,
                                           play_forged_game<Pursuit>, play_forged_game<Pursuit>,
                                           play_forged_game<Hunts>,   play_forged_game<TurnLayers>,
                                           edit_forged_trees};
  kinds[any.below(std::size(kinds))](any);
}

const Target agent_saves_target("agent_saves", load_forged_agents);

}  // namespace
}  // namespace gridwend::fuzz
