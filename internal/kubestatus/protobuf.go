package kubestatus

import "google.golang.org/protobuf/encoding/protowire"

// FromProtobuf reads the envelope that follows "k8s\x00" in a body, and reports
// whether it is whole. Of any kind but Status, it gives only the Kind and APIVersion.
func FromProtobuf(wire []byte) (s Status, ok bool) {
	var r reader
	envelope := r.parse(wire)
	meta := r.parse(envelope.bytes(1))
	s = Status{APIVersion: meta.text(1), Kind: meta.text(2)}
	if s.Kind != "Status" {
		return s, !r.isDamaged
	}
	status := r.parse(envelope.bytes(2))
	s.Status, s.Message, s.Reason, s.Code = status.text(2), status.text(3), status.text(4), status.numbers[6]
	if status.bytes(5) != nil {
		details := r.parse(status.bytes(5))
		s.Details = &Details{Name: details.text(1), Group: details.text(2), Kind: details.text(3), RetryAfterSeconds: details.numbers[5]}
		for _, wire := range details.strings[4] {
			cause := r.parse(wire)
			s.Details.Causes = append(s.Details.Causes, Cause{Type: cause.text(1), Message: cause.text(2), Field: cause.text(3)})
		}
	}
	return s, !r.isDamaged
}

// A message holds the values of each field by its number.
type message struct {
	strings map[protowire.Number][][]byte
	numbers map[protowire.Number]int32
}

func (m message) bytes(field protowire.Number) []byte {
	if values := m.strings[field]; len(values) > 0 {
		return values[len(values)-1]
	}
	return nil
}

func (m message) text(field protowire.Number) string { return string(m.bytes(field)) }

// A reader remembers whether any message was damaged.
type reader struct{ isDamaged bool }

func (r *reader) parse(wire []byte) message {
	m := message{map[protowire.Number][][]byte{}, map[protowire.Number]int32{}}
	for len(wire) > 0 {
		field, wireType, length := protowire.ConsumeField(wire)
		if length < 0 || wireType != protowire.BytesType && wireType != protowire.VarintType { // these messages have no other type
			r.isDamaged = true
			break
		}
		_, _, tagLength := protowire.ConsumeTag(wire)
		if wireType == protowire.BytesType {
			value, _ := protowire.ConsumeBytes(wire[tagLength:])
			m.strings[field] = append(m.strings[field], value)
		} else {
			value, _ := protowire.ConsumeVarint(wire[tagLength:])
			m.numbers[field] = int32(value)
		}
		wire = wire[length:]
	}
	return m
}
