package inspect

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"github.com/tfgloss/tfgloss/internal/event"
	"github.com/tfgloss/tfgloss/internal/incident"
	"github.com/tfgloss/tfgloss/internal/lists"
)

// searches returns the clusters whose waits must be searched for, since no console names them,
// each with the time since which it has been connected to.
func (in *inspector) searches() map[*cluster]time.Time {
	since := map[*cluster]time.Time{}
	for _, c := range in.connections() {
		// The last readings come after the connection has ended, to see how the wait did.
		if in.hasConsole || c.Last.Sub(c.Since) < in.patience || time.Since(c.Last) > 2*in.interval {
			continue
		}
		all := in.files.entries(nil)
		e, err := only(entriesAt(all, c.Host))
		switch {
		case err == nil:
			since[in.clusterOf(e)] = c.Since
		case len(in.waits) > 0: // polls say more
		case slices.ContainsFunc(all, func(e *entry) bool { return e.server.host == c.Host }):
			in.noteOnce(doubt, "--inspect asks nothing about a connection: its host serves several clusters; use `tfgloss run --inspect`")
		case looksLikeCluster(c.Host):
			in.noteOnce(doubt, fmt.Sprintf("--inspect asks nothing about a connection: %v", err))
		}
	}
	return since
}

// warnOfBypass is for the proxy on its own, which knows only of the connections that reach it.
func (in *inspector) warnOfBypass() {
	all := in.files.entries(nil)
	if len(all) > 0 && in.Traffic != nil && in.Traffic.Bypasses(all[0].server.host, all[0].cluster.ProxyURL != "") {
		in.Note("--inspect cannot see waits in the current context's cluster, which clients reach without this proxy; add --kube, or use `tfgloss run --inspect`")
	}
}

// search returns a wait for each workload that Terraform or Helm wrote since a time, and at least patience ago.
func (r *round) search(since time.Time, patience time.Duration) (waits []*wait) {
	if !r.foundSince.Equal(since) {
		r.found, r.foundSince = map[target]*wait{}, since
	}
	isUnchanged := map[target]bool{}
	for _, of := range []resource{deployments, statefulSets, daemonSets, jobs} {
		for _, it := range r.listEverywhere(of) {
			t, at := target{resource: of, namespace: it.namespace, name: it.name}, it.written()
			if began := at.Add(-r.ahead); r.found[t] == nil && r.isSince(at, since) && time.Since(began) >= patience {
				r.found[t] = &wait{Awaited: incident.Awaited{Began: began}, target: t, cluster: r.cluster}
			}
			if w, version := r.found[t], it.meta.Get("resourceVersion").Str; w != nil {
				isUnchanged[t], w.version = w.version == version, version
			}
		}
	}
	for t, w := range r.found {
		last := w.told[event.Ref{Kind: t.resource.kind, Namespace: t.namespace, Name: t.name}]
		switch _, isListed := isUnchanged[t]; {
		case !isListed && last == nil:
			delete(r.found, t)
		case !isUnchanged[t] || last == nil || !last.Ready:
			waits = append(waits, w)
		}
	}
	return waits[:min(len(waits), maxWaits)] // the map's order gives each its turn
}

// listEverywhere lists only metadata. If the whole cluster's cannot be had, the context's namespace has to do.
func (r *round) listEverywhere(of resource) []*item {
	l := r.fetchList(scope{resource: of}, nil, metadataOnly)
	switch {
	case l.err != nil:
		r.fail(l.err, "list the whole cluster's", of)
	case l.isCut:
		r.fault = cmp.Or(r.fault, fmt.Errorf("it has more than %d %s to search; `tfgloss run --inspect` needs no search", maxListed, of.plural))
	default:
		return l.items
	}
	namespace := cmp.Or(r.entry.namespace, "default")
	return append(lists.Where(l.items, func(it *item) bool { return it.namespace != namespace }), r.fetchList(scope{of, namespace}, nil, metadataOnly).items...)
}
