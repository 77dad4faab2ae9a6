#include "weighted_grid.hpp"

#include <array>
#include <bit>
#include <cmath>

namespace gridwend::godot {
namespace {

constexpr std::array scales{1,  2,  3,  4,  5,  6,   8,   10,  12,  16,
                            20, 32, 40, 50, 64, 100, 128, 256, 1000};
/// A weight that must be rounded becomes at least this, so it changes by at most 1 part in 1,000.
constexpr double least_rounded_cost = 500;

/// Rounds a cost, which is never negative, with no call of the C library.
std::int64_t whole(double cost) { return (std::int64_t(2 * cost) + 1) / 2; }

/// The margin is for the error that a float such as 0.1 has of its own.
bool is_whole(double cost) { return std::abs(cost - double(whole(cost))) <= cost * 2e-7; }

}  // namespace

WeightedGrid::WeightedGrid(int width, int height)
    : width_(width),
      height_(height),
      blocks_across_((width + block_side - 1) / block_side),
      open_(std::size_t(width) * height, 1),
      marks_(std::size_t(blocks_across_) * ((height + block_side - 1) / block_side), everyone),
      block_weights_(marks_.size()) {}

void WeightedGrid::fill_solid(Rect area, bool solid) {
  for (int y = area.y; y < area.y + area.height; ++y)
    std::fill_n(&open_[index({area.x, y})], area.width, !solid);
  mark(area);
}

void WeightedGrid::fill_weight(Rect area, float weight) {
  if (!needs_weights(weight)) return;
  for (int y = area.y; y < area.y + area.height; ++y)
    std::fill_n(&weights_[index({area.x, y})], area.width, weight);
  mark(area);
}

void WeightedGrid::mark(Rect area) {
  for (int y = area.y - area.y % block_side; y < area.y + area.height; y += block_side) {
    for (int x = area.x - area.x % block_side; x < area.x + area.width; x += block_side)
      mark(Cell{x, y});
  }
}

void WeightedGrid::for_each_marked(Reader reader, FunctionRef<void(std::size_t, Rect)> visit) {
  for (std::size_t block = 0; block < marks_.size(); ++block) {
    if ((marks_[block] & reader) == 0) continue;
    const int x = int(block % blocks_across_) * block_side;
    const int y = int(block / blocks_across_) * block_side;
    visit(block, {x, y, std::min(block_side, width_ - x), std::min(block_side, height_ - y)});
    marks_[block] &= ~reader;
  }
}

void WeightedGrid::take_edits(FunctionRef<void(Rect)> visit) {
  for_each_marked(outsider, [&](std::size_t, Rect area) { visit(area); });
}

WeightedGrid::Weights WeightedGrid::summarise(Rect area) const {
  Weights found{.whole_at = (1U << scales.size()) - 1};
  float last = -1;
  for (int y = area.y; y < area.y + area.height; ++y) {
    for (std::size_t i = index({area.x, y}), end = i + area.width; i < end; ++i) {
      if (weights_[i] == last || open_[i] == 0) continue;
      last = weights_[i];
      if (!(last <= 1e30F)) return {0, last, 0};
      found.least = std::min(found.least, last);
      found.most = std::max(found.most, last);
      const bool is_integer = last > 0x1p24F || last == float(int(last));
      for (unsigned left = is_integer ? 0 : found.whole_at; left != 0; left &= left - 1) {
        const int bit = std::countr_zero(left);
        if (!is_whole(double{last} * scales[bit])) found.whole_at &= ~(1U << bit);
      }
    }
  }
  return found;
}

/// The least scale that makes every weight whole, or else a power of two, or 0 if none will do.
double WeightedGrid::choose_scale(const Grid& grid) const {
  const auto [least, most, whole_at] = all_weights_;
  if (least == 0) return 0;
  if (whole_at != 0 && most * scales[std::countr_zero(whole_at)] <= max_entry_cost)
    return scales[std::countr_zero(whole_at)];
  const auto finest_for = [&](double steps) {
    const double dearest = highest_cost / (steps * grid.step_lengths().diagonal);
    return std::exp2(std::ilogb(std::min<double>(max_entry_cost, dearest) / all_weights_.most));
  };
  // A route twice across the grid must add up. One that winds through much of it should.
  const double coarsest = std::exp2(std::ceil(std::log2(least_rounded_cost / least)));
  const double across = 2.0 * std::max(width_, height_);
  if (finest_for(across) < coarsest) return 0;
  return std::max(coarsest, finest_for(std::max(across, double(open_.size()) / 16)));
}

TerrainArray WeightedGrid::terrain_of(Rect area) {
  const bool is_plain = scale_ == 0 || weights_.empty();
  if (is_plain && area == Rect{0, 0, width_, height_}) return open_;
  terrain_.resize(std::size_t(area.width) * area.height);
  std::uint16_t* out = terrain_.data();
  for (int y = area.y; y < area.y + area.height; ++y) {
    for (std::size_t i = index({area.x, y}), end = i + area.width; i < end; ++i)
      *out++ = is_plain || open_[i] == 0 ? open_[i] : whole(weights_[i] * scale_);
  }
  return terrain_;
}

void WeightedGrid::build_world(const Grid& grid, double scale) {
  landmarks_.reset();
  finder_.reset();
  world_.reset();
  scale_ = scale;
  const WorldOptions options{.grid = grid, .limits = {.max_side = 524'288, .max_cells = 1LL << 31}};
  World made =
      checked(World::from_array(terrain_of({0, 0, width_, height_}), width_, height_, options));
  finder_.emplace(made);
  world_.emplace(std::move(made));
  terrain_ = std::vector<std::uint16_t>();
}

Finder* WeightedGrid::finder(const Grid& grid, bool is_weighted) {
  if (is_marked_ && !weights_.empty()) {
    for_each_marked(summary,
                    [&](std::size_t i, Rect area) { block_weights_[i] = summarise(area); });
    all_weights_ = {};
    for (const Weights& each : block_weights_) {
      all_weights_ = {std::min(all_weights_.least, each.least),
                      std::max(all_weights_.most, each.most),
                      all_weights_.whole_at & each.whole_at};
    }
  }
  const bool has_weights = is_weighted && !weights_.empty();
  const double scale = has_weights ? choose_scale(grid) : 0;
  if (has_weights && scale == 0) return nullptr;

  const auto is_stale = [](std::uint8_t mark) { return (mark & terrain) != 0; };
  const std::size_t stale = is_marked_ ? std::ranges::count_if(marks_, is_stale) : 0;
  const bool is_anew =
      !world_ || scale != scale_ || world_->grid() != grid || stale > 4 + marks_.size() / 4;
  if (is_anew) build_world(grid, scale);
  if (stale > 0) {
    for_each_marked(terrain, [&](std::size_t, Rect area) {
      if (!is_anew) checked(world_->paste(area, terrain_of(area)));
    });
  }
  is_marked_ = false;
  return &*finder_;
}

void WeightedGrid::prepare_landmarks() {
  if (!landmarks_) landmarks_.emplace(*world_);
  checked(landmarks_->update());
}

}  // namespace gridwend::godot
