package decoders

import (
	"encoding/json"
	"errors"
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/tidwall/gjson"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/validation/field"
)

var (
	deployments    = schema.GroupResource{Group: "apps", Resource: "deployments"}
	invalidService = apierrors.NewInvalid(schema.GroupKind{Kind: "Service"}, "web", field.ErrorList{
		field.Required(field.NewPath("spec", "ports"), ""),
		field.Invalid(field.NewPath("spec", "clusterIPs").Index(0), "None", "may not change once set, even to \"Invalid\" values"),
	})
	statusErrors = []*apierrors.StatusError{
		invalidService,
		apierrors.NewForbidden(deployments, "web", errors.New(`User "dev" cannot get resource "deployments"`)), //nolint:staticcheck // the API server's words
		apierrors.NewForbidden(deployments, "", errors.New("exceeded quota: "+strings.Repeat("cpu, ", 40)+"memory")),
		apierrors.NewNotFound(deployments, "web"),
		apierrors.NewAlreadyExists(deployments, "web"),
		apierrors.NewConflict(deployments, "web", errors.New("the object has been modified")),
		apierrors.NewInternalError(errors.New(`failed calling webhook "a.example": Post "https://a.b.svc:443/": dial tcp 10.0.0.1:443: i/o timeout`)),
		apierrors.NewBadRequest(`Pod in version "v1" cannot be handled as a Pod: bad quantity`),
		apierrors.NewUnauthorized("Unauthorized"),
		apierrors.NewRequestEntityTooLargeError("limit is 3145728"),
	}
)

func protobufBody(e *apierrors.StatusError) []byte {
	raw, _ := e.ErrStatus.Marshal()
	envelope, _ := (&runtime.Unknown{TypeMeta: runtime.TypeMeta{APIVersion: "v1", Kind: "Status"}, Raw: raw}).Marshal()
	return append([]byte("k8s\x00"), envelope...)
}

// logged damages a body as the provider's log does.
func logged(body []byte) string { return string([]rune(string(body))) }

func TestAStatusIsTheSameInEveryForm(t *testing.T) {
	for _, e := range statusErrors {
		t.Run(string(e.ErrStatus.Reason), func(t *testing.T) {
			status, _ := json.Marshal(e.ErrStatus)
			want := jsonStatus(gjson.ParseBytes(status)).finish()
			if want.Message != e.Error() || want.Status != int(e.ErrStatus.Code) {
				t.Fatalf("got %+v", want)
			}
			body := protobufBody(e)
			check(t, Decode(response(0, string(body))), want)
			check(t, Decode(response(0, logged(body))), want)
			check(t, Decode(response(0, strings.NewReplacer("\n", "", "\r", "").Replace(logged(body)))), want)
			check(t, Text("Error: "+e.Error()), want)
			check(t, Text("Failed to create deployment: "+strings.ReplaceAll(e.Error(), " ", "\n")+"\n\nAny ideas?"), want)
			check(t, Text("Error from server ("+string(e.ErrStatus.Reason)+`): error when creating "web.yaml": `+e.Error()), want)
		})
	}
}

func TestWarnings(t *testing.T) {
	x := response(200, "")
	x.Response.Header = http.Header{"Warning": {`299 - "unknown field \"spec.a\"", 299 - "old"`, `110 cache "stale"`, "nonsense", `299 - "old"`}}
	if got, want := Warnings(x), []string{`unknown field "spec.a"`, "old"}; !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}
