package decoders

import (
	"net/http"
	"slices"
	"strings"

	"github.com/tfgloss/tfgloss/internal/kubestatus"
)

var (
	bareStatus      = pattern(`(?m)^\s*Error ([45]\d\d):`)
	bareGoogleField = pattern(`Invalid value for (?:field )?'(?:resource|entity)\.`)
	webServersWords = pattern(`(?i)\b(?:page|browser|(?:web)?site|server|servlet|redirect_uri\w*|java\.\w+)\b`)
	namesObject     = pattern(`(?i)\b(?:resource|entity|projects?)\b|\s['"]\S`)
	// A path has a dot or an index. With an underscore in its first part, it is a Terraform address.
	bareKubernetesField = pattern(`(?m)(?:^\s*|[:-] )((?:\* |\[)?(?:[a-z][A-Za-z]*[.\[][\w.\[\]/-]+: (?:Required value\b|(?:Invalid|Unsupported|Duplicate) value:)|` +
		`(?:spec|metadata)[.\[][\w.\[\]/-]+: (?:Forbidden|Too long|Too many):))`)
)

// readBare reads a message that was copied without its client's frame. A field's
// path shows whose it is. A status alone proves little, so it counts only at the start of a line.
func readBare(s string) *Failure {
	has := func(phrases ...string) bool {
		return slices.ContainsFunc(phrases, func(phrase string) bool { return strings.Contains(s, phrase) })
	}
	if has("'resource.", "'entity.") {
		if at := bareGoogleField().FindStringIndex(s); at != nil {
			return readGoogleAPI(match{groups: []string{"", "400"}, rest: s[at[0]:]})
		}
	}
	if has(": Required value", " value:", ": Forbidden:", ": Too ") {
		if at := bareKubernetesField().FindStringSubmatchIndex(s); at != nil {
			message := paragraph(s[at[2]:])
			return kubernetesFailure(&kubestatus.Status{
				Status: kubestatus.Failure, Reason: "Invalid", Code: http.StatusUnprocessableEntity,
				Message: message, Details: &kubestatus.Details{Causes: fieldCauses(message)},
			})
		}
	}
	if has("Error 4", "Error 5") {
		if at := bareStatus().FindStringSubmatchIndex(s); at != nil {
			return ifLikeGoogles(readGoogleAPI(match{groups: []string{"", s[at[2]:at[3]]}, rest: s[at[1]:]}))
		}
	}
	return nil
}

// ifLikeGoogles wants a reason, or else a sentence on what was asked. Any
// server may say "Error 404: Page not found", or refuse a caller.
func ifLikeGoogles(f *Failure) *Failure {
	const minWords = 5
	isOfRequest := slices.Contains([]int{http.StatusBadRequest, http.StatusConflict, http.StatusPreconditionFailed}, f.Status) ||
		f.Status == http.StatusNotFound && namesObject().MatchString(f.Message)
	if len(f.Reasons) > 0 || isOfRequest && len(strings.Fields(f.Message)) >= minWords && !webServersWords().MatchString(f.Message) {
		return f
	}
	return nil
}
