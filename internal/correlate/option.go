package correlate

import (
	"net/http"
	"net/url"
	"path"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/tfgloss/tfgloss/decoders"
	"github.com/tfgloss/tfgloss/exchange"
	"github.com/tfgloss/tfgloss/internal/apicall"
)

// An option is one call that an error may be about: a failure, and a request that it may answer.
type option struct {
	failure *failure
	request *exchange.Request // empty when it is not known
	// object is a request whose path names the object. For an operation whose
	// beginning was not seen, it is made from the operation's target.
	object *exchange.Request
	key    string // the object's requestKey; empty when it is not known
	name   string // the object's, or ""

	// These are filled in when first needed.
	words      map[string]bool
	affinities map[string]affinity    // by resource type
	agreements map[string][]agreement // the distinct ones of the planned resources, by their type
}

func newOption(f *failure, request *exchange.Request) *option {
	o := &option{failure: f, request: request, object: request, affinities: map[string]affinity{}, agreements: map[string][]agreement{}}
	if target, err := url.Parse(f.decoded.Metadata["target"]); f.isOperation() && !apicall.IsWrite(request) && err == nil && target.Path != "" {
		o.object = &exchange.Request{Method: http.MethodPut, Host: request.Host, Path: "/" + strings.TrimPrefix(target.EscapedPath(), "/")}
	}
	o.key, o.name = requestKey(o.object), apicall.ObjectName(o.object)
	return o
}

// isGuess reports whether the log only allows that the failure answers this request.
func (o *option) isGuess() bool { return o != o.failure.own }

// isLike reports whether two options may be one call, as two channels saw it.
func (o *option) isLike(other *option) bool {
	return o.request.Method == other.request.Method && o.request.Path == other.request.Path &&
		(o.name == other.name || o.name == "" || other.name == "")
}

func (o *option) affinity(resourceType string) affinity {
	a, known := o.affinities[resourceType]
	if !known {
		a = affinityOf(resourceType, o.failure.decoded, o.object)
		o.affinities[resourceType] = a
	}
	return a
}

// capacity returns how many resources of a type can have made the call. A write
// to an object is one resource's. A batch, or a call for a token, can be everyone's.
func (o *option) capacity(resourceType string) int {
	isOwnObject := o.affinity(resourceType) == sameCollection || apicall.IsCreate(o.object) && o.name != ""
	switch {
	case !isOwnObject:
		return unlimited
	case apicall.IsWrite(o.object) && (o.name != "" || len(o.object.Body) > 0): // without either, several creates look like one
		return 1
	}
	return o.failure.total()
}

const unlimited = maxStored

// holds reports whether the request has all of a name, or of a path such as
// projects/shop/topics/orders, in its path, its query or the strings of its body.
func (o *option) holds(value string) bool {
	if o.words == nil {
		o.words = wordsIn(o.object, !o.failure.bodiesVary)
	}
	if i := strings.Index(value, "projects/"); i > 0 {
		value = value[i:] // a link's host and version differ from a request's
	}
	return all(strings.Split(value, "/"), func(word string) bool { return o.words[word] })
}

func wordsIn(r *exchange.Request, withBody bool) map[string]bool {
	words := map[string]bool{"": true}
	add := func(text string) {
		for word := range strings.SplitSeq(text, "/") {
			words[word] = true
		}
	}
	unescaped, _ := url.PathUnescape(r.Path)
	object, _, _ := strings.Cut(path.Base(unescaped), ":")
	add(unescaped + "/" + object)
	query, _ := url.ParseQuery(r.Query)
	for _, values := range query {
		add(strings.Join(values, "/"))
	}
	var addStrings func(value gjson.Result, depth int)
	addStrings = func(value gjson.Result, depth int) {
		const maxDepth = 5 // as deep as the member in an IAM policy
		if value.Type == gjson.String && len(value.Str) <= maxIdentifier {
			add(value.Str)
		} else if value.Type == gjson.JSON && depth < maxDepth {
			for _, child := range value.ForEach {
				addStrings(child, depth+1)
			}
		}
	}
	if withBody {
		addStrings(gjson.ParseBytes(decoders.Body(&r.Message)), 0)
	}
	return words
}

// isNamed reports whether the call's object has one of the names.
func (o *option) isNamed(names []string) bool {
	if o.name == "" {
		return slices.ContainsFunc(names, o.holds)
	}
	return slices.Contains(names, o.name)
}
