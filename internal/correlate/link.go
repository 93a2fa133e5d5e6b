package correlate

import (
	"net/http"
	"slices"

	"github.com/tfgloss/tfgloss/internal/errtext"
	"github.com/tfgloss/tfgloss/internal/event"
	"github.com/tfgloss/tfgloss/internal/lists"
)

// linkQuoted links each error to the failure whose message it repeats.
func linkQuoted(finals []*trouble, failures []*failure, owners *ownership) {
	// Two long messages may differ only in a name at their ends. So the start of one
	// counts only if no error quotes all of it.
	quotedWhole := map[*failure]bool{}
	for _, f := range failures {
		if length := len(f.words.String()); length > comparedLength {
			quotedWhole[f] = slices.ContainsFunc(finals, func(t *trouble) bool { return f.quotedLength(t.message) == length })
		}
	}
	claims := make([]*claim, len(finals))
	quoted := map[*failure]int{}
	for i, t := range finals {
		c := &claim{trouble: t, owners: owners}
		considerQuoted := func(failures []*failure) {
			for _, f := range failures {
				if quoted[f] = f.quotedLength(t.message); quoted[f] > 0 && (quoted[f] > comparedLength || !quotedWhole[f]) {
					c.consider(f, true)
				}
			}
		}
		if considerQuoted(t.loggedDuringWork(failures)); len(c.options) == 0 {
			considerQuoted(failures)
		}
		c.options = highest(c.options, c.affinity)
		c.options = highest(c.options, func(o *option) int { return quoted[o.failure] })
		c.options = lists.Prefer(c.options, func(o *option) bool { return !o.failure.cured })
		c.narrow()
		claims[i] = c
	}
	settle(claims)
}

// logLag is how many lines late a provider's call may stand in the log, since
// Terraform copies the provider's lines from a pipe and writes its own directly.
const logLag = 10_000

// loggedDuringWork leaves out the failures that a log shows before the work on
// the resource began, or long after its error.
func (t *trouble) loggedDuringWork(failures []*failure) []*failure {
	for _, m := range t.messages() {
		inSameLog := func(o event.Origin) bool {
			return o.Channel == event.Log && m.Channel == event.Log && o.Source == m.Source
		}
		if m.count > 1 || m.task == nil || !inSameLog(m.task.begin.event.Origin) {
			continue
		}
		return lists.Where(failures, func(f *failure) bool {
			return !inSameLog(f.last.event.Origin) || f.last.event.Line >= m.task.begin.event.Line && f.first.event.Line <= m.Line+logLag
		})
	}
	return failures
}

// linkNotFound links the errors about a 404 that Terraform did not expect.
func (c *Correlator) linkNotFound(finals []*trouble, owners *ownership) {
	open := lists.Where(finals, func(t *trouble) bool {
		return !t.isLinked() && t.decoded != nil && t.decoded.Status == http.StatusNotFound
	})
	if len(open) == 0 {
		return
	}
	failures := c.notFoundFailures()
	for _, t := range open {
		// Most such 404s are other resources', and harmless. So only a name will do.
		named := lists.Where(failures, func(f *failure) bool {
			return f.own.name != "" && (t.words.Holds(errtext.WordsOf(f.own.name)) || owners.isNamedInPlan(f.own, t.address) || f.own.isNamed(labelsOf(t.address)))
		})
		linkQuoted([]*trouble{t}, named, owners)
	}
}

// A claim is an error, and the calls that it may be about.
type claim struct {
	*trouble
	owners   *ownership
	options  []*option
	unpaired []*option // the responses that may be its own, without their requests
	// isDoubtful says that the claim counts against others, but is too weak to be linked.
	isDoubtful bool
}

func (c *claim) affinity(o *option) affinity { return o.affinity(c.resourceType) }

// consider adds a failure, unless it is surely another resource's. With
// mayGuess, an unpaired one is added once for each request that it may answer.
func (c *claim) consider(f *failure, mayGuess bool) {
	fits := func(o *option) bool {
		return c.affinity(o) != foreign && !c.owners.belongsToAnother(o, c.address, c.resourceType)
	}
	guesses := lists.Where(f.guesses, fits)
	if !fits(f.own) || len(guesses) == 0 && len(f.guesses) > 0 {
		return
	}
	if f.isUnpaired() {
		c.unpaired = append(c.unpaired, f.own)
	}
	if mayGuess && len(guesses) > 0 {
		c.options = append(c.options, guesses...)
	} else {
		c.options = append(c.options, f.own)
	}
}

// narrow keeps the likeliest options, and each request once.
func (c *claim) narrow() {
	if work := c.ownTask(); work != nil && work.isTimed() {
		began := work.begin.event.Time
		c.options = lists.Prefer(c.options, func(o *option) bool { return o.request.Time.IsZero() || !o.request.Time.Before(began) })
	}
	c.options = lists.Prefer(c.options, c.givesNameOf)

	latest, services := map[string]*option{}, map[string]bool{}
	for _, o := range c.options {
		if !o.isGuess() && o.key != "" {
			latest[o.key], services[o.request.Host] = o, true
		}
	}
	if len(latest) > 0 { // beside a call that surely failed, a guess counts only if it is one like it
		c.options = lists.Where(c.options, func(o *option) bool {
			return latest[o.key] == o || o.isGuess() && latest[o.key] == nil && services[o.request.Host]
		})
	}
}

// givesNameOf reports whether the plan or the error gives the name of the call's
// object. What the API's message names may as well be a parent.
func (c *claim) givesNameOf(o *option) bool {
	return c.owners.isNamedInPlan(o, c.address) || errtext.Mentions(c.text, o.name) > errtext.Mentions(o.failure.decoded.Message, o.name)
}
