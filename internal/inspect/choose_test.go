package inspect

import (
	"fmt"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/tfgloss/tfgloss/internal/incident"
)

// clustersFile has a context for each "NAME=SERVER", and the first is current.
func clustersFile(servers ...string) string {
	var clusters, contexts []string
	for _, s := range servers {
		name, server, _ := strings.Cut(s, "=")
		clusters = append(clusters, fmt.Sprintf("{name: %s, cluster: {server: %s}}", name, server))
		contexts = append(contexts, fmt.Sprintf("{name: %s, context: {cluster: %[1]s, namespace: %[1]s-space}}", name))
	}
	current, _, _ := strings.Cut(servers[0], "=")
	return fmt.Sprintf("{apiVersion: v1, kind: Config, current-context: %s, clusters: [%s], contexts: [%s]}", current, strings.Join(clusters, ","), strings.Join(contexts, ","))
}

func newChoiceRun(t *testing.T) *testRun {
	r := newTestRun(t)
	r.write(".kube/config", clustersFile("prod=https://prod.test", "dev=https://192.0.2.1:443/", "fleet-a=https://gate.test/a", "fleet-b=https://gate.test/b",
		"site-a=https://10.0.0.2, proxy-url: http://a.test", "site-b=https://10.0.0.2, proxy-url: http://b.test"))
	r.write("other", clustersFile("other=https://other.test"))
	return r
}

// wantChoice checks the context that is chosen for a wait, or else the note.
func (r *testRun) wantChoice(a incident.Awaited, want string) *wait {
	r.t.Helper()
	w := &wait{Awaited: a}
	r.inspector().prepare(w)
	if w.cluster == nil {
		r.wantNote(want)
	} else if w.cluster.entry.name != want {
		r.t.Errorf("got the context %s, want %s", w.cluster.entry.name, want)
	}
	return w
}

