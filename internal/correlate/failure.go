package correlate

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/tfgloss/tfgloss/decoders"
	"github.com/tfgloss/tfgloss/exchange"
	"github.com/tfgloss/tfgloss/internal/apicall"
	"github.com/tfgloss/tfgloss/internal/errtext"
	"github.com/tfgloss/tfgloss/internal/event"
	"github.com/tfgloss/tfgloss/internal/incident"
	"github.com/tfgloss/tfgloss/internal/lists"
)

// A long message is also known by its start, since clients cut or reword its end.
const comparedLength = 200

// A failure is a failed call merged with its duplicates.
// It lasts only as long as one joining.
type failure struct {
	*failedCall
	duplicates []*failedCall // the same calls, as a lesser channel saw them or unpaired
	words      errtext.Words // of its message
	// own stands for its request, known or not. An unpaired failure also has a guess for each candidate.
	own       *option
	guesses   []*option
	claimants []*trouble // those whose failure it is, or may be
	// firstInDoubt is the first claimant with several options. It gives the proof for all of those.
	firstInDoubt *trouble
}

func newFailure(call *failedCall) *failure {
	message := errtext.Normalize(call.decoded.Message)
	if kind, rest, _ := strings.Cut(message, ` "`); call.decoded.Format == decoders.FormatKubernetes && !strings.Contains(kind, " ") && strings.Contains(rest, `" is invalid`) {
		message = rest // kubectl words the kind its own way
	}
	f := &failure{failedCall: call, words: errtext.WordsOf(message)}
	f.own = newOption(f, call.request())
	if call.isUnpaired() {
		for _, key := range slices.Sorted(maps.Keys(call.candidates)) {
			if request := &call.candidates[key].request; request.Method != "" {
				f.guesses = append(f.guesses, newOption(f, request))
			}
		}
	}
	return f
}

// total takes the channel that saw the most, since each saw the same calls.
func (f *failure) total() int {
	counts := map[event.Channel]int{f.channel(): f.count}
	for _, c := range f.duplicates {
		counts[c.channel()] += c.count
	}
	return slices.Max(slices.Collect(maps.Values(counts)))
}

// quotedLength returns how much of the failure's message m repeats: all, its start, or nothing.
func (f *failure) quotedLength(m *message) int {
	switch quoted := m.decoded; {
	case quoted != nil && quoted.Format == f.decoded.Format && quoted.Status != 0 && f.decoded.Status != 0 && quoted.Status != f.decoded.Status:
	case m.words.Holds(f.words):
		return len(f.words.String())
	case m.words.HoldsStart(f.words, comparedLength):
		return comparedLength
	}
	return 0
}

// failures merges the copies that several channels have of a call. The proxy's
// stands, or else one whose request is known.
func (c *Correlator) failures() []*failure {
	quality := func(f *failedCall) int {
		switch {
		case f.channel() == event.Proxy:
			return 2
		case f.request().Method != "":
			return 1
		}
		return 0
	}
	var failures []*failure
	byMessage := map[string][]*failure{}
	for _, call := range slices.SortedStableFunc(slices.Values(c.failedCalls.items()), func(a, b *failedCall) int { return quality(b) - quality(a) }) {
		f := newFailure(call)
		alike := byMessage[f.words.String()]
		if !f.mergeInto(lists.Where(alike, func(better *failure) bool { return better.channel() != f.channel() })) {
			failures, byMessage[f.words.String()] = append(failures, f), append(alike, f)
		}
	}
	slices.SortFunc(failures, func(a, b *failure) int { return a.first.order - b.first.order })
	return failures
}

// mergeUnpaired takes an unpaired failure that no error has claimed for a retry
// of a paired one, if it can be that.
func mergeUnpaired(failures []*failure) []*failure {
	paired := lists.Where(failures, func(f *failure) bool { return !f.isUnpaired() })
	return lists.Where(failures, func(f *failure) bool { return !f.isUnpaired() || len(f.claimants) > 0 || !f.mergeInto(paired) })
}

// mergeInto reports whether f is a copy of one of the others. It adds its calls
// to that one only if there is no doubt which it is.
func (f *failure) mergeInto(others []*failure) bool {
	originals := lists.Where(others, f.mayCopy)
	if len(originals) == 1 {
		originals[0].duplicates = slices.Concat(originals[0].duplicates, []*failedCall{f.failedCall}, f.duplicates)
	}
	return len(originals) > 0
}

func (f *failure) mayCopy(better *failure) bool {
	if f.words.String() != better.words.String() || f.decoded.Status != better.decoded.Status ||
		errtext.Letters(f.decoded.Detail) != errtext.Letters(better.decoded.Detail) {
		return false
	}
	switch {
	case f.isOperation():
		return f.decoded.IDs[decoders.IDOperation] == better.decoded.IDs[decoders.IDOperation] || f.own.key == better.own.key
	case !f.isUnpaired():
		return f.own.isLike(better.own)
	}
	// Unpaired responses may be those of several requests. A better channel has each of those, so one match
	// will do. Within one channel, they are copies only if this request was open for every one of them.
	return len(f.guesses) == 0 || better.isUnpaired() || slices.ContainsFunc(f.guesses, func(o *option) bool {
		return o.isLike(better.own) && (f.channel() != better.channel() || f.candidates[o.key].always)
	})
}

// callKey names a request in the same way in every channel. A cluster's host,
// and the layout of a body, differ between the proxy and the log.
func callKey(r *exchange.Request) string {
	return r.Method + " " + r.Path + " " + apicall.ObjectName(r)
}

// lastRead returns the earlier read of the object, from any channel that saw one.
func (f *failure) lastRead() call {
	read := f.read
	for _, c := range f.duplicates {
		read = cmp.Or(read, c.read)
	}
	return read
}

// notFoundFailures returns the 404s on reads, which are failures only where an
// error quotes and names them, as under a data source.
func (c *Correlator) notFoundFailures() (failures []*failure) {
	for _, seen := range c.notFound {
		if decoded := decoders.Decode(&seen.event.Exchange); decoded != nil {
			call := &failedCall{decoded: decoded, first: seen, last: seen, count: 1, inFlight: &snapshot{}}
			call.record(seen.event, incident.Failed)
			failures = append(failures, newFailure(call))
		}
	}
	return failures
}
