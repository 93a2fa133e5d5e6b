package listing

import (
	"slices"
	"strings"

	"github.com/tfgloss/tfgloss/internal/event"
	"github.com/tfgloss/tfgloss/internal/kubestate"
)

// Remarks returns, as loose text, what the cluster said of the objects that are
// neither stuck nor known to be well, such as a node's events. A rule may know it.
func Remarks(objects []event.Object) (remarks []*event.Diagnostic) {
	verdicts := newVerdicts(objects)
	said := map[string]bool{}
	add := func(origin event.Origin, reason, message string) {
		if text := reason + ": " + message; message != "" && !said[text] {
			said[text], remarks = true, append(remarks, &event.Diagnostic{Origin: origin, Standing: event.Loose, Summary: text})
		}
	}
	for _, o := range objects {
		if verdicts.covers(o.Ref) {
			continue
		}
		for _, c := range o.Conditions {
			add(o.Origin, c.Reason, c.Message)
		}
		hasNode := verdicts.reached[step{o.Ref, "Scheduled"}] || verdicts.reached[step{o.Ref, "TriggeredScaleUp"}]
		for _, r := range o.Reports {
			if !verdicts.reached[step{o.Ref, "Started"}] && (r.Reason != "FailedScheduling" || !hasNode) {
				add(r.Origin, r.Reason, r.Message)
			}
		}
	}
	return remarks
}

// verdicts are what has been concluded about the objects.
type verdicts struct {
	byName  map[string][]*event.Status
	reached map[step]bool
}

// A step is a pod's report of progress, which ends its earlier troubles.
type step struct {
	pod    event.Ref
	reason string
}

func newVerdicts(objects []event.Object) verdicts {
	v := verdicts{byName: map[string][]*event.Status{}, reached: map[step]bool{}}
	for _, s := range kubestate.Statuses(objects) {
		v.byName[s.Object.Name] = append(v.byName[s.Object.Name], s)
		for _, o := range s.Obstacles {
			if o.Object.Kind == claim { // it need not be named after its workload
				v.byName[o.Object.Name] = append(v.byName[o.Object.Name], &event.Status{Object: o.Object, Obstacles: s.Obstacles})
			}
		}
	}
	for _, o := range objects {
		for _, r := range o.Reports {
			v.reached[step{o.Ref, r.Reason}] = o.Kind == pod
		}
	}
	return v
}

// covers reports whether the object, or the workload that it is named after, is stuck or ready.
func (v verdicts) covers(ref event.Ref) bool {
	isPart := ref.Kind == pod || ref.Kind == replicaSet || ref.Kind == job
	for name := ref.Name; ; {
		i := slices.IndexFunc(v.byName[name], func(s *event.Status) bool {
			kind := s.Object.Kind
			isOwner := name != ref.Name && kind != service && kind != ingress && kind != claim && kind != namespace && (kind == "" || kind == "CronJob" || shortNames[kind] != "")
			return (kind == ref.Kind || isOwner) && (s.Object.Namespace == ref.Namespace || s.Object.Namespace == "" || ref.Namespace == "")
		})
		if i >= 0 {
			s := v.byName[name][i]
			return len(s.Obstacles) > 0 || s.Ready && ref.Kind != service && ref.Kind != ingress // an address does not end a balancer's troubles
		}
		end := strings.LastIndexByte(name, '-')
		if !isPart || end < 0 {
			return false
		}
		name = name[:end]
	}
}
