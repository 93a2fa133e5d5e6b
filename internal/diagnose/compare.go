package diagnose

import (
	"cmp"
	"fmt"
	"regexp"
	"strings"

	"github.com/tfgloss/tfgloss/internal/apicall"
	"github.com/tfgloss/tfgloss/internal/errtext"
	"github.com/tfgloss/tfgloss/internal/event"
	"github.com/tfgloss/tfgloss/internal/finding"
	"github.com/tfgloss/tfgloss/internal/incident"
)

// Comparables are what drafts are compared by.
type comparables struct {
	advice  string
	object  string // the method, path and name of its call; empty when the call may be several objects'
	message string // the letters of the API's message
	// reason is what the error says, without what may differ between two resources that have the same fault.
	reason  string
	project string // if the API's message names it
}

// afterProject finds what may be a project, however an API words it.
var afterProject = regexp.MustCompile(`(?i)\bprojects?(?: id| number)?\W+[\w-]+`)

func comparablesOf(d *draft) comparables {
	in, name, project := d.incident, d.values["name"], d.values["project"]
	request, message := in.Request(), in.Failure.Message
	c := comparables{advice: fmt.Sprint(d.Title, "\n", d.Cause, "\n", d.Fix), message: errtext.Letters(message)}
	if request.Method != "" && (name != "" || !apicall.IsCreate(request)) {
		c.object = incident.Target(request) + " " + name
	}
	if strings.Contains(message, project) {
		c.project = project
	}
	if d.Confidence == finding.Unknown { // nothing says which part matters, so all but the resource's own name counts
		c.reason = strings.Join([]string{in.Resource.Type, in.Failure.Service, incident.Target(request), in.Wording()}, " ")
		c.reason = errtext.WithoutName(errtext.WithoutName(c.reason, d.address()), name)
		return c
	}
	c.reason = fmt.Sprint(errtext.PlainWords(cmp.Or(message, in.Printed())), afterProject.FindAllString(message, -1))
	return c
}

// hasSameReason compares two drafts with the same advice. Advice can be so general
// that it fits two faults, and a finding shows only one error's own words.
func (d *draft) hasSameReason(other *draft) bool {
	mine, theirs := d.incident, other.incident
	switch {
	case mine.Kind != incident.Failure:
		return true
	case d.Confidence == finding.Unknown:
		return d.compared.reason == other.compared.reason
	case d.compared.project != "" && other.compared.project != "" && d.compared.project != other.compared.project:
		return false
	}
	// Different APIs and resource types word one fault differently, and so do a provider's log lines.
	isOneSource := mine.Resource.Type == theirs.Resource.Type && mine.Failure.Service == theirs.Failure.Service ||
		mine.Failure.Service != "" && mine.Failure.Service == theirs.Failure.Service && d.compared.message != "" && other.compared.message != ""
	return !isOneSource || mine.Standing() == event.Echo || d.compared.reason == other.compared.reason
}

// mayRepeat reports whether the draft may only tell of another's incident, with
// less evidence: loose text, an echo, a request that the plan showed too, or
// what several channels each saw.
func (d *draft) mayRepeat() bool {
	switch in := d.incident; in.Kind {
	case incident.Failure:
		return in.Standing() == event.Loose || in.Standing() == event.Echo
	case incident.Planned, incident.Drift:
		return false
	}
	return true
}

// isRepeatOf compares d with an earlier draft that has the same fingerprint.
func (d *draft) isRepeatOf(earlier *draft) bool {
	if d.mayRepeat() {
		return !d.contradicts(earlier)
	}
	if d.incident.Kind == incident.Drift { // one resource may have several differences in one list
		return false
	}
	// A call can fail in several wordings on its way to the final error.
	return d.address() != "" && d.address() == earlier.address() || d.compared.object != "" && d.compared.object == earlier.compared.object
}

// contradicts reports whether two drafts name different things, as their objects or in their advice.
func (d *draft) contradicts(other *draft) bool {
	for _, name := range []string{"address", "project", "namespace", "name"} {
		if mine, theirs := d.values[name], other.values[name]; mine != "" && theirs != "" && mine != theirs {
			return true
		}
	}
	for name, mine := range d.values {
		theirs := other.values[name]
		// One text may be the other cut short, or may quote it. A name has no space, and must be the same.
		isPart := strings.Contains(mine, " ") && (strings.Contains(theirs, mine) || strings.Contains(mine, theirs))
		if mine != "" && theirs != "" && mine != theirs && !isPart && strings.Contains(d.compared.advice, mine) {
			return true
		}
	}
	return false
}
