#compdef kiln kiln-player
# Commands, options and their values are read from --help.

local -a asked commands lines specifications
local line
asked=($words[1])

if [[ $service == kiln ]]; then
  commands=(${(fu)"$(LC_ALL=C $asked --help | sed -n 's/^  kiln \([a-z][a-z]*\) .*/\1/p')"})
  if (( CURRENT == 2 )); then
    _alternative "commands:command:($commands)" 'projects:project:_files'
    return
  fi
  # Anything but a command would open the editor.
  if (( ! $commands[(Ie)$words[2]] )); then
    _files
    return
  fi
  asked+=($words[2])
  shift words
  (( CURRENT-- ))
fi

lines=(${(f)"$(LC_ALL=C $asked --help)"})
for line in $lines; do
  [[ $line =~ '^  (-., )?(--[a-z-]+)(=([^ ]+))? +(.*)$' ]] || continue
  local option=$match[2] value=$match[4] meaning=${match[5]//[\[\]]/}
  if [[ -z $value ]]; then
    specifications+=("${option}[$meaning]")
  elif [[ $value == *'|'* ]]; then
    specifications+=("${option}=[$meaning]:value:(${value//|/ })")
  else
    specifications+=("*${option}=[$meaning]:${value//:/}:_files")
  fi
done
_arguments $specifications '*:file:_files'
