package report

import (
	"bufio"
	"cmp"
	"errors"
	"fmt"
	"io"
	"math"
	"slices"
	"strings"

	"github.com/tfgloss/tfgloss/internal/finding"
)

// maxLogLine is the longest line that Annotate copies.
const maxLogLine = 16 << 20

// Annotate copies log to w, each line through clean, and inserts each finding's
// hint after the lines of source that are its evidence: in full the first time,
// and then as a reminder. Colours are dropped, other control characters are
// spelled out, and CI workflow commands are defused.
func Annotate(w io.Writer, log io.Reader, source string, findings []finding.Finding, clean func(string) string) error {
	a := annotator{out: bufio.NewWriter(w), options: OptionsFor(w), pending: anchors(source, findings), shown: map[*finding.Finding]int{}}
	in := bufio.NewReaderSize(log, 64<<10)
	for number := 1; ; number++ {
		line, err := readLine(in)
		if errors.Is(err, io.EOF) {
			a.insert(math.MaxInt, number-1)
			return a.out.Flush()
		}
		if err != nil {
			return errors.Join(fmt.Errorf("line %d: %w", number, err), a.out.Flush())
		}
		// Colours go first, because they can split a secret.
		if _, err := a.out.WriteString(disableCICommands(visible(clean(withoutColours(line)))) + "\n"); err != nil {
			return err
		}
		a.insert(number, number)
	}
}

// readLine returns the next line without its ending. One that is too long is
// left out whole, since a cut could hide a secret from the redactor.
func readLine(in *bufio.Reader) (string, error) {
	var line []byte
	size := 0
	for {
		part, more, err := in.ReadLine()
		if err != nil && (size == 0 || !errors.Is(err, io.EOF)) {
			return "", err
		}
		if size += len(part); size <= maxLogLine {
			line = append(line, part...)
		}
		switch {
		case more:
		case size > maxLogLine:
			return fmt.Sprintf("[tfgloss left out a line of %d bytes: the limit is %d MiB]", size, maxLogLine>>20), nil
		default:
			return strings.TrimRight(string(line), "\r"), nil
		}
	}
}

// An anchor is a line after which a finding belongs.
type anchor struct {
	line    int
	finding *finding.Finding
}

func anchors(source string, findings []finding.Finding) []anchor {
	var list []anchor
	for i := range findings {
		for _, e := range findings[i].Evidence {
			if e.Source == source {
				list = append(list, anchor{cmp.Or(max(e.Line, e.EndLine), math.MaxInt), &findings[i]})
			}
		}
	}
	slices.SortStableFunc(list, func(a, b anchor) int { return cmp.Compare(a.line, b.line) })
	return slices.Compact(list)
}

type annotator struct {
	out     *bufio.Writer // keeps its first error for Flush
	options Options
	pending []anchor
	shown   map[*finding.Finding]int // the line after which each full hint stands
}

// insert writes the hints that belong after lines up to due. The log has been copied up to line.
func (a *annotator) insert(due, line int) {
	for ; len(a.pending) > 0 && a.pending[0].line <= due; a.pending = a.pending[1:] {
		f := a.pending[0].finding
		p := newPage(a.options)
		if first, ok := a.shown[f]; !ok {
			a.shown[f] = line
			p.banner("tfgloss")
			p.finding(f, false)
			p.banner("")
		} else if first != line {
			p.line(p.faint("── tfgloss ── "), p.mark(f.Severity), oneLine(headline(f)), p.faint(" (see above)"))
		}
		_ = p.flush(a.out)
	}
}
