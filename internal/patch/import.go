package patch

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	"github.com/hashicorp/go-version"
	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"

	"github.com/tfgloss/tfgloss/internal/address"
	"github.com/tfgloss/tfgloss/internal/config"
)

var firstWithImportBlocks, lastOfThatSeries = version.Must(version.NewVersion("1.5.0")), version.Must(version.NewVersion("1.5.7"))

func (e *editor) addImport() (change, error) {
	r := e.request
	to, ok := fullAddress(e.config, r.address, quote)
	running, err := version.NewVersion(r.Escalation.Versions["terraform"])
	switch {
	case !ok:
		return change{}, errors.New("its address does not name one instance in the configuration")
	case err == nil && running.Core().LessThan(firstWithImportBlocks), err != nil && e.requiresOlderTerraform():
		return change{}, errors.New("an import block needs Terraform 1.5")
	case len(r.Also) > 0:
		return change{}, errors.New("several resources would own the one object")
	}
	if exists, err := e.isImported(); exists || err != nil {
		return change{}, err
	}
	beside := e.resource.Blocks[0]
	if len(r.address.Modules) > 0 {
		beside = e.config.Blocks(".", "module", r.address.Modules[0].Name)[0]
	}
	s, block, err := e.blockAt(beside.File, beside.Line)
	if err != nil {
		return change{}, err
	}
	const comment = "# Remove this once it is applied. In another workspace it would import the same object.\n"
	c := s.change("", s.addAfter(block, comment+blockText("import", "to = "+to+"\nid = "+quote(e.Values[0]))))
	// The object is not known, and may differ from the configuration in what cannot be changed in place.
	const guard = "prevent_destroy = true # until the import is applied"
	switch lifecycle := nestedBlock(block, "lifecycle"); {
	case len(r.address.Modules) > 0 || r.address.Key != "" || len(e.resource.Blocks) > 1: // the guard would hold for others too
		c.remark = "whatever differs in the object that " + r.name + " imports; if the next plan replaces it, do not apply that"
	case lifecycle == nil:
		c.splices = append([]splice{s.addLast(block, blockText("lifecycle", guard))}, c.splices...)
	case lifecycle.Body.Attributes["prevent_destroy"] == nil:
		c.splices = append(c.splices, s.addAttribute(lifecycle, guard))
	}
	return c, nil
}

// requiresOlderTerraform reports whether required_version rules out every Terraform that has import blocks.
func (e *editor) requiresOlderTerraform() bool {
	expr, ok := config.Argument(e.config.Blocks(".", "terraform"), "required_version").(hclsyntax.Expression)
	if !ok {
		return false
	}
	text, _, _ := literalValue(expr)
	constraints, err := version.NewConstraint(text)
	return err == nil && slices.ContainsFunc(constraints, func(c *version.Constraint) bool {
		bound, err := version.NewVersion(strings.TrimLeft(c.String(), " <>=~"))
		return err == nil && bound.LessThanOrEqual(firstWithImportBlocks) && !c.Check(firstWithImportBlocks) && !c.Check(lastOfThatSeries)
	})
}

// isImported reports whether the edit's import block is there. It fails if another stands in its way.
func (e *editor) isImported() (bool, error) {
	for _, block := range e.config.Blocks(".", "import") {
		expr := config.Argument([]*config.Node{block}, "to")
		if expr == nil {
			continue
		}
		text := strings.Join(strings.Fields(string(expr.Range().SliceBytes(block.File.Source))), " ")
		if strings.HasSuffix(block.File.Path, ".json") {
			text, _ = strconv.Unquote(text)
		}
		to, _ := address.Parse(text)
		name, _ := fullAddress(e.config, to, strconv.Quote)
		_, diags := hcl.AbsTraversalForExpr(expr)
		id, isLiteral := "", false
		if expr, ok := config.Argument([]*config.Node{block}, "id").(hclsyntax.Expression); ok {
			id, _, isLiteral = literalValue(expr)
		}
		switch isSameObject := isLiteral && id == e.Values[0] && to.Type == e.request.address.Type; {
		case name == e.request.name && isSameObject:
			return true, nil
		case name == e.request.name, diags.HasErrors() && address.WithoutKeys(text) == address.WithoutKeys(e.request.name):
			return false, errors.New("it has an import block already")
		case isSameObject:
			return false, errors.New("the object is imported as another resource")
		}
	}
	return false, nil
}

// fullAddress spells an address with the keys' types, which a parsed one has lost.
// It fails if the keys are not those that the configuration calls for.
func fullAddress(c *config.Config, a address.Address, quote func(string) string) (text string, ok bool) {
	ok = true
	key := func(blocks []*config.Node, key string) string {
		switch {
		case config.Argument(blocks, "count") != nil:
			ok = ok && smallInteger.MatchString(key)
			return "[" + key + "]"
		case config.Argument(blocks, "for_each") != nil:
			ok = ok && key != ""
			return "[" + quote(key) + "]"
		}
		ok = ok && key == "" && len(blocks) > 0
		return ""
	}
	dirs := moduleDirs(c, a)
	for i, call := range a.Modules {
		text += "module." + call.Name + key(c.Blocks(dirs[i], "module", call.Name), call.Key) + "."
	}
	if a.Mode != address.Managed {
		text += string(a.Mode) + "."
	}
	text += a.Type + "." + a.Name + key(c.Blocks(dirs[len(a.Modules)], string(a.Mode), a.Type, a.Name), a.Key)
	return text, ok
}

// moduleDirs returns the directory of the root module, and of each module on the way to a resource.
func moduleDirs(c *config.Config, a address.Address) []string {
	dirs := []string{"."}
	var names []string
	for _, call := range a.Modules {
		names = append(names, call.Name)
		dir, _, _ := c.ModuleDir(names)
		dirs = append(dirs, dir)
	}
	return dirs
}
