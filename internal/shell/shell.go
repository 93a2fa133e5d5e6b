// Package shell quotes and parses the POSIX shell commands that tfgloss prints
// for people to paste. It runs none.
package shell

import (
	"math"
	"strings"
	"unicode"

	"mvdan.cc/sh/v3/syntax"
)

// Quote returns value as one literal word.
//
// [syntax.Quote] is made for scripts, and does not suit a pasted command: it
// leaves "!" open to an interactive shell's history expansion, and it quotes
// harmless arguments such as key=value.
func Quote(value string) string {
	if isPlain(value) {
		return value
	}
	return "'" + inSingleQuotes(value) + "'"
}

func inSingleQuotes(value string) string { return strings.ReplaceAll(value, `'`, `'\''`) }

const plainCharacters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-@%+=:,./"

// isPlain reports whether value needs no quotes. zsh expands a leading "=".
func isPlain(value string) bool {
	return value != "" && value[0] != '=' && strings.Trim(value, plainCharacters) == ""
}

// QuoteAfter quotes value to follow the unfinished command before, so that it is
// one literal argument, or part of one. It reports false if no quoting can make
// the value safe there.
func QuoteAfter(before, value string) (string, bool) {
	if strings.ContainsFunc(value, func(r rune) bool { return !unicode.IsPrint(r) }) {
		return "", false
	}
	if startsWord := strings.HasSuffix(strings.TrimRight(before, `'"`), " "); startsWord && strings.HasPrefix(value, "-") {
		return "", false // the program would read it as a flag
	}
	open, delimiter := contextAtEnd(before)
	switch {
	case open == hereDocument && strings.Contains(delimiter, value):
		return "", false // it could end the document
	case open == hereDocument, isPlain(value):
		return value, true
	case open == singleQuotes:
		return inSingleQuotes(value), true
	case open == unquotable, strings.HasSuffix(before, `\`), strings.HasSuffix(before, "$"): // these two would act on the quote
		return "", false
	case open == doubleQuotes:
		// Leaving the double quotes also keeps "!" from history expansion.
		return `"` + Quote(value) + `"`, true
	}
	return Quote(value), true
}

// A context is a kind of place in a command, with its own rules of quoting.
type context int

const (
	unquoted context = iota
	singleQuotes
	doubleQuotes
	hereDocument // with a quoted delimiter, so that its text is literal
	unquotable   // backticks, arithmetic, $'...', another here-document, or text that is not shell
)

// contextAtEnd returns the innermost construct that an unfinished command leaves
// open. For a here-document it also returns the delimiter, as written.
func contextAtEnd(command string) (open context, delimiter string) {
	// The parser supplies the missing ends of constructs, and marks them as recovered.
	file, err := syntax.NewParser(syntax.RecoverErrors(math.MaxInt)).Parse(strings.NewReader(command+"value"), "")
	if err != nil {
		return unquotable, ""
	}
	for node := range syntax.Preorder(file) {
		switch n := node.(type) {
		case *syntax.SglQuoted:
			if n.Right.IsRecovered() && n.Dollar {
				return unquotable, ""
			} else if n.Right.IsRecovered() {
				open = singleQuotes
			}
		case *syntax.DblQuoted:
			if n.Right.IsRecovered() {
				open = doubleQuotes
			}
		case *syntax.CmdSubst:
			if n.Right.IsRecovered() && n.Backquotes {
				return unquotable, ""
			} else if n.Right.IsRecovered() {
				open = unquoted
			}
		case *syntax.ParamExp:
			if n.Rbrace.IsRecovered() {
				return unquotable, ""
			}
		case *syntax.ArithmExp:
			if n.Right.IsRecovered() {
				return unquotable, ""
			}
		case *syntax.Redirect:
			if n.Hdoc != nil && !n.ClosePos.IsValid() {
				if delimiter = command[n.Word.Pos().Offset():n.Word.End().Offset()]; strings.ContainsAny(delimiter, `'"\`) {
					return hereDocument, delimiter
				}
				return unquotable, ""
			}
		}
	}
	return open, ""
}

// CanIndent reports whether command means the same with its lines indented. It
// does not when a line break falls inside a word, a string or a here-document.
func CanIndent(command string) bool {
	if !strings.Contains(strings.TrimSpace(command), "\n") {
		return true
	}
	original, err := minify(command)
	if err != nil {
		return false
	}
	indented, err := minify(strings.ReplaceAll(command, "\n", "\n "))
	return err == nil && indented == original
}

// minify returns command without the white space that a shell ignores.
func minify(command string) (string, error) {
	file, err := syntax.NewParser().Parse(strings.NewReader(command), "")
	if err != nil {
		return "", err
	}
	var out strings.Builder
	err = syntax.NewPrinter(syntax.Minify(true)).Print(&out, file)
	return out.String(), err
}
