package pipeline

import (
	"path"
	"path/filepath"
	"slices"

	"github.com/tfgloss/tfgloss/internal/config"
	"github.com/tfgloss/tfgloss/internal/finding"
	"github.com/tfgloss/tfgloss/internal/input"
	"github.com/tfgloss/tfgloss/internal/lists"
	"github.com/tfgloss/tfgloss/internal/locate"
	"github.com/tfgloss/tfgloss/internal/logs"
	"github.com/tfgloss/tfgloss/internal/sensitive"
)

// This file finds the modules among the inputs of a replay, and checks each.

// maxLocated is how many of one module's resources get a snippet. The rest have their line in the evidence.
const maxLocated = 100

// A folder is the configuration files that the inputs have in one directory.
type folder struct {
	name   string
	inputs []*input.Input
	// After its check: the result, and the folders whose resources that went through.
	checked *run
	entered map[string]bool
}

// open reads the folder anew each time, since there may be too many to keep.
func (d *folder) open() *config.Config {
	in := d.inputs[0]
	if in.Tree != nil {
		return config.New(in.Tree, path.Dir(in.Member), "")
	}
	return config.Open(in.Folder)
}

// findFolders returns the modules among the inputs, and which inputs are part of a configuration.
// A file that does not parse is not, since it may be a paste under that name.
func findFolders(inputs []input.Input) (folders []*folder, isPart map[*input.Input]bool) {
	named, isPart := map[string]*folder{}, map[*input.Input]bool{}
	var variables []*input.Input
	for i := range inputs {
		switch in, name := &inputs[i], config.CleanPath(inputs[i].Folder); {
		case in.Tree == nil && !in.IsOnDisk():
		case config.IsVariableFile(in.Name):
			variables = append(variables, in)
		case config.IsModuleFile(in.Name):
			if named[name] == nil {
				named[name] = &folder{name: name}
				folders = append(folders, named[name])
			}
			named[name].inputs = append(named[name].inputs, in)
		}
	}
	for _, d := range folders {
		c := d.open()
		d.inputs = lists.Where(d.inputs, func(in *input.Input) bool { return c.HasFile(filepath.Base(in.Name)) })
		for _, in := range slices.Concat(d.inputs, variables) {
			isPart[in] = true
		}
		if variables = nil; c.IsDownloaded("main.tf") { // as in a zip of a working directory; only its caller knows its arguments
			d.inputs = nil
		}
	}
	return lists.Where(folders, func(d *folder) bool { return len(d.inputs) > 0 }), isPart
}

// learnFrom reads an input only for its secrets, which a log beside it may repeat.
func (r Replay) learnFrom(f *finisher, in *input.Input) error {
	text, err := in.Open(r.Progress)
	if err != nil {
		return err
	}
	defer text.Close()
	return logs.Read(text, in.Name, f.redactor.Learn)
}

// addChecks adds a run for each module that no other has gone through with its own arguments.
// Beside the output of its own ticket's command, it adds only what that does not show.
func (f *finisher) addChecks(runs []*run, folders []*folder) []*run {
	if len(folders) == 0 {
		return runs
	}
	others := slices.Clone(runs)
	for _, d := range folders {
		f.check(d)
	}
	for _, d := range folders {
		isCalled := slices.ContainsFunc(folders, func(caller *folder) bool { return caller.entered[d.name] && !d.entered[caller.name] && caller != d })
		near := lists.Where(others, d.checked.isNear)
		hasCommand, isShown := slices.ContainsFunc(near, func(r *run) bool { return r.content.isRun() }), placesOf(near)
		result := d.checked.result
		result.Findings = slices.DeleteFunc(result.Findings, func(found finding.Finding) bool { return len(found.Also) == 0 && isShown[placeOf(found)] })
		if !isCalled && (len(result.Findings) > 0 || !hasCommand) {
			runs = append(runs, d.checked)
		}
	}
	return runs
}

func placeOf(found finding.Finding) string { return found.Rule + " " + blockOf(found.Resource.Address) }

// placesOf returns the rules and blocks of the runs' findings.
func placesOf(runs []*run) map[string]bool {
	places := map[string]bool{}
	for _, found := range findingsOf(runs) {
		if found.Resource != nil && !found.IsElsewhere {
			places[placeOf(found)] = true
		}
	}
	return places
}

// check diagnoses a folder as a root module. The environment's variables are meant only for the user's own.
func (f *finisher) check(d *folder) {
	c := d.open()
	isOwn := f.nearest != nil && f.nearest.HasRootOf(c)
	var environ []string
	if isOwn {
		environ = f.Environ
	}
	isWanted := func(file *config.File) bool {
		return slices.ContainsFunc(d.inputs, func(in *input.Input) bool { return filepath.Base(in.Name) == file.Path })
	}
	live, seen := newLive(f, nil, 0), &survey{}
	d.entered = seen.addConfiguration(live, c, sensitive.New(c, environ), d.name, isWanted)
	d.checked = &run{names: []string{d.name}, folder: d.name, result: seen.conclude(live), content: content{configured: true}}
	d.checked.isModule, d.checked.isChosen, d.checked.declares = true, isOwn && f.config != nil, seen.isDeclared
	if len(d.inputs) == 1 {
		d.checked.names[0] = d.inputs[0].Name
	}
	var resources []*finding.Resource
	for i := range d.checked.result.Findings {
		found := &d.checked.result.Findings[i]
		found.IsElsewhere, resources = !isOwn, append(resources, found.Resource)
		for i := range found.Also {
			resources = append(resources, &found.Also[i])
		}
		for _, evidence := range found.Evidence {
			found.Inputs = append(found.Inputs, evidence.Source)
		}
		found.Inputs = distinct(found.Inputs)
	}
	if f.config != nil { // the report's paths begin there
		return
	}
	for _, r := range resources[:min(len(resources), maxLocated)] {
		if locate.Fill(c, r); r.File != "" {
			r.File = path.Join(d.name, r.File)
		}
	}
}

// configHome returns the folder of the configuration that the report points into, as the inputs' names spell it.
func (f *finisher) configHome(folders []*folder) string {
	if i := slices.IndexFunc(folders, func(d *folder) bool { return d.checked.isChosen }); i >= 0 {
		return folders[i].name
	}
	return config.CleanPath(f.ConfigDir)
}

// isUnderstood reports whether finding nothing in the runs is good news. A configuration
// does not make up for a file that was named, or looks like a log or a part of it, and could not be read.
func isUnderstood(runs []*run) bool {
	var hasConfiguration, lacksInput bool
	for _, r := range runs {
		switch {
		case slices.ContainsFunc(r.result.Notes, logs.LeavesUnread) || slices.Contains(r.result.Notes, noteNotAModule):
			lacksInput = lacksInput || r.isNamed() || config.IsModuleFile(r.names[0]) || slices.Contains([]string{".log", ".out", ".txt"}, filepath.Ext(r.names[0]))
		case r.content == content{configured: true}:
			hasConfiguration = true
		default:
			return true
		}
	}
	return hasConfiguration && !lacksInput
}

const noteNotAModule = "it was not checked as a configuration; `terraform validate` tells whether it is one"
