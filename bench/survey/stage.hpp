#pragma once

#include <algorithm>
#include <functional>
#include <string>
#include <vector>

#include "bench/harness.hpp"
#include "bench/survey/worlds.hpp"

namespace gridwend::bench {

/// One world of the survey, and the times of the operations on it.
class Stage {
 public:
  /// One floor for each map; they are all alike. Stairs join each to the next.
  explicit Stage(std::vector<Map> maps);

  /// Times work for the whole map, beside one pass that widens each of its cells to a cost.
  void whole(const std::string& name, const std::function<void()>& work);
  /// Times a call for each trip, which should take no longer on a larger map.
  void local(const std::string& name, const std::function<void(Trip)>& call);
  /// Times a call for each of a few trips across the map, beside that same pass.
  void across(const std::string& name, const std::function<void(Trip)>& call);
  /// Notes bytes for the whole map, beside the four of a cost.
  void memory(const std::string& name, std::size_t bytes);

  World build() const;
  std::string text() const { return text_of(floors, stairs); }
  std::size_t cell_count() const { return floors.size() * floors[0].costs.size(); }
  /// Too large for what takes tens of bytes a cell.
  bool is_huge() const { return cell_count() > 1 << 24; }

  const std::vector<Map> floors;
  /// The way in and the way on, for each floor. Every trip can reach them.
  std::vector<Cell> stairs;
  World world;
  std::vector<Trip> short_trips;  ///< Of up to ten steps.
  std::vector<Trip> long_trips;
  Report rows;  ///< A `local` row has no peer yet.

 private:
  double pass_time_ = 0;
};

void survey_cpp(Stage& stage);
/// Its operations have the names of their C++ twins.
void survey_c(Stage& stage);
void survey_commands(Stage& stage);

}  // namespace gridwend::bench
