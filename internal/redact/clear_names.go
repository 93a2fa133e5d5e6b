package redact

import (
	"regexp"
	"strings"

	"github.com/tfgloss/tfgloss/internal/address"
)

// This file keeps a secret that is a plain word, such as "shop", from being cut
// out of names that are no secret. The gap would give the word away.

// noteAddress notes the names in a resource's address, which Terraform never hides.
func (r *Redactor) noteAddress(text string) {
	a, ok := address.Parse(text)
	if !ok {
		return
	}
	names := append(strings.Split(a.Type, "_"), a.Type, a.Type+"."+a.Name)
	for _, module := range a.Modules {
		names = append(names, "module."+module.Name)
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	for _, name := range names {
		if len(r.identifiers) < maxShortValues && !r.identifiers[name] {
			r.identifiers[strings.Clone(name)] = true
		}
	}
}

var (
	plainWord = regexp.MustCompile(`^[A-Za-z][a-z]{0,15}$`)
	// What stands before the last name in an address, or in a block's header.
	beforeName = regexp.MustCompile(`(\w+)(?:\.|\\?" \\?"| \\?")$`)
	// A service in a command, a host, a URL, a role or a permission.
	beforeService = regexp.MustCompile(`(?:gcloud (?:alpha |beta )?|roles/|constraints/)$`)
	afterService  = regexp.MustCompile(`^(?:\.googleapis\.com|/(?:v\d|alpha/|beta/)|\.[a-zA-Z]+\.[a-z][a-zA-Z]+\b)`)
)

// isInClearName reports whether s[start:end] is a plain word that is only a part
// of a name which Terraform shows. The caller holds r.mu.
func (r *Redactor) isInClearName(s string, start, end int) bool {
	word := s[start:end]
	if !plainWord.MatchString(word) {
		return false
	}
	if r.identifiers[word] && (beforeService.MatchString(s[max(start-16, 0):start]) || afterService.MatchString(s[end:min(end+64, len(s))])) {
		return true
	}
	from, to := widen(s, start, end, "_-")
	name := s[from:to]
	if owner := beforeName.FindStringSubmatch(s[max(from-128, 0):from]); owner != nil && r.identifiers[owner[1]+"."+name] {
		return true
	}
	if name != word && r.identifiers[name] {
		return true
	}
	isShown := func(name string) bool {
		isSecret := r.lasting.has(name, marked) || r.recent.has(name, marked) || r.older.has(name, marked)
		return name != word && (r.printed[name] || r.configured[name]) && !isSecret
	}
	from, to = widen(s, start, end, "_-.@")
	return isShown(name) || isShown(strings.TrimRight(s[from:to], "."))
}

// widen returns the bounds of the name around s[start:end], which may have the given signs.
func widen(s string, start, end int, signs string) (from, to int) {
	inName := func(b byte) bool { return isAlnum(b) || strings.IndexByte(signs, b) >= 0 }
	for from = start; from > max(start-maxShortValue, 0) && inName(s[from-1]) && (from < 2 || s[from-2] != '\\'); {
		from--
	}
	for to = end; to < min(end+maxShortValue, len(s)) && inName(s[to]); {
		to++
	}
	return from, to
}
