package report

import (
	"fmt"
	"io"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/tfgloss/tfgloss/internal/finding"
)

func writeMarkdown(w io.Writer, r *finding.Report) error {
	_, err := io.WriteString(w, strings.Join(markdownSections(r), "\n"))
	return err
}

// markdownSections returns the report's head, and then a section for each finding.
func markdownSections(r *finding.Report) []string {
	var head markdown
	head.block("## tfgloss: " + tally(r))
	for _, note := range r.Notes {
		head.block("> **Note:** " + markdownText(note))
	}
	if len(r.Tickets) > 1 {
		head.tickets(r.Tickets)
	}
	if len(r.Kinds) > 0 && len(r.Findings) > 1 {
		head.ranking(r.Kinds)
	}
	sections := []string{head.String()}
	explained, unknown := splitByExplained(r)
	for i, group := range slices.Concat(explained, unknown) {
		var m markdown
		if i == len(explained) {
			m.block("## " + unknownHeading)
		}
		versions, level := group.Versions(), "### "
		if len(versions) > 1 {
			m.block(level + markdownText(group.Title))
			m.block("One cause, " + frequency(group) + ". Each run's own version follows.")
			level = "#### "
		}
		for _, f := range versions {
			m.finding(level, f)
			sections, m = append(sections, m.String()), nil
		}
	}
	return sections
}

// markdownFinding returns one run's finding.
func markdownFinding(f *finding.Finding) string {
	var m markdown
	m.finding("### ", f)
	return m.String()
}

// markdownTicket returns one ticket's findings, and nothing of any other.
func markdownTicket(t finding.Ticket) string {
	var m markdown
	m.block(strings.TrimSuffix("## tfgloss: "+codeSpan(t.Name), " "))
	if len(t.Findings) == 0 {
		m.block(rowOf(t).Cause)
	}
	for _, f := range t.Findings {
		m.finding("### ", f)
	}
	return m.String()
}

// A markdown is a document, as a list of blocks.
type markdown []string

func (m *markdown) block(text string) {
	if text != "" {
		*m = append(*m, text)
	}
}

func (m *markdown) String() string { return disableCICommands(strings.Join(*m, "\n\n") + "\n") }

// cell keeps a bar from ending a table's cell, as it would even inside a code span.
func cell(text string) string { return markdownText(strings.ReplaceAll(text, "|", "¦")) }

func (m *markdown) tickets(tickets []finding.Ticket) {
	rows := []string{"| Ticket | Cause | Confidence | Whose move |", "|---|---|---|---|"}
	for _, t := range tickets {
		row := rowOf(t)
		rows = append(rows, "| "+strings.Join([]string{cell(t.Name), cell(row.causeAndMore()), cell(row.Confidence), cell(row.Move)}, " | ")+" |")
	}
	m.block(strings.Join(rows, "\n"))
}

func (m *markdown) ranking(kinds []finding.Kind) {
	const maxRows = 25
	rows := []string{"| Runs | Count | Kind of cause | Severity |", "|--:|--:|---|---|"}
	for _, kind := range kinds[:min(len(kinds), maxRows)] {
		rows = append(rows, fmt.Sprintf("| %d | %d | %s | %s |", kind.Runs, kind.Count, cell(kind.Title), cell(string(kind.Severity))))
	}
	m.block(strings.Join(rows, "\n"))
	if len(kinds) > maxRows {
		m.block("The table leaves out " + plural(len(kinds)-maxRows, "more kind") + ".")
	}
}

