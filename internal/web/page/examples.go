package page

import (
	"embed"
	"io/fs"
	"path"
)

//go:embed examples
var exampleFiles embed.FS

// An Example is what one button puts in the form.
type Example struct {
	Name    string `json:"name"` // of its folder in examples
	Title   string `json:"-"`
	Summary string `json:"-"`
	Drift   bool   `json:"drift"`
	// Text is its pasted.txt, and Files are the others by their names.
	Text  string            `json:"text"`
	Files map[string]string `json:"files"`
}

// Examples returns the examples, in the page's order.
func Examples() []Example {
	examples := []Example{
		{Name: "api-disabled", Title: "A 403 from Google", Summary: "An error and its configuration. The fix comes as a patch."},
		{Name: "no-reason", Title: "“Invalid argument”", Summary: "Google gives no reason. The debug log shows the field."},
		{Name: "stuck-rollout", Title: "A stuck rollout", Summary: "Terraform’s error, with what kubectl printed."},
		{Name: "returning-change", Title: "An endless change", Summary: "Nothing fails, yet every plan shows the same update.", Drift: true},
	}
	for i := range examples {
		e := &examples[i]
		e.Files = map[string]string{}
		names, _ := fs.Glob(exampleFiles, "examples/"+e.Name+"/*") // the pattern is valid, and its files are embedded
		for _, name := range names {
			if content, _ := exampleFiles.ReadFile(name); path.Base(name) == "pasted.txt" {
				e.Text = string(content)
			} else {
				e.Files[path.Base(name)] = string(content)
			}
		}
	}
	return examples
}
