// Package googlestate reads what a poll of one of Google's operations or
// resources says of its progress, and of what holds it up. It gives no advice.
package googlestate

import (
	"cmp"
	"fmt"
	"net/url"
	"path"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/tfgloss/tfgloss/decoders"
	"github.com/tfgloss/tfgloss/exchange"
	"github.com/tfgloss/tfgloss/internal/event"
)

// IsPolled reports whether a request reads a resource of a kind that the
// provider polls until it is ready. For any other, it polls an operation.
func IsPolled(r *exchange.Request) bool {
	switch collection := path.Base(path.Dir(r.Path)); collection {
	case "clusters", "nodePools":
		return strings.HasPrefix(r.Host, "container.")
	case "instances":
		return strings.HasPrefix(r.Host, "sqladmin.")
	case "services", "domainmappings", "jobs":
		return strings.HasSuffix(r.Host, "run.googleapis.com")
	default:
		return collection == "instanceGroupManagers"
	}
}

// Status reads a running operation, or a resource for which [IsPolled] is true.
// Its Path is the resource's in both cases, unless the operation does not name one.
func Status(x *exchange.Exchange) *event.Status {
	doc := gjson.ParseBytes(decoders.Body(&x.Response.Message))
	s := &event.Status{Host: x.Request.Host, Path: x.Request.Path, Progress: progress(doc)}
	if s.Operation, _ = decoders.Operation(x); s.Operation != "" {
		s.Host, s.Path = targetOf(doc, s.Host)
	}
	if s.Path != "" {
		s.Object.Name = path.Base(s.Path)
	}
	if isStale(doc) {
		s.Progress = ""
	} else if s.Ready = s.Operation == "" && isAtRest(doc); !s.Ready {
		s.Obstacles = obstacles(doc)
	}
	return s
}

// targetOf returns where the resource that an operation works on is read.
func targetOf(operation gjson.Result, host string) (string, string) {
	name := firstText(operation, "targetLink", "metadata.target", "metadata.name")
	target, err := url.Parse(name)
	if err != nil || !strings.Contains(target.Path, "/") {
		return host, ""
	}
	return cmp.Or(host, target.Host), "/" + strings.TrimPrefix(target.EscapedPath(), "/")
}

// isAtRest knows a resource that nobody waits for. Its conditions, such as a CA that will expire, hold nothing up.
func isAtRest(doc gjson.Result) bool {
	return doc.Get("status").Str == "RUNNING" || doc.Get("state").Str == "RUNNABLE" || doc.Get("status.isStable").Bool() ||
		doc.Get(`status.conditions.#(type=="Ready").status`).Str == "True" || doc.Get("terminalCondition.state").Str == "CONDITION_SUCCEEDED"
}

// isStale knows a Cloud Run resource whose conditions are still those of its former spec.
func isStale(doc gjson.Result) bool {
	lags := func(observed, wanted string) bool {
		return doc.Get(observed).Exists() && doc.Get(observed).Int() < doc.Get(wanted).Int()
	}
	return lags("observedGeneration", "generation") || lags("status.observedGeneration", "metadata.generation") ||
		lags("metadata.observedGeneration", "metadata.generation")
}

// statusMessages are where the APIs say in words what they are doing.
var statusMessages = []string{"statusMessage", "detail", "metadata.statusMessage", "metadata.statusDetail"}

// progress returns how far the work has come, or "".
func progress(doc gjson.Result) string {
	if text := firstText(doc, statusMessages...); text != "" {
		return text
	}
	var counts []string
	for _, metric := range doc.Get("progress.metrics").Array() { // GKE
		if value := cmp.Or(metric.Get("intValue").String(), metric.Get("stringValue").Str); value != "" {
			counts = append(counts, metric.Get("name").Str+" "+value)
		}
	}
	for action, count := range doc.Get("currentActions").ForEach { // an instance group
		if action.Str != "none" && count.Int() > 0 {
			counts = append(counts, fmt.Sprintf("%s %d", action.Str, count.Int()))
		}
	}
	if percent := doc.Get("progress"); percent.Type == gjson.Number && percent.Int() > 0 { // Compute Engine
		counts = append(counts, percent.Raw+"%")
	}
	return cmp.Or(strings.Join(counts, ", "), firstText(doc, `status.conditions.#(type=="Ready").message`, "metadata.terminalCondition.message"))
}

// firstText returns the first string that is not empty. It does not hold on to the document.
func firstText(doc gjson.Result, paths ...string) string {
	if i := slices.IndexFunc(paths, func(p string) bool { return doc.Get(p).Str != "" }); i >= 0 {
		return strings.Clone(doc.Get(paths[i]).Str)
	}
	return ""
}
