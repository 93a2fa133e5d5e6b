// Package address parses the addresses of Terraform resources, such as
// module.net["eu"].google_compute_address.ip[0].
package address

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
)

// A Mode is the type of the block that declares a resource.
type Mode string

// The modes.
const (
	Managed   Mode = "resource"
	Data      Mode = "data"
	Ephemeral Mode = "ephemeral"
)

// A Module is one module call on the way to a resource.
type Module struct {
	Name string
	Key  string // of count or for_each, without brackets and quotes
}

// An Address names a resource, or one instance of it.
type Address struct {
	Modules    []Module
	Mode       Mode
	Type, Name string
	Key        string // of count or for_each, without brackets and quotes
}

// A part is the text between two dots: a name, and perhaps a key.
type part = Module

// Parse reads an address, in the form of Terraform 0.11 (type.name.3) too. It
// passes over a closing remark such as " (deposed object 1a2b)". For any other
// text it returns the zero Address and false.
func Parse(text string) (Address, bool) {
	parts := split(text)
	a := Address{Mode: Managed}
	for len(parts) > 2 && parts[0] == (part{Name: "module"}) {
		a.Modules, parts = append(a.Modules, parts[1]), parts[2:]
	}
	if len(parts) > 2 && (parts[0] == part{Name: string(Data)} || parts[0] == part{Name: string(Ephemeral)}) {
		a.Mode, parts = Mode(parts[0].Name), parts[1:]
	}
	if len(parts) == 3 && strings.Trim(parts[2].Name, "0123456789") == "" {
		parts[1].Key, parts = parts[2].Name, parts[:2]
	}
	if len(parts) != 2 || parts[0].Name == "" || parts[1].Name == "" {
		return Address{}, false
	}
	a.Type, a.Name, a.Key = parts[0].Name, parts[1].Name, parts[1].Key
	// The underscore tells a resource from a file or a host, such as main.tf. Data sources such as http have none.
	if a.Type[0] < 'a' || a.Type[0] > 'z' || a.Mode != Data && !strings.Contains(a.Type, "_") {
		return Address{}, false
	}
	return a, true
}

// split returns the parts of an address, or nil if the text is none.
func split(text string) (parts []part) {
	for {
		rest := strings.TrimLeftFunc(text, isNameRune)
		p := part{Name: text[:len(text)-len(rest)]}
		if inside, ok := strings.CutPrefix(rest, "["); ok {
			if p.Key, rest, ok = cutKey(inside); !ok {
				return nil
			}
		}
		switch parts = append(parts, p); {
		case p == part{}: // a key alone is a name that was masked, as in module.[REDACTED]
			return nil
		case rest == "", strings.HasPrefix(rest, " (") && strings.HasSuffix(rest, ")"):
			return parts
		case rest[0] != '.':
			return nil
		}
		text = rest[1:]
	}
}

// isNameRune also takes what CI systems and people put in place of a name: ***, <name> and ${name}.
func isNameRune(r rune) bool {
	return unicode.IsLetter(r) || unicode.IsDigit(r) || strings.ContainsRune("_-*<>${}", r)
}

// cutKey reads up to the closing bracket. A paste may have escaped, changed or lost the key's quotes.
func cutKey(text string) (key, rest string, ok bool) {
	if quoted, err := strconv.QuotedPrefix(text); err == nil {
		key, _ = strconv.Unquote(quoted) // QuotedPrefix has checked it
		rest, ok = strings.CutPrefix(text[len(quoted):], "]")
		return key, rest, ok
	}
	key, rest, ok = strings.Cut(text, "]")
	return strings.Trim(key, `\"'“”`), rest, ok
}

// TypeOf returns the resource type in an address, or "" if the text is none.
func TypeOf(text string) string {
	a, _ := Parse(text)
	return a.Type
}

// Provider returns the provider that a resource type belongs to, such as "google".
func Provider(resourceType string) string {
	provider, _, _ := strings.Cut(resourceType, "_")
	return provider
}

var versionSuffix = regexp.MustCompile(`_v\d[a-z\d]*$`)

// WithoutVersion returns a resource type without an end such as _v1 or _v2beta2.
func WithoutVersion(resourceType string) string {
	return versionSuffix.ReplaceAllString(resourceType, "")
}

// Keys returns the keys of the address's modules and its own, where it has them.
func (a Address) Keys() []string {
	keys := []string{a.Key}
	for _, module := range a.Modules {
		keys = append(keys, module.Key)
	}
	return slices.DeleteFunc(keys, func(key string) bool { return key == "" })
}

// WithoutKeys removes the keys of count and for_each from the address of a
// resource, or of anything else in a module, such as an output.
func WithoutKeys(text string) string {
	var names []string
	for _, p := range split(text) {
		names = append(names, p.Name)
	}
	return strings.Join(names, ".")
}

// Contains reports whether target selects an address, as -target does: a
// resource selects its instances, and a module all that is in it.
func Contains(target, address string) bool {
	rest, ok := strings.CutPrefix(address, target)
	return ok && strings.Contains(target, ".") && (rest == "" || rest[0] == '[' || rest[0] == '.')
}
