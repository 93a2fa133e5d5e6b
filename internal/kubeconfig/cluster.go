package kubeconfig

import (
	"cmp"
	"crypto/x509"
	"errors"
	"net"
	"net/url"
	"os"
	"slices"

	"k8s.io/client-go/tools/clientcmd/api"

	"github.com/tfgloss/tfgloss/proxy"
)

const loopback = "127.0.0.1"

// redirect starts a front for a cluster, and points the entry at it. On an
// error the entry is unchanged.
func (r *redirector) redirect(cluster *api.Cluster, users []*api.AuthInfo) error {
	server, err := url.Parse(cluster.Server)
	switch {
	case err != nil || server.Scheme != "https" || server.Hostname() == "":
		return errors.New("its server is not an https:// address")
	case cluster.InsecureSkipTLSVerify:
		return errors.New("it sets insecure-skip-tls-verify, and tfgloss forwards only to servers that it has verified")
	case cluster.ProxyURL != "" && r.overrides.host != "":
		return errors.New("the provider at " + r.overrides.host + " may rely on its proxy-url")
	case slices.ContainsFunc(users, func(u *api.AuthInfo) bool { return u.AuthProvider != nil }):
		return errors.New("its user's auth-provider saves refreshed tokens in the kubeconfig, and they would be lost with the copy")
	}
	target := proxy.Target{
		Address:    net.JoinHostPort(server.Hostname(), cmp.Or(server.Port(), "443")),
		ServerName: cmp.Or(cluster.TLSServerName, server.Hostname()),
	}
	if cluster.ProxyURL != "" {
		via, err := url.Parse(cluster.ProxyURL)
		if err != nil || !slices.Contains([]string{"http", "https", "socks5"}, via.Scheme) {
			return errors.New("its proxy-url is not an http, https or socks5 address")
		}
		target.Upstream = func(*url.URL) (*url.URL, error) { return via, nil }
	}
	var trusted []byte
	if trusted, target.Roots, err = clusterCA(cluster); err != nil {
		return err
	}
	if trusted == nil {
		if trusted = r.Roots; len(trusted) == 0 {
			return errors.New("it names no CA, and the system's roots are in no file that could be copied")
		}
	}
	target.Identity = newKeyring(cluster.DeepCopy(), users, target.Roots).find

	ca, err := proxy.NewCA(loopback, target.ServerName)
	if err != nil {
		return err
	}
	if target.Certificate, err = ca.Issue(loopback, target.ServerName); err != nil {
		return err
	}
	l, err := net.Listen("tcp", loopback+":0")
	if err != nil {
		return err
	}
	if err := r.Front(l, target); err != nil {
		return errors.Join(err, l.Close())
	}

	server.Host = l.Addr().String()
	cluster.Server, cluster.ProxyURL = server.String(), ""
	// With the real name and CA still in place, a client can verify the real
	// server too: when the proxy tunnels, or a provider has its own host.
	cluster.TLSServerName = target.ServerName
	cluster.CertificateAuthority, cluster.CertificateAuthorityData = "", slices.Concat(trusted, []byte("\n"), ca.PEM())
	return nil
}

// clusterCA returns the cluster's own CA, or nothing if it names none.
func clusterCA(cluster *api.Cluster) (pem []byte, pool *x509.CertPool, err error) {
	if pem = cluster.CertificateAuthorityData; len(pem) == 0 {
		if cluster.CertificateAuthority == "" {
			return nil, nil, nil
		}
		if pem, err = os.ReadFile(cluster.CertificateAuthority); err != nil {
			return nil, nil, err
		}
	}
	pool = x509.NewCertPool()
	if !pool.AppendCertsFromPEM(pem) {
		return nil, nil, errors.New("its certificate-authority holds no certificate")
	}
	return pem, pool, nil
}
