name: condcheck
description: Wait until a Kubernetes deploy is healthy, or judge a dump of a cluster, and fail the job with the cause if something is broken.
branding:
  icon: activity
  color: green

inputs:
  # What to gate: a deploy, which the runner's own kubectl and helm read.
  manifests:
    description: The manifests that were applied, as files or folders, one on each line.
  kustomize:
    description: The folder of the kustomization that was applied.
  helm-release:
    description: The name of the Helm release that was installed or upgraded.
  namespace:
    description: For a deploy, its namespace, as with kubectl -n. With paths or command, check only these namespaces.
  context:
    description: The kubeconfig's context, if it is not the current one.
  kubeconfig:
    description: The path of a kubeconfig, or its text. By default kubectl finds its own.

  # Or, in place of a deploy, dumps or a command.
  paths:
    description: Files, directories or archives, one on each line. Together they are one snapshot.
  cluster:
    description: The dumps of several clusters, one NAME=PATH on each line. Each cluster is judged by itself.
  command:
    description: A command that prints the objects, repeated until they settle. Quotes are honoured, but no shell runs it.

  # The flags of the same names. One that is not set is left to CONDCHECK_* variables and .condcheck.yaml.
  timeout:
    description: How long to wait, such as 10m.
  fail-after:
    description: How long a failure may last before it ends the wait. 0 lets it last until the timeout.
  interval:
    description: The pause between two polls of the cluster.
  settle:
    description: How long everything must stay healthy before the step passes.
  command-timeout:
    description: How long one poll may take.
  save-snapshot:
    description: A file for the last snapshot of a wait, without Secret values.
  fail-on:
    description: The statuses that fail the step, separated by commas, or none.
  strict:
    description: If true, an object whose status condcheck does not understand counts as Unknown.
  kind:
    description: Check only these kinds, each as Kind or Kind.group.
  selector:
    description: Check only objects whose labels match this selector.
  expect:
    description: Manifests whose objects are required, one path on each line.
  default-namespace:
    description: The namespace of expected manifests that name none.
  only-expected:
    description: If true, fail only for the expected objects and what they own or depend on.
  baseline:
    description: An earlier dump or JSON report. Only what is new or worse fails the step.
  allow-empty:
    description: If true, pass even if there is nothing to judge.
  allow-incomplete:
    description: If true, judge input that was cut short or contains errors from kubectl.
  config:
    description: The settings file, if it is not .condcheck.yaml.
  policy:
    description: Your own Rego policies, one path on each line.
  no-builtin-policies:
    description: If true, use only your own policies and the rules for unknown kinds.
  policy-timeout:
    description: How long a policy may take for one object.
  limit:
    description: Raised limits on the input, one NAME=VALUE on each line.
  now:
    description: The time at which the snapshot was taken.
  stuck-after:
    description: Anything that has been Progressing for this long counts as Degraded.
  grace:
    description: A failure younger than this counts as Progressing, unless the controller has given up.
  report:
    description: Further reports at paths of your choice, one FORMAT=FILE on each line.
  verbose:
    description: If true, show everything that is unhealthy, with whole messages.
  no-logs:
    description: If true, leave log excerpts out.

  # The action's own.
  annotations:
    description: If true, annotate the run with the worst incidents.
    default: "true"
  summary:
    description: If true, add the Markdown report to the job summary.
    default: "true"
  upload-sarif:
    description: If true, send the SARIF report to code scanning. Needs write permission for security-events, and read permission for contents.
    default: "false"
  sarif-category:
    description: The upload's category. An upload replaces the last one of its category.
    default: ${{ github.workflow }}/${{ github.job }}/${{ toJSON(matrix) }}
  sarif-ref:
    description: The full ref that the upload is for, such as refs/heads/main. By default it is the run's, which a deployment event may lack.
  sarif-sha:
    description: The full hash of the commit that the upload is for. By default it is the run's.
  token:
    description: The token for the upload.
    default: ${{ github.token }}
  binary:
    description: The condcheck to run. By default it is the release of the action's ref, or else built from the action's source.

# All are set when the step fails, too.
outputs:
  status:
    description: The worst status that fails the step, Healthy if none does, or Error if condcheck could not judge.
    value: ${{ steps.judge.outputs.status }}
  exit-code:
    description: 0 passed, 1 something failed or is missing, 2 could not judge, 3 not there yet.
    value: ${{ steps.judge.outputs.exit-code }}
  problems:
    description: What kept condcheck from reading all of its input, on one line, or empty.
    value: ${{ steps.judge.outputs.problems }}
  missing:
    description: The number of Missing objects.
    value: ${{ steps.judge.outputs.missing }}
  degraded:
    description: The number of Degraded objects.
    value: ${{ steps.judge.outputs.degraded }}
  unknown:
    description: The number of Unknown objects.
    value: ${{ steps.judge.outputs.unknown }}
  progressing:
    description: The number of Progressing objects.
    value: ${{ steps.judge.outputs.progressing }}
  suspended:
    description: The number of Suspended objects.
    value: ${{ steps.judge.outputs.suspended }}
  healthy:
    description: The number of Healthy objects.
    value: ${{ steps.judge.outputs.healthy }}
  unchecked:
    description: The number of Unchecked objects.
    value: ${{ steps.judge.outputs.unchecked }}
  report-json:
    description: The path of the JSON report, or empty if none was written.
    value: ${{ steps.judge.outputs.report-json }}
  report-sarif:
    description: The path of the SARIF report, or empty if none was written.
    value: ${{ steps.judge.outputs.report-sarif }}
  report-junit:
    description: The path of the JUnit report, or empty if none was written.
    value: ${{ steps.judge.outputs.report-junit }}
  report-markdown:
    description: The path of the Markdown report, or empty if none was written.
    value: ${{ steps.judge.outputs.report-markdown }}
  report-html:
    description: The path of the HTML report, or empty if none was written.
    value: ${{ steps.judge.outputs.report-html }}
  report-directory:
    description: The directory that holds these reports and nothing else.
    value: ${{ steps.judge.outputs.report-directory }}

