package logs_test

import (
	"io"
	"maps"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"
	"testing/synctest"

	"github.com/google/go-cmp/cmp"

	"github.com/tfgloss/tfgloss/internal/event"
	"github.com/tfgloss/tfgloss/internal/logs"
)

// samples returns some text in every dialect.
func samples(t testing.TB) []string {
	t.Helper()
	files := recorded(t, "*/*")
	texts := []string{
		start + request("POST /v1/a", "{}") + response("403 Forbidden", denied),
		"  # a_b.c will be created\n  + resource \"a_b\" \"c\" {\n  + d = <<-EOT\n e\n EOT\n }\n# a_b.d has changed\n~ e = 1 -> 2\nOutputs:\n",
		"[\n{\"protoPayload\": {\"status\": {\"code\": 7}}},\n{\"auditID\": \"1\"}, {\"textPayload\": \"Error: no\"}\n]\n{\"log\":\"╷\\n\"}\n",
		"level=error msg=\"Error: no\\n\"\n::error::a%0A\n<Error>\n<Code>No</Code></Error>\n```Error: no\n[a] > b\n[a] `\n",
	}
	for _, name := range slices.Sorted(maps.Keys(files)) {
		texts = append(texts, files[name])
	}
	return texts
}

func FuzzRead(f *testing.F) {
	for _, text := range samples(f) {
		f.Add(text[:min(len(text), 2000)])
		f.Add(text[max(len(text)-2000, 0):])
	}
	// Each of these once gave other events when it arrived in pieces.
	for _, text := range []string{
		logged("---[ RESPONSE ]---", "It failed with error: no tf_rpc=Apply", dumpEnd),
		`{"@level":"debug","@message":"---[ RESPONSE ]---","@module":"provider.terraform-provider-helm"` + "\n" + logged("---[ RESPONSE ]---", "HTTP/2.0 403 Forbidden", dumpEnd),
	} {
		f.Add(strings.Repeat(core+"a\n", 100) + text)
	}
	f.Fuzz(checkAnyText)
}

// A fuzzer's mutations seldom carry the reader from one dialect into another.
func TestSplicedSamples(t *testing.T) {
	texts, r := samples(t), rand.New(rand.NewPCG(1, 1))
	for range 100 * *rounds {
		var text string
		for range 2 + r.IntN(8) {
			sample := pick(r, pick(r, texts[:4], texts)...)
			at := r.IntN(len(sample))
			if r.IntN(3) > 0 {
				at = strings.LastIndexByte(sample[:at], '\n') + 1
			}
			text += sample[at:min(at+r.IntN(1500), len(sample))] + pick(r, "", "\n", "\n", "\n\n")
		}
		if checkAnyText(t, text); t.Failed() {
			t.Fatalf("in %q", text)
		}
	}
}

// checkAnyText checks that the text does not stop the reader, that each event
// cites lines that exist, and that none depends on how the text arrives.
func checkAnyText(t *testing.T, text string) {
	if len(text)%2 == 0 { // so that the faster path of long logs is tried too
		text = strings.Repeat(core+"a\n", 100) + text
	}
	events, lines := read(t, text), strings.Count(text, "\n")+1
	for _, e := range events {
		_, isNote := e.(*event.Note)
		if at := e.Where(); at.Line < 1 && !isNote || at.EndLine < at.Line || at.EndLine > lines {
			t.Errorf("%s cites lines %d to %d of %d", describe(e), at.Line, at.EndLine, lines)
		}
	}
	var trickled []event.Event
	synctest.Test(t, func(t *testing.T) { // so that a busy machine is not taken for silence
		if err := logs.Stream(&trickle{text}, "input", func(e event.Event) { trickled = append(trickled, e) }); err != nil {
			t.Fatal(err)
		}
	})
	if !reflect.DeepEqual(events, trickled) {
		t.Errorf("events differ (-whole +in pieces):\n%s", cmp.Diff(events, trickled))
	}
}

// A trickle gives less than a line of a debug log at a time.
type trickle struct{ text string }

func (r *trickle) Read(p []byte) (int, error) {
	if r.text == "" {
		return 0, io.EOF
	}
	n := copy(p[:min(len(p), 61)], r.text)
	r.text = r.text[n:]
	return n, nil
}
