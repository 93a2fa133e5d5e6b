package shell

import (
	"strings"

	"mvdan.cc/sh/v3/expand"
	"mvdan.cc/sh/v3/syntax"
)

// Commands returns the words of each command in a script, without running any.
func Commands(script string, environ []string) (commands [][]string) {
	file, err := syntax.NewParser().Parse(strings.NewReader(script), "")
	if err != nil {
		return nil
	}
	for node := range syntax.Preorder(file) {
		if call, ok := node.(*syntax.CallExpr); ok {
			var words []string
			for _, arg := range call.Args {
				// A word that needs a command run has no fields.
				fields, _ := expand.Fields(&expand.Config{Env: expand.ListEnviron(environ...)}, arg)
				words = append(words, fields...)
			}
			commands = append(commands, words)
		}
	}
	return commands
}
