package redact

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/tfgloss/tfgloss/internal/event"
	"github.com/tfgloss/tfgloss/internal/locate/fieldpath"
)

// This file learns the values that Terraform hides, and those that it does not.

// These bound each set of short values.
const (
	maxShortValues = 50_000
	maxShortValue  = 256
)

// learnChange takes a resource as a plan printed it.
func (r *Redactor) learnChange(c *event.Change) {
	var leaves []event.Leaf
	for _, a := range c.Attributes {
		var path []string
		for _, step := range fieldpath.Parse(a.Path) {
			path = append(path, step.Name)
		}
		for _, printed := range []string{a.Before, a.After} {
			if text, err := strconv.Unquote(printed); err == nil {
				leaves = append(leaves, event.Leaf{Path: path, Text: text})
			} else if isNumber(printed) {
				leaves = append(leaves, event.Leaf{Path: path, Text: printed})
			} else if printed == event.SensitiveValue || printed == "(sensitive)" { // the latter before Terraform 1.4
				r.marks.add(c.Address, c.ResourceType, path, valueNotSeen)
			}
		}
	}
	printedMarks := r.marks.ofResource(c.Address, allMarks)
	for i, leaf := range leaves {
		if original, isCopy := originalOf(leaf.Path); isCopy && anyEncloses(printedMarks, original) {
			leaves[i].Secrecy = event.Marked
		}
	}
	r.learnLeaves(c.ResourceType, leaves, true)
}

// learnValues takes a resource, or variables, with the values that a plan would hide.
func (r *Redactor) learnValues(v *event.Values) {
	r.noteAddress(v.Address)
	leaves := slices.Clone(v.Leaves)
	// A mark that the configuration does not account for is the provider's.
	for _, mark := range r.marks.ofResource(v.Address, allMarks) {
		if slices.ContainsFunc(v.Leaves, func(l event.Leaf) bool { return l.Secrecy != event.Clear && overlap(mark, l.Path) }) {
			continue
		}
		for i, leaf := range leaves {
			if slices.Equal(mark, leaf.Path) || leaf.Unknown && encloses(leaf.Path, mark) {
				leaves[i].Secrecy = event.Marked
			} else if encloses(mark, leaf.Path) && !leaf.Unknown {
				leaves[i].Secrecy = event.Enclosed
			}
		}
	}
	for i, leaf := range leaves {
		if isSetSensitive(leaf.Path) || isGenerator(v.ResourceType) && len(leaf.Path) > 0 && IsSensitiveAttribute(v.ResourceType, leaf.Path) {
			leaves[i].Secrecy = event.Declared
		}
	}
	r.marks.addValues(v, leaves)
	r.learnLeaves(v.ResourceType, leaves, false)
}

func isSetSensitive(path []string) bool {
	return slices.Equal(path, []string{"set_sensitive", "value"}) || slices.Equal(path, []string{"set_wo", "value"})
}

// learnLeaves learns the secrets among a resource's values, and notes the rest as harmless.
func (r *Redactor) learnLeaves(resourceType string, leaves []event.Leaf, werePrinted bool) {
	l := learner{r: r, isSecret: strings.Contains(resourceType, "secret")}
	variableName := ""
	for _, leaf := range leaves {
		if leaf.Text == "" {
			continue
		}
		if n := len(leaf.Path); n > 1 && leaf.Path[n-2] == "env" && leaf.Path[n-1] == "name" {
			variableName = leaf.Text
		}
		l.isSecret = l.isSecret || leaf.Text == "Secret" && slices.Contains(leaf.Path, "kind")
		name, c, secretByPlace := classOfSteps(resourceType, leaf.Path)
		if name == "value" {
			name = variableName
		}
		_, isCopy := originalOf(leaf.Path)
		switch {
		case leaf.Secrecy != event.Clear:
			l.sensitive(name, leaf.Text, leaf.Secrecy)
		case name == "secret" && strings.HasPrefix(resourceType, "google_secret_manager_"): // the name of one
		case secretByPlace:
			l.value(name, leaf.Text, c)
		case !isCopy:
			r.noteHarmless(leaf.Text, werePrinted)
		}
	}
}

// copies maps the attributes in which providers repeat another, without its
// marks, to that other.
var copies = map[string]string{
	"effective_labels": "labels", "terraform_labels": "labels", "effective_annotations": "annotations", "object": "manifest", "output": "input",
}

func originalOf(path []string) (original []string, isCopy bool) {
	for i, step := range path {
		if name, ok := copies[step]; ok {
			return slices.Concat(path[:i], []string{name}, path[i+1:]), true
		}
	}
	return path, false
}

func (r *Redactor) noteHarmless(value string, wasPrinted bool) {
	r.mu.Lock()
	defer r.mu.Unlock()
	set := r.configured
	if wasPrinted {
		set = r.printed
	}
	names := []string{value}
	if resourceLink.MatchString(value) {
		names = append(names, strings.Split(value, "/")...)
	}
	for _, name := range names {
		if len(set) < maxShortValues && len(name) <= maxShortValue && !set[name] {
			set[strings.Clone(name)] = true
		}
	}
}

// sensitive learns a value that Terraform hides, whatever it looks like. One
// that advice may hold by chance is removed only where it stands in quotes.
func (l learner) sensitive(name, value string, secrecy event.Secrecy) {
	value = strings.TrimSpace(value)
	if isPlaceholder(value) || secrecy == event.Enclosed && isLabel(name) {
		return
	}
	c := marked
	if secrecy == event.Declared {
		c, l.lasting = certain, true
	}
	isSetting := secrecy == event.Enclosed && !worthLearning(name, value, variable) && !emailAddress.MatchString(value)
	if len(value) < minSecret || isCommonWord(value) || isSetting || name == "kind" && kindName.MatchString(value) {
		l.addQuoted(value, c)
		return
	}
	l.value(name, value, c) // for the secrets within it
	l.add(value, c)
	for _, piece := range secretPieces(value) {
		l.add(piece, marked)
	}
	if _, principal, ok := strings.Cut(value, ":"); ok && emailAddress.FindString(value) == principal && principal != "" {
		l.add(principal, marked) // errors leave out the "user:"
	}
}

var kindName = regexp.MustCompile(`^(?:[A-Z]+[a-z]+)+$`)

// secretPieces returns the parts of an argument or a URL that may be the secret
// which was put into it, since an error may quote that alone.
func secretPieces(value string) []string {
	if len(value) > maxShortValue || strings.Contains(value, "\n") {
		return nil
	}
	_, assigned, _ := strings.Cut(value, "=")
	pieces := strings.FieldsFunc(value, func(r rune) bool { return strings.ContainsRune(`=:/@?&, "`, r) })
	return slices.DeleteFunc(append(pieces, assigned), func(piece string) bool {
		return !isLongOrHasDigits(piece) || piece[0] == '-' || settingValue.MatchString(piece)
	})
}

func (l learner) addQuoted(value string, c class) {
	l.r.mu.Lock()
	defer l.r.mu.Unlock()
	if len(l.r.quoted) < maxShortValues && len(value) <= maxShortValue {
		l.r.quoted[strings.Clone(value)] = max(c, l.r.quoted[value])
	}
}
