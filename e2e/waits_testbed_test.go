//go:build e2e

package e2e

import (
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/tfgloss/tfgloss/internal/testbed"
)

// A hint that comes and goes can be caught only if the stand-in's pods go through their stages.
func TestWaitsStandInGoesThroughTheStages(t *testing.T) {
	t.Parallel()
	b, cluster := testbed.New(t), testbed.WorkingCluster(t)
	b.UseCluster(cluster, testbed.Named("stager", testbed.Admins))
	b.Must("kubectl", "create", "namespace", "stages")
	testbed.Eventually(t, "the service account", func() bool {
		return b.Run("kubectl", "-n", "stages", "get", "serviceaccount", "default").Code == 0
	})
	watch := testbed.Start(t, b.Command("kubectl", "-n", "stages", "get", "pods", "--watch", "--no-headers"))
	watch.Until("the watch", func() bool {
		return len(cluster.Audit(t, func(r testbed.Request) bool { return r.User == "stager" && r.Verb == "watch" })) > 0
	})
	b.Must("kubectl", "-n", "stages", "create", "-f", b.Write("pods.yaml", strings.Join([]string{
		stagedPod("pull", `containers: [{name: a, image: "r.test/a:missing"}]`),
		stagedPod("crash", `containers: [{name: a, image: "r.test/a:exit-3", readinessProbe: {tcpSocket: {port: 80}}}]`),
		stagedPod("oom", `restartPolicy: Never, containers: [{name: a, image: "r.test/a:oom"}]`),
		stagedPod("init", `initContainers: [{name: i, image: "r.test/a:exit-1"}], containers: [{name: a, image: "r.test/a:1"}]`),
		stagedPod("job", `restartPolicy: Never, initContainers: [{name: i, image: "r.test/a:1"}], containers: [{name: a, image: "r.test/a:1"}]`),
		stagedPod("late", `containers: [{name: a, image: "r.test/a:1", envFrom: [{secretRef: {name: late}}]}]`),
	}, "\n---\n")))

	expect := func(pod string, want ...string) {
		watch.Until(fmt.Sprint(pod, " to go through ", want), func() bool {
			var got []string
			for line := range strings.Lines(watch.Out.String()) {
				if columns := strings.Fields(line); len(columns) > 2 && columns[0] == pod {
					got = append(got, columns[2])
				}
			}
			return strings.Contains(strings.Join(slices.Compact(got), " "), strings.Join(want, " "))
		})
	}
	expect("late", "ContainerCreating", "CreateContainerConfigError")
	b.Must("kubectl", "-n", "stages", "create", "secret", "generic", "late")
	expect("late", "CreateContainerConfigError", "Running")
	expect("pull", "ContainerCreating", "ErrImagePull", "ImagePullBackOff", "ErrImagePull")
	expect("crash", "Running", "Error", "Running", "Error", "CrashLoopBackOff", "Running")
	expect("oom", "ContainerCreating", "OOMKilled")
	expect("init", "Init:Error", "Init:CrashLoopBackOff", "Init:0/1")
	expect("job", "Init:0/1", "PodInitializing", "Completed")
	b.Must("kubectl", "-n", "stages", "delete", "pods", "--all")

	created := cluster.Audit(t, func(r testbed.Request) bool { return r.Namespace == "stages" && r.Resource == "secrets" })
	if len(created) != 1 || created[0].User != "stager" || created[0].Verb != "create" || created[0].Status != http.StatusCreated ||
		!strings.HasPrefix(created[0].UserAgent, "kubectl/") || created[0].Time.IsZero() {
		t.Errorf("want one record, of kubectl creating the Secret, got %+v", created)
	}
}

func stagedPod(name, spec string) string {
	return fmt.Sprintf("apiVersion: v1\nkind: Pod\nmetadata: {name: %s}\nspec: {%s}", name, spec)
}
