package pipeline

import (
	"errors"
	"fmt"
	"io"
	"maps"
	"runtime"
	"slices"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/tfgloss/tfgloss/internal/bundle"
	"github.com/tfgloss/tfgloss/internal/config"
	"github.com/tfgloss/tfgloss/internal/correlate"
	"github.com/tfgloss/tfgloss/internal/diagnose"
	"github.com/tfgloss/tfgloss/internal/event"
	"github.com/tfgloss/tfgloss/internal/finding"
	"github.com/tfgloss/tfgloss/internal/input"
	"github.com/tfgloss/tfgloss/internal/logs"
	"github.com/tfgloss/tfgloss/internal/report"
	"github.com/tfgloss/tfgloss/internal/rules"
	"github.com/tfgloss/tfgloss/internal/triage"
)

// pasteTime is how long a pipe may stay open and still get only the report, with no hints before it.
const pasteTime = time.Second

var errOwnReport = errors.New("it is a report that tfgloss wrote; replay its log or a bundle")

// A Replay diagnoses saved logs.
type Replay struct {
	Options
	// Hint, if not nil, gets the findings of a pipe or a followed file as they arise.
	Hint func(*finding.Finding)
	// Progress, if not nil, is told of the bytes that are read, from several goroutines.
	Progress func(n int)

	separate bool // keep each run's own advice, rather than grouping by cause
}

// A run is the diagnosis of one input, or of all those that tell of one command.
type run struct {
	names      []string
	folder     string
	command    string       // of a joined run: which of its names has the command
	ticket     string       // its name, among several runs
	input      *input.Input // nil for a bundle's runs, and for a joined one
	result     *diagnose.Result
	success    correlate.Success
	content    content
	anonymized bool
	// kept stands for an input with kubectl's output that cannot be read again. It is nil for any other.
	kept []event.Event
	// isModule marks the check of a configuration's folder, and isChosen that of the one in ConfigDir.
	isModule, isChosen bool
	declares           map[string]bool // a module's resources, by their blocks
}

// Run reads the inputs, as many at once as there are cores. It fails only when none can be read.
func (r Replay) Run(inputs []input.Input) (*Outcome, error) {
	return r.run(newFinisher(r.Options), inputs)
}

