package analyze

import (
	"cmp"
	"maps"
	"net/http"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/tfgloss/tfgloss/decoders"
	"github.com/tfgloss/tfgloss/internal/apischema"
	"github.com/tfgloss/tfgloss/internal/errtext"
	"github.com/tfgloss/tfgloss/internal/incident"
	"github.com/tfgloss/tfgloss/internal/locate/fieldpath"
	"github.com/tfgloss/tfgloss/internal/outline"
	"github.com/tfgloss/tfgloss/internal/system"
)

var refusal = Analyzer{
	Name: "refusal",
	Doc: "For rules that know only a kind of message: whether it is `by_google`, an answer of one of Google's APIs that no suspect explains better; " +
		"whether it is also `of_request`, and so blames what was asked and not the caller, a quota or the service; " +
		"the `attributes` that it speaks of, in Terraform's spelling; and its `gist`, the first sentences without their preamble, if those are short.",
	Kinds: []incident.Kind{incident.Failure},
	Run:   func(in *incident.Incident, facts *Facts) { facts.Refusal = readRefusal(in, facts) },
}

// A Refusal is an error in the words of one of Google's APIs.
type Refusal struct {
	ByGoogle   bool     `cel:"by_google"`
	OfRequest  bool     `cel:"of_request"`
	Attributes []string `cel:"attributes"`
	Gist       string   `cel:"gist"`
}

func readRefusal(in *incident.Incident, facts *Facts) Refusal {
	formats := []decoders.Format{decoders.FormatGoogle, decoders.FormatOperation, decoders.FormatGRPC}
	isGoogles := in.System.Provider == system.Google || in.System.Also == system.Google
	// Without a reason or any proof, an application's "Error 400: …" is likely its own.
	isApplications := in.System.Presumed && in.Failure.Format == decoders.FormatGoogle && len(in.Failure.Reasons) == 0
	if !isGoogles || isApplications || !slices.Contains(formats, in.Failure.Format) || slices.ContainsFunc(facts.Suspects, isFaultOfItsOwn) {
		return Refusal{}
	}
	return Refusal{ByGoogle: true, OfRequest: blamesRequest(&in.Failure), Attributes: attributesSpokenOf(in, facts), Gist: gistOf(in.Failure.Message, facts.Violations)}
}

// isFaultOfItsOwn reports whether a check of the request finds the field wrong, whatever the error says.
func isFaultOfItsOwn(s Suspect) bool {
	return slices.ContainsFunc(s.Clues, func(c Clue) bool {
		return c.isField() && c.weight >= enough && !isMention(c) && !slices.Contains([]string{"changed-in-plan", "missing"}, c.Check) && !strings.HasPrefix(c.Check, "unlike-")
	})
}

func isMention(c Clue) bool {
	return slices.Contains([]string{"listed", "named", "named-unset", "quoted"}, c.Check)
}

// An operation can fail with any code over a request that it made itself.
var quotesRefusal = regexp.MustCompile(`Error 400: |(?i:invalid_argument|failed_precondition)`)

func blamesRequest(f *decoders.Failure) bool {
	switch f.Status {
	case http.StatusBadRequest, http.StatusConflict, http.StatusPreconditionFailed, http.StatusUnprocessableEntity:
		return true
	case 0: // Compute Engine, GKE and Cloud SQL print a failed operation without its code
		return f.Code == ""
	}
	return f.Status == http.StatusInternalServerError && quotesRefusal.MatchString(f.Message)
}

var (
	preamble = regexp.MustCompile(`^(?i:Invalid value for field '[^']*': (?:'.*?'(?:\.|$))?|(?:the )?request (?:was invalid|has errors)|invalid (?:request|argument)|` +
		`com\.google\.[\w.]+Exception|<eye3[^>]*>|failed precondition|bad request(?: error)?|operation failed|generic::\w+|list of found errors|[\s:.])+`)
	quoteOpens, quoteCloses = regexp.MustCompile(`(?:^|[\s(\[=])'`), regexp.MustCompile(`'(?:$|[\s.,:;)\]])`)
	aside                   = regexp.MustCompile(`(?i)https?://|^Help Token|^(?:see|learn more|for more|please (?:see|refer))\b`)
)

