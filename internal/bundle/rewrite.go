package bundle

import (
	"cmp"
	"maps"
	"slices"
)

// rewrite passes every text that came from the input through f.
func (doc *document) rewrite(f func(string) string) {
	each := func(texts ...*string) {
		for _, s := range texts {
			*s = f(*s)
		}
	}
	for i := range doc.Inputs {
		in := &doc.Inputs[i]
		each(&in.Name)
		for j := range in.Events {
			en := &in.Events[j]
			each(&en.Source, &en.Principal, &en.Note)
			if c := en.Call; c != nil {
				each(&c.Fault, &c.Principal)
				c.Request.rewrite(f)
				for k := range c.Candidates {
					c.Candidates[k].rewrite(f)
				}
				for _, compared := range c.Comparisons {
					compared.rewrite(f)
				}
				c.Response.rewrite(f)
				c.Response.Trailer.rewrite(f)
			}
			if d := en.Diagnostic; d != nil {
				each((*string)(&d.Summary), (*string)(&d.Detail), &d.Address, &d.File)
			}
			if s := en.Stored; s != nil {
				each(&s.Address, &s.Path, &s.Manager)
			}
			if c := cmp.Or(en.Change, en.Outside); c != nil {
				each(&c.Address, &c.Unit)
				for k := range c.Attributes {
					at := &c.Attributes[k]
					each(&at.Path, &at.Before, &at.After, &at.Block, &at.Text, &at.Name)
				}
			}
			if en.Baseline != nil {
				each(&en.Baseline.Principal)
			}
			if en.Served != nil {
				en.Served.rewrite(f)
			}
			if en.Status != nil {
				en.Status.rewrite(f)
			}
			if p := en.Progress; p != nil {
				each(&p.Address, &p.ID)
			}
		}
	}
}

func (r *request) rewrite(f func(string) string) {
	r.Host, r.Path, r.Query = f(r.Host), f(r.Path), f("?" + r.Query)[1:]
	r.message.rewrite(f)
}

func (m *message) rewrite(f func(string) string) {
	m.Headers.rewrite(f)
	m.Text = lines(f(string(m.Text)))
	if m.JSON != nil {
		body := f(string(m.JSON))
		m.JSON = nil
		m.setBody(body)
	}
}

func (h headers) rewrite(f func(string) string) {
	for _, name := range slices.Sorted(maps.Keys(h)) {
		h[name] = lines(f(string(h[name])))
	}
}
