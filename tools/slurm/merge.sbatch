#!/bin/bash
#SBATCH --job-name=gridsmith-merge
#SBATCH --requeue
#SBATCH --open-mode=append
# Runs once every task of every array has succeeded.
set -euo pipefail
program=$1 folder=$2 shards=$3 corpus=$4

files=()
for ((shard = 1; shard <= shards; ++shard)); do
  files+=("$folder/$shard-of-$shards.db")
done
exec "$program" corpus merge --threads "${SLURM_CPUS_PER_TASK:-1}" -- "$corpus" "${files[@]}"
