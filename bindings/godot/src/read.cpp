// From a script's values to C's. Each is checked, so that C gets nothing that it cannot refuse.

#include <cmath>
#include <limits>

#include "call.hpp"

namespace gridwend::godot {
namespace {

template <class T>
void store(void* to, const T& value) {
  std::memcpy(to, &value, sizeof value);
}

/// The items of any list, as values.
template <class Visit>
void for_each_item(const Variant& list, Visit visit) {
  if (!Packed::holds(list.type())) {
    for (int i = 0, size = int(list.size()); i < size; ++i) visit(list.get(i));
    return;
  }
  const Packed packed(list);
  const auto each = [&]<class Value>(Value, const auto& items) {
    for (const auto item : items) visit(Value(item));
  };
  switch (list.type()) {
    case Type::bytes: return each(std::int64_t(), packed.items<std::uint8_t>());
    case Type::int32s: return each(std::int64_t(), packed.items<std::int32_t>());
    case Type::int64s: return each(std::int64_t(), packed.items<std::int64_t>());
    case Type::float32s: return each(double(), packed.items<float>());
    case Type::float64s: return each(double(), packed.items<double>());
    default: return each(Vector2(), packed.items<Vector2>());
  }
}

Variant pair_as_record(const RecordType& type, const Variant& key, const Variant& value) {
  return named_results({{type.fields[0].name, key}, {type.fields[1].name, value}});
}

std::string names_of(const RecordType& type) {
  std::string names;
  for (const Field& field : type.fields)
    names += (names.empty() ? "" : ", ") + std::string(field.name);
  return names;
}

/// Stores C's "none". Returns false for a kind that has none.
bool store_none(const Codec& codec, void* to) {
  switch (codec.kind) {
    case Kind::budget: return store(to, std::int64_t{GW_NO_BUDGET}), true;
    case Kind::radius:
    case Kind::max_cost: return store(to, std::int32_t{GW_UNLIMITED}), true;
    case Kind::one_floor: return store(to, gw_offset{}), true;
    case Kind::callback: return store(to, nullptr), true;
    default: break;
  }
  if (!codec.is_optional) return false;
  switch (codec.kind) {
    case Kind::cell: return store(to, gw_cell{0, 0, GW_NOWHERE}), true;
    case Kind::offset: return store(to, gw_offset{GW_UNSET, GW_UNSET}), true;
    case Kind::i64: return store(to, std::int64_t{GW_UNSET}), true;
    case Kind::u64: return store(to, gw_id{}), true;
    case Kind::f64: return store(to, double{GW_UNSET}), true;
    case Kind::f32: return store(to, float(GW_UNSET)), true;
    default: return codec.size == sizeof(std::int32_t) && (store(to, std::int32_t{GW_UNSET}), true);
  }
}

}  // namespace

Variant any_of(const Variant& cells) {
  return named_results({{"kind", GW_DESTINATION_ANY_OF}, {"goals", cells}, {"to", Vector2i()}});
}

const Variant& Call::argument(int index) {
  place_ = invocation_->method.parameters[index].name.c_str();
  return (*invocation_)[index];
}

std::int64_t Call::read_whole(const Variant& from, std::int64_t least, std::int64_t most) {
  // JSON gives every number as a float.
  const double real = from.type() == Type::real ? from.as<double>() : NAN;
  const bool is_whole = std::abs(real) < 0x1p53 && real == std::trunc(real);
  const std::int64_t value = is_whole ? std::int64_t(real) : from.as<std::int64_t>();
  if ((is_whole || from.type() == Type::integer) && value >= least && value <= most) return value;
  refuse("a whole number from " + std::to_string(least) + " to " + std::to_string(most), from);
}

double Call::read_real(const Variant& from) {
  if (from.type() == Type::integer) return double(from.as<std::int64_t>());
  if (from.type() != Type::real) refuse("a number", from);
  return from.as<double>();
}

gw_cost Call::read_cost(Kind kind, const Variant& from) {
  const double exact = read_real(from) * unit;
  if (exact == INFINITY) return GW_UNLIMITED;
  // A limit lets nothing beyond it through. The margin lets a cost that was read be given back.
  const double rounded = kind == Kind::max_cost   ? std::floor(exact + 1e-6)
                         : kind == Kind::min_cost ? std::ceil(exact - 1e-6)
                                                  : std::round(exact);
  if (std::abs(rounded) < double{GW_UNLIMITED}) return gw_cost(rounded);
  refuse("under " + std::to_string(GW_UNLIMITED / unit) + " steps", from);
}

int Call::read_choice(const Codec& codec, const Variant& from) {
  const std::string_view words = codec.words;
  if (!from.is_text()) return int(read_whole(from, 0, std::ranges::count(words, ',')));
  const std::size_t at = (',' + std::string(words) + ',').find(',' + from.text() + ',');
  if (at == std::string::npos) refuse("one of " + std::string(words), from);
  return int(std::ranges::count(words.substr(0, at), ','));
}

gw_cell Call::read_cell(const Variant& from) {
  const auto [x, y, floor] = from.as<Vector3i>();
  if (from.type() == Type::vector2i) return {x, y, 0};
  if (from.type() != Type::vector3i) refuse("a Vector2i, or a Vector3i with its floor", from);
  return {x, y, floor};
}

const char* Call::read_text(Kind kind, const Variant& from) {
  if (!from.is_text()) refuse("a String", from);
  std::string text = from.text();
  const bool is_in_pack = kind == Kind::file && text.starts_with("res://");
  if (is_in_pack && reads_project) {
    if (!is_in_project()) project_file_ = text;
  } else if (is_in_pack || (kind == Kind::file && text.starts_with("user://"))) {
    text = singleton("ProjectSettings"_name).call("globalize_path"_name, {{text}}).text();
  }
  return static_cast<char*>(std::memcpy(reserve(1, text.size() + 1), text.data(), text.size()));
}

void Call::read(const Codec& codec, const Variant& from, void* to) {
  if (from.is_nil() && store_none(codec, to)) return;
  const auto whole = [&]<class T>(T) {
    using Limits = std::numeric_limits<T>;
    store(to, T(read_whole(from, Limits::min(), Limits::max())));
  };
  const auto plain = [&]<class T>(T) {
    if (from.type() != plain_type<T>) refuse("a " + type_name(plain_type<T>), from);
    return from.as<T>();
  };
  const auto vector = [&] {
    const auto [x, y] = from.as<Vector2i>();
    return from.type() == Type::vector2i ? Vector2{float(x), float(y)} : plain(Vector2());
  };
  switch (codec.kind) {
    case Kind::boolean: return store(to, gw_bool{plain(bool())});
    case Kind::i8: return whole(std::int8_t());
    case Kind::u8: return whole(std::uint8_t());
    case Kind::u16: return whole(std::uint16_t());
    case Kind::i32:
    case Kind::radius: return whole(std::int32_t());
    case Kind::u32: return whole(std::uint32_t());
    case Kind::i64:
    case Kind::u64:
    case Kind::budget: return whole(std::int64_t());
    case Kind::size: return store(to, std::size_t(read_whole(from, 0, PTRDIFF_MAX)));
    case Kind::f32: return store(to, float(read_real(from)));
    case Kind::f64: return store(to, read_real(from));
    case Kind::cost:
    case Kind::min_cost:
    case Kind::max_cost: return store(to, read_cost(codec.kind, from));
    case Kind::text:
    case Kind::file: return store(to, read_text(codec.kind, from));
    case Kind::enumeration: return store(to, read_choice(codec, from));
    case Kind::set: {
      if (!from.is_list()) refuse("an Array", from);
      std::uint32_t bits = 0;
      for_each_item(from, [&](const Variant& item) { bits |= 1U << read_choice(codec, item); });
      return store(to, bits);
    }
    case Kind::cell: return store(to, read_cell(from));
    case Kind::offset: return store(to, plain(Vector2i()));
    case Kind::rect: return store(to, plain(Rect2i()));
    case Kind::point: return store(to, vector());
    case Kind::pixel: return store(to, gw_pixel{vector().x, vector().y});
    case Kind::arrow: return store(to, gw_arrow{std::int8_t(vector().x), std::int8_t(vector().y)});
    case Kind::one_floor: return store(to, gw_offset{1, int(read_whole(from, 0, INT32_MAX))});
    case Kind::handle: return store(to, read_handle(codec, from, Access::read));
    case Kind::callback:
      if (from.type() != Type::callable) refuse("a Callable", from);
      if (from.call("is_null"_name).is_true()) return store(to, nullptr);
      callbacks_[&codec] = from;
      return store(to, codec.callback);
    case Kind::record:
      if (codec.record->defaults != nullptr) codec.record->defaults(to);
      return read_record(*codec.record, from, static_cast<std::byte*>(to));
  }
}

void Call::read_field(const Field& field, const Variant& from, std::byte* record) {
  if (from.is_nil() && !field.is_required) return;
  const char* outer = std::exchange(place_, field.name);
  std::byte* to = record + field.offset;
  switch (field.form) {
    case Field::Form::value: read(field.codec, from, to); break;
    case Field::Form::pointer: store(to, read_pointer(field.codec, from).data); break;
    case Field::Form::list: store(to, read_list(field.codec, from)); break;
  }
  place_ = outer;
}

void Call::read_record(const RecordType& type, const Variant& from, std::byte* to) {
  if (const Instance* given = instance_of(from); given != nullptr && given->owner == type.made) {
    for (const Field* field = type.fields.data();
         const Variant& value : static_cast<const Record*>(given)->values)
      read_field(*field++, value, to);
    return;
  }
  if (from.is_list() && type.from_list != nullptr)
    return read_record(type, type.from_list(from), to);
  if (from.type() != Type::dictionary && !from.is_nil()) {
    if (type.shorthand == nullptr) refuse("a Dictionary or a " + std::string(type.name), from);
    return read_field(*type.shorthand, from, to);
  }
  std::uint64_t seen = 0;
  Variant keys = from.is_nil() ? Variant::make(Type::array) : from.call("keys"_name);
  for (const Variant& key : keys.items()) {
    const std::string name = key.text();
    const auto field =
        std::ranges::find_if(type.fields, [&](const Field& each) { return each.name == name; });
    if (field == type.fields.end()) refuse("keyed by some of " + names_of(type), key);
    read_field(*field, from.get(key), to);
    seen |= std::uint64_t{1} << (field - type.fields.begin());
  }
  for (const Field& field : type.fields) {
    if (field.is_required && (seen & 1) == 0)
      throw Refusal{failure_ = place_ + std::string(" needs a value for ") + field.name};
    seen >>= 1;
  }
}

List Call::read_pointer(const Codec& codec, const Variant& from) {
  if (from.is_nil() && codec.is_optional) return {};
  const List one = reserve(codec.size);
  read(codec, from, one);
  return one;
}

List Call::read_list(const Codec& codec, const Variant& from) {
  if (from.is_nil()) return {};
  Variant list = from;
  if (from.type() == Type::dictionary && codec.record != nullptr && codec.record->is_mapping) {
    list = from.call("keys"_name);
    const std::span keys = list.items();
    // A dictionary with the names of fields for keys is one item.
    const auto is_first = [&](const Variant& key) {
      return key.text() == codec.record->fields[0].name;
    };
    if (keys.size() <= codec.record->fields.size() && std::ranges::any_of(keys, is_first)) {
      list = from;
    } else {
      for (Variant& key : keys) key = pair_as_record(*codec.record, key, from.get(key));
    }
  }
  const List items = reserve(codec.size, list.is_list() ? list.size() : 1);
  std::size_t index = 0;
  const auto add = [&](const Variant& item) {
    if (index < items.count)
      read(codec, item, static_cast<std::byte*>(items) + codec.size * index++);
  };
  list.is_list() ? for_each_item(list, add) : add(list);
  return items;
}

List Call::read_bytes(const Variant& from) {
  if (from.type() != Type::bytes && !from.is_text()) refuse("a PackedByteArray or a String", from);
  const Packed packed(from.is_text() ? from.call("to_utf8_buffer"_name) : from);
  const std::span bytes = packed.items<std::uint8_t>();
  held_.push_back(packed.share());
  return bytes.empty() ? reserve(1, 0) : List{bytes.data(), bytes.size()};
}

List Call::single(const Codec& codec, int index) {
  const List one = reserve(codec.size);
  read(codec, argument(index), one);
  return one;
}

List Call::list(const Codec& codec, int index, std::size_t length) {
  const List items = list(codec, index);
  if (items.data == nullptr || items.count == length) return items;
  throw Refusal{place_ + (" has " + std::to_string(items.count)) + " items, and must have " +
                std::to_string(length)};
}

List Call::changed(const Codec& codec, int index) {
  return {read_handle(codec, argument(index), Access::change)};
}

}  // namespace gridwend::godot
