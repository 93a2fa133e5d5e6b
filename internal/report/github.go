package report

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/tfgloss/tfgloss/internal/finding"
)

const (
	// maxStepSummary is GitHub's limit for one step. It drops a larger summary whole.
	maxStepSummary = 1 << 20
	// maxAnnotations is how many annotations of each level GitHub shows for one step.
	maxAnnotations = 10
)

// GitHub writes a workflow annotation for each finding, and appends the report
// to the step summary at summaryPath unless that is empty. A report with no
// findings and no notes leaves both alone.
func GitHub(annotations io.Writer, summaryPath string, r *finding.Report) error {
	var b strings.Builder
	written := map[finding.Severity][]string{}
	for _, f := range r.Versions() {
		if len(written[f.Severity]) == maxAnnotations {
			continue
		}
		if text := annotation(f, r.ConfigDir); !slices.Contains(written[f.Severity], text) { // several runs may say the same
			written[f.Severity] = append(written[f.Severity], text)
			b.WriteString(text)
		}
	}
	_, err := io.WriteString(annotations, b.String())
	if summaryPath != "" && len(r.Findings)+len(r.Notes) > 0 {
		if summaryErr := appendSummary(summaryPath, r); summaryErr != nil {
			err = errors.Join(err, fmt.Errorf("cannot write the step summary: %w", summaryErr))
		}
	}
	return err
}

var (
	annotationMessage  = strings.NewReplacer("%", "%25", "\n", "%0A")
	annotationProperty = strings.NewReplacer("%", "%25", ":", "%3A", ",", "%2C")
)

func annotation(f *finding.Finding, configDir string) string {
	level := "error"
	switch f.Severity {
	case finding.Warning:
		level = "warning"
	case finding.Info:
		level = "notice"
	}
	properties := "title=" + annotationProperty.Replace(disableCICommands(oneLine(headline(f))))
	if r := f.Resource; r != nil && r.File != "" {
		properties += ",file=" + annotationProperty.Replace(disableCICommands(oneLine(repositoryPath(configDir, r.File))))
		if r.Line > 0 {
			properties += fmt.Sprintf(",line=%d", r.Line)
		}
	}
	return "::" + level + " " + properties + "::" + annotationMessage.Replace(disableCICommands(plainAdvice(f))) + "\n"
}

// repositoryPath returns the path of a file in dir from the root of the
// checkout, which is how code hosts find it. Outside GitHub Actions that root is
// taken to be the current directory. A file outside the root keeps its name.
func repositoryPath(dir, file string) string {
	path := file
	if !filepath.IsAbs(file) {
		path = filepath.Join(dir, file)
	}
	root, rootErr := filepath.Abs(os.Getenv("GITHUB_WORKSPACE"))
	path, pathErr := filepath.Abs(path)
	if relative, err := filepath.Rel(root, path); errors.Join(rootErr, pathErr, err) == nil && filepath.IsLocal(relative) {
		file = relative
	}
	return filepath.ToSlash(file)
}

// plainAdvice is a finding's failure, cause and fix, for a viewer that wraps lines itself.
func plainAdvice(f *finding.Finding) string {
	var blocks []string
	add := func(text string) {
		if text = strings.Trim(visible(text), "\n"); text != "" {
			blocks = append(blocks, text)
		}
	}
	add(cause(f))
	add(failureText(f))
	for i, at := range codePlaces(f) {
		if i > 0 { // the annotation stands at the first
			add("The value is set at " + place(at.File, at.Line) + ".")
		}
	}
	add(valueSource(f))
	for _, step := range steps(f) {
		label := "Fix: "
		if step.Destructive {
			label = "Fix (destructive): "
		}
		add(label + stepText(step))
		add(step.HCL)
		add(step.Command)
	}
	add(strings.Join(tags(f), " · "))
	return strings.Join(blocks, "\n\n")
}

func appendSummary(path string, r *finding.Report) (err error) {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_APPEND|os.O_CREATE, 0o600)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, file.Close()) }()
	info, err := file.Stat()
	if err != nil {
		return err
	}
	_, err = file.WriteString(stepSummary(r, maxStepSummary-int(info.Size())))
	return err
}

// stepSummary returns as many whole sections of the Markdown report as fit in room bytes.
func stepSummary(r *finding.Report, room int) string {
	const leftOut = "\nGitHub limits the size of a summary, so this one leaves out %s.\n"
	var b strings.Builder
	sections := markdownSections(r)
	for i, section := range sections {
		if b.Len()+len(section)+2*len(leftOut) > room {
			if i > 0 {
				fmt.Fprintf(&b, leftOut, plural(len(sections)-i, "finding"))
			}
			break
		}
		b.WriteString("\n" + section)
	}
	return b.String()
}
