package proxy

import (
	"crypto/tls"
	"crypto/x509"
	"crypto/x509/pkix"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
)

var whoAmI = http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
	name := "anonymous"
	if certs := r.TLS.PeerCertificates; len(certs) > 0 {
		name = certs[0].Subject.CommonName
	}
	_, _ = io.WriteString(w, name+string(must(io.ReadAll(r.Body))))
})

func identityOf(name string) *tls.Certificate {
	return must(sign(&x509.Certificate{Subject: pkix.Name{CommonName: name}}, nil))
}

func presenting(c *http.Client, identity *tls.Certificate) *http.Client {
	c.Transport.(*http.Transport).TLSClientConfig.Certificates = []tls.Certificate{*identity}
	return c
}

// startFront stands in for a server like Kubernetes', knowing one identity.
func startFront(t *testing.T, known *tls.Certificate) (r *testProxy, url string) {
	upstream := startUpstream(t, whoAmI, func(s *httptest.Server) { s.TLS.ClientAuth = tls.RequestClientCert })
	r = startTestProxy(t)
	l := listenLoopback(t)
	err := r.Front(l, Target{
		Address:     upstream.Listener.Addr().String(),
		ServerName:  "kube.example.test",
		Roots:       poolOf(publicCA),
		Certificate: must(proxyCA.Issue(loopback)),
		Identity: func(chain []*x509.Certificate) *tls.Certificate {
			if chain[0].Equal(known.Leaf) {
				return known
			}
			return nil
		},
	})
	if err != nil {
		t.Fatal(err)
	}
	return r, "https://" + l.Addr().String()
}

func TestAFrontPresentsAnIdentityOnlyForItsOwner(t *testing.T) {
	alice := identityOf("alice")
	proxy, url := startFront(t, alice)
	for _, version := range []int{1, 2} {
		wantBody(t, presenting(newClient(t, version, nil, proxyCA), alice), url, "alice")
		wantBody(t, newClient(t, version, nil, proxyCA), url, "anonymous")
	}
	keyless := &tls.Certificate{Certificate: alice.Certificate, PrivateKey: identityOf("bob").PrivateKey}
	if got, err := get(presenting(newClient(t, 2, nil, proxyCA), keyless), url); err == nil {
		t.Errorf("a client without the key became %q", got)
	}
	seen := proxy.all()
	if len(seen) != 4 || strings.HasSuffix(url, seen[0].Request.Host) {
		t.Errorf("observed %+v, want 4 exchanges with the server's own address", seen)
	}
}

func TestAFrontTunnelsForAnUnknownIdentity(t *testing.T) {
	for _, version := range []int{1, 2} {
		proxy, url := startFront(t, identityOf("alice"))
		client := presenting(newClient(t, version, nil, proxyCA, publicCA), identityOf("bob"))
		res := must(client.Post(url+"/a?b", "text/plain", strings.NewReader(" posted"))) //nolint:bodyclose // it is closed, but must hides that
		defer res.Body.Close()
		if got := string(must(io.ReadAll(res.Body))); got != "bob posted" {
			t.Errorf("HTTP/%d: got %q", version, got)
		}
		if text := await(t, proxy.warnings); !strings.Contains(text, "no key") {
			t.Errorf("warned %q", text)
		}
	}
}

func TestAFrontTunnelsOnceAClientPinsTheCA(t *testing.T) {
	proxy, url := startFront(t, identityOf("alice"))
	client := newClient(t, 2, nil, publicCA)
	if _, err := get(client, url); err == nil {
		t.Fatal("the client accepted the certificate")
	}
	await(t, proxy.warnings)
	wantBody(t, client, url, "anonymous")
}

func TestAFrontFailsTheHandshakeWhenItsServerIsGone(t *testing.T) {
	proxy, gone := startTestProxy(t), listenLoopback(t)
	gone.Close()
	if _, err := get(proxy.client(t, route{version: 2, fronted: true}), "https://"+gone.Addr().String()); err == nil || !strings.HasSuffix(err.Error(), "tls: internal error") {
		t.Errorf("the client got %v", err)
	}
	if x := await(t, proxy.seen); x.Request.Host != gone.Addr().String() || !strings.Contains(x.Fault, "refused") {
		t.Errorf("observed %+v", x)
	}
	if text := await(t, proxy.warnings); !strings.Contains(text, "could not be reached") {
		t.Errorf("warned %q", text)
	}
}

func TestAnIncompleteTargetIsRefused(t *testing.T) {
	for want, target := range map[string]Target{
		"missing port":   {Address: "kube.example.test", Certificate: must(proxyCA.Issue(loopback))},
		"no certificate": {Address: "kube.example.test:443"},
	} {
		if err := startTestProxy(t).Front(listenLoopback(t), target); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
