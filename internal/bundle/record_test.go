package bundle

import (
	"bytes"
	"compress/gzip"
	"encoding/base64"
	"net/http"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"google.golang.org/genproto/googleapis/rpc/errdetails"
	"google.golang.org/genproto/googleapis/rpc/status"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/types/known/anypb"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/validation/field"

	"github.com/tfgloss/tfgloss/decoders"
	"github.com/tfgloss/tfgloss/internal/event"
)

func newCall(address, request string, status int, response string) *event.Call {
	c := new(event.Call)
	address, c.Request.Query, _ = strings.Cut(address, "?")
	host, path, _ := strings.Cut(address, "/")
	c.Request.Method, c.Request.Host, c.Request.Path, c.Request.Body = "POST", host, "/"+path, []byte(request)
	c.Response.Status, c.Response.Body = status, []byte(response)
	return c
}

// The secret is too short to be learned, so only its place can remove it.
func TestWhatIsAlwaysGone(t *testing.T) {
	const secret = "z9z"
	headers := newCall("iam.googleapis.com/v1/x", "", 403, "")
	headers.Request.Header = http.Header{"Authorization": {"Bearer z9z"}, "X-Unheard-Of": {"z9z"}}
	headers.Response.Header = http.Header{"Set-Cookie": {"z9z"}, "Location": {"/?id=z9z"}}
	candidates := newCall("", "", 400, "")
	candidates.Candidates = append(candidates.Candidates, newCall("monitoring.googleapis.com/channels?a=z9z", `{"url":"z9z"}`, 0, "").Request)
	candidates.Candidates[0].Header = http.Header{"X-Goog-Request-Params": {"z9z"}}
	var packed bytes.Buffer
	w := gzip.NewWriter(&packed)
	_, _ = w.Write([]byte(`{"kind":"Secret","data":{"a":"z9z"}}`))
	_ = w.Close()
	for name, e := range map[string]event.Event{
		"headers":            headers,
		"a possible request": candidates,
		"URL":                newCall("iam.googleapis.com/v1/x?alt=json&key=z9z", "", 403, ""),
		"OAuth request":      newCall("oauth2.googleapis.com/token?a=z9z", "a=z9z", 400, `{"error":"invalid_grant"}`),
		"STS request":        newCall("sts.googleapis.com/v1/token", `{"a":"z9z"}`, 400, ""),
		"OAuth response":     newCall("", "", 200, `{"access_token":"x","a":"z9z"}`),
		"impersonation":      newCall("iamcredentials.googleapis.com/v1/a:generateAccessToken", "", 200, `{"a":"z9z"}`),
		"private key":        newCall("iam.googleapis.com/v1/keys", "", 200, `{"privateKeyData":"z9z"}`),
		"gzipped Secret":     newCall("k8s/api/v1/namespaces/a/secrets/b", "", 200, packed.String()),
		"protobuf Secret":    newCall("k8s/api/v1/namespaces/a/secrets", "k8s\x00z9z", 201, "k8s\x00z9z"),
		"YAML Secret":        newCall("k8s/api/v1/namespaces/a/secrets/b", "other: z9z", 422, ""),
		"payload":            newCall("secretmanager.googleapis.com/v1/s:addVersion", `{"payload":{"data":"z9z"}}`, 400, ""),
		"variables":          newCall("run.googleapis.com/v2/services", `{"containers":[{"env":[{"name":"A","value":"z9z"}]}]}`, 400, ""),
		"cut variables":      newCall("cloudfunctions.googleapis.com/v2/functions", `{"environmentVariables":{"A":"z9z","B":"z9z`, 400, ""),
		"upload":             newCall("storage.googleapis.com/upload/storage/v1/b/a/o", `{"a":"z9z"}`, 403, ""),
		"download":           newCall("storage.googleapis.com/bucket/settings.json", "", 200, `{"a":"z9z"}`),
		"state":              newCall("state.example/dev", `{"serial":1,"z9z":1,"lineage":"a"}`, 500, ""),
		"command line":       &event.Invocation{Args: []string{"terraform", "apply", "-var", "a=z9z"}},
		"quoted command":     &event.Diagnostic{Summary: "exit status 1: terraform apply -var a=z9z"},
		"key in two parts":   &event.Diagnostic{Summary: "-----BEGIN PRIVATE KEY-----", Detail: "AAAAAAAAAAAAAAAAz9z\n-----END PRIVATE KEY-----"},
		"plan": &event.Change{Attributes: []event.Attribute{
			{Path: "spec.container.env.value", Before: `"z9z"`}, {Path: `service_config.environment_variables["A"]`, After: `"z9z"`},
			{Path: `data["a"]`, After: `"z9z"`}, {Path: "master_auth.password", After: `"z9z"`}, {Path: "metadata_startup_script", After: `"z9z"`},
			{Path: "values", After: `"a: z9z"`}, {Path: "secret_data", After: `"z9z"`},
		}},
	} {
		if got := encode(t, Options{}, e); strings.Contains(got, secret) || strings.Contains(got, `\u001f`) {
			t.Errorf("%s: %s", name, got)
		}
	}
}

