package listing

import (
	"strings"

	"github.com/tfgloss/tfgloss/internal/event"
)

const (
	pod         = "Pod"
	deployment  = "Deployment"
	replicaSet  = "ReplicaSet"
	statefulSet = "StatefulSet"
	daemonSet   = "DaemonSet"
	job         = "Job"
	claim       = "PersistentVolumeClaim"
	service     = "Service"
	ingress     = "Ingress"
	namespace   = "Namespace"
)

// shortNames holds the kinds that Terraform and Helm wait for, and their parts.
var shortNames = map[string]string{
	pod: "po", deployment: "deploy", replicaSet: "rs", statefulSet: "sts", daemonSet: "ds", job: "job",
	claim: "pvc", service: "svc", ingress: "ing", namespace: "ns",
}

// kindNamed returns the kind that kubectl means by a word such as "pods", "pvc"
// or "deployment.apps". It is "" unless that is one of shortNames.
func kindNamed(word string) string {
	word, group, _ := strings.Cut(strings.ToLower(word), ".")
	if strings.Contains(group, ".") && group != "networking.k8s.io" {
		return "" // a custom resource may have any name
	}
	for kind, short := range shortNames {
		if ending, ok := strings.CutPrefix(word, strings.ToLower(kind)); word == short || ok && (ending == "" || ending == "s" || ending == "es") {
			return kind
		}
	}
	return ""
}

var objectName = pattern(`^[a-z0-9](?:[a-z0-9.-]*[a-z0-9])?$`)

// refOf reads "KIND/NAME". A kind that is not one of shortNames stays as it is spelt.
func refOf(word string) event.Ref {
	kind, name, _ := strings.Cut(word, "/")
	if known := kindNamed(kind); known != "" {
		kind = known
	}
	return event.Ref{Kind: kind, Name: name}
}
