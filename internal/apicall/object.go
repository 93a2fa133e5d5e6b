package apicall

import (
	"cmp"
	"maps"
	"net/url"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/tfgloss/tfgloss/decoders"
	"github.com/tfgloss/tfgloss/exchange"
)

// DNSName is a pattern for the names of Kubernetes' groups and namespaces.
const DNSName = `[a-z0-9][a-z0-9.-]*`

// ClusterPath matches the path of a Kubernetes object or collection. Its named
// groups are group, version, namespace, plural and name.
var ClusterPath = regexp.MustCompile(`/(?:api|apis/(?P<group>` + DNSName + `))/(?P<version>v\d\w*)` +
	`(?:/namespaces/(?P<namespace>` + DNSName + `))?/(?P<plural>[a-z0-9]+)(?:/(?P<name>[\w.:%-]*\w))?`)

// A ClusterObject is what a path says of a Kubernetes object.
type ClusterObject struct{ Group, Version, Plural, Namespace, Name string }

// ObjectAt returns the zero value for a path that is not a cluster's, or is a subresource's.
func ObjectAt(path string) ClusterObject {
	at := ClusterPath.FindStringSubmatch(path)
	if at == nil || !strings.HasSuffix(path, at[0]) {
		return ClusterObject{}
	}
	part := func(name string) string { return at[ClusterPath.SubexpIndex(name)] }
	name, _ := url.PathUnescape(part("name"))
	return ClusterObject{Group: part("group"), Version: part("version"), Plural: part("plural"), Namespace: part("namespace"), Name: name}
}

// ObjectName returns the name of what a request is about, or "". A poll names
// the work, not its object.
func ObjectName(r *exchange.Request) string {
	switch {
	case r.Method == "" || IsPoll(r):
		return ""
	case isClusterPath(r.Path):
		return clusterObjectName(r)
	case IsCreate(r):
		return createdName(r)
	}
	last := path.Base(r.Path)
	if strings.HasPrefix(last, "set") && !strings.Contains(last, "-") && last != strings.ToLower(last) {
		last = path.Base(path.Dir(r.Path)) // a method such as setLabels
	}
	last, _, _ = strings.Cut(last, ":")
	name, _ := url.PathUnescape(last)
	return name
}

func clusterObjectName(r *exchange.Request) (name string) {
	if groups := ClusterPath.FindStringSubmatch(r.Path); groups != nil {
		name, _ = url.PathUnescape(groups[ClusterPath.SubexpIndex("name")])
	}
	return cmp.Or(name, gjson.GetBytes(decoders.Body(&r.Message), "metadata.name").Str)
}

// createdName returns the name that a POST to a Google collection gives its object.
func createdName(r *exchange.Request) string {
	query, _ := url.ParseQuery(r.Query)
	for _, key := range slices.Sorted(maps.Keys(query)) {
		if strings.HasSuffix(key, "Id") && key != "requestId" && key != "projectId" {
			return query.Get(key)
		}
	}
	if name := Unwrap(gjson.ParseBytes(decoders.Body(&r.Message))).Get("name").Str; name != "" {
		return path.Base(name)
	}
	return ""
}

// Parent returns the folder or organization in which a request creates something, when its path does not say so.
func Parent(r *exchange.Request) string {
	if !IsCreate(r) || !strings.HasPrefix(r.Host, "cloudresourcemanager.") {
		return ""
	}
	query, _ := url.ParseQuery(r.Query)
	parent := gjson.GetBytes(decoders.Body(&r.Message), "parent")
	if parent.IsObject() { // in v1
		return parent.Get("type").Str + "s/" + parent.Get("id").Str
	}
	return cmp.Or(parent.Str, query.Get("parent"))
}

// Unwrap returns the object inside a body such as {"cluster": {...}}, or else the body.
func Unwrap(body gjson.Result) gjson.Result {
	inner, fields := body, 0
	body.ForEach(func(_, value gjson.Result) bool {
		inner = value
		fields++
		return fields < 2
	})
	if fields == 1 && inner.Get("name").Exists() {
		return inner
	}
	return body
}

var projectMention = regexp.MustCompile(`\b(?:in project |projects/)([a-z0-9][a-z0-9.-]*[a-z0-9])`)

// ProjectIn returns the first project that a path or a message names, or "".
func ProjectIn(text string) string {
	if match := projectMention.FindStringSubmatch(text); match != nil {
		return match[1]
	}
	return ""
}
