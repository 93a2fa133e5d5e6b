package main

import (
	"regexp"
	"slices"
	"strings"
)

// This file reads the facts that Discovery gives only in a field's description.

var (
	outputOnly = regexp.MustCompile(`(?i)^\[?output[ -]only\b`)
	inputOnly  = regexp.MustCompile(`(?i)\b(?:input|write)[ -]only\b|\b(?:not|never) (?:be )?(?:returned|populated|persisted)\b`)
	required   = regexp.MustCompile(`^(?:(?:Immutable|Input only)\. )?Required\. `)
	// A name runs from a parent to the end of its word. A link to a page has other segments before it.
	resourceName = regexp.MustCompile(`(?:^|[^\w/]|\.com/(?:compute/)?(?:v\d\w*/)?|(?:^|\s)/)((?:projects|organizations|folders|billingAccounts)/[\w{}<>\[\]$*=/-]*)`)
	collection   = regexp.MustCompile(`^[a-z][a-zA-Z0-9]*$`)
	// fullName says that a name is wanted whole. A key of Cloud KMS always is.
	fullName = regexp.MustCompile(`(?i)\b(?:(?:full|fully[ -]qualified|relative) (?:resource |path )?(?:name|path)|resource (?:name|path|link) (?:\(UR[IL]\) )?(?:of|for|to)|name of the (?:cloud )?kms key)\b` +
		`|\bUR[IL] (?:of|referring to) (?:the |an? )?` + "`?" + `(?-i:[A-Z][a-z]+[A-Z])`)
	// shortName says that a short one will do. So does otherChoice, unless it comes later and speaks of a part of the name.
	shortName   = regexp.MustCompile(`(?i)\b(?:short|partial|partially|shorthand|alias|e-?mail)\b|\bor (?:just |simply |only )?(?:the |an? )?(?:\w+ )?name\b`)
	otherChoice = regexp.MustCompile(`(?i)\b(?:either|just|simple)\b|\b(?:name|id|ur[il]|path) or\b|\bor (?:the |an? )?(?:\w+ )?id\b`)
)

func isOutputOnly(s *schema) bool { return s.ReadOnly || outputOnly.MatchString(s.Description) }

func isRequired(description string) bool { return required.MatchString(description) }

// nameForms returns the resource names in a description, with a * for each id.
func nameForms(description string) (forms []string) {
	for _, match := range resourceName.FindAllStringSubmatch(description, -1) {
		if form := nameForm(match[1]); form != "" && !slices.Contains(forms, form) {
			forms = append(forms, form)
		}
	}
	return forms
}

// nameForm returns "" for text that is not collections and ids in turn.
func nameForm(name string) string {
	var form []string
	for segments := strings.Split(name, "/"); len(segments) > 0; {
		switch {
		case segments[0] == "global" && len(segments) > 1: // Compute's, which has no id
			form, segments = append(form, "global"), segments[1:]
		case len(segments) > 1 && collection.MatchString(segments[0]):
			form, segments = append(form, segments[0], "*"), segments[2:]
		default:
			return ""
		}
	}
	return strings.Join(form, "/")
}

func wantsFullName(description string, forms []string) bool {
	introduction, _, _ := strings.Cut(description, "projects/")
	return (len(forms) > 0 || fullName.MatchString(description)) && !shortName.MatchString(description) && !otherChoice.MatchString(introduction)
}
