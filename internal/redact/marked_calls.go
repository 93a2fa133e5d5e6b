package redact

import (
	"net/http"
	"path"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/tfgloss/tfgloss/decoders"
	"github.com/tfgloss/tfgloss/exchange"
	"github.com/tfgloss/tfgloss/internal/address"
	"github.com/tfgloss/tfgloss/internal/event"
	"github.com/tfgloss/tfgloss/internal/finding"
)

// LearnSensitive must come before a diagnosis is redacted. It learns the values
// that Terraform's files give, and reads the others out of the calls, at the
// attributes that Terraform marks. So the marks may come before or after the calls.
//
// The record is the events behind the findings. Where a failed resource has a
// mark whose value is still not found, whatever the plan does not show of its
// request and its error is taken for that value.
func (r *Redactor) LearnSensitive(values []*event.Values, findings []finding.Finding, record []event.Event) {
	r.mu.Lock()
	clear(r.configured) // a plan may since have shown that the provider hides one of them
	r.mu.Unlock()
	for _, v := range values {
		r.learnValues(v)
	}
	for _, request := range r.requests.all() {
		r.LearnMarked(&event.Call{Exchange: exchange.Exchange{Request: request}})
	}
	for _, e := range record {
		r.LearnMarked(e)
	}
	for i := range findings {
		r.learnFromFinding(&findings[i], record)
	}
}

// HasMarks reports whether Terraform is known to hide any attribute.
func (r *Redactor) HasMarks() bool {
	r.marks.mu.Lock()
	defer r.marks.mu.Unlock()
	return r.marks.count > 0
}

// LearnMarked learns what a call holds at the attributes that Terraform is known
// to hide, and a provisioner's hidden command. It passes over other events.
func (r *Redactor) LearnMarked(e event.Event) {
	if d, ok := e.(*event.Diagnostic); ok {
		r.learnProvisioner(d)
	}
	c, ok := e.(*event.Call)
	if !ok {
		return
	}
	for _, request := range append([]exchange.Request{c.Request}, c.Candidates...) {
		if paths := r.marks.ofCall(request.Path, allMarks); len(paths) > 0 {
			r.learnAt(paths, append(requestFields(&request), storedFields(c)...))
		}
	}
}

// storedFields returns the object that a server holds, which may have an older
// value of a secret, or another spelling of it.
func storedFields(c *event.Call) []field {
	if operation, _ := decoders.Operation(&c.Exchange); c.Response.Status/100 != 2 || operation != "" {
		return nil
	}
	return bodyFields(decoders.Body(&c.Response.Message))
}

// learnAt learns the fields at the marked paths, and reports whether each path had one.
func (r *Redactor) learnAt(paths [][]string, fields []field) (foundAll bool) {
	foundAll = true
	for _, attribute := range paths {
		found := false
		for _, f := range fields {
			within, exactly := f.liesAt(attribute)
			if !within {
				continue
			}
			secrecy, value := event.Enclosed, f.value
			if exactly {
				secrecy = event.Marked
			}
			if resourceLink.MatchString(value) { // the provider has made it from a name
				value = path.Base(value)
			}
			learner{r: r}.sensitive(f.name(), value, secrecy)
			found = true
		}
		foundAll = foundAll && found
	}
	return foundAll
}

// learnFromFinding uses the diagnosis, which knows the resource that made a call.
func (r *Redactor) learnFromFinding(f *finding.Finding, record []event.Event) {
	var request exchange.Request
	if f.API != nil {
		request = exchange.Request{Method: f.API.Method, Path: f.API.Path, Message: exchange.Message{Body: []byte(f.API.Request)}}
	}
	var paths, unlearned [][]string
	if f.Resource == nil || f.Resource.Address == "" {
		unlearned = r.marks.ofCall(request.Path, onlyUnlearned)
	} else {
		for _, resource := range append([]finding.Resource{*f.Resource}, f.Also...) {
			paths = append(paths, r.marks.ofResource(resource.Address, allMarks)...)
			unlearned = append(unlearned, r.marks.ofResource(resource.Address, onlyUnlearned)...)
		}
	}
	if len(paths)+len(unlearned) == 0 {
		return
	}
	sent, stored := requestFields(&request), []field(nil)
	for _, e := range record {
		if c, ok := e.(*event.Call); ok && request.Path != "" && strings.HasPrefix(c.Request.Path, request.Path) {
			if stored = append(stored, storedFields(c)...); c.Request.Path == request.Path {
				sent = append(sent, requestFields(&c.Request)...)
			}
		}
	}
	r.learnAt(paths, slices.Concat(sent, stored))
	message := errorText(f)
	r.learnRepeated(paths, sent, message)
	resourceType := ""
	if f.Resource != nil {
		resourceType = address.TypeOf(f.Resource.Address)
	}
	missing := slices.DeleteFunc(unlearned, func(path []string) bool { return r.learnAt([][]string{path}, sent) })
	if len(missing) == 0 {
		return
	}
	r.learnAt(missing, errorFields(message, resourceType))
	r.learnPrincipals(missing, message, f.Escalation.Principal)
	suspects := slices.Concat(bodyFields(request.Body), refusedValues(message))
	r.learnSuspects(suspects, message)
	mayBeName := func(path []string) bool {
		_, _, isCredential := classOfSteps(resourceType, path)
		return len(path) == 1 && !isCredential
	}
	if slices.ContainsFunc(missing, mayBeName) {
		r.learnNames(urlFields(&request))
	}
}

