// The turn loop of a roguelike: 40 monsters, of which one is an archer and one is wounded.
#include <algorithm>
#include <gridwend/gridwend.hpp>
#include <iostream>
#include <set>
#include <sstream>

namespace gw = gridwend;

namespace {

// [state]
constexpr int width = 80, height = 50;
enum Tile : std::uint8_t { rock, ground, door };
enum class Mood { fierce, archer, wounded };

struct Monster {
  gw::Cell cell;
  Mood mood = Mood::fierce;
  bool operator==(const Monster&) const = default;
};

/// All that a save holds.
struct State {
  std::vector<Tile> tiles;
  std::vector<bool> is_seen;
  gw::Cell player;
  std::vector<Monster> monsters;
  bool operator==(const State&) const = default;
};
// [/state]

int index_of(gw::Cell cell) { return cell.y * width + cell.x; }
gw::Cell cell_of(int index) { return {index % width, index / width}; }

/// Rooms of 10x10, with a door in each wall.
State new_game() {
  State state{{}, std::vector<bool>(width * height), {2, 2}, {}};
  for (int i = 0; i < width * height; ++i) {
    const auto [x, y, floor] = cell_of(i);
    const bool is_rim = x == 0 || y == 0 || x == width - 1 || y == height - 1;
    const bool is_wall = x % 10 == 0 || y % 10 == 0;
    const bool is_door = is_wall && x % 10 + y % 10 == 5;
    state.tiles.push_back(is_rim ? rock : is_door ? door : is_wall ? rock : ground);
  }
  state.monsters = {{{8, 8}, Mood::archer}, {{4, 3}, Mood::wounded}};
  for (int room = 2; room < 40; ++room)
    state.monsters.push_back({{room % 8 * 10 + 5, room / 8 * 10 + 7}});
  return state;
}

// [world]
gw::World make_world(const std::vector<Tile>& tiles) {
  const gw::Grid grid{.corners = gw::Corners::never, .lengths = gw::equal_diagonals};
  const gw::Mover walker{.costs = {{gw::Terrain{rock}, 0}, {gw::Terrain{door}, 2}}};
  gw::World world = gw::World::from_array(tiles, width, height, {grid, walker}).value();
  world.set_terrain_opaque(gw::Terrain{door}, true);
  return world;
}
// [/world]

std::vector<Tile> remembered(const State& state) {
  std::vector<Tile> tiles = state.tiles;
  for (int i = 0; i < width * height; ++i) {
    if (!state.is_seen[i]) tiles[i] = ground;
  }
  return tiles;
}

class Dungeon {
 public:
  explicit Dungeon(State saved)
      : state(std::move(saved)),
        world_(make_world(state.tiles)),
        known_(make_world(remembered(state))) {}

  void place_stairs() {
    // [stairs]
    std::cout << "regions: " << world_.region_count().value() << '\n';
    approach_.compute(state.player, {.flow = gw::Flow::outward}).value();
    std::cout << "stairs at " << to_string(*approach_.farthest()) << '\n';
    // [/stairs]
  }

  void play(int turns) {
    for (int turn = 0; turn < turns; ++turn) {
      explore();
      renew_fields();
      move_monsters();
    }
  }

  void hover(gw::Cell cursor) const {
    // [hover]
    const gw::Path path = gw::Finder(known_).find(state.player, cursor, {.closest = true}).value();
    std::cout << to_string(cursor) << " is " << path.cells.size() - 1 << " moves away\n";
    // [/hover]
  }

  void print_corner() const {
    // [text]
    std::istringstream text(approach_.to_text().value());
    std::string row;
    for (int y = 0; y < 7 && std::getline(text, row); ++y) std::cout << row.substr(0, 44) << '\n';
    // [/text]
  }

  State state;

 private:
  // [fields]
  void renew_fields() {
    approach_.compute(state.player).value();
    if (anyone_is(Mood::wounded)) flee_.flee_from(approach_).value();
    if (anyone_is(Mood::archer)) {
      sight_.vantage_cells(state.player, {.min_radius = 4, .max_radius = 4}, cells_).value();
      if (cells_.empty()) cells_.push_back(state.player);
      snipe_.compute(cells_).value();
    }
  }
  // [/fields]

  bool anyone_is(Mood mood) const {
    return std::ranges::count(state.monsters, mood, &Monster::mood) != 0;
  }

  // [move]
  bool is_free(gw::Cell cell) const {
    return cell != state.player && std::ranges::count(state.monsters, cell, &Monster::cell) == 0;
  }

  void move_monsters() {
    for (Monster& monster : state.monsters) {
      const gw::Field& field = monster.mood == Mood::wounded  ? flee_
                               : monster.mood == Mood::archer ? snipe_
                                                              : approach_;
      const auto step = field.next(monster.cell, [&](gw::Cell cell) { return is_free(cell); });
      monster.cell = step.value_or(monster.cell);
    }
  }
  // [/move]

  // [explore]
  void explore() {
    sight_.compute(state.player, {.radius = 8, .light_walls = true}).value();
    sight_.visible_cells(cells_);
    for (const gw::Cell cell : cells_) {
      state.is_seen[index_of(cell)] = true;
      known_.set_terrain(cell, *world_.terrain(cell)).value();
    }

    cells_.clear();
    for (int i = 0; i < width * height; ++i) {
      if (!state.is_seen[i]) cells_.push_back(cell_of(i));
    }
    frontier_.compute(cells_).value();
    const auto step = frontier_.next(state.player, [&](gw::Cell cell) { return is_free(cell); });
    if (!step) return;

    if (Tile& tile = state.tiles[index_of(*step)]; tile == door) {
      tile = ground;  // Opening it takes the turn.
      world_.set_terrain(*step, gw::Terrain{ground}).value();
    } else {
      state.player = *step;
    }
  }
  // [/explore]

  // [members]
  gw::World world_;
  gw::World known_;  // What the player remembers. Unseen cells are ground.
  gw::Sight sight_{world_};
  gw::Field approach_{world_}, flee_{world_}, snipe_{world_};
  gw::Field frontier_{known_};
  std::vector<gw::Cell> cells_;
  // [/members]
};

}  // namespace

int main() {
  Dungeon dungeon(new_game());
  dungeon.place_stairs();
  dungeon.play(4);
  dungeon.hover({14, 2});
  dungeon.print_corner();

  // [save]
  Dungeon loaded(dungeon.state);
  dungeon.play(30);
  loaded.play(30);
  std::cout << "the loaded game " << (loaded.state == dungeon.state ? "agrees" : "differs") << '\n';
  // [/save]
  std::cout << "player " << to_string(dungeon.state.player) << ", archer "
            << to_string(dungeon.state.monsters[0].cell) << ", wounded "
            << to_string(dungeon.state.monsters[1].cell) << '\n';
}
