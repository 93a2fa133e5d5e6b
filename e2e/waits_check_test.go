//go:build e2e

package e2e

import (
	"encoding/json"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/tfgloss/tfgloss/internal/finding"
	"github.com/tfgloss/tfgloss/internal/testbed"
)

// A stall is what must be said of one resource whose wait fails.
type stall struct {
	rule string
	// words are in the advice. NS stands for the namespace.
	words []string
	// never is a text that must not be.
	never string
	// line begins the line of the resource's block that is pointed at. If it is empty, any line of the block will do.
	line string
	hint timing
}

// A timing says whether a hint comes while the program waits.
type timing int

const (
	inWait      timing = iota
	notInWait          // nothing is sure before the time-out
	maybeInWait        // the poll that shows the cause also ends the wait
)

// stalls holds a run's, by address. Nothing may be said of any other resource.
type stalls map[string]stall

// A waitBed is a bed with a configuration from testdata/waits.
type waitBed struct {
	*testbed.Bed
	namespace string
}

// together runs subtests all at once, whatever -parallel says, since they mostly wait.
func together(t *testing.T, subtests map[string]func(*testing.T)) {
	t.Parallel()
	var all sync.WaitGroup
	for name, subtest := range subtests {
		all.Go(func() { t.Run(name, subtest) })
	}
	all.Wait()
}

// newWaitBed also makes a namespace in the cluster.
func newWaitBed(t *testing.T, config, namespace string) waitBed {
	t.Helper()
	b := waitBed{testbed.New(t), namespace}
	b.Copy(filepath.Join("testdata", "waits", config))
	b.UseCluster(testbed.WorkingCluster(t), testbed.Token)
	b.Env["TF_VAR_namespace"], b.Env["TF_VAR_licence"] = namespace, planted+"-licence"
	b.Must("kubectl", "create", "namespace", namespace)
	t.Cleanup(func() { b.Must("kubectl", "delete", "namespace", namespace, "--wait=false") }) // its pods would keep the cluster busy
	testbed.Eventually(t, "the service account", func() bool { return b.Run(b.kubectl("get", "serviceaccount", "default")...).Code == 0 })
	return b
}

func (b waitBed) kubectl(args ...string) []string {
	return append([]string{"kubectl", "--namespace", b.namespace}, args...)
}

// startApply has the hints written as JSON lines, among Terraform's errors.
func (b waitBed) startApply(flags []string, terraformFlags ...string) *testbed.Process {
	return b.StartGloss(slices.Concat(flags, []string{"--log-format", "json", "--"}, applyCommand, []string{"-no-color", "-parallelism=30"}, terraformFlags)...)
}

// A logLine is a line of --log-format json.
type logLine struct {
	Event string
	finding.Finding
}

// splitStderr returns what tfgloss logged before the program's first error and after it, and the program's own lines.
func splitStderr(stderr string) (before, after []logLine, own string) {
	into := &before
	for line := range strings.Lines(stderr) {
		var logged logLine
		if json.Unmarshal([]byte(line), &logged) == nil {
			*into = append(*into, logged)
			continue
		}
		if own += line; strings.HasPrefix(line, "Error: ") {
			into = &after
		}
	}
	return before, after, own
}

// addresses lists the resources that a finding is about. It is one empty address if there is none, as under Helm itself.
func addresses(f finding.Finding) []string {
	if f.Resource == nil {
		return []string{""}
	}
	all := []string{f.Resource.Address}
	for _, r := range f.Also {
		all = append(all, r.Address)
	}
	return all
}

// verdicts lists "ADDRESS RULE" for each resource of each finding, sorted.
func verdicts(findings ...finding.Finding) (all []string) {
	for _, f := range findings {
		for _, address := range addresses(f) {
			all = append(all, address+" "+f.Rule)
		}
	}
	slices.Sort(all)
	return all
}

func (s stalls) verdicts() (all []string) {
	for _, address := range slices.Sorted(maps.Keys(s)) {
		all = append(all, address+" "+s[address].rule)
	}
	return all
}

func wantSame(t *testing.T, what string, got, want []string) {
	t.Helper()
	var lacking []string
	for _, verdict := range want {
		if i := slices.Index(got, verdict); i >= 0 {
			got = slices.Delete(got, i, i+1)
		} else {
			lacking = append(lacking, verdict)
		}
	}
	if len(got)+len(lacking) > 0 {
		t.Errorf("%s:\nunwanted: %q\nlacking:  %q", what, got, lacking)
	}
}

