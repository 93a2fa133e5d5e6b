package web

import (
	"archive/zip"
	"bytes"
	"compress/gzip"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"golang.org/x/text/encoding/unicode"

	"github.com/tfgloss/tfgloss/internal/finding"
	"github.com/tfgloss/tfgloss/internal/rules"
	"github.com/tfgloss/tfgloss/internal/web/job"
)

const (
	failure       = "Error: Error creating Topic: googleapi: Error 403: Cloud Pub/Sub API has not been used in project shop-dev before or it is disabled.\n\n  with google_pubsub_topic.orders,\n"
	configuration = "provider \"google\" {\n  project = \"shop-dev\"\n}\n\nresource \"google_pubsub_topic\" \"orders\" {\n  name = \"orders\"\n}\n"
)

// texts holds files by their paths.
type texts map[string]string

func (x texts) files() (files []job.File) {
	for _, name := range slices.Sorted(maps.Keys(x)) {
		files = append(files, job.File{Path: name, Size: int64(len(x[name])), Content: strings.NewReader(x[name])})
	}
	return files
}

func (x texts) zipped(t *testing.T) string {
	t.Helper()
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	for _, file := range x.files() {
		w, err := archive.Create(file.Path)
		must(t, err)
		_, err = io.WriteString(w, x[file.Path])
		must(t, err)
	}
	must(t, archive.Close())
	return packed.String()
}

