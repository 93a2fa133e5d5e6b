package event

// Values holds what Terraform knows of a resource, with the values that it
// would not print. They come from a plan in JSON, a saved plan, a state or the
// configuration. Only the redactor may read them.
type Values struct {
	Origin
	// Address and ResourceType are empty for variables and outputs.
	Address, ResourceType string
	// Prior says that these are a state's values, which the run may change.
	Prior bool
	// Partial says that values may be missing or wrong, as when a limit was reached.
	Partial bool
	Leaves  []Leaf
}

// A Leaf is a string, a number or a bool within an attribute.
type Leaf struct {
	Path    []string // the names of blocks, attributes and keys, without list indexes
	Text    string
	Unknown bool // it is not known before the apply, or could not be worked out
	Secrecy Secrecy
}

// A Secrecy says whether Terraform prints a value as (sensitive value), and why.
type Secrecy int

// The secrecies, the weakest first.
const (
	// Clear is a value that Terraform prints.
	Clear Secrecy = iota
	// Enclosed is a value in a block or a map that Terraform hides whole. One
	// secret is enough for that, so the value may well be a plain setting.
	Enclosed
	// Marked is the value of an attribute that Terraform hides.
	Marked
	// Declared is a secret in itself, such as the value of a sensitive variable.
	Declared
)

// OfMember returns the secrecy that a block or a map passes on to its members.
func (s Secrecy) OfMember() Secrecy {
	if s == Marked {
		return Enclosed
	}
	return s
}
