#pragma once

#include <exception>
#include <functional>

#include "cell_tuples.hpp"
#include "convert.hpp"
#include "kept.hpp"

namespace gridwend::python {

enum class Pace : std::uint8_t {
  brief,    ///< Shorter than the wait to get the GIL back.
  lengthy,  ///< Other threads run meanwhile, unless there are callbacks.
};

/// For a result that has floors in it, however the game writes its cells.
enum class Floors : std::uint8_t { always };

/// An argument that holds objects or callbacks. `Call::read` converts it.
template <class T>
struct Lazy {
  nb::handle source;
};

template <class T>
struct Convert<Lazy<T>> {
  static constexpr auto annotation = Convert<T>::annotation;
  static Lazy<T> from(nb::handle source) { return {source}; }
};

template <class T>
inline constexpr bool is_result = false;
template <class T>
inline constexpr bool is_result<Result<T>> = true;

/// The value of `work()`, which needs no object of the library any more: a view becomes a copy.
template <class Work>
auto detached(Work&& work) {
  using T = decltype(work());
  if constexpr (is_result<T>) {
    return detached([&] { return take(work()); });
  } else if constexpr (std::ranges::sized_range<T> && std::is_trivially_copyable_v<T>) {
    const T view = work();
    return std::vector(view.begin(), view.end());
  } else {
    return work();
  }
}

template <class T>
inline constexpr bool is_nothing = std::is_void_v<T> || std::is_same_v<T, Result<void>>;

/// One call into the library: it takes its turn at its objects, and raises its errors. The first
/// exception of a callback waits here until the call is over.
class Call {
 public:
  explicit Call(bool has_floors = false) : has_floors_(has_floors) {}
  explicit Call(Floors) : has_floors_(true), spelling_(Spelling::with_floor) {}
  ~Call() { given_spelling = Spelling::unknown; }  // A callback may have returned cells.
  Call(const Call&) = delete;
  Call& operator=(const Call&) = delete;

  /// Converts an argument. The objects and callbacks that are met on the way join `reader()`.
  template <class T>
  auto read(Lazy<T> argument) {
    struct Turn {
      Call* outer;
      ~Turn() { current_reader = outer; }
    } const turn{std::exchange(current_reader, this)};
    auto value = Convert<T>::from(argument.source);
    spelling_ = std::max(spelling_, std::exchange(given_spelling, Spelling::unknown));
    return value;
  }
  static Call& reader() { return *current_reader; }

  /// Makes the call read another object too.
  template <class Holder>
  const auto& hold(const Ref<Holder>& other) {
    given().held.push_back({other.owner, &other.object->value});
    return use(*other.object, other.object->reading());
  }
  template <class Holder>
  auto& hold_to_write(const Ref<Holder>& other) {
    return use(*other.object, other.object->writing());
  }

  /// If the call succeeds, what it holds replaces what is kept in that slot.
  void keep_in(Kept& kept, std::size_t slot) {
    kept_ = &kept;
    slot_ = slot;
  }

  /// Empty for None. Once any callback has raised, all answer `after_failure` at once. The
  /// function refers to this.
  template <class Return, class... Arguments>
  std::function<Return(Arguments...)> wrap(nb::handle function, Return after_failure) {
    if (function.is_none()) return {};
    if (PyCallable_Check(function.ptr()) == 0) refuse_type("a function", function);
    given().callbacks.push_back(nb::borrow(function));
    return [this, after_failure, function](Arguments... arguments) {
      try {
        if (!given_->failure)
          return from_python<Return>(function(to_python(arguments, shows_floor())...));
      } catch (const std::exception&) {
        given_->failure = std::current_exception();
      } catch (...) {
        park_thread();
      }
      return after_failure;
    };
  }

  /// The value of `work()`, or of the `Result` that it returns. `work` may not touch Python unless
  /// it is brief. It writes to `holder` unless that is const.
  template <class Holder, class Work>
  auto run(Pace pace, Holder& holder, Work&& work) {
    const auto uses = [&] {
      if constexpr (std::is_const_v<Holder>) {
        return holder.reading();
      } else {
        return holder.writing();
      }
    };
    if constexpr (requires { holder.spelling; }) {
      if (spelling_ == Spelling::unknown) spelling_ = holder.spelling;
      if constexpr (!std::is_const_v<Holder>) holder.spelling = spelling_;
    }
    return run_with(pace, uses, work);
  }
  template <class Work>
  auto run(Pace pace, Work&& work) {
    return run_with(
        pace, [] { return Uses(); }, work);
  }

