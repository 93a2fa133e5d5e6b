package redact

import (
	"encoding/base64"
	"encoding/json"
	"fmt"
	"net/http"
	"net/url"
	"strconv"
	"strings"
	"sync"
	"testing"

	"google.golang.org/protobuf/encoding/protowire"

	"github.com/tfgloss/tfgloss/internal/event"
)

func newCall(path, request string, status int, response string) *event.Call {
	c := new(event.Call)
	c.Request.Path, c.Request.Query, _ = strings.Cut(path, "?")
	c.Request.Body, c.Response.Status, c.Response.Body = []byte(request), status, []byte(response)
	return c
}

func inBase64(s string) string { return base64.StdEncoding.EncodeToString([]byte(s)) }

func removes(r *Redactor, value string) bool {
	return r.Text("it said "+value+" twice") == "it said "+Mark+" twice"
}

func TestALearnedSecretGoesInEveryEncoding(t *testing.T) {
	const secret = `it's "a" <long>&wet\ pass/phrase?`
	r := New()
	r.LearnCommand([]string{"terraform", "apply", "-var", "db_password=" + secret}, nil)
	inJSON, _ := json.Marshal(secret)
	for _, form := range []string{
		secret, inBase64(secret), url.QueryEscape(secret), url.PathEscape(secret), fmt.Sprintf("%x", secret),
		strings.Trim(string(inJSON), `"`), strings.Trim(strconv.Quote(secret), `"`), strings.ReplaceAll(secret, `'`, `'\''`),
		strings.Trim(fmt.Sprintf("%d", []byte(secret)), "[]"), strings.ReplaceAll(secret, " ", "\n│ "),
	} {
		if !removes(r, form) {
			t.Errorf("%s became %s", form, r.Text(form))
		}
	}
	for _, user := range []string{"a:", "ab:", "abc:"} {
		if got := r.Text(inBase64(user + secret + "@host")); len(got) > len(Mark)+16 {
			t.Errorf("inside other base64, it became %s", got)
		}
	}
}

func protobufField(number protowire.Number, parts ...string) string {
	return string(protowire.AppendString(protowire.AppendTag(nil, number, protowire.BytesType), strings.Join(parts, "")))
}

func protobufObject(kind string, fields ...string) string {
	return protobufMagic + protobufField(1, protobufField(1, "v1"), protobufField(2, kind)) + protobufField(2, fields...)
}

func protobufPair(number protowire.Number, name, value string) string {
	return protobufField(number, protobufField(1, name), protobufField(2, value))
}

