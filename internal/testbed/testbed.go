// Package testbed runs real programs against stand-ins on loopback, for the
// end-to-end tests and the benchmarks. It needs micromamba, but not root.
//
// A [Bed] is one test's sandbox: a working directory, an environment that inherits
// nothing, and a company proxy that is the only way out. That proxy answers for
// Google from the test's own handlers, and refuses every host it was not told
// of. Beds share nothing, so tests may run in parallel.
//
//	b := testbed.New(t)
//	b.Google.Handle("POST pubsub.googleapis.com/", testbed.JSON(403, `{"error": ...}`))
//	b.Write("main.tf", config)
//	b.Init(testbed.Terraform, testbed.GoogleProvider)
//	run := b.Gloss("--capture", "log", "--", "terraform", "apply", "-auto-approve")
//	// run.Code, run.Stdout, run.Stderr, run.Report.Findings
//
// For Kubernetes, give the bed a real kube-apiserver:
//
//	b.UseCluster(testbed.SharedCluster(t), testbed.Token) // or NewCluster, for one to break
//	b.Must("kubectl", "create", "namespace", "shop")
//	b.Install(testbed.Helm)
//
// [WorkingCluster] also has controllers, a scheduler, a node and an audit log.
//
// A package that uses a testbed calls [Main] from its TestMain.
package testbed

import (
	"maps"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"sync/atomic"
	"testing"
)

// GoogleToken is the access token that a bed's programs send to Google.
const GoogleToken = "ya29.testbed-access-token-5f1c9e7a3b"

// A Bed is the sandbox of one test. Its methods fail the test when they fail.
type Bed struct {
	// Dir is the working directory of the bed's commands.
	Dir string
	// Env is their whole environment. Change it freely between commands.
	Env map[string]string
	// Google routes the requests for *.googleapis.com, by patterns such as
	// "GET compute.googleapis.com/compute/v1/projects/{project}". The rest get
	// Google's 404, or go to the [Store].
	Google *http.ServeMux
	// Upstream is the proxy that HTTPS_PROXY names.
	Upstream *Upstream

	tb   testing.TB
	root string
	// unrouted, if set, answers what Google has no handler for.
	unrouted atomic.Pointer[Store]
}

// New makes a bed that is removed when the test ends.
func New(tb testing.TB) *Bed {
	tb.Helper()
	// Not tb.TempDir: providers put sockets in TMPDIR, and their paths must be short.
	root, err := os.MkdirTemp("", "bed") //nolint:usetesting // see above
	check(tb, err)
	tb.Cleanup(func() { os.RemoveAll(root) })
	b := &Bed{Dir: filepath.Join(root, "work"), tb: tb, root: root}
	b.Google = b.newGoogleMux()
	for _, dir := range []string{"work", "home", "tmp", "bin", "mirror"} {
		check(tb, os.Mkdir(b.path(dir), 0o700))
	}
	b.Upstream = newUpstream(tb, b.Google)
	roots := b.WriteAside("roots.pem", string(b.Upstream.CA.PEM))
	b.Env = map[string]string{
		"PATH":   b.path("bin") + ":/usr/bin:/bin",
		"HOME":   b.path("home"),
		"TMPDIR": b.path("tmp"),

		"HTTPS_PROXY":       b.Upstream.URL,
		"HTTP_PROXY":        b.Upstream.URL,
		"GCE_METADATA_HOST": b.Upstream.Addr,
		"SSL_CERT_FILE":     roots,

		"GOOGLE_OAUTH_ACCESS_TOKEN": GoogleToken,
		"CHECKPOINT_DISABLE":        "1",
		"TF_CLI_CONFIG_FILE":        b.WriteAside("terraformrc", mirrorConfig(b.path("mirror"))),
	}
	return b
}

func (b *Bed) path(name string) string { return filepath.Join(b.root, name) }

// Environ returns Env in the form that exec.Cmd takes.
func (b *Bed) Environ() []string {
	var env []string
	for _, name := range slices.Sorted(maps.Keys(b.Env)) {
		env = append(env, name+"="+b.Env[name])
	}
	return env
}

// Write makes a file under Dir, and returns its path. It may be executed.
func (b *Bed) Write(name, text string) string {
	b.tb.Helper()
	return write(b.tb, filepath.Join(b.Dir, name), text)
}

// WriteAside is like Write, for a file that is no part of the configuration.
func (b *Bed) WriteAside(name, text string) string {
	b.tb.Helper()
	return write(b.tb, b.path(name), text)
}

// Read returns the text of a file, by its absolute path or its name under Dir.
func (b *Bed) Read(name string) string {
	b.tb.Helper()
	if !filepath.IsAbs(name) {
		name = filepath.Join(b.Dir, name)
	}
	data, err := os.ReadFile(name)
	check(b.tb, err)
	return string(data)
}

// Copy copies what a folder holds, such as one under testdata, into Dir.
func (b *Bed) Copy(dir string) {
	b.tb.Helper()
	check(b.tb, os.CopyFS(b.Dir, os.DirFS(dir)))
}

// shared is what the tests of one package have in common.
var shared struct {
	dir              string
	cluster, working lazyCluster
}

// Main runs the tests, and then removes what they shared.
func Main(m *testing.M) {
	ResetSignals()
	dir, err := os.MkdirTemp("", "testbed")
	if err != nil {
		panic(err)
	}
	defer os.RemoveAll(dir)
	shared.dir = dir
	m.Run()
	shared.cluster.stop()
	shared.working.stop()
}

func sharedDir(tb testing.TB) string {
	tb.Helper()
	if shared.dir == "" {
		tb.Fatal("TestMain must call testbed.Main")
	}
	return shared.dir
}

func write(tb testing.TB, path, text string) string {
	tb.Helper()
	check(tb, os.MkdirAll(filepath.Dir(path), 0o700))
	// A process forked meanwhile would hold the file open for writing, and a
	// script in that state cannot be executed.
	forkLock.Lock()
	defer forkLock.Unlock()
	check(tb, os.WriteFile(path, []byte(text), 0o700))
	return path
}

func check(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}
