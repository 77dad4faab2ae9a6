#pragma once

#include <vector>

#include "base/min_heap.hpp"
#include "world/move_layer.hpp"

namespace gridwend::detail {

/// Jump point search, for floors of one cost with few corners: Harabor and Grastien, "Improving
/// Jump Point Search" (2014), with scans by the word and no nodes on diagonals. A scan that heads
/// far from the goal is put off, so a short route costs the same on a floor of any size.
class JumpSearch {
 public:
  /// Whether it finds the cheapest routes of this floor, and is likely to beat the wave at it.
  static bool suits(const MoveLayer& layer, const Floor& floor, bool has_landmarks);

  /// Both ends are open and in one region. Returns the route's length and fills in its cells, or
  /// returns `no_way` if it is longer than `limit`, which is at most `longest`.
  Cost run(const MoveLayer& layer, const Floor& floor, Site from, Site to, Cost limit,
           std::vector<Cell>& cells);

  static constexpr Cost longest = 1 << 29;

 private:
  struct Node {
    Site site;
    Cost length;
    std::uint32_t parent;
    std::uint8_t directions;     ///< Those to scan in.
    bool is_jump_point = false;  ///< If not, it is a scan that was put off.
  };

  struct Seen {
    std::uint64_t key = 0;  ///< The search's stamp, then the site.
    Cost length = 0;
  };

  Cost estimate(Site site) const;
  void push(Site site, Cost length, unsigned directions);
  void reach_jump_point(Site site, Cost length, unsigned directions);
  Seen& seen(Site site);
  template <int Direction>
  void scan_straight(Site from, Cost length);
  template <int Direction>
  void scan_diagonal(Site from, Cost length);
  void expand(const Node& node);
  void list_cells(const Floor& floor, std::vector<Cell>& cells) const;

  const Outline* outline_ = nullptr;
  StepLengths lengths_;
  Site goal_;
  int scan_limit_ = 0;
  Cost put_off_above_ = 0;
  std::uint32_t current_ = 0;
  Cost best_ = 0;
  std::uint32_t best_parent_ = 0;

  std::vector<Node> nodes_;
  MinHeap queue_;
  std::vector<Seen> seen_ = std::vector<Seen>(256);  ///< A hash table of jump points.
  std::uint64_t stamp_ = 0;
};

}  // namespace gridwend::detail
