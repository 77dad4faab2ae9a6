#pragma once

#include <memory>
#include <type_traits>
#include <utility>

namespace gridwend {

template <class Signature>
class FunctionRef;

/// A callback parameter that neither copies nor allocates. It refers to the caller's lambda, so it
/// is valid only for the call that it is passed to.
template <class Return, class... Arguments>
class FunctionRef<Return(Arguments...)> {
 public:
  template <class Callable,
            std::enable_if_t<std::is_invocable_r_v<Return, Callable&, Arguments...> &&
                                 !std::is_same_v<std::remove_cvref_t<Callable>, FunctionRef>,
                             int> = 0>
  FunctionRef(Callable&& callable)
      : callable_(const_cast<void*>(static_cast<const void*>(std::addressof(callable)))),
        call_([](void* target, Arguments... arguments) -> Return {
          return (*static_cast<std::remove_reference_t<Callable>*>(target))(
              std::forward<Arguments>(arguments)...);
        }) {}

  Return operator()(Arguments... arguments) const {
    return call_(callable_, std::forward<Arguments>(arguments)...);
  }

 private:
  void* callable_;
  Return (*call_)(void*, Arguments...);
};

}  // namespace gridwend
