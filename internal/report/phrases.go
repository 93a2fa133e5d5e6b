package report

import (
	"cmp"
	"strconv"
	"strings"

	"github.com/tfgloss/tfgloss/internal/finding"
)

// This file holds the wording that the formats share. Its results still hold
// text from logs, which each format escapes in its own way.

const (
	noRuleCause    = "No rule knows this error, so it is only decoded."
	gotPast        = "the run got past it"
	unknownHeading = "To escalate: the cause was not found"
)

func address(f *finding.Finding) string {
	if f.Resource == nil {
		return ""
	}
	return f.Resource.Address
}

// headline is the title, after the resource's address unless it names that itself.
func headline(f *finding.Finding) string {
	if a := address(f); a != "" && !strings.Contains(f.Title+" ", a+" ") {
		return a + ": " + f.Title
	}
	return f.Title
}

// tags names the rule, and the severity and confidence unless they are error and confirmed.
func tags(f *finding.Finding) []string {
	var list []string
	if f.Rule != "" {
		list = append(list, f.Rule)
	}
	if f.Severity == finding.Warning || f.Severity == finding.Info {
		list = append(list, string(f.Severity))
	}
	if f.Confidence == finding.Likely || f.Confidence == finding.Unknown {
		list = append(list, string(f.Confidence)+" cause")
	}
	return list
}

// confidenceName is for tables and filters, where "unknown" could be said of the rule, the cause or the owner.
func confidenceName(c finding.Confidence) string {
	if c == finding.Unknown {
		return "cause not found"
	}
	return string(c)
}

func cause(f *finding.Finding) string {
	if f.Cause == "" && f.Rule == "" {
		return noRuleCause
	}
	return f.Cause
}

func unexplained(f *finding.Finding) bool {
	return f.Rule == "" || f.Confidence == finding.Unknown
}

// needsEscalation reports whether the reader's next step may be a support case.
func needsEscalation(f *finding.Finding) bool {
	notTheUsers := f.Owner == "google" || f.Owner == "provider-bug"
	return f.Severity == finding.Error && (unexplained(f) || notTheUsers && !f.RetryHelps)
}

// ownerAndRetry says who can fix the failure and whether a retry helps, as far as that is known.
func ownerAndRetry(f *finding.Finding) string {
	owner := ownerName(f.Owner)
	if retry := retryAdvice(f); retry != "" {
		return owner + "; " + retry
	}
	if cmp.Or(f.Owner, finding.NoOwner) == finding.NoOwner {
		return ""
	}
	return owner
}

func ownerName(owner finding.Owner) string {
	switch owner {
	case "google":
		return "Google"
	case finding.NoOwner, "":
		return "not assigned"
	}
	return strings.ReplaceAll(string(owner), "-", " ")
}

// retryAdvice is empty where nothing is left to retry, or nobody knows.
func retryAdvice(f *finding.Finding) string {
	switch {
	case wasCured(f):
		return gotPast
	case f.Severity == finding.Info || f.Severity == finding.Warning:
		return ""
	case f.RetryHelps:
		return "a retry can help"
	case unexplained(f):
		return ""
	}
	return "a retry will not help"
}

// steps leaves out the advice to retry when a retry has already cured the failure.
func steps(f *finding.Finding) []finding.Step {
	if wasCured(f) && f.RetryHelps {
		return nil
	}
	return f.Fix
}

// wasCured reports whether f is a failure that happened and did no harm.
func wasCured(f *finding.Finding) bool { return f.Severity == finding.Info && f.Count > 0 }

// isTransient reports whether f was cured and has no advice worth showing.
func isTransient(f *finding.Finding) bool { return wasCured(f) && (f.RetryHelps || unexplained(f)) }

// stepText ends a step's text with a colon when code follows, and with a full stop otherwise.
func stepText(s finding.Step) string {
	text := strings.TrimSpace(s.Text)
	if s.InPatch {
		text = "(In the patch) " + text
	}
	switch {
	case text == "" || strings.ContainsAny(text[len(text)-1:], ":.!?"):
		return text
	case s.HCL != "" || s.Command != "":
		return text + ":"
	}
	return text + "."
}

func plural(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return strconv.Itoa(n) + " " + noun + "s"
}

func times(n int) string {
	if n <= 1 {
		return "once"
	}
	return plural(n, "time")
}

// tally counts a report's findings, as in "2 errors, 1 warning in 7 runs".
func tally(r *finding.Report) string {
	counts := map[finding.Severity]int{}
	for i := range r.Findings {
		counts[r.Findings[i].Severity]++
	}
	var parts []string
	for _, s := range finding.Severities {
		switch n := counts[s]; {
		case n > 0 && s == finding.Info:
			parts = append(parts, strconv.Itoa(n)+" info")
		case n > 0:
			parts = append(parts, plural(n, string(s)))
		}
	}
	text := cmp.Or(strings.Join(parts, ", "), "no findings")
	if r.Unread {
		text = "nothing could be read"
	}
	if r.Runs > 1 {
		text += " in " + plural(r.Runs, "run")
	}
	return text
}

// splitByExplained splits the findings of several inputs into those with a known cause
// and the rest. One input's findings keep their order.
func splitByExplained(r *finding.Report) (explained, rest []*finding.Finding) {
	for i := range r.Findings {
		if f := &r.Findings[i]; r.Runs > 1 && unexplained(f) && f.Severity != finding.Info {
			rest = append(rest, f)
		} else {
			explained = append(explained, f)
		}
	}
	return explained, rest
}
