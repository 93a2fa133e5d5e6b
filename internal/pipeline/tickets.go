package pipeline

import (
	"cmp"
	"errors"
	"path/filepath"
	"slices"
	"strings"

	"github.com/tfgloss/tfgloss/internal/diagnose"
	"github.com/tfgloss/tfgloss/internal/finding"
	"github.com/tfgloss/tfgloss/internal/input"
	"github.com/tfgloss/tfgloss/internal/lists"
	"github.com/tfgloss/tfgloss/internal/logs"
)

// A ticket is a run, first, and then the configuration and other files that came with it.
// Two commands never share one: nothing in a folder proves that they are one customer's.
type ticket []*run

// isCommand reports whether a run tells of a command or a cluster, and not only comes with one that does.
func (r *run) isCommand() bool {
	isModule := r.input == nil && r.content == content{configured: true}
	return r.content.isRun() || r.content.listed || len(r.result.Findings) > 0 && !isModule
}

// findTickets joins each run that is no command to the only command of its archive or folder.
// Where there is no command at all, the folder is a ticket.
func findTickets(runs []*run) (tickets []ticket) {
	commandsIn := map[string][]int{}
	for _, r := range lists.Where(runs, (*run).isCommand) {
		for _, place := range r.places() {
			commandsIn[place] = append(commandsIn[place], len(tickets))
		}
		tickets = append(tickets, ticket{r})
	}
	for _, r := range lists.Where(runs, func(r *run) bool { return !r.isCommand() }) {
		places := r.places()
		if i := slices.IndexFunc(places, func(place string) bool { return len(commandsIn[place]) == 1 }); i >= 0 {
			only := commandsIn[places[i]][0]
			tickets[only] = append(tickets[only], r)
			continue
		}
		if commandsIn[places[0]] == nil {
			commandsIn[places[0]] = []int{len(tickets)}
		}
		tickets = append(tickets, ticket{r})
	}
	return tickets
}

// unreadRuns stand for the inputs that could not be opened, since their tickets need an answer too.
func unreadRuns(inputs []input.Input, failures []error) (runs []*run) {
	for i, err := range failures {
		if in := &inputs[i]; err != nil && !errors.Is(err, errOwnReport) {
			result := &diagnose.Result{Notes: []string{logs.Unrecognised}}
			runs = append(runs, &run{names: []string{in.Name}, folder: filepath.Dir(in.Name), archive: in.Archive, input: in, result: result})
		}
	}
	return runs
}

// places returns the run's folder, and its archive if it has one.
func (r *run) places() []string {
	if r.archive != "" {
		return []string{filepath.Clean(r.folder), r.archive + "\x00"}
	}
	return []string{filepath.Clean(r.folder)}
}

// isNear reports whether two runs may have come together. Those found in folders side by side are of two tickets.
func (r *run) isNear(other *run) bool {
	holds := func(outer, inner *run) bool {
		rest, isBelow := strings.CutPrefix(filepath.ToSlash(inner.folder), filepath.ToSlash(outer.folder))
		return outer.folder == "." || isBelow && (rest == "" || rest[0] == '/')
	}
	return r.isNamed() || other.isNamed() || r.archive != "" && r.archive == other.archive || holds(r, other) || holds(other, r)
}

// nameTickets tells each run the name of its ticket: the folder, if no other ticket lies in or below it, or else the first file.
func (f *finisher) nameTickets(tickets []ticket) []finding.Ticket {
	within := map[string]int{}
	for _, t := range tickets {
		for folder, below := filepath.Clean(t[0].folder), ""; folder != below; folder, below = filepath.Dir(folder), folder {
			within[folder]++
		}
	}
	named, taken := make([]finding.Ticket, len(tickets)), map[string]int{}
	for i, t := range tickets {
		name := t[0].names[0]
		if folder := filepath.Clean(t[0].folder); within[folder] == 1 && folder != "." {
			name = folder
		}
		name = f.redactor.Name(name)
		if taken[name]++; taken[name] > 1 { // redaction can make two alike
			name += strings.Repeat("'", taken[name]-1)
		}
		named[i] = finding.Ticket{Name: name, Unread: !isUnderstood(t)}
		for _, r := range t {
			r.ticket, named[i].Unread = name, named[i].Unread && len(r.result.Findings) == 0
			for _, input := range r.names {
				named[i].Inputs = append(named[i].Inputs, f.redactor.Name(input))
			}
		}
	}
	slices.SortFunc(named, func(a, b finding.Ticket) int { return cmp.Compare(a.Name, b.Name) })
	return named
}

// findingsOf returns copies of the runs' findings, each of which says whose it is.
func findingsOf(runs []*run) []finding.Finding {
	all := make([]finding.Finding, 0, len(runs))
	for _, r := range runs {
		for _, found := range r.result.Findings {
			if found.Runs, found.Anonymized, found.Ticket = 1, r.anonymized, r.ticket; found.Inputs == nil {
				found.Inputs = slices.Clone(r.names)
			}
			all = append(all, found)
		}
	}
	return all
}

// shownTickets leaves out the tickets whose findings the filters all hide, which would pass for healthy.
func shownTickets(tickets []finding.Ticket, all, shown []finding.Finding) []finding.Ticket {
	isHidden := map[string]bool{}
	for i := range all {
		isHidden[all[i].Ticket] = true
	}
	for i := range shown {
		isHidden[shown[i].Ticket] = false
	}
	return slices.DeleteFunc(tickets, func(t finding.Ticket) bool { return isHidden[t.Name] })
}

func distinct(names []string) []string { return slices.Compact(slices.Sorted(slices.Values(names))) }
