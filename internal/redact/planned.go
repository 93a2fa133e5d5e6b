package redact

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/tfgloss/tfgloss/internal/event"
	"github.com/tfgloss/tfgloss/internal/locate/fieldpath"
)

var (
	// In these, a secret has no name of its own: it follows a flag, or is a header's value.
	unnamedHolder = regexp.MustCompile(`(?i)header|^(?:args|arguments|command|commands|entrypoint)$`)
	// These hold whatever the name beside them says.
	anyValue = regexp.MustCompile(`(?i)values?$|^default$|^content$|^payload$`)
)

// MayBeSecret reports whether a line of a plan may hold a secret that the redactor would not know in a
// sentence. It errs towards yes: it is for code that can do without quoting the line.
func MayBeSecret(resourceType string, a event.Attribute) bool {
	steps := fieldpath.Parse(a.Path)
	if len(steps) == 0 {
		return true
	}
	last := steps[len(steps)-1].Name
	isValue, isKey := anyValue.MatchString(last), strings.HasSuffix(a.Path, "]") || a.Text != ""
	isSecretPlace := a.Text == a.Path || IsSecretBlock(last) || isValue && (IsSecretBlock(a.Name) || IsSecretField(a.Name)) ||
		slices.ContainsFunc(steps, func(s fieldpath.Step) bool { return unnamedHolder.MatchString(s.Name) })
	return slices.ContainsFunc([]string{a.Before, a.After}, func(printed string) bool {
		text, err := strconv.Unquote(printed)
		if err != nil || text == "" {
			return isNumber(printed) && IsSecretAttribute(resourceType, a.Path, printed)
		}
		return IsSecretAttribute(resourceType, a.Path, printed) || isSecretPlace && !isResourceName(text) || LooksRandom(text) ||
			strings.Contains(strings.TrimSpace(text), "\n") || (isValue || isKey) && !IsPlainSetting("", text) || assignsSecret.MatchString(text)
	})
}

// assignsSecret knows a connection string, a header, and JSON with a secret in it.
var assignsSecret = regexp.MustCompile(`(?i)(?:passw|pwd|secret|token|authorization|credential|[a-z_-]key)\w*["']?\s*[:=]|"value"\s*:`)
