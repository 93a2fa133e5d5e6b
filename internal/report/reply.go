package report

import (
	"cmp"
	"io"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	resourceaddress "github.com/tfgloss/tfgloss/internal/address"
	"github.com/tfgloss/tfgloss/internal/finding"
	"github.com/tfgloss/tfgloss/internal/lists"
	"github.com/tfgloss/tfgloss/internal/shell"
)

// This file writes the answer to a ticket, for someone who may not have tfgloss. It is plain
// text, with one line for each paragraph, since mail and ticket systems wrap lines themselves.

// maxReplied is how many findings a reply tells of in full.
const maxReplied = 5

const (
	askForOutput = "The whole output of the command, from its first line, and the output of `terraform version`."
	askForLog    = "A debug log, which holds the answers of the API that Terraform does not print. " +
		"Set these variables, and run the command again. If the trouble shows in the plan, `terraform plan` is enough; " +
		"never apply a plan that you doubt.\n\n" +
		"    export TF_LOG=DEBUG TF_LOG_PATH=debug.log\n\n" +
		"In PowerShell, that is `$env:TF_LOG='DEBUG'; $env:TF_LOG_PATH='debug.log'`."
	askForTrouble = "What you expected, and what happened instead. If a plan has a change that you do not want: which one, and whether you changed anything."
	askForGoodRun = "If this has worked before: what has changed since, and a debug log of a run that worked, if you have one."
	warnOfSecrets = "A debug log can hold passwords and keys, so please do not send it unread. With tfgloss, " +
		"`tfgloss bundle --anonymize -o ticket.json debug.log` makes a small copy without them; read that too before you send it."
)

var (
	toolInStep  = regexp.MustCompile("(?:^|[\\s`])tfgloss(?:[\\s,`]|$)")
	placeholder = regexp.MustCompile(`<[A-Z][A-Z_]*>`)
)

func writeReplies(w io.Writer, r *finding.Report) error {
	var replies []string
	for _, t := range ticketsOf(r) {
		if len(r.Tickets) > 1 {
			replies = append(replies, disableCICommands("==> "+oneLine(t.Name)+" <==\n"))
		}
		replies = append(replies, reply(t))
	}
	_, err := io.WriteString(w, strings.Join(replies, "\n"))
	return err
}

// A letter is a reply, as a list of paragraphs.
type letter []string

func (l *letter) add(paragraph string) {
	if paragraph = strings.TrimRight(visible(paragraph), " \n"); paragraph != "" {
		*l = append(*l, paragraph)
	}
}

// code adds lines that are to be copied as they stand.
func (l *letter) code(code string, canIndent bool) {
	if code = strings.Trim(code, "\n"); canIndent && code != "" {
		code = "    " + strings.ReplaceAll(code, "\n", "\n    ")
	}
	l.add(code)
}

// reply tells the cause and the fix of a ticket's findings, and what to capture for those whose cause is not known.
func reply(t finding.Ticket) string {
	findings := lists.Where(t.Findings, func(f *finding.Finding) bool { return !isTransient(f) })
	told := findings[:min(len(findings), maxReplied)]
	l := letter{"Hello,", replyOpening(t, len(findings))}
	for i, f := range told {
		if len(findings) > 1 {
			l.add("--- " + strconv.Itoa(i+1) + " of " + strconv.Itoa(len(findings)) + " ---")
		}
		l.finding(f)
	}
	if rest := findings[len(told):]; len(rest) > 0 {
		l.add("--- The others, in brief ---")
		var lines []string
		for _, f := range rest {
			lines = append(lines, "- "+oneLine(headline(f))+" ("+confidenceName(f.Confidence)+")")
		}
		l.add(strings.Join(firstFew(lines), "\n"))
	}
	if open := lists.Where(findings, needsCapture); len(open) > 0 || len(findings) == 0 {
		l.askFor(open)
	} else {
		l.add("If the trouble remains after that, please send us the new output.")
	}
	return disableCICommands(strings.Join(l, "\n\n") + "\n")
}

func replyOpening(t finding.Ticket, findings int) string {
	const thanks = "Thank you for what you sent. "
	switch {
	case t.Unread:
		return thanks + "We could not make out Terraform's output or a log in it."
	case findings == 0 && len(t.Findings) > 0:
		return thanks + "Some calls in it failed, but the run got past them, and we could not find another cause."
	case findings == 0:
		return thanks + "We could not find the cause in it."
	case findings > 1:
		return thanks + "We found " + strconv.Itoa(findings) + " things in it."
	}
	return thanks + "This is what we found."
}

