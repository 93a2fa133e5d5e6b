// Package finding holds the result of a diagnosis, from which every report is
// made. Its JSON names are a contract. It imports no stage.
package finding

import "time"

// FormatVersion is the version of the JSON report.
const FormatVersion = 1

// A Report is all that was found in one run or one set of inputs.
type Report struct {
	Version  int       `json:"version"`
	Findings []Finding `json:"findings"` // the most severe first
	Notes    []string  `json:"notes"`    // what the reader should know about the input
	// Runs counts the saved inputs, a log and its console as one. It is 0 when live.
	Runs int `json:"runs,omitempty"`
	// Unread says that no input could be made out, so no findings is not good news.
	Unread bool `json:"unread,omitempty"`
	// Kinds rank the causes, and Tickets list the runs by name. Both are only for several runs.
	Kinds   []Kind   `json:"kinds,omitempty"`
	Tickets []Ticket `json:"tickets,omitempty"`
	// InputNotes are the parts of the first Notes, in a report of several runs.
	InputNotes []InputNote `json:"-"`
	// Hidden counts the findings that filters left out.
	Hidden int `json:"-"`
	// ForgotSome says that there were too many errors to keep them all, so a hint may lack its finding.
	ForgotSome bool `json:"-"`
	// ConfigDir is the folder to which each Resource's File is relative.
	ConfigDir string `json:"-"`
	// MainFile is a file of the root module, from the working directory, for a format that needs a file for each finding.
	MainFile string `json:"-"`
	Patch    Patch  `json:"-"`
}

// A Finding is one root cause. Retries, their echoes and Terraform's final
// error fold into it.
type Finding struct {
	Rule       string     `json:"rule"` // empty when no rule knows the error
	Severity   Severity   `json:"severity"`
	Confidence Confidence `json:"confidence"`
	Title      string     `json:"title"`
	Cause      string     `json:"cause"`
	Fix        []Step     `json:"fix"` // the best first
	Owner      Owner      `json:"owner"`
	RetryHelps bool       `json:"retry_helps"`
	Sources    []string   `json:"sources,omitempty"` // the pages that back the advice

	Resource *Resource `json:"resource,omitempty"`
	// Also lists the other resources that failed for the same cause.
	Also []Resource `json:"also,omitempty"`
	API  *API       `json:"api,omitempty"`
	// Suspects are the fields that may be the cause, the likeliest first.
	Suspects []Suspect `json:"suspects,omitempty"`
	// Sent is the request in Terraform's names, when it was examined and nothing stood out.
	Sent []Setting `json:"sent,omitempty"`

	Count       int        `json:"count"` // how often the failure happened, retries included
	Fingerprint string     `json:"fingerprint"`
	Evidence    []Evidence `json:"evidence"`
	Timeline    []Moment   `json:"timeline,omitempty"`
	Escalation  Escalation `json:"escalation,omitzero"`

	Inputs    []string  `json:"inputs,omitempty"` // the files that hold it
	Runs      int       `json:"runs,omitempty"`   // of the report's, how many hold it
	FirstSeen time.Time `json:"first_seen,omitzero"`
	LastSeen  time.Time `json:"last_seen,omitzero"`

	// Occurrences are each run's own version, in a report of several runs. With
	// more than one, the finding's own fields hold only what is true of them all.
	Occurrences []Finding `json:"occurrences,omitempty"`
	// Ticket names the [Ticket] that an occurrence is of, and Position orders those of one ticket.
	Ticket   string  `json:"ticket,omitempty"`
	Position int     `json:"-"`
	Wording  Wording `json:"-"`

	// FormerRule and FormerFingerprints are those that earlier releases gave this cause. Filters may hold them.
	FormerRule         string   `json:"-"`
	FormerFingerprints []string `json:"-"`
	// Cleared marks a hint that is given again, to withdraw it: what held up the wait has gone.
	Cleared bool `json:"-"`
	// Anonymized says that it comes from a bundle whose names are stand-ins.
	Anonymized bool `json:"-"`
	// IsElsewhere says that it is about another configuration than the one that the report points into: an input, or another ticket's.
	IsElsewhere bool `json:"-"`
	// Examined says that the request was searched for suspects.
	Examined bool `json:"-"`
	// Quoted holds, by a suspect's field, the values that the advice may quote for it. It is not redacted.
	Quoted map[string][]string `json:"-"`
	// Values are those that its rule has put in the advice. They are not redacted.
	Values []string `json:"-"`
	// Keys name its errors and calls, so that it can be known again later in the run. They are not redacted.
	Keys []string `json:"-"`
}

