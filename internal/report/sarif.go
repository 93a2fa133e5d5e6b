package report

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"io"
	"net/url"
	"path/filepath"
	"slices"
	"strings"

	"github.com/tfgloss/tfgloss/internal/finding"
	"github.com/tfgloss/tfgloss/internal/input"
)

// sarifUnknownRule stands in for the rule of an error that has none, since code scanning needs one.
const sarifUnknownRule = "unknown-error"

// maxSARIFDescription leaves room for doubled braces within GitHub's limit of 1,024 characters.
const maxSARIFDescription = 500

func writeSARIF(w io.Writer, r *finding.Report, o Options) error {
	run := sarifRun{Results: []sarifResult{}, Invocations: []sarifInvocation{{Successful: true}}}
	driver := &run.Tool.Driver
	*driver = sarifDriver{Name: "tfgloss", Version: o.ToolVersion, URI: "https://github.com/tfgloss/tfgloss", Rules: []sarifRule{}}
	for _, note := range r.Notes {
		notes := &run.Invocations[0].Notifications
		*notes = append(*notes, sarifNotification{Level: "note", Message: sarifText(note)})
	}
	indexes := map[string]int{}
	for _, f := range r.Versions() {
		result := sarifResultOf(f, r)
		if _, ok := indexes[result.RuleID]; !ok {
			indexes[result.RuleID] = len(driver.Rules)
			driver.Rules = append(driver.Rules, sarifRuleOf(result.RuleID, f))
		}
		result.RuleIndex = indexes[result.RuleID]
		// Viewers show the rule's description above each result. If the findings differ, none suits them all.
		if rule := &driver.Rules[result.RuleIndex]; f.Rule != "" && sarifRuleOf(f.Rule, f) != *rule {
			if rule.Full = rule.Help; rule.Short != sarifText(f.Title) {
				rule.Short = sarifText(f.Rule)
			}
		}
		run.Results = append(run.Results, result)
	}
	return writeIndented(w, sarifLog{
		Schema:  "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json",
		Version: "2.1.0",
		Runs:    []sarifRun{run},
	})
}

// sarifRuleOf describes a rule by its first finding, whose names make it concrete.
func sarifRuleOf(id string, f *finding.Finding) sarifRule {
	rule := sarifRule{ID: id, Short: sarifText(f.Title), Help: sarifText("Run `tfgloss explain " + id + "` for the whole rule.")}
	rule.Full = sarifText(finding.Clipped(cmp.Or(f.Cause, f.Title), maxSARIFDescription))
	if f.Rule == "" {
		rule.Short, rule.Full, rule.Help = sarifText("an error that no rule knows"), sarifText(noRuleCause), sarifText(noRuleCause)
	}
	if len(f.Sources) > 0 && isLink(f.Sources[0]) {
		rule.HelpURI = f.Sources[0]
	}
	return rule
}

func sarifResultOf(f *finding.Finding, r *finding.Report) sarifResult {
	result := sarifResult{
		RuleID:     cmp.Or(f.Rule, sarifUnknownRule),
		Level:      "error",
		Message:    sarifText(headline(f) + "\n\n" + plainAdvice(f)),
		Count:      max(f.Count, 1),
		Properties: sarifProperties{Confidence: f.Confidence, Owner: f.Owner, RetryHelps: f.RetryHelps, Ticket: f.Ticket},
	}
	switch f.Severity {
	case finding.Warning:
		result.Level = "warning"
	case finding.Info:
		result.Level = "note"
	}
	var advice markdown
	advice.block("tfgloss: " + markdownText(headline(f)))
	advice.block(fenced("text", failureText(f)))
	advice.advice(f)
	result.Message.Markdown = sarifBraces.Replace(advice.String())
	if f.Fingerprint != "" {
		// GitHub reads only the second, which must tell apart the results of one rule in one file.
		sum := sha256.Sum256([]byte(f.Fingerprint + address(f)))
		result.Fingerprints = map[string]string{"tfgloss/v1": f.Fingerprint, "primaryLocationLineHash": fmt.Sprintf("%x:1", sum[:8])}
	}
	if places := sarifPlaces(f, r); len(places) > 0 {
		result.Locations, result.Related = places[:1], places[1:]
		if a := address(f); a != "" {
			places[0].Logical = []sarifLogical{{Name: a, Kind: "resource"}}
		}
	}
	for i := range result.Related {
		result.Related[i].ID = i + 1 // the schema wants them distinct
	}
	return result
}

// sarifPlaces begins with where viewers put a result: the code if that is known, else the log if that
// is a file, else the top of the configuration. GitHub refuses a result that is in no file.
func sarifPlaces(f *finding.Finding, r *finding.Report) (places []sarifLocation) {
	about := address(f)
	for _, at := range codePlaces(f) {
		places, about = append(places, sarifPlace(repositoryPath(r.ConfigDir, at.File), at.Line, 0, about)), "sets the value"
	}
	for _, e := range f.Evidence {
		if e.Source != input.Stdin && slices.Contains(f.Inputs, e.Source) { // not a stream, or a log that a bundle names
			places = append(places, sarifPlace(repositoryPath("", e.Source), e.Line, e.EndLine, "evidence"))
		}
	}
	for _, also := range f.Also {
		if also.File != "" {
			places = append(places, sarifPlace(repositoryPath(r.ConfigDir, also.File), also.Line, 0, also.Address))
		}
	}
	switch {
	case len(places) > 0:
	case r.MainFile != "":
		places = append(places, sarifPlace(repositoryPath("", r.MainFile), 1, 0, "the line is not known"))
	case address(f) != "":
		places = append(places, sarifLocation{})
	}
	return places
}

func sarifPlace(file string, line, endLine int, about string) sarifLocation {
	var place sarifLocation
	uri := url.URL{Path: file}
	if filepath.IsAbs(filepath.FromSlash(uri.Path)) {
		uri.Scheme, uri.Path = "file", "/"+strings.TrimPrefix(uri.Path, "/")
	}
	place.Physical.Artifact.URI = uri.String()
	place.Physical.Region = sarifRegion{StartLine: max(line, 1), EndLine: max(line, endLine, 1)}
	if about != "" {
		place.Message = sarifText(about)
	}
	return place
}

var (
	// In a SARIF message, {0} is a placeholder (section 3.11.5) and [text](uri) a link (3.11.6).
	sarifBraces = strings.NewReplacer("{", "{{", "}", "}}")
	sarifLinks  = strings.NewReplacer("](", "] (")
)

func sarifText(text string) sarifMessage {
	return sarifMessage{Text: sarifLinks.Replace(sarifBraces.Replace(visible(text)))}
}
