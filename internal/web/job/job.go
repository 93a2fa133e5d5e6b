// Package job holds the values that pass between the page's worker and package web. It imports
// no stage, so that the code for browsers can be vetted and linted without compiling those again.
package job

import (
	"errors"
	"io"
	"time"
)

// A File is one that the user has given. Its content is read only when needed.
type File struct {
	// Path has slashes, and begins with the name of what was dropped: the file itself, or a folder.
	Path    string
	Size    int64
	ModTime time.Time
	Content io.ReaderAt
}

// A Request is what the user has given and chosen.
type Request struct {
	Files []File
	Drift bool
	// Configuration is one of a Result's Configurations, or NoConfiguration. If empty, the files decide.
	Configuration string
	ToolVersion   string
	// Progress, if not nil, is told how many bytes have been read. It may start again from 0.
	Progress func(read, total int64)
}

// A Result is a diagnosis in each format.
type Result struct {
	// Outputs holds each file by its name. It has no patch if none is on offer.
	Outputs map[string][]byte
	// Configurations are the folders of the root modules among the files.
	Configurations []string
	// Configuration is the one that the findings and the patch point into, or NoConfiguration.
	Configuration string
	// Tickets is how many the outputs hold, if several.
	Tickets int
}

// NoConfiguration is the choice of none.
const NoConfiguration = "/"

// ErrTooLarge is wrapped by the errors for the page's limits.
var ErrTooLarge = errors.New("too large for a browser")
