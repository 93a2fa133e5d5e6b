// Package patch carries out the edits of findings on a copy of the configuration,
// and returns the difference. It writes no file.
//
// Each edit is made on the result of those before it. The configuration is then
// evaluated again, to see that the edit is in place and what else it has changed.
package patch

import (
	"errors"
	"fmt"
	"slices"
	"strconv"

	"github.com/tfgloss/tfgloss/internal/address"
	"github.com/tfgloss/tfgloss/internal/config"
	"github.com/tfgloss/tfgloss/internal/finding"
	"github.com/tfgloss/tfgloss/internal/redact"
)

// Options say what is patched.
type Options struct {
	Config *config.Config
	Inputs []config.Input
	// ConfigDir is the folder of Config's root module, and WorkDir the one from which the patch's paths lead.
	ConfigDir, WorkDir string
	// IsOffDisk says that those are paths in another file system, which has no symbolic links.
	IsOffDisk bool
	// Redactor knows which lines of a file hold a secret.
	Redactor *redact.Redactor
}

// maxWork bounds the bytes that are parsed again, to a few seconds in all.
const maxWork = 2 << 20

// A patcher holds the work on one patch.
type patcher struct {
	Options
	draft
	requests map[string][]*request // by the resource's address
	files    map[string]*original  // by path
	parsed   map[string]*syntax    // by path, of the version that was last looked at
	work     int
}

// A request is a finding about one resource.
type request struct {
	*finding.Finding
	address address.Address
	// name is the address as a survey spells it.
	name string
	// edits are each step's, without wildcards.
	edits map[*finding.Step][]finding.Edit
}

// Make returns the patch for redacted findings, and marks the steps that it carries out.
func Make(findings []finding.Finding, o Options) finding.Patch {
	p := &patcher{
		Options: o, draft: draft{config: o.Config, inputs: o.Inputs, diffs: map[string]string{}, changed: map[config.Setting]*request{}},
		requests: map[string][]*request{}, files: map[string]*original{}, parsed: map[string]*syntax{},
	}
	var made finding.Patch
	var fixes, notes []string
	for _, r := range p.requestsOf(findings) {
		before := p.config
		switch step, refusal := p.fulfil(r); {
		case step == nil:
			made.LeftOut = appendNew(made.LeftOut, r.name+": "+refusal.Error())
		case p.config != before || p.config != o.Config && p.wasMade(r, step):
			step.InPatch = true
			fixes = appendNew(fixes, r.name+": "+r.Title)
			for _, note := range r.notesOn(step, refusal) {
				notes = appendNew(notes, r.name+": "+note)
			}
		default:
			made.LeftOut = appendNew(made.LeftOut, r.name+": the configuration has the fix already")
		}
	}
	made.Remarks = slices.Concat(p.remarks, p.otherEnvironments())
	if diff, leavesWorkDir := p.diff(); diff != "" {
		made.LeavesWorkDir = leavesWorkDir
		made.Text = o.Redactor.Text(heading(made, fixes, notes)) + diff
	}
	return made
}

func (p *patcher) requestsOf(findings []finding.Finding) (all []*request) {
	for i := range findings {
		found := &findings[i]
		if found.Resource == nil || !found.HasEdits() {
			continue
		}
		for _, resource := range append([]finding.Resource{*found.Resource}, found.Also...) {
			if parsed, ok := address.Parse(resource.Address); ok {
				r := &request{Finding: found, address: parsed, name: resource.Address, edits: p.expand(found, parsed)}
				if name, ok := fullAddress(p.config, parsed, strconv.Quote); ok {
					r.name = name
				}
				all, p.requests[r.name] = append(all, r), append(p.requests[r.name], r)
			}
		}
	}
	return all
}

// notesOn returns what the reader must know of the step that was carried out, given why an earlier one was not.
func (r *request) notesOn(made *finding.Step, refusal error) (notes []string) {
	if refusal != nil {
		notes = append(notes, "this is not the first fix, since "+refusal.Error())
	}
	for i := range r.Fix {
		if step := &r.Fix[i]; step.PatchNote != "" && (step == made || len(step.Edits) == 0) {
			notes = append(notes, step.PatchNote)
		}
		if &r.Fix[i] == made {
			break
		}
	}
	return notes
}

