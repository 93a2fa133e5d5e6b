package analyze

import (
	"cmp"
	_ "embed"
	"net/http"
	"net/url"
	"path"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/tidwall/gjson"

	"github.com/tfgloss/tfgloss/decoders"
	"github.com/tfgloss/tfgloss/exchange"
	"github.com/tfgloss/tfgloss/internal/address"
	"github.com/tfgloss/tfgloss/internal/apicall"
	"github.com/tfgloss/tfgloss/internal/event"
	"github.com/tfgloss/tfgloss/internal/incident"
	"github.com/tfgloss/tfgloss/internal/outline"
)

//go:embed import_ids.txt
var importTable string

// An ImportForm is one line of import_ids.txt, which describes its parts.
type ImportForm struct {
	ID       string
	UnsafeBy []string
}

// ImportForms returns the forms of each resource type's ids.
var ImportForms = sync.OnceValue(func() map[string][]ImportForm {
	forms := map[string][]ImportForm{}
	for line := range strings.Lines(importTable) {
		if words := strings.Fields(line); len(words) > 1 && words[0] != "#" {
			forms[words[0]] = append(forms[words[0]], ImportForm{words[1], words[2:]})
		}
	}
	return forms
})

var (
	// idPart leaves out what people and CI systems put in place of a name, such as *** and <name>.
	idPart         = regexp.MustCompile(`^(?:\*\.)?[\w(][\w.:@()+~-]*$`)
	afterVersion   = regexp.MustCompile(`^(?:/\w+)?/v\d\w*/(.+)`)
	quotedPath     = regexp.MustCompile(`\bprojects/[\w.:-]+(?:/[\w.()@+~-]*[\w)]){2,}`)
	quotedBigQuery = regexp.MustCompile(`Already Exists: (Dataset|Table|Routine) ([\w.:-]+):(\w+)(?:\.([\w-]+))?`)
	projectNumber  = regexp.MustCompile(`^projects/\d+/`)
	quotedManifest = regexp.MustCompile(`resource "([^"/]*)/([^"/]+)" already exists`)
)

// findImport returns the id by which the resource would be imported, and whether that is safe as far as can be seen.
func findImport(in *incident.Incident, names *Names) (id string, isSafe bool) {
	if parsed, _ := address.Parse(in.Resource.Address); parsed.Mode == address.Data {
		return "", false
	}
	// In a replacement, the object in the way is the resource's own old one.
	isNew := cmp.Or(in.Resource.Action, event.Create) == event.Create && !isReplaced(in)
	resourceType := in.Resource.Type
	if resourceType == "kubernetes_manifest" {
		id = manifestID(in)
		return id, id != "" && isNew
	}
	if address.Provider(resourceType) == "kubernetes" {
		resourceType = address.WithoutVersion(resourceType)
	}
	quoted, forms := quotedObject(in.Wording()), ImportForms()[resourceType]
	// An import by the project's number would differ from a configuration that has its id, and be replaced.
	usable := quoted
	if projectNumber.MatchString(quoted) {
		usable = ""
	}
	if forms == nil {
		return usable, false
	}
	for _, form := range forms {
		ids := []string{form.fill(in, names)}
		if !strings.HasPrefix(form.ID, "{") { // it is a full name, which some types have as their name
			ids = []string{createdPath(in.Request()), ids[0], plannedString(in, "name"), usable}
		}
		for _, id := range ids {
			// The error may be about another object, such as a new instance's disk.
			if form.fits(id) && (quoted == "" || lastTwoParts(quoted) == lastTwoParts(id)) {
				return id, isNew && form.isSafe(in.Change)
			}
		}
	}
	return "", false
}

// fill leaves a part empty if it is not known.
func (f ImportForm) fill(in *incident.Incident, names *Names) string {
	known := map[string]string{"project": names.OwnProject, "metadata.name": names.Name, "metadata.namespace": names.Namespace}
	parts := strings.Split(f.ID, "/")
	for i, part := range parts {
		if attribute := strings.Trim(part, "{}"); attribute != part {
			parts[i] = cmp.Or(known[attribute], plannedString(in, attribute))
		}
	}
	return strings.Join(parts, "/")
}

func (f ImportForm) fits(id string) bool {
	return slices.EqualFunc(strings.Split(f.ID, "/"), strings.Split(id, "/"), func(want, part string) bool {
		return want == part || strings.HasPrefix(want, "{") && idPart.MatchString(part)
	})
}

func (f ImportForm) isSafe(plan *event.Change) bool {
	return !slices.ContainsFunc(f.UnsafeBy, func(attribute string) bool {
		attribute, isRare := strings.CutSuffix(attribute, "?")
		if attribute == "*" || plan == nil {
			return !isRare
		}
		return slices.ContainsFunc(plan.Attributes, func(a event.Attribute) bool {
			return outline.IsWithin(a.Path, attribute) && !slices.Contains([]string{"", "false", "[]", "{}", event.UnknownValue}, a.After)
		})
	})
}

func lastTwoParts(name string) string { return path.Base(path.Dir(name)) + "/" + path.Base(name) }

// quotedObject returns the full name of the Google object that an error names, or "".
func quotedObject(text string) string {
	groups := quotedBigQuery.FindStringSubmatch(text)
	if groups == nil {
		return quotedPath.FindString(text)
	}
	dataset := "projects/" + groups[2] + "/datasets/" + groups[3]
	if groups[1] == "Dataset" {
		return dataset
	}
	return dataset + "/" + strings.ToLower(groups[1]) + "s/" + groups[4]
}

// createdPath returns the full name of the Google object that a request would create, or "".
func createdPath(r *exchange.Request) string {
	groups := afterVersion.FindStringSubmatch(r.Path)
	switch {
	case groups == nil || !apicall.IsGoogleHost(r.Host):
		return ""
	case r.Method == http.MethodPut:
		return groups[1]
	case !apicall.IsCreate(r):
		return ""
	}
	query, _ := url.ParseQuery(r.Query)
	body := gjson.ParseBytes(decoders.Body(&r.Message))
	noun := strings.TrimSuffix(path.Base(r.Path), "s")
	if stem, ok := strings.CutSuffix(noun, "ie"); ok {
		noun = stem + "y"
	}
	return groups[1] + "/" + cmp.Or(query.Get(noun+"_id"), body.Get(noun+"Reference."+noun+"Id").Str, body.Get(noun+"Id").Str, apicall.ObjectName(r))
}

// manifestID needs the plan, since the provider's error has no kind.
func manifestID(in *incident.Incident) string {
	version, kind := plannedString(in, "manifest.apiVersion"), plannedString(in, "manifest.kind")
	object := quotedManifest.FindStringSubmatch(in.Wording())
	if version == "" || kind == "" || object == nil {
		return ""
	}
	id := "apiVersion=" + version + ",kind=" + kind
	if object[1] != "" {
		id += ",namespace=" + object[1]
	}
	return id + ",name=" + object[2]
}
