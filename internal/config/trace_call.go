package config

import (
	"cmp"
	"io/fs"
	"maps"
	"math/big"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/hashicorp/hcl/v2/hclsyntax"
	"github.com/zclconf/go-cty/cty"
	"github.com/zclconf/go-cty/cty/convert"
	"github.com/zclconf/go-cty/cty/function"
	"github.com/zclconf/go-cty/cty/function/stdlib"
)

// addFunctions adds the functions that commonly choose among values, or give for_each its keys.
func (t *tracer) addFunctions() {
	maps.Copy(t.functions, map[string]function.Function{
		"coalescelist": stdlib.CoalesceListFunc, "contains": stdlib.ContainsFunc, "distinct": guarded(stdlib.DistinctFunc, t.mayPair),
		"max": stdlib.MaxFunc, "min": stdlib.MinFunc, "range": stdlib.RangeFunc, "reverse": stdlib.ReverseListFunc,
		"setproduct": guarded(stdlib.SetProductFunc, t.mayPair), "setsubtract": stdlib.SetSubtractFunc, "setunion": stdlib.SetUnionFunc,
		"tobool":   stdlib.MakeToFunc(cty.Bool),
		"basename": stringFunction(func(name string) (string, error) { return path.Base(name), nil }),
	})
}

// mayPair pays for taking each item of a list with each of the next, or of itself.
func (t *tracer) mayPair(lists []cty.Value) bool {
	pairs := 1
	for i := range max(len(lists), 2) {
		list := lists[min(i, len(lists)-1)]
		if !list.CanIterateElements() {
			return false
		}
		pairs = min(pairs*list.LengthInt(), maxWork+1)
	}
	return t.paying.spend(pairs * len(lists))
}

func (s site) call(e *hclsyntax.FunctionCallExpr, at Place) *Value {
	var args []*Value
	for _, arg := range e.Args {
		args = append(args, s.value(arg))
		if last := args[len(args)-1]; e.Name == "try" && !last.isError {
			return last
		}
	}
	if n := len(args) - 1; e.ExpandFinal && n >= 0 {
		if !args[n].IsCollection() || !s.spend(len(args[n].members)) {
			return args[n].obstacle(at)
		}
		args = append(args[:n:n], args[n].items()...)
	}
	if i := slices.IndexFunc(args, func(arg *Value) bool { return arg.isError }); i >= 0 {
		if e.Name == "can" {
			return &Value{Kind: Bool, Text: "false", At: at}
		}
		return args[i]
	}
	for _, arg := range args {
		if !s.spend(len(arg.members) + len(arg.Text)/bytesPerUnit) {
			return tooLarge(at)
		}
	}
	if len(args) > 0 {
		for _, keepingPlaces := range []func(string, []*Value, Place) *Value{s.pick, s.rearrange, s.textFunction} {
			if v := keepingPlaces(e.Name, args, at); v != nil {
				return v
			}
		}
	}
	if f, ok := s.functions[e.Name]; ok {
		return s.compute(f, e.Name, args, at)
	}
	v := unknown(at, e.Name+"()")
	if e.Name == "pathexpand" && len(args) == 1 {
		v.unexpanded = args[0]
	}
	return v.after(trail{secrecy: s.strictest(args)})
}

// pick applies the functions that return one of their arguments, or a member of it. For any other it returns nil.
func (s site) pick(name string, args []*Value, at Place) *Value {
	switch first := args[0]; {
	case name == "sensitive":
		return first.after(trail{secrecy: Sensitive})
	case name == "nonsensitive", name == "tomap": // its line may still hold a secret
		return first
	case name == "can" && first.Kind != Unknown:
		return &Value{Kind: Bool, Text: "true", At: at}
	case name == "length" && first.IsCollection() && first.rest == nil:
		return (&Value{Kind: Number, Text: strconv.Itoa(len(first.members)), At: at}).after(trail{secrecy: first.secrecy})
	case name == "length" && first.IsKnown():
		return (&Value{Kind: Number, Text: strconv.Itoa(len([]rune(first.Text))), At: at}).after(trail{secrecy: first.Secrecy()})
	case name == "can", name == "length":
		return first.obstacle(at)
	case name == "coalesce":
		if i := slices.IndexFunc(args, func(v *Value) bool { return v.Kind != Null && (v.Kind != String || v.Text != "") }); i >= 0 {
			return args[i]
		}
		return failure(at)
	case name == "lookup" && len(args) > 1:
		if found := s.index(first, args[1], at); !found.isError || len(args) == 2 {
			return found
		}
		return args[2]
	case name == "element" && len(args) == 2:
		if i, err := strconv.Atoi(args[1].Text); err == nil && i >= 0 && len(first.members) > 0 {
			return first.member(i % len(first.members)).Value()
		}
		return s.index(first, args[1], at)
	case name == "one" && first.IsCollection() && len(first.members) == 0:
		return &Value{Kind: Null, At: at}
	case name == "one" && first.IsCollection():
		return first.member(0).Value()
	case name == "one", name == "toset", name == "tolist":
		if first.Kind == Unknown {
			return first
		}
	}
	return nil
}