// gistOf keeps only whole sentences.
func gistOf(message string, listed []Violation) (gist string) {
	const maxBytes = 240
	text := preamble.ReplaceAllString(errtext.Normalize(message), "")
	var reasons []string
	for _, v := range listed {
		if v.Why != "" && !slices.Contains(reasons, v.Why) {
			reasons = append(reasons, v.Why)
		}
	}
	if len(reasons) > 1 || len(reasons) == 1 && errtext.SaysNothing(text) {
		text = strings.Join(reasons, ". ")
	}
	for sentence := range strings.SplitAfterSeq(text, ". ") {
		if len(gist)+len(sentence) > maxBytes || aside.MatchString(sentence) {
			break
		}
		gist += sentence
	}
	if strings.Count(gist, `"`)%2 == 1 || len(quoteOpens.FindAllString(gist, -1)) != len(quoteCloses.FindAllString(gist, -1)) {
		return "" // the sentence ended inside a value
	}
	return strings.TrimRight(gist, ". ")
}

const maxAttributes = 6

// attributesSpokenOf prefers the fields that an error lists to those that it writes as code, and those to plain words.
func attributesSpokenOf(in *incident.Incident, facts *Facts) (attributes []string) {
	var listed, mentioned, changed []string
	for _, v := range facts.Violations {
		if v.Field != "" {
			listed = append(listed, v.Field)
		}
	}
	for _, s := range facts.Suspects {
		if slices.ContainsFunc(s.Clues, isMention) {
			mentioned = append(mentioned, s.Field)
		} else if s.Clues[0].Check == "changed-in-plan" && s.IsSure() {
			changed = append(changed, s.Field)
		}
	}
	fields := slices.Concat(listed, fieldsWritten(in, facts))
	for i, field := range fields { // a suspect has the whole path
		if j := slices.IndexFunc(mentioned, func(whole string) bool { return endsAlike(whole, field) }); j >= 0 && len(fieldpath.Parse(field)) == 1 {
			fields[i] = mentioned[j]
		}
	}
	if len(fields) == 0 {
		fields = mentioned
	}
	if len(fields) == 0 {
		fields = fieldInWords(in)
	}
	if len(fields) == 0 {
		fields = changed
	}
	owner := cmp.Or(in.Resource.Type, nounOf(in), providersNoun(in))
	for _, field := range fields {
		attribute := outline.Attribute(strings.Replace(field, "node_pool.config.", "node_config.", 1), owner)
		if attribute != "" && len(attributes) < maxAttributes && !slices.ContainsFunc(attributes, func(other string) bool { return endsAlike(other, attribute) }) {
			attributes = append(attributes, attribute)
		}
	}
	return attributes
}

var actionOnNoun = regexp.MustCompile(`Error (?:waiting (?:to|for) )?(?i:creat|updat|delet|when reading or edit)\w+ (\w+)`)

// providersNoun returns the provider's word for a resource, as in "Error creating BackupVault".
func providersNoun(in *incident.Incident) string {
	if m := actionOnNoun.FindStringSubmatch(in.Printed()); m != nil {
		return fieldpath.Fold(m[1])
	}
	return ""
}

// fieldInWords finds the longest of the resource's own fields that the error spells out in several words.
func fieldInWords(in *incident.Incident) (longest []string) {
	call := createCallOf(in.Resource.Type)
	if call == nil {
		return nil
	}
	phrases := phrasesOf(errtext.Normalize(in.Failure.Message), true) // any weight will do
	fields := map[string]*apischema.Field{}
	maps.Copy(fields, call.Query)
	maps.Copy(fields, call.API.Objects[call.Body])
	for _, name := range slices.Sorted(maps.Keys(fields)) {
		isSpelledOut := name != strings.ToLower(name) && phrases[fieldpath.Fold(name)] > 0
		if isSpelledOut && !fields[name].OutputOnly && (longest == nil || len(name) > len(longest[0])) {
			longest = []string{name}
		}
	}
	return longest
}

// endsAlike reports whether one path is the end of the other, in either spelling.
func endsAlike(a, b string) bool {
	x, y := fieldpath.Parse(a), fieldpath.Parse(b)
	return commonEnd(x, y) == min(len(x), len(y))
}

