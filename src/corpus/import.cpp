#include "corpus/import.h"

#include "core/text.h"
#include "corpus/appender.h"
#include "pipeline/batch.h"

namespace gridsmith::internal {
namespace {

class Importer {
 public:
  Importer(Corpus& corpus, const ImportOptions& options) : appender_(corpus), options_(options) {}

  /// Runs on any thread.
  Finish examine(const Entry& entry) {
    try {
      Record record = entry.read();
      Budget budget = options_.budget;
      solve_and_grade(record, budget);
      if (record.solution() != nullptr || options_.near_misses) {
        Row row = to_row(record);
        parse_row(row);  // Throws rather than store what could not be read back.
        return [this, row = std::move(row)] { store(row); };
      }
      const char* count = record.solutions->empty() ? "no solution" : "several solutions";
      return leave_out(entry, cat("the puzzle has ", count), imported_.rejected);
    } catch (const BudgetSpent& spent) {
      return leave_out(entry, spent.what(), imported_.rejected);
    } catch (const Error& fault) {
      return leave_out(entry, fault.what(), imported_.unreadable);
    }
  }

  Imported finish() {
    imported_.added += appender_.commit(true);
    imported_.duplicates = offered_ - imported_.added;
    return imported_;
  }

 private:
  void store(const Row& row) {
    ++offered_;
    appender_.add(row);
    if (appender_.due()) imported_.added += appender_.commit(false);
  }

  Finish leave_out(const Entry& entry, std::string_view why, int64_t& tally) const {
    return [this, &tally, message = cat(entry.place, ": ", why)] {
      ++tally;
      if (options_.report) options_.report(message);
    };
  }

  Appender appender_;
  const ImportOptions& options_;
  Imported imported_;
  int64_t offered_ = 0;
};

}  // namespace

Imported import_records(const std::string& path, Reader& reader, const ImportOptions& options) {
  Corpus corpus(path, Corpus::Access::kCreate, FileGuard().reads_input(reader.sources()));
  Importer importer(corpus, options);
  run_in_order(options.threads, [&]() -> Work {
    std::optional<Entry> next = reader.next();
    if (!next) return {};
    return [&importer, entry = std::move(*next)] { return importer.examine(entry); };
  });
  return importer.finish();
}

}  // namespace gridsmith::internal
