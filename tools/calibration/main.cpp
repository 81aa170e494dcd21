#include <cmath>
#include <iostream>

#include <absl/strings/numbers.h>
#include <absl/strings/str_format.h>
#include <rapidjson/document.h>

#include "core/text.h"
#include "fit.h"
#include "proof/proof.h"
#include "records/reader.h"

namespace gridsmith::internal::calibration {
namespace {

constexpr int kFolds = 5;
constexpr size_t kFewestExamples = 50;
constexpr const char* kUsage = R"(Usage: tools/calibrate FILE FIELD [FILE FIELD]...

Measures how well the score ranks labelled puzzles, and fits its weights to them. FILE is JSON
Lines or CSV; FIELD names a number that rises with difficulty, in each record or in its "label".
If a number "players" stands beside it, each puzzle counts that many times.

Example: tools/calibrate timed.csv seconds
)";

std::optional<double> label_of(const Record& record, const std::string& name) {
  for (const Field& field : record.extra) {
    if (field.name != name && field.name != "label") continue;
    rapidjson::Document parsed;
    const Json* value = &parsed.Parse(field.json.c_str());
    if (value->IsObject()) {
      value = json::find(*value, name);
    } else if (field.name != name) {
      continue;
    }
    if (value != nullptr && value->IsNumber()) return value->GetDouble();
    double number = 0;
    if (value != nullptr && value->IsString() && absl::SimpleAtod(value->GetString(), &number))
      return number;
  }
  return std::nullopt;
}

Sample read_sample(const std::string& path, const std::string& field) {
  Sample sample;
  const std::vector<Record> records = read_records({path});
  for (const Record& record : records) {
    const std::optional<double> label = label_of(record, field);
    if (!label) continue;
    Budget budget;
    const Logic& logic = record.puzzle->logic();
    const Solutions solutions = solve(*record.puzzle, budget);
    if (solutions.size() != 1) continue;
    const double players = label_of(record, "players").value_or(1);
    if (!std::isfinite(players) || players <= 0) fail(path, ": players must be above 0");
    sample.push_back({measure_effort(trace(logic, solutions.front(), budget)), *label, players});
  }
  std::cout << cat(path, ": ", sample.size(), " of ", records.size(),
                   " puzzles have one solution and a number in ", field, "\n");
  if (sample.size() < kFewestExamples)
    fail("at least ", kFewestExamples, " such puzzles are needed");
  return sample;
}

/// For each sample, the plain figure and then the one weighted by players.
std::vector<double> agreements(const std::vector<Sample>& samples, const Effort& weights) {
  const std::vector<Sample> plain = unweighted(samples);
  std::vector<double> figures;
  for (size_t i = 0; i < samples.size(); ++i) {
    figures.push_back(agreement(plain[i], weights));
    figures.push_back(agreement(samples[i], weights));
  }
  return figures;
}

std::vector<double> cross_validated(const std::vector<Sample>& samples) {
  std::vector<double> means(2 * samples.size());
  for (int fold = 0; fold < kFolds; ++fold) {
    const Effort weights = fit(part(samples, fold, kFolds, false));
    const std::vector<double> figures = agreements(part(samples, fold, kFolds, true), weights);
    for (size_t i = 0; i < means.size(); ++i) means[i] += figures[i] / kFolds;
  }
  return means;
}

void print_row(std::string_view title, const std::vector<double>& figures) {
  std::cout << absl::StrFormat("%-52s", absl_view(title));
  for (size_t i = 0; i < figures.size(); i += 2)
    std::cout << absl::StrFormat(" %6.3f (%.3f)", figures[i], figures[i + 1]);
  std::cout << "\n";
}

void report(const std::vector<Sample>& samples) {
  const Effort fitted = fit(part(samples, 0, 2, true));
  const std::vector<Sample> unseen = part(samples, 1, 2, true);
  std::cout << "\nSpearman's correlation, a column a file; in brackets, weighted by players\n";
  print_row("shipped weights, all puzzles", agreements(samples, kShippedWeights));
  print_row("shipped weights, even-numbered puzzles", agreements(unseen, kShippedWeights));
  print_row("refitted on the odd-numbered, on the even-numbered", agreements(unseen, fitted));
  print_row(cat("refitted, mean of ", kFolds, "-fold cross-validation"), cross_validated(samples));
  std::cout << "\nWeight      shipped  refitted on the odd-numbered\n";
  for (size_t i = 0; i < fitted.size(); ++i) {
    std::cout << absl::StrFormat("%-12s %6.2f %9.2f\n", kMeasureNames[i], kShippedWeights[i],
                                 fitted[i]);
  }
}

}  // namespace
}  // namespace gridsmith::internal::calibration

int main(int argc, char** argv) try {
  using namespace gridsmith::internal::calibration;
  if (argc < 3 || argc % 2 == 0) {
    std::cerr << kUsage;
    return 2;
  }
  std::vector<Sample> samples;
  for (int i = 1; i < argc; i += 2) samples.push_back(read_sample(argv[i], argv[i + 1]));
  report(samples);
} catch (const std::exception& error) {
  std::cerr << "calibrate: " << error.what() << "\n";
  return 2;
}
