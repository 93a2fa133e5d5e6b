package redact

import (
	"regexp"
	"slices"
	"strings"
)

// findAssignments finds NAME=VALUE, NAME: VALUE and --flag VALUE where the name
// marks a secret: in URLs, headers, YAML, command lines and prose.
func findAssignments(line string, found func(span)) {
	for i := 1; i < len(line); i++ {
		var sp span
		var ok bool
		switch c := line[i]; {
		case c == '=' || c == ':':
			sp, ok = assignmentAt(line, i)
		case c == '-' && (line[i-1] == ' ' || line[i-1] == '"' || line[i-1] == '\''):
			sp, ok = flagAt(line, i)
		}
		if ok {
			found(sp)
			i = max(i, sp.end-1)
		}
	}
}

// maxName bounds the look back from a separator.
const maxName = 200

func assignmentAt(line string, i int) (span, bool) {
	from := max(0, i-maxName)
	head := strings.TrimRight(line[from:i], " ")
	spaced := from+len(head) < i
	if spaced && line[i] == '=' { // an attribute of a change, by its path
		if path := head[strings.LastIndexByte(head, ' ')+1:]; strings.ContainsAny(path, ".[") {
			name, c, secret := classOfPath(path)
			start := min(i+2, len(line))
			if secret && strings.HasPrefix(line[start:], `"`) {
				return span{start: start + 1, end: max(start+1, strings.LastIndexByte(line, '"')), name: name, class: c}, true
			}
		}
	}
	unquoted := strings.TrimRight(head, `"'\`)
	n := len(unquoted)
	for n > 0 && isWord(unquoted[n-1]) {
		n--
	}
	name, lead := unquoted[n:], unquoted[:n]
	c, secret := classOfName(name)
	switch {
	case line[i] == '=' && strings.HasPrefix(name, "TF_VAR_"):
		c = variable
	case line[i] == '=' && (strings.HasSuffix(lead, "?") || strings.HasSuffix(lead, "&") || strings.HasSuffix(lead, "u0026")) && slices.Contains(secretParameters, name):
		c = certain
	case !secret, strings.EqualFold(name, "secret") && line[i] == ':': // most often the name of one
		return span{}, false
	}
	start := i + 1
	for start < len(line) && line[start] == ' ' && (spaced || line[i] == ':') {
		start++
	}
	isPassword := strings.HasSuffix(strings.ToLower(name), "password")
	if line[i] == ':' && start == i+1 && strings.HasSuffix(name, "Password") && !spaced && len(unquoted) == len(head) && start < len(line) && isAlnum(line[start]) {
		value, _, _ := strings.Cut(line[start:], " ") // a field of a struct that Go printed with %+v
		return span{start: start, end: start + len(strings.TrimRight(value, "},")), name: name, class: c}, !strings.ContainsAny(value, `"(`)
	}
	inProse := line[i] == ':' && len(unquoted) == len(head) && len(lead) > 1 && lead[len(lead)-1] == ' ' && isAlnum(lead[len(lead)-2])
	if inProse && !isPassword && !isHeader(name) {
		return span{}, false // "cannot fetch token: 400"
	}
	first := strings.TrimLeft(line[start:], `\`)
	quoted := strings.HasPrefix(first, `"`) || strings.HasPrefix(first, "'")
	if !quoted && (first == "" || spaced || len(unquoted) < len(head) || strings.ContainsAny(first[:1], "${[") || line[i] == ':' && start == i+1) {
		return span{}, false // an expression, or no string
	}
	sp := span{name: name, class: c}
	sp.start, sp.end, _ = valueAt(line, start)
	switch {
	case quoted:
	case isHeader(name) && line[i] == ':':
		sp.end = len(line)
		if n := strings.IndexAny(line[sp.start:], `"'\`); n >= 0 {
			sp.end = sp.start + n
		}
		return sp, true
	case line[i] == ':':
		// In YAML the value ends the line, while an error goes on.
		rest := line[sp.start:]
		sp.end = len(line)
		isIndented := strings.HasSuffix(lead, "  ") && !containsAny(rest, " value", "Forbidden")
		return sp, !strings.Contains(rest, `"`) && (isPassword && isIndented || !strings.Contains(rest, " ")) &&
			!strings.HasSuffix(rest, ":") && strings.Trim(rest, "|->+") != ""
	}
	return sp, true
}

// secretParameters are secret in a query, and too common elsewhere.
var secretParameters = []string{"key", "sig", "Signature", "upload_id", "code"}

func isHeader(name string) bool {
	return slices.ContainsFunc([]string{"authorization", "proxy-authorization", "cookie", "set-cookie"}, func(h string) bool {
		return strings.EqualFold(name, h)
	})
}

// valueAt returns the bounds of the value that begins at i, without its quotes.
func valueAt(line string, i int) (start, end int, quoted bool) {
	rest := strings.TrimLeft(line[i:], `\`)
	if rest == "" || rest[0] != '"' && rest[0] != '\'' {
		if n := strings.IndexAny(line[i:], " \t&\"'\\"); n >= 0 {
			return i, i + n, false
		}
		return i, len(line), false
	}
	start = len(line) - len(rest) + 1
	quote := line[i:start] // with the backslashes of its level of quoting
	if next := line[start:]; strings.Trim(next, ",}] ") == "" || strings.HasPrefix(next, `,"`) || strings.HasPrefix(next, `, "`) {
		return i, i, false // the quote closes a string that ends in the name
	}
	for end = start; ; end++ {
		n := strings.Index(line[end:], quote)
		if n < 0 {
			return start, len(line), true
		}
		end += n
		// At n backslashes a level, an escaped backslash takes 2n+2.
		if extra := end - len(strings.TrimRight(line[:end], `\`)); extra%(2*len(quote)) == 0 {
			return start, end, true
		}
	}
}

// flagAt reads a flag that begins at i, and its value.
func flagAt(line string, i int) (span, bool) {
	end := i
	for end < len(line) && isWord(line[end]) {
		end++
	}
	flag := line[i:end]
	if _, secret := flagValue(flag, "="); !secret || end+1 >= len(line) || line[end] != ' ' && line[end] != '=' {
		return span{}, false
	}
	start, stop, quoted := valueAt(line, end+1)
	if !quoted && stop < len(line) && line[stop] != ' ' { // -var name="a b"
		_, stop, _ = valueAt(line, stop)
	}
	sp, secret := flagValue(flag, line[start:stop])
	sp.start, sp.end = start+sp.start, stop
	return sp, secret && !strings.HasPrefix(line[start:], "-") && !strings.HasPrefix(line[start:], "$")
}

// commandPassword knows the programs whose password has a flag of one letter.
// A failed provisioner's error quotes its whole command.
var commandPassword = regexp.MustCompile(`(?:\bcurl\b[^;|&]*? (?:-u|--user) ?\\?["']?[^\s:]+:|\bmysql\w*\b[^;|&]*? -p|\b(?:login|sshpass)\b[^;|&]*? -p ?)` +
	`(?:\\?"([^"\\]+)|'([^']+)|([^\s;|&"'\\]+))`)

func findCommandPasswords(line string, found func(span)) {
	if !containsAny(line, "-u", "-p") || !containsAny(line, "curl", "mysql", "login", "sshpass") {
		return
	}
	for _, at := range commandPassword.FindAllStringSubmatchIndex(line, -1) {
		if start := max(at[2], at[4], at[6]); line[start] != '$' {
			found(span{start: start, end: at[1], class: certain})
		}
	}
}

// assigningFlags take NAME=VALUE.
var assigningFlags = []string{
	"var", "backend-config", "set", "set-string", "set-literal", "from-literal", "env", "set-env-vars", "update-env-vars",
}

// flagValue returns the secret part of a command's argument, given the one
// before it. The argument may also be a whole -var=NAME=VALUE.
func flagValue(flag, argument string) (span, bool) {
	offset := 0
	if joined, value, ok := strings.Cut(argument, "="); ok && strings.HasPrefix(joined, "-") {
		flag, argument, offset = joined, value, len(joined)+1
	}
	name, isFlag := strings.CutPrefix(flag, "-")
	if !isFlag || strings.Contains(name, "=") {
		return span{}, false
	}
	name = strings.TrimPrefix(name, "-")
	if slices.Contains(assigningFlags, name) {
		name, _, ok := strings.Cut(argument, "=")
		return span{start: offset + len(name) + 1, name: name, class: variable}, ok
	}
	c, secret := classOfName(name)
	return span{start: offset, name: name, class: c}, secret && name != "secret"
}
