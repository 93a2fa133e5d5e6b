package diagnose

import "github.com/tfgloss/tfgloss/internal/incident"

// Awaited returns what the run is working on in a cluster.
func (d *Diagnoser) Awaited() []incident.Awaited { return d.correlator.Awaited() }
