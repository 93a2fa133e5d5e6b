package redact

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
)

// A frame is an open object or list.
type frame struct {
	holds holder
	key   string // in the frame around it
	// resourceType is set within a resource of a plan.
	resourceType string
	// label is the member that names the "value" beside it: "name" in an
	// environment variable, "key" in metadata, "path" in a JSON patch.
	label string
	// byName is set for a map of variables, in which "name" is one of them.
	byName bool
	// early is the place in the text of a "value" that came before its label.
	early span
	// bare is set for Go's map[a:b], whose strings have no quotes.
	bare bool
	// proseBracket is the bracket of a frame that holds no data, as in "[DEBUG]" and
	// "map[string]". It changes nothing, and ends with its line at the latest.
	proseBracket byte
}

// child returns the frame for the object or list under key.
func (f frame) child(key string) frame {
	inner := f.childKind(key)
	inner.key, inner.resourceType = cmp.Or(key, f.key), f.resourceType
	return inner
}

func (f frame) childKind(key string) frame {
	switch h := holderNamed(key); {
	case f.holds == opaque:
	case f.holdsHelmValues(key):
		return frame{holds: opaque}
	case key == "value" && strings.HasPrefix(f.label, "/"):
		var target frame
		for step := range strings.SplitSeq(f.label, "/") {
			target = target.child(step)
		}
		return target
	case f.holds == data:
	case f.holds == delivery && key == "headers":
		return frame{holds: data}
	case h == metadata && f.holdsInstanceMetadata():
		return frame{holds: data}
	case fold(key) == "args" && endsInAny(fold(f.key), []string{"container", "containers"}):
		return frame{holds: environment} // people pass the same things in both
	case h != ordinary:
		return frame{holds: h, byName: h == environment && strings.HasSuffix(strings.ToLower(key), "variables")}
	case f.holds == metadata && key != "" && key != "items":
		return frame{}
	}
	return frame{holds: f.holds}
}

// holdsInstanceMetadata reports whether "metadata" here is a map for a VM, and not an object's name and labels.
func (f frame) holdsInstanceMetadata() bool {
	return slices.Contains([]string{"config", "nodeconfig", "gceclusterconfig", "gcesetup"}, fold(f.key)) ||
		containsAny(f.resourceType, "google_compute_", "google_notebooks_")
}

// holdsHelmValues reports whether key is that of a chart's values, which may hold anything.
func (f frame) holdsHelmValues(key string) bool {
	// Plan JSON also has "values" around all of a resource's attributes, beside its type.
	return key == "values" && strings.HasPrefix(f.resourceType, "helm_") && f.key != "resources"
}

// classOfPrinted is [frame.classOf] for a key as a plan prints it, which is in quotes if it is a map's.
func (f frame) classOfPrinted(key string) (class, bool) {
	if name := strings.Trim(key, `"`); name != key {
		c, secret := f.classOf(name)
		return c, secret || f.holds == metadata
	}
	return f.classOf(key)
}

// classOf says whether the scalar under key is secret. The key is empty for an
// element of a list.
func (f frame) classOf(key string) (class, bool) {
	isValue := strings.EqualFold(key, "value")
	switch {
	case f.holds == data:
		return stored, true
	case f.holds == environment:
		return variable, f.byName || key != "name" && key != "Name"
	case f.holds == reference:
		return 0, false
	case f.holdsHelmValues(key), (isValue || key == "text") && (isRuntimeConfigVariable(f.label) || slices.Contains(singleValueTypes, f.resourceType)):
		return inPlace, true
	case isValue && strings.HasPrefix(f.label, "/"):
		_, c, secret := classOfPath(strings.ReplaceAll(f.label, "/", "."))
		return c, secret
	case isValue:
		if c, secret := classOfName(f.label); secret {
			return c, true
		}
		return inPlace, f.holds == metadata || f.holds == opaque
	case key == "url" && f.key == "labels": // only a notification channel's can be one, and it is a webhook's
		return inPlace, true
	case key == "data", key == "body" && f.holds == delivery: // a payload in base64
		return stored, true
	}
	if c, secret := classOfName(key); secret {
		return c, true
	}
	return inPlace, f.holds == opaque
}

// singleValueTypes are the resources that are one variable, or one item of metadata.
var singleValueTypes = []string{"google_runtimeconfig_variable", "google_compute_project_metadata_item"}

// maxDepth bounds the stack. Deeper frames count as their ancestor at this depth.
const maxDepth = 200

