#pragma once

#include <algorithm>

namespace gridwend::detail {

/// Sorts a vector and drops its repeats.
template <class List>
void keep_each_once(List& values) {
  std::sort(values.begin(), values.end());
  values.erase(std::unique(values.begin(), values.end()), values.end());
}

}  // namespace gridwend::detail
