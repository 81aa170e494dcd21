#include "pipeline/generate.h"

#include <atomic>
#include <bit>
#include <chrono>
#include <memory>

#include <tbb/parallel_pipeline.h>

#include "pipeline/candidate.h"
#include "pipeline/memo.h"
#include "pipeline/run.h"

namespace gridsmith::internal {
namespace {

/// After this many duplicates in a row, under a thousandth of new drafts would be distinct.
constexpr int64_t kDuplicateLimit = 3000;
/// One spent budget may be bad luck. A job ends once so many indexes in a row have spent theirs,
/// or, if it has yet to deliver, once they have spent so many standard budgets between them.
constexpr int64_t kFailureLimit = 8;
constexpr double kBudgetsForTheFirst = 3;

/// The pipeline's token: neighbouring indexes, enough of them to outweigh the cost of passing it.
struct Token {
  std::vector<Candidate> candidates;
  std::vector<std::string> formatted;
  std::chrono::steady_clock::time_point begun = std::chrono::steady_clock::now();
};
using TokenPtr = std::shared_ptr<Token>;

class JobRun {
 public:
  JobRun(const Job& job, const Run& run, Destination& destination, Progress from)
      : job_(job), run_(run), destination_(destination), outcome_{from, ""} {
    uint64_t& next = outcome_.progress.next_index;
    next = std::max<uint64_t>(next, job.shard.number - 1);
  }

  Outcome run(int threads) {
    for (give_up_if_stuck(); !stopped_ && indexes_wanted() > 0;) {
      // As many indexes as puzzles are missing, so that none is made in vain, unless they fail.
      const bool failing = outcome_.progress.failures_in_a_row > 0 && job_.shard.count == 1;
      to_issue_ = std::max<int64_t>(indexes_wanted(), failing ? threads : 0);
      next_to_issue_ = outcome_.progress.next_index;
      if (threads == 1) {
        run_alone();
      } else {
        run_.on_threads([&] { run_pipeline(threads); });
      }
      fault_.rethrow();
    }
    if (outcome_.shortfall.empty() && indexes_wanted() > 0) {
      outcome_.shortfall = run_.why_stopped();
      outcome_.cancelled = true;
    }
    if (job_.shard.count > 1 && outcome_.shortfall.empty() && failures_ > 0) {
      outcome_.shortfall = cat("the search budget was spent on ", counted(failures_, "puzzle"));
    }
    destination_.checkpoint(outcome_.progress);
    return outcome_;
  }

 private:
  int64_t indexes_wanted() const { return internal::indexes_wanted(job_, outcome_.progress); }

  using Stage = void (Candidate::*)();

  void run_alone() {
    while (const TokenPtr token = next_token(1)) {
      for (const Stage stage : {&Candidate::draft, &Candidate::grade, &Candidate::prove}) {
        advance(*token, stage);
      }
      unless_stopped([&] { format_all(*token); });
      unless_stopped([&] { deliver(*token); });
    }
  }

  void run_pipeline(int threads) {
    const auto serial = tbb::filter_mode::serial_in_order;
    const auto issue = [&](tbb::flow_control& control) {
      TokenPtr token = next_token(threads);
      if (!token) control.stop();
      return token;
    };
    const auto filter = [this](Stage stage) {
      return tbb::make_filter<TokenPtr, TokenPtr>(tbb::filter_mode::parallel,
                                                  [this, stage](TokenPtr token) {
                                                    advance(*token, stage);
                                                    return token;
                                                  });
    };
    const auto format = [&](TokenPtr token) {
      unless_stopped([&] { format_all(*token); });
      return token;
    };
    const auto write = [&](const TokenPtr& token) { unless_stopped([&] { deliver(*token); }); };
    tbb::parallel_pipeline(
        16 * threads, tbb::make_filter<void, TokenPtr>(serial, issue) & filter(&Candidate::draft) &
                          filter(&Candidate::grade) & filter(&Candidate::prove) &
                          tbb::make_filter<TokenPtr, TokenPtr>(tbb::filter_mode::parallel, format) &
                          tbb::make_filter<TokenPtr, void>(serial, write));
  }

  void advance(Token& token, Stage stage) {
    for (Candidate& candidate : token.candidates) unless_stopped([&] { (candidate.*stage)(); });
  }

  template <class Task>
  void unless_stopped(const Task& task) {
    fault_.attempt([&] {
      try {
        if (!stopped_) task();
      } catch (const Cancelled&) {
        // A caller's callback may have limits of its own.
        if (!should_stop_()) throw;
        stopped_ = true;
      }
    });
    if (fault_.happened()) stopped_ = true;
  }

