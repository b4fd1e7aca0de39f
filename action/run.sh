#!/usr/bin/env bash
# Runs condcheck with the action's inputs, which arrive as INPUT_* variables, and publishes what it found.
set -euo pipefail
scripts=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
# shellcheck source=action/lib.sh
. "$scripts/lib.sh"
# shellcheck source=action/words.sh
. "$scripts/words.sh"

check_flags=(
  fail-on strict namespace kind selector expect default-namespace only-expected baseline allow-empty allow-incomplete
  config policy no-builtin-policies policy-timeout limit now stuck-after grace report verbose no-logs
)
wait_flags=(timeout interval settle command-timeout save-snapshot)
statuses=(Missing Degraded Unknown Progressing Suspended Healthy Unchecked)
formats=(json sarif junit markdown html)

report_file() {
  case $1 in
  junit) echo "$reports/condcheck.xml" ;;
  markdown) echo "$reports/condcheck.md" ;;
  *) echo "$reports/condcheck.$1" ;;
  esac
}

# input NAME prints an input's lines, trimmed and without the empty ones.
input() {
  local variable
  variable=INPUT_$(tr 'a-z-' 'A-Z_' <<<"$1")
  sed -e 's/^[[:space:]]*//' -e 's/[[:space:]]*$//' -e '/^$/d' <<<"${!variable:-}"
}

# switch NAME prints an input in lower case, since YAML also spells a boolean True.
switch() { input "$1" | tr '[:upper:]' '[:lower:]'; }

# add_lines PREFIX TEXT adds one argument for each line.
add_lines() {
  local line
  while IFS= read -r line; do
    [[ -z $line ]] || arguments+=("$1$line")
  done <<<"$2"
}

read_inputs() {
  local name paths words
  for name in annotations summary upload-sarif; do
    require_boolean "$name" "$(switch "$name")"
  done
  paths=$(input paths)
  split_words "${INPUT_COMMAND:-}"
  if ((${#words[@]} > 0)); then
    [[ -z $paths ]] || die "set either the input paths or the input command, not both"
    arguments=(wait)
  else
    [[ -n $paths ]] || die "set the input paths to judge a dump, or the input command to wait on a cluster"
    for name in "${wait_flags[@]}"; do
      [[ -z $(input "$name") ]] || die "the input $name needs the input command"
    done
    arguments=(check)
  fi
  for name in "${check_flags[@]}" "${wait_flags[@]}"; do
    add_lines "--$name=" "$(input "$name")"
  done
  for name in "${formats[@]}"; do
    arguments+=("--report=$name=$(report_file "$name")")
  done
  arguments+=("--report=github=$work/annotations" --format=text -- ${words[@]+"${words[@]}"})
  add_lines '' "$paths"
}

# judge runs condcheck in the background: a cancelled job signals only this script, and bash runs
# no trap while a command is in the foreground.
judge() {
  trap 'kill -TERM "$(cat "$work/pid")" 2>/dev/null || true' INT TERM
  {
    # Git Bash would rewrite arguments that look like POSIX paths.
    MSYS2_ARG_CONV_EXCL='*' "$binary" "${arguments[@]}" </dev/null 2>&1 &
    echo $! >"$work/pid"
    wait $! && echo 0 >"$work/code" || echo $? >"$work/code"
  } | tee "$work/log" &
  # A signal ends the wait, but the final reports are still to come.
  until wait; do :; done
  trap - INT TERM
}

publish() {
  if [[ $(switch annotations) == true && -f $work/annotations ]]; then
    sed -n '/^::/p' "$work/annotations"
  fi
  if [[ $(switch summary) == true && -f $(report_file markdown) ]]; then
    cat "$(report_file markdown)" >>"$GITHUB_STEP_SUMMARY"
  fi
}

# report_field NAME prints a top-level field of the JSON report, which has one on each line.
report_field() {
  [[ ! -f $(report_file json) ]] || sed -n -e "/^  \"$1\": /{" -e 's/^[^:]*: //p' -e q -e '}' "$(report_file json)"
}

# finish sets every output, however the script ends. Only a verdict ends it with a code other than 2.
finish() {
  local status=Error summary name count file
  [[ $exit_code == 2 ]] || status=$(report_field status | tr -d '",')
  summary=$(report_field summary)
  {
    echo "status=$status"
    echo "exit-code=$exit_code"
    for name in "${statuses[@]}"; do
      count=$(sed -n "s/.*\"$name\":\([0-9]*\).*/\1/p" <<<"$summary")
      echo "$(tr '[:upper:]' '[:lower:]' <<<"$name")=${count:-0}"
    done
    for name in "${formats[@]}"; do
      file=$(report_file "$name")
      [[ -f $file ]] || file=''
      echo "report-$name=$file"
    done
    echo "report-directory=$reports"
  } >>"$GITHUB_OUTPUT"
  exit "$exit_code"
}

exit_code=2
work=$(mktemp -d "$(portable_path "$RUNNER_TEMP")/condcheck.XXXXXX")
reports=$work/reports
mkdir "$reports"
trap finish EXIT

read_inputs
binary=$("$BASH" "$scripts/install.sh")
judge
publish
code=$(cat "$work/code")
[[ $code == [0123] ]] || die "condcheck ended with exit code $code"
[[ -n $(report_field status) ]] || die "condcheck wrote no report."$'\n'"$(tail -n 10 "$work/log")"
exit_code=$code