func (m *markdown) finding(level string, f *finding.Finding) {
	title := markdownText(f.Title)
	if headline(f) != f.Title {
		title = codeSpan(address(f)) + ": " + title
	}
	m.block(level + title)
	grades := []string{"**" + markdownText(string(f.Severity)) + "**", markdownText(string(f.Confidence)) + " cause"}
	if f.Rule != "" {
		grades = append(grades, codeSpan(f.Rule))
	}
	if text := ownerAndRetry(f); text != "" {
		grades = append(grades, "owner: "+markdownText(text))
	}
	if f.Ticket != "" {
		grades = append(grades, "ticket: "+codeSpan(f.Ticket))
	}
	m.block(strings.Join(grades, " · "))
	m.block(fenced("text", failureText(f)))
	lead := "At "
	for _, at := range codePlaces(f) {
		m.block(lead + codeSpan(place(at.File, at.Line)))
		m.block(fenced("hcl", at.Snippet))
		lead = "Set at "
	}
	m.block(markdownText(valueSource(f)))
	m.advice(f)
	m.details(f)
}

// failureText is the failed call and what the server said, a line each.
func failureText(f *finding.Finding) string {
	var lines []string
	if f.API != nil {
		lines = append(lines, oneLine(call(f.API)))
	}
	for _, text := range labelled(serverDetails(f)) {
		lines = append(lines, oneLine(text))
	}
	return strings.Join(append(lines, rawError(f)), "\n")
}

func (m *markdown) advice(f *finding.Finding) {
	if text := cause(f); text != "" {
		m.block("**Cause.** " + markdownText(text))
	}
	for i, step := range steps(f) {
		label := "**Fix.** "
		if len(steps(f)) > 1 {
			label = "**Fix " + strconv.Itoa(i+1) + ".** "
		}
		if step.Destructive {
			label += "⚠️ **Destructive.** "
		}
		m.block(label + markdownText(stepText(step)))
		m.block(fenced("hcl", step.HCL))
		m.block(fenced("sh", step.Command))
	}
	for _, line := range otherSuspects(f) {
		m.block("**Check.** " + markdownText(line))
	}
	if len(f.Sent) > 0 {
		m.block("**Sent.** " + markdownText(nothingStandsOut(f)))
		m.block(fenced("hcl", sentText(f)))
	}
}

func (m *markdown) details(f *finding.Finding) {
	const maxItems = 20
	manyRuns := f.Ticket != ""
	var items []string
	add := func(name string, values ...string) {
		var spans []string
		for _, v := range values[:min(len(values), maxItems)] {
			spans = append(spans, codeSpan(v))
		}
		if len(values) > maxItems {
			spans = append(spans, fmt.Sprintf("and %d more", len(values)-maxItems))
		}
		if len(spans) > 0 {
			if !plainName.MatchString(name) { // it could start a block of its own
				name = codeSpan(name)
			}
			items = append(items, "- "+name+": "+strings.Join(spans, ", "))
		}
	}
	if manyRuns || f.Count > 1 {
		items = append(items, "- seen: "+strings.TrimSuffix(times(f.Count)+", "+period(f), ", "))
	}
	if manyRuns {
		add("inputs", placesInInputs(f)...)
	} else {
		add("evidence", citations(f)...)
	}
	add("same cause", otherResources(f)...)
	for _, item := range supportDetails(f) {
		add(item.Name, item.Value)
	}
	if f.Fingerprint != "" {
		add("fingerprint", f.Fingerprint)
	}
	for _, source := range f.Sources {
		// Pasted on GitHub, a link to an issue would leave a mention in a stranger's thread.
		if isLink(source) && !strings.HasPrefix(source, "https://github.com/") {
			items = append(items, "- see <"+source+">")
		}
	}
	m.block(strings.Join(items, "\n"))
	if query := f.Escalation.LoggingQuery; query != "" {
		m.block("In Cloud Logging:")
		m.block(fenced("text", query))
	}
}

var plainName = regexp.MustCompile(`^[a-z]+([ _-][a-z]+)*$`)

var linkPattern = regexp.MustCompile(`^https://[\w.-]+(/[\w./#?&=%~+:,@()-]*)?$`)

// isLink reports whether a rule's source is safe to make a link of.
func isLink(source string) bool { return linkPattern.MatchString(source) }
