package pipeline

import (
	"cmp"
	"errors"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/tfgloss/tfgloss/internal/diagnose"
	"github.com/tfgloss/tfgloss/internal/finding"
	"github.com/tfgloss/tfgloss/internal/input"
	"github.com/tfgloss/tfgloss/internal/lists"
	"github.com/tfgloss/tfgloss/internal/logs"
)

// This file tells which of a replay's runs are one customer's. An archive counts as a folder.

// A ticket is a run, first, and then the configuration and other files that came with it.
// Two commands never share one: nothing in a folder proves that they are one customer's.
type ticket []*run

// A ticketSorter sorts runs into tickets.
type ticketSorter struct {
	tickets []ticket
	top     string           // the folder that holds every run
	within  map[string][]int // the tickets in or below each folder
}

func sortTickets(runs []*run) *ticketSorter {
	s := &ticketSorter{top: sharedFolder(runs), within: map[string][]int{}}
	for _, r := range lists.Where(runs, (*run).isCommand) {
		s.open(r)
	}
	others := lists.Where(runs, func(r *run) bool { return !r.isCommand() })
	slices.SortStableFunc(others, func(a, b *run) int { // what has findings, and lies highest, may take in the rest
		return cmp.Or(min(len(b.result.Findings), 1)-min(len(a.result.Findings), 1), len(a.place())-len(b.place()))
	})
	for _, r := range others {
		s.attach(r)
	}
	return s
}

func (s *ticketSorter) open(r *run) {
	for _, folder := range foldersAbove(r.place()) {
		s.within[folder] = append(s.within[folder], len(s.tickets))
	}
	s.tickets = append(s.tickets, ticket{r})
}

// attach gives a run that is no command to the only ticket near it. In doubt it gets its own.
func (s *ticketSorter) attach(r *run) {
	folder := s.nearestWithTickets(r.place())
	near, isOwnFolder := s.within[folder], folder != s.top
	hasFindings := len(r.result.Findings) > 0
	if len(near) == 1 {
		t := &s.tickets[near[0]]
		isAbove := (*t)[0].place() == folder
		belongs := isAbove || isOwnFolder
		if hasFindings { // which would be told to the wrong customer
			belongs = isAbove && (isOwnFolder || r.isChosen || r.declaresResourceOf((*t)[0]))
		}
		if belongs {
			*t = append(*t, r)
			return
		}
	}
	if isStray := !hasFindings && isOwnFolder && len(near) > 1 && len(near) <= maxSequence; !isStray { // as a mail beside two attempts
		s.open(r)
	}
}

// nearestWithTickets returns the folder, or else the nearest above it, that holds a ticket. Failing that it is the top.
func (s *ticketSorter) nearestWithTickets(folder string) string {
	for _, above := range foldersAbove(folder) {
		if len(s.within[above]) > 0 || above == s.top {
			return above
		}
	}
	return s.top
}

// keepConfiguration keeps a configuration that shares a folder with some commands from locating the findings of the others.
func (s *ticketSorter) keepConfiguration(home string) {
	hasCommand := func(folder string) bool {
		return slices.ContainsFunc(s.within[folder], func(i int) bool { return s.tickets[i][0].isCommand() })
	}
	folder := cmp.Or(lists.Where(foldersAbove(home), hasCommand)...)
	if folder == "" || holds(folder, s.top) {
		return
	}
	for _, r := range slices.Concat(s.tickets...) {
		for i := 0; !holds(folder, r.place()) && i < len(r.result.Findings); i++ {
			r.result.Findings[i].IsElsewhere = true
		}
	}
}

// name tells each run the name of its ticket: the folder, if no other ticket lies in or below it, or else the first run's file.
func (s *ticketSorter) name(redact func(string) string) []finding.Ticket {
	named, taken := make([]finding.Ticket, len(s.tickets)), map[string]int{}
	for i, t := range s.tickets {
		name := cmp.Or(t[0].command, t[0].names[0])
		if folder := sharedFolder(t); len(s.within[folder]) == 1 && folder != "." {
			name = filepath.FromSlash(folder)
		}
		name = redact(name)
		if taken[name]++; taken[name] > 1 { // redaction can make two alike
			name += strings.Repeat("'", taken[name]-1)
		}
		named[i] = finding.Ticket{Name: name, Unread: !isUnderstood(t)}
		for _, r := range t {
			r.ticket, named[i].Unread = name, named[i].Unread && len(r.result.Findings) == 0
			for _, input := range r.names {
				named[i].Inputs = append(named[i].Inputs, redact(input))
			}
		}
	}
	slices.SortFunc(named, func(a, b finding.Ticket) int { return cmp.Compare(a.Name, b.Name) })
	return named
}

// isCommand reports whether a run tells of a command or a cluster, and not only comes with one that does.
func (r *run) isCommand() bool {
	return r.content.isRun() || r.content.listed || len(r.result.Findings) > 0 && !r.isModule
}

// declaresResourceOf reports whether a module has a resource that another run's findings are about.
func (r *run) declaresResourceOf(other *run) bool {
	return slices.ContainsFunc(other.result.Findings, func(f finding.Finding) bool { return f.Resource != nil && r.declares[blockOf(f.Resource.Address)] })
}

// isNear reports whether two runs may have come together. Those found in folders side by side are of two tickets.
func (r *run) isNear(other *run) bool {
	return r.isNamed() || other.isNamed() || holds(r.place(), other.place()) || holds(other.place(), r.place())
}

// place is the run's folder, with slashes.
func (r *run) place() string { return path.Clean(filepath.ToSlash(r.folder)) }

// holds reports whether one folder is another, or lies above it.
func holds(outer, inner string) bool {
	rest, isBelow := strings.CutPrefix(inner, outer)
	return outer == "." || isBelow && (rest == "" || rest[0] == '/' || outer == "/")
}

// foldersAbove returns a folder, and then each that holds it.
func foldersAbove(folder string) []string {
	if above := path.Dir(folder); above != folder {
		return append([]string{folder}, foldersAbove(above)...)
	}
	return []string{folder}
}

// sharedFolder returns the deepest folder that holds all the runs.
func sharedFolder(runs []*run) string {
	for _, folder := range foldersAbove(runs[0].place()) {
		if !slices.ContainsFunc(runs, func(r *run) bool { return !holds(folder, r.place()) }) {
			return folder
		}
	}
	return "."
}

// unreadRuns stand for the inputs that could not be opened, since their tickets need an answer too.
func unreadRuns(inputs []input.Input, failures []error) (runs []*run) {
	for i, err := range failures {
		if in := &inputs[i]; err != nil && !errors.Is(err, errOwnReport) {
			result := &diagnose.Result{Notes: []string{logs.Unrecognised}}
			runs = append(runs, &run{names: []string{in.Name}, folder: filepath.Dir(in.Name), input: in, result: result})
		}
	}
	return runs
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
