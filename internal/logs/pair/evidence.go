package pair

import (
	"bytes"
	"cmp"
	"net/http"
	"path"
	"regexp"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/tfgloss/tfgloss/exchange"
)

// maxEvidence is how much of a body is searched. What names a thing comes first.
const maxEvidence = 16 << 10

// evidence is what a response says about its request.
type evidence struct {
	kind, name, selfLink string
	target, verb         string // of an operation
	operation            bool
	policy               bool
	groupVersion         string
	message              string // of an error
}

func evidenceIn(body []byte) (e evidence) {
	for key, value := range gjson.Parse(string(body[:min(len(body), maxEvidence)])).ForEach {
		switch key.Str {
		case "kind":
			e.kind = value.Str
		case "name":
			e.name = value.Str
		case "selfLink":
			e.selfLink = value.Str
		case "targetLink":
			e.target = value.Str
		case "operationType":
			e.verb, e.operation = value.Str, true
		case "groupVersion":
			e.groupVersion = value.Str
		case "bindings":
			e.policy = true
		case "message":
			e.message = value.Str
		case "error":
			e.message = value.Get("message").Str
		case "metadata", "details": // of an operation, or of a Kubernetes object or Status
			if target := value.Get("target").Str; target != "" {
				e.target, e.verb = target, value.Get("verb").Str
			} else if e.name == "" {
				e.name = value.Get("name").Str
			}
		}
	}
	e.operation = e.operation || strings.Contains(e.name, "operations/") || strings.HasSuffix(e.kind, "#operation")
	return e
}

// A filter narrows a set of requests.
type filter struct {
	slots []*Request
	left  set
	named bool // the response names those that are left
}

// must keeps the requests that pass a test which the true one cannot fail.
func (s *filter) must(test func(*Request) bool) {
	for slot := range s.left.all() {
		// A request that lost its first line may have been anything.
		if r := s.slots[slot]; r.Method != "" && !test(r) {
			s.left.remove(slot)
		}
	}
}

// prefer is must for a test that the true request may fail when no other passes
// it, as when the server chose the name. It reports whether any passed.
func (s *filter) prefer(test func(*Request) bool) bool {
	before := s.left
	s.must(test)
	for slot := range s.left.all() {
		if s.slots[slot].Method != "" {
			return true
		}
	}
	s.left = before
	return false
}

// Names reports whether the response names what the request was about, so that
// their pairing does not rest on elimination alone.
func Names(response *exchange.Response, request exchange.Request) bool {
	s := filter{slots: []*Request{(&Request{Request: request}).index()}}
	s.left.add(0)
	s.narrow(response)
	return s.named
}

func (s *filter) narrow(response *exchange.Response) {
	e := evidenceIn(response.Body)
	if service, _, found := strings.Cut(e.kind, "#"); found {
		s.must(func(r *Request) bool { return mayServe(r, service) })
	}
	switch {
	case e.operation && response.Status < http.StatusBadRequest:
		s.byOperation(e)
	case response.Status >= http.StatusBadRequest || e.message != "" && response.Status == 0:
		s.byError(e)
	default:
		s.byResource(e)
	}
}

// mayServe reports whether the request can have gone to the service that a
// kind such as compute#network names. A private endpoint can be any service.
func mayServe(r *Request, service string) bool {
	if strings.HasPrefix(r.Host, service) || !strings.HasSuffix(r.Host, ".googleapis.com") || strings.Contains(r.Host, service) || strings.Contains(r.Path, "/"+service+"/") {
		return true
	}
	switch service {
	case "compute", "storage", "sql", "dns", "bigquery":
		return strings.HasSuffix(r.Host, ".p.googleapis.com")
	}
	return true
}

