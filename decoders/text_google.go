package decoders

import (
	"encoding/json"
	"strconv"
	"strings"

	"github.com/tidwall/gjson"
	"go.yaml.in/yaml/v3"
	"google.golang.org/genproto/googleapis/rpc/code"
)

const codeNames = `CANCELLED|UNKNOWN|INVALID_ARGUMENT|DEADLINE_EXCEEDED|NOT_FOUND|ALREADY_EXISTS|PERMISSION_DENIED|UNAUTHENTICATED|` +
	`RESOURCE_EXHAUSTED|FAILED_PRECONDITION|ABORTED|OUT_OF_RANGE|UNIMPLEMENTED|INTERNAL|UNAVAILABLE|DATA_LOSS`

var googleForms = []form{
	{"googleapi: Error", pattern(`googleapi: Error ([45]\d\d):`), readGoogleAPI},
	{"got HTTP response code", pattern(`got HTTP response code ([45]\d\d) with body:`), readStatusAndBody},
	{"impersonate: status", pattern(`impersonate: status code ([45]\d\d):`), readStatusAndBody},
	{"oauth2/google:", pattern(`oauth2/google: status code ([45]\d\d):`), readStatusAndBody},
	{"credentials: status", pattern(`credentials: status code ([45]\d\d):`), readStatusAndBody},
	{", message:", pattern(`Error code (\d{1,3}), message:`), readOperationCode},
	{`", message:`, pattern(`error code "(\d{1,3})", message:`), readOperationCode},
	{"rpc error: code", pattern(`rpc error: code = (\w+) desc =`), readGRPC},
	{"StatusRuntimeException", pattern(`StatusRuntimeException: (` + codeNames + `):`), readGRPC},
	{"(gcloud.", pattern(`\(gcloud\.[\w.-]+\) (` + codeNames + `):`), readGcloud},
	{"ResponseError", pattern(`ResponseError: (?:code|status)=\[?([45]\d\d)\]?,(?: code=\[[^\]]*\],)? message=`), readGoogleMessage},
	{"HTTPError", pattern(`\(gcloud\.[\w.-]+\) HTTPError ([45]\d\d):`), readGoogleMessage},
	{"HTTP Error:", pattern(`HTTP Error: ([45]\d\d),`), readGoogleMessage},
	{"(gcloud.", pattern(`\(gcloud\.compute[\w.-]+\) Could not fetch resource:`), readGcloudCompute},
	{"(gcloud.", pattern(`\(gcloud\.[\w.-]+\) Operation \[(?:[^\]\s]*/)?([^\]\s]+)\] failed:`), readGcloudOperation},
}

func (m match) number() int {
	n, _ := strconv.Atoi(m.groups[1])
	return n
}

var (
	detailsStart = pattern(`\sDetails:\s*\[\s*(?:\{|$)`)
	moreDetails  = pattern(`\sMore details:\s`)
	moreReason   = pattern(`Reason: (\w*), Message:`)
	// The legacy reasons are in camel case, but for a few plain words.
	trailingReason = pattern(`, ([a-z]+(?:[A-Z][a-zA-Z0-9]*)+|[A-Z]+(?:_[A-Z]+)+|invalid|forbidden|conflict|required|duplicate|aborted|deleted|expired|unauthorized|unsupported|blocked|stopped|timeout|gone)` +
		`(?:\.?["'\]})]*[^\S\n]*(?:$|\n)|\. If you received|: provider=|, detail:)`)
	sentenceGoesOn = pattern(`^\s*[a-z]+(?:\s|[,.]\s|\.?$)`)
	leadingReason  = pattern(`^\s*,\s*(\w+)`)
)

// readGoogleAPI undoes googleapi.Error.Error, which prints the message, then
// "Details:" and JSON, then either one reason or "More details:".
func readGoogleAPI(m match) *Failure {
	f := &Failure{Format: FormatGoogle, Status: m.number()}
	text := untilFrame(m.rest)
	var more string
	if at := moreDetails().FindStringIndex(text); at != nil {
		text, more = text[:at[0]], text[at[1]:]
	}
	if at := detailsStart().FindStringIndex(text); at != nil {
		f.Message = oneLine(text[:at[0]])
		list := text[at[0]+strings.IndexByte(text[at[0]:], '['):]
		if details, rest := leadingJSON(list); details.Exists() {
			f.addJSONDetails(details)
			f.addReason(group(leadingReason(), rest))
		} else {
			f.addMembers(scanMembers(list))
			f.addReason(group(trailingReason(), list))
		}
	} else {
		reason := ""
		if more == "" {
			text, reason = cutReason(text)
		}
		f.Message = oneLine(text)
		f.addReason(reason)
	}
	messages := moreReason().Split(more, maxItems)[1:]
	for i, reason := range moreReason().FindAllStringSubmatch(more, len(messages)) {
		f.addReason(reason[1])
		f.addDetail(paragraph(messages[i]))
	}
	return f
}

