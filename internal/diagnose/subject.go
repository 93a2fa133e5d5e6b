package diagnose

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/tfgloss/tfgloss/decoders"
	"github.com/tfgloss/tfgloss/exchange"
	"github.com/tfgloss/tfgloss/internal/event"
	"github.com/tfgloss/tfgloss/internal/rules"
	"github.com/tfgloss/tfgloss/internal/system"
)

// maxContext is how much of the loose text before an error is read with it.
const maxContext = 600

// request returns the request behind the incident, or an empty one.
func (in *incident) request() *exchange.Request {
	if in.api == nil {
		return &exchange.Request{}
	}
	request := in.api.request()
	if request.Method != "" || in.report == nil {
		return request
	}
	// The log left several candidates; Terraform's error says whose failure it was.
	resourceType := in.report.resourceType
	fitting, fit := closest(in.api.last.event.Candidates, func(r exchange.Request) affinity {
		return affinityOf(resourceType, &decoders.Failure{Format: in.api.decoded.Format}, &r)
	})
	if len(fitting) == 1 && fit == sameCollection && !in.hidden && in.api.count == 1 && in.api.decoded.Format != decoders.FormatOperation {
		return &fitting[0]
	}
	return request
}

func (in *incident) decoded() decoders.Failure {
	switch {
	case in.api != nil:
		failure := *in.api.decoded
		if in.report != nil && in.report.decoded != nil {
			failure.Service = cmp.Or(failure.Service, in.report.decoded.Service)
		}
		return failure
	case in.report.decoded != nil:
		return *in.report.decoded
	}
	return decoders.Failure{}
}

func (in *incident) time() time.Time {
	if in.api != nil {
		return timeOf(in.api.first.event)
	}
	return in.report.diagnostic.Time
}

// work returns the span that the incident belongs to, when there is no doubt.
func (in *incident) work() *span {
	if in.report != nil {
		for _, r := range append([]*report{in.report}, in.copies...) {
			if r.own != nil {
				return r.own
			}
		}
		if in.report.diagnostic.Address != "" {
			return nil
		}
	}
	if in.api != nil && in.api.suspects != nil {
		fitting, fit := closest(in.api.suspects.spans, func(s *span) affinity { return in.api.affinity(s.resourceType) })
		// A manifest or a chart can write any collection, so in a cluster only being alone will do.
		if len(fitting) == 1 && (fit == sameCollection && !in.api.sharesCluster() || fit > possible && len(in.api.suspects.spans) == 1) {
			return fitting[0]
		}
	}
	if in.report == nil || in.report.suspects == nil {
		return nil
	}
	spans := in.report.suspects.spans
	if failed := slices.DeleteFunc(slices.Clone(spans), func(s *span) bool { return !s.failed }); len(failed) > 0 {
		spans = failed
	}
	if len(spans) != 1 {
		return nil
	}
	if resourceType := spans[0].resourceType; cmp.Or(in.report.diagnostic.ResourceType, resourceType) != resourceType {
		return nil
	}
	return spans[0]
}

// sharesCluster reports whether several resources were at work on the cluster that failed.
func (s *sighting) sharesCluster() bool {
	n := 0
	for _, work := range s.suspects.spans {
		if isClusterType(work.resourceType) {
			n++
		}
	}
	return n > 1 && isFromCluster(s.decoded, s.request())
}

// failureSubject gathers what rules may see of an incident, and returns the
// events beyond the incident's own that it drew on.
func (d *Diagnoser) failureSubject(in *incident) (*rules.Subject, []entry[event.Event]) {
	failure, request := in.decoded(), in.request()
	v := values{}
	var text string
	var context []string
	if in.report != nil {
		for _, r := range append([]*report{in.report}, in.copies...) {
			v.offer("address", r.diagnostic.Address)
			v.offer("resource_type", r.resourceType)
		}
		if text = in.report.text; in.hidden {
			text, context = "", append(context, text)
		}
		if before := in.report.before.event; before != nil {
			context = append(context, tail(normalize(before.Summary), maxContext))
		}
	}
	if work := in.work(); work != nil {
		v.offer("address", work.address())
		v.offer("action", string(work.begin.event.Action))
	}
	v.offerAddress()
	text = withFailure(text, &failure)
	subject := &rules.Subject{Kind: rules.OnFailure, Text: text, Values: v, Request: decoders.Body(&request.Message)}
	if in.api != nil {
		v.offer("resource_type", in.api.last.event.ResourceType)
		v.offer("principal", in.api.last.event.Principal)
		subject.Response = decoders.Body(&in.api.last.event.Response.Message)
		if read := in.api.lastRead().event; read != nil {
			subject.Last = decoders.Body(&read.Response.Message)
		}
	}

	signs := system.Signs{Request: *request, Failure: failure, Text: text}
	if r := in.report; r != nil {
		signs.Standing, signs.ProviderBlock = r.diagnostic.Standing, r.diagnostic.ProviderBlock
		for _, loose := range []*event.Diagnostic{r.before.event, r.after.event} {
			if loose != nil {
				signs.Nearby += " " + normalize(loose.Summary)
			}
		}
	}
	d.identify(subject, signs)

	isCluster := isFromCluster(&failure, request) ||
		isClusterType(v["resource_type"]) && failure.Service == "" && failure.Format != decoders.FormatGoogle
	if isCluster {
		failure.Service = "kubernetes"
	} else if failure.Service == "" && isGoogleHost(request.Host) {
		failure.Service = request.Host
	}
	subject.Failure = failure
	v.offerFailure(&failure)
	v.offerNames(request, &failure, text)
	v.offer("provider_version", d.providerVersion(v["resource_type"], !isCluster))
	v.offer("suspect_fields", suspectFields(subject.Request))
	subject.Context = v.context(append(context, target(request), failure.Service)...)
	if isCluster {
		return subject, nil
	}
	return subject, d.offerAccess(subject, in)
}

