// Package system tells whose error an error is, so that advice for one system
// is not given about another.
package system

import (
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
	Other      Provider = "other"
)

// A Platform is who runs a cluster. It is empty when nothing shows that.
type Platform string

// The platforms.
const (
	GKE Platform = "gke"
	EKS Platform = "eks"
	AKS Platform = "aks"
)

// A System is where an incident happened.
type System struct {
	Provider Provider
	Platform Platform
}

// Signs are what shows an incident's system. Any of them may be empty.
type Signs struct {
	Address, ResourceType string
	Request               exchange.Request
	Failure               decoders.Failure
	// Text is the error's words on one line, and Nearby the loose text around it.
	Text, Nearby string
	// Standing says how the words were printed. It is empty for a call alone.
	Standing event.Standing
	// Platform is the one that the rest of the run shows, if it shows just one.
	Platform Platform
}

// Of returns the system that the signs point to.
func Of(signs Signs) System {
	s := System{Platform: signs.Platform}
	switch address.Provider(signs.ResourceType) {
	case "":
	case "google":
		s.Provider = Google
	case "kubernetes", "helm", "kubectl":
		s.Provider = Kubernetes
	default:
		s.Provider = Other
	}
	return s
}

// PlatformIn returns the platform that an event shows the run to use, or "".
// It is asked of every event, so it must be quick.
func PlatformIn(e event.Event) Platform {
	if call, ok := e.(*event.Call); ok {
		switch host := call.Request.Host; {
		case strings.HasSuffix(host, ".eks.amazonaws.com"):
			return EKS
		case strings.HasSuffix(host, ".azmk8s.io"):
			return AKS
		}
	}
	return ""
}
