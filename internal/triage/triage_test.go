package triage_test

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/tfgloss/tfgloss/internal/finding"
	"github.com/tfgloss/tfgloss/internal/input"
	"github.com/tfgloss/tfgloss/internal/pipeline"
	"github.com/tfgloss/tfgloss/internal/report"
	"github.com/tfgloss/tfgloss/internal/rules"
)

func builtin(t *testing.T) pipeline.Options {
	t.Helper()
	set, err := rules.Builtin()
	if err != nil {
		t.Fatal(err)
	}
	return pipeline.Options{Rules: set}
}

func ticket(number int, text string) input.Input {
	in := input.FromText(fmt.Sprintf("t%d/apply.log", number), text)
	in.Folder = fmt.Sprintf("t%d", number)
	return in
}

func run(t *testing.T, o pipeline.Options, inputs ...input.Input) *finding.Report {
	t.Helper()
	outcome, err := pipeline.Replay{Options: o}.Run(inputs)
	if err != nil {
		t.Fatal(err)
	}
	return outcome.Report
}

// replay makes a ticket of each text.
func replay(t *testing.T, o pipeline.Options, texts ...string) *finding.Report {
	t.Helper()
	var inputs []input.Input
	for i, text := range texts {
		inputs = append(inputs, ticket(i+1, text))
	}
	return run(t, o, inputs...)
}

