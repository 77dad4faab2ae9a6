#include "field/sources.hpp"

#include <tuple>

namespace gridwend::detail {
namespace {

Source goal_at(const Atlas& atlas, Spot spot, Cost start) {
  return {spot, spot, start, std::uint32_t(atlas.floor_of(spot).born)};
}

}  // namespace

bool is_live_goal(const Atlas& atlas, const Source& source) {
  return source.spot != no_spot && source.spot == source.goal &&
         atlas.place(block_of(source.spot)).stride != 0 &&
         std::uint32_t(atlas.floor_of(source.spot).born) == source.floor_born;
}

void Sources::clear() {
  records_.clear();
  vacant_.clear();
}

void Sources::note_goal(const Atlas& atlas, Spot spot, Cost start) {
  records_.push_back(goal_at(atlas, spot, start));
}

void Sources::plant_all(Wave& wave) {
  std::erase_if(records_,
                [&](const Source& source) { return !is_live_goal(wave.graph().atlas(), source); });
  vacant_.clear();
  blocked_.clear();
  beside_blocked_.clear();
  highest_start_ = lowest_cost;
  goal_count_ = goal_parity_ = 0;
  for (std::uint32_t index = 0; index < records_.size(); ++index) attach(wave, index);
  surround_blocked(wave);
  for (const Source& source : records_) wave.lower(source.spot, source.start);
}

void Sources::attach(Wave& wave, std::uint32_t index) {
  Source& source = records_[index];
  source.next = std::exchange(wave.tile(block_of(source.spot)).first_source, index);
  highest_start_ = std::max(highest_start_, source.start);
  if (source.spot != source.goal) return;
  ++goal_count_;
  goal_parity_ ^= source.spot;
  if (wave.graph().entry(source.spot) == 0) blocked_.push_back(index);
}

void Sources::link(Wave& wave, Source source) {
  auto index = std::uint32_t(records_.size());
  if (vacant_.empty()) {
    records_.push_back(source);
  } else {
    index = vacant_.back();
    vacant_.pop_back();
    records_[index] = source;
  }
  attach(wave, index);
}

template <class Unwanted>
bool Sources::unlink(Tile& tile, Unwanted&& unwanted) {
  const std::size_t before = vacant_.size();
  for (std::uint32_t* index = &tile.first_source; *index != no_source;) {
    Source& source = records_[*index];
    if (!unwanted(source)) {
      index = &source.next;
      continue;
    }
    if (source.spot == source.goal) {
      --goal_count_;
      goal_parity_ ^= source.spot;
    }
    source.spot = no_spot;
    vacant_.push_back(std::exchange(*index, source.next));
  }
  return vacant_.size() > before;
}

void Sources::add_goal(Wave& wave, Spot spot, Cost start, std::vector<Spot>& touched) {
  link(wave, goal_at(wave.graph().atlas(), spot, start));
  touched.push_back(spot);
}

bool Sources::remove_goals(Wave& wave, Spot spot, std::vector<Spot>& touched) {
  Tile* tile = wave.find_tile(block_of(spot));
  const auto is_here = [&](const Source& source) {
    return source.spot == spot && is_live_goal(wave.graph().atlas(), source);
  };
  if (tile == nullptr || !unlink(*tile, is_here)) return false;
  touched.push_back(spot);
  return true;
}

void Sources::recheck(const Wave& wave, const Tile& tile) {
  for (std::uint32_t index = tile.first_source; index != no_source; index = records_[index].next) {
    if (wave.graph().entry(records_[index].spot) == 0) blocked_.push_back(index);
  }
}

void Sources::renew_blocked(Wave& wave, std::vector<Spot>& touched) {
  for (const Spot spot : beside_blocked_) {
    unlink(*wave.find_tile(block_of(spot)),
           [](const Source& source) { return source.spot != source.goal; });
  }
  touched.insert(touched.end(), beside_blocked_.begin(), beside_blocked_.end());
  beside_blocked_.clear();
  surround_blocked(wave);
  touched.insert(touched.end(), beside_blocked_.begin(), beside_blocked_.end());
}

void Sources::surround_blocked(Wave& wave) {
  const Graph& graph = wave.graph();
  std::sort(blocked_.begin(), blocked_.end());
  blocked_.erase(std::unique(blocked_.begin(), blocked_.end()), blocked_.end());
  std::erase_if(blocked_, [&](std::uint32_t index) {
    return !is_live_goal(graph.atlas(), records_[index]) || graph.entry(records_[index].spot) != 0;
  });
  for (const std::uint32_t index : blocked_) {
    const Source goal = records_[index];
    for (const Move& move : graph.moves_of_blocked(goal.spot, wave.sense())) {
      link(wave, {move.other, goal.spot, Cost(goal.start + move.cost)});
      beside_blocked_.push_back(move.other);
    }
  }
}

void Sources::replant(Wave& wave, const Tile& tile) const {
  for (std::uint32_t index = tile.first_source; index != no_source; index = records_[index].next) {
    wave.lower(records_[index].spot, records_[index].start);
  }
}

const Source* Sources::best_at(const Tile& tile, Spot spot) const {
  const Source* best = nullptr;
  for (std::uint32_t index = tile.first_source; index != no_source; index = records_[index].next) {
    const Source& source = records_[index];
    if (source.spot != spot) continue;
    if (best == nullptr || std::tie(source.start, source.goal) < std::tie(best->start, best->goal))
      best = &source;
  }
  return best;
}

std::size_t Sources::bytes() const {
  return records_.capacity() * sizeof(Source) +
         (vacant_.capacity() + blocked_.capacity() + beside_blocked_.capacity()) * sizeof(Spot);
}

}  // namespace gridwend::detail
