#pragma once

#include <span>

#include "gridwend/base/function_ref.hpp"
#include "spatial/query_region.hpp"

// These loops use vector instructions, and give the same results on every instruction set. They
// load and store whole vectors, so an array that is called padded must have room for `max_lanes`
// items past its last.

namespace gridwend::detail::spatial {

/// One scan is given at most this many entries.
inline constexpr std::uint32_t max_scan_entries = 512;
/// This is the greatest `count` that `cutoff` takes.
inline constexpr std::size_t max_cutoff_count = 128;

/// Tests up to the first `max_lanes` entries of each run. Writes the labels of those that match
/// `region`, in order, and their distances unless `distances` is null. Returns how many match. Both
/// arrays are padded.
std::size_t scan(const Tree& tree, const QueryRegion& region, std::span<const Run> runs,
                 std::uint32_t* labels, double* distances);

/// Selects approximately: returns one of the `size` keys such that at least `count` keys, and
/// usually few more, are no greater. If the keys are distinct and more than `2 * count + 8`, it is
/// not the greatest. `count` is from 1 to `size`. `keys` is padded, and none is negative.
double cutoff(const double* keys, std::size_t size, std::size_t count);

/// Copies the hits whose key is no greater than `limit`, in order, and returns how many there are.
/// The outputs may be the same arrays as the inputs. All are padded.
std::size_t compact(std::span<const std::uint32_t> labels, const double* distances,
                    const double* keys, double limit, std::uint32_t* kept_labels,
                    double* kept_distances);

/// Writes each hit's position in the order by distance and then by label. Labels must be distinct.
/// It takes O(count²) steps, but has no branch that depends on the data. All arrays are padded.
void rank(const std::uint32_t* labels, const double* distances, std::size_t count,
          std::uint32_t* ranks);

/// Calls `visit(i)` for the indices of the `count` lowest labels, and usually of few more, in order
/// of index. `count` is from 1 to `max_cutoff_count`, and `labels` is padded.
void for_each_lowest(std::span<const std::uint32_t> labels, std::size_t count,
                     FunctionRef<void(std::uint32_t)> visit);

/// Returns the bounding box of `points`, which must be finite and at least one.
Box bounds_of(std::span<const Point> points);

/// Writes the cell of each point. The points must be within the bounds that the node's grid was
/// fitted to, since nothing is clamped.
void find_cells(const Node& node, std::span<const Point> points, std::uint32_t* cells);

bool all_finite(std::span<const Point> points);

}  // namespace gridwend::detail::spatial
