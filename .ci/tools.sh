# shellcheck shell=bash
# Installs the programs that .ci/run needs, each when a step first asks for it.

tools=${CONDCHECK_CI_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/condcheck-ci}

regal_version=v0.42.0
conda_packages=(
  act=0.2.87
  actionlint=1.7.12
  etcd=3.4.16
  golangci-lint=2.12.2
  goreleaser=2.11.2
  kubernetes-client=1.34.3
  kubernetes-server=1.34.3
  powershell=7.6.6
  shellcheck=0.11.0
)

need_regal() {
  local folder=$tools/regal-$regal_version
  [[ -x $folder/regal ]] || GOBIN=$folder go install "github.com/open-policy-agent/regal@$regal_version"
  PATH=$folder:$PATH
}

# install_conda prints the folder that holds the packages. It is named after them, so a changed version gets a fresh one.
install_conda() {
  local folder
  folder=$tools/conda-$(cksum <<<"$*" | cut -d ' ' -f 1)
  if [[ ! -e $folder/complete ]]; then
    command -v micromamba >/dev/null || fail "install micromamba, which fetches $*"
    rm -rf "$folder"
    micromamba create --yes --quiet --root-prefix "$tools/mamba" --prefix "$folder" \
      --override-channels --channel conda-forge "$@" >&2 || return
    touch "$folder/complete"
  fi
  echo "$folder/bin"
}

need_conda_packages() {
  PATH=$(install_conda "${conda_packages[@]}"):$PATH
}

# need_helm puts Helm 4 and kustomize on PATH, and names the folder of Helm 3 in CONDCHECK_TEST_HELM3.
need_helm() {
  PATH=$(install_conda kubernetes-helm=4.2.0 kustomize=5.8.1):$PATH
  CONDCHECK_TEST_HELM3=$(install_conda kubernetes-helm=3.19.0)
  export CONDCHECK_TEST_HELM3
}

# need_system takes PROGRAM=PACKAGE pairs. Only root gets Debian's packages installed unasked.
need_system() {
  local pair missing=()
  for pair in "$@"; do
    command -v "${pair%=*}" >/dev/null || missing+=("${pair#*=}")
  done
  ((${#missing[@]} > 0)) || return 0
  if ((EUID != 0)) || ! command -v apt-get >/dev/null; then
    fail "install these packages first: ${missing[*]}"
  fi
  apt-get update -qq
  DEBIAN_FRONTEND=noninteractive apt-get install -qq --yes --no-install-recommends "${missing[@]}" >/dev/null
}
