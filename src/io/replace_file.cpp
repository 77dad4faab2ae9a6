// The bytes go to a draft beside the file, which is flushed and then takes the file's name in one
// step. A new name cannot serve a file that has further names, so that one is overwritten under a
// lock, while the draft stands by as a whole copy in case of a crash.

#include "io/replace_file.hpp"

#include <algorithm>
#include <cerrno>

#ifdef _WIN32
#ifndef NOMINMAX
#define NOMINMAX
#endif
#ifndef WIN32_LEAN_AND_MEAN
#define WIN32_LEAN_AND_MEAN
#endif
#include <windows.h>
#else
#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>
#endif
#if defined(__linux__)
#include <linux/limits.h>
#include <sys/xattr.h>
#elif defined(__APPLE__)
#include <copyfile.h>
#endif

#include "base/errors.hpp"
#include "io/file.hpp"

namespace gridwend::detail {
namespace {

namespace fs = std::filesystem;

/// A file that is open for writing. After a call fails, `last_error` says why.
class OpenFile {
 public:
  /// A new file must not exist yet. A private one is closed to other users.
  enum Mode { existing, new_shared, new_private };

  OpenFile(const fs::path& path, Mode mode);
  OpenFile(const OpenFile&) = delete;
  ~OpenFile();

  bool is_open() const;
  bool write_at(std::uint64_t offset, std::string_view bytes);
  bool resize(std::uint64_t size);
  bool flush();
  /// Waits for other writers. The lock lasts as long as this object.
  bool lock();
  /// Takes over what the user has set up about the file that this one will replace.
  bool adopt_settings(const fs::path& old);

