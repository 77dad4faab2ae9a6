#include <set>

#include "tests/support/errors.hpp"
#include "tests/support/pictures.hpp"

namespace gridwend::test {
namespace {

std::set<Cell> as_set(const ShortList<Cell, 8>& cells) { return {cells.begin(), cells.end()}; }

TEST(Grid, OffsetHexesAreRightBelowZero) {
  const Grid odd{Layout::hex_odd_r};
  EXPECT_EQ(odd.to_hex({-1, -1}), (Hex{0, -1}));
  EXPECT_EQ(odd.to_cell({0, -1}), (Cell{-1, -1}));
  EXPECT_EQ(as_set(odd.neighbours({-1, -1})),
            (std::set<Cell>{{-1, -2}, {0, -2}, {-2, -1}, {0, -1}, {-1, 0}, {0, 0}}));
  EXPECT_EQ(odd.distance({-1, -1}, {0, 0}), 1);
  EXPECT_EQ(Grid{Layout::hex_even_r}.distance({-1, -1}, {0, 0}), 2);
}

TEST(Grid, DoubledCoordinatesSkipEveryOtherPosition) {
  const Grid grid{Layout::hex_doubled_odd};
  EXPECT_EQ(grid.distance({7, 0}, {1, 4}), 5);
  EXPECT_EQ(grid.distance({7, 0}, {7, 4}), 4);
  EXPECT_EQ(as_set(grid.neighbours({7, 0}, {0, 0, 9, 5})),
            (std::set<Cell>{{5, 0}, {6, 1}, {8, 1}}));

  const World world = World::create(9, 5, {grid}).value();
  EXPECT_EQ(field_to(world, {7, 0}).cost({1, 4}), 5);
  EXPECT_TRUE(refused(Field(world).compute(Cell{6, 0}), ErrorCode::out_of_bounds,
                      "goal (6,0) is an unused position"));
}

TEST(Grid, DistancesAndNeighboursCrossASeam) {
  const Grid grid{.layout = Layout::hex_odd_r, .wrap = Wrap::x};
  const Rect bounds{0, 0, 6, 3};
  EXPECT_EQ(grid.distance({0, 0}, {5, 1}), 6);
  EXPECT_EQ(grid.distance({0, 0}, {5, 1}, bounds), 1);
  EXPECT_EQ(as_set(grid.neighbours({0, 0}, bounds)),
            (std::set<Cell>{{1, 0}, {5, 0}, {0, 1}, {5, 1}}));
  EXPECT_TRUE(refused(World::create(6, 3, {{.layout = Layout::hex_odd_r, .wrap = Wrap::y}}),
                      ErrorCode::invalid_argument, "3 rows"));
  EXPECT_TRUE(refused(World::create(5, 4, {{.layout = Layout::hex_even_q, .wrap = Wrap::x}}),
                      ErrorCode::invalid_argument, "5 columns"));
}

TEST(Grid, DistanceIsTheNumberOfMovesOnAnOpenMap) {
  for (int kind = 0; kind < 9 * 4; ++kind) {
    const Grid grid{Layout(kind / 4 % 8),
                    kind / 4 == 8 ? Neighbourhood::four : Neighbourhood::eight, Corners::never,
                    equal_diagonals, Wrap(kind % 4)};
    const Rect bounds{-5, -3, 14, 10};
    World world = World::empty({grid}).value();
    world.add_floor(bounds).value();
    const Cell goal = grid.has_cell({-4, -2}) ? Cell{-4, -2} : Cell{-3, -2};
    const Field field = field_to(world, goal);
    for (int i = 0; i < 140; ++i) {
      const Cell cell{bounds.x + i % 14, bounds.y + i / 14};
      ASSERT_EQ(field.cost(cell), grid.has_cell(cell)
                                      ? std::optional(grid.distance(cell, goal, bounds))
                                      : std::nullopt)
          << kind << cell;
    }
  }
}

}  // namespace
}  // namespace gridwend::test
