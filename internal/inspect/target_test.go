package inspect

import (
	"strings"
	"testing"
)

func TestWhatIsAwaited(t *testing.T) {
	const never, unknown = "never", "unknown"
	for _, tt := range []struct{ resourceType, body, identity, poll, want string }{
		{"kubernetes_deployment_v1", "", "metadata.name=a metadata.namespace=n", "", "/apis/apps/v1/namespaces/n/deployments/a"},
		{"kubernetes_daemonset", "", "id=n/a", "", "/apis/apps/v1/namespaces/n/daemonsets/a"},
		{"kubernetes_stateful_set_v1", `metadata { name = "a" }`, "", "", "/apis/apps/v1/namespaces/default/statefulsets/a"},
		{"kubernetes_persistent_volume_claim", `metadata { namespace = "n" }`, "metadata.name=a", "", "/api/v1/namespaces/n/persistentvolumeclaims/a"},
		{"kubernetes_namespace_v1", "", "id=a", "", "/api/v1/namespaces/a"},
		{"kubernetes_job_v1", `metadata { namespace = kubernetes_namespace.n.id }`, "metadata.name=a", "", unknown},
		{"kubernetes_job_v1", `metadata { generate_name = "a-" }`, "", "", unknown},
		{"kubernetes_job_v1", "", "", "/apis/batch/v1/namespaces/n/jobs/a-x", "/apis/batch/v1/namespaces/n/jobs/a-x"},
		{"kubernetes_secret_v1", "", "id=n/a", "", never},
		{"kubernetes_secret_v1", "", "", "/api/v1/namespaces/n/secrets/a", never},
		{"kubernetes_manifest", "", "manifest.kind=ConfigMap manifest.metadata.name=a manifest.metadata.namespace=n", "", never},
		{"kubernetes_manifest", "", "manifest.kind=Job manifest.metadata.name=a manifest.metadata.namespace=n", "", "/apis/batch/v1/namespaces/n/jobs/a"},
		{"kubernetes_manifest", `manifest = yamldecode("{apiVersion: serving.knative.dev/v1, kind: Service, metadata: {name: a}}")`, "", "", "/apis/serving.knative.dev/v1/namespaces/default//a"},
		{"kubernetes_manifest", "", "manifest.kind=Gauge manifest.metadata.name=a", "", unknown},
		{"kubectl_manifest", `yaml_body = "{apiVersion: apps/v1, kind: Deployment, metadata: {name: a, namespace: ${x.y.id}}}"`, "", "", unknown},
		{"kubectl_manifest", `yaml_body = "{apiVersion: apps/v1, kind: Deployment, metadata: {name: a, namespace: shop}, spec: ${x.y.id}}"`, "", "", "/apis/apps/v1/namespaces/shop/deployments/a"},
		{"kubectl_manifest", `yaml_body = "{apiVersion: v1, kind: Secret, metadata: {name: a}}"`, "", "", never},
		{"helm_release", `name = "a"`, "", "", "default/a"},
		{"helm_release", `namespace = "n"`, "id=a", "", "n/a"},
		{"helm_release", `namespace = kubernetes_namespace.n.id`, "name=a", "", "/a"},
	} {
		t.Run(tt.resourceType, func(t *testing.T) {
			r := newTestRun(t)
			r.write("main.tf", "resource \""+tt.resourceType+"\" \"a\" {\n"+tt.body+"\n}")
			r.await(tt.resourceType + ".a")
			a := r.awaited[0]
			a.Path, a.Resource.Identity = tt.poll, map[string]string{}
			for pair := range strings.FieldsSeq(tt.identity) {
				key, value, _ := strings.Cut(pair, "=")
				a.Resource.Identity[key] = value
			}
			resource, _ := r.Configured(a.Resource.Address)
			target, isToRead := targetOf(a, resource, r.getenv)
			got := target.resource.path(target.namespace, target.name)
			switch {
			case !isToRead:
				got = never
			case !target.isNamed():
				got = unknown
			case target.release != "":
				got = target.namespace + "/" + target.release
			}
			if got != tt.want {
				t.Errorf("%+v: got %s", tt, got)
			}
		})
	}
}
