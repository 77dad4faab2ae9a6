#pragma once

// One call of the C interface: its errors, its memory and the handles that it is given. Nothing
// here throws, so the interface also builds without exceptions. A step that fails tells the `Call`,
// which keeps the first refusal, and the call returns before it acts.

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <variant>
#include <vector>

#include "base/memory.hpp"
#include "capi/binding.hpp"
#include "gridwend.h"

/// Declares `name` as the value of an expression, or returns if that is a `Result` with an error.
#define GW_TAKE(name, ...)                  \
  auto&& name##_outcome = __VA_ARGS__;      \
  if (call.refuses(name##_outcome)) return; \
  [[maybe_unused]] auto&& name = value_of(std::forward<decltype(name##_outcome)>(name##_outcome))

namespace gridwend::capi {

using namespace binding;

/// Moves what `GW_TAKE` has declared. The generator does not know which types gain by a move.
template <class T>
T&& handed_on(T& taken) {
  return std::move(taken);
}

template <class T>
T&& value_of(T&& value) {
  return std::forward<T>(value);
}
template <class T>
T&& value_of(Result<T>&& result) {
  return std::move(result.value());
}
inline std::monostate value_of(Result<void>&&) { return {}; }

/// Makes a call that has no value, whether or not it can fail.
template <class Work>
auto outcome_of(Work&& work) {
  if constexpr (std::is_void_v<decltype(work())>) {
    work();
    return std::monostate{};
  } else {
    return work();
  }
}

Error null_argument(const char* name);

using Hold = std::shared_ptr<void>;
/// The handles that an object points to, by slot.
using Kept = detail::HashMap<std::size_t, detail::Vector<Hold>>;

/// Counts the handles that exist. The calls' spare memory is given back when the last one goes.
struct HandleCount {
  HandleCount();
  HandleCount(const HandleCount&) = delete;
  HandleCount& operator=(const HandleCount&) = delete;
  ~HandleCount();
};

/// What a C pointer to an object points to. The members are destroyed from the last up.
template <class T>
struct Handle : HandleCount {
  using Object = std::conditional_t<std::is_same_v<T, World>, World&, T>;

  template <class Value>
  Handle(std::shared_ptr<World> home, Kept others, Value&& value)
      : world(std::move(home)), kept(std::move(others)), object(std::forward<Value>(value)) {}

  std::shared_ptr<World> world;
  Kept kept;
  Object object;
  Hold self;  ///< The caller's hold on the handle. Other handles may copy it.
};

template <class Opaque, class T>
void hand_over(T&& object, std::shared_ptr<World> world, Opaque*& result, Kept kept = {}) {
  const auto handle =
      detail::make_counted<Opaque>(std::move(world), std::move(kept), std::forward<T>(object));
  handle->self = handle;
  result = handle.get();
}

template <class Opaque>
void hand_over(World&& made, const std::shared_ptr<World>&, Opaque*& result) {
  const auto world = detail::make_counted<World>(std::move(made));
  hand_over(*world, world, result);
}

void hand_over(std::vector<std::uint8_t>&& bytes, gw_bytes& result);

template <class T>
void release(Handle<T>* handle) {
  if (handle != nullptr) std::exchange(handle->self, nullptr);
}

/// The object of a `gw_turn_search`. It also holds the answers that take C a second call to read.
struct Explorer : TurnSearch {
  explicit Explorer(TurnSearch&& search) : TurnSearch(std::move(search)) {}

  Result<TurnTiles*> explored() {
    if (tiles) return &*tiles;
    return Error{ErrorCode::invalid_argument, "gw_turn_search_explore has not been called"};
  }

  std::optional<TurnTiles> tiles;
  std::vector<TurnPosition> slice;
  TurnPath last;
};

/// Memory that calls use again, so that a warm call allocates nothing. A call has one to itself.
struct Workspace {
  struct Scratch {
    const void* type;
    Hold value;
    bool is_taken;
  };

  Overlay overlay;
  detail::Vector<const Hold*> held;
  detail::Vector<Scratch> scratches;
};

class Call {
 public:
  /// A call with no name leaves the thread's last message alone.
  explicit Call(const char* function = nullptr) : function_(function) {}
  Call(const Call&) = delete;
  Call& operator=(const Call&) = delete;
  ~Call() {
    if (workspace_ != nullptr) leave_workspace();
  }

  gw_status status() const { return status_; }
  bool has_failed() const { return status_ != GW_OK; }

  /// Only the first refusal counts.
  GW_COLD void refuse(gw_status status, std::string_view message) noexcept;
  GW_COLD void refuse(const Error& error) noexcept;
#ifdef __cpp_exceptions
  /// Refuses with the exception that is being handled, which an allocation or a callback threw.
  GW_COLD void refuse_exception() noexcept;
#endif

  /// Refuses with the error of a `Result`, and returns whether there was one.
  template <class T>
  bool refuses(const Result<T>& result) {
    if (!result.ok()) refuse(result.error());
    return !result.ok();
  }
  bool refuses(const auto&) { return false; }

  /// Refuses a null argument, and returns whether it was one.
  bool lacks(auto* pointer, const char* name) {
    if (pointer == nullptr) refuse_null(name);
    return pointer == nullptr;
  }

  /// The object of a handle, or null. `keep` can then keep one that the call only reads.
  template <class Opaque>
  auto* hold(Opaque* handle) {
    if (std::is_const_v<Opaque> && handle != nullptr) workspace().held.push_back(&handle->self);
    return handle != nullptr ? &handle->object : nullptr;
  }

  /// Comes before the call acts, so that `keep` cannot fail after it.
  void prepare_to_keep(Kept& kept, std::size_t slot) {
    if (workspace_ != nullptr && !workspace_->held.empty())
      kept[slot].reserve(workspace_->held.size());
  }
  /// Keeps alive what this call holds, in place of what that slot kept.
  void keep(Kept& kept, std::size_t slot);

  Overlay& overlay() { return workspace().overlay; }

  /// Returns a value of the call's own, as an earlier call left it.
  template <class T>
  T& scratch() {
    static char type;  // Its address stands for T.
    return *static_cast<T*>(scratch(&type, [] { return Hold(detail::make_counted<T>()); }));
  }

  /// Keeps a result that C will point into, until this thread's next call that has such a result.
  template <class T>
  const auto& lasting(T&& value) {
    if constexpr (std::is_reference_v<T>) {
      return value;
    } else {
      return *static_cast<const T*>(lend(detail::make_counted<T>(std::forward<T>(value))));
    }
  }

  /// A `_defaults` call leaves pointers null, since its result may be used at any time.
  bool writes_pointers = true;

 private:
  GW_COLD void refuse_null(const char* name);
  Workspace& workspace();
  void leave_workspace() noexcept;
  void* scratch(const void* type, Hold (*make)());
  const void* lend(Hold result);

  const char* function_;
  gw_status status_ = GW_OK;
  Workspace* workspace_ = nullptr;
  bool has_lent_ = false;
};

template <class Body>
gw_status guarded(Body body, const char* function = __builtin_FUNCTION()) noexcept {
  Call call(function);
#ifdef __cpp_exceptions
  try {
    body(call);
  } catch (...) {
    call.refuse_exception();
  }
#else
  body(call);
#endif
  return call.status();
}

}  // namespace gridwend::capi