func (s *filter) byOperation(e evidence) {
	id := "operations/" + path.Base(e.name)
	// Nobody knows an operation's id before the response that starts it.
	if s.named = s.prefer(func(r *Request) bool {
		return strings.HasSuffix(strings.TrimSuffix(strings.TrimSuffix(r.Path, "/wait"), ":wait"), id)
	}); s.named {
		return
	}
	s.must(func(r *Request) bool { return r.Method != http.MethodGet && !r.polls })
	if host, found := strings.CutPrefix(e.selfLink, "https://container.googleapis.com"); found && host != "" {
		s.prefer(func(r *Request) bool { return strings.Contains(r.Host, "container") })
	}
	switch verb := strings.ToLower(e.verb); verb {
	case "insert", "create", "create_cluster", "create_node_pool":
		s.prefer(func(r *Request) bool { return r.Method == http.MethodPost })
	case "delete", "delete_cluster", "delete_node_pool":
		s.prefer(func(r *Request) bool { return r.Method == http.MethodDelete })
	}
	if e.target != "" {
		parent, name := path.Split(e.target)
		collection := "/" + path.Base(parent)
		s.named = s.prefer(func(r *Request) bool {
			return mentions(r, name) && (strings.Contains(r.Path, collection) || !strings.Contains(r.Path, "/projects/"))
		})
	}
}

func (s *filter) byResource(e evidence) {
	switch {
	case e.groupVersion != "":
		s.prefer(func(r *Request) bool { return strings.HasSuffix(r.Path, "/"+e.groupVersion) })
	case e.policy:
		s.prefer(func(r *Request) bool {
			return strings.HasSuffix(r.Path, "IamPolicy") || strings.HasSuffix(r.Path, "/iam")
		})
	case e.name != "":
		s.must(func(r *Request) bool { return !r.polls })
		name := path.Base(e.name)
		// Compute answers every write with an operation. Elsewhere a write gets
		// the resource back, perhaps under a name that the server chose.
		compute := strings.HasPrefix(e.kind, "compute#")
		collection, _ := lastSegments(cmp.Or(e.selfLink, e.name))
		s.named = s.prefer(func(r *Request) bool {
			if r.Method == http.MethodPost || r.Method == http.MethodPut {
				return !compute && (mentions(r, name) || collection != "" && r.last == collection && !namesAnother(r))
			}
			return r.last == name && (!compute || collection == "" || r.collection == collection)
		})
	}
}

// namesAnother reports whether a create carries its own choice of name.
func namesAnother(r *Request) bool {
	return strings.Contains(r.Query, "Id=") || gjson.GetBytes(r.Body, "name").Str != ""
}

// subject matches the name in messages that can only be about something that
// the request itself named.
var subject = regexp.MustCompile(`^(?:The (?:\w+ )?resource '[^']*/([^'/]+)' (?:already exists|was not found|is already being used)` +
	`|Invalid value for field '[^']+': '(?:[^']*/)?([^'/]{3,})'` +
	`|(?:\w+ ){0,2}\[?projects/\S+/([\w.@-]+)\]? already exists)`)

func (s *filter) byError(e evidence) {
	name := e.name // a Kubernetes Status names its object
	if m := subject.FindStringSubmatch(e.message); m != nil {
		name = m[1] + m[2] + m[3]
	}
	// A request can mean the default network without saying so.
	if name != "" && name != "default" && !strings.Contains(e.message, "'projects/"+name+"'") {
		s.named = s.prefer(func(r *Request) bool {
			return mentions(r, name) || e.kind == "Status" && r.Method == http.MethodPost && !bytes.HasPrefix(r.Body, []byte("{"))
		})
	}
}

// mentions reports whether the request holds name as a whole word.
func mentions(r *Request, name string) bool {
	word := []byte(name)
	return hasWord([]byte(r.Path), word) || hasWord([]byte(r.Query), word) || hasWord(r.Body, word)
}

func hasWord(text, word []byte) bool {
	for at := 0; len(word) > 0; at++ {
		i := bytes.Index(text[at:], word)
		if i < 0 {
			break
		}
		at += i
		end := at + len(word)
		if (at == 0 || !inName(text[at-1]) || bytes.HasSuffix(text[:at], []byte("%2F"))) && (end == len(text) || !inName(text[end])) {
			return true
		}
	}
	return false
}

func inName(c byte) bool {
	return c == '-' || c == '_' || '0' <= c && c <= '9' || 'a' <= c|0x20 && c|0x20 <= 'z'
}
