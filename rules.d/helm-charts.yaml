# Helm: finding, fetching and rendering charts.
scope: {provider: kubernetes}
rules:
  - id: helm-repo-cache-missing
    tier: specific
    owner: configuration
    confidence: confirmed
    match:
      - text: ['no cached repo found']
    extract: ['repository[/\\](?P<repo>[\w.-]+)-index\.yaml']
    title: Helm's list of repositories names {{repo|one}} whose index is not in the cache
    cause: >-
      The provider shares the helm program's settings, and reads the index of every repository listed there, even one
      that this chart does not use. The cache was cleared, or is in a temporary folder.
    fix:
      - text: >-
          Fetch the indexes, or remove the stale repository. To keep Terraform apart, set repository_config_path and
          repository_cache in the provider
        command: helm repo update
    sources: [https://github.com/hashicorp/terraform-provider-helm/issues/1475]
    examples:
      - input: |
          Error: could not download chart: no cached repo found. (try 'helm repo update'): open /home/ci/.cache/helm/repository/acme-index.yaml: no such file or directory
        says: ['names acme']
    near_misses:
      - |
        Error: could not download chart: Chart.yaml file is missing

  - id: helm-chart-shadowed
    tier: specific
    owner: configuration
    confidence: likely
    match:
      - text: ['Chart\.yaml file is missing']
      - text: ['chart\.metadata is required']
    title: Helm took a local folder for the chart, and it has no Chart.yaml
    cause: >-
      A folder in the working directory with the same name as chart wins over repository. A Terraform module named
      after its chart does this. For a local chart, the path is wrong.
    fix:
      - text: >-
          Rename the folder, or give chart as a full URL or oci:// reference. For a local chart, start the path with
          ${path.module}.
    sources:
      - https://github.com/hashicorp/terraform-provider-helm/issues/1066
      - https://github.com/hashicorp/terraform-provider-helm/issues/509
    examples:
      - input: |
          Error: could not download chart: Chart.yaml file is missing
      - input: |
          Error: validation: chart.metadata is required
    near_misses:
      - |
        Error: found in Chart.yaml, but missing in charts/ directory: redis

  - id: helm-chart-not-found
    tier: specific
    owner: configuration
    confidence: confirmed
    match:
      - text: ['chart "(?P<chart>[^"]+)" (?:version "(?P<version>[^"]+)" )?not found in (?P<repository_url>\S+) repository']
      - text: ['no chart version found for']
      - text: ['chart "(?P<chart>[^"]+)" matching \S* ?not found in']
      - text: ['Unable to locate any tags in provided repository']
      - text: ['could not locate a version matching provided version string']
      - text: ['failed to perform "FetchReference" on source: \S+/(?P<chart>[^\s/:]+):(?P<version>[^\s:]+): not found']
      - text: ['oci://\S+/(?P<chart>[^\s/:]+):(?P<version>[^\s:]+): not found']
    title: the repository has no chart {{chart|of that name}} at {{version|any version}}
    cause: >-
      version is the chart's version, not the application's, and chart takes no repository prefix when repository is a
      URL. Some publishers prune old versions, or have moved to an OCI registry.
    fix:
      - text: See what it offers
        command: helm repo add check {{repository_url}} && helm search repo check --versions --devel
      - text: In an OCI registry, version must match the tag exactly, with or without its leading v.
    sources:
      - https://github.com/hashicorp/terraform-provider-helm/issues/707
      - https://github.com/kagent-dev/kmcp/issues/45
      - https://github.com/hashicorp/terraform-provider-helm/issues/1740
    examples:
      - input: |
          Error: could not download chart: chart "web" version "2.4.0" not found in https://charts.acme.test repository
        says: ['web at 2.4.0']
      - input: |
          Error: failed to perform "FetchReference" on source: registry.acme.test/charts/web:v2.4.0: not found
        says: ['web at v2.4.0']
      - input: |
          Error: could not download chart: oci://registry.orchard.test/charts/shop:1.2.0: not found
      - input: |
          Error: chart "web" version "9.9.9" not found in https://charts.acme.test repository
        says: ['helm repo add check https://charts.acme.test']
    near_misses:
      - |
        Error: release: not found

  - id: helm-repository-invalid
    tier: specific
    owner: configuration
    confidence: likely
    match:
      - text: ['is not a valid chart repository or cannot be reached']
        not: ['x509|401|proxyconnect|cannot be reached: (?:open|mkdir) ']
      - text: ['does not appear to be a gzipped archive']
        generic: true
      - text: ['kubernetes-charts\.storage\.googleapis\.com', '403|no longer available|failed to download']
    extract:
      - 'looks like "(?P<repository_url>[^"]+)" is not'
    title: the address does not lead to a Helm repository
    cause: >-
      repository must be the folder that serves index.yaml, not a web page or Git repository, and an OCI registry
      needs oci://. Repositories also move: the old stable one is now at https://charts.helm.sh/stable.
    fix:
      - text: Take the address from the chart's present instructions, and try it from where Terraform runs
        command: helm show chart '<CHART>' --repo {{repository_url}}
    sources:
      - https://github.com/helm/helm-www/blob/main/versioned_docs/version-3/faq/troubleshooting.md
      - https://github.com/marklogic/marklogic-kubernetes/issues/55
    examples:
      - input: |
          Error: could not download chart: looks like "https://acme.test/charts" is not a valid chart repository or cannot be reached: failed to fetch https://acme.test/charts/index.yaml : 404 Not Found
      - input: |
          Error: looks like "https://acme.test/charts" is not a valid chart repository or cannot be reached: 404 Not Found
        says: ['--repo https://acme.test/charts']
    near_misses:
      - |
        Error: could not download chart: chart "web" not found in https://charts.acme.test repository

  - id: helm-registry-login
    tier: specific
    owner: credentials
    confidence: likely
    match:
      - text:
          - 'failed to authorize|unauthorized|denied|40[13]\b'
          - 'could not download chart|locating chart|could not login to OCI registry|OCI Registry Login Failed'
        not: ['kubernetes-charts\.storage|not a valid chart repository.*403|permission denied$']
        generic: true
      - text: ['failed to authorize: failed to fetch (?:oauth|anonymous) token', '40[13]\b']
        not: ['pull(?:ing)? (?:and unpack )?image|ErrImagePull|failed to solve|failed to push|kubernetes-charts']
        generic: true
    title: the chart's registry refused the download
    cause: >-
      The provider has no login for it, or the one saved by helm or Docker has expired. Some registries answer the same
      for a chart that does not exist.
    fix:
      - text: Pass credentials, as repository_username and repository_password or with helm registry login.
      - text: For Artifact Registry
        hcl: |
          resource "helm_release" "{{resource_name|this}}" {
            # ...
            repository_username = "oauth2accesstoken"
            repository_password = data.google_client_config.default.access_token
          }
        scope: {platform: gke}
    refine:
      - scope: {platform: gke}
        cause: >-
          The provider has no login for it, or the one saved by helm or Docker has expired. Some registries answer the
          same for a chart that does not exist. Artifact Registry wants roles/artifactregistry.reader.
    sources:
      - https://github.com/hashicorp/terraform-provider-helm/blob/main/docs/resources/release.md
      - https://github.com/helm/helm-www/blob/main/docs/topics/registries.mdx
    examples:
      - input: |
          Error: could not download chart: failed to authorize: failed to fetch anonymous token: unexpected status: 403 Forbidden
      - input: |
          Error: failed to authorize: failed to fetch oauth token: unexpected status: 401 Unauthorized
    near_misses:
      - |
        Error: Unauthorized
      - |
        Error: failed to pull and unpack image "registry.acme.test/web:1": failed to authorize: failed to fetch oauth token: unexpected status: 403 Forbidden

  - id: helm-download-failed
    tier: family
    owner: configuration
    confidence: likely
    match:
      - text: ['could not download chart']
      - text: ['failed to download', 'helm repo update']
      - text: ['Error locating chart']
    extract:
      - 'Unable to locate chart (?P<chart>[\w.-]+):'
      - 'at version "(?P<version>[^"]+)"'
    title: Helm could not fetch the chart
    cause: >-
      The repository, chart or version is wrong, or the repository wants a login. A chart written as repo/name works
      only where that repository was added with helm repo add, which a CI runner has not done.
    fix:
      - text: Give repository as a URL and chart as a bare name. This shows the reason that the provider hides
        command: helm pull {{chart}} --repo '<REPOSITORY_URL>' --version {{version}} --debug
    sources:
      - https://github.com/hashicorp/terraform-provider-helm/issues/438
      - https://github.com/hashicorp/terraform-provider-helm/issues/658
    examples:
      - input: |
          Error: failed to download "acme/web" (hint: running `helm repo update` may help)
    near_misses:
      - |
        Error: Failed to download module

  - id: helm-dependencies-missing
    tier: specific
    owner: configuration
    confidence: confirmed
    match:
      - text: ['but missing in charts/ directory']
    extract: ['charts/ directory: (?P<missing>[\w-]+(?:, [\w-]+)*)']
    title: the chart's dependencies ({{missing|its subcharts}}) have not been fetched
    cause: Chart.yaml lists them, and charts/ is usually not committed, so a fresh checkout lacks them.
    fix:
      - text: Let the provider fetch them, or run helm dependency build first
        hcl: |
          resource "helm_release" "{{resource_name|this}}" {
            # ...
            dependency_update = true
          }
        edits:
          - set: dependency_update
            to: 'true'
            when: vars.resource_type == 'helm_release'
    sources:
      - https://github.com/hashicorp/terraform-provider-helm/blob/main/docs/resources/release.md
      - https://github.com/helm/helm/blob/main/pkg/action/install.go
    examples:
      - input: |
          Error: found in Chart.yaml, but missing in charts/ directory: redis, common

            with helm_release.web,
        says: ['redis, common']
    near_misses:
      - |
        Error: Chart.yaml file is missing

  - id: helm-kube-version
    tier: specific
    owner: configuration
    confidence: confirmed
    match:
      - text: ['chart requires kubeVersion']
    extract: ['kubeVersion: (?P<wanted>.+?) which is incompatible with Kubernetes (?P<have>v[\w.+-]*\w)']
    title: the chart wants Kubernetes {{wanted|of another version}}, and Helm sees {{have|this one}}
    cause: >-
      Either the cluster is out of that range, or the range lacks a "-0": a managed cluster's version often has a
      suffix, which counts as a pre-release. When rendering without a cluster, as helm_template does, Helm assumes a
      built-in version.
    fix:
      - text: >-
          Choose a chart version that fits the cluster, or write the range as ">=1.25.0-0" in your own chart. For
          helm_template, set kube_version.
    refine:
      - scope: {platform: gke}
        cause: >-
          Either the cluster is out of that range, or the range lacks a "-0": GKE's versions end in -gke.N, which counts
          as a pre-release. When rendering without a cluster, as helm_template does, Helm assumes a built-in version.
    sources: [https://github.com/helm/helm-www/blob/main/docs/topics/charts.mdx]
    examples:
      - input: |
          Error: chart requires kubeVersion: >=1.29.0 which is incompatible with Kubernetes v1.31.4-gke.1256000
        says: ['sees v1.31.4-gke.1256000']
    near_misses:
      - |
        Error: Unsupported Terraform Core version

  - id: helm-values-schema
    tier: specific
    owner: configuration
    confidence: confirmed
    match:
      - text: ['values don''t meet the specifications of the schema']
        not: ['failing loading'] # the schema's own reference could not be fetched
    title: the values do not fit the chart's values.schema.json
    cause: >-
      A key was renamed or removed in this version of the chart, or has the wrong type. Helm's set turns digits and
      true into a number and a boolean, and reuse_values carries old keys along.
    fix:
      - text: >-
          Correct the keys that the error lists. Use type = "string" in set, or pass values = [yamlencode(...)], which
          keeps types. To see the chart's own
        command: helm show values '<CHART>' --version '<VERSION>'
    sources: [https://github.com/helm/helm-www/blob/main/docs/topics/charts.mdx]
    examples:
      - input: |
          Error: values don't meet the specifications of the schema(s) in the following chart(s):
          web:
          - image.tag: Invalid type. Expected: string, given: integer
    near_misses:
      - |
        Error: Invalid value for variable

  - id: helm-set-unescaped
    tier: specific
    owner: configuration
    confidence: likely
    match:
      - text: ['failed parsing (?:key|--set)', 'has no value']
    title: a value given through set has a comma, which Helm reads as a separator
    cause: >-
      set follows the syntax of --set, where commas separate assignments and dots separate keys. JSON and lists of
      addresses break it.
    fix:
      - text: >-
          Pass such values as values = [yamlencode(...)], or escape them with replace(value, ",", "\\,"). Helm
          provider 3 also has type = "literal".
    sources:
      - https://github.com/hashicorp/terraform-provider-helm/blob/main/CHANGELOG.md
      - https://github.com/helm/helm-www/blob/main/docs/intro/using_helm.mdx
    examples:
      - input: |
          Error: failed parsing key "allowed" with value 10.0.0.0/8,192.168.0.0/16, key map "192" has no value
    near_misses:
      - |
        Error: failed to parse values.yaml: error converting YAML to JSON

  - id: helm-template-value-missing
    tier: specific
    owner: configuration
    confidence: likely
    match:
      - text: ['nil pointer evaluating interface']
      - text: ['execution error at \((?P<template>[^)]+)\):']
    extract: ['template: (?P<template>\S+:\d+)', 'at <(?P<expression>[^>]+)>: nil pointer']
    title: the template {{template|of the chart}} needs a value that is missing or not allowed
    cause: >-
      It reads {{expression|a value}} that your values do not supply as it expects, or the chart's own check stopped
      it. After a chart upgrade, reuse_values leaves out the new defaults and has this effect.
    fix:
      - text: Set that value, with the nesting that this version of the chart expects. To try it without a cluster
        command: helm template '<CHART>' --values '<FILE>' --debug
    sources: [https://github.com/helm/helm-www/blob/main/docs/chart_template_guide/debugging.md]
    examples:
      - input: |
          Error: template: web/templates/ingress.yaml:1:14: executing "web/templates/ingress.yaml" at <.Values.ingress.enabled>: nil pointer evaluating interface {}.enabled
        says: ['reads .Values.ingress.enabled']
    near_misses:
      - |
        panic: runtime error: invalid memory address or nil pointer dereference

  - id: helm-yaml-invalid
    tier: specific
    owner: configuration
    confidence: confirmed
    match:
      - text: ['YAML parse error on (?P<template>[^\s:]+)']
      - text: ['error converting YAML to JSON']
        about: 'helm|values'
    title: '{{template|the values or a template}} does not come out as valid YAML'
    cause: >-
      Usually a value with several lines, a colon or braces is inserted without quotes or with the wrong indent. The
      line number counts in the rendered text, not in the source.
    fix:
      - text: Build values with yamlencode rather than templatefile. To see the rendered text
        command: helm template '<CHART>' --values '<FILE>' --debug
    sources: [https://github.com/helm/helm-www/blob/main/docs/chart_template_guide/debugging.md]
    examples:
      - input: |
          Error: YAML parse error on web/templates/deployment.yaml: error converting YAML to JSON: yaml: line 31: did not find expected key
        says: ['web/templates/deployment.yaml']
    near_misses:
      - |
        Error: Call to function "yamldecode" failed: on line 3, column 5: did not find expected key.

  - id: helm-chart-moved-to-oci
    tier: specific
    owner: configuration
    confidence: likely
    match:
      - text: ['invalid_reference: invalid tag']
    title: the repository's index points at an OCI registry, which this provider cannot follow
    cause: >-
      Some publishers, Bitnami among them, moved their charts to OCI and kept the old index. The Helm inside the
      provider fails on such entries. A version that is no valid tag, such as a range, has the same effect.
    fix:
      - text: Name the registry itself, with an exact version. For Bitnami
        hcl: |
          resource "helm_release" "{{resource_name|this}}" {
            # ...
            repository = "oci://registry-1.docker.io/bitnamicharts"
          }
    sources:
      - https://github.com/hashicorp/terraform-provider-helm/issues/1546
      - https://github.com/hashicorp-education/learn-terraform-helm/issues/7
    examples:
      - input: |
          Error: could not download chart: invalid_reference: invalid tag
    near_misses:
      - |
        Error: could not download chart: path "./web" not found

  - id: helm-value-wrong-type
    tier: specific
    owner: configuration
    confidence: likely
    match:
      - text:
          - 'executing "[^"]+" at <'
          - 'wrong type for value; expected|can''t evaluate field \w+ in type|range can''t iterate over|incompatible types for comparison'
    extract:
      - 'template: (?P<template>[^\s:]+):\d'
    title: a value has another type than the template {{template|of the chart}} expects
    cause: >-
      Unquoted digits become a number, and a dot in a set name makes a map. Some charts want a block of YAML as one
      string, and a chart upgrade may turn a string into a map.
    fix:
      - text: >-
          Give the value the shape that it has in the chart's defaults. Use type = "string" in set, or values =
          [yamlencode(...)]. To see the defaults
        command: helm show values '<CHART>' --version '<VERSION>'
    sources:
      - https://github.com/8gears/n8n-helm-chart/issues/148
      - https://github.com/redpanda-data/console/pull/507
    examples:
      - input: |
          Error: template: web/templates/secret.yaml:9:20: executing "web/templates/secret.yaml" at <b64enc>: wrong type for value; expected string; got int64
        says: ['web/templates/secret.yaml']
    near_misses:
      - |
        Error: template: web/templates/secret.yaml:9:20: executing "web/templates/secret.yaml" at <.Values.db.host>: nil pointer evaluating interface {}.host

  - id: helm-release-name-invalid
    tier: specific
    owner: configuration
    confidence: confirmed
    match:
      - text: ['invalid release name']
      - text: ['release name is invalid']
      - text: ['release name "[^"]*" exceeds max length']
    title: the release's name is too long, or has characters that Helm does not allow
    cause: >-
      It takes at most 53 lower-case letters, digits, hyphens and dots, and starts and ends with a letter or digit.
      Names built from a branch often break that.
    fix:
      - text: >-
          Clean it where it is built: trim(substr(lower(replace(var.name, "/[^A-Za-z0-9]+/", "-")), 0, 53), "-").
    sources:
      - https://github.com/ministryofjustice/laa-apply-for-legal-aid/pull/43
    examples:
      - input: |
          Error: INSTALLATION FAILED: release name "Web_1": invalid release name, must match regex
    near_misses:
      - |
        Error: INSTALLATION FAILED: cannot re-use a name that is still in use

  - id: helm-chart-file-too-large
    tier: specific
    owner: configuration
    confidence: confirmed
    match:
      - text: ['chart (?:file "(?P<file>[^"]+)" )?is larger than the maximum']
    title: the chart's folder holds {{file|more than Helm will load}}
    cause: >-
      Helm loads every file under the chart, and refuses large ones. Usually they are no part of it: .git, .terraform,
      an archive or a binary.
    fix:
      - text: List them in .helmignore, or move the chart to a folder of its own.
    sources:
      - https://github.com/helm/helm/blob/main/pkg/chart/v2/loader/directory.go
    examples:
      - input: |
          Error: chart file "terraform-provider-helm" is larger than the maximum file size 5242880
        says: ['holds terraform-provider-helm']
    near_misses:
      - |
        Error: Chart.yaml file is missing

  - id: helm-repository-not-added
    tier: specific
    outranks: [helm-registry-login]
    owner: configuration
    confidence: confirmed
    match:
      - text: ['\brepo (?P<repo>[\w.-]+) not found']
        generic: true
      - text: ['no repository definition for']
      - text: ['non-absolute URLs should be in form of repo_name']
    extract:
      - 'no repository definition for (?P<repository_url>https?://[^\s,]*[\w/])'
    title: Helm on this machine does not know the repository {{repo|of the chart}}
    cause: >-
      A chart written as repo/name, and a dependency under helm dependency build, need a helm repo add first. A CI
      runner starts with none. A local path that does not start with ./ is read as repo/name too.
    fix:
      - text: In a helm_release, give repository as a URL and chart as a bare name.
      - text: Or add it before the run
        command: helm repo add {{repo}} {{repository_url}}
    sources:
      - https://github.com/helm/helm/blob/main/pkg/downloader/chart_downloader.go
      - https://github.com/helm/helm/blob/main/pkg/downloader/manager.go
    examples:
      - input: |
          Error: could not download chart: repo acme not found
        says: ['repo add acme']
      - input: |
          Error: no repository definition for https://charts.acme.test. Please add the missing repos
        says: [' https://charts.acme.test']
    near_misses:
      - |
        Error: could not download chart: chart "web" not found in https://charts.acme.test repository

  - id: helm-chart-lock-outdated
    tier: specific
    owner: configuration
    confidence: confirmed
    match:
      - text: ['is out of sync with the dependencies file']
    title: the chart's lock file does not match its dependencies
    cause: The dependencies in Chart.yaml were edited after Chart.lock was written.
    fix:
      - text: Write it again, and commit it
        command: helm dependency update '<CHART>'
    sources:
      - https://github.com/helm/helm/blob/main/pkg/downloader/manager.go
    examples:
      - input: |
          Error: the lock file (Chart.lock) is out of sync with the dependencies file (Chart.yaml). Please update the dependencies
    near_misses:
      - |
        Error: found in Chart.yaml, but missing in charts/ directory: db

  - id: helm-too-old-for-chart
    tier: specific
    owner: configuration
    confidence: likely
    match:
      - text: ['parse error (?:at|in) ', 'function "(?P<function>\w+)" not defined']
    title: this Helm has no template function {{function}}
    cause: >-
      The chart was written for a newer Helm. The helm provider has its own Helm built in, whatever is installed. In a
      chart of your own, the name may be misspelt or lack its leading dot.
    fix:
      - text: Upgrade Helm or the helm provider, or pin an older version of the chart.
    sources:
      - https://github.com/open-telemetry/opentelemetry-helm-charts/issues/664
      - https://github.com/trendmicro/cloudone-container-security-helm/issues/12
    examples:
      - input: |
          Error: parse error at (shop/templates/_helpers.tpl:9): function "dig" not defined
        says: ['function dig']
    near_misses:
      - |
        Error: parse error at (shop/templates/web.yaml:9): unexpected EOF

  - id: helm-registry-plain-http
    tier: specific
    owner: configuration
    confidence: confirmed
    match:
      - text: ['server gave HTTP response to HTTPS client', 'oci://|/v2/\S+/(?:manifests|tags)/']
        generic: true
    extract:
      - 'https://(?P<registry>[^\s/]+)/v2/(?P<chart>\S+?)/(?:tags/|manifests/(?P<version>[\w.-]+))'
    title: the chart registry speaks plain HTTP, and Helm asked for HTTPS
    cause: Helm uses TLS for an oci:// address unless it is told otherwise.
    fix:
      - text: Serve the registry over TLS. Or, on a network that you trust, fetch the chart and give its path as chart
        command: helm pull oci://{{registry}}/{{chart}} --version {{version}} --plain-http
    sources:
      - https://github.com/hashicorp/terraform-provider-helm/issues/1679
    examples:
      - input: |
          Error: Unable to locate chart oci://10.0.0.5:5000/charts/shop: failed to do request: Head "https://10.0.0.5:5000/v2/charts/shop/manifests/1.0.0": http: server gave HTTP response to HTTPS client
      - input: |
          Error: Get "https://registry.acme.test:5000/v2/charts/web/manifests/1.2.0": http: server gave HTTP response to HTTPS client
        says: ['oci://registry.acme.test:5000/charts/web --version 1.2.0']
    near_misses:
      - |
        Error: Get "https://10.0.0.5:8080/healthz": http: server gave HTTP response to HTTPS client

  - id: helm-values-not-yaml-map
    tier: specific
    owner: configuration
    confidence: likely
    match:
      - text: ['---> error unmarshaling JSON', 'cannot unmarshal string into Go value of type map']
    field: values
    title: an item of values is a plain string, not a YAML document
    cause: >-
      Unlike helm's -f, values takes the text of each file, not its path. A path reads as YAML for one string.
    fix:
      - text: Pass the content, with file, templatefile or yamlencode
        hcl: |
          resource "helm_release" "{{resource_name|this}}" {
            values = [file("${path.module}/values.yaml")]
          }
    sources: [https://github.com/autotune/pritunl-k8s-tf-do/pull/6]
    examples:
      - input: |
          Error: ---> error unmarshaling JSON: while decoding JSON: json: cannot unmarshal string into Go value of type map[string]interface {} ./values.yaml
    near_misses:
      - |
        Error: ---> error converting YAML to JSON: yaml: line 4: did not find expected key

  - id: helm-cache-not-writable
    tier: specific
    owner: configuration
    confidence: likely
    match:
      - text: ['is not a valid chart repository or cannot be reached: (?:open|mkdir) (?P<path>[^\s:]+)']
    title: Helm cannot write its repository cache
    cause: >-
      The message blames the repository, but what failed is the local file {{path}}. In a container, HOME is often unset
      or read-only.
    fix:
      - text: Give Helm a folder that it may write, here or as repository_cache in the provider
        command: export HELM_CACHE_HOME="$PWD/.helm-cache"
    sources: [https://github.com/hashicorp/terraform-provider-helm/issues/1685]
    examples:
      - input: |
          Error: looks like "https://charts.acme.test" is not a valid chart repository or cannot be reached: open /.cache/helm/repository/acme-index.yaml: no such file or directory
        says: [/.cache/helm/repository/acme-index.yaml]
    near_misses:
      - |
        Error: looks like "https://acme.test/charts" is not a valid chart repository or cannot be reached: 404 Not Found

  - id: helm-lint-failed
    tier: family
    owner: configuration
    confidence: likely
    match:
      - text: ['malformed chart or values']
    title: the chart does not pass Helm's lint
    cause: >-
      The provider lints the chart before it installs, when lint = true. Lint is stricter than an install, so an old
      chart can fail it and still work.
    fix:
      - text: Fix the file that the error names, or take a newer chart. To see every complaint
        command: helm lint '<CHART>' --values '<FILE>'
      - text: For a chart that is not yours, set lint = false.
    sources: [https://github.com/hashicorp/terraform-provider-helm/issues/492]
    examples:
      - input: |
          Error: malformed chart or values: Chart.yaml: version is required
    near_misses:
      - |
        Error: could not download chart: Chart.yaml file is missing

  - id: helm-set-reads-list
    tier: specific
    owner: configuration
    confidence: confirmed
    match:
      - text: ['list must terminate with', 'failed parsing']
    title: a value given through set starts with a brace, which Helm reads as a list
    cause: set and set_sensitive follow the syntax of --set. JSON breaks it, and so can a generated password.
    fix:
      - text: >-
          Pass it as values = [yamlencode(...)], or with type = "literal" in Helm provider 3. For a random_password, keep
          braces, commas and backslashes out of override_special.
      - text: The provider prints the value in this error. If it is a secret and the log was shared, replace it.
    sources: [https://github.com/hashicorp/terraform-provider-helm/issues/1169]
    examples:
      - input: |
          Error: failed parsing key "db.password" with value {x9!q, list must terminate with '}'
    near_misses:
      - |
        Error: failed parsing key "hosts" with value a,b, key "b" has no value

  - id: helm-set-dotted-key
    tier: specific
    outranks: [helm-yaml-invalid, helm-value-wrong-type]
    owner: configuration
    confidence: likely
    match:
      - text: ['cannot unmarshal object into Go struct field \S*(?:annotations|labels|nodeSelector) of type string']
    title: an annotation or label came out as a map instead of a string
    cause: >-
      In set, a dot separates keys, so a name such as example.com/team becomes nested maps. A value in braces that the
      template does not quote has the same effect.
    fix:
      - text: Escape each dot of the key, as in "podAnnotations.example\\.com/team", or use values = [yamlencode(...)].
    sources: [https://github.com/hashicorp/terraform-provider-helm/issues/125]
    examples:
      - input: |
          Error: YAML parse error on web/templates/service.yaml: error unmarshaling JSON: json: cannot unmarshal object into Go struct field .metadata.annotations of type string
    near_misses:
      - |
        Error: YAML parse error on web/templates/service.yaml: error converting YAML to JSON: yaml: line 9: did not find expected key

  - id: helm-credential-helper-failed
    tier: specific
    outranks: [helm-registry-login]
    owner: configuration
    confidence: likely
    match:
      - text: ['error storing credentials - err']
        generic: true
    title: the registry login cannot be saved, because Docker's credential helper failed
    cause: >-
      Helm saves a login through the helper that credsStore or credHelpers names in its own or Docker's config.json. That
      program is missing here, or cannot open its key store.
    fix:
      - text: Install the helper, or remove that setting from the file.
    sources: [https://github.com/OctopusDeploy/helm-charts/issues/233]
    examples:
      - input: |
          Error: could not login to OCI registry "registry.acme.test": error storing credentials - err: exit status 1, out: ``
    near_misses:
      - |
        Error: could not login to OCI registry "registry.acme.test": login attempt failed with status: 401 Unauthorized
