//go:build e2e

package e2e

import (
	"archive/zip"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/tfgloss/tfgloss/internal/finding"
	"github.com/tfgloss/tfgloss/internal/rules"
	"github.com/tfgloss/tfgloss/internal/testbed"
	"github.com/tfgloss/tfgloss/internal/web/page"
)

// This file compares the page with the command.

func testWebExamples(t *testing.T, tab *webTab) {
	for _, example := range page.Examples() {
		bed, args := testbed.New(t), []string{"tfgloss", "replay", "--format", "json", "--report", "fix.patch", fmt.Sprint("--drift=", example.Drift)}
		for name, text := range example.Files {
			bed.Write(name, text)
			args = append(args, name)
		}
		bed.Write("pasted.txt", example.Text)
		want := bed.Must(append(args, "pasted.txt")...).Stdout

		tab.clear()
		tab.click(fmt.Sprintf("[data-example=%q]", example.Name))
		tab.awaitReport()
		tab.report().is(`document.querySelectorAll(".finding").length`, 1)
		tab.same(example.Name, want, tab.download("report.json"))
		if patch := bed.Read("fix.patch"); patch != "" {
			tab.same(example.Name, patch, tab.download("fix.patch"))
		} else {
			tab.is(`document.querySelector('a[download="fix.patch"]').href`, "")
		}
	}

	// The last example has a configuration and --drift, neither of which is the user's.
	tab.click("#download")
	tab.click("#back")
	tab.paste(webError)
	tab.is(`[document.querySelector("#files").children.length, document.querySelector("#drift").checked]`, []any{0, false})
}

const (
	webSecret        = "plum-harbour-lantern"
	webConfiguration = `variable "label" { sensitive = true }

provider "google" {
  project = "shop-dev"
}

resource "google_pubsub_topic" "orders" {
  name   = "orders"
  labels = { team = var.label }
}
`
	webTicketLog = webError + "\nError: Error creating Queue: googleapi: Error 400: " + webSecret + " is not welcome here\n\n  with module.jobs.google_cloud_tasks_queue.this,\n"
)

// writeWebTicket writes a working directory, with a module that terraform init has downloaded.
func writeWebTicket(bed *testbed.Bed, dir string) {
	bed.Write(dir+"/main.tf", webConfiguration+"\nmodule \"jobs\" {\n  source = \"example/jobs/google\"\n}\n")
	bed.Write(dir+"/terraform.tfvars", `label = "`+webSecret+`"`+"\n")
	bed.Write(dir+"/.terraform/modules/modules.json", `{"Modules": [{"Key": "jobs", "Dir": ".terraform/modules/jobs"}]}`)
	bed.Write(dir+"/.terraform/modules/jobs/queue.tf", `resource "google_cloud_tasks_queue" "this" {}`+"\n")
	bed.Write(dir+"/apply.log", webTicketLog)
}

// writeHollow writes a large file that takes no room on the disk.
func writeHollow(t *testing.T, bed *testbed.Bed, name string) string {
	t.Helper()
	path := bed.Write(name, strings.Repeat("a line of a log\n", 100))
	if err := os.Truncate(path, 3_000_000_000); err != nil {
		t.Fatal(err)
	}
	return path
}

