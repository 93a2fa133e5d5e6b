package testbed

import (
	"cmp"
	"fmt"
	"io"
	"maps"
	"net/http"
	"path"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/tidwall/gjson"
)

// A Store is a stand-in for Google that keeps what it is sent. It follows the
// conventions that most of the REST APIs share, and its operations end at once.
//
//	store := b.Store()
//	store.OnWrite("subscriptions/mail", func(o *testbed.Object) { o.Set("ackDeadlineSeconds", "10") })
//	b.Must("terraform", "apply", "-auto-approve")
//	store.Change("topics/orders", func(o *testbed.Object) { o.SetString("labels.team", "shop") })
//
// Objects are picked by a pattern for the last parts of their names, in the
// syntax of [path.Match]: "topics/orders", "firewalls/*".
type Store struct {
	tb testing.TB

	mu      sync.Mutex
	objects map[string]string // JSON by name
	order   []string          // of the names, the oldest first
	hooks   []writeHook
}

type writeHook struct {
	pattern string
	change  func(*Object)
}

// Store makes the bed's Google keep what it is sent. Other handlers on [Bed.Google] come first.
func (b *Bed) Store() *Store {
	s := &Store{tb: b.tb, objects: map[string]string{}}
	b.unrouted.Store(s)
	return s
}

// OnWrite has change alter the matching objects before they are stored, on each
// create and update. It must not call the store.
func (s *Store) OnWrite(pattern string, change func(*Object)) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.hooks = append(s.hooks, writeHook{pattern, change})
}

// Put stores an object under its whole name, as if someone else had made it. No hook runs.
func (s *Store) Put(name, body string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	o := &Object{name, body}
	complete(o)
	s.save(o)
}

// Change alters the one object that matches, as if from outside Terraform. No hook runs.
func (s *Store) Change(pattern string, change func(*Object)) {
	s.tb.Helper()
	o := s.Get(pattern)
	change(o)
	s.mu.Lock()
	defer s.mu.Unlock()
	s.objects[o.Name] = o.JSON
}

// Get returns a copy of the one object that matches.
func (s *Store) Get(pattern string) *Object {
	s.tb.Helper()
	s.mu.Lock()
	defer s.mu.Unlock()
	names := s.matching(pattern)
	if len(names) != 1 {
		s.tb.Fatalf("want one object like %s, got %q of %q", pattern, names, s.matching("*"))
	}
	return &Object{names[0], s.objects[names[0]]}
}

func (s *Store) matching(pattern string) []string {
	return slices.DeleteFunc(slices.Clone(s.order), func(name string) bool { return s.objects[name] == "" || !endsLike(name, pattern) })
}

func endsLike(name, pattern string) bool {
	parts := strings.Split(name, "/")
	parts = parts[max(0, len(parts)-1-strings.Count(pattern, "/")):]
	matches, _ := path.Match(pattern, strings.Join(parts, "/"))
	return matches
}

func (s *Store) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	body, _ := io.ReadAll(r.Body)
	s.mu.Lock()
	answer := s.answer(r, gjson.Parse(cmp.Or(string(body), "{}")))
	s.mu.Unlock()
	answer(w, r)
}

// customMethod finds the object of a call such as clusters/a:setLogging or addresses/a/setLabels.
var customMethod = regexp.MustCompile(`^(.+)(?::[a-z]\w+|/set[A-Z]\w+)$`)

func (s *Store) answer(r *http.Request, body gjson.Result) http.HandlerFunc {
	name := r.Host + r.URL.Path
	custom := customMethod.FindStringSubmatch(name)
	if custom != nil && r.Method == http.MethodPost {
		name = custom[1]
	}
	stored, exists := s.objects[name]
	o := &Object{name, stored}
	switch {
	case r.Method == http.MethodGet && strings.Contains(name, "/operations/") && !exists:
		return JSON(http.StatusOK, fmt.Sprintf(`{"name": %q, "status": "DONE", "done": true}`, path.Base(name)))
	case r.Method == http.MethodPost && custom == nil:
		o.JSON = unwrapped(body).Raw
		o.Name += "/" + newID(r, body)
		return s.create(o)
	case r.Method == http.MethodPut && r.Host == "pubsub.googleapis.com":
		return s.create(&Object{name, body.Raw})
	case r.Method == http.MethodGet && path.Base(name) == "nodePools":
		return JSON(http.StatusOK, `{"nodePools": `+s.pools(path.Dir(name))+`}`)
	case !exists:
		return notFound
	case r.Method == http.MethodGet:
		return JSON(http.StatusOK, s.withPools(o))
	case r.Method == http.MethodDelete:
		maps.DeleteFunc(s.objects, func(other, _ string) bool { return strings.HasPrefix(other+"/", name+"/") })
		return finished(&Object{name, "{}"})
	}
	update(o, r, body)
	s.keep(o)
	return finished(o)
}

func (s *Store) create(o *Object) http.HandlerFunc {
	if _, exists := s.objects[o.Name]; exists {
		return alreadyExists(o.Name)
	}
	if isCluster(o.Name) {
		s.createPools(o)
	}
	s.keep(o)
	return finished(o)
}

func (s *Store) keep(o *Object) {
	complete(o)
	for _, hook := range s.hooks {
		if endsLike(o.Name, hook.pattern) {
			hook.change(o)
		}
	}
	s.save(o)
}

func (s *Store) save(o *Object) {
	if !slices.Contains(s.order, o.Name) {
		s.order = append(s.order, o.Name)
	}
	s.objects[o.Name] = o.JSON
}

// createPools stores a new cluster's node pools as objects of their own.
func (s *Store) createPools(cluster *Object) {
	cluster.Fill("nodePools", fmt.Sprintf(`[{"name": "default-pool", "config": %s}]`, cmp.Or(cluster.Get("nodeConfig").Raw, "{}")))
	for _, pool := range cluster.Get("nodePools").Array() {
		s.keep(&Object{cluster.Name + "/nodePools/" + pool.Get("name").Str, pool.Raw})
	}
	cluster.Drop("nodePools")
}

// withPools returns an object as it is read. A cluster shows its pools, and the first one's configuration as its own.
func (s *Store) withPools(o *Object) string {
	if isCluster(o.Name) {
		o.Set("nodePools", s.pools(o.Name))
		o.Set("nodeConfig", cmp.Or(o.Get("nodePools.0.config").Raw, "null"))
	}
	return o.JSON
}

func (s *Store) pools(cluster string) string {
	var pools []string
	for _, name := range s.matching(cluster + "/nodePools/*") {
		pools = append(pools, s.objects[name])
	}
	return "[" + strings.Join(pools, ",") + "]"
}