// lastRead returns the earlier read of the object, from any channel that saw one.
func (s *sighting) lastRead() call {
	read := s.read
	for _, c := range s.copies {
		read = cmp.Or(read, c.read)
	}
	return read
}

// offerAccess adds the caller, and a grant or enablement that came moments before.
func (d *Diagnoser) offerAccess(subject *rules.Subject, in *incident) (proof []entry[event.Event]) {
	v := values(subject.Values)
	// Asking for a token is done by someone other than the account that it is for.
	if caller, seen := d.access.caller(); caller != "" && !strings.Contains(subject.Text+subject.Context, "AccessToken") {
		v.offer("principal", caller)
		proof = append(proof, seen)
	}
	if len(d.access.grants) == 0 {
		return proof
	}
	named := projectIn(subject.Text) // with a quota project, not the one in the request's path
	if g := d.access.recent(in.time(), func(g grant) bool {
		return g.service != "" && !g.isElsewhere(named, "") && (g.service == v["service"] || strings.Contains(subject.Text, g.service))
	}); g != nil {
		v["recent_enable"], proof = g.service, append(proof, g.proof...)
	}
	known := d.rules.Values(subject)
	if g := d.access.recent(in.time(), func(g grant) bool {
		return !g.isElsewhere(cmp.Or(named, known["project"]), subject.Text) && g.concerns(subject.Text, known["principal"], known["permission"])
	}); g != nil {
		v["recent_grant"], proof = strings.TrimSuffix(g.role+" to "+g.member, " to "), append(proof, g.proof...)
	}
	return proof
}

// withFailure appends what the API said and the text does not already hold.
func withFailure(text string, f *decoders.Failure) string {
	parts := []string{f.Message, f.Detail}
	for _, violation := range f.Violations {
		parts = append(parts, describeViolation(violation))
	}
	parts = append(parts, f.Reasons...)
	for _, key := range slices.Sorted(maps.Keys(f.Metadata)) {
		parts = append(parts, key+": "+f.Metadata[key])
	}
	for _, part := range parts {
		if part = normalize(part); !strings.Contains(text, part) && len(text) < 2*maxText {
			text += " " + part
		}
	}
	return strings.TrimSpace(text)
}

func describeViolation(v decoders.Violation) string {
	return strings.Join(slices.DeleteFunc([]string{v.Type, v.Subject, v.Description}, func(s string) bool { return s == "" }), ": ")
}

func (v values) offerAddress() {
	resourceType, name := splitAddress(v["address"])
	v.offer("resource_type", resourceType)
	v.offer("resource_name", name)
}

func (v values) offerFailure(f *decoders.Failure) {
	if f.Status != 0 {
		v.offer("status", strconv.Itoa(f.Status))
	}
	v.offer("code", f.Code)
	v.offer("message", f.Message)
	v.offer("detail", f.Detail)
	v.offer("service", f.Service)
	v.offer("operation", f.IDs[decoders.IDOperation])
	for _, reason := range f.Reasons {
		v.offer("reason", reason)
	}
	for _, violation := range f.Violations {
		if !strings.ContainsAny(violation.Subject, " :") {
			v.offer("field", violation.Subject)
		}
	}
	for key, value := range f.Metadata {
		v.offer(rules.MetadataPrefix+key, value)
	}
}

// context returns what `about` sees beside the text.
func (v values) context(more ...string) string {
	parts := []string{v["address"], v["resource_type"]}
	if v["action"] != "" {
		parts = append(parts, "action:"+v["action"])
	}
	return strings.Join(strings.Fields(strings.Join(append(parts, more...), " ")), " ")
}

// tail returns about the last n bytes of a text, from the start of a word.
func tail(text string, n int) string {
	if len(text) <= n {
		return text
	}
	return strings.TrimLeftFunc(text[len(text)-n:], isNotSpace)
}
