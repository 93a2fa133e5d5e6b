// Package page makes the web page: one HTML file that holds its styles, its
// scripts, its examples and the program for its worker.
package page

import (
	"embed"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"io"
	"slices"
	"strings"
	"text/template"

	"github.com/tfgloss/tfgloss/internal/report"
	"github.com/tfgloss/tfgloss/internal/web"
	"github.com/tfgloss/tfgloss/internal/web/job"
)

//go:embed assets
var assets embed.FS

// partSize is how much of the program one element holds. The page counts them to show how far it has loaded.
const partSize = 256 << 10

// Parts are what a build supplies.
type Parts struct {
	Program []byte // the WebAssembly of ../wasm
	// Runtime is Go's wasm_exec.js, and RuntimeLicence the text that its notice refers to.
	Runtime, RuntimeLicence string
	Version                 string
}

// settings are what the page's scripts are told.
type settings struct {
	Worker          string    `json:"worker"`
	FrameStart      string    `json:"frameStart"`
	Opcodes         []int     `json:"opcodes"`
	PartCount       int       `json:"partCount"`
	MaxFiles        int       `json:"maxFiles"`
	NoConfiguration string    `json:"noConfiguration"`
	Examples        []Example `json:"examples"`
}

// Write writes the page.
func Write(w io.Writer, p Parts) error {
	packed, err := pack(p.Program)
	if err != nil {
		return err
	}
	var parts []string
	for part := range slices.Chunk(packed, partSize) {
		parts = append(parts, base64.StdEncoding.EncodeToString(part))
	}
	examples := Examples()
	told, err := json.Marshal(settings{ // which escapes "<"
		Worker: p.Runtime + asset("unpack.js", "worker.js"), Opcodes: opcodes, PartCount: len(parts),
		FrameStart: "<!doctype html><script>" + asset("frame.js") + "</script>",
		MaxFiles:   web.MaxFiles, NoConfiguration: job.NoConfiguration, Examples: examples,
	})
	if err != nil {
		return err
	}
	style, theme, script := asset("page.css"), asset("theme.js"), asset("engine.js", "files.js", "result.js", "print.js", "input.js", "form.js")
	return template.Must(template.New("").Parse(asset("index.html.tmpl"))).Execute(w, struct {
		Parts
		Policy, Style, Theme, Script, Settings string
		Examples                               []Example
		Payload                                []string
		MaxMegabytes                           int
	}{p, policy(style, theme, script), style, theme, script, string(told), examples, parts, web.MaxBytes / 1_000_000})
}

// policy allows no host at all. The worker and the report come from blob: URLs, and so inherit it.
func policy(style, theme, script string) string {
	reportStyle, reportScript := report.HTMLSources()
	return strings.Join([]string{
		"default-src 'none'", "base-uri 'none'", "form-action 'none'", "img-src data:", "worker-src blob:", "frame-src blob:",
		fmt.Sprintf("style-src %s %s", report.HashSource(style), reportStyle),
		fmt.Sprintf("script-src %s %s %s %s 'wasm-unsafe-eval'", report.HashSource(theme), report.HashSource(script), report.HashSource(asset("frame.js")), reportScript),
	}, "; ")
}

// asset joins files as a browser hashes them: after a checkout's CRLFs have become LFs.
func asset(names ...string) string {
	var text strings.Builder
	for _, name := range names {
		content, err := assets.ReadFile("assets/" + name)
		if err != nil {
			panic(err) // the names are constants
		}
		text.Write(content)
	}
	return strings.ReplaceAll(text.String(), "\r\n", "\n")
}
