package logs

import (
	"strings"

	"github.com/tidwall/gjson"

	"github.com/tfgloss/tfgloss/internal/address"
	"github.com/tfgloss/tfgloss/internal/event"
)

// hclogJSON reads a line of TF_LOG=JSON, or of a command run with -json.
func (p *parser) hclogJSON(text string, l line) {
	var e entry
	var module string
	var fs fields
	doc := gjson.Parse(text)
	for key, value := range doc.ForEach {
		switch key.Str {
		case "@level":
			e.level = strings.ToUpper(value.Str)
		case "@message":
			e.message = value.Str
		case "@timestamp":
			e.stamp, l.stamp = value.Str, value.Str
		case "@module":
			if module == "" || !strings.HasPrefix(module, "provider.") {
				module = value.Str
			}
		case "@caller":
		default:
			fs = append(fs, field{key.Str, value.String()})
		}
	}
	p.recognised = true
	if strings.HasSuffix(module, ".ui") {
		p.uiMessage(doc, l)
		return
	}
	// Where a provider names its own module, the name of its program is lost.
	switch name := strings.TrimPrefix(strings.TrimPrefix(module, "provider."), "plugin."); {
	case strings.HasPrefix(name, providerPrefix):
		e.provider = name
	case hasAnyPrefix(e.message, requestMessage, responseMessage, diagnosticMessage):
		p.structuredEntry(p.log.loggers[0], e.message, fs, spanOf(l), false)
		return
	case strings.HasPrefix(module, "sdk."):
		return
	case module != "":
		e.message = module + ": " + e.message
	}
	if e.provider != "" && hasAnyPrefix(e.message, requestMessage, responseMessage, diagnosticMessage) {
		p.structuredEntry(p.logger(e.provider, l), e.message, fs, spanOf(l), false)
		return
	}
	var rest string
	e.message, rest, _ = strings.Cut(e.message, "\n")
	e.message = strings.TrimSuffix(e.message, "\r")
	p.entry(e, l)
	if g := p.log.last; rest != "" && g != nil {
		for more := range strings.SplitSeq(rest, "\n") {
			l.text, l.logged = strings.TrimSuffix(more, "\r"), true
			if !addToBlock(&g.open, l) && strings.HasPrefix(more, dumpMark) {
				p.beginDump(&g.open, g, l)
			}
		}
		closeBlock(&g.open)
	}
}

var uiActions = map[string]event.Action{
	"create": event.Create, "read": event.Read, "update": event.Update, "delete": event.Delete, "replace": event.Replace,
}

var uiReasons = map[string]event.Reason{"tainted": event.Tainted, "requested": event.Requested, "replace_triggered_by": event.Triggered}

// uiMessage reads a line of "terraform apply -json".
func (p *parser) uiMessage(doc gjson.Result, l line) {
	p.endText()
	origin := p.origin(event.Console, spanOf(l))
	switch kind := doc.Get("type").Str; kind {
	case "version":
		p.version(event.Console, l, "terraform", doc.Get("terraform").Str)
		p.version(event.Console, l, "opentofu", doc.Get("tofu").Str)
	case "diagnostic":
		p.uiDiagnostic(doc.Get("diagnostic"), spanOf(l))
	case "planned_change":
		if action := uiActions[doc.Get("change.action").Str]; action != "" {
			addr := strings.Clone(doc.Get("change.resource.addr").Str)
			p.emit(&event.Change{Origin: origin, Address: addr, ResourceType: address.TypeOf(addr), Action: action, Reason: uiReasons[doc.Get("change.reason").Str]})
		}
	case "apply_start", "apply_progress", "apply_complete", "apply_errored", "refresh_start", "refresh_complete":
		hook := doc.Get("hook")
		progress := &event.Progress{
			Origin: origin, Address: strings.Clone(hook.Get("resource.addr").Str), Action: uiActions[hook.Get("action").Str],
			Failed: kind == "apply_errored", ID: strings.Clone(hook.Get("id_value").Str),
		}
		progress.Done = progress.Failed || strings.HasSuffix(kind, "_complete")
		if strings.HasPrefix(kind, "refresh") {
			progress.Action = event.Read
		}
		p.emit(progress)
	case "change_summary":
		if doc.Get("changes.operation").Str != "plan" {
			p.emit(&event.Success{Origin: origin})
		}
	}
}

func (p *parser) uiDiagnostic(d gjson.Result, at span) {
	text := func(path string) string { return p.message(d.Get(path).Str, at.first) }
	e := &event.Diagnostic{
		Origin: p.origin(event.Console, at), Standing: event.Final, Summary: text("summary"), Detail: text("detail"),
		File: text("range.filename"), FileLine: int(d.Get("range.start.line").Int()),
	}
	if e.ResourceType = address.TypeOf(text("address")); e.ResourceType != "" {
		e.Address = text("address")
	}
	if d.Get("severity").Str == "warning" {
		e.Standing = event.Warning
	}
	if e.Summary != "" {
		p.emit(e)
	}
}
