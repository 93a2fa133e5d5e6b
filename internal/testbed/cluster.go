package testbed

import (
	"crypto/tls"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"
)

const (
	// ClusterHost is the cluster's name, which only a bed's Upstream resolves.
	ClusterHost = "cluster.testbed.test"
	// ClusterIP is an address of the cluster, which only a bed's Upstream routes.
	ClusterIP = "192.0.2.10"
	// AdminToken is the bearer token of "admin", who may do anything.
	AdminToken = "testbed-admin-token-8d2b6f40c7e1"
	// GuestToken is the bearer token of "guest", who has no roles.
	GuestToken = "testbed-guest-token-31a97c5e02d4"
)

// A Cluster is a real kube-apiserver and its etcd. Objects are stored and
// admitted, but nothing acts on them unless it is the [WorkingCluster].
type Cluster struct {
	// Addr is the API server's, on loopback. Upgrade changes it.
	Addr string
	// CA signs the server's certificate, and the client certificates that it accepts.
	CA *Authority

	dir             string
	etcdURL         string
	etcd, apiserver *Process
	blockingProxy   *httptest.Server // the servers' proxy, which refuses everything
	stops           []func()         // end the controllers, the scheduler and the kubelet

	mu   sync.Mutex
	beds []*Bed // whose routes follow an upgrade
}

// NewCluster starts a cluster for one test, from a pin such as [APIServer].
// The flags go to kube-apiserver.
func NewCluster(tb testing.TB, pin string, flags ...string) *Cluster {
	tb.Helper()
	c := &Cluster{dir: tb.TempDir()}
	tb.Cleanup(c.stop)
	c.start(tb, pin, flags)
	return c
}

// SharedCluster returns a current cluster for tests that keep to names and
// namespaces of their own.
func SharedCluster(tb testing.TB) *Cluster {
	tb.Helper()
	return shared.cluster.get(tb, func(c *Cluster) { c.start(tb, APIServer, nil) })
}

// A lazyCluster is started by the first test that asks for it, and lasts until Main ends.
type lazyCluster struct {
	mu      sync.Mutex
	cluster *Cluster
	started bool
}

func (l *lazyCluster) get(tb testing.TB, start func(*Cluster)) *Cluster {
	tb.Helper()
	l.mu.Lock()
	defer l.mu.Unlock()
	if !l.started {
		l.stop()                                           // what a failed start left
		dir, err := os.MkdirTemp(sharedDir(tb), "cluster") //nolint:usetesting // it outlives the test
		check(tb, err)
		l.cluster = &Cluster{dir: dir}
		start(l.cluster)
		l.started = true
	}
	return l.cluster
}

func (l *lazyCluster) stop() {
	if l.cluster != nil {
		l.cluster.stop()
	}
}

func (c *Cluster) start(tb testing.TB, pin string, flags []string) {
	tb.Helper()
	c.CA = NewAuthority("testbed cluster")
	c.blockingProxy = httptest.NewServer(http.NotFoundHandler())
	server := c.CA.Server(ClusterHost, ClusterIP, "localhost", "127.0.0.1")
	write(tb, c.file("ca.crt"), string(c.CA.PEM))
	write(tb, c.file("server.crt"), string(server.Cert))
	write(tb, c.file("server.key"), string(server.Key))
	write(tb, c.file("tokens.csv"), AdminToken+",admin,1,system:masters\n"+GuestToken+",guest,2\n")

	etcd := filepath.Join(Package(tb, Etcd), "bin", "etcd")
	c.etcd = c.serve(tb, func() (args []string, ready string) {
		c.etcdURL = "http://" + freeAddr(tb)
		return []string{
			etcd, "--data-dir", c.file("etcd"), "--unsafe-no-fsync", "--listen-peer-urls", "http://127.0.0.1:0",
			"--listen-client-urls", c.etcdURL, "--advertise-client-urls", c.etcdURL,
		}, c.etcdURL + "/health"
	})
	c.Upgrade(tb, pin, flags...)
}

