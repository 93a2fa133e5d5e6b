package pastedyaml

import (
	"fmt"
	"testing"
)

func TestFind(t *testing.T) {
	for text, want := range map[string]string{
		"```yaml\na: 1\n```\n":    "f:1: remove the Markdown fence",
		"a:\n \tb: 1\n":           "f:2: indent with spaces, not tabs",
		"a: 1\nb:\u00a02\n":       "f:2: there is a no-break space where a plain one belongs",
		"a:\n\u00a0\u00a0b: 1\n":  "f:2: there is a no-break space where a plain one belongs",
		"a: 10\u00a0MB\t# size\n": "<nil>",
	} {
		if got := fmt.Sprint(FindMistake("f", []byte(text))); got != want {
			t.Errorf("%q: got %s, want %s", text, got, want)
		}
	}
}
