package capture

import (
	"net/http"
	"net/http/httptest"
	"net/url"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"
)

func TestASpellOutlastsAReconnection(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := &Session{connections: newConnections()}
		want := func(lasted, ended time.Duration) {
			t.Helper()
			if c := s.Connections(); len(c) != 1 || c[0].Host != "a.test" || c[0].Last.Sub(c[0].Since) != lasted || time.Since(c[0].Last) != ended {
				t.Errorf("got %+v, want a spell of %v that ended %v ago", c, lasted, ended)
			}
		}
		closed := s.connections.add("a.test:443")
		time.Sleep(time.Minute)
		s.connections.add("a.test:443")()
		time.Sleep(time.Minute)
		want(2*time.Minute, 0)
		closed()
		time.Sleep(time.Second)
		want(2*time.Minute, time.Second)
		s.connections.add("a.test:443")()
		want(2*time.Minute+time.Second, 0)
		time.Sleep(time.Minute)
		s.connections.add("a.test:443")()
		want(0, 0)
	})
}

func TestATunnelShowsItsHostAndNeedsNoTrust(t *testing.T) {
	server := httptest.NewTLSServer(http.NotFoundHandler())
	defer server.Close()
	s := must(Start(Options{Environ: []string{"NO_PROXY=near.test"}, KubeOnly: true, Tunnel: true}))
	defer s.Close()
	if slices.ContainsFunc(s.Env(), func(v string) bool { return !strings.HasPrefix(strings.ToUpper(v), "HTTPS_PROXY=") }) {
		t.Errorf("got %q", s.Env())
	}
	client := server.Client()
	client.Transport.(*http.Transport).Proxy = http.ProxyURL(must(url.Parse(environ(s.Env()).get("HTTPS_PROXY"))))
	response, err := client.Get(server.URL)
	if err != nil {
		t.Fatal(err)
	}
	response.Body.Close()
	if c := s.Connections(); len(c) != 1 || c[0].Host != server.Listener.Addr().String() {
		t.Errorf("got %+v", c)
	}
	if s.Bypasses("far.test", false) || !s.Bypasses("far.test", true) || !s.Bypasses("near.test", false) || !s.Bypasses("127.0.0.1:6443", false) {
		t.Error("only far.test, without a proxy-url, is reached through the proxy")
	}
}
