# shellcheck shell=bash
# What the scripts that build have in common. It is sourced, not run.

root=$(dirname "$(dirname "$(realpath "${BASH_SOURCE[0]}")")")
jobs=${JOBS:-$(nproc)}

# install_packages LIST...: installs what is missing of tools/packages/LIST.txt. Where there is no
# apt, the libraries are the user's to install, and CMake names any that it lacks.
install_packages() {
  command -v apt-get >/dev/null || return 0
  local list wanted=() missing=() apt=(env DEBIAN_FRONTEND=noninteractive apt-get -q)
  for list in "$@"; do
    mapfile -t -O "${#wanted[@]}" wanted <"$root/tools/packages/$list.txt"
  done
  mapfile -t missing < <(printf '%s\n' "${wanted[@]}" | grep -vxFf <(
    dpkg-query -W -f '${db:Status-Status} ${Package}\n' | sed -n 's/^installed //p'))
  ((${#missing[@]} > 0)) || return 0

  echo "Installing ${missing[*]}"
  if ((EUID != 0)); then
    command -v sudo >/dev/null || {
      echo "There is no sudo here. As root, run: apt-get install ${missing[*]}"
      return 1
    }
    apt=(sudo "${apt[@]}")
  fi
  # A source that is out of reach need not be one that these packages come from.
  "${apt[@]}" update || true
  "${apt[@]}" -o DPkg::Lock::Timeout=300 install -y --no-install-recommends "${missing[@]}"
}

# What checks and tests the pages. Any Node.js from version 18 on will do.
install_page_tools() {
  command -v npm >/dev/null || install_packages node
  local folder=$root/tools/page
  [[ $folder/node_modules/.package-lock.json -nt $folder/package-lock.json ]] ||
    npm ci --prefix "$folder" --ignore-scripts --no-audit --no-fund --loglevel error
}

# configure FOLDER [OPTION...]: a new folder gets Ninja, and an old one keeps its generator. The
# Python is the system's, which has the packages of the lists.
configure() {
  CMAKE_GENERATOR=Ninja Python_ROOT_DIR=/usr cmake -S "$root" -B "$1" --log-level=NOTICE "${@:2}"
}

# build FOLDER [OPTION...]: says nothing if there is nothing to do.
build() {
  cmake --build "$1" --parallel "$jobs" "${@:2}" |
    sed -uE '/Re-checking globbed|^ninja: no work to do|Built target /d'
}

# build_sanitized [OPTION...]: with Clang, so that one build serves the tests and the fuzzer.
build_sanitized() {
  install_packages build test sanitize &&
    configure "$root/build/sanitize" -DGRIDSMITH_SANITIZE=ON -DGRIDSMITH_WERROR=ON \
      -DGRIDSMITH_JUMBO=ON -DCMAKE_CXX_COMPILER=clang++ \
      -DCMAKE_BUILD_TYPE=None -DCMAKE_CXX_FLAGS=-O1 &&
    build "$root/build/sanitize" "$@"
}

# run_tests FOLDER [OPTION...]
run_tests() {
  ctest --test-dir "$1" --parallel "$jobs" --output-on-failure --no-tests=error "${@:2}"
}

# alone COMMAND...: waits its turn, so that both ends of a pipe can be tools/run.
alone() {
  {
    flock 9
    "$@" 9<&-
  } 9<"$root/tools"
}
