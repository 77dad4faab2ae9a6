// One program holds every target. `--target=NAME` picks one; libFuzzer ignores such flags.

#include "tests/fuzz/targets.hpp"

#include <cstdint>
#include <map>
#include <span>

#include "gridwend/base/result.hpp"

namespace gridwend::fuzz {
namespace {

using Run = void (*)(std::string_view);

std::map<std::string, Run>& targets() {
  static std::map<std::string, Run> by_flag;
  return by_flag;
}

Run chosen = nullptr;

}  // namespace

Target::Target(std::string name, Run run) { targets()[name.insert(0, "--target=")] = run; }

void require(bool holds, std::string_view what) {
  if (!holds) detail::stop(what);
}

// NOLINTBEGIN(readability-identifier-naming)
extern "C" int LLVMFuzzerInitialize(const int* count, char*** arguments) {
  for (const char* argument : std::span(*arguments, *count)) {
    if (targets().contains(argument)) chosen = targets()[argument];
  }
  require(chosen != nullptr, "give --target=NAME, with the name of a folder of seeds");
  return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
  chosen({reinterpret_cast<const char*>(bytes), size});
  return 0;
}
// NOLINTEND(readability-identifier-naming)

}  // namespace gridwend::fuzz