runs:
  using: composite
  steps:
    - id: judge
      name: Judge
      shell: bash
      run: exec "$BASH" "$GITHUB_ACTION_PATH/action/run.sh"
      env:
        ACTION_REPOSITORY: ${{ github.action_repository }}
        ACTION_REF: ${{ github.action_ref }}
        INPUT_MANIFESTS: ${{ inputs.manifests }}
        INPUT_KUSTOMIZE: ${{ inputs.kustomize }}
        INPUT_HELM_RELEASE: ${{ inputs.helm-release }}
        INPUT_CONTEXT: ${{ inputs.context }}
        INPUT_KUBECONFIG: ${{ inputs.kubeconfig }}
        INPUT_PATHS: ${{ inputs.paths }}
        INPUT_CLUSTER: ${{ inputs.cluster }}
        INPUT_COMMAND: ${{ inputs.command }}
        INPUT_TIMEOUT: ${{ inputs.timeout }}
        INPUT_FAIL_AFTER: ${{ inputs.fail-after }}
        INPUT_INTERVAL: ${{ inputs.interval }}
        INPUT_SETTLE: ${{ inputs.settle }}
        INPUT_COMMAND_TIMEOUT: ${{ inputs.command-timeout }}
        INPUT_SAVE_SNAPSHOT: ${{ inputs.save-snapshot }}
        INPUT_FAIL_ON: ${{ inputs.fail-on }}
        INPUT_STRICT: ${{ inputs.strict }}
        INPUT_NAMESPACE: ${{ inputs.namespace }}
        INPUT_KIND: ${{ inputs.kind }}
        INPUT_SELECTOR: ${{ inputs.selector }}
        INPUT_EXPECT: ${{ inputs.expect }}
        INPUT_DEFAULT_NAMESPACE: ${{ inputs.default-namespace }}
        INPUT_ONLY_EXPECTED: ${{ inputs.only-expected }}
        INPUT_BASELINE: ${{ inputs.baseline }}
        INPUT_ALLOW_EMPTY: ${{ inputs.allow-empty }}
        INPUT_ALLOW_INCOMPLETE: ${{ inputs.allow-incomplete }}
        INPUT_CONFIG: ${{ inputs.config }}
        INPUT_POLICY: ${{ inputs.policy }}
        INPUT_NO_BUILTIN_POLICIES: ${{ inputs.no-builtin-policies }}
        INPUT_POLICY_TIMEOUT: ${{ inputs.policy-timeout }}
        INPUT_LIMIT: ${{ inputs.limit }}
        INPUT_NOW: ${{ inputs.now }}
        INPUT_STUCK_AFTER: ${{ inputs.stuck-after }}
        INPUT_GRACE: ${{ inputs.grace }}
        INPUT_REPORT: ${{ inputs.report }}
        INPUT_VERBOSE: ${{ inputs.verbose }}
        INPUT_NO_LOGS: ${{ inputs.no-logs }}
        INPUT_ANNOTATIONS: ${{ inputs.annotations }}
        INPUT_SUMMARY: ${{ inputs.summary }}
        INPUT_UPLOAD_SARIF: ${{ inputs.upload-sarif }}
        INPUT_SARIF_CATEGORY: ${{ inputs.sarif-category }}
        INPUT_BINARY: ${{ inputs.binary }}

    # After exit code 2 the report is incomplete, and would close the alerts of whatever was not read.
    - name: Upload SARIF
      if: ${{ !cancelled() && inputs.upload-sarif == 'true' && steps.judge.outputs.report-sarif != '' && steps.judge.outputs.exit-code != '2' }}
      shell: bash
      run: exec "$BASH" "$GITHUB_ACTION_PATH/action/upload-sarif.sh"
      env:
        SARIF_FILE: ${{ steps.judge.outputs.report-sarif }}
        HEAD_REPOSITORY: ${{ github.event.pull_request.head.repo.full_name }}
        INPUT_SARIF_REF: ${{ inputs.sarif-ref }}
        INPUT_SARIF_SHA: ${{ inputs.sarif-sha }}
        INPUT_TOKEN: ${{ inputs.token }}
