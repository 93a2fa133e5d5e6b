package capture

import (
	"net/http"
	"net/http/httptest"
	"os"
	"regexp"
	"testing"

	"github.com/tfgloss/tfgloss/proxy"
)

func TestUnmaskGivesTheErrorOfADirectConnection(t *testing.T) {
	gone := httptest.NewServer(nil)
	server := "https://" + gone.Listener.Addr().String()
	kubeconfig := write(t, []byte(`{apiVersion: v1, kind: Config, clusters: [{name: a, cluster: {server: "`+server+`"}}]}`))
	s := start(t, Options{Kube: true, ConfigDir: t.TempDir(), Environ: []string{"KUBECONFIG=" + kubeconfig, "SSL_CERT_FILE=" + write(t, must(proxy.NewCA()).PEM())}})
	front := regexp.MustCompile(`https://[\d.:]+`).FindString(string(must(os.ReadFile(environ(s.Env()).get("KUBECONFIG")))))
	gone.Close()
	failure := func(url string) string {
		res, err := http.Get(url + "/api")
		if err == nil {
			res.Body.Close()
			t.Fatal(url, "answered")
		}
		return err.Error()
	}
	direct, masked := failure(server), failure(front)
	s.Close()

	reason := direct[len(`Get "`+server+`/api": `):]
	const elsewhere = `Get "https://vault.example.test": remote error: tls: internal error`
	for text, want := range map[string]string{
		masked: direct,
		"Unable to connect to the server: remote error: tls:\ninternal error": "Unable to connect to the server: " + reason,
		elsewhere:   elsewhere,
		front + "0": front + "0",
	} {
		if got := s.RestoreClusterError(text); got != want {
			t.Errorf("RestoreClusterError(%q) = %q, want %q", text, got, want)
		}
	}
}
