package sensitive

import (
	"maps"
	"slices"

	"github.com/tfgloss/tfgloss/internal/config"
)

// Inputs returns what the last plan or apply gave to the root module's variables. A variable is
// in doubt if another run gave it something else, or if no run is known and any file sets it that
// Terraform reads only when told to.
func (s *Sources) Inputs() []config.Input {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.config != nil && s.inputs == nil {
		s.inputs = slices.AppendSeq([]config.Input{}, maps.Values(s.readInputs()))
	}
	return s.inputs
}

// KnowsInputs is false for a saved plan that cannot be read, such as an encrypted one. It may hold any values.
func (s *Sources) KnowsInputs() bool {
	s.Inputs()
	s.mu.Lock()
	defer s.mu.Unlock()
	return !s.isPlanUnread
}

// given holds the input that counts for each variable.
type given map[string]config.Input

func lastOf(inputs []config.Input) given {
	g := given{}
	for _, input := range inputs {
		g[input.Variable] = input
	}
	return g
}

// of returns an input with no value for a variable that has its default.
func (g given) of(variable string) config.Input {
	input := g[variable]
	input.Variable = variable
	return input
}

func (g given) doubt(variable string) {
	input := g.of(variable)
	input.InDoubt = true
	g[variable] = input
}

func (s *Sources) readInputs() given {
	root := s.config
	var runs []*command
	var applied *command // a saved plan, which has the variables of the run that made it
	for _, c := range s.commands {
		switch {
		case c.root(root) != root || !c.isRun && len(c.options) == 0:
		case c.planFile != "" && len(c.options) == 0:
			applied = c
		default:
			runs, applied = append(runs, c), nil
		}
	}
	last := parseCommand(nil, s.environ)
	if len(runs) > 0 {
		last = runs[len(runs)-1]
	}
	g := lastOf(last.inputs(root))
	if applied != nil {
		if plan, ok := applied.savedPlan(root); ok {
			for _, planned := range plan.variables() {
				if !root.Gives(g.of(planned.Variable), planned) {
					g[planned.Variable] = planned
				}
			}
			return g
		}
		s.isPlanUnread = true
	}
	if len(runs) == 0 {
		automatic := root.AutomaticVarFiles()
		for _, input := range root.FileInputs(slices.DeleteFunc(varFiles(root), func(name string) bool { return slices.Contains(automatic, name) })...) {
			g.doubt(input.Variable)
		}
	}
	for _, c := range runs[:max(len(runs)-1, 0)] {
		other := lastOf(c.inputs(root))
		for _, variable := range slices.Concat(slices.Collect(maps.Keys(g)), slices.Collect(maps.Keys(other))) {
			if a, b := g.of(variable), other.of(variable); a.File != b.File || a.From != b.From {
				g.doubt(variable)
			}
		}
	}
	return g
}
