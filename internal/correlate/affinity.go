package correlate

import (
	"cmp"
	"strings"

	"github.com/tfgloss/tfgloss/decoders"
	"github.com/tfgloss/tfgloss/exchange"
	"github.com/tfgloss/tfgloss/internal/address"
	"github.com/tfgloss/tfgloss/internal/apicall"
	"github.com/tfgloss/tfgloss/internal/errtext"
)

// An affinity says how well a resource type fits a call.
type affinity int

const (
	foreign        affinity = iota - 1 // a cluster's resource and Google's API, or the reverse
	possible                           // nothing speaks for it or against it
	sameService                        // google_compute_disk and compute.googleapis.com
	sameCollection                     // google_compute_disk and .../disks
)

func isClusterType(resourceType string) bool {
	provider := address.Provider(resourceType)
	return provider == "kubernetes" || provider == "helm" || provider == "kubectl"
}

func affinityOf(resourceType string, f *decoders.Failure, r *exchange.Request) affinity {
	provider, rest, _ := strings.Cut(resourceType, "_")
	fromCluster := apicall.IsFromCluster(f, r)
	fromGoogle := !fromCluster && (apicall.IsGoogleHost(r.Host) || f.Format == decoders.FormatGoogle || f.Format == decoders.FormatOperation)
	switch {
	case resourceType == "":
		return possible
	case fromCluster && !isClusterType(resourceType), fromGoogle && provider != "google":
		return foreign
	}
	rest = errtext.Letters(address.WithoutVersion(rest))
	service := apicall.Product(cmp.Or(f.Service, r.Host))
	isOwnService := fromCluster || service != "" && strings.HasPrefix(strings.TrimPrefix(rest, "cloud"), service)

	// The collection ends the path of a create, and stands before the name otherwise.
	segments := strings.Split(r.Path, "/")
	for _, segment := range segments[max(0, len(segments)-2):] {
		collection := errtext.Letters(segment)
		for _, plural := range []string{rest + "s", rest + "es", strings.TrimSuffix(rest, "y") + "ies"} {
			// A type such as google_service_account does not name its service.
			if plural == collection || isOwnService && len(collection) > 3 && strings.HasSuffix(plural, collection) {
				return sameCollection
			}
		}
	}
	if isOwnService {
		return sameService
	}
	return possible
}
