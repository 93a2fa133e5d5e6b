package correlate

import (
	"cmp"
	"net/http"
	"slices"
	"strings"

	"github.com/tfgloss/tfgloss/decoders"
	"github.com/tfgloss/tfgloss/exchange"
	"github.com/tfgloss/tfgloss/internal/address"
	"github.com/tfgloss/tfgloss/internal/errtext"
	"github.com/tfgloss/tfgloss/internal/event"
	"github.com/tfgloss/tfgloss/internal/system"
)

// A waiter is a resource, or a program such as Helm, that may have been waiting for an object.
type waiter struct {
	address, resourceType string
	identity              map[string]string
	work                  *task    // may be nil
	ending                *trouble // the error with which it stopped waiting, or nil
	mayUseCluster         bool
}

// hasMany reports whether the waiter may have several objects.
func (r *waiter) hasMany() bool {
	provider := address.Provider(r.resourceType)
	return provider != "google" && provider != "kubernetes" && provider != "kubectl"
}

// A fit says how surely an object is a waiter's.
type fit int

const (
	misfit      fit = iota
	fitsNothing     // nothing speaks for it or against it
	fitsService     // as in [affinity]
	fitsKind        // a kubernetes_job and a Job
	fitsLabel       // its address holds the object's name, which is only a habit
	fitsName        // its plan or its error names the object
)

// findWaiters gives each wait the one waiter that fits it best, if there is one.
func (c *Correlator) findWaiters(waits []*wait, endings []*trouble, owners *ownership) {
	known := &waiters{Correlator: c, byAddress: map[string]*waiter{}}
	for _, t := range endings {
		known.addEnding(t)
	}
	claims := map[*waiter][]*wait{}
	for _, w := range waits {
		if w.waiter, w.fit = known.bestFor(w, owners); w.waiter != nil {
			claims[w.waiter] = append(claims[w.waiter], w)
		}
	}
	for r, claimants := range claims {
		for _, w := range claimants {
			w.isGuess = w.isListed() && w.fit == fitsLabel && r.hasMany() // another release's name may begin with this one's
			// Work that was in flight made the poll. Anything else could be another's object, unless a name says so.
			if w.fit >= fitsLabel || w.poll != nil && len(w.poll.inFlight.tasks) > 0 || r.hasMany() && !w.isListed() {
				continue
			}
			isRival := func(other *wait) bool {
				return other.Object.Name != w.Object.Name && (other.fit >= fitsLabel || other.isStuck() && !w.isOfSameRelease(other))
			}
			if w.isGuess = w.isListed(); slices.ContainsFunc(claimants, isRival) || w.isListed() && !w.isStuck() {
				w.waiter, w.isGuess = nil, false
			}
		}
	}
}

func (w *wait) isOfSameRelease(other *wait) bool {
	return w.Release != "" && w.Release == other.Release
}

// waiters makes each waiter once.
type waiters struct {
	*Correlator
	byAddress map[string]*waiter
	ended     []*waiter
}

func (ws *waiters) of(resourceAddress string, work *task) *waiter {
	r := ws.byAddress[resourceAddress]
	if r == nil {
		r = &waiter{address: resourceAddress, resourceType: address.TypeOf(resourceAddress), work: work}
		if id := ws.identities.get(resourceAddress); id != nil {
			r.identity = id.unchanged()
		}
		r.mayUseCluster, ws.byAddress[resourceAddress] = isClusterType(r.resourceType), r
	}
	return r
}

func (ws *waiters) addEnding(t *trouble) {
	r := &waiter{resourceType: t.resourceType}
	if t.address != "" {
		r = ws.of(t.address, t.work)
	} else if t.work != nil {
		r = ws.of(t.work.address(), t.work)
	}
	if r.ending == nil {
		on := system.Of(system.Signs{Address: r.address, ResourceType: r.resourceType, Text: t.text, Standing: t.Standing})
		r.ending, r.mayUseCluster = t, on.MayInvolve(system.Kubernetes) && on.Provider != system.Google || on.Presumed && r.resourceType == ""
		ws.ended = append(ws.ended, r)
	}
}

// bestFor returns nil if no waiter fits, or if several fit equally well.
func (ws *waiters) bestFor(w *wait, owners *ownership) (*waiter, fit) {
	if w.Address != "" {
		return ws.of(w.Address, w.work), fitsName
	}
	fitOf := w.fitToCluster
	if !w.isOfCluster() {
		fitOf = w.fitToGoogle(owners)
	}
	if best := highest(ws.possibleFor(w), fitOf); len(best) == 1 && fitOf(best[0]) != misfit {
		return best[0], fitOf(best[0])
	}
	return nil, misfit
}

