# shellcheck shell=bash
# Turns the action's inputs into condcheck's subcommand, flags and operands. Part of run.sh.
# shellcheck disable=SC2034,SC2154

check_flags=(
  fail-on strict namespace kind selector expect default-namespace only-expected baseline allow-empty allow-incomplete
  config policy no-builtin-policies policy-timeout limit now stuck-after grace report verbose no-logs
)
wait_flags=(timeout fail-after interval settle command-timeout save-snapshot)
deploy_inputs=(manifests kustomize helm-release)

# input NAME prints an input's lines, trimmed and without the empty ones.
input() {
  local variable
  variable=INPUT_$(tr 'a-z-' 'A-Z_' <<<"$1")
  sed -e 's/^[[:space:]]*//' -e 's/[[:space:]]*$//' -e '/^$/d' <<<"${!variable:-}"
}

lower() { tr '[:upper:]' '[:lower:]' <<<"$1"; }

# switch NAME prints an input in lower case, since YAML also spells a boolean True.
switch() { lower "$(input "$1")"; }

# add_flag FLAG INPUT adds the flag once for each line of the input.
add_flag() {
  local line
  while IFS= read -r line; do
    [[ -z $line ]] || flags+=("--$1=$line")
  done <<<"$(input "$2")"
}

# refuse_inputs NEED NAME... ends the run if one of those inputs is set.
refuse_inputs() {
  local name
  for name in "${@:2}"; do
    [[ -z $(input "$name") ]] || die "the input $name needs $1"
  done
}

# choose_form sets the subcommand and its operands.
choose_form() {
  local words line dumps deploy forms=0
  split_words "${INPUT_COMMAND:-}"
  dumps=$(input paths)$(input cluster)
  deploy=$(input manifests)$(input kustomize)$(input helm-release)
  for line in "$deploy" "$dumps" "${words[*]+x}"; do
    [[ -z $line ]] || forms=$((forms + 1))
  done
  ((forms > 0)) || die "set the input manifests, kustomize or helm-release to gate a deploy, or set the input paths to judge a dump"
  ((forms == 1)) || die "set only one of these: a deploy (manifests, kustomize or helm-release), dumps (paths or cluster), or command"
  [[ -n $deploy ]] || refuse_inputs "the input manifests, kustomize or helm-release" context kubeconfig

  subcommand=wait operands=(${words[@]+"${words[@]}"})
  [[ -n $dumps ]] || return 0
  refuse_inputs "the input manifests, kustomize, helm-release or command" "${wait_flags[@]}"
  subcommand=check
  while IFS= read -r line; do
    [[ -z $line ]] || operands+=("$line")
  done <<<"$(input paths)"
}

# add_kubeconfig takes a path, or the file's text, as a secret holds it.
add_kubeconfig() {
  case $(input kubeconfig) in
  *$'\n'* | '{'*)
    (umask 077 && printf '%s\n' "$INPUT_KUBECONFIG" >"$work/kubeconfig")
    flags+=("--kubeconfig=$work/kubeconfig")
    ;;
  *) add_flag kubeconfig kubeconfig ;;
  esac
}

# choose_category leaves it empty without an upload, since a category in the file would outrank that of a later one.
choose_category() {
  category=''
  [[ $(switch upload-sarif) == true ]] || return 0
  # The default ends with the job's matrix, as null or as indented JSON.
  category=${INPUT_SARIF_CATEGORY:-condcheck}
  category=${category%/null}
  [[ $category != */\{*\} ]] || category=$(tr -d '{}"[:space:]' <<<"$category")
  category=$(tr -d '\000-\037' <<<"$category")
}

read_inputs() {
  local name
  for name in annotations summary upload-sarif; do
    require_boolean "$name" "$(switch "$name")"
  done
  choose_form
  choose_category
  flags=(--format=text)
  add_flag filename manifests
  add_kubeconfig
  for name in kustomize helm-release context cluster "${check_flags[@]}" "${wait_flags[@]}"; do
    add_flag "$name" "$name"
  done
  for name in "${formats[@]}"; do
    flags+=("--report=$name=$(report_file "$name")")
  done
  flags+=("--report=github=$work/annotations")
}
