#include "path/landmark_repair.hpp"

namespace gridwend::detail {
namespace {

// These are in the units of `Work`, and follow the measured times.
constexpr Work work_per_cell = 8;
constexpr Work work_per_visit = 3 * block_cells;

}  // namespace

void LandmarkRepair::clear() {
  edits_.clear();
  read_[most_landmarks] = unread;
  whole_ = behind_ = 0;
  queue_.clear();
  waiting_.clear();
}

void LandmarkRepair::note(const Change& change) {
  edits_.push_back(change);
  behind_ = whole_;
}

void LandmarkRepair::drop_read_edits() {
  std::size_t count = std::min(edits_.size(), read_[most_landmarks]);
  for (const int field : Bits(whole_)) count = std::min(count, read_[field]);
  edits_.erase(edits_.begin(), edits_.begin() + std::ptrdiff_t(count));
  for (const int field : Bits(whole_)) read_[field] -= count;
  if (read_[most_landmarks] != unread) read_[most_landmarks] -= count;
}

void LandmarkRepair::finish_field(int field) {
  read_[field] = std::exchange(read_[most_landmarks], unread);
  whole_ |= bit(field);
  if (read_[field] < edits_.size()) behind_ |= bit(field);
}

Work LandmarkRepair::advance(const MoveLayer& layer, LandmarkTable& table) {
  block_search_.graph().reset(layer);
  waiting_.resize(table.blocks.size());
  if (queue_.empty()) field_ = std::countr_zero(whole_ & behind_);
  const Work work = read_[field_] < edits_.size() ? read(table, edits_[read_[field_]++])
                                                  : solve(table, queue_.top().item);
  while (!queue_.empty() && waiting_[queue_.top().item] == 0) queue_.pop();
  if (queue_.empty() && read_[field_] == edits_.size()) behind_ &= ~bit(field_);
  return work;
}

// A move into the block may have become cheaper with no change to the block that it comes from.
Work LandmarkRepair::read(LandmarkTable& table, const Change& change) {
  const Graph& graph = block_search_.graph();
  const bool has_links = !graph.links_in(change.block).empty();
  Work work = work_per_cell;
  enqueue(cell_id_in(change.block, 0), 0);
  change.for_each_cell([&](CellId cell_id) {
    if (leaving[index_of(cell_id)] == 0 && !has_links) return;
    work += work_per_cell;
    enqueue(cell_id, 0);
    graph.for_each_move(cell_id, reversed(table.sense_of(field_)), [&](const Move& move) {
      if (block_of(move.other) != change.block)
        offer(table, cell_id, table.exact_cost(move.other, field_) + move.cost);
    });
  });
  return work;
}

Work LandmarkRepair::solve(LandmarkTable& table, BlockId id) {
  const Graph& graph = block_search_.graph();
  const std::uint64_t waiting = std::exchange(waiting_[id], 0);
  const BorderCosts before = table.border_costs(id, field_);
  const auto cell_at = [&](int place) {
    return cell_id_in(id, border_index(place / block_side * 2, place % block_side));
  };
  block_search_.reset(table.sense_of(field_), table.highest_kept());
  block_search_.fence({&id, 1});
  for (int place = 0; place < 4 * block_side; ++place)
    block_search_.lower(cell_at(place), before[place / block_side][place % block_side]);
  for (const Link& link : graph.links_in(id)) {
    const CellId end = cell_id_in(id, link.index);
    block_search_.lower(end, table.exact_cost(end, field_));
  }
  const Work work = work_per_visit + block_search_.run(no_budget);

  table.store(graph.layer(), id, field_, block_search_.cost_blocks().find(id));
  for (int place = 0; place < 4 * block_side; ++place) {
    const Cost cost = block_search_.cost(cell_at(place));
    if ((waiting >> place & 1) != 0 || cost < before[place / block_side][place % block_side])
      spread(table, cell_at(place), cost);
  }
  for (const Link& link : graph.links_in(id)) {
    if (link.sense != table.sense_of(field_) || block_of(link.other) == id) continue;
    if (const std::optional<Move> move = graph.follow(id, link))
      offer(table, move->other, block_search_.cost(cell_id_in(id, link.index)) + move->cost);
  }
  return work;
}

void LandmarkRepair::spread(LandmarkTable& table, CellId from, Cost cost) {
  block_search_.graph().for_each_move(from, table.sense_of(field_), [&](const Move& move) {
    if (block_of(move.other) != block_of(from)) offer(table, move.other, cost + move.cost);
  });
}

void LandmarkRepair::offer(LandmarkTable& table, CellId cell_id, std::int64_t cost) {
  if (cost > table.highest_kept() || cost >= table.exact_cost(cell_id, field_)) return;
  table.set_exact_cost(cell_id, field_, Cost(cost));
  enqueue(cell_id, Cost(cost));
}

// The lowest bit is always set, so that a block waits even if no cell of its border does.
void LandmarkRepair::enqueue(CellId cell_id, Cost priority) {
  std::uint64_t& waiting = waiting_[block_of(cell_id)];
  queue_.push(priority, block_of(cell_id));
  waiting |= 1;
  for_each_border_place(index_of(cell_id), [&](int side, int along) {
    waiting |= std::uint64_t{1} << (side * block_side + along);
  });
}

std::size_t LandmarkRepair::bytes() const {
  return edits_.capacity() * sizeof(Change) + queue_.bytes() +
         waiting_.capacity() * sizeof(std::uint64_t) + block_search_.bytes();
}

}  // namespace gridwend::detail