// Upgrade replaces the API server with another release, and keeps the objects.
func (c *Cluster) Upgrade(tb testing.TB, pin string, flags ...string) {
	tb.Helper()
	program := filepath.Join(Package(tb, pin), "bin", "kube-apiserver")
	if c.apiserver != nil {
		c.apiserver.kill()
	}
	c.apiserver = c.serve(tb, func() (args []string, ready string) {
		c.Addr = freeAddr(tb)
		_, port, _ := net.SplitHostPort(c.Addr)
		return append([]string{
			program, "--etcd-servers", c.etcdURL, "--bind-address", "127.0.0.1", "--secure-port", port,
			"--advertise-address", ClusterIP, "--endpoint-reconciler-type", "none",
			"--service-cluster-ip-range", "127.96.0.0/24", // so that a webhook's call stays on loopback
			"--tls-cert-file", c.file("server.crt"), "--tls-private-key-file", c.file("server.key"),
			"--client-ca-file", c.file("ca.crt"), "--token-auth-file", c.file("tokens.csv"), "--authorization-mode", "RBAC",
			"--service-account-issuer", "https://" + ClusterHost,
			"--service-account-key-file", c.file("server.key"), "--service-account-signing-key-file", c.file("server.key"),
		}, flags...), "https://" + c.Addr + "/readyz"
	})
	Eventually(tb, "the default namespace", func() bool { return c.answers("https://" + c.Addr + "/api/v1/namespaces/default") })
	c.mu.Lock()
	defer c.mu.Unlock()
	for _, b := range c.beds {
		c.route(b)
	}
}

// serve starts a server and waits for its URL to answer. It tries again when
// another process took the port first.
func (c *Cluster) serve(tb testing.TB, choose func() (args []string, ready string)) *Process {
	tb.Helper()
	for {
		args, ready := choose()
		p := c.launch(tb, args)
		Eventually(tb, ready, func() bool { return p.Ended() || c.answers(ready) })
		if !p.Ended() {
			return p
		}
		if !strings.Contains(p.Err.String(), "address already in use") {
			tb.Fatalf("%s ended:\n%s", p.Cmd, &p.Err)
		}
	}
}

func (c *Cluster) launch(tb testing.TB, args []string) *Process {
	tb.Helper()
	cmd := exec.Command(args[0], args[1:]...)
	cmd.Env = []string{"HTTPS_PROXY=" + c.blockingProxy.URL, "HTTP_PROXY=" + c.blockingProxy.URL, "NO_PROXY=.svc"}
	cmd.Dir, cmd.SysProcAttr = c.dir, ownGroup()
	p, err := start(cmd)
	check(tb, err)
	return p
}

func (c *Cluster) answers(url string) bool {
	request := must(http.NewRequest(http.MethodGet, url, nil))
	request.Header.Set("Authorization", "Bearer "+AdminToken)
	client := http.Client{Timeout: testTimeout, Transport: &http.Transport{
		TLSClientConfig: &tls.Config{RootCAs: c.CA.Pool}, DisableKeepAlives: true,
	}}
	response, err := client.Do(request)
	if err != nil {
		return false
	}
	response.Body.Close()
	return response.StatusCode == http.StatusOK
}

func (c *Cluster) stop() {
	for _, stop := range c.stops {
		stop()
	}
	for _, p := range []*Process{c.apiserver, c.etcd} {
		if p != nil {
			p.kill()
		}
	}
	if c.blockingProxy != nil {
		c.blockingProxy.Close()
	}
}

func (c *Cluster) file(name string) string { return filepath.Join(c.dir, name) }

func freeAddr(tb testing.TB) string {
	tb.Helper()
	l, err := net.Listen("tcp", "127.0.0.1:0")
	check(tb, err)
	defer l.Close()
	return l.Addr().String()
}
