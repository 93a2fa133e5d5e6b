//go:build e2e

package e2e

import (
	"fmt"
	"net/http"
	"os"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/tfgloss/tfgloss/internal/testbed"
)

// An inspectBed has a namespace, and a kubeconfig whose user has the same name. Its current context is
// another cluster's by its address, but leads to the same server, whose record thus shows both.
type inspectBed struct {
	*testbed.Bed
	t                *testing.T
	cluster          *testbed.Cluster
	name, kubeconfig string
}

const productionHost = "production.testbed.test"

// newInspectBed makes an admin of the user if that is nil. The tag says what the pods do.
func newInspectBed(t *testing.T, name, tag string, user testbed.User) inspectBed {
	b := inspectBed{Bed: testbed.New(t), t: t, cluster: testbed.WorkingCluster(t), name: name}
	b.Copy("testdata/inspect")
	b.Write("cluster.json", `{"version": 4, "outputs": {"endpoint": {"type": "string", "value": "`+testbed.ClusterHost+`"}}}`)
	b.UseCluster(b.cluster, testbed.Token)
	b.Must("kubectl", "create", "namespace", name)
	testbed.Eventually(t, "the service account", func() bool { return b.Run("kubectl", "-n", name, "get", "serviceaccount", "default").Code == 0 })
	b.Env["TF_VAR_namespace"], b.Env["TF_VAR_tag"] = name, tag

	if user == nil {
		user = testbed.Named(name, testbed.Admins)
	}
	production := b.cluster.Kubeconfig("https://"+productionHost, testbed.Named(name+"-production", testbed.Admins))
	production = strings.NewReplacer("testbed\n", "production\n", "testbed,", "production,", "testbed}", "production}",
		"{server:", "{tls-server-name: "+testbed.ClusterHost+", server:").Replace(production)
	b.Upstream.Route(productionHost, b.cluster.Addr)
	b.kubeconfig = b.WriteAside("kubeconfig", b.cluster.Kubeconfig("https://"+testbed.ClusterHost, user))
	b.Env["KUBECONFIG"] = b.WriteAside("production", production) + ":" + b.kubeconfig
	delete(b.Env, "KUBE_CONFIG_PATH")
	return b
}

func (b inspectBed) init() {
	b.Init(testbed.Terraform, testbed.KubernetesProvider, testbed.HelmProvider)
}

var applyArgs = []string{"terraform", "apply", "-auto-approve", "-no-color"}

func (b inspectBed) startApply(flags ...string) *testbed.Process {
	b.init()
	return b.StartGloss(slices.Concat(flags, []string{"--log-format", "json", "--"}, applyArgs)...)
}

func (b inspectBed) requestsOf(user string) []testbed.Request {
	return b.cluster.Audit(b.t, func(r testbed.Request) bool { return r.User == user })
}

// expectImages waits for a hint about each of some images, which are named after the namespace: a search finds other tests' too.
func (b inspectBed) expectImages(p *testbed.Process, names ...string) {
	for _, name := range names {
		p.Until("a hint about "+name, func() bool { return strings.Contains(p.Err.String(), b.name+"/"+name+":missing") })
	}
}

var everyImage = []string{"store", "app-0", "app-1", "app-2", "app-3", "app-4", "app-5"}

// wantBounds checks the server's record of what tfgloss asked.
func (b inspectBed) wantBounds() {
	t := b.t
	t.Helper()
	asked := b.cluster.Audit(t, func(r testbed.Request) bool {
		return r.User == b.name && strings.HasPrefix(r.UserAgent, "tfgloss-inspect/")
	})
	if len(asked) == 0 {
		t.Fatal("the server has no record of tfgloss")
	}
	readable := []string{"deployments", "replicasets", "statefulsets", "daemonsets", "jobs", "pods", "events", "persistentvolumeclaims", "services"}
	for i, r := range asked {
		if r.Verb != "get" && r.Verb != "list" || !slices.Contains(readable, r.Resource) || r.Subresource != "" {
			t.Errorf("out of bounds: %+v", r)
		}
		const tooMany = 7 // a busy server may note two together
		if i >= tooMany && r.Time.Sub(asked[i-tooMany].Time) < time.Second {
			t.Errorf("over %d requests came in the second before %+v", tooMany, r)
		}
	}
	if others := b.requestsOf(b.name + "-production"); len(others) > 0 {
		t.Errorf("the current context was used: %+v", others)
	}
}

// wantOneNote checks that tfgloss said one thing of --inspect, and nothing else.
func wantOneNote(t *testing.T, r testbed.Result, text string) {
	t.Helper()
	if r.Code != 0 || len(r.Report.Findings) > 0 || len(r.Report.Notes) != 1 || !strings.Contains(r.Report.Notes[0], text) ||
		strings.Count(r.Stderr, "\n") != 1 || !strings.Contains(r.Stderr, text) {
		t.Errorf("want success, and one note with %q: %v", text, r)
	}
}

