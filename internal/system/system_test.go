package system

import (
	"testing"

	"github.com/tfgloss/tfgloss/decoders"
	"github.com/tfgloss/tfgloss/exchange"
	"github.com/tfgloss/tfgloss/internal/event"
)

// Whole pastes are tested with the rules, in package rulecheck.
func TestOf(t *testing.T) {
	call := func(host, path string, format decoders.Format) Signs {
		return Signs{Request: exchange.Request{Method: "POST", Host: host, Path: path}, Failure: decoders.Failure{Format: format, Status: 403}}
	}
	for name, test := range map[string]struct {
		signs Signs
		want  System
	}{
		"nothing":                   {Signs{Text: "Unauthorized", Standing: event.Final, Failure: decoders.Failure{Format: decoders.FormatKubernetes}}, System{}},
		"a hint":                    {Signs{Text: "gsutil failed"}, System{Provider: Google, Also: Kubernetes}},
		"a hint nearby":             {Signs{ResourceType: "null_resource", Text: "exit status 1", Nearby: "+ helm upgrade"}, System{Provider: Kubernetes, Presumed: true}},
		"a log line":                {Signs{Text: "09:00:00 ERROR no"}, System{Provider: Other, Presumed: true}},
		"a vendor in a log line":    {Signs{Text: "09:00:00 ERROR arn:aws:s3:::logs"}, System{Provider: Other}},
		"a registry":                {Signs{ResourceType: "helm_release", Text: "a.azurecr.io/web"}, System{Provider: Kubernetes, Platform: AKS}},
		"a registry in a known run": {Signs{ResourceType: "helm_release", Text: "a.azurecr.io/web", Platform: GKE}, System{Provider: Kubernetes, Platform: GKE}},
		"a hint under a vendor":     {Signs{ResourceType: "aws_route53_record", Text: "google-site-verification exists"}, System{Provider: Other}},
		"proof under a vendor":      {Signs{ResourceType: "vault_mount", Text: "googleapi: Error 403"}, System{Provider: Google}},
		"a provider block":          {Signs{ProviderBlock: "google-beta"}, System{Provider: Google}},
		"Google's API":              {call("compute.googleapis.com", "/compute/v1/x", decoders.FormatHTTP), System{Provider: Google}},
		"another API":               {call("api.acme.example", "/api/v1/users", decoders.FormatGoogle), System{Provider: Other}},
		"a tunnel":                  {call("api.acme.example:443", "", decoders.FormatTransport), System{}},
		"a cluster":                 {call("a.hcp.eastus.azmk8s.io:443", "/x", decoders.FormatKubernetes), System{Provider: Kubernetes, Platform: AKS}},
		"a cluster's token":         {Signs{ResourceType: "helm_release", Text: "oauth2/google: no token"}, System{Provider: Kubernetes, Also: Google}},
		"the run's platform":        {Signs{ResourceType: "helm_release", Platform: EKS}, System{Provider: Kubernetes, Platform: EKS}},
		"the error's own":           {Signs{ResourceType: "helm_release", Text: "v1.31.1-gke.100", Platform: EKS}, System{Provider: Kubernetes, Also: Google, Platform: GKE}},
		"two platforms":             {Signs{ResourceType: "helm_release", Address: "module.aks.helm_release.eks"}, System{Provider: Kubernetes}},
		"part of a word":            {Signs{ResourceType: "helm_release", Text: "it leaks for weeks"}, System{Provider: Kubernetes}},
		"no cluster, no platform":   {Signs{ResourceType: "aws_vpc", Platform: GKE}, System{Provider: Other}},
	} {
		if got := Of(test.signs); got != test.want {
			t.Errorf("%s: got %+v, want %+v", name, got, test.want)
		}
	}
}

func TestPlatformIn(t *testing.T) {
	callTo := func(host string) event.Event {
		return &event.Call{Exchange: exchange.Exchange{Request: exchange.Request{Host: host}}}
	}
	for e, want := range map[event.Event]Platform{
		callTo("a.gr7.eu-west-1.eks.amazonaws.com:443"):                                         EKS,
		callTo("compute.googleapis.com"):                                                        "",
		&event.Progress{Address: "module.a.data.aws_eks_cluster.this"}:                          EKS,
		&event.Change{ResourceType: "google_container_node_pool"}:                               GKE,
		&event.Diagnostic{ResourceType: "kind_cluster"}:                                         OtherPlatform,
		&event.Diagnostic{Standing: event.Final, Summary: `Get "https://a.azmk8s.io/api": EOF`}: AKS,
		&event.Diagnostic{Summary: "We also run EKS."}:                                          "",
	} {
		if got := PlatformIn(e); got != want {
			t.Errorf("%+v: got %q, want %q", e, got, want)
		}
	}
}
