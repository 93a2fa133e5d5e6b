package event

// Stored says how an attribute of a resource stands on the server. Its values
// may be secret: they are compared with a plan's, and never shown.
type Stored struct {
	Origin
	Address string
	// Path is as in an [Attribute], but has indexes if the source gives them.
	Path string
	How  Storage
	// Planned and Value are as a plan prints them. A collection is in no fixed form.
	Planned, Value string
	// Manager is the field manager that owns it, in a cluster.
	Manager string
}

// A Storage is what a [Stored] says of its attribute.
type Storage string

// The first three are what Terraform logs of a result that is not what it had planned.
const (
	Differs  Storage = "differs"   // it has Value, and not Planned
	Vanished Storage = "vanished"  // it is not there, or has fewer items
	Appeared Storage = "appeared"  // it is there unplanned, or has more items
	AsBefore Storage = "as-before" // the apply sent the plan's value, and the old one was read back
	Managed  Storage = "managed"   // it has another Manager than Terraform
)
