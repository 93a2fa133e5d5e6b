// Package system tells whose error an error is, so that advice for one system
// is not given about another.
package system

import (
	"cmp"
	"strings"

	"github.com/tfgloss/tfgloss/decoders"
	"github.com/tfgloss/tfgloss/exchange"
	"github.com/tfgloss/tfgloss/internal/address"
	"github.com/tfgloss/tfgloss/internal/event"
)

// A Provider is whose API or program gave an error. It is empty when nothing shows that.
type Provider string

// The providers.
const (
	Google     Provider = "google"
	Kubernetes Provider = "kubernetes" // Helm and kubectl too
	Other      Provider = "other"      // any other Terraform provider, or an application
)

// A System is where an incident happened.
type System struct {
	Provider Provider
	// Also is a second provider that the signs leave open, as Google is when a
	// cluster's client cannot get a token from it.
	Also Provider
	// Presumed says that the providers rest on weak signs, such as a log level
	// or a stack trace, which a system's own wording outweighs.
	Presumed bool
	// Platform is set only where a cluster may be involved.
	Platform Platform
}

// MayInvolve reports whether the signs leave a provider open.
func (s System) MayInvolve(p Provider) bool {
	return s.Provider == "" || s.Provider == p || s.Also == p
}

// Signs are what shows an incident's system. Any of them may be empty.
type Signs struct {
	Address, ResourceType string
	// ProviderBlock is the provider's name, when the error is in its configuration.
	ProviderBlock string
	Request       exchange.Request
	Failure       decoders.Failure
	// Text is the error's words on one line, and Nearby the loose text around it.
	Text, Nearby string
	// Standing says how the words were printed. It is empty for a call alone.
	Standing event.Standing
	// Platform is the one that the rest of the run shows, if it shows just one.
	Platform Platform
}

// Of returns the system that the signs point to.
func Of(signs Signs) System {
	r := newReading(&signs)
	s := r.providers()
	if s.Presumed || s.MayInvolve(Kubernetes) {
		s.Platform = cmp.Or(platformInText(r.own+" "+strings.ToLower(signs.Address)), signs.Platform, platformOfRegistry(r.own))
	}
	return s
}

// A reading is one incident's signs, with their words in lower case.
type reading struct {
	*Signs
	own    string // the error's words and the request's target
	nearby string
}

func newReading(signs *Signs) reading {
	own := signs.Text + " " + signs.Request.Host + signs.Request.Path
	return reading{signs, strings.ToLower(own), strings.ToLower(signs.Nearby)}
}

// providers weighs the signs, the strongest first: the Terraform provider that
// reported the error, proof in the error, another vendor's name, the look of an application, and hints.
func (r reading) providers() System {
	switch cmp.Or(address.Provider(r.ResourceType), r.ProviderBlock) {
	case "":
	case "google", "google-beta", "googleworkspace", "gsuite":
		return pair(Google, Kubernetes, r.hintsAtCluster())
	case "kubernetes", "kubernetes-alpha", "k8s", "kubectl", "helm", "helmfile", "kustomization", "flux":
		return pair(Kubernetes, Google, r.hintsAtGoogle())
	case "null", "terraform", "external", "shell", "argocd": // these pass on the words of other programs
		return cmp.Or(r.proven(), r.otherProgram())
	default:
		if strings.Contains(r.own, "error running command") { // so does a provisioner
			return cmp.Or(r.proven(), r.otherProgram())
		}
		return cmp.Or(r.proven(), System{Provider: Other})
	}
	if s := r.proven(); s.Provider != "" {
		return s
	}
	if r.namesAnotherVendor() || r.looksLikeAnApplication() {
		return r.otherProgram()
	}
	// A hint alone rules nothing out.
	switch r.hinted().Provider {
	case Google:
		return System{Provider: Google, Also: Kubernetes}
	case Kubernetes:
		return System{Provider: Kubernetes, Also: Google}
	}
	return System{}
}

func (r reading) proven() System {
	// Cloud Run and GKE quote a cluster's words in answers of their own.
	isGoogleAnswer := r.Failure.Format == decoders.FormatGoogle || r.Failure.Format == decoders.FormatOperation
	switch cluster := r.provesCluster(); {
	case r.provesGoogle() && (!cluster || isGoogleAnswer):
		return pair(Google, Kubernetes, r.hintsAtCluster())
	case cluster:
		return pair(Kubernetes, Google, r.hintsAtGoogle())
	}
	return System{}
}

// otherProgram returns the system of an error that some other program printed,
// and may have had from Google or a cluster.
func (r reading) otherProgram() System {
	s := cmp.Or(r.hinted(), System{Provider: Other})
	s.Presumed = !r.namesAnotherVendor()
	return s
}

func (r reading) hinted() System {
	switch {
	case r.hintsAtCluster():
		return pair(Kubernetes, Google, r.hintsAtGoogle())
	case r.hintsAtGoogle():
		return System{Provider: Google}
	}
	return System{}
}

func pair(first, second Provider, withSecond bool) System {
	if withSecond {
		return System{Provider: first, Also: second}
	}
	return System{Provider: first}
}
