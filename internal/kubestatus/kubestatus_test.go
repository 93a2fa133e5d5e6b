package kubestatus

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	utilnet "k8s.io/apimachinery/pkg/util/net"
	"pgregory.net/rapid"
)

func TestAStatusIsReadAsApimachineryWritesIt(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		text := func() string { return rapid.StringN(0, 200, -1).Draw(t, "text") }
		theirs := metav1.Status{
			TypeMeta: metav1.TypeMeta{Kind: "Status", APIVersion: "v1"},
			Status:   text(), Message: text(), Reason: metav1.StatusReason(text()), Code: rapid.Int32().Draw(t, "code"),
		}
		if causes := rapid.IntRange(-1, 3).Draw(t, "causes"); causes >= 0 {
			theirs.Details = &metav1.StatusDetails{Name: text(), Group: text(), Kind: text(), RetryAfterSeconds: rapid.Int32().Draw(t, "delay")}
			for range causes {
				theirs.Details.Causes = append(theirs.Details.Causes, metav1.StatusCause{Type: metav1.CauseType(text()), Message: text(), Field: text()})
			}
		}
		raw, _ := theirs.Marshal()
		wire, _ := (&runtime.Unknown{TypeMeta: runtime.TypeMeta{APIVersion: "v1", Kind: "Status"}, Raw: raw}).Marshal()

		ours, ok := FromProtobuf(wire)
		got, _ := json.Marshal(ours)
		if want, _ := json.Marshal(theirs); !ok || string(got) != string(want) {
			t.Fatalf("got %s, %v, want %s", got, ok, want)
		}
		if _, ok := FromProtobuf(wire[:len(wire)-1]); ok {
			t.Fatal("a cut envelope counts as whole")
		}
	})
}

func TestWarningsAreReadAsApimachineryDoes(t *testing.T) {
	part := rapid.SampledFrom([]string{
		`299 - "old"`, `299 - "a \"b\" \\ é"`, `110 cache "stale"`, `299 - "=?utf-8?q?caf=C3=A9?="`, "299 - \"a\tb\"", `299 - "open`,
		` "Wed, 21 Oct 2015 07:28:00 GMT"`, ", ", ", ", ",", " ", "nonsense",
	})
	rapid.Check(t, func(t *rapid.T) {
		header := strings.Join(rapid.SliceOfN(part, 0, 6).Draw(t, "parts"), "")
		var want []string
		theirs, _ := utilnet.ParseWarningHeaders([]string{header})
		for _, w := range theirs {
			if w.Code == 299 {
				want = append(want, w.Text)
			}
		}
		if got := Warnings(header); !slices.Equal(got, want) {
			t.Fatalf("%q: got %q, want %q", header, got, want)
		}
	})
}
