#!/bin/bash
#SBATCH --job-name=gridsmith-shard
#SBATCH --requeue
#SBATCH --open-mode=append
# One task of an array. It has a file of its own, as SQLite cannot share one between machines.
set -uo pipefail
program=$1 folder=$2 shards=$3 shard=$(($4 + SLURM_ARRAY_TASK_ID))
shift 4

"$program" generate "$@" --threads "${SLURM_CPUS_PER_TASK:-1}" \
  --shard "$shard/$shards" --corpus "$folder/$shard-of-$shards.db"
status=$?
# 1 only means that this shard fell short, which the merge makes up or reports.
exit $((status == 1 ? 0 : status))
