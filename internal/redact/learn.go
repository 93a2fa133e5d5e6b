package redact

import (
	"bytes"
	"encoding/base64"
	"net/http"
	"net/url"
	"strings"
	"unicode/utf8"

	"github.com/tfgloss/tfgloss/decoders"
	"github.com/tfgloss/tfgloss/exchange"
	"github.com/tfgloss/tfgloss/internal/event"
)

const (
	maxValue  = 16 << 10 // a longer value is learned line by line
	maxPublic = 10000
)

// Learn notes the secrets in an event, so that they are removed wherever they
// turn up later. It may keep the body of a request, which must not change.
func (r *Redactor) Learn(e event.Event) {
	switch e := e.(type) {
	case *event.Call:
		r.learnCall(e)
	case *event.Invocation:
		r.LearnCommand(e.Args, nil)
	case *event.Diagnostic:
		r.noteAddress(e.Address)
		if e.Standing != event.Echo { // an echo only repeats a call, which has been learned from
			learner{r: r}.text(e.Summary + "\n" + e.Detail)
		}
	case *event.Change:
		r.noteAddress(e.Address)
		r.learnChange(e)
	case *event.Status:
		r.noteAddress(e.Address)
	case *event.Values:
		r.learnValues(e)
	}
}

// LearnCommand notes the secrets in a command's arguments and environment: the
// values of -var, -backend-config and TF_VAR_*, passwords in URLs, and
// variables and flags that are named like tokens and passwords.
func (r *Redactor) LearnCommand(args, environ []string) {
	l := learner{r: r, lasting: true}
	for i, arg := range args {
		if sp, secret := flagValue(args[max(i-1, 0)], arg); secret {
			l.value(sp.name, arg[sp.start:], sp.class)
		} else {
			l.text(" " + arg) // it may be a whole command, for a shell
		}
	}
	for _, entry := range environ {
		name, value, _ := strings.Cut(entry, "=")
		if name, ok := strings.CutPrefix(name, "TF_VAR_"); ok {
			l.value(name, value, variable)
		} else if c, secret := classOfName(name); secret && name != "OLDPWD" {
			l.value(name, value, c)
		} else {
			l.text(" " + value) // TF_CLI_ARGS, HTTPS_PROXY
		}
	}
}

// credentialHeaders are learned. A bundle goes by a list of harmless ones.
var credentialHeaders = []string{"Authorization", "Proxy-Authorization", "X-Goog-Api-Key", "X-Goog-Encryption-Key", "X-Goog-Iam-Authorization-Token"}

func (r *Redactor) learnCall(c *event.Call) {
	failed := c.Response.Status >= http.StatusBadRequest && c.Response.Status != http.StatusNotFound || c.Fault != ""
	l := learner{r: r, lasting: failed}
	l.request(&c.Request)
	r.requests.add(&c.Request)
	for i := range c.Candidates {
		r.requests.add(&c.Candidates[i])
	}
	if failed {
		r.learnPublic(c.Request.Path)
		for i := range c.Candidates {
			l.request(&c.Candidates[i])
		}
	}
	// Any other response holds only secrets that a request has sent.
	if path := strings.ToLower(c.Request.Path); path == "" || containsAny(path, "secrets", "token", "keys", ":decrypt", ":sign") {
		l.body(path, decoders.Body(&c.Response.Message))
	}
}

func containsAny(s string, words ...string) bool {
	for _, word := range words {
		if strings.Contains(s, word) {
			return true
		}
	}
	return false
}

func (r *Redactor) learnPublic(path string) {
	r.mu.Lock()
	defer r.mu.Unlock()
	for name := range strings.SplitSeq(path, "/") {
		if name, _, _ = strings.Cut(name, ":"); len(r.public) < maxPublic && len(name) < 256 && !r.public[name] {
			r.public[strings.Clone(name)] = true
		}
	}
}

// A learner adds the secrets of one event to a Redactor.
type learner struct {
	r       *Redactor
	lasting bool
	// isSecret says that values under "data" are a Secret's, not a ConfigMap's.
	isSecret bool
	depth    int
}

func (l learner) request(r *exchange.Request) {
	for _, name := range credentialHeaders {
		for _, value := range r.Header[name] {
			l.value("", value[strings.LastIndexByte(value, ' ')+1:], certain) // without the scheme
		}
	}
	if containsAny(strings.ToLower(r.Query), "key=", "token=", "signature=", "password=", "upload_id=") {
		l.text("?" + r.Query)
	}
	if len(r.Body) > 0 {
		l.body(r.Path, decoders.Body(&r.Message))
	}
}

