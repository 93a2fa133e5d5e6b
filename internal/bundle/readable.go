package bundle

import (
	"cmp"
	"encoding/base64"
	"encoding/json"
	"strings"
	"time"

	"google.golang.org/genproto/googleapis/rpc/code"
	"google.golang.org/genproto/googleapis/rpc/errdetails"
	"google.golang.org/genproto/googleapis/rpc/status"
	"google.golang.org/protobuf/encoding/protojson"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/types/known/anypb"

	"github.com/tfgloss/tfgloss/decoders"
	"github.com/tfgloss/tfgloss/exchange"
	"github.com/tfgloss/tfgloss/internal/kubestatus"
)

// readableError returns an error's body, as JSON if it was binary. Neither the
// sender nor the redactor could read it otherwise.
func readableError(res *exchange.Response, body string, f *decoders.Failure) string {
	switch {
	case f.Format == decoders.FormatGRPC && !looksLikeJSON(body):
		return grpcJSON(cmp.Or(res.Trailer.Get("Grpc-Status-Details-Bin"), res.Header.Get("Grpc-Status-Details-Bin")), f)
	case f.Format == decoders.FormatKubernetes && strings.HasPrefix(body, "k8s\x00"):
		return kubernetesJSON(f)
	}
	return body
}

func grpcJSON(encoded string, f *decoders.Failure) string {
	var sent status.Status
	// Details that cannot be read are none of the failure's either.
	if wire, err := base64.RawStdEncoding.DecodeString(strings.TrimRight(encoded, "=")); err != nil || proto.Unmarshal(wire, &sent) != nil {
		sent.Reset()
	}
	s := &status.Status{Code: code.Code_value[f.Code], Message: f.Message}
	// The failure's Detail has the words of unknown types, and no stack frames.
	if debug, err := anypb.New(&errdetails.DebugInfo{Detail: f.Detail}); err == nil && f.Detail != "" {
		s.Details = append(s.Details, debug)
	}
	for _, detail := range sent.GetDetails() {
		if _, err := protojson.Marshal(detail); err == nil && detail.MessageName().Parent() == "google.rpc" && detail.MessageName().Name() != "DebugInfo" {
			s.Details = append(s.Details, detail)
		}
	}
	text, _ := protojson.Marshal(s) // each part was checked above
	return string(text)
}

func kubernetesJSON(f *decoders.Failure) string {
	details := &kubestatus.Details{Name: f.Metadata["name"], Group: f.Metadata["group"], Kind: f.Metadata["kind"]}
	if delay, err := time.ParseDuration(f.Metadata["retry_delay"]); err == nil {
		details.RetryAfterSeconds = int32(delay.Seconds())
	}
	for _, v := range f.Violations {
		details.Causes = append(details.Causes, kubestatus.Cause{Type: v.Type, Field: v.Subject, Message: v.Description})
	}
	if f.Detail != "" {
		details.Causes = append(details.Causes, kubestatus.Cause{Message: f.Detail})
	}
	s := kubestatus.Status{
		Kind: "Status", APIVersion: "v1",
		Status: kubestatus.Failure, Message: f.Message, Details: details, Code: int32(f.Status),
	}
	if len(f.Reasons) > 0 {
		s.Reason = f.Reasons[0]
	}
	var text strings.Builder
	enc := json.NewEncoder(&text)
	enc.SetEscapeHTML(false)
	_ = enc.Encode(s) // strings and numbers cannot fail
	return text.String()
}
