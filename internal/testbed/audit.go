package testbed

import (
	"bytes"
	"encoding/json"
	"os"
	"testing"
	"time"
)

// auditPolicy records every request but the cluster's own, without bodies.
const auditPolicy = `apiVersion: audit.k8s.io/v1
kind: Policy
omitStages: [RequestReceived]
rules:
  - {level: None, userGroups: ["` + components + `"]}
  - {level: None, users: ["system:apiserver"]}
  - {level: Metadata}
`

func (c *Cluster) auditFlags(tb testing.TB) []string {
	tb.Helper()
	return []string{
		"--audit-policy-file", write(tb, c.file("audit.yaml"), auditPolicy),
		"--audit-log-path", c.file("audit.log"), "--audit-log-maxsize", "10000", // megabytes, so that it is never rotated
	}
}

// A Request is the API server's record of one.
type Request struct {
	User, UserAgent string
	// Verb is as in a role, such as "list" or "watch".
	Verb string
	// These are empty for a URI such as /version.
	Namespace, Resource, Subresource, Name string

	URI    string
	Time   time.Time // when it was received
	Status int
}

// Audit returns the requests that the [WorkingCluster] has answered and that
// keep accepts, in the order of their answers. Those of its own parts are left out.
func (c *Cluster) Audit(tb testing.TB, keep func(Request) bool) []Request {
	tb.Helper()
	log, err := os.ReadFile(c.file("audit.log"))
	check(tb, err)
	log = log[:bytes.LastIndexByte(log, '\n')+1] // the last line may be half written

	var requests []Request
	seen := map[string]bool{} // a watch is recorded when it starts, and again when it ends
	for line := range bytes.Lines(log) {
		var entry struct {
			AuditID, Verb, RequestURI, UserAgent string
			User                                 struct{ Username string }
			ObjectRef                            struct{ Namespace, Resource, Subresource, Name string }
			ResponseStatus                       struct{ Code int }
			RequestReceivedTimestamp             time.Time
		}
		check(tb, json.Unmarshal(line, &entry))
		object := entry.ObjectRef
		r := Request{
			User: entry.User.Username, UserAgent: entry.UserAgent, Verb: entry.Verb,
			Namespace: object.Namespace, Resource: object.Resource, Subresource: object.Subresource, Name: object.Name,
			URI: entry.RequestURI, Time: entry.RequestReceivedTimestamp, Status: entry.ResponseStatus.Code,
		}
		if !seen[entry.AuditID] && keep(r) {
			requests = append(requests, r)
		}
		seen[entry.AuditID] = true
	}
	return requests
}
