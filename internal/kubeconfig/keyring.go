package kubeconfig

import (
	"bytes"
	"crypto/tls"
	"crypto/x509"
	"sync"

	"k8s.io/client-go/rest"
	"k8s.io/client-go/tools/clientcmd"
	"k8s.io/client-go/tools/clientcmd/api"
)

// A keyring holds the client certificates of one cluster's users. Any local user
// can connect to the proxy, so one is used only for a client that has proved that it
// has that identity already.
type keyring struct {
	files, plugins []certificateSource
	clusterCA      *x509.CertPool // nil if the cluster names none
}

// A certificateSource returns a user's present certificate, or nil.
type certificateSource func() *tls.Certificate

func newKeyring(cluster *api.Cluster, users []*api.AuthInfo, clusterCA *x509.CertPool) *keyring {
	k := &keyring{clusterCA: clusterCA}
	for _, user := range users {
		switch {
		case user.ClientCertificate != "" || len(user.ClientCertificateData) > 0:
			k.files = append(k.files, sourceFor(cluster, user))
		case user.Exec != nil:
			k.plugins = append(k.plugins, sourceFor(cluster, user))
		}
	}
	return k
}

// sourceFor gets a certificate as client-go does, but not before one is needed:
// most exec plugins give tokens, and the proxy never has to run those.
func sourceFor(cluster *api.Cluster, user *api.AuthInfo) certificateSource {
	load := sync.OnceValues(func() (*tls.Config, error) {
		config, err := clientcmd.NewDefaultClientConfig(api.Config{
			Clusters:       map[string]*api.Cluster{"only": cluster},
			AuthInfos:      map[string]*api.AuthInfo{"only": user},
			Contexts:       map[string]*api.Context{"only": {Cluster: "only", AuthInfo: "only"}},
			CurrentContext: "only",
		}, &clientcmd.ConfigOverrides{}).ClientConfig()
		if err != nil {
			return nil, err
		}
		if config.ExecProvider != nil {
			config.ExecProvider = config.ExecProvider.DeepCopy()
			config.ExecProvider.StdinUnavailable = true // stdin belongs to Terraform
		}
		return rest.TLSConfigFor(config)
	})
	return func() *tls.Certificate {
		config, err := load()
		if err != nil || config == nil || config.GetClientCertificate == nil {
			return nil
		}
		cert, err := config.GetClientCertificate(&tls.CertificateRequestInfo{})
		if err != nil || cert == nil || len(cert.Certificate) == 0 {
			return nil
		}
		return cert
	}
}

// find implements [proxy.Target.Identity].
func (k *keyring) find(chain []*x509.Certificate) *tls.Certificate {
	for _, source := range k.files {
		if cert := source(); cert != nil && bytes.Equal(cert.Certificate[0], chain[0].Raw) {
			return cert
		}
	}
	for _, source := range k.plugins {
		if cert := source(); cert != nil && k.sameUser(cert, chain) {
			return cert
		}
	}
	return nil
}

// sameUser allows for a plugin that makes a new certificate on every run. The
// client's must then be one that the cluster's CA gave to the same subject.
func (k *keyring) sameUser(ours *tls.Certificate, chain []*x509.Certificate) bool {
	leaf, err := x509.ParseCertificate(ours.Certificate[0])
	switch {
	case err != nil:
		return false
	case leaf.Equal(chain[0]):
		return true
	case k.clusterCA == nil || !bytes.Equal(leaf.RawSubject, chain[0].RawSubject) || !bytes.Equal(leaf.RawIssuer, chain[0].RawIssuer):
		return false
	}
	intermediates := x509.NewCertPool()
	for _, cert := range chain[1:] {
		intermediates.AddCert(cert)
	}
	_, err = chain[0].Verify(x509.VerifyOptions{Roots: k.clusterCA, Intermediates: intermediates, KeyUsages: []x509.ExtKeyUsage{x509.ExtKeyUsageClientAuth}})
	return err == nil
}
