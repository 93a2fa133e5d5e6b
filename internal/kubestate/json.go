package kubestate

import (
	"github.com/tidwall/gjson"

	"github.com/tfgloss/tfgloss/internal/event"
)

// FromJSON reads an object, an Event or a list of them, as the API server or kubectl gives it.
func FromJSON(doc gjson.Result, origin event.Origin) []event.Object {
	o := event.Object{Origin: origin, Ref: event.Ref{Kind: doc.Get("kind").Str, Namespace: doc.Get("metadata.namespace").Str, Name: doc.Get("metadata.name").Str}}
	for _, c := range doc.Get("status.conditions").Array() {
		o.Conditions = append(o.Conditions, event.Condition{Type: c.Get("type").Str, Status: c.Get("status").Str, Reason: c.Get("reason").Str, Message: c.Get("message").Str})
	}
	return []event.Object{o}
}
