package pipeline

import (
	"path/filepath"
	"slices"

	"github.com/tfgloss/tfgloss/internal/event"
	"github.com/tfgloss/tfgloss/internal/finding"
)

// maxRivals is how many runs of one folder are tried for kubectl's output. More are no ticket.
const maxRivals = 16

// placeListings gives each file of kubectl's output to the run of its ticket.
// Those of a folder that have none become a group of their own.
func placeListings(f *finisher, groups []*group, listings []*run) []*group {
	var commands []*group
	commandsIn, archived := map[string][]*group{}, map[string][]*group{}
	for _, g := range groups {
		if g.log.content.isRun() {
			folder := filepath.Clean(g.log.folder)
			commands, commandsIn[folder] = append(commands, g), append(commandsIn[folder], g)
			if in := g.log.input; in != nil && in.Archive != "" {
				archived[in.Archive] = append(archived[in.Archive], g)
			}
		}
	}
	var folders []string
	listingsIn := map[string][]*run{}
	for _, r := range listings {
		folder := filepath.Clean(r.folder)
		if listingsIn[folder] == nil {
			folders = append(folders, folder)
		}
		listingsIn[folder] = append(listingsIn[folder], r)
	}
	for _, folder := range folders {
		files, rivals := listingsIn[folder], commandsIn[folder]
		if len(commands) == 1 && (files[0].isNamed() || commands[0].log.isNamed() && len(folders) == 1) {
			rivals = commands
		}
		switch {
		case len(rivals) == 1:
			rivals[0].listings, files = append(rivals[0].listings, files...), nil
		case len(rivals) == 0 && len(archived[files[0].input.Archive]) == 1: // here and below, the folder may be another ticket
			files = placeByNames(f, archived[files[0].input.Archive], files, byName)
		case len(rivals) == 0:
			files = placeByNames(f, commandsIn[filepath.Dir(folder)], files, byName)
		default:
			files = placeByNames(f, rivals, files, byElimination)
		}
		if len(files) > 0 {
			groups = append(groups, &group{listings: files})
		}
	}
	return groups
}

// A tie is how surely kubectl's output explains a run's time-out.
type tie int

const (
	untied tie = iota
	byElimination
	byName
)

// placeByNames gives each file to the one run that it is best tied to. It returns the others.
func placeByNames(f *finisher, rivals []*group, files []*run, least tie) (left []*run) {
	if len(rivals) == 0 || len(rivals) > maxRivals {
		return files
	}
	var chosen []*group
	var silent []*run // they explain nothing alone, but may add to the others
	for _, file := range files {
		var seen survey
		file.repeat(seen.add, true)
		ties := make([]tie, len(rivals))
		for i, g := range rivals {
			ties[i] = g.tieTo(f, seen.objects)
		}
		best := slices.Max(ties)
		switch i := slices.Index(ties, best); {
		case best == untied:
			silent = append(silent, file)
		case best < least || slices.Contains(ties[i+1:], best):
			left = append(left, file)
		default:
			rivals[i].listings, chosen = append(rivals[i].listings, file), append(chosen, rivals[i])
		}
	}
	if len(slices.Compact(chosen)) != 1 || len(left) > 0 {
		return append(left, silent...)
	}
	chosen[0].listings = append(chosen[0].listings, silent...)
	return nil
}

// tieTo diagnoses the group's findings again, with the objects in place of any that it has.
func (g *group) tieTo(f *finisher, objects []event.Object) tie {
	if len(objects) == 0 {
		return untied
	}
	live := newLive(f, nil, 0)
	seen := survey{objects: objects}
	var record []event.Event
	for _, r := range []*run{g.log, g.console} {
		if r != nil {
			record = append(record, r.result.Record...)
		}
	}
	for _, e := range seen.withListings(record) {
		live.diagnose(e)
	}
	result := live.conclude()
	isNamed := func(e event.Event) bool {
		status, ok := e.(*event.Status)
		return ok && status.Channel == event.Console && status.Address != "" && len(status.Obstacles) > 0
	}
	replacesTimeout := func(found finding.Finding) bool {
		return found.IsAboutWait() && len(found.FormerFingerprints) > 0 && found.Evidence[0].Source == objects[0].Source
	}
	switch {
	case slices.ContainsFunc(result.Record, isNamed):
		return byName
	case slices.ContainsFunc(result.Findings, replacesTimeout):
		return byElimination
	}
	return untied
}
