package main

import (
	"github.com/spf13/cobra"

	"github.com/tfgloss/tfgloss/internal/rules"
)

// globals are the flags of every command.
type globals struct {
	settingsFile string
	ruleFiles    []string
}

func (g *globals) addFlags(root *cobra.Command) {
	flags := root.PersistentFlags()
	flags.StringVar(&g.settingsFile, "config", "", "read settings from `FILE` (default "+defaultSettingsFile+")")
	flags.StringArrayVar(&g.ruleFiles, "rules", nil, "add, replace or turn off rules with `FILE` (repeatable)")
}

func (g *globals) rules() (*rules.Set, error) { return rules.Load(g.ruleFiles...) }