func asJSON[T any](t *testing.T, value T) string {
	t.Helper()
	text, err := json.Marshal(value)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func write(t *testing.T, format report.Format, r *finding.Report) string {
	t.Helper()
	var b strings.Builder
	if err := report.Write(&b, format, r, report.Options{Width: 160}); err != nil {
		t.Fatal(err)
	}
	return b.String()
}

func same[T any](t *testing.T, want, got T) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

// ownText is all that a group says besides its occurrences.
func ownText(t *testing.T, group finding.Finding) string {
	t.Helper()
	group.Occurrences = nil
	return asJSON(t, group)
}

// The examples call their customer acme. Two customers send each of them, under their own names.
func TestTwoCustomersWithOneFaultStayApart(t *testing.T) {
	o, groups := builtin(t), 0
	for _, rule := range o.Rules.All() {
		i := slices.IndexFunc(rule.Examples, func(e rules.Example) bool { return strings.Contains(e.Input.Text, "acme-") })
		if i < 0 {
			continue
		}
		o.Drift = rule.NeedsDrift()
		names := []string{"globex-", "hooli-"}
		sentBy := func(name string) string { return strings.ReplaceAll(rule.Examples[i].Input.Text, "acme-", name) }
		both := replay(t, o, sentBy(names[0]), sentBy(names[1]))
		for _, group := range both.Findings {
			if len(group.Occurrences) == 1 {
				continue
			}
			groups++
			if text := ownText(t, group) + asJSON(t, both.Kinds); strings.Contains(text, names[0]) || strings.Contains(text, names[1]) {
				t.Errorf("%s: a name stands for both: %s", rule.ID(), text)
			}
		}
		for n, own := range both.Tickets {
			alone := run(t, o, ticket(n+1, sentBy(names[n])))
			if slices.ContainsFunc(alone.Findings, func(f finding.Finding) bool { return f.Rule == rule.ID() && rule.On == rules.OnDenials }) {
				continue // one run's denials are listed together, and several runs' are compared one by one
			}
			for k := range alone.Findings {
				alone.Findings[k].Ticket = own.Name
			}
			if diff := cmp.Diff(asJSON(t, alone.Findings), asJSON(t, own.Findings)); diff != "" {
				t.Errorf("%s: %s is not as it is alone:\n%s", rule.ID(), own.Name, diff)
			}
		}
	}
	t.Log(groups, "groups")
	if groups < 100 {
		t.Errorf("only %d groups were tried", groups)
	}
}

func connectorOf(project, day string) string {
	return fmt.Sprintf(`  # google_vpc_access_connector.link will be created
  + resource "google_vpc_access_connector" "link" {
      + name    = "%[1]s-link"
      + project = %[1]q
      + region  = "europe-west4"
    }

%[2]sT10:00:00.000Z [ERROR] vertex "google_vpc_access_connector.link" error: Error waiting to create Connector: Error waiting for Creating Connector: Error code 13, message: An internal error occurred: VPC Access connector failed to get healthy.
`, project, day)
}

func TestEveryFormatHasEachRunsOwnAdvice(t *testing.T) {
	r := replay(t, builtin(t), connectorOf("globex", "2026-01-05"), connectorOf("hooli", "2026-02-22"))
	if len(r.Findings) != 1 {
		t.Fatalf("%d findings", len(r.Findings))
	}
	for _, format := range []report.Format{report.Text, report.JSON, report.Markdown, report.HTML, report.SARIF, report.Reply} {
		for _, project := range []string{"globex", "hooli"} {
			if text := write(t, format, r); !strings.Contains(text, "connectors delete "+project+"-link --region europe-west4 --project "+project) {
				t.Errorf("%s lacks the fix for %s:\n%s", format, project, text)
			}
		}
	}
	first, second, _ := strings.Cut(write(t, report.Reply, r), "==> t2 <==")
	if strings.Contains(first, "hooli") || strings.Contains(second, "globex") {
		t.Errorf("the replies are mixed:\n%s%s", first, second)
	}
	group := r.Findings[0]
	same(t, "gcloud compute networks vpc-access connectors delete '<CONNECTOR>' --region '<CONNECTOR_REGION>' --project '<PROJECT>'", group.Fix[1].Command)
	same(t, []string{"2026-01-05", "2026-02-22"}, []string{group.Occurrences[0].FirstSeen.Format("2006-01-02"), group.Occurrences[1].FirstSeen.Format("2006-01-02")})
	if group.Timeline != nil || group.Escalation.Project != "" || group.Count != 2 || group.Runs != 2 || group.Resource.Address != "google_vpc_access_connector.link" {
		t.Errorf("the group is %s", ownText(t, group))
	}
}

func disabled(api, project string) string {
	return fmt.Sprintf("Error: googleapi: Error 403: The API has not been used in project %[2]s before or it is disabled. "+
		"Enable it by visiting https://console.developers.google.com/apis/api/%[1]s.googleapis.com/overview?project=%[2]s then retry.\n", api, project)
}

const quota = "Error: Error waiting for Creating Network: Quota 'NETWORKS' exceeded. Limit: 5.0 globally.\n"

func TestTheRankingCountsKindsFirst(t *testing.T) {
	r := replay(t, builtin(t), quota, quota, quota, disabled("dns", "101"), disabled("run", "102"), disabled("run", "103"),
		disabled("redis", "104")+"\n"+disabled("file", "104"))
	var lines, order []string
	for _, kind := range r.Kinds {
		lines = append(lines, fmt.Sprint(kind.Runs, " ", kind.Rule, " of ", len(kind.Causes), ": ", kind.Causes[0].Runs, " ", strings.Fields(kind.Causes[0].Title)[0]))
	}
	for _, f := range r.Findings {
		order = append(order, f.Rule[:3])
	}
	same(t, []string{"4 api-disabled of 4: 2 run.googleapis.com", "3 compute-quota-exceeded of 1: 3 the"}, lines)
	same(t, []string{"api", "api", "api", "api", "com"}, order)
	if title := r.Kinds[0].Title; strings.Contains(title, "googleapis") || strings.Contains(title, "10") {
		t.Errorf("the kind is called %q", title)
	}
}

func TestAnUnknownErrorsGroupHasOnlyItsPlainWords(t *testing.T) {
	const full = "Error: the orchard %q in project %s has no room for %d more trees\n"
	r := replay(t, builtin(t), fmt.Sprintf(full, "north", "globex", 3), fmt.Sprintf(full, "south", "hooli", 12))
	same(t, "the orchard … in project … has no room for … more trees", r.Findings[0].Title)
	same(t, r.Findings[0].Title, r.Kinds[0].Title)
}

// A key is the same in every run of its group, and may still be one of their secrets.
func TestARedactedKeyStaysOutOfTheGroup(t *testing.T) {
	const secret = "ghp_Zq7Lm2Rr9Kk4Tt1Vv8Yy3Nn5Pp6Cc0DdAa12"
	text := `Error: Internal error occurred: failed calling webhook "` + secret + `": failed to call webhook: Post "https://hook.default.svc:443/validate": no endpoints available for service "hook"` + "\n"
	r := replay(t, builtin(t), text, text)
	if !slices.Contains(builtin(t).Rules.Find(r.Findings[0].Rule).Key, "webhook") {
		t.Fatalf("the key of %s is not the webhook", r.Findings[0].Rule)
	}
	if written := write(t, report.JSON, r); strings.Contains(written, secret[4:]) {
		t.Error(written)
	}
}

func TestASecretInAFoldersNameStaysOutOfItsTicket(t *testing.T) {
	const secret = "ghp_Zq7Lm2Rr9Kk4Tt1Vv8Yy3Nn5Pp6Cc0DdAa1"
	var inputs []input.Input
	for _, folder := range []string{secret + "1", secret + "2"} {
		in := input.FromText(folder+"/apply.log", quota)
		in.Folder = folder
		inputs = append(inputs, in)
	}
	r := run(t, builtin(t), inputs...)
	if written := write(t, report.JSON, r); strings.Contains(written, secret[4:]) || len(r.Tickets[0].Findings) != 1 || len(r.Tickets[1].Findings) != 1 {
		t.Error(written)
	}
}

func TestAFilterChoosesAmongOccurrences(t *testing.T) {
	with := func(resource string) string { return quota + "\n  with " + resource + ",\n  on main.tf line 1:\n" }
	o := builtin(t)
	o.Filter.Ignore = []string{"google_compute_network.old"}
	r := replay(t, o, with("google_compute_network.old"), with("google_compute_network.new"), "No changes. Your infrastructure matches the configuration.\n")
	var names []string
	for _, ticket := range r.Tickets {
		names = append(names, ticket.Name)
	}
	same(t, []string{"t2", "t3"}, names) // t1 must not pass for healthy
	same(t, []string{"t2/apply.log"}, r.Findings[0].Inputs)
}