func TestWhereSecretsAreLearned(t *testing.T) {
	const secret = "tiger-lily-4417"
	withHeader := func(name, value string) *event.Call {
		c := newCall("/v1/x", "", 200, "")
		c.Request.Header = http.Header{name: {value}}
		return c
	}
	unpaired := newCall("", "", 400, "")
	unpaired.Candidates = append(unpaired.Candidates, newCall("/users", `{"password":"`+secret+`"}`, 0, "").Request)
	for name, e := range map[string]event.Event{
		"bearer":            withHeader("Authorization", "Bearer "+secret),
		"basic":             withHeader("Proxy-Authorization", "Basic "+inBase64("dev:"+secret)),
		"query":             newCall("/v1/x?key="+secret, "", 200, ""),
		"form":              newCall("/token", "grant_type=refresh_token&refresh_token="+secret, 200, ""),
		"token response":    newCall("/token", "", 200, `{"access_token": "`+secret+`"}`),
		"possible request":  unpaired,
		"Secret":            newCall("/api/v1/namespaces/a/secrets", `{"data":{"a":"`+inBase64(secret)+`"}}`, 201, ""),
		"Secret read":       newCall("", "", 200, "{\n \"data\": {\n  \"a\": \""+inBase64(secret)+"\"\n },\n \"kind\": \"Secret\"\n}"),
		"Secret patch":      newCall("/api/v1/namespaces/a/secrets/b", `[{"path":"/data/a","value":"`+inBase64(secret)+`","op":"add"}]`, 200, ""),
		"registry password": newCall("/api/v1/namespaces/a/secrets", `{"stringData":{".dockerconfigjson":"{\"auths\":{\"r\":{\"auth\":\"`+inBase64("dev:"+secret)+`\"}}}"}}`, 201, ""),
		"payload":           newCall("/v1/projects/p/secrets/s:addVersion", `{"payload":{"data":"`+inBase64(secret)+`"}}`, 400, ""),
		"line of a payload": newCall("/v1/projects/p/secrets/s:addVersion", `{"payload":{"data":"`+inBase64("first\n"+secret)+`"}}`, 400, ""),
		"variable":          newCall("/v2/services", `{"env":[{"name":"UPSTREAM","value":"`+secret+`"}]}`, 400, ""),
		"URL in a variable": newCall("/v2/functions", `{"environmentVariables":{"DB_HOST":"postgres://app:`+secret+`@db/app"}}`, 400, ""),
		"command line":      &event.Invocation{Args: []string{"terraform", "plan", "-var=upstream=" + secret}},
		"map in a -var":     &event.Invocation{Args: []string{"-var", `users={app = {password = "` + secret + `"}}`}},
		"shell command":     &event.Invocation{Args: []string{"sh", "-c", "terraform init -backend-config=access_token=" + secret + " && true"}},
		"diagnostic":        &event.Diagnostic{Summary: "mysql --password=" + secret + ": exit status 1"},
		"plan": &event.Change{Attributes: []event.Attribute{
			{Path: "template.env.name", After: `"API_KEY"`}, {Path: "template.env.value", After: `"` + secret + `"`},
		}},
	} {
		r := New()
		if r.Learn(e); !removes(r, secret) {
			t.Errorf("%s taught nothing", name)
		}
	}
}

func TestProtobufIsLearnedIntactAndAsLogged(t *testing.T) {
	long := strings.Repeat("long-secret-", 12)
	metadata := protobufField(1, protobufField(1, "db"), protobufPair(11, "managed-by", "helm-release-2024"))
	for _, body := range []string{
		protobufObject("Secret", metadata, protobufPair(2, "a", "tiger-lily"), protobufPair(4, "ten_letter", long), protobufField(3, "Opaque")),
		protobufObject("Pod", metadata, protobufField(2, protobufField(2, protobufField(1, "web"), protobufField(2, "helm-release-2024"),
			protobufPair(7, "API_TOKEN", "tiger-lily"), protobufPair(7, "UPSTREAM", long), protobufField(8)))),
	} {
		logged := string([]rune(body))
		for _, form := range []string{body, logged, strings.NewReplacer("\n", "", "\r", "").Replace(logged)} {
			r := New()
			r.Learn(newCall("/api/v1/x", form, 500, ""))
			if !removes(r, "tiger-lily") || !removes(r, long) || removes(r, "helm-release-2024") {
				t.Errorf("from %q, it learned %q", form, r.Text("tiger-lily "+long+" helm-release-2024"))
			}
		}
	}
}

