#include "gridwend/base/result.hpp"

#include <cstdio>
#include <cstdlib>

namespace gridwend::detail {

void stop(std::string_view message) {
  std::fprintf(stderr, "gridwend: %.*s\n", static_cast<int>(message.size()), message.data());
  std::abort();
}

}  // namespace gridwend::detail