  /// Whether a cell on floor 0 gets a third coordinate. Ask once the call is running.
  bool shows_floor() const { return has_floors_ && spelling_ != Spelling::without_floor; }

  /// The value of `run()`, with cells in the form that suits the world and the game.
  template <class Run>
  auto show(Run&& run) const {
    if constexpr (HasConversion<decltype(run())>) {
      return Shown<decltype(run())>{run(), shows_floor()};
    } else {
      return run();
    }
  }

  std::vector<nb::handle> references() const;

 private:
  /// What the arguments brought. Most calls have none of this.
  struct Given {
    Uses uses;
    std::vector<Held> held;
    std::vector<nb::object> callbacks;
    std::exception_ptr failure;
  };

  Given& given();

  template <class Holder>
  auto& use(Holder& holder, const Uses& uses) {
    has_floors_ |= holder.has_floors();
    std::ranges::copy(uses, std::back_inserter(given().uses));
    return holder.value;
  }

  template <class OwnUses, class Work>
  auto run_with(Pace pace, const OwnUses& own_uses, Work& work) {
    const bool calls_back = given_ && !given_->callbacks.empty();
    const auto all_uses = [&] {
      Uses uses = own_uses();
      if (given_) uses.insert(uses.end(), given_->uses.begin(), given_->uses.end());
      return uses;
    };
    std::optional<Access> access;
    if (pace == Pace::lengthy || calls_back || !Access::is_idle())
      access.emplace(all_uses, calls_back);
    const auto attempt = [&] {
      try {
        const WithoutGil unlocked(pace == Pace::lengthy && !calls_back);
        if constexpr (is_nothing<decltype(work())>) {
          perform(work);
        } else {
          return detached(work);
        }
      } catch (const Refusal&) {
        check();  // What a callback raised is the cause of any refusal.
        throw;
      }
    };
    if constexpr (is_nothing<decltype(work())>) {
      attempt();
      finish();
    } else {
      auto value = attempt();
      finish();
      if constexpr (requires { value.spelling; }) value.spelling = spelling_;
      return value;
    }
  }

  /// Raises what a callback raised, once: its traceback could lead back to the owner of this.
  void check();
  void finish() {
    if (given_ || (kept_ != nullptr && !kept_->is_unused())) conclude();
  }
  void conclude();

  static inline thread_local Call* current_reader = nullptr;

  bool has_floors_;
  Spelling spelling_ = std::exchange(given_spelling, Spelling::unknown);
  std::unique_ptr<Given> given_;
  Kept* kept_ = nullptr;
  std::size_t slot_ = 0;
};

/// An object of the library inside options, or None.
template <class Holder>
struct ConvertHandle {
  static constexpr auto annotation = const_name<Holder>();
  static auto from(nb::handle source) {
    return source.is_none() ? nullptr : &Call::reader().hold(from_python<Ref<Holder>>(source));
  }
  static nb::object to(const void*, bool) { return nb::none(); }
};

/// The name of a callback's type in `gridwend.records`.
template <class Function>
inline constexpr auto callback_name = const_name("typing.Any");

template <class Function>
struct ConvertCallback {
  static constexpr auto annotation = callback_name<Function>;
  static nb::object to(const Function&, bool) { return nb::none(); }
};

/// After an exception a test says no and a price forbids, so that the search soon ends.
template <class Return, class... Arguments>
struct Convert<std::function<Return(Arguments...)>>
    : ConvertCallback<std::function<Return(Arguments...)>> {
  static std::function<Return(Arguments...)> from(nb::handle source) {
    Return after_failure{};
    if constexpr (std::is_same_v<Return, int>) after_failure = forbidden;
    return Call::reader().wrap<Return, Arguments...>(source, after_failure);
  }
};

}  // namespace gridwend::python
