// 64 threads read one world and load maps at once. Each must get the answers of one thread alone.

#include <gridwend/gridwend.hpp>
#include <gridwend/io.hpp>
#include <thread>

namespace gw = gridwend;

namespace {

struct Shared {
  const gw::World& world;
  const gw::Field& field;
  const gw::Landmarks& landmarks;
  const gw::KdTree& tree;
};

using Answers = std::vector<std::int64_t>;

Answers ask(const Shared& shared) {
  const gw::Cell from{0, 0};
  const gw::Cell to{99, 78};
  gw::Field own(shared.world);
  own.flee_from(shared.field).value();
  gw::Sight sight(shared.world);
  sight.compute(from).value();
  gw::Crowd crowd(shared.world);
  crowd.follow(crowd.add(from).value(), shared.field).value();
  return {*own.cost(from),
          shared.field.next(from)->x,
          *shared.world.is_reachable(from, to),
          gw::Finder(shared.world).find(from, to, {.landmarks = &shared.landmarks})->cost,
          sight.is_visible({3, 0}),
          std::ssize(*gw::TurnSearch(shared.world).range({from, 6})),
          crowd.step()[0].to.y,
          std::int64_t(*shared.tree.count_within({1, 1}, 2)),
          gw::load_map(gw::MapBytes{"..#\n...\n"})->bounds()->width,
          gw::load_map(gw::MapBytes{"1,0\n2,3\n"})->bounds()->height};
}

}  // namespace

int main() {
  gw::World world = gw::World::create(100, 80).value();
  for (int y = 3; y < 78; y += 4)
    world.fill({y % 8 == 3 ? 0 : 10, y, 90, 1}, gw::Terrain::wall).value();
  gw::Field field(world);
  field.compute(gw::Cell{50, 40}).value();
  gw::Landmarks landmarks(world);
  landmarks.update().value();
  const gw::Point points[] = {{0, 0}, {2, 1}, {9, 9}};
  const gw::KdTree tree = gw::KdTree::build(points).value();

  const Shared shared{world, field, landmarks, tree};
  std::vector<Answers> answers(64);
  std::vector<std::thread> threads;
  threads.reserve(answers.size());
  for (Answers& each : answers) threads.emplace_back([&] { each = ask(shared); });
  for (std::thread& thread : threads) thread.join();
  return answers == std::vector(answers.size(), ask(shared)) ? 0 : 1;
}
