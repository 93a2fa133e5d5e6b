package pipeline

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/tfgloss/tfgloss/internal/input"
	"github.com/tfgloss/tfgloss/internal/rules"
)

// A printer writes what Terraform prints of one resource.
type printer struct{ address, id string }

var (
	topic     = printer{"google_pubsub_topic.a", "projects/orchard/topics/a"}
	configMap = printer{"kubernetes_config_map_v1.a", "shop/a"}
)

func (c printer) refresh() string { return c.address + ": Refreshing state... [id=" + c.id + "]\n\n" }

func (c printer) shows(heading, mark string, lines ...string) string {
	resourceType, name, _ := strings.Cut(c.address, ".")
	return fmt.Sprintf("  # %s %s\n%s resource %q %q {\n      %s\n    }\n\n", c.address, heading, mark, resourceType, name, strings.Join(lines, "\n      "))
}

func (c printer) plan(lines ...string) string {
	return c.refresh() + c.shows("will be updated in-place", "  ~", lines...)
}

func (c printer) applied() string {
	return fmt.Sprintf("%s: Modifying... [id=%s]\n%[1]s: Modifications complete after 1s [id=%[2]s]\n\nApply complete! Resources: 0 added, 1 changed, 0 destroyed.\n", c.address, c.id)
}

func (c printer) created(lines ...string) string {
	return c.shows("will be created", "  +", lines...) + c.address + ": Creation complete after 1s [id=" + c.id + "]\n"
}

func (c printer) logged(problems ...string) string {
	return `2026-03-01T12:00:01.000Z [WARN]  Provider "p" produced an unexpected new value for ` + c.address +
		", but we are tolerating it because it is using the legacy plugin SDK.\n    The following problems may be the cause of any confusing errors from downstream operations:\n      - " +
		strings.Join(problems, "\n      - ") + "\n"
}

func inUnit(folder, text string) string {
	prefix := "12:00:01.000 STDOUT [" + folder + "] terraform: "
	return prefix + strings.ReplaceAll(strings.TrimSuffix(text, "\n"), "\n", "\n"+prefix) + "\n"
}

