#include "spatial/nearest.hpp"

#include <numeric>

namespace gridwend::detail::spatial {
namespace {

constexpr std::size_t max_shortlisted_count = 48;
constexpr int max_guesses = 4;

/// Objects to a unit of area in the cells around `at`; 0 if there are none.
double density_near(const Tree& tree, const Extent& at) {
  const Node* node = &tree.nodes.front();
  while (true) {
    const int column = node->column_of(at.left);
    const int row = node->row_of(at.top);
    if (const std::uint32_t child = tree.child(*node, node->cell(column, row)); child != none) {
      node = &tree.nodes[child];
      continue;
    }
    const Block block{node, std::max(column - 1, 0), std::max(row - 1, 0),
                      std::min(column + 1, node->columns - 1), std::min(row + 1, node->rows - 1)};
    const int cells = block.columns() * block.rows();
    double count = 0;
    for (int y = block.first_row; y <= block.last_row; ++y) count += block.entries(tree, y).size();
    if (tree.loose) count = std::max(count - 3, 0.0) * 0.75;  // Less the spare entries.
    return count * node->scale * node->scale / cells;
  }
}

/// So many objects that a place which holds them on average holds `count` about 19 times in 20.
double with_margin(std::size_t count) { return count + 2 * std::sqrt(double(count)) + 1; }

std::optional<double> guess_radius(const Forest& forest, const Probe& probe, std::size_t count) {
  constexpr std::array unit_ball_areas{3.14, 4.0, 2.0, 3.0};
  double density = 0;
  for (const Tree& tree : forest.trees) {
    if (tree.size != 0) density += density_near(tree, probe.core);
  }
  if (density == 0) return std::nullopt;
  return std::sqrt(with_margin(count) / (density * unit_ball_areas[std::size_t(probe.shape)]));
}

/// Returns false if the probe reaches more than the list holds.
bool fill(const Forest& forest, const Probe& probe, const Accept& accept, Shortlist& list) {
  list.size = 0;
  std::size_t seen = 0;
  return forest.sweep<true>(probe, [&](std::span<const std::uint32_t> labels, const double* found) {
    if ((seen += labels.size()) > Shortlist::capacity) return false;
    std::size_t size = list.size;
    for (std::size_t i = 0; i < labels.size(); ++i) {
      list.labels[size] = labels[i];
      list.distances[size] = found[i];
      size += !accept || (*accept)(labels[i]);
    }
    list.size = size;
    return true;
  });
}

/// Drops the further hits of a list that is much too long, since ranking them is quadratic.
void thin(Shortlist& list, std::size_t count) {
  if (list.size < 2 * count + 16) return;
  const auto distances = std::span(list.distances).first(list.size);
  // Hits spread evenly over a disc lie two thirds of its radius out, on average.
  const double radius = 1.5 * std::accumulate(distances.begin(), distances.end(), 0.0) / list.size;
  double limit = radius * std::sqrt(with_margin(count) / list.size);
  const auto is_kept = [&](double distance) { return distance <= limit; };
  while (std::size_t(std::count_if(distances.begin(), distances.end(), is_kept)) < count)
    limit *= 1.25;
  std::size_t kept = 0;
  for (std::size_t i = 0; i < distances.size(); ++i) {
    const double distance = distances[kept] = distances[i];
    list.labels[kept] = list.labels[i];
    kept += is_kept(distance);
  }
  list.size = kept;
}

class Descent {
 public:
  Descent(const Tree& tree, const Probe& probe, FunctionRef<double(std::uint32_t, double)> offer)
      : tree_(tree), probe_(probe), offer_(offer), sweep_(tree, probe_, *this) {}

  /// Returns the limit that is left.
  double run(double limit) {
    probe_.limit = limit;
    enter(tree_.nodes.front());
    return probe_.limit;
  }

  bool operator()(std::span<const std::uint32_t> labels, const double* distances) {
    for (std::size_t i = 0; i < labels.size(); ++i) {
      if (distances[i] <= probe_.limit) probe_.limit = offer_(labels[i], distances[i]);
    }
    return true;
  }

 private:
  double least_distance(const Block& block) const {
    return probe_.least_distance(tree_, block.extent(tree_));
  }

  void enter(const Node& node) {
    if (least_distance(Block::whole(node)) > probe_.limit) return;
    descend(Block::under(tree_, node, probe_.reach(tree_)));
  }

  /// Whether a block holds so little that scanning it costs less than halving it.
  bool is_light(const Block& block) const {
    std::uint32_t entries = 0;
    std::uint32_t children = 0;
    for (int row = block.first_row; row <= block.last_row; ++row) {
      entries += block.entries(tree_, row).size();
      children += block.branches(tree_, row).size();
      if (entries > crowd_limit || children > 1) return block.columns() * block.rows() == 1;
    }
    return true;
  }

  void descend(Block block) {
    const auto is_empty = [&](int row) {
      return block.entries(tree_, row).size() + block.branches(tree_, row).size() == 0;
    };
    while (is_empty(block.first_row)) {
      if (++block.first_row > block.last_row) return;
    }
    while (is_empty(block.last_row)) --block.last_row;
    if (is_light(block)) {
      sweep_.queue(block);
      sweep_.flush();
      block.for_each_child(tree_, [&](const Node& child) {
        enter(child);
        return true;
      });
      return;
    }
    const auto [first, second] = block.halves();
    std::pair near{least_distance(first), &first};
    std::pair far{least_distance(second), &second};
    if (far.first < near.first) std::swap(near, far);
    if (near.first <= probe_.limit) descend(*near.second);
    if (far.first <= probe_.limit) descend(*far.second);
  }

  const Tree& tree_;
  Probe probe_;
  FunctionRef<double(std::uint32_t, double)> offer_;
  Sweep<true, Descent> sweep_;
};

}  // namespace

bool draw_shortlist(const Forest& forest, const Probe& probe, std::size_t count,
                    const Accept& accept, Shortlist& list) {
  if (count > max_shortlisted_count) return false;
  std::optional<double> radius = guess_radius(forest, probe, count);
  if (!radius) return false;
  Probe trial = probe;
  for (int guess = 0; guess < max_guesses; ++guess) {
    trial.limit = std::min(*radius, probe.limit);
    if (!fill(forest, trial, accept, list)) {
      *radius = trial.limit * 0.4;
    } else if (list.size < count && trial.limit < probe.limit) {
      *radius *= list.size * 2 < count ? 2 : 1.4;
    } else {
      thin(list, count);
      rank(list.labels.data(), list.distances.data(), list.size, list.ranks.data());
      return true;
    }
  }
  return false;
}

void offer_nearest(const Forest& forest, const Probe& probe,
                   FunctionRef<double(std::uint32_t, double)> offer) {
  double limit = probe.limit;
  forest.for_each_pass(probe, [&](const Tree& tree, const Probe& copy) {
    limit = Descent(tree, copy, offer).run(limit);
    return true;
  });
}

}  // namespace gridwend::detail::spatial
