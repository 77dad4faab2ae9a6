#pragma once

#include <array>
#include <vector>

#include "io/canvas.hpp"
#include "io/pick.hpp"

namespace gridwend::detail {

/// What the rules make of a layer, or of something on it.
struct Verdict {
  std::optional<Terrain> terrain;
  int rank = 0;            ///< 0 for what the map says itself. The rules count up from 1.
  bool is_exempt = false;  ///< From a guess that its layer is all wall.
  /// A bit for each side that it cannot be entered by, clockwise from the right.
  std::uint8_t closed_sides = 0;
};

/// A number from a file as a terrain. The error is the end of a sentence about the number.
Result<Terrain> terrain_of_cost(double cost, std::optional<double> scale);

/// Decides what is a wall and what costs what, and remembers why.
class Rulebook {
 public:
  /// The options outlive it.
  static Result<Rulebook> create(const MapOptions& options);

  Result<Verdict> judge(const Subject& subject);
  /// What a thing does to its cell. `plain` is the strength of one that no rule speaks of.
  Paint paint(const Verdict& layer, const Verdict& thing, Strength plain) const;

  Terrain plain_floor() const { return plain_floor_; }
  /// The terrain of cells with nothing on them: a rule's, or else `usual`.
  Terrain settle_empty_cells(Terrain usual);

  /// The rules that picked something, in words.
  std::string applied() const;
  /// The same, but it fails if nothing said what a wall is, listing what there is to choose from.
  Result<std::string> conclude() const;

 private:
  explicit Rulebook(const MapOptions& options) : options_(&options) {}

  void note_choices(const Subject& subject);
  bool is_cost(std::string_view property) const;
  Result<Verdict> read_cost(const Subject& subject);
  Verdict guess_wall(const Subject& subject);
  std::string reason_for_wall(const Subject& subject) const;

  const MapOptions* options_;
  std::vector<Pick> picks_;
  std::vector<bool> is_used_;
  Terrain plain_floor_ = Terrain::floor;
  std::set<std::string> walls_;
  std::set<std::string> costs_;
  std::string empty_cells_;
  std::array<std::set<std::string>, 5> choices_;
};

}  // namespace gridwend::detail