// A structure finds secrets by their place in JSON, in HCL and plans, and in
// the values that Go prints. It is no parser, since its input is cut, spread
// over lines and mixed with prose: it follows only keys, strings and brackets.
type structure struct {
	stack []frame
	// key is the key whose value comes next.
	key string
	// isMapKey says that a plan printed key in quotes.
	isMapKey bool
	// previous is the last string, for a flag whose value is the next one.
	previous string
	// tooDeep counts the open brackets that the stack has no room for.
	tooDeep int
	// offset is where the line begins in the text.
	offset int
}

// beginText forgets the places in the last text, which has been written out.
func (st *structure) beginText() {
	for i := range st.stack {
		st.stack[i].early = span{}
	}
}

func (st *structure) top() frame {
	if len(st.stack) == 0 {
		return frame{}
	}
	return st.stack[len(st.stack)-1]
}

// scanLine reports each secret to found, and each other string to quoted.
func (st *structure) scanLine(line string, found func(span), quoted func(key string, start, end int)) {
	st.stack = slices.DeleteFunc(st.stack, func(f frame) bool { return f.proseBracket != 0 })
	st.key = ""
	for i := 0; i < len(line); {
		switch c := line[i]; {
		case c == '"':
			i = st.readString(line, i, found, quoted)
		case strings.HasPrefix(line[i:], "->"): // a plan's new value has the same key
			i += len("->")
		case isWord(c):
			i = st.readWord(line, i, found)
		case c == '{' || c == '[':
			st.open(line, i)
			i++
		case c == '}' || c == ']':
			st.close(c)
			i++
		default:
			if c == ',' {
				st.key = ""
			}
			i++
		}
	}
}

var resourceHeading = regexp.MustCompile(`resource "(\w+)" "[\w-]+" $`)

func (st *structure) open(line string, i int) {
	next := strings.TrimLeft(line[i+1:], " \t\r\n")
	bare := strings.HasSuffix(line[:i], "map") && !strings.HasPrefix(next, "string]") && !strings.HasPrefix(next, "interface")
	holdsData := bare || next == "" || next[0] == '"' || next[0] == '{' || strings.HasPrefix(next, "map[") ||
		line[i] == '{' && next[0] != '}' && (st.key != "" || len(st.stack) > 0)
	f := st.top()
	switch {
	case len(st.stack) >= maxDepth:
		st.tooDeep++
		return
	case holdsData:
		f = f.child(st.key)
		f.bare, st.key = bare, ""
		if i == len(line)-1 && strings.Contains(line, `resource "`) {
			if m := resourceHeading.FindStringSubmatch(line[:i]); m != nil {
				f = frame{resourceType: m[1]}
			}
		}
	default:
		f.proseBracket = line[i]
	}
	st.stack = append(st.stack, f)
}

func (st *structure) close(bracket byte) {
	if st.tooDeep > 0 {
		st.tooDeep--
		return
	}
	for bracket == '}' && st.top().proseBracket == '[' { // a colour code never closes
		st.stack = st.stack[:len(st.stack)-1]
	}
	if st.top().proseBracket == 0 {
		st.key = ""
	}
	st.stack = st.stack[:max(len(st.stack)-1, 0)]
}

func (st *structure) setKey(key string) {
	st.key, st.isMapKey = key, false
	switch top := len(st.stack) - 1; {
	case key == "lineage" && top >= 0: // it comes before all that a state holds
		st.stack[top].holds = opaque
	case key == "constant_value" && top >= 1: // plan JSON wraps each literal of the configuration so
		st.key, st.stack[top] = st.stack[top].key, st.stack[top-1]
	}
}

