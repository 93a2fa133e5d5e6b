// Package report writes findings for people and for programs, one file per
// format. Findings arrive redacted, but their text still comes from logs, so
// each format keeps it from acting as markup, as a terminal escape or as a CI
// workflow command.
package report

import (
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/muesli/termenv"
	"golang.org/x/term"

	"github.com/tfgloss/tfgloss/internal/finding"
)

// A Format is a way to write a report.
type Format string

// The formats.
const (
	Text     Format = "text"
	JSON     Format = "json"
	Markdown Format = "markdown"
	HTML     Format = "html"
	SARIF    Format = "sarif"
	Patch    Format = "patch"
	Reply    Format = "reply"
)

// FormatOf returns the format that a file's extension asks for.
func FormatOf(path string) (Format, error) {
	lower := strings.ToLower(path)
	if strings.HasSuffix(lower, ".sarif.json") {
		return SARIF, nil
	}
	switch filepath.Ext(lower) {
	case ".txt", ".text", ".log":
		return Text, nil
	case ".json":
		return JSON, nil
	case ".md", ".markdown":
		return Markdown, nil
	case ".html", ".htm":
		return HTML, nil
	case ".sarif":
		return SARIF, nil
	case ".patch", ".diff":
		return Patch, nil
	}
	return "", fmt.Errorf("cannot tell the format of the report %q: end its name in .txt, .json, .md, .html, .sarif or .patch", path)
}

const (
	defaultWidth = 80
	minWidth     = 40
	maxWidth     = 160
	maxProse     = 110 // longer lines of prose are hard to read
)

// Options adjust a report.
type Options struct {
	Width       int    // of text, in columns; 0 means 80
	Color       bool   // whether text has colours
	ToolVersion string // tfgloss's own, for the formats that record it
	Live        bool   // the evidence was in streams that nobody can open again, so text does not cite it
}

// OptionsFor returns the width and colours that suit w and the environment.
func OptionsFor(w io.Writer) Options {
	o := Options{Width: defaultWidth}
	if columns, err := strconv.Atoi(os.Getenv("COLUMNS")); err == nil && columns > 0 {
		o.Width = columns // for a pipe, which has no width of its own
	}
	file, ok := w.(*os.File)
	if !ok {
		return o
	}
	if width, _, err := term.GetSize(int(file.Fd())); err == nil && width > 0 {
		o.Width = width
	}
	if output := termenv.NewOutput(file); output.EnvColorProfile() != termenv.Ascii {
		_, err := termenv.EnableVirtualTerminalProcessing(output) // for Windows consoles
		o.Color = err == nil
	}
	return o
}

// Write writes the report in the given format.
func Write(w io.Writer, f Format, r *finding.Report, o Options) error {
	switch f {
	case Text:
		return writeText(w, r, o)
	case JSON:
		return writeJSON(w, r)
	case Markdown:
		return writeMarkdown(w, r)
	case HTML:
		return writeHTML(w, r, o)
	case SARIF:
		return writeSARIF(w, r, o)
	case Reply:
		return writeReplies(w, r)
	case Patch:
		_, err := io.WriteString(w, r.Patch.Text)
		return err
	}
	return fmt.Errorf("unknown format %q", f)
}
