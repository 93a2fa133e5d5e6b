package pair

import (
	"fmt"
	"math/rand/v2"
	"net/http"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/tfgloss/tfgloss/exchange"
)

// request reads "METHOD host/path body".
func request(text string) *Request {
	parts := append(strings.SplitN(text, " ", 3), "")
	host, path, _ := strings.Cut(parts[1], "/")
	r := exchange.Request{Method: parts[0], Host: host + ".googleapis.com", Path: "/" + path}
	r.Body = []byte(parts[2])
	return &Request{Request: r}
}

func response(status int, body string) *exchange.Response {
	return &exchange.Response{Status: status, Message: exchange.Message{Body: []byte(body)}}
}

func TestEvidence(t *testing.T) {
	open := []string{
		0: `POST compute/projects/p/networks {"name": "a"}`,
		1: `POST compute/projects/p/networks {"name": "a-2"}`,
		2: `POST compute/projects/p/disks {"name": "a"}`,
		3: "GET compute/projects/p/networks/b",
		4: "GET compute/projects/p/operations/op-1",
		5: "DELETE compute/projects/p/networks/c",
		6: "PUT pubsub/projects/p/topics/t",
		7: "POST cloudresourcemanager/projects/p:getIamPolicy",
	}
	for _, test := range []struct {
		name   string
		status int
		body   string
		want   []int
	}{
		{"operation's id", 200, `{"kind": "compute#operation", "name": "op-1"}`, []int{4}},
		{"operation's target", 200, `{"kind": "compute#operation", "name": "op-2", "operationType": "insert", "targetLink": "x/networks/a"}`, []int{0}},
		{"operation's verb", 200, `{"kind": "compute#operation", "name": "op-2", "operationType": "delete"}`, []int{5}},
		{"operation alone", 200, `{"kind": "compute#operation", "name": "op-2"}`, []int{0, 1, 2, 5}},
		{"resource that was read", 200, `{"kind": "compute#network", "name": "b", "selfLink": "x/networks/b"}`, []int{3}},
		{"resource that was written", 200, `{"name": "projects/p/topics/t"}`, []int{6}},
		{"policy", 200, `{"bindings": []}`, []int{7}},
		{"error that names its subject", 409, `{"error": {"message": "The resource 'projects/p/networks/a-2' already exists"}}`, []int{1}},
		{"error that does not", 403, `{"error": {"message": "no"}}`, []int{0, 1, 2, 3, 4, 5, 6, 7}},
	} {
		var p Pool
		var want []exchange.Request
		for i, text := range open {
			if p.Add(request(text)); slices.Contains(test.want, i) {
				want = append(want, request(text).Request)
			}
		}
		if got := p.Answer("", response(test.status, test.body)); !reflect.DeepEqual(got, want) {
			t.Errorf("%s: got %v, want %v", test.name, got, want)
		}
	}
}

func TestWhatLeavesThePool(t *testing.T) {
	var unanswered []string
	p := Pool{Unanswered: func(r *Request) { unanswered = append(unanswered, r.Path) }}
	lost, other, late := request("GET x/lost"), request("GET x/other"), request("GET x/late")
	lost.Time, other.Client = time.Unix(0, 0), "helm"
	answer := response(http.StatusForbidden, "")
	answer.Time = lost.Time.Add(maxOpenTime + time.Second)
	for _, r := range []*Request{lost, other, late} {
		p.Add(r)
	}
	if got := p.Answer("google", answer); len(got) != 1 || got[0].Path != "/late" {
		t.Errorf("got %v, want the one that is recent and of the same client", got)
	}
	if p.Reset(); !slices.Equal(unanswered, []string{"/lost", "/other"}) {
		t.Errorf("unanswered are %q", unanswered)
	}
}

func TestATornRequestMayBeAny(t *testing.T) {
	var p Pool
	p.Add(&Request{})
	p.Add(request("GET x/a/b"))
	if got := p.Answer("", response(200, `{"name": "b"}`)); len(got) != 2 {
		t.Errorf("got %v, want both", got)
	}
}

// checkRun plays a run in which each choice either sends a request or answers
// an open one, naming it or not. It returns how many responses were paired.
func checkRun(t *testing.T, choices []byte) (paired int) {
	t.Helper()
	var p Pool
	var open []string
	for i, choice := range choices {
		if len(open) == 0 || choice&1 == 0 && len(open) < 10 {
			open = append(open, fmt.Sprintf("/things/t%d", i))
			p.Add(request("GET x" + open[len(open)-1]))
			continue
		}
		at, answer := int(choice>>3)%len(open), response(http.StatusServiceUnavailable, "")
		if choice&6 != 0 {
			answer = response(http.StatusOK, fmt.Sprintf(`{"name": %q}`, open[at]))
		}
		got := p.Answer("", answer)
		if !slices.ContainsFunc(got, func(r exchange.Request) bool { return r.Path == open[at] }) {
			t.Fatalf("step %d: %s is not among %v", i, open[at], got)
		}
		if open = slices.Delete(open, at, at+1); len(got) == 1 {
			paired++
		}
	}
	return paired
}

// The runs are long enough to overflow the pool with requests that may be open.
func TestTheTrueRequestIsNeverRuledOut(t *testing.T) {
	for seed := range uint64(20) {
		r := rand.New(rand.NewPCG(seed, 1))
		choices := make([]byte, 4000)
		for i := range choices {
			choices[i] = byte(r.Uint32())
		}
		if paired := checkRun(t, choices); paired < len(choices)/3 {
			t.Errorf("seed %d: only %d responses were paired", seed, paired)
		}
	}
}

func FuzzAnswer(f *testing.F) {
	f.Add([]byte{0, 0, 0, 1, 11, 0, 3, 1})
	f.Fuzz(func(t *testing.T, choices []byte) { checkRun(t, choices[:min(len(choices), Size)]) })
}
