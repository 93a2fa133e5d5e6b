package redact

import (
	"regexp"
	"strings"
)

// quotedAttributes follows the errors in which Terraform names an attribute or
// a variable and then quotes its value. It wraps them at any space.
type quotedAttributes struct {
	isSecret bool // the last attribute is, and so the values that follow
	secret   span // its name and class
	open     bool // a line ended inside such a value
}

var (
	pathOrValue = regexp.MustCompile(`(?:^|\s)(\.[\w.\[\]"/-]+):(?: |$)|cty\.StringVal\("((?:[^"\\]|\\.)*)`)
	// A whole object, with a member whose strings are secret.
	holderInObject = regexp.MustCompile(`"(?:data|stringData|binaryData|binary_data|env)":cty\.`)
	// The values that an expression used, under its snippet.
	referenceValue = regexp.MustCompile(`│ (\S+) is "(.*)"$`)
)

func (q *quotedAttributes) scanLine(line string, found func(span)) {
	text := strings.TrimLeft(line, " │")
	if text == "" {
		*q = quotedAttributes{}
		return
	}
	if q.open {
		q.readValue(line, len(line)-len(text), found)
	}
	if strings.Contains(line, ` is "`) {
		if at := referenceValue.FindStringSubmatchIndex(line); at != nil {
			name, c, secret := classOfPath(line[at[2]:at[3]])
			if secret && !strings.HasPrefix(line[at[2]:], "data.") || strings.HasPrefix(line[at[2]:], "var.") && secretWord.MatchString(name) {
				found(span{start: at[4], end: at[5], name: name, class: c})
			}
		}
	}
	if text[0] != '.' && !containsAny(line, " .", "cty.") {
		return
	}
	holderAt := len(line)
	if at := holderInObject.FindStringIndex(line); at != nil {
		holderAt = at[0]
	}
	for _, at := range pathOrValue.FindAllStringSubmatchIndex(line, -1) {
		if at[2] >= 0 {
			q.setPath(line[at[2]:at[3]])
		} else if q.isSecret || at[4] > holderAt {
			q.isSecret = true
			q.readValue(line, at[4], found)
		}
	}
}

func (q *quotedAttributes) setPath(path string) {
	if q.secret.name, q.secret.class, q.isSecret = classOfPath(path); !q.isSecret {
		_, q.secret.class, q.isSecret = classOfPath(path + `["member"]`) // a whole map of variables
	}
}

func (q *quotedAttributes) readValue(line string, start int, found func(span)) {
	sp := q.secret
	sp.start, sp.end = start, closingQuote(line, start)
	if q.open || sp.end == len(line) {
		sp.class = inPlace // a part may be an ordinary word
	}
	q.open = sp.end == len(line)
	found(sp)
}
