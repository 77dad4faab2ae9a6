#pragma once

// Classes as the engine sees them. One declaration, in GDScript's words, gives a member its types,
// its checks and its help.

#include <deque>
#include <memory>
#include <string>
#include <vector>

#include "variant.hpp"

namespace gridwend::godot {

struct Class;
struct Method;

/// The add-on's part of an object.
struct Instance {
  virtual ~Instance() = default;
  /// For `str`. If it is empty, the engine's own text is used.
  virtual std::string text() const { return {}; }

  const Class* owner = nullptr;
  GDExtensionObjectPtr object = nullptr;
};

/// One call from a script. Each argument is there, and has its declared type.
struct Invocation {
  const Method& method;
  Instance* self;
  const Variant* const* arguments;

  const Variant& operator[](std::size_t index) const { return *arguments[index]; }
};

/// A type as GDScript spells it, such as `int`, `Array[Vector2i]` or `Gridwend.Layout`.
struct Shape {
  Type type = Type::nil;
  std::string spelling = "void";

  bool is_enum() const { return type == Type::integer && spelling != "int"; }
  /// Of a typed array; otherwise empty.
  std::string item() const;
};

struct Parameter {
  std::string name;
  Shape shape;
  std::string default_text;  ///< Empty if it has no default.
  Variant default_value;
};

/// What a method does. `typed` may offer a faster way in for calls that the compiler has checked.
struct Body {
  Variant (*run)(const Invocation&) = nullptr;
  GDExtensionClassMethodPtrCall typed = nullptr;
};

struct Method {
  const Class* owner = nullptr;
  std::string name;
  std::vector<Parameter> parameters;
  Shape result;
  bool is_static = false;
  Body body;  ///< A signal has none, and nor has a method that is for scripts to override.
  std::string doc;
  int index = 0;  ///< For a body that serves several methods.
};

struct Property {
  std::string name;
  Shape shape;
  std::string getter, setter, doc;
  std::string choices;  ///< The inspector's list for a number, with commas between.
};

struct Constant {
  std::string enumeration, name;
  std::int64_t value = 0;
  std::string doc;
};

struct Class {
  /// `declaration` is like `static create(world: GridwendWorld, mover: int = 0) -> GridwendField`.
  Method& method(std::string_view declaration, Body body, std::string help = {});
  void signal(std::string_view declaration, std::string help);
  /// It has the type of its getter, which must have been declared. With no setter it is read-only.
  void property(std::string title, const std::string& getter, std::string setter, std::string help,
                std::string choices = {});
  /// `words` has commas between them, and the constants are `prefix` and each word, in capitals.
  void enumeration(const std::string& title, const std::string& prefix, std::string_view words,
                   const std::string& help = {});

  /// Makes an object of this class round `instance`.
  GDExtensionObjectPtr wrap(std::unique_ptr<Instance> instance) const;

  std::string name, base, doc;
  Variant known_name, known_base;
  /// For `new`. Without it, objects come only from the add-on's own calls.
  std::unique_ptr<Instance> (*make)(const Class&) = nullptr;
  const void* detail = nullptr;
  std::deque<Method> methods;
  std::vector<Method> signals;
  std::vector<Property> properties;
  std::vector<Constant> constants;
};

/// A base must be declared before the classes that extend it.
Class& declare_class(std::string name, std::string base, std::string doc);
Class& class_named(std::string_view name);
const std::deque<Class>& classes();

void register_classes();
void unregister_classes();
void load_help();

/// Null for anything but a live object of the add-on.
Instance* instance_of(const Variant& value);

/// Reports the exception that is being handled. Returns Godot's `Error` for it.
int report(const Method& method) noexcept;
/// The message of this thread's last report.
const std::string& last_error();

namespace detail {

template <auto Function, class Self, class Result, class... Parts>
struct Binder {
  static Variant run(const Invocation& call) {
    return [&]<std::size_t... Index>(std::index_sequence<Index...>) {
      auto* self = static_cast<Self*>(call.self);
      if constexpr (std::is_void_v<Result>) {
        (self->*Function)(call[Index].as<Parts>()...);
        return Variant();
      } else {
        return Variant((self->*Function)(call[Index].as<Parts>()...));
      }
    }
    (std::index_sequence_for<Parts...>());
  }

  static void typed(void* method, void* instance, const void* const* given, void* result) {
    [&]<std::size_t... Index>(std::index_sequence<Index...>) {
      auto* self = static_cast<Self*>(static_cast<Instance*>(instance));
      try {
        if constexpr (std::is_void_v<Result>) {
          (self->*Function)(*static_cast<const Parts*>(given[Index])...);
        } else if constexpr (Plain<Result>) {
          *static_cast<Result*>(result) = {};
          *static_cast<Result*>(result) =
              (self->*Function)(*static_cast<const Parts*>(given[Index])...);
        }
      } catch (...) {
        report(*static_cast<Method*>(method));
      }
    }
    (std::index_sequence_for<Parts...>());
  }

  static constexpr Body body{run, std::is_void_v<Result> || Plain<Result> ? typed : nullptr};
};

template <auto Function, class Self, class Result, class... Parts>
Binder<Function, Self, Result, Parts...> binder_of(Result (Self::*)(Parts...));
template <auto Function, class Self, class Result, class... Parts>
Binder<Function, Self, Result, Parts...> binder_of(Result (Self::*)(Parts...) const);

}  // namespace detail

/// The body that calls a member function whose parameters are plain.
template <auto Function>
inline constexpr Body bound = decltype(detail::binder_of<Function>(Function))::body;

}  // namespace gridwend::godot
