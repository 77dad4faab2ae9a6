#include "gridwend/base/result.hpp"

#include <memory>

#include <gtest/gtest.h>

#include "base/errors.hpp"

namespace gridwend {
namespace {

TEST(Result, HandsOverAValueThatCannotBeCopied) {
  Result<std::unique_ptr<int>> result = std::make_unique<int>(7);
  ASSERT_TRUE(result);
  EXPECT_EQ(*std::move(result).value(), 7);
}

// `if (world.is_reachable(a, b))` would be true across a wall.
static_assert(!std::is_constructible_v<bool, Result<bool>>);
static_assert(!std::is_constructible_v<bool, Result<std::optional<int>>>);

TEST(Result, StopsWithTheMessageWhenTheValueIsAbsent) {
  const Error error = detail::fail(ErrorCode::too_large, "size ", 70000, " is past ", 1.5);
  EXPECT_DEATH(Result<int>(error).value(), "gridwend: size 70000 is past 1.5");
  EXPECT_DEATH(Result<void>(error).value(), "gridwend: size 70000 is past 1.5");
}

}  // namespace
}  // namespace gridwend
