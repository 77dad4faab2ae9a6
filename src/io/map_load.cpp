#include "io/map_load.hpp"

#include <algorithm>
#include <climits>
#include <cmath>

#include "io/file.hpp"
#include "io/text.hpp"

namespace gridwend::detail {

namespace fs = std::filesystem;

namespace {

fs::path resolved_on_disk(const fs::path& path) {
  if (!has_disk) return path.lexically_normal();
  std::error_code problem;
  fs::path existing = fs::canonical(path, problem);  // Far quicker than the general form.
  return problem ? fs::weakly_canonical(fs::absolute(path, problem), problem) : existing;
}

}  // namespace

bool is_within(const fs::path& path, const fs::path& folder) {
  const fs::path inside = path.lexically_relative(folder);
  return !inside.empty() && *inside.begin() != "..";
}

Result<std::string> fetch_file(const fs::path& path, const MapOptions& options) {
  // A reader gets forward slashes on every system, since it may look names up in an archive.
  return options.reader ? options.reader(path.generic_u8string())
                        : read_file(path, options.max_file_bytes);
}

std::vector<fs::path> folders_around(const fs::path& map, const MapOptions& options) {
  std::vector<fs::path> folders;
  if (!has_disk || !options.discover || options.reader) return folders;
  folders.push_back(resolved_on_disk(map.has_parent_path() ? map.parent_path() : "."));
  const fs::path root = options.root.empty() ? fs::path() : resolved_on_disk(options.root);
  if (!root.empty() && !is_within(folders[0], root)) return {};
  while (folders.back().has_relative_path() && (root.empty() || !is_within(root, folders.back())))
    folders.push_back(folders.back().parent_path());
  return folders;
}

std::vector<std::string> file_names_in(const fs::path& folder, std::string_view ending) {
  std::vector<std::string> names;
  if (!has_disk) return names;
  std::error_code problem;
  for (fs::directory_iterator entry(folder, problem); entry != fs::directory_iterator();
       entry.increment(problem)) {
    const auto& path = entry->path().native();
    if (path.size() >= ending.size() && std::equal(ending.rbegin(), ending.rend(), path.rbegin()) &&
        entry->is_regular_file(problem))
      names.push_back(name_of(entry->path().filename()));
  }
  std::ranges::sort(names);
  return names;
}

bool FileKind::holds(const fs::path& file) const {
  return std::ranges::count(words_of(endings), lower_case(name_of(file.extension()))) != 0;
}

MapLoad::MapLoad(const MapOptions& options, fs::path path, bool may_read)
    : options_(options), may_read_(may_read), documents_(options.load_limits) {
  File& map = files_.emplace_back(
      File{.path = std::move(path), .is_being_read = true, .may_be_quoted = true});
  by_path_[map.path.lexically_normal()] = &map;
}

const Node* MapLoad::start(std::string_view text) {
  return accept(nullptr, parse_last(text)) ? files_.back().root : nullptr;
}

Result<void> MapLoad::parse_last(std::string_view bytes) {
  if (bytes.size() > options_.max_file_bytes)
    return past_limit("the file has too many bytes", options_.max_file_bytes, "max_file_bytes");
  bytes_ += std::ssize(bytes);
  if (bytes_ > limits().max_load_bytes)
    return past_limit("the files have too many bytes", limits().max_load_bytes, "max_load_bytes");
  const Result<const Node*> root = documents_.parse(bytes, files_.size() - 1);
  if (!root) return root.error();
  files_.back().root = *root;
  return {};
}

Result<MapLoad::File*> MapLoad::find_or_read(const fs::path& path) {
  File*& known = by_path_[path.lexically_normal()];
  if (known != nullptr) return known;
  if (std::ssize(files_) >= limits().max_files)
    return past_limit("too many files are named", limits().max_files, "max_files");
  Result<std::string> bytes = fetch_file(path, options_);
  if (!bytes) return bytes.error();
  known = &files_.emplace_back(File{path, *std::move(bytes)});
  const Result<std::string_view> text = utf8_text(known->bytes);
  const Result<void> parsed = text ? parse_last(*text) : text.error();
  if (!parsed) return fail(parsed.error().code, name_of(path), ": ", parsed.error().message);
  return known;
}

Result<void> MapLoad::check_reference(const fs::path& path, FileKind kind) const {
  const auto refuse_file = [&](const auto&... why) {
    return fail(ErrorCode::file_error, "cannot read ", name_of(path), ": ", why...);
  };
  if (!may_read_) return refuse_file("a map in memory needs a reader or a root in its options");
  // On the disk a link can lead to another kind of file, or out of the root.
  const auto resolved = [&](const fs::path& any) {
    return options_.reader ? any.lexically_normal() : resolved_on_disk(any);
  };
  const fs::path target = resolved(path);
  if (!kind.holds(target))
    return refuse_file("the file of ", kind.name, " must end in one of ", kind.endings);
  if (options_.root.empty() || is_within(target, resolved(options_.root))) return {};
  return refuse_file("it is outside the root, ", name_of(options_.root));
}

void MapLoad::follow(const Node& from, std::string_view reference, FileKind kind,
                     FunctionRef<void(const Node&)> read) {
  if (!ok()) return;
  if (reference.size() > 4096 || reference.find('\0') != std::string_view::npos ||
      reference.find("://") != std::string_view::npos) {
    return stop(&from, fail(ErrorCode::file_error, "cannot read ", in_quotes(reference),
                            ": it is not the path of a file"));
  }
  fs::path path = files_[from.file].path.parent_path() / path_of(reference);
  if (options_.reader) path = path.lexically_normal();
  if (depth_ >= limits().max_reference_depth) {
    return stop(&from, past_limit("files name files too deep", limits().max_reference_depth,
                                  "max_reference_depth"));
  }
  const bool is_open = by_path_.contains(path.lexically_normal());
  if (!is_open && !accept(&from, check_reference(path, kind))) return;
  const Result<File*> file = find_or_read(path);
  if (!accept(&from, file)) return;
  if ((*file)->is_being_read) return refuse(from, name_of(path), " refers back to itself");
  (*file)->is_being_read = true;
  ++depth_;
  read(*(*file)->root);
  --depth_;
  (*file)->is_being_read = false;
}

const Node* MapLoad::open(const fs::path& path) {
  const Result<File*> file = find_or_read(path);
  if (!accept(nullptr, file)) return nullptr;
  (*file)->may_be_quoted = true;
  return (*file)->root;
}

std::vector<std::string> MapLoad::files_beside(const Node& node) {
  const fs::path folder = resolved_on_disk(path_of_file(node).parent_path() / ".");
  if (options_.root.empty() || is_within(folder, resolved_on_disk(options_.root)))
    return file_names_in(folder);
  stop(&node,
       fail(ErrorCode::file_error, "its folder is outside the root, ", name_of(options_.root)));
  return {};
}

void MapLoad::stop(const Node* place, const Error& error) {
  if (!ok()) return;
  if (place == nullptr) {
    status_ = error;
    return;
  }
  const std::string file = place->file == 0 ? "" : name_of(files_[place->file].path) + ": ";
  status_ =
      fail(error.code, file, "line ", place->line, ": ",
           files_[place->file].may_be_quoted ? error.message : without_quotations(error.message));
}

std::int64_t MapLoad::whole(const Node& record, std::string_view key, std::int64_t least,
                            std::int64_t most, std::optional<std::int64_t> fallback) {
  const Node* member = record.find(key);
  if (member == nullptr) {
    if (!fallback) refuse(record, key, " is missing");
    return fallback.value_or(std::clamp<std::int64_t>(0, least, most));
  }
  double number = 0;
  if (read_number(trim(member->text), number) && number == std::floor(number) &&
      number >= double(least) && number <= double(most)) {
    return std::int64_t(number);
  }
  refuse(*member, key, " is ", in_quotes(member->text), ", not a whole number from ", least, " to ",
         most);
  return std::clamp<std::int64_t>(0, least, most);
}

int MapLoad::size(const Node& record, std::string_view key) {
  return int(whole(record, key, 1, INT_MAX));
}

int MapLoad::position(const Node& record, std::string_view key) {
  return int(whole(record, key, INT_MIN, INT_MAX, 0));
}

double MapLoad::real(const Node& record, std::string_view key) {
  const Node* member = record.find(key);
  double number = 0;
  if (member == nullptr || (read_number(trim(member->text), number) && std::abs(number) <= 1e12))
    return number;
  refuse(*member, key, " is ", in_quotes(member->text), ", not a number within 1e12 of 0");
  return 0;
}

bool MapLoad::spend_cells(const Node& place, double count) {
  cells_ += count;
  if (cells_ > double(limits().max_decoded_cells)) {
    stop(&place, past_limit("the layers and shapes cover too many cells",
                            limits().max_decoded_cells, "max_decoded_cells"));
  }
  return ok();
}

bool MapLoad::spend_copy(const Node& place, std::size_t bytes) {
  copies_ += 2 + std::int64_t(bytes / 32);
  if (copies_ > limits().max_values) {
    stop(&place,
         past_limit("too many names and properties are copied", limits().max_values, "max_values"));
  }
  return ok();
}

bool MapLoad::spend_visit(const Node& record) {
  std::size_t children = 0;
  for (const Node* child = record.first; child != nullptr && ok(); child = child->next) ++children;
  return children < 16 ? ok() : spend_copy(record, 4 * children);
}

bool MapLoad::allows_nesting(const Node& place, int depth) {
  if (depth > limits().max_nesting)
    stop(&place,
         past_limit("groups or classes nest too deep", limits().max_nesting, "max_nesting"));
  return ok();
}

}  // namespace gridwend::detail
