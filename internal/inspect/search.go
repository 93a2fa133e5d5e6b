package inspect

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"time"

	"github.com/tfgloss/tfgloss/internal/incident"
)

// searches returns the clusters whose waits must be searched for, since no console names them,
// each with the time since which it has been connected to.
func (in *inspector) searches(files *kubeconfigs) map[*cluster]time.Time {
	since := map[*cluster]time.Time{}
	for _, c := range in.connections() {
		// The last reading comes after the connection has ended, to see how the wait did.
		if in.hasConsole || c.Last.Sub(c.Since) < in.patience || time.Since(c.Last) > 2*in.interval {
			continue
		}
		at := entriesAt(files.entries(nil), c.Host)
		if e, err := only(at); err == nil {
			since[in.clusterOf(e)] = c.Since
		} else if len(at) > 0 || looksLikeCluster(c.Host) {
			in.noteOnce(doubt, fmt.Sprintf("--inspect asks nothing of %s: %v", c.Host, err))
		}
	}
	return since
}

// writers are the names that the providers and Helm have in managedFields.
var writers = regexp.MustCompile(`(?i)^(hashicorp|terraform|opentofu|helm$)`)

// written returns a wait for each workload that Terraform or Helm wrote since a time, and at least patience ago.
func (r *round) written(since time.Time, patience time.Duration) (waits []*wait) {
	found := map[target]*wait{}
	for _, of := range []resource{deployments, statefulSets, daemonSets, jobs} {
		l := r.fetchList(scope{resource: of}, nil, metadataOnly)
		if l.err != nil && r.entry.namespace != "" {
			l = r.fetchList(scope{of, r.entry.namespace}, nil, metadataOnly)
		}
		if l.err != nil {
			r.fail(l.err, "list the whole cluster's", of)
		} else if l.isCut {
			r.fault = cmp.Or(r.fault, fmt.Errorf("it has more than %d %s to search; `tfgloss run --inspect` needs no search", maxListed, of.plural))
		}
		for _, it := range l.items {
			t := target{resource: of, namespace: it.namespace, name: it.name}
			if at := it.written(); r.isSince(at, since) && !r.isSince(at.Add(-clockSlack), time.Now().Add(-patience)) && len(found) < maxWaits {
				found[t] = cmp.Or(r.found[t], &wait{Awaited: incident.Awaited{Began: at.Add(-r.ahead)}, target: t, cluster: r.cluster})
			}
		}
	}
	for t, w := range r.found {
		if len(w.told) > 0 && found[t] == nil && !w.Began.Before(since.Add(-2*clockSlack)) { // it may have gone, which is to be told
			found[t] = w
		}
	}
	r.found = found
	for _, w := range found {
		waits = append(waits, w)
	}
	slices.SortFunc(waits, func(a, b *wait) int {
		return cmp.Or(a.Began.Compare(b.Began), cmp.Compare(a.target.name, b.target.name))
	})
	return waits
}

// written returns when Terraform or Helm last changed the item, or the zero time.
func (it *item) written() (last time.Time) {
	for _, entry := range it.meta.Get("managedFields").Array() {
		if at := entry.Get("time").Time(); writers.MatchString(entry.Get("manager").Str) && at.After(last) {
			last = at
		}
	}
	return last
}
