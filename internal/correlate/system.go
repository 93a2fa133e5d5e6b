package correlate

import (
	"github.com/tfgloss/tfgloss/internal/event"
	"github.com/tfgloss/tfgloss/internal/incident"
	"github.com/tfgloss/tfgloss/internal/system"
)

// notePlatform keeps at most two, which is enough to know that the platform is in doubt.
func (c *Correlator) notePlatform(e event.Event) {
	name := string(system.PlatformIn(e))
	if name != "" && (len(c.platforms) == 0 || len(c.platforms) == 1 && c.platforms[0].event.Name != name) {
		c.platforms = append(c.platforms, entry[*event.Platform]{c.order, &event.Platform{Origin: e.Where(), Name: name}})
	}
}

// identifySystem says whose trouble an incident is.
func (c *Correlator) identifySystem(in *incident.Incident) { in.System = c.systemOf(in, "") }

// systemOf goes by the given provider, unless that is empty, rather than by the resource's.
func (c *Correlator) systemOf(in *incident.Incident, provider string) system.System {
	signs := system.Signs{
		Address: in.Resource.Address, ResourceType: in.Resource.Type, Request: *in.Request(), Failure: in.Failure,
		Text: in.Wording(), Nearby: in.Nearby(), Standing: in.Standing(),
	}
	if provider != "" {
		signs.ResourceType, signs.ProviderBlock = "", provider
	} else if len(in.Messages) > 0 {
		signs.ProviderBlock = in.Messages[0].ProviderBlock
	}
	if len(c.platforms) == 1 {
		signs.Platform = system.Platform(c.platforms[0].event.Name)
	}
	return system.Of(signs)
}
