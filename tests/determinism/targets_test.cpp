#include <gtest/gtest.h>

#include <fstream>

#include "tests/determinism/workload.hpp"
#include "tests/support/targets.hpp"

namespace gridwend::test {
namespace {

TEST(Workload, HasOneHashOnEveryInstructionSet) {
  std::uint64_t expected = 0;
  std::ifstream(GRIDWEND_SOURCE "/tests/determinism/hash.out") >> std::hex >> expected;
  for_each_target([&](const char* target) {
    const std::uint64_t hash = hash_of_workload();
    EXPECT_EQ(hash, expected) << std::hex << hash << " on " << target;
  });
}

}  // namespace
}  // namespace gridwend::test