// possibleFor returns the work that was in flight at a poll. Where the input shows none, it returns what timed out.
func (ws *waiters) possibleFor(w *wait) (possible []*waiter) {
	if w.poll == nil || len(w.poll.inFlight.tasks) == 0 {
		return ws.ended
	}
	for _, t := range w.poll.inFlight.tasks {
		possible = append(possible, ws.of(t.address(), t))
	}
	return possible
}

func (w *wait) fitToGoogle(owners *ownership) func(*waiter) fit {
	o := newOption(&failure{failedCall: &failedCall{decoded: &decoders.Failure{Format: decoders.FormatGoogle}}},
		&exchange.Request{Method: http.MethodGet, Host: w.Host, Path: w.Path})
	if w.poll != nil && w.poll.starter.event != nil {
		o = newOption(o.failure, &w.poll.starter.event.Request)
	}
	return func(r *waiter) fit {
		switch affinity := o.affinity(r.resourceType); {
		case affinity == foreign || owners.belongsToAnother(o, r.address, r.resourceType):
			return misfit
		case affinity == possible:
			return fitsNothing
		case affinity == sameService:
			return fitsService
		case owners.isNamedInPlan(o, r.address):
			return fitsName
		case o.isNamed(labelsOf(r.address)):
			return fitsLabel
		}
		return fitsKind
	}
}

func (w *wait) fitToCluster(r *waiter) fit {
	planned := func(attribute string) string {
		return cmp.Or(r.identity["metadata."+attribute], r.identity["manifest.metadata."+attribute], r.identity[attribute])
	}
	name, namespace := planned("name"), planned("namespace")
	if inID, rest, _ := strings.Cut(r.identity["id"], "/"); name == "" && rest != "" && strings.HasPrefix(r.resourceType, "kubernetes_") {
		namespace, name = inID, rest
	}
	kind := r.kind()
	switch {
	case !r.mayUseCluster || w.isListed() && !w.mayHoldUp(r):
		return misfit
	case r.hasMany():
		return w.fitToRelease(r, name, namespace)
	case w.Release != "" || !agree(kind, strings.ToLower(w.Object.Kind)) || !agree(namespace, w.Object.Namespace) || !agree(name, w.Object.Name):
		return misfit
	case name != "" || r.mentions(w.Object.Name):
		return fitsName
	case slices.Contains(labelsOf(r.address), w.Object.Name):
		return fitsLabel
	case kind != "" && w.Object.Kind != "":
		return fitsKind
	}
	return fitsNothing
}

// mayHoldUp reports whether a listed object is of the sort that a waiter's error is about.
func (w *wait) mayHoldUp(r *waiter) bool {
	switch kind := w.Object.Kind; {
	case r.work != nil && r.work.begin.event.Action == event.Delete: // a pod that crashes is deleted like any other
		return kind == "Namespace"
	case r.ending != nil && r.ending.blamesHook():
		return w.Hook != "" || kind == "Job" || kind == "" || r.mentions(w.Object.Name)
	case kind == "": // it is known only by its pods' names
		return r.hasMany() || slices.Contains([]string{"", "statefulset", "daemonset", "job", "replicationcontroller", "pod"}, r.kind())
	}
	return true
}

func (w *wait) fitToRelease(r *waiter, release, namespace string) fit {
	// Charts name their objects after the release.
	isNamedAfter := func(name string) bool { return name != "" && strings.HasPrefix(w.Object.Name+"-", name+"-") }
	switch labels := labelsOf(r.address); {
	case !agree(release, w.Release) || !agree(namespace, w.Object.Namespace):
		return misfit
	case release != "" && release == w.Release || r.mentions(w.Object.Name) || r.mentions(w.Release):
		return fitsName
	case isNamedAfter(release) || slices.Contains(labels, w.Release) || w.Release == "" && slices.ContainsFunc(labels, isNamedAfter):
		return fitsLabel
	}
	return fitsNothing
}

// kind returns that of a waiter's object in lower case, or "".
func (r *waiter) kind() string {
	noun, _ := strings.CutPrefix(address.WithoutVersion(r.resourceType), "kubernetes_")
	if noun == "manifest" || r.resourceType == noun {
		noun = r.identity["manifest.kind"]
	}
	return errtext.Letters(noun)
}

func (r *waiter) mentions(name string) bool {
	return r.ending != nil && name != "" && errtext.Mentions(r.ending.text, name) > 0
}
