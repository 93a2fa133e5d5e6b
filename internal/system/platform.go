package system

import (
	"cmp"
	"slices"
	"strings"

	"github.com/tfgloss/tfgloss/internal/address"
	"github.com/tfgloss/tfgloss/internal/event"
)

// A Platform is who runs a cluster. It is empty when nothing shows that.
type Platform string

// The platforms.
const (
	GKE           Platform = "gke"
	EKS           Platform = "eks"
	AKS           Platform = "aks"
	OtherPlatform Platform = "other"
)

// platforms lists what gives each platform away.
var platforms = []struct {
	platform      Platform
	resourceTypes []string // prefixes
	hosts         []string // suffixes
	wording       vocabulary
}{
	{
		GKE,
		[]string{"google_container_cluster", "google_container_node_pool"},
		[]string{".gke.goog", "container.googleapis.com", "connectgateway.googleapis.com"},
		vocabulary{[]string{"autopilot", "gserviceaccount.com", "gcloud", `one of ["container.`}, shapes(`(?:\b|_)gke`)},
	},
	{
		EKS,
		[]string{"aws_eks_"},
		[]string{".eks.amazonaws.com", ".eks.amazonaws.com.cn"},
		vocabulary{
			[]string{"arn:aws", "aws-auth", "aws_auth", "aws-iam-authenticator", "executable aws", "aws-load-balancer", ".k8s.aws", ".compute.internal", ".ec2.internal"},
			shapes(`(?:\b|_)eks(?:\b|_|ctl)`),
		},
	},
	{
		AKS,
		[]string{"azurerm_kubernetes_cluster"},
		[]string{".azmk8s.io"},
		vocabulary{[]string{"executable kubelogin", "aadsts", "kubernetes.azure.com", "/resourcegroups/"}, shapes(`(?:\b|_)aks(?:\b|_)`)},
	},
	{
		OtherPlatform,
		[]string{
			"digitalocean_kubernetes_", "linode_lke_", "oci_containerengine_", "ibm_container_", "alicloud_cs_", "scaleway_k8s_",
			"ovh_cloud_project_kube", "kind_cluster", "minikube_cluster", "k3d_cluster", "rke_cluster", "talos_",
		},
		[]string{".k8s.ondigitalocean.com", ".linodelke.net", ".k8s.ovh.net", ".scw.cloud", ".containers.cloud.ibm.com", ".openshiftapps.com", "kubernetes.docker.internal"},
		// GKE, EKS and AKS serve on port 443, and nearly all others on 6443.
		vocabulary{[]string{"minikube", "microk8s", "docker-desktop", "kind-control-plane"}, shapes(`\b(?:k3s|k3d|rke2)\b`, `:1?6443\b`)},
	},
}

// platformInText returns the platform that a text in lower case shows, if it shows just one.
func platformInText(text string) Platform {
	var found Platform
	for _, p := range platforms {
		if p.wording.foundIn(text) || (vocabulary{words: p.hosts}).foundIn(text) {
			if found != "" {
				return ""
			}
			found = p.platform
		}
	}
	return found
}

// platformOfRegistry returns the platform whose image registry a text in lower
// case names. It is the weakest sign, since any cluster can pull from any registry.
func platformOfRegistry(text string) Platform {
	switch {
	case strings.Contains(text, ".dkr.ecr."):
		return EKS
	case strings.Contains(text, ".azurecr.io"):
		return AKS
	}
	return ""
}

// PlatformIn returns the platform that an event shows the run to use, or "".
// It is asked of every event, so of free text it reads only an error's first URL.
func PlatformIn(e event.Event) Platform {
	var host, resourceType string
	switch e := e.(type) {
	case *event.Platform:
		return Platform(e.Name)
	case *event.Call:
		host, _, _ = strings.Cut(e.Request.Host, ":")
	case *event.Progress:
		resourceType = address.TypeOf(e.Address)
	case *event.Change:
		resourceType = e.ResourceType
	case *event.Diagnostic:
		resourceType = cmp.Or(e.ResourceType, address.TypeOf(e.Address))
		if e.Standing == event.Final {
			_, url, _ := strings.Cut(e.Summary, "https://")
			host = url[:max(strings.IndexAny(url, `:/" `), 0)]
		}
	}
	if host == "" && resourceType == "" {
		return ""
	}
	for _, p := range platforms {
		if slices.ContainsFunc(p.hosts, func(suffix string) bool { return strings.HasSuffix(host, suffix) }) ||
			slices.ContainsFunc(p.resourceTypes, func(prefix string) bool { return strings.HasPrefix(resourceType, prefix) }) {
			return p.platform
		}
	}
	return ""
}
