#pragma once

#include <list>
#include <string>

#include "core/output.h"
#include "corpus/corpus.h"
#include "puzzle/request.h"

namespace gridsmith::internal {

/// The request as JSON, which is equal for requests that are the same job. Effort is left out, so
/// that a job can go on with more. A file that an option names is copied into the corpus and goes
/// by its digest, wherever it lay.
std::string store_parameters(Corpus& corpus, const Request& request);

/// Declares the files that the request's options name.
void declare_option_files(FileGuard& files, const Request& request);

/// The request that parameters stand for. Its files are on disk for as long as this lives.
class StoredRequest {
 public:
  StoredRequest(const Corpus& corpus, const std::string& parameters);

  const Request& request() const { return request_; }

 private:
  std::string unpack(const Corpus& corpus, const std::string& digest);

  std::list<Draft> files_;
  Request request_;
};

}  // namespace gridsmith::internal
