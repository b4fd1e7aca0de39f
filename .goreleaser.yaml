# GITHUB_REPOSITORY (OWNER/NAME) and GITHUB_SERVER_URL say where the release goes, and IMAGE names the image.
version: 2
project_name: condcheck

builds:
  - main: ./cmd/condcheck
    env: [CGO_ENABLED=0]
    goos: [linux, darwin, windows]
    goarch: [amd64, arm64]
    flags: [-trimpath]
    ldflags: ["-s -w -X main.version={{ .Version }}"]
    mod_timestamp: "{{ .CommitTimestamp }}"

# action/install.sh relies on the names of the archives and of the checksums.
archives:
  - name_template: "condcheck_{{ .Version }}_{{ .Os }}_{{ .Arch }}"
    formats: [tar.gz]
    format_overrides:
      - goos: windows
        formats: [zip]
    files: [LICENSE]

checksum:
  name_template: checksums.txt

dockers:
  - goarch: amd64
    use: buildx
    image_templates: ["{{ .Env.IMAGE }}:{{ .Version }}-amd64"]
    build_flag_templates:
      - --platform=linux/amd64
      - --provenance=false
      - --label=org.opencontainers.image.source={{ .Env.GITHUB_SERVER_URL }}/{{ .Env.GITHUB_REPOSITORY }}
    extra_files: [LICENSE]
  - goarch: arm64
    use: buildx
    image_templates: ["{{ .Env.IMAGE }}:{{ .Version }}-arm64"]
    build_flag_templates:
      - --platform=linux/arm64
      - --provenance=false
      - --label=org.opencontainers.image.source={{ .Env.GITHUB_SERVER_URL }}/{{ .Env.GITHUB_REPOSITORY }}
    extra_files: [LICENSE]

docker_manifests:
  - name_template: "{{ .Env.IMAGE }}:{{ .Version }}"
    image_templates:
      - "{{ .Env.IMAGE }}:{{ .Version }}-amd64"
      - "{{ .Env.IMAGE }}:{{ .Version }}-arm64"

# The manifest is written to dist/krew, and the release workflow attaches it to the release.
krews:
  - name: condcheck
    skip_upload: "true"
    repository:
      name: krew-index
    homepage: "{{ .Env.GITHUB_SERVER_URL }}/{{ .Env.GITHUB_REPOSITORY }}"
    url_template: "{{ .Env.GITHUB_SERVER_URL }}/{{ .Env.GITHUB_REPOSITORY }}/releases/download/{{ .Tag }}/{{ .ArtifactName }}"
    short_description: Judge the health of a cluster dump
    description: |
      Reads the output of kubectl get, or a support bundle, says what is broken
      and why, and exits non-zero. Its wait command gates a deploy.

release:
  prerelease: auto
