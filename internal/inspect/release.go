package inspect

import (
	"cmp"
	"net/url"
	"slices"
	"strings"
	"time"

	"github.com/tfgloss/tfgloss/internal/lists"
)

const (
	maxReleaseObjects = 50
	// clockSlack allows for the server's times being whole seconds, and for the lag of the console.
	clockSlack = 2 * time.Second
)

// release returns the objects that Helm is waiting for. Helm's own record of them is a Secret, which is not read.
func (r *round) release(w *wait) []*item {
	t := w.target
	isUnready := func(it *item) bool { return !it.object().Ready }
	listed := slices.Concat(r.list(scope{jobs, t.namespace}, nil), r.list(scope{pods, t.namespace}, nil)) // hooks need have no label
	all := lists.Where(listed, func(it *item) bool {
		return it.annotation("helm.sh/hook") != "" && it.owner == "" && r.isSince(it.created(), w.Began) && isHookOf(it, w)
	})
	// While a hook runs, the rest may still be as the last revision left it.
	if !slices.ContainsFunc(all, isUnready) {
		all = append(all, lists.Where(r.members(t, listed), func(it *item) bool {
			if w.isDeletion {
				return it.isDeleting()
			}
			return it.resource != jobs || r.isSince(it.created(), w.Began) // an earlier revision's may have failed unnoticed
		})...)
	}
	if len(all) > maxReleaseObjects {
		all = lists.Where(all, func(it *item) bool { return isUnready(it) || w.told[it.object().Ref] != nil })
	}
	return all[:min(len(all), maxReleaseObjects)]
}

// members returns the objects that have a release's annotations. Its Jobs and pods have been listed.
func (r *round) members(t target, listed []*item) []*item {
	home := func(it *item) string { return it.annotation("meta.helm.sh/release-namespace") }
	isMember := func(it *item) bool {
		return it.annotation("meta.helm.sh/release-name") == t.release && it.owner == "" && (t.namespace == "" || home(it) == t.namespace)
	}
	byHelm := url.Values{"labelSelector": {"app.kubernetes.io/managed-by=Helm"}}
	workloads := []resource{deployments, statefulSets, daemonSets}
	members := lists.Where(listed, isMember)
	for _, of := range append(workloads, claims, services) {
		members = append(members, lists.Where(r.list(scope{of, t.namespace}, byHelm), isMember)...)
	}
	if len(members) == 0 && !r.isPartial {
		for _, of := range workloads { // the chart may name another namespace; it is no fault if the user may not look there
			members = append(members, lists.Where(r.fetchList(scope{resource: of}, byHelm, whole).items, isMember)...)
		}
	}
	if slices.ContainsFunc(members, func(it *item) bool { return home(it) != home(members[0]) }) {
		return nil // several releases have the name
	}
	return members
}

// isSince compares a time of the server's with one of ours.
func (r *round) isSince(theirs, ours time.Time) bool {
	return !theirs.Before(ours.Add(r.ahead - clockSlack))
}

// isHookOf goes by the usual labels, then by the name. A hook with neither is the release's if no other is awaited there.
func isHookOf(hook *item, w *wait) bool {
	t := w.target
	if name := cmp.Or(hook.annotation("meta.helm.sh/release-name"), hook.label("app.kubernetes.io/instance"), hook.label("release")); name != "" {
		return name == t.release
	}
	isNamedFor := func(release string) bool { return strings.HasPrefix(hook.name, release+"-") }
	if isNamedFor(t.release) {
		return !slices.ContainsFunc(w.rivals, func(rival string) bool { return len(rival) > len(t.release) && isNamedFor(rival) })
	}
	return len(w.rivals) == 0 && t.namespace != ""
}

func findRivals(waits []*wait) {
	for _, w := range waits {
		for _, other := range waits {
			if t := other.target; t.release != "" && t != w.target && t.namespace == w.target.namespace && !slices.Contains(w.rivals, t.release) {
				w.rivals = append(w.rivals, t.release)
			}
		}
	}
}
