#!/usr/bin/env bash
# Sends the SARIF report to code scanning. It calls the API itself: a runner fetches every action that
# action.yml names, even for a step that is skipped, and then nothing would work offline.
set -euo pipefail
# shellcheck source=action/lib.sh
. "$(dirname "${BASH_SOURCE[0]}")/lib.sh"

endpoint=$GITHUB_API_URL/repos/$GITHUB_REPOSITORY/code-scanning/sarifs
most_polls=30

# request URL [CURL ARGUMENTS] prints the HTTP status, and leaves the answer in a file.
# The token goes through standard input, where other processes cannot list it.
request() {
  : >"$work/answer"
  curl --silent --show-error --retry 2 --max-time 120 --output "$work/answer" --write-out '%{http_code}' \
    --header 'Accept: application/vnd.github+json' --header @- "$@" <<<"Authorization: Bearer $INPUT_TOKEN" || true
}

# answer_field NAME prints a field of the answer whose value is one word.
answer_field() {
  local pattern="\"$1\"[[:space:]]*:[[:space:]]*\"([A-Za-z0-9_-]+)\""
  [[ ! $(cat "$work/answer") =~ $pattern ]] || echo "${BASH_REMATCH[1]}"
}

# Whatever the workflow asks for, the token of a pull request from a fork can only read.
is_from_fork() {
  [[ $GITHUB_EVENT_NAME == pull_request* && $GITHUB_EVENT_NAME != pull_request_target && $HEAD_REPOSITORY != "$GITHUB_REPOSITORY" ]]
}

ref=${INPUT_SARIF_REF:-${GITHUB_REF:-}}
commit=${INPUT_SARIF_SHA:-${GITHUB_SHA:-}}
[[ -n $ref ]] || die "this run has no branch or tag, as with a deployment of a commit; set the input sarif-ref, such as refs/heads/main"
[[ $ref == refs/* ]] || die "the input sarif-ref must be a full ref, such as refs/heads/$ref"
[[ $commit =~ ^[0-9a-fA-F]{40,64}$ ]] || die "the input sarif-sha must be a full commit hash, not '$commit'"

work=$(mktemp -d "$(portable_path "$RUNNER_TEMP")/condcheck-upload.XXXXXX")
trap 'rm -rf "$work"' EXIT

{
  printf '{"commit_sha":%s,"ref":%s,"sarif":"' "$(json_string "$commit")" "$(json_string "$ref")"
  gzip -c <"$SARIF_FILE" | base64 | tr -d '\r\n'
  printf '"}'
} >"$work/body"

status=$(request "$endpoint" --header 'Content-Type: application/json' --data-binary "@$work/body")
if [[ $status == 403 ]] && is_from_fork; then
  annotate notice "the SARIF report was not uploaded, since a pull request from a fork cannot write to code scanning"
  exit
fi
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