func (r Replay) run(f *finisher, inputs []input.Input) (*Outcome, error) {
	runs := make([][]*run, len(inputs))
	failures := make([]error, len(inputs))
	folders, isConfiguration := findFolders(inputs)
	var group errgroup.Group
	group.SetLimit(runtime.GOMAXPROCS(0))
	for i := range inputs {
		group.Go(func() error {
			if in := &inputs[i]; isConfiguration[in] {
				failures[i] = r.learnFrom(f, in)
			} else {
				runs[i], failures[i] = r.read(f, in)
			}
			return nil
		})
	}
	_ = group.Wait() // each input has its own failure

	var notes noteList
	anyRead := slices.Contains(failures, nil)
	for i, err := range failures {
		if err != nil && !anyRead {
			return nil, fmt.Errorf("%s: %s", inputs[i].Name, f.redactor.Text(err.Error()))
		} else if err != nil {
			notes.add(inputs[i].Name, fmt.Sprintf("not read: %v", err))
		}
	}
	all := f.addChecks(joinRuns(f, slices.Concat(runs...)), folders)
	outcome := &Outcome{Redactor: f.redactor, Ties: map[string][]string{}}
	if len(all) == 1 { // several runs are compared denial by denial
		f.Filter.listDenials(all[0].result)
	}
	findings := findingsOf(all)
	var record []event.Event
	for _, run := range all {
		record = append(record, run.result.Record...)
		notes.addRun(run, len(findings) > 0)
		for rule, ties := range run.result.Ties {
			outcome.Ties[rule] = append(outcome.Ties[rule], ties...)
		}
	}
	count, forgotSome := len(all), slices.ContainsFunc(all, func(r *run) bool { return r.result.ForgotSome })
	understood := isUnderstood(all)
	f.learnSensitive(findings, record)
	var tickets []finding.Ticket
	if count > 1 && !r.separate { // only now can their names be redacted
		sorter := sortTickets(slices.Concat(all, unreadRuns(inputs, failures)))
		if f.config != nil {
			sorter.keepConfiguration(f.configHome(folders))
		}
		tickets = sorter.name(f.redactor.Name)
		findings = findingsOf(all)
	}
	for _, run := range all { // the last use of the runs, whose memory the report may then take
		outcome.Runs = append(outcome.Runs, bundle.Run{Name: run.names[0], Events: f.recordOf(run.result, run.success), Anonymized: run.anonymized})
	}
	made := f.patch(findings)
	outcome.Report = f.report(findings, notes.lines(len(inputs) > 1 || count > 1))
	if tickets != nil {
		outcome.Report.Tickets, outcome.Report.InputNotes = shownTickets(tickets, findings, outcome.Report.Findings), notes.parts(f.redactor)
		triage.Group(outcome.Report, f.Rules)
	}
	f.offer(outcome.Report, made, false)
	outcome.Report.Runs, outcome.Report.ForgotSome, outcome.Report.Unread = count, forgotSome, len(findings) == 0 && !understood
	return outcome, nil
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

func distinct(names []string) []string { return slices.Compact(slices.Sorted(slices.Values(names))) }

func (r Replay) read(f *finisher, in *input.Input) ([]*run, error) {
	text, err := in.Open(r.Progress)
	if err != nil {
		return nil, err
	}
	defer text.Close()
	if bundle.Is(text.Head()) {
		return r.readBundle(f, *in, text)
	}

	if report.IsOwn(text.Head()) {
		return nil, errOwnReport
	}

	var live *Live
	var seen survey
	if in.Endless && r.Hint != nil {
		live = newLive(f, r.Hint, pasteTime)
		err = logs.Stream(text, in.Name, func(e event.Event) {
			seen.add(e)
			live.add(e)
		})
	} else {
		live = newLive(f, nil, 0)
		err = logs.ReadFiltered(text, in.Name, func(e event.Event) bool {
			seen.add(e)
			return live.learn(e)
		}, live.diagnose)
	}
	if errors.Is(err, io.ErrUnexpectedEOF) {
		live.Note("the archive is cut off; what came before the cut was read")
	} else if err != nil {
		live.Note(fmt.Sprintf("only the start was read: %v", err))
	}
	if config.IsModuleFile(in.Name) && !seen.isRun() {
		live.Note(noteNotAModule)
	}
	live.drain()
	read := &run{names: []string{in.Name}, folder: in.Folder, input: in, content: seen.content}
	if seen.listed && !in.IsRereadable() {
		read.kept = seen.withListings(live.conclude().Record)
	}
	read.result, read.success = seen.conclude(live), live.success()
	return []*run{read}, nil
}

// compact drops what a replay has no use for, since it may hold thousands of results.
func compact(result *diagnose.Result) *diagnose.Result {
	result.Urgent = nil
	maps.DeleteFunc(result.Ties, func(_ string, ties []string) bool { return len(ties) == 0 })
	if len(result.Ties) == 0 {
		result.Ties = nil
	}
	return result
}

func (r Replay) readBundle(f *finisher, in input.Input, text io.Reader) ([]*run, error) {
	saved, err := bundle.Read(text)
	if err != nil {
		return nil, err
	}
	runs := make([]*run, len(saved))
	for i, s := range saved {
		diagnoser := r.newDiagnoser()
		for _, e := range s.Events {
			f.learn(e)
			diagnoser.Add(e)
		}
		name := in.Name
		if len(saved) > 1 {
			name += "/" + s.Name
		}
		runs[i] = &run{names: []string{name}, folder: name, result: diagnoser.Conclude(), success: r.successOf(diagnoser), content: content{commanded: true}, anonymized: s.Anonymized}
	}
	return runs, nil
}

// Text diagnoses one input that is held in memory.
func Text(set *rules.Set, text string) (*Outcome, error) {
	return Replay{Options: Options{Rules: set}}.Run([]input.Input{input.FromText("example", text)})
}

// Example is [Text] for one of a rule's examples or near misses.
func Example(set *rules.Set, rule *rules.Rule, text string) (*Outcome, error) {
	return Replay{Options: Options{Rules: set, Drift: rule.NeedsDrift()}}.Run([]input.Input{input.FromText("example", text)})
}
