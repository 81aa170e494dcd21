#include "pipeline/stream.h"

#include <algorithm>
#include <array>
#include <atomic>
#include <chrono>
#include <deque>
#include <memory>
#include <set>

#include "core/output.h"
#include "core/text.h"
#include "pipeline/run.h"
#include "records/csv.h"
#include "records/json_text.h"
#include "records/reader.h"
#include "records/writer.h"

namespace gridsmith::internal {
namespace {

/// Records travel in parcels of about this much work: enough to hide the cost of handing one to a
/// thread, and little enough to share slow puzzles out. Parcels never change the output.
constexpr std::chrono::microseconds kParcelTime(1000);
constexpr size_t kMostParcelRecords = 64;
constexpr size_t kMostParcelBytes = size_t{256} << 10;

/// How far CSV looks ahead for the fields that need a column.
constexpr size_t kColumnSampleRecords = 2000;
constexpr size_t kColumnSampleBytes = size_t{16} << 20;
constexpr size_t kMostExtraColumns = 500;

struct Message {
  std::string place;
  std::string text;
  bool is_warning = false;
  /// It is about the whole output, however many records earn it.
  bool is_given_once = false;
};

struct Parcel {
  std::vector<Entry> entries;
  /// No more input was waiting, so whoever feeds us may be waiting for this.
  bool flush = false;

  std::string output;
  std::vector<Message> messages;
  std::vector<Record> observed;
  Counts counts;
};

class RecordStream {
 public:
  RecordStream(const Batch& batch, const Run& run, const StreamHandler& handler)
      : run_(run),
        handler_(handler),
        reader_(batch.sources, batch.from),
        writer_(batch.format,
                lower_case(batch.format) == "csv" ? sample_columns() : std::vector<std::string>()),
        output_(batch) {}

  Counts run() {
    output_.write(writer_.header());
    run_in_order(run_, [this]() -> Work {
      const std::shared_ptr<Parcel> parcel = read_parcel();
      if (parcel->entries.empty()) return {};
      return [this, parcel]() -> Finish {
        answer_all(*parcel);
        return [this, parcel] { deliver(*parcel); };
      };
    });
    if (counts_.done + counts_.failed > 0) output_.commit();
    output_.flush();
    return counts_;
  }

 private:
  std::vector<std::string> sample_columns() {
    std::vector<std::string> columns;
    const auto add = [&](const std::string& column) {
      if (std::ranges::count(columns, column) == 0) columns.push_back(column);
    };
    for (size_t bytes = 0; sampled_.size() < kColumnSampleRecords && bytes < kColumnSampleBytes;) {
      std::optional<Entry> entry = reader_.next();
      if (!entry) break;
      bytes += entry->json.size();
      sampled_.push_back(std::move(*entry));
      try {
        for (const std::string& column : csv_extra_columns(sampled_.back().read())) {
          if (columns.size() < kMostExtraColumns) add(column);
        }
      } catch (const Error&) {
        // It is reported in its turn.
      }
    }
    if (handler_.names_source) std::ranges::for_each(std::array{"title", "file", "line"}, add);
    std::ranges::for_each(handler_.columns, add);
    return columns;
  }

  std::optional<Entry> next_entry() {
    if (sampled_.empty()) return reader_.next();
    Entry entry = std::move(sampled_.front());
    sampled_.pop_front();
    return entry;
  }

  std::shared_ptr<Parcel> read_parcel() {
    auto parcel = std::make_shared<Parcel>();
    const size_t wanted = parcel_records_;
    parcel->entries.reserve(wanted);
    size_t bytes = 0;
    while (parcel->entries.size() < wanted && bytes < kMostParcelBytes && !parcel->flush) {
      std::optional<Entry> entry = next_entry();
      if (!entry) break;
      bytes += entry->json.size();
      parcel->entries.push_back(std::move(*entry));
      parcel->flush = sampled_.empty() && !reader_.has_buffered();
    }
    return parcel;
  }

  void answer_all(Parcel& parcel) {
    const auto start = std::chrono::steady_clock::now();
    for (const Entry& entry : parcel.entries) answer(entry, parcel);
    const auto spent = std::chrono::steady_clock::now() - start + std::chrono::nanoseconds(1);
    const size_t fitting = parcel.entries.size() * kParcelTime / spent;
    parcel_records_ =
        std::clamp<size_t>(fitting, 1, std::min(2 * parcel_records_, kMostParcelRecords));
    parcel.entries.clear();
  }

  void answer(const Entry& entry, Parcel& parcel) const {
    Record record;
    try {
      record = entry.read();
      if (!entry.warning.empty()) parcel.messages.push_back({entry.place, entry.warning, true});
      if (handler_.names_source) entry.add_source(record);
      Budget budget = run_.budget();
      Reply reply = handler_.respond(record, budget);
      if (reply.text) {
        if (handler_.names_source) parcel.output += source_label(entry.place, record);
        parcel.output += *reply.text;
      } else {
        writer_.append(record, parcel.output, reply.warnings);
      }
      for (std::string& warning : reply.warnings) {
        parcel.messages.push_back(
            {entry.place, std::move(warning), true, writer_.format() == "csv"});
      }
      ++(reply.negative ? parcel.counts.failed : parcel.counts.done);
      if (handler_.observe) parcel.observed.push_back(std::move(record));
    } catch (const BudgetSpent& spent) {
      ++parcel.counts.failed;
      answer_with_error(entry, std::move(record), spent.what(), parcel);
    } catch (const Error& error) {
      ++parcel.counts.unreadable;
      answer_with_error(entry, std::move(record), error.what(), parcel);
    }
  }

  void answer_with_error(const Entry& entry, Record record, const std::string& cause,
                         Parcel& parcel) const {
    parcel.messages.push_back({entry.place, cause});
    if ((writer_.format() != "jsonl" && writer_.format() != "csv") || !entry.is_record) return;
    Record unanswered{.puzzle = record.puzzle, .extra = std::move(record.extra)};
    if (handler_.names_source) entry.add_source(unanswered);
    unanswered.set_extra("error", json_quoted(cat(entry.place, ": ", cause)));
    std::vector<std::string> ignored;
    writer_.append(unanswered, parcel.output, ignored);
  }

  void deliver(const Parcel& parcel) {
    output_.write(parcel.output);
    if (parcel.flush || !parcel.messages.empty()) output_.flush();
    for (const Message& message : parcel.messages) {
      if (message.is_given_once && !warned_.insert(message.text).second) continue;
      run_.report(message.place, message.is_warning ? ": warning: " : ": ", message.text);
    }
    for (const Record& record : parcel.observed) handler_.observe(record);
    counts_.done += parcel.counts.done;
    counts_.failed += parcel.counts.failed;
    counts_.unreadable += parcel.counts.unreadable;
  }

  const Run& run_;
  const StreamHandler& handler_;
  Reader reader_;
  /// Read ahead by sample_columns.
  std::deque<Entry> sampled_;
  RecordWriter writer_;
  Output output_;
  std::atomic<size_t> parcel_records_ = 1;
  std::set<std::string> warned_;
  Counts counts_;
};

}  // namespace

Counts stream_records(const Batch& batch, const Run& run, StreamHandler handler) {
  handler.files.reads_input(batch.sources).writes_output(batch);
  run.warn_of_plain_text(batch);
  return RecordStream(batch, run, handler).run();
}

}  // namespace gridsmith::internal
