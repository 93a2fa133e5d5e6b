package event

// Values holds what Terraform knows of a resource, with the values that it
// would not print. They come from a plan in JSON, a saved plan, a state or the
// configuration. Only the redactor may read them.
type Values struct {
	Origin
	// Address and ResourceType are empty for variables and outputs.
	Address, ResourceType string
	// Prior says that these are a state's values, which the run may change.
	Prior  bool
	Leaves []Leaf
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
	// Marked is a value in a place that Terraform hides. It may hide a whole
	// block for one secret, so the value may be a name that it prints elsewhere.
	Marked
	// Declared is a secret in itself, such as the value of a sensitive variable.
	Declared
)
