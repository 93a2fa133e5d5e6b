package patch

import (
	"bytes"
	"flag"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/hashicorp/hcl/v2/hclwrite"
	"github.com/rogpeppe/go-internal/txtar"
	"go.yaml.in/yaml/v3"

	"github.com/tfgloss/tfgloss/internal/config"
	"github.com/tfgloss/tfgloss/internal/event"
	"github.com/tfgloss/tfgloss/internal/finding"
	"github.com/tfgloss/tfgloss/internal/redact"
	"github.com/tfgloss/tfgloss/internal/sensitive"
)

var update = flag.Bool("update", false, "write each archive's want anew")

// A scenario is the comment of an archive. Its files are the configuration, but for "want".
type scenario struct {
	Dir      string   // of the root module
	From     string   // the working directory
	Command  []string // if none, the run's is not known
	Version  string
	Findings []struct {
		At    []string
		Edits []finding.Edit
		Else  []finding.Edit
	}
}

func parseScenario(t *testing.T, text string) (s scenario) {
	t.Helper()
	decoder := yaml.NewDecoder(strings.NewReader(text))
	decoder.KnownFields(true)
	if err := decoder.Decode(&s); err != nil {
		t.Fatal(err)
	}
	return s
}

func (s scenario) make(top string) (finding.Patch, []finding.Finding) {
	var findings []finding.Finding
	for _, f := range s.Findings {
		found := finding.Finding{Title: strings.TrimSpace(string(f.Edits[0].Op) + " " + f.Edits[0].Path), Resource: &finding.Resource{Address: f.At[0]}}
		found.Fix = []finding.Step{{Edits: f.Edits}, {Text: "advice"}, {Edits: f.Else}}
		found.Escalation.Versions = map[string]string{"terraform": s.Version}
		for _, also := range f.At[1:] {
			found.Also = append(found.Also, finding.Resource{Address: also})
		}
		findings = append(findings, found)
	}
	dir := filepath.Join(top, s.Dir)
	c := config.Open(dir)
	sources := sensitive.New(c, nil)
	sources.Observe(&event.Invocation{Args: s.Command})
	return Make(findings, Options{Config: c, Inputs: sources.Inputs(), ConfigDir: dir, WorkDir: filepath.Join(top, s.From), Redactor: redact.New()}), findings
}

func write(t *testing.T, top, name string, data []byte) {
	t.Helper()
	name = filepath.Join(top, name)
	if err := os.MkdirAll(filepath.Dir(name), 0o755); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(name, data, 0o644); err != nil {
		t.Fatal(err)
	}
}

