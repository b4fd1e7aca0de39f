#!/usr/bin/env bash
# Prints the path of a condcheck binary: the one given, else the release of the action's ref, else a build of its source.
set -euo pipefail
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
# shellcheck source=action/lib.sh
. "$root/action/lib.sh"
# shellcheck source=action/build.sh
. "$root/action/build.sh"

use_given_binary() {
  local path
  path=$(portable_path "$INPUT_BINARY")
  [[ $path == */* ]] || [[ ! -f $path ]] || path=./$path
  type -P -- "$path" || die "the input binary names no executable file: $INPUT_BINARY"
}

detect_platform() {
  exe='' archive_type=tar.gz
  case $RUNNER_OS in
  Linux) os=linux ;;
  macOS) os=darwin ;;
  Windows) os=windows exe=.exe archive_type=zip ;;
  *) die "the runner's system $RUNNER_OS is not supported; set the input binary" ;;
  esac
  case $RUNNER_ARCH in
  X64) arch=amd64 ;;
  ARM64) arch=arm64 ;;
  *) die "the runner's architecture $RUNNER_ARCH is not supported; set the input binary" ;;
  esac
}

# release_tag prints the release that the action's ref stands for, if there is one.
release_tag() {
  local release='^v[0-9]+[.][0-9]+[.][0-9]+(-[0-9A-Za-z.-]+)?$' alias='^(v[0-9]+([.][0-9]+)?|[0-9a-f]{40})$'
  if [[ $ACTION_REF =~ $release ]]; then
    echo "$ACTION_REF"
  elif [[ $ACTION_REF =~ $alias ]]; then
    # An annotated tag is listed twice, the second time with ^{} and its commit.
    GIT_TERMINAL_PROMPT=0 git -C "$work" ls-remote --tags "$repository_url" </dev/null |
      awk -v ref="$ACTION_REF" -v release="$release" '
        { sub(/^refs\/tags\//, "", $2); sub(/\^[{][}]$/, "", $2); commit[$2] = $1 }
        END {
          wanted = (ref in commit) ? commit[ref] : ref
          for (tag in commit) if (commit[tag] == wanted && tag ~ release) print (tag ~ /-/ ? 1 : 0), tag
        }' | sort | sed -n '1s/^. //p' || true
  fi
}

# keep FILE moves a binary into the cache in one step, since runners may share the cache.
keep() {
  mkdir -p "$(dirname "$binary")"
  chmod +x "$1"
  mv "$1" "$binary.$$"
  mv -f "$binary.$$" "$binary"
}

# use_release leaves no binary if the release cannot be fetched. A wrong checksum ends the run.
use_release() {
  local name=condcheck_${tag#v}_${os}_$arch.$archive_type url=$repository_url/releases/download/$tag
  binary=$cache/$ACTION_REPOSITORY/$tag/$os-$arch/condcheck$exe
  [[ ! -f $binary ]] || return 0
  echo "Downloading $url/$name" >&2
  if download "$url/checksums.txt" "$work/checksums.txt" && download "$url/$name" "$work/$name"; then
    unpack "$work" "$name" "$(awk -v name="$name" '$2 == name { print $1 }' "$work/checksums.txt")"
    [[ -f $work/condcheck$exe ]] || die "$name holds no condcheck$exe"
    keep "$work/condcheck$exe"
  else
    annotate notice "the release $tag could not be downloaded, so condcheck is built from source"
  fi
}

use_source() {
  binary=$cache/source/$(source_digest)${tag:+-$tag}/$os-$arch/condcheck$exe
  [[ ! -f $binary ]] || return 0
  build "$work/condcheck$exe" "${tag#v}"
  keep "$work/condcheck$exe"
}

if [[ -n ${INPUT_BINARY:-} ]]; then
  use_given_binary
  exit
fi

detect_platform
temp=$(portable_path "$RUNNER_TEMP")
cache=$(portable_path "${RUNNER_TOOL_CACHE:-$RUNNER_TEMP}")/condcheck
mkdir -p "$cache" 2>/dev/null && [[ -w $cache ]] || cache=$temp/condcheck
work=$(mktemp -d "$temp/condcheck-install.XXXXXX")
trap 'rm -rf "$work"' EXIT

# Inside another composite action, the context names that action (actions/runner#2473). The path is always this one's.
checkout_path='/_actions/([^/]+/[^/]+)/(.+)$'
if [[ $root =~ $checkout_path ]]; then
  ACTION_REPOSITORY=${BASH_REMATCH[1]} ACTION_REF=${BASH_REMATCH[2]}
fi

binary='' tag=''
if [[ -n ${ACTION_REPOSITORY:-} ]]; then
  repository_url=$GITHUB_SERVER_URL/$ACTION_REPOSITORY
  tag=$(release_tag)
fi
[[ -z $tag ]] || use_release
[[ -f $binary ]] || use_source
printf '%s\n' "$binary"
