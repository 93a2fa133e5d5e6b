package kubestate

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/tfgloss/tfgloss/internal/event"
)

// Generated parts of names have no vowels, and no 0, 1 or 3 (k8s.io/apimachinery/pkg/util/rand).
const generated = `[bcdfghjklmnpqrstvwxz24-9]`

var (
	// A hash that someone has retyped may have other characters.
	replicaSetName = pattern(`^(.+)-(?:` + generated + `{6,10}|[4-9][a-z0-9]{7,9})$`)
	podName        = pattern(`^(.+)-(?:(` + generated + `{5}|\d{1,3})|[a-z0-9]{5})$`)
)

// pattern compiles at first use, so that a healthy run does not pay for it.
func pattern(expr string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expr) })
}

func isWorkload(kind string) bool {
	return slices.Contains([]string{"Deployment", "ReplicaSet", "ReplicationController", "StatefulSet", "DaemonSet", "Job", "CronJob"}, kind)
}

// link gives each node its parent and children, and each pod its claims.
func (c *cluster) link() {
	for i := 0; i < len(c.nodes); i++ { //nolint:intrange // owners are appended on the way
		n := c.nodes[i]
		if parent := c.ownerOf(n); parent != nil && !parent.isWithin(n) {
			n.parent, parent.children = parent, append(parent.children, n)
		}
	}
	for _, n := range c.nodes {
		slices.SortFunc(n.children, func(a, b *node) int { return cmp.Compare(a.Name, b.Name) })
	}
	c.linkClaims()
}

func (n *node) isWithin(ancestor *node) bool {
	return n != nil && (n == ancestor || n.parent.isWithin(ancestor))
}

// ownerOf adds the owner of a pod or a ReplicaSet if it is not listed. Any other object stands alone in that case.
func (c *cluster) ownerOf(n *node) *node {
	owner := event.Ref{Kind: n.Owner.Kind, Namespace: n.Namespace, Name: n.Owner.Name}
	switch {
	case n.Kind == claimKind || owner.Kind == "Node":
		return nil
	case n.Kind != "Pod" && n.Kind != "ReplicaSet":
		return c.find(owner)
	case owner.Name != "":
	case n.listed && n.UID != "": // it was read whole, and has none
		return nil
	case n.Kind == "Pod":
		owner = c.guessOwner(n)
	default:
		if m := replicaSetName().FindStringSubmatch(n.Name); m != nil {
			owner.Kind, owner.Name = "Deployment", m[1]
		}
	}
	if owner.Name == "" {
		return nil
	}
	return c.add(owner, n.Origin)
}

// guessOwner goes by a pod's name. The name of what it returns is empty for a bare pod.
func (c *cluster) guessOwner(pod *node) event.Ref {
	m := podName().FindStringSubmatch(pod.Name)
	if m == nil {
		return event.Ref{}
	}
	owner := event.Ref{Namespace: pod.Namespace, Name: m[1]}
	for _, owner.Kind = range []string{"StatefulSet", "DaemonSet", "Job", "ReplicationController", "ReplicaSet"} {
		if c.find(owner) != nil {
			return owner
		}
	}
	if replicaSetName().MatchString(owner.Name) {
		return owner
	}
	if owner.Kind = ""; m[2] == "" || len(pod.Conditions) > 0 { // a source with conditions would show an owner too
		return event.Ref{}
	}
	return owner
}

// maxGuessedClaims bounds those that are tried for each pod whose own are not known.
const maxGuessedClaims = 100

func (c *cluster) linkClaims() {
	var pending []*node
	for _, n := range c.nodes {
		if n.Kind == claimKind && !n.Ready && len(pending) < maxGuessedClaims {
			pending = append(pending, n)
		}
	}
	for _, pod := range c.nodes {
		for _, name := range pod.Claims {
			if claim := c.find(event.Ref{Kind: claimKind, Namespace: pod.Namespace, Name: name}); claim != nil {
				pod.claims = append(pod.claims, claim)
			}
		}
		if pod.Kind == "Pod" && len(pod.Containers) == 0 && len(pod.Claims) == 0 && !pod.Ready && !pod.isScheduled() {
			pod.claims = guessClaims(pod, pending)
		}
		for _, claim := range pod.claims {
			claim.mounted = true
		}
	}
}

// guessClaims returns the claims that are named for a pod, as a StatefulSet's are,
// or else the only one that it can be waiting for.
func guessClaims(pod *node, pending []*node) (named []*node) {
	var stuck []*node
	for _, claim := range pending {
		if pod.Namespace != claim.Namespace && pod.Namespace != "" && claim.Namespace != "" {
			continue
		}
		claim.mayBeMounted = true
		if strings.HasSuffix(claim.Name, "-"+pod.Name) {
			named = append(named, claim)
		} else if len(claim.claimObstacles()) > 0 {
			stuck = append(stuck, claim)
		}
	}
	if len(named) == 0 && len(stuck) == 1 && awaitsClaim(pod.lastReport("FailedScheduling").Message) {
		return stuck
	}
	return named
}

// pods returns those that n owns, at any depth.
func (n *node) pods() (pods []*node) {
	for _, child := range n.children {
		if child.Kind == "Pod" {
			pods = append(pods, child)
		}
		pods = append(pods, child.pods()...)
	}
	return pods
}
