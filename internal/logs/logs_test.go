package logs_test

import (
	"errors"
	"io"
	"slices"
	"strings"
	"testing"
	"testing/iotest"
	"testing/synctest"
	"time"

	"github.com/tfgloss/tfgloss/internal/event"
	"github.com/tfgloss/tfgloss/internal/logs"
)

func TestStreamDoesNotWaitForMore(t *testing.T) {
	for _, test := range []struct {
		name, text, want string
		after            time.Duration
	}{
		{"box", "╷\n│ Error: no\n╵\n", "2 final «no»", 0},
		{"dump", start + response("403 Forbidden", denied), "3 -> 403 " + denied, 0},
		{"error with no end mark", "Error: no\n", "1 final «no»", time.Second},
		{"pair in a log with no start", request("GET /v1/a", "") + response("403 Forbidden", denied), "9 GET x.googleapis.com/v1/a -> 403 " + denied, time.Second},
	} {
		t.Run(test.name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				r, w := io.Pipe()
				defer w.Close()
				var last string
				go func() {
					if err := logs.Stream(r, "pipe", func(e event.Event) { last = describe(e) }); err != nil {
						t.Error(err)
					}
				}()
				_, _ = io.WriteString(w, test.text)
				time.Sleep(test.after)
				if synctest.Wait(); last != test.want {
					t.Errorf("the last event is %q, want %q", last, test.want)
				}
			})
		})
	}
}

func TestReadEmitsWhatCameBeforeAnError(t *testing.T) {
	broken := errors.New("broken")
	var got []string
	err := logs.Read(io.MultiReader(strings.NewReader("Error: no"), iotest.ErrReader(broken)), "input", func(e event.Event) { got = append(got, describe(e)) })
	if !errors.Is(err, broken) || len(got) != 1 || got[0] != "1 final «no»" {
		t.Errorf("got %q and %v", got, err)
	}
}

func TestReadFilteredEmitsInOrderWhatIsKept(t *testing.T) {
	const lines = 20_000 // many batches
	seen, next := 0, 2
	keepEven := func(event.Event) bool { seen++; return seen%2 == 0 }
	err := logs.ReadFiltered(strings.NewReader(strings.Repeat("Error: no\n", lines)), "input", keepEven, func(e event.Event) {
		if e.Where().Line != next {
			t.Fatalf("got line %d, want %d", e.Where().Line, next)
		}
		next += 2
	})
	if err != nil || next != lines+2 {
		t.Errorf("stopped before line %d with %v", next, err)
	}
}

// watch passes each text to Watch as one write.
func watch(t *testing.T, texts ...string) (events, unread []string) {
	t.Helper()
	var readers []io.Reader
	for _, text := range texts {
		readers = append(readers, strings.NewReader(text))
	}
	emit := func(e event.Event) {
		if _, isVersion := e.(*event.Version); !isVersion {
			_, withoutLine, _ := strings.Cut(describe(e), " ")
			events = append(events, withoutLine)
		}
	}
	if err := logs.Watch(io.MultiReader(readers...), "stdout", emit, func(why string) { unread = append(unread, why) }); err != nil {
		t.Fatal(err)
	}
	return events, unread
}

func TestNothingIsJoinedAcrossAGap(t *testing.T) {
	for _, test := range []struct {
		before, after string
		want          []string
	}{
		{"Error: one\nhalf a li", "ne\nof another\nError: two\n", []string{"final «one»", "loose «of another»", "final «two»"}},
		{"╷\n│ Error: one\n│ ", "\n│   with google_x.other,\n╵\n", []string{"final «one»", "loose « with google_x.other,»"}},
		{start + request("GET /v1/a", ""), "\n" + response("403 Forbidden", denied), []string{"GET x.googleapis.com/v1/a ->", "-> 403 " + denied}},
	} {
		got, _ := watch(t, test.before, logs.Gap, test.after)
		if !slices.Equal(got, test.want) {
			t.Errorf("%q, a gap and %q give %q, want %q", test.before, test.after, got, test.want)
		}
	}
}

func TestWatchSaysWhatItCut(t *testing.T) {
	long := core + "provider.stdio: " + strings.Repeat("x", 17<<20) + "\n"
	events, unread := watch(t, long, long, "Error: no\n")
	if want := []string{"a line is longer than the limit of 16 MiB, and its end was skipped"}; !slices.Equal(unread, want) {
		t.Errorf("unread is %q, want %q", unread, want)
	}
	if !slices.Equal(events, []string{"final «no»"}) {
		t.Errorf("the events are %.100q", events)
	}
}