func (l learner) body(path string, body []byte) {
	l.isSecret = strings.Contains(path, "/secrets")
	switch {
	case bytes.HasPrefix(body, []byte(protobufMagic)):
		protobufSecrets(body, func(name, value string, c class) {
			l.isSecret = true
			l.value(name, value, c)
		})
	case mayHoldSecret(body):
		text := string(body)
		l.isSecret = l.isSecret || containsAny(text, `"Secret"`, `"SecretList"`, `"payload"`, "kind: Secret")
		l.text(text)
	}
}

// mayHoldSecret spares most bodies of a large log a full scan, by looking only at their keys.
func mayHoldSecret(body []byte) bool {
	if trimmed := bytes.TrimSpace(body); len(trimmed) == 0 || trimmed[0] != '{' {
		return len(trimmed) > 0 && len(body) <= maxValue && utf8.Valid(body) // a form or a patch, not an upload
	}
	for rest := body; ; {
		i := bytes.IndexByte(rest, ':')
		if i < 0 {
			return false
		}
		if i > 3 && rest[i-1] == '"' && nameEndings[lastLetters(rest[:i-1])] {
			key := string(rest[max(bytes.LastIndexByte(rest[:i-1], '"')+1, i-32) : i-1])
			if _, secret := classOfName(key); secret {
				return true
			}
			if h := holderNamed(key); h == data || h == environment {
				return true
			}
		}
		rest = rest[i+1:]
	}
}

// text learns the secrets that show in s by their place or shape.
func (l learner) text(s string) {
	for _, sp := range new(scanner).scan(s) {
		value := s[sp.start:sp.end]
		if isHeader(sp.name) {
			value = value[strings.LastIndexByte(value, ' ')+1:]
		}
		if strings.Contains(value, `\`) {
			value, _ = unquote(value)
		}
		l.value(sp.name, value, sp.class)
		// Without quotes, nothing tells a value's end from the sentence's punctuation.
		if bare := strings.TrimRight(value, ":;,.)]`"); bare != value && sp.start > 0 && !strings.ContainsAny(s[sp.start-1:sp.start], `"'`) {
			l.value(sp.name, bare, sp.class)
		}
		if unescaped, err := url.QueryUnescape(value); err == nil && strings.Contains(value, "%") {
			l.value(sp.name, unescaped, sp.class)
		}
	}
}

// value learns one value, and the secrets that it holds in turn.
func (l learner) value(name, value string, c class) {
	value = strings.TrimSpace(value)
	if c == inPlace || len(value) < minSecret || l.known(value, c) {
		return
	}
	if c == stored && !l.isSecret {
		if _, secret := classOfName(name); !secret {
			return
		}
	}
	if before, after, ok := strings.Cut(value, "="); ok && name == "" && c == variable {
		name, value = before, after // an element of a list of variables
	}
	inner := l
	inner.depth++
	if decoded, ok := decodeBase64(value); ok && c != variable && l.depth < maxQuoting {
		if _, password, ok := strings.Cut(decoded, ":"); ok && (name == "" || name == "auth") && !strings.ContainsAny(decoded, " \n{") {
			inner.value(name, password, c)
		}
		inner.value(name, decoded, c)
		if c == stored && !worthLearning(name, decoded, c) {
			return
		}
	}
	if strings.ContainsAny(value, "{:=\n") && l.depth < maxQuoting {
		inner.text(value) // a key file, a connection string, or a map of variables
		for line := range strings.Lines(value) {
			if line = strings.TrimSpace(line); len(line) < len(value) && c != variable && isLineWorthLearning(line) {
				inner.add(line, c)
			}
		}
	}
	if worthLearning(name, value, c) {
		if _, secret := classOfName(name); secret {
			c = certain
		}
		l.add(value, c)
	}
}

// decodeBase64 succeeds only when the result is text.
func decodeBase64(value string) (string, bool) {
	decoded, err := base64.StdEncoding.DecodeString(value)
	isText := utf8.Valid(decoded) && !bytes.ContainsFunc(decoded, func(r rune) bool { return r < '\t' })
	return string(decoded), err == nil && isText
}

func (l learner) known(value string, c class) bool {
	l.r.mu.RLock()
	defer l.r.mu.RUnlock()
	return l.r.lasting.has(value, c) || (!l.lasting || l.r.lasting.full()) && l.r.recent.has(value, c)
}

func (l learner) add(value string, c class) {
	if len(value) > maxValue {
		return
	}
	r := l.r
	r.mu.Lock()
	defer r.mu.Unlock()
	if l.lasting && !r.lasting.full() {
		r.lasting.add(value, c)
		return
	}
	if r.recent.full() {
		r.older, r.recent = r.recent, dictionary{}
	}
	r.recent.add(value, c)
}
