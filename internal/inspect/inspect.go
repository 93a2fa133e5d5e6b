// Package inspect asks a cluster why the objects that a run waits for are not
// ready. It is the only part of tfgloss that makes requests of its own, and
// every one of them passes the [guard].
package inspect

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"
	"time"

	"github.com/tfgloss/tfgloss/internal/capture"
	"github.com/tfgloss/tfgloss/internal/config"
	"github.com/tfgloss/tfgloss/internal/event"
	"github.com/tfgloss/tfgloss/internal/incident"
)

// A Run is the diagnosis of the run that is inspected.
type Run interface {
	Awaited() []incident.Awaited
	// Configured returns a resource as the configuration has it.
	Configured(address string) (*config.Resource, bool)
	Inspected(*event.Status)
}

// Traffic is what the proxy knows of the run, as a [capture.Session] tells it.
type Traffic interface {
	Address() string
	Connections() []capture.Connection
	Behind(host string) string
}

// Options say what to inspect.
type Options struct {
	Run     Run
	Traffic Traffic // nil without the proxy
	// Args are the command's, if tfgloss runs one.
	Args []string
	// Getenv reads the user's own environment, without the proxy's variables.
	Getenv    func(string) string
	ConfigDir string
	Version   string // of tfgloss
	// Note takes text that quotes neither a server nor a kubeconfig's credentials.
	Note func(string)
}

// A pace holds the times that tests shorten.
type pace struct {
	tick     time.Duration // between looks at what is awaited
	patience time.Duration // how long a wait lasts before the cluster is asked
	interval time.Duration // between rounds; twice that once all waits are long
	long     time.Duration
	gap      time.Duration // between requests
	timeout  time.Duration // of a request
}

var usualPace = pace{
	tick: 500 * time.Millisecond, patience: 10 * time.Second, interval: 3 * time.Second, long: time.Minute,
	gap: 250 * time.Millisecond, timeout: 10 * time.Second,
}

const (
	maxWaits = 100
	// stopTimeout is time enough to kill a credential plugin.
	stopTimeout = 200 * time.Millisecond
)

type inspector struct {
	Options
	pace
	began    time.Time
	helm     *helmCommand // nil unless that is the command
	limiter  *limiter
	waits    map[waitKey]*wait
	clusters map[string]*cluster // by the id of their entries
	// hasConsole says that the run names its waits, so that none has to be searched for.
	hasConsole bool
	noted      map[topic]bool
}

// Start inspects in the background, until stop is called.
func Start(o Options) (stop func()) { return start(o, usualPace) }

func start(o Options, p pace) (stop func()) {
	silenceClientGo()
	in := &inspector{
		Options: o, pace: p, began: time.Now(), helm: parseHelm(o.Args), limiter: newLimiter(p.gap),
		waits: map[waitKey]*wait{}, clusters: map[string]*cluster{}, noted: map[topic]bool{},
	}
	in.hasConsole = in.helm != nil || slices.Contains([]string{"terraform", "tofu", "terragrunt"}, program(o.Args))
	ctx, cancel := context.WithCancel(context.Background())
	done := make(chan struct{})
	go func() {
		defer close(done)
		in.watch(ctx)
	}()
	return func() {
		cancel()
		select {
		case <-done:
		case <-time.After(stopTimeout):
		}
	}
}

func (in *inspector) watch(ctx context.Context) {
	defer func() {
		if recover() != nil { // its cause could quote a response
			in.Note("--inspect stopped because of a bug in tfgloss; the command goes on")
		}
	}()
	for {
		select {
		case <-ctx.Done():
			return
		case <-time.After(in.tick):
			in.look(ctx)
		}
	}
}

// look reads each cluster whose turn has come.
func (in *inspector) look(ctx context.Context) {
	files := newKubeconfigs(in.Getenv, in.ConfigDir)
	byCluster := map[*cluster][]*wait{}
	for _, w := range in.lastingWaits() {
		if in.prepare(w, files) {
			byCluster[w.cluster] = append(byCluster[w.cluster], w)
		}
	}
	searches := in.searches(files)
	for _, id := range slices.Sorted(maps.Keys(in.clusters)) {
		c := in.clusters[id]
		waits := byCluster[c]
		findRivals(waits)
		since, isSearched := searches[c]
		if isNew := func(w *wait) bool { return !w.wasRead }; time.Now().Before(c.next) {
			if isSearched = false; c.failures > 0 || !slices.ContainsFunc(waits, isNew) {
				continue
			}
			waits = slices.DeleteFunc(waits, func(w *wait) bool { return !isNew(w) })
		}
		if len(waits) > 0 || isSearched {
			r := newRound(ctx, c)
			if isSearched {
				waits = append(waits, r.written(since, in.patience)...)
			}
			in.read(r, waits)
		}
	}
}

