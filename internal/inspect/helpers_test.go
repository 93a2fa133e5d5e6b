package inspect

import (
	"encoding/base64"
	"encoding/pem"
	"fmt"
	"io"
	"log"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/tidwall/gjson"
	"k8s.io/apimachinery/pkg/labels"
	"sigs.k8s.io/yaml"

	"github.com/tfgloss/tfgloss/internal/address"
	"github.com/tfgloss/tfgloss/internal/capture"
	"github.com/tfgloss/tfgloss/internal/config"
	"github.com/tfgloss/tfgloss/internal/event"
	"github.com/tfgloss/tfgloss/internal/incident"
)

const testToken = "token-of-the-kubeconfig"

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

// An apiServer serves objects by their paths, and lists of them.
type apiServer struct {
	*httptest.Server
	mu       sync.Mutex
	objects  map[string]string
	requests []string
	// answer, if set, comes first, and returns whether it has answered.
	answer func(http.ResponseWriter, *http.Request) bool
}

func newAPIServer(t *testing.T) *apiServer {
	s := &apiServer{objects: map[string]string{}}
	s.Server = httptest.NewUnstartedServer(s)
	s.Config.ErrorLog = log.New(io.Discard, "", 0)
	s.StartTLS()
	t.Cleanup(s.Close)
	return s
}

func (s *apiServer) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.requests = append(s.requests, r.URL.Path)
	if s.answer != nil && s.answer(w, r) {
		return
	}
	if object, ok := s.objects[r.URL.Path]; ok {
		fmt.Fprint(w, object)
		return
	}
	asked := targetAt(r.URL.Path)
	if asked.name != "" || asked.resource.plural == "" {
		http.NotFound(w, r)
		return
	}
	query := r.URL.Query()
	var items []string
	for path, object := range s.objects {
		t, set := targetAt(path), labels.Set{}
		for key, value := range gjson.Get(object, "metadata.labels").Map() {
			set[key] = value.Str
		}
		if t.resource == asked.resource && (asked.namespace == "" || asked.namespace == t.namespace) && must(labels.Parse(query.Get("labelSelector"))).Matches(set) &&
			slices.Contains([]string{"", "involvedObject.uid=" + gjson.Get(object, "involvedObject.uid").Str}, query.Get("fieldSelector")) {
			items = append(items, object)
		}
	}
	slices.Sort(items)
	more := ""
	if limit := must(strconv.Atoi(query.Get("limit"))); len(items) > limit {
		items, more = items[:limit], "more"
	}
	fmt.Fprintf(w, `{"metadata": {"continue": %q}, "items": [%s]}`, more, strings.Join(items, ","))
}

// put stores an object, whose uid is its name. Its metadata and the rest are in YAML's one-line form.
func (s *apiServer) put(r resource, namespace, name, metadata, rest string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if metadata != "" {
		metadata += ", "
	}
	s.objects[r.path(namespace, name)] = string(must(yaml.YAMLToJSON(fmt.Appendf(nil, "{metadata: {%sname: %s, namespace: %q, uid: %[2]s}, %[4]s}", metadata, name, namespace, rest))))
}

func (s *apiServer) remove(r resource, namespace, name string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	delete(s.objects, r.path(namespace, name))
}

func (s *apiServer) setAnswer(answer func(http.ResponseWriter, *http.Request) bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.answer = answer
}

// fail answers with a status every request whose path holds some text.
func (s *apiServer) fail(text string, status int) {
	s.setAnswer(func(w http.ResponseWriter, r *http.Request) bool {
		if strings.Contains(r.URL.Path, text) {
			http.Error(w, "you sent "+r.Header.Get("Authorization"), status)
		}
		return strings.Contains(r.URL.Path, text)
	})
}

// asked returns the paths of the requests since it was last called.
func (s *apiServer) asked() (paths []string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	paths, s.requests = s.requests, nil
	return paths
}

func (s *apiServer) host() string { return s.Listener.Addr().String() }

const (
	badImage  = `spec: {containers: [{name: a, image: x}]}, status: {phase: Pending, containerStatuses: [{name: a, state: {waiting: {reason: InvalidImageName, message: bad}}}]}`
	starting  = `spec: {containers: [{name: a, image: x}]}, status: {phase: Pending, containerStatuses: [{name: a, state: {waiting: {reason: ContainerCreating}}}]}`
	rolledOut = `status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, availableReplicas: 1}`
)

func ownedBy(kind, name, app string) string {
	return fmt.Sprintf("labels: {app: %s}, ownerReferences: [{controller: true, kind: %s, name: %s, uid: %[3]s}]", app, kind, name)
}

func selecting(app string) string { return "spec: {selector: {matchLabels: {app: " + app + "}}}" }

// deploy stores a Deployment with one revision, whose pod is named NAME-REVISION-a.
func (s *apiServer) deploy(namespace, name, metadata string, revision int, pod string) {
	set := fmt.Sprint(name, "-", revision)
	s.put(deployments, namespace, name, strings.TrimSuffix(fmt.Sprintf("generation: %d, %s", revision, metadata), ", "), selecting(name))
	s.put(replicaSets, namespace, set, fmt.Sprintf(`annotations: {deployment.kubernetes.io/revision: "%d"}, %s`, revision, ownedBy("Deployment", name, name)), selecting(name))
	s.put(pods, namespace, set+"-a", ownedBy("ReplicaSet", set, name), pod)
}

