package config

import (
	"slices"
	"strings"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"
	hcljson "github.com/hashicorp/hcl/v2/json"
	"github.com/zclconf/go-cty/cty"
)

// An Input gives a value to a variable of the root module. Of several for one
// variable, the last counts.
type Input struct {
	Variable string
	// Expr has the range of the value, when that is in a file.
	Expr hcl.Expression
}

// TextInput reads NAME=VALUE, as -var and TF_VAR_ give it. The value is HCL
// only if the variable's type is a collection.
func (c *Config) TextInput(assignment string) Input {
	name, value, _ := strings.Cut(assignment, "=")
	if declared := Argument(c.Blocks(".", "variable", name), "type"); declared != nil && !slices.Contains([]string{"string", "number", "bool"}, hcl.ExprAsKeyword(declared)) {
		if c.mayParse("the value of "+name, []byte(value), hclsyntax.LexExpression) {
			if expr, diags := hclsyntax.ParseExpression([]byte(value), "", hcl.InitialPos); !diags.HasErrors() {
				meter(expr)
				return Input{name, expr}
			}
		}
	}
	return Input{name, hcl.StaticExpr(cty.StringVal(value), hcl.Range{})}
}

// FileInputs reads variable files. From a broken one it takes what it can,
// since the error about it may quote a secret.
func (c *Config) FileInputs(names ...string) (inputs []Input) {
	c.mu.Lock()
	defer c.mu.Unlock()
	for _, name := range names {
		if _, done := c.inputs[name]; !done {
			c.inputs[name] = c.readInputs(name)
		}
		inputs = append(inputs, c.inputs[name]...)
	}
	return inputs
}

func (c *Config) readInputs(name string) (inputs []Input) {
	source, ok := c.readSource(name)
	if !ok {
		return nil
	}
	var file *hcl.File
	if strings.HasSuffix(name, ".json") {
		file, _ = hcljson.Parse(source, name)
	} else {
		file, _ = hclsyntax.ParseConfig(source, name, hcl.InitialPos)
	}
	attributes, _ := file.Body.JustAttributes()
	for variable, attribute := range attributes {
		if native, ok := attribute.Expr.(hclsyntax.Expression); ok {
			meter(native)
		}
		inputs = append(inputs, Input{variable, attribute.Expr})
	}
	return inputs
}

// AutomaticVarFiles returns the variable files that Terraform reads unasked, in its order.
func (c *Config) AutomaticVarFiles() []string {
	auto := slices.Concat(c.Glob("*.auto.tfvars"), c.Glob("*.auto.tfvars.json"))
	slices.Sort(auto)
	return append([]string{"terraform.tfvars", "terraform.tfvars.json"}, auto...)
}
