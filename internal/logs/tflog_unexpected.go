package logs

import (
	"regexp"
	"strconv"
	"strings"

	"github.com/tfgloss/tfgloss/internal/event"
)

// unexpectedValues reads the list that follows "produced an unexpected new value":
// how the result of an apply differs from its plan.
type unexpectedValues struct {
	*parser
	address string
}

var (
	unexpectedLine = regexp.MustCompile(`^- \.((?:[^\s:"]|"(?:[^"\\]|\\.)*")+): (.*)$`)
	changedMember  = regexp.MustCompile(`^(?:new )?(?:element|block key) (\d+|".*") has (vanished|appeared)$`)
	changedCount   = regexp.MustCompile(`^(?:block count|block set length|length) changed from (\d+) to (\d+)$`)
)

func (u *unexpectedValues) add(l line) bool {
	text := strings.TrimSpace(l.text)
	if !strings.HasPrefix(text, "- .") {
		return text == "" || strings.HasPrefix(text, "The following problems")
	}
	// Most lines say only that a provider has put an empty value in place of none.
	if _, now, _ := strings.Cut(text, ": was null, but now "); len(text) > maxMessage || isEmptyCty(now) {
		return true
	}
	if m := unexpectedLine.FindStringSubmatch(strings.Clone(text)); m != nil {
		e := &event.Stored{Origin: u.origin(event.Log, spanOf(l)), Address: u.address, Path: m[1]}
		if readProblem(e, m[2]); e.How != "" {
			u.log.needsConsole = u.log.needsConsole || u.log.changesObjects
			u.emit(e)
		}
	}
	return true
}

func (*unexpectedValues) state() state { return openEnded }
func (*unexpectedValues) close()       {}

// readProblem leaves e.How empty for a line that shows no value, as for a sensitive attribute.
func readProblem(e *event.Stored, problem string) {
	if m := changedMember.FindStringSubmatch(problem); m != nil {
		if e.How = event.Storage(m[2]); m[1][0] == '"' {
			e.Path += "[" + m[1] + "]"
		}
		return
	}
	if m := changedCount.FindStringSubmatch(problem); m != nil {
		planned, _ := strconv.Atoi(m[1]) // they are digits
		stored, _ := strconv.Atoi(m[2])
		if e.How = event.Appeared; stored < planned {
			e.How = event.Vanished
		}
		return
	}
	switch values, isChange := strings.CutPrefix(problem, "was "); {
	case values == "absent, but now present":
		e.How = event.Appeared
	case values == "present, but now absent":
		e.How = event.Vanished
	case isChange:
		// A planned string may itself hold the words that part the two values.
		quoted, _ := strconv.QuotedPrefix(strings.TrimPrefix(values, ctyString))
		if at := strings.Index(values[len(quoted):], ", but now "); at >= 0 {
			at += len(quoted)
			e.How, e.Planned, e.Value = event.Differs, asPlanned(values[:at]), asPlanned(values[at+len(", but now "):])
		}
	}
}

const ctyString = "cty.StringVal("

func isEmptyCty(value string) bool {
	return value == "cty.False" || value == `cty.StringVal("")` || value == "cty.NumberIntVal(0)" || isEmptyCollection(value)
}

func isEmptyCollection(value string) bool {
	return hasAnyPrefix(value, "cty.MapValEmpty(", "cty.ListValEmpty(", "cty.SetValEmpty(")
}

// asPlanned turns a value in Go's syntax into the form that a plan prints.
func asPlanned(value string) string {
	switch function, argument, _ := strings.Cut(strings.TrimSuffix(value, ")"), "("); {
	case value == "null", function == "cty.NullVal", isEmptyCollection(value):
		return ""
	case value == "cty.True", value == "cty.False":
		return strings.ToLower(strings.TrimPrefix(value, "cty."))
	case function == "cty.StringVal":
		return argument
	case strings.Contains(function, "Number"):
		return strings.Trim(argument, `"`)
	}
	return value
}
