// Registers the classes, and takes the engine's calls.

#include "classes.hpp"

#include <array>

#include "base/assert.hpp"

namespace gridwend::godot {
namespace {

constexpr std::size_t most_parameters = 10;

/// Godot's `PropertyHint` and `PropertyUsageFlags`, which its C header lacks.
enum Hint : std::uint32_t { no_hint = 0, choices = 2, resource_type = 17, array_type = 31 };
enum Usage : std::uint32_t { shown_and_saved = 6, is_enum = 1 << 16, is_variant = 1 << 17 };

/// It is never destroyed, since its values must not be freed after the engine has gone.
std::deque<Class>& all_classes = *new std::deque<Class>;
thread_local std::string last_message;

/// The result of a call that failed: its `Error`, or else nothing of its type.
Variant failure(const Method& method) {
  const int code = report(method);
  if (method.result.spelling == "Error") return code;
  const std::string item = method.result.item();
  if (item.empty()) return Variant::make(method.result.type);
  for (int type = 1; type <= int(Type::last); ++type) {
    if (type_name(Type(type)) == item) return Variant::array(Type(type), 0);
  }
  return Variant::array(Type::object, 0, &class_named(item).known_name);
}

Variant run(const Method& method, void* self, const Variant* const* arguments) {
  try {
    return method.body.run({method, static_cast<Instance*>(self), arguments});
  } catch (...) {
    return failure(method);
  }
}

/// Fills in defaults, and converts arguments as the engine does for its own methods.
void call_checked(void* data, void* self, const void* const* given, GDExtensionInt count,
                  void* result, GDExtensionCallError* error) {
  const Method& method = *static_cast<Method*>(data);
  const int wanted = int(method.parameters.size());
  if (count > wanted) return void(*error = {GDEXTENSION_CALL_ERROR_TOO_MANY_ARGUMENTS, 0, wanted});
  std::array<const Variant*, most_parameters> arguments;
  std::unique_ptr<Variant[]> converted;
  for (int i = 0; i < wanted; ++i) {
    const Parameter& parameter = method.parameters[i];
    if (i >= count && parameter.default_text.empty())
      return void(*error = {GDEXTENSION_CALL_ERROR_TOO_FEW_ARGUMENTS, 0, i + 1});
    arguments[i] = i < count ? static_cast<const Variant*>(given[i]) : &parameter.default_value;
    const Type from = arguments[i]->type(), to = parameter.shape.type;
    if (from == to || to == Type::nil) continue;
    if (!converted) converted = std::make_unique<Variant[]>(wanted);
    if (engine.variant_can_convert_strict(GDExtensionVariantType(from), GDExtensionVariantType(to)))
      converted[i] = Variant::make(to, arguments[i]);
    if (converted[i].type() != to)
      return void(*error = {GDEXTENSION_CALL_ERROR_INVALID_ARGUMENT, i, int(to)});
    arguments[i] = &converted[i];
  }
  *static_cast<Variant*>(result) = run(method, self, arguments.data());
}

/// Takes a call whose arguments are in their bare forms.
void call_typed(void* data, void* self, const void* const* given, void* result) {
  const Method& method = *static_cast<Method*>(data);
  std::array<Variant, most_parameters> values;
  std::array<const Variant*, most_parameters> arguments;
  for (std::size_t i = 0; i < method.parameters.size(); ++i) {
    if (given[i] != nullptr) values[i] = Variant::of(method.parameters[i].shape.type, given[i]);
    arguments[i] = &values[i];
  }
  Variant answer = run(method, self, arguments.data());
  if (result == nullptr || method.result.spelling == "void") return;
  if (method.result.type == Type::nil) {
    *static_cast<Variant*>(result) = std::move(answer);
  } else if (method.result.type == Type::object) {
    if (answer.object() != nullptr) engine.ref_set_object(result, answer.object());
  } else if (answer.type() == method.result.type) {
    drop_bare(answer.type(), result);
    answer.copy_to(result);
  }
}

/// Holds the strings that the engine's descriptions point to.
class Describer {
 public:
  void* name(const std::string& text) { return kept_.emplace_back(Variant::name(text)).bare(); }

  GDExtensionPropertyInfo info(const std::string& title, const Shape& shape, Hint hint = no_hint,
                               std::string hinted = {}, std::uint32_t usage = shown_and_saved) {
    if (!shape.item().empty()) hint = array_type, hinted = shape.item();
    if (shape.is_enum()) usage |= is_enum;
    if (shape.spelling == "Variant") usage |= is_variant;
    void* class_name = name(shape.is_enum() || shape.type == Type::object ? shape.spelling : "");
    return {GDExtensionVariantType(shape.type), name(title), class_name, hint,
            kept_.emplace_back(hinted).bare(),  usage};
  }

  std::vector<GDExtensionPropertyInfo> parameters(const Method& method) {
    std::vector<GDExtensionPropertyInfo> infos;
    for (const Parameter& each : method.parameters) infos.push_back(info(each.name, each.shape));
    return infos;
  }

