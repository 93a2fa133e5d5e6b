package logs

import (
	"cmp"
	"encoding/hex"
	"net/http"
	"regexp"
	"strconv"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/tfgloss/tfgloss/exchange"
	"github.com/tfgloss/tfgloss/internal/event"
	"github.com/tfgloss/tfgloss/internal/logs/pair"
	"github.com/tfgloss/tfgloss/internal/logs/record"
)

const noteKubectlCut = "kubectl cut a response's body short; -v=9 or -v=10 shows more of it"

// kubectlLog follows the calls that client-go logs from -v=6 up. Each part of a
// call is an entry of its own, and which parts there are depends on the level.
type kubectlLog struct {
	requestBody []byte      // comes before its request
	response    *event.Call // may get headers and a body
	headers     *exchange.Message
	fault       string
	// bodiless counts the responses that another one followed before their own
	// body. While there are any, a body's owner is not known.
	bodiless int
}

var (
	kubectlCall = regexp.MustCompile(`^([A-Z]+) (https?://\S+)(?: (\d{3})?.* in \d+ milliseconds)?$`)
	curlCommand = regexp.MustCompile(`^curl .*?-X([A-Z]+) .*?'?(https?://[^\s']+)'?$`)
	curlHeader  = regexp.MustCompile(`-H "([\w-]+): ([^"]*)"`)
	truncation  = regexp.MustCompile(` \[truncated \d+ chars\]$`)
)

func (p *parser) kubectlEntry(message, value string, at span) {
	k := &p.kubectl
	if strings.HasPrefix(message, `"`) {
		p.kubectlFields(message, value, at)
		return
	}
	name, rest, _ := strings.Cut(message, ":")
	switch rest = strings.TrimSpace(rest); {
	case name == "Request Body":
		k.requestBody, _ = kubectlBody(cmp.Or(rest, value))
	case name == "Response Body":
		p.responseBody(cmp.Or(rest, value), at)
	case name == "server response object" && k.response != nil:
		p.responseBody("{\n"+value+"\n}", at)
	case name == "Response Status":
		p.kubectlResponse("", "", rest, at)
	case name == "HTTP Trace":
		_, fault, _ := strings.Cut(rest, " failed: ")
		k.fault = strings.Clone(fault)
	case strings.HasPrefix(name, "  ") && k.headers != nil:
		addHeader(k.headers, strings.TrimSpace(name), rest)
	case strings.HasPrefix(name, "curl "):
		p.curl(message, at)
	case hasMethod(name):
		switch m := kubectlCall.FindStringSubmatch(message); {
		case m == nil:
		case strings.HasSuffix(message, " milliseconds"):
			p.kubectlResponse(m[1], m[2], m[3], at)
		default:
			p.kubectlRequest(m[1], m[2], at)
		}
	}
}

// kubectlFields reads the structured entries of kubectl 1.32 and later.
func (p *parser) kubectlFields(message, value string, at span) {
	name, rest, _ := strings.Cut(message[1:], `"`)
	var fs fields
	for rest != "" && len(fs) < maxFields {
		var f field
		f.key, rest, _ = strings.Cut(strings.TrimLeft(rest, " "), "=")
		if quoted, err := strconv.QuotedPrefix(rest); err == nil {
			f.value, _ = strconv.Unquote(quoted) // QuotedPrefix has checked it
			rest = rest[len(quoted):]
		} else if f.value, rest, _ = strings.Cut(rest, " "); f.value == "<" {
			f.value = value
		}
		fs = append(fs, f)
	}
	k := &p.kubectl
	switch name {
	case "Request Body":
		k.requestBody, _ = kubectlBody(fs.get("body"))
	case "Response Body":
		p.responseBody(fs.get("body"), at)
	case "HTTP Trace: Dial failed":
		k.fault = strings.Clone(fs.get("err"))
	case "Request":
		if command := fs.get("curlCommand"); command != "" {
			p.curl(command, at)
		} else {
			p.kubectlRequest(fs.get("verb"), fs.get("url"), at)
		}
	case "Response":
		p.kubectlResponse(fs.get("verb"), fs.get("url"), fs.get("status"), at)
	}
	for header := range strings.Lines(fs.get("headers")) {
		if name, value, found := strings.Cut(header, ":"); found && k.headers != nil {
			addHeader(k.headers, name, strings.TrimSpace(value))
		}
	}
}