var (
	pathPattern = regexp.MustCompile(`[A-Za-z]\w*(?:\[\d*\]|\.[A-Za-z]\w*)*`)
	// Links, addresses, resource names, ids and the value that Compute Engine repeats hold no field's name.
	noFieldPattern = regexp.MustCompile(`Help Token:.*|\S+[/@]\S*|\w+(?:-\w+)+\S*|\S+\.(?:com|io|goog|net|org|dev)\b\S*|generic::\w+|\bwith google_\S*|': '.*?'(?:\.|$)`)
	codeLike       = regexp.MustCompile(`[a-z]_[a-z]|[a-z][A-Z][a-z]|\w\w\.[a-z]\w`)
	labelledBefore = regexp.MustCompile("(?:\\b[Ff]ields?:? ['\"`\\[]|\\bField: )$")
	valueBefore    = regexp.MustCompile(`(?i)(?:=|(?:\b(?:value|name|id|user|table|dataset|column|label|flag|type)|key|password|secret|token)\W?(?::| is)?) ?\W?$`)
	demandAfter    = regexp.MustCompile(`^ (?:must|cannot|can't|can only|should|may not|requires|is only|is not (?:supported|allowed))\b`)
	// Only a field can be required or immutable. A value too "must be longer".
	saidOfField = regexp.MustCompile("^['\"`]?(?: field)? (?:(?:is|are) (?:required|immutable|missing|not set)|(?:must|cannot|can only|should) be (?:set|specified|provided|empty|changed|updated))\\b")
)

// fieldsWritten finds the names that a message writes as code. Since a value can look like one,
// a name counts only if it is called a field, if the API has it, or if what is said of it fits no value.
// A bare name in snake case needs no respelling, and counts too if it is the subject of a demand or the API is not known.
func fieldsWritten(in *incident.Incident, facts *Facts) (fields []string) {
	const maxBytes = 2000
	text := errtext.Normalize(in.Failure.Message)
	text = noFieldPattern.ReplaceAllString(text[:min(len(text), maxBytes)], ";")
	var known map[string]bool
	for _, at := range pathPattern.FindAllStringIndex(text, -1) {
		before, written, after := text[:at[0]], text[at[0]:at[1]], text[at[1]:]
		if labelledBefore.MatchString(before) {
			fields = append(fields, written)
			continue
		}
		if !codeLike.MatchString(written) || written == facts.Names.Name || valueBefore.MatchString(before) || isResourceItself(written, in) {
			continue
		}
		if known == nil {
			known = namesOfAPI(in, &facts.Request)
		}
		steps := fieldpath.Parse(written)
		isQuoted := strings.TrimRight(before, `'"`) != before
		isSnakeCase := written == strings.ToLower(written) && strings.Contains(written, "_")
		if known[fieldpath.Fold(steps[len(steps)-1].Name)] || saidOfField.MatchString(after) ||
			isSnakeCase && !isQuoted && (len(known) == 0 || demandAfter.MatchString(after)) {
			fields = append(fields, written)
		}
	}
	return slices.DeleteFunc(fields, func(field string) bool { return slices.Contains(envelopeFields, fieldpath.Fold(field)) })
}

// envelopeFields belong to a call, and no configuration sets them.
var envelopeFields = []string{"resource", "operation", "updatemask", "fieldmask", "etag"}

// isResourceItself reports whether a name such as BackupVault is what the call makes.
func isResourceItself(written string, in *incident.Incident) bool {
	return written[0] <= 'Z' && strings.HasSuffix(fieldpath.Fold(in.Resource.Type), fieldpath.Fold(written)) || fieldpath.Fold(written) == providersNoun(in)
}

// foldedNames keeps the result of namesOfAPI for each *apischema.API, since a large one has thousands.
var foldedNames sync.Map

// namesOfAPI returns the folded names of all the fields in the failed call's API. It is empty if that is not known.
func namesOfAPI(in *incident.Incident, r *Request) map[string]bool {
	call := r.call
	if call == nil {
		call = createCallOf(in.Resource.Type)
	}
	if call == nil {
		return map[string]bool{}
	}
	if names, ok := foldedNames.Load(call.API); ok {
		return names.(map[string]bool)
	}
	names := map[string]bool{}
	for _, object := range call.API.Objects {
		for name := range object {
			names[fieldpath.Fold(name)] = true
		}
	}
	foldedNames.Store(call.API, names)
	return names
}