// cutReason splits "message, reason" and drops what follows it. It takes the
// last candidate, because a wrapped list of names looks the same.
func cutReason(text string) (message, reason string) {
	all := trailingReason().FindAllStringSubmatchIndex(text, -1)
	if all == nil {
		return text, ""
	}
	at := all[len(all)-1]
	if !strings.HasSuffix(text[:at[0]], ".") && sentenceGoesOn().MatchString(text[at[3]:]) {
		return text, ""
	}
	return text[:at[0]], text[at[2]:at[3]]
}

func readStatusAndBody(m match) *Failure {
	return bodyOfError(m.number(), []byte(untilFrame(m.rest)))
}

func readGoogleMessage(m match) *Failure {
	return &Failure{Format: FormatGoogle, Status: m.number(), Message: paragraph(m.rest)}
}

func readOperationCode(m match) *Failure {
	f := &Failure{Format: FormatOperation, Message: oneLine(untilFrame(m.rest))}
	f.setNumber(m.number())
	return f
}

var (
	// Terraform speaks gRPC to its providers, and logs these when one exits.
	pluginGone  = pattern(`^\s*(?:error reading from server: EOF|transport is closing|context canceled|grpc: the client connection is closing)`)
	grpcDetails = pattern(`\serror details: `)
	grpcReason  = pattern(`name = ErrorInfo reason = (\w+) domain = (\S*)(?: metadata = map\[([^\]]*)\])?`)
)

// readGRPC also reads the "error details:" lines that Google's Go clients add.
func readGRPC(m match) *Failure {
	c := codeNamed(m.groups[1])
	if c == code.Code_OK || pluginGone().MatchString(m.rest) {
		return nil
	}
	parts := grpcDetails().Split(untilFrame(m.rest), maxItems)
	f := &Failure{Format: FormatGRPC, Message: paragraph(parts[0])}
	f.setCode(c)
	for _, detail := range parts[1:] {
		info := grpcReason().FindStringSubmatch(detail)
		if info == nil {
			f.addDetail(paragraph(detail))
			continue
		}
		f.addReason(info[1])
		f.setMeta("domain", info[2])
		for pair := range strings.FieldsSeq(info[3]) {
			key, value, _ := strings.Cut(pair, ":")
			f.setMeta(key, value)
		}
	}
	return f
}

var yamlDetails = pattern(`(?m)^[^\S\n]*- '@type':`)

// readGcloud reads a code and a message, then the details as YAML.
func readGcloud(m match) *Failure {
	text := untilFrame(m.rest)
	message := before(yamlDetails(), text)
	f := &Failure{Format: FormatGoogle, Message: paragraph(message)}
	f.setCode(codeNamed(m.groups[1]))
	if details := parseYAML(text[len(message):]); details.IsArray() {
		f.addJSONDetails(details)
	} else {
		f.addDetail(paragraph(text[len(message):]))
	}
	return f
}

// readGcloudCompute reads a list of messages, or an operation's error as YAML.
func readGcloudCompute(m match) *Failure {
	text := strings.TrimSpace(untilFrame(m.rest))
	if document, ok := strings.CutPrefix(text, "---"); ok {
		if e := parseYAML(document); e.IsObject() {
			f := &Failure{Format: FormatOperation, Service: "compute" + googleAPIs}
			f.addOperationErrors([]gjson.Result{e})
			return f
		}
	}
	return &Failure{Format: FormatGoogle, Service: "compute" + googleAPIs, Message: strings.TrimLeft(paragraph(text), "- ")}
}

func readGcloudOperation(m match) *Failure {
	f := &Failure{Format: FormatOperation, Message: paragraph(m.rest)}
	f.setID(IDOperation, m.groups[1])
	return f
}

// parseYAML returns the paragraph of YAML that text begins with, as JSON.
func parseYAML(text string) gjson.Result {
	var value any
	if yaml.Unmarshal([]byte(before(blankLine(), text)), &value) != nil {
		return gjson.Result{}
	}
	raw, _ := json.Marshal(value) // nothing, for the keys that JSON cannot have
	return gjson.ParseBytes(raw)
}

var (
	notAnAnswer = pattern(`^(?:timeout while waiting|context (?:deadline|canceled)|error while retrieving|unexpected state|couldn't find resource|unable to finish polling|Error |$)`)
	quotaLines  = pattern(`\smetric name = (\S+) limit name = (\S+)(?: limit = (\S+))?`)
)

// waitForms is how the provider prints the failed operations of Compute
// Engine, GKE and Cloud SQL: as their message alone.
var waitForms = []form{
	{"Error waiting", pattern(`(?:Error waiting (?:for|to) [^:]{1,100}:\s*)+`), func(m match) *Failure {
		text := untilFrame(m.rest)
		f := &Failure{Format: FormatOperation, Message: oneLine(before(quotaLines(), text))}
		if notAnAnswer().MatchString(f.Message) {
			return nil
		}
		if quota := quotaLines().FindStringSubmatch(text); quota != nil {
			f.setMeta("quota_metric", quota[1])
			f.setMeta("quota_limit", quota[2])
			f.setMeta("quota_limit_value", quota[3])
		}
		return f
	}},
}
