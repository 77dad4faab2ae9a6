#pragma once

#include <string_view>

#include <gtest/gtest.h>

#include "gridwend/base/result.hpp"

namespace gridwend::test {

/// For EXPECT_TRUE: the call failed with this code, and its message holds `words`.
template <class T>
testing::AssertionResult refused(const Result<T>& result, ErrorCode code, std::string_view words) {
  if (result.ok()) return testing::AssertionFailure() << "the call succeeded";
  const Error& error = result.error();
  if (error.code == code && error.message.find(words) != std::string::npos) {
    return testing::AssertionSuccess();
  }
  return testing::AssertionFailure() << "code " << int(error.code) << ": " << error.message;
}

}  // namespace gridwend::test
