package kubestate

import (
	"cmp"
	"slices"

	"github.com/tfgloss/tfgloss/internal/event"
)

// A node is all that is known of one object, and its place among the others.
type node struct {
	event.Object
	// listed says that its state was read. Otherwise only reports or other objects name it.
	listed   bool
	parent   *node
	children []*node // by name
	claims   []*node // those of a pod's that are known
	mounted  bool    // a claim, by some pod
	// mayBeMounted is set on a claim when a pending pod's claims are not known.
	mayBeMounted bool
}

// A cluster holds one node for each object.
type cluster struct {
	nodes []*node
	byRef map[event.Ref]*node
	// byName has those of one kind and name, in any namespace. Its keys have no namespace.
	byName map[event.Ref][]*node
}

func merge(objects []event.Object) *cluster {
	c := &cluster{byRef: map[event.Ref]*node{}, byName: map[event.Ref][]*node{}}
	for _, o := range objects {
		if o.Namespace != "" {
			c.add(o.Ref, o.Origin)
		}
	}
	for _, o := range objects {
		if hasState(&o) {
			c.add(o.Ref, o.Origin).update(&o)
		}
	}
	for _, o := range objects {
		// Events outlive their object, and a StatefulSet's pod or a hook comes back under its name.
		if n := c.add(o.Ref, o.Origin); o.UID == "" || n.UID == "" || o.UID == n.UID {
			n.Reports = append(n.Reports, o.Reports...)
		}
	}
	for _, n := range c.nodes {
		if !slices.ContainsFunc(n.Reports, func(r event.Report) bool { return r.Last.IsZero() }) {
			slices.SortStableFunc(n.Reports, func(a, b event.Report) int { return a.Last.Compare(b.Last) })
		}
	}
	return c
}

func hasState(o *event.Object) bool {
	return len(o.Reports) == 0 || o.Phase != "" || o.Ready || o.Deleting || o.Owner.Name != "" || o.Release != "" || len(o.Conditions) > 0 || len(o.Containers) > 0
}

// find lets a missing namespace, on either side, stand for the only one that fits.
func (c *cluster) find(ref event.Ref) *node {
	if n := c.byRef[ref]; n != nil {
		return n
	}
	if named := c.byName[event.Ref{Kind: ref.Kind, Name: ref.Name}]; len(named) == 1 && (ref.Namespace == "" || named[0].Namespace == "") {
		return named[0]
	}
	return nil
}

// add returns the node for ref, which it makes if there is none.
func (c *cluster) add(ref event.Ref, origin event.Origin) *node {
	n := c.find(ref)
	if n == nil {
		n = &node{Object: event.Object{Origin: origin, Ref: ref}}
		name := event.Ref{Kind: ref.Kind, Name: ref.Name}
		c.nodes, c.byRef[ref], c.byName[name] = append(c.nodes, n), n, append(c.byName[name], n)
	}
	n.Namespace = cmp.Or(n.Namespace, ref.Namespace)
	return n
}

// update takes what a later entry shows, and keeps what it leaves out.
func (n *node) update(o *event.Object) {
	n.listed, n.Origin = true, o.Origin
	n.UID, n.Created, n.Owner = cmp.Or(o.UID, n.UID), cmp.Or(o.Created, n.Created), cmp.Or(o.Owner, n.Owner)
	n.Release, n.Hook, n.Generation = cmp.Or(o.Release, n.Release), cmp.Or(o.Hook, n.Hook), cmp.Or(o.Generation, n.Generation)
	n.Reason, n.Message, n.StorageClass = cmp.Or(o.Reason, n.Reason), cmp.Or(o.Message, n.Message), cmp.Or(o.StorageClass, n.StorageClass)
	n.Phase, n.Deleting = cmp.Or(o.Phase, n.Phase), o.Deleting || o.Phase == "Terminating"
	n.Ready, n.Age = isReady(o), cmp.Or(o.Age, n.Age)
	n.Finalizers, n.Claims = either(o.Finalizers, n.Finalizers), either(o.Claims, n.Claims)
	n.Conditions, n.Containers = either(o.Conditions, n.Conditions), either(o.Containers, n.Containers)
}

// either returns the first list unless it is empty.
func either[T any](a, b []T) []T {
	if len(a) > 0 {
		return a
	}
	return b
}
