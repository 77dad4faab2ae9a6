#pragma once

#include <cmath>
#include <span>

#include "base/compiler.hpp"
#include "base/errors.hpp"
#include "spatial/tree.hpp"

namespace gridwend::detail::spatial {

inline bool is_finite(Point point) { return std::isfinite(point.x) && std::isfinite(point.y); }

/// Returns the error for a point that is not finite, which the message calls `what`.
GW_COLD Error not_finite(std::string_view what, Point point);

/// Returns the error for a radius that is negative or NaN.
GW_COLD Error bad_radius(float radius);

/// Fails if a point is not finite. The message names the first such by `what` and its index.
Result<void> check_points(std::string_view what, std::span<const Point> points);

Result<void> check_box(Box box);
Result<void> check_space(const Space& space);
Result<void> check_size(std::size_t size);

}  // namespace gridwend::detail::spatial
