package correlate

import (
	"cmp"
	"hash/maphash"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/tfgloss/tfgloss/decoders"
	"github.com/tfgloss/tfgloss/exchange"
	"github.com/tfgloss/tfgloss/internal/event"
	"github.com/tfgloss/tfgloss/internal/incident"
	"github.com/tfgloss/tfgloss/internal/kubenames"
	"github.com/tfgloss/tfgloss/internal/lists"
)

const (
	maxPlannedKinds = 100
	maxRefusals     = 500 // and manifests
	// maxListed is how many kinds or fields are worth listing, when any of them may be an error's own.
	maxListed = 8
)

// served knows what the run's clusters serve. It reads nothing until a failure needs it.
type served struct {
	documents *cache[document] // nil until there is one
	planned   []event.Kind
	refusals  []event.Refusal
	manifests []event.Manifest
	recorded  []*event.Served
}

type document struct {
	size int
	read func() *kubenames.Document
}

// addCall looks at a successful call.
func (s *served) addCall(c call) {
	request, response := &c.event.Request, &c.event.Response.Message
	asks := func(r exchange.Request) bool { return r.Method == http.MethodGet && kubenames.IsDocumentPath(r.Path) }
	if len(response.Body) == 0 || !asks(*request) && !slices.ContainsFunc(c.event.Candidates, asks) {
		return
	}
	if s.documents == nil {
		s.documents = newCache(func(d document) int { return d.size })
	}
	// Providers ask again for each resource, and a log may not say which request was answered.
	if key := strconv.FormatUint(maphash.Bytes(seed, response.Body), 36); !s.documents.Contains(key) {
		read := sync.OnceValue(func() *kubenames.Document { return kubenames.ReadDocument(decoders.Body(response)) })
		s.documents.put(key, document{sizeOf(c.event), read})
	}
}

// add takes what a console, a log, the configuration or a bundle shows.
func (s *served) add(e entry[*event.Served]) {
	if e.event.ForError {
		s.recorded = appendLatest(s.recorded, e.event, maxStored)
		return
	}
	for _, k := range e.event.Kinds {
		if !slices.ContainsFunc(s.planned, func(known event.Kind) bool { return kubenames.IsSame(known, k) }) {
			s.planned = appendLatest(s.planned, k, maxPlannedKinds)
		}
	}
	for _, m := range e.event.Manifests {
		s.manifests = appendLatest(s.manifests, m, maxRefusals)
	}
	for _, r := range e.event.Refused {
		if r.Address == "" || !slices.Contains(s.refusals, r) {
			s.refusals = appendLatest(s.refusals, r, maxRefusals)
		}
	}
}

// addTo gives a cluster's failure or warning what bears on it.
func (s *served) addTo(in *incident.Incident) {
	if len(in.Proof) == 0 || !kubenames.MayRefuseName(in.Wording()) {
		return
	}
	first := in.Proof[0]
	here := first.Event.Where()
	isHere := func(r *event.Served) bool {
		if r.Channel != here.Channel || r.Source != here.Source || r.Line != here.Line || !r.Time.Equal(here.Time) {
			return false
		}
		path, _ := kubenames.UnknownField(in.Wording()) // one response may warn of several
		return path == "" || slices.ContainsFunc(r.Refused, sameField(event.Refusal{Field: path}))
	}
	found := &event.Served{Origin: here, ForError: true}
	if i := slices.IndexFunc(s.recorded, isHere); i >= 0 {
		found = s.recorded[i]
	} else if !s.fill(found, in) {
		return
	}
	in.Served, in.Proof = append(in.Served, found), append(in.Proof, incident.Proof{Order: first.Order, Event: found})
}

// fill reports whether it found anything.
func (s *served) fill(found *event.Served, in *incident.Incident) bool {
	found.Manifests = lists.Where(s.manifests, func(m event.Manifest) bool { return m.Address == in.Resource.Address })
	text, manifest := in.Wording(), kubenames.ManifestKind(in, found)
	if written, ok := kubenames.UnknownKind(text, manifest); ok {
		found.Kinds, found.LacksGroup = s.kindsNear(written)
	} else if strings.Contains(text, kubenames.MisfitError) {
		found.Refused = s.refusalsOf(in.Resource.Address, manifest)
	} else if path, name := kubenames.UnknownField(text); path != "" {
		manifest.Name = cmp.Or(name, manifest.Name)
		if meant := s.meantField(path, manifest); meant != "" {
			found.Refused = []event.Refusal{{Field: path, Meant: meant}}
		}
	}
	return found.Kinds != nil || found.Refused != nil || found.Manifests != nil || found.LacksGroup
}

func (s *served) readDocuments() (all []*kubenames.Document) {
	if s.documents != nil {
		for _, d := range s.documents.Values() {
			all = append(all, d.read())
		}
	}
	return all
}

// kindsNear returns the kinds that may have been meant. Where the error does
// not say which it refused, those are all the custom ones, if they are few.
func (s *served) kindsNear(written event.Kind) (near []event.Kind, lacksGroup bool) {
	var kinds []event.Kind
	listsGroups := false
	for _, d := range s.readDocuments() {
		kinds, listsGroups = append(kinds, d.Kinds...), listsGroups || d.ListsGroups
	}
	kinds = append(kinds, s.planned...)
	for _, m := range s.manifests { // a schema can only refuse a manifest whose kind is served
		if slices.ContainsFunc(s.refusals, func(r event.Refusal) bool { return r.Address == m.Address }) {
			kinds = append(kinds, m.Kind)
		}
	}
	if written.Name == "" {
		if near = kubenames.Custom(kinds); len(near) > maxListed {
			return nil, false
		}
		return near, false
	}
	hasGroup := written.Group == "" || slices.ContainsFunc(kinds, func(k event.Kind) bool { return k.Group == written.Group })
	return kubenames.Near(written, kinds), listsGroups && !hasGroup
}

// meantField looks a field up in the schemas of a kind, of which any part may be unknown.
func (s *served) meantField(field string, of event.Kind) string {
	path := kubenames.Plain(field)
	var kinds []event.Kind
	for _, d := range s.readDocuments() {
		kinds = append(kinds, d.Describe(of.Name, path)...)
	}
	for _, k := range s.planned {
		if of.Name == "" || k.Name == of.Name {
			k.Fields = kubenames.WithParents(k.Fields)
			kinds = append(kinds, k)
		}
	}
	kinds = lists.Prefer(kinds, func(k event.Kind) bool { return kubenames.IsSame(k, of) })
	kinds = lists.Where(kinds, func(k event.Kind) bool { return kubenames.CanRefuse(path, k.Fields) })
	if of.Name != "" && len(kinds) > 0 && all(kinds, func(k event.Kind) bool { return k.Group == kinds[0].Group }) {
		return kubenames.MeantField(path, kinds[0].Fields)
	}
	return kubenames.RespellInAny(path, kinds)
}
