package logs

import (
	"strings"

	"github.com/tidwall/gjson"

	"github.com/tfgloss/tfgloss/decoders"
	"github.com/tfgloss/tfgloss/exchange"
	"github.com/tfgloss/tfgloss/internal/event"
	"github.com/tfgloss/tfgloss/internal/logs/listing"
	"github.com/tfgloss/tfgloss/internal/logs/plan"
	"github.com/tfgloss/tfgloss/internal/logs/record"
)

// jsonLine takes a line of a JSON log whose lines carry other lines, and so
// must not disturb the blocks that those make.
func (p *parser) jsonLine(l line) bool {
	switch text := strings.TrimSpace(l.text); {
	case !strings.HasSuffix(text, "}"):
		return false
	case strings.HasPrefix(text, `{"@`) && strings.Contains(text, `"@level":`):
		p.hclogJSON(text, l)
		return true
	case strings.HasPrefix(text, `{"log":"`):
		l.text, l.stamp = gjson.Get(text, "log").Str, gjson.Get(text, "time").Str
		p.nested(l)
		return true
	}
	return false
}

// isRecord reports whether a list's element stands on its own.
func isRecord(text string) bool {
	head := text[:min(len(text), 64<<10)]
	for _, key := range []string{`"protoPayload"`, `"logName"`, `"textPayload"`, `"auditID"`, `"@level"`} {
		if strings.Contains(head, key) {
			return true
		}
	}
	return false
}

// json reads a document, which may be damaged, and reports whether it knew it.
func (p *parser) json(text string, at span, logged bool) bool {
	if text == "" {
		return true
	}
	whole := text
	if text[0] == '"' {
		whole = "{" + text
	}
	keys := map[string]gjson.Result{}
	if whole[0] == '{' {
		for key, value := range gjson.Parse(whole).ForEach {
			keys[key.Str] = value
		}
	}
	if p.records(gjson.Parse(whole), keys, at, !logged && p.unread == nil) {
		return true
	}
	channel := event.Console
	if logged {
		channel = event.Log
	}
	if keys["@level"].Exists() {
		p.hclogJSON(whole, line{number: at.first})
		return true
	}
	return p.errorBody(text, channel, at) || p.outputInDocument(gjson.Parse(whole), keys, at)
}

// records reads the documents that are, or list, records of calls or changes,
// and a cluster's objects if kubectl may have printed them.
func (p *parser) records(doc gjson.Result, keys map[string]gjson.Result, at span, mayList bool) bool {
	var list gjson.Result
	var read func(gjson.Result, span)
	switch {
	case keys["protoPayload"].Exists():
		p.record(record.CloudAudit(doc), event.Log, at)
		return true
	case keys["auditID"].Exists():
		p.record(record.KubernetesAudit(doc), event.Log, at)
		return true
	case keys["log"].Get("entries").IsArray():
		list, read = doc.Get("log.entries"), func(e gjson.Result, at span) { p.record(record.HAR(e), event.Proxy, at) }
	case keys["format_version"].Exists() && keys["terraform_version"].Exists():
		p.version(event.Console, line{number: at.first}, "terraform", keys["terraform_version"].Str)
		list, read = doc.Get("resource_changes"), p.plannedChange
		for _, values := range plan.SensitiveValues(keys) {
			values.Origin = p.origin(event.Console, at)
			p.emit(values)
		}
		for _, resource := range keys["resource_drift"].ForEach {
			if c := plan.FromJSON(resource); c != nil {
				c.Origin, c.Outside = p.origin(event.Console, span{first: at.first, last: at.first}), true
				p.emit(c)
			}
		}
	case keys["format_version"].Exists() && keys["diagnostics"].IsArray(): // validate -json
		list, read = doc.Get("diagnostics"), p.uiDiagnostic
	case keys["entries"].IsArray() && isRecord(keys["entries"].Raw):
		list, read = doc.Get("entries"), func(e gjson.Result, at span) { p.json(e.Raw, at, false) }
	case keys["kind"].Str == "EventList" && strings.HasPrefix(keys["apiVersion"].Str, "audit."):
		list, read = doc.Get("items"), func(e gjson.Result, at span) { p.record(record.KubernetesAudit(e), event.Log, at) }
	case mayList && keys["items"].Exists() && listing.IsList(doc):
		list, read = doc.Get("items"), p.listItem
	default:
		return mayList && keys["kind"].Exists() && p.listedObject(doc, at)
	}
	p.flushLoose()
	p.recognised = true
	if !gjson.Valid(doc.Raw) {
		p.note(at.last, noteCutJSON)
	}
	offset, number := 0, at.first
	for _, e := range list.ForEach {
		if e.Index > offset && e.Index <= len(doc.Raw) {
			number += strings.Count(doc.Raw[offset:e.Index], "\n")
			offset = e.Index
		}
		if e.IsObject() {
			read(e, span{first: min(number, at.last), last: min(number+strings.Count(e.Raw, "\n"), at.last)})
		}
	}
	return true
}

func (p *parser) record(call *event.Call, channel event.Channel, at span) {
	p.flushLoose()
	if p.recognised = true; call == nil {
		return
	}
	p.limitBody(&call.Request.Message, at.first)
	call.Origin = p.origin(channel, at)
	call.Time = call.Response.Time
	p.emitCall(call)
}

func (p *parser) plannedChange(resource gjson.Result, at span) {
	if c := plan.FromJSON(resource); c != nil {
		c.Origin = p.origin(event.Console, at)
		p.emit(c)
	}
}

// errorBody emits the text as a response if it is an error in a known format.
func (p *parser) errorBody(text string, channel event.Channel, at span) bool {
	x := exchange.Exchange{}
	x.Response.Body, x.Response.Truncated = []byte(text[:min(len(text), maxBody)]), len(text) > maxBody
	if decoders.Decode(&x) == nil {
		return false
	}
	p.flushLoose()
	p.log.sawBody = p.log.sawBody || channel == event.Log
	origin := p.origin(channel, at)
	x.Response.Time = origin.Time
	p.answer("", origin, x.Response)
	return true
}
