package listing

import (
	"cmp"
	"slices"
	"strings"

	"github.com/tfgloss/tfgloss/internal/event"
)

// A description is what `kubectl describe` prints for one object, or a part of that.
type description struct {
	object  event.Object
	subject event.Ref
	helm    helmMarks
	values  map[string]string // of the fields that tell its kind and its counts
	events  *eventTable       // nil until they begin

	indent   int    // of its first line
	indented bool   // the paste has kept its indents
	section  string // the latest field at the top level
	state    string // the latest of a container's fields that has fields of its own
	hidden   string // the field whose lines are being passed over
	hiddenAt int    // its indent
	// mayHideError says that the hidden lines hold what would be an error, were they cut off before it.
	mayHideError  bool
	lines, blanks int
	spacing       int // 1 if the paste has doubled its line breaks
}

// sections are the fields at the top level that have lines of their own.
var sections = []string{
	"Labels", "Annotations", "Init Containers", "Containers", "Ephemeral Containers", "Readiness Gates", "Conditions", "Volumes",
	"Node-Selectors", "Tolerations", "Pod Template", "Volume Claims", "Rules", "Used By", "Mounted By", "Events",
}

// firstFields are those at which a paste is taken to begin.
var firstFields = []string{
	"Name", "Namespace", "Node", "Labels", "Annotations", "Status", "Controlled By", "Init Containers", "Containers", "Container ID",
	"Command", "Args", "State", "Last State", "Environment", "Conditions", "Events",
}

func beginsDescription(text string) bool {
	if text[0] < 'A' || text[0] > 'Z' {
		return false
	}
	key, _, found := strings.Cut(text[:min(len(text), 20)], ":")
	return found && slices.Contains(firstFields, key) || isDescribedEvent(text)
}

func isDescribedEvent(text string) bool {
	switch word, _ := cutWord(text); word {
	case "Normal", "Warning":
		m := describedEvent().FindStringSubmatch(text)
		return m != nil && m[describedEvent().SubexpIndex("age")] != ""
	case "Type":
		return describedHeader().MatchString(text)
	}
	return false
}

func newDescription(subject event.Ref, from event.Origin) *description {
	return &description{object: event.Object{Origin: onLines(from, 0, 0)}, subject: subject, values: map[string]string{}}
}

var field = pattern(`^([A-Za-z0-9][\w ./()-]*):(?:\s+(.*))?$`)

func (d *description) Add(l Line) bool {
	text := strings.TrimSpace(l.Text)
	switch d.lines {
	case 0:
		d.object.Line = l.Number
	case 1:
		d.spacing = min(d.blanks, 1)
	}
	if d.lines == 0 || d.lines == 1 && d.section == "Name" && text != "" { // the first line may have been trimmed
		d.indent = indentOf(l.Text)
	}
	if d.events == nil && !d.hidesFreeText() && isDescribedEvent(text) {
		d.beginEvents()
	}
	switch {
	case d.events != nil:
		if !d.events.Add(l) {
			return false
		}
	case text == "":
		d.blanks++
		return d.blanks < 4 || d.hidesFreeText()
	case !isOmission(text) && !d.addField(l, text):
		return false
	}
	if d.blanks = 0; text != "" {
		d.object.EndLine, d.lines = l.Number, d.lines+1
	}
	return true
}

func (d *description) beginEvents() { d.events = &eventTable{from: d.object.Origin, described: true} }

func (d *description) addField(l Line, text string) bool {
	var key, value string
	if m := field().FindStringSubmatch(text); m != nil {
		key, value = m[1], clip(m[2])
	}
	indent := indentOf(l.Text)
	isInner := indent > d.indent
	d.indented = d.indented || isInner
	switch {
	case d.hidden == "" || !d.staysHidden(key, indent):
		d.hidden, d.mayHideError, d.indent = "", false, min(d.indent, indent)
	case d.hidesFreeText():
		d.mayHideError = d.mayHideError || l.Foreign || failure().MatchString(text)
		return !strings.HasPrefix(text, "```") && !strings.HasPrefix(text, "╷")
	case d.hidden == "Annotations":
		d.helm.addAnnotation(text)
		fallthrough
	default:
		return isInner || !l.Foreign
	}
	switch {
	case l.Foreign && !isInner, key == "Name" && !isInner && d.lines > 0 && (d.section != "Volumes" || d.indented):
		return false
	case key == "" || d.section == "Conditions" && d.continuesCondition(key):
		return d.addItem(text, isInner)
	case slices.Contains(sections, key):
		d.beginSection(key, value, indent)
	case d.isContainerField(key, value):
		d.containerField(key, value, indent)
	case d.section == "Volumes" && key == "ClaimName" && len(d.object.Claims) < maxParts:
		d.object.Claims = append(d.object.Claims, value)
	case !isInner && slices.Contains(telling, key) && d.values[key] == "":
		d.values[key] = cmp.Or(value, "<none>")
		if d.section != "Volumes" || d.indented {
			d.section = key
		}
	case !isInner: // after a pause, only kubectl's padding tells a field from someone's words
		return !failure().MatchString(text) && (!d.isAfterPause() || strings.Contains(text, ":  ") || d.values["Data"] != "")
	}
	return true
}

