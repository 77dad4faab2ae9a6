#pragma once

#include <map>
#include <memory>
#include <span>
#include <vector>

#include "access.hpp"

namespace gridwend::python {

/// A Python object, and the object of the library inside it.
struct Held {
  nanobind::object owner;
  const void* object = nullptr;
};

/// The objects that one object of the library points to, such as the fields that a crowd follows.
/// They stay alive, and its calls read them. The GIL guards this.
class Kept {
 public:
  Kept copy() const;
  /// Keeps what `other` keeps. A slot in which that has nothing that `is_own` also keeps what it
  /// had of that kind, since a field of this world may stand in for one of the other's.
  void level_with(const Kept& other, FunctionRef<bool(nanobind::handle)> is_own);
  bool is_unused() const { return !tables_; }
  void replace(std::size_t slot, std::span<const Held> objects);
  void add_to(Uses& uses) const;
  std::vector<nanobind::handle> references() const;
  /// The first object of each slot that has one.
  nanobind::dict by_slot() const;

 private:
  struct Entry {
    nanobind::object owner;
    int slots = 0;
  };

  struct Tables {
    std::map<std::size_t, std::vector<const void*>> by_slot;
    std::map<const void*, Entry> entries;
  };

  Held first_in(std::size_t slot) const;

  std::unique_ptr<Tables> tables_;  ///< Most objects never keep anything.
};

}  // namespace gridwend::python
