package analyze

import (
	"regexp"

	"k8s.io/apimachinery/pkg/api/resource"

	"github.com/tfgloss/tfgloss/internal/incident"
)

var unexpectedValues = Analyzer{
	Name: "unexpected_values",
	Doc: "A list of the attributes that Terraform says came back from an apply other than planned: each has its `path`. " +
		"For a Kubernetes quantity that was only respelled, `planned` and `stored` hold the two spellings.",
	Kinds: []incident.Kind{incident.Failure},
	Run:   func(in *incident.Incident, facts *Facts) { facts.UnexpectedValues = findUnexpectedValues(in.Messages) },
}

// An UnexpectedValue is an attribute that a provider returned other than it had planned.
type UnexpectedValue struct {
	Path string `cel:"path"`
	// Planned and Stored are set only for a respelled quantity. Any other value may be a secret.
	Planned string `cel:"planned"`
	Stored  string `cel:"stored"`
}

var (
	unexpectedPath = regexp.MustCompile(`unexpected new value: \.((?:[^\s:"]|"[^"]*")+): (.*)`)
	changedString  = regexp.MustCompile(`^was cty\.StringVal\("([^"]*)"\), but now cty\.StringVal\("([^"]*)"\)`)
)

func findUnexpectedValues(messages []incident.Message) (values []UnexpectedValue) {
	for _, m := range messages {
		groups := unexpectedPath.FindStringSubmatch(m.Text)
		if groups == nil {
			continue
		}
		value := UnexpectedValue{Path: groups[1]}
		if spellings := changedString.FindStringSubmatch(groups[2]); spellings != nil && isSameQuantity(spellings[1], spellings[2]) {
			value.Planned, value.Stored = spellings[1], spellings[2]
		}
		values = append(values, value)
	}
	return values
}

func isSameQuantity(a, b string) bool {
	quantityA, errA := resource.ParseQuantity(a)
	quantityB, errB := resource.ParseQuantity(b)
	return errA == nil && errB == nil && quantityA.Equal(quantityB)
}
