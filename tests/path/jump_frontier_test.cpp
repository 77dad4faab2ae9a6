#include "path/jump_frontier.hpp"

#include <gtest/gtest.h>

namespace gridwend::detail {
namespace {

TEST(JumpFrontier, ForgetsOldSitesWhenItsStampComesRound) {
  constexpr int stamps = (1 << 24) - 1;
  JumpFrontier frontier;
  frontier.reset(0, 0);
  frontier.reserve(1);
  EXPECT_TRUE(frontier.offer({3, 4}, 5));
  EXPECT_FALSE(frontier.offer({3, 4}, 9));
  for (int search = 0; search < stamps; ++search) frontier.reset(0, 0);
  EXPECT_TRUE(frontier.offer({3, 4}, 9));
}

}  // namespace
}  // namespace gridwend::detail
