// Package apicall reads what a request to Google or to a cluster does, and to
// which object, from the conventions of those APIs.
package apicall

import (
	"net/http"
	"path"
	"strings"

	"github.com/tfgloss/tfgloss/decoders"
	"github.com/tfgloss/tfgloss/exchange"
)

// IsGoogleHost reports whether a host, with or without a port, is a Google API's.
func IsGoogleHost(host string) bool {
	name, _, _ := strings.Cut(host, ":")
	return strings.HasSuffix(name, ".googleapis.com")
}

func isClusterPath(path string) bool {
	return strings.HasPrefix(path, "/api/") || strings.HasPrefix(path, "/apis/")
}

// IsFromCluster reports whether Kubernetes gave the answer. Cloud Run's first
// API has Kubernetes' paths, hence the test of the host.
func IsFromCluster(f *decoders.Failure, r *exchange.Request) bool {
	return f.Format == decoders.FormatKubernetes || isClusterPath(r.Path) && !IsGoogleHost(r.Host)
}

// IsWrite reports whether a request changes something.
func IsWrite(r *exchange.Request) bool {
	switch r.Method {
	case http.MethodPut, http.MethodPatch, http.MethodDelete:
		return true
	case http.MethodPost:
		return !IsPoll(r) && !strings.Contains(r.Path, ":get")
	}
	return false
}

// IsPoll reports whether a request asks after an operation.
func IsPoll(r *exchange.Request) bool { return strings.Contains(r.Path, "/operations/") }

// IsCustomMethod knows a path such as projects/p:setIamPolicy, which acts on one object.
func IsCustomMethod(urlPath string) bool {
	last := path.Base(urlPath)
	return strings.Contains(last, ":") || strings.HasPrefix(last, "set")
}

// IsCreate reports whether a request adds to a collection, so that only its
// body or query says which object it is about.
func IsCreate(r *exchange.Request) bool {
	return r.Method == http.MethodPost && !IsCustomMethod(r.Path) && !IsPoll(r)
}

// Product returns the word for a Google service that its resource types start
// with: "sql" for sqladmin.googleapis.com, and "kms" for cloudkms.googleapis.com.
func Product(service string) string {
	name, _, _ := strings.Cut(service, ".")
	return strings.TrimSuffix(strings.TrimPrefix(name, "cloud"), "admin")
}
