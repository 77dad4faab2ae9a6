#pragma once

#include "base/archive.hpp"
#include "path/cluster_graph.hpp"

namespace gridwend::detail {

/// Keeps arcs of a hierarchy's lowest level for land that has been unloaded. They go by cells,
/// since ids do not last. An arc counts while one of its ends is not loaded; where both are, the
/// hierarchy knows better.
///
/// A node may have moved by the time that its land is back, so a loaded end of an arc is joined to
/// the node of its piece, at the cost of the straight line. That end must still have a way off the
/// loaded land.
class RememberedLand {
 public:
  bool empty() const { return blocks_.empty(); }

  /// Keeps the arcs from and to the nodes of the blocks that a patch meets. The level is current.
  void remember(const MoveLayer& layer, const ClusterLevel& level, const Patch& patch);
  /// Drops the arcs that start in those blocks.
  void forget(const Patch& patch);

  /// Returns the cost of the cheapest route over these arcs and the level's, and replaces `cells`
  /// with its ends and nodes. If there is none it leaves no cells.
  std::optional<Cost> find(const MoveLayer& layer, const ClusterLevel& level, Cell from, Cell to,
                           std::vector<Cell>& cells, Work& work) const;

  void serialize(Archive& archive, const Atlas& atlas);
  std::size_t bytes() const;

 private:
  struct Arc {
    void serialize(Archive& archive);
    auto operator<=>(const Arc&) const = default;

    Cell from;
    Cell to;
    Cost cost = 0;
    std::uint32_t floors_born = 0;  ///< This hash tells the floors of its ends from later ones.
  };
  /// A node, and the cells of a block for which it stands.
  struct Piece {
    void serialize(Archive& archive);

    Cell node;
    Cell member;  ///< This is one of the cells that it first had, and names their block.
    BitRows cells;
    std::uint32_t floors_born = 0;
  };
  struct Block {
    Vector<Arc> arcs;  ///< These leave the block.
    Vector<Piece> pieces;
  };
  /// A block is known by its floor, and its row and column there.
  using Place = std::array<int, 3>;
  class Search;

  static Place place_of(const Atlas& atlas, Cell cell);
  static bool is_live(const Atlas& atlas, const Arc& arc);
  static bool is_live(const Atlas& atlas, const Piece& piece);
  const Block& block_at(Place place) const;
  static void list_pieces(const MoveLayer& layer, const ClusterLevel& level, BlockId id,
                          Vector<Piece>& pieces);

  Map<Place, Block> blocks_;
};

}  // namespace gridwend::detail
