# shellcheck shell=bash
# Completes from the programs' own help, so it never falls behind them.
_tensorscope() {
  local word=${COMP_WORDS[COMP_CWORD]} command=() choices=
  if [[ ${COMP_WORDS[0]} == *-cli && $COMP_CWORD -gt 1 ]]; then
    command=("${COMP_WORDS[1]}")
    [[ ${command[0]} != font && ${command[0]} != cache || $COMP_CWORD -eq 2 ]] || command+=("${COMP_WORDS[2]}")
  fi
  local help
  help=$("${COMP_WORDS[0]}" "${command[@]}" --help 2>/dev/null)
  if [[ $word == -* ]]; then
    choices=$(grep -E '^  -' <<<"$help" | cut -c1-29 | grep -oE -- '--[a-z0-9-]+')
  else
    choices=$(sed -nE 's/^  ([a-z]+) .*/\1/p' <<<"$help")
  fi
  mapfile -t COMPREPLY < <(compgen -W "$choices" -- "$word")
}
complete -o default -F _tensorscope tensorscope tensorscope-cli
