package listing

import (
	"slices"
	"strings"

	"github.com/tfgloss/tfgloss/internal/event"
)

var command = pattern("(?:(?:^|[\\s$#>%`'\"/])kubectl(?:\\.exe)?|^k|[$#>%❯] k) +([^|;&>`]*)")

// Command reports whether the line, which may be prose, holds a kubectl command
// that lists objects. It returns what the command says of them.
func Command(text string) (subject event.Ref, ok bool) {
	if len(text) > 500 || !strings.Contains(text, "kubectl") && !strings.Contains(text, " k ") && !strings.HasPrefix(text, "k ") {
		return subject, false
	}
	m := command().FindStringSubmatch(text)
	if m == nil {
		return subject, false
	}
	var operands []string
	for words := strings.Fields(m[1]); len(words) > 0; words = words[1:] {
		word := strings.Trim(words[0], `'":,.()`)
		flag, value, attached := strings.Cut(word, "=")
		if !attached && len(words) > 1 && slices.Contains(flagsWithValue, flag) {
			words = words[1:]
			value = words[0]
		}
		switch value = strings.Trim(value, `'":,.()`); {
		case flag == "-n" || flag == "--namespace":
			subject.Namespace = value
		case strings.HasPrefix(flag, "-n"):
			subject.Namespace = flag[len("-n"):]
		case !strings.HasPrefix(flag, "-"):
			operands = append(operands, word)
		}
	}
	if len(operands) == 0 || !slices.Contains([]string{"get", "describe", "events"}, operands[0]) {
		return event.Ref{}, false
	}
	if len(operands) > 1 {
		kind, name, _ := strings.Cut(strings.Join(operands[1:], "/"), "/")
		subject.Kind, subject.Name = kindNamed(kind), name
	}
	return event.Ref{Kind: subject.Kind, Namespace: validName(subject.Namespace), Name: validName(subject.Name)}, true
}

var flagsWithValue = []string{"-n", "--namespace", "-l", "--selector", "-o", "--output", "--context", "--kubeconfig", "--field-selector", "--sort-by", "--for"}

// subjectAs returns what a command says of an object that has turned out to be of this kind.
func subjectAs(kind string, subject event.Ref) event.Ref {
	if subject.Kind != kind {
		subject.Kind, subject.Name = kind, ""
	}
	return subject
}

// validName returns "" for what is no name, such as a shell's variable.
func validName(name string) string {
	if len(name) > 253 || !objectName().MatchString(name) {
		return ""
	}
	return strings.Clone(name)
}
