// The range overlay of a hex tactics game: move points, zones of control and fog.
#include <algorithm>
#include <array>
#include <gridwend/gridwend.hpp>
#include <iostream>

namespace gw = gridwend;

namespace {

// [map]
constexpr gw::Terrain plain{1}, forest{2}, lake{3};

gw::World make_map() {
  gw::World world = gw::World::create(30, 20, {{.layout = gw::Layout::hex_odd_r}}).value();
  world.fill({7, 6, 2, 4}, forest).value();
  world.fill({4, 11, 4, 2}, lake).value();
  world.set_terrain_opaque(forest, true);
  return world;
}

const std::vector<gw::TerrainRules> on_foot{{plain, 1}, {forest, 2}, {lake, gw::forbidden}};
const std::vector<gw::TerrainRules> mounted{{plain, 1}, {forest, 3}, {lake, gw::forbidden}};
// [/map]

/// The turn's range as the points left on each hex, with `-` where the unit may not stop.
void draw(const gw::World& world, const std::vector<gw::TurnPosition>& range,
          const gw::TurnOptions& view) {
  for (int y = 4; y < 15; ++y) {
    std::string row(y % 2, ' ');
    for (int x = 0; x < 17; ++x) {
      const gw::Cell cell{x, y};
      const auto hex = std::ranges::find(range, cell, &gw::TurnPosition::cell);
      if (hex != range.end()) {
        row += hex->may_stop ? char('0' + hex->moves_left) : '-';
      } else if (!view.is_known(cell)) {
        row += '?';
      } else {
        const bool is_held = std::ranges::count(view.occupants, cell, &gw::Occupant::cell) != 0;
        row += is_held ? 'E' : " .T~"[int(*world.terrain(cell))];
      }
      row += x < 16 ? ' ' : '\n';
    }
    std::cout << row;
  }
}

void print(const char* title, const gw::TurnPath& path) {
  std::cout << title << ':';
  for (const gw::TurnStep& step : path.steps)
    std::cout << ' ' << to_string(step.cell) << (step.ends_turn ? " |" : "");
  std::cout << '\n';
}

}  // namespace

int main() {
  const gw::World world = make_map();

  // [click]
  const auto screen = gw::Projection::create(world.grid(), {.width = 28, .height = 32}).value();
  const gw::Cell clicked = screen.cell_at({240, 243}).value();
  gw::Unit archer{.cell = clicked, .move_rate = 5, .terrain = on_foot};
  // [/click]

  // [view]
  const gw::Cell pikeman{8, 10};
  const std::vector<gw::Unit> enemies{
      {.cell = {10, 6}, .move_rate = 3, .terrain = mounted},
      {.cell = {13, 11}, .move_rate = 2, .terrain = on_foot}};  // In the fog.
  gw::TurnOptions view{.rules = gw::wesnoth_rules(),
                       .occupants = {{pikeman, gw::Side::friendly}},
                       .is_known = [](gw::Cell cell) { return cell.x < 12; },
                       .unknown_price = 1};
  for (const gw::Unit& enemy : enemies) view.occupants.push_back({enemy.cell, gw::Side::enemy});
  // [/view]

  // [range]
  gw::TurnSearch search(world);
  const std::vector<gw::TurnPosition> range = search.range(archer, view).value();
  const std::vector<gw::Border> rim = search.outline();
  std::vector<std::array<gw::Pixel, 2>> lines;
  lines.reserve(rim.size());
  for (const auto& [inside, facing] : rim) lines.push_back(screen.side(inside, facing).value());
  // [/range]
  draw(world, range, view);
  std::cout << range.size() << " hexes, with " << lines.size() << " sides on the rim\n";

  // [hover]
  gw::TurnSearch planner(world);
  const auto route_to = [&](gw::Cell cursor) {
    const gw::TurnPath near = search.path_to(cursor);
    return near.status == gw::TurnStatus::found ? near : planner.path(archer, cursor, view).value();
  };
  print("near", route_to({6, 10}));
  print("far", route_to({17, 10}));
  // [/hover]

  // [attack]
  gw::Sight sight(world);
  std::vector<gw::Cell> posts;
  sight.vantage_cells(enemies[0].cell, {.min_radius = 2, .max_radius = 2}, posts).value();
  const std::vector<gw::Threat> threats = planner.threats(enemies, view).value();
  for (const gw::TurnPosition& post : planner.attack_tiles(archer, posts, view).value()) {
    const bool is_safe = std::ranges::count(threats, post.cell, &gw::Threat::cell) == 0;
    std::cout << "shoot from " << to_string(post.cell) << (is_safe ? "\n" : ", under threat\n");
  }
  // [/attack]
  std::cout << threats.size() << " hexes are under threat\n";

  // [walk]
  const gw::TurnPath walked = planner.walk(archer, route_to({14, 10}), view).value();
  if (walked.status == gw::TurnStatus::obstructed)
    std::cout << "ambushed at " << to_string(*walked.obstacle) << '\n';
  archer.cell = walked.steps.back().cell;
  archer.moves_left = walked.steps.back().moves_left;
  view.is_known = [](gw::Cell cell) { return cell.x < 15; };
  const std::vector<gw::TurnPosition> rest = search.range(archer, view).value();
  // [/walk]
  print("walked", walked);
  std::cout << *archer.moves_left << " points left; hexes in range: " << rest.size() << '\n';
}