// readString reads the string whose quote is at i, and returns the next index.
func (st *structure) readString(line string, i int, found func(span), quoted func(key string, start, end int)) int {
	start := i + 1
	if rest := line[start:]; len(rest) > 2 && strings.HasPrefix(rest, `{"`) && isAlnum(rest[2]) {
		return start // JSON that was put in quotes without being escaped
	}
	end := closingQuote(line, start)
	if isLoggedBody(st.key) {
		end = closingQuoteOfBody(line, start)
	}
	text, next := line[start:end], min(end+1, len(line))
	after := strings.TrimLeft(line[next:], " ")
	if strings.HasPrefix(after, ":") || strings.HasPrefix(after, "= ") {
		// Errors quote a whole object and go on after a colon.
		quoted("", start, end)
		st.setKey(text)
		st.isMapKey = after[0] == '='
		return next
	}
	f := st.top()
	key := st.key
	if st.isMapKey && key != "" {
		key = `"` + key + `"`
	}
	if c, secret := f.classOfPrinted(key); secret {
		found(span{start: start, end: end, name: st.valueName(), class: c})
	} else if sp, secret := flagValue(st.previous, text); secret && st.key == "" {
		found(span{start: start + sp.start, end: end, name: sp.name, class: sp.class})
	}
	quoted(st.key, start, end)
	if len(st.stack) > 0 {
		st.pairWithLabel(text, span{start: start, end: end}, found)
		if st.key == "type" && (strings.HasPrefix(text, "google_") || strings.HasPrefix(text, "helm_")) { // in plan JSON
			st.stack[len(st.stack)-1].resourceType = text
		}
	}
	st.previous = text
	if !strings.HasPrefix(after, "->") { // a plan's new value has the same key
		st.key = ""
	}
	return next
}

// pairWithLabel notes a label or a "value", which may come in either order.
func (st *structure) pairWithLabel(text string, at span, found func(span)) {
	f := &st.stack[len(st.stack)-1]
	if isLabel(st.key) {
		f.label = text
		if c, secret := f.classOf("value"); secret && f.early.end > 0 {
			found(span{start: f.early.start - st.offset, end: f.early.end - st.offset, name: text, class: c})
		}
		f.early = span{}
	} else if st.key == "value" && f.label == "" {
		f.early = span{start: at.start + st.offset, end: at.end + st.offset}
	}
}

func isLabel(key string) bool { return key == "name" || key == "Name" || key == "key" || key == "path" }

func (st *structure) valueName() string {
	if strings.EqualFold(st.key, "value") {
		return cmp.Or(st.top().label, st.key)
	}
	return st.key
}

// closingQuote returns the index of the quote that ends a string, or the end
// of the line.
func closingQuote(line string, i int) int {
	for ; i < len(line); i++ {
		switch line[i] {
		case '\\':
			i++
		case '"', '\n':
			return i
		}
	}
	return len(line)
}

// isLoggedBody reports whether key is that of a body in a provider's log entry.
// Newer providers escape its quotes, but not its backslashes.
func isLoggedBody(key string) bool { return key == "tf_http_req_body" || key == "tf_http_res_body" }

// closingQuoteOfBody is [closingQuote] for a string in which a backslash escapes only a quote.
func closingQuoteOfBody(line string, i int) int {
	for ; i < len(line); i++ {
		if line[i] == '"' && line[i-1] != '\\' {
			return i
		}
	}
	return len(line)
}

// readWord reads a key or a value that has no quotes.
func (st *structure) readWord(line string, start int, found func(span)) int {
	end := start
	for end < len(line) && isWord(line[end]) {
		end++
	}
	word, rest, f := line[start:end], line[end:], st.top()
	head := strings.TrimRight(line[:start], " ")
	if st.key != "" && (f.bare && strings.HasSuffix(head, ":") && word != "map" || isNumber(word) && strings.HasSuffix(head, `":`)) {
		if c, secret := f.classOf(st.key); secret && (f.bare || c != inPlace) {
			if n := strings.IndexAny(rest, " ,]}\r\n"); n >= 0 {
				end += n
			} else {
				end = len(line)
			}
			found(span{start: start, end: end, name: st.valueName(), class: c, number: !f.bare})
			st.key = ""
			return end
		}
	}
	switch after := strings.TrimLeft(rest, " "); {
	case strings.HasPrefix(rest, "="), strings.HasPrefix(after, "= "):
		st.setKey(word)
	case strings.HasPrefix(rest, ": ") && strings.HasSuffix(line[:start], "."): // a log's prefix ends in the provider's name
		st.key = ""
	case strings.HasPrefix(rest, ":") && (len(st.stack) > 0 || !strings.HasPrefix(rest, ": ")):
		st.setKey(word)
	case st.key == "" && strings.HasPrefix(rest, " {") && !strings.HasPrefix(rest, " {}"): // a block in HCL
		st.setKey(word)
	case strings.HasPrefix(rest, " ") && word != "interface" && !strings.HasPrefix(rest, " -> "):
		st.key = "" // prose, or a plain value
	}
	return end
}

func isNumber(s string) bool { return s != "" && strings.Trim(s, "0123456789") == "" }
