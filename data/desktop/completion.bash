# shellcheck shell=bash
# Completion for kiln and kiln-player. Commands, options and their values are read from --help.

# _kiln_help PROGRAM [COMMAND]
_kiln_help() {
  LC_ALL=C "$@" --help 2>/dev/null
}

_kiln() {
  local word=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]} asked=("$1") words=
  # Bash splits --option=value at the sign.
  [[ $previous == = ]] && previous=${COMP_WORDS[COMP_CWORD - 2]}
  [[ $word == = ]] && word=

  if [[ $1 != *kiln-player ]] && ((COMP_CWORD == 1)); then
    words="$(_kiln_help "$1" | sed -n 's/^  kiln \([a-z][a-z]*\) .*/\1/p' | uniq) --help --version"
  else
    if [[ $1 != *kiln-player ]]; then
      # Anything but a command would open the editor.
      _kiln_help "$1" | grep -qF -- "  kiln ${COMP_WORDS[1]} " || return 0
      asked+=("${COMP_WORDS[1]}")
    fi
    if [[ $word == -* ]]; then
      words=$(_kiln_help "${asked[@]}" | sed -n 's/^  \(-., \)\{0,1\}\(--[a-z-]*\).*/\2/p')
    elif [[ $previous =~ ^--[a-z-]+$ ]]; then
      words=$(_kiln_help "${asked[@]}" | sed -n "s/.* $previous=\([a-z0-9-]*|[a-z0-9|-]*\) .*/\1/p" | tr '|' ' ')
    fi
  fi
  mapfile -t COMPREPLY < <(compgen -W "$words" -- "$word")
}

# With no match, file names are offered.
complete -o default -F _kiln kiln kiln-player
