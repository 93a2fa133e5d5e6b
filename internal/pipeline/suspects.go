package pipeline

import (
	"slices"
	"strings"

	"github.com/tfgloss/tfgloss/internal/address"
	"github.com/tfgloss/tfgloss/internal/finding"
	"github.com/tfgloss/tfgloss/internal/locate"
	"github.com/tfgloss/tfgloss/internal/outline"
	"github.com/tfgloss/tfgloss/internal/redact"
)

// locateSuspects also corrects the advice, if the provider has its own name for the field that it is about.
func (f *finisher) locateSuspects(found *finding.Finding) {
	if len(found.Suspects) == 0 {
		return
	}
	guessed := finding.ShortName(found.Suspects[0].Attribute)
	locate.Suspects(f.config, f.sources.Inputs(), found)
	if found.IsAboutWait() && found.Suspects[0].Attribute == "" { // it is set in a chart
		found.Suspects = nil
		return
	}
	rest, beginsWithIt := strings.CutPrefix(found.Title, guessed+" ")
	if first := &found.Suspects[0]; first.Why == found.Cause && beginsWithIt {
		name := finding.ShortName(first.Attribute)
		found.Title, found.Fix, found.Wording.Key = name+" "+rest, slices.Clone(found.Fix), map[string]string{"attribute": name}
		for i, step := range found.Fix {
			found.Fix[i].Text = strings.ReplaceAll(step.Text, "`"+guessed+"`", "`"+name+"`")
		}
	}
}

// addSent lists the request of a failure in which nothing stood out. The finding must be redacted already.
func addSent(found *finding.Finding) {
	if !found.Examined || found.Confidence != finding.Unknown || len(found.Suspects) > 0 || found.API == nil {
		return
	}
	resourceType := ""
	if found.Resource != nil {
		resourceType = address.TypeOf(found.Resource.Address)
	}
	for _, f := range outline.BodyFields([]byte(found.API.Request)) {
		if !f.IsPlain() && !f.IsEmptyObject() {
			continue
		}
		value, attribute := f.Value.Raw, outline.Attribute(f.Path, resourceType)
		if f.IsEmptyObject() {
			value = "{}"
		} else if redact.LooksRandom(value) { // a report in text has no bodies, and this should not bring an unmarked secret into it
			value = `"` + redact.Mark + `"`
		}
		if i := slices.IndexFunc(found.Sent, func(s finding.Setting) bool { return s.Attribute == attribute }); i >= 0 {
			found.Sent[i].Value += ", " + value
		} else {
			found.Sent = append(found.Sent, finding.Setting{Attribute: attribute, Value: value})
		}
	}
}
