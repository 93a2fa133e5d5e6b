package analyze

import "github.com/tfgloss/tfgloss/internal/incident"

var wait = Analyzer{
	Name: "wait",
	Doc: "What a program was waiting for: whether its pods and events were read (`inspected`), its `progress` in the server's words, " +
		"and whether the server calls the obstacle a failure (`is_failure`).",
	Kinds: []incident.Kind{incident.Failure},
	Run:   func(in *incident.Incident, facts *Facts) { facts.Wait = findWait(in) },
}

// A Wait tells of the object that a program waited for, and of one obstacle.
type Wait struct {
	Inspected bool   `cel:"inspected"`
	Progress  string `cel:"progress"`
	IsFailure bool   `cel:"is_failure"`
}

func findWait(in *incident.Incident) (w Wait) {
	if len(in.Waits) > 0 {
		w.Inspected, w.Progress = in.Waits[0].Inspected, in.Waits[0].Progress
	}
	w.IsFailure = in.Obstacle != nil && in.Obstacle.IsFailure
	return w
}
