package report

import (
	"crypto/sha256"
	"encoding/hex"
	"slices"
	"strconv"
	"strings"

	"github.com/tfgloss/tfgloss/internal/finding"
	"github.com/tfgloss/tfgloss/internal/skeleton"
)

// An htmlGroup is a finding as the page lists it. It has none of a run's details: those are its occurrences'.
type htmlGroup struct {
	ID          string // its fingerprint, unless an earlier finding has that too
	Fingerprint string
	Kind        string
	Title       string
	Severity    finding.Severity

	Frequency, Tickets     string
	Heading                string // of the section that it starts, if any
	Open, StartsEscalation bool
	Occurrences            []htmlOccurrence
}

// Only returns the group's occurrence, or nil if it has several.
func (g htmlGroup) Only() *htmlOccurrence {
	if len(g.Occurrences) > 1 {
		return nil
	}
	return &g.Occurrences[0]
}

// An htmlOccurrence is one run's own finding.
type htmlOccurrence struct {
	*finding.Finding
	ID                     string
	Whose                  string // its ticket, in short
	Link                   string // the shortest id that names it alone
	Request, Response      []segment
	Timeline               htmlTimeline
	Markdown, RuleToFillIn string
}

func htmlGroups(r *finding.Report, ids map[*finding.Finding]string) (groups []htmlGroup, toEscalate int) {
	const maxOpen = 3 // more are easier to survey as a list
	few := len(r.Findings) <= maxOpen || r.Findings[maxOpen].Severity == finding.Info
	sharing, taken := map[string]int{}, map[string]bool{}
	for f := range ids {
		sharing[f.Fingerprint]++
	}
	shorten := shortNames(r)
	explained, rest := splitByExplained(r)
	for i, f := range slices.Concat(explained, rest) {
		g := htmlGroup{
			Fingerprint: f.Fingerprint, Kind: kindID(f), Title: f.Title, Severity: f.Severity,
			Open: few && (i == 0 || f.Severity != finding.Info),
		}
		if !taken[f.Fingerprint] {
			g.ID, taken[f.Fingerprint] = f.Fingerprint, true
		}
		if i == len(explained) {
			g.Heading = unknownHeading
		}
		if slices.ContainsFunc(f.Versions(), needsEscalation) {
			g.StartsEscalation = toEscalate == 0
			toEscalate++
		}
		for _, own := range f.Versions() {
			o := htmlOccurrenceOf(own, ids[own], sharing[own.Fingerprint] == 1)
			o.Whose = shorten(own.Ticket)
			g.Occurrences = append(g.Occurrences, o)
		}
		g.summarize()
		groups = append(groups, g)
	}
	return groups, toEscalate
}

func htmlOccurrenceOf(f *finding.Finding, id string, isAlone bool) htmlOccurrence {
	o := htmlOccurrence{Finding: f, ID: id, Link: id, Timeline: timelineOf(f.Timeline), Markdown: markdownFinding(f), RuleToFillIn: skeleton.File(f)}
	if isAlone && f.Fingerprint != "" {
		o.Link = f.Fingerprint
	}
	if f.API != nil {
		o.Request, o.Response = markedBodies(f)
	}
	return o
}

// summarize says whose the group is and how often it was seen. results.js says the same of what the filters leave.
func (g *htmlGroup) summarize() {
	const maxNames = 3
	names, count := reach(g.Occurrences)
	g.Tickets = strings.Join(names[:min(len(names), maxNames)], ", ")
	if len(names) > maxNames {
		g.Tickets += " and " + strconv.Itoa(len(names)-maxNames) + " more"
	}
	if len(names) > 1 {
		g.Frequency = times(count) + " in " + plural(len(names), "ticket")
	} else if count > 1 {
		g.Frequency = times(count)
	}
}

// reach returns the tickets that have the occurrences, and how many failures they are.
func reach(occurrences []htmlOccurrence) (tickets []string, count int) {
	seen := map[string]bool{}
	for _, o := range occurrences {
		if count += max(o.Count, 1); !seen[o.Ticket] {
			tickets, seen[o.Ticket] = append(tickets, o.Whose), true
		}
	}
	return tickets, count
}

// occurrenceIDs gives each finding its fingerprint and a hash of its ticket and resource, so
// that an id names the same finding in the next report. Where those are alike, the hash takes in more.
func occurrenceIDs(all []*finding.Finding) map[*finding.Finding]string {
	idOf := func(f *finding.Finding, more ...string) string {
		sum := sha256.Sum256([]byte(strings.Join(append(more, f.Ticket, address(f)), "\x00")))
		return f.Fingerprint + "-" + hex.EncodeToString(sum[:4])
	}
	ids, sharing, taken := map[*finding.Finding]string{}, map[string]int{}, map[string]int{}
	for _, f := range all {
		sharing[idOf(f)]++
	}
	for _, f := range all {
		id := idOf(f)
		if sharing[id] > 1 {
			id = idOf(f, append(citations(f), f.Title, f.Cause)...)
		}
		if taken[id]++; taken[id] > 1 { // nothing else tells them apart
			id += "-" + strconv.Itoa(taken[id])
		}
		ids[f] = id
	}
	return ids
}
