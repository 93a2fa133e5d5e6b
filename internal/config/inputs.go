package config

import (
	"slices"
	"strings"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"
	hcljson "github.com/hashicorp/hcl/v2/json"
	"github.com/zclconf/go-cty/cty"

	"github.com/tfgloss/tfgloss/internal/event"
)

// An Input gives a value to a variable of the root module. Of several for one
// variable, the last counts.
type Input struct {
	Variable string
	// Expr has the range of the value, when that is in a file.
	Expr hcl.Expression
	// File holds the value. Without one, From says what gives it, such as "-var region".
	File *File
	From string
	// InDoubt says that the variable may have had another value, since the command is
	// not known. With no Expr, it says so of the variable's default.
	InDoubt bool
}

// Gives reports whether an input has the value of another, whatever their types. With no
// Expr, an input stands for the variable's default.
func (c *Config) Gives(input, other Input) bool {
	if input.Expr == nil {
		input.Expr = Argument(c.Blocks(".", "variable", input.Variable), "default")
	}
	var texts [2][]string
	for i, expr := range []hcl.Expression{input.Expr, other.Expr} {
		value, work := constantValue(expr), budget{maxWork}
		if !work.spendOn(value, 0) {
			return false
		}
		for _, leaf := range appendLeaves(nil, nil, value, event.Clear) {
			texts[i] = append(texts[i], strings.Join(append(leaf.Path, leaf.Text), "\x00"))
		}
		slices.Sort(texts[i])
	}
	return input.Expr != nil && slices.Equal(texts[0], texts[1])
}

// TextInput reads NAME=VALUE, as -var and TF_VAR_ give it. The value is HCL
// only if the variable's type is a collection.
func (c *Config) TextInput(assignment string) Input {
	name, value, _ := strings.Cut(assignment, "=")
	if declared := Argument(c.Blocks(".", "variable", name), "type"); declared != nil && !slices.Contains([]string{"string", "number", "bool"}, hcl.ExprAsKeyword(declared)) {
		if c.mayParse("the value of "+name, []byte(value), hclsyntax.LexExpression) {
			if expr, diags := hclsyntax.ParseExpression([]byte(value), "", hcl.InitialPos); !diags.HasErrors() {
				meter(expr)
				return Input{Variable: name, Expr: expr}
			}
		}
	}
	return Input{Variable: name, Expr: hcl.StaticExpr(cty.StringVal(value), hcl.Range{})}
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

func (c *Config) readInputs(name string) []Input {
	source, ok := c.readSource(name)
	if !ok {
		return nil
	}
	return c.parseInputs(name, source)
}

func (c *Config) parseInputs(name string, source []byte) (inputs []Input) {
	var file *hcl.File
	var diags hcl.Diagnostics
	if strings.HasSuffix(name, ".json") {
		file, diags = hcljson.Parse(source, name)
	} else {
		file, diags = hclsyntax.ParseConfig(source, name, hcl.InitialPos)
	}
	attributes, _ := file.Body.JustAttributes()
	f := &File{Path: c.relative(name), Source: source, config: c}
	for variable, attribute := range attributes {
		if native, ok := attribute.Expr.(hclsyntax.Expression); ok {
			meter(native)
		}
		input := Input{Variable: variable, Expr: attribute.Expr, From: f.Path}
		if !diags.HasErrors() {
			input.File, input.From = f, ""
			f.Assignments = append(f.Assignments, f.value(variable, attribute.NameRange, attribute.Expr))
		}
		inputs = append(inputs, input)
	}
	return inputs
}

// AutomaticVarFiles returns the variable files that Terraform reads unasked, in its order.
func (c *Config) AutomaticVarFiles() []string {
	auto := slices.Concat(c.Glob("*.auto.tfvars"), c.Glob("*.auto.tfvars.json"))
	slices.Sort(auto)
	return append([]string{"terraform.tfvars", "terraform.tfvars.json"}, auto...)
}
