package decoders

import (
	"net/http"
	"strings"

	"github.com/tfgloss/tfgloss/internal/kubestatus"
)

// statusOfReason is the status that k8s.io/apimachinery documents for each reason.
var statusOfReason = map[string]int{
	"BadRequest":            http.StatusBadRequest,
	"Unauthorized":          http.StatusUnauthorized,
	"Forbidden":             http.StatusForbidden,
	"NotFound":              http.StatusNotFound,
	"MethodNotAllowed":      http.StatusMethodNotAllowed,
	"NotAcceptable":         http.StatusNotAcceptable,
	"AlreadyExists":         http.StatusConflict,
	"Conflict":              http.StatusConflict,
	"Gone":                  http.StatusGone,
	"Expired":               http.StatusGone,
	"RequestEntityTooLarge": http.StatusRequestEntityTooLarge,
	"UnsupportedMediaType":  http.StatusUnsupportedMediaType,
	"Invalid":               http.StatusUnprocessableEntity,
	"TooManyRequests":       http.StatusTooManyRequests,
	"InternalError":         http.StatusInternalServerError,
	"ServerTimeout":         http.StatusInternalServerError,
	"StorageReadError":      http.StatusInternalServerError,
	"ServiceUnavailable":    http.StatusServiceUnavailable,
	"Timeout":               http.StatusGatewayTimeout,
}

const (
	// A resource is plural and in lower case, and a kind is capitalised.
	kubeResource = `\b[a-z][a-z0-9]+s(?:\.[a-z0-9.-]+)?`
	kubeKind     = `\b[A-Z][A-Za-z0-9]+(?:\.[a-z0-9.-]+)?`
	kubeName     = `"[^"\s]*"`
)

// worded is a message whose wording apimachinery ties to a reason.
func worded(reason, keywords, start string) form {
	return form{keywords, pattern(start), func(m match) *Failure {
		return kubernetesMessage(reason, before(nextHelmError(), paragraph(m.all)))
	}}
}

// fixed is a message that ends where its pattern does.
func fixed(reason, keywords, whole string) form {
	return form{keywords, pattern(whole), func(m match) *Failure {
		return kubernetesMessage(reason, m.groups[len(m.groups)-1])
	}}
}

var (
	nextHelmError = pattern(` && `)
	kubectlAction = pattern(`^(?:error when (?:creating|deleting|replacing|patching) "[^"]*"|(?s:error when (?:applying patch|retrieving current configuration of):.*?(?:for|from server for): "[^"]*"(?:: error when patching "[^"]*")?)): `)
)

var kubernetesForms = []form{
	{"Error from server", pattern(`Error from server(?: \((\w+)\))?: `), func(m match) *Failure {
		return kubernetesMessage(m.groups[1], kubectlAction().ReplaceAllString(paragraph(m.rest), ""))
	}},
	worded("Forbidden", "is forbidden:|forbidden: User", kubeResource+`(?: `+kubeName+`)? is forbidden: |\bforbidden: User "`),
	worded("Invalid", `" is invalid:`, `(?:`+kubeKind+`|`+kubeResource+`\.[a-z0-9]+) `+kubeName+` is invalid:\s`),
	worded("InternalError", "Internal error occurred:", `Internal error occurred: `),
	worded("Conflict", "be fulfilled on", `Operation cannot be fulfilled on `),
	worded("Conflict", "Apply failed with", `Apply failed with \d+ conflicts?: `),
	worded("BadRequest", "be handled as a", kubeKind+` in version `+kubeName+` cannot be handled as a `),
	worded("RequestEntityTooLarge", "entity too large:", `Request entity too large: `),
	worded("Timeout", "Timeout: request", `Timeout: request did not complete within `),
	worded("Expired", "too old resource", `too old resource version: `),
	worded("", "admission webhook", `admission webhook `+kubeName+` denied the request`), // the webhook picks the status
	fixed("AlreadyExists", `" already exists`, `(?:^|: )((?:object is being deleted: )?`+kubeResource+` `+kubeName+` already exists)`),
	fixed("NotFound", `" not found`, `(?:^|: )(`+kubeResource+` `+kubeName+` not found)`),
	fixed("NotFound", "find the requested", `the server could not find the requested resource(?: \([^)]*\))?`),
	fixed("Unauthorized", "Unauthorized", `(?:^|: |logged in to the server \()(Unauthorized)\)?[^\S\n]*(?:$|\n)`),
	fixed("Unauthorized", "to provide credentials", `the server has asked for the client to provide credentials`),
	fixed("ServiceUnavailable", "currently unable", `the server is currently unable to handle the request`),
	fixed("TooManyRequests", "received too many", `the server has received too many requests and has asked us to try again later`),
	fixed("MethodNotAllowed", "allow this method", `the server does not allow this method on the requested resource`),
	fixed("Timeout", "time allotted", `the server was unable to return a response in the time allotted, but may still be processing the request`),
}

var (
	kubeObject = pattern(`^(?:Operation cannot be fulfilled on )?([A-Za-z0-9]+)(?:\.([a-z0-9.-]+))? (?:"([^"]*)"(?::| is | not found| already exists)|is forbidden)`)
	fieldError = pattern(`(?:^\[?|, |\* )([\w.\[\]/<>-]+): (Invalid value|Required value|Unsupported value|Duplicate value|Forbidden|Not found|Too long|Too many|Too short|Too few)`)
)

// causeTypes gives the cause that each kind of field error is sent as.
var causeTypes = map[string]string{
	"Invalid value":     "FieldValueInvalid",
	"Required value":    "FieldValueRequired",
	"Unsupported value": "FieldValueNotSupported",
	"Duplicate value":   "FieldValueDuplicate",
	"Forbidden":         "FieldValueForbidden",
	"Not found":         "FieldValueNotFound",
	"Too long":          "FieldValueTooLong",
	"Too many":          "FieldValueTooMany",
	"Too short":         "FieldValueTooShort",
	"Too few":           "FieldValueTooFew",
}

// kubernetesMessage rebuilds a Status from its message, which repeats the
// details and causes.
func kubernetesMessage(reason string, message string) *Failure {
	details := &kubestatus.Details{}
	if m := kubeObject().FindStringSubmatch(message); m != nil {
		details.Kind, details.Group, details.Name = m[1], m[2], m[3]
	}
	if _, list, ok := strings.Cut(message, " is invalid: "); ok {
		details.Causes = fieldCauses(list)
	}
	return kubernetesFailure(&kubestatus.Status{
		Status: kubestatus.Failure, Reason: reason, Code: int32(statusOfReason[reason]), Message: message, Details: details,
	})
}

func fieldCauses(list string) []kubestatus.Cause {
	if strings.HasPrefix(list, "[") && !strings.HasPrefix(list, "[]: ") {
		list = strings.TrimSuffix(list, "]")
	}
	var causes []kubestatus.Cause
	all := fieldError().FindAllStringSubmatchIndex(list, maxItems)
	for i, at := range all {
		end := len(list)
		if i+1 < len(all) {
			end = all[i+1][0]
		}
		causes = append(causes, kubestatus.Cause{
			Type: causeTypes[list[at[4]:at[5]]], Field: list[at[2]:at[3]], Message: strings.TrimSpace(list[at[4]:end]),
		})
	}
	return causes
}
