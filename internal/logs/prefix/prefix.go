// Package prefix removes what CI systems and wrappers put before each line of
// a program's output.
//
// It knows no products. Some tokens can only be a prefix, such as a timestamp,
// and are stripped on sight. Any other text is a prefix once it has stood
// before something that begins a line of Terraform's, and is stripped by its
// shape from then on.
package prefix

import (
	"regexp"
	"slices"
	"strings"
)

const (
	maxLead   = 200 // the longest prefix that is learned
	maxShapes = 16  // how many are remembered, for wrappers that interleave modules
)

// A Stripper strips prefixes, and remembers those it is taught. The zero value
// is ready to use.
type Stripper struct {
	shapes []string
}

// Strip returns the line without its prefixes, and the last timestamp among
// them. It stops at text for which own is true: a program's own log header.
func (s *Stripper) Strip(line string, own func(string) bool) (rest, stamp string) {
	for stacked := false; !own(line); stacked = true {
		text := strings.TrimLeft(line, " \t")
		// An indented bar is the program's own: it begins a line of a field's value.
		n, at := token(text, stacked && (len(text) == len(line) || !strings.HasPrefix(text, "|")))
		for i := len(s.shapes) - 1; i >= 0 && n == 0; i-- {
			n = matchShape(s.shapes[i], text)
		}
		if n == 0 {
			break
		}
		if at != "" {
			stamp = at
		}
		line = text[n:]
		if line != "" && (line[0] == ' ' || line[0] == '\t') {
			line = line[1:]
		}
	}
	return line, stamp
}

// Learn makes Strip remove lead, whatever numbers it holds.
func (s *Stripper) Learn(lead string) {
	if len(s.shapes) == maxShapes {
		s.shapes = slices.Delete(s.shapes, 0, 1)
	}
	s.shapes = append(s.shapes, strings.Clone(lead))
}

// Repeats reports whether line begins with lead, whatever numbers they hold.
func Repeats(lead, line string) bool {
	line = strings.TrimLeft(line, " \t")
	return matchShape(lead, line) > 0 || tag.MatchString(lead) && tag.MatchString(line)
}

// matchShape returns the length of the start of s that equals shape but for
// its numbers, or 0.
func matchShape(shape, s string) int {
	i, j := 0, 0
	for i < len(shape) {
		switch {
		case j == len(s):
			return 0
		case isDigit(shape[i]) && isDigit(s[j]):
			for i < len(shape) && isDigit(shape[i]) {
				i++
			}
			for j < len(s) && isDigit(s[j]) {
				j++
			}
		case shape[i] == s[j]:
			i, j = i+1, j+1
		default:
			return 0
		}
	}
	if j < len(s) && s[j] != ' ' && s[j] != '\t' && !strings.ContainsRune(":|]>", rune(s[j-1])) {
		return 0
	}
	return j
}

var (
	// step is a build step's number, with its name or its running time.
	step = regexp.MustCompile(`^(?:Step #\d+(?: - "[^"]*")?:|\[Step \d+/\d+\]|#\d+ \d+\.\d+(?: |$))`)
	// replica is a container's name and number, before a bar.
	replica = regexp.MustCompile(`^[\w.-]+[-_]\d+ +\|(?: |$)`)
	// laterPrefix may be a prefix only after another: a stream's name or number, a
	// level, a tag with a program's name, or a source position.
	laterPrefix = regexp.MustCompile(`^(?:\d\d[OE]\+?|(?:STDOUT|STDERR|(?:stdout|stderr) [FP])|(?:(?:INFO|WARN|ERROR|DEBUG) +)?(?:\[[^\] ]+\] +)?(?:terraform|tofu)(?:\.exe)?:|\w+\.go:\d+:|UTC|\|)(?: |$)`)
	// tag is a label in brackets, or before a bar as container runners write it.
	tag = regexp.MustCompile(`^(?:\[[\w./@][\w./:@=-]*\]|[\w.-]+ +\|)(?: |$)`)
)

// token returns the length of the sure prefix at the start of s, and its
// timestamp if it has one.
func token(s string, stacked bool) (n int, stamp string) {
	if s == "" {
		return 0, ""
	}
	if n := StampLen(s); n > 0 {
		end := n
		if strings.HasPrefix(s[n:], ": ") {
			end++
		}
		if endsWord(s, end) {
			return end, s[:n]
		}
	}
	switch s[0] {
	case '[':
		if n := StampLen(s[1:]); n > 0 && strings.HasPrefix(s[n+1:], "]") {
			return n + 2, s[1 : n+1]
		}
	case '>': // a quotation in Markdown or mail
		if endsWord(s, 1) || s[1] == '>' {
			return 1, ""
		}
	case '#', ':':
		for _, command := range [...]string{"##[error]", "##[warning]", "##[debug]", "##[group]", "::error::", "::warning::", "::debug::"} {
			if strings.HasPrefix(s, command) {
				return len(command), ""
			}
		}
	}
	if s[0] == '#' || strings.HasPrefix(strings.TrimPrefix(s, "["), "Step ") {
		if m := step.FindString(s); m != "" {
			return len(strings.TrimSuffix(m, " ")), ""
		}
	}
	if n := spelledStampLen(s); n > 0 {
		return n, ""
	}
	if head := s[:min(len(s), maxLead)]; strings.Contains(head, "|") {
		if m := replica.FindString(head); m != "" {
			return len(strings.TrimSuffix(m, " ")), ""
		}
	}
	if stacked && s[0] != '"' && s[0] < 0x80 {
		if m := laterPrefix.FindString(s); m != "" {
			return len(strings.TrimSuffix(m, " ")), ""
		}
	}
	return labelBeforeStamp(s), ""
}

// labelBeforeStamp finds a job's, step's or test's name before a timestamp:
// one word that prose would not hold, or fields that tabs part.
func labelBeforeStamp(s string) int {
	head := s[:min(len(s), maxLead)]
	for end := 0; ; {
		i := strings.IndexByte(head[end:], '\t')
		if i < 0 {
			break
		}
		if end += i + 1; StampLen(s[end:]) >= 19 || spelledStampLen(s[end:]) > 0 {
			return end - 1
		}
	}
	i := strings.IndexByte(head, ' ')
	if i > 0 && StampLen(s[i+1:]) >= 19 && !strings.ContainsAny(s[:i], `:"=`) &&
		(strings.ContainsAny(s[:i], "/_[") || strings.HasPrefix(s, "Test")) {
		return i
	}
	return 0
}

func endsWord(s string, i int) bool { return i == len(s) || s[i] == ' ' || s[i] == '\t' }
