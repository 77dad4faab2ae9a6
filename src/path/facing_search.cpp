#include "path/facing_search.hpp"

#include "base/errors.hpp"

namespace gridwend::detail {
namespace {

/// This is in the units of `Work`, and follows the measured times.
constexpr Work work_per_label = 48;

}  // namespace

Result<void> check_facing(const PathOptions& options, const Grid& grid) {
  if (options.turn_cost < 0)
    return fail(ErrorCode::invalid_argument, "the cost of a turn is negative: ", options.turn_cost);
  if (options.facing == Offset{} || std::ranges::count(grid.directions(), options.facing) > 0)
    return {};
  return fail(ErrorCode::invalid_argument, "the mover faces (", options.facing.x, ',',
              options.facing.y, "), which is not one of its ", grid.directions().size(),
              " directions");
}

void FacingSearch::begin(CellId start, const PathOptions& options, std::optional<Cost> least) {
  const std::span<const Offset> directions = guide_.graph().layer().rules().grid.directions();
  const int count = heading_count_ = int(directions.size());
  turns_ = {};
  for (int from = 0; from < count; ++from) {
    for (int to = 0; to < count; ++to) {
      const std::int64_t notches = std::min(modulo(to - from, count), modulo(from - to, count));
      turns_[from][to] = Score(std::min<std::int64_t>(notches * options.turn_cost, no_way)) << 32 |
                         Score(from != to);
    }
  }
  headings_floor_ = -1;
  is_guided_ = is_widening_ = least.has_value();
  limit_ = std::min(options.max_cost, highest_cost);
  least_ = least.value_or(limit_);
  turn_cost_ = options.turn_cost;
  known_ = Cost(std::min<std::int64_t>(least_ + 2 * std::int64_t{turn_cost_}, limit_));
  found_ = none;
  labels_.clear();
  visited_.clear();
  scores_.clear();
  queue_.clear();
  put_off_.clear();
  to_expand_again_.clear();
  const auto facing = int(std::ranges::find(directions, options.facing) - directions.begin());
  add({0, start, none, facing < count ? facing : no_heading}, 0);
}

FacingSearch::Scores& FacingSearch::scores_at(CellId cell_id) {
  VisitedBlock* block = visited_.find(block_of(cell_id));
  if (block == nullptr) {
    block = visited_.add(block_of(cell_id), guide_.graph().atlas().block_count());
    std::ranges::fill(block->scores, none);
  }
  std::uint32_t& index = block->scores[index_of(cell_id)];
  if (index == none) {
    scores_.emplace_back().fill(Score{no_way} << 32);
    index = std::uint32_t(scores_.size() - 1);
  }
  return scores_[index];
}

/// Queues a label, unless one on its cell could turn to its heading and be as good.
void FacingSearch::add(Label label, Cost estimate) {
  Scores& scores = scores_at(label.cell_id);
  const Scores& turns = turns_[label.heading];
  if (scores[no_heading] <= label.score) return;
  for (int heading = 0; heading < heading_count_ && label.heading != no_heading; ++heading) {
    if (scores[heading] + turns[heading] <= label.score) return;
  }
  scores[label.heading] = label.score;
  // Of equals, the label nearest the goal goes first.
  queue_.emplace_back(label.score + (Score(estimate) << 32),
                      Score(estimate) << 32 | labels_.size());
  std::push_heap(queue_.begin(), queue_.end(), std::greater());
  labels_.push_back(label);
}

void FacingSearch::learn_headings(const Floor& floor) {
  headings_floor_ = floor.number;
  std::uint8_t heading = 0;
  for (const Offset offset : guide_.graph().layer().rules().grid.directions()) {
    for (const int parity : {0, 1})
      headings_[parity][floor.lattice.direction(parity, offset)] = heading;
    ++heading;
  }
}

// A cell's cost in the guide is never too low, and is exact if a route of at most `known_` passes
// the cell. So a move whose total is at most that has its true estimate, and any other can wait.
void FacingSearch::expand(std::uint32_t index) {
  const Graph& graph = guide_.graph();
  const Label from = labels_[index];
  const Floor& floor = graph.atlas().floor_of(from.cell_id);
  if (floor.number != headings_floor_) learn_headings(floor);
  const auto& headings = headings_[floor.lattice.parity(graph.atlas().coords(from.cell_id))];
  bool has_more = false;
  graph.for_each_move_or_escape(from.cell_id, outgoing, [&](const Move& move) {
    const int heading = move.direction == along_way ? from.heading : headings[move.direction];
    const Score turned_score = from.score + turns_[from.heading][heading];
    const Cost estimate = is_guided_ ? guide_.cost(move.other) : 0;
    if (std::int64_t(turned_score >> 32) + move.cost + estimate > known_) {
      has_more = true;
      return;
    }
    add({turned_score + (Score(move.cost) << 32), move.other, index, heading}, estimate);
  });
  if (has_more && known_ < limit_) put_off_.push_back(index);
}

bool FacingSearch::run(Widen widen, IsGoal is_goal, Work& budget) {
  while (found_ == none) {
    if (is_widening_ && !widen(known_, budget)) return false;
    is_widening_ = false;
    if (queue_.empty() && to_expand_again_.empty()) {
      if (put_off_.empty()) break;
      const std::int64_t more = std::max({(known_ - least_) / 2, turn_cost_, 1});
      known_ = Cost(std::min<std::int64_t>(known_ + more, limit_));
      is_widening_ = true;
      to_expand_again_.swap(put_off_);
      continue;
    }
    if (budget <= 0) return false;
    budget -= work_per_label;
    if (!to_expand_again_.empty()) {
      expand(to_expand_again_.back());
      to_expand_again_.pop_back();
      continue;
    }
    std::pop_heap(queue_.begin(), queue_.end(), std::greater());
    const auto index = std::uint32_t(queue_.back().second);
    queue_.pop_back();
    const Label& label = labels_[index];
    if (scores_at(label.cell_id)[label.heading] != label.score) continue;
    if (is_guided_ && guide_.cost(label.cell_id) == 0 && is_goal(label.cell_id)) {
      found_ = index;
    } else {
      expand(index);
    }
  }
  return true;
}

void FacingSearch::list_cells(Vector<Cell>& cells) const {
  cells.clear();
  for (std::uint32_t index = found_; index != none; index = labels_[index].parent)
    cells.push_back(guide_.graph().atlas().cell(labels_[index].cell_id));
  std::ranges::reverse(cells);
}

}  // namespace gridwend::detail
