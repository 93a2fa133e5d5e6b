package pipeline

import (
	"github.com/tfgloss/tfgloss/internal/address"
	"github.com/tfgloss/tfgloss/internal/config"
)

// Configured returns a resource as the configuration has it, with the run's own variables.
func (l *Live) Configured(resource string) (*config.Resource, bool) {
	addr, ok := address.Parse(resource)
	if !ok || l.finisher.config == nil || !l.finisher.sources.KnowsInputs() {
		return nil, false
	}
	return l.finisher.config.Resource(addr, l.finisher.sources.Inputs())
}
