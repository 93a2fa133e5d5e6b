package rules

import (
	"cmp"
	"encoding/json"
	"fmt"
	"reflect"
	"strings"
	"sync"

	"cel.dev/cel-go/cel"
	"cel.dev/cel-go/common/ast"
	"cel.dev/cel-go/common/types"
	"cel.dev/cel-go/common/types/ref"
	"cel.dev/cel-go/ext"
	"cel.dev/cel-go/interpreter"
	"github.com/hashicorp/go-version"

	"github.com/tfgloss/tfgloss/internal/analyze"
	"github.com/tfgloss/tfgloss/internal/drift"
)

// maxCost stops an expression that loops over a huge body.
const maxCost = 1_000_000

// An Expression is CEL, compiled when first needed.
type Expression struct {
	Located

	once    sync.Once
	program cel.Program
	checked *ast.AST
	err     error
}

var celEnvironment = sync.OnceValues(func() (*cel.Env, error) {
	stringMap := cel.MapType(cel.StringType, cel.StringType)
	return cel.NewEnv(
		cel.OptionalTypes(), ext.Strings(), ext.Lists(), ext.Bindings(), ext.TwoVarComprehensions(),
		cel.CrossTypeNumericComparisons(true),
		cel.Variable("vars", stringMap),
		cel.Variable("tables", cel.MapType(cel.StringType, stringMap)),
		ext.NativeTypes(ext.ParseStructTags(true), reflect.TypeFor[analyze.Facts]()),
		cel.Variable("facts", cel.ObjectType("analyze.Facts")),
		cel.Variable("request", cel.DynType),
		cel.Variable("response", cel.DynType),
		cel.Variable("last", cel.DynType),
		cel.Variable("plan", cel.ListType(cel.StringType)),
		cel.Variable("provider_version", cel.StringType),
		providerTest("provider_below", (*version.Version).LessThan),
		providerTest("provider_from", (*version.Version).GreaterThanOrEqual),
		cel.Function("quantity", cel.Overload("quantity", []*cel.Type{cel.StringType}, cel.StringType, cel.UnaryBinding(func(text ref.Val) ref.Val {
			return types.String(drift.CanonicalQuantity(string(text.(types.String))))
		}))),
	)
})

// providerTest declares name(bound), which compares the provider's version with bound.
func providerTest(name string, compare func(have, bound *version.Version) bool) cel.EnvOption {
	test := func(have, bound ref.Val) ref.Val {
		haveVersion, haveErr := version.NewVersion(string(have.(types.String)))
		boundVersion, boundErr := version.NewVersion(string(bound.(types.String)))
		return types.Bool(haveErr == nil && boundErr == nil && compare(haveVersion, boundVersion))
	}
	// A function cannot see variables, so a macro passes the version in.
	expand := func(f cel.MacroExprFactory, _ ast.Expr, args []ast.Expr) (ast.Expr, *cel.Error) { //nolint:unparam // cel sets the signature
		return f.NewCall(name, f.NewIdent("provider_version"), args[0]), nil
	}
	return func(env *cel.Env) (*cel.Env, error) {
		overload := cel.Overload(name, []*cel.Type{cel.StringType, cel.StringType}, cel.BoolType, cel.BinaryBinding(test))
		env, err := cel.Function(name, overload)(env)
		if err != nil {
			return nil, err
		}
		return cel.Macros(cel.GlobalMacro(name, 1, expand))(env)
	}
}

func (e *Expression) compile() error {
	e.once.Do(func() {
		env, err := celEnvironment()
		if err != nil {
			e.err = err
			return
		}
		checked, issues := env.Compile(e.Text)
		if issues.Err() != nil {
			e.err = fmt.Errorf("bad expression: %s", issues.Errors()[0].Message)
			return
		}
		e.checked = checked.NativeRep()
		e.program, e.err = env.Program(checked, cel.CostLimit(maxCost), cel.OptimizeRegex(interpreter.MatchesRegexOptimization))
	})
	return e.err
}

// checkCondition is compile for an expression that must be true or false.
func (e *Expression) checkCondition() error {
	if err := e.compile(); err != nil {
		return err
	}
	if result := e.checked.GetType(e.checked.Expr().ID()); !result.IsAssignableType(cel.BoolType) {
		return fmt.Errorf("when wants true or false, and this gives %s", result)
	}
	return nil
}

// bodies parses a subject's JSON when an expression first asks for it. CEL
// takes values of any shape, hence the any.
type bodies struct {
	request, response, last func() any
	facts                   *analyze.Facts
}

func newBodies(subject *Subject) *bodies {
	parse := func(body []byte) func() any {
		return sync.OnceValue(func() any {
			var value any
			if json.Unmarshal(body, &value) != nil {
				return map[string]any{}
			}
			return value
		})
	}
	return &bodies{parse(subject.Request), parse(subject.Response), parse(subject.Last), cmp.Or(subject.Facts, &analyze.Facts{})}
}

// evaluate returns nil when the expression fails, as on a field that is missing.
func (known *evidence) evaluate(e *Expression) ref.Val {
	if e.compile() != nil {
		return nil
	}
	value, _, err := e.program.Eval(map[string]any{
		"vars": known.values, "tables": known.tables, "provider_version": known.values["provider_version"], "facts": known.bodies.facts,
		"request": known.bodies.request, "response": known.bodies.response, "last": known.bodies.last, "plan": func() any { return known.plan() },
	})
	if err != nil {
		return nil
	}
	return value
}

// holds reports whether e is true. A missing expression holds.
func (known *evidence) holds(e *Expression) bool { return e == nil || known.evaluate(e) == types.True }

// compute returns e's value as text, or "".
func (known *evidence) compute(e *Expression) string {
	value := known.evaluate(e)
	if value == nil || value == types.NullValue {
		return ""
	}
	if text, ok := value.ConvertToType(types.StringType).(types.String); ok {
		return string(text)
	}
	if list, err := value.ConvertToNative(reflect.TypeFor[[]string]()); err == nil {
		return strings.Join(list.([]string), ", ")
	}
	return ""
}
