package inspect

import (
	"compress/gzip"
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/tfgloss/tfgloss/internal/incident"
)

func TestFailuresCostOneNote(t *testing.T) {
	answer := func(h http.HandlerFunc) func(*testRun) {
		return func(r *testRun) {
			r.server.setAnswer(func(w http.ResponseWriter, request *http.Request) bool { h(w, request); return true })
		}
	}
	for note, breakIt := range map[string]func(*testRun){
		"may not get deployments (403)": func(r *testRun) { r.server.fail("", http.StatusForbidden) },
		"credentials (401)":             func(r *testRun) { r.server.fail("", http.StatusUnauthorized) },
		"too busy":                      func(r *testRun) { r.server.fail("", http.StatusTooManyRequests) },
		"500 Internal Server Error":     func(r *testRun) { r.server.fail("", http.StatusInternalServerError) },
		"the connection failed":         func(r *testRun) { r.server.Close() },
		"not an API server's":           answer(func(w http.ResponseWriter, _ *http.Request) { fmt.Fprint(w, "<html>Log in</html>") }),
		"too large": answer(func(w http.ResponseWriter, _ *http.Request) {
			w.Header().Set("Content-Encoding", "gzip")
			z := gzip.NewWriter(w)
			_, _ = z.Write(make([]byte, maxResponse+1))
			z.Close()
		}),
		"no answer in 50ms": func(r *testRun) {
			r.pace.timeout = 50 * time.Millisecond
			answer(func(_ http.ResponseWriter, request *http.Request) { <-request.Context().Done() })(r)
		},
		"certificate": func(r *testRun) {
			r.write(".kube/config", fmt.Sprintf(`{apiVersion: v1, kind: Config, contexts: [{name: c, context: {cluster: c}}], clusters: [{name: c, cluster: {server: %q}}]}`, r.server.URL))
		},
		"auth-provider": func(r *testRun) { r.logInAs("{auth-provider: {name: oidc}}") },
		"not usable":    func(r *testRun) { r.logInAs("{token: " + testToken + ", username: me, password: " + testToken + "}") },
		"no kubeconfig": func(r *testRun) { r.write(".kube/config", "token: ["+testToken) },
	} {
		t.Run(note, func(t *testing.T) {
			r := newTestRun(t)
			r.server.deploy("shop", "web", "", 1, badImage)
			r.poll(deployments, "shop", "web")
			breakIt(r)
			r.want()
			r.want()
			r.wantNote(note)
		})
	}
}

func TestNoRedirectIsFollowed(t *testing.T) {
	r, other := newTestRun(t), newAPIServer(t)
	r.server.setAnswer(func(w http.ResponseWriter, request *http.Request) bool {
		http.Redirect(w, request, other.URL+request.URL.Path, http.StatusTemporaryRedirect)
		return true
	})
	r.poll(deployments, "shop", "web")
	r.want()
	r.wantNote("307")
	if asked := other.asked(); len(asked) > 0 {
		t.Errorf("the other server was asked for %q", asked)
	}
}

func TestARefusedRequestIsNotRepeated(t *testing.T) {
	r := newTestRun(t)
	r.server.fail("", http.StatusForbidden)
	r.poll(deployments, "shop", "web")
	r.want()
	r.want()
	r.wantRequests(1)
}

func TestAnOutageEndsTheRoundAndPutsOffTheNext(t *testing.T) {
	r := newTestRun(t)
	r.pace.interval, r.pace.long = time.Hour, time.Hour
	r.server.fail("", http.StatusTooManyRequests)
	r.poll(deployments, "shop", "web")
	r.poll(deployments, "till", "web")
	r.want()
	r.poll(deployments, "new", "web")
	r.want()
	r.wantRequests(1)
}

func TestAUserWithoutCredentialsIsNotPrompted(t *testing.T) {
	r := newTestRun(t)
	r.logInAs("{}")
	r.server.deploy("shop", "web", "", 1, badImage)
	r.poll(deployments, "shop", "web")
	r.want("web web-1-a:InvalidImageName")
}

func (r *testRun) usePlugin(mode, script string) {
	if _, err := os.Stat("/bin/sh"); err != nil {
		r.t.Skip("the plugin is a shell script")
	}
	r.write("plugin.sh", "cd "+r.dir+"; echo >>runs\n"+script)
	r.logInAs(fmt.Sprintf(`{exec: {apiVersion: client.authentication.k8s.io/v1beta1, interactiveMode: %s, provideClusterInfo: true,
		command: /bin/sh, args: [%s/plugin.sh], env: [{name: TOKEN, value: %s}]}}`, mode, r.dir, testToken))
	r.server.deploy("shop", "web", "", 1, badImage)
	r.poll(deployments, "shop", "web")
}

func (r *testRun) read(name string) string {
	data, _ := os.ReadFile(filepath.Join(r.dir, name))
	return string(data)
}

func TestAPluginsTokenIsUsedUntilItIsRefused(t *testing.T) {
	r := newTestRun(t)
	r.usePlugin("IfAvailable", `echo "$KUBERNETES_EXEC_INFO" >info; echo '{"status": {"token": "'$TOKEN'", "expirationTimestamp": "2001-01-01T00:00:00Z"}}'`)
	r.server.fail("", http.StatusUnauthorized)
	r.want()
	r.server.setAnswer(func(_ http.ResponseWriter, request *http.Request) bool {
		if request.Header.Get("Authorization") != "Bearer "+testToken || request.UserAgent() != "tfgloss-inspect/v1" {
			t.Errorf("got the headers %v", request.Header)
		}
		return false
	})
	r.want("web web-1-a:InvalidImageName")
	r.want("web web-1-a:InvalidImageName")
	if info := r.read("info"); len(r.read("runs")) != 2 || !strings.Contains(info, `"interactive":false`) || !strings.Contains(info, r.server.URL) || !strings.Contains(info, "v1beta1") {
		t.Errorf("it ran %d times, and was told %s", len(r.read("runs")), info)
	}
}

func TestAPluginThatFailsIsNotRunAgain(t *testing.T) {
	for note, tt := range map[string]struct {
		mode, script string
		runs         int
	}{
		"plugin failed":           {"IfAvailable", `read answer || { echo $TOKEN; exit 1; }`, 1},
		"printed no credential":   {"Never", `echo $TOKEN`, 1},
		"always needs a terminal": {"Always", ``, 0},
	} {
		t.Run(note, func(t *testing.T) {
			r := newTestRun(t)
			r.usePlugin(tt.mode, tt.script)
			r.want()
			r.want()
			r.wantNote(note)
			r.wantRequests(0)
			if runs := len(r.read("runs")); runs != tt.runs {
				t.Errorf("it ran %d times", runs)
			}
		})
	}
}

type panickingRun struct{ *testRun }

func (panickingRun) Awaited() []incident.Awaited { panic(testToken) }

func TestAPanicCostsANote(t *testing.T) {
	r := newTestRun(t)
	r.inspector().Run = panickingRun{r}
	r.in.watch(t.Context())
	r.wantNote("a bug in tfgloss")
}
