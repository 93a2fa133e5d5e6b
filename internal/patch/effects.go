package patch

import (
	"bytes"
	"errors"
	"fmt"
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/tfgloss/tfgloss/internal/address"
	"github.com/tfgloss/tfgloss/internal/config"
	"github.com/tfgloss/tfgloss/internal/finding"
	"github.com/tfgloss/tfgloss/internal/lists"
	"github.com/tfgloss/tfgloss/internal/outline"
)

// workOfSetting is the cost of one setting of a survey, in the units of maxWork.
const workOfSetting = 4

// checkEffects refuses a change that could replace something, and notes whom else it reaches.
func (p *patcher) checkEffects(before draft, r *request, edit finding.Edit, c change) error {
	if strings.HasPrefix(c.file.Path, "../") && path.Ext(c.file.Path) != ".tfvars" {
		p.remarks = appendNew(p.remarks, "any other configuration that calls the module in "+path.Dir(p.files[c.file.Path].name))
	}
	if c.remark != "" {
		p.remarks = appendNew(p.remarks, c.remark)
		return nil
	}
	if edit.Op == finding.Import {
		return nil
	}
	resource, _ := before.config.Resource(r.address, before.inputs)
	only := resource.Blocks[0]
	if line := 1 + bytes.Count(c.file.Source[:c.splices[0].from], []byte("\n")); c.path != "" && (only.File != c.file || line < only.Line || line > only.EndLine) {
		only = nil
	}
	was, ok := before.config.Survey(before.inputs, only)
	now, okNow := was, true
	if c.path != "" {
		now, okNow = p.config.Survey(p.inputs, only)
	}
	if p.work += workOfSetting * (len(was) + len(now)); !ok || !okNow {
		return errors.New("the configuration is too large to tell what else would change")
	}
	var others []string
	if c.path == "" {
		for setting := range was {
			if setting.Path == "" {
				others = append(others, setting.Address)
			}
		}
	}
	changed := maps.Clone(p.changed)
	for _, setting := range differences(was, now) {
		isMeant := outline.IsWithin(setting.Path, c.path) || was[setting] == "" && setting.Path != "" && outline.IsWithin(c.path, setting.Path)
		if err := p.checkSetting(r, edit, setting, isMeant); err != nil {
			return err
		}
		if by, ok := p.changed[setting]; ok && by != r && edit.Op != finding.Append && edit.Op != finding.Ignore {
			return errors.New("another fix in the patch changes the same value")
		}
		changed[setting], others = r, append(others, setting.Address)
	}
	p.changed = changed
	p.noteOthers(r, edit, others)
	return nil
}

// otherEnvironments remarks on the variable files that suggest them, if the patch changes what they share.
func (p *patcher) otherEnvironments() []string {
	automatic := p.Config.AutomaticVarFiles()
	files := lists.Where(slices.Concat(p.Config.Glob("*.tfvars"), p.Config.Glob("*/*.tfvars")), func(name string) bool { return !slices.Contains(automatic, name) })
	if len(files) < 2 || !slices.ContainsFunc(slices.Collect(maps.Keys(p.diffs)), func(name string) bool { return path.Ext(name) != ".tfvars" }) {
		return nil
	}
	return []string{fmt.Sprintf("every environment of this configuration, such as %s and %s; plan each", files[0], files[1])}
}

// differences returns the settings that two surveys do not agree on, in order.
func differences(a, b config.Survey) []config.Setting {
	all := maps.Clone(a)
	maps.Copy(all, b)
	maps.DeleteFunc(all, func(s config.Setting, _ string) bool { return a[s] == b[s] })
	return slices.SortedFunc(maps.Keys(all), func(x, y config.Setting) int {
		return strings.Compare(x.Address+" "+x.Path, y.Address+" "+y.Path)
	})
}

// inPlace matches the settings whose change is known to replace nothing: those that
// only steer the provider, and an object's own labels and annotations in Kubernetes.
var inPlace = regexp.MustCompile(`^(\w+ (timeouts|wait_for_\w+)|helm_release (timeout|wait)|google_\w+ allow_stopping_for_update|` +
	`kubernetes_manifest (computed_fields|manifest\.metadata\.(labels|annotations))|kubernetes_\w+ metadata\[0]\.(labels|annotations))($|[.[])`)

// placing matches the arguments of a provider that say where its resources are.
var placing = regexp.MustCompile(`^(project|region|zone|host|config_\w+|kubernetes|default_labels)($|[.[])`)

// checkSetting refuses a changed setting unless it is the edit's, in a resource that asks for it or that it cannot replace.
func (p *patcher) checkSetting(r *request, edit finding.Edit, setting config.Setting, isMeant bool) error {
	resourceType := address.TypeOf(setting.Address)
	switch {
	case strings.HasPrefix(setting.Address, "variable.") || strings.Contains(setting.Address, ".variable."):
		return errors.New("the value would fail the validation of " + setting.Address)
	case strings.HasPrefix(setting.Address, "output."):
		return nil
	case edit.InProvider && isMeant && resourceType == "" && !placing.MatchString(setting.Path):
		return nil
	case !edit.InProvider && setting.Address == r.name && isMeant:
		return nil
	case !edit.InProvider && p.asks(setting.Address, edit) && (isMeant || setting.Address != r.name && isAt(setting.Path, edit)):
		return nil
	case setting.Path == "":
		return fmt.Errorf("the edit would add or destroy %s", setting.Address)
	case edit.InProvider || !isMeant || resourceType != r.address.Type:
		return fmt.Errorf("the edit would also change %s of %s", setting.Path, setting.Address)
	case !inPlace.MatchString(resourceType + " " + setting.Path):
		return fmt.Errorf("the edit would also change %s, and might replace it", setting.Address)
	}
	return nil
}

var indexes = regexp.MustCompile(`\[\d+]`)

// isAt reports whether a setting has an edit's path, whichever its indexes are.
func isAt(path string, edit finding.Edit) bool {
	return edit.Was != "" && indexes.ReplaceAllString(path, "") == edit.Path
}

// asks reports whether a finding about a resource has an edit.
func (p *patcher) asks(name string, edit finding.Edit) bool {
	return slices.ContainsFunc(p.requests[name], func(r *request) bool { return r.asks(edit.Equal) })
}

// noteOthers remarks on the instances that an edit reaches without their asking.
func (p *patcher) noteOthers(r *request, edit finding.Edit, others []string) {
	slices.Sort(others)
	others = lists.Where(slices.Compact(others), func(name string) bool { return name != r.name && !p.asks(name, edit) })
	if len(others) == 0 {
		return
	}
	if edit.InProvider {
		p.remarks = appendNew(p.remarks, "every resource of "+strings.Join(others, " and "))
		return
	}
	const maxNames = 5
	p.remarks = appendNew(p.remarks, lists.JoinFirst(others, maxNames)+", through the code shared with "+r.name)
}
