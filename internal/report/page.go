package report

import (
	"cmp"
	"io"
	"strings"

	"github.com/charmbracelet/lipgloss"
	"github.com/charmbracelet/x/ansi"
	"github.com/muesli/termenv"

	"github.com/tfgloss/tfgloss/internal/finding"
)

// A paint colours one line of text.
type paint func(string) string

func unpainted(s string) string { return s }

// A page collects text for a terminal.
type page struct {
	width int
	live  bool
	text  strings.Builder

	bold, faint, code, red, yellow, blue, green paint
}

func newPage(o Options) *page {
	// A fixed profile, and colours from the terminal's own palette, mean that
	// lipgloss never asks the terminal anything: the answer would reach Terraform's stdin.
	renderer := lipgloss.NewRenderer(io.Discard)
	renderer.SetColorProfile(termenv.ANSI)
	base := renderer.NewStyle().TabWidth(lipgloss.NoTabConversion)
	with := func(style lipgloss.Style) paint {
		if !o.Color {
			return unpainted
		}
		// A colour code would hide a CI command at the start of s from the check of the whole page.
		return func(s string) string { return style.Render(disableCICommands(s)) }
	}
	colour := func(number string) lipgloss.Style { return base.Foreground(lipgloss.Color(number)) }
	return &page{
		width:  min(max(cmp.Or(o.Width, defaultWidth), minWidth), maxWidth),
		live:   o.Live,
		bold:   with(base.Bold(true)),
		faint:  with(base.Faint(true)),
		code:   with(colour("6")),
		red:    with(colour("1").Bold(true)),
		green:  with(colour("2").Bold(true)),
		yellow: with(colour("3").Bold(true)),
		blue:   with(colour("4").Bold(true)),
	}
}

// line adds one line, whose parts have already been through [visible].
func (p *page) line(parts ...string) {
	p.text.WriteString(strings.TrimRight(strings.Join(parts, ""), " "))
	p.text.WriteByte('\n')
}

// endParagraph adds an empty line, unless the page is empty or ends with one.
func (p *page) endParagraph() {
	if s := p.text.String(); s != "" && !strings.HasSuffix(s, "\n\n") {
		p.line()
	}
}

// addHanging adds the first line after prefix, and indents the others to match.
func (p *page) addHanging(prefix string, lines []string, colour paint) {
	for _, l := range lines {
		p.line(prefix, colour(l))
		prefix = strings.Repeat(" ", lipgloss.Width(prefix))
	}
}

// addWrapped adds text from a log after prefix, wrapped to the page.
func (p *page) addWrapped(prefix, text string, colour paint) {
	room := p.width - lipgloss.Width(prefix)
	p.addHanging(prefix, wrap(text, room, room), colour)
}

// addAdvice is addWrapped for a rule's text, whose commands and links stay whole.
func (p *page) addAdvice(prefix, text string) {
	p.addHanging(prefix, p.adviceLines(prefix, text), unpainted)
}

func (p *page) adviceLines(prefix, text string) []string {
	return wrapAdvice(text, min(p.width, maxProse)-lipgloss.Width(prefix))
}

// banner adds a horizontal line across the page, with a title in it.
func (p *page) banner(title string) {
	start := "──"
	if title != "" {
		title = oneLine(title)
		if excess := ansi.StringWidth(title) - (p.width - 6); excess > 0 { // a name ends in what tells it from others
			title = ansi.TruncateLeft(title, excess+1, "…")
		}
		start += " " + title + " "
	}
	p.line(p.faint(start + strings.Repeat("─", max(p.width-lipgloss.Width(start), 0))))
}

// mark returns the sign of a severity, and a space.
func (p *page) mark(s finding.Severity) string {
	switch s {
	case finding.Warning:
		return p.yellow("!") + " "
	case finding.Info:
		return p.blue("i") + " "
	default:
		return p.red("✗") + " "
	}
}

func (p *page) String() string { return disableCICommands(p.text.String()) }

// flush writes the page in one call, so that it is not interleaved with a child's output.
func (p *page) flush(w io.Writer) error {
	_, err := io.WriteString(w, p.String())
	return err
}
