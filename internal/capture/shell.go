package capture

import (
	"fmt"
	"strings"

	"github.com/tfgloss/tfgloss/internal/shell"
)

// A Shell is a syntax for commands that the user will paste.
type Shell string

// The shells.
const (
	POSIX      Shell = "sh"
	PowerShell Shell = "powershell"
)

// ShellOf returns the usual shell of an operating system.
func ShellOf(goos string) Shell {
	if goos == "windows" {
		return PowerShell
	}
	return POSIX
}

// Exports returns the commands that set the variables, given as KEY=value.
func (s Shell) Exports(env []string) string {
	format := "export %s=%s\n"
	if s == PowerShell {
		format = "$env:%s = %s\n"
	}
	var out strings.Builder
	for _, entry := range env {
		key, value, _ := strings.Cut(entry, "=")
		fmt.Fprintf(&out, format, key, s.quote(value))
	}
	return out.String()
}

// PowerShell takes typographic quotes for plain ones.
var powerShellQuotes = strings.NewReplacer("'", "''", "‘", "‘‘", "’", "’’", "‚", "‚‚", "‛", "‛‛")

func (s Shell) quote(word string) string {
	if s == PowerShell {
		return "'" + powerShellQuotes.Replace(word) + "'"
	}
	return shell.Quote(word)
}
