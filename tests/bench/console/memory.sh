#!/usr/bin/env bash
# Prints the console's resident memory each minute, while it is driven for 10 s in each.
# Usage, on an X display: memory.sh REINS [MINUTES]
set -euo pipefail
folder=$(mktemp -d)
XDG_CONFIG_HOME=$folder "$1" --session "$folder/memory.reins" &
console=$!
trap 'kill "$console"; wait "$console"; rm -r "$folder"' EXIT
xdotool search --sync --onlyvisible --name Reins sleep 2 >/dev/null

for minute in $(seq "${2:-30}"); do
  # By key code: Space with W, then Enter for the next attempt.
  xdotool keydown 65 keydown 25 sleep 10 keyup 25 keyup 65 sleep 1 key 36 sleep 49
  awk -v minute="$minute" '/VmRSS/ { printf "minute %d: %.1f MiB\n", minute, $2 / 1024 }' "/proc/$console/status"
done
