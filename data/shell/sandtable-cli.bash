# shellcheck shell=bash
# Completion for sandtable-cli. Commands and flags come from its own help, so they stay in step.

_sandtable_cli_help() {
  LC_ALL=C "$@" --help 2>/dev/null
}

# The words that may follow a flag or command; none means a file or free text.
_sandtable_cli_values() {
  case $1 in
  --paper) echo a4 letter a3 ;;
  --encoding) echo utf-8 utf-16le windows-125{0..7} macintosh ibm850 cp932 gb18030 big5 cp949 ;;
  --kind) echo card published briefings setup map counters platoon rules log terrain relief all ;;
  --rules | --against)
    echo suppression leader-roll hex-artillery command-dice morschauser morschauser-original \
      suppression-draft buckets cards flanks none
    ;;
  odds) echo melee scatter fire rally command sniper ;;
  schema) echo scenario rules game ;;
  esac
}

_sandtable_cli() {
  local program=$1 word=$2 previous=$3 words

  if ((COMP_CWORD == 1)); then
    words="--help --version $(_sandtable_cli_help "$program" | sed -n 's/^  \([a-z-]*\) .*/\1/p')"
  elif [[ $word == -* ]]; then
    words=$(_sandtable_cli_help "$program" "${COMP_WORDS[1]}" |
      sed -n 's/^  \(-., \)\{0,1\}\(--[a-z-]*\).*/\2/p')
  elif [[ $previous == -* ]] || ((COMP_CWORD == 2)); then
    words=$(_sandtable_cli_values "$previous")
  fi
  mapfile -t COMPREPLY < <(compgen -W "${words-}" -- "$word")
}

complete -o default -F _sandtable_cli sandtable-cli
