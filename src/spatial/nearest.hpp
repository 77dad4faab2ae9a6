#pragma once

#include "spatial/search.hpp"

namespace gridwend::detail::spatial {

/// Takes some objects with their distances, and returns the distance beyond which none is wanted.
/// Both arrays have room for `max_lanes` more.
using Offer = FunctionRef<double(std::span<const std::uint32_t> labels, const double* distances)>;

/// Offers, once each, all the objects that may be among the `count` nearest, and the nearer ones
/// mostly first. `takes_any` promises that the offer turns down none but for its distance or label.
void offer_nearest(const Forest& forest, Probe probe, std::size_t count, bool takes_any,
                   Offer offer);

}  // namespace gridwend::detail::spatial
