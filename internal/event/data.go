package event

// Data is the standing of text that reports no error and may hold secrets, such as
// the objects that kubectl printed. It is read for those secrets, and never kept or shown.
const Data Standing = "data"
