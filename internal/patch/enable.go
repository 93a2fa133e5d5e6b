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
	for depth := len(e.request.address.Modules); depth >= 0; depth-- {
		services := e.resource.Neighbours(depth, serviceType)
		if i := slices.IndexFunc(services, e.isEnabledBy); i >= 0 {
			return e.dependOnExisting(depth, serviceType+"."+services[i].Blocks[0].Labels[1])
		}
	}
	s, block, err := e.blockAt(e.resource.Blocks[0].File, e.resource.Blocks[0].Line) // an override cannot have depends_on
	if err != nil {
		return change{}, err
	}
	name := e.unusedName()
	text, err := e.serviceText(name)
	if err != nil {
		return change{}, err
	}
	c, err := s.dependOn(block, serviceType+"."+name)
	c.splices = append(c.splices, s.addAfter(block, text))
	return c, err
}

// dependOnExisting makes the resource wait for a service. If that is in a module further out, the module call there waits.
func (e *editor) dependOnExisting(depth int, service string) (change, error) {
	if e.isNeededBy(depth, service) {
		return change{}, fmt.Errorf("%s depends on it, so it cannot depend on that", service)
	}
	node, calls := e.resource.Blocks[0], e.request.address.Modules
	var names []string
	if depth < len(calls) {
		node = e.config.Blocks(moduleDirs(e.config, e.request.address)[depth], "module", calls[depth].Name)[0]
		for _, call := range calls[:depth+1] {
			names = append(names, call.Name)
		}
	}
	s, block, err := e.blockAt(node.File, node.Line)
	if err != nil {
		return change{}, err
	}
	c, err := s.dependOn(block, service)
	if c.file == nil || names == nil {
		return c, err
	}
	if !e.mayWait(names) {
		return change{}, fmt.Errorf("%s enables the service, but a module with data sources or providers cannot safely depend on it", service)
	}
	c.remark = "all of module." + strings.Join(names, ".module.") + ", which waits for " + service
	return c, nil
}

// mayWait reports whether a module can have depends_on. Terraform forbids that if it has a
// provider, and would read its data sources late, so that their unknown values could replace others.
func (e *editor) mayWait(names []string) bool {
	const maxDepth = 10
	dir, _, ok := e.config.ModuleDir(names)
	return ok && len(names) < maxDepth && len(e.config.Blocks(dir, "data"))+len(e.config.Blocks(dir, "provider")) == 0 &&
		!slices.ContainsFunc(e.config.Blocks(dir, "module"), func(call *config.Node) bool {
			return len(call.Labels) != 1 || !e.mayWait(slices.Concat(names, call.Labels))
		})
}

func (s *syntax) dependOn(block *hclsyntax.Block, service string) (change, error) {
	dependsOn := block.Body.Attributes["depends_on"]
	if dependsOn == nil {
		return s.change("", s.addLast(block, "depends_on = ["+service+"]")), nil
	}
	list, ok := dependsOn.Expr.(*hclsyntax.TupleConsExpr)
	switch {
	case !ok:
		return change{}, errors.New("its depends_on is no list")
	case slices.ContainsFunc(list.Variables(), func(t hcl.Traversal) bool { return referred(t) == service }): // Terraform waits for all its instances
		return change{}, nil
	}
	return s.change("", s.addItems(list, []string{service})...), nil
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

var notInName = regexp.MustCompile(`^[^a-z]+|[^a-z0-9]+`)

func (e *editor) unusedName() string {
	stem := notInName.ReplaceAllString(strings.TrimSuffix(e.Values[0], ".googleapis.com"), "_")
	name, dir := stem, path.Dir(e.resource.Blocks[0].File.Path)
	for n := 2; len(e.config.Blocks(dir, "resource", serviceType, name)) > 0; n++ {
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
	// A project that is not known here, such as a new one, is the error's unless that gives only a number.
	own := projectOf(e.resource)
	switch isOwn := is(own, e.Project) || own != nil && !own.IsKnown() && !isNumber(e.Project); {
	case e.Project != "" && (!isOwn || !canCopy):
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
	text, expr := sourceOf(e.resource.Blocks, name)
	isOfInstance := func(t hcl.Traversal) bool { return t.RootName() == "each" || t.RootName() == "count" }
	return text, expr == nil || text != "" && !slices.ContainsFunc(expr.Variables(), isOfInstance)
}
