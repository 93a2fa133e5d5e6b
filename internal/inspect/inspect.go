// Package inspect asks a cluster why the objects that a run waits for are not
// ready. It is the only part of tfgloss that makes requests of its own, and
// every one of them passes the [guard].
package inspect

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"time"

	"golang.org/x/time/rate"

	"github.com/tfgloss/tfgloss/internal/address"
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
	Bypasses(host string, hasOwnProxy bool) bool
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
	// Note takes text that needs no redaction: it quotes neither a server nor a kubeconfig.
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
	gap: 200 * time.Millisecond, timeout: 10 * time.Second,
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
	limiter  *rate.Limiter
	files    *kubeconfigs
	waits    map[waitKey]*wait
	clusters map[string]*cluster // by the id of their entries
	// isWrapped says that the command may give Terraform another folder or environment than ours.
	isWrapped bool
	// hasConsole says that the run names its waits, so that none has to be searched for.
	hasConsole bool
	noted      map[topic]bool
}

// terraformName allows a version, but no script such as terraform-prod.
var terraformName = regexp.MustCompile(`^(?:terraform|tofu)(?:[-_]?v?\d[\d.]*)?$`)

func newInspector(o Options, p pace) *inspector {
	silenceClientGo()
	in := &inspector{
		Options: o, pace: p, began: time.Now(), helm: parseHelm(o.Args),
		limiter: rate.NewLimiter(rate.Every(p.gap), 1), files: newKubeconfigs(o.Getenv, o.ConfigDir),
		waits: map[waitKey]*wait{}, clusters: map[string]*cluster{}, noted: map[topic]bool{},
	}
	name := program(o.Args)
	in.isWrapped = in.helm == nil && !terraformName.MatchString(name)
	in.hasConsole = !in.isWrapped || name == "terragrunt"
	return in
}

// Start inspects in the background, until stop is called.
func Start(o Options) (stop func()) { return newInspector(o, usualPace).start() }

func (in *inspector) start() (stop func()) {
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
	if len(in.Args) == 0 {
		in.warnOfBypass()
	}
	for {
		select {
		case <-ctx.Done():
			return
		case <-time.After(in.tick):
			in.look(ctx)
		}
	}
}

// look reads each cluster whose turn has come, and each wait that has just lasted long enough.
func (in *inspector) look(ctx context.Context) {
	if time.Since(in.files.opened) > in.interval {
		in.files = newKubeconfigs(in.Getenv, in.ConfigDir)
	}
	byCluster := map[*cluster][]*wait{}
	for _, w := range in.lastingWaits() {
		if w.cluster == nil && time.Now().After(w.retry) {
			w.retry = time.Now().Add(in.interval) // the kubeconfig may yet be written
			in.prepare(w)
		}
		byCluster[w.cluster] = append(byCluster[w.cluster], w)
	}
	searches := in.searches()
	for _, c := range in.clusters {
		r, waits := newRound(ctx, c), byCluster[c]
		findRivals(waits)
		since, isSearched := searches[c]
		switch {
		case r.began.Before(c.next):
			if waits = slices.DeleteFunc(waits, func(w *wait) bool { return w.wasRead }); len(waits) > 0 && c.failures == 0 {
				in.read(r, waits)
			}
		case isSearched:
			in.read(r, append(waits, r.search(since, in.patience)...))
		case len(waits) > 0:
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
		w := cmp.Or(in.waits[key], &wait{isDeletion: key.action == event.Delete})
		w.Awaited, open[key] = a, w
		lasting = append(lasting, w)
	}
	in.waits = open
	// Of a resource and a poll that are about one object, the resource is read.
	slices.SortStableFunc(lasting, func(a, b *wait) int { return cmp.Compare(b.Resource.Address, a.Resource.Address) })
	return lasting
}

// prepare finds what to read for a wait, and sets its cluster if that is sure.
func (in *inspector) prepare(w *wait) {
	var s settings
	if in.helm != nil {
		w.target, s = in.helm.target(in.Getenv), in.helm.settings(in.files)
	} else {
		resource, isShown := in.Run.Configured(w.Resource.Address)
		var isToRead bool
		if w.target, isToRead = targetOf(w.Awaited, resource, in.Getenv); !isToRead {
			return
		}
		if s.inDoubt = true; isShown && !resource.MayRunRemotely() {
			s = providerSettings(address.Provider(w.Resource.Type), resource.Provider(), in.files)
		}
	}
	if w.Host != "" {
		s.server = polledServer(in.behind(w.Host), w.Path)
	}
	connections := slices.DeleteFunc(in.connections(), func(c capture.Connection) bool { return c.Last.Before(w.Began) })
	e, err := in.files.choose(s, in.began, connections)
	if err == nil && in.isWrapped && w.Host == "" && !e.server.isPlausible(connections) {
		e, err = byConnections(in.files.entries(s.files), connections)
	}
	if !w.target.isNamed() {
		for key := range in.waits {
			if key.address == "" {
				return // it may be this poll's
			}
		}
		err = errors.New("neither the plan nor the configuration says which object it is")
	}
	if err != nil {
		in.noteOnce(doubt, fmt.Sprintf("--inspect asks nothing about %s: %v", cmp.Or(w.Resource.Address, "a wait"), err))
		return
	}
	if in.helm != nil {
		w.target.namespace = cmp.Or(w.target.namespace, e.namespace, "default")
	}
	w.cluster = in.clusterOf(e)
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
		client := &client{limiter: in.limiter, timeout: in.timeout, userAgent: "tfgloss-inspect/" + in.Version}
		if in.Traffic != nil {
			client.ownProxy = in.Traffic.Address()
		}
		in.clusters[e.id()] = newCluster(client)
	}
	in.clusters[e.id()].entry = e // its credentials may have been renewed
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
		in.noteOnce(failure, fmt.Sprintf("--inspect failed to read the cluster: %v", r.fault))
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
