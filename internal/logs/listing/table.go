package listing

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/tfgloss/tfgloss/internal/event"
)

// A layout is how `kubectl get` prints one kind.
type layout struct {
	kind    string
	columns string // the first ones after NAME
	// row matches what follows the name. It may capture "phase" and "class". The object is
	// ready if "have", "updated" and "want" are equal, and it captures nothing as "unready".
	row func() *regexp.Regexp
}

const (
	ratio = `(?P<have>\d+)/(?P<want>\d+)`
	// age is a duration as kubectl prints it.
	age = `(?:(?:\d+[smhdy]){1,2}|<unknown>|<invalid>)`
)

var podRow = pattern(`^` + ratio + ` (?P<phase>[A-Z]\S*(?: \D\S*)*) \d+(?: \(` + age + ` ago\))?(?P<age> ` + age + `)?(?: |$)`)

var layouts = []layout{
	{pod, "READY STATUS RESTARTS", podRow},
	{deployment, "READY UP-TO-DATE AVAILABLE", pattern(`^\d+/\d+ (?P<unready>\d+) \d+`)}, // old pods may be the ready ones
	{statefulSet, "READY AGE", pattern(`^` + ratio + ` `)},
	{daemonSet, "DESIRED CURRENT READY UP-TO-DATE", pattern(`^(?P<want>\d+) \d+ (?P<have>\d+) (?P<updated>\d+) `)},
	{replicaSet, "DESIRED CURRENT READY AGE", pattern(`^(?P<want>\d+) \d+ (?P<have>\d+) `)},
	{job, "STATUS COMPLETIONS", pattern(`^(?P<phase>[A-Z]\w+) ` + ratio + ` `)},
	{job, "COMPLETIONS DURATION", pattern(`^` + ratio + ` `)},
	{claim, "STATUS VOLUME CAPACITY", pattern(`^(?P<phase>[A-Z]\w+) (?:\S+ \d\w* (?:R[WOXP,R]+ )?)?(?:(?P<class>[a-z]\S*) )?`)},
	{service, "TYPE CLUSTER-IP EXTERNAL-IP", pattern(`^[A-Z]\w+ \S+ (?:(?P<unready><pending>)|\S+) `)},
	{namespace, "STATUS AGE", pattern(`^(?P<phase>Active|Terminating) `)},
}

// A table is the output of `kubectl get` for one kind, or rows of pods that grep took from it.
type table struct {
	from            event.Origin
	namespace       string
	layout          *layout // nil without a header
	objects         []event.Object
	paused, isEmpty bool
}

const emptyTable = "No resources found"

func beginsTable(text string) bool {
	if strings.HasPrefix(text, "NAME") {
		return layoutOf(text) != nil
	}
	if strings.HasPrefix(text, emptyTable) {
		return true
	}
	// Only a count such as " 0/1 " is worth a closer look.
	_, after, _ := strings.Cut(text[:min(len(text), 400)], "/")
	if strings.Contains(text[:min(len(text), 70)], "pod/") {
		_, after, _ = strings.Cut(after, "/")
	}
	if len(after) < 2 || after[0] < '0' || after[0] > '9' || text[0] < 'a' || text[0] > 'z' {
		return false
	}
	_, ok := new(table).row(text)
	return ok
}

func layoutOf(header string) *layout {
	columns, ok := strings.CutPrefix(strings.TrimPrefix(squeeze(header), "NAMESPACE "), "NAME ")
	i := slices.IndexFunc(layouts, func(l layout) bool { return strings.HasPrefix(columns, l.columns) })
	if !ok || i < 0 {
		return nil
	}
	return &layouts[i]
}

// squeeze leaves one space between words.
func squeeze(text string) string { return strings.Join(strings.Fields(text), " ") }

func (t *table) Add(l Line) bool {
	text := strings.TrimSpace(l.Text)
	switch isFirst := t.layout == nil && t.objects == nil; {
	case t.isEmpty:
		return false
	case isFirst && strings.HasPrefix(text, "N"):
		t.layout, t.isEmpty = layoutOf(text), strings.HasPrefix(text, emptyTable)
		return true
	}
	o, ok := t.row(text)
	if ok {
		o.Origin = onLines(t.from, l.Number, l.Number)
		t.objects = append(t.objects, o)
	}
	// A paste may have doubled the line breaks, or wrapped the last columns.
	ok = ok || text == "" && !t.paused || isOmission(text) || !t.paused && lastColumns().MatchString(text)
	t.paused = text == ""
	return ok
}

var lastColumns = pattern(`^(?:(?:<none>|<unset>|` + age + `|AGE|IP|NODE|NOMINATED|READINESS|GATES)\s*)+$`)

func (t *table) row(text string) (o event.Object, ok bool) {
	words := strings.Fields(text)
	for at := range min(2, len(words)) { // the namespace may come first
		if o, ok = t.cells(words[at], strings.Join(words[at+1:], " ")); ok {
			if o.Namespace = t.namespace; at == 1 {
				o.Namespace = validName(words[0])
				return o, o.Namespace != ""
			}
			if o.Kind == namespace {
				o.Namespace = ""
			}
			break
		}
	}
	return o, ok
}

func (t *table) cells(name, rest string) (o event.Object, ok bool) {
	layout := cmp.Or(t.layout, &layouts[0])
	if kind, bare, found := strings.Cut(name, "/"); found && kindNamed(kind) == layout.kind {
		name = bare
	}
	m := layout.row().FindStringSubmatch(rest)
	cell := func(column string) string {
		if i := layout.row().SubexpIndex(column); i >= 0 {
			return clip(m[i])
		}
		return ""
	}
	if m == nil || validName(name) == "" || t.layout == nil && cell("age") == "" {
		return o, false
	}
	o.Kind, o.Name, o.Phase, o.StorageClass = layout.kind, validName(name), cell("phase"), cell("class")
	o.Deleting, o.Age = o.Phase == "Terminating", time.Duration(secondsOf(strings.TrimSpace(cell("age"))))*time.Second
	counted := cell("have") == cell("want") && cmp.Or(cell("updated"), cell("want")) == cell("want") && cell("unready") == ""
	o.Ready = counted && slices.Contains([]string{"", "Running", "Bound", "Active"}, o.Phase) || isFinished(o.Phase)
	var helm helmMarks
	for label := range strings.SplitSeq(rest[strings.LastIndexByte(rest, ' ')+1:], ",") { // from --show-labels
		helm.addLabel(label)
	}
	o.Release = helm.release()
	return o, true
}

func isFinished(phase string) bool {
	return phase == "Completed" || phase == "Complete" || phase == "Succeeded"
}

func (t *table) Objects() ([]event.Object, bool) { return t.objects, len(t.objects) > 0 || t.isEmpty }
