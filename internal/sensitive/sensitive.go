// Package sensitive gathers the values that Terraform hides from where it keeps
// them: the configuration with its inputs, a saved plan, and the state. It only
// reads files, and never runs Terraform or takes its lock.
package sensitive

import (
	"slices"
	"sync"

	"github.com/tfgloss/tfgloss/internal/config"
	"github.com/tfgloss/tfgloss/internal/event"
)

// maxCommands bounds the work for a log of many different commands.
const maxCommands = 16

// Sources notes where the values are while a run goes on, and reads them only
// when asked, which a healthy run never does. It is safe for concurrent use.
type Sources struct {
	config  *config.Config // may be nil
	environ []string

	mu       sync.Mutex
	commands []*command
	// remoteState is the last state that went to or from a backend.
	remoteState *event.Call
	// inputs is what Inputs returned, until another command is seen.
	inputs       []config.Input
	isPlanUnread bool // by Inputs
}

// New returns the sources of the configuration c, which may be nil, for
// commands that run in the given environment.
func New(c *config.Config, environ []string) *Sources { return &Sources{config: c, environ: environ} }

// Observe notes a command line, and a state on its way to or from a backend.
func (s *Sources) Observe(e event.Event) {
	switch e := e.(type) {
	case *event.Invocation:
		s.mu.Lock()
		defer s.mu.Unlock()
		for _, c := range terraformCommands(e.Args, s.environ) {
			if i := slices.IndexFunc(s.commands, c.equals); i >= 0 {
				s.commands[i].isRun = s.commands[i].isRun || c.isRun
			} else if len(s.commands) < maxCommands {
				s.commands = append(s.commands, c)
			}
			s.inputs = nil
		}
	case *event.Call:
		if stateIn(e) != nil {
			s.mu.Lock()
			defer s.mu.Unlock()
			s.remoteState = e
		}
	}
}

// Note says why the configuration was not read in full, or is "".
func (s *Sources) Note() string {
	if s.config == nil || s.config.LimitReached() == "" {
		return ""
	}
	return "not all of the configuration was read (" + s.config.LimitReached() + "), so a sensitive value that no plan marks may remain"
}

// Values returns what the sources hold now. It reads states again each time,
// since an apply adds the passwords that it generates.
func (s *Sources) Values() (values []*event.Values) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.remoteState != nil {
		values = stateValues(stateIn(s.remoteState))
	}
	if s.config == nil {
		return values
	}
	if len(s.commands) == 0 {
		s.commands = append(s.commands, parseCommand(nil, s.environ))
	}
	for _, c := range s.commands {
		values = append(values, c.values(s.config)...)
	}
	return values
}
