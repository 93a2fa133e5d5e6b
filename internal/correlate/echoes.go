package correlate

import (
	"net/http"
	"slices"

	"github.com/tfgloss/tfgloss/exchange"
	"github.com/tfgloss/tfgloss/internal/errtext"
	"github.com/tfgloss/tfgloss/internal/event"
	"github.com/tfgloss/tfgloss/internal/lists"
)

// placeEchoes attaches each echo to what it repeats. It returns the other
// echoes, and the loose text, as troubles of their own.
func (c *Correlator) placeEchoes(messages []*message, finals []*trouble, failures []*failure) (others []*trouble) {
	for _, m := range messages {
		if m.Standing == event.Loose && c.succeeded.order < m.origin.Order {
			others = append(others, &trouble{message: m}) // it may hold more than what it repeats
		}
		if m.Standing != event.Echo || slices.ContainsFunc(failures, func(f *failure) bool { return f.quotedLength(m) > 0 }) {
			continue
		}
		words := m.words
		if m.decoded != nil && m.decoded.Message != "" {
			words = errtext.WordsOf(errtext.Normalize(m.decoded.Message))
		}
		repeatsIt := func(t *trouble) bool {
			return slices.ContainsFunc(t.messages(), func(told *message) bool {
				return told.words.Holds(words) || told.words.HoldsStart(words, comparedLength)
			})
		}
		originals := lists.Where(finals, repeatsIt)
		if i := slices.IndexFunc(others, repeatsIt); i >= 0 && len(originals) == 0 {
			originals = others[i : i+1]
		}
		switch {
		case len(originals) == 1:
			originals[0].copies = append(originals[0].copies, m)
		case len(originals) == 0 && (m.decoded == nil || m.decoded.Status != http.StatusNotFound):
			others = append(others, &trouble{message: m})
		}
	}
	return others
}

// linkTimeoutsToEchoes explains a time-out from the provider's own log lines,
// where the log has no HTTP dumps. It must be the one time-out that fits the one
// error that was being retried. The troubles that it does not use are returned.
func linkTimeoutsToEchoes(finals, others []*trouble) []*trouble {
	timeouts := lists.Where(finals, func(t *trouble) bool { return t.isTimeout && !t.isLinked() })
	retried := lists.Where(others, func(t *trouble) bool { return t.isRetriedEcho() })
	for _, t := range timeouts {
		echoes := lists.Where(retried, func(echo *trouble) bool { return echo.mayLieBehind(t.message) })
		if len(echoes) == 1 && len(lists.Where(timeouts, func(rival *trouble) bool { return echoes[0].mayLieBehind(rival.message) })) == 1 {
			t.echoes, t.behindTimeout, t.calls = echoes[0].messages(), true, echoes[0].count
			others = without(others, echoes[0])
		}
	}
	return others
}

func (m *message) isRetriedEcho() bool {
	return m.Standing == event.Echo && m.decoded != nil && m.count > 1
}

// mayLieBehind reports whether the error in an echo may be why Terraform timed out.
func (m *message) mayLieBehind(timeout *message) bool {
	return affinityOf(timeout.resourceType, m.decoded, &exchange.Request{}) != foreign &&
		(m.resourceType == "" || timeout.resourceType == "" || m.resourceType == timeout.resourceType)
}
