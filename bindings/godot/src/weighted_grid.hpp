#pragma once

// Solid cells and fractional weights, and a world that follows them.
//
// An edit only marks its block, so it is as quick as a store. The next route brings the world level
// with the marked blocks. A world's costs are whole, so the weights are multiplied by a scale,
// which depends on nothing but the weights that there are now.

#include <optional>
#include <vector>

#include "gridwend/base/function_ref.hpp"
#include "gridwend/path/finder.hpp"
#include "variant.hpp"

namespace gridwend::godot {

class WeightedGrid {
 public:
  /// Every cell starts open, with a weight of 1.
  WeightedGrid(int width, int height);

  bool is_solid(Cell cell) const { return open_[index(cell)] == 0; }
  float weight(Cell cell) const { return weights_.empty() ? 1 : weights_[index(cell)]; }
  void set_solid(Cell cell, bool solid) {
    if (std::exchange(open_[index(cell)], !solid) != int(!solid)) mark(cell);
  }
  void set_weight(Cell cell, float weight) {
    if (needs_weights(weight) && std::exchange(weights_[index(cell)], weight) != weight) mark(cell);
  }
  void fill_solid(Rect area, bool solid);
  void fill_weight(Rect area, float weight);

  /// Returns null if no scale can serve the weights.
  Finder* finder(const Grid& grid, bool is_weighted);
  /// Builds landmarks for the world of the last `finder`. They last as long as that world.
  void prepare_landmarks();
  const Landmarks* landmarks() const { return landmarks_ ? &*landmarks_ : nullptr; }
  /// It is level with the cells once `finder` has returned one.
  const World& world() const { return *world_; }

  /// Calls `visit` with each area that has been edited since this was last called.
  void take_edits(FunctionRef<void(Rect)> visit);

 private:
  static constexpr int block_side = 16;
  /// Each reader of the edits has a bit in a block's mark.
  enum Reader : std::uint8_t { summary = 1, terrain = 2, outsider = 4, everyone = 7 };

  /// Of the open cells of a block, or of the whole grid.
  struct Weights {
    float least = std::numeric_limits<float>::infinity();
    float most = 0;
    std::uint32_t whole_at = ~0U;  ///< A bit for each of the scales that makes them all whole.
  };

  std::size_t index(Cell cell) const { return std::size_t(cell.y) * width_ + cell.x; }
  void mark(Cell cell) {
    marks_[std::size_t(unsigned(cell.y) / block_side) * blocks_across_ +
           unsigned(cell.x) / block_side] = everyone;
    is_marked_ = true;
  }
  void mark(Rect area);
  /// A grid has no array of weights until one of them is not 1.
  bool needs_weights(float weight) {
    if (weights_.empty() && weight != 1) weights_.assign(open_.size(), 1);
    return !weights_.empty();
  }
  void for_each_marked(Reader reader, FunctionRef<void(std::size_t, Rect)> visit);
  Weights summarise(Rect area) const;
  double choose_scale(const Grid& grid) const;
  TerrainArray terrain_of(Rect area);
  void build_world(const Grid& grid, double scale);

  int width_, height_, blocks_across_;
  std::vector<std::uint8_t> open_;
  std::vector<float> weights_;
  std::vector<std::uint8_t> marks_;
  bool is_marked_ = true;
  std::vector<Weights> block_weights_;
  Weights all_weights_{1, 1};

  double scale_ = 0;  ///< That of the world; 0 if it ignores the weights.
  std::vector<std::uint16_t> terrain_;
  std::optional<World> world_;
  std::optional<Finder> finder_;
  std::optional<Landmarks> landmarks_;
};

/// The value, or else a refusal with the error's message.
template <class T>
T checked(Result<T> result) {
  if (!result.ok()) throw Refusal{result.error().message};
  return std::move(result).value();
}

}  // namespace gridwend::godot
