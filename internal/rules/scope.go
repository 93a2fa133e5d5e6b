package rules

import (
	"slices"

	"github.com/tfgloss/tfgloss/internal/system"
)

// AnyProvider is the provider of advice that holds for every one.
const AnyProvider system.Provider = "any"

var (
	providers = []system.Provider{system.Google, system.Kubernetes, system.Other, AnyProvider}
	platforms = []system.Platform{system.GKE, system.EKS, system.AKS, system.OtherPlatform}
)

// A Scope says for which systems advice holds. An empty list sets no limit.
type Scope struct {
	Provider List[system.Provider] `yaml:"provider"`
	Platform List[system.Platform] `yaml:"platform"`
}

// Admits reports whether a system may be within the scope. An unknown one
// always may, and a nil scope admits all.
func (s *Scope) Admits(sys system.System) bool {
	if s == nil {
		return true
	}
	return (allows(s.Provider, AnyProvider) || slices.ContainsFunc(s.Provider, sys.MayInvolve)) &&
		(len(s.Platform) == 0 || sys.MayInvolve(system.Kubernetes) && (sys.Platform == "" || slices.Contains(s.Platform, sys.Platform)))
}

// systemIn returns a subject's system as it stands if the candidate matches.
// Wording that only the rule's system uses overrules a presumption of another.
func (c candidate) systemIn(subject *Subject) system.System {
	sys := subject.System
	isDistinctive := len(c.condition.Text) > 0 && !c.condition.Generic
	if sys.Presumed && isDistinctive && !c.rule.Scope.Admits(sys) {
		return system.System{Platform: sys.Platform}
	}
	return sys
}
