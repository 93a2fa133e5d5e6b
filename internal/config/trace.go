package config

import (
	"cmp"
	"slices"
	"strings"

	"github.com/hashicorp/hcl/v2"

	"github.com/tfgloss/tfgloss/internal/address"
)

// A tracer works out values together with their places. Unlike a scope, which
// goes through the whole configuration, it reads only what one resource refers to.
type tracer struct {
	*evaluation
	inputs map[string]Input
	// isSurvey says that values are wanted for a [Survey].
	isSurvey bool
}

// maxTraceDepth bounds the expressions that are being worked out, one within another.
const maxTraceDepth = maxNesting + 5*maxReferenceDepth

// spend reports whether the tracer may go on. When it may not, values are
// unknown. That loses no secret, so it is not among the limits that a report names.
func (t *tracer) spend(units int) bool { return t.steps.spend(units) }

func tooLarge(at Place) *Value { return unknown(at, "an expression too large to follow") }

// An instance is one instance of a module.
type instance struct {
	*tracer
	dir   string
	calls []string // the names of the module calls that lead here
	// call is the module block with its overrides, in the caller. The root module has none.
	call   []*Node
	caller site
	named  map[string]Member // by reference, such as "local.name"
}

// A site is where an expression stands.
type site struct {
	*instance
	file  *File
	names *binding
	// fixed is the place of all that is in a string of JSON.
	fixed Place
	// isPlain says that "${" in JSON is plain text, as in a default or an input.
	isPlain bool
}

// A binding is a name that an expression or a block gives, such as "each".
type binding struct {
	name   string
	member Member
	outer  *binding
}

func (s site) with(name string, m Member) site {
	s.names = &binding{name, m, s.names}
	return s
}

// withElement binds an object of the element's key and value.
func (s site) withElement(name string, element Member) site {
	at := element.Key.At
	value := lazy(literal(String, "value", at), element.Value)
	return s.with(name, given(nil, object(at, []Member{given(literal(String, "key", at), element.Key), value})))
}

func (s site) place(r hcl.Range) Place {
	if s.fixed.File != nil || s.file == nil {
		return s.fixed
	}
	return Place{File: s.file, Line: r.Start.Line, Byte: r.Start.Byte}
}

// attribute returns the value of an attribute, which may be in an override file.
func (s site) attribute(n *Node) *Value {
	s.file = n.File
	return s.value(n.Expr)
}

// A Resource is one instance of a resource.
type Resource struct {
	// Blocks are its block and then that block's overrides.
	Blocks []*Node
	// Body has its attributes. The nested blocks of one name are a list.
	Body *Value

	module *instance
}

// Resource returns the resource at an address, given the inputs in their order of precedence.
func (c *Config) Resource(a address.Address, inputs []Input) (*Resource, bool) {
	module := c.rootModule(inputs)
	for _, call := range a.Modules {
		blocks := c.Blocks(module.dir, "module", call.Name)
		if module = (site{instance: module}).choose(blocks, call.Key).enter(call.Name, blocks); module == nil {
			return nil, false
		}
	}
	blocks := c.Blocks(module.dir, string(a.Mode), a.Type, a.Name)
	if len(blocks) == 0 {
		return nil, false
	}
	return &Resource{Blocks: blocks, Body: site{instance: module}.choose(blocks, a.Key).body(blocks, metaArguments), module: module}, true
}

// Providers returns the body of each block that the root module has for a provider.
func (c *Config) Providers(name string, inputs []Input) (bodies []*Value) {
	for _, block := range c.Blocks(".", "provider", name) {
		bodies = append(bodies, site{instance: c.rootModule(inputs)}.body([]*Node{block}, nil))
	}
	return bodies
}

func (c *Config) rootModule(inputs []Input) *instance {
	t := &tracer{evaluation: c.newEvaluation(), inputs: map[string]Input{}}
	t.paying = &t.plainWork
	t.addFunctions()
	for _, input := range inputs {
		t.inputs[input.Variable] = input
	}
	return &instance{tracer: t, dir: ".", named: map[string]Member{}}
}

// choose binds "each" or "count" for the instance of a resource or a module call that has a key.
func (s site) choose(blocks []*Node, key string) site {
	keyAt := func(n *Node, kind Kind) *Value {
		if at := (Place{File: n.File, Line: n.Line}); key != "" {
			return &Value{Kind: kind, Text: key, At: at}
		}
		return unknown(Place{File: n.File, Line: n.Line}, "an instance that the error does not name")
	}
	if count := attribute(blocks, "count"); count != nil {
		index := keyAt(count, Number)
		return s.with("count", given(nil, object(index.At, []Member{given(literal(String, "index", index.At), index)})))
	}
	forEach := attribute(blocks, "for_each")
	if forEach == nil {
		return s
	}
	all := s.attribute(forEach).asSet()
	element, ok := all.Member(key)
	switch named := keyAt(forEach, String); {
	case ok:
	case key == "" && len(all.members) == 1:
		element = all.member(0)
	case all.Kind == Set && key != "":
		element = given(named, named.after(trail{secrecy: all.secrecy}))
	default:
		element = given(named, s.index(all, named, named.At))
	}
	return s.withElement("each", element)
}