func testWebTicket(t *testing.T, tab *webTab) {
	bed := testbed.New(t)
	writeWebTicket(bed, "ticket")
	dir := filepath.Join(bed.Dir, "ticket")
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	tab.must(errors.Join(archive.AddFS(os.DirFS(bed.Dir)), archive.Close()))
	writeHollow(t, bed, "ticket/.terraform/providers/google")
	writeHollow(t, bed, "ticket/.git/objects/pack/all.pack")

	bed.Must("tfgloss", "replay", "--config-dir", "ticket", "--report", "fix.patch", "--report", "report.json", "--report", "report.md", "--report", "report.html", "ticket")
	bed.Must("tfgloss", "bundle", "--config-dir", "ticket", "-o", "bundle.json", "ticket")
	bed.Must("tfgloss", "bundle", "--config-dir", "ticket", "-o", "bundle-anonymized.json", "--anonymize", "ticket")
	version := strings.Fields(bed.Must("tfgloss", "--version").Stdout)[2]
	patch := strings.ReplaceAll(bed.Read("fix.patch"), "/ticket/main.tf", "/main.tf") // the page's paths lead from the root module
	hasTheCode := func(form string) {
		t.Helper()
		tab.same(form, patch, tab.download("fix.patch"))
		report := tab.download("report.json")
		if strings.Contains(report, webSecret) || !strings.Contains(report, "is not welcome") || !strings.Contains(report, `"file": ".terraform/modules/jobs/queue.tf"`) {
			t.Errorf("%s: want the error without its secret, and its place in the module:\n%s", form, report)
		}
	}

	tab.drop(dir)
	tab.diagnose()
	hasTheCode("a dropped folder")
	for _, name := range []string{"report.json", "report.md", "report.html", "bundle.json", "bundle-anonymized.json"} {
		tab.same(name, strings.ReplaceAll(bed.Read(name), version, "devel"), tab.download(name))
	}

	tab.clear()
	tab.do(chromedp.SetUploadFiles(chromedp.CSS("#file-picker"), []string{bed.WriteAside("ticket.zip", packed.String())}))
	tab.diagnose()
	hasTheCode("a chosen zip")

	tab.clear()
	tab.must(os.Remove(filepath.Join(dir, "apply.log")))
	tab.chooseFolder(dir)
	tab.paste(webTicketLog)
	tab.diagnose()
	hasTheCode("a chosen folder and a paste")
}

func testWebTickets(t *testing.T, tab *webTab) {
	bed := testbed.New(t)
	bed.Write("tickets/alpha/apply.log", webError)
	bed.Write("tickets/beta/main.tf", webConfiguration)
	isLocated := `document.body.textContent.includes("main.tf:7")`
	tab.drop(filepath.Join(bed.Dir, "tickets"))
	tab.diagnose()
	tab.report().is(isLocated, false)
	tab.report().is(`document.body.textContent.includes("choose one on the page")`, true)

	tab.do(chromedp.SendKeys(chromedp.CSS("#configuration"), "t"))
	tab.awaitReport()
	tab.is(`document.querySelector("#configuration").value`, "tickets/beta")
	tab.report().is(isLocated, true)
}

// testWebRuleExamples drops every example of every rule, as one folder without --drift and
// one with it. It then pastes a few of each alone.
func testWebRuleExamples(t *testing.T, tab *webTab) {
	set, err := rules.Builtin()
	tab.must(err)
	for _, drift := range []bool{false, true} {
		bed := testbed.New(t)
		var texts []string
		chosen := slices.DeleteFunc(slices.Clone(set.All()), func(r *rules.Rule) bool { return r.NeedsDrift() != drift })
		for _, rule := range chosen {
			for i, example := range rule.Examples {
				texts = append(texts, example.Input.Text)
				bed.Write(fmt.Sprintf("examples/%s-%d/example.txt", rule.ID(), i), example.Input.Text)
			}
		}
		compare := func(name string) (report finding.Report) {
			t.Helper()
			if drift {
				tab.click("#drift")
			}
			tab.click("#run") // so that both work at once
			want := bed.Must("tfgloss", "replay", "--format", "json", fmt.Sprint("--drift=", drift), name).Stdout
			tab.awaitReport()
			tab.same(name, want, tab.download("report.json"))
			tab.clear()
			tab.must(json.Unmarshal([]byte(want), &report))
			return report
		}

		tab.drop(filepath.Join(bed.Dir, "examples"))
		found := len(compare("examples").Findings)
		t.Logf("%d examples of %d rules give %d findings", len(texts), len(chosen), found)
		if found < len(chosen) {
			t.Errorf("%d rules give only %d findings", len(chosen), found)
		}
		for _, i := range rand.New(rand.NewPCG(1, 2)).Perm(len(texts))[:5] {
			bed.Write("pasted.txt", texts[i])
			tab.paste(texts[i])
			if len(compare("pasted.txt").Findings) == 0 {
				t.Errorf("no finding in %s", texts[i])
			}
		}
	}
}
