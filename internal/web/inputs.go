package web

import (
	"errors"
	"fmt"
	"strings"

	"github.com/tfgloss/tfgloss/internal/input"
	"github.com/tfgloss/tfgloss/internal/web/job"
)

// The limits of what is given at once. Hidden files do not count.
const (
	MaxBytes = 250_000_000 // of text, unpacked
	MaxFiles = 20_000
)

var (
	errBytes = fmt.Errorf("%w: it holds over %d MB of text, unpacked", job.ErrTooLarge, MaxBytes/1_000_000)
	errFiles = fmt.Errorf("%w: it holds over %d files", job.ErrTooLarge, MaxFiles)
)

func listInputs(files []job.File) ([]input.Input, error) {
	visible := 0
	for _, file := range files {
		if !strings.Contains("/"+file.Path, "/.") {
			visible++
		}
	}
	if visible > MaxFiles { // and the page has listed no further
		return nil, errFiles
	}
	tree, err := newTree(files)
	if err != nil {
		return nil, err
	}
	inputs, err := input.ExpandFS(tree, tree.dropped())
	switch {
	case errors.Is(err, input.ErrExpansion):
		return nil, errBytes
	case err != nil:
		return nil, err
	case len(inputs) == 0:
		return nil, errors.New("there is no log or configuration among the files")
	case len(inputs) > MaxFiles:
		return nil, errFiles
	}
	room := int64(MaxBytes)
	for _, in := range inputs {
		if in.Named && in.Size > room { // whatever it holds
			return nil, errBytes
		}
		if room -= in.UnpackedSize(room); room < 0 {
			return nil, errBytes
		}
	}
	return inputs, nil
}
