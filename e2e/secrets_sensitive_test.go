//go:build e2e

package e2e

import (
	"fmt"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/tidwall/gjson"

	"github.com/tfgloss/tfgloss/internal/testbed"
)

// newOrchard is a bed for testdata/sensitive. Its two errors quote what they refuse.
func newOrchard(t *testing.T, terraform string) (v *vault, program string) {
	v = &vault{Bed: testbed.New(t)}
	v.Copy("testdata/sensitive")
	channel := testbed.JSON(http.StatusOK, `{"name": "projects/orchard-test/notificationChannels/7", "type": "webhook_tokenauth"}`)
	v.Google.Handle("POST monitoring.googleapis.com/", channel)
	v.Google.Handle("GET monitoring.googleapis.com/", channel)
	v.Google.Handle("PUT pubsub.googleapis.com/", refuseValues(http.StatusForbidden, "PERMISSION_DENIED", "labels.@values"))
	v.Google.Handle("POST run.googleapis.com/", refuseValues(http.StatusBadRequest, "INVALID_ARGUMENT", "template.template.containers.0.args"))
	v.Install(terraform, testbed.GoogleProvider, testbed.RandomProvider)
	program = "terraform"
	if terraform == testbed.OpenTofu {
		program = "tofu"
	}
	v.Must(program, "-chdir=infra", "init")
	return v, program
}

// refuseValues answers with an error that quotes a list from the request, each flag without its name.
func refuseValues(status int, code, path string) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body)
		var values []string
		for _, value := range gjson.GetBytes(body, path).Array() {
			values = append(values, value.Str[strings.IndexByte(value.Str, '=')+1:])
		}
		testbed.GoogleError(status, code, fmt.Sprintf("The stand-in will not take %s from you.", strings.Join(values, " or ")))(w, r)
	}
}

// glossAndSearch runs a command that fails, and searches all that tfgloss writes about it.
func (v *vault) glossAndSearch(t *testing.T, flags []string, command ...string) testbed.Result {
	t.Helper()
	v.Env["GITHUB_STEP_SUMMARY"] = filepath.Join(v.Dir, "run.summary")
	run := v.Gloss(slices.Concat(flags, outputFlags("run"), []string{"--github", "--bundle", "run.bundle", "--"}, command)...)
	lines := strings.SplitAfter(run.Stderr, "\n")
	errors := strings.Join(slices.DeleteFunc(slices.Clone(lines), isFromTfgloss), "")
	if !strings.Contains(errors, planted) {
		t.Fatalf("no error quotes a secret: %v", run)
	}
	v.Write("console.txt", run.Stdout+errors)
	hints := slices.DeleteFunc(lines, func(line string) bool { return !isFromTfgloss(line) })
	v.search(t, "the hints and the step summary", testbed.Result{Stderr: strings.Join(hints, ""), Stdout: v.Read("run.summary")})
	v.searchFiles(t, "run")
	return run
}

// checkOrchard wants the two errors, with the values that Terraform does not hide.
func checkOrchard(t *testing.T, r testbed.Result) {
	t.Helper()
	var addresses []string
	for _, f := range r.Report.Findings {
		if f.Resource != nil {
			addresses = append(addresses, f.Resource.Address)
		}
	}
	slices.Sort(addresses)
	if want := []string{"google_cloud_run_v2_job.press", "google_pubsub_topic.harvest"}; !slices.Equal(addresses, want) || len(r.Report.Findings) != len(want) {
		t.Errorf("the findings are about %q: %s", addresses, r.JSON)
	}
	for _, text := range []string{"will not take --quietly or [redacted]", "pears", "orchard-test"} {
		if !strings.Contains(r.JSON, text) {
			t.Errorf("the report has lost %q: %s", text, r.JSON)
		}
	}
}

