#!/usr/bin/env bash
# Runs condcheck with the action's inputs, which arrive as INPUT_* variables, and publishes what it found.
set -euo pipefail
scripts=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
# shellcheck source=action/lib.sh
. "$scripts/lib.sh"
# shellcheck source=action/words.sh
. "$scripts/words.sh"
# shellcheck source=action/arguments.sh
. "$scripts/arguments.sh"
# shellcheck source=action/older.sh
. "$scripts/older.sh"

statuses=(Missing Degraded Unknown Progressing Suspended Healthy Unchecked)
formats=(json sarif junit markdown html)

report_file() {
  case $1 in
  junit) echo "$reports/condcheck.xml" ;;
  markdown) echo "$reports/condcheck.md" ;;
  *) echo "$reports/condcheck.$1" ;;
  esac
}

# judge runs condcheck in the background: a cancelled job signals only this script, and bash runs
# no trap while a command is in the foreground.
judge() {
  trap 'kill -TERM "$(cat "$work/pid")" 2>/dev/null || true' INT TERM
  {
    # Git Bash would rewrite arguments that look like POSIX paths.
    MSYS2_ARG_CONV_EXCL='*' "$binary" "$subcommand" "${flags[@]}" -- ${operands[@]+"${operands[@]}"} </dev/null 2>&1 &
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

# verdict prints the outputs that condcheck wrote, or those of a run that could not judge.
verdict() {
  local name
  if [[ ! -f $work/outputs ]]; then
    printf 'status=Error\nexit-code=2\nproblems=\n'
    for name in "${statuses[@]}"; do
      echo "$(lower "$name")=0"
    done
  elif [[ $exit_code == 2 ]]; then
    # Writing another report may have failed since. The status and the exit code are the first two lines.
    printf 'status=Error\nexit-code=2\n'
    tail -n +3 "$work/outputs"
  else
    cat "$work/outputs"
  fi
}

# finish sets every output, however the script ends. Only a verdict ends it with a code other than 2.
finish() {
  local name file
  rm -f "$work/kubeconfig"
  {
    verdict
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
if is_older_binary; then
  refuse_inputs "a newer condcheck than the input binary names" "${deploy_inputs[@]}" context kubeconfig fail-after cluster
  judge
  complete_older_reports
else
  flags+=("--report=github-output=$work/outputs")
  [[ -z $category ]] || flags+=("--sarif-category=$category")
  judge
fi
publish
code=$(cat "$work/code")
[[ $code == [0123] ]] || die "condcheck ended with exit code $code"
[[ -f $work/outputs ]] || die "condcheck wrote no report."$'\n'"$(tail -n 10 "$work/log")"
exit_code=$code
