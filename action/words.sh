# shellcheck shell=bash

# split_words TEXT fills the array words as a POSIX shell would split TEXT, with its quotes and backslashes.
# Nothing is expanded, and a line break is a space.
split_words() {
  local text=${1//$'\r'/} word='' quote='' quoted='' char next i
  words=()
  for ((i = 0; i < ${#text}; i++)); do
    char=${text:i:1}
    case $quote$char in
    "''" | '""') quote='' ;;
    "'" | '"') quote=$char quoted=yes ;;
    \\ | \"\\)
      next=${text:i+1:1}
      case $quote$next in
      $'\n' | $'"\n') i=$((i + 1)) ;;
      '""' | \"\\ | '"$' | '"`' | ?) word+=$next quoted=yes i=$((i + 1)) ;;
      *) word+=$char ;;
      esac
      ;;
    ' ' | $'\t' | $'\n') end_word ;;
    *) word+=$char ;;
    esac
  done
  [[ -z $quote ]] || die "the input command has an unclosed $quote"
  end_word
}

# end_word works on the variables of split_words.
end_word() {
  # Passed on as an argument, an operator would make the command fail until the timeout.
  if [[ -z $quoted ]]; then
    case $word in
    '|' | '||' | '&&' | ';' | '<' | '>' | '>>' | '2>&1')
      die "the input command is not run by a shell, so $word does not work; use bash -o pipefail -c '...'"
      ;;
    esac
  fi
  [[ -z $word$quoted ]] || words+=("$word")
  word='' quoted=''
}
