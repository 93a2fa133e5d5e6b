package testbed

import (
	"encoding/base64"
	"fmt"
)

// A User is the "user" entry of a kubeconfig, in YAML's one-line form.
type User func(*Cluster) string

// Token is the admin, by bearer token.
func Token(*Cluster) string { return "{token: " + AdminToken + "}" }

// Guest is a user with no roles.
func Guest(*Cluster) string { return "{token: " + GuestToken + "}" }

// ClientCertificate is the admin, by client certificate.
func ClientCertificate(c *Cluster) string { return Named("admin", Admins)(c) }

// Admins is the group whose members may do anything.
const Admins = "system:masters"

// Named is a user of a test's own, by client certificate, whom [Cluster.Audit] tells from the others.
func Named(name string, groups ...string) User {
	return func(c *Cluster) string {
		user := c.CA.Client(name, groups...)
		return fmt.Sprintf("{client-certificate-data: %s, client-key-data: %s}", encode(user.Cert), encode(user.Key))
	}
}

// Kubeconfig returns a kubeconfig for the cluster at a server, which is
// "https://" and [ClusterHost], [ClusterIP] or Addr.
func (c *Cluster) Kubeconfig(server string, user User) string {
	return fmt.Sprintf(`apiVersion: v1
kind: Config
clusters:
  - name: testbed
    cluster: {server: %q, certificate-authority-data: %s}
users:
  - name: testbed
    user: %s
contexts:
  - name: testbed
    context: {cluster: testbed, user: testbed}
current-context: testbed
`, server, encode(c.CA.PEM), user(c))
}

// UseCluster installs kubectl, and points it, helm and the providers at the
// cluster by its name. It returns the kubeconfig's path. For a provider block
// that pins the cluster, it sets the Terraform variables cluster_host,
// cluster_ca and cluster_token.
func (b *Bed) UseCluster(c *Cluster, user User) string {
	b.tb.Helper()
	b.Install(Kubectl)
	c.mu.Lock()
	defer c.mu.Unlock()
	c.beds = append(c.beds, b)
	c.route(b)
	path := b.WriteAside("kubeconfig", c.Kubeconfig("https://"+ClusterHost, user))
	b.Env["KUBECONFIG"], b.Env["KUBE_CONFIG_PATH"] = path, path
	b.Env["TF_VAR_cluster_host"] = "https://" + ClusterHost
	b.Env["TF_VAR_cluster_ca"] = string(c.CA.PEM)
	b.Env["TF_VAR_cluster_token"] = AdminToken
	return path
}

func (c *Cluster) route(b *Bed) {
	b.Upstream.Route(ClusterHost, c.Addr)
	b.Upstream.Route(ClusterIP, c.Addr)
}

func encode(data []byte) string { return base64.StdEncoding.EncodeToString(data) }
