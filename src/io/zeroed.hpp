#pragma once

#include <cstdlib>
#include <memory>

#include "base/errors.hpp"

namespace gridwend::detail {

struct FreeMemory {
  void operator()(void* memory) const { std::free(memory); }
};

template <class T>
using Zeroed = std::unique_ptr<T[], FreeMemory>;

void* allocate_zeroed(std::size_t count, std::size_t size);

/// An array whose size a file asks for. Its pages cost nothing until they are written, and a lack
/// of memory is an error.
template <class T>
Result<Zeroed<T>> zeroed(std::size_t count) {
  Zeroed<T> array(static_cast<T*>(allocate_zeroed(count, sizeof(T))));
  if (array) return array;
  return fail(ErrorCode::too_large, "there is no memory for ", count * sizeof(T),
              " bytes of cells");
}

}  // namespace gridwend::detail
