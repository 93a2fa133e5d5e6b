package report

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/tfgloss/tfgloss/internal/finding"
)

// This file picks the details that the formats show of a finding: the call, the
// server's words, places, times and ids. Like the phrases, they are not escaped.

// call is the request and its outcome, such as "POST host/path → 403
// PERMISSION_DENIED". It is empty when the message can say all that is known.
func call(api *finding.API) string {
	if api.Format == finding.FormatCondition {
		return condition(api)
	}
	request, result := cmp.Or(requestLine(api), api.Service), outcome(api)
	switch {
	case result == "":
		return requestLine(api)
	case request == "" && api.Message != "":
		return ""
	}
	return cmp.Or(request, "API call") + " → " + result
}

// condition is what showed an obstacle, and its reason, such as "Pod web-0 → CrashLoopBackOff".
func condition(api *finding.API) string {
	shownBy := cmp.Or(api.Object, api.Host+api.Path)
	if id := api.IDs["operation"]; id != "" {
		shownBy = "running operation " + id
	}
	return cmp.Or(shownBy, "the object") + " → " + cmp.Or(append(slices.Clip(api.Reasons), api.Code, "not ready")...)
}

func requestLine(api *finding.API) string {
	return strings.TrimSpace(api.Method + " " + api.Host + api.Path)
}

func outcome(api *finding.API) string {
	text := api.Code
	if api.Status != 0 {
		text = strings.TrimSpace(strconv.Itoa(api.Status) + " " + api.Code)
	}
	if api.Format == "operation" { // the call itself got a 200
		return strings.TrimSpace("failed operation " + strings.TrimSuffix("("+text+")", "()"))
	}
	return text
}

// A detail is a named value.
type detail struct{ Name, Value string }

func sortedDetails(m map[string]string) []detail {
	var list []detail
	for _, name := range slices.Sorted(maps.Keys(m)) {
		list = append(list, detail{name, m[name]})
	}
	return list
}

func withValues(list ...detail) []detail {
	return slices.DeleteFunc(list, func(f detail) bool { return f.Value == "" })
}

func labelled(details []detail) []string {
	var list []string
	for _, f := range details {
		list = append(list, f.Name+": "+f.Value)
	}
	return list
}

const hiddenDetail = "hidden detail"

// serverDetails lists what the server said, except what is in the title. It adds
// the reasons, metadata and links only when no rule explains the error.
func serverDetails(f *finding.Finding) []detail {
	api := f.API
	if api == nil {
		return nil
	}
	var list []detail
	if result := outcome(api); result != "" && call(api) == "" {
		list = append(list, detail{result, api.Message})
	} else if !strings.Contains(oneLine(f.Title), oneLine(api.Message)) {
		list = append(list, detail{"message", api.Message})
	}
	list = append(list, detail{hiddenDetail, api.Detail})
	for _, v := range api.Violations {
		if !strings.Contains(api.Message, v) {
			list = append(list, detail{"violation", v})
		}
	}
	if unexplained(f) {
		list = append(list, detail{"reason", strings.Join(api.Reasons, ", ")})
		list = append(list, sortedDetails(api.Metadata)...)
		for _, link := range api.Links {
			list = append(list, detail{"help", link})
		}
	}
	return withValues(list...)
}

func ids(f *finding.Finding) []detail {
	if f.API == nil {
		return nil
	}
	return withValues(sortedDetails(f.API.IDs)...)
}

// supportDetails lists what a support case needs, except the logging query.
func supportDetails(f *finding.Finding) []detail {
	var versions []string
	for _, v := range sortedDetails(f.Escalation.Versions) {
		versions = append(versions, v.Name+" "+v.Value)
	}
	return append(withValues(
		detail{"time", timestamp(f.FirstSeen)},
		detail{"project", f.Escalation.Project},
		detail{"principal", f.Escalation.Principal},
		detail{"versions", strings.Join(versions, ", ")},
	), ids(f)...)
}

func timestamp(t time.Time) string {
	if t.IsZero() {
		return ""
	}
	return t.UTC().Format(time.RFC3339)
}

// period says when a finding was first and last seen.
func period(f *finding.Finding) string {
	first, last := readableTime(f.FirstSeen), readableTime(f.LastSeen)
	if first == "" || last == "" || first == last {
		return cmp.Or(first, last)
	}
	return "first " + first + ", last " + last
}

// readableTime formats a time for people. [timestamp] formats one for a query or a ticket.
func readableTime(t time.Time) string {
	if t.IsZero() {
		return ""
	}
	return t.UTC().Format(time.DateTime) + " UTC"
}

// frequency says how often a finding was seen, and in how many runs.
func frequency(f *finding.Finding) string {
	if f.Runs == 0 || f.Runs == 1 && f.Count <= 1 {
		return times(f.Count)
	}
	return times(max(f.Count, f.Runs)) + " in " + plural(f.Runs, "run")
}

func place(file string, line int) string {
	if file == "" || line <= 0 {
		return file
	}
	return file + ":" + strconv.Itoa(line)
}

// citations lists the places of the evidence, one item for each source: "apply.log:3, 9".
func citations(f *finding.Finding) []string {
	var sources []string
	lines := map[string][]int{}
	for _, e := range f.Evidence {
		if e.Source != "" && !slices.Contains(sources, e.Source) {
			sources = append(sources, e.Source)
		}
		if e.Line > 0 {
			lines[e.Source] = append(lines[e.Source], e.Line)
		}
	}
	for i, source := range sources {
		separator := ":"
		for _, line := range slices.Compact(slices.Sorted(slices.Values(lines[source]))) {
			sources[i] += separator + strconv.Itoa(line)
			separator = ", "
		}
	}
	return sources
}

// placesInInputs lists every input that holds a finding, with lines where the evidence gives them.
func placesInInputs(f *finding.Finding) []string {
	list := citations(f)
	for _, input := range f.Inputs {
		if !slices.ContainsFunc(f.Evidence, func(e finding.Evidence) bool { return e.Source == input }) {
			list = append(list, input)
		}
	}
	return list
}

// otherResources names the other resources that failed for the same cause.
func otherResources(f *finding.Finding) []string {
	var list []string
	for _, r := range f.Also {
		if r.File == "" {
			list = append(list, r.Address)
		} else {
			list = append(list, r.Address+" ("+place(r.File, r.Line)+")")
		}
	}
	return list
}

// firstFew shortens a list to maxListed items, the last of which counts the rest.
func firstFew(list []string) []string {
	if len(list) <= maxListed {
		return list
	}
	return append(slices.Clone(list[:maxListed-1]), fmt.Sprintf("and %d more", len(list)-maxListed+1))
}

// rawError is the error's own text, where no rule explains it and nothing else shows it whole.
func rawError(f *finding.Finding) string {
	if !unexplained(f) || f.API != nil && f.API.Message != "" {
		return ""
	}
	for _, e := range f.Evidence {
		if text := strings.TrimPrefix(oneLine(e.Text), "Error: "); !strings.Contains(oneLine(f.Title), text) {
			return e.Text
		}
	}
	return ""
}
