#include <deque>

#include <set>

#include <gtest/gtest.h>

#include "crowd/exchange.hpp"
#include "tests/crowd/stage.hpp"
#include "tests/support/scene.hpp"

namespace gridwend::test {
namespace {

/// The same agents in two crowds, stored in opposite orders, on a random world that is edited.
class TwinCrowds {
 public:
  explicit TwinCrowds(std::uint64_t seed)
      : scene_(seed, {.longest_side = seed % 8 == 0 ? 60 : 14, .bodies = seed % 3 == 0}),
        crowds_{Crowd(scene_.world), Crowd(scene_.world)},
        field_(scene_.world, scene_.mover),
        options_{.crowding = random().pick({0, 2, 8}),
                 .patience = random().pick({0, 8}),
                 .allies_swap = random().percent(15),
                 .budget = seed % 2 == 0 ? random().pick<Work>({1, 300, 2000}) : no_budget} {
    for (Crowd& crowd : crowds_) crowd.set_options(options_).value();
    make_field();
    for (int tries = random().pick({5, 30, 150}); tries > 0; --tries) {
      Actor actor{scene_.open_cell(), any_agent(), random().percent(50)};
      const Result<AgentId> id = crowds_[0].add(actor.cell, actor.agent, mover_of(actor));
      if (id) actors_.emplace_back(actor).ids[0] = *id;
    }
    std::for_each(actors_.rbegin(), actors_.rend(), [&](Actor& actor) {
      actor.ids[1] = crowds_[1].add(actor.cell, actor.agent, mover_of(actor)).value();
    });
    for (Actor& actor : actors_) give_any_order(actor);
  }

  void play_round() {
    if (actors_.empty()) return;
    if (random().percent(15)) scene_.edit();
    if (random().percent(50) && !is_derived_) field_.update().value();
    if (random().percent(3)) make_field();
    if (random().percent(40)) give_any_order(any_actor());
    if (random().percent(10)) relocate(any_actor());
    if (!scene_.plain.cost_layers.empty()) give_any_layers(any_actor());

    const Actor* soloist = random().percent(25) ? &any_actor() : nullptr;
    std::map<std::size_t, AgentMove> reports[2];
    for (const int twin : {0, 1}) {
      Crowd& crowd = crowds_[twin];
      for (AgentMove move : soloist != nullptr ? *crowd.step(soloist->ids[twin]) : crowd.step()) {
        const std::size_t index = index_of(move.agent, twin);
        move.agent = actors_[index].ids[0];
        if (move.blocker) move.blocker = actors_[index_of(move.blocker, twin)].ids[0];
        ASSERT_TRUE(reports[twin].emplace(index, move).second);
      }
    }
    ASSERT_TRUE(reports[0] == reports[1]) << "the order of storage mattered";
    ASSERT_TRUE(soloist != nullptr || reports[0].size() == actors_.size());
    check_moves(reports[0]);
    check_places();
  }

  int moves_made = 0;

 private:
  struct Actor {
    Cell cell;
    Agent agent;
    bool has_scene_mover;
    bool has_order;
    AgentId ids[2];
    std::vector<LayerWeight> layers = {};
  };

  Random& random() { return scene_.random; }
  Actor& any_actor() { return actors_[random().below(actors_.size())]; }
  Agent any_agent() {
    return {random().pick({0, 0, 0, 1, -1}), random().pick({100, 100, 100, 100, 50, 0}),
            int(random().percent(10)), random().percent(90)};
  }
  MoverId mover_of(const Actor& actor) const {
    return actor.has_scene_mover ? scene_.mover : scene_.world.default_mover();
  }
  std::size_t index_of(AgentId id, int twin) const {
    return twin == 0 ? id.slot : actors_.size() - 1 - id.slot;
  }

  void make_field() {
    if (random().percent(30)) scene_.add_overlay();
    const Overlay overlay = std::exchange(scene_.plain.overlay, {});
    field_.compute(scene_.any_goals(), {.overlay = &overlay}).value();
    is_derived_ = random().percent(25);
    if (!is_derived_) return;
    Field source(scene_.world, scene_.mover);
    source.compute(scene_.open_cell(), {.max_cost = 1'000'000}).value();
    const Desire desires[] = {{&source, 2}};
    (random().percent(50) ? field_.flee_from(source) : field_.blend(desires)).value();
  }

