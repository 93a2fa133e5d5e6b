//go:build e2e

package e2e

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/tfgloss/tfgloss/internal/testbed"
)

func TestPatchImportsObjectsAndSettlesManifests(t *testing.T) {
	b := scenarioBed(t, "patch/kubernetes")
	for _, name := range []string{"chart/Chart.yaml", "chart/templates/settings.yaml"} {
		source, err := filepath.Abs(filepath.Join("testdata", "fixes", name))
		if err != nil {
			t.Fatal(err)
		}
		b.Write(name, b.Read(source))
	}
	b.UseCluster(testbed.SharedCluster(t), testbed.Token)
	b.Install(testbed.Helm)
	b.Must("sh", "-ec", `kubectl create namespace patched
		kubectl --namespace patched create configmap limits --from-literal carts=10
		kubectl --namespace patched create configmap flags --from-literal checkout=on
		helm --namespace patched install web ./chart`)
	b.Init(testbed.Terraform, testbed.KubernetesProvider, testbed.HelmProvider)

	failed := b.Gloss(askForPatch(applyCommand...)...)
	wantVerdicts(t, "before the patch", failed,
		"error helm-name-in-use helm_release.web",
		"error k8s-manifest-quantity-normalised kubernetes_manifest.quota",
		"error k8s-manifest-quantity-normalised kubernetes_manifest.range",
		"error k8s-manifest-server-changed-field kubernetes_manifest.login",
		"error k8s-object-exists kubernetes_config_map_v1.limits",
		"error k8s-object-exists kubernetes_manifest.flags",
		"error k8s-object-exists kubernetes_namespace_v1.patched")
	gitApply(t, b, failed)
	wantText(t, b.Read("fix.patch"), "terraform untaint 'kubernetes_manifest.quota'", `cpu = "500m"`, `"2Gi"`, `"stringData"]`, `"spec.limits[0].max[\"memory\"]"]`)
	for _, f := range failed.Report.Findings {
		if command := f.Fix[0].Command; strings.HasPrefix(command, "terraform untaint") {
			b.Must("sh", "-ec", command)
		}
	}
	wantText(t, wantCured(t, b).Stdout, "4 imported, 0 added")
}

func TestPatchAppendsToTheProvidersList(t *testing.T) {
	b := scenarioBed(t, "patch/annotated")
	b.UseCluster(testbed.SharedCluster(t), testbed.Token)
	b.Init(testbed.Terraform, testbed.KubernetesProvider)
	b.Must(applyCommand...)
	b.Must("kubectl", "annotate", "namespace", "annotated", "cost.orchard.test/centre=shop", "backup.orchard.test/last=monday")

	planned := b.Gloss(append([]string{"--rules", "rules.yaml"}, askForPatch("terraform", "plan")...)...)
	wantVerdicts(t, "before the patch", planned, "warning orchard-cost-annotations kubernetes_namespace_v1.annotated")
	gitApply(t, b, planned)
	wantText(t, wantCured(t, b).Stdout, "0 changed")
	wantText(t, b.Read("main.tf"), "# written nightly")
}
