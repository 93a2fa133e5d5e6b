package redact

import (
	"strings"
	"unicode/utf8"

	"github.com/tfgloss/tfgloss/internal/event"
)

// Body returns a request's or response's body without its secrets. The path is
// the request's, or empty. A body that is all secret, such as Terraform's
// state, becomes [Mark].
func (r *Redactor) Body(path, body string) string {
	if body == "" {
		return ""
	}
	isState := strings.Contains(body, `"lineage"`) && containsAny(body, `"serial"`, `"terraform_version"`)
	if isState || !utf8.ValidString(body) || strings.HasPrefix(body, protobufMagic) {
		return Mark
	}
	learner{r: r, isSecret: strings.Contains(path, "/secrets")}.text(body)
	return r.Text(body)
}

// RequestBody is [Redactor.Body] for what a client sent. It also drops requests
// for tokens, and uploads, which may hold anything.
func (r *Redactor) RequestBody(path, body string) string {
	if body != "" && (IsTokenRequest(path) || IsFileTransfer("", path, "") || strings.Contains(body, "grant_type=")) {
		return Mark
	}
	return r.Body(path, body)
}

// IsTokenRequest reports whether path is that of an OAuth exchange, or of
// another call that trades one credential for another.
func IsTokenRequest(path string) bool {
	return strings.HasSuffix(path, "/token") || strings.HasSuffix(path, "/tokeninfo") || strings.HasSuffix(path, "/oauthtoken") ||
		containsAny(path, ":generateAccessToken", ":generateIdToken", ":signJwt", ":signBlob")
}

// IsFileTransfer reports whether a successful call to this address carries a
// file's content, which may be anything.
func IsFileTransfer(host, path, query string) bool {
	isXMLAPI := strings.HasSuffix(host, "storage.googleapis.com") && !strings.HasPrefix(path, "/storage/")
	return isXMLAPI || strings.HasPrefix(path, "/upload/") || strings.HasPrefix(path, "/download/") ||
		strings.Contains(path, ".tfstate") || strings.Contains(query, "alt=media")
}

// Attribute returns the value of a plan's attribute, as the plan prints it,
// without its secrets.
func (r *Redactor) Attribute(resourceType, path, printed string) string {
	if !IsSecretAttribute(resourceType, path, printed) {
		return r.Text(printed)
	}
	if printed == "{}" || printed == "[]" || printed == event.UnknownValue || isPlaceholder(strings.Trim(printed, `"`)) {
		return printed
	}
	return `"` + Mark + `"`
}

// IsSecretAttribute reports whether a value in a plan is secret for where it stands.
func IsSecretAttribute(resourceType, path, printed string) bool {
	_, c, secret := classOfAttribute(resourceType, path)
	return secret && (c != certain || !isResourceName(strings.Trim(printed, `"`))) || path == "values" || path == "metadata.values" // Helm's may hold anything
}
