#pragma once

#include <algorithm>

#include <gtest/gtest.h>

#include "tests/support/plain_world.hpp"
#include "tests/support/printing.hpp"

namespace gridwend::test {

inline std::optional<Cost> within(std::int64_t cost, Cost limit = unlimited) {
  return cost <= limit ? std::optional(Cost(cost)) : std::nullopt;
}

inline testing::AssertionResult has_costs(const Field& field, const std::vector<Cell>& cells,
                                          const PlainCosts& expected, Cost limit = unlimited) {
  for (const Cell cell : cells) {
    if (field.cost(cell) == within(expected[cell], limit)) continue;
    return testing::AssertionFailure()
           << cell << " costs " << field.cost(cell).value_or(no_way) << ", not " << expected[cell];
  }
  return testing::AssertionSuccess();
}

/// The cost of the cheapest single move; `never` if there is none.
inline std::int64_t move_cost(const PlainWorld& world, Cell from, Cell to) {
  std::int64_t least = never;
  for (const PlainMove& move : world.moves(from))
    least = move.to == to ? std::min(least, move.cost) : least;
  return least;
}

}  // namespace gridwend::test