func TestSensitiveValuesStayHidden(t *testing.T) {
	t.Parallel()
	for _, capture := range []string{"proxy", "log"} {
		t.Run(capture, func(t *testing.T) {
			t.Parallel()
			v, _ := newOrchard(t, testbed.Terraform)
			if capture == "log" {
				v.Env["TF_LOG"], v.Env["TF_LOG_PATH"] = "DEBUG", filepath.Join(v.Dir, "debug.log")
			}
			checkOrchard(t, v.glossAndSearch(t, []string{"--capture", capture}, "terraform", "-chdir=infra", "apply", "-auto-approve", "-var-file=../prod.tfvars"))
			if capture != "log" {
				return
			}
			// The plan's marks are enough, and so is the configuration, even without the state.
			if err := os.Remove(filepath.Join(v.Dir, "infra", "terraform.tfstate")); err != nil {
				t.Fatal(err)
			}
			for _, inputs := range [][]string{{"debug.log", "console.txt"}, {"--config-dir", "infra", "debug.log"}} {
				replay := v.Replay(inputs...)
				checkOrchard(t, replay)
				v.search(t, fmt.Sprint("the report of ", inputs), replay)
				v.search(t, fmt.Sprint("the annotated ", inputs), v.Must(append([]string{"tfgloss", "replay", "--annotate"}, inputs...)...))
				v.Must(append([]string{"tfgloss", "bundle", "-o", "replay.bundle"}, inputs...)...)
				v.search(t, fmt.Sprint("the bundle of ", inputs), testbed.Result{Stdout: v.Read("replay.bundle")})
			}
		})
	}
}

// Applying a saved plan prints no plan, and takes no variables.
func TestASavedPlansValuesStayHidden(t *testing.T) {
	t.Parallel()
	for capture, terraform := range map[string]string{"proxy": testbed.OpenTofu, "log": testbed.Terraform} {
		t.Run(capture, func(t *testing.T) {
			t.Parallel()
			v, program := newOrchard(t, terraform)
			v.Must(program, "-chdir=infra", "plan", "-var-file=../prod.tfvars", "-out=saved")
			for _, name := range []string{"prod.tfvars", "infra/terraform.tfvars", "infra/seats.auto.tfvars.json", "infra/main.tf"} {
				if err := os.Remove(filepath.Join(v.Dir, name)); err != nil {
					t.Fatal(err)
				}
			}
			v.Write("infra/main.tf", "")
			saved := v.Read("infra/saved")
			checkOrchard(t, v.glossAndSearch(t, []string{"--capture", capture}, program, "-chdir=infra", "apply", "saved"))
			if v.Read("infra/saved") != saved || !strings.Contains(v.Read("infra/terraform.tfstate"), "notificationChannels/7") {
				t.Error("the plan has changed, or the state lacks what was created")
			}
		})
	}
}

// The cluster quotes each label that it refuses. Helm logs no call, so only the
// configuration and the state can tell that they are secret.
func TestSetSensitiveStaysHidden(t *testing.T) {
	t.Parallel()
	for name, flags := range map[string][]string{"proxy": {"--capture", "proxy", "--kube"}, "log": {"--capture", "log"}} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			v := &vault{Bed: testbed.New(t)}
			v.UseCluster(testbed.SharedCluster(t), testbed.Token)
			v.Write("chart/Chart.yaml", "{apiVersion: v2, name: press, version: 1.0.0}")
			v.Write("chart/templates/settings.yaml", `
apiVersion: v1
kind: ConfigMap
metadata:
  name: {{ .Release.Name }}
  labels: {seat: {{ .Values.seat | quote }}, salt: {{ .Values.salt | quote }}}`)
			v.Write("main.tf", `
variable "seat" { default = "planted seat" }
resource "random_password" "salt" {
  length  = 20
  special = false
}
resource "helm_release" "press" {
  name  = "press-`+name+`"
  chart = "./chart"
  set_sensitive = [
    { name = "seat", value = var.seat },
    { name = "salt", value = "planted ${random_password.salt.result}" },
  ]
}`)
			v.Init(testbed.Terraform, testbed.HelmProvider, testbed.RandomProvider)
			run := v.glossAndSearch(t, flags, "terraform", "apply", "-auto-approve")
			if !strings.Contains(run.JSON, `metadata.labels: Invalid value: \"[redacted]\"`) {
				t.Errorf("the report has lost the error: %s", run.JSON)
			}
		})
	}
}