func TestAListOfOtherObjectsIsLeftOut(t *testing.T) {
	list := newCall("monitoring.googleapis.com/channels", "", 200, `{"channels":[{"url":"of-another"}]}`)
	object := newCall("monitoring.googleapis.com/channels/mine", "", 200, `{"url":"of-my-own"}`)
	list.Request.Method, object.Request.Method = "GET", "GET"
	got := encode(t, Options{}, list, object, newCall("monitoring.googleapis.com/channels", "{}", 400, ""))
	if strings.Contains(got, "of-another") || !strings.Contains(got, "of-my-own") {
		t.Error(got)
	}
}

func TestASecretIsGoneFromEarlierEventsToo(t *testing.T) {
	got := encode(t, Options{},
		&event.Diagnostic{Summary: "the database refused open-sesame"},
		&event.Invocation{Args: []string{"-var", "db_password=open-sesame"}})
	if !strings.Contains(got, "the database refused [redacted]") {
		t.Error(got)
	}
}

func TestBinaryErrorsBecomeJSONThatDecodesAlike(t *testing.T) {
	invalid := apierrors.NewInvalid(schema.GroupKind{Group: "apps", Kind: "Deployment"}, "web", field.ErrorList{field.Required(field.NewPath("spec", "selector"), "")})
	raw, _ := invalid.ErrStatus.Marshal()
	envelope, _ := (&runtime.Unknown{TypeMeta: runtime.TypeMeta{Kind: "Status"}, Raw: raw}).Marshal()

	info, _ := anypb.New(&errdetails.ErrorInfo{Reason: "WHY", Metadata: map[string]string{"permission": "a.b.c"}})
	wire, _ := proto.Marshal(&status.Status{Code: 7, Message: "Denied.", Details: []*anypb.Any{info, {TypeUrl: "a/b.C", Value: []byte("\x0a\x05words")}}})
	grpc := newCall("bigtableadmin.googleapis.com/a.B/C", "\x00\x00\x00\x00\x01\xff", 200, "")
	grpc.Response.Trailer = http.Header{"Grpc-Status": {"7"}, "Grpc-Status-Details-Bin": {base64.RawStdEncoding.EncodeToString(wire)}}

	for readable, c := range map[string]*event.Call{
		`"field": "spec.selector"`: newCall("k8s/apis/apps/v1/deployments", "", 422, "k8s\x00"+string(envelope)),
		`"reason": "WHY"`:          grpc,
	} {
		text := encode(t, Options{}, c)
		runs, err := Read(strings.NewReader(text))
		if err != nil || !strings.Contains(text, readable) {
			t.Fatal(err, text)
		}
		if diff := cmp.Diff(decoders.Decode(&c.Exchange), decoders.Decode(&runs[0].Events[0].(*event.Call).Exchange)); diff != "" {
			t.Error(diff)
		}
	}
}
