#pragma once

#include <array>

#include "cli/command.hpp"
#include "cli/picture.hpp"
#include "gridwend/io/chase_scene.hpp"

namespace gridwend::cli {

/// Pictures show this many floors and hunters.
inline constexpr std::size_t most_floors_shown = 12;
inline constexpr std::size_t most_hunters_shown = 64;

/// What has happened in a scene so far.
class ChaseReport {
 public:
  /// Millimetres, and the milliseconds that they took.
  struct Walked {
    std::int64_t length = 0;
    Milliseconds time = 0;
  };

  struct Track {
    HunterOrder last;
    std::array<Walked, 2> walked = {};  ///< In the open, and in crawls.
    std::vector<std::pair<Milliseconds, HunterOrder>> samples = {};
  };

  explicit ChaseReport(const ChaseScene& played);

  /// Call it after each tick.
  void observe();

  const ChaseScene& scene;
  std::vector<ChaseEvent> events;
  std::vector<Milliseconds> cue_times;
  std::vector<Track> tracks;                          ///< By tag.
  std::vector<std::pair<Milliseconds, int>> heights;  ///< Of the party.

 private:
  Milliseconds last_time_ = 0;
};

Result<void> print_chase(const ChaseReport& report, const OutputOptions& output, Console& console);
/// The floors as they are now, in characters.
void print_floors(const ChaseScene& scene, Console& console);
/// One line of the timeline.
std::string describe(const ChaseEvent& event, const ChaseScene& scene);
/// The floors with the hunters' tracks, over a chart of height against time.
Image draw_chase(const ChaseReport& report);

}  // namespace gridwend::cli
