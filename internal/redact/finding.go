package redact

import (
	"slices"
	"strconv"
	"strings"

	"github.com/tfgloss/tfgloss/internal/address"
	"github.com/tfgloss/tfgloss/internal/finding"
)

// Finding removes the secrets from f. It replaces what f points to and does not
// write to it, so a shallow copy of a finding leaves the original as it was.
func (r *Redactor) Finding(f *finding.Finding) {
	// A rule may have quoted a secret without the words that mark it as one.
	for _, e := range f.Evidence {
		learner{r: r}.text(e.Text)
	}
	hide := r.suspects(f)
	if f.API != nil {
		learner{r: r}.text(f.API.Message + "\n" + f.API.Detail)
	}
	pieces := r.pieces(f)
	advice := func(s string) string { return pieces.Replace(r.advice(hide.Replace(s))) }
	if f.Values = nil; f.API != nil {
		f.API = r.api(*f.API)
	}
	f.Title, f.Cause = advice(f.Title), advice(f.Cause)
	if kept := slices.DeleteFunc(slices.Clone(f.Fix), func(s finding.Step) bool { return hide.Replace(s.Text) != s.Text }); len(kept) > 0 {
		f.Fix = kept // nobody can follow a step without its value
	}
	f.Fix = each(f.Fix, func(s finding.Step) finding.Step {
		s.Text, s.HCL, s.Command, s.PatchNote = advice(s.Text), advice(s.HCL), advice(s.Command), advice(s.PatchNote)
		s.Edits = r.edits(f, s.Edits, func(s string) string { return pieces.Replace(hide.Replace(s)) })
		return s
	})
	resource := func(res finding.Resource) finding.Resource {
		res = r.resource(res)
		res.Field = pieces.Replace(res.Field)
		return res
	}
	if f.Resource != nil {
		f.Resource = new(resource(*f.Resource))
	}
	f.Suspects = each(f.Suspects, func(s finding.Suspect) finding.Suspect {
		s.Field, s.Attribute, s.Why = pieces.Replace(s.Field), pieces.Replace(s.Attribute), pieces.Replace(s.Why)
		return s
	})
	f.Sent = each(f.Sent, func(s finding.Setting) finding.Setting {
		return finding.Setting{Attribute: r.Text(s.Attribute), Value: r.Text(s.Value)}
	})
	f.Also = each(f.Also, resource)
	f.Evidence = each(f.Evidence, func(e finding.Evidence) finding.Evidence {
		e.Source, e.Text = r.advice(e.Source), r.Text(e.Text)
		return e
	})
	f.Timeline = each(f.Timeline, func(m finding.Moment) finding.Moment {
		m.Text = r.Text(m.Text)
		return m
	})
	f.Inputs = each(f.Inputs, r.advice)
	e := &f.Escalation
	e.Versions = r.pairs(e.Versions)
	e.Project, e.Principal, e.LoggingQuery = r.advice(e.Project), r.advice(e.Principal), r.advice(e.LoggingQuery)
}

// edits returns none if one of them has a secret. A part of a value would be a wrong one.
func (r *Redactor) edits(f *finding.Finding, edits []finding.Edit, hide func(string) string) []finding.Edit {
	resourceType := ""
	if f.Resource != nil {
		resourceType = address.TypeOf(f.Resource.Address)
	}
	edits = slices.Clone(edits)
	for i, e := range edits {
		isSecret := func(text string) bool {
			quoted := strconv.Quote(text)
			return text != "" && (strings.Contains(text, Mark) || r.Text(text) != text || hide(quoted) != quoted)
		}
		isSecretThere := func(value string) bool {
			quoted := strconv.Quote(value)
			return isSecret(value) || value != "" && r.Attribute(resourceType, e.Path, quoted) != quoted
		}
		switch wasSecret := isSecretThere(e.Was); {
		case isSecret(e.Path), isSecret(e.Project), slices.ContainsFunc(e.Values, isSecretThere), wasSecret && e.Op != finding.Ignore:
			return nil
		case wasSecret:
			edits[i].Was = ""
		}
	}
	return edits
}

// Name redacts the name of an input, as it is in a finding.
func (r *Redactor) Name(name string) string { return r.advice(name) }

// advice redacts text that a rule wrote. Its "-var name=value" and
// "password = ..." are examples, so a place alone makes no secret there.
func (r *Redactor) advice(s string) string {
	var spans []span
	new(refusedSet).scanLine(s, func(sp span) { spans = append(spans, sp) }) // the title of an unknown error
	findShapes(s, func(sp span) {
		if value := s[sp.start:sp.end]; !isPlaceholder(value) && !strings.ContainsAny(value[:1], "$<") && strings.Trim(value, "ABCDEFGHIJKLMNOPQRSTUVWXYZ_") != "" {
			spans = append(spans, sp)
		}
	})
	return r.remove(s, spans)
}

func (r *Redactor) resource(res finding.Resource) finding.Resource {
	res.Address, res.File, res.Field = r.advice(res.Address), r.advice(res.File), r.advice(res.Field)
	// One line does not show the block that it is in, but the field does.
	if name, value, ok := strings.Cut(res.Snippet, "= "); ok && strings.HasPrefix(value, `"`) {
		if _, _, secret := classOfPath(res.Field + "." + strings.TrimSpace(name)); secret || r.Attribute(address.TypeOf(res.Address), res.Field, value) != r.Text(value) {
			res.Snippet = name + `= "` + Mark + `"`
		}
	}
	res.Snippet = r.Text(res.Snippet)
	return res
}

func (r *Redactor) api(a finding.API) *finding.API {
	if a.Request != "" && IsFileTransfer(a.Host, a.Path, "") {
		a.Request = Mark
	}
	a.Request, a.Response = r.RequestBody(a.Path, a.Request), r.Body(a.Path, a.Response)
	a.Host, a.Path, a.Message, a.Detail = r.Text(a.Host), r.Text(a.Path), r.Text(a.Message), r.Text(a.Detail)
	a.Object, a.Method, a.Code, a.Service = r.advice(a.Object), r.advice(a.Method), r.advice(a.Code), r.advice(a.Service)
	a.Reasons, a.Violations, a.Links = each(a.Reasons, r.advice), each(a.Violations, r.Text), each(a.Links, r.Text)
	a.Metadata, a.IDs = r.pairs(a.Metadata), r.pairs(a.IDs)
	return &a
}

func (r *Redactor) pairs(m map[string]string) map[string]string {
	if m == nil {
		return nil
	}
	clean := make(map[string]string, len(m))
	for key, value := range m {
		if _, secret := classOfName(key); secret && key != "secret" {
			value = Mark
		}
		clean[key] = r.Text(value)
	}
	return clean
}

// each returns a new list of f's results. An empty list stays empty and not
// nil, since JSON tells the two apart.
func each[T any](list []T, f func(T) T) []T {
	if len(list) == 0 {
		return list
	}
	out := make([]T, len(list))
	for i, item := range list {
		out[i] = f(item)
	}
	return out
}
