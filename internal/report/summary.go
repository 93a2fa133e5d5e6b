package report

import (
	"slices"
	"strings"

	"github.com/rs/zerolog"

	"github.com/tfgloss/tfgloss/internal/finding"
)

// These bound what a long-lived proxy remembers of its hints.
const (
	maxHints    = 4000
	maxHintKeys = 8
)

// A hint is what a live hint said, kept to compare with the final report.
type hint struct {
	fingerprint, rule, address string
	headline, advice, request  string
	severity                   finding.Severity
	keys                       []string
}

func hintOf(f *finding.Finding) hint {
	h := hint{
		fingerprint: f.Fingerprint, rule: f.Rule, address: address(f),
		headline: headline(f), severity: f.Severity, keys: f.Keys[:min(len(f.Keys), maxHintKeys)],
	}
	advice := []string{f.Rule, string(f.Confidence), f.Title, f.Cause}
	for _, step := range f.Fix {
		advice = append(advice, step.Text, step.HCL, step.Command)
	}
	h.advice = strings.Join(advice, "\n")
	if f.API != nil && f.API.Path != "" {
		h.request = f.API.Method + " " + f.API.Host + f.API.Path
	}
	return h
}

// likeness ranks how surely a final finding is the one that h told of. It is 0 when it is another.
func (h hint) likeness(final hint, also []finding.Resource) int {
	sameResource := h.address != "" && (h.address == final.address ||
		slices.ContainsFunc(also, func(r finding.Resource) bool { return r.Address == h.address }))
	if h.address != "" && final.address != "" && !sameResource {
		return 0
	}
	score := 0
	for _, same := range []bool{ // the strongest sign first
		slices.ContainsFunc(h.keys, func(key string) bool { return slices.Contains(final.keys, key) }),
		h.advice == final.advice,
		h.fingerprint == final.fingerprint,
		sameResource,
		h.request != "" && h.request == final.request,
		h.rule != "" && h.rule == final.rule,
	} {
		score *= 2
		if same {
			score++
		}
	}
	return score
}

// pairHints returns the hints that told of each finding, and those that no finding bears out.
func pairHints(hints []hint, findings []*finding.Finding) (told [][]hint, withdrawn []hint) {
	finals := make([]hint, len(findings))
	for i := range findings {
		finals[i] = hintOf(findings[i])
	}
	told = make([][]hint, len(findings))
	for _, h := range hints {
		best, bestScore := 0, 0
		for i, final := range finals {
			if score := h.likeness(final, findings[i].Also); score > bestScore {
				best, bestScore = i, score
			}
		}
		if bestScore == 0 {
			withdrawn = append(withdrawn, h)
		} else {
			told[best] = append(told[best], h)
		}
	}
	return told, withdrawn
}

// Summary logs the final findings of a run: in full those that had no hint or
// have changed since, and the rest in brief. When there is neither a finding
// nor a hint it logs nothing, not even the report's notes.
func (l *Log) Summary(r *finding.Report) { l.summarize(r, layoutSummary) }

// Events is Summary without the text, for a command that prints a whole report.
func (l *Log) Events(r *finding.Report) { l.summarize(r, layoutHidden) }

func (l *Log) summarize(r *finding.Report, as layout) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if len(r.Findings) == 0 && len(l.hinted) == 0 {
		return
	}
	findings := r.Versions()
	told, withdrawn := pairHints(l.hinted, findings)
	for i, f := range findings {
		l.logFinal(f, told[i])
	}
	if r.ForgotSome {
		withdrawn = nil // their findings may only have been forgotten
	}
	for _, h := range withdrawn {
		l.logWithdrawn(layoutLine, h)
	}
	for _, note := range r.Notes {
		l.logNote(layoutLine, note)
	}
	list := zerolog.Arr()
	for i := range r.Findings {
		f := &r.Findings[i]
		list.Dict(zerolog.Dict().Str("rule", f.Rule).Str("severity", string(f.Severity)).
			Str("address", address(f)).Int("count", f.Count).Str("fingerprint", f.Fingerprint))
	}
	l.newEvent(zerolog.InfoLevel, eventSummary, as).Array("findings", list).Msg(tally(r))
}

// logFinal logs a final finding, according to what its earlier hints have told.
func (l *Log) logFinal(f *finding.Finding, told []hint) {
	final := hintOf(f)
	same := slices.IndexFunc(told, func(h hint) bool { return h.advice == final.advice && h.severity == f.Severity })
	switch {
	case len(told) == 0 && f.Severity == finding.Info:
		l.logFinding(eventHint, layoutLine, f)
	case len(told) == 0:
		l.logFinding(eventHint, layoutFull, f)
	case same >= 0 && told[same].address == final.address:
		l.logFinding(eventUnchanged, layoutReminder, f)
	case same >= 0:
		l.logFinding(eventUpdate, layoutReminder, f)
	case f.Severity == finding.Info:
		l.logFinding(eventCured, layoutLine, f)
	default:
		l.logFinding(eventUpdate, layoutReplacement, f)
	}
}
