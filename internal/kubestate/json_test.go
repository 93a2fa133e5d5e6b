package kubestate

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/tidwall/gjson"

	"github.com/tfgloss/tfgloss/internal/event"
)

func fromText(text string) []event.Object { return FromJSON(gjson.Parse(text), event.Origin{}) }

func TestAPodListKeepsNothingSecret(t *testing.T) {
	got := fromText(`{"kind": "PodList", "items": [{
		"metadata": {"name": "db-0", "namespace": "shop", "uid": "u1",
			"annotations": {"meta.helm.sh/release-name": "shop", "helm.sh/hook": "pre-install", "note": "HIDE"},
			"ownerReferences": [{"kind": "Team", "name": "x"}, {"kind": "StatefulSet", "name": "db", "controller": true}]},
		"spec": {
			"initContainers": [{"name": "setup", "image": "setup:1", "args": ["HIDE"]}],
			"containers": [{"name": "main", "image": "db:1", "env": [{"name": "A", "value": "HIDE"}],
				"resources": {"requests": {"cpu": 2, "memory": "1Gi"}, "limits": {"memory": "2Gi"}}}],
			"volumes": [{"name": "data", "persistentVolumeClaim": {"claimName": "data-db-0"}}, {"name": "tmp", "ephemeral": {}}]},
		"status": {"phase": "Running",
			"initContainerStatuses": [{"name": "setup", "state": {"terminated": {"reason": "Error", "exitCode": 3, "message": "HIDE"}}}],
			"containerStatuses": [{"name": "main", "image": "mirror/db:1", "restartCount": 2, "state": {"waiting": {"reason": "CrashLoopBackOff"}},
				"lastState": {"terminated": {"reason": "OOMKilled", "exitCode": 137, "message": "HIDE"}}}]}}]}`)
	want := []event.Object{{
		Ref: event.Ref{Kind: "Pod", Namespace: "shop", Name: "db-0"}, UID: "u1", Owner: event.Ref{Kind: "StatefulSet", Namespace: "shop", Name: "db"},
		Release: "shop", Hook: "pre-install", Phase: "Running", Claims: []string{"data-db-0", "db-0-tmp"},
		Containers: []event.ContainerState{
			{Container: event.Container{Name: "setup", Image: "setup:1", Init: true, Ended: "Error", ExitCode: 3}},
			{Container: event.Container{Name: "main", Image: "db:1", CPU: "2", Memory: "1Gi", MemoryLimit: "2Gi", Ended: "OOMKilled", ExitCode: 137, Restarts: 2}, Waiting: crashLoop},
		},
	}}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func TestSecretsAndConfigMapsGiveNothing(t *testing.T) {
	for _, text := range []string{
		`{"kind": "Secret", "metadata": {"name": "a"}}`,
		`{"kind": "ConfigMapList", "items": [{"metadata": {"name": "a"}}]}`,
		`{"kind": "List", "items": [{"kind": "Secret", "metadata": {"name": "a"}}, {"metadata": {"name": "b"}}, 7]}`,
	} {
		if got := fromText(text); got != nil {
			t.Errorf("%s gives %v", text, got)
		}
	}
}

func TestBothFormsOfAnEvent(t *testing.T) {
	const about = `{"kind": "Pod", "namespace": "shop", "name": "web", "uid": "u1", "fieldPath": "spec.initContainers{setup}"}`
	want := []event.Object{{Ref: event.Ref{Kind: "Pod", Namespace: "shop", Name: "web"}, UID: "u1", Reports: []event.Report{
		{Warning: true, Reason: "Failed", Message: "why", Container: "setup", Last: time.Date(2026, 3, 9, 10, 0, 0, 0, time.UTC)},
	}}}
	for _, rest := range []string{
		`"involvedObject": ` + about + `, "message": "why", "lastTimestamp": "2026-03-09T10:00:00Z", "eventTime": null`,
		`"regarding": ` + about + `, "note": "why", "eventTime": "2026-03-09T09:00:00.000000Z", "series": {"lastObservedTime": "2026-03-09T10:00:00.000000Z"}`,
	} {
		if diff := cmp.Diff(want, fromText(`{"kind": "Event", "metadata": {"name": "web.1"}, "type": "Warning", "reason": "Failed", `+rest+`}`)); diff != "" {
			t.Error(diff)
		}
	}
}

func TestWhatIsReady(t *testing.T) {
	for _, c := range []struct {
		kind, spec, status string
		want               bool
	}{
		{"Deployment", `"replicas": 2`, `"observedGeneration": 2, "replicas": 2, "updatedReplicas": 2, "availableReplicas": 2`, true},
		{"Deployment", `"replicas": 2`, `"observedGeneration": 1, "replicas": 2, "updatedReplicas": 2, "availableReplicas": 2`, false},
		{"Deployment", ``, `"observedGeneration": 2, "replicas": 2, "updatedReplicas": 1, "availableReplicas": 1`, false},
		{"Deployment", `"replicas": 0`, `"observedGeneration": 2`, true},
		{"StatefulSet", ``, `"observedGeneration": 2, "updatedReplicas": 1, "readyReplicas": 1`, true},
		{"DaemonSet", ``, `"observedGeneration": 2, "desiredNumberScheduled": 3, "updatedNumberScheduled": 3, "numberReady": 2`, false},
		{"DaemonSet", ``, ``, false},
		{"Job", ``, `"conditions": [{"type": "Complete", "status": "True"}]`, true},
		{"Service", `"type": "ClusterIP"`, ``, true},
		{"Service", `"type": "LoadBalancer"`, `"loadBalancer": {}`, false},
		{"Ingress", ``, `"loadBalancer": {"ingress": [{"ip": "203.0.113.1"}]}`, true},
		{claimKind, ``, `"phase": "Bound"`, true},
		{"Certificate", ``, `"conditions": [{"type": "Ready", "status": "True", "observedGeneration": 2}]`, true},
		{"Certificate", ``, `"conditions": [{"type": "Ready", "status": "True", "observedGeneration": 1}]`, false},
	} {
		got := fromText(fmt.Sprintf(`{"kind": %q, "metadata": {"name": "a", "generation": 2}, "spec": {%s}, "status": {%s}}`, c.kind, c.spec, c.status))
		if got[0].Ready != c.want {
			t.Errorf("%v: ready is %v", c, got[0].Ready)
		}
	}
}

func TestTextsAndListsAreBounded(t *testing.T) {
	long := `{"type": "Ready", "message": "` + strings.Repeat("word ", 409) + `password"},`
	got := fromText(`{"kind": "Widget", "metadata": {"name": "a"}, "status": {"conditions": [` + strings.Repeat(long, 100) + `{}]}}`)[0].Conditions
	if len(got) != maxParts || !strings.HasSuffix(got[0].Message, " word") {
		t.Errorf("%d conditions, the first with %d bytes", len(got), len(got[0].Message))
	}
	if got := fromText(`{"kind": "PodList", "items": [` + strings.Repeat(`{"metadata": {"name": "a"}},`, maxItems+9) + `{}]}`); len(got) != maxItems {
		t.Errorf("%d items", len(got))
	}
}
