package report

import (
	"cmp"
	"crypto/sha256"
	_ "embed" // for the page's parts
	"encoding/base64"
	"html/template"
	"io"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/tfgloss/tfgloss/internal/finding"
)

var (
	//go:embed html/report.html.tmpl
	pageSource string
	//go:embed html/report.css
	pageStyle string
	//go:embed html/report.js
	pageScript string
)

var pageTemplate = sync.OnceValue(func() *template.Template {
	return template.Must(template.New("page").Funcs(template.FuncMap{
		"callLine": call, "cause": cause, "frequency": frequency, "isLink": isLink, "ownerName": ownerName,
		"period": period, "place": place, "placesInInputs": placesInInputs, "rawError": rawError,
		"readableTime": readableTime, "retryAdvice": retryAdvice, "richText": richText,
		"serverDetails": serverDetails, "steps": steps, "stepText": stepText, "supportDetails": supportDetails,
		"codePlaces": codePlaces, "nothingStandsOut": nothingStandsOut, "otherSuspects": otherSuspects, "sentText": sentText, "valueSource": valueSource,
	}).Parse(pageSource))
})

// An htmlPage is what the template shows. The page is whole without its script,
// since ticket systems often show attachments with scripts turned off.
type htmlPage struct {
	Policy string
	Style  template.CSS
	Script template.JS

	Tally, Period, ToolVersion string
	Notes                      []string
	Causes                     []htmlCause
	MaxWeight                  int
	ManyRuns                   bool
	Severities, Owners         []htmlChoice
	Confidences                []htmlChoice
	Findings                   []htmlFinding
}

// An htmlCause is a row of the chart: one rule, or one error that has none.
type htmlCause struct {
	ID, FirstFinding string
	Title            string // of the first finding
	Others           int    // how many of its findings have another title
	Severity         finding.Severity
	Weight           int // inputs when there are several, and failures otherwise
	count            int
}

// An htmlChoice is one value of a filter.
type htmlChoice struct {
	Value string
	Count int
}

type htmlFinding struct {
	*finding.Finding
	ID, CauseID       string
	Heading           string // of the section that it starts, if any
	Open, ManyRuns    bool
	Request, Response []segment
	Timeline          htmlTimeline
	Markdown          string
}

// HTMLSources returns what a Content-Security-Policy must list, under style-src and script-src, to allow an HTML report.
func HTMLSources() (style, script string) {
	// The browser hashes the text as it parses it: after a checkout's CRLFs have become LFs.
	return hashSource(visible(pageStyle)), hashSource(visible(pageScript))
}

func writeHTML(w io.Writer, r *finding.Report, o Options) error {
	style, script := HTMLSources()
	page := htmlPage{
		Policy: "default-src 'none'; base-uri 'none'; form-action 'none'; img-src data:; style-src " + style + "; script-src " + script,
		Style:  template.CSS(visible(pageStyle)), Script: template.JS(visible(pageScript)),
		Tally: tally(r), Period: period(overallPeriod(r.Findings)), ToolVersion: o.ToolVersion,
		Notes: r.Notes, ManyRuns: r.Runs > 1,
		Severities:  filterChoices(r.Findings, finding.Severities, func(f *finding.Finding) finding.Severity { return f.Severity }),
		Owners:      filterChoices(r.Findings, finding.Owners, func(f *finding.Finding) finding.Owner { return f.Owner }),
		Confidences: filterChoices(r.Findings, finding.Confidences, func(f *finding.Finding) finding.Confidence { return f.Confidence }),
	}
	page.addFindings(r)
	page.chartCauses()

	var b strings.Builder
	if err := pageTemplate().Execute(&b, page); err != nil {
		return err
	}
	// Character references hide workflow commands from a CI runner, and look the same in a browser.
	text := hashCommand.ReplaceAllString(visible(b.String()), "#&#35;$1")
	_, err := io.WriteString(w, colonCommand.ReplaceAllString(text, "$1&#58;$2"))
	return err
}

func hashSource(text string) string {
	sum := sha256.Sum256([]byte(text))
	return "'sha256-" + base64.StdEncoding.EncodeToString(sum[:]) + "'"
}

func (page *htmlPage) addFindings(r *finding.Report) {
	const maxOpen = 3 // more are easier to survey as a list
	few := len(r.Findings) <= maxOpen || r.Findings[maxOpen].Severity == finding.Info
	explained, unknown := splitByExplained(r)
	for i, f := range slices.Concat(explained, unknown) {
		view := htmlFinding{
			Finding: f, ID: "finding-" + strconv.Itoa(i+1), ManyRuns: page.ManyRuns,
			Open:     few && (i == 0 || f.Severity != finding.Info),
			Timeline: timelineOf(f.Timeline),
			Markdown: markdownFinding(f),
		}
		if i == len(explained) {
			view.Heading = unknownHeading
		}
		if f.API != nil {
			view.Request, view.Response = markedBodies(f)
		}
		page.Findings = append(page.Findings, view)
	}
}

func (page *htmlPage) chartCauses() {
	indexes := map[string]int{}
	for i := range page.Findings {
		f := &page.Findings[i]
		key := cmp.Or(f.Rule, " "+f.Fingerprint+f.Title)
		if page.ManyRuns { // each finding is already one cause
			key = f.ID
		}
		if _, ok := indexes[key]; !ok {
			indexes[key] = len(page.Causes)
			page.Causes = append(page.Causes, htmlCause{
				ID: strconv.Itoa(len(page.Causes)), FirstFinding: f.ID,
				Title: f.Title, Severity: f.Severity,
			})
		}
		c := &page.Causes[indexes[key]]
		if c.Title != f.Title {
			c.Others++
		}
		c.count += max(f.Count, 1)
		if c.Weight = c.count; page.ManyRuns {
			c.Weight = max(f.Runs, 1)
		}
		page.MaxWeight = max(page.MaxWeight, c.Weight)
		f.CauseID = c.ID
	}
	slices.SortStableFunc(page.Causes, func(a, b htmlCause) int { return cmp.Or(b.Weight-a.Weight, b.count-a.count) })
}

// filterChoices counts the findings that have each value, and leaves out the values that none has.
func filterChoices[T ~string](findings []finding.Finding, values []T, of func(*finding.Finding) T) []htmlChoice {
	counts := map[T]int{}
	for i := range findings {
		counts[of(&findings[i])]++
	}
	var list []htmlChoice
	for _, value := range values {
		if counts[value] > 0 {
			list = append(list, htmlChoice{string(value), counts[value]})
		}
	}
	return list
}

// overallPeriod returns a finding that holds only the first and last times of all findings.
func overallPeriod(findings []finding.Finding) *finding.Finding {
	var whole finding.Finding
	for i := range findings {
		whole.See(findings[i].FirstSeen, findings[i].LastSeen)
	}
	return &whole
}

// A segment is a run of text that is either marked or not.
type segment struct {
	Text   string
	Marked bool
}

// richText marks what advice has put in backticks.
func richText(text string) []segment {
	var list []segment
	end := 0
	for _, m := range backticked.FindAllStringSubmatchIndex(text, -1) {
		list = append(list, segment{Text: text[end:m[0]]}, segment{text[m[2]:m[3]], true})
		end = m[1]
	}
	return append(list, segment{Text: text[end:]})
}
