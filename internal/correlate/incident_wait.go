package correlate

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/tfgloss/tfgloss/decoders"
	"github.com/tfgloss/tfgloss/internal/event"
	"github.com/tfgloss/tfgloss/internal/incident"
	"github.com/tfgloss/tfgloss/internal/lists"
)

// maxObstacles bounds the findings of one resource, such as a release in which nothing starts.
const maxObstacles = 32

// openWaitIncident is for a wait that no error has ended.
func (c *Correlator) openWaitIncident(w *wait) *incident.Incident {
	in := &incident.Incident{Kind: incident.Failure, Watched: c.watched, Count: 1}
	t := &trouble{waits: []*wait{w}}
	if w.waiter != nil {
		in.Resource.Address, t.work = w.waiter.address, w.waiter.work
	}
	c.addResource(in, t)
	in.Resource.ProviderVersion = c.providerVersion(in.Resource.Type, !w.isOfCluster())
	c.addWaits(in, t.waits)
	return in
}

// addWaits gives an incident the waits that are stuck, or failing those, that are not over.
func (c *Correlator) addWaits(in *incident.Incident, waits []*wait) {
	waits = lists.Prefer(lists.Prefer(waits, func(w *wait) bool { return !w.Ready }), (*wait).isStuck)
	var own []*incident.Incident
	for _, w := range waits[:min(len(waits), maxObstacles)] {
		value := &incident.Wait{Status: w.Status, Inspected: w.isInspected(), IsGuess: w.isGuess}
		if !w.Began.IsZero() && !w.Time.IsZero() {
			value.Lasted = w.Time.Sub(w.Began)
		}
		for i := range w.Obstacles[:min(len(w.Obstacles), maxObstacles-len(own))] {
			own = append(own, c.obstacleIncident(in, w, value, &w.Obstacles[i]))
		}
		in.Waits = append(in.Waits, value)
	}
	for _, w := range waits[:len(in.Waits)] {
		in.Proof = append(in.Proof, w.proof())
	}
	in.ByObstacle = own
}

// obstacleIncident returns a copy of an incident in which one obstacle is the failure.
func (c *Correlator) obstacleIncident(whole *incident.Incident, w *wait, value *incident.Wait, o *event.Obstacle) *incident.Incident {
	in := *whole
	in.Waits, in.Obstacle, in.Access, in.Served = []*incident.Wait{value}, o, incident.Access{}, nil
	in.Keys, in.Proof = append([]string{w.key()}, in.Keys...), append(slices.Clip(in.Proof), w.proof())
	in.See(w.Began, w.Time)

	in.Failure = *cmp.Or(decoders.Text(o.Message), &decoders.Failure{}) // it may quote another API's error
	f := &in.Failure
	f.Message, f.Code = o.Message, cmp.Or(o.Code, f.Code)
	if o.Reason != "" {
		f.Reasons = append([]string{o.Reason}, f.Reasons...)
	}
	if w.Operation != "" {
		f.IDs = map[string]string{decoders.IDOperation: w.Operation}
	}
	provider := "google"
	if f.Service = cmp.Or(f.Service, w.Host); w.isOfCluster() {
		provider, f.Service = "kubernetes", "kubernetes"
	}
	in.System = c.systemOf(&in, provider)
	return &in
}

// key names the awaited object in the same way in every channel.
func (w *wait) key() string {
	if w.Operation != "" {
		return operationKey(w.Operation)
	}
	return fmt.Sprint("wait ", w.Object)
}

func operationKey(id string) string { return "operation " + id }

// proof stands for the polls or listings, and for what showed whose wait it is.
func (w *wait) proof() incident.Proof {
	if w.proven == nil {
		if w.proven = new(*w.Status); !w.isGuess {
			w.proven.Address = w.address()
		}
	}
	return incident.Proof{Order: w.order, Event: w.proven}
}
