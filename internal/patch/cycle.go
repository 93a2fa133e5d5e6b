package patch

import (
	"slices"
	"strings"

	"github.com/hashicorp/hcl/v2"

	"github.com/tfgloss/tfgloss/internal/address"
	"github.com/tfgloss/tfgloss/internal/config"
)

// referred returns the name of what a reference is to, such as local.a, google_project.a or data.google_project.a.
func referred(reference hcl.Traversal) string {
	names, length := []string{reference.RootName()}, 2
	if names[0] == "data" || names[0] == "ephemeral" {
		length = 3
	}
	for _, part := range reference {
		if attribute, ok := part.(hcl.TraverseAttr); ok && len(names) < length {
			names = append(names, attribute.Name)
		}
	}
	return strings.Join(names, ".")
}

// isNeededBy reports whether something in a module on the way to the resource may depend on it.
// It goes by references alone, as Terraform does, and takes a module call as a whole.
func (e *editor) isNeededBy(depth int, name string) bool {
	type item struct {
		depth int // of its module
		name  string
	}
	a := e.request.address
	dirs := moduleDirs(e.config, a)
	seen := []item{{depth, name}}
	for i := 0; i < len(seen); i++ { // seen grows
		at := seen[i]
		if at == (item{len(a.Modules), a.Type + "." + a.Name}) || at.depth < len(a.Modules) && at.name == "module."+a.Modules[at.depth].Name {
			return true
		}
		nodes := declarations(e.config, dirs[at.depth], at.name)
		if variable, ok := strings.CutPrefix(at.name, "var."); ok && at.depth > 0 {
			at.depth--
			nodes = children(e.config.Blocks(dirs[at.depth], "module", a.Modules[at.depth].Name), variable)
		}
		for _, name := range references(nodes) {
			if next := (item{at.depth, name}); !slices.Contains(seen, next) {
				seen = append(seen, next)
			}
		}
	}
	return false
}

// declarations returns the blocks or the local that a name stands for. A resource comes with its provider.
func declarations(c *config.Config, dir, name string) []*config.Node {
	names := strings.Split(name, ".")
	switch {
	case len(names) < 2:
		return nil
	case names[0] == "local":
		return children(c.Blocks(dir, "locals"), names[1])
	case names[0] == "module", names[0] == "data", names[0] == "ephemeral":
		return c.Blocks(dir, names[0], names[1:]...)
	}
	blocks := c.Blocks(dir, "resource", names...)
	provider, alias := address.Provider(names[0]), ""
	if expr := config.Argument(blocks, "provider"); expr != nil && len(expr.Variables()) > 0 {
		provider, alias, _ = strings.Cut(referred(expr.Variables()[0]), ".")
	}
	for _, block := range c.Blocks(dir, "provider", provider) {
		if hasAlias := len(children([]*config.Node{block}, "alias")) > 0; hasAlias == (alias != "") {
			blocks = append(blocks, block)
		}
	}
	return blocks
}

func children(blocks []*config.Node, name string) (found []*config.Node) {
	for _, block := range blocks {
		for _, child := range block.Children {
			if child.Name == name {
				found = append(found, child)
			}
		}
	}
	return found
}

func references(nodes []*config.Node) (names []string) {
	for _, n := range nodes {
		exprs := []hcl.Expression{n.Expr}
		if n.Dynamic != nil {
			exprs = append(exprs, n.Dynamic.ForEach)
		}
		for _, expr := range exprs {
			if expr != nil {
				for _, reference := range expr.Variables() {
					names = append(names, referred(reference))
				}
			}
		}
		if n.Expr == nil {
			names = append(names, references(n.Children)...)
		}
	}
	return names
}