// rearrange applies the functions that make a collection of the members of others. For any other it returns nil.
func (s site) rearrange(name string, args []*Value, at Place) *Value {
	var members []Member
	var rest *Value
	for _, arg := range args {
		if rest = cmp.Or(arg.rest, rest); arg.Kind == Unknown {
			rest = arg
		}
		members = slices.AppendSeq(members, arg.Members())
	}
	switch {
	case name == "merge":
		merged := object(at, members)
		merged.rest = rest
		return merged
	case rest != nil || !args[0].IsCollection():
	case name == "toset":
		return args[0].asSet()
	case name == "concat", name == "values", name == "tolist":
		return list(at, members)
	case name == "keys":
		for i, m := range members {
			members[i] = given(nil, m.Key)
		}
		return list(at, members)
	case name == "flatten":
		return s.flatten(members, at)
	}
	return nil
}

func (s site) flatten(members []Member, at Place) *Value {
	var flat []Member
	for slices.Reverse(members); len(members) > 0; { // a stack, with the next on top
		m := members[len(members)-1]
		members = members[:len(members)-1]
		switch item := m.Value(); {
		case !s.spend(1 + len(item.members)):
			return tooLarge(at)
		case item.Kind == Unknown: // it may be a list of any length
			return item.obstacle(at)
		case item.Kind == List || item.Kind == Set:
			for i := range slices.Backward(item.members) {
				members = append(members, item.member(i))
			}
		default:
			flat = append(flat, m)
		}
	}
	return list(at, flat)
}

// fileset returns the files under a directory that match a pattern, which may have one "**".
func (s site) fileset(dir, pattern string, at Place) *Value {
	if strings.Contains(pattern, "{") || strings.Count(pattern, "**") > 1 {
		return unknown(at, "fileset()")
	}
	root := s.config.resolve(dir)
	var names []*Value
	_ = fs.WalkDir(s.config.fsys, root, func(name string, entry fs.DirEntry, _ error) error { // an unreadable directory has no files
		name = strings.TrimPrefix(name, root+"/")
		switch {
		case !s.spend(stepsOfModule):
			return fs.SkipAll
		case name == root: // it has no entry if it is missing
		case entry.IsDir() && !strings.Contains(pattern, "**") && strings.Count(name, "/") >= strings.Count(pattern, "/"):
			return fs.SkipDir
		case !entry.IsDir() && matchesGlob(pattern, name):
			names = append(names, &Value{Kind: String, Text: name, At: at})
		}
		return nil
	})
	return listOf(at, names).asSet()
}

func matchesGlob(pattern, name string) bool {
	pattern = path.Clean(pattern)
	folders := strings.Repeat("*/", max(strings.Count(name, "/")-strings.Count(strings.Replace(pattern, "**/", "", 1), "/"), 0))
	ok, _ := path.Match(strings.NewReplacer("**/", folders, "**", folders+"*").Replace(pattern), name)
	return ok
}

// compute calls a function or an operator on values that are known in full.
// Where it returns a collection, a text that was in one argument alone keeps its place.
func (s site) compute(f function.Function, name string, args []*Value, at Place) *Value {
	c := conversion{tracer: s.tracer, origins: map[string]*Value{}}
	plain := make([]cty.Value, len(args))
	for i, arg := range args {
		plain[i] = c.plain(arg, 0)
		parameter := f.VarParam()
		if i < len(f.Params()) {
			parameter = &f.Params()[i]
		}
		if c.obstacle == nil && parameter != nil && s.paying.spendOn(plain[i], 0) {
			if converted, err := convert.Convert(plain[i], parameter.Type); err == nil {
				plain[i] = converted
			}
		}
	}
	var v *Value
	if c.obstacle != nil {
		v = c.obstacle.obstacle(at)
	} else if s.paying.isSpent() {
		v = tooLarge(at)
	} else if result, err := f.Call(plain); err == nil {
		v = s.constant(result, at, c.origins)
		v.IsLiteral = false
	} else if v = unknown(at, ""); name != "" { // Terraform's function may take more than this one
		v.By = name + "()"
	}
	if (name == "jsonencode" || name == "yamlencode") && len(args) == 1 {
		v.Kind, v.encoded = String, args[0]
	}
	if v.IsCollection() {
		return v.after(trail{secrecy: c.secrecy})
	}
	v.computed(args...).ofParts = c.secrecy
	return v
}

