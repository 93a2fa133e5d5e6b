package report

import (
	"crypto/sha256"
	"embed"
	"encoding/base64"
	"html/template"
	"io"
	"slices"
	"strings"
	"sync"

	"github.com/tfgloss/tfgloss/internal/finding"
)

//go:embed html
var pageFiles embed.FS

var (
	pageStyle = sync.OnceValue(func() string {
		return joinFiles("base.css", "page.css", "finding.css", "tickets.css", "print.css")
	})
	pageScript = sync.OnceValue(func() string {
		return `"use strict";` + joinFiles("theme.js", "model.js", "search.js", "filter.js", "counts.js", "results.js", "address.js", "controls.js", "copy.js", "start.js")
	})
	pageTemplate = sync.OnceValue(func() *template.Template {
		return template.Must(template.New("page.tmpl").Funcs(template.FuncMap{
			"callLine": call, "cause": cause, "codePlaces": codePlaces, "confidenceName": confidenceName, "isLink": isLink,
			"needsEscalation": needsEscalation, "nothingStandsOut": nothingStandsOut, "otherSuspects": otherSuspects,
			"ownerName": ownerName, "period": period, "place": place, "plural": plural, "rawError": rawError,
			"readableTime": readableTime, "retryAdvice": retryAdvice, "richText": richText, "sentText": sentText,
			"serverDetails": serverDetails, "steps": steps, "stepText": stepText, "supportDetails": supportDetails,
			"ticketLink": ticketLink, "times": times, "valueSource": valueSource,
		}).ParseFS(pageFiles, "html/*.tmpl"))
	})
)

func joinFiles(names ...string) string {
	var b strings.Builder
	for _, name := range names {
		text, err := pageFiles.ReadFile("html/" + name)
		if err != nil {
			panic(err) // they are embedded
		}
		b.WriteString("\n" + string(text))
	}
	// The browser hashes the text as it parses it: after a checkout's CRLFs have become LFs.
	return visible(b.String())
}

// An htmlPage is what the template shows. The page is whole without its script,
// since ticket systems often show attachments with scripts turned off.
type htmlPage struct {
	Policy string
	Style  template.CSS
	Script template.JS

	Tally, Period, ToolVersion string
	ManyRuns, HasControls      bool
	ToEscalate                 int // how many groups have an occurrence to escalate
	Filters                    []htmlFilter
	Notes                      []htmlNote
	Kinds                      []htmlKind
	Groups                     []htmlGroup
	Tickets                    []htmlTicket
}

// An htmlFilter is a dropdown, whose Values are those that some occurrence has.
type htmlFilter struct {
	Name, Label, Any string
	Values           []string
}

// HTMLSources returns what a Content-Security-Policy must list, under style-src and script-src, to allow an HTML report.
func HTMLSources() (style, script string) { return HashSource(pageStyle()), HashSource(pageScript()) }

func writeHTML(w io.Writer, r *finding.Report, o Options) error {
	style, script := HTMLSources()
	page := htmlPage{
		Policy: "default-src 'none'; base-uri 'none'; form-action 'none'; img-src data:; style-src " + style + "; script-src " + script,
		Style:  template.CSS(pageStyle()), Script: template.JS(pageScript()),
		Tally: htmlTally(r), Period: period(overallPeriod(r.Findings)), ToolVersion: o.ToolVersion,
		ManyRuns: r.Runs > 1, HasControls: r.Runs > 1 || len(r.Findings) > 1,
		Filters: htmlFilters(r.Versions()), Notes: htmlNotes(r),
	}
	ids := occurrenceIDs(r.Versions())
	page.Groups, page.ToEscalate = htmlGroups(r, ids)
	page.Kinds, page.Tickets = htmlKinds(r, page.Groups), htmlTickets(r, ids)

	var b strings.Builder
	if err := pageTemplate().Execute(&b, page); err != nil {
		return err
	}
	// Character references hide workflow commands from a CI runner, and look the same in a browser.
	text := hashCommand.ReplaceAllString(visible(b.String()), "#&#35;$1")
	_, err := io.WriteString(w, colonCommand.ReplaceAllString(text, "$1&#58;$2"))
	return err
}

// HashSource returns the source by which a Content-Security-Policy allows an inline style or script.
func HashSource(text string) string {
	sum := sha256.Sum256([]byte(text))
	return "'sha256-" + base64.StdEncoding.EncodeToString(sum[:]) + "'"
}

// htmlTally counts tickets rather than runs, as the rest of the page does.
func htmlTally(r *finding.Report) string {
	if len(r.Tickets) == 0 {
		return tally(r)
	}
	return tally(&finding.Report{Findings: r.Findings, Unread: r.Unread}) + " in " + plural(len(r.Tickets), "ticket")
}

func htmlFilters(all []*finding.Finding) []htmlFilter {
	severityName := func(s finding.Severity) string { return string(s) }
	return []htmlFilter{
		{"severity", "Severity", "Any severity", namesInUse(all, finding.Severities, severityName, func(f *finding.Finding) finding.Severity { return f.Severity })},
		{"owner", "Owner", "Any owner", namesInUse(all, finding.Owners, ownerName, func(f *finding.Finding) finding.Owner { return f.Owner })},
		{"confidence", "Confidence", "Any confidence", namesInUse(all, finding.Confidences, confidenceName, func(f *finding.Finding) finding.Confidence { return f.Confidence })},
	}
}

// namesInUse names the values that some finding has.
func namesInUse[T ~string](all []*finding.Finding, values []T, name func(T) string, of func(*finding.Finding) T) (names []string) {
	for _, value := range values {
		if slices.ContainsFunc(all, func(f *finding.Finding) bool { return name(of(f)) == name(value) }) {
			names = append(names, name(value))
		}
	}
	return names
}

// overallPeriod returns a finding that holds only the first and last times of all findings.
func overallPeriod(findings []finding.Finding) *finding.Finding {
	var whole finding.Finding
	for i := range findings {
		whole.See(findings[i].FirstSeen, findings[i].LastSeen)
	}
	return &whole
}
