#include "sight/cone.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdlib>
#include <numbers>

#include "base/assert.hpp"

namespace gridwend::detail {

namespace {

constexpr int sine_bits = 30;

/// These are the sines of each half degree up to a right angle, in fixed point. The compiler sums
/// their Taylor series, so no library's rounding has a say.
constexpr std::array<std::int32_t, 181> half_degree_sines = [] {
  std::array<std::int32_t, 181> sines{};
  for (std::size_t i = 0; i < sines.size(); ++i) {
    const double angle = double(i) * std::numbers::pi / 360;
    double term = angle * (1 << sine_bits);
    double sum = 0;
    for (int power = 1; power < 24; power += 2) {
      sum += term;
      term *= -angle * angle / ((power + 1) * (power + 2));
    }
    sines[i] = std::int32_t(sum);
  }
  return sines;
}();

}  // namespace

// An offset at an angle A from the facing is within the half width H if sin(H - A) >= 0. That is
// sin H x (dot product) - cos H x |cross product| >= 0, and each sign of the cross product gives
// one side.
Cone::Cone(const Grid& grid, Offset facing, int degrees) : facing_(facing), is_whole_(false) {
  GW_ASSERT(facing != Offset{} && degrees > 0 && degrees < 360);
  const std::int64_t rounded_sine = half_degree_sines[std::min(degrees, 360 - degrees)];
  const std::int64_t rounded_cosine =
      degrees <= 180 ? half_degree_sines[180 - degrees] : -half_degree_sines[degrees - 180];
  // H grows by 2^-24 radians, which outweighs the rounding, so a centre on a side is always inside.
  const std::int64_t sine = rounded_sine + (rounded_cosine >> 24);
  std::int64_t cosine = rounded_cosine - (rounded_sine >> 24);
  is_reflex_ = cosine < 0;

  HalfPlane dot{facing.x, facing.y};
  if (grid.is_hex()) {
    // The axes are 60 degrees apart. Both products are doubled, so that the first stays whole.
    constexpr auto root_of_3 = std::int64_t(std::numbers::sqrt3 * (1 << sine_bits));
    dot = {2 * dot.x + dot.y, dot.x + 2 * dot.y};
    cosine = cosine * root_of_3 >> sine_bits;
  }
  // A long facing is scaled down, so that `at` fits for any offset on a floor.
  const int length_bits = int(std::bit_width(unsigned(std::abs(facing.x) | std::abs(facing.y))));
  const int excess = std::max(length_bits - 6, 0);
  const auto side = [&](std::int64_t across) {
    return HalfPlane{(sine * dot.x - across * facing.y) >> excess,
                     (sine * dot.y + across * facing.x) >> excess};
  };
  left_ = side(cosine);
  right_ = side(-cosine);
}

Word Cone::holds_each(Offset first, Offset step) const {
  const auto inside = [&](const HalfPlane& side) -> Word {
    const std::int64_t start = side.at(first);
    const std::int64_t gain = side.at(step);
    const bool starts_inside = start >= 0;
    if (starts_inside == (start + 63 * gain >= 0)) return starts_inside ? ~Word{0} : 0;
    return starts_inside ? ~Word{0} >> (63 - start / -gain) : ~Word{0} << (gain - 1 - start) / gain;
  };
  return is_reflex_ ? inside(left_) | inside(right_) : inside(left_) & inside(right_);
}

}  // namespace gridwend::detail
