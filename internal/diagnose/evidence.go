package diagnose

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/tfgloss/tfgloss/decoders"
	"github.com/tfgloss/tfgloss/internal/errtext"
	"github.com/tfgloss/tfgloss/internal/event"
	"github.com/tfgloss/tfgloss/internal/finding"
	"github.com/tfgloss/tfgloss/internal/incident"
)

// maxCitedCalls bounds the retries that one incident adds to a finding's evidence.
const maxCitedCalls = 8

// addEvidence shows the reader what the incident holds.
func (d *draft) addEvidence() {
	in := d.incident
	d.Count, d.Keys = in.Count, slices.Clone(in.Keys)
	d.See(in.FirstSeen, in.LastSeen)
	for _, m := range in.Messages {
		for _, printing := range m.Printings {
			d.Evidence = append(d.Evidence, evidenceAt(printing.Origin, printing.Text))
		}
	}
	switch in.Kind {
	case incident.Failure:
		d.addFailure()
	case incident.Write, incident.ReadBack:
		write := in.Call.History[0]
		d.Evidence, d.API = []finding.Evidence{evidenceAt(write.Origin, describe(write))}, apiOf(in)
		d.API.Status = write.Status
	}
}

func (d *draft) addFailure() {
	in := d.incident
	switch {
	case in.Obstacle != nil:
		d.addObstacle()
	case in.Failure.Format != "":
		d.API = apiOf(in)
	}
	if in.Call != nil {
		var calls []finding.Evidence
		for _, attempt := range slices.Concat(in.Call.History, in.Call.Copies) {
			if attempt.Outcome == incident.Failed && len(calls) < maxCitedCalls {
				calls = append(calls, evidenceAt(attempt.Origin, describe(attempt)))
			}
		}
		// The first call and the final error matter most, so the retries go last.
		d.Evidence = slices.Concat(calls[:min(1, len(calls))], d.Evidence, calls[min(1, len(calls)):])
		for _, attempt := range in.Call.History {
			text := describe(attempt)
			if attempt.Repeats > 0 {
				text += fmt.Sprintf(" (and %d retries)", attempt.Repeats)
			}
			d.Timeline = append(d.Timeline, finding.Moment{Time: attempt.Time, Text: text, Status: attempt.Status, Failed: attempt.Outcome == incident.Failed})
		}
	}
	if d.isFinal() {
		d.Timeline = append(d.Timeline, finding.Moment{Time: d.LastSeen, Text: errtext.Normalize(in.Messages[0].Summary), Failed: true})
	}
}

func describe(a incident.Attempt) (text string) {
	if a.Target != "" {
		text = a.Target + " → "
	}
	if a.Status != 0 {
		text += strconv.Itoa(a.Status) + " "
	}
	switch a.Outcome {
	case incident.BeganOperation:
		return text + "began the operation"
	case incident.Succeeded:
		return text + "succeeded"
	}
	return text + a.Message
}

func evidenceAt(origin event.Origin, text string) finding.Evidence {
	return finding.Evidence{Source: origin.Source, Line: origin.Line, EndLine: origin.EndLine, Text: text}
}

func apiOf(in *incident.Incident) *finding.API {
	f, request := &in.Failure, in.Request()
	api := &finding.API{
		Format: string(f.Format), Method: request.Method, Host: request.Host, Path: request.Path,
		Status: f.Status, Code: f.Code, Reasons: slices.Clone(f.Reasons), Service: f.Service,
		Message: f.Message, Detail: f.Detail,
		Metadata: maps.Clone(f.Metadata), Links: slices.Clone(f.Links), IDs: maps.Clone(f.IDs),
		Request: jsonText(decoders.Body(&request.Message)),
	}
	if in.Call != nil {
		api.Response = jsonText(in.Call.Response)
	}
	for _, violation := range f.Violations {
		api.Violations = append(api.Violations, incident.DescribeViolation(violation))
	}
	return api
}

// jsonText returns a body that is JSON. Uploads and forms are of no use to a
// reader, and cannot be redacted by their structure.
func jsonText(body []byte) string {
	if text := strings.TrimSpace(string(body)); strings.HasPrefix(text, "{") || strings.HasPrefix(text, "[") {
		return text
	}
	return ""
}