func read(t *testing.T, top, name string) []byte {
	t.Helper()
	data, err := os.ReadFile(filepath.Join(top, name))
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func git(t *testing.T, dir, stdin string, args ...string) {
	t.Helper()
	cmd := exec.Command("git", args...)
	cmd.Dir, cmd.Stdin = dir, strings.NewReader(stdin)
	cmd.Env = []string{"GIT_CONFIG_NOSYSTEM=1", "GIT_CONFIG_GLOBAL=" + os.DevNull}
	if output, err := cmd.CombinedOutput(); err != nil {
		t.Fatalf("git %s: %v\n%s", args, err, output)
	}
}

func apply(t *testing.T, dir string, made finding.Patch) {
	t.Helper()
	git(t, dir, made.Text, strings.Fields(made.Command())[1:]...)
}

// TestArchives also applies each patch, with and without a repository above the working directory.
func TestArchives(t *testing.T) {
	names, _ := filepath.Glob("testdata/*.txtar")
	for _, name := range names {
		t.Run(strings.TrimSuffix(filepath.Base(name), ".txtar"), func(t *testing.T) {
			t.Parallel()
			archive := txtar.Parse(read(t, ".", name))
			s := parseScenario(t, string(archive.Comment))
			files, want := archive.Files[:len(archive.Files)-1], &archive.Files[len(archive.Files)-1]
			for _, inRepository := range []bool{false, true} {
				repository := t.TempDir()
				if inRepository {
					git(t, repository, "", "init", "--quiet")
				}
				top := filepath.Join(repository, "infra")
				for _, f := range files {
					write(t, top, f.Name, f.Data)
				}
				made, _ := s.make(top)
				got := made.Text
				if got == "" {
					got = strings.Join(made.LeftOut, "\n") + "\n"
				}
				if *update {
					want.Data = []byte(got)
					write(t, ".", name, txtar.Format(archive))
				}
				if diff := cmp.Diff(string(want.Data), got); diff != "" {
					t.Fatalf("(-want +got):\n%s", diff)
				}
				if made.Text == "" {
					return
				}
				apply(t, filepath.Join(top, s.From), made)
				for _, f := range files {
					if after := read(t, top, f.Name); isFormatted(f.Data) && !isFormatted(after) {
						t.Errorf("%s is no longer formatted:\n%s", f.Name, after)
					}
				}
				// Of two fixes that exclude each other, the second may have its turn now.
				if again, _ := s.make(top); again.Text != "" && !strings.Contains(made.Text, "another fix") {
					t.Errorf("there is more to patch:\n%s", again.Text)
				}
			}
		})
	}
}

func isFormatted(source []byte) bool { return bytes.Equal(source, hclwrite.Format(source)) }

func TestLayoutStays(t *testing.T) {
	s := parseScenario(t, `
findings:
- at: [google_container_cluster.a]
  edits: [{op: set, path: fleet.project, values: [p]}, {op: ignore, path: node_version}, {op: import, values: [a]}]`)
	const before = "resource \"google_container_cluster\" \"a\" { # ours\n\tname=\"a\"   \n\tfleet {}\n\tlifecycle { prevent_destroy=true }\n}"
	const after = "resource \"google_container_cluster\" \"a\" { # ours\n\tname=\"a\"   \n\tfleet {\n\t\tproject = \"p\"\n\t}\n" +
		"\tlifecycle {\n\t\tprevent_destroy=true\n\t\tignore_changes = [node_version]\n\t}\n}\n\n" +
		"# Remove this once it is applied. In another workspace it would import the same object.\nimport {\n\tto = google_container_cluster.a\n\tid = \"a\"\n}"
	crlf := func(text string) string { return strings.ReplaceAll(text, "\n", "\r\n") }
	for name, dress := range map[string]func(string) string{
		"no final newline": strings.Clone,
		"final newline":    func(text string) string { return text + "\n" },
		"CRLF":             func(text string) string { return crlf(text + "\n") },
		"CRLF, BOM":        func(text string) string { return "\uFEFF" + crlf(text) },
		"four spaces":      func(text string) string { return strings.ReplaceAll(text, "\t", "    ") },
		"formatted, CRLF":  func(text string) string { return crlf(string(hclwrite.Format([]byte(text + "\n")))) },
	} {
		t.Run(name, func(t *testing.T) {
			top := t.TempDir()
			write(t, top, `my "main" file.tf`, []byte(dress(before)))
			made, _ := s.make(top)
			apply(t, top, made)
			if diff := cmp.Diff(dress(after), string(read(t, top, `my "main" file.tf`))); diff != "" {
				t.Errorf("(-want +got):\n%s", diff)
			}
		})
	}
}

func TestMarksTheStepsThatItCarriesOut(t *testing.T) {
	top := t.TempDir()
	write(t, top, "main.tf", []byte("resource \"google_a\" \"a\" {\n  x = \"1\"\n  y = lower(\"Y\")\n  z = \"3\"\n}\n"))
	_, findings := parseScenario(t, `
findings:
- {at: [google_a.a], edits: [{op: set, path: x, values: ["2"]}], else: [{op: ignore, path: x}]}
- {at: [google_a.a], edits: [{op: set, path: x, values: ["2"]}], else: [{op: ignore, path: x}]}
- {at: [google_a.a], edits: [{op: set, path: y, values: ["2"]}], else: [{op: ignore, path: y}]}
- {at: [google_a.a], edits: [{op: set, path: z, values: ["3"]}], else: [{op: ignore, path: z}]}`).make(top)
	var got []int
	for _, found := range findings {
		got = append(got, slices.IndexFunc(found.Fix, func(s finding.Step) bool { return s.InPatch }))
	}
	if want := []int{0, 0, 2, -1}; !slices.Equal(got, want) {
		t.Errorf("marked steps %v, want %v", got, want)
	}
}

func TestLeavesLinksAndDataDirAlone(t *testing.T) {
	top := t.TempDir()
	t.Setenv("TF_DATA_DIR", "data")
	write(t, top, "shared.tf", []byte("resource \"google_a\" \"a\" {}\n"))
	write(t, top, "dev/main.tf", []byte("module \"m\" {\n  source = \"acme/m/google\"\n}\n"))
	write(t, top, "dev/data/modules/modules.json", []byte(`{"Modules": [{"Key": "m", "Dir": "data/modules/m"}]}`))
	write(t, top, "dev/data/modules/m/main.tf", []byte("resource \"google_a\" \"a\" {}\n"))
	if err := os.Symlink("../shared.tf", filepath.Join(top, "dev/shared.tf")); err != nil {
		t.Fatal(err)
	}
	got, _ := parseScenario(t, "{dir: dev, findings: [{at: [google_a.a, module.m.google_a.a], edits: [{op: ignore, path: x}]}]}").make(top)
	want := finding.Patch{LeftOut: []string{
		"google_a.a: shared.tf is reached by a symbolic link, so others may share it",
		"module.m.google_a.a: data/modules/m/main.tf is in a downloaded module",
	}}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}