// errorText returns a finding's errors on one line.
func errorText(f *finding.Finding) string {
	var words []string
	for _, e := range f.Evidence {
		words = append(words, strings.Fields(e.Text)...)
	}
	return strings.Join(words, " ")
}

// learnRepeated learns the members of a hidden block that an error repeats,
// which would otherwise be removed only where they stand in quotes.
func (r *Redactor) learnRepeated(paths [][]string, fields []field, message string) {
	for _, f := range fields {
		isHidden := slices.ContainsFunc(paths, func(path []string) bool { within, _ := f.liesAt(path); return within })
		if isHidden && !isLabel(f.name()) && !f.isStructure() && isDistinctive(f.value) && strings.Contains(message, f.value) {
			learner{r: r}.sensitive(f.name(), f.value, event.Marked)
		}
	}
}

// learnNames learns the names in a URL, of which one may come from a marked
// attribute that is called otherwise. Projects and places never are.
func (r *Redactor) learnNames(fields []field) {
	for _, f := range fields {
		if strings.HasSuffix(f.name(), "Id") && !knownParent.MatchString(f.name()) {
			learner{r: r}.sensitive(f.name(), f.value, event.Marked)
		}
	}
}

var (
	knownParent  = regexp.MustCompile(`^(?:project|location|region|zone|namespace|organization|org|folder|api|request)Id$`)
	constantName = regexp.MustCompile(`^[A-Z_]+$`)
)

// isStructure reports whether a field is a constant or a link, and so no secret in itself.
func (f field) isStructure() bool {
	return f.name() == "kind" || f.name() == "apiVersion" || isNumber(f.value) && len(f.value) < minSecret ||
		resourceLink.MatchString(f.value) || constantName.MatchString(f.value)
}

// learnSuspects learns fields of which one may be a secret. Those that the plan
// shows are harmless, as any marked value is.
func (r *Redactor) learnSuspects(fields []field, message string) {
	for _, f := range fields {
		switch {
		case f.isStructure():
		case isDistinctive(f.value) && strings.Contains(message, f.value):
			learner{r: r}.sensitive(f.name(), f.value, event.Marked)
		default:
			learner{r: r}.sensitive(f.name(), f.value, event.Enclosed)
		}
	}
}

// maxRecentRequests bounds the bytes of the requests that wait for marks.
const maxRecentRequests = 4 << 20

// recentRequests keeps the latest writes. A log may not say which of them an
// error answers, and the record of a diagnosis then has none.
type recentRequests struct {
	mu    sync.Mutex
	list  []exchange.Request
	held  map[*byte]bool // by their bodies, since a log offers one request for many responses
	bytes int
}

func (q *recentRequests) add(r *exchange.Request) {
	if len(r.Body) == 0 || r.Method == http.MethodGet || IsFileTransfer(r.Host, r.Path, r.Query) {
		return
	}
	q.mu.Lock()
	defer q.mu.Unlock()
	if q.held[&r.Body[0]] {
		return
	}
	if q.held == nil {
		q.held = map[*byte]bool{}
	}
	const overhead = 1 << 10 // of the headers and the URL
	q.list, q.held[&r.Body[0]] = append(q.list, *r), true
	for q.bytes += len(r.Body) + overhead; q.bytes > maxRecentRequests; {
		oldest := q.list[0].Body
		q.bytes -= len(oldest) + overhead
		delete(q.held, &oldest[0])
		q.list[0], q.list = exchange.Request{}, q.list[1:]
	}
}

func (q *recentRequests) all() []exchange.Request {
	q.mu.Lock()
	defer q.mu.Unlock()
	return slices.Clone(q.list)
}
