package main

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
	"github.com/spf13/viper"

	"github.com/tfgloss/tfgloss/internal/pastedyaml"
)

const defaultSettingsFile = ".tfgloss.yaml"

// applySettings gives each flag that was not set its value from the environment
// or the settings file, so that commands know only flags.
func applySettings(cmd *cobra.Command, file string) error {
	settings := viper.New()
	settings.SetEnvPrefix("TFGLOSS")
	settings.SetEnvKeyReplacer(strings.NewReplacer("-", "_"))
	settings.AutomaticEnv()

	named := cmp.Or(file, settings.GetString("config"))
	file = cmp.Or(named, defaultSettingsFile)
	settings.SetConfigFile(file)
	settings.SetConfigType("yaml")
	if err := settings.ReadInConfig(); err != nil && (named != "" || !errors.Is(err, fs.ErrNotExist)) {
		if parseError, ok := errors.AsType[viper.ConfigParseError](err); ok {
			data, _ := os.ReadFile(file) // without it, the parser's words must do
			return cmp.Or(pastedyaml.FindMistake(file, data), fmt.Errorf("%s: %s", file, strings.TrimPrefix(parseError.Unwrap().Error(), "yaml: ")))
		}
		return fmt.Errorf("settings: %w", err)
	}
	known := flagNames(cmd.Root())
	for _, key := range slices.Sorted(slices.Values(settings.AllKeys())) {
		if !slices.Contains(known, key) {
			return fmt.Errorf("%s: unknown setting %q; settings are named as flags are, such as fail-on", file, key)
		}
	}

	var failure error
	cmd.Flags().VisitAll(func(flag *pflag.Flag) {
		if flag.Changed || !settings.IsSet(flag.Name) || flag.Name == "help" || flag.Name == "version" {
			return
		}
		source, values := file+": "+flag.Name, []string{settings.GetString(flag.Name)}
		_, takesSeveral := flag.Value.(pflag.SliceValue)
		if variable := "TFGLOSS_" + strings.ToUpper(strings.ReplaceAll(flag.Name, "-", "_")); os.Getenv(variable) != "" {
			if source = variable; takesSeveral {
				values = strings.Split(values[0], ",")
			}
		} else if _, isList := settings.Get(flag.Name).([]any); isList {
			if values = settings.GetStringSlice(flag.Name); !takesSeveral {
				failure = fmt.Errorf("%s: want one value, not a list", source)
			}
		}
		for _, value := range values {
			if err := flag.Value.Set(strings.TrimSpace(value)); err != nil {
				failure = fmt.Errorf("%s: %w", source, err)
			}
		}
	})
	return failure
}

func flagNames(cmd *cobra.Command) (names []string) {
	cmd.LocalFlags().VisitAll(func(flag *pflag.Flag) { names = append(names, flag.Name) })
	for _, sub := range cmd.Commands() {
		names = append(names, flagNames(sub)...)
	}
	return names
}

// A choice is a flag that takes one of a few words.
type choice[T ~string] struct {
	value   *T
	allowed []T
}

func (c choice[T]) String() string { return string(*c.value) }
func (c choice[T]) Type() string   { return strings.Join(c.words(), "|") }

func (c choice[T]) Set(word string) error {
	if !slices.Contains(c.allowed, T(strings.ToLower(word))) {
		return fmt.Errorf("want one of %s, not %q", strings.Join(c.words(), ", "), word)
	}
	*c.value = T(strings.ToLower(word))
	return nil
}

func (c choice[T]) words() (words []string) {
	for _, word := range c.allowed {
		words = append(words, string(word))
	}
	return words
}

// addChoice adds a choice flag, with completion. Its default is what value holds.
func addChoice[T ~string](cmd *cobra.Command, value *T, name, usage string, allowed ...T) {
	c := choice[T]{value, allowed}
	cmd.Flags().Var(c, name, usage)
	cobra.CheckErr(cmd.RegisterFlagCompletionFunc(name, cobra.FixedCompletions(c.words(), cobra.ShellCompDirectiveNoFileComp)))
}
