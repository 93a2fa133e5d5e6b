package decoders

import (
	"bytes"
	"encoding/json"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/tidwall/gjson"

	"github.com/tfgloss/tfgloss/exchange"
	"github.com/tfgloss/tfgloss/internal/kubestatus"
)

// Warnings returns the texts of the Warning headers with which Kubernetes
// reports deprecated APIs, unknown fields and policy violations.
func Warnings(x *exchange.Exchange) []string {
	var texts []string
	for _, header := range x.Response.Header["Warning"] {
		for _, text := range kubestatus.Warnings(header) {
			texts = addOnce(texts, text)
		}
	}
	return texts
}

func jsonStatus(doc gjson.Result) *Failure {
	var s kubestatus.Status
	_ = json.Unmarshal([]byte(doc.Raw), &s) // a field of the wrong type costs only itself
	return kubernetesFailure(&s)
}

func kubernetesFailure(s *kubestatus.Status) *Failure {
	if s.Status != kubestatus.Failure && !isErrorStatus(int(s.Code)) {
		return nil
	}
	f := &Failure{Format: FormatKubernetes, Service: kubernetesService, Message: s.Message}
	if isErrorStatus(int(s.Code)) {
		f.Status = int(s.Code)
	}
	f.addReason(s.Reason)
	if d := s.Details; d != nil {
		f.setMeta("name", d.Name)
		f.setMeta("kind", d.Kind)
		f.setMeta("group", d.Group)
		if d.RetryAfterSeconds > 0 {
			f.setMeta("retry_delay", strconv.Itoa(int(d.RetryAfterSeconds))+"s")
		}
		for _, c := range d.Causes {
			if c.Type == "" && c.Field == "" {
				f.addDetail(c.Message)
			} else {
				f.addViolation(Violation{c.Type, c.Field, c.Message})
			}
		}
	}
	return f
}

// protobufStatus returns nil unless body is a failed Status in Kubernetes'
// protobuf envelope.
func protobufStatus(body []byte) *Failure {
	wire, ok := bytes.CutPrefix(body, []byte("k8s\x00"))
	if !ok {
		return nil
	}
	switch s, isWhole := kubestatus.FromProtobuf(wire); {
	case isWhole && s.Kind != "Status":
		return nil
	case isWhole && s.Code != 0 && s.Code < 600:
		return kubernetesFailure(&s)
	}
	return damagedProtobufStatus(string(wire))
}

// damagedProtobufStatus reads a Status from a log that replaced each byte that
// is not UTF-8, and with them every length above 127.
func damagedProtobufStatus(wire string) *Failure {
	head, rest, ok := strings.Cut(wire, "Failure\x1a")
	if !ok || !strings.Contains(head, "Status") {
		return nil
	}
	// Skip the message's length, whose last byte alone is ASCII.
	rest = strings.TrimLeftFunc(rest, func(r rune) bool { return r >= utf8.RuneSelf })
	rest = rest[min(1, len(rest)):]
	message, reason := splitDamagedMessage(rest)
	return kubernetesMessage(reason, message)
}

func splitDamagedMessage(s string) (message, reason string) {
	for r := range statusOfReason {
		// Field 4, the reason, is the first to follow.
		for _, length := range []string{string(rune(len(r))), "", "\n"} {
			if i := strings.Index(s, `"`+length+r); i >= 0 && (reason == "" || i < len(message)) && follows(s[i+1+len(length)+len(r):]) {
				message, reason = s[:i], r
			}
		}
	}
	if reason != "" {
		return message, reason
	}
	if end := strings.IndexFunc(s, func(r rune) bool { return r < '\t' || r == '\x1a' }); end >= 0 {
		return strings.TrimSuffix(s[:end], `"`), ""
	}
	return s, ""
}

// follows reports whether s begins with the tag of a Status's details or code.
func follows(s string) bool { return s == "" || s[0] == '*' || s[0] == '0' }
