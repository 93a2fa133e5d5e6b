package pipeline

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/tfgloss/tfgloss/internal/address"
	"github.com/tfgloss/tfgloss/internal/config"
	"github.com/tfgloss/tfgloss/internal/finding"
	"github.com/tfgloss/tfgloss/internal/patch"
	"github.com/tfgloss/tfgloss/internal/sensitive"
	"github.com/tfgloss/tfgloss/internal/shell"
)

// patch returns the patch for findings that are not yet finished, and marks the steps that it
// carries out. It must come before the findings of several runs are grouped, which keeps one run's advice.
func (f *finisher) patch(findings []finding.Finding) (made finding.Patch) {
	if f.NoPatch {
		return made
	}
	defer func() {
		if recover() != nil {
			made = finding.Patch{LeftOut: []string{"a bug in tfgloss kept it from making the edits"}}
		}
	}()
	var finished []finding.Finding
	var originals []*finding.Finding
	var leftOut []string
	for i, found := range findings {
		if !found.HasEdits() || found.Severity == finding.Info || !f.Filter.keeps(&found) {
			continue
		}
		switch {
		case found.Anonymized:
			leftOut = append(leftOut, "the values in an anonymized bundle are not the real ones")
		case found.Resource == nil:
			leftOut = append(leftOut, "the input does not show which resource a fix is for")
		case found.IsElsewhere:
			leftOut = append(leftOut, found.Resource.Address+": replay its configuration's own files, in their folder")
		case f.nearest == nil:
			leftOut = append(leftOut, "no configuration was read")
		default:
			if found = f.forPatch(found); !found.HasEdits() {
				leftOut = append(leftOut, found.Resource.Address+": the edit would hold a secret")
			}
			finished, originals = append(finished, found), append(originals, &findings[i])
		}
	}
	if len(finished) > 0 {
		made = patch.Make(finished, patch.Options{
			Config: f.nearest, Inputs: sureInputs(f.nearest, f.sources), Redactor: f.redactor,
			ConfigDir: cmp.Or(f.ConfigDir, f.WorkDir), WorkDir: cmp.Or(f.WorkDir, "."), IsOffDisk: f.ConfigFS != nil,
		})
	}
	made.LeftOut = append(made.LeftOut, distinct(leftOut)...)
	for i, found := range originals {
		markSteps(found, finished[i].Fix)
	}
	return made
}

// forPatch returns a redacted copy of a finding, without the resources that the user ignores.
func (f *finisher) forPatch(found finding.Finding) finding.Finding {
	resources := slices.DeleteFunc(append([]finding.Resource{*found.Resource}, found.Also...), func(r finding.Resource) bool {
		return slices.ContainsFunc(f.Filter.Ignore, func(target string) bool { return address.Contains(target, r.Address) })
	})
	found.Resource, found.Also = &resources[0], resources[1:] // a finding with none left is filtered out
	f.redactor.Finding(&found)
	found.Clip()
	return found
}

// sureInputs puts every variable in doubt if the run had values that are not
// known here: from a plan that cannot be read, a remote workspace, or Terragrunt.
func sureInputs(c *config.Config, sources *sensitive.Sources) []config.Input {
	inputs := slices.Clone(sources.Inputs())
	if sources.KnowsInputs() && !c.MayRunRemotely() && len(c.Glob("terragrunt.hcl")) == 0 {
		return inputs
	}
	for _, block := range c.Blocks(".", "variable") {
		inputs = append(inputs, config.Input{Variable: strings.Join(block.Labels, "."), InDoubt: true}) // the last input counts
	}
	return inputs
}

// markSteps goes by the edits, since redaction may have dropped a step.
func markSteps(found *finding.Finding, patched []finding.Step) {
	found.Fix = slices.Clone(found.Fix)
	for i, step := range found.Fix {
		found.Fix[i].InPatch = slices.ContainsFunc(patched, func(s finding.Step) bool {
			return s.InPatch && slices.EqualFunc(s.Edits, step.Edits, finding.Edit.Equal)
		})
	}
}

// offer adds a patch to a report, with the notes that tell of it.
func (f *finisher) offer(r *finding.Report, made finding.Patch, isLive bool) {
	r.Patch = made
	if made.Text == "" {
		return
	}
	switch {
	case f.PatchFile == "-":
	case f.PatchFile == "" && isLive: // another apply may replace what this one has tainted
		r.Notes = append(r.Notes, "a patch is on offer, which `--report fix.patch` writes; replay this output with it, rather than apply again only for that")
	case f.PatchFile == "":
		r.Notes = append(r.Notes, fmt.Sprintf("a patch is on offer: add `--report fix.patch`, and then run `%s fix.patch`", made.Command()))
	default:
		r.Notes = append(r.Notes, fmt.Sprintf("a patch is on offer: read it, and then run `%s %s`", made.Command(), shell.Quote(f.PatchFile)))
	}
	for _, remark := range made.Remarks {
		r.Notes = append(r.Notes, f.redactor.Text("the patch also changes "+remark))
	}
}

// NotePatch says what a patch that was asked for lacks, and why.
func (d *Destination) NotePatch(outcome *Outcome) {
	const maxReasons = 5
	made := outcome.Report.Patch
	reasons := strings.Join(made.LeftOut[:min(len(made.LeftOut), maxReasons)], "; ")
	if more := len(made.LeftOut) - maxReasons; more > 0 {
		reasons += fmt.Sprintf("; and %d more", more)
	}
	switch reasons = outcome.Redactor.Text(reasons); {
	case made.Text != "" && reasons != "":
		d.Log.Note("the patch leaves out " + reasons)
	case made.Text != "":
	case len(outcome.Report.Findings) == 0:
		d.Log.Note("the patch is empty: there are no findings")
	default:
		d.Log.Note("the patch is empty: " + cmp.Or(reasons, "no fix is an edit whose values are all known"))
	}
}
