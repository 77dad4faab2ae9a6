#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "gridwend/io/chase_save.hpp"
#include "gridwend/pursuit/pursuit.hpp"

namespace gridwend {

/// One line of a scene's script. Each begins when the one before it is done.
struct ChaseCue {
  enum class Kind : std::uint8_t { wait, walk, take, ride, open, shut, hunt, go_home, kill };

  Kind kind = Kind::wait;
  Milliseconds time = 0;  ///< To wait.
  Cell cell;              ///< To walk to. For a ride, only its floor counts.
  WayId way;
  LiftId lift;
  HunterId hunter;
  std::string text;  ///< The cue in words.
};

/// A world, a chase, and a script for the party. It can be moved.
class ChaseScene {
 public:
  const std::string& name() const { return name_; }
  const World& world() const { return world_; }
  const Pursuit& pursuit() const { return pursuit_; }
  /// By tag.
  const std::vector<std::string>& hunter_names() const { return hunter_names_; }
  const std::vector<ChaseCue>& script() const { return script_; }

  /// Plays the script and the chase for one tick. Fails if the party cannot do what it is told.
  Result<void> advance();
  bool is_over() const;
  /// How many cues have begun.
  std::size_t cues_begun() const { return cues_begun_; }

 private:
  friend class ChaseSceneReader;
  ChaseScene(World world, Pursuit pursuit);

  /// These return whether the cue, or the walk, is done.
  Result<bool> perform(const ChaseCue& cue);
  Result<bool> walk_to(Cell goal);
  Result<bool> take(WayId id);
  Result<bool> ride(const ChaseCue& cue);
  void stride(Cell from, Cell to);

  World world_;
  Pursuit pursuit_;
  std::string name_;
  std::vector<std::string> hunter_names_;
  std::vector<ChaseCue> script_;
  int party_speed_ = 4'000;
  int tick_ = 50;
  std::optional<Milliseconds> duration_;

  std::size_t cues_begun_ = 0;
  std::size_t cues_done_ = 0;
  Milliseconds busy_until_ = 0;
  std::vector<Cell> route_;  ///< What is left of the party's walk, last cell first.
};

/// Reads the JSON format of docs/pursuit.md. An error names the field at fault.
Result<ChaseScene> read_chase_scene(const std::filesystem::path& path,
                                    const ChaseFileOptions& options = {});
Result<ChaseScene> parse_chase_scene(std::string_view text);

}  // namespace gridwend
