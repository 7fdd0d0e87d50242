# shellcheck shell=bash
# Set-up shared by app/run, tests/run and .ci/run. Everything here writes to standard error.

REINS_ROOT=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
REINS_BUILD=$REINS_ROOT/build

# install_packages GROUP...: installs what is missing of those groups.
install_packages() {
  local -a wanted missing as_root=()
  mapfile -t wanted < <(awk -v groups=" $* " 'NF && index(groups, " " $1 " ") { print $2 }' \
    "$REINS_ROOT/resources/packaging/debian-packages.txt" | sort -u)
  if ! command -v dpkg-query >/dev/null; then
    echo "reins: this is not Debian, so install the equivalents of these yourself: ${wanted[*]}" >&2
    return
  fi
  mapfile -t missing < <(comm -23 <(printf '%s\n' "${wanted[@]}") \
    <(dpkg-query -W -f '${db:Status-Status} ${Package}\n' | awk '$1 == "installed" { print $2 }' | sort -u))
  ((${#missing[@]})) || return 0

  echo "reins: installing Debian packages: ${missing[*]}" >&2
  if ((EUID != 0)); then
    if ! command -v sudo >/dev/null; then
      echo "reins: sudo is not installed. As root, run: apt-get install ${missing[*]}" >&2
      return 1
    fi
    as_root=(sudo)
  fi
  "${as_root[@]}" apt-get update -qq >&2
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2 </dev/null
}

# configure PRESET: shows CMake's output only when it fails.
configure() {
  local output
  if ! output=$(cd "$REINS_ROOT" && cmake --preset "$1" 2>&1); then
    echo "$output" >&2
    return 1
  fi
}

# build TARGET: silent when there is nothing to compile.
build() {
  mkdir -p "$REINS_BUILD"
  flock "$REINS_BUILD/.lock" cmake --build "$REINS_BUILD" --parallel "$(nproc)" --target "$1" </dev/null 2>&1 |
    { grep --line-buffered -vE 'no work to do|Re-checking globbed|source revision|Automatic MOC' || true; } >&2
}
