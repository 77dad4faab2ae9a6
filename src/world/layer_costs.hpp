#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <variant>

#include "base/slots.hpp"
#include "gridwend/world/overlay.hpp"
#include "world/edit_log.hpp"
#include "world/move_block.hpp"

namespace gridwend::detail {

class Atlas;

/// Holds the cells of one `CostLayer`. Each block has a code, which is its value if all its cells
/// are alike, and otherwise points at a mask of two values or at an array.
class LayerCosts {
 public:
  using Values = std::array<std::uint16_t, block_cells>;
  static constexpr std::uint16_t barred = 0xFFFF;

  std::uint16_t at(CellId cell_id) const {
    const Code code = code_of(block_of(cell_id));
    if (code.kind == uniform) return std::uint16_t(code.number);
    if (code.kind == dense) return arrays_.items[code.number][index_of(cell_id)];
    const Mask& mask = masks_.items[code.number];
    return mask.values[mask.bits[row_of(cell_id)] >> column_of(cell_id) & 1];
  }
  /// Returns `count` values of a block from `first` on, for which `spare` has room for a block.
  const std::uint16_t* read(CellId first, int count, std::uint16_t* spare) const;
  Values values(BlockId id) const;

  bool is_zero(BlockId id) const { return code_of(id).kind == uniform && code_of(id).number == 0; }
  bool has_bars(BlockId id) const { return code_of(id).has_bars; }
  bool is_all_barred(BlockId id) const { return code_of(id).kind == uniform && has_bars(id); }
  /// This is the value of every block that was never written.
  std::uint16_t background() const { return background_; }

  /// It changes nothing if memory runs out. Writes that are taken back in reverse order allocate
  /// nothing.
  void write(BlockId id, const Values& values);
  /// Gives the background to a range of blocks, and allocates nothing.
  void reset(BlockId first, BlockId count);
  /// Frees every block, and makes readers start afresh.
  void clear(std::uint16_t new_background);
  /// Takes the cells and the stamps of `other`, and makes readers start afresh.
  void copy_from(const LayerCosts& other);

  void serialize(Archive& archive, const Atlas& atlas);

  /// It has the cells whose value has changed, and those around them if a bar has.
  EditLog log;
  /// These are the world's history at the layer's last edit, and at its last `clear`.
  std::uint64_t edited_at = 0;
  std::uint64_t cleared_at = 0;

 private:
  enum Kind : std::uint32_t { uniform, masked, dense };
  struct Code {
    std::uint32_t number : 29;  ///< This is a value, or an index in `masks_` or `arrays_`.
    std::uint32_t kind : 2;
    std::uint32_t has_bars : 1;
  };
  struct Mask {
    BitRows bits;
    std::uint16_t values[2];
  };

  /// A vector whose vacant items are used again.
  template <class Item>
  struct Store {
    std::uint32_t add(const Item& item);

    Vector<Item> items;
    Vector<std::uint32_t> vacant;  ///< It has room for every item.
  };

  static Code uniform_code(std::uint16_t value) { return {value, uniform, value == barred}; }
  Code code_of(BlockId id) const {
    return id < codes_.size() ? codes_[id] : uniform_code(background_);
  }
  Code encode(const Values& values);
  void replace(BlockId id, Code code);

  std::uint16_t background_ = 0;
  Vector<Code> codes_;
  Store<Mask> masks_;
  Store<Values> arrays_;
};

/// Holds the cost layers of a world.
struct CostLayers {
  /// Returns null for a stale id.
  const LayerCosts* find(CostLayerId id) const {
    return ids.find(id) != nullptr ? &by_slot[id.slot] : nullptr;
  }
  /// A stale id has a log with no changes, in which a reader of its old one is lost.
  const EditLog& log_of(CostLayerId id) const {
    const LayerCosts* layer = find(id);
    return layer != nullptr ? layer->log : no_log;
  }
  bool empty() const;
  /// Replaces `live` with those of `named` that have not been removed.
  void list_live(std::span<const LayerWeight> named, std::vector<LayerWeight>& live) const;

  Slots<CostLayer, std::monostate> ids;
  /// A vacant slot keeps its log, because a rollback can bring the layer back to its readers.
  Vector<LayerCosts> by_slot;
  EditLog no_log;
  std::uint64_t revision = 0;  ///< It grows with every change to any of them.
};

/// Checks the weights, and unless `layers` is null that the world has each layer.
Result<void> check_layers(std::span<const LayerWeight> named, const CostLayers* layers);

}  // namespace gridwend::detail
