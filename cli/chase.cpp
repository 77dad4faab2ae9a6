#include <chrono>
#include <memory>
#include <sstream>
#include <thread>

#include <CLI/CLI.hpp>

#include "base/errors.hpp"
#include "cli/chase_report.hpp"

namespace gridwend::cli {
namespace {

struct ChaseRequest {
  std::string path;
  ChaseFileOptions reading;
  bool animate = false;
  double speed = 1;
  OutputOptions output;
};

/// Shows the floors now and then: over the last frame in a terminal, and else one after another.
class Animation {
 public:
  Animation(Console& console, double speed) : console_(console), speed_(speed) {}

  void show(const ChaseReport& report) {
    const bool is_terminal = console_.columns > 0;
    const Milliseconds now = report.scene.pursuit().time();
    if (now < next_frame_) return;
    next_frame_ = now + (is_terminal ? Milliseconds(100 * speed_) : 1000);

    std::ostringstream frame;
    Console draft{frame, console_.err, console_.colour, false, console_.columns, console_.rows - 2};
    frame << (is_terminal ? "\x1b[H\x1b[J" : "\n") << now << " ms\n";
    print_floors(report.scene, draft);
    if (!report.events.empty()) frame << describe(report.events.back(), report.scene) << '\n';
    if (is_terminal) {
      std::this_thread::sleep_until(start_ +
                                    std::chrono::duration<double, std::milli>(now / speed_));
    }
    console_.out << frame.str() << std::flush;
  }

 private:
  Console& console_;
  double speed_;
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
  Milliseconds next_frame_ = 0;
};

Result<void> run_chase(const ChaseRequest& request, Console& console) {
  Result<ChaseScene> scene = read_chase_scene(request.path, request.reading);
  if (!scene) return scene.error();
  ChaseReport report(*scene);
  Animation animation(console, request.speed);
  while (!scene->is_over()) {
    if (request.animate) animation.show(report);
    if (const Result<void> outcome = scene->advance(); !outcome)
      return detail::fail(outcome.error().code, request.path, ": ", outcome.error().message);
    report.observe();
  }
  return print_chase(report, request.output, console);
}

Action define_chase(CLI::App& command) {
  const auto request = std::make_shared<ChaseRequest>();
  command.add_option("scene", request->path, "A JSON scene: floors, ways, hunters and a script")
      ->type_name("FILE")
      ->required();
  CLI::Option* animate =
      command.add_flag("--animate", request->animate, "Play it in the terminal first");
  command.add_option("--speed", request->speed, "Of the animation (default: 1, real time)")
      ->type_name("TIMES")
      ->check(CLI::Range(0.1, 10'000.0))
      ->needs(animate);
  command.add_option("--max-file-bytes", request->reading.max_file_bytes,
                     "Refuse a longer file (default: 256 MiB)");
  add_output_options(command, request->output);
  animate->excludes("--format");
  command.footer("Example:\n  gridwend chase examples/scenes/lift.json --animate --speed 4");
  return [request](Console& console) { return run_chase(*request, console); };
}

const Command chase_command("chase", "Play a chase between floors", define_chase);

}  // namespace
}  // namespace gridwend::cli
