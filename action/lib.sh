# shellcheck shell=bash
# Shared by the action's scripts, which must run in macOS's bash 3.2 and in Git Bash.

# portable_path gives a Windows path forward slashes, which both Git Bash and native programs accept.
portable_path() {
  if [[ $RUNNER_OS == Windows ]]; then
    printf '%s\n' "$1" | tr '\134' /
  else
    printf '%s\n' "$1"
  fi
}

# annotate LEVEL MESSAGE escapes the message, so that it cannot start another workflow command.
annotate() {
  local message=${2//'%'/%25}
  message=${message//$'\r'/%0D}
  printf '::%s title=condcheck::%s\n' "$1" "${message//$'\n'/%0A}" >&2
}

# die ends the script with the exit code for "could not judge".
die() {
  annotate error "$1"
  exit 2
}

# require_boolean NAME VALUE keeps a mistyped switch from being read as false.
require_boolean() {
  [[ $2 == true || $2 == false ]] || die "the input $1 must be true or false, not '$2'"
}

# sha256 prints the digest of each file named, or of standard input.
# shellcheck disable=SC2120 # build.sh names files.
sha256() {
  if command -v sha256sum >/dev/null; then
    sha256sum "$@"
  else
    shasum -a 256 "$@"
  fi | cut -d ' ' -f 1
}

json_string() {
  printf '"%s"' "$(printf %s "$1" | tr -d '\000-\037' | sed 's/[\\"]/\\&/g')"
}

# download URL FILE gives up on a transfer that stalls, and on a web page: an Enterprise Server answers a visitor who
# has not signed in with its login page, and the status 200.
download() {
  local type
  type=$(curl --silent --show-error --fail --location --retry 2 --connect-timeout 20 \
    --speed-limit 1 --speed-time 60 --output "$2" --write-out '%{content_type}' "$1") || return
  [[ $type == text/html* ]] || return 0
  echo "$1 gave a web page, so the server may want a login" >&2
  return 1
}

# unpack FOLDER NAME DIGEST unpacks the archive FOLDER/NAME in place, if it has that SHA-256 digest.
unpack() {
  local actual
  actual=$(sha256 <"$1/$2")
  [[ $actual == "$3" ]] || die "wrong checksum for $2: ${3:-none} is published, and the download has $actual"
  case $2 in
  *.zip) (cd "$1" && unzip -q "$2") ;;
  *) (cd "$1" && tar -xzf "$2") ;;
  esac || die "cannot unpack $2"
}
