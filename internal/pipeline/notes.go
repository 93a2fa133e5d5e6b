package pipeline

import (
	"github.com/tfgloss/tfgloss/internal/finding"
	"github.com/tfgloss/tfgloss/internal/lists"
	"github.com/tfgloss/tfgloss/internal/logs"
	"github.com/tfgloss/tfgloss/internal/redact"
)

// A noteList holds each distinct note once, with the inputs that it is about.
type noteList struct {
	texts  []string
	inputs map[string][]string
}

func (n *noteList) add(input, text string) {
	if n.inputs == nil {
		n.inputs = map[string][]string{}
	}
	if n.inputs[text] == nil {
		n.texts = append(n.texts, text)
	}
	n.inputs[text] = append(n.inputs[text], input)
}

// addRun adds the notes of a run that are to the point.
func (n *noteList) addRun(r *run, reportHasFindings bool) {
	for _, note := range r.result.Notes {
		isKnown := note == logs.Unrecognised && len(r.result.Findings) > 0 // a rule may know what no reader does
		if !isKnown && (note != noteOnDrift || !reportHasFindings) {
			n.add(r.names[0], note)
		}
	}
}

// parts returns each note apart from its inputs, redacted.
func (n *noteList) parts(redactor *redact.Redactor) []finding.InputNote {
	parts := make([]finding.InputNote, len(n.texts))
	for i, text := range n.texts {
		parts[i].Text = redactor.Text(text)
		for _, input := range n.inputs[text] {
			parts[i].Inputs = append(parts[i].Inputs, redactor.Name(input))
		}
	}
	return parts
}

func (n *noteList) lines(withNames bool) []string {
	if !withNames {
		return n.texts
	}
	const maxNames = 10
	lines := make([]string, len(n.texts))
	for i, text := range n.texts {
		lines[i] = lists.JoinFirst(n.inputs[text], maxNames) + ": " + text
	}
	return lines
}
