# shellcheck shell=bash
# Completion for bash. It reads the program's own help, so it cannot fall out of date.
_reins() {
  local word=${COMP_WORDS[COMP_CWORD]} help earlier
  local -a command=("$1")
  help=$("${command[@]}" --help 2>/dev/null)
  for earlier in "${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
    if _reins_subcommands <<<"$help" | grep -qxFe "$earlier"; then
      command+=("$earlier")
      help=$("${command[@]}" --help 2>/dev/null)
    fi
  done
  local choices=
  if [[ $word == -* ]]; then
    choices=$(grep -oE '^  (-[a-z],)?--[a-z-]+' <<<"$help" | grep -oEe '--[a-z-]+')
  elif [[ ${COMP_WORDS[COMP_CWORD - 1]} != -* ]]; then
    choices=$(_reins_subcommands <<<"$help")
  fi
  mapfile -t COMPREPLY < <(compgen -W "$choices" -- "$word")
}

_reins_subcommands() { sed -nE '/^Subcommands:/,$ s/^  ([a-z-]+).*/\1/p'; }

complete -o default -F _reins reins
