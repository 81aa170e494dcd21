#include <chrono>
#include <csignal>
#include <filesystem>
#include <future>
#include <thread>

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include "corpus/select.h"
#include "support/workbench.h"

namespace gridsmith::internal::testing {
namespace {

constexpr int kJobCount = 3000;
const std::string kJob = cat("generate futoshiki --size 5 --level easy --count ", kJobCount);

/// Runs a command, sends it `signal` after `delay`, and says whether that is what ended it.
bool cut_off(Words command, int signal, std::chrono::microseconds delay) {
  std::vector<char*> arguments;
  for (std::string& word : command) arguments.push_back(word.data());
  arguments.push_back(nullptr);
  // The tests may have been started in the background, where Ctrl-C is ignored.
  const auto handler = std::signal(SIGINT, SIG_DFL);
  posix_spawn_file_actions_t files;
  posix_spawn_file_actions_init(&files);
  posix_spawn_file_actions_addopen(&files, STDERR_FILENO, "/dev/null", O_WRONLY, 0);
  pid_t child = 0;
  const int failure = posix_spawn(&child, arguments[0], &files, nullptr, arguments.data(), environ);
  posix_spawn_file_actions_destroy(&files);
  std::signal(SIGINT, handler);
  if (failure != 0) fail("cannot start ", command[0]);

  std::this_thread::sleep_for(delay);
  kill(child, signal);
  int status = 0;
  waitpid(child, &status, 0);
  EXPECT_TRUE(WIFSIGNALED(status) ? WTERMSIG(status) == signal : WEXITSTATUS(status) == 0);
  return WIFSIGNALED(status);
}

/// Cuts a command off later and later until it gets to its end. Calls `inspect` after each cut.
void cut_off_until_done(const Words& command, int signal, const std::function<void()>& inspect) {
  for (int delay = 1000; cut_off(command, signal, std::chrono::microseconds(delay));) {
    inspect();
    delay += delay / 5;
  }
}

TEST(Survival, AJobCutOffAnywhereEndsAsAnUnbrokenOne) {
  const Workbench bench;
  const std::string unbroken = bench.output(kJob + " --seed 1 --format jsonl");
  for (const int signal : {SIGKILL, SIGINT}) {
    const std::string name = cat(signal, ".db");
    const std::string command = cat(kJob, " --seed 1 --corpus @", name);
    cut_off_until_done(bench.words(command), signal, [&] {
      if (!std::filesystem::exists(bench.path(name))) return;
      EXPECT_TRUE(unbroken.starts_with(bench.exported(name)));
    });
    EXPECT_THAT(bench.attempt(command).err, HasSubstr("already complete"));
    EXPECT_TRUE(bench.exported(name) == unbroken);
    EXPECT_TRUE(bench.output(command + " --format jsonl") == unbroken);
  }
  bench.output(cat("corpus check @", SIGKILL, ".db"));
}

TEST(Survival, AMergeCutOffAnywhereCanBeRunAgain) {
  const Workbench bench;
  const std::string job = "generate futoshiki --size 4 --level easy --count 1500 --seed 2";
  bench.output(job + " --shard 1/2 --corpus @1.db");
  bench.output(job + " --shard 2/2 --corpus @2.db");
  cut_off_until_done(bench.words("corpus merge @all.db @2.db @1.db"), SIGKILL, [] {});
  EXPECT_TRUE(sorted_lines(bench.exported("all.db")) ==
              sorted_lines(bench.output(job + " --format jsonl")));
}

TEST(Survival, ASignalLeavesNoDraft) {
  for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
    for (const char* command : {"convert -o out <>pipe", "generate sudoku --count 999999999 -o out",
                                "generate sudoku --count 999999999 -o out --corpus a.db"}) {
      const Workbench bench;
      const Finished ended = bench.shell(
          cat("mkfifo pipe; env --default-signal gridsmith ", command, " &\n",
              "until compgen -G 'out.*.part' || ! kill -0 $!; do sleep 0.01; done; kill -", signal,
              " $!; wait $!"));
      EXPECT_EQ(ended.status, 128 + signal) << command << ended.err;
      EXPECT_THAT(bench.shell("ls").out, ::testing::AnyOf("pipe\n", "a.db\npipe\n")) << command;
    }
  }
}

TEST(Survival, AFullDiskLosesNothing) {
  const Workbench bench;
  const std::string unbroken = bench.output(kJob + " --seed 3 --format jsonl");
  const std::string command = kJob + " --seed 3 --corpus @full.db";
  for (const int kilobytes : {10, 70, 200, 500}) {
    Words limited = bench.words(command);
    limited.insert(limited.begin(), {"prlimit", cat("--fsize=", kilobytes * 1000)});
    const Finished finished = run(limited);
    EXPECT_EQ(finished.status, 2);
    EXPECT_THAT(finished.err, HasSubstr("full.db"));
    if (std::filesystem::exists(bench.path("full.db"))) {
      EXPECT_TRUE(unbroken.starts_with(bench.exported("full.db")));
    }
  }
  bench.output(command);
  EXPECT_TRUE(bench.exported("full.db") == unbroken);
}

TEST(Survival, WritersAndAReaderShareAFile) {
  const Workbench bench;
  const auto start = [&](int seed) {
    return std::async(std::launch::async, [&bench, seed] {
      bench.output(cat(kJob, " --seed ", seed, " --corpus @shared.db"));
    });
  };
  std::array writers = {start(4), start(4), start(5)};
  int64_t seen = 0;
  for (const auto& writer : writers) {
    while (writer.wait_for(std::chrono::milliseconds(50)) != std::future_status::ready) {
      if (!std::filesystem::exists(bench.path("shared.db"))) continue;
      Corpus reader(bench.path("shared.db"), Corpus::Access::kRead);
      const int64_t before = std::exchange(seen, count_records(reader, {}));
      EXPECT_GE(seen, before);
    }
  }
  EXPECT_TRUE(sorted_lines(bench.exported("shared.db")) ==
              sorted_lines(bench.output(kJob + " --seed 4 --format jsonl") +
                           bench.output(kJob + " --seed 5 --format jsonl")));
}

}  // namespace
}  // namespace gridsmith::internal::testing
