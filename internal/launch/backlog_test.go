package launch

import (
	"fmt"
	"io"
	"os"
	"strings"
	"testing"

	"github.com/tfgloss/tfgloss/internal/logs"
)

type writerFunc func([]byte) (int, error)

func (f writerFunc) Write(p []byte) (int, error) { return f(p) }

func TestBacklogSurvivesItsReader(t *testing.T) {
	for want, to := range map[string]writerFunc{
		"decoder bug":        func([]byte) (int, error) { panic("decoder bug") },
		os.ErrClosed.Error(): func([]byte) (int, error) { return 0, os.ErrClosed },
	} {
		var reasons []string
		b := newBacklog(to, func(why string) { reasons = append(reasons, why) })
		_, _ = b.Write(make([]byte, 3*pieceSize))
		if b.finish(); len(reasons) != 1 || reasons[0] != want {
			t.Errorf("the reasons are %q, want %q", reasons, want)
		}
	}
}

// throughStalledReader returns what a reader gets that wakes only when all is written.
func throughStalledReader(writes ...string) (read string, reasons []string) {
	var got strings.Builder
	written := make(chan struct{})
	b := newBacklog(writerFunc(func(p []byte) (int, error) {
		<-written
		return got.Write(p)
	}), func(why string) { reasons = append(reasons, why) })
	for _, text := range writes {
		_, _ = io.WriteString(b, text)
	}
	close(written)
	b.finish()
	return got.String(), reasons
}

func TestBacklogThatFitsLosesNothing(t *testing.T) {
	text := strings.Repeat("progress\n", maxBacklog/len("progress\n"))
	if read, reasons := throughStalledReader(text[:5], text[5:]); read != text || reasons != nil {
		t.Errorf("read %d bytes of %d, and was told %q", len(read), len(text), reasons)
	}
}

func TestFullBacklogKeepsErrorsAndTheEnd(t *testing.T) {
	middle := "Error: of one module\n" + strings.Repeat("its detail\n", 5000)
	for line, wanted := range map[string][]string{
		"progress\n":     {"the start\n", middle, "the last line\n"},
		"Error: again\n": {"the start\n", "the last line\n"},
	} {
		flood := strings.Repeat(line, maxBacklog/len(line))
		read, reasons := throughStalledReader("the start\n", flood, middle, flood, "the last line\n")
		for _, want := range append(wanted, logs.Gap) {
			if !strings.Contains(read, want) {
				t.Errorf("a flood of %q pushed out %.30q", line, want)
			}
		}
		kept := len(strings.ReplaceAll(read, logs.Gap, ""))
		if kept > maxBacklog+2*pieceSize {
			t.Errorf("%d bytes were held", kept)
		}
		want := fmt.Sprintf(" %d MiB from its middle were skipped", (2*len(flood)+len(middle)-kept)>>20+1)
		if len(reasons) != 1 || !strings.Contains(reasons[0], want) {
			t.Errorf("the reasons are %q, want %q", reasons, want)
		}
	}
}