  void give_any_order(Actor& actor) {
    const int kind = random().below(10);
    actor.has_order = kind < 9;
    const Cell goal = scene_.open_cell();
    const Actor& target = actors_[random().below(std::min<std::size_t>(2, actors_.size()))];
    for (const int twin : {0, 1}) {
      Crowd& crowd = crowds_[twin];
      const AgentId id = actor.ids[twin];
      (kind < 4                            ? crowd.go_to(id, goal)
       : kind < 5                          ? crowd.go_next_to(id, goal)
       : kind < 7 && &target != &actor     ? crowd.hunt(id, target.ids[twin])
       : kind < 9 && actor.has_scene_mover ? crowd.follow(id, field_)
                                           : crowd.stop(id))
          .value();
    }
  }

  void give_any_layers(Actor& actor) {
    actor.layers.clear();
    for (const CostLayerId id : scene_.world.cost_layers()) {
      if (random().percent(70)) actor.layers.push_back({id, random().below(3)});
    }
    for (const int twin : {0, 1}) crowds_[twin].set_layers(actor.ids[twin], actor.layers).value();
  }

  void relocate(Actor& actor) {
    const Cell cell = scene_.open_cell();
    for (const int twin : {0, 1}) {
      if (crowds_[twin].place(actor.ids[twin], cell)) {
        actor.cell = cell;
      } else {
        crowds_[twin].withdraw(actor.ids[twin]).value();
      }
    }
  }

  std::vector<Cell> cells_under(const Actor& actor, Cell position) const {
    if (!actor.has_scene_mover) return {position};
    std::vector<Cell> cells;
    for (const Offset part : scene_.plain.mover.footprint)
      cells.push_back(scene_.plain.moved(position, part));
    return cells;
  }

  void check_moves(const std::map<std::size_t, AgentMove>& reports) {
    std::map<std::pair<Cell, Cell>, const Actor*> tracks;
    for (const auto& [index, move] : reports) {
      Actor& actor = actors_[index];
      ASSERT_EQ(move.from, std::exchange(actor.cell, move.to));
      if (move.status == AgentStatus::off_map) continue;
      check_by_the_rules(actor, move);
      if (move.to == move.from) continue;
      ++moves_made;
      const std::vector<Cell> left = cells_under(actor, move.from);
      const std::vector<Cell> entered = cells_under(actor, move.to);
      for (std::size_t i = 0; i < left.size(); ++i) tracks[{left[i], entered[i]}] = &actor;
    }
    for (const auto& [track, actor] : tracks) {
      const auto [from, to] = track;
      std::vector<std::pair<Cell, Cell>> clashes{{to, from}};
      if (!scene_.plain.grid.is_hex() && from.floor == to.floor && from.x != to.x && from.y != to.y)
        clashes.push_back({{from.x, to.y, to.floor}, {to.x, from.y, to.floor}});
      for (const auto& clash : clashes) {
        const auto other = tracks.find(clash);
        ASSERT_TRUE(other == tracks.end() || other->second == actor ||
                    (options_.allies_swap && other->second->agent.team == actor->agent.team))
            << "two passed through each other from " << to_string(from);
      }
    }
  }

  bool has_quick_way(const AgentMove& move) const {
    return std::any_of(scene_.plain.ways.begin(), scene_.plain.ways.end(), [&](const auto& listed) {
      const Way& way = listed.second;
      return way.kind <= WayKind::portal &&
             std::minmax(way.from, way.to) == std::minmax(move.from, move.to);
    });
  }

  void check_by_the_rules(const Actor& actor, const AgentMove& move) {
    Mover plain_mover;
    if (!actor.has_scene_mover) std::swap(scene_.plain.mover, plain_mover);
    const bool is_in_wall = scene_.plain.entry(move.from) == 0;
    if (!crowds_[0].is_following(actor.ids[0])) scene_.plain.overlay.layers = actor.layers;
    if (scene_.plain.entry(move.from) == 0) scene_.plain.overlay.layers.clear();
    const std::vector<PlainMove> legal = scene_.plain.moves(move.from);
    scene_.plain.overlay.layers.clear();
    if (!actor.has_scene_mover) std::swap(scene_.plain.mover, plain_mover);

    EXPECT_EQ(move.status == AgentStatus::in_wall, is_in_wall);
    EXPECT_TRUE(move.to == move.from ||
                std::any_of(legal.begin(), legal.end(), [&](const PlainMove& option) {
                  return option.to == move.to && (option.length > 0 || has_quick_way(move));
                }));
    EXPECT_EQ(move.status == AgentStatus::at_way, scene_.plain.ways.contains(move.way));
    EXPECT_TRUE(actor.agent.pushable || actor.has_order || move.to == move.from);
    EXPECT_TRUE(move.status != AgentStatus::waiting || move.blocker);
  }