func TestOnlyTheRunsClusterIsChosen(t *testing.T) {
	const unknown, notShown, noContext, several = `host = "https://${data.google_container_cluster.c.endpoint}"`, "does not show which", "get-credentials", "several clusters"
	for name, tt := range map[string]struct {
		provider, settings, more string
		env                      map[string]string
		poll, connected, want    string
	}{
		"the current context":        {want: "prod"},
		"a context":                  {settings: `config_context = "dev"`, want: "dev"},
		"a context by variable":      {settings: `config_context = var.known`, want: "dev"},
		"a variable in doubt":        {settings: `config_context = var.doubtful`, want: notShown},
		"a context that is missing":  {settings: `config_context = "gone"`, want: notShown},
		"KUBE_CTX":                   {env: map[string]string{"KUBE_CTX": "dev"}, want: "dev"},
		"HCL beats KUBE_CTX":         {settings: `config_context = "prod"`, env: map[string]string{"KUBE_CTX": "dev"}, want: "prod"},
		"a path":                     {settings: `config_path = "${path.module}/other"`, want: "other"},
		"paths":                      {settings: `config_paths = ["other", "~/.kube/config"]`, want: "other"},
		"pathexpand":                 {settings: `config_path = pathexpand("~/other")`, want: "other"},
		"a path that is not known":   {settings: `config_path = local_file.k.filename`, want: notShown},
		"KUBECONFIG is not its":      {env: map[string]string{"KUBE_CONFIG_PATH": ""}, want: notShown},
		"a host":                     {settings: `host = "192.0.2.1"`, want: "dev"},
		"KUBE_HOST":                  {env: map[string]string{"KUBE_HOST": "https://192.0.2.1"}, want: "dev"},
		"a host without a context":   {settings: `host = "https://new.test"`, want: noContext},
		"a host behind a gateway":    {settings: `host = "https://gate.test/b"`, want: "fleet-b"},
		"a host with two routes":     {settings: `host = "https://10.0.0.2"`, want: several},
		"an unknown host":            {settings: unknown, want: notShown},
		"its poll":                   {settings: unknown, poll: "192.0.2.1", want: "dev"},
		"its poll at a front":        {poll: "127.0.0.1:4000", want: "dev"},
		"its poll at a gateway":      {poll: "gate.test/b", want: "fleet-b"},
		"a poll of another server":   {poll: "new.test", want: noContext},
		"its tunnel":                 {settings: unknown, connected: "container.googleapis.com charts.test 192.0.2.1", want: "dev"},
		"two tunnels":                {settings: unknown, connected: "prod.test 192.0.2.1", want: several},
		"a tunnel without a context": {settings: unknown, connected: "prod.test 192.0.2.9", want: noContext},
		"a tunnel to EKS":            {settings: unknown, connected: "prod.test a.eks.amazonaws.com", want: noContext},
		"a tunnel to a gateway":      {settings: unknown, connected: "gate.test", want: notShown},
		"an alias":                   {more: "provider = kubernetes.dev", want: "dev"},
		"Helm's block":               {provider: "helm", settings: "kubernetes {\nconfig_context = \"dev\"\n}", want: "dev"},
		"Helm's attribute":           {provider: "helm", settings: `kubernetes = { config_context = "dev" }`, want: "dev"},
		"Helm's unknown attribute":   {provider: "helm", settings: `kubernetes = module.gke.access`, want: notShown},
		"Helm's unknown host":        {provider: "helm", settings: "kubernetes = {" + unknown + "}", connected: "192.0.2.1", want: "dev"},
		"Helm's two paths":           {provider: "helm", settings: `kubernetes = { config_path = "other" }`, env: map[string]string{"KUBE_CONFIG_PATHS": "~/.kube/config"}, want: notShown},
		"kubectl's default":          {provider: "kubectl", env: map[string]string{"KUBE_CONFIG_PATH": ""}, want: "prod"},
	} {
		t.Run(name, func(t *testing.T) {
			r := newChoiceRun(t)
			if tt.provider == "" {
				tt.provider = "kubernetes"
			}
			resourceType := map[string]string{"kubernetes": "kubernetes_job", "helm": "helm_release", "kubectl": "kubectl_manifest"}[tt.provider]
			r.write("main.tf", fmt.Sprintf(`variable "known" { default = "dev" }
				variable "doubtful" { default = "prod" }
				provider "kubernetes" {
					alias          = "dev"
					config_context = "dev"
				}
				provider %q {
					%s
				}
				resource %q "a" {
					%s
					name      = "a"
					yaml_body = "{apiVersion: batch/v1, kind: Job, metadata: {name: a}}"
					metadata { name = "a" }
				}`, tt.provider, tt.settings, resourceType, tt.more))
			for key, value := range tt.env {
				r.env[key] = value
			}
			r.connect(strings.Fields(tt.connected)...)
			r.fronts = map[string]string{"127.0.0.1:4000": "192.0.2.1"}
			r.await(resourceType + ".a")
			a := r.awaited[0]
			if tt.poll != "" {
				s := parseServer(tt.poll)
				a.Host, a.Path = s.host, s.prefix+jobs.path("default", "a")
			}
			r.wantChoice(a, tt.want)
		})
	}
}

func TestACurrentContextThatMayHaveChangedIsNotTrusted(t *testing.T) {
	r := newChoiceRun(t)
	r.args = []string{"helm", "upgrade", "shop", "./chart"}
	if err := os.Chtimes(r.env["KUBE_CONFIG_PATH"], time.Time{}, time.Now().Add(time.Hour)); err != nil {
		t.Fatal(err)
	}
	r.wantChoice(incident.Awaited{}, "does not show which")
	r.connect("192.0.2.1")
	r.wantChoice(incident.Awaited{}, "dev")
}

