package diagnose

import (
	"github.com/tfgloss/tfgloss/internal/analyze"
	"github.com/tfgloss/tfgloss/internal/incident"
	"github.com/tfgloss/tfgloss/internal/rules"
)

// A judge answers the correlator's questions from the rules.
type judge struct{ rules *rules.Set }

func (j judge) Matters(in *incident.Incident) bool {
	switch in.Kind {
	case incident.Planned:
		return len(j.rules.MatchAttributes(newSubject(in, analyze.Run(in)))) > 0
	case incident.Write:
		return j.rules.Match(bareWriteSubject(in)) != nil
	case incident.ReadBack:
		return j.rules.LooksAt(rules.OnRewrite) && len(analyze.FindRewrites(in)) > 0
	}
	return j.rules.Match(&rules.Subject{Kind: rules.OnFailure, Text: in.Printed()}) != nil
}

func (j judge) HasOwnCause(in *incident.Incident) bool {
	m := j.rules.Match(newSubject(in, analyze.Run(in)))
	return m != nil && m.Rule.NamesCause() && !m.Rule.KnowsObstacles()
}
