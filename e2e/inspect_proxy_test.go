//go:build e2e

package e2e

import (
	"strings"
	"testing"

	"github.com/tfgloss/tfgloss/internal/testbed"
)

func (b inspectBed) startBehind(command ...string) {
	testbed.Start(b.t, b.Command("sh", "-c", ". ./exports; exec "+strings.Join(command, " ")))
}

func (b inspectBed) helmInstall() []string {
	b.Install(testbed.Helm)
	return strings.Fields("helm install store ./chart --wait --set tag=missing --kube-context testbed --namespace " + b.name)
}

func TestInspectWithoutAConsole(t *testing.T) {
	together(t, map[string]func(*testing.T){
		"the proxy's tunnels": func(t *testing.T) {
			b := newInspectBed(t, "inspect-tunnels", "missing", nil)
			b.init()
			server := startProxy(t, b.Bed, "--inspect", "--log-format", "json")
			b.startBehind(applyArgs...)
			b.expectImages(server.process, everyImage...)
			b.wantBounds()
			if r := server.stop(); !strings.Contains(r.JSON, b.name+"/store:missing") || len(r.Report.Notes) > 0 {
				t.Errorf("want the cause in the report, and no note: %v", r)
			}
		},
		"the proxy with --kube": func(t *testing.T) {
			b := newInspectBed(t, "inspect-fronts", "missing", nil)
			server := startProxy(t, b.Bed, "--inspect", "--kube", "--log-format", "json")
			b.startBehind(b.helmInstall()...)
			b.expectImages(server.process, "store")
			b.wantBounds()
		},
		"Helm in a script": func(t *testing.T) {
			b := newInspectBed(t, "inspect-script", "missing", nil)
			b.expectImages(b.StartGloss("--inspect", "--log-format", "json", "--", "sh", "-c", strings.Join(b.helmInstall(), " ")), "store")
			b.wantBounds()
		},
		"a cluster that bypasses the proxy": func(t *testing.T) {
			b := testbed.New(t)
			b.Env["KUBECONFIG"] = b.WriteAside("kubeconfig", testbed.WorkingCluster(t).Kubeconfig("https://127.0.0.1:1", testbed.Token))
			startProxy(t, b, "--inspect").process.Expect("add --kube")
		},
	})
}
