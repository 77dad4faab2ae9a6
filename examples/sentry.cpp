// A sentry on a tower looks east, over a hedge, and shoots at an intruder.
#include <cstdint>
#include <iostream>
#include <string>
#include <vector>

#include <gridwend/sight/sight.hpp>

namespace gw = gridwend;

int main() {
  constexpr int width = 14;
  constexpr int height = 7;
  std::string map =
      ".............."
      "....#........."
      "....#........."
      ".T..#........."
      "....#........."
      "....#........."
      "..............";
  const gw::Cell sentry{1, 3};
  const gw::Cell intruder{9, 1};
  gw::World world = gw::World::create(width, height).value();

  // [paste]
  std::vector<std::uint8_t> is_opaque;
  for (const char tile : map) is_opaque.push_back(tile == '#' ? 1 : 0);
  world.paste_opacity({0, 0, width, height}, is_opaque).value();
  // [/paste]

  // [sentry]
  world.set_height(sentry, 2).value();
  const gw::SightOptions look{.straight_radius = 10.5,
                              .facing = {1, 0},
                              .cone_width = 90,
                              .eye_height = 2,
                              .opaque_height = 3};
  gw::Sight sight(world);
  sight.compute(sentry, look).value();
  std::vector<gw::Cell> shot;
  sight.line(sentry, intruder, look, shot).value();
  // [/sentry]

  for (const gw::Cell cell : shot) {
    if (map[cell.y * width + cell.x] == '.') map[cell.y * width + cell.x] = '*';
  }
  for (int y = 0; y < height; ++y) {
    for (int x = 0; x < width; ++x) {
      const char tile = map[y * width + x];
      std::cout << (tile != '.' || sight.is_visible({x, y}) ? tile : '?');
    }
    std::cout << '\n';
  }
}
