# shellcheck shell=bash
# Builds the action's own source. Part of install.sh, whose variables it reads.
# shellcheck disable=SC2154

# Everything that ends up in the binary.
source_paths=(go.mod go.sum cmd internal policies schemas)

source_digest() (
  cd "$root" || exit
  files=()
  while IFS= read -r file; do
    files+=("$file")
  done < <(find "${source_paths[@]}" -name testdata -prune -o -type f ! -name '*_test.go' ! -name '*.test.yaml' -print | LC_ALL=C sort)
  { printf '%s\n' "${files[@]}" && sha256 "${files[@]}"; } | sha256
)

# find_go sets go to the newest Go on the runner, if that is 1.21 or later: those fetch a newer toolchain themselves.
find_go() {
  local candidate minor best=20
  go=''
  for candidate in "$(type -P go)" "$(portable_path "${RUNNER_TOOL_CACHE:-$temp}")"/go/*/*/bin/go"$exe"; do
    [[ -x $candidate ]] || continue
    minor=$(cd "$work" && GOTOOLCHAIN=local "$candidate" version | sed -n 's/^go version go1\.\([0-9]*\).*/\1/p') || continue
    if ((${minor:-0} > best)); then
      go=$candidate best=$minor
    fi
  done
}

download_go() {
  local name url
  name=go$(awk '$1 == "go" { print $2 }' "$root/go.mod").$os-$arch.$archive_type
  url=${GO_DOWNLOAD_URL:-https://dl.google.com/go}/$name
  echo "Downloading $url" >&2
  if ! download "$url.sha256" "$work/$name.sha256" || ! download "$url" "$work/$name"; then
    die "building condcheck needs Go 1.21 or later, and $name could not be downloaded; set up Go first, or set the input binary"
  fi
  unpack "$work" "$name" "$(awk '{ print $1 }' "$work/$name.sha256")"
  go=$work/go/bin/go$exe
}

# build FILE VERSION keeps the job's proxy settings, but neither uses nor fills its Go caches.
build() {
  unset GOROOT
  find_go
  [[ -n $go ]] || download_go
  echo "Building condcheck from source; this takes a few minutes" >&2
  (
    cd "$root" &&
      GOTOOLCHAIN=auto GOWORK=off GO111MODULE=on GOOS=$os GOARCH=$arch CGO_ENABLED=0 GOFLAGS='-mod=readonly -modcacherw' \
        GOPATH=$temp/condcheck-go GOMODCACHE=$temp/condcheck-go/modules GOCACHE=$temp/condcheck-go/build \
        "$go" build -trimpath -buildvcs=false -ldflags "-s -w -X main.version=$2" -o "$1" ./cmd/condcheck >&2
  ) || die "condcheck could not be built from source; the log has the cause"
}
