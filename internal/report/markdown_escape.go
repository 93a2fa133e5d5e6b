package report

import (
	"regexp"
	"strings"
)

var (
	// backticked matches what advice has put in backticks.
	backticked = regexp.MustCompile("`([^`]+)`")
	// linkable matches what GitHub and its like turn into a link, a mention or a
	// reference whatever the escaping, though never inside a code span.
	linkable = regexp.MustCompile(`(?i)(?:\b[a-z][a-z0-9+.-]*://|\bwww\.)[^ "'<>]*[^ "'<>.,;:)]|[\w.+:-]*@[\w./-]*\w|[\w/-]*#\d+\b`)
	// markup matches what has a meaning within a line. An underscore inside a word has none.
	markup = regexp.MustCompile("[\\\\`*\\[\\]<>~$#|!]|&\\b|\\b_+|_+\\b")
)

// markdownText returns text as one line of Markdown that renders as that text, apart from
// its code spans. The line must not start a block.
func markdownText(text string) string {
	return withCodeSpans(oneLine(text), backticked, func(s string) string {
		return withCodeSpans(s, linkable, func(s string) string {
			return markup.ReplaceAllStringFunc(s, func(m string) string {
				return strings.Repeat(`\`+m[:1], len(m))
			})
		})
	})
}

// withCodeSpans makes a code span of each match, and passes what lies between to rest.
func withCodeSpans(text string, pattern *regexp.Regexp, rest func(string) string) string {
	var b strings.Builder
	add := func(part string) {
		// Backticks that touched would merge into a longer delimiter.
		if strings.HasPrefix(part, "`") && strings.HasSuffix(b.String(), "`") {
			b.WriteByte(' ')
		}
		b.WriteString(part)
	}
	end := 0
	for _, m := range pattern.FindAllStringSubmatchIndex(text, -1) {
		add(rest(text[end:m[0]]))
		add(codeSpan(text[m[len(m)-2]:m[len(m)-1]]))
		end = m[1]
	}
	add(rest(text[end:]))
	return b.String()
}

func codeSpan(text string) string {
	if text = oneLine(text); text == "" {
		return " "
	}
	if strings.Contains(text, "`") {
		text = " " + text + " "
	}
	ticks := delimiter(text, 1)
	return ticks + text + ticks
}

// fenced returns a code block, or nothing for no code.
func fenced(language, code string) string {
	if code = strings.Trim(visible(code), "\n"); code == "" {
		return ""
	}
	fence := delimiter(code, 3)
	return fence + language + "\n" + code + "\n" + fence
}

// delimiter returns a run of backticks that is longer than any in text.
func delimiter(text string, least int) string {
	run := 0
	for _, c := range text {
		if c != '`' {
			run = 0
			continue
		}
		run++
		least = max(least, run+1)
	}
	return strings.Repeat("`", least)
}
