package analyze

import (
	"slices"
	"strconv"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/tfgloss/tfgloss/decoders"
	"github.com/tfgloss/tfgloss/internal/apicall"
	"github.com/tfgloss/tfgloss/internal/drift"
	"github.com/tfgloss/tfgloss/internal/incident"
	"github.com/tfgloss/tfgloss/internal/outline"
	"github.com/tfgloss/tfgloss/internal/redact"
)

var rewrites = Analyzer{
	Name:  "rewrites",
	Doc:   "A list of the fields that the server stored differently from what a write set: `field`, and `sent` and `stored` as JSON.",
	Kinds: []incident.Kind{incident.ReadBack},
	Run:   func(in *incident.Incident, facts *Facts) { facts.Rewrites = FindRewrites(in) },
}

// FindRewrites runs this analyzer alone, to tell whether a write is worth keeping.
func FindRewrites(in *incident.Incident) []Rewrite {
	request := in.Request()
	if redact.IsSecretCall(request.Host, request.Path) {
		return nil
	}
	return compareBodies(decoders.Body(&request.Message), in.Call.After)
}

// A Rewrite is a field whose stored value is not what a write asked for.
type Rewrite struct {
	Field  string `cel:"field"`
	Sent   string `cel:"sent"`
	Stored string `cel:"stored"`
}

const (
	maxRewrites = 20
	removed     = "null"
)

// compareBodies compares a JSON write, whole or a patch, with the stored object.
// Whether the provider minds is not known without a plan, so no built-in rule reads the result.
func compareBodies(request, response []byte) []Rewrite {
	if !gjson.ValidBytes(request) || !gjson.ValidBytes(response) {
		return nil
	}
	c := comparison{}
	sent, stored := gjson.ParseBytes(request), gjson.ParseBytes(response)
	if !sent.IsArray() {
		if inner := apicall.Unwrap(sent); stored.Get("name").Exists() {
			sent = inner
		}
		c.compare("", sent, stored, 0)
		return c.found
	}
	for _, step := range sent.Array() { // a JSON Patch
		field, at := "", stored
		for _, key := range strings.Split(step.Get("path").Str, "/")[1:] {
			key = strings.NewReplacer("~1", "/", "~0", "~").Replace(key)
			if at.IsArray() || isSkipped(key) { // indexes shift as the patch is applied
				at = gjson.Result{}
			}
			field, at = outline.Join(field, key), at.Get(gjson.Escape(key))
		}
		switch step.Get("op").Str {
		case "remove":
			c.compare(field, gjson.Parse(removed), at, 0)
		case "add", "replace":
			c.compare(field, step.Get("value"), at, 0)
		}
	}
	return c.found
}

type comparison struct{ found []Rewrite }

func (c *comparison) compare(field string, sent, stored gjson.Result, depth int) {
	switch {
	case len(c.found) >= maxRewrites || depth > outline.MaxDepth || !stored.Exists() || redact.IsSecretPath(field):
	case sent.IsObject() && stored.IsObject():
		sent.ForEach(func(key, value gjson.Result) bool {
			if !isSkipped(key.Str) {
				c.compare(outline.Join(field, key.Str), value, stored.Get(gjson.Escape(key.Str)), depth+1)
			}
			return true
		})
	case sent.IsArray() && stored.IsArray(): // only named items can be paired for sure
		for i, item := range sent.Array() {
			for _, other := range stored.Array() {
				if name := item.Get("name").Str; name != "" && !redact.IsSecretField(name) && name == other.Get("name").Str {
					c.compare(field+"["+strconv.Itoa(i)+"]", item, other, depth+1)
				}
			}
		}
	case sent.Raw == removed:
		// Elsewhere a null asks for the default. Among labels it removes one.
		if stored.Type == gjson.String && (strings.Contains(field, "labels") || strings.Contains(field, "annotations")) {
			c.found = append(c.found, Rewrite{field, removed, stored.Raw})
		}
	case sent.Type != gjson.JSON && stored.Type != gjson.JSON && !meansSame(sent, stored):
		c.found = append(c.found, Rewrite{field, sent.Raw, stored.Raw})
	}
}

// isSkipped knows the fields that every write changes, and those that must not be quoted.
func isSkipped(key string) bool {
	return slices.Contains([]string{"etag", "fingerprint", "resourceVersion", "generation", "managedFields", "status"}, key) || redact.IsSecretField(key)
}

// meansSame reports whether two scalars are spellings of one value, or the first leaves the choice to the server.
func meansSame(sent, stored gjson.Result) bool {
	return drift.Leaf{Printed: sent.Raw}.IsEmpty() || drift.IsRespelling(sent.String(), stored.String())
}