// wantLive checks the report of a failed run, and that each hint came once, before the error, and stood.
func (b waitBed) wantLive(t *testing.T, r testbed.Result, want stalls) {
	t.Helper()
	if r.Code != 1 {
		t.Errorf("got the exit status %d, want 1", r.Code)
	}
	b.wantReport(t, "live", r, want)

	before, after, own := splitStderr(r.Stderr)
	// Terraform prints its errors when all is over, but logs each at once. A hint that quotes one is late too.
	isError := func(e finding.Evidence) bool { return strings.Contains(own, "Error: "+strings.Split(e.Text, "\n")[0]) }
	var hinted []finding.Finding
	for _, l := range before {
		if l.Event == "hint" && !slices.ContainsFunc(l.Evidence, isError) {
			s := want[addresses(l.Finding)[0]]
			s.wantWords(t, "the hint", l.Finding, b.namespace)
			if s.hint != maybeInWait {
				hinted = append(hinted, l.Finding)
			}
		}
	}
	for _, f := range r.Report.Findings {
		if !slices.ContainsFunc(f.Evidence, isError) {
			t.Errorf("no error is folded into %s: %+v", verdicts(f), f.Evidence)
		}
	}
	early := maps.Clone(want)
	maps.DeleteFunc(early, func(_ string, s stall) bool { return s.hint != inWait })
	wantSame(t, "the hints during the wait", verdicts(hinted...), early.verdicts())
	for _, l := range slices.Concat(before, after) {
		if l.Event == "withdrawn" || l.Event == "cured" {
			t.Errorf("a hint of %s was %s", l.Rule, l.Event)
		}
	}
	if t.Failed() {
		t.Logf("the notes are %q, and the program said:\n%s", r.Report.Notes, own)
	}
}

// wantReport checks that each stall has one finding, and that nothing else has any: not even its time-out.
func (b waitBed) wantReport(t *testing.T, what string, r testbed.Result, want stalls) {
	t.Helper()
	wantSame(t, what, verdicts(r.Report.Findings...), want.verdicts())
	for _, f := range r.Report.Findings {
		address := addresses(f)[0]
		s := want[address]
		if s.rule != f.Rule {
			continue
		}
		s.wantWords(t, what, f, b.namespace)
		if f.Severity != finding.Error {
			t.Errorf("%s: %s has the severity %s", what, address, f.Severity)
		}
		if address == "" {
			continue
		}
		if block, line := b.lineAt(f.Resource.Line); block != strings.Split(address, "[")[0] || !strings.HasPrefix(line, s.line) {
			t.Errorf("%s: %s points at %q in %q, want %q", what, address, line, block, s.line)
		}
	}
}

func (s stall) wantWords(t *testing.T, what string, f finding.Finding, namespace string) {
	t.Helper()
	advice := fmt.Sprint(f.Title, "\n", f.Cause, "\n", f.Fix)
	for _, word := range s.words {
		if word = strings.ReplaceAll(word, "NS", namespace); !strings.Contains(advice, word) {
			t.Errorf("%s: the advice for %s lacks %q:\n%s", what, addresses(f)[0], word, advice)
		}
	}
	for _, word := range []string{s.never, "<NAMESPACE>", "<POD>", "<NAME>"} {
		if word != "" && strings.Contains(advice, word) {
			t.Errorf("%s: the advice for %s holds %q:\n%s", what, addresses(f)[0], word, advice)
		}
	}
}

// lineAt returns a line of main.tf with single spaces, and the address of the resource that holds it.
func (b waitBed) lineAt(number int) (block, line string) {
	for _, text := range strings.Split(b.Read("main.tf"), "\n")[:number] {
		words := strings.Fields(text)
		if line = strings.Join(words, " "); strings.HasPrefix(text, "resource ") {
			block = strings.ReplaceAll(words[1]+"."+words[2], `"`, "")
		}
	}
	return block, line
}

// wantBundle checks that run.bundle gives the run's diagnosis, and that nothing which tfgloss wrote holds a secret.
func (b waitBed) wantBundle(t *testing.T, live testbed.Result, want stalls) {
	t.Helper()
	replayed := b.Replay("--config-dir", ".", "run.bundle")
	b.wantReport(t, "the bundle", replayed, want)
	before, after, _ := splitStderr(live.Stderr)
	hints, _ := json.Marshal(slices.Concat(before, after))
	v := &vault{Bed: b.Bed}
	for what, text := range map[string]string{
		"the bundle": b.Read("run.bundle"), "the bundle's report": replayed.JSON, "the report": live.JSON, "the hints": string(hints),
	} {
		v.search(t, what, testbed.Result{Stdout: text})
	}
}

// saveLog has the next run keep its debug log.
func (b waitBed) saveLog() {
	b.Env["TF_LOG"], b.Env["TF_LOG_PATH"] = "DEBUG", filepath.Join(b.Dir, "debug.log")
}

// wantSavedLog checks a replay of that log with the run's console.
func (b waitBed) wantSavedLog(t *testing.T, live testbed.Result, want stalls) {
	t.Helper()
	_, _, own := splitStderr(live.Stderr)
	b.wantReport(t, "the saved log", b.Replay("--config-dir", ".", "debug.log", b.Write("console.txt", live.Stdout+own)), want)
}
