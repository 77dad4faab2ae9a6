#pragma once

#include <climits>

#include <fuzzer/FuzzedDataProvider.h>

#include "gridwend/gridwend.hpp"
#include "tests/fuzz/targets.hpp"

namespace gridwend::fuzz {

/// Mostly sensible, and now and then absurd.
class Arguments {
 public:
  explicit Arguments(std::string_view input)
      : bytes_(reinterpret_cast<const std::uint8_t*>(input.data()), input.size()) {}

  bool has_more() { return bytes_.remaining_bytes() > 0; }
  int below(std::size_t bound) { return int(bytes_.ConsumeIntegral<std::uint8_t>() % bound); }

  int number(int usual_bound) {
    constexpr int wild[] = {-1, INT_MIN, INT_MAX, 65'535, 65'536, -max_coordinate, 1 << 28, -17};
    const int byte = below(256);
    return byte < 248 ? byte % usual_bound : wild[byte - 248];
  }

  Cell cell() { return {number(20), number(20), below(4) == 3 ? number(3) : 0}; }
  Rect rect() { return {number(8), number(8), number(24), number(24)}; }
  Terrain terrain() { return Terrain(std::uint16_t(number(5))); }
  Work budget() { return below(4) == 3 ? Work{number(4)} * 256 : no_budget; }
  Cost max_cost() { return below(4) == 3 ? number(248) : unlimited; }
  float real() {
    return below(16) == 15 ? bytes_.ConsumeFloatingPoint<float>() * 2 : float(number(40));
  }
  Point point() { return {real(), real()}; }

  Grid grid() {
    return {below(2) == 0 ? Layout::square : Layout(below(13)), Neighbourhood(below(2)),
            Corners(below(3)), below(2) == 0 ? StepLengths{} : StepLengths{number(9), number(9)},
            below(2) == 0 ? Wrap::none : Wrap(below(4))};
  }

  Mover mover() {
    Mover mover{.costs = {{terrain(), number(300)}}};
    if (below(2) == 1) mover.footprint.push_back({number(3), number(3)});
    if (below(4) == 3) mover.corners = Corners(below(3));
    return mover;
  }

  /// Any that was ever given out, or null.
  template <class Key>
  Key any_of(const std::vector<Key>& ids) {
    const std::size_t index = below(ids.size() + 1);
    return index < ids.size() ? ids[index] : Key{};
  }

 private:
  FuzzedDataProvider bytes_;
};

template <class Key>
void remember(const Result<Key>& id, std::vector<Key>& ids) {
  if (id) ids.push_back(*id);
}

template <class T>
void attempt(const Result<T>& result) {
  require(result.ok() || !result.error().message.empty(), "an error says why");
}

}  // namespace gridwend::fuzz
