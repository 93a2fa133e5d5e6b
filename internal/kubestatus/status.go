// Package kubestatus reads a Kubernetes API server's Status and Warning headers.
// apimachinery's own types would bring an HTTP client and TLS into the web page,
// so only the tests use those, to check these.
package kubestatus

// Failure is the Status of a request that failed.
const Failure = "Failure"

// A Status is the answer to a request that returns no object. Its JSON is that of meta/v1.
type Status struct {
	Kind       string   `json:"kind,omitempty"`
	APIVersion string   `json:"apiVersion,omitempty"`
	Metadata   struct{} `json:"metadata"`
	Status     string   `json:"status,omitempty"`
	Message    string   `json:"message,omitempty"`
	Reason     string   `json:"reason,omitempty"`
	Details    *Details `json:"details,omitempty"`
	Code       int32    `json:"code,omitempty"`
}

// Details name the object, and what is wrong with it.
type Details struct {
	Name              string  `json:"name,omitempty"`
	Group             string  `json:"group,omitempty"`
	Kind              string  `json:"kind,omitempty"`
	Causes            []Cause `json:"causes,omitempty"`
	RetryAfterSeconds int32   `json:"retryAfterSeconds,omitempty"`
}

// A Cause is one fault, usually of one field.
type Cause struct {
	Type    string `json:"reason,omitempty"`
	Message string `json:"message,omitempty"`
	Field   string `json:"field,omitempty"`
}
