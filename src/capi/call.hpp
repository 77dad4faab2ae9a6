#pragma once

// One call of the C interface: its errors, its memory and the handles that it is given.

#include <memory>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "capi/binding.hpp"
#include "gridwend.h"

namespace gridwend::capi {

using namespace binding;

struct Refusal {
  gw_status status;
  std::string message;
};

[[noreturn]] void refuse_null(const char* argument);
[[noreturn]] void refuse_choice(const char* argument, int value, int last);
[[noreturn]] void refuse_capacity(std::size_t capacity, std::size_t count);
[[noreturn]] void refuse_zero(const char* type, const char* field);
/// Turns the exception that is being handled into a status and a message.
gw_status report(const char* function) noexcept;

/// Memory that this thread's calls use again, so that a warm call allocates nothing. A callback
/// that calls back in gets its own.
template <class T>
class Scratch : public T {
 public:
  Scratch() : T(std::move(spare())) {}
  ~Scratch() { spare() = std::move(static_cast<T&>(*this)); }

 private:
  static T& spare() {
    thread_local T kept;
    return kept;
  }
};

using Hold = std::shared_ptr<void>;

/// What a C pointer to an object points to. The members are destroyed from the last up.
template <class T>
struct Handle {
  using Object = std::conditional_t<std::is_same_v<T, World>, World&, T>;

  template <class Value>
  Handle(std::shared_ptr<World> home, Value&& value)
      : world(std::move(home)), object(std::forward<Value>(value)) {}

  std::shared_ptr<World> world;
  std::vector<std::vector<Hold>> kept;  ///< The handles that the object points to, by slot.
  std::set<Hold> kept_for_life;         ///< Those that it was loaded or copied with.
  Object object;
  Hold self;  ///< The caller's hold on the handle. Other handles may copy it.
};

template <class Opaque, class T>
void hand_over(T&& object, std::shared_ptr<World> world, Opaque*& result) {
  const auto handle = std::make_shared<Opaque>(std::move(world), std::forward<T>(object));
  handle->self = handle;
  result = handle.get();
}

template <class Opaque>
void hand_over(World&& made, const std::shared_ptr<World>&, Opaque*& result) {
  const auto world = std::make_shared<World>(std::move(made));
  hand_over(*world, world, result);
}

inline void hand_over(std::vector<std::uint8_t>&& bytes, gw_bytes& result) {
  auto* owner = new std::vector<std::uint8_t>(std::move(bytes));
  result = {owner->data(), owner->size(), owner};
}

/// Makes a copy keep alive what its original does.
template <class T>
void keep_as(Handle<T>& copy, const Handle<T>& original) {
  copy.kept = original.kept;
  copy.kept_for_life.insert(original.kept_for_life.begin(), original.kept_for_life.end());
}

template <class T, class Opaque>
void keep_for_life(Handle<T>& keeper, std::span<const Opaque* const> handles) {
  for (const Opaque* handle : handles) keeper.kept_for_life.insert(handle->self);
}

template <class T>
void release(Handle<T>* handle) {
  if (handle != nullptr) std::exchange(handle->self, nullptr);
}

/// The object of a `gw_turn_search`. It also holds the answers that take C a second call to read.
struct Explorer : TurnSearch {
  explicit Explorer(TurnSearch&& search) : TurnSearch(std::move(search)) {}

  TurnTiles& explored() {
    if (!tiles) refuse({ErrorCode::invalid_argument, "gw_turn_search_explore has not been called"});
    return *tiles;
  }

  std::optional<TurnTiles> tiles;
  std::vector<TurnPosition> slice;
  TurnPath last;
};

class Call {
 public:
  Call() = default;
  Call(const Call&) = delete;
  Call& operator=(const Call&) = delete;
  ~Call() {
    if (room_ != nullptr) leave_room();
  }

  /// The object of a handle, or null. `keep` can then keep one that the call only reads.
  template <class Opaque>
  auto* hold(Opaque* handle) {
    if (std::is_const_v<Opaque> && handle != nullptr) room().held.push_back(&handle->self);
    return handle != nullptr ? &handle->object : nullptr;
  }

  /// Makes `owner` keep alive what this call holds, in place of what it kept in that slot.
  template <class T>
  void keep(Handle<T>& owner, std::size_t slot) {
    if (room_ != nullptr || slot < owner.kept.size()) replace(owner.kept, slot);
  }

  Overlay& overlay() { return room().overlay; }

  /// Keeps a result that C will point into, until this thread's next call that has such a result.
  template <class T>
  const auto& lasting(T&& value) {
    if constexpr (std::is_reference_v<T>) {
      return value;
    } else {
      return *static_cast<const T*>(lend(std::make_shared<T>(std::forward<T>(value))));
    }
  }

  /// A `_defaults` call leaves pointers null, since its result may be used at any time.
  bool writes_pointers = true;

 private:
  /// Memory that this thread's calls use again. Most calls need none.
  struct Room {
    Overlay overlay;
    std::vector<const Hold*> held;
  };

  static std::unique_ptr<Room>& spare_room();
  Room& room();
  void leave_room() noexcept;
  void replace(std::vector<std::vector<Hold>>& kept, std::size_t slot);
  const void* lend(Hold result);

  Room* room_ = nullptr;
  bool has_lent_ = false;
};

template <class Body>
gw_status guarded(Body body, const char* function = __builtin_FUNCTION()) {
  try {
    Call call;
    body(call);
    return GW_OK;
  } catch (...) {
    return report(function);
  }
}

}  // namespace gridwend::capi