func TestInspectBounds(t *testing.T) {
	together(t, map[string]func(*testing.T){
		"providers with their own host": func(t *testing.T) {
			b := newInspectBed(t, "inspect-bounds", "missing", nil)
			before := b.Read(b.kubeconfig)
			p := b.startApply("--inspect")
			var creating time.Time // the latest at which no wait had begun
			p.Until("the first wait", func() bool {
				now := time.Now()
				if strings.Contains(p.Out.String(), "Creating...") {
					return true
				}
				creating = now
				return false
			})
			b.expectImages(p, everyImage...)
			p.Expect(`never_filled["Secret"]: Still creating... [00m20s`)
			b.wantBounds()
			for _, r := range b.requestsOf(b.name) {
				if !strings.HasPrefix(r.UserAgent, "tfgloss-inspect/") || r.Time.Sub(creating) < 9*time.Second { // the console lags
					t.Errorf("%v after the first wait began: %+v", r.Time.Sub(creating), r)
				}
			}
			borrowed := b.cluster.Audit(t, func(r testbed.Request) bool {
				return r.Namespace == b.name && r.User == "admin" && strings.HasPrefix(r.UserAgent, "tfgloss")
			})
			if len(borrowed) > 0 || b.Read(b.kubeconfig) != before || strings.Contains(p.Err.String(), `"event":"note"`) {
				t.Errorf("want the kubeconfig unchanged, no note, and no use of the provider's token, as in %+v:\n%s", borrowed, &p.Err)
			}
		},
		"with only the role in the manual": func(t *testing.T) {
			b := newInspectBed(t, "inspect-role", "missing", testbed.Named("inspect-role"))
			manual, err := os.ReadFile("../docs/security.md")
			if err != nil {
				t.Fatal(err)
			}
			_, rules, _ := strings.Cut(string(manual), "```yaml\nrules:")
			rules, _, _ = strings.Cut(rules, "```")
			admin := "--kubeconfig=" + b.WriteAside("admin", b.cluster.Kubeconfig("https://"+testbed.ClusterHost, testbed.Token))
			b.Must("kubectl", admin, "-n", b.name, "create", "-f",
				b.WriteAside("role.yaml", "apiVersion: rbac.authorization.k8s.io/v1\nkind: Role\nmetadata: {name: inspect}\nrules:"+rules))
			b.Must("kubectl", admin, "-n", b.name, "create", "rolebinding", "inspect", "--role", "inspect", "--user", b.name)
			p := b.startApply("--inspect")
			b.expectImages(p, everyImage...)
			b.wantBounds()
			if strings.Contains(p.Err.String(), `"event":"note"`) {
				t.Errorf("want no note:\n%s", &p.Err)
			}
		},
		"without the flag": func(t *testing.T) {
			b := newInspectBed(t, "inspect-off", "slow-15", nil)
			r := b.startApply().Wait()
			if asked := append(b.requestsOf(b.name), b.requestsOf(b.name+"-production")...); r.Code != 0 || len(asked) > 0 {
				t.Errorf("got the requests %+v: %v", asked, r)
			}
		},
		"refused": func(t *testing.T) {
			b := newInspectBed(t, "inspect-refused", "slow-15", testbed.Named("inspect-refused"))
			b.Env["TFGLOSS_INSPECT"] = "true"
			wantOneNote(t, b.startApply().Wait(), "(403)")
			b.wantBounds()
			if slices.ContainsFunc(b.requestsOf(b.name), func(r testbed.Request) bool { return r.Status != http.StatusForbidden }) {
				t.Errorf("got %+v", b.requestsOf(b.name))
			}
		},
		"a plugin that prompts and hangs": func(t *testing.T) {
			b := newInspectBed(t, "inspect-plugin", "slow-15", func(*testbed.Cluster) string {
				return "{exec: {apiVersion: client.authentication.k8s.io/v1, interactiveMode: IfAvailable, command: ./plugin}}"
			})
			b.WriteAside("plugin", "#!/bin/sh\necho Password: >&2\n(echo Password: >/dev/tty)\nread typed\nsleep 600 &\necho $! >browser.pid\nwait\n")
			b.init()
			p, _ := atTerminal(t, b.Command(append([]string{"tfgloss", "run", "--inspect", "--"}, applyArgs...)...), 80)
			if r := p.Wait(); r.Code != 0 || strings.Contains(r.Stdout, "Password") {
				t.Errorf("want success and no prompt: %v", r)
			}
			pid, err := strconv.Atoi(strings.TrimSpace(b.Read("browser.pid")))
			if err != nil {
				t.Fatal(err)
			}
			testbed.Eventually(t, "the plugin's child to end", func() bool {
				stat, _ := os.ReadFile(fmt.Sprintf("/proc/%d/stat", pid))
				return syscall.Kill(pid, 0) != nil || strings.Contains(string(stat), ") Z ")
			})
		},
	})
}