// fulfil carries out the first step that it can, if any, and says what stood in the way of the first that it could not.
func (p *patcher) fulfil(r *request) (_ *finding.Step, refusal error) {
	before := p.draft
	for i := range r.Fix {
		step := &r.Fix[i]
		if len(step.Edits) == 0 || step.Destructive {
			continue
		}
		err := p.carryOut(r, step)
		if err == nil {
			return step, refusal
		}
		if p.draft = before; refusal == nil {
			refusal = err
		}
	}
	return nil, refusal
}

func (p *patcher) carryOut(r *request, step *finding.Step) error {
	for _, edit := range r.edits[step] {
		if err := p.make(r, edit); err != nil {
			return err
		}
	}
	return nil
}

// wasMade reports whether a step that is in place is so only through the patch.
func (p *patcher) wasMade(r *request, step *finding.Step) bool {
	return slices.ContainsFunc(r.edits[step], func(edit finding.Edit) bool {
		c, err := p.plan(draft{config: p.Config, inputs: p.Inputs}, r, edit)
		return err != nil || c.file != nil
	})
}

func (p *patcher) make(r *request, edit finding.Edit) error {
	if p.work > maxWork {
		return errors.New("there are too many edits for one patch; apply this one, and make another")
	}
	if p.isContradicted(r, edit) {
		return errors.New("two findings ask for different values")
	}
	before := p.draft
	c, err := p.plan(before, r, edit)
	if err != nil || c.file == nil {
		return err
	}
	p.work += len(c.file.Source)
	if err := p.apply(c); err != nil {
		return err
	}
	if again, err := p.plan(p.draft, r, edit); err != nil || again.file != nil {
		return fmt.Errorf("an edit of %s would not have that effect", c.file.Path)
	}
	return p.checkEffects(before, r, edit, c)
}

// isContradicted reports whether another finding, perhaps another run's, has another value for the same place.
func (p *patcher) isContradicted(r *request, edit finding.Edit) bool {
	if edit.Op != finding.Set && edit.Op != finding.Import {
		return false
	}
	isRival := func(e finding.Edit) bool { return e.Op == edit.Op && e.Path == edit.Path && e.Was == edit.Was }
	return slices.ContainsFunc(p.requests[r.name], func(other *request) bool { return other.asks(isRival) && !other.asks(edit.Equal) })
}

func (r *request) asks(isWanted func(finding.Edit) bool) bool {
	for _, edits := range r.edits {
		if slices.ContainsFunc(edits, isWanted) {
			return true
		}
	}
	return false
}

// An editor works out one edit of one resource.
type editor struct {
	finding.Edit
	draft
	request  *request
	resource *config.Resource
	syntaxOf func(*config.File) (*syntax, error)
}

// plan returns the change that an edit needs in a draft.
func (p *patcher) plan(d draft, r *request, edit finding.Edit) (change, error) {
	resource, ok := d.config.Resource(r.address, d.inputs)
	if !ok {
		return change{}, errors.New("it is not in the configuration")
	}
	e := &editor{Edit: edit, draft: d, request: r, resource: resource, syntaxOf: p.syntaxOf}
	switch {
	case edit.Op == finding.Set && edit.ToProject:
		return e.setToProject()
	case edit.Op == finding.Set && (edit.IsList || len(edit.Values) == 1):
		return e.set()
	case edit.Op == finding.Append:
		return e.append()
	case edit.Op == finding.Block:
		return e.addBlock()
	case edit.Op == finding.Remove:
		return e.remove()
	case r.address.Mode != address.Managed || edit.InProvider:
		// A data source that depends on a new resource is read late, and its unknown values could replace others.
		return change{}, fmt.Errorf("%s is only for a managed resource", edit.Op)
	case edit.Op == finding.Ignore:
		return e.ignore()
	case edit.Op == finding.Import && len(edit.Values) == 1:
		return e.addImport()
	case edit.Op == finding.Enable && len(edit.Values) == 1:
		return e.enable()
	}
	return change{}, fmt.Errorf("the rule's %s is incomplete", edit.Op)
}

// appendNew does not write to the list, which an earlier draft may share.
func appendNew(list []string, item string) []string {
	if slices.Contains(list, item) {
		return list
	}
	return append(slices.Clip(list), item)
}