 private:
#ifdef _WIN32
  HANDLE handle_;
#else
  int handle_;
#endif
};

#ifdef _WIN32

std::error_code last_error() { return {int(GetLastError()), std::system_category()}; }

OpenFile::OpenFile(const fs::path& path, Mode mode)
    : handle_(CreateFileW(
          path.c_str(), GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE,
          nullptr, mode == existing ? OPEN_EXISTING : CREATE_NEW, FILE_ATTRIBUTE_NORMAL, nullptr)) {
}

OpenFile::~OpenFile() {
  if (is_open()) CloseHandle(handle_);
}

bool OpenFile::is_open() const { return handle_ != INVALID_HANDLE_VALUE; }

bool OpenFile::write_at(std::uint64_t offset, std::string_view bytes) {
  if (!SetFilePointerEx(handle_, {.QuadPart = LONGLONG(offset)}, nullptr, FILE_BEGIN)) return false;
  for (DWORD written = 0; !bytes.empty(); bytes.remove_prefix(written)) {
    const auto size = DWORD(std::min<std::size_t>(bytes.size(), 1 << 30));
    if (!WriteFile(handle_, bytes.data(), size, &written, nullptr)) return false;
  }
  return true;
}

bool OpenFile::resize(std::uint64_t size) { return write_at(size, {}) && SetEndOfFile(handle_); }
bool OpenFile::flush() { return FlushFileBuffers(handle_); }

bool OpenFile::lock() {
  OVERLAPPED start{};
  return LockFileEx(handle_, LOCKFILE_EXCLUSIVE_LOCK, 0, MAXDWORD, MAXDWORD, &start);
}

// ReplaceFileW carries them over.
bool OpenFile::adopt_settings(const fs::path& /*old*/) { return true; }

bool rename_over(const fs::path& draft, const fs::path& file) {
  return ReplaceFileW(file.c_str(), draft.c_str(), nullptr, REPLACEFILE_IGNORE_MERGE_ERRORS,
                      nullptr, nullptr) ||
         MoveFileExW(draft.c_str(), file.c_str(),
                     MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH);
}

/// Windows refuses a file while another writer or a virus scanner has it, and a file that is being
/// replaced has no name for a moment. So these failures are waited out, for about a second.
bool waits_to_retry(const std::error_code& problem, int attempt) {
  const int code = problem.value();
  const bool may_pass = code == ERROR_SHARING_VIOLATION || code == ERROR_ACCESS_DENIED ||
                        code == ERROR_FILE_NOT_FOUND || code == ERROR_ALREADY_EXISTS;
  if (!may_pass || attempt > 45) return false;
  Sleep(DWORD(attempt));
  return true;
}

#else

std::error_code last_error() { return {errno, std::generic_category()}; }

bool waits_to_retry(const std::error_code& /*problem*/, int /*attempt*/) { return false; }

OpenFile::OpenFile(const fs::path& path, Mode mode)
    : handle_(open(path.c_str(), O_WRONLY | O_CLOEXEC | (mode == existing ? 0 : O_CREAT | O_EXCL),
                   mode == new_shared ? 0666 : 0600)) {}

OpenFile::~OpenFile() {
  if (is_open()) close(handle_);
}

bool OpenFile::is_open() const { return handle_ >= 0; }

bool OpenFile::write_at(std::uint64_t offset, std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t written =
        pwrite(handle_, bytes.data(), std::min<std::size_t>(bytes.size(), 1 << 30), off_t(offset));
    if (written < 0 && errno == EINTR) continue;
    if (written < 0) return false;
    bytes.remove_prefix(written);
    offset += written;
  }
  return true;
}

bool OpenFile::resize(std::uint64_t size) { return ftruncate(handle_, off_t(size)) == 0; }

bool OpenFile::flush() {
#ifdef __APPLE__
  if (fcntl(handle_, F_FULLFSYNC) == 0) return true;  // There fsync stops at the drive's cache.
#endif
  return fsync(handle_) == 0;
}

bool OpenFile::lock() {
  while (flock(handle_, LOCK_EX) != 0) {
    if (errno != EINTR) return false;
  }
  return true;
}

// Only root may give a file away, and some disks keep neither owners nor attributes.
bool OpenFile::adopt_settings(const fs::path& old) {
  struct stat status {};
  if (stat(old.c_str(), &status) != 0) return false;
  const bool has_group = fchown(handle_, status.st_uid, status.st_gid) == 0 ||
                         fchown(handle_, uid_t(-1), status.st_gid) == 0;
#if defined(__linux__)
  fremovexattr(handle_, "system.posix_acl_access");  // The draft has its folder's access list.
  std::string names(XATTR_LIST_MAX, '\0');
  std::string value(XATTR_SIZE_MAX, '\0');
  names.resize(std::max<ssize_t>(0, listxattr(old.c_str(), names.data(), names.size())));
  for (std::size_t at = 0; at < names.size(); at = names.find('\0', at) + 1) {
    const ssize_t size = getxattr(old.c_str(), &names[at], value.data(), value.size());
    if (size >= 0) fsetxattr(handle_, &names[at], value.data(), size, 0);
  }
#elif defined(__APPLE__)
  if (const int source = open(old.c_str(), O_RDONLY | O_CLOEXEC); source >= 0) {
    fcopyfile(source, handle_, nullptr, COPYFILE_ACL | COPYFILE_XATTR);
    close(source);
  }
#endif
  // Another group gets no more than everybody had.
  const mode_t mode = status.st_mode & (has_group ? 07777 : 0707 | (status.st_mode & 07) << 3);
  return fchmod(handle_, mode) == 0 || errno == EPERM || errno == ENOTSUP;
}

bool rename_over(const fs::path& draft, const fs::path& file) {
  if (rename(draft.c_str(), file.c_str()) != 0) return false;
  // The new name lasts once its folder is flushed, which not every file system can do.
  if (const int folder = open(file.parent_path().c_str(), O_RDONLY | O_CLOEXEC); folder >= 0) {
    fsync(folder);
    close(folder);
  }
  return true;
}

#endif

/// The file that a chain of symbolic links ends at. It need not exist.
fs::path behind_links(const fs::path& path, std::error_code& problem) {
  fs::path file = fs::absolute(path, problem);
  for (int links = 0; !problem; ++links) {
    if (std::error_code missing; !fs::is_symlink(file, missing)) break;
    file = file.parent_path() / fs::read_symlink(file, problem);
    if (links == 40) problem = std::make_error_code(std::errc::too_many_symbolic_link_levels);
  }
  return file;
}

/// Sets `draft` once a file of that name has been made, so that the caller can remove it.
std::error_code write_draft(const fs::path& file, bool exists, std::string_view bytes,
                            fs::path& draft) {
  for (int number = 0;; ++number) {
    const fs::path name = file.parent_path() / concat(".gridwend-", number, ".part");
    OpenFile out(name, exists ? OpenFile::new_private : OpenFile::new_shared);
    if (!out.is_open() && last_error() == std::errc::file_exists) continue;
    if (!out.is_open()) return last_error();
    draft = name;
    const bool is_written =
        out.write_at(0, bytes) && (!exists || out.adopt_settings(file)) && out.flush();
    return is_written ? std::error_code() : last_error();
  }
}

/// The file grows first, so that a full disk is met before any old byte is lost.
std::error_code overwrite(const fs::path& file, std::string_view bytes) {
  OpenFile out(file, OpenFile::existing);
  if (!out.is_open() || !out.lock()) return last_error();
  std::error_code problem;
  const std::uintmax_t old_size = fs::file_size(file, problem);
  if (problem) return problem;
  const auto shared = std::size_t(std::min<std::uintmax_t>(old_size, bytes.size()));
  if (!out.write_at(shared, bytes.substr(shared))) {
    problem = last_error();
    out.resize(old_size);
    return problem;
  }
  const bool is_written =
      out.write_at(0, bytes.substr(0, shared)) && out.resize(bytes.size()) && out.flush();
  return is_written ? std::error_code() : last_error();
}

/// Leaves the system's own error, if there was one, in `problem`.
Result<void> replace_once(const fs::path& path, std::string_view bytes, std::error_code& problem) {
  const auto refuse = [&](const std::string& why) {
    return fail(ErrorCode::file_error, "cannot write ", name_of(path), ": ", why);
  };
  std::error_code ignored;
  const fs::path file = behind_links(path, problem);
  if (problem) return refuse(problem.message());
  const fs::file_status status = fs::status(file, ignored);
  const bool exists = fs::exists(status);
  if (exists && !fs::is_regular_file(status)) return refuse("it is not a regular file");
  if (exists && !OpenFile(file, OpenFile::existing).is_open())
    return refuse((problem = last_error()).message());

  fs::path draft;
  problem = write_draft(file, exists, bytes, draft);
  if (draft.empty()) return refuse("its folder is missing, or not writable: " + problem.message());
  if (!problem) {
    const bool has_more_names = fs::hard_link_count(file, ignored) > 1 && !ignored;
    if (!has_more_names && rename_over(draft, file)) return {};
    // A file that is mounted by itself, as in a container, cannot be renamed over either.
    const bool is_pinned = has_more_names || last_error() == std::errc::device_or_resource_busy;
    problem = is_pinned ? overwrite(file, bytes) : last_error();
  }
  fs::remove(draft, ignored);
  if (problem) return refuse(problem.message());
  return {};
}

}  // namespace

Result<void> replace_file(const fs::path& path, std::string_view bytes) {
  for (int attempt = 1;; ++attempt) {
    std::error_code problem;
    Result<void> outcome = replace_once(path, bytes, problem);
    if (outcome || !waits_to_retry(problem, attempt)) return outcome;
  }
}

}  // namespace gridwend::detail
