package inspect

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"net/http"
	"net/url"
	"slices"
	"strconv"
	"time"

	"github.com/tidwall/gjson"

	"github.com/tfgloss/tfgloss/internal/lists"
)

const (
	maxListed       = 500
	maxListedEvents = 3000
	// manyNamespaces is how many make it cheaper to list across the cluster.
	manyNamespaces = 3
	// refusalLasts is how long a forbidden request is not made again.
	refusalLasts = time.Minute
)

// A cluster is a client, and what its rounds have learned.
type cluster struct {
	*client
	next     time.Time // of the next round
	failures int       // rounds in a row that ended in an outage

	unshared map[scope]bool       // lists that are too long or forbidden
	refused  map[string]time.Time // by path

	// found holds the waits that searches have found, among the writes since foundSince.
	found      map[target]*wait
	foundSince time.Time
}

func newCluster(c *client) *cluster {
	return &cluster{client: c, unshared: map[scope]bool{}, refused: map[string]time.Time{}}
}

// A scope is the objects of one resource in a namespace or, without one, in all.
type scope struct {
	resource  resource
	namespace string
}

// A round reads each wait of a cluster once. Waits share the lists that it makes.
type round struct {
	ctx context.Context
	*cluster
	began time.Time
	// isBusy holds the namespaces of the waits, and whether each has several objects to read.
	isBusy map[string]bool
	lists  map[string]listing

	// isPartial says that the wait which is being read lacks something.
	isPartial bool
	// fault is the first failure. An outage is one after which the round asks nothing more.
	fault, outage error
}

type listing struct {
	items []*item
	isCut bool
	err   error
}

func newRound(ctx context.Context, c *cluster) *round {
	return &round{ctx: ctx, cluster: c, began: time.Now(), isBusy: map[string]bool{}, lists: map[string]listing{}}
}

func (r *round) expect(waits []*wait) {
	for _, w := range waits {
		_, hasOther := r.isBusy[w.target.namespace]
		r.isBusy[w.target.namespace] = hasOther || w.target.release != ""
	}
}

func (r *round) fetch(path string, query url.Values, accept string) (gjson.Result, error) {
	if r.outage != nil {
		return gjson.Result{}, r.outage
	}
	maps.DeleteFunc(r.refused, func(_ string, at time.Time) bool { return time.Since(at) > refusalLasts })
	if _, isRefused := r.refused[path]; isRefused {
		return gjson.Result{}, refusal(http.StatusForbidden)
	}
	doc, err := r.client.get(r.ctx, path, query, accept)
	switch code, isRefusal := errors.AsType[refusal](err); {
	case code == http.StatusForbidden:
		r.refused[path] = time.Now()
	case code == http.StatusUnauthorized:
		r.outage = errors.New("it does not accept the kubeconfig's credentials (401); " + checkAdvice)
	case code == http.StatusTooManyRequests:
		r.outage = errors.New("it is too busy (429)")
	case err != nil && !isRefusal && !slices.Contains([]error{errTooLarge, errMalformed, errOutOfBounds}, err):
		r.outage = err
	}
	return doc, cmp.Or(r.outage, err)
}

// fail notes that a request which the wait needs has failed.
func (r *round) fail(err error, verb string, of resource) {
	r.isPartial = true
	switch what := cmp.Or(of.plural, "its kinds"); {
	case r.fault != nil:
	case r.outage != nil:
		r.fault = r.outage
	case errors.Is(err, refusal(http.StatusForbidden)):
		r.fault = fmt.Errorf("its user may not %s %s (403); the ClusterRole \"view\" has what is needed for workloads", verb, what)
	default:
		r.fault = fmt.Errorf("trying to %s %s ended in %w", verb, what, err)
	}
}

// fetchList makes each request once in a round.
func (r *round) fetchList(s scope, selector url.Values, accept string) listing {
	query := url.Values{"limit": {strconv.Itoa(maxListed)}}
	if s.resource == events {
		query.Set("limit", strconv.Itoa(maxListedEvents))
	}
	maps.Copy(query, selector)
	path := s.resource.path(s.namespace, "")
	key := path + query.Encode() + accept
	l, ok := r.lists[key]
	if !ok {
		var doc gjson.Result
		doc, l.err = r.fetch(path, query, accept)
		items := doc.Get("items")
		if l.err == nil && !items.Exists() {
			l.err = errMalformed
		}
		items.ForEach(func(_, doc gjson.Result) bool {
			l.items = append(l.items, newItem(s.resource, doc))
			return len(l.items) < maxListedEvents
		})
		l.isCut = doc.Get("metadata.continue").Str != ""
		r.lists[key] = l
	}
	return l
}

// shared returns all the objects of a scope, if a list that serves several waits can give them.
func (r *round) shared(s scope) ([]*item, bool) {
	var wider []scope
	if len(r.isBusy) >= manyNamespaces {
		wider = append(wider, scope{resource: s.resource})
	}
	if s.namespace != "" && (r.isBusy[s.namespace] || s.resource == events) {
		wider = append(wider, s)
	}
	for _, w := range wider {
		if r.unshared[w] {
			continue
		}
		l := r.fetchList(w, nil, whole)
		if l.err == nil && !l.isCut {
			return lists.Where(l.items, func(it *item) bool { return s.namespace == "" || it.namespace == s.namespace }), true
		}
		r.unshared[w] = r.outage == nil
	}
	return nil, false
}

// list returns at least the objects of a scope that a selector matches.
func (r *round) list(s scope, selector url.Values) []*item {
	if items, ok := r.shared(s); ok {
		return items
	}
	l := r.fetchList(s, selector, whole)
	if r.isPartial = r.isPartial || l.isCut; l.err != nil {
		r.fail(l.err, "list", s.resource)
	}
	return l.items
}

// get returns nil if the object is not there, or cannot be read.
func (r *round) get(s scope, name string) *item {
	if slices.Contains(known, s.resource) && !s.resource.isGlobal {
		if items, ok := r.shared(s); ok {
			return cmp.Or(lists.Where(items, func(it *item) bool { return it.name == name })...)
		}
	}
	doc, err := r.fetch(s.resource.path(s.namespace, name), nil, whole)
	if err == nil && !doc.Get("metadata.name").Exists() {
		err = errMalformed
	}
	if err == nil {
		return newItem(s.resource, doc)
	}
	if !errors.Is(err, refusal(http.StatusNotFound)) {
		r.fail(err, "get", s.resource)
	}
	return nil
}

// discover asks where a kind is served.
func (r *round) discover(kind resource) (resource, bool) {
	doc, err := r.fetch(kind.root(), nil, whole)
	if err != nil {
		r.fail(err, "get", kind)
	}
	for _, served := range doc.Get("resources").Array() {
		kind.plural, kind.isGlobal = served.Get("name").Str, !served.Get("namespaced").Bool()
		if served.Get("kind").Str == kind.kind && isReadable(kind.path("a", "a")) {
			return kind, true
		}
	}
	return resource{}, false
}
