package inspect

import (
	"cmp"
	"net/url"
	"slices"
	"time"

	"github.com/tfgloss/tfgloss/internal/event"
	"github.com/tfgloss/tfgloss/internal/kubestate"
	"github.com/tfgloss/tfgloss/internal/lists"
)

// These bound what is read for one workload.
const maxPods, maxClaims = 5, 5

// A reading is how a wait's objects stand.
type reading struct {
	sightings []sighting
	// isPartial says that an object, or an obstacle, may be missing from it.
	isPartial bool
}

// A sighting is how one object stands.
type sighting struct {
	*event.Status
	isDeleting, hasPods bool
	// written is when Helm or Terraform last changed it, and isEarlier says that this was before the wait.
	written   time.Time
	isEarlier bool
}

func (r *round) read(w *wait) reading {
	r.isPartial = false
	var roots []*item
	if w.target.release != "" {
		roots = r.release(w)
	} else if root := r.object(w); root != nil {
		roots = []*item{root}
	}
	var objects []event.Object
	byRef, hasPods := map[event.Ref]*item{}, map[event.Ref]bool{}
	for _, root := range roots {
		o := root.object()
		o.Owner = event.Ref{} // it is what is awaited, whatever owns it
		objects, byRef[o.Ref] = append(objects, o), root
		if !o.Ready && o.Name != "" {
			parts := r.parts(root)
			hasPods[o.Ref] = root.resource == pods || slices.ContainsFunc(parts, func(it *item) bool { return it.resource == pods && !it.isDeleting() })
			for _, it := range parts {
				objects = append(objects, it.object())
			}
		}
	}
	result := reading{isPartial: r.isPartial}
	for _, s := range kubestate.Statuses(objects) {
		if root := byRef[s.Object]; root != nil && s.Object.Name != "" {
			s.Address, s.Began, s.Release = w.Resource.Address, w.Began, cmp.Or(w.target.release, s.Release)
			s.Host, s.Path = cmp.Or(w.Host, r.entry.server.host), r.entry.server.prefix+root.resource.path(root.namespace, root.name)
			written := root.written()
			result.sightings = append(result.sightings, sighting{
				Status: s, isDeleting: root.isDeleting(), hasPods: hasPods[s.Object], written: written, isEarlier: !r.isSince(written, w.Began),
			})
		}
	}
	return result
}

func (r *round) object(w *wait) *item {
	if w.target.resource.plural == "" {
		served, ok := r.discover(w.target.resource)
		if !ok {
			return nil
		}
		w.target.resource = served
	}
	return r.get(scope{w.target.resource, w.target.namespace}, w.target.name)
}

// parts returns what else bears on an object: its pods, their claims, and the events of them all.
func (r *round) parts(root *item) (parts []*item) {
	var own []*item
	switch owner := root; {
	case root.resource == pods:
		own = []*item{root}
	case root.resource.hasPods():
		if root.resource == deployments {
			if owner = r.newestReplicaSet(root); owner == nil {
				break
			}
			parts = append(parts, owner)
		}
		own = r.podsOf(owner)
		parts = append(parts, own...)
	}
	var mounted []string
	for _, pod := range own {
		o := pod.object()
		for _, name := range o.Claims {
			if !o.Ready && len(mounted) < maxClaims && !slices.Contains(mounted, name) {
				mounted = append(mounted, name)
			}
		}
	}
	for _, name := range mounted {
		if claim := r.get(scope{claims, root.namespace}, name); claim != nil {
			parts = append(parts, claim)
		}
	}
	for _, it := range append(slices.Clone(parts), root) {
		// A Deployment's conditions tell what its own events and its ReplicaSet's would.
		if it.resource != deployments && it.resource != replicaSets && (it.resource != claims || !it.object().Ready) {
			parts = append(parts, r.eventsOf(it)...)
		}
	}
	return parts
}

func (r *round) owned(of resource, owner *item) []*item {
	return lists.Where(r.list(scope{of, owner.namespace}, owner.selector()), func(it *item) bool { return it.owner == owner.uid })
}

// newestReplicaSet passes over any that has been made or revived since the Deployment was read.
func (r *round) newestReplicaSet(deployment *item) *item {
	revision := func(it *item) int64 { return it.meta.Get(`annotations.deployment\.kubernetes\.io/revision`).Int() }
	sets := lists.Where(r.owned(replicaSets, deployment), func(it *item) bool { return revision(deployment) == 0 || revision(it) <= revision(deployment) })
	if len(sets) == 0 {
		return nil
	}
	return slices.MaxFunc(sets, func(a, b *item) int { return cmp.Compare(revision(a), revision(b)) })
}

// podsOf returns a few, of which those that are not ready come first, and then the newest.
func (r *round) podsOf(owner *item) []*item {
	all := r.owned(pods, owner)
	rank := map[*item]int{}
	for _, pod := range all {
		if pod.isDeleting() {
			rank[pod] = 2
		} else if pod.object().Ready {
			rank[pod] = 1
		}
	}
	slices.SortStableFunc(all, func(a, b *item) int { return cmp.Or(rank[a]-rank[b], b.created().Compare(a.created())) })
	return all[:min(len(all), maxPods)]
}

// eventsOf goes by the uid, since an earlier object may have had the name.
func (r *round) eventsOf(it *item) []*item {
	all := r.list(scope{events, cmp.Or(it.namespace, "default")}, url.Values{"fieldSelector": {"involvedObject.uid=" + it.uid}})
	return lists.Where(all, func(e *item) bool { return e.owner == it.uid })
}
