#include "crowd/errands.hpp"

namespace gridwend::detail {
namespace {

/// An errand with larger lists is not used again, or all of them would grow to the largest.
constexpr std::size_t most_spare_bytes = 128 << 10;

}  // namespace

Errand* Errands::join(const Order& order, Breed& breed) {
  const std::pair key(order, breed.mover);
  auto found = errands_.find(key);
  if (found == errands_.end()) {
    if (spares_.empty()) add_spares();
    spares_.back().key() = key;
    found = errands_.insert(std::move(spares_.back())).position;
    spares_.pop_back();
    found->second.begin(order, breed);
  }
  ++found->second.users_;
  return &found->second;
}

void Errands::leave(Errand* errand) {
  if (errand == nullptr || --errand->users_ > 0) return;
  errand->drop_map();
  Table::node_type node = errands_.extract({errand->order_, errand->breed_->mover});
  if (errand->own_.wave.bytes() <= most_spare_bytes) spares_.push_back(std::move(node));
}

// Several at once, so that a count of errands that wavers soon stops allocating.
void Errands::add_spares() {
  const std::size_t count = std::min<std::size_t>(errands_.size() / 2 + 1, 256);
  spares_.reserve(std::bit_ceil(errands_.size() + count));
  while (spares_.size() < count) {
    const auto added = errands_.try_emplace({}, world_, allowance, tiles_).first;
    spares_.push_back(errands_.extract(added));
  }
}

}  // namespace gridwend::detail
