// survey_worlds WIDTH HEIGHT: prints each world of the survey, for the Python and JavaScript ones.
// A world is its name on one line, and then a text map that ends in a form feed.

#include <cstdlib>
#include <iostream>

#include "bench/survey/worlds.hpp"

int main(int argc, char** argv) {
  using namespace gridwend::bench;
  if (argc != 3) return 2;
  const auto side = [&](int place) { return int(std::strtol(argv[place], nullptr, 10)); };
  for (int kind = 0; kind < kind_count; ++kind) {
    const std::vector<Map> floors = floors_of_kind(kind, side(1), side(2));
    std::cout << floors[0].name << '\n' << text_of(floors, place_stairs(floors)) << '\f';
  }
}
