package testbed

import (
	"path/filepath"
	"testing"

	"github.com/tfgloss/tfgloss/internal/testbed/kubelet"
)

// components is the group of the controllers, the scheduler and the kubelet.
const components = "testbed:components"

// WorkingCluster returns a current cluster with the real controller manager and
// scheduler, an audit log, and one node, for tests that keep to namespaces of
// their own. It has no storage class and no load balancer.
//
// The node's kubelet is a stand-in, which runs nothing. It reports of each
// container what the tag of its image says:
//
//	missing    the registry has no such image
//	denied     the registry refuses the pull
//	exit-N     the program exits with the code N
//	oom        it is killed for memory
//	unready-N  it answers its readiness probe with the status N, or without one 503
//	unhealthy  it fails every probe, so that a liveness or startup probe has it killed
//	slow-N     it opens its port after N seconds; without a probe, the pull takes that long
//	any other  it runs and is ready, or completes if it is an init container or is not always restarted
//
// A program that ends is seen running only if it has a probe or is an init
// container: any other would be ready meanwhile. A pod waits for the Secrets
// and ConfigMaps that it needs. Back-offs last seconds, whatever their messages say.
func WorkingCluster(tb testing.TB) *Cluster {
	tb.Helper()
	return shared.working.get(tb, func(c *Cluster) {
		// Without the controller that watches over nodes, nothing would lift a new node's taint.
		c.start(tb, APIServer, append(c.auditFlags(tb), "--disable-admission-plugins", "TaintNodesByCondition"))
		controllers := c.startComponent(tb, "kube-controller-manager", "--controllers", "*,-node-lifecycle-controller",
			"--root-ca-file", c.file("ca.crt"), "--service-account-private-key-file", c.file("server.key"),
			"--flex-volume-plugin-dir", c.file("plugins"))
		scheduler := c.startComponent(tb, "kube-scheduler")
		stop, err := kubelet.Start(c.componentKubeconfig("kubelet"))
		check(tb, err)
		c.stops = append(c.stops, stop)
		controllers.Until("the default service account", func() bool {
			return c.answers("https://" + c.Addr + "/api/v1/namespaces/default/serviceaccounts/default")
		})
		if scheduler.Ended() {
			tb.Fatalf("%s ended:\n%s", scheduler.Cmd, &scheduler.Err)
		}
	})
}

// startComponent starts a client of the API server, which listens on no port.
func (c *Cluster) startComponent(tb testing.TB, name string, flags ...string) *Process {
	tb.Helper()
	kubeconfig := write(tb, c.file(name+".yaml"), c.componentKubeconfig(name))
	p := c.launch(tb, append([]string{
		filepath.Join(Package(tb, APIServer), "bin", name), "--kubeconfig", kubeconfig,
		"--secure-port", "0", "--leader-elect=false", "--kube-api-qps", "200", "--kube-api-burst", "400",
	}, flags...))
	p.tb = tb
	c.stops = append(c.stops, p.kill)
	return p
}

func (c *Cluster) componentKubeconfig(name string) string {
	return c.Kubeconfig("https://"+c.Addr, Named(name, Admins, components))
}
