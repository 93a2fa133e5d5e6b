package inspect

import (
	"cmp"
	"encoding/json"
	"net/url"
	"regexp"
	"strings"
	"time"

	"github.com/tidwall/gjson"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/tfgloss/tfgloss/internal/event"
	"github.com/tfgloss/tfgloss/internal/kubestate"
)

// An item is an object as the server gave it. It lasts for one round.
type item struct {
	resource             resource
	doc, meta            gjson.Result
	namespace, name, uid string
	// owner is the uid of its controller or, for an event, of what it is about.
	owner string
}

func newItem(r resource, doc gjson.Result) *item {
	meta := doc.Get("metadata")
	it := &item{resource: r, doc: doc, meta: meta, namespace: meta.Get("namespace").Str, name: meta.Get("name").Str, uid: meta.Get("uid").Str}
	if it.owner = meta.Get("ownerReferences.#(controller==true).uid").Str; r == events {
		it.owner = doc.Get("involvedObject.uid").Str
	}
	return it
}

func (it *item) annotation(key string) string {
	return it.meta.Get("annotations." + gjson.Escape(key)).Str
}

func (it *item) label(key string) string { return it.meta.Get("labels." + gjson.Escape(key)).Str }

func (it *item) created() time.Time { return it.meta.Get("creationTimestamp").Time() }

func (it *item) isDeleting() bool { return it.meta.Get("deletionTimestamp").Str != "" }

// object is the zero value if kubestate takes nothing from the item.
func (it *item) object() event.Object {
	kind, _ := json.Marshal(cmp.Or(it.resource.kind, it.doc.Get("kind").Str)) // a list's items lack it
	list := `{"kind":` + strings.TrimSuffix(string(kind), `"`) + `List","items":[` + it.doc.Raw + `]}`
	for _, o := range kubestate.FromJSON(gjson.Parse(list), event.Origin{Channel: event.Cluster, Source: "cluster", Time: time.Now()}) {
		return o
	}
	return event.Object{}
}

// selector returns the query for a workload's pods and ReplicaSets.
func (it *item) selector() url.Values {
	raw := it.doc.Get("spec.selector").Raw
	if it.resource == controllers {
		raw = `{"matchLabels":` + raw + `}`
	}
	var s metav1.LabelSelector
	if json.Unmarshal([]byte(raw), &s) != nil {
		return nil
	}
	selector, err := metav1.LabelSelectorAsSelector(&s)
	if err != nil {
		return nil
	}
	return url.Values{"labelSelector": {selector.String()}}
}

// writers are the names that the providers and Helm have in managedFields.
var writers = regexp.MustCompile(`(?i)^(hashicorp|terraform|opentofu|helm$)`)

// written returns when Terraform or Helm last changed the item, or the zero time.
func (it *item) written() (last time.Time) {
	for _, entry := range it.meta.Get("managedFields").Array() {
		if at := entry.Get("time").Time(); writers.MatchString(entry.Get("manager").Str) && at.After(last) {
			last = at
		}
	}
	return last
}
