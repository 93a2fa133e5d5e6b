package logs_test

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/tfgloss/tfgloss/internal/event"
	"github.com/tfgloss/tfgloss/internal/logs"
)

// listed returns a line for each object that the text lists, and the text that may be kept or shown.
func listed(t *testing.T, text string, withLines bool) (objects []string, kept string) {
	t.Helper()
	for _, e := range read(t, text) {
		switch e := e.(type) {
		case *event.Listing:
			for _, o := range e.Objects {
				objects = append(objects, words(only(withLines, strconv.Itoa(o.Line)), describeObject(o)))
			}
			kept += fmt.Sprintf("%+v\n", e.Objects)
		case *event.Diagnostic:
			kept += only(e.Standing != event.Data, describe(e)+"\n")
		}
	}
	return objects, kept
}

func describeObject(o event.Object) string {
	text := words(o.Kind, o.Namespace+"/"+o.Name, o.Phase, only(o.Ready, "ready"), o.Reason, o.Message, o.StorageClass, o.Release, o.Hook,
		only(o.Owner.Name != "", "of "+o.Owner.Kind+" "+o.Owner.Name), words(o.Claims...), words(o.Finalizers...))
	for _, c := range o.Containers {
		text += " {" + words(only(c.Init, "init"), c.Name, c.Image, c.Waiting, c.Message, only(c.Ended != "", fmt.Sprint(c.Ended, " ", c.ExitCode, " ", c.Restarts)), c.CPU, c.Memory, c.MemoryLimit) + "}"
	}
	for _, c := range o.Conditions {
		text += " [" + words(c.Type, c.Status, c.Reason, c.Message) + "]"
	}
	for _, r := range o.Reports {
		text += " «" + words(only(r.Warning, "!"), r.Container, r.Reason+":", r.Message) + "»"
	}
	return text
}

var listedInFiles = map[string][]string{
	"tables.txt": {
		"3 Pod shop/cart-6d8f7b9c5d-x2x9z ImagePullBackOff",
		"4 Pod shop/db-0 Init:CrashLoopBackOff",
		"5 Pod shop/web-5f6d8c7b4-k8w2n Running ready",
		"8 Service shop/front",
		"9 Service shop/web ready",
		"12 DaemonSet shop/agent ready",
		"15 Deployment shop/cart", // the one that is ready is the old one
		"18 StatefulSet shop/db",
		"21 Job shop/migrate Complete ready",
		"24 PersistentVolumeClaim shop/data-db-0 Pending fast",
		"25 PersistentVolumeClaim shop/logs Bound ready standard",
		"28 Pod batch/load-7qz4m Pending",
	},
	"events.txt": {
		`5 ReplicaSet shop/pay-7c9d6b5f8 «! FailedCreate: Error creating: pods "pay-7c9d6b5f8-w55cm" is forbidden: exceeded quota: compute, requested: pods=1, used: pods=4, limited: pods=4»`,
		"4 Pod shop/cart-6d8f7b9c5d-x2x9z «! Failed: Error: ImagePullBackOff»",
		"3 Pod shop/cart-6d8f7b9c5d-x2x9z «! Failed: Error: ErrImagePull»",
		"8 Pod batch/load-7qz4m «! FailedScheduling: 0/3 nodes are available: 3 Insufficient memory. preemption: 0/3 nodes are available: 3 No preemption victims found for incoming pod.»",
		"11 Pod shop/db-0 «! setup BackOff: Back-off restarting failed container»",
	},
	"describe.txt": {
		"1 Pod shop/db-0 Pending store of StatefulSet db data-db-0 {init setup registry.test/setup:1 CrashLoopBackOff Error 3 4} " +
			"{engine registry.test/db:16 PodInitializing 500m 512Mi 1Gi} [Ready False] [PodScheduled True]",
		"74 Pod shop/db-0 «Scheduled: Successfully assigned shop/db-0 to node-1»",
		"75 Pod shop/db-0 «! BackOff: Back-off restarting failed container setup in pod db-0_shop(9b0ff352-eed8-45bb-9862-172701e3b2f3)»",
		"78 PersistentVolumeClaim shop/data-db-0 Pending fast kubernetes.io/pvc-protection",
		`90 PersistentVolumeClaim shop/data-db-0 «! ProvisioningFailed: storageclass.storage.k8s.io "fast" not found»`,
		"93 Deployment shop/web ready store",
		"117 Job shop/migrate pre-install",
		"157 Namespace /old Terminating [NamespaceFinalizersRemaining True SomeFinalizersRemain " +
			"Some content in the namespace has finalizers remaining: example.test/hold in 1 resource instances]",
	},
	"list.yaml": {
		`3 Pod shop/cart-6d8f7b9c5d-x2x9z Pending {main registry.test/cart:9 ImagePullBackOff Back-off pulling image "registry.test/cart:9"}`,
		`34 PersistentVolumeClaim shop/data-db-0 «! ProvisioningFailed: storageclass.storage.k8s.io "fast" not found»`,
		"56 Database /orders [Ready False UpdateFailed the tier is unknown]",
	},
	"list.json": {
		"4 Pod batch/load-7qz4m Pending {main registry.test/load:1} [PodScheduled False Unschedulable 0/3 nodes are available: 3 Insufficient memory.]",
		"45 Namespace /batch Active ready",
	},
}

