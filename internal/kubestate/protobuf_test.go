package kubestate

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"google.golang.org/protobuf/encoding/protowire"

	"github.com/tfgloss/tfgloss/internal/event"
)

func protoField(number protowire.Number, parts ...string) string {
	return string(protowire.AppendString(protowire.AppendTag(nil, number, protowire.BytesType), strings.Join(parts, "")))
}

func protoObject(kind string, status ...string) []byte {
	object := protoField(1, protoField(1, "web"), protoField(17, strings.Repeat(`{"f:type":{}}`, 30))) + protoField(3, status...)
	return []byte("k8s\x00" + protoField(1, protoField(1, "apps/v1"), protoField(2, kind)) + protoField(2, object) + protoField(3) + protoField(4))
}

// asLogged replaces each byte that is not UTF-8, as a debug log does.
func asLogged(body []byte) []byte { return []byte(string([]rune(string(body)))) }

func TestConditionsSurviveADebugLog(t *testing.T) {
	const moment = "\b\xe3\xd1\xd1\xc9\x06\x10\x00"
	begin := func(c event.Condition) string { return protoField(1, c.Type) + protoField(2, c.Status) }
	layouts := map[string]func(event.Condition) string{
		"Deployment": func(c event.Condition) string {
			return protoField(6, begin(c), protoField(4, c.Reason), protoField(5, c.Message), protoField(6, moment), protoField(7, moment))
		},
		"Job": func(c event.Condition) string {
			return protoField(1, begin(c), protoField(3), protoField(4, moment), protoField(5, c.Reason), protoField(6, c.Message))
		},
		"Namespace": func(c event.Condition) string {
			return protoField(2, begin(c), protoField(4, moment), protoField(5, c.Reason), protoField(6, c.Message))
		},
		"Service": func(c event.Condition) string {
			return protoField(2, begin(c), "\x18\x01", protoField(4, moment), protoField(5, c.Reason), protoField(6, c.Message))
		},
	}
	for kind, encode := range layouts {
		for length := range 400 {
			// A Deployment's next tag is a "2" as well.
			message := strings.Repeat("cpu=2, 2 2", 40)[:length]
			conditions := []event.Condition{
				{Type: "Available", Status: "Unknown"},
				{Type: "ReplicaFailure", Status: "True", Reason: "FailedCreate", Message: message},
				{Type: "Progressing", Status: "False", Message: "no reason, " + message},
			}
			var status []string
			for _, c := range conditions {
				status = append(status, encode(c))
			}
			whole := protoObject(kind, status...)
			for _, body := range [][]byte{whole, asLogged(whole)} {
				got, _ := FromProtobuf(body, event.Origin{})
				if diff := cmp.Diff(event.Object{Ref: event.Ref{Kind: kind}, Conditions: conditions}, got); diff != "" {
					t.Fatalf("%s with a message of %d bytes, damaged=%t:\n%s", kind, length, !slices.Equal(body, whole), diff)
				}
			}
		}
	}
}

func TestACountIsNoPartOfTheLastMessage(t *testing.T) {
	message := strings.Repeat("exceeded quota", 20)
	failed := protoField(1, protoField(1, "Failed"), protoField(2, "True"), protoField(5, "Quota"), protoField(6, message))
	if got, _ := FromProtobuf(asLogged(protoObject("Job", failed, "\x38\x00")), event.Origin{}); got.Conditions[0].Message != message {
		t.Errorf("got %q", got.Conditions[0].Message)
	}
}

func TestProtobufPhase(t *testing.T) {
	got, ok := FromProtobuf(asLogged(protoObject("Namespace", protoField(1, "Terminating"))), event.Origin{})
	if state := fmt.Sprint(ok, got.Phase, got.Deleting); state != fmt.Sprint(true, "Terminating", true) {
		t.Errorf("got %s", state)
	}
	if _, ok := FromProtobuf([]byte(`{"kind": "Namespace"}`), event.Origin{}); ok {
		t.Error("JSON was taken for protobuf")
	}
}

func TestCutProtobufGivesNoOtherMessage(t *testing.T) {
	message := strings.Repeat("exceeded quota ", 20)
	whole := asLogged(protoObject("Job", protoField(1, protoField(1, "Failed"), protoField(2, "True"), protoField(5, "Quota"), protoField(6, message))))
	for end := range whole {
		got, _ := FromProtobuf(whole[:end], event.Origin{})
		for _, c := range got.Conditions {
			if !strings.HasPrefix(message, c.Message) {
				t.Fatalf("cut at %d: %q", end, c.Message)
			}
		}
	}
}