func gzipped(t *testing.T, text string) string {
	t.Helper()
	var packed bytes.Buffer
	w := gzip.NewWriter(&packed)
	_, err := io.WriteString(w, text)
	must(t, errors.Join(err, w.Close()))
	return packed.String()
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func diagnose(t *testing.T, r job.Request) (*job.Result, finding.Report) {
	t.Helper()
	set, err := rules.Builtin()
	must(t, err)
	result, err := Diagnose(set, r)
	must(t, err)
	var report finding.Report
	must(t, json.Unmarshal(result.Outputs[JSON], &report))
	return result, report
}

func TestATreeIsAFileSystem(t *testing.T) {
	tree, err := newTree(texts{"b/z.log": "z", "b/c/.y": "", "a": "text"}.files())
	must(t, err)
	must(t, fstest.TestFS(tree, "a", "b/z.log", "b/c/.y"))
	for _, bad := range []texts{{"../a": ""}, {"a": "", "a/b": ""}} {
		if _, err := newTree(bad.files()); err == nil {
			t.Errorf("%v makes a tree", bad)
		}
	}
}

func TestWhichConfigurationFindingsPointInto(t *testing.T) {
	const calls = "module \"m\" {\n  source = \"./m\"\n}\n"
	other := strings.ReplaceAll(failure, "Pub/Sub", "Tasks")
	for name, c := range map[string]struct {
		files        texts
		choice, want string
	}{
		"loose files":           {files: texts{"apply.log": failure, "main.tf": configuration, ".terraform.lock.hcl": ""}, want: "."},
		"a paste and a folder":  {files: texts{"pasted.txt": failure, "infra/main.tf": configuration + calls, "infra/m/main.tf": ""}, want: "infra"},
		"and other files":       {files: texts{"pasted.txt": failure, "repo/infra/main.tf": configuration, "repo/docs/README.md": "Hello."}, want: "repo/infra"},
		"a folder of logs":      {files: texts{"t/logs/apply.log": failure, "t/code/main.tf": configuration}, want: "t/code"},
		"one of two roots":      {files: texts{"dev/apply.log": failure, "dev/main.tf": configuration, "prod/main.tf": configuration}, want: "dev"},
		"a zip":                 {files: texts{"t.zip": texts{"apply.log": failure, "x/main.tf": configuration}.zipped(t)}, want: "t.zip/x"},
		"a zip from PowerShell": {files: texts{"t.zip": texts{`x\apply.log`: failure, `x\main.tf`: configuration}.zipped(t)}, want: "t.zip/x"},
		"a downloaded module":   {files: texts{"t.zip": texts{"apply.log": failure, "x/main.tf": configuration, "x/.terraform/modules/m/main.tf": ""}.zipped(t)}, want: "t.zip/x"},
		"a choice":              {files: texts{"pasted.txt": failure, "dev/main.tf": configuration, "prod/main.tf": configuration}, choice: "prod", want: "prod"},

		"the choice of none":       {files: texts{"apply.log": failure, "main.tf": configuration}, choice: job.NoConfiguration},
		"a paste and two roots":    {files: texts{"pasted.txt": failure, "dev/main.tf": configuration, "prod/main.tf": configuration}},
		"another ticket's":         {files: texts{"t/alpha/apply.log": failure, "t/beta/main.tf": configuration}},
		"another zip's":            {files: texts{"alpha.zip": texts{"apply.log": failure}.zipped(t), "beta.zip": texts{"main.tf": configuration}.zipped(t)}},
		"two tickets, one root":    {files: texts{"t/alpha/apply.log": failure, "t/beta/apply.log": other, "t/beta/main.tf": configuration}},
		"two runs above a root":    {files: texts{"t/alpha.log": failure, "t/beta.log": other, "t/beta/main.tf": configuration}},
		"a root above two tickets": {files: texts{"t/alpha/apply.log": failure, "t/beta/apply.log": other, "t/main.tf": configuration}},
	} {
		t.Run(name, func(t *testing.T) {
			result, report := diagnose(t, job.Request{Files: c.files.files(), Configuration: c.choice})
			isUsed := c.want != ""
			if isUsed && result.Configuration != c.want || !isUsed && result.Configuration != job.NoConfiguration {
				t.Errorf("used %q of %q", result.Configuration, result.Configurations)
			}
			if at := report.Findings[0].Resource; (at.File == "main.tf" && at.Line == 5) != isUsed {
				t.Errorf("the finding is at %+v", at)
			}
			if patch := result.Outputs[Patch]; bytes.Contains(patch, []byte("+++ b/main.tf")) != isUsed {
				t.Errorf("the patch is %q", patch)
			}
			if slices.Contains(report.Notes, noteUnlocated) != (!isUsed && c.choice == "") {
				t.Errorf("the notes are %q", report.Notes)
			}
		})
	}
}

func TestSensitiveValuesAreHiddenWhicheverConfigurationIsUsed(t *testing.T) {
	const secret = "plum-harbour-lantern"
	files := texts{
		"pasted.txt":   "Error: Error creating Topic: googleapi: Error 400: " + secret + " is not welcome\n\n  with google_pubsub_topic.orders,\n",
		"dev/main.tf":  `variable "label" { sensitive = true }`,
		"dev/a.tfvars": `label = "` + secret + `"`,
		"prod/main.tf": configuration,
	}
	for _, choice := range []string{"", "dev", "prod", job.NoConfiguration} {
		result, _ := diagnose(t, job.Request{Files: files.files(), Configuration: choice})
		for _, name := range []string{HTML, Markdown, JSON, Bundle, AnonymizedBundle} {
			if text := string(result.Outputs[name]); strings.Contains(text, secret) || !strings.Contains(text, "is not welcome") {
				t.Errorf("with %q, %s is:\n%.2000s", choice, name, text)
			}
		}
	}
}

func TestEachFormOfALogIsRead(t *testing.T) {
	wide, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(failure)
	must(t, err)
	first, _ := diagnose(t, job.Request{Files: texts{"log": failure}.files()})
	for _, c := range []struct{ form, content, project string }{
		{"gzip", gzipped(t, failure), "shop-dev"},
		{"UTF-16", wide, "shop-dev"},
		{"bundle", string(first.Outputs[Bundle]), "shop-dev"},
		{"anonymized bundle", string(first.Outputs[AnonymizedBundle]), "anon-001"},
	} {
		var read, total int64
		_, report := diagnose(t, job.Request{Files: texts{"log": c.content}.files(), Progress: func(r, of int64) { read, total = r, of }})
		if len(report.Findings) != 1 || !strings.Contains(report.Findings[0].Title, "is not enabled in "+c.project) {
			t.Errorf("%s gives %+v", c.form, report)
		}
		if size := int64(len(c.content)); read != size || total != size {
			t.Errorf("%s: progress ends at %d of %d, want %d", c.form, read, total, size)
		}
	}
}

// unreadable fails the test when it is read.
type unreadable struct{ t *testing.T }

func (u unreadable) ReadAt([]byte, int64) (int, error) {
	u.t.Error("a hidden file was read")
	return 0, io.EOF
}

func TestHiddenFilesAreNeitherReadNorCounted(t *testing.T) {
	files := texts{"t/apply.log": failure, "t/main.tf": configuration}.files()
	for i := range MaxFiles {
		files = append(files, job.File{Path: fmt.Sprint("t/.terraform/providers/", i), Size: MaxBytes, Content: unreadable{t}})
	}
	if _, report := diagnose(t, job.Request{Files: files}); len(report.Findings) != 1 {
		t.Errorf("got %+v", report)
	}
}

func TestWhatIsTooLargeIsRefused(t *testing.T) {
	megabyte := strings.Repeat("a line of a log\n", 1_000_000/16)
	packed := strings.Repeat(gzipped(t, megabyte), MaxBytes/1_000_000+1) // gzip files may be joined
	many, several := texts{}, texts{}
	for i := range MaxFiles + 1 {
		many[fmt.Sprint("t/", i)] = ""
	}
	for i := range MaxBytes/1_000_000 + 1 {
		several[fmt.Sprint("t/", i)] = megabyte
	}
	for name, files := range map[string][]job.File{
		"one file":            {{Path: "log", Size: MaxBytes + 1, Content: strings.NewReader("")}},
		"several together":    several.files(),
		"a gzip":              texts{"log.gz": packed}.files(),
		"a zip":               texts{"t.zip": texts{"a.gz": packed, "b.gz": packed}.zipped(t)}.files(),
		"many files":          many.files(),
		"many files in a zip": texts{"t.zip": many.zipped(t)}.files(),
	} {
		if _, err := listInputs(files); !errors.Is(err, job.ErrTooLarge) {
			t.Errorf("%s: got %v", name, err)
		}
	}
}