  void check_places() {
    std::map<Cell, const Actor*> covered;
    for (const Actor& actor : actors_) {
      const std::optional<Cell> cell = crowds_[0].cell(actor.ids[0]);
      if (!cell) continue;
      ASSERT_EQ(*cell, actor.cell);
      for (const Cell part : cells_under(actor, *cell)) {
        ASSERT_EQ(covered.emplace(part, &actor).first->second, &actor) << to_string(part);
        ASSERT_EQ(crowds_[0].agent_at(part), actor.ids[0]);
      }
    }
  }

  Scene scene_;
  Crowd crowds_[2];
  Field field_;
  bool is_derived_ = false;
  CrowdOptions options_;
  std::vector<Actor> actors_;
};

TEST(CrowdProperties, MovesAreLegalNeverCollideAndIgnoreTheOrderOfStorage) {
  int moves = 0;
  for (std::uint64_t seed = 0; seed < 300; ++seed) {
    TwinCrowds twins(seed);
    for (int round = 0; round < 50; ++round) {
      twins.play_round();
      ASSERT_FALSE(HasFailure()) << "seed " << seed << ", round " << round;
    }
    moves += twins.moves_made;
  }
  EXPECT_GT(moves, 30'000);
}

bool is_under_way(const AgentMove& move) {
  return move.status == AgentStatus::moved || move.status == AgentStatus::planning;
}

// An edit that the crowd wrongly takes to be far from its map would leave an agent short of its
// goal.
TEST(CrowdProperties, AnAgentAmongEditsEndsWhereARouteWould) {
  int arrivals = 0;
  for (std::uint64_t seed = 0; seed < 200; ++seed) {
    Scene scene(seed, {.longest_side = 100});
    const Cell goal = scene.open_cell();
    Crowd crowd(scene.world);
    crowd.set_options({.budget = seed % 2 == 0 ? 500 : no_budget}).value();
    const Result<AgentId> id = crowd.add(scene.open_cell(), {}, scene.mover);
    if (!id) continue;
    crowd.go_to(*id, goal).value();
    for (int step = 0; step < 20; ++step) {
      scene.edit();
      crowd.step();
    }
    AgentMove move = crowd.step()[0];
    for (int steps = 0; is_under_way(move) && steps < 10'000; ++steps) move = crowd.step()[0];
    if (move.status >= AgentStatus::in_wall || scene.plain.entry(goal) == 0) continue;
    const bool has_route = plain_dijkstra(scene.plain, {{goal}}, Flow::towards)[move.to] != never;
    ASSERT_EQ(move.status, has_route ? AgentStatus::arrived : AgentStatus::no_route) << seed;
    ASSERT_EQ(move.to == goal, has_route) << seed;
    arrivals += int(has_route);
  }
  EXPECT_GT(arrivals, 50);
}

// Repairs are put off until they matter to an agent. Its withdrawn twin keeps the map whole.
TEST(CrowdProperties, EveryStepOnASharedMapIsCheapestAmongEdits) {
  int moves = 0;
  for (std::uint64_t seed = 0; seed < 200; ++seed) {
    Scene scene(seed, {.longest_side = 70});
    const Cell goal = scene.open_cell();
    Crowd crowd(scene.world);
    for (const bool is_twin : {true, false}) {
      const Result<AgentId> id = crowd.add(scene.open_cell(), {}, scene.mover);
      if (id) crowd.go_to(*id, goal).value();
      if (id && is_twin) crowd.withdraw(*id).value();
    }
    Field fresh(scene.world, scene.mover);
    for (int step = 0; step < 30 && crowd.size() == 2; ++step) {
      scene.edit();
      const AgentMove move = crowd.step()[1];
      if (move.status >= AgentStatus::in_wall || !fresh.compute(goal)) continue;
      if (move.status == AgentStatus::at_way || scene.plain.entry(goal) == 0) continue;
      ASSERT_EQ(move.to, fresh.next(move.from).value_or(move.from)) << seed << ", step " << step;
      moves += int(move.to != move.from);
    }
  }
  EXPECT_GT(moves, 500);
}

TEST(CrowdProperties, AnAgentAloneTakesACheapestRoute) {
  int arrivals = 0;
  for (std::uint64_t seed = 0; seed < 150; ++seed) {
    Scene scene(seed, {.longest_side = 100});
    const Cell start = scene.open_cell();
    const Cell goal = scene.open_cell();
    if (scene.plain.entry(start) == 0 || scene.plain.entry(goal) == 0) continue;
    Crowd crowd(scene.world);
    crowd.set_options({.budget = seed % 2 == 0 ? 500 : no_budget}).value();
    crowd.go_to(crowd.add(start, {}, scene.mover).value(), goal).value();
    std::int64_t paid = 0;
    AgentMove move{.status = AgentStatus::moved};
    for (int steps = 0; is_under_way(move) && steps < 10'000; ++steps) {
      move = crowd.step()[0];
      if (move.to != move.from) paid += *scene.world.move_cost(move.from, move.to, scene.mover);
    }
    const std::int64_t least = plain_dijkstra(scene.plain, {{goal}}, Flow::towards)[start];
    ASSERT_EQ(move.status, least == never ? AgentStatus::no_route : AgentStatus::arrived) << seed;
    ASSERT_EQ(paid, least == never ? 0 : least) << seed;
    arrivals += int(least != never);
  }
  EXPECT_GT(arrivals, 50);
}

/// A small warren of corridors and dead ends, with a start and a goal for each agent.
struct Warren {
  Warren(std::uint64_t seed, int side, int cell_count, int agents)
      : rows(side, std::string(side, '#')) {
    Random random(seed);
    const int loops = random.pick({0, 0, 15});
    std::vector<Cell> open{{random.below(side), random.below(side)}};
    rows[open[0].y][open[0].x] = '.';
    for (int tries = 0; tries < 100 * cell_count && int(open.size()) < cell_count; ++tries) {
      const Cell from = random.percent(75) ? open.back() : open[random.below(open.size())];
      const Cell dug = four_way.neighbours(from)[random.below(4)];
      if (!Rect{0, 0, side, side}.contains(dug) || is_open(dug)) continue;
      if (exits(dug).size() > 1 && !random.percent(loops)) continue;
      rows[dug.y][dug.x] = '.';
      open.push_back(dug);
    }
    for (std::vector<Cell>* cells : {&starts, &goals}) {
      for (int i = 0; i < agents; ++i) {
        std::swap(open[i], open[random.between(i, int(open.size()) - 1)]);
        cells->push_back(open[i]);
      }
    }
  }

  bool is_open(Cell cell) const {
    return Rect{0, 0, int(rows.size()), int(rows.size())}.contains(cell) &&
           rows[cell.y][cell.x] == '.';
  }

  std::vector<Cell> exits(Cell cell) const {
    std::vector<Cell> cells;
    for (const Cell next : four_way.neighbours(cell)) {
      if (is_open(next)) cells.push_back(next);
    }
    return cells;
  }

  /// By a search of every arrangement that single moves lead to.
  bool is_solvable() const {
    std::set<std::vector<Cell>> seen{starts};
    for (std::deque<std::vector<Cell>> queue{starts}; !queue.empty(); queue.pop_front()) {
      if (queue.front() == goals) return true;
      for (std::size_t agent = 0; agent < starts.size(); ++agent) {
        for (const Cell to : exits(queue.front()[agent])) {
          std::vector<Cell> cells = queue.front();
          if (std::find(cells.begin(), cells.end(), to) != cells.end()) continue;
          cells[agent] = to;
          if (seen.insert(cells).second) queue.push_back(cells);
        }
      }
    }
    return false;
  }

  /// Whether all arrive. If not, they must come to rest and say that they are blocked.
  bool is_solved() const {
    Stage stage(rows);
    for (std::size_t i = 0; i < starts.size(); ++i)
      stage.crowd.go_to(stage.crowd.add(starts[i]).value(), goals[i]).value();
    const auto has_arrived = [](const AgentMove& move) {
      return move.status == AgentStatus::arrived;
    };
    constexpr int longest_nap = 300;
    int last_move = 0;
    for (int step = 0; step < last_move + longest_nap && step < 5000; ++step) {
      const std::span<const AgentMove> moves = stage.crowd.step();
      if (std::all_of(moves.begin(), moves.end(), has_arrived)) return true;
      for (const AgentMove& move : moves) last_move = move.to != move.from ? step : last_move;
    }
    EXPECT_LT(last_move, 5000 - longest_nap) << describe();
    for (const AgentMove& move : stage.crowd.step())
      EXPECT_TRUE(has_arrived(move) || move.status == AgentStatus::blocked) << describe();
    return false;
  }

  std::string describe() const {
    Stage::Rows before = rows;
    Stage::Rows after = rows;
    for (std::size_t i = 0; i < starts.size(); ++i)
      before[starts[i].y][starts[i].x] = after[goals[i].y][goals[i].x] = char('a' + i);
    std::string text;
    for (std::size_t y = 0; y < rows.size(); ++y) text += '\n' + before[y] + "  " + after[y];
    return text;
  }

  Stage::Rows rows;
  std::vector<Cell> starts;
  std::vector<Cell> goals;
};

TEST(CrowdProperties, AnExchangeSwapsTwoAndPutsTheRestBack) {
  using detail::Puzzle;
  int planned = 0;
  detail::Vector<detail::Slide> slides;
  for (std::uint64_t seed = 0; seed < 3000; ++seed) {
    Random random(seed);
    const int count = random.between(2, Puzzle::most_cells);
    const int density = random.pick({20, 60, 90});
    Puzzle puzzle;
    std::vector<int> before(count, -1);
    for (int cell = 0; cell < count; ++cell) {
      for (int joins = cell == 0 ? 0 : random.pick({1, 1, 1, 1, 2}); joins > 0; --joins) {
        const int other = random.between(std::max(cell - 3, 0), cell - 1);
        puzzle.neighbours[cell] |= Puzzle::only(other);
        puzzle.neighbours[other] |= Puzzle::only(cell);
      }
      if (cell > 1 && !random.percent(density)) continue;
      puzzle.occupied |= Puzzle::only(cell);
      before[cell] = cell;
    }
    if (!plan_exchange(puzzle, slides)) continue;
    ++planned;
    std::vector<int> after = before;
    for (const auto [from, to] : slides) {
      ASSERT_TRUE(after[from] >= 0 && after[to] < 0 && (puzzle.neighbours[from] >> to & 1) != 0)
          << seed;
      std::swap(after[from], after[to]);
    }
    std::swap(before[0], before[1]);
    ASSERT_EQ(after, before) << seed;
  }
  EXPECT_GT(planned, 2000);
}

TEST(CrowdProperties, AWarrenIsSolvedByTurnsAndAfterTheGameInterferes) {
  for (std::uint64_t seed = 0; seed < 60; ++seed) {
    const Warren warren(seed, 14, 80, 14);
    Stage stage(warren.rows);
    Crowd& crowd = stage.crowd;
    std::vector<AgentId> ids;
    for (std::size_t i = 0; i < warren.starts.size(); ++i)
      crowd.go_to(ids.emplace_back(crowd.add(warren.starts[i]).value()), warren.goals[i]).value();
    Random random(seed);
    std::vector<Cell> cells;
    for (int round = 0; round < 3000 && (round <= 100 || cells != warren.goals); ++round) {
      if (const int i = random.below(ids.size()); round < 100 && random.percent(15)) {
        const Cell cell = crowd.cell(ids[i]).value();
        const Cell elsewhere = warren.starts[random.below(ids.size())];
        crowd.remove(ids[i]).value();
        ids[i] = crowd.add(crowd.agent_at(elsewhere) ? cell : elsewhere).value();
        crowd.go_to(ids[i], warren.goals[i]).value();
      }
      if (seed % 2 == 0) crowd.step();
      cells.clear();
      for (const AgentId id : ids) {
        if (seed % 2 == 1) crowd.step(id).value();
      }
      for (const AgentId id : ids) {
        ASSERT_EQ(crowd.agent_at(cells.emplace_back(crowd.cell(id).value())), id) << seed;
      }
    }
    EXPECT_EQ(cells, warren.goals) << seed;
  }
}

TEST(CrowdProperties, AFewAgentsSolveEveryWarrenThatCanBeSolved) {
  int unsolved = 0;
  for (std::uint64_t seed = 0; seed < 1200; ++seed) {
    const Warren warren(seed, 7, 6 + int(seed % 10), 2 + int(seed % 3));
    if (warren.is_solved()) continue;
    ASSERT_FALSE(warren.is_solvable()) << seed << warren.describe();
    ++unsolved;
  }
  EXPECT_GT(unsolved, 50);
}

TEST(CrowdProperties, ManyAgentsSolveNearlyEveryWarren) {
  int solved = 0;
  for (std::uint64_t seed = 0; seed < 100; ++seed)
    solved += int(Warren(seed, 14, 80, 20).is_solved());
  EXPECT_GE(solved, 98);
}

}  // namespace
}  // namespace gridwend::test
