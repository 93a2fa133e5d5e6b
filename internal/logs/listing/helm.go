package listing

import (
	"cmp"
	"strings"
)

// helmMarks are the only labels and annotations that are kept.
type helmMarks struct {
	annotated, labelled, hook string
	isManaged                 bool
}

// addLabel takes "KEY=VALUE".
func (h *helmMarks) addLabel(label string) {
	switch key, value, _ := strings.Cut(label, "="); key {
	case "app.kubernetes.io/instance", "release":
		h.labelled = cmp.Or(h.labelled, validName(value))
	case "app.kubernetes.io/managed-by", "heritage":
		h.isManaged = h.isManaged || value == "Helm"
	}
}

// addAnnotation takes "KEY: VALUE".
func (h *helmMarks) addAnnotation(annotation string) {
	switch key, value := cutWord(annotation); key {
	case "meta.helm.sh/release-name:":
		h.annotated = validName(value)
	case "helm.sh/hook:":
		h.hook = clip(value)
	}
}

func (h *helmMarks) release() string {
	if h.isManaged {
		return cmp.Or(h.annotated, h.labelled)
	}
	return h.annotated
}
