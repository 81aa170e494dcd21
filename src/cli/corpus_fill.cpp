#include "cli/corpus_fill.h"

#include "cli/command.h"
#include "cli/interruption.h"
#include "core/text.h"

namespace gridsmith::internal::cli {

Outcome generate_into(Corpus& corpus, Job job, bool seed_given, FillOptions options,
                      ProgressBar& bar) {
  if (!seed_given) {
    job.seed = remembered_seed(corpus, job.plan, job.seed);
    report(cat("seed ", job.seed));
  }
  options.on_progress = [&](const Progress& progress) { bar.show(progress.delivered); };
  const Filled filled = fill_corpus(corpus, job, options);
  bar.clear();

  std::string summary = cat("added ", counted(filled.added, "puzzle"), " to ", corpus.name());
  if (Interruption::pending()) {
    summary += "; run the same command again to finish";
  } else if (filled.added == 0 && filled.outcome.shortfall.empty()) {
    summary += ": this job is already complete; for more, give a larger --count or another --seed";
  }
  report(summary);
  return filled.outcome;
}

}  // namespace gridsmith::internal::cli