  /// Null once there is no more to issue.
  TokenPtr next_token(int threads) {
    if (run_.should_stop()) stopped_ = true;
    if (stopped_ || to_issue_ == 0) return nullptr;
    const int64_t size = std::clamp<int64_t>(to_issue_ / (4 * threads), 1, token_size_);
    auto token = std::make_shared<Token>();
    token->candidates.reserve(size);
    for (int64_t i = 0; i < size; ++i, next_to_issue_ += job_.shard.count) {
      token->candidates.emplace_back(job_.plan, job_.seed, next_to_issue_, &should_stop_);
      if (run_.memo == nullptr) continue;
      if (auto made = run_.memo->find(memo_key(next_to_issue_))) {
        token->candidates.back().recall(*std::move(made));
      }
    }
    to_issue_ -= size;
    return token;
  }

  Memo::Key memo_key(uint64_t index) const {
    const Request& request = job_.plan.request;
    return {cat(job_.plan.parameters, job_.seed, " ", std::bit_cast<uint64_t>(request.effort),
                request.admits_easy ? " or easy" : "", request.fair ? "" : " unfair"),
            index};
  }

  void format_all(Token& token) {
    token.formatted.reserve(token.candidates.size());
    for (const Candidate& candidate : token.candidates) {
      const Record* record = candidate.record();
      token.formatted.push_back(record != nullptr ? destination_.format(*record) : "");
    }
    // The clock only sizes the tokens, to about a millisecond; it decides nothing that is written.
    const std::chrono::duration<double, std::milli> took =
        std::chrono::steady_clock::now() - token.begun;
    const double fitting = static_cast<double>(token.candidates.size()) / (took.count() + 1e-3);
    token_size_ = static_cast<int64_t>(std::clamp(fitting, 1.0, 64.0));
  }

  void deliver(const Token& token) {
    Progress& progress = outcome_.progress;
    for (size_t i = 0; i < token.candidates.size() && !stopped_ && indexes_wanted() > 0; ++i) {
      const Record* record = token.candidates[i].record();
      if (run_.memo != nullptr) run_.memo->add(memo_key(token.candidates[i].index()), record);
      if (record == nullptr) {
        ++progress.failures_in_a_row;
        ++failures_;
      } else if (destination_.keep(*record, token.formatted[i])) {
        progress = {.delivered = progress.delivered + 1};
      } else {
        ++progress.duplicates_in_a_row;
        progress.failures_in_a_row = 0;
      }
      progress.next_index = token.candidates[i].index() + job_.shard.count;
      give_up_if_stuck();
    }
    if (job_.on_progress) job_.on_progress(progress.delivered, job_.share());
    if (!stopped_ && (!destination_.checkpoint(progress) || indexes_wanted() <= 0)) stopped_ = true;
  }

  void give_up_if_stuck() {
    const Progress& progress = outcome_.progress;
    if (indexes_wanted() <= 0) return;
    const Request& request = job_.plan.request;
    const double spent =
        budget_share(request.size) * static_cast<double>(progress.failures_in_a_row);
    if (!job_.plan.obstacle.empty()) {
      stop(job_.plan.obstacle);
    } else if (progress.next_index >= job_.index_limit) {
      stop("the limit on indexes was reached");
    } else if (progress.duplicates_in_a_row >= kDuplicateLimit) {
      stop(cat("distinct puzzles ran out: the last ", kDuplicateLimit, " ", puzzle_wanted(request),
               " puzzles were all duplicates"));
    } else if (progress.failures_in_a_row >= kFailureLimit ||
               (progress.delivered == 0 && spent >= kBudgetsForTheFirst)) {
      stop(none_found(request));
    }
  }

  void stop(std::string why) {
    outcome_.shortfall = std::move(why);
    stopped_ = true;
  }

  const Job& job_;
  const Run& run_;
  const ShouldStop should_stop_ = [this] { return stopped_ || run_.should_stop(); };
  Destination& destination_;
  Outcome outcome_;
  int64_t failures_ = 0;
  int64_t to_issue_ = 0;
  uint64_t next_to_issue_ = 0;
  std::atomic<int64_t> token_size_ = 1;
  std::atomic<bool> stopped_ = false;
  FirstFault fault_;
};

}  // namespace

std::string none_found(const Request& request) {
  return cat("the search budget was spent without finding a fitting ", puzzle_wanted(request),
             "; try another size, level or options, or raise --effort");
}

int64_t indexes_wanted(const Job& job, const Progress& progress) {
  if (job.shard.count == 1) return job.count - progress.delivered;
  const int64_t span = job.count - static_cast<int64_t>(progress.next_index);
  return (span + job.shard.count - 1) / job.shard.count;
}

Outcome run_job(const Job& job, const Run& run, Destination& destination, Progress from) {
  return JobRun(job, run, destination, from).run(run.threads());
}

Outcome run_job(const Job& job, const Run& run, const std::function<void(const Record&)>& deliver) {
  IdSet seen;
  FirstSeen destination(seen, deliver);
  return run_job(job, run, destination);
}

}  // namespace gridsmith::internal
