package report

import (
	"encoding/json"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"github.com/google/go-cmp/cmp"
	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/extension"
	rendering "github.com/yuin/goldmark/renderer/html"
	"golang.org/x/net/html"
	"pgregory.net/rapid"

	"github.com/tfgloss/tfgloss/internal/finding"
)

// awkwardText draws text from pieces that mean something to a terminal, a CI runner, Markdown or HTML.
var awkwardText = rapid.Custom(func(t *rapid.T) string {
	return strings.Join(rapid.SliceOfN(rapid.SampledFrom([]string{
		"word", " ", "\n", "\n\n", "\r", "\t", strings.Repeat("pad ", 17), "\xff", "\u00a0",
		"\x1b[31m", "\x1b]0;title\x07", "\x1b", "\x00", "\b", "\x7f", "\u009b", "\u0085", "\u202e", "\u2066", "\u2028",
		"::warning::x", ":", "#", "##[group]", "##vso[task.debug]", "##teamcity[message]", "%0A",
		"`", "```", "~~~", "\\", "*a*", "_a_", "__a__", "~~a~~", "|", "# ", "- ", "1. ", "---", "&lt;", "$a$",
		"[a](https://x.test)", "![a](https://x.test/a)", "https://x.test", "www.x.test", "a@x.test", "@team", "#12",
		"<kbd>", "</pre>", "</template>", "<img src=a>", "<!--", "\"", "'",
	}), 1, 8).Draw(t, "pieces"), "")
})

var (
	ownColour       = regexp.MustCompile("\x1b\\[(0|1|2|36|1;3[1-4])m")
	workflowCommand = regexp.MustCompile(`^::|##(vso|teamcity)?\[`)
)

// active returns what in output could act on a terminal or a CI runner.
func active(output string) string {
	if !utf8.ValidString(output) {
		return "invalid UTF-8"
	}
	for line := range strings.SplitSeq(output, "\n") {
		for _, r := range line {
			if r != '\t' && unicode.In(r, unicode.Cc, unicode.Bidi_Control, unicode.Zl, unicode.Zp) {
				return fmt.Sprintf("%q in %q", r, line)
			}
		}
		if workflowCommand.MatchString(strings.TrimSpace(line)) {
			return fmt.Sprintf("a workflow command in %q", line)
		}
	}
	return ""
}

func TestNoOutputIsActive(t *testing.T) {
	seeded(t, func(rt *rapid.T) {
		text := awkwardText.Draw(rt, "text")
		r := everywhere(text)
		outputs := map[string]string{"colour": ownColour.ReplaceAllString(render(t, Text, r, Options{Color: true}), "")}
		for _, format := range formats {
			outputs[string(format)] = render(t, format, r, Options{})
		}
		outputs["reply"] = render(t, Reply, r, Options{})
		var console, file, annotated, annotations strings.Builder
		l := newTestLog(t, &console, "text", &file)
		l.Note(text)
		l.Hint(&r.Findings[0])
		l.Summary(r)
		if err := Annotate(&annotated, strings.NewReader(text+"\n"+text), text, r.Findings, unpainted); err != nil {
			rt.Fatal(err)
		}
		if err := GitHub(&annotations, "", r); err != nil {
			rt.Fatal(err)
		}
		if n := strings.Count(annotations.String(), "\n"); n != len(r.Findings) {
			rt.Fatalf("%d lines of annotations", n)
		}
		outputs["console"], outputs["log file"], outputs["annotate"] = console.String(), file.String(), annotated.String()
		outputs["github"] = strings.ReplaceAll("\n"+annotations.String(), "\n::error title=", "\ntitle=")
		for name, output := range outputs {
			if problem := active(output); problem != "" {
				rt.Fatalf("%s: %s", name, problem)
			}
		}
	})
}

func TestJSONEscapesLoseNothing(t *testing.T) {
	seeded(t, func(rt *rapid.T) {
		text := strings.ToValidUTF8(awkwardText.Draw(rt, "text"), "")
		var got finding.Report
		if err := json.Unmarshal([]byte(render(t, JSON, everywhere(text), Options{})), &got); err != nil {
			rt.Fatal(err)
		}
		if got.Findings[0].Title != text {
			rt.Fatalf("got %q", got.Findings[0].Title)
		}
	})
}

// parsePage returns the elements of a page, with their attributes' names, and
// its text. It leaves out code spans and marks, which text may rightly add.
func parsePage(t *testing.T, page string) (elements []string, text string) {
	t.Helper()
	root, err := html.Parse(strings.NewReader(page))
	if err != nil {
		t.Fatal(err)
	}
	var b strings.Builder
	for n := range root.Descendants() {
		switch {
		case n.Type == html.TextNode:
			b.WriteString(n.Data)
		case n.Type == html.CommentNode:
			elements = append(elements, "comment")
		case n.Data != "code" && n.Data != "mark":
			for _, a := range n.Attr {
				n.Data += " " + a.Key
			}
			elements = append(elements, n.Data)
		}
	}
	return elements, b.String()
}

func markdownToHTML(t *testing.T, source string) string {
	t.Helper()
	var b strings.Builder
	gfm := goldmark.New(goldmark.WithExtensions(extension.GFM), goldmark.WithRendererOptions(rendering.WithUnsafe()))
	if err := gfm.Convert([]byte(source), &b); err != nil {
		t.Fatal(err)
	}
	return b.String()
}

func TestTextAddsNoMarkup(t *testing.T) {
	pages := func(text string) [2]string {
		r := everywhere(text)
		r.Findings[0].Sources, r.Findings[1].Sources, r.Findings[2].Sources = nil, nil, nil
		return [2]string{render(t, HTML, r, Options{}), markdownToHTML(t, render(t, Markdown, r, Options{}))}
	}
	var want [2][]string
	for i, page := range pages("word") {
		want[i], _ = parsePage(t, page)
	}
	seeded(t, func(rt *rapid.T) {
		text := rapid.OneOf(awkwardText, rapid.SampledFrom([]string{"- ", "1. ", "+ "})).Draw(rt, "text") + "word"
		for i, page := range pages(text) {
			if got, _ := parsePage(t, page); !slices.Equal(got, want[i]) {
				rt.Fatalf("the elements changed (-want +got):\n%s", cmp.Diff(want[i], got))
			}
		}
	})
}

func TestProseRendersAsItself(t *testing.T) {
	squeeze := strings.NewReplacer("`", "", " ", "", "\n", "").Replace
	seeded(t, func(rt *rapid.T) {
		text := awkwardText.Draw(rt, "text")
		elements, got := parsePage(t, markdownToHTML(t, "x "+markdownText(text)))
		if squeeze(got) != squeeze("x"+oneLine(text)) || len(elements) != len([]string{"html", "head", "body", "p"}) {
			rt.Fatalf("%q renders as %q in %q", markdownText(text), got, elements)
		}
	})
}

func TestProseMentionsNobody(t *testing.T) {
	same(t, "ask `@team` or `user:a@x.test` about `#12` at `https://x.test/a_b`. Set ip_range to \\<RANGE\\>",
		markdownText("ask @team or user:a@x.test about #12 at https://x.test/a_b. Set ip_range to <RANGE>"))
}