func (p *parser) curl(command string, at span) {
	if m := curlCommand.FindStringSubmatch(command); m != nil {
		p.kubectlRequest(m[1], m[2], at)
		for _, h := range curlHeader.FindAllStringSubmatch(command, maxHeaders) {
			addHeader(p.kubectl.headers, h[1], h[2])
		}
	}
}

func (p *parser) kubectlRequest(method, url string, at span) {
	p.flushResponse()
	k, r := &p.kubectl, &pair.Request{Request: newRequest(method, url), Client: "kubectl", Line: at.first, EndLine: at.last}
	if method != "GET" {
		r.Body = k.requestBody
	}
	k.requestBody, k.fault, k.headers = nil, "", &r.Message
	p.addRequest(r)
}

// kubectlResponse begins a response. Only -v=6 and -v=9 repeat its method and URL.
func (p *parser) kubectlResponse(method, url, status string, at span) {
	k := &p.kubectl
	if k.response != nil {
		k.bodiless++
	}
	p.flushResponse()
	call := &event.Call{Origin: p.origin(event.Log, at)}
	status, _, _ = strings.Cut(status, " ")
	call.Response.Status, _ = strconv.Atoi(status) // 0 when no response came
	if call.Response.Status == 0 {
		call.Fault = k.fault
	}
	if url != "" {
		call.Request = p.requests.Claim(newRequest(method, url))
	}
	k.response, k.headers = call, &call.Response.Message
}

func (p *parser) responseBody(text string, at span) {
	k := &p.kubectl
	body, cut := kubectlBody(text)
	status := gjson.GetManyBytes(body, "kind", "code")
	isStatus := status[0].Str == "Status" && status[1].Exists()
	switch call := k.response; {
	case call != nil && (isStatus && int(status[1].Int()) == call.Response.Status || !isStatus && k.bodiless == 0):
		call.Response.Body, call.Response.Truncated, call.EndLine = body, cut, at.last
		if cut && call.Response.Status >= 400 {
			p.note(at.first, noteKubectlCut)
		}
		p.flushResponse()
	default:
		k.bodiless = max(k.bodiless-1, 0)
		if x := (exchange.Response{Message: exchange.Message{Body: body, Truncated: cut}}); isStatus {
			p.emitCall(&event.Call{Origin: p.origin(event.Log, at), Exchange: exchange.Exchange{Response: x}})
		}
	}
}

// flushResponse emits the response that was waiting for its body.
func (p *parser) flushResponse() {
	call := p.kubectl.response
	if call == nil {
		return
	}
	p.kubectl.response, p.kubectl.headers = nil, nil
	if call.Request.Method == "" {
		p.pair("kubectl", call)
	}
	if r := &call.Response; r.Status >= http.StatusBadRequest && len(r.Body) == 0 {
		r.Body = record.KubernetesStatus(r.Status, "")
	}
	p.emitCall(call)
}

// explainResponse takes the error that kubectl prints right after a failed
// call as that call's message, since it logs no bodies below -v=8.
func (k *kubectlLog) explainResponse(message string) {
	if k.response == nil {
		return
	}
	// A 404 may only have told kubectl to create the object.
	r := &k.response.Response
	if r.Status >= http.StatusBadRequest && len(r.Body) == 0 && (r.Status != http.StatusNotFound || strings.Contains(message, "not found")) {
		r.Body = record.KubernetesStatus(r.Status, message)
	}
}

// kubectlBody undoes the hex dump that stands for protobuf.
func kubectlBody(text string) (body []byte, cut bool) {
	if strings.HasSuffix(text, " chars]") {
		text, cut = truncation.ReplaceAllLiteralString(text, ""), true
	}
	if !isHexDump(text) {
		return []byte(text[:min(len(text), maxBody)]), cut || len(text) > maxBody
	}
	for row := range strings.Lines(text) {
		row, _, _ = strings.Cut(row, "|")
		_, row, _ = strings.Cut(row, " ")
		body, _ = hex.AppendDecode(body, []byte(strings.ReplaceAll(row, " ", ""))) // keeps the start of a row that was cut
	}
	return body, cut
}

func isHexDump(text string) bool {
	return len(text) > 12 && text[0] == '0' && text[8:10] == "  " && strings.Trim(text[:8], "0123456789abcdef") == ""
}