// replayFiles names the files in order. Each is an hour newer than the one before, or older if the step is negative.
func replayFiles(t *testing.T, o Options, step time.Duration, texts ...string) *Outcome {
	t.Helper()
	var err error
	if o.Rules, err = rules.Builtin(); err != nil {
		t.Fatal(err)
	}
	var names []string
	for i, text := range texts {
		name, written := filepath.Join(t.TempDir(), strconv.Itoa(i)+".txt"), time.Now().Add(time.Duration(i)*step)
		if err := os.WriteFile(name, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
		if err := os.Chtimes(name, written, written); err != nil {
			t.Fatal(err)
		}
		names = append(names, name)
	}
	inputs, err := input.Expand(names, nil)
	if err != nil {
		t.Fatal(err)
	}
	outcome, err := Replay{Options: o}.Run(inputs)
	if err != nil {
		t.Fatal(err)
	}
	return outcome
}

func gradedRules(outcome *Outcome) (graded []string) {
	for _, f := range outcome.Report.Findings {
		graded = append(graded, string(f.Confidence)+" "+f.Rule)
	}
	return graded
}

func TestWhatProvesThatAChangeReturns(t *testing.T) {
	const size, sizeLogged = "~ size = 10 -> 5", ".size: was cty.NumberIntVal(5), but now cty.NumberIntVal(10)"
	const sure, likely = "confirmed server-rewrote-field", "likely server-rewrote-field"
	plan, apply := topic.plan(size), topic.plan(size)+topic.applied()
	inCluster := configMap.plan(size) + configMap.applied()
	elsewhere := printer{topic.address, "projects/meadow/topics/a"}
	flag := func(name string) []string {
		return []string{"~ flag {", `      name = "` + name + `"`, "    ~ on = false -> true", "  }"}
	}
	const url = " pubsub.googleapis.com/v1/projects/orchard/topics/a"
	write, read := dumpOfCall("PATCH"+url, `{"size": 5}`, "200 OK", `{"size": 10}`), dumpOfCall("GET"+url, "", "200 OK", `{"size": 10}`)
	for name, test := range map[string]struct {
		files []string
		want  string
	}{
		"a plan alone":                            {[]string{plan}, ""},
		"an apply alone":                          {[]string{apply}, ""},
		"a plan, and its apply":                   {[]string{plan + apply}, ""},
		"a plan, and its apply's file":            {[]string{plan, apply}, ""},
		"a plan that is printed again":            {[]string{apply + topic.shows("will be updated in-place", "  ~", size)}, ""},
		"a plan after a failed apply":             {[]string{plan + topic.address + ": Modifying... [id=" + topic.id + "]\n" + plan}, ""},
		"a plan after the apply":                  {[]string{apply + plan}, sure},
		"another change after the apply":          {[]string{apply + topic.plan("~ size = 5 -> 7")}, ""},
		"another project's plan":                  {[]string{apply + elsewhere.plan(size)}, ""},
		"two applies in two files":                {[]string{apply, apply}, sure},
		"three files":                             {[]string{plan, apply, plan}, sure},
		"a saved plan between two":                {[]string{plan, topic.applied(), plan}, sure},
		"a plan that may be the first":            {[]string{apply, plan}, likely},
		"a cluster's plan after an apply":         {[]string{inCluster + configMap.plan(size)}, sure},
		"two applies, maybe two clusters":         {[]string{inCluster + inCluster}, likely},
		"two clusters in two files":               {[]string{inCluster, inCluster}, ""},
		"two clusters, each with an init":         {[]string{inCluster + "Initializing the backend...\n" + inCluster}, ""},
		"two of Terragrunt's units":               {[]string{inUnit("dev", inCluster) + inUnit("prod", configMap.plan(size))}, ""},
		"a plan after the creation":               {[]string{topic.created("+ size = 5") + plan}, likely},
		"an edit after the creation":              {[]string{topic.created("+ size = 10") + topic.plan("- size = 10 -> null")}, ""},
		"a block like one that was created":       {[]string{topic.created("+ allow {", "    + port = 53", "  }") + topic.plan("+ allow {", "    + port = 53", "  }")}, ""},
		"one edit of two blocks in turn":          {[]string{topic.plan(flag("a")...) + topic.applied() + topic.plan(flag("b")...)}, ""},
		"one edit of one block twice":             {[]string{topic.plan(flag("a")...) + topic.applied() + topic.plan(flag("a")...)}, sure},
		"a cluster's plan in a file with an init": {[]string{configMap.plan(size), inCluster, "Initializing the backend...\n" + configMap.plan(size)}, likely},

		"the log alone":            {[]string{topic.logged(sizeLogged)}, ""},
		"the log with its console": {[]string{topic.logged(sizeLogged), apply}, sure},
		"a stale read that passed": {[]string{topic.logged(sizeLogged), apply + topic.refresh() + "No changes. Your infrastructure matches the configuration.\n"}, ""},
		"the wire alone":           {[]string{read + write + read}, ""},
		"the wire with a console":  {[]string{read + write + read, apply}, sure},
		"the wire before the end":  {[]string{read + write + read, plan}, ""},
		"no read after the write":  {[]string{read + write, apply}, ""},
		"a replacement that is meant": {[]string{
			topic.logged(sizeLogged), topic.shows("must be replaced", "-/+", `~ name = "a" -> "b" # forces replacement`, size),
		}, ""},
	} {
		outcome := replayFiles(t, Options{}, time.Hour, test.files...)
		if got := strings.Join(gradedRules(outcome), ", "); got != test.want {
			t.Errorf("%s: got %q, want %q", name, got, test.want)
		}
		if got := strings.Join(gradedRules(replayFiles(t, Options{}, 0, bundleOf(t, outcome, false))), ", "); got != test.want {
			t.Errorf("%s, from its bundle: got %q, want %q", name, got, test.want)
		}
	}
	if got := gradedRules(replayFiles(t, Options{}, -time.Hour, apply, plan)); got != nil {
		t.Errorf("a plan that is older than the apply gives %q", got)
	}
}

func TestARuleOnPlansKeepsItsFindingAndGainsTheProof(t *testing.T) {
	service := printer{"google_cloud_run_v2_service.a", "projects/orchard/locations/l/services/a"}
	plan := service.plan(`~ launch_stage = "GA" -> "BETA"`)
	for _, drift := range []bool{false, true} {
		if got := gradedRules(replayFiles(t, Options{Drift: drift}, 0, plan)); !slices.Equal(got, []string{"likely plan-cloud-run-launch-stage"}) {
			t.Errorf("a plan gives %q", got)
		}
	}
	outcome := replayFiles(t, Options{}, 0, plan+service.applied()+plan)
	if got := gradedRules(outcome); !slices.Equal(got, []string{"confirmed plan-cloud-run-launch-stage"}) {
		t.Fatalf("two plans give %q", got)
	}
	if f := outcome.Report.Findings[0]; !strings.Contains(f.Cause, `sent "BETA", and the server keeps "GA"`) || !f.HasEdits() {
		t.Errorf("the finding lacks the proof or its edit: %+v", f)
	}
}

func TestOnlyAQuietPlanWithUpdatesMentionsDrift(t *testing.T) {
	plan := topic.plan("~ size = 10 -> 5")
	for text, want := range map[string]bool{
		plan: true, plan + topic.applied(): false, topic.shows("will be created", "  +", "+ size = 5"): false, plan + "Error: no room\n": false,
	} {
		if got := strings.Contains(fmt.Sprint(replayFiles(t, Options{}, 0, text).Report.Notes), "--drift"); got != want {
			t.Errorf("the note is given: %t, for\n%s", got, text)
		}
	}
}

func TestFalseAlarmsOfPlansAndProbes(t *testing.T) {
	redis := printer{"google_redis_instance.a", "projects/orchard/locations/l/instances/a"}
	const reference, forced = `~ authorized_network = "projects/orchard/global/networks/vpc" -> "vpc"`, `~ tier = "BASIC" -> "STANDARD_HA" # forces replacement`
	forgetting := func(actions string) string {
		return `{"format_version": "1.2", "terraform_version": "1.16.0", "resource_changes": [{"address": "google_storage_bucket.a", "type": "google_storage_bucket",
			"change": {"actions": ` + actions + `, "before": {"name": "a"}, "after": {"name": "b"}, "replace_paths": [["name"]]}}]}`
	}
	const policy = " compute.googleapis.com/compute/v1/projects/orchard/global/firewallPolicies/a/"
	const noRule = `{"error": {"code": 400, "message": "Invalid value for field 'priority': '900'. The firewall policy does not contain a rule at priority 900."}}`
	for text, want := range map[string]string{
		redis.plan(reference): "likely plan-same-reference",
		redis.shows("is tainted, so must be replaced", "-/+", reference, `~ id = "a" -> (known after apply)`): "likely plan-replaces-tainted",
		redis.shows("must be replaced", "-/+", reference, forced):                                             "confirmed plan-replaces-database",
		redis.shows("must be replaced, but the existing object will not be destroyed", " +/.", forced):        "",
		forgetting(`["create", "delete"]`):                                                                    "confirmed plan-replaces-database",
		forgetting(`["create", "forget"]`):                                                                    "",
		forgetting(`["forget", "create"]`):                                                                    "",
		configMap.plan(`~ memory = "1Gi" -> "1024Mi"`):                                                        "confirmed plan-same-quantity",
		configMap.plan(`~ memory = "1024Mi" -> "1Gi"`):                                                        "",
		configMap.plan("~ data = {", `    ~ "max_size" = "1Gi" -> "1024Mi"`, "  }"):                           "",
		printer{"google_container_node_pool.a", "a"}.shows("is tainted, so must be replaced", "-/+", "+ gcfs_config {", "    + enabled = false", "  }"): "",
		dumpOfCall("GET"+policy+"getRule", "", "400 Bad Request", noRule):                                                                               "",
	} {
		if got := strings.Join(gradedRules(replayFiles(t, Options{}, 0, text)), ", "); got != want {
			t.Errorf("got %q, want %q, for\n%s", got, want, text)
		}
	}
	if got := gradedRules(replayFiles(t, Options{}, 0, dumpOfCall("POST"+policy+"patchRule", "{}", "400 Bad Request", noRule))); len(got) != 1 {
		t.Errorf("a write to a rule that is not there gives %q", got)
	}
}

func TestADifferenceQuotesNoSecret(t *testing.T) {
	for _, lines := range [][]string{
		{`~ password = "otter" -> "heron"`},
		{"~ env {", `    ~ value = "otter" -> "heron"`, "  }"},
		{"~ environment_variables = {", `    - "MODE" = "otter" -> null`, "  }"},
		{"~ script = <<-EOT", "    - login otter", "    + login heron", "  EOT"},
		{"~ settings = jsonencode(", "    ~ {", `        ~ password = "otter" -> "heron"`, "      }", "  )"},
		{"~ set {", `      name = "db.auth.password"`, `    ~ value = "otter" -> "heron"`, "  }"},
		{"~ args = [", `      "--password",`, `    - "otter",`, `    + "heron",`, "  ]"},
		{"~ custom_request_headers = [", `    - "X-Sig: otter",`, "  ]"},
		{`~ connection = "Name=a;AccountKey=otter" -> "Name=a;AccountKey=heron"`},
		{"~ substitutions = {", `    ~ "_DB_PASSWORD" = "otter" -> "heron"`, "  }"},
		{`~ url = "https://a:otter@db.test" -> "https://a:heron@db.test"`},
	} {
		plan := topic.plan(lines...)
		for _, text := range []string{plan, plan + topic.applied() + plan + topic.logged(`.other: was cty.StringVal("otter"), but now cty.StringVal("heron")`)} {
			outcome := replayFiles(t, Options{Drift: true}, 0, text)
			report, _ := json.Marshal(outcome.Report)
			if all := string(report) + bundleOf(t, outcome, false); len(outcome.Report.Findings) != 1 || strings.Contains(all, "otter") || strings.Contains(all, "heron") {
				t.Errorf("want one finding and no secret, got %s", all)
			}
		}
	}
}
