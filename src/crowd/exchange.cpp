#include "crowd/exchange.hpp"

#include <utility>

#include "base/bits.hpp"
#include "gridwend/base/short_list.hpp"

namespace gridwend::detail {
namespace {

using Cells = Puzzle::Cells;
constexpr auto set_of = Puzzle::only;

constexpr int most_forks = 12;
constexpr std::size_t slides_to_pass = 6;

/// One try at an exchange, with one of the two leading the way.
class ExchangeAttempt {
 public:
  ExchangeAttempt(const Puzzle& puzzle, int leader, Vector<Slide>& slides)
      : puzzle_(puzzle),
        slides_(slides),
        occupied_(puzzle.occupied),
        leader_(leader),
        follower_(1 - leader) {
    slides.clear();
  }

  bool pass_at(int fork) {
    if (leader_ == fork && !has_two(clear_beside(fork))) back_off();
    const Trail trail = trail_from(leader_, set_of(fork), set_of(follower_));
    if (trail.empty()) return false;
    for (std::size_t left = trail.size() - 1; left-- > 0;) {
      // Until the leader stands on the fork, others can still cross it from a full branch.
      if (left == 0 && vacate(fork, 0)) clear_beside(fork);
      if (!vacate(trail[left], 0)) return false;
      advance(trail[left]);
    }
    const Cells bays = clear_beside(fork);
    if (!has_two(bays) || is_too_long_) return false;
    pass_and_retrace(std::countr_zero(bays), std::countr_zero(bays & (bays - 1)));
    return true;
  }

 private:
  using Trail = ShortList<std::uint8_t, Puzzle::most_cells>;

  static bool has_two(Cells cells) { return (cells & (cells - 1)) != 0; }
  Cells pair() const { return set_of(leader_) | set_of(follower_); }

  /// A shortest way to one of `ends`, listed from that end back to `start`; empty if there is none.
  Trail trail_from(int start, Cells ends, Cells barred) const {
    std::array<std::uint8_t, Puzzle::most_cells> parents{};
    Trail queue;
    Trail trail;
    queue.push_back(std::uint8_t(start));
    barred |= set_of(start);
    for (std::size_t i = 0; i < queue.size() && trail.empty(); ++i) {
      if ((ends & set_of(queue[i])) != 0) trail.push_back(queue[i]);
      for (const int next : Bits(puzzle_.neighbours[queue[i]] & ~barred)) {
        parents[next] = queue[i];
        queue.push_back(std::uint8_t(next));
        barred |= set_of(next);
      }
    }
    while (!trail.empty() && trail[trail.size() - 1] != start)
      trail.push_back(parents[trail[trail.size() - 1]]);
    return trail;
  }

  void slide(int from, int to) {
    occupied_ ^= set_of(from) | set_of(to);
    is_too_long_ |= 2 * (slides_.size() + 1) + slides_to_pass > most_slides;
    if (!is_too_long_) slides_.push_back({std::uint8_t(from), std::uint8_t(to)});
  }

  void advance(int to) {
    slide(leader_, to);
    slide(follower_, leader_);
    follower_ = std::exchange(leader_, to);
  }

  /// Empties a cell by shifting others towards the nearest empty one that is not to be `kept` so.
  bool vacate(int cell, Cells kept) {
    if ((occupied_ & set_of(cell)) == 0) return true;
    const Trail trail = trail_from(cell, ~occupied_ & ~kept, pair());
    for (std::size_t hole = 0, next = 1; next < trail.size(); ++next) {
      if ((occupied_ & set_of(trail[next])) == 0) continue;
      for (std::size_t at = next; at > hole; --at) slide(trail[at], trail[at - 1]);
      hole = next;
    }
    return !trail.empty();
  }

  /// Returns the empty cells beside a fork, having made them two if it can.
  Cells clear_beside(int fork) {
    const Cells sides = puzzle_.neighbours[fork] & ~pair();
    for (const int side : Bits(sides & occupied_)) {
      const Cells bays = sides & ~occupied_;
      if (!has_two(bays)) vacate(side, bays | set_of(fork));
    }
    return sides & ~occupied_;
  }

  void back_off() {
    std::swap(leader_, follower_);
    for (const int behind : Bits(puzzle_.neighbours[leader_] & ~pair())) {
      if (!vacate(behind, 0)) continue;
      advance(behind);
      break;
    }
    std::swap(leader_, follower_);
  }

  void pass_and_retrace(int first_bay, int second_bay) {
    const std::size_t approach = slides_.size();
    for (const auto& [from, to] : {std::pair(leader_, first_bay),
                                   {follower_, leader_},
                                   {leader_, second_bay},
                                   {first_bay, leader_},
                                   {leader_, follower_},
                                   {second_bay, leader_}})
      slides_.push_back({std::uint8_t(from), std::uint8_t(to)});
    for (std::size_t i = approach; i-- > 0;) slides_.push_back({slides_[i].to, slides_[i].from});
  }

  const Puzzle& puzzle_;
  Vector<Slide>& slides_;
  Cells occupied_;
  int leader_;
  int follower_;
  bool is_too_long_ = false;
};

}  // namespace

bool plan_exchange(const Puzzle& puzzle, Vector<Slide>& slides) {
  for (int cell = 0, forks = 0; cell < Puzzle::most_cells && forks < most_forks; ++cell) {
    if (std::popcount(puzzle.neighbours[cell]) < 3) continue;
    ++forks;
    for (const int leader : {0, 1}) {
      if (ExchangeAttempt(puzzle, leader, slides).pass_at(cell)) return true;
    }
  }
  slides.clear();
  return false;
}

}  // namespace gridwend::detail
