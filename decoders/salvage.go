package decoders

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/tfgloss/tfgloss/internal/kubestatus"
)

// damagedJSON reads an error from JSON that no parser accepts. It returns nil
// unless what is left can only be from an error.
func damagedJSON(text string) *Failure {
	if !strings.Contains(text, `":`) && !strings.Contains(text, `" :`) {
		return nil
	}
	// Wrapped lines and text around the object are the lightest damage.
	if start := strings.IndexAny(text, `{"`); start >= 0 && text[start] == '{' {
		if doc, rest := leadingJSON(text[start:]); doc.Exists() && !strings.Contains(rest, `":`) {
			return jsonError(doc)
		}
	}
	return salvage(scanMembers(text))
}

// leadingJSON returns the object or list that s begins with, if it is valid
// once line breaks are spaces, and the rest of s.
func leadingJSON(s string) (doc gjson.Result, rest string) {
	depth, quoted := 0, false
	for i := 0; i < len(s); i++ {
		switch c := s[i]; {
		case c == '\\':
			i++
		case c == '"':
			quoted = !quoted
		case quoted:
		case c == '{' || c == '[':
			depth++
		case c == '}' || c == ']':
			if depth--; depth > 0 {
				continue
			}
			if raw := oneLine(s[:i+1]); isJSON(raw) {
				return gjson.Parse(raw), s[i+1:]
			}
			return gjson.Result{}, s
		}
	}
	return gjson.Result{}, s
}

// A member is a key with a scalar value, or with "{" or "[" for any other.
type member struct {
	key, value string
	// parent is the key of the object or list around it, when that survived.
	parent string
}

type members []member

func (ms members) first(key string) string {
	if i := slices.IndexFunc(ms, func(m member) bool { return m.key == key }); i >= 0 {
		return ms[i].value
	}
	return ""
}

func (ms members) has(key, value string) bool {
	return slices.ContainsFunc(ms, func(m member) bool { return m.key == key && m.value == value })
}

const maxMembers = 2000

var (
	memberKey = pattern(`(?:^|[^\\])"([@\w.-]+)"\s*:\s*`)
	// A quote ends a string only where JSON could go on, since a cut can leave
	// stray quotes.
	stringEnd = pattern(`(?:^|[^\\])(?:\\\\)*("\s*(?:[,}\]]|$|\n\s*(?:<|\.\.\.|\*\*\*)))`)
	scalar    = pattern(`^(?:[\w.-]+|[{\[])`)
)

// scanMembers finds each key on its own, so damage costs only the value that
// it is in.
func scanMembers(text string) members {
	var found members
	var open []string
	keys := memberKey().FindAllStringSubmatchIndex(text, maxMembers)
	for i, k := range keys {
		end := len(text)
		if i+1 < len(keys) {
			end = max(k[1], keys[i+1][2]-1)
		}
		m, after := member{key: text[k[2]:k[3]]}, text[k[1]:end]
		if len(open) > 0 {
			m.parent = open[len(open)-1]
		}
		if value, quoted := strings.CutPrefix(after, `"`); quoted {
			after = ""
			if e := stringEnd().FindStringSubmatchIndex(value); e != nil {
				value, after = value[:e[2]], value[e[2]:]
			}
			m.value = unescape(oneLine(value))
		} else {
			m.value = scalar().FindString(after)
		}
		found = append(found, m)
		open = nest(open, m.key, after)
	}
	return found
}

// nest follows the brackets in s, which comes after key.
func nest(open []string, key, s string) []string {
	for i := range len(s) {
		switch {
		case s[i] == '{' || s[i] == '[':
			if i > 0 && len(open) > 0 {
				key = open[len(open)-1] // an element of a list
			}
			open = append(open, key)
		case (s[i] == '}' || s[i] == ']') && len(open) > 0:
			open = open[:len(open)-1]
		}
	}
	return open
}

func salvage(ms members) *Failure {
	if len(ms) == 0 {
		return nil
	}
	if name := ms.first("error"); ms.first("error_description") != "" || slices.Contains(oauthCodes, name) {
		return oauthFailure(name, ms.first("error_description"), ms.first("error_uri"))
	}
	if ms.has("status", kubestatus.Failure) && (ms.has("kind", "Status") || ms.first("kind") == "") {
		f := kubernetesMessage(ms.first("reason"), ms.first("message"))
		if n, _ := strconv.Atoi(ms.first("code")); isErrorStatus(n) {
			f.Status = n
		}
		return f
	}
	f := &Failure{Format: FormatGoogle}
	f.addMembers(ms)
	if ms.has("done", "true") || ms.has("status", "DONE") {
		isList := ms.first("operations") != "" || ms.first("items") != ""
		isJob := ms.first("state") != "" || ms.first("conditions") != ""
		if ms.first("error") != "{" || isList || isJob {
			return nil
		}
		f.Format = FormatOperation
		name := ms.first("name")
		f.setID(IDOperation, name[strings.LastIndexByte(name, '/')+1:])
		return f
	}
	stated := f.Status != 0 && f.Message != "" && (ms[0].key == "error" || ms[0].key == "code" || ms[0].key == "message" || f.Code != "")
	legacy := ms.first("reason") != "" && ms.first("domain") != "" && f.Message != ""
	if stated || legacy || ms.first("debugInfo") != "" || strings.Contains(ms.first("@type"), "/google.rpc.") {
		return f
	}
	return nil
}

// addMembers reads the keys of google.rpc.Status, its details and errors[],
// wherever they stand.
func (f *Failure) addMembers(ms members) {
	var v Violation
	for _, m := range ms {
		switch {
		case m.value == "{" || m.value == "[":
		case m.parent == "metadata" || m.parent == "metadatas":
			if m.key != "@type" {
				f.setMeta(m.key, m.value)
			}
		case m.parent == "violations" || m.parent == "fieldViolations":
			v = f.addViolationMember(v, m)
		default:
			f.addMember(m)
		}
	}
	f.addViolation(v)
}

func (f *Failure) addMember(m member) {
	switch m.key {
	case "code", "httpErrorStatusCode":
		if n, err := strconv.Atoi(m.value); err == nil {
			f.setNumber(n)
		} else if m.parent == "errors" {
			f.addReason(m.value)
		}
	case "status":
		if m.value == strings.ToUpper(m.value) {
			f.setCode(codeNamed(m.value))
		}
	case "message":
		f.Message = cmp.Or(f.Message, m.value)
		f.addDetail(m.value)
	case "reason":
		f.addReason(scalar().FindString(m.value))
	case "domain":
		if strings.Contains(m.value, ".") {
			f.setMeta(m.key, m.value)
		}
	case "debugInfo", "detail":
		f.addDetail(withoutStack(m.value))
	case "url", "extendedHelp":
		f.addLink(m.value)
	case "requestId":
		f.setID(IDRequest, m.value)
	}
}

// addViolationMember adds m to v, or to the next violation if v has it already.
func (f *Failure) addViolationMember(v Violation, m member) Violation {
	field := map[string]*string{"type": &v.Type, "field": &v.Subject, "subject": &v.Subject, "description": &v.Description}[m.key]
	if field == nil {
		return v
	}
	if *field != "" {
		f.addViolation(v)
		v = Violation{}
	}
	*field = m.value
	return v
}
