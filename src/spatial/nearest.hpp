#pragma once

#include <array>
#include <optional>

#include "spatial/search.hpp"

namespace gridwend::detail::spatial {

using Accept = std::optional<FunctionRef<bool(std::uint32_t label)>>;

/// A few hits with their places in the order by distance and then label.
struct Shortlist {
  static constexpr std::size_t capacity = 128;
  std::size_t size = 0;
  std::array<std::uint32_t, capacity + max_lanes> labels, ranks;
  std::array<double, capacity + max_lanes> distances;
};

/// The quick way to the `count` nearest: guesses from the density a radius that holds a few more.
/// Returns false if no guess does.
bool draw_shortlist(const Forest& forest, const Probe& probe, std::size_t count,
                    const Accept& accept, Shortlist& list);

/// The sure way: branch and bound, nearer half first. `offer(label, distance)` gets every object
/// that may belong, and returns the distance beyond which none does.
void offer_nearest(const Forest& forest, const Probe& probe,
                   FunctionRef<double(std::uint32_t, double)> offer);

}  // namespace gridwend::detail::spatial