func kubectlOutput(t *testing.T, name string) (text string) {
	t.Helper()
	for _, text = range recorded(t, "kubectl/"+name) {
		break
	}
	return text
}

func TestKubectlsOutputIsTranscribed(t *testing.T) {
	for name, want := range listedInFiles {
		got, _ := listed(t, kubectlOutput(t, name), true)
		if diff := cmp.Diff(want, got); diff != "" {
			t.Errorf("%s (-want +got):\n%s", name, diff)
		}
	}
}

const rolloutError = "Error: Waiting for rollout to finish\n\n  with kubernetes_deployment.cart,\n  on main.tf line 3, in resource \"kubernetes_deployment\" \"cart\":\n\n"

func substituting(pattern, with string) func(string) string {
	return func(text string) string { return regexp.MustCompile(pattern).ReplaceAllString(text, with) }
}

func TestPastedListingsGiveTheSameObjectsAndNoSecret(t *testing.T) {
	for _, paste := range []struct {
		name, spares string
		damage       func(string) string
	}{
		{"as it is", "", strings.Clone},
		{"CRLF", "", substituting(`\n`, "\r\n")},
		{"colours", "", substituting(`Warning|Pending`, "\x1b[33m$0\x1b[0m")},
		{"a clock", "", substituting(`(.*\n)`, "2026-03-09T10:15:01.1234567Z $1")},
		{"a tag", "", substituting(`(.*\n)`, "[deploy] $1")},
		{"a label", "tables.txt events.txt", substituting(`(.*\n)`, "agent-3 says: $1")}, // the command comes before it is known
		{"quoted", "", substituting(`(.*\n)`, "> $1")},
		{"indented", "", substituting(`(.*\n)`, "    $1")},
		{"indented but for its first line", "", substituting(`\n(.)`, "\n    $1")},
		{"a fence", "", func(text string) string { return "I see this:\n```text\n" + text + "```\nAny idea?\n" }},
		{"doubled line breaks", "", substituting(`\n`, "\n\n")},
		{"collapsed", "list.yaml", substituting(` +`, " ")},
		{"collapsed, with no indents", "list.yaml", substituting(`(?m)^ +| ( ) *`, "$1")},
		// A date after a tab would be taken for a runner's clock.
		{"tabs", "list.yaml", func(text string) string {
			return substituting(`  +`, "\t")(substituting(` +Mon,`, " Mon,")(text))
		}},
		{"wrapped at a space", "list.yaml list.json tables.txt", substituting(`(?m)^(.{130}\S*) (\S)`, "$1\n$2")},
	} {
		for name := range listedInFiles {
			if strings.Contains(paste.spares, name) {
				continue
			}
			text := kubectlOutput(t, name)
			want, _ := listed(t, text, false)
			for _, pasted := range []string{rolloutError + paste.damage(text), paste.damage(text) + rolloutError} {
				got, kept := listed(t, pasted, false)
				if diff := cmp.Diff(want, got); diff != "" {
					t.Errorf("%s, %s (-want +got):\n%s", name, paste.name, diff)
				}
				if strings.Contains(kept, "canary") || strings.Count(kept, " final ") != 1 || !strings.Contains(kept, "final kubernetes_deployment.cart") {
					t.Errorf("%s, %s: want one error and no secret, got:\n%s", name, paste.name, kept)
				}
			}
		}
	}
}

