#!/usr/bin/env bash
# Sends the SARIF report to code scanning. It calls the API itself: a runner fetches every action that
# action.yml names, even for a step that is skipped, and then nothing would work offline.
set -euo pipefail
# shellcheck source=action/lib.sh
. "$(dirname "${BASH_SOURCE[0]}")/lib.sh"

endpoint=$GITHUB_API_URL/repos/$GITHUB_REPOSITORY/code-scanning/sarifs
most_polls=30

json_string() {
  printf '"%s"' "$(printf %s "$1" | tr -d '\000-\037' | sed 's/[\\"]/\\&/g')"
}

# The report's first line opens its only run.
categorised_report() {
  local category=${INPUT_SARIF_CATEGORY:-condcheck}
  # The default ends with the job's matrix, as null or as indented JSON.
  category=${category%/null}
  [[ $category != */\{*\} ]] || category=$(tr -d '{}"[:space:]' <<<"$category")
  head -n 1 "$SARIF_FILE"
  printf '  "automationDetails": {"id": %s},\n' "$(json_string "${category%/}/")"
  tail -n +2 "$SARIF_FILE"
}

# request URL [CURL ARGUMENTS] prints the HTTP status, and leaves the answer in a file.
# The token goes through standard input, where other processes cannot list it.
request() {
  : >"$work/answer"
  curl --silent --show-error --retry 2 --max-time 120 --output "$work/answer" --write-out '%{http_code}' \
    --header 'Accept: application/vnd.github+json' --header @- "$@" <<<"Authorization: Bearer $INPUT_TOKEN" || true
}

answer_field() {
  sed -n "s/.*\"$1\": *\"\([^\"]*\)\".*/\1/p" "$work/answer"
}

work=$(mktemp -d "$(portable_path "$RUNNER_TEMP")/condcheck-upload.XXXXXX")
trap 'rm -rf "$work"' EXIT

{
  printf '{"commit_sha":%s,"ref":%s,"sarif":"' "$(json_string "$GITHUB_SHA")" "$(json_string "$GITHUB_REF")"
  categorised_report | gzip -c | base64 | tr -d '\r\n'
  printf '"}'
} >"$work/body"

status=$(request "$endpoint" --header 'Content-Type: application/json' --data-binary "@$work/body")
case $status in
202) id=$(answer_field id) ;;
403) die "the SARIF upload needs code scanning, and the permission security-events: write. $(cat "$work/answer")" ;;
*) die "the SARIF upload failed with HTTP status $status. $(cat "$work/answer")" ;;
esac

for ((poll = 0; poll < most_polls; poll++)); do
  request "$endpoint/$id" >/dev/null
  case $(answer_field processing_status) in
  complete)
    echo "Uploaded the SARIF report to code scanning"
    exit
    ;;
  failed) die "code scanning refused the SARIF report. $(cat "$work/answer")" ;;
  esac
  sleep 2
done
annotate warning "the SARIF report was uploaded, but code scanning has not yet said that it took it"
