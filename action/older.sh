# shellcheck shell=bash
# Does for a condcheck from before --format github-output what later ones do themselves. The input binary may name one.
# Those binaries no longer change, so the layout of their reports can be relied on. Part of run.sh.
# shellcheck disable=SC2154

is_older_binary() {
  [[ $("$binary" check --help </dev/null 2>&1) != *github-output* ]]
}

# complete_older_reports writes the outputs, and puts the category into the SARIF report.
complete_older_reports() {
  local head name count sarif pattern='"exitCode": ([0-3]),[[:space:]]*"status": "([A-Za-z]+)",[[:space:]]*"summary": [{]([^}]*)'
  [[ -f $(report_file json) ]] || return 0
  head=$(head -n 9 "$(report_file json)")
  [[ $head =~ $pattern ]] || return 0
  head=${BASH_REMATCH[3]}
  {
    printf 'status=%s\nexit-code=%s\nproblems=\n' "${BASH_REMATCH[2]}" "${BASH_REMATCH[1]}"
    for name in "${statuses[@]}"; do
      pattern="\"$name\":([0-9]+)"
      count=0
      [[ ! $head =~ $pattern ]] || count=${BASH_REMATCH[1]}
      echo "$(lower "$name")=$count"
    done
  } >"$work/outputs"

  sarif=$(report_file sarif)
  [[ -n $category && -f $sarif ]] || return 0
  {
    head -n 1 "$sarif"
    printf '  "automationDetails": {"id": %s},\n' "$(json_string "${category%/}/")"
    tail -n +2 "$sarif"
  } >"$work/sarif"
  mv "$work/sarif" "$sarif"
}