func (d *description) beginSection(key, value string, indent int) {
	d.section, d.values[key] = key, "<none>"
	switch key {
	case "Events":
		d.beginEvents()
	case "Labels":
		d.helm.addLabel(value)
	case "Annotations":
		d.helm.addAnnotation(value)
	}
	if ends[key] != nil && value != "<none>" {
		d.hidden, d.hiddenAt = key, indent
	}
}

// ends gives, for each field whose lines may be secret or mislead, the fields that can follow it.
var ends = map[string][]string{
	"Command":       {"Args", "State", "Limits", "Requests", "Environment", "Events"},
	"Args":          {"State", "Limits", "Requests", "Environment", "Events"},
	"Environment":   {"Mounts", "Containers", "Conditions", "Volumes", "Events"},
	"Message":       {"Exit Code"},
	"Annotations":   append([]string{"Events"}, telling...),
	"Pod Template":  {"Conditions", "Volume Claims", "Events"},
	"Volume Claims": {"Events"},
	"Data":          {"Events"},
}

// hidesFreeText reports whether the hidden lines are printed as they are, with no indent of kubectl's.
func (d *description) hidesFreeText() bool { return d.hidden == "Message" || d.hidden == "Data" }

// staysHidden goes by the field's name where the indent cannot tell.
func (d *description) staysHidden(key string, indent int) bool {
	isEnd := slices.Contains(ends[d.hidden], key)
	switch {
	case d.hidesFreeText():
		return !isEnd || indent != d.hiddenAt
	case indent != d.hiddenAt:
		return indent > d.hiddenAt
	}
	return !isEnd && (indent > d.indent || !d.indented) && !d.isAfterPause()
}

func (d *description) isAfterPause() bool { return d.blanks > d.spacing }

// addItem takes a line that is no field.
func (d *description) addItem(text string, isInner bool) bool {
	switch {
	case text == "Data" && !isInner:
		if d.values[text] = "<none>"; d.values["Type"] == "" { // a Secret's shows only sizes, and has no end mark
			d.hidden, d.hiddenAt = text, d.indent
		}
		return true
	case strings.HasPrefix(text, "No resource quota") || strings.HasPrefix(text, "No LimitRange") || text == "Resource Quotas" || text == "Resource Limits":
		d.section, d.values["Quotas"] = "Quotas", "<none>"
		return true
	case d.section == "Labels":
		d.helm.addLabel(text)
	case d.section == "Conditions":
		if m := condition().FindStringSubmatch(clip(text)); m != nil && len(d.object.Conditions) < maxParts {
			d.object.Conditions = append(d.object.Conditions, event.Condition{Type: m[1], Status: m[2], Reason: m[3], Message: m[4]})
			return true
		} else if d.continuesCondition("") {
			last := &d.object.Conditions[len(d.object.Conditions)-1]
			last.Message = clip(strings.TrimSpace(last.Message + " " + text))
			return true
		}
	}
	return isInner || !d.isAfterPause() && !failure().MatchString(text)
}

// continuesCondition reports whether a line with this key may be more of a condition's message.
func (d *description) continuesCondition(key string) bool {
	conditions := d.object.Conditions
	return len(conditions) > 0 && strings.HasPrefix(conditions[0].Type, namespace) && !d.isAfterPause() && key != "Events"
}

// condition is a row under "Conditions:". Only a namespace's and a claim's have times and a message.
var condition = pattern(`^([A-Za-z][\w./-]*)\s+(True|False|Unknown)(?:\s+\w{3}, \d\d \w{3} \d{4} [\d:]{8} [+-]\d{4})*(?:\s+([A-Z]\w+))?(?:\s+(.*))?$`)
