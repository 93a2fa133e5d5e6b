package main

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"github.com/tfgloss/tfgloss/internal/pipeline"
	"github.com/tfgloss/tfgloss/internal/rulecheck"
	"github.com/tfgloss/tfgloss/internal/rules"
	"github.com/tfgloss/tfgloss/internal/skeleton"
)

func newRulesCommand(g *globals) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "rules",
		Short: "List, begin and test rules",
		Args:  cobra.NoArgs,
		RunE:  func(cmd *cobra.Command, _ []string) error { return cmd.Help() },
	}
	cmd.AddCommand(newRulesListCommand(g), newRulesNewCommand(g), newRulesTestCommand(g))
	return cmd
}

func newRulesListCommand(g *globals) *cobra.Command {
	return &cobra.Command{
		Use:   "list [WORD...]",
		Short: "List the rules, or those whose advice or examples hold every word",
		Example: `  tfgloss rules list webhook
  tfgloss rules list cloud sql`,
		RunE: func(cmd *cobra.Command, words []string) error {
			set, err := g.rules()
			if err != nil {
				return err
			}
			found := set.Search(words...)
			if len(found) == 0 {
				return &exitError{1, fmt.Errorf("no rule mentions %q", strings.Join(words, " "))}
			}
			table := tabwriter.NewWriter(cmd.OutOrStdout(), 0, 0, 2, ' ', 0)
			for _, rule := range found {
				fmt.Fprintf(table, "%s\t%s\n", rule.ID(), rule.Describe().Title)
			}
			return table.Flush()
		},
	}
}

func newRulesNewCommand(g *globals) *cobra.Command {
	d := &diagnosisFlags{globals: g, outputs: pipeline.Outputs{LogFormat: "text"}}
	cmd := &cobra.Command{
		Use:   "new INPUT...",
		Short: "Print a rule to fill in, for each error in the inputs whose cause is not known",
		Long: `New replays its inputs, and prints a rules file. Each rule has its pattern and a
redacted example in place, and passes rules test; its advice is yours to write.
It exits with 1 when no error needs a rule.`,
		Example: "  tfgloss rules new apply.log > team-rules.yaml",
		RunE: func(cmd *cobra.Command, args []string) error {
			inputs, err := expandInputs(args)
			if err != nil {
				return err
			}
			options, destination, err := d.open(inputs...)
			if err != nil {
				return err
			}
			defer destination.Close()
			options.NoPatch = true
			outcome, err := pipeline.Replay{Options: options}.Run(inputs)
			if err != nil {
				return err
			}
			file := skeleton.File(outcome.Report.Versions()...)
			if file == "" {
				for _, note := range outcome.Report.Notes {
					destination.Log.Note(note)
				}
				return &exitError{1, errors.New("the input holds no error whose cause is unknown")}
			}
			_, err = io.WriteString(cmd.OutOrStdout(), file)
			return err
		},
	}
	d.addSensitiveConfigFlag(cmd)
	return cmd
}

func newRulesTestCommand(g *globals) *cobra.Command {
	return &cobra.Command{
		Use:   "test [FILE...]",
		Short: "Run the examples and near misses of your rules, or of the built-in ones",
		Long: `Test replays each rule's examples, which the rule must win outright, and its near
misses, which it must not get. It also refuses an outranks that has no effect, and
an expression that names an unknown field. With no file and no --rules it tests
the built-in rules. It exits with 1 when a rule fails.`,
		Example: "  tfgloss rules test team-rules.yaml",
		RunE: func(cmd *cobra.Command, files []string) error {
			files = slices.Concat(g.ruleFiles, files)
			set, err := rules.Load(files...)
			if err != nil {
				return err
			}
			chosen := slices.DeleteFunc(slices.Clone(set.All()), func(r *rules.Rule) bool { return len(files) > 0 && !r.Custom })
			problems := rulecheck.All(set, chosen)
			for _, problem := range problems {
				fmt.Fprintln(cmd.OutOrStdout(), problem)
			}
			fmt.Fprintf(cmd.OutOrStdout(), "rules tested: %d, problems: %d\n", len(chosen), len(problems))
			if len(problems) > 0 {
				return &exitError{status: 1}
			}
			return nil
		},
	}
}
