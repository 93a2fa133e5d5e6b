package sensitive

import (
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/tfgloss/tfgloss/internal/event"
)

func TestInputs(t *testing.T) {
	plan, err := os.ReadFile("testdata/saved.tfplan") // it has pin=otter
	if err != nil {
		t.Fatal(err)
	}
	files := map[string]string{
		"work/main.tf": `variable "pin" {}`, "work/terraform.tfvars": `pin = "heron"`, "work/out": string(plan),
		"work/envs/prod.tfvars": `pin = "otter"`, "shared/all.tfvars": `pin = "stork"`,
	}
	for _, c := range []struct {
		commands, environ []string
		want              string
	}{
		{[]string{"terraform apply"}, []string{"TF_VAR_pin=a"}, "terraform.tfvars"},
		{[]string{"terraform apply -var-file=envs/prod.tfvars -var pin=a"}, nil, "-var pin"},
		{[]string{"terraform init", "terraform apply -var pin=a -var-file=/shared/all.tfvars", "terraform output"}, nil, "../shared/all.tfvars"},
		{nil, nil, "terraform.tfvars in doubt"},
		{[]string{"make deploy"}, nil, "terraform.tfvars in doubt"},
		{[]string{"make deploy", "terraform apply"}, nil, "terraform.tfvars"},
		{[]string{"terraform apply", "terraform apply -var pin=a"}, nil, "-var pin in doubt"},
		{[]string{"terraform apply out"}, nil, "the saved plan"},
		{[]string{"terraform plan -var-file=envs/prod.tfvars -out=out", "terraform apply out"}, nil, "envs/prod.tfvars"},
	} {
		s := sources(c.environ, files)
		for _, command := range c.commands {
			s.Inputs() // a live run asks before it has seen all
			s.Observe(&event.Invocation{Args: strings.Fields(command)})
		}
		if got := sourceOf(s, "pin"); got != c.want {
			t.Errorf("%q: got %q, want %q", c.commands, got, c.want)
		}
	}
	if got := sourceOf(sources([]string{"TF_VAR_zone=a"}, files), "zone"); got != "TF_VAR_zone" {
		t.Errorf("got %q", got)
	}
	for file, want := range map[string]bool{"out": true, "main.tf": false} {
		s := sources(nil, files)
		if s.Observe(&event.Invocation{Args: []string{"terraform", "apply", file}}); s.KnowsInputs() != want {
			t.Errorf("with %s as the plan, KnowsInputs is not %t", file, want)
		}
	}
	if got := New(nil, nil).Inputs(); got != nil {
		t.Errorf("with no configuration, got %v", got)
	}
}

func sourceOf(s *Sources, variable string) string {
	for _, input := range slices.Backward(s.Inputs()) {
		if input.Variable != variable {
			continue
		}
		if input.File != nil {
			input.From = input.File.Path
		}
		if input.InDoubt {
			input.From += " in doubt"
		}
		return input.From
	}
	return ""
}
