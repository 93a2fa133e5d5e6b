package sensitive

import (
	"os"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/google/go-cmp/cmp"

	"github.com/tfgloss/tfgloss/internal/config"
	"github.com/tfgloss/tfgloss/internal/event"
)

func sources(environ []string, files map[string]string) *Sources {
	fsys := fstest.MapFS{}
	for name, text := range files {
		fsys[name] = &fstest.MapFile{Data: []byte(text)}
	}
	return New(config.New(fsys, "work", ""), environ)
}

// secrets lists each sensitive value once, after its path if it is in a resource.
func secrets(s *Sources) (lines []string) {
	for _, v := range s.Values() {
		for _, leaf := range v.Leaves {
			if leaf.Secrecy != event.Clear && v.ResourceType != "" {
				lines = append(lines, strings.Join(leaf.Path, ".")+"="+leaf.Text)
			} else if leaf.Secrecy != event.Clear && !leaf.Unknown {
				lines = append(lines, leaf.Text)
			}
		}
	}
	slices.Sort(lines)
	return slices.Compact(lines)
}

func TestEachWayToSetAVariable(t *testing.T) {
	const main = "variable \"pin\" { sensitive = true }\nresource \"x_y\" \"a\" { note = var.pin }"
	files := map[string]string{
		"work/main.tf": main, "work/envs/prod/main.tf": main,
		"keys/my pin.tfvars": `pin = "otter"`, "work/envs/prod/pin.vars": `pin = "otter"`,
	}
	for name, c := range map[string]struct{ args, environ []string }{
		"-var":              {args: []string{"terraform", "apply", "-var", "pin=otter"}},
		"-var-file":         {args: []string{"terraform", "plan", "--var-file=../keys/my pin.tfvars"}},
		"an absolute path":  {args: []string{"tofu", "apply", "-var-file", "/keys/my pin.tfvars"}},
		"-chdir":            {args: []string{"terraform", "-chdir=envs/prod", "apply", "-var-file=pin.vars"}},
		"TF_VAR_":           {environ: []string{"TF_VAR_pin=otter"}},
		"TF_CLI_ARGS":       {args: []string{"terraform", "apply"}, environ: []string{`TF_CLI_ARGS=-var-file="../keys/my pin.tfvars"`}},
		"TF_CLI_ARGS_apply": {args: []string{"terraform", "apply"}, environ: []string{"TF_CLI_ARGS_apply=-var 'pin=otter'", "TF_CLI_ARGS_plan=-var pin=other"}},
		"a shell":           {args: []string{"sh", "-c", `terraform apply -var-file "$KEYS/my pin.tfvars" && true`}, environ: []string{"KEYS=/keys"}},
	} {
		s := sources(c.environ, files)
		s.Observe(&event.Invocation{Args: c.args})
		got := slices.DeleteFunc(secrets(s), func(line string) bool { return line == "note=" }) // from a command that sets none
		if want := []string{"note=otter", "otter"}; !slices.Equal(got, want) {
			t.Errorf("%s: got %q", name, got)
		}
	}
}

func TestWithoutACommandAnyVarFileMayBeTheOne(t *testing.T) {
	got := secrets(sources(nil, map[string]string{
		"work/main.tf": `variable "pin" { sensitive = true }`, "work/dev.tfvars": `pin = "otter"`, "work/envs/prod.tfvars.json": `{"pin": "heron", "zone": "a"}`,
	}))
	if !slices.Equal(got, []string{"heron", "otter"}) {
		t.Errorf("got %q", got)
	}
}

// Terraform 1.15.5 wrote the plan, with pin=otter, and seat=heron for a module's
// sensitive variable. Its configuration is inside it.
func TestASavedPlanNeedsNoOtherFile(t *testing.T) {
	plan, err := os.ReadFile("testdata/saved.tfplan")
	if err != nil {
		t.Fatal(err)
	}
	read := func(plan []byte) []string {
		s := sources(nil, map[string]string{"work/out": string(plan)})
		s.Observe(&event.Invocation{Args: []string{"terraform", "apply", "-parallelism", "2", "out"}})
		return secrets(s)
	}
	want := []string{"heron", "input.later=", "input.list=", "input.list=d8e265f13545e890c178a34a72f62c43", "otter"}
	if diff := cmp.Diff(want, read(plan)); diff != "" {
		t.Error(diff)
	}
	if got := read(plan[:len(plan)/2]); len(got) > 0 {
		t.Errorf("half a plan gave %q", got)
	}
}

const state = `{"version": 4, "terraform_version": "1.15.5",
"outputs": {"a": {"value": "stork", "sensitive": true}, "b": {"value": "shown"}},
"resources": [{"type": "x_y", "instances": [{
  "attributes": {"name": "shown", "args": ["shown", "otter"], "manifest": {"value": {"seat": "heron", "tier": "shown"}, "type": ["object", {}]}},
  "sensitive_attributes": [
    [{"type": "get_attr", "value": "args"}, {"type": "index", "value": {"value": 1, "type": "number"}}],
    [{"type": "get_attr", "value": "manifest"}, {"type": "get_attr", "value": "seat"}]
  ]}]}]}`

func TestAStateOnDiskOrOnItsWayToABackend(t *testing.T) {
	upload := &event.Call{}
	upload.Request.Query = "name=prod%2Fdefault.tfstate&uploadType=multipart"
	upload.Request.Body = []byte("--b\r\n\r\n{\"name\":\"prod/default.tfstate\"}\r\n--b\r\n\r\n" + state + "\r\n--b--")
	remote := New(nil, nil)
	remote.Observe(upload)
	for name, s := range map[string]*Sources{
		"local":     sources(nil, map[string]string{"work/terraform.tfstate": state}),
		"workspace": sources(nil, map[string]string{"work/terraform.tfstate.d/prod/terraform.tfstate": state}),
		"remote":    remote,
	} {
		if got := secrets(s); !slices.Equal(got, []string{"args=otter", "manifest.seat=heron", "stork"}) {
			t.Errorf("%s: got %q", name, got)
		}
	}
}
