#pragma once

#include "gridwend/world/world.hpp"
#include "tests/support/random.hpp"

namespace gridwend::test {

/// Returns a position within the area of one of the world's floors.
Cell any_position(const World& world, Random& random);

/// Makes one call of any kind that changes a world. It reads nothing but the world, so equal worlds
/// get the same call. Some of the calls are refused.
void make_any_edit(World& world, Random& random);

/// Lists all that the world's const calls can tell of it, to compare two worlds by.
std::vector<std::int64_t> facts_of(const World& world);

}  // namespace gridwend::test