// A conversion turns Values into cty's, and notes what that loses.
type conversion struct {
	*tracer
	obstacle *Value
	secrecy  Secrecy
	origins  map[string]*Value // by text; nil for one that stands in several places
}

func (c *conversion) plain(v *Value, depth int) cty.Value {
	c.secrecy = max(c.secrecy, v.Secrecy())
	switch {
	case !c.spend(1+len(v.Text)/bytesPerUnit) || depth > maxNesting || hugeNumber.MatchString(v.Text):
		c.obstacle = tooLarge(v.At)
	case v.rest != nil:
		c.obstacle = v.rest
	case v.Kind == Null:
		return cty.NullVal(cty.DynamicPseudoType)
	case v.IsCollection():
		return c.collection(v, depth)
	case !v.IsKnown():
		c.obstacle = v
	default:
		if other, seen := c.origins[v.Text]; !seen {
			c.origins[v.Text] = v
		} else if other != nil && other.At != v.At {
			c.origins[v.Text] = nil
		}
		if scalar, err := convert.Convert(cty.StringVal(v.Text), scalarTypes[v.Kind]); err == nil {
			return scalar
		}
		return cty.StringVal(v.Text)
	}
	return cty.DynamicVal
}

// hugeNumber is short as a text, but takes minutes to compute with.
var hugeNumber = regexp.MustCompile(`^[-+]?[\d.]+[eEpP][-+]?\d{4,}$`)

func isModest(number *big.Float) bool {
	const maxBits = 1024
	return max(number.MantExp(nil), -number.MantExp(nil)) <= maxBits
}

var scalarTypes = map[Kind]cty.Type{String: cty.String, Number: cty.Number, Bool: cty.Bool}

func (c *conversion) collection(v *Value, depth int) cty.Value {
	var items []cty.Value
	attributes := map[string]cty.Value{}
	for m := range v.Members() {
		if c.steps.isSpent() {
			c.obstacle = tooLarge(v.At)
			return cty.DynamicVal
		}
		if member := c.plain(m.Value(), depth+1); v.Kind == Object {
			attributes[m.Key.Text] = member
		} else {
			items = append(items, member)
		}
	}
	if v.Kind == Object {
		return cty.ObjectVal(attributes)
	}
	return cty.TupleVal(items)
}

// strictest returns the strictest secrecy within values.
func (t *tracer) strictest(values []*Value) Secrecy {
	c := conversion{tracer: t, origins: map[string]*Value{}}
	for _, v := range values {
		c.plain(v, 0)
	}
	return c.secrecy
}

// constant returns a value that is written or computed at one place. Within a collection, a text has its origin's.
func (s site) constant(value cty.Value, at Place, origins map[string]*Value) *Value {
	if value == cty.NilVal || !value.IsKnown() {
		return unknown(at, "")
	}
	if !s.paying.spendOn(value, 0) || value.Type() == cty.Number && !value.IsNull() && !isModest(value.AsBigFloat()) {
		return tooLarge(at)
	}
	for kind, scalar := range scalarTypes {
		if value.Type() == scalar && !value.IsNull() {
			return literal(kind, text(value), at)
		}
	}
	if value.IsNull() || !value.CanIterateElements() {
		return literal(Null, "", at)
	}
	var members []Member
	for key, element := range value.Elements() {
		members = append(members, lazy(literal(String, text(key), at), func() *Value {
			if origin := origins[text(element)]; origin != nil && element.Type().IsPrimitiveType() {
				return origin
			}
			return s.constant(element, at, origins)
		}))
	}
	switch kind := value.Type(); {
	case kind.IsObjectType() || kind.IsMapType():
		return object(at, members)
	case kind.IsSetType():
		return list(at, members).asSet()
	}
	return list(at, members)
}