func TestAdviceKeepsItsNames(t *testing.T) {
	r := New()
	r.LearnCommand(
		[]string{"terraform", "apply", "-var", "project=acme-dev-123456", "-var", "where=europe-west4", "-var", "gcp=acme-prod-654321", "-var", "db_password=postgres",
			"-var", "pin_password=1234", "-var", "range=10.8.0.0/28", "-var", "size=n2-standard-4", "-backend-config=bucket=acme-state-2024", "-var-file", "production.tfvars"},
		[]string{"TF_VAR_clusterName=payments-cluster-1", "GOOGLE_APPLICATION_CREDENTIALS=/home/dev/key.json", "OLDPWD=/srv", "HTTPS_PROXY=http://dev:proxy-word@proxy:3128", "GOOGLE_OAUTH_ACCESS_TOKEN=opaque-one"},
	)
	r.Learn(newCall("/v2/projects/acme-prod-654321/services", `{"env":[{"name":"DEBUG","value":"true"},{"name":"QUEUE","value":"default"},{"name":"SA","value":"ci@acme-dev.iam.gserviceaccount.com"}]}`, 400, ""))
	r.Learn(newCall("/api/v1/namespaces/shop/secrets", `{"data":{"namespace":"`+inBase64("payments")+`"}}`, 201, ""))
	r.Learn(newCall("/api/v1/namespaces/shop/configmaps", `{"data":{"upstream":"orders-backend-2024"}}`, 201, ""))
	for _, name := range []string{`"projects/acme-dev/secrets/db"`, `"ledger-login"`} {
		r.Learn(&event.Change{ResourceType: "google_secret_manager_secret_version", Attributes: []event.Attribute{{Path: "secret", After: name}}})
	}
	const advice = "projects/acme-dev/secrets/db ledger-login acme-dev-123456 europe-west4 acme-prod-654321 postgres 412345 10.8.0.0/28 n2-standard-4 acme-state-2024 production.tfvars payments-cluster-1 " +
		"/home/dev/key.json /srv true default ci@acme-dev.iam.gserviceaccount.com payments orders-backend-2024"
	if got := r.Text(advice); got != advice {
		t.Error(got)
	}
	for _, secret := range []string{"1234", "proxy-word", "opaque-one"} {
		if !removes(r, secret) {
			t.Errorf("%s stays", secret)
		}
	}
}

func TestMemoryIsBoundedAndKeepsWhatMatters(t *testing.T) {
	r := New()
	r.LearnCommand([]string{"-var", "token=the-first-one"}, nil)
	secret := func(i int) string { return strings.Repeat("x", 4000) + strconv.Itoa(i) + "y" }
	const n = 2000
	for i := range n {
		learner{r: r}.add(secret(i), certain)
	}
	if size := r.lasting.size + r.recent.size + r.older.size; size > 2*maxDictionary+1<<20 {
		t.Errorf("the dictionaries hold %d bytes", size)
	}
	if !removes(r, "the-first-one") || !removes(r, secret(n-1)) || removes(r, secret(0)) {
		t.Error("the wrong secrets were forgotten")
	}
}

func TestConcurrentUse(t *testing.T) {
	r := New()
	var wg sync.WaitGroup
	for i := range 8 {
		wg.Go(func() {
			secret := "secret-number-" + strconv.Itoa(i)
			if r.Learn(newCall("/users", `{"password":"`+secret+`"}`, 400, "")); !removes(r, secret) {
				t.Errorf("%s stays", secret)
			}
		})
	}
	wg.Wait()
}

func BenchmarkLearnAnOrdinaryCall(b *testing.B) {
	body := "{\n" + strings.Repeat(` "selfLink": "https://www.googleapis.com/compute/v1/projects/acme-dev/global/networks/a",`+"\n \"autoCreateSubnetworks\": true,\n", 8) + `"a": 1}`
	c := newCall("", "", 200, body)
	c.Request.Header = http.Header{"Authorization": {"Bearer ya29.abcdefgh"}}
	r := New()
	b.SetBytes(int64(len(body)))
	b.ReportAllocs()
	for b.Loop() {
		r.Learn(c)
	}
}

func BenchmarkLines(b *testing.B) {
	const line = `2026-01-02T03:04:05.678Z [DEBUG] provider.terraform-provider-google_v7.0.0_x5:   "selfLink": "https://www.googleapis.com/compute/v1/projects/acme-dev",`
	r := New()
	r.LearnCommand([]string{"-var", "token=the-first-one"}, nil)
	redact := r.Lines()
	b.SetBytes(int64(len(line)))
	b.ReportAllocs()
	for b.Loop() {
		redact(line)
	}
}
