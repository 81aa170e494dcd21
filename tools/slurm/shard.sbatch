#!/bin/bash
#SBATCH --job-name=gridsmith-shard
#SBATCH --requeue
#SBATCH --open-mode=append
# One task of the array. It has a file of its own, as SQLite cannot share one between machines.
set -uo pipefail
program=$1 folder=$2 shards=$3
shift 3

"$program" generate "$@" --threads "${SLURM_CPUS_PER_TASK:-1}" \
  --shard "$SLURM_ARRAY_TASK_ID/$shards" --corpus "$folder/$SLURM_ARRAY_TASK_ID-of-$shards.db"
status=$?
# 1 only means that this shard fell short, which the merge makes up or reports.
exit $((status == 1 ? 0 : status))
