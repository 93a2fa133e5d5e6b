package pipeline

import "github.com/tfgloss/tfgloss/internal/lists"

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
