package nesting

import (
	"strings"
	"testing"
)

func TestIgnorable(t *testing.T) {
	for in, want := range map[string]string{
		"google_pubsub_topic description":                              "description",
		"google_cloud_run_v2_service template.containers.image":        "template[0].containers[0].image",
		"google_cloud_run_v2_service template[0].containers[1].image":  "template[0].containers[1].image",
		"google_compute_backend_service backend.max_utilization":       "backend",
		`kubernetes_service_v1 metadata.annotations["orchard.test/a"]`: `metadata[0].annotations["orchard.test/a"]`,
	} {
		if got := Ignorable(strings.Fields(in)[0], strings.Fields(in)[1]); got != want {
			t.Errorf("%s: got %s, want %s", in, got, want)
		}
	}
}
