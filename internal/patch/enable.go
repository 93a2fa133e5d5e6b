package patch

import (
	"errors"
	"fmt"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"

	"github.com/tfgloss/tfgloss/internal/address"
	"github.com/tfgloss/tfgloss/internal/config"
)

const serviceType = "google_project_service"

func (e *editor) enable() (change, error) {
	if a := e.request.address; address.Provider(a.Type) != "google" || a.Type == serviceType || e.Values[0] == "serviceusage.googleapis.com" {
		return change{}, fmt.Errorf("a %s cannot enable that for it", serviceType)
	}
	node := e.resource.Blocks[0] // an override cannot have depends_on
	s, block, err := e.blockAt(node.File, node.Line)
	if err != nil {
		return change{}, err
	}
	var created []splice
	name := e.existingService()
	if name == "" {
		name = e.unusedName()
		text, err := e.serviceText(name)
		if err != nil {
			return change{}, err
		}
		created = append(created, s.addAfter(block, text))
	} else if e.isNeededBy(serviceType + "." + name) {
		return change{}, fmt.Errorf("%s.%s depends on it, so it cannot depend on that", serviceType, name)
	}
	reference := serviceType + "." + name
	dependsOn := block.Body.Attributes["depends_on"]
	if dependsOn == nil {
		return s.change("", append(created, s.addLast(block, "depends_on = ["+reference+"]"))...), nil
	}
	list, ok := dependsOn.Expr.(*hclsyntax.TupleConsExpr)
	switch {
	case !ok:
		return change{}, errors.New("its depends_on is no list")
	case slices.ContainsFunc(list.Variables(), func(t hcl.Traversal) bool { return referred(t) == reference }): // Terraform waits for all its instances
		return change{}, nil
	}
	return s.change("", append(created, s.addItems(list, []string{reference})...)...), nil
}

// projectOf returns a resource's project, or else its provider's, or nil.
func projectOf(r *config.Resource) *config.Value {
	if own := member(r.Body, "project"); own != nil {
		return own
	}
	return member(r.Provider(), "project")
}

// existingService returns the name of a resource in the same module that enables the service, or "".
func (e *editor) existingService() string {
	for _, block := range e.config.Blocks(e.dir(), "resource", serviceType) {
		if len(block.Labels) == 2 && slices.ContainsFunc(e.resource.Neighbours(serviceType, block.Labels[1]), e.isEnabledBy) {
			return block.Labels[1]
		}
	}
	return ""
}

func (e *editor) isEnabledBy(service *config.Resource) bool {
	own, its := projectOf(e.resource), projectOf(service)
	switch {
	case !is(member(service.Body, "service"), e.Values[0]):
		return false
	case e.Project != "" && is(its, e.Project):
		return true
	case e.Project != "" && its != nil && its.IsKnown() && isNumber(its.Text) == isNumber(e.Project):
		return false
	case own == nil || its == nil:
		return own == its
	}
	// A number cannot be compared with an id, so the resource's own project has to stand for it.
	return own.Text == its.Text && (own.IsKnown() || own.At == its.At || own.By != "" && own.By == its.By)
}

func isNumber(text string) bool { return strings.Trim(text, "0123456789") == "" }

func (e *editor) dir() string { return path.Dir(e.resource.Blocks[0].File.Path) }

var notInName = regexp.MustCompile(`^[^a-z]+|[^a-z0-9]+`)

func (e *editor) unusedName() string {
	stem := notInName.ReplaceAllString(strings.TrimSuffix(e.Values[0], ".googleapis.com"), "_")
	name := stem
	for n := 2; len(e.config.Blocks(e.dir(), "resource", serviceType, name)) > 0; n++ {
		name = stem + "_" + strconv.Itoa(n)
	}
	return name
}

func (e *editor) serviceText(name string) (string, error) {
	var lines []string
	add := func(name, value string) { lines = append(lines, fmt.Sprintf("%-18s = %s", name, value)) }
	if provider, ok := e.argumentText("provider"); !ok {
		return "", errors.New("its provider cannot be named")
	} else if provider != "" {
		add("provider", provider)
	}
	written, canCopy := e.argumentText("project")
	switch own := projectOf(e.resource); {
	case e.Project != "" && (!is(own, e.Project) || !canCopy):
		add("project", quote(e.Project))
	case !canCopy:
		return "", errors.New("its project is not known")
	case written != "":
		add("project", written)
	}
	add("service", quote(e.Values[0]))
	add("disable_on_destroy", "false")
	return blockText(fmt.Sprintf("resource %q %q", serviceType, name), strings.Join(lines, "\n")), nil
}

// argumentText returns the source of one of the resource's arguments, or "" if there is none.
// It fails for one that cannot be copied to another block.
func (e *editor) argumentText(name string) (string, bool) {
	for _, block := range slices.Backward(e.resource.Blocks) {
		if expr := config.Argument([]*config.Node{block}, name); expr != nil {
			text := string(expr.Range().SliceBytes(block.File.Source))
			_, isNative := expr.(hclsyntax.Expression)
			isOfInstance := func(t hcl.Traversal) bool { return t.RootName() == "each" || t.RootName() == "count" }
			return text, isNative && !strings.Contains(text, "\n") && !slices.ContainsFunc(expr.Variables(), isOfInstance)
		}
	}
	return "", true
}