func TestACutListingKeepsNoSecretAndHidesNoError(t *testing.T) {
	for name := range listedInFiles {
		lines := strings.SplitAfter(kubectlOutput(t, name), "\n")
		for at := range lines {
			for _, part := range [][]string{lines[:at], lines[at:]} {
				objects, kept := listed(t, strings.Join(part, "")+"\n"+rolloutError, false)
				if slices.ContainsFunc(objects, func(o string) bool { return strings.Contains(o, "canary") }) || !strings.Contains(kept, "final kubernetes_deployment.cart") {
					t.Errorf("%s, cut at line %d:\n%s", name, at, kept)
				}
			}
		}
	}
}

func TestPartsOfListings(t *testing.T) {
	for _, c := range []struct {
		name, text string
		want       []string
	}{
		{"rows that grep took", "shop  web-0  0/1  CrashLoopBackOff  5 (9s ago)  4m\n", []string{"Pod shop/web-0 CrashLoopBackOff"}},
		{"labels", "NAME READY STATUS RESTARTS AGE LABELS\nweb-0 0/1 Pending 0 4m heritage=Helm,release=store\n", []string{"Pod /web-0 Pending store"}},
		{"a namespace that is a variable", "$ kubectl get po -n $NS\nweb-0 0/1 Pending 0 4m\n", []string{"Pod /web-0 Pending"}},
		{"a command in a form", "Command: kubectl get po -n shop\nweb-0 0/1 Pending 0 4m\n", []string{"Pod shop/web-0 Pending"}},
		{"a command far above", "$ kubectl get po -n shop\n" + strings.Repeat("so\n", 9) + "web-0 0/1 Pending 0 4m\n", []string{"Pod /web-0 Pending"}},
		{
			"events that name their pod",
			"Events:\n Normal Scheduled 1m default-scheduler Successfully assigned shop/web-0 to a\n Warning Failed 9s kubelet, a Error: secret \"db\" not found\n",
			[]string{"Pod shop/web-0 «Scheduled: Successfully assigned shop/web-0 to a»", `Pod shop/web-0 «! Failed: Error: secret "db" not found»`},
		},
		{
			"events under their command",
			"`kubectl -n shop describe pvc data` says:\n\n  Warning  ProvisioningFailed  4s  disk.csi.test_a1  no room\n",
			[]string{"PersistentVolumeClaim shop/data «! ProvisioningFailed: no room»"},
		},
		{"one event", "Warning FailedScheduling 2m (x3 over 4m) default-scheduler no nodes\n", []string{"Pod / «! FailedScheduling: no nodes»"}},
		{
			"a container's state",
			"    State:  Waiting\n      Reason:  CrashLoopBackOff\n    Last State:  Terminated\n      Reason:  OOMKilled\n      Exit Code:  137\n...\n    Limits:\n      memory:  64Mi\n",
			[]string{"Pod / {CrashLoopBackOff OOMKilled 137 0 64Mi}"},
		},
		{
			"an evicted pod",
			"Name:  web-0\nNamespace:  shop\nNode:  a\nStatus:  Failed\nReason:  Evicted\nMessage:  The node was low on resource: memory.\n",
			[]string{"Pod shop/web-0 Failed Evicted The node was low on resource: memory."},
		},
		{
			"a pod's status",
			"$ kubectl get pod/web-0 -o yaml | tail\nstatus:\n  containerStatuses:\n  - name: a\n    state: {waiting: {reason: ErrImagePull}}\n",
			[]string{"Pod /web-0 {a ErrImagePull}"},
		},
		{
			"YAML that is cut in a string",
			"apiVersion: v1\nkind: Pod\nmetadata: {name: web-0}\nstatus:\n  phase: Pending\n  message: 'it was\n    cut",
			[]string{"Pod /web-0 Pending"},
		},
		{
			"rows that a terminal broke",
			"9s Warning Failed pod/a Failed to pull ima\nge \"registry.test/a:1\": the registry says \nnot found\n",
			[]string{`Pod /a «! Failed: Failed to pull image "registry.test/a:1": the registry says not found»`},
		},
		{"after a debug log", start + core + "done\nNAME READY STATUS RESTARTS AGE\nweb-0 0/1 Pending 0 4m\n", []string{"Pod /web-0 Pending"}},
	} {
		if got, _ := listed(t, c.text, false); !slices.Equal(got, c.want) {
			t.Errorf("%s: got %q, want %q", c.name, got, c.want)
		}
	}
}

