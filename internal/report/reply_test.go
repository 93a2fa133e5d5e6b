package report

import (
	"slices"
	"strings"
	"testing"

	"github.com/tfgloss/tfgloss/internal/finding"
)

func TestReply(t *testing.T) {
	known := func(confidence finding.Confidence, fix ...finding.Step) *finding.Finding {
		return &finding.Finding{Rule: "a-rule", Severity: finding.Error, Confidence: confidence, Title: "it is full", Fix: fix, Count: 1}
	}
	unknown := func(resource string, api *finding.API) *finding.Finding {
		return &finding.Finding{Severity: finding.Error, Confidence: finding.Unknown, Title: "it broke", Count: 1, Resource: &finding.Resource{Address: resource}, API: api}
	}
	cured := known(finding.Confirmed)
	cured.Severity, cured.RetryHelps = finding.Info, true
	for name, c := range map[string]struct {
		findings    []*finding.Finding
		says, lacks []string
	}{
		"a likely cause is not told as sure": {
			[]*finding.Finding{known(finding.Likely)},
			[]string{"The likely cause: it is full"}, []string{"will not help", "TF_LOG"},
		},
		"the reader has no patch and no rules": {
			[]*finding.Finding{known(finding.Likely, finding.Step{Text: "Empty it", InPatch: true}, finding.Step{Text: "Another rule fits", Command: "tfgloss explain b-rule"})},
			[]string{"\nEmpty it.\n"}, []string{"patch", "rule", "TF_LOG"},
		},
		"a step that needs tfgloss gives way to a request": {
			[]*finding.Finding{known(finding.Likely, finding.Step{Text: "Run it under tfgloss, to see"}, finding.Step{Text: "Or wait"})},
			[]string{"\nYou can wait.\n", "TF_LOG=DEBUG"}, []string{"to see"},
		},
		"a name that only holds the word": {
			[]*finding.Finding{known(finding.Confirmed, finding.Step{Text: "Look", Command: "gcloud projects describe tfgloss-demo"})},
			[]string{"describe tfgloss-demo"}, []string{"TF_LOG", "angle"},
		},
		"placeholders are pointed out": {
			[]*finding.Finding{known(finding.Confirmed, finding.Step{Text: "Look", Command: "gcloud projects describe '<PROJECT>'"})},
			[]string{"such as <PROJECT>."}, nil,
		},
		"a call that is at hand is not asked for": {
			[]*finding.Finding{unknown("google_tree.oak", &finding.API{Response: "{}"})},
			[]string{"cannot yet tell", "The configuration of google_tree.oak"}, []string{"TF_LOG", "kubectl"},
		},
		"a cluster is asked about": {
			[]*finding.Finding{unknown("module.a.helm_release.web", nil)},
			[]string{"kubectl get events", "TF_LOG=DEBUG"}, nil,
		},
		"a failure that did no harm": {
			[]*finding.Finding{cured},
			[]string{"the run got past them"}, []string{"it is full"},
		},
		"a title that has its own lead": {
			[]*finding.Finding{{Rule: "a-rule", Severity: finding.Error, Confidence: finding.Likely, Title: "zone is the likely cause"}},
			[]string{"\n\nzone is the likely cause\n"}, nil,
		},
		"finding nothing is no clean bill, and no reason to apply": {
			nil,
			[]string{"could not find the cause", "whether you changed anything", "`terraform plan` is enough"}, []string{"no fault", "terraform apply"},
		},
		"many findings": {
			slices.Repeat([]*finding.Finding{known(finding.Confirmed)}, 7),
			[]string{"5 of 7", "- it is full (confirmed)\n- it is full (confirmed)\n"}, []string{"6 of 7"},
		},
	} {
		t.Run(name, func(t *testing.T) {
			text := reply(finding.Ticket{Findings: c.findings})
			for _, words := range c.says {
				if !strings.Contains(text, words) {
					t.Errorf("it lacks %q:\n%s", words, text)
				}
			}
			for _, words := range c.lacks {
				if strings.Contains(text, words) {
					t.Errorf("it says %q:\n%s", words, text)
				}
			}
		})
	}
}
