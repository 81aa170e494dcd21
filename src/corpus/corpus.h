#pragma once

#include <string>

#include "core/file_guard.h"
#include "corpus/database.h"

namespace gridsmith::internal {

/// The newest format that this release reads, and the one that it writes.
inline constexpr int kCorpusFormat = 3;

/// An SQLite file that is known to be a corpus. The other headers here say what to do with one.
///
/// It has a write-ahead log only while a writer has it open. At rest it is one plain file, which
/// any program can read from a read-only folder.
class Corpus : public Database {
 public:
  /// Only the last two make a file that is not there. The last is for storage that machines share,
  /// where a log does not work.
  enum class Access { kRead, kWrite, kCreate, kCreateWithoutLog };

  /// Throws an Error that names a missing, foreign, damaged or newer file, and leaves it untouched.
  /// `files` are the command's others, which the corpus must be apart from.
  Corpus(const std::string& path, Access wanted, FileGuard files = {});
  ~Corpus();

  /// Opening a file to write brings it up to kCorpusFormat, but a reader leaves it as it is. So
  /// this gives a reader's SELECT the column, or its value in the formats that lack it.
  std::string_view since_format(int format, std::string_view column,
                                std::string_view before) const {
    return format_ >= format ? column : before;
  }

 private:
  Access access_;
  int format_ = 0;
};

/// The files that SQLite keeps beside a corpus.
std::vector<std::string> corpus_logs(const std::string& path);

/// Declares a corpus and its logs.
void declare_corpus(FileGuard& files, const std::string& path, Corpus::Access wanted);

}  // namespace gridsmith::internal