func (l *letter) finding(f *finding.Finding) {
	lead := map[finding.Confidence]string{finding.Confirmed: "The cause: ", finding.Likely: "The likely cause: "}[f.Confidence]
	switch {
	case strings.HasSuffix(f.Title, " likely cause"):
		lead = ""
	case f.Severity != finding.Error && f.Confidence == finding.Confirmed:
		lead = "To be aware of: "
	case f.Severity != finding.Error:
		lead = "Worth a check: "
	case unexplained(f):
		lead = "We cannot yet tell the cause of this error: "
	}
	l.add(lead + oneLine(f.Title))
	l.add(strings.Join(whereLines(f), "\n"))
	if unexplained(f) {
		l.code(strings.Trim(failureText(f), "\n"), true)
	}
	l.add(f.Cause)
	l.fix(lists.Where(steps(f), func(s finding.Step) bool { return !needsTool(s) }))
	if f.Severity == finding.Error && f.Confidence == finding.Confirmed && !f.RetryHelps {
		l.add("Running it again unchanged will not help.")
	}
}

// needsTool reports whether a step is for someone who has tfgloss. A reply asks for a log in its place.
func needsTool(s finding.Step) bool { return toolInStep.MatchString(s.Text + "\n" + s.Command) }

// needsCapture reports whether to ask for more evidence of a finding.
func needsCapture(f *finding.Finding) bool {
	return unexplained(f) || slices.ContainsFunc(f.Fix, func(s finding.Step) bool {
		return needsTool(s) && !strings.HasPrefix(s.Command, "tfgloss explain ")
	})
}

func (l *letter) fix(fix []finding.Step) {
	if len(fix) == 0 {
		return
	}
	l.add("What to do:")
	example := ""
	for i, step := range fix {
		step.InPatch = false // the reader has no patch
		text := stepText(step)
		if rest, isAlternative := strings.CutPrefix(text, "Or "); isAlternative && i == 0 {
			text = "You can " + rest
		}
		if step.Destructive {
			text = "DESTRUCTIVE: read this step with care first. " + text
		}
		if len(fix) > 1 {
			text = strconv.Itoa(i+1) + ". " + text
		}
		l.add(text)
		l.code(step.HCL, true)
		l.code(step.Command, shell.CanIndent(step.Command))
		example = cmp.Or(example, placeholder.FindString(step.HCL+step.Command))
	}
	if example != "" {
		l.add("Put your own value in place of each name in angle brackets, such as " + example + ".")
	}
}

// whereLines name the resources and the lines of code.
func whereLines(f *finding.Finding) (lines []string) {
	if a := address(f); a != "" {
		lines = append(lines, "Resource: "+oneLine(strings.Join(firstFew(append([]string{a}, otherResources(f)...)), ", ")))
	}
	label := "Where: "
	for _, at := range codePlaces(f) {
		if slices.Contains(f.Inputs, filepath.FromSlash(at.File)) { // its folders are those in which the ticket is kept
			at.File = path.Base(at.File)
		}
		lines = append(lines, strings.TrimSuffix(label+oneLine(place(at.File, at.Line)+": "+at.Snippet), ":"))
		label = "Its value is set at: "
	}
	if text := valueSource(f); text != "" {
		lines = append(lines, oneLine(text))
	}
	return lines
}

// askFor asks only for what the ticket lacks.
func (l *letter) askFor(open []*finding.Finding) {
	lacksCall := len(open) == 0 || slices.ContainsFunc(open, func(f *finding.Finding) bool {
		return f.Count > 0 && (f.API == nil || f.API.Response == "")
	})
	items := []string{askForOutput}
	if lacksCall {
		items = append(items, askForLog)
	}
	var addresses []string
	for _, f := range open[:min(len(open), maxReplied)] {
		if a := address(f); a != "" && !slices.Contains(addresses, a) {
			addresses = append(addresses, a)
		}
		if query := f.Escalation.LoggingQuery; query != "" {
			items = append(items, "The entries, if any, that this query finds in Cloud Logging:\n\n    "+strings.ReplaceAll(query, "\n", "\n    "))
		}
	}
	if slices.ContainsFunc(open, isInCluster) {
		items = append(items, "What the cluster shows just after the failure, with the namespace in place of <NAMESPACE>:\n\n"+
			"    kubectl describe pods --namespace '<NAMESPACE>'\n    kubectl get events --namespace '<NAMESPACE>'")
	}
	if len(addresses) > 0 {
		items = append(items, "The configuration of "+oneLine(strings.Join(addresses, ", "))+", without its secrets.")
	}
	if len(open) > 0 {
		items = append(items, askForGoodRun)
	} else {
		items = slices.Insert(items, 0, askForTrouble)
	}
	l.add("To go further, please send us:")
	for i, item := range slices.Compact(items) {
		l.add(strconv.Itoa(i+1) + ". " + item)
	}
	l.add(warnOfSecrets)
}

func isInCluster(f *finding.Finding) bool {
	provider, _, _ := strings.Cut(resourceaddress.TypeOf(address(f)), "_")
	return slices.Contains([]string{"kubernetes", "kubectl", "helm"}, provider) || f.API != nil && (f.API.Format == "kubernetes" || f.API.Object != "")
}
