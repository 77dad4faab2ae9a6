#pragma once

#include <string>
#include <string_view>

namespace gridwend::fuzz {

/// Defining one at namespace scope adds it to the program. Its seeds are in seeds/NAME.
struct Target {
  Target(std::string name, void (*run)(std::string_view input));
};

/// Stops the run, so that libFuzzer keeps the input.
void require(bool holds, std::string_view what);

}  // namespace gridwend::fuzz
