package diagnose

import (
	"cmp"
	"slices"
	"strings"

	"github.com/tfgloss/tfgloss/internal/event"
	"github.com/tfgloss/tfgloss/internal/finding"
	"github.com/tfgloss/tfgloss/internal/rules"
	"github.com/tfgloss/tfgloss/internal/system"
)

// A change is a planned change, and its text as rules see it.
type change struct {
	entry[*event.Change]
	text string
	// clearedAt is the provider's version, perhaps "", under which no rule was
	// found to match, whatever else is planned. A live run asks again and again.
	clearedAt *string
}

// plan keeps the changes. Past its limits it keeps only those that a rule matches.
type plan struct {
	changes register[change]
}

func (p *plan) add(e entry[*event.Change], matches func(*change) bool) {
	lines := make([]string, len(e.event.Attributes))
	for i, attribute := range e.event.Attributes {
		lines[i] = attributeLine(attribute)
	}
	c := change{entry: e, text: strings.Join(lines, "\n")}
	isCrowded := len(p.changes.items) >= maxDistinct/2 || p.changes.bytes > maxKeptBytes/4
	if c.text == "" || isCrowded && !matches(&c) {
		return
	}
	if kept, isNew := p.changes.obtain(e.event.Address+c.text, func() string { return e.event.Address }, 3*len(c.text)); isNew {
		*kept = c
	}
}

func attributeLine(a event.Attribute) string {
	value := cmp.Or(a.After, a.Before, "null")
	if a.Op == event.Changed && a.Before != "" {
		value = a.Before + " -> " + cmp.Or(a.After, "null")
	}
	line := string(a.Op) + " " + a.Path + " = " + strings.Join(strings.Fields(value), " ")
	if a.ForcesReplacement {
		line += " # forces replacement"
	}
	return line
}

func (d *Diagnoser) changeSubject(c *change, others func() []string) *rules.Subject {
	v := values{"address": c.event.Address, "resource_type": c.event.ResourceType, "action": string(c.event.Action)}
	v.offerAddress()
	if v["resource_type"] != "" {
		v.offer("provider_version", d.providerVersion(v["resource_type"], false))
	}
	for _, a := range c.event.Attributes {
		name := strings.TrimPrefix(a.Path, "metadata.")
		value, isString := strings.CutPrefix(cmp.Or(a.After, a.Before), `"`)
		if isString && slices.Contains([]string{"name", "namespace", "project", "region", "zone", "location"}, name) {
			v.offer(name, strings.TrimSuffix(value, `"`))
		}
	}
	return d.identify(&rules.Subject{Kind: rules.OnChange, Text: c.text, Context: v.context(), Values: v, Plan: others}, system.Signs{})
}

func (d *Diagnoser) matchesChange(c *change) bool {
	return len(d.rules.MatchAttributes(d.changeSubject(c, nil))) > 0
}

func (d *Diagnoser) explainChange(c *change) (drafts []*draft) {
	resourceType, _ := splitAddress(c.event.Address)
	version := d.providerVersion(cmp.Or(c.event.ResourceType, resourceType), false)
	if c.clearedAt != nil && *c.clearedAt == version {
		return nil
	}
	usedOthers := false
	texts := func(changes ...*change) func() []string {
		return func() (all []string) {
			usedOthers = true
			for _, other := range changes {
				if other != c {
					all = append(all, other.text)
				}
			}
			return all
		}
	}
	planned := d.plan.changes.items
	matches := d.rules.MatchAttributes(d.changeSubject(c, texts(planned...)))
	if len(matches) == 0 && !usedOthers {
		c.clearedAt = &version
	}
	for _, m := range matches {
		attribute := c.event.Attributes[strings.Count(c.text[:m.Offset], "\n")]
		result := newDraft(m)
		if result.Resource != nil {
			result.Resource.Field = cmp.Or(result.Resource.Field, attribute.Path)
		}
		result.planned = attribute.Path
		origin := c.event.Origin
		origin.Line = cmp.Or(attribute.Line, origin.Line)
		result.Evidence = []finding.Evidence{evidenceAt(origin, attributeLine(attribute))}
		result.See(origin.Time)
		result.Escalation = d.escalation(&result.Finding, m.Values())
		result.proof = []entry[event.Event]{c.untyped()}
		if usedOthers { // keep the one other change that the rule needs, not the whole plan
			if i := slices.IndexFunc(planned, func(other *change) bool {
				return other != c && slices.ContainsFunc(d.rules.MatchAttributes(d.changeSubject(c, texts(other))),
					func(again *rules.Match) bool { return again.Rule == m.Rule })
			}); i >= 0 {
				result.proof = append(result.proof, planned[i].untyped())
			}
		}
		drafts = append(drafts, result)
	}
	return drafts
}
