package report

import (
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/tfgloss/tfgloss/internal/finding"
)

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

// A phrase is a run of advice: plain text, code, or an address that is a link.
type phrase struct {
	Text       string
	Code, Link bool
}

// documentationHosts serve only what their owners publish.
var documentationHosts = []string{
	"cloud.google.com", "docs.cloud.google.com", "console.cloud.google.com", "status.cloud.google.com",
	"console.developers.google.com", "search.google.com", "support.google.com",
	"developer.hashicorp.com", "opentofu.org", "kubernetes.io", "helm.sh",
}

var (
	// webAddress ends before the punctuation of its sentence.
	webAddress = regexp.MustCompile(`https://[^\s"'\\]*[^\s"'\\.,;:!?)\]]`)
	// plainAddress has no user, port, query or escape, any of which could lead elsewhere.
	plainAddress = regexp.MustCompile(`^https://([a-z.]+)(?:/[\w./-]*)?(?:#[\w-]+)?$`)
)

// Advice splits a cause or a step into its phrases.
func (o htmlOccurrence) Advice(text string) (phrases []phrase) {
	for _, part := range richText(text) {
		end := 0
		for _, at := range webAddress.FindAllStringIndex(part.Text, -1) {
			if address := part.Text[at[0]:at[1]]; !part.Marked && isRulesOwn(address, o.Finding) {
				phrases = append(phrases, phrase{Text: part.Text[end:at[0]]}, phrase{Text: address, Link: true})
				end = at[1]
			}
		}
		phrases = append(phrases, phrase{Text: part.Text[end:], Code: part.Marked})
	}
	return phrases
}

// isRulesOwn reports whether an address in advice is the rule's, and not a value from
// the log. A finding holds only part of the log, so its absence there is not enough.
func isRulesOwn(address string, f *finding.Finding) bool {
	if slices.Contains(f.Sources, address) {
		return isLink(address)
	}
	m := plainAddress.FindStringSubmatch(address)
	return m != nil && slices.Contains(documentationHosts, m[1]) && !slices.Contains(webAddress.FindAllString(loggedText(f), -1), address)
}

// loggedText joins what a finding quotes of its input.
func loggedText(f *finding.Finding) string {
	var texts []string
	for _, e := range f.Evidence {
		texts = append(texts, e.Text)
	}
	for _, s := range f.Suspects {
		texts = append(texts, s.Value)
	}
	if api := f.API; api != nil {
		texts = slices.Concat(texts, []string{api.Message, api.Detail, api.Request, api.Response}, api.Violations, api.Links, slices.Collect(maps.Values(api.Metadata)))
	}
	return strings.Join(texts, "\n")
}
