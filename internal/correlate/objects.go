package correlate

import (
	"cmp"
	"net/http"
	"path"
	"slices"
	"strings"

	"github.com/tfgloss/tfgloss/decoders"
	"github.com/tfgloss/tfgloss/exchange"
	"github.com/tfgloss/tfgloss/internal/address"
	"github.com/tfgloss/tfgloss/internal/apicall"
	"github.com/tfgloss/tfgloss/internal/drift"
	"github.com/tfgloss/tfgloss/internal/event"
	"github.com/tfgloss/tfgloss/internal/lists"
)

// An objectIndex finds a resource's object among those that were read. It is built when it is first needed.
type objectIndex struct {
	traffic *traffic
	byName  map[string][]call
	cluster [][]*drift.Object
}

// A wireProof is what one read has shown of an apply. It is kept, since a live run asks again and again.
type wireProof struct {
	read   call
	stored []*event.Stored
}

// find returns the latest read of the one object that has a resource's id, or the zero value.
func (x *objectIndex) find(resourceType, id string) call {
	if id == "" || !makesCalls(resourceType) {
		return call{}
	}
	if x.byName == nil {
		x.byName = map[string][]call{}
		for _, read := range x.traffic.reads.Values() {
			name := path.Base(read.event.Request.Path)
			x.byName[name] = append(x.byName[name], read)
		}
	}
	affinityTo := func(read call) affinity { return affinityOf(resourceType, &decoders.Failure{}, &read.event.Request) }
	reads := highest(lists.Where(x.byName[path.Base(id)], func(read call) bool {
		segments := strings.Split(read.event.Request.Path, "/")
		return all(strings.Split(id, "/"), func(part string) bool { return slices.Contains(segments, part) }) &&
			(affinityTo(read) > possible || affinityTo(read) == possible && strings.Contains(id, "projects/"))
	}), affinityTo)
	if reads = lists.Prefer(reads, func(read call) bool { return read.event.Channel == event.Proxy }); len(reads) != 1 || reads[0].event.Response.Truncated {
		return call{}
	}
	return reads[0]
}

// readBack returns what the wire shows to have outlasted a round's apply.
func (x *objectIndex) readBack(r *round, isLogged bool) []*event.Stored {
	if r.done.event == nil {
		return nil
	}
	read := x.find(address.TypeOf(r.event.Address), r.done.event.ID)
	if read.event == nil || read == r.wire.read {
		return r.wire.stored
	}
	w := x.traffic.written.get(objectKey(read.event.Channel, &read.event.Request))
	if w == nil || !w.finished || read.order < w.ending.order || read.order < w.order || read.event.Request.Method != http.MethodGet {
		return nil
	}
	// Terraform logs each value that differs, unless it is in a set. So its silence counts.
	open := lists.Where(drift.Differences(r.event), func(d drift.Difference) bool { return !isLogged || d.Part != drift.Value || d.Lines[0].Block != "" })
	*r.wire = wireProof{read: read}
	if len(open) == 0 {
		return nil
	}
	trip := w.roundTrip(address.TypeOf(r.event.Address), read)
	for _, d := range open {
		if trip.Proves(&d) {
			r.wire.stored = append(r.wire.stored, &event.Stored{Origin: read.event.Origin, Address: r.event.Address, Path: d.Path, How: event.AsBefore})
		}
	}
	return r.wire.stored
}

func (w *write) roundTrip(resourceType string, read call) *drift.RoundTrip {
	var requests []*exchange.Request
	for _, sent := range append(slices.Clip(w.earlier), w.call) {
		requests = append(requests, &sent.event.Request)
	}
	var before []byte
	if w.before.event != nil {
		before = decoders.Body(&w.before.event.Response.Message)
	}
	return drift.NewRoundTrip(resourceType, requests, before, decoders.Body(&read.event.Response.Message))
}

// managed returns the differences of a change whose fields another manager owns.
func (x *objectIndex) managed(r *round) (stored []*event.Stored) {
	resourceType := address.TypeOf(r.event.Address)
	if !isClusterType(resourceType) {
		return nil
	}
	own := x.versionsOf(x.find(resourceType, idBefore(r)))
	for _, d := range drift.Differences(r.event) {
		var managers []string
		if resourceType == "kubernetes_manifest" { // its plan does not say which object it is
			for _, versions := range x.clusterObjects() {
				if holding := lists.Where(versions, func(o *drift.Object) bool { return o.Holds(&d) }); len(holding) > 0 {
					managers = append(managers, x.otherManager(holding, &d))
				}
			}
		} else {
			managers = []string{x.otherManager(own, &d)}
		}
		if managers = slices.Compact(managers); len(managers) == 1 && managers[0] != "" {
			stored = append(stored, &event.Stored{Origin: r.event.Origin, Address: r.event.Address, Path: d.Path, How: event.Managed, Manager: managers[0]})
		}
	}
	return stored
}

func (x *objectIndex) otherManager(versions []*drift.Object, d *drift.Difference) (name string) {
	for _, o := range versions {
		name = cmp.Or(name, o.OtherManager(d, x.traffic.managers))
	}
	return name
}

// versionsOf returns an object as it was last read, and as it was before a write took its fields back.
func (x *objectIndex) versionsOf(latest call) (versions []*drift.Object) {
	if latest.event == nil {
		return nil
	}
	reads := []call{latest}
	if w := x.traffic.written.get(objectKey(latest.event.Channel, &latest.event.Request)); w != nil && w.before.event != nil {
		reads = append(reads, w.before)
	}
	for _, read := range reads {
		versions = append(versions, drift.ReadObject(decoders.Body(&read.event.Response.Message)))
	}
	return versions
}

// clusterObjects returns the versions of each.
func (x *objectIndex) clusterObjects() [][]*drift.Object {
	if x.cluster == nil {
		for _, read := range x.traffic.reads.Values() {
			if request := &read.event.Request; apicall.IsFromCluster(&decoders.Failure{}, request) && apicall.ObjectAt(request.Path).Name != "" {
				x.cluster = append(x.cluster, x.versionsOf(read))
			}
		}
	}
	return x.cluster
}