// Watch reads no listings, so it shows what each text would give without them.
func TestWhatIsNoListingIsReadAsBefore(t *testing.T) {
	const pod = "apiVersion: v1\nkind: Pod\nmetadata:\n  name: web\nstatus:\n  phase: Pending\n"
	for name, text := range map[string]string{
		"a manifest":          "apiVersion: v1\nkind: Pod\nmetadata:\n  name: web\n  creationTimestamp: null\nspec: {}\nstatus: {}\n",
		"a manifest in JSON":  `{"apiVersion": "v1", "items": [{"kind": "Pod", "metadata": {"name": "web"}}], "kind": "List"}`,
		"a chart's values":    "kind: DaemonSet\nstatus:\n  enabled: true\nimage: {tag: 1}\n",
		"a ticket's form":     "Name: Ada\nStatus: open\nEnvironment:\nproduction\n\ngoogleapi: Error 403: Forbidden\n",
		"a node":              "Name:  a\nRoles:  <none>\nLabels:  <none>\nEvents:\n  Warning  ImageGCFailed  1m  kubelet  no space left\n",
		"a table of nodes":    "NAME  STATUS  ROLES  AGE  VERSION\na  Ready  <none>  9d  v1.34.1\n",
		"an error's detail":   "Error: refused\n\nName: web\nStatus: 403\n\n{\n  \"reason\": \"no\"\n}\n",
		"a box":               "╷\n│ Error: local-exec failed\n│ \n│ NAME READY STATUS RESTARTS AGE\n│ web-0 0/1 Pending 0 4m\n╵\n",
		"a planned value":     "  # a_b.c will be created\n  + resource \"a_b\" \"c\" {\n  + d = <<-EOT\n" + substituting(`(.*\n)`, "      $1")(pod) + "    EOT\n }\n",
		"an output":           "Outputs:\n\npod = <<EOT\n" + pod + "EOT\n",
		"a provider's entry":  start + google + "[DEBUG] read:\n" + pod,
		"a body that it sent": start + logged("---[ REQUEST ]---") + "PUT /a HTTP/1.1\n\n" + pod + dumpEnd + "\n",
	} {
		var got, want []string
		into := func(lines *[]string) func(event.Event) {
			return func(e event.Event) {
				if _, isNote := e.(*event.Note); !isNote {
					*lines = append(*lines, describe(e))
				}
			}
		}
		if err := logs.Read(strings.NewReader(text), "input", into(&got)); err != nil {
			t.Fatal(err)
		}
		if err := logs.Watch(strings.NewReader(text), "input", into(&want), func(string) {}); err != nil {
			t.Fatal(err)
		}
		if diff := cmp.Diff(want, got); diff != "" {
			t.Errorf("%s (-want +got):\n%s", name, diff)
		}
	}
}

func TestAnEndlessTableIsReadInParts(t *testing.T) {
	const rows = 20_000
	row := "web-0 0/1 Pending 0 4m" + strings.Repeat(" ", 1000) + "\n"
	text := strings.NewReader("NAME READY STATUS RESTARTS AGE\n" + strings.Repeat(row, rows))
	var parts, objects int
	var notes string
	err := logs.Read(text, "input", func(e event.Event) {
		if listing, ok := e.(*event.Listing); ok {
			parts, objects = parts+1, objects+len(listing.Objects)
		} else if note, ok := e.(*event.Note); ok {
			notes += note.Text
		}
	})
	if err != nil || parts != 2 || objects != rows || !strings.Contains(notes, "limit of 16 MiB") {
		t.Errorf("got %d objects in %d parts, the notes %q and the error %v", objects, parts, notes, err)
	}
}
