// These are the members of BlockSearch and StaleCosts that copy and save their blocks. In a save
// each member of the blocks is a packed column, which takes next to nothing where they agree.

#include "base/archive.hpp"
#include "field/cost_block_math.hpp"
#include "field/stale_costs.hpp"

namespace gridwend::detail {
namespace {

static_assert(Archive::group_size == block_cells, "a packed group is the costs of a block");
constexpr int border_cells = 4 * block_side;

/// Codes a cost as 0 if it is the one expected, 1 if it is `no_way`, and else by how far it lies
/// above `least`.
struct CostCoder {
  void transfer(std::uint32_t& code, Cost& cost, Cost expected) const {
    if (!archive.is_loading()) {
      code = cost == expected ? 0 : cost == no_way ? 1 : std::uint32_t(cost) - least + 2;
    } else if (code < 2) {
      cost = code == 0 ? expected : no_way;
    } else if (archive.require(std::int64_t{least} + code - 2 < no_way, "a cost is too high")) {
      cost = Cost(least + code - 2);
    }
  }

  Archive& archive;
  Cost least;
};

CostCoder make_coder(Archive& archive, Cost least) {
  archive(least);
  archive.require(least >= lowest_cost, "a cost is too low");
  return {archive, least};
}

/// Transfers the 32 bits that `get(block)` gives, for each block.
template <class Get, class Set>
void serialize_column(Archive& archive, std::span<CostBlock* const> blocks, Get&& get, Set&& set) {
  archive.packed(blocks.size(), [&](std::size_t first, std::span<std::uint32_t> values) {
    for (std::size_t i = 0; i < values.size(); ++i) {
      if (archive.is_loading())
        set(*blocks[first + i], values[i]);
      else
        values[i] = std::uint32_t(get(*blocks[first + i]));
    }
  });
}

void serialize_headers(Archive& archive, std::span<CostBlock* const> blocks) {
  const auto member = [&]<class T>(T CostBlock::*which) {
    serialize_column(
        archive, blocks, [&](CostBlock& block) { return block.*which; },
        [&](CostBlock& block, std::uint32_t value) { block.*which = T(value); });
  };
  for (const auto which :
       {&CostBlock::least, &CostBlock::most, &CostBlock::priority, &CostBlock::retract_from})
    member(which);
  member(&CostBlock::first_source);
  serialize_column(
      archive, blocks,
      [](CostBlock& block) { return block.offered << 2 | block.retracted << 1 | block.is_blank; },
      [](CostBlock& block, std::uint32_t flags) {
        block.offered = flags >> 2 & 0x55;
        block.retracted = (flags & 2) != 0;
        block.is_blank = (flags & 1) != 0;
      });
  for (int half = 0; half < 8; ++half) {
    const int shift = half % 2 * 32;
    serialize_column(
        archive, blocks, [&](CostBlock& block) { return block.seeds[half / 2] >> shift; },
        [&](CostBlock& block, std::uint64_t bits) { block.seeds[half / 2] |= bits << shift; });
  }
}

/// Returns false if a block has a cost or an offer for a cell that its floor does not have.
bool lies_on_floor(const CostBlock& block, const Atlas& atlas) {
  const Lattice& lattice = atlas.floor_of(cell_id_in(block.id, 0)).lattice;
  const Coords corner = atlas.coords(cell_id_in(block.id, 0));
  if (lattice.surrounds(corner, corner + Offset{block_side - 1, block_side - 1})) return true;
  bool is_sound = true;
  const auto check = [&](int index, Cost cost) {
    is_sound &= cost == no_way || atlas.holds(cell_id_in(block.id, index));
  };
  for (int index = 0; index < block_cells; ++index) check(index, block.cost[index]);
  for (const int side : {east, south, west, north}) {
    for (int along = 0; along < block_side; ++along)
      check(border_index(side, along), block.border(side)[along]);
  }
  return is_sound;
}

/// A guided search breaks ties by a rank that each block had when it was queued, so its queue
/// cannot be derived. While loading, `queue` has one entry for each waiting block, and is replaced.
void serialize_ranks(Archive& archive, const BlockSearch& search, MinHeap& queue) {
  if (search.heuristic() == nullptr) return;
  constexpr std::uint32_t block_mask = 0xFFFFFF;
  using Entry = std::pair<Cost, std::uint32_t>;
  Vector<Entry> entries;
  for (MinHeap rest = queue; !rest.empty(); rest.pop())
    entries.emplace_back(rest.top().priority, rest.top().item);
  archive(entries);
  if (!archive.is_loading() || !archive.ok()) return;
  const std::size_t waiting = queue.size();
  OrderedSet<BlockId> queued;
  queue.clear();
  for (const auto& [priority, item] : entries) {
    const CostBlock* block = search.cost_blocks().find(item & block_mask);
    if (block == nullptr || priority == no_way)
      return static_cast<void>(archive.require(false, "the queue has a stray entry"));
    if (block->priority == priority) queued.insert(block->id);
    queue.push(priority, item);
  }
  archive.require(
      queued.size() == waiting &&
          (queue.empty() ||
           search.cost_blocks().find(search.first_waiting())->priority == search.frontier()),
      "the queue is not that of the waiting blocks");
}

}  // namespace

void BlockSearch::copy_from(const BlockSearch& other, std::optional<Clocks> since) {
  sense_ = other.sense_;
  limit_ = other.limit_;
  highest_ = other.highest_;
  if (since && since->own == clock_ && since->other == other.clock_) return;
  const std::span<CostBlock* const> theirs = other.cost_blocks_.entries();
  // Stamps wrap, so an old block may be taken for a written one, but never the reverse.
  const auto is_written = [](const CostBlock& block, std::uint64_t then, std::uint64_t now) {
    return std::uint16_t(block.written - then - 1) < now - then;
  };
  const auto copy = [&](CostBlock& to, const CostBlock& from) { mark(to = from); };
  const std::uint64_t own_clock = clock_++;
  queue_.clear();
  std::size_t same = 0;
  for (CostBlock* own : cost_blocks_.entries()) {
    if (same == theirs.size() || own->id != theirs[same]->id) break;
    if (!since || is_written(*own, since->own, own_clock) ||
        is_written(*theirs[same], since->other, other.clock_))
      copy(*own, *theirs[same]);
    ++same;
  }
  while (cost_blocks_.entries().size() > same) cost_blocks_.pop_back();
  for (const CostBlock* block : theirs.subspan(same))
    copy(add_unfilled_cost_block(block->id), *block);
  queue_ = other.queue_;
}

void BlockSearch::serialize(Archive& archive, Derived derived, FunctionRef<bool(BlockId)> is_used) {
  Vector<CostBlock*> blocks;
  Vector<BlockId> ids;
  Cost least = no_way;
  for (CostBlock* block : cost_blocks_.entries()) {
    if (!is_used(block->id)) continue;
    blocks.push_back(block);
    ids.push_back(block->id);
    least = std::min(least, span_of(*block).least);
    for (const auto& border : block->borders) least = std::min(least, std::ranges::min(border));
  }
  archive(limit_, highest_);
  archive.require(limit_ >= lowest_cost - 1 && limit_ <= highest_cost, "a limit is out of range");
  std::size_t count = ids.size();
  archive(count);
  archive.packed(count, [&](std::size_t first, std::span<std::uint32_t> values) {
    for (std::size_t i = 0; i < values.size(); ++i) {
      if (!archive.is_loading()) {
        values[i] = ids[first + i];
      } else if (archive.require(is_used(values[i]) && cost_blocks_.find(values[i]) == nullptr,
                                 "a block is off the map, or is there twice")) {
        blocks.push_back(&add_cost_block(values[i]));
      }
    }
  });
  serialize_headers(archive, blocks);

  const CostCoder coder = make_coder(archive, least);
  archive.packed(
      blocks.size() * block_cells, [&](std::size_t first, std::span<std::uint32_t> codes) {
        CostBlock& block = *blocks[first / block_cells];
        const BlockSearch* from = archive.is_loading() ? derived.search : this;
        const CostBlock* known = from != nullptr ? from->cost_blocks_.find(block.id) : nullptr;
        for (int index = 0; index < block_cells; ++index) {
          const Cost fresh = known != nullptr ? known->cost[index] : no_way;
          coder.transfer(codes[index], block.cost[index], fresh < derived.below ? fresh : no_way);
        }
      });
  archive.packed(blocks.size() * border_cells, [&](std::size_t first,
                                                   std::span<std::uint32_t> codes) {
    for (std::size_t i = 0; i < codes.size(); ++i) {
      CostBlock& block = *blocks[(first + i) / border_cells];
      const int side = int(i % border_cells / block_side * 2);
      const int along = int(i % block_side);
      coder.transfer(codes[i], block.border(side)[along], block.cost[border_index(side, along)]);
    }
  });
  if (!archive.is_loading()) return serialize_ranks(archive, *this, queue_);

  for (CostBlock* block : blocks) {
    const Cost priority = std::exchange(block->priority, no_way);
    archive.require(lies_on_floor(*block, graph_.atlas()), "a cost is off the map");
    const bool is_sound = (priority == no_way) == (block->least == no_way) &&
                          block->least >= lowest_cost && priority >= block->least &&
                          (heuristic_ != nullptr || priority == block->least) &&
                          (!block->is_blank || span_of(*block).least == no_way);
    if (!archive.require(is_sound, "a block does not wait as it should")) return;
    enqueue(*block, block->least, priority);
  }
  serialize_ranks(archive, *this, queue_);
}

void StaleCosts::serialize(Archive& archive, BlockSearch& block_search) {
  Vector<BlockId> ids;
  Cost least = no_way;
  for (const Copy& copy : copies_) {
    ids.push_back(copy.id);
    least = std::min(least, std::ranges::min(copy.cost));
  }
  archive(ids);
  const CostCoder coder = make_coder(archive, least);
  archive.packed(ids.size() * block_cells, [&](std::size_t first, std::span<std::uint32_t> codes) {
    const std::size_t number = first / block_cells;
    if (archive.is_loading()) {
      copies_.push_back({ids[number]});
      CostBlock* live = block_search.find_cost_block(ids[number]);
      if (live != nullptr) live->stale_copy = std::uint32_t(number);
    }
    for (int index = 0; index < block_cells; ++index)
      coder.transfer(codes[index], copies_[number].cost[index], no_way);
  });
}

}  // namespace gridwend::detail
