package diagnose

import (
	"net/http"

	"github.com/tfgloss/tfgloss/decoders"
	"github.com/tfgloss/tfgloss/exchange"
	"github.com/tfgloss/tfgloss/internal/event"
	"github.com/tfgloss/tfgloss/internal/finding"
	"github.com/tfgloss/tfgloss/internal/rules"
	"github.com/tfgloss/tfgloss/internal/system"
)

// warningDrafts explains what is wrong although nothing failed.
func (d *Diagnoser) warningDrafts() (drafts []*draft) {
	for _, c := range d.plan.changes.items {
		drafts = append(drafts, d.explainChange(c)...)
	}
	for _, r := range d.warnings.items {
		v := values{"address": r.diagnostic.Address, "message": r.text}
		request, proof := &exchange.Request{}, r.origin
		if c, ok := r.origin.event.(*event.Call); ok {
			request, proof.event = &c.Request, onlyWarnings(c)
		}
		if result := d.explainAside(&rules.Subject{Kind: rules.OnWarning, Text: r.text, Values: v}, request); result != nil {
			result.Count, result.Evidence = r.count, append([]finding.Evidence(nil), r.evidence...)
			result.See(r.diagnostic.Time, r.latest.Time)
			result.proof = []entry[event.Event]{proof}
			result.repeatsAcrossChannels = true
			drafts = append(drafts, result)
		}
	}
	for _, c := range d.traffic.requests.items {
		if result := d.explainAside(d.requestSubject(c.event), &c.event.Request); result != nil {
			result.addWrite(*c)
			drafts = append(drafts, result)
		}
	}
	for _, r := range d.traffic.writes.rewrites.items {
		subject := d.requestSubject(r.write.event)
		subject.Kind, subject.Text = rules.OnRewrite, r.field
		subject.Values["field"], subject.Values["sent"], subject.Values["stored"] = r.field, r.sent, r.stored
		subject.Response = decoders.Body(&r.write.stored.event.Response.Message)
		if result := d.explainAside(subject, &r.write.event.Request); result != nil {
			result.addWrite(r.write.call, r.write.ending, r.write.stored)
			result.secondhand, result.repeatsAcrossChannels, result.rewritten = false, true, r.field
			drafts = append(drafts, result)
		}
	}
	return drafts
}

// onlyWarnings returns a call without its status and bodies, so that it proves
// its Warning headers and nothing else.
func onlyWarnings(c *event.Call) *event.Call {
	stripped := &event.Call{Origin: c.Origin}
	stripped.Request = exchange.Request{Method: c.Request.Method, Host: c.Request.Host, Path: c.Request.Path}
	stripped.Response.Header = http.Header{"Warning": c.Response.Header["Warning"]}
	return stripped
}

// explainAside matches a subject that is no failure, and so needs a rule to be worth a finding.
func (d *Diagnoser) explainAside(subject *rules.Subject, request *exchange.Request) *draft {
	v := values(subject.Values)
	v.offerAddress()
	v.offerNames(request, &subject.Failure, subject.Text)
	subject.Context = v.context(target(request))
	d.identify(subject, system.Signs{Request: *request, Text: subject.Text, Standing: event.Warning})
	m := d.rules.Match(subject)
	if m == nil {
		return nil
	}
	result := newDraft(m)
	result.Escalation = d.escalation(&result.Finding, m.Values())
	return result
}

// addWrite cites a successful write, and keeps the calls that followed it as proof.
func (d *draft) addWrite(write call, later ...call) {
	c := write.event
	d.secondhand = true
	d.Evidence = []finding.Evidence{evidenceAt(c.Origin, describeCall(c, "succeeded"))}
	d.API = &finding.API{
		Method: c.Request.Method, Host: c.Request.Host, Path: c.Request.Path, Status: c.Response.Status,
		Request: jsonText(decoders.Body(&c.Request.Message)),
	}
	d.See(timeOf(c))
	for _, proof := range append(later, write) {
		if proof.event != nil {
			d.proof = append(d.proof, proof.untyped())
		}
	}
}
