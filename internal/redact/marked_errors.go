package redact

import (
	"regexp"
	"slices"
	"strings"

	"github.com/tfgloss/tfgloss/internal/event"
)

// This file reads the values of marked attributes out of errors.

// These name a value in the errors of Google's APIs, Kubernetes and the providers' own checks.
var (
	refusedValue = regexp.MustCompile(`(?i)(?:\bvalue(?: (?:for(?: field)?|at) '[^']*'(?: \([^)]*\))?)?[:,]?|\bgot:?|"\s+\()\s*(?:"((?:[^"\\]|\\.)+)"|'([^']+)')`)
	namedValue   = regexp.MustCompile(`(\w+)(?:\.[\w.]+)?:? \\?["']([\w.:@-]+)\\?["']`) // namespaces "a", ingresses.networking.k8s.io "a"
	resourcePath = regexp.MustCompile(`\b(?:projects|organizations|folders|namespaces)/[\w.@/-]*\w`)
	emailAddress = regexp.MustCompile(`[\w.+-]+@[\w-]+(?:\.[\w-]+)+`)
	// Attributes and blocks that hold who has access.
	principalName = regexp.MustCompile(`member|email|account$|^access$|^group|^user|owner|principal|policy_data`)
)

// refusedValues returns the values that an error quotes as the wrong ones.
func refusedValues(message string) (values []field) {
	for _, match := range refusedValue.FindAllStringSubmatch(message, -1) {
		value, _ := unquote(match[1] + match[2])
		values = append(values, field{[]string{"value"}, value})
	}
	return values
}

// errorFields returns the values that an error about a type of resource gives with their names.
func errorFields(message, resourceType string) (fields []field) {
	add := func(collection, value string) {
		isOwn := resourceType != "" && !strings.HasSuffix(resourceType, "_manifest") && mayCall(resourceType, "/"+collection)
		fields = append(fields, memberFields(collection, value, isOwn)...)
	}
	for _, match := range namedValue.FindAllStringSubmatch(message, -1) {
		add(match[1], match[2])
	}
	for _, link := range resourcePath.FindAllString(message, -1) {
		for pair := range slices.Chunk(strings.Split(strings.Replace(link, "/global/", "/", 1), "/"), 2) {
			if len(pair) == 2 {
				add(pair[0], pair[1])
			}
		}
	}
	return fields
}

// learnPrincipals learns the e-mail addresses in an error, if one of the marks may hold one.
func (r *Redactor) learnPrincipals(marked [][]string, message, caller string) {
	if !slices.ContainsFunc(slices.Concat(marked...), principalName.MatchString) {
		return
	}
	for _, address := range emailAddress.FindAllString(message, -1) {
		if address != caller {
			learner{r: r}.sensitive("", address, event.Marked)
		}
	}
}

var failedCommand = regexp.MustCompile(`(?s)Error running command '(.*?)':\s+(?:exit|signal|exec|fork|chdir)`)

// learnProvisioner learns a command that Terraform hides while it runs, and then
// quotes in its error. The output that follows may repeat any word of it.
func (r *Redactor) learnProvisioner(d *event.Diagnostic) {
	isProvisioner := func(path []string) bool { return path[0] == "provisioner" }
	if !slices.ContainsFunc(r.marks.ofResource(d.Address, onlyUnlearned), isProvisioner) {
		return
	}
	for _, match := range failedCommand.FindAllStringSubmatch(d.Summary+"\n"+d.Detail, -1) {
		l := learner{r: r}
		l.sensitive("", match[1], event.Marked)
		for word := range strings.FieldsFuncSeq(match[1], func(r rune) bool { return strings.ContainsRune(" \t\n'\"`;=:,|&()", r) }) {
			if isDistinctive(word) && word[0] != '-' {
				l.sensitive("", word, event.Marked)
			}
		}
	}
}

// isDistinctive reports whether a value is too unlike a word or a number to be in a text by chance.
func isDistinctive(value string) bool {
	return len(value) >= minSecret && !isNumber(value) && (len(value) >= 16 || strings.ContainsAny(value, "0123456789@"))
}
