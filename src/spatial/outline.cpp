#include "spatial/outline.hpp"

namespace gridwend::detail::spatial {
namespace {

Patch joined(Patch a, Patch b) {
  return {std::min(a.first_column, b.first_column), std::min(a.first_row, b.first_row),
          std::max(a.last_column, b.last_column), std::max(a.last_row, b.last_row)};
}

/// The patch of the square of level 1 whose first cell is at `column` and `row`.
Patch patch_of_cells(const Node& node, std::span<const std::uint32_t> counts, int column, int row) {
  const int width = std::min(node.columns - column, 4);
  const int height = std::min(node.rows - row, 4);
  unsigned columns = 0;
  unsigned rows = 0;
  const auto read = [&](auto across, auto down) {
    for (int y = 0; y < down; ++y) {
      const std::uint32_t* count = &counts[node.cell(column, row + y)];
      unsigned taken = 0;
      for (int x = 0; x < across; ++x) taken |= unsigned(count[x] != 0) << x;
      columns |= taken;
      rows |= unsigned(taken != 0) << y;
    }
  };
  constexpr std::integral_constant<int, 4> full;  // Unrolls the loops.
  width == full&& height == full ? read(full, full) : read(width, height);
  if (rows == 0) return {};
  return {std::int16_t(column + std::countr_zero(columns)),
          std::int16_t(row + std::countr_zero(rows)),
          std::int16_t(column + std::bit_width(columns) - 1),
          std::int16_t(row + std::bit_width(rows) - 1)};
}

}  // namespace

std::uint32_t table_length(const Node& node) {
  OutlineLevel level(node);
  while (level.exists()) level.rise();
  return level.first() - node.starts;
}

void draw_outline(Tree& tree, const Node& node, std::span<const std::uint32_t> counts) {
  const auto draw = [&](const OutlineLevel& level, auto patch_of) {
    for (int y = 0; y <= level.square(node.rows - 1); ++y) {
      for (int x = 0; x <= level.square(node.columns - 1); ++x)
        level.set(tree, x, y, patch_of(x, y));
    }
  };
  OutlineLevel below(node);
  if (!below.exists()) return;
  draw(below, [&](int x, int y) { return patch_of_cells(node, counts, 4 * x, 4 * y); });
  const auto patch_of_patches = [&](int x, int y) {
    Patch patch;
    for (int v = 4 * y; v <= std::min(4 * y + 3, below.square(node.rows - 1)); ++v) {
      for (int u = 4 * x; u <= std::min(4 * x + 3, below.square(node.columns - 1)); ++u)
        patch = joined(patch, below.get(tree, u, v));
    }
    return patch;
  };
  OutlineLevel level = below;
  for (level.rise(); level.exists(); level.rise()) {
    draw(level, patch_of_patches);
    below = level;
  }
}

void widen_outline(Tree& tree, const Node& node, int column, int row) {
  const Patch cell{std::int16_t(column), std::int16_t(row), std::int16_t(column),
                   std::int16_t(row)};
  for (OutlineLevel level(node); level.exists(); level.rise()) {
    const int x = level.square(column);
    const int y = level.square(row);
    level.set(tree, x, y, joined(level.get(tree, x, y), cell));
  }
}

}  // namespace gridwend::detail::spatial
