package inspect

import (
	"cmp"
	"net/url"
	"slices"
	"strings"
	"time"

	"github.com/tfgloss/tfgloss/internal/event"
)

const (
	maxReleaseObjects = 50
	// clockSlack allows for the server's times being whole seconds, and for the lag of the console.
	clockSlack = 2 * time.Second
)

// release returns the objects that Helm is waiting for. Helm's own record of them is a Secret, which is not read.
func (r *round) release(w *wait) []*item {
	t := w.target
	var hooks, own []*item
	isHook := func(it *item) bool {
		return it.annotation("helm.sh/hook") != "" && it.owner == "" && r.isSince(it.created(), w.Began) && isHookOf(it, w)
	}
	isOwn := func(it *item) bool {
		return it.annotation("meta.helm.sh/release-name") == t.release && it.owner == "" &&
			(t.namespace == "" || it.annotation("meta.helm.sh/release-namespace") == t.namespace)
	}
	for _, of := range []resource{jobs, pods} { // hooks need have no label
		listed := r.list(scope{of, t.namespace}, nil)
		hooks, own = append(hooks, filter(listed, isHook)...), append(own, filter(listed, isOwn)...)
	}
	// While a hook runs, the rest is still as the last revision left it.
	if !slices.ContainsFunc(hooks, func(it *item) bool { return !it.object().Ready }) {
		byHelm := url.Values{"labelSelector": {"app.kubernetes.io/managed-by=Helm"}}
		kinds := []resource{deployments, statefulSets, daemonSets, claims, services}
		for _, of := range kinds {
			own = append(own, filter(r.list(scope{of, t.namespace}, byHelm), isOwn)...)
		}
		if len(own) == 0 && len(hooks) == 0 && t.namespace != "" {
			for _, of := range kinds[:3] { // the chart may name another namespace; the user need not be able to look there
				own = append(own, filter(r.fetchList(scope{resource: of}, byHelm, whole).items, isOwn)...)
			}
		}
	} else {
		own = nil
	}
	if slices.ContainsFunc(own, func(it *item) bool {
		return it.annotation("meta.helm.sh/release-namespace") != own[0].annotation("meta.helm.sh/release-namespace")
	}) {
		own = nil // several releases have the name
	}
	if w.Resource.Action == event.Delete {
		own = filter(own, (*item).isDeleting)
	}
	all := slices.Concat(hooks, own)
	if len(all) > maxReleaseObjects {
		all = filter(all, func(it *item) bool { _, isTold := w.told[it.object().Ref]; return isTold || !it.object().Ready })
	}
	return all[:min(len(all), maxReleaseObjects)]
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