// A Setting is one attribute of a request.
type Setting struct {
	Attribute string `json:"attribute"`
	Value     string `json:"value"` // as JSON; those of a list, with commas between them
}

// A Step is one thing to do, or one alternative.
type Step struct {
	Text        string `json:"text"`
	HCL         string `json:"hcl,omitempty"`
	Command     string `json:"command,omitempty"` // POSIX shell; may have several lines
	Destructive bool   `json:"destructive"`
	// Edits carry the step out, all of them or none.
	Edits []Edit `json:"-"`
	// PatchNote is for the reader of a patch that has this step's edits, or, if it has none, a later step's.
	PatchNote string `json:"-"`
	// InPatch says that the report's patch carries the step out, for at least one resource.
	InPatch bool `json:"in_patch,omitempty"`
}

// A Resource is the place in the configuration that a finding is about.
type Resource struct {
	Address string `json:"address"`
	File    string `json:"file,omitempty"`
	Line    int    `json:"line,omitempty"`
	// Field is the attribute at fault, by its HCL path (fleet.project) or by
	// the API's (cluster.fleet.project, spec.containers[0].image).
	Field   string `json:"field,omitempty"`
	Snippet string `json:"snippet,omitempty"` // the source line at Line
}

// FormatCondition is the API.Format of a finding about a wait.
const FormatCondition = "condition"

// IsAboutWait reports whether the finding tells what held up a wait.
func (f *Finding) IsAboutWait() bool { return f.API != nil && f.API.Format == FormatCondition }

// API is the failed call, as far as it could be decoded.
type API struct {
	// Format is the shape in which the error came. For "operation" the call
	// itself got a 200, and Status is the one that the error stands for.
	// For [FormatCondition] no call failed: Message is what held up a wait, and Object is what showed it.
	Format     string            `json:"format,omitempty"`
	Object     string            `json:"object,omitempty"` // its kind and name, in a cluster
	Method     string            `json:"method,omitempty"`
	Host       string            `json:"host,omitempty"`
	Path       string            `json:"path,omitempty"`
	Status     int               `json:"status,omitempty"`
	Code       string            `json:"code,omitempty"`
	Reasons    []string          `json:"reasons,omitempty"`
	Service    string            `json:"service,omitempty"`
	Message    string            `json:"message,omitempty"`
	Detail     string            `json:"detail,omitempty"` // what Terraform does not print
	Violations []string          `json:"violations,omitempty"`
	Metadata   map[string]string `json:"metadata,omitempty"`
	Links      []string          `json:"links,omitempty"`
	IDs        map[string]string `json:"ids,omitempty"`
	// Request and Response are the bodies, when they are text.
	Request  string `json:"request,omitempty"`
	Response string `json:"response,omitempty"`
}

// Evidence is a place in the input that supports a finding.
type Evidence struct {
	Source  string `json:"source"`
	Line    int    `json:"line,omitempty"`
	EndLine int    `json:"end_line,omitempty"`
	Text    string `json:"text"`
}

// A Moment is one step in a failure's history: a call, a retry, or the final error.
type Moment struct {
	Time   time.Time `json:"time,omitzero"`
	Text   string    `json:"text"`
	Status int       `json:"status,omitempty"`
	Failed bool      `json:"failed"`
}

// Escalation is what a support case needs, beside API.IDs and FirstSeen.
type Escalation struct {
	Versions     map[string]string `json:"versions,omitempty"` // by program
	Project      string            `json:"project,omitempty"`
	Principal    string            `json:"principal,omitempty"`
	LoggingQuery string            `json:"logging_query,omitempty"` // for Cloud Logging
}