 private:
  std::deque<Variant> kept_;
};

void register_method(const Class& owner, Method& method) {
  GW_ASSERT(method.parameters.size() <= most_parameters);
  Describer describer;
  auto parameters = describer.parameters(method);
  auto result = describer.info("", method.result);
  const auto count = std::uint32_t(parameters.size());
  std::array<GDExtensionClassMethodArgumentMetadata, most_parameters> widths{};
  if (method.body.run == nullptr) {
    const GDExtensionClassVirtualMethodInfo info{
        describer.name(method.name),
        GDEXTENSION_METHOD_FLAG_VIRTUAL | GDEXTENSION_METHOD_FLAG_CONST,
        result,
        widths[0],
        count,
        parameters.data(),
        widths.data()};
    return engine.classdb_register_extension_class_virtual_method(engine.library,
                                                                  owner.known_name.bare(), &info);
  }
  std::vector<void*> defaults;
  for (Parameter& each : method.parameters) {
    if (!each.default_text.empty()) defaults.push_back(&each.default_value);
  }
  const GDExtensionClassMethodInfo info{
      .name = describer.name(method.name),
      .method_userdata = &method,
      .call_func = call_checked,
      .ptrcall_func = method.body.typed != nullptr ? method.body.typed : call_typed,
      .method_flags = GDEXTENSION_METHOD_FLAG_NORMAL |
                      (method.is_static ? unsigned{GDEXTENSION_METHOD_FLAG_STATIC} : 0U),
      .has_return_value = method.result.spelling != "void",
      .return_value_info = &result,
      .argument_count = count,
      .arguments_info = parameters.data(),
      .arguments_metadata = widths.data(),
      .default_argument_count = std::uint32_t(defaults.size()),
      .default_arguments = defaults.data()};
  engine.classdb_register_extension_class_method(engine.library, owner.known_name.bare(), &info);
}

void register_property(const Class& owner, const Property& property) {
  Describer describer;
  const Shape& shape = property.shape;
  const bool is_resource =
      shape.type == Type::object && class_named(shape.spelling).base == "Resource";
  const bool is_kept = !property.setter.empty() && shape.type != Type::callable &&
                       (shape.type != Type::object || is_resource);
  const Hint hint = is_resource ? resource_type : property.choices.empty() ? no_hint : choices;
  const auto info =
      describer.info(property.name, shape, hint, is_resource ? shape.spelling : property.choices,
                     is_kept ? shown_and_saved : 0U);
  engine.classdb_register_extension_class_property(engine.library, owner.known_name.bare(), &info,
                                                   describer.name(property.setter),
                                                   describer.name(property.getter));
}

void register_class(Class& each) {
  GDExtensionClassCreationInfo3 info{.is_abstract = each.make == nullptr, .is_exposed = true};
  info.class_userdata = &each;
  if (each.make != nullptr) {
    info.create_instance_func = [](void* data) {
      const Class& owner = *static_cast<Class*>(data);
      return owner.wrap(owner.make(owner));
    };
  }
  info.free_instance_func = [](void*, void* self) { delete static_cast<Instance*>(self); };
  info.to_string_func = [](void* self, GDExtensionBool* is_valid, void* out) {
    const std::string text = static_cast<Instance*>(self)->text();
    *is_valid = !text.empty();
    if (!text.empty()) Variant(text).copy_to(out);
  };
  void* name = each.known_name.bare();
  engine.classdb_register_extension_class3(engine.library, name, each.known_base.bare(), &info);

  Describer describer;
  for (const Constant& constant : each.constants) {
    engine.classdb_register_extension_class_integer_constant(
        engine.library, name, describer.name(constant.enumeration), describer.name(constant.name),
        constant.value, false);
  }
  for (Method& method : each.methods) register_method(each, method);
  for (const Property& property : each.properties) register_property(each, property);
  for (const Method& signal : each.signals) {
    const auto parameters = describer.parameters(signal);
    engine.classdb_register_extension_class_signal(engine.library, name,
                                                   describer.name(signal.name), parameters.data(),
                                                   std::ssize(parameters));
  }
}

}  // namespace

Class& declare_class(std::string name, std::string base, std::string doc) {
  Class& added = all_classes.emplace_back(Class{});
  added.known_name = Variant::name(added.name = std::move(name));
  added.known_base = Variant::name(added.base = std::move(base));
  added.doc = std::move(doc);
  return added;
}

Class& class_named(std::string_view name) {
  const auto found = std::ranges::find(all_classes, name, &Class::name);
  GW_ASSERT(found != all_classes.end());
  return *found;
}

const std::deque<Class>& classes() { return all_classes; }

void register_classes() { std::ranges::for_each(all_classes, register_class); }

void unregister_classes() {
  for (; !all_classes.empty(); all_classes.pop_back())
    engine.classdb_unregister_extension_class(engine.library, all_classes.back().known_name.bare());
}

GDExtensionObjectPtr Class::wrap(std::unique_ptr<Instance> instance) const {
  static constexpr GDExtensionInstanceBindingCallbacks no_callbacks{};
  const bool is_resource = base == "Resource";
  GDExtensionObjectPtr object = engine.classdb_construct_object(
      (is_resource ? "Resource"_name : "RefCounted"_name).pointer());
  instance->owner = this;
  instance->object = object;
  engine.object_set_instance_binding(object, &engine, instance.get(), &no_callbacks);
  engine.object_set_instance(object, known_name.bare(), instance.release());
  return object;
}

Instance* instance_of(const Variant& value) {
  GDExtensionObjectPtr object = value.object();
  if (object == nullptr) return nullptr;
  return static_cast<Instance*>(engine.object_get_instance_binding(object, &engine, nullptr));
}

int report(const Method& method) noexcept {
  Refusal refusal{"there is not enough memory", 6};
  try {
    throw;
  } catch (Refusal& thrown) {
    refusal = std::move(thrown);
  } catch (const std::exception&) {
    // The standard library throws only for lack of memory here.
  }
  last_message = method.owner->name + '.' + method.name + ": " + refusal.message;
  push_error(last_message);
  return refusal.code;
}

const std::string& last_error() { return last_message; }

}  // namespace gridwend::godot
