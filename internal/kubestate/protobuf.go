package kubestate

import (
	"bytes"
	"regexp"
	"strings"
	"unicode/utf8"

	"google.golang.org/protobuf/encoding/protowire"

	"github.com/tfgloss/tfgloss/internal/event"
)

// lostByte stands for one that a debug log replaced with U+FFFD. All of those had their top bit set.
const lostByte = 0x80

var (
	protobufKind = regexp.MustCompile(`(?s)^k8s\x00\n.\n.[a-z0-9./]+\x12.([A-Z][A-Za-z]+)\x12`)
	// Every kind's conditions begin alike: the type is field 1, and the status field 2.
	protobufCondition = regexp.MustCompile(`(?s)\n.([A-Z][A-Za-z]+)\x12(?:\x04(True)|\x05(False)|\x07(Unknown))`)
	protobufPhase     = regexp.MustCompile(`\n(?:\x07(Pending)|\x07(Running)|\x05(Bound)|\x0b(Terminating))`)
)

// FromProtobuf reads the kind, phase and conditions of an object in Kubernetes'
// protobuf, and reports whether it is one.
//
// It searches rather than parses, since a debug log destroys each byte that is
// not UTF-8, and so each length of 128 or more.
func FromProtobuf(body []byte, origin event.Origin) (event.Object, bool) {
	isDamaged := utf8.Valid(body)
	if isDamaged {
		body = bytes.ReplaceAll(body, []byte(string(utf8.RuneError)), []byte{lostByte})
	}
	kind := protobufKind.FindSubmatch(body)
	if kind == nil {
		return event.Object{}, false
	}
	o := event.Object{Origin: origin, Ref: event.Ref{Kind: string(kind[1])}}
	if phase := protobufPhase.FindSubmatch(body); phase != nil {
		o.Phase = string(bytes.Join(phase[1:], nil))
	}
	o.Deleting = o.Phase == "Terminating"
	const maxConditions = 16
	for _, at := range protobufCondition.FindAllSubmatchIndex(body, maxConditions) {
		c := event.Condition{Type: string(body[at[2]:at[3]]), Status: string(body[at[3]+2 : at[1]])}
		c.Reason, c.Message = reasonAndMessage(body[at[1]:], isDamaged)
		o.Conditions = append(o.Conditions, c)
	}
	return o, true
}

// reasonAndMessage reads the rest of a condition. The fields' numbers differ
// between kinds, but in all of them these two are the only texts, and in this order.
func reasonAndMessage(fields []byte, isDamaged bool) (reason, message string) {
	var last protowire.Number = 2
	for len(fields) > 0 {
		number, wireType, n := protowire.ConsumeTag(fields)
		if n < 0 || number <= last { // the next condition
			break
		}
		last, fields = number, fields[n:]
		if wireType != protowire.BytesType {
			fields = fields[max(0, protowire.ConsumeFieldValue(number, wireType, fields)):]
			continue
		}
		value, n := protowire.ConsumeBytes(fields)
		switch {
		case n < 0:
			return reason, ""
		case len(value) > 0 && value[0] == '\b': // a time
		case isDamaged && fields[0] == lostByte:
			return reason, validText(value) + restOfMessage(fields[n:])
		case reason == "" && !bytes.ContainsRune(value, ' '):
			reason = validText(value)
		default:
			return reason, validText(value)
		}
		fields = fields[n:]
	}
	return reason, ""
}

// restOfMessage returns the end of a text whose length has lost its low seven bits.
func restOfMessage(rest []byte) string {
	end := bytes.IndexFunc(rest, func(r rune) bool { return r < ' ' || r == utf8.RuneError })
	if end < 0 {
		return validText(rest)
	}
	// A time's length can pass for text. So can the tag of field 7, a count that follows the conditions.
	if end > 0 && (rest[end] == '\b' || rest[end-1] == '8') {
		end--
	}
	return validText(rest[:end])
}

func validText(value []byte) string { return strings.ToValidUTF8(string(value), "") }
