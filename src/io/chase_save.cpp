#include "gridwend/io/chase_save.hpp"

#include <charconv>

#include <libdeflate.h>
#include <nlohmann/json.hpp>

#include "base/errors.hpp"
#include "base/memory.hpp"
#include "io/file.hpp"
#include "io/json_tree.hpp"
#include "io/json_value.hpp"
#include "io/replace_file.hpp"

namespace gridwend {
namespace {

using detail::fail;
using detail::JsonValue;
using detail::write_text;

constexpr std::string_view save_format = "gridwend chase";

// Each part of a save is listed once, for writing and for reading.

template <class Visit>
void for_each_member(SavedHunter& hunter, Visit&& visit) {
  visit("tag", hunter.tag);
  visit("mover", hunter.mover);
  visit("cell", hunter.cell);
  visit("home", hunter.home);
  visit("aim", hunter.aim);
  visit("provoked", hunter.provoked);
  visit("moved_by_game", hunter.moved_by_game);
  visit("vent", hunter.vent);
  visit("trail_taken", hunter.trail_taken);
}

template <class Visit>
void for_each_member(SavedCar& saved, Visit&& visit) {
  visit("phase", saved.car.phase);
  visit("floor", saved.car.floor);
  visit("bound_for", saved.car.bound_for);
  visit("height", saved.car.height);
  visit("door_left", saved.car.door_left);
  visit("holds_party", saved.car.holds_party);
  visit("stopped", saved.car.stopped);
  visit("obstructed", saved.obstructed);
  visit("given_up", saved.given_up);
  visit("patience_ends", saved.patience_ends);
}

template <class Visit>
void for_each_member(SavedDeparture& departure, Visit&& visit) {
  visit("floor", departure.floor);
  visit("way", departure.way);
  visit("number", departure.number);
}

template <class Visit>
void for_each_member(PursuitState& state, Visit&& visit) {
  visit("fingerprint", state.fingerprint);
  visit("time", state.time);
  visit("party", state.party);
  visit("trail", state.trail);
  visit("hunters", state.hunters);
  visit("cars", state.cars);
  visit("shut", state.shut);
}

template <class T>
concept SaveRecord = requires(T& part) {
  for_each_member(part, 0);
};

template <class T>
concept SaveList = requires(T& part) {
  part.emplace_back();
};

/// It builds in place, as `JsonTree` asks.
template <class T>
void write_part(nlohmann::json& json, T& part) {
  if constexpr (SaveRecord<T>) {
    json = nlohmann::json::value_t::object;
    for_each_member(part, [&](const char* key, auto& member) { write_part(json[key], member); });
  } else if constexpr (SaveList<T>) {
    json = nlohmann::json::value_t::array;
    for (auto& item : part) write_part(json.emplace_back(), item);
  } else if constexpr (std::is_same_v<T, std::optional<Cell>>) {
    if (part) write_part(json, *part);
  } else if constexpr (std::is_same_v<T, Cell>) {
    json = nlohmann::json::value_t::array;
    for (const int coordinate : {part.x, part.y, part.floor}) json.push_back(coordinate);
  } else if constexpr (std::is_enum_v<T> || std::is_same_v<T, std::uint64_t>) {
    write_text(json, detail::concat(part));
  } else {
    json = part;
  }
}

template <class T>
void read_part(JsonValue json, T& part) {
  if constexpr (SaveRecord<T>) {
    for_each_member(part, [&](const char* key, auto& member) {
      constexpr bool may_be_null = std::is_same_v<decltype(member), std::optional<Cell>&>;
      read_part(may_be_null ? json[key] : json.required(key), member);
    });
    json.finish();
  } else if constexpr (SaveList<T>) {
    for (const JsonValue& item : json.items()) {
      if (item) read_part(item, part.emplace_back());
    }
  } else if constexpr (std::is_same_v<T, Aim>) {
    json.read_name(part, Aim::stranded);
  } else if constexpr (std::is_same_v<T, CarPhase>) {
    json.read_name(part, CarPhase::opening);
  } else {
    json.read(part);
  }
}

/// The details are two hexadecimal digits for each byte.
std::string written_details(std::span<const std::uint8_t> bytes) {
  constexpr std::string_view digits = "0123456789abcdef";
  std::string text;
  for (const std::uint8_t byte : bytes) text.append({digits[byte >> 4], digits[byte & 15]});
  return text;
}

void read_details(const JsonValue& json, std::vector<std::uint8_t>& bytes) {
  const auto text = json.get<std::string>();
  for (const char* pair = text.c_str(); pair < text.c_str() + text.size(); pair += 2) {
    if (std::from_chars(pair, pair + 2, bytes.emplace_back(), 16).ptr != pair + 2)
      return json.refuse("it must be pairs of hexadecimal digits");
  }
}

/// Of the compact text with its keys in order, so a save may be laid out afresh.
std::int64_t checksum_of(const nlohmann::json& state) {
  const std::string text = state.dump();
  return libdeflate_crc32(0, text.data(), text.size());
}

void read_save(const nlohmann::json& root, PursuitState& state, Result<void>& status) {
  JsonValue save(&root, "", status);
  if (save["format"].get<std::string>() != save_format)
    save.refuse(detail::concat("it is no save of a chase: its format is not '", save_format, "'"));
  const int version = save.required("version").get<int>();
  if (version < 1) save.refuse(detail::concat("there is no version ", version, " of a save"));
  if (version > chase_save_version) {
    save.refuse(detail::concat("the save is of version ", version,
                               ", which is newer than this library's ", chase_save_version));
  }
  const auto checksum = save.required("checksum").get<std::int64_t>();
  JsonValue body = save.required("state");
  if (body && checksum != checksum_of(root["state"]))
    save.refuse("the save is corrupted: its checksum does not match");
  if (version >= 2) read_details(body.required("details"), state.details);
  read_part(body, state);
}

}  // namespace

std::string format_chase_save(const PursuitState& state) {
  PursuitState copy = state;
  detail::JsonTree tree;
  nlohmann::json& save = tree.root = nlohmann::json::value_t::object;
  write_text(save["format"], std::string(save_format));
  save["version"] = chase_save_version;
  write_part(save["state"], copy);
  write_text(save["state"]["details"], written_details(state.details));
  save["checksum"] = checksum_of(save["state"]);
  return save.dump();
}

Result<PursuitState> parse_chase_save(std::string_view text) {
  return detail::or_out_of_memory("the save", [&]() -> Result<PursuitState> {
    detail::JsonTree tree;
    Result<void> status = detail::parse_json_object(text, tree.root);
    if (!status && status.error().code == ErrorCode::bad_format)
      return fail(ErrorCode::bad_format, "the save is cut or corrupted: ", status.error().message);
    PursuitState state;
    if (status) read_save(tree.root, state, status);
    if (!status) return status.error();
    return state;
  });
}

Result<void> write_chase_save(const std::filesystem::path& path, const PursuitState& state) {
  return detail::or_out_of_memory("the save", [&]() -> Result<void> {
    return detail::replace_file(path, format_chase_save(state));
  });
}

Result<PursuitState> read_chase_save(const std::filesystem::path& path,
                                     const ChaseFileOptions& options) {
  return detail::parse_file(path, options.max_file_bytes, parse_chase_save);
}

}  // namespace gridwend
