package web

import (
	"io/fs"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/tfgloss/tfgloss/internal/config"
	"github.com/tfgloss/tfgloss/internal/input"
	"github.com/tfgloss/tfgloss/internal/lists"
	"github.com/tfgloss/tfgloss/internal/pipeline"
)

// A root is a root module among the inputs.
type root struct {
	name string // its folder, as the inputs' names spell it
	tree fs.FS
	dir  string // in tree
}

// findRoots returns the modules that no other one calls.
func findRoots(inputs []input.Input) (roots []root) {
	seen, isCalled := map[string]bool{}, map[string]bool{}
	for _, in := range inputs {
		r := root{config.CleanPath(in.Folder), in.Tree, path.Dir(in.Member)}
		if in.Tree == nil || !config.IsModuleFile(in.Name) || seen[r.name] {
			continue
		}
		seen[r.name] = true
		c := config.New(r.tree, r.dir, "")
		if c.IsDownloaded(path.Base(in.Member)) || len(c.Files(".")) == 0 {
			continue
		}
		roots = append(roots, r)
		for _, dir := range c.ModuleDirs() {
			if dir != "." {
				isCalled[path.Join(r.name, dir)] = true
			}
		}
	}
	return lists.Where(roots, func(r root) bool { return !isCalled[r.name] })
}

// rootOfInputs returns the root that all the inputs belong to, whatever they hold, or nil.
func rootOfInputs(roots []root, inputs []input.Input) *root {
	var logs []string
	for _, in := range inputs {
		if !config.IsTerraformFile(in.Name) {
			logs = append(logs, in.Name)
		}
	}
	return rootOf(roots, logs, len(logs))
}

// rootOfFindings is like rootOfInputs, but passes over what had no finding, such as a README.
func rootOfFindings(roots []root, outcome *pipeline.Outcome) *root {
	var logs []string
	hasFinding := map[string]bool{}
	for _, found := range outcome.Report.Findings {
		for _, name := range found.Inputs {
			if !config.IsTerraformFile(name) && !hasFinding[name] {
				logs, hasFinding[name] = append(logs, name), true
			}
		}
	}
	runs := 0
	for _, run := range outcome.Runs {
		if hasFinding[run.Name] {
			runs++
		}
	}
	return rootOf(roots, logs, runs)
}

// rootOf returns the root that lies in the one folder of the logs. For a single run, the only root below that
// folder counts too. Any other may be another ticket's, which can well have resources of the same names.
func rootOf(roots []root, logs []string, runs int) *root {
	folder := "."
	for i, name := range logs {
		if i > 0 && ticketFolder(name) != folder {
			return nil
		}
		folder = ticketFolder(name)
	}
	if i := slices.IndexFunc(roots, func(r root) bool { return r.name == folder }); i >= 0 && len(logs) > 0 {
		return &roots[i]
	}
	below := lists.Where(roots, func(r root) bool { return folder == "." || strings.HasPrefix(r.name, folder+"/") })
	if len(below) == 1 && runs <= 1 {
		return &below[0]
	}
	return nil
}

// logFolder matches the name of a folder or a zip that only gathers logs, as GitHub's logs_123.zip does.
var logFolder = regexp.MustCompile(`^(?i)logs?(_\d+)?(\.zip)?$`)

func ticketFolder(log string) string {
	folder := path.Dir(log)
	if logFolder.MatchString(path.Base(folder)) {
		return path.Dir(folder)
	}
	return folder
}