// A testRun is a run whose kubeconfig names one server. It is both the Run and the Traffic.
type testRun struct {
	t      *testing.T
	server *apiServer
	dir    string
	env    map[string]string
	args   []string
	pace   pace

	awaited     []incident.Awaited
	connections []capture.Connection
	fronts      map[string]string

	in       *inspector
	statuses []*event.Status
	notes    []string
}

func newTestRun(t *testing.T) *testRun {
	t.Parallel()
	r := &testRun{t: t, server: newAPIServer(t), dir: t.TempDir(), args: []string{"terraform", "apply"}, pace: pace{patience: time.Hour, timeout: time.Minute}}
	r.env = map[string]string{"HOME": r.dir, "KUBE_CONFIG_PATH": filepath.Join(r.dir, ".kube", "config")}
	r.logInAs("{token: " + testToken + "}")
	return r
}

func (r *testRun) write(name, text string) {
	path := filepath.Join(r.dir, name)
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		r.t.Fatal(err)
	}
	if err := os.WriteFile(path, []byte(text), 0o700); err != nil {
		r.t.Fatal(err)
	}
}

func (r *testRun) logInAs(user string) {
	ca := pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: r.server.Certificate().Raw})
	r.write(".kube/config", fmt.Sprintf(`{apiVersion: v1, kind: Config, current-context: c, contexts: [{name: c, context: {cluster: c, user: u}}],
		clusters: [{name: c, cluster: {server: %q, certificate-authority-data: %s}}], users: [{name: u, user: %s}]}`,
		r.server.URL, base64.StdEncoding.EncodeToString(ca), user))
}

func longAgo() time.Time { return time.Now().Add(-2 * time.Hour) }

// poll adds a wait that has lasted, of which only the poll is known.
func (r *testRun) poll(of resource, namespace, name string) {
	r.awaited = append(r.awaited, incident.Awaited{Host: r.server.host(), Path: of.path(namespace, name), Began: longAgo()})
}

// await adds a wait that has lasted, of a resource in main.tf.
func (r *testRun) await(resource string) {
	r.awaited = append(r.awaited, incident.Awaited{Resource: incident.Resource{Address: resource, Type: address.TypeOf(resource)}, Began: longAgo()})
}

func (r *testRun) getenv(key string) string { return r.env[key] }

func (r *testRun) Awaited() []incident.Awaited { return r.awaited }

func (r *testRun) Configured(resource string) (*config.Resource, bool) {
	a, _ := address.Parse(resource)
	return config.Open(r.dir).Resource(a, []config.Input{{Variable: "doubtful", InDoubt: true}})
}

func (r *testRun) Inspected(s *event.Status) { r.statuses = append(r.statuses, s) }

func (r *testRun) Address() string { return "127.0.0.1:1" }

func (r *testRun) Connections() []capture.Connection { return slices.Clone(r.connections) }

func (r *testRun) Behind(host string) string {
	if behind, ok := r.fronts[host]; ok {
		return behind
	}
	return host
}

func (r *testRun) Bypasses(string, bool) bool { return false }

func (r *testRun) connect(hosts ...string) {
	for _, host := range hosts {
		r.connections = append(r.connections, capture.Connection{Host: host, Since: longAgo(), Last: time.Now().Add(time.Hour)})
	}
}

func (r *testRun) inspector() *inspector {
	if r.in == nil {
		note := func(text string) { r.notes = append(r.notes, text) }
		r.in = newInspector(Options{Run: r, Traffic: r, Args: r.args, Getenv: r.getenv, ConfigDir: r.dir, Version: "v1", Note: note}, r.pace)
	}
	return r.in
}

// want looks once, and checks what is passed on: each object's name, then "ready", "gone" or its obstacles.
func (r *testRun) want(want ...string) {
	r.t.Helper()
	r.statuses = nil
	r.inspector().look(r.t.Context())
	var got []string
	for _, s := range r.statuses {
		words := []string{s.Object.Name}
		for word, holds := range map[string]bool{"ready": s.Ready, "gone": s.Gone} {
			if holds {
				words = append(words, word)
			}
		}
		for _, o := range s.Obstacles {
			words = append(words, o.Object.Name+":"+o.Reason)
		}
		got = append(got, strings.Join(words, " "))
	}
	slices.Sort(got)
	if diff := cmp.Diff(slices.Sorted(slices.Values(want)), got); diff != "" {
		r.t.Errorf("statuses differ (-want +got):\n%s\nnotes: %q", diff, r.notes)
	}
}

// wantNote checks that there is one note, with some text and no credential. For "", there must be none.
func (r *testRun) wantNote(text string) {
	r.t.Helper()
	all := strings.Join(r.notes, "\n")
	if len(r.notes) != min(len(text), 1) || !strings.Contains(all, text) || strings.Contains(all, testToken) {
		r.t.Errorf("got the notes %q, want %q", r.notes, text)
	}
}

func (r *testRun) wantRequests(n int) {
	r.t.Helper()
	if asked := r.server.asked(); len(asked) != n {
		r.t.Errorf("got %d requests, want %d: %q", len(asked), n, asked)
	}
}
