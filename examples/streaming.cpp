// A player walks a long way east, with chunks coming and going, and is then shown the way home.
#include <iostream>
#include <set>

#include <gridwend/gridwend.hpp>

namespace gw = gridwend;

namespace {

/// A game would read this from its files, or generate it.
std::vector<int> terrain_of(gw::Rect area) {
  std::vector<int> terrain;
  for (int y = area.y; y < area.y + area.height; ++y) {
    for (int x = area.x; x < area.x + area.width; ++x)
      terrain.push_back(y % 8 == 4 && x % 5 != 0 ? 0 : 1 + ((x / 6 + y / 6) & 1));
  }
  return terrain;
}

// [window]
using Chunks = std::set<std::pair<int, int>>;

gw::Rect area_of(std::pair<int, int> chunk) {
  return {chunk.first * 32, chunk.second * 32, 32, 32};
}

/// Returns the 7x7 chunks round each player. A shift rounds negative coordinates down too.
Chunks chunks_round(const std::vector<gw::Cell>& players) {
  Chunks chunks;
  for (const gw::Cell player : players) {
    for (int i = 0; i < 49; ++i)
      chunks.emplace((player.x >> 5) + i % 7 - 3, (player.y >> 5) + i / 7 - 3);
  }
  return chunks;
}
// [/window]

}  // namespace

int main() {
  gw::World world = gw::World::endless().value();
  gw::Hierarchy hierarchy(world);
  const gw::Cell home{0, 0};
  std::vector<gw::Cell> players{home, {-5'000'000, 80'000'000}};
  Chunks loaded;
  for (; players[0].x < 1'000; players[0].x += 20) {
    // [frame]
    const Chunks wanted = chunks_round(players);
    for (const auto& chunk : loaded) {
      if (wanted.contains(chunk)) continue;
      hierarchy.remember(area_of(chunk)).value();  // Leave this out if nobody travels far.
      world.unload_chunk(area_of(chunk)).value();
    }
    for (const auto& chunk : wanted) {
      if (!loaded.contains(chunk))
        world.load_chunk(area_of(chunk), terrain_of(area_of(chunk))).value();
    }
    loaded = wanted;
    // [/frame]
  }

  gw::Finder finder(world);
  std::cout << to_string(finder.find(players[0], home).value().reason) << '\n';
  // [home]
  hierarchy.update().value();
  std::vector<gw::Cell> stops;
  finder.outline(players[0], home, hierarchy, 48, stops).value();
  const gw::Path first_stretch = finder.find(players[0], stops.at(0)).value();
  // [/home]
  std::cout << "the first stretch is " << to_string(first_stretch.status)
            << ", and the last stop is " << to_string(stops.back()) << '\n';
}