// enter returns the module that a call at this site leads to, or nil.
func (s site) enter(name string, call []*Node) *instance {
	calls := append(slices.Clip(s.calls), name)
	dir, _, ok := s.config.ModuleDir(calls)
	if !ok || len(calls) > maxModuleDepth || !s.spend(stepsOfModule) {
		return nil
	}
	return &instance{tracer: s.tracer, dir: dir, calls: calls, call: call, caller: s, named: map[string]Member{}}
}

// body returns a block as an object. What an override has replaces all of that name.
func (s site) body(blocks []*Node, except []string) *Value {
	var members []Member
	for _, block := range blocks {
		byName := map[string][]*Node{}
		for _, child := range block.Children {
			byName[child.Name] = append(byName[child.Name], child)
		}
		for name, nodes := range byName {
			if !slices.Contains(except, name) && s.spend(1) {
				m := lazy(literal(String, name, Place{File: block.File, Line: nodes[0].Line}), func() *Value { return s.nested(nodes) })
				m.Node = nodes[0]
				members = append(members, m)
			}
		}
	}
	return object(Place{File: blocks[0].File, Line: blocks[0].Line}, members)
}

// nested returns the value of an attribute, or the list of the blocks that have one name.
func (s site) nested(nodes []*Node) *Value {
	if n := nodes[0]; n.Expr != nil && !slices.ContainsFunc(n.Children, func(c *Node) bool { return c.Dynamic != nil }) {
		return s.attribute(n)
	}
	var members []Member
	var rest *Value
	add := func(s site, n *Node) {
		members = append(members, lazy(&Value{}, func() *Value { return s.body([]*Node{n}, nil) }))
	}
	for _, n := range nodes {
		if n.Dynamic == nil || n.Dynamic.ForEach == nil {
			add(s, n)
			continue
		}
		s.file = n.File
		all := s.value(n.Dynamic.ForEach)
		if !all.IsCollection() || !s.spend(len(all.members)) {
			rest = all
			add(s.withElement(n.Dynamic.Iterator, given(all, all)), n)
			continue
		}
		for element := range all.Members() {
			add(s.withElement(n.Dynamic.Iterator, element), n)
		}
	}
	blocks := list(Place{File: nodes[0].File, Line: nodes[0].Line}, members)
	blocks.rest = rest
	return blocks
}

// SensitiveVariables returns a list of the sensitive variables of the resource's module and its callers.
func (r *Resource) SensitiveVariables() *Value {
	var values []*Value
	for m := r.module; m != nil; m = m.caller.instance {
		for _, block := range m.config.Blocks(m.dir, "variable") {
			if len(block.Labels) == 1 && isSensitive([]*Node{block}) {
				values = append(values, site{instance: m}.reference("var", block.Labels[0], Place{}))
			}
		}
	}
	return listOf(Place{}, values)
}

// Provider returns the body of the provider block that configures the resource, or nil.
func (r *Resource) Provider() *Value {
	name := cmp.Or(providerName(Argument(r.Blocks, "provider")), address.Provider(r.Blocks[0].Labels[0]))
	for m := r.module; m != nil; m = m.caller.instance {
		provider, alias, _ := strings.Cut(name, ".")
		blocks := slices.DeleteFunc(m.config.Blocks(m.dir, "provider", provider), func(block *Node) bool {
			return constant(Argument([]*Node{block}, "alias")) != alias
		})
		// In a called module, an empty one only stands for the caller's.
		if slices.ContainsFunc(blocks, func(block *Node) bool { return m.call == nil || len(block.Children) > min(len(alias), 1) }) {
			return site{instance: m}.body(blocks, nil)
		}
		if passed := Argument(m.call, "providers"); passed != nil {
			pairs, _ := hcl.ExprMap(passed)
			if i := slices.IndexFunc(pairs, func(p hcl.KeyValuePair) bool { return providerName(p.Key) == name }); i >= 0 {
				name = providerName(pairs[i].Value)
			}
		}
	}
	return nil
}

// MayRunRemotely reports whether the configuration's backend can run Terraform on another machine.
func (r *Resource) MayRunRemotely() bool { return r.module.config.MayRunRemotely() }

// MayRunRemotely reports whether the backend can run Terraform on another machine.
func (c *Config) MayRunRemotely() bool {
	isRemote := func(n *Node) bool {
		return n.Name == "cloud" || n.Name == "backend" && (slices.Contains(n.Labels, "remote") || attribute([]*Node{n}, "remote") != nil)
	}
	return slices.ContainsFunc(c.Blocks(".", "terraform"), func(block *Node) bool { return slices.ContainsFunc(block.Children, isRemote) })
}

// providerName reads a reference such as google.eu.
func providerName(expr hcl.Expression) string {
	if expr == nil {
		return ""
	}
	reference, _ := hcl.AbsTraversalForExpr(expr)
	return strings.Join(stepNames(reference), ".")
}
