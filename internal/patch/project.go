package patch

import (
	"errors"
	"slices"
	"strings"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"

	"github.com/tfgloss/tfgloss/internal/config"
)

// projectOf returns a resource's project, or else its provider's, or nil.
func projectOf(r *config.Resource) *config.Value {
	if own := member(r.Body, "project"); own != nil {
		return own
	}
	return member(r.Provider(), "project")
}

// setToProject gives an attribute the resource's project. It copies the expression where it can, which then holds for every environment.
func (e *editor) setToProject() (change, error) {
	at, err := e.findOne()
	if err != nil || !at.isAbsent() && !is(at.value, "") {
		return change{}, err
	}
	own := projectOf(e.resource)
	if own != nil && own.IsKnown() && own.Secrecy() == 0 && !own.InDoubt() && e.Project == "" {
		e.Project = own.Text
	}
	switch source := e.projectSource(); {
	case at.value == nil && source != "":
		return e.add(at, source)
	case e.Project == "":
		return change{}, errors.New("its project is not known")
	}
	e.Values = []string{e.Project}
	return e.set()
}

// projectSource returns the expression of the resource's project, if that means the same within the resource. Otherwise it returns "".
func (e *editor) projectSource() string {
	blocks := e.resource.Blocks
	if config.Argument(blocks, "project") == nil && config.Argument(blocks, "provider") == nil && len(e.request.address.Modules) == 0 {
		blocks = slices.DeleteFunc(e.config.Blocks(".", "provider", "google"), func(b *config.Node) bool { return config.Argument([]*config.Node{b}, "alias") != nil })
	}
	source, _ := sourceOf(blocks, "project")
	return source
}

// sourceOf returns an argument as it is written. The text is "" if the blocks lack it, or it is JSON or has several lines.
func sourceOf(blocks []*config.Node, name string) (string, hcl.Expression) {
	for _, block := range slices.Backward(blocks) {
		if expr := config.Argument([]*config.Node{block}, name); expr != nil {
			text := string(expr.Range().SliceBytes(block.File.Source))
			if _, isNative := expr.(hclsyntax.Expression); !isNative || strings.Contains(text, "\n") {
				return "", expr
			}
			return text, expr
		}
	}
	return "", nil
}