// lastingWaits returns those that have gone on for long enough, and forgets those that have ended.
func (in *inspector) lastingWaits() (lasting []*wait) {
	awaited := in.Run.Awaited()
	if in.helm != nil {
		awaited = []incident.Awaited{{Resource: incident.Resource{Action: in.helm.action}, Began: in.began}}
	}
	open := map[waitKey]*wait{}
	for _, a := range awaited {
		in.hasConsole = in.hasConsole || a.Resource.Address != ""
		key := waitKey{a.Resource.Address, a.Resource.Action, a.Host, a.Path}
		if a.Began.IsZero() || time.Since(a.Began) < in.patience || open[key] != nil || len(open) == maxWaits {
			continue
		}
		w := cmp.Or(in.waits[key], &wait{})
		w.Awaited, open[key] = a, w
		lasting = append(lasting, w)
	}
	in.waits = open
	// Of a resource and a poll that are about one object, the resource is read.
	slices.SortStableFunc(lasting, func(a, b *wait) int { return cmp.Compare(b.Resource.Address, a.Resource.Address) })
	return lasting
}

// prepare reports whether it is known what to read for a wait, and where.
func (in *inspector) prepare(w *wait, files *kubeconfigs) bool {
	if w.cluster != nil || time.Now().Before(w.retry) {
		return w.cluster != nil
	}
	w.retry = time.Now().Add(in.interval) // the kubeconfig may yet be written
	var s settings
	var ok bool
	if in.helm != nil {
		w.target, s, ok = in.helm.target(in.Getenv), in.helm.settings(files), true
	} else {
		resource, _ := in.Run.Configured(w.Resource.Address)
		w.target, ok = targetOf(w.Awaited, resource, in.Getenv)
		s = providerSettings(w.Resource.Type, resource, files)
	}
	who := cmp.Or(w.Resource.Address, "the command")
	if !ok {
		return false
	}
	if !w.target.isNamed() {
		if !slices.ContainsFunc(slices.Collect(maps.Values(in.waits)), func(other *wait) bool { return other.Resource.Address == "" && other.Path != "" }) {
			in.noteOnce(doubt, fmt.Sprintf("--inspect asks nothing about %s: neither the plan nor the configuration says which object it is", who))
		}
		return false
	}
	if w.Host != "" {
		s.server = polledServer(in.behind(w.Host), w.Path)
	}
	e, err := files.choose(s, in.began, in.connections())
	if err != nil {
		in.noteOnce(doubt, fmt.Sprintf("--inspect asks nothing about %s: %v", who, err))
		return false
	}
	if in.helm != nil {
		w.target.namespace = cmp.Or(w.target.namespace, e.namespace, "default")
	}
	w.cluster = in.clusterOf(e)
	return true
}

func (in *inspector) behind(host string) string {
	if in.Traffic == nil {
		return host
	}
	return in.Traffic.Behind(host)
}

func (in *inspector) connections() []capture.Connection {
	if in.Traffic == nil {
		return nil
	}
	return in.Traffic.Connections()
}

func (in *inspector) clusterOf(e *entry) *cluster {
	if in.clusters[e.id()] == nil {
		client := &client{entry: e, limiter: in.limiter, timeout: in.timeout, userAgent: "tfgloss-inspect/" + in.Version}
		if in.Traffic != nil {
			client.ownProxy = in.Traffic.Address()
		}
		in.clusters[e.id()] = newCluster(client)
	}
	return in.clusters[e.id()]
}

// read makes one round of requests to a cluster, and sets the time of the next.
func (in *inspector) read(r *round, waits []*wait) {
	seen := map[target]bool{}
	waits = slices.DeleteFunc(waits, func(w *wait) bool {
		isRepeat := seen[w.target]
		seen[w.target], w.wasRead = true, true
		return isRepeat
	})
	r.expect(waits)
	for _, w := range waits {
		reading := r.read(w)
		if r.ctx.Err() != nil {
			return
		}
		for _, status := range w.news(reading) {
			in.Run.Inspected(status)
		}
	}
	c := r.cluster
	if r.fault != nil && r.ctx.Err() == nil {
		in.noteOnce(failure, fmt.Sprintf("--inspect cannot read the cluster of the context %q: %v", c.entry.name, r.fault))
	}
	pause := in.interval
	if len(waits) > 0 && !slices.ContainsFunc(waits, func(w *wait) bool { return time.Since(w.Began) < in.long }) {
		pause *= 2
	}
	if r.outage != nil {
		c.failures++
		c.next = time.Now().Add(min(in.interval<<min(c.failures, 5), in.long))
	} else if c.failures = 0; !r.began.Before(c.next) {
		c.next = r.began.Add(pause)
	}
}

// A topic is a sort of note, of which a run gets one at most.
type topic int

const (
	doubt   topic = iota // about what to ask, or whom
	failure              // of a request
)

func (in *inspector) noteOnce(t topic, text string) {
	if !in.noted[t] {
		in.noted[t] = true
		in.Note(text)
	}
}
