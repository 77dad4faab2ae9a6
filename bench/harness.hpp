#pragma once

#include <chrono>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace gridwend::bench {

/// One line of the results. `ratio()` is the peer's figure over ours, so more is better. For a
/// limit, such as bytes a cell, the limit stands in for the peer and the target is 1.
struct Row {
  std::string name;
  double peer = 0;
  double ours = 0;
  std::string unit;
  std::optional<double> target;

  double ratio() const { return peer / ours; }
};

using Report = std::vector<Row>;

/// A set of benchmarks for a module. Defining one at namespace scope adds it to the program.
struct Suite {
  enum When { always, by_name };  ///< One that runs only by name has no targets.
  Suite(std::string module, void (*run)(Report&), When when = always);
};

/// The geometric means of the rows' figures, as one row.
Row geometric_mean(std::string name, std::span<const Row> rows, std::optional<double> target);

/// The row with the lowest ratio, with `prefix` before its name.
Row worst(const std::string& prefix, std::span<const Row> rows, std::optional<double> target);

/// Adds the rows, and then their geometric mean.
void add_with_mean(Report& report, std::span<const Row> rows, std::string name,
                   std::optional<double> target);

double median(std::vector<double> values);

/// Stops the run unless a peer's answer agrees with ours.
void require_agreement(bool agree, const std::string& what);

/// Nanoseconds that one call of `work` takes.
template <class Work>
double time_once(Work&& work) {
  const auto start = std::chrono::steady_clock::now();
  work();
  return std::chrono::duration<double, std::nano>(std::chrono::steady_clock::now() - start).count();
}

/// The mean nanoseconds of a turn, for each contender. `prepare(turn)` runs untimed before each
/// turn and must set up input that no contender has seen, since repeated input trains the caches
/// and the branch predictor. Each contender then runs once, and they take it in turns to go first.
///
/// Turn 0 only warms up, so `prepare` is called with 0 to `turns` inclusive.
std::vector<double> race_fresh(int turns, const std::function<void(int turn)>& prepare,
                               const std::vector<std::function<void()>>& contenders);

/// Every `turns + 1`th item from the `turn`th on, so that all turns have like but different input.
template <class Item>
std::vector<Item> share_for(int turn, int turns, const std::vector<Item>& items) {
  std::vector<Item> share;
  for (std::size_t i = turn; i < items.size(); i += turns + 1) share.push_back(items[i]);
  return share;
}

/// The best nanoseconds of each contender over `rounds` turns of two calls. It repeats its input,
/// so it suits only work that is far too large for a cache, such as loading a map.
std::vector<double> race(const std::vector<std::function<void()>>& contenders, int rounds = 2);

/// Keeps the compiler from dropping the work that made `value`.
template <class T>
void keep(const T& value) {
  asm volatile("" : : "g"(&value) : "memory");
}

}  // namespace gridwend::bench