func TestAWrapperOrARemoteRunMayChooseAnotherContext(t *testing.T) {
	const notShown = "does not show which"
	for _, tt := range []struct{ program, backend, connected, want string }{
		{"make", "", "", notShown},
		{"make", "", "192.0.2.1", "dev"},
		{"make", "", "192.0.2.1 prod.test", "prod"},
		{"./terraform-dev.sh", "", "", notShown},
		{"terraform_1.9.8", `backend "gcs" {}`, "", "prod"},
		{"terraform", "cloud {}", "", notShown},
		{"terraform", `backend "remote" {}`, "", notShown},
		{"terraform", "cloud {}", "192.0.2.1", "dev"},
	} {
		t.Run(fmt.Sprint(tt), func(t *testing.T) {
			r := newChoiceRun(t)
			r.args = []string{tt.program, "apply"}
			r.write("main.tf", "terraform {\n"+tt.backend+"\n}\n"+`resource "helm_release" "a" { name = "a" }`)
			r.await("helm_release.a")
			r.connect(strings.Fields(tt.connected)...)
			r.wantChoice(r.awaited[0], tt.want)
		})
	}
}

func TestAKubeconfigThatTheApplyWritesIsRead(t *testing.T) {
	r := newTestRun(t)
	r.write(".kube/config", "")
	r.server.deploy("shop", "web", "", 1, badImage)
	r.poll(deployments, "shop", "web")
	r.want()
	r.logInAs("{token: a}")
	r.want("web web-1-a:InvalidImageName")
}

func TestHelmsCommandIsRead(t *testing.T) {
	for command, want := range map[string]string{
		"helm install shop ./chart": "prod prod-space shop",
		"/bin/helm -n till upgrade --install --atomic shop ./chart --timeout 5m":  "prod till shop",
		"helm upgrade --set a=b -f v.yaml -i --wait shop c --kube-context=dev":    "dev dev-space shop",
		"helm upgrade --wait=watcher --version 1 shop c -ntill":                   "prod till shop",
		"helm rollback shop 3 --kubeconfig HOME/other":                            "other other-space shop",
		"helm uninstall shop --kube-apiserver https://192.0.2.1 --namespace till": "dev till shop",
		"HELM_KUBECONTEXT=dev HELM_NAMESPACE=till helm install shop c":            "dev till shop",
		"HELM_KUBEAPISERVER=https://new.test helm install shop c":                 "get-credentials",
		"helm install --generate-name ./chart":                                    "",
		"helm template shop ./chart":                                              "",
		"helmfile install shop":                                                   "",
	} {
		t.Run(command, func(t *testing.T) {
			r := newChoiceRun(t)
			for r.args = strings.Fields(strings.Replace(command, "HOME", r.dir, 1)); strings.HasPrefix(r.args[0], "HELM_"); r.args = r.args[1:] {
				key, value, _ := strings.Cut(r.args[0], "=")
				r.env[key] = value
			}
			if isRead := r.inspector().helm != nil; isRead != (want != "") {
				t.Fatalf("got %+v", r.in.helm)
			} else if !isRead {
				return
			}
			context, release, hasRelease := strings.Cut(want, " ")
			if got := r.wantChoice(incident.Awaited{}, context).target; hasRelease && got.namespace+" "+got.release != release {
				t.Errorf("got %+v", got)
			}
		})
	}
}

func TestDoctorNamesTheClusterAndAsksNothing(t *testing.T) {
	for configuration, want := range map[string]string{
		``: `true [The providers: the context "c", at HOST The helm command: the context "c", at HOST]`,
		`provider "helm" { kubernetes = { host = module.gke.host } }`: "true [The provider at main.tf:1: only the run will show its server",
		`provider "kubernetes" { host = "https://new.test" }`:         "false [The provider at main.tf:1: no context of the kubeconfig has the server",
	} {
		t.Run(configuration, func(t *testing.T) {
			r := newTestRun(t)
			r.write("main.tf", configuration)
			v := Doctor(nil, r.getenv, r.dir)
			if got := strings.ReplaceAll(fmt.Sprint(v.Works, v.Remarks), r.server.host(), "HOST"); !strings.HasPrefix(got, want) {
				t.Errorf("got %s", got)
			}
			r.wantRequests(0)
		})
	}
}
