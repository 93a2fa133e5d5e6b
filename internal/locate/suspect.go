package locate

import (
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/tfgloss/tfgloss/internal/address"
	"github.com/tfgloss/tfgloss/internal/config"
	"github.com/tfgloss/tfgloss/internal/finding"
)

// Suspects finds each suspect's attribute in the finding's resource, and the line that sets its value.
// It moves the resource's place to the first suspect's, if that is better. It replaces what f
// points to and does not write to it.
func Suspects(c *config.Config, inputs []config.Input, f *finding.Finding) {
	if f.Resource == nil || len(f.Suspects) == 0 {
		return
	}
	addr, ok := address.Parse(f.Resource.Address)
	// Before 0.15, Terraform's errors left the module out of the address.
	if !ok || len(addr.Modules) == 0 && strings.Contains(config.CleanPath(f.Resource.File), "/") {
		return
	}
	r, ok := c.Resource(addr, inputs)
	if !ok {
		return
	}
	s := &search{resource: r, resourceType: addr.Type, spots: spotsOf(r, r.Body), sensitive: spotsOf(r, r.SensitiveVariables()), isAboutWait: f.IsAboutWait()}
	if f.API != nil {
		s.message = f.API.Message + " " + f.API.Detail + " " + strings.Join(f.API.Violations, " ")
		if gjson.Valid(f.API.Request) {
			s.request = gjson.Parse(f.API.Request)
		}
	}
	f.Suspects = slices.Clone(f.Suspects)
	for i := range f.Suspects {
		if isExact := s.locate(&f.Suspects[i]); i == 0 {
			f.Resource = s.moved(*f.Resource, f.Suspects[0].At, isExact)
		}
	}
}

// A search looks for the fields of one request in one resource.
type search struct {
	resource     *config.Resource
	resourceType string
	spots        []*spot // the first is the resource
	sensitive    []*spot // of the variables that it could refer to

	request gjson.Result
	fields  []requestField // once read
	message string
	// isAboutWait says that the field is not a request's, but one of a pod or a claim that the resource led to.
	isAboutWait bool
}

// locate reports whether it found the attribute itself, and not a block around it.
func (s *search) locate(suspect *finding.Suspect) bool {
	f := readSent(suspect.Field, suspect.Value, s.request)
	if len(f.path) == 0 || suspect.Attribute == "" { // it is no field, but the caller or the like
		return false
	}
	find := s.find
	if s.isAboutWait {
		find = s.findAwaited
	}
	r := find(&f)
	if r.spot == nil { // a chart sets it
		suspect.Attribute = ""
		return false
	}
	if r.spot.parent != nil {
		suspect.Attribute = r.attribute()
	}
	q := s.quoter(r, &f)
	suspect.Sensitive = suspect.Sensitive || q.secrecy == config.Sensitive
	if suspect.Sensitive {
		q.secrecy = config.Sensitive
	}
	at, from := r.spot.at, s.source(r, &f, suspect.Misnamed)
	// An attribute may be written, and yet not be reached with the inputs that are known.
	if !s.isAboutWait && !r.isWhole() && !r.isVague && f.hasValue && (!r.spot.isItem() || len(r.spot.parent.children) == 1) {
		if m := findInBlocks(s.resource.Blocks, s.resourceType, suspect.Field); m.whole {
			at = config.Place{File: m.node.File, Line: m.node.Line}
		}
	}
	if from.at.File != at.File || from.at.Line != at.Line {
		q.own = append(q.own, from.at)
	}
	suspect.At, suspect.SetAt, suspect.SetBy = q.place(at), q.place(from.at), from.by
	return r.isWhole()
}

// moved returns the resource at its first suspect's place, if that is better than the one that it has.
func (s *search) moved(r finding.Resource, at *finding.Place, isExact bool) *finding.Resource {
	isWithin := func(file string, line int) bool {
		return slices.ContainsFunc(s.resource.Blocks, func(b *config.Node) bool { return b.File.Path == file && b.Line < line && line <= b.EndLine })
	}
	if at == nil || !isWithin(at.File, at.Line) {
		return &r
	}
	isSame := at.File == r.File && at.Line == r.Line
	if isSame || !isWithin(r.File, r.Line) || isExact || s.isAboutWait {
		r.File, r.Line, r.Snippet = at.File, at.Line, at.Snippet
	}
	return &r
}
