// Package pastedyaml finds the mistakes that come from copying YAML from a page or a
// chat. They are hard to see, and the parser's message does not mention them.
package pastedyaml

import (
	"fmt"
	"strings"
)

// FindMistake returns the first such mistake in a file that did not parse, or nil.
func FindMistake(name string, data []byte) error {
	for i, line := range strings.Split(string(data), "\n") {
		indent := line[:len(line)-len(strings.TrimLeft(line, " \t\u00a0"))]
		switch {
		case strings.HasPrefix(line, "```"):
			return fmt.Errorf("%s:%d: remove the Markdown fence", name, i+1)
		case strings.Contains(indent, "\t"):
			return fmt.Errorf("%s:%d: indent with spaces, not tabs", name, i+1)
		case strings.Contains(indent, "\u00a0"), strings.Contains(line, ":\u00a0"):
			return fmt.Errorf("%s:%d: there is a no-break space where a plain one belongs", name, i+1)
		}
	}
	return nil
}
